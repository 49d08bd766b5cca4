//! The inside of a tank, at any size: its water as it is, its modules, its brood and those who live in it.

use base::{Aquarium, Bed, Cover, CreatureId, Fry, Tier, WaterKind};
use canvas::{Canvas, Colour, Rect, Sheet, grain, hex, noise};
use fishart::{Fish, Pose, Sprites, Style};
use game::PlayerView;
use game::home::hut::{Being, Brood, Resident, Tank, TankKind};
use game::home::pond::Upgrade;

use super::swim::{Place, Swimmer, nearness};
use crate::art::outlined;
use crate::px::{Px, px};

const MURK: Colour = hex(0x5c8c3c);
const MUD: Colour = hex(0x5c4424);
const FOAM: Colour = hex(0xe8fcff);
const ROE: [Colour; 3] = [hex(0xb84c24), hex(0xf8943c), hex(0xffe8b0)];
const FLAKES: [Colour; 2] = [hex(0xf0c078), hex(0xc87848)];
/// A resident's share of the tank's width for each square root of a centimetre, so that giants and tiddlers both show.
const SHARE_IN_A_MINI: f32 = 0.055;
const SHARE_IN_A_LARGE: f32 = 0.04;
/// Creatures do not dart by a rate of their own.
const CREATURE_DART_RATE: u8 = 25;
/// From this width a tank has room for fry in their own shape, and for the fine things in the water.
const CLOSE_UP_FROM: i32 = 200;
/// Steps by which each of a courting pair follows the one before.
const CHASE: u32 = 110;
const LANES: [f32; 6] = [0.9, 0.1, 0.6, 0.3, 1.0, 0.0];
const BOULDER: [Colour; 3] = [hex(0x34486c), hex(0x4c6484), hex(0x7890a8)];
const LEAVES: [[Colour; 2]; 2] = [[hex(0x28705c), hex(0x58ac6c)], [hex(0x7c4464), hex(0xc87078)]];

/// Paints tanks. `step` counts sixtieths of a second.
#[derive(Clone, Copy)]
pub struct Aquascape<'a> {
    pub game: PlayerView<'a>,
    pub sheet: &'a Sheet,
    pub fish: &'a Sprites,
    pub step: u32,
    /// Only what lives in a tank moves: its water, plants and bubbles hold still.
    pub calm: bool,
}

/// A picture, and the rows that are clear above and below what it shows.
struct Cutout {
    picture: Canvas,
    margins: (i32, i32),
}

impl Aquascape<'_> {
    /// Returns where each resident is, with its number.
    pub fn paint(&self, frame: &mut Canvas, area: Rect, tank: &Tank) -> Vec<(usize, Rect)> {
        let has = |module| tank.modules().contains(&module);
        let water = fishart::Tank {
            water: if tank.kind() == TankKind::Mini { WaterKind::Pond } else { WaterKind::Lake },
            bed: if has(Upgrade::GravelBed) { Bed::Gravel } else { Bed::Sand },
            cover: if has(Upgrade::SnagPile) { Cover::Snags } else { Cover::Weed },
            tier: Tier::Common,
            seed: 11 + tank.kind().index() as u32,
        };
        let decor = Self { step: if self.calm { 0 } else { self.step }, ..*self };
        water.paint(frame, area, decor.step.into());
        frame.clipped(area, |frame| {
            decor.paint_garden(frame, area);
            decor.paint_modules(frame, area, tank);
            cloud(frame, area, tank.water(), 0.6);
            let places = self.paint_residents(frame, area, tank);
            self.paint_brood(frame, area, tank);
            decor.paint_motes(frame, area, tank);
            cloud(frame, area, tank.water(), 0.3);
            decor.paint_surface(frame, area);
            places
        })
    }

    /// A resident facing right, in its hat, about `width` wide. `None` if it left with a pack.
    pub fn portrait(&self, resident: &Resident, width: i32) -> Option<Canvas> {
        let Cutout { picture, margins } = self.cutout(resident, width, Pose::Still, false)?;
        Some(picture.cropped(Rect::new(0, margins.0, picture.width(), picture.height() - margins.0 - margins.1)))
    }

    fn cutout(&self, resident: &Resident, width: i32, pose: Pose, moving: bool) -> Option<Cutout> {
        let (body, brow) = match resident.being {
            Being::Fish(fish) => {
                let art = Fish::from(self.game.appearance(fish.species)?).with(fish.genes);
                let style = Style { pose, ..Style::new(width) };
                (Canvas::clone(&self.fish.get(art, style)), fishart::brow(art, style))
            }
            Being::Creature(caught) => {
                let body = self.creature(caught.creature, width, pose, moving)?;
                let middle = body.width() / 2;
                let top = (0..body.height()).find(|&y| body.get(middle, y).alpha() > 0).unwrap_or(0);
                (body, (middle, top))
            }
        };
        let hat = resident.hat.map(|hat| fishart::hat(hat, (body.width() * 3 / 10).max(6)));
        let headroom = hat.as_ref().map_or(0, Canvas::height);
        let mut picture = Canvas::new(body.width(), body.height() + headroom);
        picture.blit(&body, 0, headroom);
        if let Some(hat) = hat {
            picture.blit(&hat, (brow.0 - hat.width() / 2).min(body.width() - hat.width()), brow.1 + 1 + headroom / 6);
        }
        let clear = |y: &i32| picture.row(*y).iter().all(|pixel| pixel.alpha() == 0);
        let rows = 0..picture.height();
        let margins = (rows.clone().take_while(clear).count() as i32, rows.rev().take_while(clear).count() as i32);
        Some(Cutout { picture, margins })
    }

    /// A creature rests between its strokes. One that never goes anywhere stirs at half the pace.
    fn creature(&self, id: CreatureId, width: i32, pose: Pose, moving: bool) -> Option<Canvas> {
        let settled = self.game.content().creature(id).is_some_and(|creature| creature.aquarium == Aquarium::Static);
        let beat = match pose {
            Pose::Idle(frame) if settled => frame / 2,
            Pose::Idle(frame) | Pose::Dart(frame) if moving => frame,
            _ => 0,
        };
        let drawing = ["creature", "stroke_1", "creature", "stroke_2"][usize::from(beat % 4)];
        let drawing = self.sheet.find(&format!("{drawing}_{id}"))?;
        let width = if width > drawing.width() * 3 / 2 { 2 * drawing.width() } else { width.min(drawing.width()) };
        Some(resized(drawing, width, drawing.height() * width / drawing.width()))
    }

    fn swimmer(&self, tank: &Tank, number: usize) -> Option<(Swimmer, u32)> {
        let being = tank.residents()[number].being;
        let seed = base::hash(being.length().0.to_le_bytes()) as u32 % 100_000 + 977 * number as u32;
        let lane = LANES[number % LANES.len()];
        Some(match being {
            Being::Fish(fish) => {
                let species = self.game.appearance(fish.species)?;
                let swimmer = Swimmer { way: species.aquarium, dart_rate: species.dart_rate, seed, lane };
                match courts(tank, being) {
                    true => (Swimmer { seed: 0, ..swimmer }, self.step + CHASE * number as u32),
                    false => (swimmer, self.step),
                }
            }
            Being::Creature(caught) => {
                let way = self.game.content().creature(caught.creature)?.aquarium;
                (Swimmer { way, dart_rate: CREATURE_DART_RATE, seed, lane }, self.step)
            }
        })
    }

    fn paint_residents(&self, frame: &mut Canvas, area: Rect, tank: &Tank) -> Vec<(usize, Rect)> {
        let numbers = 0..tank.residents().len();
        let mut swimmers: Vec<_> = numbers.filter_map(|number| Some((number, self.swimmer(tank, number)?))).collect();
        swimmers.sort_by_key(|(_, (swimmer, _))| nearness(swimmer.way));
        let share = if tank.kind() == TankKind::Mini { SHARE_IN_A_MINI } else { SHARE_IN_A_LARGE };
        let mut paint = |number: usize, swimmer: Swimmer, step: u32| {
            let (resident, place) = (&tank.residents()[number], swimmer.at(step));
            let width = (area.w as f32 * share * resident.being.length().0.sqrt()) as i32;
            let width = width.min(area.w / 2).min(area.h * 4 / 5).max(area.w / 12).max(10);
            let beat = u64::from(step + swimmer.seed);
            let pose = if place.darting { Pose::dart(beat) } else { Pose::idle(beat) };
            // Placed by its resting shape, so that a beating tail does not shake it.
            let margins = self.cutout(resident, width, Pose::Still, false)?.margins;
            let picture = self.cutout(resident, width, pose, place.moving)?.picture;
            let at = put(frame, area, Cutout { picture, margins }, swimmer.way, place);
            if courts(tank, resident.being) && area.w >= CLOSE_UP_FROM && (step / 90).is_multiple_of(3) {
                let risen = if self.calm { 0 } else { (step % 90 / 6) as i32 };
                frame.blit(self.sheet.get("icon_heart"), at.centre().0, at.y - 8 - risen);
            }
            Some((number, at))
        };
        swimmers.into_iter().filter_map(|(number, (swimmer, step))| paint(number, swimmer, step)).collect()
    }

    /// Boulders, with broad-leaved plants behind them.
    fn paint_garden(&self, frame: &mut Canvas, area: Rect) {
        let (unit, bed) = (area.h as f32 / 100.0, area.bottom() - area.h.min(230) / 14);
        let across = |percent: i32| area.x + area.w * percent / 100;
        for (plant, (percent, height)) in [(27, 30.0), (35, 19.0), (74, 24.0), (66, 15.0)].into_iter().enumerate() {
            for leaf in [-3_i32, 3, -2, 2, -1, 1, 0] {
                let angle = 0.3 * leaf as f32 + 0.07 * (self.step as f32 / 60.0 + (leaf + percent) as f32).sin();
                let length = height * unit * (1.0 - 0.11 * leaf.abs() as f32);
                let (root, way) = (Px::from((across(percent), bed)), Px::heading(angle) * length);
                let (waist, flare) = (root + way * 0.62, px(way.y, -way.x) * 0.11);
                for (side, colour) in [-1.0, 1.0].into_iter().zip(LEAVES[plant % 2]) {
                    frame.polygon(&[root, waist + flare * side, root + way].map(|corner| (corner.x, corner.y)), colour);
                }
            }
        }
        for (percent, size) in [(23, 15.0), (30, 9.0), (78, 12.0), (71, 7.0)] {
            let (width, height) = ((1.5 * size * unit) as i32, (size * unit) as i32);
            let body = Rect::new(across(percent) - width / 2, bed - height * 3 / 4, width, height);
            frame.ellipse(body, BOULDER[0]);
            frame.ellipse(Rect { w: width * 7 / 8, h: height * 4 / 5, ..body }, BOULDER[1]);
            frame.ellipse(Rect::new(body.x + width / 6, body.y + 1, width / 2, height / 3), BOULDER[2]);
        }
    }

    /// Each stands in a back corner, and does what it does.
    fn paint_modules(&self, frame: &mut Canvas, area: Rect, tank: &Tank) {
        let side = if area.w < CLOSE_UP_FROM { 12 } else { 22 * (area.w / CLOSE_UP_FROM).min(2) };
        for (&module, x) in tank.modules().iter().zip([area.x + area.w / 9, area.right() - area.w / 9]) {
            let block = resized(&outlined(self.sheet.get(module.item().as_str())), side, side);
            let top = area.bottom() - area.h.min(230) / 20 - side;
            if module == Upgrade::Lamp {
                let reach = area.w as f32 / 5.0;
                for spread in [1.0, 0.55] {
                    let (x, foot) = (x as f32, (top + side / 3) as f32);
                    let beam = [(x, foot), (x - reach * spread, area.y as f32), (x + reach * spread, area.y as f32)];
                    frame.polygon(&beam, hex(0xfff0b0).with_alpha(34));
                }
            }
            frame.blit_with(&block, x - side / 2, top, |colour| colour.with_alpha(u8::MAX).mix(hex(0x3c74a0), 0.2));
            for bubble in (0..area.h / 5).filter(|_| module == Upgrade::Aerator) {
                let risen = (grain(bubble, 0, 3) + self.step as f32 / 170.0).fract();
                let aside = (grain(bubble, 1, 3) - 0.5 + 0.2 * (risen * 14.0).sin()) * risen * side as f32;
                let size = if area.w >= CLOSE_UP_FROM { 1 + bubble % 3 } else { 1 };
                let y = top + side / 4 - (risen * (top - area.y) as f32) as i32;
                frame.outline(Rect::new(x + aside as i32, y, size, size), FOAM.with_alpha(150));
            }
        }
    }

    fn paint_brood(&self, frame: &mut Canvas, area: Rect, tank: &Tank) {
        match tank.brood() {
            Some(Brood::Roe { fry, hours }) => {
                let size = if area.w < CLOSE_UP_FROM { 2 } else { 4 + area.w / 200 };
                let nest = (area.centre().0, area.bottom() - area.h.min(230) / 16);
                paint_roe(frame, nest, size, fry.count as i32 * 2, *hours > Brood::HATCHING_HOURS / 2);
            }
            Some(Brood::Fry { fry, hours, .. }) => self.paint_fry(frame, area, fry, *hours),
            Some(Brood::Courting { .. }) | None => {}
        }
    }

    /// They school, and grow as they are fed.
    fn paint_fry(&self, frame: &mut Canvas, area: Rect, fry: &Fry, hours: u32) {
        let Some(species) = self.game.appearance(fry.species) else { return };
        let art = Fish::from(species).of_brood(fry);
        let width = area.w / 22 + (area.w as u32 * hours / Brood::GROWING_HOURS / 48) as i32;
        for one in 0..fry.count {
            let place = Swimmer { way: Aquarium::Fish, dart_rate: 70, seed: 9, lane: 0.5 }.at(self.step + one * 7);
            let style = Style { pose: Pose::dart((self.step / 2 + one * 5).into()), ..Style::new(width) };
            let picture = resized(&self.fish.get(art, style), width, width * 3 / 4);
            let astray = |axis| noise(self.step as f32 / 200.0, (one * 3) as f32, axis);
            let (across, down) = (0.62 * place.across + 0.38 * astray(1), 0.4 * place.down + 0.55 * astray(2));
            put(frame, area, Cutout { picture, margins: (0, 0) }, Aquarium::Fish, Place { across, down, ..place });
        }
    }

    /// Food that sinks, and dirt that hangs.
    fn paint_motes(&self, frame: &mut Canvas, area: Rect, tank: &Tank) {
        let seconds = (self.step % (1 << 18)) as f32 / 60.0;
        let flakes = if tank.food().is_some() { area.w / 40 } else { 0 };
        let specks = ((0.8 - tank.water()).max(0.0) * (area.w * area.h) as f32 / 300.0) as i32;
        for mote in 0..flakes + specks {
            let (pace, colour) =
                if mote < flakes { (0.05, FLAKES[mote as usize % 2]) } else { (0.008, MUD.faded(0.6)) };
            let sunk = (grain(mote, 0, 8) + seconds * pace).fract();
            let x = area.x + (grain(mote, 1, 8) * area.w as f32 + 3.0 * (seconds + mote as f32).sin()) as i32;
            let width = if area.w < CLOSE_UP_FROM { 1 } else { 2 };
            frame.fill(Rect::new(x, area.y + (sunk * area.h as f32 * 0.92) as i32, width, 1), colour);
        }
    }

    fn paint_surface(&self, frame: &mut Canvas, area: Rect) {
        let air = 1 + area.h / 36;
        for x in area.x..area.right() {
            let swell = ((x - area.x) as f32 / 11.0 + self.step as f32 / 35.0).sin() * air as f32 / 5.0;
            let level = air + swell.round() as i32;
            frame.fill(Rect::new(x, area.y, 1, level), hex(0x203850).with_alpha(120));
            frame.dot(x, area.y + level, FOAM.with_alpha(190));
        }
    }
}

fn courts(tank: &Tank, being: Being) -> bool {
    let Some(&Brood::Courting { species, .. }) = tank.brood() else { return false };
    being.fish().is_some_and(|fish| fish.species == species)
}

/// Paints a cutout where its way of moving has brought it, and returns the room that it takes.
fn put(frame: &mut Canvas, area: Rect, Cutout { picture, margins }: Cutout, way: Aquarium, place: Place) -> Rect {
    let (width, height) = (picture.width(), picture.height() - margins.0 - margins.1);
    let bed = area.h.min(230) * [7, 5, 6, 1, 2][usize::from(nearness(way))] / 100;
    let surface = 2 + area.h / 30;
    let x = area.x + 1 + (place.across * (area.w - 2 - width) as f32) as i32;
    let y = area.y + surface + (place.down * (area.h - surface - bed - height) as f32) as i32;
    let picture = if place.turning { resized(&picture, width / 2, picture.height()) } else { picture };
    let picture = if place.faces_left { picture.mirrored() } else { picture };
    if place.down > 0.9 {
        frame.ellipse(
            Rect::new(x + width / 6, area.bottom() - bed - 2, width * 2 / 3, 2 + width / 20),
            hex(0x142840).faded(0.25),
        );
    }
    frame.blit(&picture, x + (width - picture.width()) / 2, y - margins.0);
    Rect::new(x, y, width, height)
}

/// A heap of `count` eggs on `nest`. They are `eyed` when they are near hatching.
fn paint_roe(frame: &mut Canvas, nest: (i32, i32), size: i32, count: i32, eyed: bool) {
    for egg in (0..count).rev() {
        let (tier, along) = (egg / 9, egg % 9);
        let aside =
            (along + 1) / 2 * if along % 2 == 0 { 1 } else { -1 } * (size - 1 - tier / 2).max(1) + tier % 2 * size / 2;
        let bead = Rect::new(
            nest.0 + aside,
            nest.1 - size - tier * size * 2 / 3 + (grain(egg, 0, 2) * 2.0) as i32,
            size,
            size,
        );
        frame.ellipse(bead.shift(0, 1), ROE[0]);
        frame.ellipse(bead, ROE[1]);
        if size > 2 {
            frame.dot(bead.x + 1, bead.y + 1, ROE[2]);
            frame.dot(bead.x + size / 2 + 1, bead.y + size / 2, if eyed { crate::art::INK } else { ROE[0] });
        }
    }
}

/// Clear at a `quality` of 1, green at a half, and brown at 0.
fn cloud(frame: &mut Canvas, area: Rect, quality: f32, strength: f32) {
    let dirt = 1.0 - quality;
    frame.fill(area, MURK.mix(MUD, 2.0 * dirt - 1.0).faded(strength * (1.8 * dirt).min(0.9 + 0.4 * (dirt - 0.5))));
}

fn resized(picture: &Canvas, width: i32, height: i32) -> Canvas {
    let source = |at: i32, from: i32, to: i32| (2 * at + 1) * from / (2 * to);
    Canvas::from_fn(width, height, |x, y| {
        picture.get(source(x, picture.width(), width), source(y, picture.height(), height))
    })
}
