//! Joins the bite engine's planner to the fight, so that a planned kit can also land its fish.

use base::{Grams, Species};
use bite::{Plan, Planner, Resident};
use fight::Quarry;
use tackle::Setup;

/// The least margin at which a careful angler usually wins. A planned kit has it against the species' heaviest fish.
pub(crate) const FAIR_MARGIN: f32 = 0.7;
/// The pull-out of a heavier fish is a gamble, however strong the line.
const HEAVIEST_WITHOUT_A_REEL: Grams = Grams(6000);

/// The best kit, place and hour for a species; `None` if no kit both tempts and holds it.
pub fn plan(planner: &Planner, resident: &Resident) -> Option<Plan> {
    planner.plan(resident, |setup| holds(setup, &resident.species))
}

/// Whether there is any such plan.
pub fn lands(planner: &Planner, resident: &Resident) -> bool {
    plan(planner, resident).is_some()
}

/// Whether a fair player could land the heaviest of a species on `setup`.
pub fn holds(setup: &Setup, species: &Species) -> bool {
    let Species { size, temper, taste, .. } = species;
    let heaviest =
        Quarry { weight: size.weight.max, temper: *temper, predator: taste.predator, trophy: true, foul: false };
    withstands(setup, &heaviest, FAIR_MARGIN)
        && (setup.reel.is_some() || heaviest.weight <= HEAVIEST_WITHOUT_A_REEL)
        && (!temper.teeth || setup.leader.is_some())
}

/// Whether a kit with a reel has `margin` against `fish`, or the line of one without bears its dead weight.
pub fn withstands(setup: &Setup, fish: &Quarry, margin: f32) -> bool {
    match setup.reel {
        Some(_) => setup.effective_strain().0 * setup.load.overload_penalty >= margin * fish.required().0,
        None => !fish.snaps_a_fixed_line(setup.line.strain),
    }
}
