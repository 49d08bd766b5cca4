//! Every fish of every album can be had with the stall's tackle, and the stall cannot be milked.

use std::collections::BTreeMap;

use base::{ItemId, Moment, Species, Tier};
use bite::{Fishery, Planner, Site, SpeciesBiteModel};
use content::{Content, FarmKind};
use game::{Game, Mode, Truth, legends, planning};
use tackle::{Bill, Catalogue, Design, Item, Kit};
use world::{Climate, Conditions, Stocks, Water};

use super::legend_fight::fights_to_land;
use super::{in_parallel, numbered_album};
use crate::Report;

const ALBUMS: u64 = 1_000;
/// Any moment can be slept to. The moon and the seasons come round in two years, but a storm may take longer.
const YEARS: u32 = 6;

pub(super) fn every_fish(report: &mut Report) {
    let albums = in_parallel(report.albums("albums_proved", ALBUMS), |seed| {
        let (content, album) = (tightline::content(), numbered_album(seed));
        let game = Game::new(content.clone(), album, seed, Mode::Career);
        let in_a_water = |water: &Water| {
            let fishery = game.truth().fishery_of(water.id).expect("every water has a fishery");
            out_of_reach(fishery, water, &content.catalogue, *game.host().climate())
        };
        let out_of_reach = content.waters.iter().map(in_a_water).sum::<usize>();
        (out_of_reach, play_the_legends(game.truth(), &content, seed))
    });
    let (out_of_reach, fights): (Vec<_>, Vec<_>) = albums.into_iter().unzip();
    let (out_of_reach, fights) = (out_of_reach.into_iter().sum::<usize>(), fights.concat());
    let needing = |wanted| fights.iter().filter(|&&fights| fights == wanted).count() as f64;
    report.target("species_not_hooked_and_held_by_stall_tackle", out_of_reach as f64, ..=0.0);
    report.target("legends_not_landed_in_a_played_fight", needing(None), ..=0.0);
    report.figure("legends_landed_in_the_first_fight_percent", 100.0 * needing(Some(1)) / fights.len() as f64);
    report.figure("most_fights_for_one_legend", fights.iter().flatten().max().map_or(0.0, |&most| most.into()));
}

/// How many of a water's species, legends aside, no kit of the stall's both tempts and holds.
pub(super) fn out_of_reach(fishery: &Fishery, water: &Water, catalogue: &Catalogue, climate: Climate) -> usize {
    let (parts, stocks) = (bite::every_part(catalogue), Stocks::default());
    let hours = (0..24 * u64::from(YEARS * Moment::DAYS_PER_YEAR)).map(|hour| Moment(hour * Moment::HOUR));
    let hours: Vec<_> = hours.map(|moment| climate.at(water, moment)).collect();
    let planner = Planner::new(fishery, water, catalogue, climate);
    let textbook_kit = |resident: &SpeciesBiteModel| {
        let species = &resident.species;
        let kit = bite::textbook_kit(species, *species.taste.rods.first()?, catalogue, &parts)?;
        let (setup, place) = (kit.setup(catalogue).ok()?, fishery.home(species.id)?);
        let takes = |hour: &Conditions| {
            let site = Site::new(water, place, hour, &stocks);
            hour.frozen == setup.blank.ice && resident.evaluate(&site, Some(&setup)).weight() > 0.0
        };
        (planning::holds(&setup, species) && !setup.load.overloaded() && hours.iter().any(takes)).then_some(kit)
    };
    let kit = |resident| textbook_kit(resident).or_else(|| planning::plan(&planner, resident).map(|plan| plan.kit));
    let others = fishery.models().iter().filter(|resident| resident.species.tier != Tier::Legend);
    others.filter(|&resident| !kit(resident).is_some_and(|kit| is_sold(&kit, catalogue))).count()
}

/// The fights that each legend takes; `None` if no kit of the stall's meets its gate, or it is never landed.
pub fn play_the_legends(game: Truth, content: &Content, seed: u64) -> Vec<Option<u32>> {
    let play = |species: &Species| {
        let (water, fishery) = (content.water(species.water)?, game.fishery_of(species.water)?);
        let (model, gate) = (fishery.model(species.id)?, game.legend(species.id)?.gate);
        let plan = legends::plan(model, gate, (fishery, water), &content.catalogue, *game.climate())?;
        fights_to_land(species, &plan, water, seed).filter(|_| is_sold(&plan.kit, &content.catalogue))
    };
    game.album().species.iter().filter(|species| species.tier == Tier::Legend).map(play).collect()
}

/// A lively bait comes from the farm, and whatever takes it takes the plain one that the stall sells.
fn is_sold(kit: &Kit, catalogue: &Catalogue) -> bool {
    let plain = |id| catalogue.bait(id).and_then(|bait| bait.lively).unwrap_or(id);
    let mut items = kit.parts().map(|(_, item)| item).chain([kit.blank()]);
    items.all(|item| catalogue.entry(plain(item.id)).is_some_and(|entry| entry.price.is_some()))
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
