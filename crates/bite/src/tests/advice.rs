//! What is known to suit a species, and the planner.

use base::Layer;

use super::*;
use crate::{Fact, Facts, Planner, Trail};

fn fussy(bank: &Bank) -> SpeciesBiteModel {
    bank.model(|species| {
        species.taste.baits = vec![base::Liking(ItemId::of("pea"), 1.0)];
        (species.taste.hook, species.taste.layer) = (base::Ideal { best: 6.0, tolerance: 2.0 }, Layer::Bottom);
    })
}

#[test]
fn a_part_appeals_only_once_its_fact_is_known() {
    let model = fussy(&Bank::at(0));
    let appeals = |facts| ["pea", "corn", "hook_6"].map(|id| model.appeal_of(&CONTENT.catalogue, &items(id)[0], facts));
    assert_eq!(appeals(Facts::NONE.with(Fact::Line)), [None; 3]);
    assert_eq!(appeals(Facts::NONE.with(Fact::Bait)), [Some(1.0), Some(0.0), None]);
}

#[test]
fn a_plan_is_within_reach_on_the_trail_and_obeys_its_limit() {
    let bank = Bank::at(0);
    let planner = Planner::new(&bank.fishery, bank.water, &CONTENT.catalogue, Climate::new(1));
    for model in &bank.fishery.models()[24..] {
        let plan = planner.plan(model, |_| true).unwrap();
        let factors = model.evaluate(&planner.site(&plan), Some(&plan.setup));
        assert!(plan.place.y <= plan.setup.reach && factors.weight() > 0.0);
        assert!(bank.fishery.relative_weight(model.species.id, &factors) >= Trail::APT_FROM, "{}", model.species.id);
        assert!(planner.plan(model, |_| false).is_none());
    }
}

#[test]
fn a_float_at_the_wrong_depth_does_not_suit_in_full() {
    let model = fussy(&Bank::at(0));
    let suits = |facts: &[Fact]| model.appraise(&setup(WORM_KIT), facts.iter().copied().collect()).suitability();
    assert!(suits(&[]) > 0.99 && suits(&[Fact::Layer]) < 0.6 && suits(&[Fact::Bait]) == 0.0);
}
