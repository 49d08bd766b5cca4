//! What a keyboard's layout prints on the keys, which are bound by their places.

use std::collections::BTreeMap;

/// The default is the US layout.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct KeyLayout {
    /// By the key's name, where the two differ.
    labels: BTreeMap<char, char>,
    /// AZERTY has its M at the end of the middle row. That key is still the one named M, so that it opens the map.
    m_is_raised: bool,
}

impl KeyLayout {
    /// The three rows of keys that hold letters in some layout, named as on a US keyboard.
    pub const PLACES: [&str; 3] = ["QWERTYUIOP[]", "ASDFGHJKL;'", "ZXCVBNM,./"];

    /// From places and what each types. Only ASCII counts: a keyboard for another script carries the US letters too.
    pub fn new(typed: impl IntoIterator<Item = (char, char)>) -> Self {
        let typed: Vec<_> = typed.into_iter().map(|(place, typed)| (place, typed.to_ascii_uppercase())).collect();
        let layout = Self { m_is_raised: typed.contains(&(';', 'M')), ..Self::default() };
        let named = typed.into_iter().map(|(place, label)| (layout.name(place), label));
        Self { labels: named.filter(|&(name, label)| label.is_ascii_graphic() && label != name).collect(), ..layout }
    }

    /// The [`Key::Letter`](super::Key::Letter) of the key at `place`.
    pub fn name(&self, place: char) -> char {
        match place {
            ';' if self.m_is_raised => 'M',
            'M' if self.m_is_raised => ';',
            _ => place,
        }
    }

    /// What is printed on the key of this name.
    pub fn label(&self, name: char) -> char {
        self.labels.get(&name).copied().unwrap_or(name)
    }

    /// The name of the key that has `label` printed on it.
    pub fn name_of(&self, label: char) -> char {
        self.labels.iter().find(|&(_, &printed)| printed == label).map_or(label, |(&name, _)| name)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn layout(rows: &str) -> KeyLayout {
        KeyLayout::new(KeyLayout::PLACES.concat().chars().zip(rows.chars()))
    }

    #[test]
    fn azerty_walks_by_zqsd_and_keeps_m_for_the_map() {
        let french = layout("azertyuiop^$qsdfghjklmùwxcvbn,;:!");
        assert_eq!(['W', 'A', 'S', 'D', 'M'].map(|name| french.label(name)), ['Z', 'Q', 'S', 'D', 'M']);
        assert_eq!([french.name(';'), french.label(french.name('M'))], ['M', ',']);
    }

    #[test]
    fn a_russian_keyboard_is_prompted_with_its_latin_letters() {
        let russian = layout("йцукенгшщзхъфывапролджэячсмитьбю.");
        assert_eq!(['W', 'F', 'M'].map(|name| russian.label(name)), ['W', 'F', 'M']);
    }
}
