//! The water window: a cutaway at the bait, where fish can be watched making up their minds.

mod backdrop;
mod played;
mod refuge;
mod swimmer;

use base::{Rng, Trick};
use bite::Fact;
use canvas::{Canvas, Colour, Rect, hex};
use game::Footing;
use game::fishing::{Signal, Stage};
use scenery::Light;
use world::{Cell, Conditions, Water};

use self::backdrop::{Backdrop, SURFACE, Setting, Sway, paint_ice, paint_sky, surface_row};
use self::played::PlayedFish;
use self::refuge::{LoomingRefuge, paint_ice_chips};
use self::swimmer::{Swimmer, Tank};
use crate::art::{Art, INK};
use crate::fish::Attitude;
use crate::line::{paint_fray, strained};
use crate::px::{Px, arc, ease, px, wave};
use crate::state::{Activity, AnglerState, EndTackle, Fish, Hooked, Rig};

/// The size of the window's picture, unless it has grown for a big fish.
pub const WINDOW_SIZE: (i32, i32) = (172, 90);
/// Centimetres of hooked fish for which it grows, and the size that it grows to. The largest still clears the far bank.
const GROWTH: [(f32, (i32, i32)); 2] = [(150.0, (244, 118)), (60.0, (204, 102))];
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
    /// The size that is painted, and how much of it shows while the window grows or shrinks.
    size: (i32, i32),
    shown: Px,
    /// Steps since the line was last in the water.
    dry: u32,
    /// What is under the rig, and the pictures of it.
    place: Option<(Cell, Backdrop)>,
    bed_row: f32,
    slid: f32,
    carried: f32,
    bait: Px,
    guest: Option<Swimmer>,
    played: Option<PlayedFish>,
    refuge: Option<LoomingRefuge>,
    /// Those that pass in the murk, and one that bolts, each with its speed.
    passers: Vec<(Swimmer, f32)>,
}

impl Window {
    pub(crate) fn new() -> Self {
        Self {
            open: 0.0,
            size: WINDOW_SIZE,
            shown: WINDOW_SIZE.into(),
            dry: LINGER,
            place: None,
            bed_row: BED_ROWS.1,
            slid: 0.0,
            carried: 0.0,
            bait: Px::default(),
            guest: None,
            played: None,
            refuge: None,
            passers: Vec::new(),
        }
    }

    fn tank(&self) -> Tank {
        Tank { width: self.size.0 as f32, bed: self.bed_row }
    }

    /// Lets a fish of the neighbourhood swim by in the background.
    pub(crate) fn let_pass(&mut self, fish: Fish, luck: &mut Rng) {
        if self.passers.len() < MOST_PASSERS {
            let facing = *luck.pick(&[-1.0, 1.0]);
            let start = px(
                WIDTH / 2.0 - facing * (WIDTH / 2.0 + 20.0),
                luck.between(SURFACE as f32 + 10.0, self.bed_row - 8.0),
            );
            self.passers.push((Swimmer::new(fish, start, facing, 0.0), luck.between(0.2, 0.45)));
        }
    }

    /// A hooked fish is shown `facing` the way that it does on the water.
    pub(crate) fn step(
        &mut self,
        state: &AnglerState,
        facing: f32,
        water: &Water,
        conditions: &Conditions,
        light: &Light,
        clock: u32,
    ) {
        let wet = state.activity.focus().filter(|_| state.activity.is_wet());
        if let Some(place) = wet {
            self.grow(state);
            self.move_to(water.cell_in(place, conditions), water, light);
        }
        self.dry = if wet.is_some() { 0 } else { self.dry.saturating_add(1) };
        ease(&mut self.open, f32::from(self.dry < LINGER), 0.2);
        self.refuge = LoomingRefuge::follow(self.refuge, state.activity.hooked().and_then(Hooked::refuge));
        match state.activity {
            Activity::Fishing(rig) if wet.is_some() => self.watch(&rig, state.end, clock),
            Activity::Fighting(hooked) => self.fight(&hooked, facing, clock),
            Activity::Showing(_) => (self.guest, self.played, self.dry) = (None, None, LINGER),
            _ => self.scare(),
        }
        let tank = self.tank();
        self.passers.retain_mut(|(passer, speed)| passer.pass(*speed, tank));
    }

    /// Two windows have no room to grow.
    fn grow(&mut self, state: &AnglerState) {
        let fish = state.activity.hooked().and_then(|hooked| hooked.fish).filter(|_| state.seat == 0.0);
        let grown = GROWTH.into_iter().find(|&(from, _)| fish.is_some_and(|fish| fish.length.0 >= from));
        let size = grown.map_or(WINDOW_SIZE, |(_, size)| size);
        self.shown = self.shown.toward(size.into(), if self.dry > 0 || state.calm { 1.0 } else { 0.2 });
        if size > self.size || self.shown.whole() == size {
            self.size = size;
        }
    }

    fn move_to(&mut self, cell: Cell, water: &Water, light: &Light) {
        if self.dry > 0 {
            self.bait = px(MIDDLE, SURFACE as f32);
        }
        let bed_row = BED_ROWS.0 + (BED_ROWS.1 - BED_ROWS.0) * (cell.depth / DEEP).min(1.0);
        let bed_row = bed_row + self.shown.y - WINDOW_SIZE.1 as f32;
        ease(&mut self.bed_row, bed_row, if self.dry > 0 { 1.0 } else { 0.15 });
        self.carried += 0.03 + 1.2 * cell.current;
        let setting = Setting::new(self.size, water.kind, cell, light);
        let kept = self.place.take().map(|(_, backdrop)| backdrop).filter(|backdrop| backdrop.setting == setting);
        self.place = Some((cell, kept.unwrap_or_else(|| Backdrop::new(setting))));
    }

    fn scare(&mut self) {
        let freed = self.played.take().map(|it| Swimmer::new(it.fish, it.attitude().centre, it.attitude().facing, 1.0));
        self.passers.extend(self.guest.take().or(freed).map(|guest| (guest, 3.0)));
    }

    fn watch(&mut self, rig: &Rig, end: Option<EndTackle>, clock: u32) {
        let (top, bottom) =
            (SURFACE as f32 + if end == Some(EndTackle::Float) { 18.0 } else { 1.0 }, self.bed_row - 5.0);
        let mut goal = px(MIDDLE, top + (bottom - top) * rig.depth);
        match end {
            Some(EndTackle::Lure { .. }) => {
                let pace = if rig.towed { 1.0 } else { rig.winding };
                self.slid += 1.6 * pace;
                goal = goal + px(-14.0, (3.0 * wave(clock, 14) - 12.0) * rig.depth) * pace;
            }
            Some(EndTackle::Jig) => goal.y -= 14.0 * rig.winding,
            _ => goal.x += 1.2 * wave(clock, 190),
        }
        let way = rig.guest.map_or(1.0, |guest| guest.facing);
        let (tug, pace) = match rig.signal {
            Signal::Still => (Px::default(), 0.06),
            Signal::Nibble(_) => (px(-2.0 * way, 2.0 + 2.0 * wave(clock, 8)), 0.4),
            Signal::Tug(through) => (px(-16.0 * way * arc(through), 5.0), 0.3),
            Signal::Lift(_) => (px(0.0, (top - goal.y - 8.0).max(-22.0)), 0.08),
            Signal::Bite(_) => (px(18.0 * way, (bottom - goal.y).min(12.0)), 0.1),
        };
        self.bait = self.bait.toward(goal + tug, pace);
        match rig.sign.map(|sign| (sign.trick, sign.through)) {
            Some((Trick::DropTaker, 0.01..0.25)) if rig.winding == 0.0 && end != Some(EndTackle::Jig) => {
                self.bait.y = (self.bait.y - 2.5).max(SURFACE as f32 + 6.0);
            }
            Some((Trick::Bully, _)) => self.passers.iter_mut().for_each(|(_, speed)| *speed = 3.0),
            _ => {}
        }

        let Some(guest) = rig.guest else { return self.scare() };
        if self.guest.is_none_or(|swimmer| swimmer.fish != guest.fish) {
            self.scare();
            let start = px(MIDDLE - guest.facing * (WIDTH / 2.0 + 40.0), (top + bottom) / 2.0);
            self.guest = Some(Swimmer::new(guest.fish, start, guest.facing, 0.2));
        }
        let (bait, tank) = (self.bait, self.tank());
        self.guest.iter_mut().for_each(|swimmer| swimmer.visit(&guest, rig, bait, tank, clock));
    }

    fn fight(&mut self, hooked: &Hooked, facing: f32, clock: u32) {
        self.slid -= 2.2 * hooked.run.map_or(0.0, |run| run.x);
        let (Some(fish), tank) = (hooked.fish, self.tank()) else {
            self.bait = self.bait.toward(px(MIDDLE, SURFACE as f32 + 20.0), 0.02);
            return self.scare();
        };
        let attitude = self.guest.take().map_or(Attitude::level(self.bait, 1.0), |guest| guest.attitude);
        self.played.take_if(|played| played.fish != fish);
        let played = self.played.get_or_insert_with(|| PlayedFish::new(fish, attitude));
        played.step(hooked, facing, tank, clock);
        self.bait = played.mouth();
    }

    pub(crate) fn paint(
        &self,
        state: &AnglerState,
        art: &Art,
        bait: impl Fn() -> Option<Canvas>,
        conditions: &Conditions,
        clock: u32,
    ) -> Option<Cutaway> {
        let (cell, backdrop) = self.place.as_ref().filter(|_| self.open > 0.01)?;
        let (light, bed_row) = (&Light::of(conditions), self.bed_row as i32);
        let sway = Sway { clock, bed_row, slid: self.slid, carried: self.carried, current: cell.current };
        let (mut picture, on_ice) = (backdrop.water(sway), state.footing == Footing::Ice);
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
        match state.activity {
            Activity::Fishing(rig) if self.dry == 0 => {
                self.paint_rig(&mut picture, &rig, state.end, art, surface_row(MIDDLE as i32, clock, chop));
                bait().inspect(|icon| {
                    picture.blit_centred(icon, Rect::new(self.bait.whole().0, self.bait.whole().1, 0, 0))
                });
            }
            Activity::Fighting(hooked) => {
                self.played
                    .inspect(|played| played.paint(&mut picture, &art.fish, &hooked, backdrop.shadow(1.0), clock));
                self.refuge.inspect(|refuge| refuge.paint(&mut picture, &backdrop.setting, self.tank(), clock));
                self.paint_fighting_line(&mut picture, &hooked, clock);
                if hooked.fish.is_none() {
                    paint_dead_weight(&mut picture, self.bait.whole(), backdrop.shadow(1.0), clock);
                }
            }
            _ => {}
        }
        passers().filter(|passer| passer.near > 0.0).chain(&self.guest).for_each(|swimmer| swim(&mut picture, swimmer));
        if let (Activity::Fishing(rig @ Rig { guest: Some(guest), .. }), Some(swimmer)) = (state.activity, &self.guest)
        {
            let offered = bait().filter(|_| guest.objection == Some(Fact::Bait));
            let thought = match guest.stage {
                Stage::Inspecting if rig.sign.is_none() => Some(&art.curiosity),
                Stage::Leaving => offered.as_ref().or(guest.objection.map(|fact| &art.objections[fact.index()])),
                _ => None,
            };
            thought.inspect(|icon| paint_thought(&mut picture, swimmer, icon, guest.stage == Stage::Leaving));
        }
        paint_scale(&mut picture, cell.depth, bed_row);
        let (width, height) = self.shown.whole();
        let picture =
            if (width, height) == self.size { picture } else { picture.cropped(Rect::new(0, 0, width, height)) };
        Some(Cutaway { picture, open: self.open, depth: cell.depth, bed_row })
    }

    /// Under ice it bends over the rim of the hole.
    fn paint_fighting_line(&self, picture: &mut Canvas, hooked: &Hooked, clock: u32) {
        let (rod, bend) = if hooked.hole.is_some() {
            (px(MIDDLE, 0.0), px(MIDDLE + (0.3 * (self.bait.x - MIDDLE)).clamp(-7.0, 7.0), SURFACE as f32 + 5.0))
        } else {
            let rod = px(self.tank().width / 2.0 + 60.0 * hooked.effort.steer.x, 0.0);
            let is_loose = hooked.slack || hooked.effort.drag == fight::Drag::Open;
            (rod, rod.toward(self.bait, 0.5) + px(-10.0, 10.0) * f32::from(is_loose))
        };
        picture.path([rod, bend, self.bait].map(Px::whole), strained(THREAD, hooked.effort.strain));
        let along = (bend - self.bait) * (1.0 / (bend - self.bait).length().max(1.0));
        let length = (bend - self.bait).length();
        paint_fray(picture, |pixels| self.bait + along * pixels.min(length), px(-along.y, along.x), hooked.fray, clock);
        if hooked.hole.is_some() && hooked.cover.is_some_and(|rim| rim.grinds) {
            paint_ice_chips(picture, bend, clock);
        }
    }

    fn paint_rig(&self, picture: &mut Canvas, rig: &Rig, end: Option<EndTackle>, art: &Art, surface: i32) {
        let (x, y) = self.bait.whole();
        let eye = (x, y - 4);
        let mut shot = |(x, y): (i32, i32), size: i32| {
            picture.ellipse(Rect::new(x - size / 2, y - size / 3, size, (size * 2 + 2) / 3), hex(0x3c4058));
            picture.dot(x - size / 4, y - size / 3, hex(0xd8e0ec));
        };
        match end {
            Some(EndTackle::Float) => {
                let pulled = match rig.signal {
                    Signal::Still => 0,
                    Signal::Nibble(_) => 3,
                    Signal::Lift(_) => -5,
                    Signal::Bite(_) | Signal::Tug(_) => 4 + (x - MIDDLE as i32).abs(),
                };
                let keel = ((MIDDLE as i32 * 2 + x) / 3, surface + 5 + pulled);
                shot(Px::from(keel).toward(eye.into(), 0.6).whole(), 3);
                picture.path([(keel.0 - 40, 0), (keel.0 - 16, surface - 2), keel, eye], THREAD);
                let flat = matches!(rig.signal, Signal::Lift(_)).then(|| art.float_near.turned());
                let float = flat.as_ref().unwrap_or(&art.float_near);
                picture.blit(float, keel.0 - float.width() / 2, keel.1 + 1 - float.height());
            }
            Some(EndTackle::Lead) => {
                let lead = (MIDDLE as i32 - 24, self.bed_row as i32 - 2);
                shot(lead, 9);
                picture.path([(20, 0), (lead.0 - 3, lead.1 - 2)], THREAD);
                picture.path([(lead.0 + 4, lead.1), (lead.0 + 14, lead.1 + 1), (x - 4, y)], THREAD);
            }
            Some(EndTackle::Lure { .. }) => picture.line((0, 2), (x - 6, y), THREAD),
            Some(EndTackle::Jig) | None => picture.line((MIDDLE as i32, 0), eye, THREAD),
        }
    }
}

/// A weedy lump that hangs from the hook at `(x, y)`, and is plainly no fish.
fn paint_dead_weight(picture: &mut Canvas, (x, y): (i32, i32), shadow: Colour, clock: u32) {
    let lumps = [Rect::new(x - 5, y, 10, 9), Rect::new(x - 10, y + 5, 15, 11), Rect::new(x - 1, y + 7, 12, 8)];
    lumps.iter().for_each(|lump| picture.ellipse(lump.inset(-1), Colour::WHITE.faded(0.2)));
    lumps.iter().for_each(|&lump| picture.ellipse(lump, shadow));
    for (strand, (across, length)) in (0..).zip([(-7, 8), (-2, 12), (3, 7), (8, 10)]) {
        let (root, sway) = ((x + across, y + 13), (2.5 * wave(clock + 13 * strand, 70)) as i32);
        picture.path([root, (root.0 - sway, root.1 + length / 2), (root.0 + sway, root.1 + length)], shadow);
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
