//! The action map with a player's own changes.

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};

use super::{Action, Button, Device, Key, KeyLayout};

/// For each action, the key and the pad button that replace its first ones.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(from = "Choices", into = "Choices")]
pub struct Bindings(Choices);

type Choices = BTreeMap<Action, Vec<Button>>;

/// The standard keys of version 0.1.0 that have since moved.
const FORMER_KEYS: [(Action, Key); 2] = [(Action::ReelB, Key::Shift), (Action::Lock, Key::Control)];

impl From<Choices> for Bindings {
    /// A player who gave a key away before it became standard keeps it, and the key that they had for its new action.
    fn from(choices: Choices) -> Self {
        let mut bindings = Self(choices);
        for (action, key) in FORMER_KEYS {
            if bindings.button_on(action, Device::Keyboard).is_none() {
                bindings.0.entry(action).or_default().push(Button::Key(key));
            }
        }
        bindings
    }
}

impl From<Bindings> for Choices {
    fn from(bindings: Bindings) -> Self {
        bindings.0
    }
}

impl Bindings {
    /// All of these are heard on the bank, so no two may share a button.
    pub const CHANGEABLE: [Action; 15] = [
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

    /// Choices that the screen of controls could have made: real buttons, each for one action, and none that would lock
    /// a player out of the menus.
    pub fn is_sane(&self) -> bool {
        let exists = |button: Button| match button {
            Button::Key(Key::Letter(letter)) => KeyLayout::PLACES.iter().any(|row| row.contains(letter)),
            Button::Key(Key::Function(number)) => (1..=12).contains(&number),
            _ => true,
        };
        let is_vital = |button| [Action::Confirm, Action::Back].iter().any(|vital| vital.buttons().contains(&button));
        let mut taken = BTreeSet::new();
        self.0.keys().all(|action| Self::CHANGEABLE.contains(action))
            && self.0.values().flatten().all(|&button| exists(button) && !is_vital(button) && taken.insert(button))
    }

    fn chosen(&self, action: Action) -> &[Button] {
        self.0.get(&action).map_or(&[], Vec::as_slice)
    }

    /// The player's choices, then the standard buttons that no choice has replaced or taken.
    pub fn buttons(&self, action: Action) -> impl Iterator<Item = Button> {
        let stands = move |button: &Button| {
            let replaced = action.button_on(button.device()) == Some(*button)
                && self.chosen(action).iter().any(|own| own.device() == button.device());
            let on_the_bank = Self::CHANGEABLE.contains(&action);
            !(replaced || on_the_bank && self.0.values().any(|chosen| chosen.contains(button)))
        };
        self.chosen(action).iter().copied().chain(action.buttons().iter().copied().filter(stands))
    }

    pub fn button_on(&self, action: Action, device: Device) -> Option<Button> {
        self.buttons(action).find(|button| button.device() == device)
    }

    /// Gives `button` to `action`; an action that had it first gets the old one in exchange. False if the button
    /// is fixed, or if there is no old one to give for it.
    pub fn bind(&mut self, action: Action, button: Button) -> bool {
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

    /// The same physical keys, from choices that name each by the letter that it types under `layout`.
    pub fn by_place(&self, layout: &KeyLayout) -> Self {
        let placed = |button| match button {
            Button::Key(Key::Letter(letter)) => Button::Key(Key::Letter(layout.name_of(letter))),
            other => other,
        };
        let choices = || self.0.iter().flat_map(|(&action, buttons)| buttons.iter().map(move |&it| (action, it)));
        if choices().all(|(_, button)| placed(button) == button) {
            return self.clone();
        }
        let mut moved = self.clone();
        moved.0.values_mut().for_each(|buttons| buttons.retain(|button| button.device() != Device::Keyboard));
        for (action, key) in choices().filter(|(_, button)| button.device() == Device::Keyboard) {
            moved.bind(action, placed(key));
        }
        moved
    }
}

#[cfg(test)]
mod tests {
    use base::Rng;

    use super::*;

    fn on(device: Device, bindings: &Bindings, action: Action) -> Vec<Button> {
        bindings.buttons(action).filter(|button| button.device() == device).collect()
    }

    #[test]
    fn taking_another_actions_key_swaps_them() {
        let mut bindings = Bindings::default();
        assert!(bindings.bind(Action::ReelA, Button::Key(Key::Letter('C'))));
        assert_eq!(
            [Action::ReelA, Action::ReelB].map(|action| on(Device::Keyboard, &bindings, action)),
            [[Button::Key(Key::Letter('C'))], [Button::Key(Key::Space)]]
        );
        assert!(!bindings.bind(Action::ReelA, Button::Key(Key::Escape)));
        assert!(bindings.bind(Action::Map, Button::Key(Key::Letter('R'))));
        assert_eq!(on(Device::Keyboard, &bindings, Action::Extra)[0], Button::Key(Key::Letter('M')));
    }

    fn first_keys<const N: usize>(bindings: &Bindings, actions: [Action; N]) -> [Key; N] {
        actions.map(|action| match bindings.button_on(action, Device::Keyboard) {
            Some(Button::Key(key)) => key,
            other => panic!("{action:?} has {other:?}"),
        })
    }

    fn stored(choices: &[(Action, Key)]) -> Bindings {
        Choices::from_iter(choices.iter().map(|&(action, key)| (action, vec![Button::Key(key)]))).into()
    }

    #[test]
    fn no_prompt_teaches_a_key_that_a_system_takes() {
        for action in Action::ALL {
            assert!(![Key::Shift, Key::Control].iter().any(|&key| action.buttons().contains(&Button::Key(key))));
            assert_ne!(action.button_on(Device::Keyboard), Some(Button::Key(Key::Function(11))));
        }
    }

    #[test]
    fn a_stored_choice_of_a_key_that_became_standard_is_kept_and_nothing_is_left_without_one() {
        let bindings = stored(&[(Action::Map, Key::Letter('C')), (Action::ReelA, Key::Letter('V'))]);
        assert_eq!(
            first_keys(&bindings, [Action::Map, Action::ReelA, Action::ReelB, Action::Lock]),
            [Key::Letter('C'), Key::Letter('V'), Key::Shift, Key::Control]
        );
    }

    #[test]
    fn keys_chosen_by_their_french_letters_stay_under_the_same_fingers() {
        let azerty = KeyLayout::new([('Q', 'a'), ('W', 'z'), ('A', 'q'), ('Z', 'w')]);
        let by_letter = stored(&[(Action::Up, Key::Letter('Z')), (Action::Map, Key::Letter('A'))]);
        assert_eq!(
            first_keys(&by_letter.by_place(&azerty), [Action::Up, Action::Map, Action::StepBack]),
            ['W', 'Q', 'M'].map(Key::Letter)
        );
        assert_eq!(by_letter.by_place(&KeyLayout::default()), by_letter);
    }

    #[test]
    fn after_any_changes_no_action_has_lost_its_button_and_none_is_shared() {
        for device in [Device::Keyboard, Device::Pad] {
            let (mut bindings, mut rng) = (Bindings::default(), Rng::new(1, "keys"));
            let pool: Vec<_> = Action::ALL.iter().flat_map(|&action| on(device, &bindings, action)).collect();
            for _ in 0..500 {
                bindings.bind(*rng.pick(&Bindings::CHANGEABLE), *rng.pick(&pool));
                assert!(bindings.is_sane(), "{bindings:?}");
                let all = Bindings::CHANGEABLE.map(|action| on(device, &bindings, action));
                for (action, buttons) in Bindings::CHANGEABLE.into_iter().zip(&all) {
                    assert!(!buttons.is_empty() || action.button_on(device).is_none(), "{action:?} on {device:?}");
                }
                assert_eq!(
                    all.concat().into_iter().collect::<std::collections::BTreeSet<_>>().len(),
                    all.concat().len()
                );
            }
        }
    }
}
