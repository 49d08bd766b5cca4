//! One or two players, each with their own hands and their own stack of screens.

use game::{AnglerId, Command};
use screens::bank::Bank;
use screens::common::{Outbox, Presence, Screen};
use ui::Focus;
use ui::input::{Actions, Button, Device, Input, Reader};

use crate::App;
use crate::pads::Joining;
use crate::saving::Session;

pub(crate) const PLAYERS: [AnglerId; 2] = [AnglerId::FIRST, AnglerId::GUEST];

pub(crate) struct Layer {
    pub(crate) screen: Box<dyn Screen>,
    pub(crate) focus: Focus,
    pub(crate) age: u32,
}

#[derive(Default)]
pub(crate) struct Seat {
    /// The last is on top. Only the guest's is ever empty, while there is no guest.
    pub(crate) stack: Vec<Layer>,
    pub(crate) reader: Reader,
    /// What the last step left standing: the rumble, the reel's sound, a text field's claim.
    pub(crate) last: Outbox,
}

impl Seat {
    pub(crate) fn presence(&self) -> Presence {
        self.stack.last().map_or(Presence::Live, |layer| layer.screen.presence())
    }

    pub(crate) fn push(&mut self, screen: Box<dyn Screen>) {
        self.stack.push(Layer { screen, focus: Focus::default(), age: 0 });
        self.reader.swallow();
    }

    pub(crate) fn close_down_to(&mut self, depth: usize) {
        self.stack.truncate(depth.max(1));
        self.reader.swallow();
    }
}

impl App {
    /// From the keyboard, the mouse or the window, which are the first player's.
    pub fn input(&mut self, input: Input) {
        self.untouched = 0;
        match input {
            Input::Down(Button::Key(_) | Button::Mouse(_) | Button::Thumb(_)) => self.pads.put_down(),
            Input::Interrupted => {
                self.fingers = Default::default();
                self.seats[AnglerId::GUEST.index()].reader.push(input);
            }
            _ => {}
        }
        self.seats[AnglerId::FIRST.index()].reader.push(input);
    }

    /// Text that is pasted, or typed all at once, for whoever is writing.
    pub fn write(&mut self, text: &str) {
        let seat = &mut self.seats[self.in_a_menu().unwrap_or(AnglerId::FIRST).index()];
        // A line break still parts two words.
        let letters = content::compose(text).replace(char::is_whitespace, " ");
        letters.chars().for_each(|letter| seat.reader.push(Input::Typed(letter)));
    }

    /// From the pad with this number. Start on a spare one brings in a second player.
    pub fn pad_input(&mut self, pad: usize, input: Input) {
        self.untouched = 0;
        let joining = match self.session {
            Session::Playing(_) | Session::Friendly(_) if self.seats[0].last.inviting => Joining::Inviting,
            Session::Playing(_) | Session::Friendly(_) if !self.is_paused() => Joining::Open,
            _ => Joining::Closed,
        };
        let handed_over = self.pads.holder(pad) == Some(AnglerId::FIRST);
        let [first, guest] = &mut self.seats;
        match self.pads.route(pad, input, joining) {
            // Whoever lost a pad, the other must be able to go on from the pause.
            Some(_) if input == Input::Interrupted => {
                guest.close_down_to(1);
                self.input(input);
            }
            Some(who) => self.seats[who.index()].reader.push(input),
            None if handed_over => first.reader = Reader::on(Device::Keyboard),
            None => {}
        }
    }

    /// How hard a pad should shake now, from 0 to 1.
    pub fn rumble(&self, pad: usize) -> f32 {
        let holder = self.pads.holder(pad).filter(|_| self.settings.rumble);
        holder.map_or(0.0, |who| self.seats[who.index()].last.rumble)
    }

    pub fn is_paused(&self) -> bool {
        self.in_a_menu().is_some() || self.magnifier.is_some()
    }

    /// Whose screen is holding time still.
    pub(crate) fn in_a_menu(&self) -> Option<AnglerId> {
        PLAYERS.into_iter().find(|who| self.seats[who.index()].presence() != Presence::Live)
    }

    /// The seat whose menu is open, or else the first.
    pub(crate) fn front_seat(&self) -> &Seat {
        &self.seats[self.in_a_menu().unwrap_or(AnglerId::FIRST).index()]
    }

    /// The seat that is being served.
    pub(crate) fn seat(&mut self) -> &mut Seat {
        &mut self.seats[self.serving.index()]
    }

    /// Turns to a player. False if there is no such player.
    pub(crate) fn turn_to(&mut self, who: AnglerId) -> bool {
        let seated = !self.seats[who.index()].stack.is_empty();
        self.serving = if seated { who } else { AnglerId::FIRST };
        seated
    }

    /// A player's screen shows unless the other's menu is over it.
    pub(crate) fn is_showing(&self, who: AnglerId) -> bool {
        self.in_a_menu().is_none_or(|holder| holder == who)
    }

    /// The other player's actions, if they have just pressed a button at a screen that is for both.
    pub(crate) fn friends_press(&mut self) -> Option<Actions> {
        self.seat().stack.last().filter(|layer| layer.screen.is_for_both())?;
        let friend = &mut self.seats[1 - self.serving.index()];
        let pressed = friend.reader.actions().went_down.map(|_| friend.reader.actions().clone())?;
        // The press that ends a scene must not go on to swing a rod.
        friend.reader.swallow();
        Some(pressed)
    }

    /// The command that makes the game agree with the pads. A save that was made in company opens without.
    pub(crate) fn company_command(&self) -> Option<(AnglerId, Command)> {
        let wanted = self.pads.has_guest();
        (wanted != self.game.host().has_company()).then_some((AnglerId::FIRST, Command::Company(wanted)))
    }

    /// Gives a guest who has come their bank, and takes it from one who has gone.
    pub(crate) fn seat_the_guest(&mut self) {
        let (guest, present) =
            (&mut self.seats[AnglerId::GUEST.index()], self.pads.has_guest() && self.game.host().has_company());
        if present == guest.stack.is_empty() {
            *guest = Seat { reader: Reader::on(Device::Pad), ..Seat::default() };
            if present {
                guest.push(Box::new(Bank::default()));
            }
        }
    }

    /// Leaves the first player alone with `screen`.
    pub(crate) fn start_over(&mut self, screen: impl Screen + 'static) {
        self.pads.dismiss_guest();
        self.show_only(screen);
    }

    /// Closes every screen, and opens `screen` for the first player. A guest is seated again in the next step.
    pub(crate) fn show_only(&mut self, screen: impl Screen + 'static) {
        self.seats.iter_mut().for_each(|seat| seat.stack.clear());
        self.serving = AnglerId::FIRST;
        self.push(Box::new(screen));
    }
}
