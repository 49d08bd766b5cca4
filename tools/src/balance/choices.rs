//! No one rod, hook, line, bowl, depth or hour serves for most of an album.

use std::collections::{BTreeMap, BTreeSet};

use base::{ItemId, Layer, Moment, SpeciesId};
use bite::{Fishery, Planner, Site, SpeciesBiteModel};
use content::{Album, Content};
use game::{legends, planning};
use tackle::{Catalogue, Gear, Kit, Part, Setup, best_bowl};
use world::{Climate, Stocks};

use super::{in_parallel, numbered_album};
use crate::Report;

const ALBUMS: u64 = 20;
/// The number of the first. The tables were tuned on the built-in album and on lower numbers.
const FIRST_ALBUM: u64 = 900;

/// What the plans of `tightline plan` for one album add up to. Shares run from 0 to 1.
#[derive(Debug)]
pub struct Choices {
    pub most_on_one_rod: usize,
    pub through_the_ice: usize,
    /// Species that are best on a rod which their card does not list, or that have no plan.
    pub off_their_card: Vec<SpeciesId>,
    /// Species that are best on another of their card's rods than the first.
    pub on_a_later_rod: usize,
    /// The share of the best bowls that the commonest thing but the base is in.
    pub commonest_ingredient: f64,
    /// Of the species that are planned on a hook, the most that take any one size.
    pub widest_hook: f64,
    /// The bites that the median species loses to an angler who keeps to the best single hook size, or line.
    pub cost_of_one_hook: f64,
    pub cost_of_one_line: f64,
    /// Bottom feeders' share of the bites on the first rod, with its float at the surface, over the first day.
    pub bottom_feeders_on_top: f64,
    pub schedules: usize,
}

/// A species with its best kit.
struct Planned {
    model: SpeciesBiteModel,
    setup: Setup,
    /// The place of the kit's rod among those on the species' card.
    place_on_its_card: Option<usize>,
}

impl Planned {
    /// The share of its bites that are left after `change`.
    fn left_after(&self, change: impl FnOnce(&mut Setup)) -> f64 {
        let eagerness = |setup: &Setup| f64::from(self.model.appraise(setup, bite::Facts::ALL).eagerness());
        let mut changed = self.setup.clone();
        change(&mut changed);
        eagerness(&changed) / eagerness(&self.setup)
    }
}

impl Choices {
    pub fn of(content: &Content, album: &Album) -> Self {
        let (catalogue, plans) = (&content.catalogue, plan_every_species(content, album));
        let by_hook = left_by_each_hook(&plans, catalogue);
        let taking = |left: &Vec<f64>| left.iter().filter(|&&left| left > 0.0).count() as f64 / left.len() as f64;
        let schedules: BTreeSet<_> = album.species.iter().map(|species| species.rhythm.hours.spans()).collect();
        let is_on_its_card = |id| plans.iter().any(|it| it.model.species.id == id && it.place_on_its_card.is_some());
        Self {
            most_on_one_rod: count_of_commonest(plans.iter().map(|plan| plan.setup.rod)),
            through_the_ice: plans.iter().filter(|plan| plan.setup.blank.ice).count(),
            off_their_card: album.species.iter().map(|species| species.id).filter(|&id| !is_on_its_card(id)).collect(),
            on_a_later_rod: plans.iter().filter(|plan| plan.place_on_its_card > Some(0)).count(),
            commonest_ingredient: commonest_ingredient(&plans, catalogue),
            widest_hook: by_hook.iter().map(taking).fold(0.0, f64::max),
            cost_of_one_hook: least_median_cost(by_hook),
            cost_of_one_line: least_median_cost(left_by_each_line(&plans, catalogue)),
            bottom_feeders_on_top: bottom_feeders_on_top(content, album),
            schedules: schedules.len(),
        }
    }
}

fn plan_every_species(content: &Content, album: &Album) -> Vec<Planned> {
    let (catalogue, mut plans) = (&content.catalogue, Vec::new());
    for water in &content.waters {
        let fishery = Fishery::new(&album.species, water, catalogue, None);
        let planner = Planner::new(&fishery, water, catalogue, Climate::new(0));
        plans.extend(fishery.models().iter().filter_map(|model| {
            let gate = legends::gate_of(content, &album.species, model.species.id);
            let plan = match &gate {
                Some(gate) => legends::plan(model, gate, (&fishery, water), catalogue, Climate::new(0)),
                None => planning::plan(&planner, model),
            }?;
            let rods = planning::rods_on_card(&model.species, gate.as_ref(), catalogue);
            let place_on_its_card = rods.iter().position(|&rod| rod == plan.setup.rod);
            Some(Planned { model: model.clone(), setup: plan.setup, place_on_its_card })
        }));
    }
    plans
}

fn count_of_commonest(ids: impl Iterator<Item = ItemId>) -> usize {
    let mut counts = BTreeMap::<_, usize>::new();
    ids.for_each(|id| *counts.entry(id).or_default() += 1);
    counts.into_values().max().unwrap_or(0)
}

fn commonest_ingredient(plans: &[Planned], catalogue: &Catalogue) -> f64 {
    let fed = || plans.iter().filter(|plan| plan.setup.lure.is_none());
    let things_in = |Planned { model, .. }: &Planned| {
        let bowl = best_bowl(catalogue, model.appetite_for_feed(), |id| model.species.taste.liking(id), |_| u32::MAX);
        bowl.into_iter().filter(|&id| catalogue.part(id) != Some(&Part::Base)).collect::<BTreeSet<_>>()
    };
    count_of_commonest(fed().flat_map(things_in)) as f64 / fed().count() as f64
}

/// For each hook size, the share of its bites that each species with a hook in its plan has left.
fn left_by_each_hook(plans: &[Planned], catalogue: &Catalogue) -> Vec<Vec<f64>> {
    let left_by = |number: u8| {
        let hooked = plans.iter().filter(|plan| !plan.setup.hooks.is_empty());
        hooked
            .map(|plan| plan.left_after(|setup| setup.hooks.iter_mut().for_each(|hook| hook.number = number)))
            .collect()
    };
    catalogue.hooks().map(|(_, hook)| left_by(hook.number)).collect()
}

/// The same for each line. Whether it fits the spool or holds the fish is not counted against it.
fn left_by_each_line(plans: &[Planned], catalogue: &Catalogue) -> Vec<Vec<f64>> {
    let left_by = |id: ItemId| {
        let kit = Kit::assemble(catalogue, ItemId::of("rod_stick"), [id]).expect("any line ties to a stick");
        let line = kit.setup(catalogue).expect("a stick needs only a line").line;
        plans.iter().map(|plan| plan.left_after(|setup| setup.line = line)).collect()
    };
    catalogue.lines().map(|(id, _)| left_by(id)).collect()
}

fn least_median_cost(left_by_each_part: Vec<Vec<f64>>) -> f64 {
    let median = |mut left: Vec<f64>| {
        left.sort_by(f64::total_cmp);
        left[left.len() / 2]
    };
    1.0 - left_by_each_part.into_iter().map(median).fold(0.0, f64::max)
}

fn bottom_feeders_on_top(content: &Content, album: &Album) -> f64 {
    let (catalogue, water, stocks) = (&content.catalogue, &content.waters[0], Stocks::default());
    let first_rod = Gear::career(catalogue).held_rod().kit.setup(catalogue).expect("the first rod is assembled");
    let setup = Setup { layer: Some(Layer::Surface), ..first_rod };
    let fishery = Fishery::new(&album.species, water, catalogue, None);
    let place = water.spots()[0].stand.shift(0.0, 0.75 * setup.reach);
    let share_at = |hour: u32| {
        let conditions = Climate::new(0).at(water, Moment::at(0, hour));
        let odds = fishery.odds(&Site::new(water, place, &conditions, &stocks), &setup);
        let bottom_feeders = album.species.iter().filter(|species| species.taste.layer == Layer::Bottom);
        bottom_feeders.map(|species| f64::from(odds.share(species.id))).sum::<f64>()
    };
    (0..24).map(share_at).sum::<f64>() / 24.0
}

/// Each figure is that of the worst album.
pub(super) fn choices(report: &mut Report) {
    let content = tightline::content();
    let count = report.albums("albums_planned", ALBUMS);
    let albums = in_parallel(count, |nth| Choices::of(&content, &numbered_album(FIRST_ALBUM + nth)));
    let most = |figure: fn(&Choices) -> f64| albums.iter().map(figure).fold(f64::MIN, f64::max);
    let least = |figure: fn(&Choices) -> f64| albums.iter().map(figure).fold(f64::MAX, f64::min);
    report.target("most_species_best_on_one_rod", most(|it| it.most_on_one_rod as f64), ..=40.0);
    report.target("fewest_species_best_through_the_ice", least(|it| it.through_the_ice as f64), 6.0..);
    report.target("most_species_best_on_a_rod_not_on_their_card", most(|it| it.off_their_card.len() as f64), ..=0.0);
    report.figure("most_species_best_on_a_later_rod_of_their_card", most(|it| it.on_a_later_rod as f64));
    report.target("commonest_ingredient_in_best_bowls_share", most(|it| it.commonest_ingredient), ..=0.5);
    report.target("species_taken_by_one_hook_size_share", most(|it| it.widest_hook), ..=0.75);
    report.figure("median_bites_lost_to_one_hook_size_share", least(|it| it.cost_of_one_hook));
    report.figure("median_bites_lost_to_one_line_share", least(|it| it.cost_of_one_line));
    report.target("bottom_feeders_on_a_surface_float_share", most(|it| it.bottom_feeders_on_top), ..=0.05);
    report.target("fewest_daily_schedules", least(|it| it.schedules as f64), 90.0..);
}
