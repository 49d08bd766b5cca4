//! A legend's plan, followed to the letter, lands that legend.

use base::Species;
use bite::Plan;
use fight::{Band, Condition, Gate, Trolling};

use super::*;
use crate::testing::new_game;

/// At the plan's place and hour with its kit in hand, and the trail full, so that one qualifying bite is enough.
fn set_out(mut game: Game, legend: &Species, gate: &Gate, plan: &Plan) -> Game {
    go_to(&mut game, legend.haunt.stronghold.as_str());
    take_up(&mut game, plan.setup.rod.as_str());
    let held = game.host().gear().held();
    while let Some((socket, _)) = game.host().gear().held_rod().kit.parts().last() {
        order(&mut game, GearCommand::Strip(held, socket));
    }
    plan.kit.parts().for_each(|(socket, item)| fit(&mut game, socket, item.clone()));
    game.set_clock(plan.conditions.moment);
    let out = match game.host().water().has_boat {
        _ if plan.setup.blank.ice => plan.place.y,
        true => (plan.place.y - plan.setup.reach).max(3.0),
        false => 0.0,
    };
    game.place(ME, Point::new(plan.place.x, out));
    game.parts().fishing.anglers[ME.index()].clip = (out == 0.0).then_some((legend.water, plan.place));
    if gate.conditions.contains(&Condition::FedSpot) {
        let mix = tackle::Mix::new(game.host().catalogue(), &[ItemId::of("groundbait_base")]).unwrap();
        game.with_fishing(|cx| cx.fisheries.feed(mix, plan.place, &mut cx.angler));
    }
    game.parts().fishing.casts = 51;
    game.with_fishing(|cx| cx.legends.fill_the_trail(legend.id, cx.career.log(), cx.angler.env));
    game
}

#[test]
fn each_of_the_ten_plans_lands_its_legend() {
    let start = new_game(0, Mode::Sandbox);
    assert_eq!(start.truth().legends().count(), 10);
    for crate::legends::Legend { species, gate, .. } in start.truth().legends() {
        let (water, fishery) =
            (start.content().water(species.water).unwrap(), start.truth().fishery_of(species.water).unwrap());
        let model = fishery.model(species.id).unwrap();
        let plan =
            crate::legends::plan(model, gate, (fishery, water), start.host().catalogue(), *start.host().climate());
        let plan = plan.unwrap_or_else(|| panic!("{} has no plan", species.id));
        let ready = set_out(start.clone(), species, gate, &plan);
        let lands = |attempt| {
            let (mut game, mut script) = (ready.clone(), Script::new(attempt));
            let (fishing, Fishing { fight_rng, luck, .. }) = (game.parts().fishing, Fishing::new(attempt));
            (fishing.fight_rng, fishing.luck) = (fight_rng, luck);
            let asks = |condition| gate.conditions.contains(&condition);
            script.cadence = Band::ALL.into_iter().find(|&band| asks(Condition::Band(band)));
            script.helm = f32::from(Trolling::ALL.into_iter().any(|pace| asks(Condition::Trolling(pace))));
            script.full_throttle = asks(Condition::Trolling(Trolling::Fast));
            (0..5 * MINUTE).any(|_| {
                script.step(&mut game);
                game.host().log().has(species.id)
            })
        };
        assert!((0..10).any(lands), "{} of {gate:?} is not landed at {:?}", species.id, plan.place);
    }
}
