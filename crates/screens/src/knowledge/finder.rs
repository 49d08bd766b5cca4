//! The fish finder: a sonar slice straight out from the angler, and who is about under its cursor.

use base::{Bed, Cover, Layer, hash};
use canvas::{Canvas, Colour, Rect, dither, grain, hex};
use game::{Echo, PlayerView, Sounding};
use i18n::say;
use ui::input::Action;
use ui::{LINE, Style};
use world::Point;

use super::diagnosis::Diagnosis;
use crate::common::{Screen, Ui, name_or_noun};

/// Metres of water in the slice.
const RANGE: i32 = 32;
const PIXELS_PER_METRE: i32 = 10;
const DEEP: [Colour; 2] = [hex(0x123a5c), hex(0x081426)];
const GROUND: Colour = hex(0x2a2030);
const SNAGS: Colour = hex(0xb08458);
const WEED: Colour = hex(0x4fae5c);
/// From a faint echo to a strong one.
const ECHO: [Colour; 3] = [hex(0x5fd0e8), hex(0xffe680), hex(0xff7a50)];
/// This much presence in a metre of water shows as one arch, on average.
const PRESENCE_PER_ARCH: f32 = 2.6;
const GRID: (usize, usize) = (5, 4);

pub(crate) struct Finder {
    /// Metres out from the angler.
    cursor: i32,
    /// A sandbox shows the odds of a bite in place of the echoes.
    diagnosing: bool,
    diagnosis: Diagnosis,
}

impl Finder {
    /// The cursor starts where the rig lies, if it is out.
    pub(crate) fn new(game: PlayerView) -> Self {
        let out = game.fishing().rig.map_or(5.0, |rig| rig.y - game.angler().position().y);
        Self { cursor: (out as i32).clamp(0, RANGE - 1), diagnosing: false, diagnosis: Diagnosis::default() }
    }

    fn steer(&mut self, ui: &mut Ui, area: Rect) {
        let response = ui.target(area, &ui.words.get("bag-finder"));
        if response.focused {
            self.cursor += ui.take_direction(Action::Left, Action::Right);
        }
        if ui.hovered(area) && ui.input.pointer_moved {
            self.cursor = (ui.input.pointer.0 - area.x) / PIXELS_PER_METRE;
        }
        self.cursor = self.cursor.clamp(0, RANGE - 1);
    }
}

fn place(game: PlayerView, metres: f32) -> Point {
    let out = game.angler().position().shift(0.0, metres);
    Point::new(out.x, out.y.min(game.water().reach() - 0.5))
}

impl Screen for Finder {
    fn show(&mut self, ui: &mut Ui, game: PlayerView) {
        let page = ui.page(&ui.words.get("bag-finder"));
        let at = place(game, self.cursor as f32 + 0.5);
        if let Some(truth) = game.sandbox().filter(|_| self.diagnosing) {
            self.diagnosis.show(ui, truth, page.body, at);
            self.diagnosing = ui.footer(page.footer, &[(Action::Extra, "finder-sonar")]).is_none();
            return;
        }
        let mut right = page.body;
        let mut left = right.take_left(RANGE * PIXELS_PER_METRE + 2);
        right.take_left(8);
        let screen = left.take_top(212);
        self.steer(ui, screen.inset(1));
        if let Some(sounding) = game.sound(at).filter(|_| ui.drawing()) {
            ui.rounded(screen, ui.theme.outline);
            slice(ui, game, screen.inset(1), self.cursor);
            readings(ui, game, left.shift(0, 4), at, &sounding);
            echoes(ui, game, right, &sounding);
        }
        let hints =
            [(Action::Extra, "finder-diagnosis"), (Action::Left, "finder-nearer"), (Action::Right, "finder-further")];
        match ui.footer(page.footer, &hints[usize::from(game.sandbox().is_none())..]) {
            Some(Action::Extra) => self.diagnosing = true,
            Some(action) if ui.input.pressed(action) => {}
            Some(Action::Left) => self.cursor = (self.cursor - 1).max(0),
            Some(_) => self.cursor = (self.cursor + 1).min(RANGE - 1),
            None => {}
        }
    }
}

fn bed_colour(bed: Bed) -> Colour {
    match bed {
        Bed::Silt => hex(0x6a4a6a),
        Bed::Sand => hex(0xd8a860),
        Bed::Gravel => hex(0xe8843c),
        Bed::Rock => hex(0xe0504a),
    }
}

fn slice(ui: &mut Ui, game: PlayerView, area: Rect, cursor: i32) {
    let cell = |metres: f32| game.cell_at(place(game, metres));
    let deepest = (0..RANGE).map(|metre| cell(metre as f32 + 0.5).depth).fold(1.0, f32::max);
    let scale = (area.h - 34) as f32 / deepest;
    let floor = |x: i32| {
        let metres = (x as f32 / PIXELS_PER_METRE as f32 - 0.5).max(0.0);
        let [near, far] = [0.0, 1.0].map(|next| cell(metres.floor() + next + 0.5).depth);
        ((near + (far - near) * metres.fract()) * scale) as i32
    };
    for x in 0..area.w {
        let (bottom, here) = (floor(x), cell(x as f32 / PIXELS_PER_METRE as f32));
        let growth = if here.cover == Cover::Open { 0 } else { (grain(x / 2, 0, 3) * 22.0) as i32 };
        let growth_colour = if here.cover == Cover::Snags { SNAGS } else { WEED };
        ui.canvas.recolour(Rect { x: area.x + x, w: 1, ..area }, |screen_x, screen_y, _| {
            let y = screen_y - area.y;
            match y - bottom {
                0..2 => bed_colour(here.bed).mix(Colour::WHITE, 0.3),
                under @ 2.. if dither(screen_x, screen_y) > under as f32 / 26.0 => bed_colour(here.bed),
                2.. => GROUND,
                over if -over <= growth && x % 2 == 0 => growth_colour,
                _ => DEEP[0].mix(DEEP[1], (y as f32 / area.h as f32 * 5.0 + dither(screen_x, screen_y)).floor() / 5.0),
            }
        });
    }
    for metre in 0..RANGE {
        let x = metre * PIXELS_PER_METRE + PIXELS_PER_METRE / 2;
        ui.canvas.clipped(area, |canvas| arches(canvas, game, metre, Rect::new(area.x + x, area.y, 0, floor(x))));
        if metre % 5 == 0 && metre > 0 {
            let label = Rect::new(area.x + metre * PIXELS_PER_METRE - 10, area.bottom() - 11, 20, 9);
            ui.label(label, &metre.to_string(), Style::FIGURES.centre().outlined());
        }
    }
    let x = cursor * PIXELS_PER_METRE + PIXELS_PER_METRE / 2;
    ui.canvas.fill(Rect::new(area.x + x - 4, area.y, 9, floor(x)), Colour::WHITE.faded(0.12));
    ui.canvas.line((area.x + x, area.y), (area.x + x, area.y + floor(x)), ui.theme.accent);
    ui.arrow(Rect::new(area.x + x - 4, area.y, 9, 6), (0, 1), ui.theme.accent);
}

/// The fish of one metre of water, each at the level where it feeds. `column` runs from the surface to the bed.
fn arches(canvas: &mut Canvas, game: PlayerView, metre: i32, column: Rect) {
    let echoes = game.sound(place(game, metre as f32 + 0.5)).into_iter().flat_map(|sounding| sounding.echoes);
    for Echo { species, presence, layer, strength: size, .. } in echoes {
        let luck = |salt: i32| grain(metre, salt + 8 * game.now().hour() as i32, hash(species.as_str()) as u32);
        if luck(0) * PRESENCE_PER_ARCH >= presence {
            continue;
        }
        let level = (layer.index() as f32 + 0.15 + 0.7 * luck(1)) / Layer::ALL.len() as f32;
        let (x, y, half) =
            (column.x + (luck(2) * 10.0) as i32 - 5, column.y + (level * column.h as f32) as i32, 3 + 2 * size as i32);
        for dx in -half..=half {
            canvas.fill(
                Rect::new(x + dx, y + dx * dx / (2 * half) - 1, 1, 1 + i32::from(2 * dx.abs() <= half + size as i32)),
                ECHO[size],
            );
        }
    }
}

fn readings(ui: &mut Ui, game: PlayerView, mut area: Rect, at: Point, sounding: &Sounding) {
    let (words, cell) = (ui.words, game.cell_at(at));
    let depth = say!(words, "quarry-cast", out = words.metres(at.y.floor()), depth = words.metres(cell.depth));
    let mut line = area.take_top(LINE + 3);
    ui.label(line, &depth, Style::TEXT.colour(ui.theme.accent));
    ui.label(line, &words.of("spot", game.water().spot_at(at).id), Style::TEXT.right());
    let bottom = [words.of("bed", cell.bed.key()), words.of("cover", cell.cover.key())].join(" · ");
    ui.label(area.take_top(LINE + 3), &bottom, ui.dim());
    line = area.take_top(20);
    ui.sprite(if sounding.frenzy { "icon_frenzy" } else { "icon_barometer" }, line.take_left(20));
    let pressure = words.pressure(game.conditions().pressure);
    let (trend, factor) = (words.of("trend", game.conditions().trend.key()), words.decimal(sounding.pressure, 2));
    let text = say!(words, "finder-pressure", pressure = pressure, trend = trend, factor = factor);
    ui.label(line.shift(3, 0), &if sounding.frenzy { words.get("finder-frenzy") } else { text }, Style::TEXT);
    if let Some(species) = sounding.known_for.and_then(|id| game.card(id)) {
        line = area.take_top(22);
        super::likeness(ui, line.take_left(28), species);
        ui.label(line.shift(3, 0), &say!(words, "finder-known-for", fish = name_or_noun(words, species)), Style::TEXT);
    }
}

fn echoes(ui: &mut Ui, game: PlayerView, mut area: Rect, sounding: &Sounding) {
    let (title, shown) = (area.take_top(LINE + 3), GRID.0 * GRID.1);
    ui.label(
        title,
        &ui.words.get(if sounding.echoes.is_empty() { "finder-empty" } else { "finder-about" }),
        Style::TEXT.colour(ui.theme.accent),
    );
    if let Some(more) = sounding.echoes.len().checked_sub(shown).filter(|&more| more > 0) {
        ui.label(title, &format!("+{more}"), ui.dim().right());
    }
    ui.label(area.take_bottom(LINE + 2), &ui.words.get("finder-legend"), ui.dim());
    let most = sounding.echoes.first().map_or(1.0, |echo| echo.presence);
    for (mut cell, echo) in area.grid(GRID.0, GRID.1, 3).zip(&sounding.echoes) {
        ui.well(cell);
        cell = cell.inset(2);
        // The root keeps a rare fish's bar from vanishing beside a common's.
        ui.bar(cell.take_bottom(5), (echo.presence / most).sqrt(), ui.theme.water);
        if let Some(species) = game.card(echo.species) {
            super::likeness(ui, cell, species);
        }
        if echo.stock != 1.0 {
            let colour = if echo.stock < 1.0 { ui.theme.bad } else { ui.theme.good };
            ui.label(cell.take_top(LINE), &ui.words.percent(echo.stock), Style::TEXT.colour(colour).outlined().right());
        }
    }
}
