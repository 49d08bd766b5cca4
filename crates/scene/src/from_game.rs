//! Reads an angler's [`AnglerState`] from the game.

use base::{ItemId, Layer, Specimen, Trick};
use canvas::hex;
use fight::{Course, Drag, FightKind, FightView, LureWork, Mood, Reel};
use game::fishing::{Netting, Phase, Signal, Stage, Visitor};
use game::{AnglerId, PlayerView, SeenFish};
use tackle::{Catalogue, Flow, Setup};
use world::{Point, RefugeKind};

use crate::hooked::{Act, Posture, on_screen};
use crate::px::Px;
use crate::rod::Blank;
use crate::state::{Activity, AnglerState, Cover, Effort, EndTackle, Fish, Hooked, Rig, VisitingFish, apparent_length};

/// Below this share of stamina an angler is seen to pant.
const SPENT: f32 = 0.2;
/// What a rod shows while a fish hangs on the strike.
const STRIKING_STRAIN: f32 = 0.55;
/// Metres of line at which a fish shows its first colour and all of it: in open water, and under ice.
const FIRST_COLOUR: [(f32, f32); 2] = [(7.5, 2.5), (2.5, 0.5)];
/// The angler kneels for a fish within this many metres, once the fight has come this far.
const WITHIN_REACH: (f32, f32) = (3.6, 0.7);
/// Metres from a refuge at which a run for it begins to be urgent.
const URGENT_GAP: f32 = 7.0;
/// A fish of this many centimetres is pumped, and not only wound.
const PUMPED_FROM: f32 = 55.0;

impl AnglerState {
    pub(crate) fn of(game: PlayerView, who: AnglerId) -> Self {
        let (angler, view, setup) = (game.of(who).angler(), game.of(who).fishing(), game.of(who).setup().ok());
        let place = view.rig.unwrap_or(angler.position());
        let end = setup.as_ref().map(EndTackle::of);
        let fish = |specimen: Option<Specimen>| Fish::of(game.of(who), specimen?);
        let follower = game.of(who).following_legend().map(Fish::from);
        let rig = Rig {
            place,
            flight: 1.0,
            signal: Signal::Still,
            winding: 0.0,
            towed: false,
            depth: view.jig.map_or(setup.as_ref().map_or(1.0, depth_of), |jig| jig.depth),
            guest: (view.visitor.and_then(|visitor| VisitingFish::of(game.of(who), visitor, end)))
                .or_else(|| follower.map(VisitingFish::following)),
            sign: view.sign,
        };
        let on_ice = game.of(who).footing() == game::Footing::Ice;
        let activity = match view.phase {
            Phase::Idle => Activity::Nothing,
            Phase::Drilling { at, through } => Activity::Drilling { hole: at, cut: through },
            Phase::Charging { power, landing, .. } => Activity::WindingUp { power, target: landing },
            Phase::Flying { to, through } => Activity::Fishing(Rig { place: to, flight: through.min(0.99), ..rig }),
            Phase::Waiting { signal, jig } => {
                Activity::Fishing(Rig { signal, winding: jig.map_or(0.0, winding), ..rig })
            }
            Phase::Working { work, trolling, .. } => {
                Activity::Fishing(Rig { winding: winding(work), towed: trolling, ..rig })
            }
            Phase::ReelingIn { .. } => Activity::Fishing(Rig { winding: 1.0, depth: 0.0, ..rig }),
            Phase::Striking { pull_out: false, .. } => Activity::Fishing(Rig { signal: Signal::Bite(1.0), ..rig }),
            Phase::Striking { fish: specimen, .. } => {
                let anchor = if on_ice { place } else { angler.position() };
                let still = FightView { anchor, line_out: place.distance(anchor), ..FightView::default() };
                let thrashing = FightView { tension: STRIKING_STRAIN, stamina: 1.0, mood: Mood::HeadShake, ..still };
                Activity::Fighting(Hooked::of(&thrashing, fish(specimen), place, on_ice))
            }
            Phase::Fighting { fight, fish: specimen } => {
                Activity::Fighting(Hooked::of(&fight, fish(specimen), place, on_ice))
            }
            Phase::Landed(catch) => fish(Some(catch.fish)).map_or(Activity::Nothing, Activity::Showing),
        };
        Self {
            place: angler.position(),
            velocity: angler.velocity(),
            footing: game.of(who).footing(),
            blank: Blank::of(game.catalogue(), game.of(who).gear().held_rod().kit.blank().id),
            end,
            activity,
            follower,
            legend_phase: game.of(who).legend_phase(),
            calm: false,
            netting: match game.of(who).netting() {
                Some(Netting::Waiting(fish) | Netting::Now(fish)) => Some(fish),
                Some(Netting::TooFar) | None => None,
            },
            seat: if game.has_company() { 2.0 * who.index() as f32 - 1.0 } else { 0.0 },
        }
    }
}

fn winding(work: &LureWork) -> f32 {
    match work.held() {
        None => 0.0,
        Some(Reel::A) => 0.6,
        Some(Reel::B) => 1.0,
    }
}

fn depth_of(setup: &Setup) -> f32 {
    match (setup.layer, setup.lure) {
        (Some(Layer::Surface), _) => 0.0,
        (Some(Layer::Middle), _) => 0.5,
        (None, Some(lure)) => 0.6 * f32::from(!lure.topwater),
        (Some(Layer::Bottom), _) | (None, None) => 1.0,
    }
}

impl EndTackle {
    fn of(setup: &Setup) -> Self {
        match setup.flow {
            _ if setup.blank.ice => Self::Jig,
            Flow::Float => Self::Float,
            Flow::Bottom => Self::Lead,
            Flow::Active => Self::Lure { topwater: setup.lure.is_some_and(|lure| lure.topwater) },
        }
    }
}

impl Blank {
    /// A rod looks like what it is for, so that any pack's rods can be told apart.
    pub(crate) fn of(catalogue: &Catalogue, id: ItemId) -> Option<Self> {
        let blank = catalogue.blank(id)?;
        let (length, colour) = match blank.flow {
            _ if blank.ice => (22.0, hex(0xe8664a)),
            Flow::Float => (64.0 + 12.0 * blank.forgiveness, hex(0xb88448).mix(hex(0xd8d070), blank.forgiveness)),
            Flow::Bottom => (if blank.long_range { 76.0 } else { 70.0 }, hex(0x68a078)),
            Flow::Active => (62.0, hex(if blank.trolls { 0xe0a848 } else { 0x6898e0 })),
        };
        Some(Self { length, colour, reel: blank.seat.is_some() })
    }
}

impl Fish {
    /// One that is out of the water, so that its kind is known.
    pub(crate) fn landed(game: PlayerView, specimen: Specimen) -> Option<Self> {
        let art = fishart::Fish::from(game.appearance(specimen.species)?).with(specimen.genes);
        Some(Self { art, length: apparent_length(specimen) })
    }

    pub(crate) fn of(game: PlayerView, specimen: Specimen) -> Option<Self> {
        let fish = Self::from(game.seen(specimen)?);
        Some(Self { art: fish.art.with(specimen.genes), length: apparent_length(specimen) })
    }
}

impl From<SeenFish> for Fish {
    fn from(seen: SeenFish) -> Self {
        Self { art: fishart::Fish::new(seen.look, seen.tier, seen.species), length: seen.length }
    }
}

impl VisitingFish {
    fn following(fish: Fish) -> Self {
        Self { fish, stage: Stage::Inspecting, through: 1.0, objection: None, facing: -1.0 }
    }

    fn of(game: PlayerView, visitor: Visitor, end: Option<EndTackle>) -> Option<Self> {
        let Visitor { fish, stage, through, from_the_left, objection } = visitor;
        // A lure swims to the left of the water window, and is followed rather than met.
        let from_the_left = from_the_left && !matches!(end, Some(EndTackle::Lure { .. }));
        Some(Self {
            fish: Fish::of(game, fish)?,
            stage,
            through,
            objection,
            facing: if from_the_left { 1.0 } else { -1.0 },
        })
    }
}

impl Hooked {
    fn of(fight: &FightView, fish: Option<Fish>, place: Point, on_ice: bool) -> Self {
        let (act, posture) = (Act::of(fight), Posture::of(fight));
        let posture = if on_ice && posture.jump().is_some() { Posture::Shaking } else { posture };
        let run = match fight.mood {
            _ if posture.depth().is_some() => None,
            _ if act.is_some() && matches!(posture, Posture::Running(_)) => posture.course().map(on_screen),
            Mood::HeadShake => Some(Px::default()),
            Mood::Rising => Some(on_screen(Course::Up)),
            mood => mood.course().map(on_screen),
        };
        let (first, full) = FIRST_COLOUR[usize::from(on_ice)];
        let reeled = matches!(fight.kind, FightKind::Reel | FightKind::Giant);
        let draws_in = fight.hands.crank && fight.hands.drag != Drag::Open;
        let is_heavy = fish.is_some_and(|fish| fish.length.0 >= PUMPED_FROM);
        let has_come_in = fight.line_out < WITHIN_REACH.0 && fight.progress > WITHIN_REACH.1;
        Self {
            fish,
            place,
            hole: on_ice.then_some(if fish.is_some() { fight.anchor } else { place }),
            depth: posture.depth().unwrap_or(fight.depth),
            near: ((first - fight.line_out) / (first - full)).clamp(0.0, 1.0),
            within_reach: has_come_in && reeled && fish.is_some() && !on_ice,
            posture,
            act,
            run,
            cover: act.and_then(|act| Cover::sunken_branch(fight, act)).or(Cover::of(fight)),
            fray: fight.fray,
            slack: fight.slack || posture.slackens(),
            winding: f32::from(draws_in),
            effort: Effort {
                strain: fight.tension,
                steer: fight.hands.pull.map(on_screen).unwrap_or_default(),
                retreat: fight.backed,
                drag: fight.hands.drag,
                pumping: draws_in && is_heavy && fight.mood == Mood::Calm,
                spent: fight.stamina < SPENT,
            },
        }
    }
}

impl Cover {
    /// The one-button fight gives a snag-runner no branch to run for, so the picture does.
    fn sunken_branch(fight: &FightView, act: Act) -> Option<Self> {
        let (at, urgency) = (Point::new(fight.at.x + 0.6 * URGENT_GAP, fight.at.y), act.through);
        let is_missing = act.trick == Trick::SnagRunner && fight.chase.is_some();
        is_missing.then_some(Self { kind: RefugeKind::Snag, at, side: 1.0, urgency, grinds: false })
    }

    fn of(fight: &FightView) -> Option<Self> {
        let refuge = fight.refuge?;
        let on_the_rim = fight.rubs_on_ice() && fight.mood.pulls() && fight.hands.drag != Drag::Open;
        Some(Self {
            kind: refuge.kind,
            at: refuge.at,
            side: (refuge.at.x - fight.at.x).signum(),
            urgency: (1.0 - fight.gap / URGENT_GAP).max(0.0),
            grinds: fight.mood == Mood::Stuck || on_the_rim,
        })
    }
}
