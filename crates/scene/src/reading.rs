//! Reads an angler's [`Act`] from the game.

use base::{ItemId, Layer, Species, Specimen};
use canvas::hex;
use fight::{Course, Drag, FightView, LureWork, Mood, Reel};
use game::fishing::{Netting, Phase, Signal, Visitor};
use game::{AnglerId, Game};
use tackle::{Catalogue, Flow, Setup};
use world::Point;

use crate::act::{Act, Doing, Effort, End, Fish, Guest, Hooked, Rig};
use crate::px::{Px, px};
use crate::rod::Blank;

/// Below this share of stamina an angler is seen to pant.
const SPENT: f32 = 0.2;
/// What a rod shows while a fish hangs on the strike.
const STRIKING_STRAIN: f32 = 0.55;

impl Act {
    pub(crate) fn of(game: &Game, who: AnglerId) -> Self {
        let (angler, view, setup) = (game.angler(who), game.fishing(who), game.setup(who).ok());
        let place = view.rig.unwrap_or(angler.position());
        let end = setup.as_ref().map(End::of);
        let fish = |specimen: Option<Specimen>| Fish::of(game, specimen?);
        let rig = Rig {
            place,
            flight: 1.0,
            signal: Signal::Still,
            winding: 0.0,
            towed: false,
            depth: setup.as_ref().map_or(1.0, depth_of),
            guest: view.visitor.and_then(|visitor| Guest::of(game, visitor, end)),
        };
        let doing = match view.phase {
            Phase::Idle => Doing::Nothing,
            Phase::Drilling { at, through } => Doing::Drilling { hole: at, cut: through },
            Phase::Charging { power, landing, .. } => Doing::WindingUp { power, target: landing },
            Phase::Flying { to, through } => Doing::Fishing(Rig { place: to, flight: through.min(0.99), ..rig }),
            Phase::Waiting { signal, jig } => Doing::Fishing(Rig { signal, winding: jig.map_or(0.0, winding), ..rig }),
            Phase::Working { work, trolling, .. } => {
                Doing::Fishing(Rig { winding: winding(work), towed: trolling, ..rig })
            }
            Phase::ReelingIn { .. } => Doing::Fishing(Rig { winding: 1.0, depth: 0.0, ..rig }),
            Phase::Striking { pull_out: false, .. } => Doing::Fishing(Rig { signal: Signal::Bite(1.0), ..rig }),
            Phase::Striking { fish: specimen, .. } => {
                let thrashing =
                    FightView { tension: STRIKING_STRAIN, stamina: 1.0, mood: Mood::HeadShake, ..FightView::default() };
                Doing::Fighting(Hooked::of(&thrashing, fish(specimen), place))
            }
            Phase::Fighting { fight, fish: specimen } => Doing::Fighting(Hooked::of(&fight, fish(specimen), place)),
            Phase::Landed(catch) => fish(Some(catch.fish)).map_or(Doing::Nothing, Doing::Showing),
        };
        Self {
            place: angler.position(),
            velocity: angler.velocity(),
            footing: game.footing(who),
            blank: Blank::of(game.catalogue(), game.gear(who).held_rod().kit.blank().id),
            end,
            doing,
            calm: false,
            netting: match game.netting(who) {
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

impl End {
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
    pub(crate) fn of(game: &Game, specimen: Specimen) -> Option<Self> {
        Some(Self {
            art: fishart::Fish::from(game.species(specimen.species)?).with(specimen.genes),
            length: specimen.length,
        })
    }

    pub(crate) fn typical(species: &Species) -> Self {
        Self { art: species.into(), length: bite::length_at(&species.size, species.size.median) }
    }
}

impl Guest {
    fn of(game: &Game, visitor: Visitor, end: Option<End>) -> Option<Self> {
        let Visitor { fish, stage, through, from_the_left, objection } = visitor;
        // A lure swims to the left of the water window, and is followed rather than met.
        let from_the_left = from_the_left && !matches!(end, Some(End::Lure { .. }));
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
    fn of(fight: &FightView, fish: Option<Fish>, place: Point) -> Self {
        let run = match fight.mood {
            Mood::HeadShake => Some(Px::default()),
            Mood::Rising => Some(on_screen(Course::Up)),
            mood => mood.course().map(on_screen),
        };
        Self {
            fish,
            place,
            run,
            jump: (fight.mood == Mood::Jump).then_some(fight.through),
            tired: fight.tiring(),
            slack: fight.slack,
            winding: f32::from(fight.hands.crank),
            effort: Effort {
                strain: fight.tension,
                steer: fight.hands.pull.map(on_screen).unwrap_or_default(),
                retreat: fight.backed,
                crouching: fight.hands.drag == Drag::Open,
                spent: fight.stamina < SPENT,
            },
        }
    }
}

fn on_screen(course: Course) -> Px {
    match course {
        Course::Left => px(-1.0, 0.0),
        Course::Right => px(1.0, 0.0),
        Course::Up => px(0.0, -1.0),
        Course::Down => px(0.0, 1.0),
    }
}
