//! Every fish of every album can be had with the stall's tackle, and the stall cannot be milked.

use std::collections::BTreeMap;

use base::{ItemId, Moment, Species, Tier};
use bite::{Planner, Resident, Site};
use content::{Content, FarmKind};
use fight::{Condition, Quarry};
use game::legends::is_timely;
use game::{Game, Mode, planning};
use tackle::{Bill, Design, Item, Kit, Reel, Socket};
use world::{Conditions, Water};

use super::{in_parallel, numbered_album};
use crate::Report;

const ALBUMS: u64 = 1_000;
/// Any moment can be slept to. The moon and the seasons come round in two years, but a storm may take longer.
const YEARS: u32 = 6;

pub(super) fn every_fish(report: &mut Report) {
    let out_of_reach = in_parallel(ALBUMS, |seed| {
        let (content, album) = (tightline::content(), numbered_album(seed));
        let game = Game::new(content.clone(), album, seed, Mode::Career);
        content.waters.iter().map(|water| out_of_reach(&game, water)).sum::<usize>()
    });
    report.figure("albums_proved", ALBUMS as f64);
    report.target(
        "species_not_hooked_and_held_by_stall_tackle",
        out_of_reach.into_iter().sum::<usize>() as f64,
        ..=0.0,
    );
}

fn out_of_reach(game: &Game, water: &Water) -> usize {
    let (catalogue, fishery) = (game.catalogue(), game.fishery_of(water.id).expect("every water has a fishery"));
    let parts = bite::every_part(catalogue);
    let hours = (0..24 * u64::from(YEARS * Moment::DAYS_PER_YEAR)).map(|hour| Moment(hour * Moment::HOUR));
    let hours: Vec<_> = hours.map(|moment| game.climate().at(water, moment)).collect();
    let planner = Planner::new(fishery, water, catalogue, *game.climate());
    let by_the_book = |resident: &Resident| {
        let species = &resident.species;
        let kit = bite::by_the_book(species, *species.taste.rods.first()?, catalogue, &parts)?;
        let (setup, place) = (kit.setup(catalogue).ok()?, fishery.home(species.id)?);
        let takes = |hour: &Conditions| {
            let site = Site::new(water, place, hour, game.stocks());
            hour.frozen == setup.blank.ice && resident.reckon(&site, Some(&setup)).weight() > 0.0
        };
        (planning::holds(&setup, species) && !setup.load.overloaded() && hours.iter().any(takes)).then_some(kit)
    };
    let kit = |resident: &Resident| match resident.species.tier {
        Tier::Legend => through_the_gate(game, &resident.species, &parts, &hours),
        _ => by_the_book(resident).or_else(|| planning::plan(&planner, resident).map(|plan| plan.kit)),
    };
    let is_sold = |item: &Item| catalogue.entry(item.id).is_some_and(|entry| entry.price.is_some());
    let can_be_earned = |kit: Kit| kit.parts().map(|(_, item)| item).chain([kit.blank()]).all(is_sold);
    fishery.residents().iter().filter(|resident| !kit(resident).is_some_and(can_be_earned)).count()
}

/// A kit that holds a legend, if it has a gate whose times come together.
fn through_the_gate(game: &Game, legend: &Species, parts: &[Item], hours: &[Conditions]) -> Option<Kit> {
    let (catalogue, conditions) = (game.catalogue(), &game.legend(legend.id)?.gate.conditions);
    let on_ice = conditions.contains(&Condition::Ice);
    let open =
        |hour: &&Conditions| hour.frozen == on_ice && conditions.iter().all(|&condition| is_timely(condition, hour));
    hours.iter().find(open)?;
    let blank = if on_ice { catalogue.blanks().find(|(_, blank)| blank.ice)?.0 } else { *legend.taste.rods.first()? };
    let mut kit = bite::by_the_book(legend, blank, catalogue, parts)?;
    // The book names the smallest reel that spools the line, and the very heaviest fish need the drag of the biggest.
    let reels = catalogue.reels().filter(|&(id, _)| kit.check(catalogue, Socket::Reel, id).is_ok());
    let spools = |reel: &Reel| {
        kit.get(Socket::Line).and_then(|line| catalogue.line(line.id)).is_some_and(|&line| reel.holds(line))
    };
    if let Some((id, _)) = reels.filter(|(_, reel)| spools(reel)).max_by_key(|(_, reel)| reel.size) {
        kit.fit(catalogue, Socket::Reel, id.into()).ok()?;
    }
    let setup = kit.setup(catalogue).ok()?;
    // Only the timing bar stands between an ice rod and a fish that does not snap its line, and it can be tried again.
    let typical =
        Quarry { weight: legend.size.median, temper: legend.temper, predator: false, trophy: false, foul: false };
    let holds = if on_ice { !typical.snaps_a_fixed_line(setup.line.strain) } else { planning::holds(&setup, legend) };
    holds.then_some(kit)
}

/// The least that each thing can be had for, by any chain of buying, growing and making.
fn least_costs(content: &Content) -> BTreeMap<ItemId, f64> {
    let (catalogue, farming) = (&content.catalogue, &content.farming);
    let sold = catalogue.entries().iter().filter_map(|entry| Some((entry.id, f64::from(entry.price?.0))));
    let mut costs: BTreeMap<_, _> = sold.collect();
    // Sleep is free, a bed sows itself again, and a farm can be fed from the yard or the bank.
    let grown = farming.crops.iter().map(|crop| crop.gives).chain(FarmKind::ALL.map(|kind| farming.rule(kind).gives));
    costs.extend(grown.map(|id| (id, 0.0)));
    // No chain is longer than the list of recipes.
    for _ in catalogue.recipes() {
        for recipe in catalogue.recipes() {
            if let Some(made) = cost_of(&recipe.needs, &costs).map(|cost| cost / f64::from(recipe.count)) {
                costs.entry(recipe.makes).and_modify(|cost| *cost = cost.min(made)).or_insert(made);
            }
        }
    }
    costs
}

fn cost_of(bill: &Bill, costs: &BTreeMap<ItemId, f64>) -> Option<f64> {
    bill.iter().map(|(id, &count)| Some(costs.get(id)? * f64::from(count))).sum()
}

pub(super) fn no_money_loop(report: &mut Report) {
    let content = tightline::content();
    let (catalogue, costs) = (&content.catalogue, least_costs(&content));
    let plain = costs.iter().map(|(&id, &cost)| (Item::new(id), cost));
    let designs = bite::every_part(catalogue)
        .into_iter()
        .filter_map(|item| Some(Design { weight: item.weight?, ..Design::new(catalogue, item.id)? }));
    let tied =
        designs.filter_map(|design| Some((design.item(catalogue, ""), cost_of(&design.bill(catalogue)?, &costs)?)));
    let returns = plain.chain(tied).map(|(item, cost)| (f64::from(item.resale(catalogue).0), cost));
    let best = returns.filter(|&(paid, _)| paid > 0.0).map(|(paid, cost)| paid / cost).fold(0.0, f64::max);
    report.target("best_resale_over_least_cost_times", best, ..1.0);
}
