//! Panels, wells, bars, and the frame of a page.

use canvas::{Colour, Rect};

use super::occupancy::Occupant;
use super::{Feedback, Host, Preferences, Sound, Style, Ui};
use crate::input::{Action, Device};

/// A full page at the smallest frame. In a larger one it keeps its size and the world shows around it.
const PAGE: (i32, i32) = (628, 350);
const HEADER: i32 = 24;
const FOOTER: i32 = 21;
/// A box with no more alpha than this only tints what is under it.
const SEE_THROUGH: u8 = 128;

/// The parts of a page that a screen fills.
#[derive(Clone, Copy)]
pub struct Page {
    /// The title bar, between the title and the corner buttons.
    pub header: Rect,
    pub body: Rect,
    /// For [`Ui::hints`].
    pub footer: Rect,
    /// Back was pressed, or the close button clicked.
    pub back: bool,
}

impl<H: Host> Ui<'_, H> {
    /// A rectangle without its four corner pixels.
    pub fn rounded(&mut self, area: Rect, colour: Colour) {
        if colour.alpha() > SEE_THROUGH {
            self.occupancy.add(area, Occupant::Plate);
        }
        self.canvas.fill(area.pad(0, 1), colour);
        for y in [area.y, area.bottom() - 1] {
            self.canvas.fill(Rect::new(area.x + 1, y, area.w - 2, 1), colour);
        }
    }

    /// A framed panel. Returns the room inside it.
    pub fn panel(&mut self, area: Rect) -> Rect {
        self.occupancy.add(area, Occupant::Panel);
        self.frame(area)
    }

    fn frame(&mut self, area: Rect) -> Rect {
        let theme = self.theme;
        self.focus.drawn.cover(area);
        self.canvas.fill(Rect::new(area.x + 2, area.bottom(), area.w - 3, 2), theme.outline.faded(0.35));
        self.canvas.fill(area.inset(2), theme.panel);
        for (ring, colour) in [(0, theme.outline), (1, theme.trim)] {
            let edge = area.inset(ring);
            self.canvas.fill(Rect::new(edge.x + 1, edge.y, edge.w - 2, 1), colour.mix(theme.accent, 0.5 * ring as f32));
            self.canvas.fill(Rect::new(edge.x + 1, edge.bottom() - 1, edge.w - 2, 1), colour);
            for x in [edge.x, edge.right() - 1] {
                self.canvas.fill(Rect::new(x, edge.y + 1, 1, edge.h - 2), colour);
            }
        }
        for (x, y) in [
            (area.x + 1, area.y + 1),
            (area.right() - 2, area.y + 1),
            (area.x + 1, area.bottom() - 2),
            (area.right() - 2, area.bottom() - 2),
        ] {
            self.canvas.dot(x, y, theme.outline);
        }
        area.pad(6, 4)
    }

    /// A hollow in a panel.
    pub fn well(&mut self, area: Rect) {
        self.rounded(area, self.theme.well);
        self.canvas.fill(Rect::new(area.x + 1, area.y, area.w - 2, 1), self.theme.outline.faded(0.45));
        self.canvas.fill(Rect::new(area.x + 1, area.bottom() - 1, area.w - 2, 1), self.theme.raised.faded(0.7));
    }

    /// A track filled from the left by `share`, from 0 to 1.
    pub fn bar(&mut self, area: Rect, share: f32, colour: Colour) {
        self.rounded(area, self.theme.well.mix(self.theme.outline, 0.3));
        let track = area.inset(1);
        let filled = Rect { w: (track.w as f32 * share.clamp(0.0, 1.0)).ceil() as i32, ..track };
        self.canvas.fill(filled, colour);
        self.canvas.fill(Rect { h: 1, ..filled }, colour.mix(Colour::WHITE, 0.35));
    }

    /// The mark of the focus: four corners that breathe, so that it shows by shape as well as colour.
    pub fn brackets(&mut self, area: Rect) {
        self.corners(area, 0, self.theme.accent);
    }

    /// The same with a dark edge, to be seen against a picture.
    pub fn bold_brackets(&mut self, area: Rect) {
        self.corners(area, 1, self.theme.outline);
        self.brackets(area);
    }

    fn corners(&mut self, area: Rect, spread: i32, colour: Colour) {
        const ARM: i32 = 5;
        let ring = area.inset(if (self.beat() / 30).is_multiple_of(2) { -1 } else { -2 });
        for (x, arm_x) in [(ring.x, ring.x), (ring.right() - 2, ring.right() - ARM)] {
            for (y, arm_y) in [(ring.y, ring.y), (ring.bottom() - 2, ring.bottom() - ARM)] {
                self.canvas.fill(Rect::new(arm_x, y, ARM, 2).inset(-spread), colour);
                self.canvas.fill(Rect::new(x, arm_y, 2, ARM).inset(-spread), colour);
            }
        }
    }

    /// A full page that closes on Back.
    pub fn page(&mut self, title: &str) -> Page {
        self.dialog(title, PAGE.0, PAGE.1)
    }

    /// A smaller page that closes on Back.
    pub fn dialog(&mut self, title: &str, width: i32, height: i32) -> Page {
        let page = self.window(title, width, height);
        if page.back {
            self.out.close_screen();
        }
        page
    }

    /// A page that leaves Back to the screen. It has a title, the magnifier, the language switch and a close button.
    pub fn window(&mut self, title: &str, width: i32, height: i32) -> Page {
        let area = self.bounds.centred(width, height);
        self.occupancy.add(area, Occupant::Page);
        self.frame(area);
        let mut body = area.inset(2);
        let (band, footer) = (body.take_top(HEADER), body.take_bottom(FOOTER));
        self.reserve(body.pad(0, 6));
        self.canvas.fill(band, self.theme.well);
        self.canvas.fill(Rect::new(band.x, band.bottom() - 1, band.w, 1), self.theme.trim.faded(0.6));
        self.canvas.fill(footer, self.theme.well.faded(0.6));

        let mut header = band.pad(4, 3);
        let back = self.close_button(header.take_right(18));
        header.take_right(3);
        self.language_button(header.take_right(24));
        header.take_right(3);
        self.magnifier_button(header.take_right(18));
        if let Some(who) = self.player {
            self.badge(header.take_left(Self::BADGE), who);
        }
        header.take_left(4);
        let tabs = if (width, height) == PAGE { self.title_tabs(header) } else { None };
        let title_width = tabs.unwrap_or_else(|| self.label(header, title, Style::HEADING.colour(self.theme.accent)));
        header.take_left(title_width);
        Page { header: header.pad(8, 0), body: body.pad(8, 6), footer: footer.pad(6, 2), back }
    }

    /// True on a click or on Back.
    pub fn close_button(&mut self, area: Rect) -> bool {
        self.plate(area, self.hovered(area), true);
        let cross = area.centred(7, 7).shift(0, -1);
        self.canvas.line((cross.x, cross.y), (cross.right() - 1, cross.bottom() - 1), self.theme.text);
        self.canvas.line((cross.x, cross.bottom() - 1), (cross.right() - 1, cross.y), self.theme.text);
        let back = self.shortcut(area, &self.words.get("hint-back"), Action::Back);
        if back {
            self.out.sound(Sound::Back);
        }
        back
    }

    /// The mouse's way to the magnifier. The app works it, before any screen hears the click.
    fn magnifier_button(&mut self, area: Rect) {
        self.plate(area, self.hovered(area), true);
        self.sprite("icon_lens", area);
        self.shortcut(area, &self.words.get("aids-magnifier"), Action::Magnify);
    }

    /// With larger text on, a screen that has no title bar gets the magnifier's button at its left edge.
    pub fn offer_the_magnifier(&mut self) {
        let offered = self.focus.targets().iter().any(|target| target.shortcut == Some(Action::Magnify));
        if self.settings.large_text() && self.input.device == Device::Mouse && !offered {
            self.magnifier_button(Rect { x: 5, ..self.bounds.centred(22, 22) });
        }
    }

    /// The mouse's way to the next language. The key and the pad's button work everywhere by themselves.
    pub fn language_button(&mut self, area: Rect) {
        let code = self.words.get("language.code");
        self.plate(area, self.hovered(area), true);
        self.label(area.shift(0, -1), &code, self.dim().centre());
        self.shortcut(area, &code, Action::Language);
        if self.clicked(area) {
            self.out.switch_language(self.words.next_language());
        }
    }
}
