//! Breaks text into lines: at spaces, and by Unicode's rules in scripts that are written without them.

use std::ops::Range;

use crate::Font;

/// From here up are the scripts of China, Japan and Korea.
const FIRST_WIDE: char = '\u{2e80}';
const ZERO_WIDTH_SPACE: char = '\u{200b}';

/// A place where a line may end.
struct Break {
    /// The space that is dropped there, if any.
    gap: Range<usize>,
    /// Korean has spaces, and splits only a word that is longer than the line.
    splits_a_word: bool,
}

fn breaks(text: &str) -> Vec<Break> {
    let is_unspaced = |letter: char| letter >= FIRST_WIDE || letter == ZERO_WIDTH_SPACE;
    let mut breaks: Vec<_> =
        text.match_indices(' ').map(|(at, _)| Break { gap: at..at + 1, splits_a_word: false }).collect();
    if text.contains(is_unspaced) {
        for (at, _) in unicode_linebreak::linebreaks(text) {
            let (before, after) = text.split_at(at);
            if at < text.len()
                && !before.ends_with(' ')
                && (before.ends_with(is_unspaced) || after.starts_with(is_unspaced))
            {
                let is_korean = |letter| ('가'..='힣').contains(&letter);
                breaks.push(Break {
                    gap: at..at,
                    splits_a_word: before.ends_with(is_korean) || after.starts_with(is_korean),
                });
            }
        }
    }
    breaks
}

impl Font {
    /// Lines no wider than `width`. A longer word keeps a line to itself.
    pub fn wrap<'a>(&self, text: &'a str, width: i32) -> Vec<&'a str> {
        let mut lines = Vec::new();
        for mut rest in text.lines() {
            while let Some(fits) = self.overflow(rest, width) {
                let breaks = breaks(rest);
                let best =
                    breaks.iter().filter(|it| it.gap.start <= fits).max_by_key(|it| (!it.splits_a_word, it.gap.start));
                let Some(Break { gap, .. }) = best.or_else(|| breaks.iter().min_by_key(|it| it.gap.start)) else {
                    break;
                };
                lines.push(&rest[..gap.start]);
                rest = &rest[gap.end..];
            }
            lines.push(rest);
        }
        lines
    }

    /// The offset of the first letter that does not fit.
    fn overflow(&self, text: &str, width: i32) -> Option<usize> {
        let mut pen = 0;
        let past = text.char_indices().find(|&(at, letter)| {
            pen += self.width(&text[at..at + letter.len_utf8()]);
            pen > width
        });
        past.map(|(at, _)| at)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Each letter of `text` is ten pixels wide.
    fn wrapped(text: &str, letters: i32) -> Vec<&str> {
        let bdf: String = text.chars().map(|it| format!("ENCODING {}\nDWIDTH 10 0\nBITMAP\n", u32::from(it))).collect();
        Font::from_bdf(&bdf).unwrap().wrap(text, 10 * letters)
    }

    #[test]
    fn wrapping_fills_lines_and_keeps_every_word() {
        assert_eq!(
            wrapped("щука и окунь в\nпруду длинно-шеееживотное", 12),
            ["щука и окунь", "в", "пруду", "длинно-шеееживотное"]
        );
    }

    #[test]
    fn japanese_breaks_between_letters_but_keeps_punctuation_with_its_word() {
        assert_eq!(wrapped("さかなです。あれは「こい」", 5), ["さかなで", "す。あれは", "「こい」"]);
        assert_eq!(wrapped("あれはね「こい」", 5), ["あれはね", "「こい」"]);
        assert_eq!(wrapped("これはEnterです", 6), ["これは", "Enterで", "す"]);
    }

    #[test]
    fn korean_breaks_at_spaces_unless_a_word_is_too_long() {
        assert_eq!(wrapped("큰 물고기를 3마리 잡았습니다", 5), ["큰", "물고기를", "3마리", "잡았습니다"]);
        assert_eq!(wrapped("잡았습니다", 3), ["잡았습", "니다"]);
    }
}
