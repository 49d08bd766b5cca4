//! Whose hands each pad is in. Some drivers show one pad as two, so a player has a set of them.

use std::collections::BTreeSet;

use game::AnglerId;
use ui::input::{Button, Input, PadButton, is_pushed};

/// Steps within which the same press on another pad is the echo of a doubled one.
const ECHO_STEPS: u32 = 6;

/// Whether Start can make a guest now.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Joining {
    Closed,
    /// To a pad that the first player is not playing with.
    Open,
    /// To any pad: the first player has asked for a guest.
    Inviting,
}

#[derive(Default)]
pub(crate) struct Pads {
    /// Those used since the keys or the mouse last were; `None` until the first player has touched anything.
    firsts: Option<BTreeSet<usize>>,
    guests: BTreeSet<usize>,
    /// The guest's pad is gone, and another may take its place.
    unplugged: bool,
    /// Steps for which the press that joined may yet echo.
    echo: u32,
}

impl Pads {
    pub(crate) fn has_guest(&self) -> bool {
        !self.guests.is_empty()
    }

    pub(crate) fn holder(&self, pad: usize) -> Option<AnglerId> {
        if self.guests.contains(&pad) {
            return Some(AnglerId::GUEST);
        }
        self.firsts.as_ref()?.contains(&pad).then_some(AnglerId::FIRST)
    }

    pub(crate) fn dismiss_guest(&mut self) {
        (self.guests, self.unplugged, self.echo) = (BTreeSet::new(), false, 0);
    }

    pub(crate) fn step(&mut self) {
        self.echo = self.echo.saturating_sub(1);
    }

    /// The first player pressed a key or clicked, and so has put down any pad.
    pub(crate) fn put_down(&mut self) {
        self.firsts = Some(BTreeSet::new());
    }

    /// Whom an input of `pad` is for; `None` if it was spent on joining.
    pub(crate) fn route(&mut self, pad: usize, input: Input, joining: Joining) -> Option<AnglerId> {
        if self.guests.contains(&pad) {
            self.unplugged = input == Input::Interrupted;
            return Some(AnglerId::GUEST);
        }
        if input == Input::Down(Button::Pad(PadButton::Start)) && (self.echo > 0 || self.may_join(pad, joining)) {
            if self.echo == 0 {
                self.dismiss_guest();
                self.echo = ECHO_STEPS;
            }
            self.guests.insert(pad);
            self.firsts.iter_mut().for_each(|firsts| _ = firsts.remove(&pad));
            return None;
        }
        if matches!(input, Input::Down(_)) || matches!(input, Input::Stick(_, push) if is_pushed(push)) {
            self.firsts.get_or_insert_default().insert(pad);
        }
        Some(AnglerId::FIRST)
    }

    fn may_join(&self, pad: usize, joining: Joining) -> bool {
        let spare = self.firsts.as_ref().is_some_and(|firsts| !firsts.contains(&pad));
        match joining {
            _ if self.has_guest() => self.unplugged && spare,
            Joining::Closed => false,
            Joining::Open => spare,
            Joining::Inviting => true,
        }
    }
}
