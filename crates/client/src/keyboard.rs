//! Letter keys under a Cyrillic layout.
//!
//! On Linux miniquad names a key by the letter that the layout gives it, so under `ru` or `ua` every letter key is
//! "unknown". A press still types its character, which tells the key. A release types nothing, so the X server is
//! asked which of the keys are still down.

use screens::Key;

/// The three rows of letters: the first one's X keycode, then its keys under the US, Russian and Ukrainian layouts.
const ROWS: [(u8, [&str; 3]); 3] = [
    (24, ["QWERTYUIOP", "йцукенгшщз", "йцукенгшщз"]),
    (38, ["ASDFGHJKL", "фывапролд", "фівапролд"]),
    (52, ["ZXCVBNM", "ячсмить", "ячсмить"]),
];

#[derive(Default)]
pub(crate) struct UnknownKeys {
    /// Each with its X keycode.
    held: Vec<(Key, u8)>,
}

impl UnknownKeys {
    /// The key that typed `letter`.
    pub(crate) fn press(&mut self, letter: char) -> Option<Key> {
        let letter = letter.to_lowercase().next()?;
        let found = ROWS.iter().find_map(|(first, [us, cyrillic @ ..])| {
            let column = cyrillic.iter().find_map(|row| row.chars().position(|key| key == letter))?;
            Some((Key::Letter(us.chars().nth(column)?), first + column as u8))
        })?;
        if !self.held.contains(&found) {
            self.held.push(found);
        }
        Some(found.0)
    }

    /// Some unknown key came up: returns those that are no longer down. With no answer, all are let go.
    pub(crate) fn release(&mut self, is_down: impl Fn(u8) -> Option<bool>) -> Vec<Key> {
        self.held.extract_if(.., |&mut (_, keycode)| is_down(keycode) != Some(true)).map(|(key, _)| key).collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn cyrillic_letters_give_the_keys_that_they_are_printed_on() {
        let keys = ['ц', 'Ф', 'ы', 'і', 'в', '7'].map(|letter| UnknownKeys::default().press(letter));
        assert_eq!(keys, [Some('W'), Some('A'), Some('S'), Some('S'), Some('D'), None].map(|key| key.map(Key::Letter)));
    }

    #[test]
    fn rolling_from_one_key_to_another_lets_go_of_the_first_only() {
        let mut keys = UnknownKeys::default();
        keys.press('ф');
        keys.press('в');
        assert_eq!(keys.release(|keycode| Some(keycode == 40)), [Key::Letter('A')]);
        assert_eq!(keys.release(|_| None), [Key::Letter('D')]);
    }
}
