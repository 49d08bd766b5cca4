//! A bottle's word as it is written out, even where the font lacks its letters.

use base::Word;
use canvas::Rect;
use easy_ext::ext;
use i18n::say;
use ui::Style;

use crate::common::Ui;

#[ext(WordWidgets)]
pub(crate) impl Ui<'_> {
    /// In quotes. A letter that the font lacks shows as a question mark, so the numbers of those letters follow.
    fn spelled(&self, word: Word) -> String {
        let shown = word.to_string();
        let lacking = shown.chars().filter(|&letter| !self.art.text.has(letter));
        let numbers = Vec::from_iter(lacking.map(|letter| format!("U+{:04X}", u32::from(letter)))).join(" ");
        let quoted = say!(self.words, "bottle-quoted", word = shown);
        if numbers.is_empty() { quoted } else { format!("{quoted} ({numbers})") }
    }

    fn word_label(&mut self, area: Rect, word: Word, style: Style) {
        self.user_label(area, &self.spelled(word), style);
    }
}
