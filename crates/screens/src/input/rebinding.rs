//! The action map with a player's own changes.

use base::SmallMap;
use serde::{Deserialize, Serialize};

use super::{Action, Button, Device};

/// For each action, the key and the pad button that replace its first ones.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(transparent)]
pub(crate) struct Bindings(SmallMap<Action, Vec<Button>>);

impl Bindings {
    /// All of these are heard on the bank, so no two may share a button.
    pub(crate) const CHANGEABLE: [Action; 15] = [
        Action::Left,
        Action::Right,
        Action::Up,
        Action::Down,
        Action::ReelA,
        Action::ReelB,
        Action::Lock,
        Action::StepBack,
        Action::StepForward,
        Action::Alt,
        Action::Extra,
        Action::Bag,
        Action::Album,
        Action::Map,
        Action::Journal,
    ];
    /// Their buttons are never given away, so that no change locks a player out of the menus.
    const FIXED: [Action; 7] = [
        Action::Confirm,
        Action::Back,
        Action::Pause,
        Action::Language,
        Action::LargeText,
        Action::Magnify,
        Action::Fullscreen,
    ];

    fn chosen(&self, action: Action) -> &[Button] {
        self.0.get(&action).map_or(&[], Vec::as_slice)
    }

    /// The player's choices, then the standard buttons that no choice has replaced or taken.
    pub(crate) fn buttons(&self, action: Action) -> impl Iterator<Item = Button> {
        let stands = move |button: &Button| {
            let replaced = action.button_on(button.device()) == Some(*button)
                && self.chosen(action).iter().any(|own| own.device() == button.device());
            let on_the_bank = Self::CHANGEABLE.contains(&action);
            !(replaced || on_the_bank && self.0.values().any(|chosen| chosen.contains(button)))
        };
        self.chosen(action).iter().copied().chain(action.buttons().iter().copied().filter(stands))
    }

    pub(crate) fn button_on(&self, action: Action, device: Device) -> Option<Button> {
        self.buttons(action).find(|button| button.device() == device)
    }

    /// Gives `button` to `action`; an action that had it first gets the old one in exchange. False if the button
    /// is fixed, or if there is no old one to give for it.
    pub(crate) fn bind(&mut self, action: Action, button: Button) -> bool {
        if Self::FIXED.iter().any(|fixed| fixed.buttons().contains(&button)) {
            return false;
        }
        let device = button.device();
        let old = self.button_on(action, device);
        let holder = Self::CHANGEABLE.into_iter().find(|&other| self.button_on(other, device) == Some(button));
        if holder.is_some_and(|holder| old.is_none() && holder.button_on(device).is_some()) {
            return false;
        }
        for (action, button) in holder.map(|holder| (holder, old)).into_iter().chain([(action, Some(button))]) {
            let chosen = self.0.entry(action).or_default();
            chosen.retain(|own| own.device() != device);
            chosen.extend(button);
        }
        true
    }
}

#[cfg(test)]
mod tests {
    use base::Stream;

    use super::*;
    use crate::Key;

    fn on(device: Device, bindings: &Bindings, action: Action) -> Vec<Button> {
        bindings.buttons(action).filter(|button| button.device() == device).collect()
    }

    #[test]
    fn taking_another_actions_key_swaps_them() {
        let mut bindings = Bindings::default();
        assert!(bindings.bind(Action::ReelA, Button::Key(Key::Shift)));
        assert_eq!(
            [Action::ReelA, Action::ReelB].map(|action| on(Device::Keyboard, &bindings, action)),
            [[Button::Key(Key::Shift)], [Button::Key(Key::Space)]]
        );
        assert!(!bindings.bind(Action::ReelA, Button::Key(Key::Escape)));
        assert!(bindings.bind(Action::Map, Button::Key(Key::Letter('R'))));
        assert_eq!(on(Device::Keyboard, &bindings, Action::Extra)[0], Button::Key(Key::Letter('M')));
    }

    #[test]
    fn after_any_changes_no_action_has_lost_its_button_and_none_is_shared() {
        for device in [Device::Keyboard, Device::Pad] {
            let (mut bindings, mut stream) = (Bindings::default(), Stream::new(1, "keys"));
            let pool: Vec<_> = Action::ALL.iter().flat_map(|&action| on(device, &bindings, action)).collect();
            for _ in 0..500 {
                bindings.bind(*stream.pick(&Bindings::CHANGEABLE), *stream.pick(&pool));
                let all = Bindings::CHANGEABLE.map(|action| on(device, &bindings, action));
                for (action, buttons) in Bindings::CHANGEABLE.into_iter().zip(&all) {
                    assert!(!buttons.is_empty() || action.button_on(device).is_none(), "{action:?} on {device:?}");
                }
                assert_eq!(all.concat().into_iter().collect::<base::SmallSet<_>>().len(), all.concat().len());
            }
        }
    }
}
