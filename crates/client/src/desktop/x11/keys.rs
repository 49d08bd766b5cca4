//! The keyboard under X11. miniquad names a key by the first layout's letter and drops dead keys, so we listen to the
//! window's key events ourselves: letter keys go by their places, and text by the active layout.

use std::collections::BTreeSet;

use macroquad::miniquad::KeyMods;
use ui::input::{Input, Key, KeyLayout};
use x11rb::protocol::Event;
use x11rb::protocol::xkb::{self, ConnectionExt as _, KeySymMap, KeyType, MapPart};
use x11rb::protocol::xproto::{ChangeWindowAttributesAux, ConnectionExt as _, EventMask, KeyButMask, Window};
use x11rb::rust_connection::RustConnection;
use xkeysym::Keysym;

use crate::keyboard;

/// The keycode of the first key in each row of [`KeyLayout::PLACES`].
const ROW_STARTS: [u8; 3] = [24, 38, 52];
/// Where a key event's state holds the number of the active layout.
const GROUP_SHIFT: u16 = 13;

/// Each dead key, its combining mark, and what it types before a space or pressed twice.
const ACCENTS: [(Keysym, char, char); 13] = [
    (Keysym::dead_grave, '\u{300}', '`'),
    (Keysym::dead_acute, '\u{301}', '\''),
    (Keysym::dead_circumflex, '\u{302}', '^'),
    (Keysym::dead_tilde, '\u{303}', '~'),
    (Keysym::dead_macron, '\u{304}', '¯'),
    (Keysym::dead_breve, '\u{306}', '˘'),
    (Keysym::dead_abovedot, '\u{307}', '˙'),
    (Keysym::dead_diaeresis, '\u{308}', '"'),
    (Keysym::dead_abovering, '\u{30a}', '°'),
    (Keysym::dead_doubleacute, '\u{30b}', '˝'),
    (Keysym::dead_caron, '\u{30c}', 'ˇ'),
    (Keysym::dead_cedilla, '\u{327}', '¸'),
    (Keysym::dead_ogonek, '\u{328}', '˛'),
];

pub(super) struct Keys {
    map: Keymap,
    layout: KeyLayout,
    /// Keycodes. A press of one of these is a repeat.
    down: BTreeSet<u8>,
    composer: Composer,
}

impl Keys {
    pub(super) fn listen(server: &RustConnection, window: Window) -> Option<Self> {
        let keyboard = xkb::ID::USE_CORE_KBD.into();
        server.xkb_use_extension(1, 0).ok()?.reply().ok()?.supported.then_some(())?;
        // Otherwise each repeat comes with a release.
        let (repeats, none) = (xkb::PerClientFlag::DETECTABLE_AUTO_REPEAT, xkb::BoolCtrl::default());
        server.xkb_per_client_flags(keyboard, repeats, repeats, none, none, none).ok()?.reply().ok()?;
        let changes = xkb::EventType::NEW_KEYBOARD_NOTIFY | xkb::EventType::MAP_NOTIFY;
        let (parts, details) = (Keymap::parts(), xkb::SelectEventsAux::new());
        server.xkb_select_events(keyboard, xkb::EventType::default(), changes, parts, parts, &details).ok()?;
        let events = EventMask::KEY_PRESS | EventMask::KEY_RELEASE | EventMask::KEYMAP_STATE;
        server.change_window_attributes(window, &ChangeWindowAttributesAux::new().event_mask(events)).ok()?;
        let map = Keymap::fetch(server)?;
        Some(Self { layout: map.layout(), map, down: BTreeSet::new(), composer: Composer::default() })
    }

    pub(super) fn layout(&self) -> KeyLayout {
        self.layout.clone()
    }

    pub(super) fn read(&mut self, server: &RustConnection, events: &[Event]) -> Vec<Input> {
        let mut inputs = Vec::new();
        for event in events {
            match event {
                Event::KeyPress(press) => inputs.extend(self.press(press.detail, press.state)),
                Event::KeyRelease(release) => {
                    self.down.remove(&release.detail);
                    inputs.extend(self.key(release.detail).into_iter().flat_map(Key::release));
                }
                // It comes with the focus, and lists the keys from 8 up. A release may have been missed meanwhile.
                Event::KeymapNotify(state) => {
                    let is_down = |code: u8| code >= 8 && state.keys[usize::from(code / 8 - 1)] >> (code % 8) & 1 == 1;
                    self.down.retain(|&code| is_down(code));
                }
                Event::XkbNewKeyboardNotify(_) | Event::XkbMapNotify(_) => {
                    if let Some(map) = Keymap::fetch(server) {
                        (self.layout, self.map) = (map.layout(), map);
                    }
                }
                _ => {}
            }
        }
        inputs
    }

    fn press(&mut self, code: u8, state: KeyButMask) -> impl Iterator<Item = Input> + use<> {
        let mods = KeyMods {
            alt: state.contains(KeyButMask::MOD1),
            logo: state.contains(KeyButMask::MOD4),
            ..KeyMods::default()
        };
        let repeat = !self.down.insert(code);
        let writes = keyboard::types(mods) && !state.contains(KeyButMask::CONTROL);
        let typed = writes.then(|| self.composer.feed(self.map.symbol(code, state.into())?)).flatten();
        self.key(code).and_then(|key| keyboard::press(key, mods, repeat)).into_iter().chain(typed.map(Input::Typed))
    }

    /// Keys other than letters go by their symbols, so that a Caps Lock which has been made Escape is Escape.
    fn key(&self, code: u8) -> Option<Key> {
        if let Some((place, _)) = places().find(|&(_, keycode)| keycode == code) {
            return Some(Key::Letter(self.layout.name(place)));
        }
        Some(match self.map.symbol(code, 0)? {
            symbol if (Keysym::F1..=Keysym::F12).contains(&symbol) => {
                Key::Function((symbol.raw() - Keysym::F1.raw()) as u8 + 1)
            }
            Keysym::Up | Keysym::KP_Up => Key::Up,
            Keysym::Down | Keysym::KP_Down => Key::Down,
            Keysym::Left | Keysym::KP_Left => Key::Left,
            Keysym::Right | Keysym::KP_Right => Key::Right,
            Keysym::space => Key::Space,
            Keysym::Return | Keysym::KP_Enter => Key::Enter,
            Keysym::Escape => Key::Escape,
            Keysym::Tab => Key::Tab,
            Keysym::Shift_L | Keysym::Shift_R => Key::Shift,
            Keysym::Control_L | Keysym::Control_R => Key::Control,
            Keysym::Page_Up | Keysym::KP_Page_Up => Key::PageUp,
            Keysym::Page_Down | Keysym::KP_Page_Down => Key::PageDown,
            Keysym::BackSpace => Key::Backspace,
            Keysym::Delete | Keysym::KP_Delete => Key::Delete,
            Keysym::Insert | Keysym::KP_Insert => Key::Insert,
            _ => return None,
        })
    }
}

/// Each place with its keycode.
fn places() -> impl Iterator<Item = (char, u8)> {
    KeyLayout::PLACES.into_iter().zip(ROW_STARTS).flat_map(|(row, start)| row.chars().zip(start..))
}

/// The server's table of what each key types.
struct Keymap {
    types: Vec<KeyType>,
    first_code: u8,
    keys: Vec<KeySymMap>,
}

impl Keymap {
    fn parts() -> MapPart {
        MapPart::KEY_TYPES | MapPart::KEY_SYMS
    }

    fn fetch(server: &RustConnection) -> Option<Self> {
        let (keyboard, none) = (xkb::ID::USE_CORE_KBD.into(), xkb::VMod::default());
        // The zeros are the ranges of a partial map, and this asks for whole parts.
        #[rustfmt::skip]
        let map = server.xkb_get_map(keyboard, Self::parts(), MapPart::default(), 0, 0, 0, 0, 0, 0, 0, 0, none, 0, 0, 0, 0, 0, 0);
        let reply = map.ok()?.reply().ok()?;
        Some(Self { types: reply.map.types_rtrn?, first_code: reply.first_key_sym, keys: reply.map.syms_rtrn? })
    }

    /// Under the layout and the modifiers of an event's `state`.
    fn symbol(&self, code: u8, state: u16) -> Option<Keysym> {
        let key = self.keys.get(usize::from(code.checked_sub(self.first_code)?))?;
        let group = usize::from((state >> GROUP_SHIFT & 3).checked_rem(u16::from(key.group_info & 0xf))?);
        let kind = self.types.get(usize::from(key.kt_index[group]))?;
        let mods = state & u16::from(kind.mods_mask);
        let entry = kind.map.iter().find(|entry| entry.active && u16::from(entry.mods_mask) == mods);
        let level = entry.map_or(0, |entry| usize::from(entry.level));
        key.syms.get(group * usize::from(key.width) + level).copied().map(Keysym::new)
    }

    /// The first of the player's layouts that is Latin, since that is what the keys have printed on them.
    fn layout(&self) -> KeyLayout {
        let typed = |group: u16| {
            let typed = places()
                .filter_map(|(place, code)| Some((place, self.symbol(code, group << GROUP_SHIFT)?.key_char()?)));
            typed.collect::<Vec<_>>()
        };
        let latin = (0..4).map(typed).find(|typed| typed.iter().any(|&(_, letter)| letter == 'a'));
        KeyLayout::new(latin.unwrap_or_default())
    }
}

/// Puts a dead key's accent on the letter that follows it.
#[derive(Default)]
struct Composer {
    waiting: Option<(Keysym, char, char)>,
}

impl Composer {
    /// A letter that cannot take the accent is typed without it.
    fn feed(&mut self, symbol: Keysym) -> Option<char> {
        if let Some(accent @ (_, _, alone)) = ACCENTS.into_iter().find(|&(dead, ..)| dead == symbol) {
            let twice = self.waiting == Some(accent);
            self.waiting = (!twice).then_some(accent);
            return twice.then_some(alone);
        }
        // Shift types nothing, and leaves the accent waiting.
        let letter = symbol.key_char()?;
        Some(match self.waiting.take() {
            Some((_, _, alone)) if letter == ' ' => alone,
            Some((_, mark, _)) => unicode_normalization::char::compose(letter, mark).unwrap_or(letter),
            None => letter,
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn typed(symbols: &[Keysym]) -> String {
        let mut composer = Composer::default();
        symbols.iter().filter_map(|&symbol| composer.feed(symbol)).collect()
    }

    #[test]
    fn a_dead_key_marks_the_next_letter_only() {
        assert_eq!(typed(&[Keysym::o, Keysym::dead_circumflex, Keysym::i, Keysym::t]), "oît");
        assert_eq!(typed(&[Keysym::dead_caron, Keysym::Shift_L, Keysym::Z, Keysym::dead_caron, Keysym::q]), "Žq");
        assert_eq!(
            typed(&[Keysym::dead_acute, Keysym::space, Keysym::dead_tilde, Keysym::dead_tilde, Keysym::n]),
            "'~n"
        );
    }
}
