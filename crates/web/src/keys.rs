//! Keys as a browser names them, which is by their places.

use ui::input::{Input, Key, KeyLayout};

/// The browser keeps these for itself: reloading, and its developer tools.
const BROWSERS_OWN: [u8; 2] = [5, 12];

/// What a key's event means; `None` if the key is not the game's.
pub(crate) fn inputs(code: &str, layout: &KeyLayout, is_down: bool, alt: bool, repeat: bool) -> Option<Vec<Input>> {
    let key = key(code, layout)?;
    match is_down {
        true if alt && key != Key::Enter => None,
        true => Some(Vec::from_iter(key.press(alt, repeat))),
        false => Some(key.release().collect()),
    }
}

/// One of [`KeyLayout::PLACES`].
pub(crate) fn place(code: &str) -> Option<char> {
    Some(match code {
        "BracketLeft" => '[',
        "BracketRight" => ']',
        "Semicolon" => ';',
        "Quote" => '\'',
        "Comma" => ',',
        "Period" => '.',
        "Slash" => '/',
        _ => code.strip_prefix("Key")?.parse().ok()?,
    })
}

fn key(code: &str, layout: &KeyLayout) -> Option<Key> {
    if let Some(place) = place(code) {
        return Some(Key::Letter(layout.name(place)));
    }
    Some(match code {
        "ArrowUp" | "Numpad8" => Key::Up,
        "ArrowDown" | "Numpad2" => Key::Down,
        "ArrowLeft" | "Numpad4" => Key::Left,
        "ArrowRight" | "Numpad6" => Key::Right,
        "Space" => Key::Space,
        "Enter" | "NumpadEnter" => Key::Enter,
        "Escape" => Key::Escape,
        "Tab" => Key::Tab,
        "ShiftLeft" | "ShiftRight" => Key::Shift,
        "ControlLeft" | "ControlRight" => Key::Control,
        "PageUp" | "Numpad9" => Key::PageUp,
        "PageDown" | "Numpad3" => Key::PageDown,
        "Backspace" => Key::Backspace,
        "Delete" | "NumpadDecimal" => Key::Delete,
        "Insert" | "Numpad0" => Key::Insert,
        _ => Key::Function(code.strip_prefix('F')?.parse().ok().filter(|it| *it < 13 && !BROWSERS_OWN.contains(it))?),
    })
}

#[cfg(test)]
mod tests {
    use ui::input::Button;

    use super::*;

    #[test]
    fn the_game_takes_its_keys_and_leaves_the_browser_reload_and_back() {
        let down = |code, alt| inputs(code, &KeyLayout::default(), true, alt, false);
        let pressed = |key| Some(vec![Input::Down(Button::Key(key))]);
        assert_eq!(down("KeyW", false), pressed(Key::Letter('W')));
        assert_eq!(down("F2", false), pressed(Key::Function(2)));
        assert_eq!(down("Enter", true), pressed(Key::AltEnter));
        assert_eq!([down("F5", false), down("ArrowLeft", true), down("Digit1", false)], [None, None, None]);
    }
}
