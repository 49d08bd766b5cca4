//! The sign of the pond at home, and its upgrades at work.

use std::f32::consts::TAU;

use canvas::{Canvas, Colour, Rect, Sheet, grain, hex};
use game::PlayerView;
use game::home::pond::Upgrade;
use world::{Plot, Point, PondOutline};

use crate::px::{arc, px, wave};
use crate::spray::Spray;
use crate::stage::Stage;

const PELLET: Colour = hex(0xf2b93b);
const MOTH: Colour = hex(0xfff4d0);
/// Steps between the feeder's throws.
const FEEDING: u32 = 300;
const DROPS: i32 = 70;
const DROP_STEPS: u32 = 54;

pub(crate) struct PondArt {
    /// Before the pond is dug, and after.
    signs: [Canvas; 2],
    upgrades: [Canvas; Upgrade::ALL.len()],
}

impl PondArt {
    pub(crate) fn new(sheet: &Sheet) -> Self {
        let name = |upgrade| match upgrade {
            Upgrade::Aerator => "pond_float",
            Upgrade::SnagPile => "pond_snags",
            Upgrade::GravelBed => "pond_gravel",
            Upgrade::Feeder => "pond_feeder",
            Upgrade::Lamp => "pond_lamp_post",
        };
        Self {
            signs: ["pond_sign_spade", "pond_sign_fish"].map(|name| sheet.get(name).clone()),
            upgrades: Upgrade::ALL.map(|upgrade| sheet.get(name(upgrade)).clone()),
        }
    }
}

/// Each keeps clear of the water before the jetty.
fn place_of(upgrade: Upgrade, pond: PondOutline) -> Point {
    let (aside, out) = match upgrade {
        Upgrade::Aerator => (-0.12, 0.35),
        Upgrade::SnagPile => (0.62, -0.3),
        Upgrade::GravelBed => (-0.56, -0.72),
        Upgrade::Feeder => (-1.0, -0.2),
        Upgrade::Lamp => (0.84, -0.88),
    };
    pond.middle.shift(aside * pond.radius.x, out * pond.radius.y)
}

/// Rings round the fountain, and now and then a throw of pellets.
pub(crate) fn stir(game: PlayerView, clock: u32, spray: &mut Spray) {
    let place = |upgrade| game.pond().has(upgrade).then(|| place_of(upgrade, game.yard().pond));
    if let Some(fountain) = place(Upgrade::Aerator).filter(|_| clock.is_multiple_of(40)) {
        spray.rings(fountain, 2.6, 1);
    }
    if let Some(feeder) = place(Upgrade::Feeder).filter(|_| clock % FEEDING < 60 && clock.is_multiple_of(12)) {
        let fed = spray.near(feeder.shift(2.4, 0.0), 1.0);
        spray.throw(feeder.shift(1.2, 0.0), 0.6, 3, Some(PELLET));
        spray.rings(fed, 0.6, 1);
    }
}

pub(crate) fn paint(frame: &mut Canvas, stage: &Stage, game: PlayerView) {
    let art = &stage.art.pond;
    for upgrade in Upgrade::ALL.into_iter().filter(|&upgrade| game.pond().has(upgrade)) {
        let (sprite, foot) = (&art.upgrades[upgrade.index()], stage.at(place_of(upgrade, game.yard().pond)));
        let (x, y) = foot.whole();
        let opacity = if upgrade == Upgrade::GravelBed { 0.55 } else { 1.0 };
        let lit = |colour| if upgrade == Upgrade::Lamp { stage.lit(colour) } else { stage.light.lit(colour) };
        frame.blit_with(sprite, x - sprite.width() / 2, y - sprite.height(), |colour| lit(colour).faded(opacity));
        match upgrade {
            Upgrade::Aerator => fountain(frame, (x, y - 10), stage.clock, stage.foam()),
            Upgrade::Lamp => paint_lamplight(frame, stage, (foot + px(-6.0, -27.0)).whole()),
            Upgrade::SnagPile | Upgrade::GravelBed | Upgrade::Feeder => {}
        }
    }
    stage.stand(frame, &art.signs[usize::from(game.pond().is_dug())], stage.at(game.plot(Plot::Sign)));
}

fn paint_lamplight(frame: &mut Canvas, stage: &Stage, (x, y): (i32, i32)) {
    let dark = (stage.light.darkness() - 0.25) / 0.75;
    scenery::glow(frame, (x, y), 16, dark);
    scenery::glow(frame, (x - 10, y + 16), 58, dark * 0.7);
    for moth in 0..if dark > 0.3 { 5 } else { 0 } {
        let (aside, up) = (wave(stage.clock + 31 * moth, 70 + 13 * moth), wave(stage.clock + 17 * moth, 47 + 9 * moth));
        frame.fill(Rect::new(x + (aside * 13.0) as i32, y + (up * 9.0) as i32, 2, 1), MOTH);
    }
}

/// The plume of an aerator whose nozzle is at `x`, `y`, as it is after `steps`.
pub fn fountain(frame: &mut Canvas, (x, y): (i32, i32), steps: u32, colour: Colour) {
    for drop in 0..DROPS {
        let flown = ((steps + (grain(drop, 0, 1) * 999.0) as u32) % DROP_STEPS) as f32 / DROP_STEPS as f32;
        let aside = (grain(drop, 0, 2) * TAU).sin() * 22.0;
        let up = arc(flown) * (30.0 - aside.abs() * 0.45) - flown * 8.0;
        frame.fill(Rect::new(x + (aside * flown) as i32, y - up as i32, 1, 2), colour.faded(1.0 - 0.4 * flown));
    }
}
