//! Short notices that come and go at the top of the frame, or at the foot of a menu. They keep clear of whatever is there.

use std::collections::VecDeque;
use std::iter::successors;

use canvas::Rect;
use game::SpeciesCard;
use i18n::Localizer;
use ui::{LINE, Style};

use crate::common::{Presence, Ui, fish_art};

/// The widest toast on the bank, and over a menu, whose page is no wider.
const WIDEST: (i32, i32) = (314, 624);
const NARROWEST: i32 = 100;
const LOWEST: i32 = 22;
const ICON: i32 = 20;
/// The room of a fish that stands in for the icon.
const SHADOW: (i32, i32) = (42, 34);
const MARGINS: i32 = 14;
/// A toast stays for a while, and a little longer for each character; in steps.
const STAY: (u32, u32) = (110, 3);
/// It unfolds in this many steps, and folds in as many.
const OPENING_STEPS: u32 = 4;

/// Words a notice in the language that it is given.
type Wording = Box<dyn Fn(&Localizer) -> String>;

pub struct Toast {
    text: String,
    /// The name of a sprite.
    icon: &'static str,
    /// Its silhouette is shown instead.
    fish: Option<fishart::Fish>,
    age: u32,
    /// Only an urgent one has it. That waits for no ordinary notice, is hurried by none, and outlasts a language.
    wording: Option<Wording>,
}

impl Toast {
    pub fn new(icon: &'static str, text: String) -> Self {
        Self { text, icon, fish: None, age: 0, wording: None }
    }

    /// A notice about a fish that the player may know only by its shape.
    pub fn about(species: SpeciesCard, text: String) -> Self {
        Self { fish: Some(fish_art(species)), ..Self::new("album_clue", text) }
    }

    /// The width of its picture, and the least height of its box.
    fn picture(&self) -> (i32, i32) {
        if self.fish.is_some() { SHADOW } else { (ICON, LOWEST) }
    }

    pub fn warning(text: String) -> Self {
        Self::new("icon_warning", text)
    }

    /// A warning about the player's files.
    pub fn urgent(words: &Localizer, wording: impl Fn(&Localizer) -> String + 'static) -> Self {
        let warning = Self::warning(wording(words));
        Self { wording: Some(Box::new(wording)), ..warning }
    }

    fn is_urgent(&self) -> bool {
        self.wording.is_some()
    }

    fn life(&self) -> u32 {
        STAY.0 + STAY.1 * self.text.chars().count() as u32
    }

    fn steps_left(&self) -> u32 {
        self.life().saturating_sub(self.age)
    }

    /// The shape that lies nearest to the head of `lane` and covers nothing. It holds the whole text if any does, and
    /// otherwise as much as can be shown at a time.
    fn fit<'a>(&'a self, ui: &Ui, lane: Lane) -> Shape<'a> {
        let widths = successors(Some(lane.room.w), |width| Some(width * 4 / 5).filter(|&width| width >= NARROWEST));
        let shaped = |width, large, most_lines| Shape::new(ui, self, width, large, most_lines, lane);
        let faces = [true, false].into_iter().skip((!ui.settings.large_text).into());
        for (large, most_lines) in faces.map(|large| (large, usize::MAX)).chain([(false, 2), (false, 1)]) {
            let mut best: Option<(i32, Shape)> = None;
            for shape in widths.clone().filter_map(|width| shaped(width, large, most_lines)) {
                let Some(area) = ui.free_place(shape.area, if lane.in_a_menu { 0 } else { 3 }) else { continue };
                let moved = (area.x - shape.area.x).abs() + 3 * (area.y - shape.area.y).abs();
                let cost = moved + 40 * shape.lines.len() as i32;
                if best.as_ref().is_none_or(|(least, _)| cost < *least) {
                    best = Some((cost, Shape { area, ..shape }));
                }
                if moved == 0 {
                    break;
                }
            }
            if let Some((_, shape)) = best {
                return shape;
            }
        }
        Shape { area: Rect { h: LOWEST, ..lane.room }, lines: vec![&self.text], at_a_time: 1, style: Style::TEXT }
    }

    fn draw(&self, ui: &mut Ui, Shape { area, lines, at_a_time, style }: Shape) {
        let folded = (OPENING_STEPS - self.age.min(self.steps_left()).min(OPENING_STEPS)) as i32;
        let folded = ui.sway(folded * (area.h - 6) / OPENING_STEPS as i32);
        ui.reserve(area);
        let mut room = ui.panel(area.centred(area.w, area.h - folded)).pad(0, -1);
        if folded > 0 {
            return;
        }
        let picture = room.take_left(self.picture().0).shift(-2, 0);
        match self.fish {
            Some(fish) => {
                let width = (picture.w - 2).min((area.h - 4) * 4 / 3);
                let shadow = fishart::Style { silhouette: Some(ui.theme.dim), ..fishart::Style::new(width) };
                ui.canvas.blit_centred(&ui.art.fish.get(fish, shadow), picture);
            }
            None => ui.sprite(self.icon, picture),
        }
        let mut parts = lines.chunks(at_a_time);
        let Some(part) = parts.nth(parts.len() * self.age as usize / self.life() as usize) else { return };
        let text = if at_a_time < lines.len() { part.join(" ") } else { self.text.clone() };
        ui.paragraph(room.centred(room.w, ui.paragraph_height(room.w, &text, style)), &text, style);
        if parts.len() > 0 {
            ui.arrow(Rect::new(area.right() - 7, area.bottom() - 9, 4, 4), (1, 0), ui.theme.accent);
        }
    }
}

/// A notice's text as it wraps in one box.
struct Shape<'a> {
    area: Rect,
    lines: Vec<&'a str>,
    /// Lines that the box holds. Any more take their turn.
    at_a_time: usize,
    style: Style,
}

impl<'a> Shape<'a> {
    /// At the head of `lane`, and at most `width` wide. `None` if a word is wider.
    fn new(ui: &Ui, toast: &'a Toast, width: i32, large: bool, most_lines: usize, lane: Lane) -> Option<Self> {
        let (font, style) = if large { (&ui.art.heading, Style::HEADING) } else { (&ui.art.text, Style::TEXT) };
        let (picture, lowest) = toast.picture();
        let lines = font.wrap(&toast.text, width - picture - MARGINS);
        let w = lines.iter().map(|line| font.width(line)).max()? + picture + MARGINS;
        let at_a_time = lines.len().min(most_lines);
        let h = (at_a_time as i32 * font.line_height() + 6).max(if lane.in_a_menu { LOWEST } else { lowest });
        // A footer's hints end at its right, so its left is the emptiest part of a page.
        let Lane { room, in_a_menu } = lane;
        let area = if in_a_menu {
            Rect::new(room.x, room.bottom() - h, w, h)
        } else {
            Rect { y: room.y, ..room.centred(w, h) }
        };
        (w <= width).then_some(Self { area, lines, at_a_time, style })
    }
}

#[derive(Default)]
pub struct Toasts(VecDeque<Toast>);

impl Toasts {
    pub fn push(&mut self, toast: Toast) {
        let place = self.0.iter().take_while(|shown| shown.is_urgent() || !toast.is_urgent()).count();
        match self.0.iter_mut().find(|shown| shown.text == toast.text) {
            Some(shown) => shown.age = shown.age.min(OPENING_STEPS),
            None => self.0.insert(place, toast),
        }
    }

    /// Shows it at once, ahead of other urgent ones too.
    pub fn push_first(&mut self, toast: Toast) {
        self.0.retain(|shown| shown.text != toast.text);
        self.0.push_front(toast);
    }

    /// The urgent ones begin again in the new language, and the rest go.
    pub fn translate(&mut self, words: &Localizer) {
        self.0.retain_mut(|toast| {
            let Some(wording) = &toast.wording else { return false };
            (toast.text, toast.age) = (wording(words), toast.age.min(OPENING_STEPS));
            true
        });
    }

    pub fn texts(&self) -> impl Iterator<Item = &str> {
        self.0.iter().map(|toast| toast.text.as_str())
    }

    pub fn step(&mut self, over: Presence) {
        // Those that wait hurry the oldest along.
        let waiting = self.0.len().saturating_sub(most_at_once(over)) as u32;
        for (toast, hurry) in self.0.iter_mut().take(most_at_once(over)).zip([waiting, 0]) {
            toast.age += if toast.is_urgent() { 1 } else { 1 + hurry };
        }
        self.0.retain(|toast| toast.steps_left() > 0);
    }

    /// `under_a_mark` leaves room for the mark of an unsaved game.
    pub fn draw(&self, ui: &mut Ui, over: Presence, under_a_mark: bool) {
        if !ui.drawing() {
            return;
        }
        let mut lane = Lane::of(ui.bounds, over);
        lane.room.take_top(ui.under_the_clock().max(if under_a_mark { LINE } else { 0 }));
        for toast in self.0.iter().take(most_at_once(over)) {
            let shape = toast.fit(ui, lane);
            if shape.area.y == lane.room.y {
                lane.room.take_top(shape.area.h + 3);
            }
            toast.draw(ui, shape);
        }
    }
}

fn most_at_once(over: Presence) -> usize {
    if over == Presence::Menu { 1 } else { 2 }
}

/// The column in which toasts would like to be. On the bank it runs between the corners where the water windows hang.
#[derive(Clone, Copy)]
struct Lane {
    room: Rect,
    in_a_menu: bool,
}

impl Lane {
    fn of(frame: Rect, over: Presence) -> Self {
        let (between_windows, in_a_menu) = (frame.w - 2 * crate::common::WINDOW_REACH, over == Presence::Menu);
        let width = if in_a_menu { WIDEST.1 } else { WIDEST.0.min(between_windows) };
        Self { room: frame.centred(width, frame.h - 12), in_a_menu }
    }
}
