//! A legend's fight, played out on the kit and at the place that `tightline plan` gives for it.

use base::{Rng, STEPS_PER_SECOND, Span, Species};
use bite::Plan;
use fight::{Fight, HookedFish, Outcome, PlayStyle, SimulatedAngler, Stance, Style, Surroundings};
use game::fishing::fight_tackle;
use tackle::Flow;
use world::{Point, Water};

/// A legend that is lost this many times running counts as out of reach.
const MOST_FIGHTS: u32 = 20;
/// A fight that lasts longer counts as lost.
const LONGEST_FIGHT_STEPS: u32 = 600 * STEPS_PER_SECOND;

/// How many fights an attentive angler without skills needs to land the heaviest of `legend`.
pub(super) fn fights_to_land(legend: &Species, plan: &Plan, water: &Water, seed: u64) -> Option<u32> {
    let quarry = HookedFish {
        predator: legend.temper.teeth || plan.setup.flow == Flow::Active,
        trophy: true,
        ..HookedFish::new(legend.size.weight.max, legend.temper).with_tricks(&legend.tricks)
    };
    let (tackle, around) = (fight_tackle(&plan.setup, 1.0), surroundings(plan, water));
    let mut rng = Rng::new(seed, legend.id.as_str());
    (1..=MOST_FIGHTS).find(|_| {
        let mut fight = Fight::new(&tackle, &quarry, &around, Style::Full, &mut rng);
        let mut angler = SimulatedAngler::new(PlayStyle::Attentive);
        let step = |_| fight.step(angler.hands(&fight.view(), &mut rng), &mut rng, &mut Vec::new());
        (0..LONGEST_FIGHT_STEPS).find_map(step) == Some(Outcome::Landed)
    })
}

/// The angler is a cast short of the plan's place, and on the bank if that is near enough.
fn surroundings<'a>(plan: &Plan, water: &'a Water) -> Surroundings<'a> {
    let angler = Point::new(plan.place.x, (plan.place.y - plan.setup.reach).max(0.0));
    let (stance, furthest) = match (plan.conditions.frozen, angler.y > 0.0) {
        (true, _) => (Stance::Ice, angler.y),
        (false, true) => (Stance::Boat, water.reach()),
        (false, false) => (Stance::Bank, 0.0),
    };
    Surroundings {
        stance,
        angler,
        fish: plan.place,
        refuges: water.refuges(),
        current: water.cell_in(plan.place, &plan.conditions).current,
        room: Span { min: Point::new(0.0, angler.y), max: Point::new(water.length(), furthest) },
    }
}
