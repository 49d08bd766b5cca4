//! Text in boxes. Whatever does not fit is reported, so that the screenshots can fail on it.

use canvas::{Colour, Font, Rect};

use super::occupancy::Occupant;
use super::{Host, Preferences, Skin, Ui};

/// The height of a line of ordinary text.
pub const LINE: i32 = 13;

#[derive(Clone, Copy, Debug)]
pub struct Style {
    font: fn(&dyn Skin) -> &Font,
    colour: Option<Colour>,
    /// Halves of the spare width that go before the text.
    align: i32,
    outlined: bool,
}

impl Style {
    /// In the theme's text colour, from the left.
    pub const TEXT: Self = Self { font: |art| art.text(), colour: None, align: 0, outlined: false };
    pub const HEADING: Self = Self { font: |art| art.heading(), ..Self::TEXT };
    pub const HANDWRITING: Self = Self { font: |art| art.handwriting(), ..Self::TEXT };
    pub const FIGURES: Self = Self { font: |art| art.figures(), ..Self::TEXT };

    pub const fn colour(self, colour: Colour) -> Self {
        Self { colour: Some(colour), ..self }
    }

    pub const fn centre(self) -> Self {
        Self { align: 1, ..self }
    }

    pub const fn right(self) -> Self {
        Self { align: 2, ..self }
    }

    /// With a dark edge, to be read against a picture.
    pub const fn outlined(self) -> Self {
        Self { outlined: true, ..self }
    }

    pub(super) const fn ink(self) -> Option<Colour> {
        self.colour
    }
}

impl<H: Host> Ui<'_, H> {
    /// The theme's quieter text.
    pub fn dim(&self) -> Style {
        Style::TEXT.colour(self.theme.dim)
    }

    /// For `text` that has `width` by `height` to wrap in: the larger face if the player wants it and it fits.
    pub fn reading(&self, text: &str, width: i32, height: i32) -> Style {
        let font = self.art.heading();
        let fits = || {
            let lines = font.wrap(text, width);
            lines.len() as i32 * font.line_height() <= height && lines.iter().all(|line| font.width(line) <= width)
        };
        if self.settings.large_text() && fits() { Style::HEADING } else { Style::TEXT }
    }

    /// The same for one line.
    pub fn reading_line(&self, text: &str, width: i32) -> Style {
        self.reading(text, width, self.art.heading().line_height())
    }

    pub fn width(&self, text: &str, style: Style) -> i32 {
        (style.font)(self.art).width(text)
    }

    pub(super) fn line_height(&self, style: Style) -> i32 {
        (style.font)(self.art).line_height()
    }

    /// One line, halfway down `area`. Returns its width.
    pub fn label(&mut self, area: Rect, text: &str, style: Style) -> i32 {
        self.check_line(area, text, style);
        self.user_label(area, text, style)
    }

    fn check_line(&mut self, area: Rect, text: &str, style: Style) {
        let font = (style.font)(self.art);
        if let Some(letter) = text.chars().find(|&letter| !font.has(letter)) {
            self.faults.insert(format!("no glyph for {letter:?} in \"{text}\""));
        }
        // The last letter's advance includes a pixel of space.
        if font.width(text) - 1 > area.w {
            self.faults.insert(format!("\"{text}\" is {} wide in a box of {}", font.width(text), area.w));
        }
    }

    /// One line of text that a player wrote, which is cut short rather than reported if it does not fit.
    pub fn user_label(&mut self, area: Rect, text: &str, style: Style) -> i32 {
        let inked = self.write(area, text, style);
        self.note_text(area, inked, text, style);
        inked.w
    }

    /// Returns the room that the letters took.
    pub(super) fn write(&mut self, area: Rect, text: &str, style: Style) -> Rect {
        let font = (style.font)(self.art);
        let text = shortened(font, text, area.w + 1);
        let width = font.width(&text);
        let (x, y) = (area.x + (area.w + 1 - width) * style.align / 2, area.y + (area.h - font.line_height()) / 2);
        if style.outlined {
            for (dx, dy) in Rect::new(-1, -1, 3, 3).points() {
                self.canvas.text(font, x + dx, y + dy, &text, self.theme.outline);
            }
        }
        self.canvas.text(font, x, y, &text, style.colour.unwrap_or(self.theme.text));
        let line = Rect::new(x, y, width, font.line_height());
        if self.drawing() {
            // A line has blank rows above and below its letters, and a blank column after them.
            self.occupancy.add(Rect { w: width - 1, ..line.pad(0, line.h / 6) }, Occupant::Text(text.into_owned()));
        }
        line
    }

    /// Wrapped text that a stranger wrote, of which as many lines as fit are shown. Returns their height.
    pub fn user_paragraph(&mut self, mut area: Rect, text: &str, style: Style) -> i32 {
        let lines: Vec<_> =
            self.art.text().wrap(text, area.w).into_iter().take((area.h / super::LINE) as usize).collect();
        let written = Rect { h: lines.len() as i32 * LINE, ..area };
        lines.iter().for_each(|line| _ = self.write(area.take_top(LINE), line, style));
        self.note_text(written, written, text, style);
        written.h
    }

    pub fn paragraph_height(&self, width: i32, text: &str, style: Style) -> i32 {
        let font = (style.font)(self.art);
        font.wrap(text, width).len() as i32 * font.line_height()
    }

    /// Wrapped text from the top of `area`. Returns its height.
    pub fn paragraph(&mut self, area: Rect, text: &str, style: Style) -> i32 {
        let font = (style.font)(self.art);
        let mut rest = area;
        for line in font.wrap(text, area.w) {
            self.check_line(rest, line, style);
            self.write(rest.take_top(font.line_height()), line, style);
        }
        let written = Rect { h: area.h - rest.h, ..area };
        self.note_text(written, written, text, style);
        if rest.h < 0 {
            self.faults.insert(format!("\"{text}\" is {} high in a box of {}", area.h - rest.h, area.h));
        }
        written.h
    }
}

fn shortened<'a>(font: &Font, text: &'a str, width: i32) -> std::borrow::Cow<'a, str> {
    if font.width(text) <= width {
        return text.into();
    }
    let ends = text.char_indices().map(|(at, _)| at);
    let end = ends.take_while(|&at| font.width(&text[..at]) + font.width("…") <= width).last().unwrap_or(0);
    format!("{}…", &text[..end]).into()
}
