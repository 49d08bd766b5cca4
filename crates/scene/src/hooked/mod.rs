//! `HookedFish`: the fish on the line as the water shows it, from the hook-set until it is landed or gone.

mod act;
mod body;
mod posture;
mod tells;
mod trappings;
mod trophy;

use base::Trick;
use canvas::{Canvas, Colour, Rect, hex};
use fight::Course;
use game::Footing;
use scenery::{Camera, PIXELS_PER_METRE};
use world::{Point, RefugeKind};

pub(crate) use self::act::Act;
pub(crate) use self::body::{Body, Murk};
pub(crate) use self::posture::{Posture, on_screen};
pub(crate) use self::tells::paint_wave;
pub(crate) use self::trappings::Trappings;
pub use self::trophy::trophy_steps;
pub(crate) use self::trophy::{Hold, LIFT_STEPS, Trophy};
use crate::fish::Attitude;
use crate::px::{Px, arc, ease, px, wave};
use crate::spray::{Spray, paint_ring};
use crate::stage::{Stage, seen};
use crate::state::{AnglerState, Cover, Fish, Hooked};

const SHADOW: Colour = hex(0x0c1830);
const SHADOW_UNDER_ICE: Colour = hex(0x10244c);
/// The surface flattens what is under it to this share of its depth.
const REFRACTION: f32 = 0.85;
/// Radians: the steepest that a fish lies on the screen.
const STEEPEST: f32 = 1.0;
/// Metres aside and out by which a fish beside a boat is shown clear of the hull.
const CLEAR_OF_THE_HULL: Point = Point::new(2.6, 2.0);
/// Steps for which a fish that has got off is seen going, and the metres that it covers in each.
const ESCAPE: (u32, f32) = (45, 0.1);
/// Pixels that a snag-runner's branch stands out of the water, at the near bank.
const BRANCH_HEIGHT: f32 = 30.0;
/// Pixels of fish on which a trick can be read.
const LEGIBLE_WIDTH: f32 = 34.0;
/// Radians at which a tail-walker stands.
pub(crate) const ON_ITS_TAIL: f32 = 1.3;

pub(crate) struct HookedFish {
    fish: Fish,
    /// It glides after the place that the rules give.
    place: Point,
    /// Where it is going on the screen, one pixel long.
    heading: Px,
    attitude: Attitude,
    /// From 0 at the surface to 1 on the bed.
    depth: f32,
    /// See [`Murk::colour`].
    colour: f32,
    /// Pixels. A small or far fish is shown larger while it plays a trick.
    least_width: f32,
    posture: Posture,
    act: Option<Act>,
    /// Where a snag-runner's branch is, once it has run for it.
    branch: Option<Point>,
    /// The way to the rod on the screen, one pixel long.
    home: Px,
    /// Steps since its posture last changed.
    held_for: u32,
    under_ice: bool,
    /// Steps since it got off.
    free_for: u32,
}

impl HookedFish {
    pub(crate) fn new(fish: Fish, hooked: &Hooked) -> Self {
        Self {
            fish,
            place: hooked.place,
            heading: px(1.0, 0.0),
            attitude: Attitude::level(Px::default(), 1.0),
            depth: hooked.depth,
            colour: 0.0,
            least_width: 0.0,
            posture: hooked.posture,
            act: None,
            branch: None,
            home: px(0.0, 1.0),
            held_for: 0,
            under_ice: hooked.hole.is_some(),
            free_for: 0,
        }
    }

    pub(crate) fn place(&self) -> Point {
        self.place
    }

    /// 1 to the right, and -1 to the left.
    pub(crate) fn facing(&self) -> f32 {
        self.attitude.facing.signum()
    }

    pub(crate) fn is(&self, fish: Fish) -> bool {
        self.fish == fish && self.free_for == 0
    }

    /// A snag-runner's branch stays where it was first seen.
    fn with_its_branch(&self, hooked: &Hooked) -> Hooked {
        let branch = self.branch.filter(|_| self.plays(Trick::SnagRunner));
        Hooked { cover: hooked.cover.map(|cover| Cover { at: branch.unwrap_or(cover.at), ..cover }), ..*hooked }
    }

    fn plays(&self, trick: Trick) -> bool {
        self.act.is_some_and(|act| act.trick == trick)
    }

    pub(crate) fn step(
        &mut self,
        hooked: &Hooked,
        state: &AnglerState,
        camera: &Camera,
        clock: u32,
        spray: &mut Spray,
    ) {
        let (before, from) = (std::mem::replace(&mut self.posture, hooked.posture), self.place);
        let changed = std::mem::discriminant(&before) != std::mem::discriminant(&self.posture);
        self.held_for = if changed { 0 } else { self.held_for + 1 };
        self.place = from.toward(self.goal(hooked, state, clock), 0.14);
        let home = seen(camera, hooked.hole.unwrap_or(state.place)) - seen(camera, self.place) + px(0.0, 0.5);
        (self.act, self.home) = (hooked.act, home * (1.0 / home.length().max(0.1)));
        if self.plays(Trick::SnagRunner) {
            self.branch = self.branch.or(hooked.refuge().map(|cover| cover.at));
        }
        let hooked = &self.with_its_branch(hooked);
        self.heading = self.aim(hooked, state, camera, clock);
        self.carry(clock);
        // A fish that is about to run comes up to turn, so that the turn is seen.
        let turns = matches!(self.posture, Posture::Turning(_));
        ease(&mut self.depth, if turns { 0.4 * hooked.depth } else { hooked.depth }, 0.15);
        ease(&mut self.colour, hooked.colour(), 0.12);
        ease(&mut self.least_width, self.act.map_or(0.0, |_| LEGIBLE_WIDTH), 0.15);
        if changed {
            self.break_the_surface(before, spray);
        }
        self.stir_the_water(hooked, Point::new(self.place.x - from.x, self.place.y - from.y), clock, spray);
    }

    /// One step of bolting for the deep. False once it is out of sight.
    pub(crate) fn escape(&mut self, clock: u32) -> bool {
        let way = self.attitude.facing.signum();
        (self.posture, self.act, self.heading) = (Posture::Running(Course::Up), None, px(0.9 * way, -0.4));
        (self.place, self.free_for) = (self.place.shift(way * ESCAPE.1, ESCAPE.1), self.free_for + 1);
        ease(&mut self.colour, 0.0, 0.1);
        self.carry(clock);
        self.free_for < ESCAPE.0
    }

    /// Where to show it. The rules know nothing of a hull's breadth, and let a calm fish stand still.
    fn goal(&self, hooked: &Hooked, state: &AnglerState, clock: u32) -> Point {
        match hooked.cover {
            Some(cover) if cover.kind == RefugeKind::Hull => hooked.place.toward(state.place, 0.6 * cover.urgency),
            Some(cover) if self.posture == Posture::Stuck => hooked.place.toward(cover.at, 0.3),
            _ if state.footing == Footing::Boat => {
                let side = if hooked.place.x < state.place.x - 0.5 { -1.0 } else { 1.0 };
                hooked.place.shift(side * CLEAR_OF_THE_HULL.x * hooked.near, CLEAR_OF_THE_HULL.y * hooked.near)
            }
            // Under ice the line is short, so a run is shown as a swing round the hole.
            _ if self.under_ice => {
                let aside = hooked.run.filter(|run| run.x != 0.0).map_or(1.2, |run| 4.0 * run.x);
                hooked.place.shift(aside + 0.4 * wave(clock + 135, 180), 0.3)
            }
            _ if self.posture == Posture::Cruising => hooked.place.shift(0.5 * wave(clock + 135, 180), 0.0),
            _ => hooked.place,
        }
    }

    fn aim(&self, hooked: &Hooked, state: &AnglerState, camera: &Camera, clock: u32) -> Px {
        let toward = |place: Point| seen(camera, place) - seen(camera, self.place);
        let way = self.attitude.facing.signum();
        let aim = match (self.posture, hooked.refuge()) {
            (_, Some(cover)) if toward(cover.at).length() > 3.0 => toward(cover.at),
            (Posture::Stuck, _) => self.heading,
            (Posture::Charging, _) => self.home,
            (Posture::Turning(course) | Posture::Running(course), _) => on_screen(course),
            (Posture::Cruising, _) => px(wave(clock, 180).signum(), 0.0),
            (Posture::Led | Posture::Beaten | Posture::Skittering, _) => {
                let home = toward(hooked.hole.unwrap_or(state.place));
                px(if home.x.abs() > 12.0 { home.x.signum() } else { way }, 0.4 * (1.0 - hooked.near))
            }
            _ => px(way, 0.0),
        };
        aim * (1.0 / aim.length())
    }

    /// Turns the body to its heading and its posture.
    fn carry(&mut self, clock: u32) {
        let (carriage, Attitude { facing, pitch, size, .. }) = (self.posture.carriage(), &mut self.attitude);
        let way = if self.heading.x.abs() < 0.15 { facing.signum() } else { self.heading.x.signum() };
        let slope = (-self.heading.y).atan2(self.heading.x.abs()).clamp(-STEEPEST, STEEPEST);
        ease(facing, way, 0.2);
        ease(pitch, slope + carriage.nose + 3.0 * carriage.wriggle * wave(clock, 9), 0.25);
        ease(&mut size.x, 1.0 - 0.2 * self.heading.y.abs(), 0.2);
        carriage.shape(&mut size.y, REFRACTION, clock);
    }

    /// See [`Spray::splash`].
    fn force(&self) -> f32 {
        (self.fish.true_pixels() / 40.0).clamp(0.35, 2.2)
    }

    /// The place on the water that is this share of its length ahead of its middle.
    fn ahead(&self, share: f32) -> Point {
        self.place.shift(share * self.attitude.facing * self.fish.true_pixels() / PIXELS_PER_METRE, 0.0)
    }

    fn break_the_surface(&self, before: Posture, spray: &mut Spray) {
        match (before, self.posture) {
            _ if self.under_ice => {}
            (Posture::Jumping(_), _) => spray.splash(self.ahead(0.4), 1.2 * self.force()),
            (_, Posture::Jumping(_)) => spray.splash(self.ahead(-0.4), self.force()),
            (_, Posture::Running(_) | Posture::Shaking) => spray.splash(self.ahead(-0.9), 0.45 * self.force()),
            (Posture::Stuck, _) | (_, Posture::Stuck) => spray.splash(self.place, self.force()),
            _ => {}
        }
    }

    /// It has `moved` so many metres in this step.
    fn stir_the_water(&self, hooked: &Hooked, moved: Point, clock: u32, spray: &mut Spray) {
        let (force, churn) = (self.force(), self.posture.carriage().churn);
        if let Some(cover) = hooked.cover.filter(|cover| cover.grinds && clock.is_multiple_of(3)) {
            let place = spray.near(cover.at, if self.under_ice { 0.3 } else { 1.0 });
            spray.throw(place, 0.7, 2, tells::debris(cover.kind));
        }
        if self.under_ice || self.posture.jump().is_some() {
            return;
        }
        if spray.luck.chance(churn) {
            spray.throw(self.ahead(-0.55), 0.4 * force, 1, None);
        }
        match self.posture {
            Posture::Running(Course::Down) | Posture::Bristling | Posture::Sulking if clock.is_multiple_of(10) => {
                spray.bubbles(self.place, 3);
            }
            Posture::Running(Course::Down) | Posture::BellyUp => {}
            _ if self.plays(Trick::Feinter) => {}
            Posture::Running(_) | Posture::Skittering | Posture::Charging if clock.is_multiple_of(3) => {
                spray.wake(self.ahead(-0.5), moved, 1.0 + force);
            }
            Posture::Stuck | Posture::Shaking | Posture::Rolling if clock.is_multiple_of(14) => {
                spray.rings(self.place, 1.0 + force, 1)
            }
            Posture::Led | Posture::Beaten if clock.is_multiple_of(5) => spray.wake(self.ahead(-0.5), moved, 0.8),
            _ if clock.is_multiple_of(48) => spray.rings(self.place, 0.6 + 0.6 * force, 1),
            _ => {}
        }
    }

    fn body(&self, stage: &Stage) -> Body {
        // Distance shrinks a fish less than it does the water, so that a far one can still be read.
        let width = (self.fish.true_pixels() * stage.scale(self.place).sqrt()).max(self.least_width);
        let (water, pose) = (stage.at(self.place), (self.posture.carriage().stroke)(stage.clock.into()));
        let attitude = match self.posture.jump() {
            Some(share) if self.plays(Trick::TailWalker) => {
                let facing = self.attitude.facing.signum();
                let risen =
                    px(facing * 0.8 * width * (share - 0.5), width * (0.4 - 0.85 * (2.5 * arc(share)).min(1.0)));
                Attitude { pitch: ON_ITS_TAIL + 0.2 * wave(stage.clock, 10), ..Attitude::level(water + risen, facing) }
            }
            Some(share) => {
                let facing = self.attitude.facing.signum();
                let leap = px(facing * width * (share - 0.5), 0.25 * width - (18.0 + 0.5 * width) * arc(share));
                Attitude { pitch: 1.2 - 2.4 * share, ..Attitude::level(water + leap, facing) }
            }
            None => {
                // A big fish at the angler's feet lies off the bank, and not under it.
                let shore = stage.at(Point::new(self.place.x, 0.0)).y - 6.0 - 0.2 * width;
                Attitude { centre: px(water.x, (water.y + 1.0 + 3.0 * self.depth).min(shore)), ..self.attitude }
            }
        };
        Body { art: self.fish.art, width, pose, attitude }
    }

    /// All of it that is under the surface, or the ice.
    pub(crate) fn paint_submerged(&self, frame: &mut Canvas, stage: &Stage) {
        if self.posture.jump().is_some() {
            return;
        }
        let left = 1.0 - self.free_for as f32 / ESCAPE.0 as f32;
        let (shadow, clarity) = if self.under_ice { (SHADOW_UNDER_ICE, 0.7) } else { (SHADOW, 1.0) };
        let murk = Murk {
            shadow,
            colour: self.colour * clarity * (1.0 - 0.3 * stage.light.darkness()),
            opacity: (1.0 - 0.3 * self.depth) * left,
            rim: stage.foam().faded((0.55 - 0.25 * self.depth) * left),
        };
        self.body(stage).paint_sunk(frame, &stage.art.fish, murk);
    }

    /// What it does to the surface, and all of it in a jump. Returns where the line ends.
    pub(crate) fn paint_above(&self, frame: &mut Canvas, stage: &Stage, hooked: &Hooked) -> Px {
        let (body, waterline) = (self.body(stage), stage.at(self.place).y);
        let (hooked, light) = (&self.with_its_branch(hooked), |ink| stage.lit(ink));
        if let Some(branch) = self.branch {
            let shake = hooked.refuge().filter(|it| it.at == branch).map_or(0.0, |it| it.stir(stage.clock).shake);
            paint_ring(
                frame,
                stage.at(branch),
                0.8 * BRANCH_HEIGHT * stage.scale(branch),
                stage.foam().faded(0.5),
                0.3,
            );
            trappings::paint_branch(frame, stage.at(branch), BRANCH_HEIGHT * stage.scale(branch), shake, light);
        }
        if self.posture.jump().is_none() {
            tells::paint(frame, stage, hooked, &body, self.heading, self.held_for);
        } else {
            frame.clipped(Rect::new(0, 0, frame.width(), waterline as i32 + 1), |frame| {
                body.paint(frame, &stage.art.fish, light);
            });
        }
        if let Some(act) = self.act {
            let (posture, home, foam, clock) = (self.posture, self.home, tells::crest(stage, hooked), stage.clock);
            Trappings { act, posture, body: &body, surface: None, home, foam, light: &light, clock }.paint(frame);
        }
        if self.posture.jump().is_none() {
            return body.mouth();
        }
        px(body.mouth().x, body.mouth().y.min(waterline))
    }
}
