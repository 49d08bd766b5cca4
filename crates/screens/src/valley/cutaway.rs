//! A water from the side, with the fish that were put into it and the upgrades at work.

use std::f32::consts::TAU;
use std::sync::Arc;

use base::{Bed, Cover, Season, Specimen, Tier};
use canvas::{Canvas, Colour, Rect, grain, hex, noise, shade};
use fishart::{Fish, Pose, Style, Tank};
use game::PlayerView;
use game::home::pond::{Stocked, Upgrade};
use scenery::Light;
use world::Water;

use crate::common::Ui;

const EARTH: [Colour; 4] = [hex(0x94784c), hex(0x745c3e), hex(0x524034), hex(0x34282c)];
const SKY: [Colour; 3] = [hex(0x5a9cdc), hex(0x8cc4ec), hex(0xcce8f4)];
const TURF: [[Colour; 2]; Season::ALL.len()] = [
    [hex(0x98c85a), hex(0x5c9a48)],
    [hex(0x88aa48), hex(0x46723a)],
    [hex(0xae9c48), hex(0x686636)],
    [hex(0xf2f6fa), hex(0xaebedc)],
];
const HEDGE: Colour = hex(0x2c5e3c);
const FOAM: Colour = hex(0xdcf4f4);
const UNDERWATER: [f32; 3] = [0.7, 0.88, 0.92];
const PELLET: Colour = hex(0xf2b93b);
const LAMPLIGHT: Colour = hex(0xffd77a);
/// The sky's share of the height, and each bank's of the width.
const SKY_SHARE: f32 = 0.23;
const BANK_SHARE: f32 = 0.085;
/// In a picture of this width, the pixels of a fish for the square root of its centimetres.
const FULL_WIDTH: f32 = 440.0;
const PIXELS_PER_ROOT_CENTIMETRE: f32 = 7.5;
const LARGEST_FISH: i32 = 104;
/// The latest this many fish are shown, and the marked one.
const MOST_SHOWN: usize = 36;
/// Steps from one fish to the next, along its round and in depth, which spread any number of them evenly.
const SPREAD: [f32; 2] = [0.7549, 0.5698];

pub(crate) struct Cutaway<'a> {
    pub(crate) game: PlayerView<'a>,
    pub(crate) water: &'a Water,
    /// The fish to point out.
    pub(crate) marked: Option<usize>,
}

pub(crate) fn tank(water: &Water) -> Tank {
    let (bed, cover) = if water.kind.is_salt() { (Bed::Sand, Cover::Weed) } else { (Bed::Silt, Cover::Weed) };
    Tank { water: water.kind, bed, cover, tier: Tier::Common, seed: 5 }
}

/// A fish in its own colours, or nothing if its species is gone.
pub(crate) fn likeness(ui: &Ui, game: PlayerView, fish: &Specimen, style: Style) -> Arc<Canvas> {
    let drawn =
        game.appearance(fish.species).map(|species| ui.art.fish.get(Fish::from(species).with(fish.genes), style));
    drawn.unwrap_or_else(|| Arc::new(Canvas::new(0, 0)))
}

impl<'a> Cutaway<'a> {
    pub(crate) fn of(game: PlayerView<'a>, water: &'a Water) -> Self {
        Self { game, water, marked: None }
    }

    fn has(&self, upgrade: Upgrade) -> bool {
        self.water.yard.is_some() && self.game.pond().has(upgrade)
    }

    pub(crate) fn paint(&self, ui: &mut Ui, area: Rect) {
        if !ui.drawing() {
            return;
        }
        let (clip, mut depths) = (ui.canvas.set_clip(area), area);
        let sky = depths.take_top((area.h as f32 * SKY_SHARE) as i32);
        self.paint_sky(ui.canvas, sky);
        if self.water.yard.is_some() && !self.game.pond().is_dug() {
            self.paint_site(ui, depths);
        } else {
            tank(self.water).paint(ui.canvas, depths, ui.beat().into());
            let roomy = area.w as f32 > FULL_WIDTH / 2.0;
            if roomy {
                self.paint_upgrades(ui, depths);
            }
            self.paint_fish(ui, depths);
            ripple(ui, depths);
            if self.water.yard.is_some() {
                self.paint_earth(ui.canvas, depths, |x, y| is_dug_out(depths, x, y));
            }
            if roomy {
                self.paint_bankside(ui, depths);
            }
        }
        ui.canvas.set_clip(clip);
        ui.canvas.outline(area, ui.theme.outline);
    }

    fn paint_sky(&self, canvas: &mut Canvas, sky: Rect) {
        let (light, turf) = (Light::of(self.game.conditions()), TURF[self.game.now().season().index()]);
        let (air, land) = (SKY.map(|blue| light.lit(blue).mix(light.sky(), 0.45)), !self.water.kind.is_salt());
        let [hills, trees] = [0.6, 0.25].map(|haze| light.lit(HEDGE.mix(turf[1], 0.6)).mix(air[2], haze));
        canvas.recolour(sky, |x, y, _| {
            let (across, up) = ((x - sky.x) as f32, (sky.bottom() - y) as f32 / sky.h as f32);
            match up {
                _ if land && up < 0.1 + noise(across / 16.0, 0.0, 2) * 0.24 + noise(across / 4.0, 0.0, 3) * 0.07 => {
                    trees
                }
                _ if up < noise(across / 90.0, 0.0, 1) * 0.62 => hills,
                _ => shade(&air, 1.0 - up, x, y),
            }
        });
    }

    /// Turf over layers of soil, wherever `open` does not hold.
    fn paint_earth(&self, canvas: &mut Canvas, depths: Rect, open: impl Fn(i32, i32) -> bool) {
        let turf = TURF[self.game.now().season().index()];
        canvas.recolour(Rect { y: depths.y - 7, h: depths.h + 7, ..depths }, |x, y, behind| {
            let down = y - depths.y + 3;
            let strata = down as f32 / depths.h as f32 + noise(x as f32 / 40.0, y as f32 / 7.0, 4) * 0.3 - 0.1;
            match down {
                _ if open(x, y.max(depths.y)) || down < -((grain(x, 0, 1) * 4.5) as i32) => behind,
                ..2 => turf[0],
                _ if down < 4 + (grain(x / 2, 0, 2) * 4.0) as i32 => turf[1],
                _ if open(x - 2, y) || open(x + 2, y) => EARTH[3],
                _ if grain(x / 3, y / 2, 3) < 0.012 => hex(0xb4b0a6),
                _ => shade(&EARTH, strata, x, y),
            }
        });
    }

    /// Solid ground, with the pond dotted in.
    fn paint_site(&self, ui: &mut Ui, depths: Rect) {
        self.paint_earth(ui.canvas, depths, |_, _| false);
        let (water, march) = (ui.theme.water, (ui.beat() / 8) as i32);
        let planned = |x, y| is_dug_out(depths, x, y) && y < depths.bottom() - depths.h / 8;
        ui.canvas.recolour(depths, |x, y, earth| match planned(x, y) {
            true if [(-1, 0), (1, 0), (0, 1)].iter().all(|(dx, dy)| planned(x + dx, y + dy)) => earth.mix(water, 0.3),
            true if (x + y + march) % 8 < 5 => FOAM,
            _ => earth,
        });
        let wished = self.game.album_cards().step_by(7).map(crate::common::fish_art);
        for (place, (cell, species)) in depths.pad(depths.w / 6, depths.h / 5).grid(3, 2, 0).zip(wished).enumerate() {
            let style =
                Style { silhouette: Some(FOAM.faded(0.3)), faces_left: place % 2 == 1, ..Style::new(cell.w / 2) };
            ui.canvas.blit_centred(&ui.art.fish.get(species, style), cell.shift(0, place as i32 % 3 * 8 - 14));
        }
        stand(ui, "pond_sign_spade", (depths.x + depths.w / 20 + 8, depths.y));
    }

    /// What lies in the water.
    fn paint_upgrades(&self, ui: &mut Ui, depths: Rect) {
        let (along, age) = (|share: f32| depths.x + (depths.w as f32 * share) as i32, ui.beat() as i32);
        if self.has(Upgrade::Lamp) {
            let (x, top) = (along(1.0 - BANK_SHARE) - 14, depths.y as f32);
            for (spread, reach) in [(54.0, 110.0), (38.0, 84.0), (24.0, 56.0)] {
                let cone = [(-8.0, 0.0), (8.0, 0.0), (spread * 0.6, reach), (-spread, reach)];
                ui.canvas.polygon(&cone.map(|(dx, dy)| (x as f32 + dx, top + dy)), LAMPLIGHT.faded(0.11));
            }
        }
        for (upgrade, sprite, share) in
            [(Upgrade::GravelBed, "pond_gravel_near", 0.36), (Upgrade::SnagPile, "pond_snags_near", 0.67)]
        {
            if self.has(upgrade) {
                let sprite = ui.art.sprites.get(sprite);
                let (x, y) = (along(share) - sprite.width() / 2, depths.bottom() - 4 - sprite.height());
                ui.canvas.blit_with(sprite, x, y, |colour| colour.lit(UNDERWATER));
            }
        }
        for bubble in 0..if self.has(Upgrade::Aerator) { 36 } else { 0 } {
            let risen = ((age + (grain(bubble, 0, 1) * 900.0) as i32) % 150) as f32 / 150.0;
            let aside = (grain(bubble, 0, 2) - 0.5) * (4.0 + 34.0 * risen) + (risen * 14.0 + bubble as f32).sin() * 2.0;
            let (y, size) = (depths.bottom() - 14 - (risen * (depths.h - 14) as f32) as i32, 2 + bubble % 3);
            ui.canvas.outline(Rect::new(along(0.51) + aside as i32, y, size, size), FOAM.faded(0.7));
        }
        for pellet in 0..if self.has(Upgrade::Feeder) { 14 } else { 0 } {
            let sunk = ((age + pellet * 29) % 400) as f32 / 400.0;
            let x = along(BANK_SHARE) + 10 + (grain(pellet, 0, 3) * 44.0 * sunk.sqrt()) as i32;
            ui.canvas.fill(Rect::new(x, depths.y + (sunk * 90.0) as i32, 2, 2), PELLET.faded(1.4 - 1.4 * sunk));
        }
    }

    /// What stands on the banks, or floats.
    fn paint_bankside(&self, ui: &mut Ui, depths: Rect) {
        let bank = (depths.w as f32 * BANK_SHARE) as i32;
        if self.has(Upgrade::Feeder) {
            stand(ui, "pond_feeder", (depths.x + bank - 8, depths.y - 1));
        }
        if self.has(Upgrade::Lamp) {
            let foot = (depths.right() - bank - 2, depths.y - 1);
            stand(ui, "pond_lamp_post", foot);
            scenery::glow(ui.canvas, (foot.0 - 6, foot.1 - 27), 18, 0.5);
        }
        if self.has(Upgrade::Aerator) {
            let nozzle = (depths.x + depths.w * 51 / 100, depths.y + 5);
            stand(ui, "pond_float", nozzle);
            scene::fountain(ui.canvas, (nozzle.0, nozzle.1 - 10), ui.beat(), FOAM);
        }
    }

    /// The largest are at the back, so that they hide none.
    fn paint_fish(&self, ui: &mut Ui, depths: Rect) {
        let all: Vec<_> = self.game.stocked(self.water.id).enumerate().collect();
        let is_shown = |&&(number, _): &&(usize, _)| number + MOST_SHOWN >= all.len() || self.marked == Some(number);
        let mut shown: Vec<_> = all.iter().filter(is_shown).collect();
        shown.sort_by_key(|(number, stocked)| (self.marked == Some(*number), -self.width_of(stocked, depths)));
        for &(number, stocked) in shown {
            let width = self.width_of(stocked, depths);
            let [start, level] = SPREAD.map(|step| (0.3 + step * number as f32).fract());
            let turns = start + ui.beat() as f32 / (1700.0 + 900.0 * grain(number as i32, 0, 2));
            let lane = depths.pad(depths.w / 7 + width / 3, 0);
            let x = lane.centre().0 + (((turns * TAU).sin() * 0.97).asin() * lane.w as f32 / 2.6) as i32;
            let down = 0.12 + 0.62 * level + 0.03 * (turns * TAU * 3.0).sin();
            let pose = Pose::idle(u64::from(ui.beat()) + 29 * number as u64);
            let style = Style { pose, faces_left: (turns * TAU).cos() < 0.0, ..Style::new(width) };
            let sprite = likeness(ui, self.game, &stocked.fish, style);
            let at = Rect::new(x, depths.y + (down * depths.h as f32) as i32, 0, 0).centred(width, sprite.height());
            ui.canvas.blit(&sprite, at.x, at.y.max(depths.y));
            if self.marked == Some(number) {
                ui.brackets(Rect { y: at.y.max(depths.y), ..at });
            }
        }
    }

    /// In steps of four pixels, so that a brood shares its sprites.
    fn width_of(&self, stocked: &Stocked, depths: Rect) -> i32 {
        let grown = (stocked.fish.length.0.sqrt() * PIXELS_PER_ROOT_CENTIMETRE).min(LARGEST_FISH as f32);
        let scale = (depths.w as f32 / FULL_WIDTH).clamp(0.5, 1.0) * self.game.growth(self.water.id, stocked);
        ((grown * scale) as i32 / 4 * 4).max(Style::NARROWEST)
    }
}

/// The pond's sides slope in toward its bed.
fn is_dug_out(depths: Rect, x: i32, y: i32) -> bool {
    let down = (y - depths.y) as f32 / depths.h as f32;
    let bank = depths.w as f32 * BANK_SHARE * (1.0 + 1.3 * down * down) + noise(y as f32 / 9.0, 0.0, 6) * 5.0 * down;
    (x - depths.x).min(depths.right() - 1 - x) as f32 > bank
}

fn ripple(ui: &mut Ui, depths: Rect) {
    for x in depths.x..depths.right() {
        let crest = (x as f32 / 7.0 + ui.beat() as f32 / 22.0).sin() > 0.3;
        ui.canvas.dot(x, depths.y - i32::from(crest), FOAM.faded(0.8));
    }
}

fn stand(ui: &mut Ui, name: &str, (x, y): (i32, i32)) {
    let sprite = ui.art.sprites.get(name);
    ui.canvas.blit(sprite, x - sprite.width() / 2, y - sprite.height());
}
