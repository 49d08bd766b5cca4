//! The water window: a cutaway at the bait, where fish can be watched making up their minds.

mod backdrop;
mod swimmer;

use base::Stream;
use bite::Fact;
use canvas::{Canvas, Colour, Rect, hex};
use game::Footing;
use game::fishing::{Signal, Stage};
use scenery::Light;
use world::{Cell, Conditions, Water};

use self::backdrop::{Backdrop, SURFACE, Setting, Sway, paint_ice, paint_sky, surface_row};
use self::swimmer::{Swimmer, Tank};
use crate::act::{Act, Doing, End, Fish, Hooked, Rig};
use crate::art::{Art, INK};
use crate::px::{Px, ease, px, wave};

/// The size of the window's picture.
pub const WINDOW_SIZE: (i32, i32) = (172, 90);
const WIDTH: f32 = WINDOW_SIZE.0 as f32;
/// The column of the bait.
const MIDDLE: f32 = WIDTH / 2.0 + 4.0;
/// The rows of the bed in the shallowest water, and in water of `DEEP` metres or more.
const BED_ROWS: (f32, f32) = (68.0, 81.0);
const DEEP: f32 = 4.0;
/// Steps that it stays open after the line has left the water, so that an escape is seen.
const LINGER: u32 = 45;
const MOST_PASSERS: usize = 3;
const THREAD: Colour = Colour::WHITE.with_alpha(190);

/// The window as it looks now.
pub struct Cutaway {
    pub picture: Canvas,
    /// From 0, shut, to 1, open.
    pub open: f32,
    /// In metres.
    pub depth: f32,
    /// The row of the bed.
    pub bed_row: i32,
}

pub(crate) struct Window {
    open: f32,
    /// Steps since the line was last in the water.
    dry: u32,
    /// What is under the rig, and the pictures of it.
    place: Option<(Cell, Backdrop)>,
    bed_row: f32,
    slid: f32,
    carried: f32,
    bait: Px,
    guest: Option<Swimmer>,
    /// Those that pass in the murk, and one that bolts, each with its speed.
    passers: Vec<(Swimmer, f32)>,
}

impl Window {
    pub(crate) fn new() -> Self {
        Self {
            open: 0.0,
            dry: LINGER,
            place: None,
            bed_row: BED_ROWS.1,
            slid: 0.0,
            carried: 0.0,
            bait: Px::default(),
            guest: None,
            passers: Vec::new(),
        }
    }

    fn tank(&self) -> Tank {
        Tank { width: WIDTH, bed: self.bed_row }
    }

    /// Lets a fish of the neighbourhood swim by in the background.
    pub(crate) fn let_pass(&mut self, fish: Fish, luck: &mut Stream) {
        if self.passers.len() < MOST_PASSERS {
            let facing = *luck.pick(&[-1.0, 1.0]);
            let start = px(
                WIDTH / 2.0 - facing * (WIDTH / 2.0 + 20.0),
                luck.between(SURFACE as f32 + 10.0, self.bed_row - 8.0),
            );
            self.passers.push((Swimmer::new(fish, start, facing, 0.0), luck.between(0.2, 0.45)));
        }
    }

    pub(crate) fn step(&mut self, act: &Act, water: &Water, conditions: &Conditions, light: &Light, clock: u32) {
        let wet = act.doing.focus().filter(|_| act.doing.is_wet());
        if let Some(place) = wet {
            self.move_to(water.cell_in(place, conditions), water, light);
        }
        self.dry = if wet.is_some() { 0 } else { self.dry.saturating_add(1) };
        ease(&mut self.open, f32::from(self.dry < LINGER), 0.2);
        match act.doing {
            Doing::Fishing(rig) if wet.is_some() => self.watch(&rig, act.end, clock),
            Doing::Fighting(hooked) => self.fight(&hooked, clock),
            Doing::Showing(_) => (self.guest, self.dry) = (None, LINGER),
            _ => self.scare(),
        }
        let tank = self.tank();
        self.passers.retain_mut(|(passer, speed)| passer.pass(*speed, tank));
    }

    fn move_to(&mut self, cell: Cell, water: &Water, light: &Light) {
        if self.dry > 0 {
            self.bait = px(MIDDLE, SURFACE as f32);
        }
        let bed_row = BED_ROWS.0 + (BED_ROWS.1 - BED_ROWS.0) * (cell.depth / DEEP).min(1.0);
        ease(&mut self.bed_row, bed_row, if self.dry > 0 { 1.0 } else { 0.05 });
        self.carried += 0.03 + 1.2 * cell.current;
        let setting = Setting::new(WINDOW_SIZE, water.kind, cell, light);
        let kept = self.place.take().map(|(_, backdrop)| backdrop).filter(|backdrop| backdrop.setting == setting);
        self.place = Some((cell, kept.unwrap_or_else(|| Backdrop::new(setting))));
    }

    fn scare(&mut self) {
        self.passers.extend(self.guest.take().map(|guest| (guest, 3.0)));
    }

    fn watch(&mut self, rig: &Rig, end: Option<End>, clock: u32) {
        let (top, bottom) = (SURFACE as f32 + if end == Some(End::Float) { 18.0 } else { 1.0 }, self.bed_row - 5.0);
        let mut goal = px(MIDDLE, top + (bottom - top) * rig.depth);
        match end {
            Some(End::Lure { .. }) => {
                let pace = if rig.towed { 1.0 } else { rig.winding };
                self.slid += 1.6 * pace;
                goal = goal + px(-14.0, (3.0 * wave(clock, 14) - 12.0) * rig.depth) * pace;
            }
            Some(End::Jig) => goal.y -= 14.0 * rig.winding,
            _ => goal.x += 1.2 * wave(clock, 190),
        }
        let way = rig.guest.map_or(1.0, |guest| guest.facing);
        let (tug, pace) = match rig.signal {
            Signal::Still => (Px::default(), 0.06),
            Signal::Nibble(_) => (px(-2.0 * way, 2.0 + 2.0 * wave(clock, 8)), 0.4),
            Signal::Bite(_) => (px(18.0 * way, (bottom - goal.y).min(12.0)), 0.1),
        };
        self.bait = self.bait.toward(goal + tug, pace);

        let Some(guest) = rig.guest else { return self.scare() };
        if self.guest.is_none_or(|swimmer| swimmer.fish != guest.fish) {
            self.scare();
            let start = px(MIDDLE - guest.facing * (WIDTH / 2.0 + 40.0), (top + bottom) / 2.0);
            self.guest = Some(Swimmer::new(guest.fish, start, guest.facing, 0.2));
        }
        let (bait, tank) = (self.bait, self.tank());
        self.guest.iter_mut().for_each(|swimmer| swimmer.visit(&guest, rig.signal, bait, tank, clock));
    }

    fn fight(&mut self, hooked: &Hooked, clock: u32) {
        self.slid -= 2.2 * hooked.run.map_or(0.0, |run| run.x);
        let (Some(fish), tank) = (hooked.fish, self.tank()) else {
            self.bait = self.bait.toward(px(MIDDLE, SURFACE as f32 + 20.0), 0.02);
            return self.scare();
        };
        self.guest.take_if(|swimmer| swimmer.fish != fish);
        let swimmer = self.guest.get_or_insert_with(|| Swimmer::new(fish, self.bait, 1.0, 1.0));
        swimmer.fight(hooked, tank, clock);
        self.bait = swimmer.mouth();
    }

    pub(crate) fn paint(
        &self,
        act: &Act,
        art: &Art,
        bait: impl Fn() -> Option<Canvas>,
        conditions: &Conditions,
        clock: u32,
    ) -> Option<Cutaway> {
        let (cell, backdrop) = self.place.as_ref().filter(|_| self.open > 0.01)?;
        let (light, bed_row) = (&Light::of(conditions), self.bed_row as i32);
        let sway = Sway { clock, bed_row, slid: self.slid, carried: self.carried, current: cell.current };
        let (mut picture, on_ice) = (backdrop.water(sway), act.footing == Footing::Ice);
        let swim = |picture: &mut Canvas, swimmer: &Swimmer| {
            swimmer.paint(picture, &art.fish, backdrop.shadow(swimmer.near), clock)
        };
        let passers = || self.passers.iter().map(|(passer, _)| passer);
        passers().filter(|passer| passer.near == 0.0).for_each(|passer| swim(&mut picture, passer));
        backdrop.paint_bed(&mut picture, sway, cell.cover);
        let chop = if on_ice { 0.0 } else { 0.7 + 1.2 * conditions.wind.abs() };
        paint_sky(&mut picture, light, clock, chop);
        if on_ice {
            paint_ice(&mut picture, light, MIDDLE as i32);
        }
        match act.doing {
            Doing::Fishing(rig) if self.dry == 0 => {
                self.paint_rig(&mut picture, &rig, act.end, art, surface_row(MIDDLE as i32, clock, chop));
                bait().inspect(|icon| {
                    picture.blit_centred(icon, Rect::new(self.bait.whole().0, self.bait.whole().1, 0, 0))
                });
            }
            Doing::Fighting(hooked) => {
                let rod = px(MIDDLE + if on_ice { 0.0 } else { 60.0 * hooked.effort.steer.x }, 0.0);
                let belly = rod.toward(self.bait, 0.5) + px(-10.0, 10.0) * f32::from(hooked.slack);
                picture.path([rod, belly, self.bait].map(Px::whole), THREAD);
            }
            _ => {}
        }
        passers().filter(|passer| passer.near > 0.0).chain(&self.guest).for_each(|swimmer| swim(&mut picture, swimmer));
        if let (Doing::Fishing(Rig { guest: Some(guest), .. }), Some(swimmer)) = (act.doing, &self.guest) {
            let offered = bait().filter(|_| guest.objection == Some(Fact::Bait));
            let thought = match guest.stage {
                Stage::Inspecting => Some(&art.curiosity),
                Stage::Leaving => offered.as_ref().or(guest.objection.map(|fact| &art.objections[fact.index()])),
                _ => None,
            };
            thought.inspect(|icon| paint_thought(&mut picture, swimmer, icon, guest.stage == Stage::Leaving));
        }
        paint_scale(&mut picture, cell.depth, bed_row);
        Some(Cutaway { picture, open: self.open, depth: cell.depth, bed_row })
    }

    fn paint_rig(&self, picture: &mut Canvas, rig: &Rig, end: Option<End>, art: &Art, surface: i32) {
        let (x, y) = self.bait.whole();
        let eye = (x, y - 4);
        let mut shot = |(x, y): (i32, i32), size: i32| {
            picture.ellipse(Rect::new(x - size / 2, y - size / 3, size, (size * 2 + 2) / 3), hex(0x3c4058));
            picture.dot(x - size / 4, y - size / 3, hex(0xd8e0ec));
        };
        match end {
            Some(End::Float) => {
                let pulled = match rig.signal {
                    Signal::Still => 0,
                    Signal::Nibble(_) => 3,
                    Signal::Bite(_) => 4 + (x - MIDDLE as i32).abs(),
                };
                let keel = ((MIDDLE as i32 * 2 + x) / 3, surface + 5 + pulled);
                shot(Px::from(keel).toward(eye.into(), 0.6).whole(), 3);
                picture.path([(keel.0 - 40, 0), (keel.0 - 16, surface - 2), keel, eye], THREAD);
                picture.blit(
                    &art.float_near,
                    keel.0 - art.float_near.width() / 2,
                    keel.1 + 1 - art.float_near.height(),
                );
            }
            Some(End::Lead) => {
                let lead = (MIDDLE as i32 - 24, self.bed_row as i32 - 2);
                shot(lead, 9);
                picture.path([(20, 0), (lead.0 - 3, lead.1 - 2)], THREAD);
                picture.path([(lead.0 + 4, lead.1), (lead.0 + 14, lead.1 + 1), (x - 4, y)], THREAD);
            }
            Some(End::Lure { .. }) => picture.line((0, 2), (x - 6, y), THREAD),
            Some(End::Jig) | None => picture.line((MIDDLE as i32, 0), eye, THREAD),
        }
    }
}

/// A bubble over a fish's head, crossed through if it is what the fish `refuses`.
fn paint_thought(picture: &mut Canvas, swimmer: &Swimmer, icon: &Canvas, refuses: bool) {
    let (x, y) = swimmer.attitude.centre.whole();
    let (width, height) = (icon.width().max(17), icon.height().max(15));
    let above = y - (swimmer.width() * 0.25) as i32 - height - 6;
    let bubble = Rect::new((x - width / 2).clamp(14, WINDOW_SIZE.0 - width - 7), above.max(2), width, height);
    let tail = Rect::new(bubble.centre().0 - 2, bubble.bottom() + 1, 3, 3);
    for (grow, colour) in [(-1, INK), (0, hex(0xfff6e6))] {
        picture.fill(bubble.inset(grow).pad(1, 0), colour);
        picture.fill(bubble.inset(grow).pad(0, 1), colour);
        picture.ellipse(tail.inset(grow), colour);
    }
    picture.blit_centred(icon, bubble);
    if refuses {
        let badge = Rect::new(bubble.right() - 4, bubble.y - 2, 9, 9);
        picture.ellipse(badge, hex(0xd83c34));
        picture.line((badge.x + 2, badge.y + 2), (badge.x + 6, badge.y + 6), Colour::WHITE);
        picture.line((badge.x + 6, badge.y + 2), (badge.x + 2, badge.y + 6), Colour::WHITE);
    }
}

/// A ruler down the left edge, with a long tick for each metre, or for each five in deep water.
fn paint_scale(picture: &mut Canvas, depth: f32, bed_row: i32) {
    let (unit, parts) = if depth > 10.0 { (5.0, 1) } else { (1.0, if depth > 4.0 { 1 } else { 2 }) };
    let ink = Colour::WHITE.with_alpha(170);
    picture.line((2, SURFACE), (2, bed_row), ink);
    for tick in 0..=(depth / unit * parts as f32) as i32 {
        let row = SURFACE + ((bed_row - SURFACE) as f32 * tick as f32 * unit / parts as f32 / depth) as i32;
        picture.fill(Rect::new(3, row, if tick % parts == 0 { 4 } else { 2 }, 1), ink);
    }
}
