//! `Showing`: a fish that shows itself a cast away from the bait, and takes if a cast is put in the right place.
//!
//! A water has one at a time, and either angler may cast to it. It waits while anybody is busy with a fish.

use base::{DayPart, STEPS_PER_SECOND, Span, SpeciesId, Specimen, Trick};
use fight::power;
use serde::{Deserialize, Serialize};
use tackle::{KitId, Setup};
use world::Point;

use super::{Miss, Rig, Sign, Target, TrickEvent, Tricks, conclude, show};
use crate::AnglerId;
use crate::environment::Environment;
use crate::fishing::hookup::Hooked;
use crate::fishing::line::Line;
use crate::fishing::lottery::roll_fish;
use crate::fishing::{Activity, Context, Fishing, FishingEvent, share};

const SECOND: f32 = STEPS_PER_SECOND as f32;
/// How long a fish stays, and a shoal, which has to be cast to quickly.
const STAY_STEPS: u32 = 22 * STEPS_PER_SECOND;
const SHOAL_STAY_STEPS: u32 = 13 * STEPS_PER_SECOND;
/// It is heard this often.
const HEARD_EVERY: u32 = 3 * STEPS_PER_SECOND;
/// A shoal has moved off after this many of it have been landed.
const MOST_OF_A_SHOAL: u8 = 3;

/// A target's radius is this many metres, and this share of the rod's reach: a long cast is harder to place.
const RADIUS: (f32, f32) = (0.7, 0.07);
/// A target is put this many of its radii from the bait, as nearly as the best of so many tries comes.
const FROM_THE_BAIT: f32 = 3.2;
const TRIES: usize = 16;
/// It lies within this many radians of straight out, or this many if it will drift outward.
const WIDEST: (f32, f32) = (0.78, 0.5);
/// It lies between these powers of a cast, but if the rod allows, beyond the metres that the angler and the rod hide.
const POWERS: Span<f32> = Span { min: 0.3, max: 0.88 };
const HIDDEN: f32 = 6.5;
/// Metres that it keeps from rocks, timber and weed, which would hide its sign.
const CLEAR_OF_COVER: f32 = 4.0;
/// Radii from a riser or a skittish fish to its target, and within which a splash that misses the target puts it down.
const LEAD: f32 = 1.3;
const STARTLED_WITHIN: f32 = 0.7;
/// Radii a second at which a riser swims across the swim, and at which birds work away along the bank.
const RISERS_PACE: f32 = 0.12;
const BIRDS_PACE: f32 = 0.16;

/// Metres within which a skittish fish feels steps or a boat under way, and within which a fish near the top does.
const FEELS_STEPS: (f32, f32) = (18.0, 3.0);
/// Metres a second below which an angler is keeping still.
const STILL: f32 = 0.5;
/// It takes no fright until the angler could have seen it and stopped.
const UNWARY_STEPS: u32 = 2 * STEPS_PER_SECOND;
/// The lamp is turned away from a straight cast: to where one of this power lands, this many radians to the right.
/// An aim that is swung from the start of a cast gets there before the power does.
const LAMP: (f32, f32) = (0.62, 0.5);

fn radius_for(setup: &Setup) -> f32 {
    RADIUS.0 + RADIUS.1 * setup.reach
}

/// The pool that the lamp of an angler at `angler` throws on open water by night.
pub(crate) fn lamplight(angler: Point, setup: &Setup, env: &Environment) -> Option<Target> {
    let metres = power::throw(LAMP.0, setup.reach);
    let at = env.on_the_water(angler.shift(metres * libm::sinf(LAMP.1), metres * libm::cosf(LAMP.1)));
    let is_lit = env.now().day_part() == DayPart::Night && !env.is_frozen() && !env.at_home() && !setup.blank.ice;
    is_lit.then(|| Target { at, radius: radius_for(setup) })
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(in crate::fishing) struct Showing {
    trick: Trick,
    fish: Specimen,
    /// Whose bait drew it, and on which rod.
    angler: AnglerId,
    kit: KitId,
    at: Point,
    /// From the fish to its target, or for one at the lamp, from the angler to the fish.
    lead: Point,
    radius: f32,
    drift: f32,
    steps: u32,
    /// How many of its shoal have been landed.
    landed: u8,
}

impl Showing {
    /// Takes the fish from `line` and shows it elsewhere, if that is how its trick is played here and now.
    pub(super) fn begin(cx: &mut Context, line: &mut Line, fish: Specimen, trick: Trick) {
        let (bait, lamp) = (offered_at(cx, line), lamplight(cx.position(), &line.setup, cx.env()));
        match trick {
            Trick::Skittish if lamp.is_some_and(|pool| pool.holds(bait)) => {
                conclude(cx, fish, TrickEvent::Missed(trick, Miss::Lamp, line.at));
            }
            Trick::LampSeeker if lamp.is_none() => return,
            Trick::Skittish | Trick::LampSeeker | Trick::Shoaler | Trick::Rooter | Trick::Riser | Trick::BirdFeeder => {
                if cx.fishing.showing.is_none() {
                    cx.fishing.showing = Some(Self::place(cx, trick, fish, (line.kit, &line.setup), bait));
                }
            }
            _ => return,
        }
        line.put_off_the_taker();
    }

    /// After the `landed`th of a shoal, the rest show a little way on. Under ice they stay at the hole.
    pub(super) fn move_the_shoal_on(cx: &mut Context, hooked: &Hooked, landed: u8) {
        let Hooked { kit, setup, at, fish, .. } = hooked;
        if landed < MOST_OF_A_SHOAL {
            // A stranger that a sandbox has called has no kin here to be sized by.
            let next = roll_fish(cx, fish.species, setup, *at).unwrap_or(*fish);
            let shoal = Self::place(cx, Trick::Shoaler, next, (*kit, setup), *at);
            cx.fishing.showing = Some(Self { landed, at: if setup.blank.ice { *at } else { shoal.at }, ..shoal });
        }
    }

    fn place(cx: &mut Context, trick: Trick, fish: Specimen, (kit, setup): (KitId, &Setup), bait: Point) -> Self {
        let (env, from, radius) = (cx.env(), cx.position(), radius_for(setup));
        let (angler, lead) = (cx.angler.who, Point::default());
        let plain = Self { trick, fish, angler, kit, at: bait, lead, radius, drift: 0.0, steps: 0, landed: 0 };
        let lamp = lamplight(from, setup, env);
        if let Some(pool) = lamp.filter(|_| trick == Trick::LampSeeker) {
            return Self { at: pool.at, lead: pool.at.shift(-from.x, -from.y), ..plain };
        }
        let least_power = power::needed(HIDDEN, setup.reach).clamp(POWERS.min, 0.85 * POWERS.max);
        let widest = if trick == Trick::BirdFeeder { WIDEST.1 } else { WIDEST.0 };
        let somewhere = |_| {
            let metres = power::throw(cx.luck().between(least_power, POWERS.max), setup.reach);
            let bearing = cx.luck().between(-widest, widest);
            let way = Point::new(libm::sinf(bearing), libm::cosf(bearing));
            let (target, outward) = (from.shift(metres * way.x, metres * way.y), way.x.signum());
            let (lead, pace) = match trick {
                Trick::Skittish => (way, 0.0),
                Trick::Riser => (Point::new(-outward, 0.0), -outward * RISERS_PACE),
                Trick::BirdFeeder => (Point::default(), outward * BIRDS_PACE),
                _ => (Point::default(), 0.0),
            };
            let lead = Point::default().toward(lead, LEAD * radius);
            Self { at: target.shift(-lead.x, -lead.y), lead, drift: pace * radius, ..plain }
        };
        let awkwardness = |it: &Self| {
            let target = it.target().at;
            let is_lit = trick == Trick::Skittish && lamp.is_some_and(|pool| pool.holds(it.at));
            let crowding =
                env.water().refuges().iter().map(|cover| (CLEAR_OF_COVER - cover.at.distance(it.at)).max(0.0));
            let is_unfit = is_lit || env.on_the_water(target) != target || target.distance(bait) < 1.5 * radius;
            (target.distance(bait) - FROM_THE_BAIT * radius).abs()
                + crowding.sum::<f32>()
                + f32::from(is_unfit) * setup.reach
        };
        (0..TRIES).map(somewhere).min_by(|a, b| awkwardness(a).total_cmp(&awkwardness(b))).unwrap_or(plain)
    }

    pub(super) fn is_of(&self, species: SpeciesId) -> bool {
        self.fish.species == species
    }

    pub(in crate::fishing) fn was_drawn_by(&self, who: AnglerId) -> bool {
        self.angler == who
    }

    fn target(&self) -> Target {
        let at = if self.trick == Trick::LampSeeker { self.at } else { self.at.shift(self.lead.x, self.lead.y) };
        Target { at, radius: self.radius }
    }

    fn through(&self) -> f32 {
        share(self.steps, if self.trick == Trick::Shoaler { SHOAL_STAY_STEPS } else { STAY_STEPS })
    }

    /// Metres within which it minds an angler who moves.
    fn wariness(&self) -> f32 {
        match self.trick {
            Trick::Skittish => FEELS_STEPS.0,
            Trick::Riser | Trick::Rooter => FEELS_STEPS.1,
            _ => 0.0,
        }
    }

    fn leave(self, cx: &mut Context, miss: Miss) {
        cx.fishing.showing = None;
        conclude(cx, self.fish, TrickEvent::Missed(self.trick, miss, self.at));
    }
}

impl Fishing {
    /// Radians to the right at which an aim that is being swung stops, while a fish waits in the lamplight.
    pub(in crate::fishing) fn bearing_of_the_lamp(&self) -> Option<f32> {
        self.showing.filter(|it| it.trick == Trick::LampSeeker).map(|it| libm::atan2f(it.lead.x, it.lead.y))
    }

    /// The fish that is showing itself away from any bait.
    pub(crate) fn showing(&self) -> Option<Sign> {
        let it @ Showing { trick, at, steps, drift, .. } = self.showing?;
        Some(Sign { trick, at, length: it.fish.length, steps, through: it.through(), drift, target: Some(it.target()) })
    }
}

/// A lure is judged by where it was cast, unless it is towed.
fn offered_at(cx: &Context, line: &Line) -> Point {
    let is_towed = line.method(cx.actor()).is_towed(cx.actor().angler().speed());
    if Rig::of(&line.setup) == Rig::Lure && !is_towed { line.landed_at } else { line.at }
}

/// One tick of a line in the water. The fish comes to it if it is on the target, with something that the fish eats.
pub(super) fn offer(cx: &mut Context, line: &mut Line) {
    let Some(showing) = cx.fishing.showing.filter(|it| it.target().holds(offered_at(cx, line))) else { return };
    let drew_it = showing.angler == cx.angler.who && showing.kit == line.kit;
    let taste = cx.env().species(showing.fish.species).map(|species| &species.taste);
    let is_tempting = line.setup.offered().any(|bait| drew_it || taste.is_some_and(|taste| taste.liking(bait) > 0.0));
    if is_tempting && line.timer.bring(showing.fish) {
        cx.fishing.showing = None;
        cx.angling_mut().tricks = Tricks { from_the_shoal: showing.landed, ..Tricks::default() };
        conclude(cx, showing.fish, TrickEvent::Answered(showing.trick, line.at));
        cx.report(FishingEvent::VisitorCame);
    }
}

pub(super) fn splash(cx: &mut Context, place: Point) {
    let Some(showing) = cx.fishing.showing.filter(|it| it.steps > UNWARY_STEPS && !it.target().holds(place)) else {
        return;
    };
    let is_on_its_head = showing.at.distance(place) <= STARTLED_WITHIN * showing.radius;
    if is_on_its_head && matches!(showing.trick, Trick::Skittish | Trick::Riser) {
        showing.leave(cx, Miss::Splash);
    }
}

pub(super) fn step(cx: &mut Context) {
    let Some(mut showing) = cx.fishing.showing else { return };
    let is_busy = |angling: &super::Angling| angling.has_a_fish_on() || matches!(angling.activity, Activity::Landed(_));
    if cx.fishing.anglers.iter().any(is_busy) {
        return;
    }
    let (angler, moves) = (cx.position(), cx.actor().angler().speed() > STILL);
    if moves && showing.steps > UNWARY_STEPS && angler.distance(showing.at) <= showing.wariness() {
        return showing.leave(cx, Miss::Steps);
    }
    if showing.angler != cx.angler.who {
        return;
    }
    if showing.steps.is_multiple_of(HEARD_EVERY) {
        show(cx, showing.trick, showing.at);
    }
    showing.steps += 1;
    showing.at = cx.env().on_the_water(match showing.trick {
        Trick::LampSeeker => angler.shift(showing.lead.x, showing.lead.y),
        _ => showing.at.shift(showing.drift / SECOND, 0.0),
    });
    cx.fishing.showing = Some(showing);
    if showing.through() >= 1.0 {
        showing.leave(cx, Miss::Unanswered);
    }
}
