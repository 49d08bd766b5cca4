//! What a key press means on any system, and the keys as miniquad names them.

use macroquad::miniquad::{KeyCode, KeyMods};
use ui::input::{Input, Key, KeyLayout};

/// The rows of [`KeyLayout::PLACES`] under the US, Russian and Ukrainian layouts, as far as they hold letters.
const ROWS: [[&str; 3]; 3] = [
    ["qwertyuiop", "asdfghjkl", "zxcvbnm"],
    ["йцукенгшщзхъ", "фывапролджэ", "ячсмитьбю"],
    ["йцукенгшщзхї", "фівапролджє", "ячсмитьбю"],
];

pub(crate) fn press(key: Key, mods: KeyMods, repeat: bool) -> Option<Input> {
    press_on(cfg!(target_os = "macos"), key, mods, repeat)
}

/// The logo key belongs to the system, as Alt does, but on a Mac it is Cmd, and pastes with V.
fn press_on(a_mac: bool, key: Key, mods: KeyMods, repeat: bool) -> Option<Input> {
    let pastes = a_mac && mods.logo && key == Key::Letter('V') && !repeat;
    if pastes { Some(Input::Paste) } else { key.press(mods.alt, repeat).filter(|_| !mods.logo) }
}

/// Windows reports AltGr as Alt, and macOS types with Option, so only on Linux does Alt stop a character.
/// Windows has Ctrl down with AltGr too.
pub(crate) fn types(mods: KeyMods) -> bool {
    !(mods.logo || mods.ctrl && !mods.alt || mods.alt && cfg!(target_os = "linux"))
}

/// On Windows and macOS miniquad names a key by its place. On Wayland it goes by the first layout's letter, and under a
/// Cyrillic one every letter key is "unknown". There the character that follows the press tells the key.
#[derive(Default)]
pub(crate) struct NamedKeys {
    pub(crate) layout: KeyLayout,
    /// The last press was of an unknown key.
    awaiting_character: bool,
    /// The unknown keys that are down.
    recovered: Vec<Key>,
}

impl NamedKeys {
    pub(crate) fn down(&mut self, code: KeyCode, mods: KeyMods, repeat: bool) -> Option<Input> {
        self.awaiting_character = code == KeyCode::Unknown;
        press(self.key(code)?, mods, repeat)
    }

    pub(crate) fn typed(&mut self, letter: char, mods: KeyMods) -> Vec<Input> {
        let recovered = std::mem::take(&mut self.awaiting_character).then(|| printed_with(letter)).flatten();
        self.recovered.extend(recovered.filter(|key| !self.recovered.contains(key)));
        let down = recovered.and_then(|key| press(key, mods, false));
        down.into_iter().chain(types(mods).then_some(Input::Typed(letter))).collect()
    }

    /// Nothing says which unknown key has come up, so all are let go.
    pub(crate) fn up(&mut self, code: KeyCode) -> Vec<Input> {
        let unknown = if code == KeyCode::Unknown { std::mem::take(&mut self.recovered) } else { Vec::new() };
        self.key(code).into_iter().chain(unknown).flat_map(Key::release).collect()
    }

    fn key(&self, code: KeyCode) -> Option<Key> {
        // The codes are X keysyms, which number the characters as ASCII does and the function keys in order.
        let number = code as u16;
        let place = u8::try_from(number).map(char::from).ok();
        if let Some(place) = place.filter(|&place| KeyLayout::PLACES.iter().any(|row| row.contains(place))) {
            return Some(Key::Letter(self.layout.name(place)));
        }
        Some(match code {
            _ if (KeyCode::F1 as u16..=KeyCode::F12 as u16).contains(&number) => {
                Key::Function((number - KeyCode::F1 as u16) as u8 + 1)
            }
            KeyCode::Up | KeyCode::Kp8 => Key::Up,
            KeyCode::Down | KeyCode::Kp2 => Key::Down,
            KeyCode::Left | KeyCode::Kp4 => Key::Left,
            KeyCode::Right | KeyCode::Kp6 => Key::Right,
            KeyCode::Space => Key::Space,
            KeyCode::Enter | KeyCode::KpEnter => Key::Enter,
            KeyCode::Escape => Key::Escape,
            KeyCode::Tab => Key::Tab,
            KeyCode::LeftShift | KeyCode::RightShift => Key::Shift,
            KeyCode::LeftControl | KeyCode::RightControl => Key::Control,
            KeyCode::PageUp | KeyCode::Kp9 => Key::PageUp,
            KeyCode::PageDown | KeyCode::Kp3 => Key::PageDown,
            KeyCode::Backspace => Key::Backspace,
            KeyCode::Delete | KeyCode::KpDecimal => Key::Delete,
            KeyCode::Insert | KeyCode::Kp0 => Key::Insert,
            _ => return None,
        })
    }
}

/// The key that has `letter` printed on it.
fn printed_with(letter: char) -> Option<Key> {
    let letter = letter.to_lowercase().next()?;
    let mut keys = ROWS
        .iter()
        .flat_map(|rows| rows.iter().zip(KeyLayout::PLACES))
        .flat_map(|(row, places)| row.chars().zip(places.chars()));
    keys.find(|&(printed, _)| printed == letter).map(|(_, place)| Key::Letter(place))
}

#[cfg(test)]
mod tests {
    use ui::input::Button;

    use super::*;

    const PLAIN: KeyMods = KeyMods { shift: false, ctrl: false, alt: false, logo: false };
    const ALT: KeyMods = KeyMods { alt: true, ..PLAIN };

    fn down(key: Key) -> Option<Input> {
        Some(Input::Down(Button::Key(key)))
    }

    #[test]
    fn keys_keep_their_names_and_the_number_pad_has_arrows() {
        let codes = [KeyCode::A, KeyCode::Semicolon, KeyCode::F11, KeyCode::Kp4, KeyCode::Kp8, KeyCode::Key1];
        let keys = [Key::Letter('A'), Key::Letter(';'), Key::Function(11), Key::Left, Key::Up];
        assert_eq!(Vec::from_iter(codes.into_iter().filter_map(|code| NamedKeys::default().key(code))), keys);
    }

    #[test]
    fn under_alt_only_enter_acts_and_its_repeat_does_not_press_a_button_once_alt_is_up() {
        assert_eq!(
            [Key::Tab, Key::Function(4), Key::Enter].map(|key| press(key, ALT, false)),
            [None, None, down(Key::AltEnter)]
        );
        assert_eq!([Key::Enter, Key::Backspace].map(|key| press(key, PLAIN, true)), [None, down(Key::Backspace)]);
        assert!(Key::Enter.release().any(|input| input == Input::Up(Button::Key(Key::AltEnter))));
    }

    #[test]
    fn cmd_and_v_paste_on_a_mac_alone_and_no_paste_types_its_letter() {
        let (cmd, ctrl) = (KeyMods { logo: true, ..PLAIN }, KeyMods { ctrl: true, ..PLAIN });
        assert_eq!([true, false].map(|mac| press_on(mac, Key::Letter('V'), cmd, false)), [Some(Input::Paste), None]);
        assert_eq!([cmd, ctrl].map(|mods| NamedKeys::default().typed('v', mods)), [[], []]);
    }

    #[test]
    fn an_unknown_key_is_told_by_its_character_in_either_alphabet() {
        for (letter, place) in [('ц', 'W'), ('Ф', 'A'), ('ы', 'S'), ('і', 'S'), ('d', 'D')] {
            let (mut keys, key) = (NamedKeys::default(), Key::Letter(place));
            assert_eq!(keys.down(KeyCode::Unknown, PLAIN, false), None);
            assert_eq!(keys.typed(letter, PLAIN), [Input::Down(Button::Key(key)), Input::Typed(letter)]);
            assert_eq!(keys.up(KeyCode::Unknown), [Input::Up(Button::Key(key))]);
        }
    }
}
