//! Joins the bite engine's planner to the fight, so that a planned kit can also land its fish.

use base::{Grams, ItemId, Species};
use bite::{Plan, Planner, SpeciesBiteModel};
use fight::{Condition, Gate, HookedFish};
use tackle::{Catalogue, Setup};

/// The least margin at which a careful angler usually wins. A planned kit has it against the species' heaviest fish.
pub(crate) const FAIR_MARGIN: f32 = 0.7;
/// The pull-out of a heavier fish is a gamble, however strong the line.
const HEAVIEST_WITHOUT_A_REEL: Grams = Grams(6000);

/// The best kit, place and hour for a species; `None` if no kit both tempts and holds it.
/// It knows nothing of gates: a legend's plan is [`legends::plan`](crate::legends::plan).
pub fn plan(planner: &Planner, model: &SpeciesBiteModel) -> Option<Plan> {
    planner.plan(model, |setup| holds(setup, &model.species))
}

/// Whether there is any such plan.
pub fn lands(planner: &Planner, model: &SpeciesBiteModel) -> bool {
    planner.has_a_plan(model, |setup| holds(setup, &model.species))
}

/// The rods that a species' card names, the most fitting first. A legend behind a `gate` of ice has only the ice rod.
pub fn rods_on_card(species: &Species, gate: Option<&Gate>, catalogue: &Catalogue) -> Vec<ItemId> {
    if gate.is_some_and(|gate| gate.conditions.contains(&Condition::Ice)) {
        catalogue.blanks().filter(|(_, blank)| blank.ice).map(|(id, _)| id).collect()
    } else {
        species.taste.rods.clone()
    }
}

/// Whether a fair player could land the heaviest of a species on `setup`.
pub fn holds(setup: &Setup, species: &Species) -> bool {
    let Species { size, temper, taste, .. } = species;
    let heaviest = HookedFish { predator: taste.predator, trophy: true, ..HookedFish::new(size.weight.max, *temper) };
    withstands(setup, &heaviest, FAIR_MARGIN)
        && (setup.reel.is_some() || heaviest.weight <= HEAVIEST_WITHOUT_A_REEL)
        && (!temper.teeth || setup.leader.is_some())
}

/// Whether a kit with a reel has `margin` against `fish`, or the line of one without bears its dead weight.
pub fn withstands(setup: &Setup, fish: &HookedFish, margin: f32) -> bool {
    match setup.reel {
        Some(_) => setup.effective_strain().0 * setup.load.overload_penalty >= margin * fish.required().0,
        None => !fish.snaps_a_fixed_line(setup.line.strain),
    }
}
