//! What becomes of a cast or a fight that was under way.

use fight::FightKind;
use game::fishing::{FishingCommand, Phase, Signal};
use game::{AnglerId, Game, Inputs, Script};

use crate::fields::{Fields, assert_same, fields, under};
use crate::format_1::moved;
use crate::{FORMAT_1, content_of, open, open_with, text_of};

/// What was in hand in format 1, and where format 2 has it under `on_the_line`.
const ON_THE_LINE: [(&str, &str); 22] = [
    ("Striking.stake.Lure.0.kit", "Taking.rod"),
    ("Striking.stake.Lure.0.at", "Taking.at"),
    ("Striking.stake.Lure.1", "Taking.fish"),
    ("Striking.stake.Bycatch.1", "Bycatch.at"),
    ("Hauling.from", "Bycatch.at"),
    ("Striking.stake.PullOut.kit", "Hooked.take.rod"),
    ("Striking.stake.PullOut.at", "Hooked.take.at"),
    ("Striking.stake.PullOut.fish", "Hooked.take.fish"),
    ("Striking.stake.PullOut.setup.baits", "Hooked.baits"),
    ("Striking.stake.PullOut.quarry.foul", "Hooked.foul"),
    ("Striking.stake.PullOut.rematch", "Hooked.rematch"),
    ("Fighting.hooked.kit", "Hooked.take.rod"),
    ("Fighting.hooked.at", "Hooked.take.at"),
    ("Fighting.hooked.fish", "Hooked.take.fish"),
    ("Fighting.hooked.setup.baits", "Hooked.baits"),
    ("Fighting.hooked.quarry.foul", "Hooked.foul"),
    ("Fighting.hooked.rematch", "Hooked.rematch"),
    ("Landed.catch.fish", "Landed.fish"),
    ("Landed.catch.extras", "Landed.extras"),
    ("Landed.catch.entry", "Landed.album_entry"),
    ("Landed.catch.rematch", "Landed.rematch"),
    ("Landed.spot", "Landed.spot"),
];

fn expected_on_the_line(phase: &Fields) -> Fields {
    let mut expected = Fields::new();
    for (old, new) in ON_THE_LINE {
        expected.extend(under(phase, old).into_iter().map(|(rest, value)| (moved(&format!("{new}{rest}")), value)));
    }
    if phase.values().any(|value| value == "Treasure") && !phase.keys().any(|path| path.starts_with("Waiting")) {
        expected.insert("Bycatch.treasure".into(), "true".into());
    }
    if phase.contains_key("Landed.spot") && !phase.contains_key("Landed.catch.entry.experience") {
        expected.insert("Landed.fish.foul_hooked".into(), "true".into());
    }
    if phase.contains_key("Fighting.practice") {
        let temper = under(phase, "Fighting.hooked.quarry.temper");
        expected.extend(temper.into_iter().map(|(rest, value)| (format!("Hooked.practice.temper{rest}"), value)));
        expected.insert("Hooked.practice.strain_kg".into(), phase["Fighting.gear.strain"].clone());
    }
    expected
}

#[test]
fn from_format_1_a_line_comes_in_a_hooked_fish_is_still_on_and_a_landed_one_is_on_its_card() {
    let mut phases = std::collections::BTreeSet::new();
    for (sample, text) in &*FORMAT_1 {
        let (old, game) = (fields(text), open(sample));
        let written = fields(&text_of(&game));
        for (who, name) in game.host().angler_ids().zip(["host", "guest"]) {
            let phase = under(&old, &format!("anglers.{}.angling.phase.", who.index()));
            let expected = expected_on_the_line(&phase);
            assert_same(sample, &expected, &under(&written, &format!("fishing.anglers.{name}.on_the_line.")));

            let was = phase.keys().next().map_or("Idle", |path| path.split('.').next().unwrap());
            match (was, game.view(who).fishing().phase) {
                ("Fighting" | "Hauling", Phase::Fighting { fight, .. }) => assert!(fight.fatigue == 0.0, "{sample}"),
                ("Striking", Phase::Striking { bar, .. }) => assert_eq!(bar.steps(), 0, "{sample}"),
                // A tiddler has no pull-out.
                ("Striking", Phase::Fighting { fight, .. }) => assert_eq!(fight.kind, FightKind::Swing, "{sample}"),
                ("Landed", Phase::Landed(_)) => {}
                (_, Phase::Idle) => assert!(expected.is_empty(), "{sample}"),
                (_, now) => panic!("{sample} was {was} and is {now:?}"),
            }
            phases.insert(was.to_owned());
        }
    }
    assert_eq!(phases.len(), 11, "{phases:?}");
}

/// Plays the fight out. A fair fight can be lost, so each of a few players has a try from the same moment.
fn land(game: &mut Game) -> base::Specimen {
    let attempt = |seed| {
        let (mut game, mut script) = (game.clone(), Script::new(seed));
        script.catch = None;
        let is_over =
            |view: &game::fishing::FishingView| !matches!(view.phase, Phase::Fighting { .. } | Phase::Striking { .. });
        script.play_until(&mut game, 60_000, is_over);
        let Phase::Landed(catch) = game.host().fishing().phase else { return None };
        let fish = catch.fish;
        Some((game, fish))
    };
    let (won, fish) = (1..=8).find_map(attempt).expect("one of eight players lands it");
    *game = won;
    fish
}

#[test]
fn a_fight_begun_again_can_be_won_and_counts_as_it_would_have() {
    for sample in ["fighting", "fighting-broken-rod", "fighting-foul-hooked", "fighting-rematch", "pulling-out"] {
        let mut game = open(sample);
        let (Some(save::OnTheLine::Hooked(hooked)), caught) =
            (game.saved().fishing.anglers.host.on_the_line, game.host().log().fish_caught())
        else {
            panic!("{sample} has no fish on");
        };
        let fish = land(&mut game);
        assert_eq!((fish.species.as_str(), fish.weight.0), (hooked.take.fish.species.as_str(), hooked.take.fish.grams));
        assert_eq!(
            (fish.foul, game.host().log().fish_caught()),
            (hooked.foul, caught + u32::from(!hooked.foul)),
            "{sample}"
        );
    }
}

#[test]
fn a_fish_that_hooked_itself_waits_on_its_pod_and_the_other_rods_come_in() {
    let old = fields(&FORMAT_1["pod"]);
    let rod = old.keys().find_map(|path| path.strip_suffix("status.Bitten.hooked_itself")).unwrap();
    let mut game = open("pod");
    let signals: Vec<_> = game.host().pods().flat_map(|pod| pod.rods).map(|rod| rod.signal).collect();
    assert_eq!(signals, [Some(Signal::Bite(1.0))]);
    game.step(&Inputs::command(FishingCommand::TakeRod));
    let Some(save::OnTheLine::Hooked(hooked)) = game.saved().fishing.anglers.host.on_the_line else { panic!() };
    assert_eq!(hooked.take.fish.grams.to_string(), old[&format!("{rod}soak.bite.taker.Fish.weight")]);
    assert!(["pod-slack", "pod-false-alarm"].into_iter().all(|sample| open(sample).host().pods().count() == 0));
}

#[test]
fn the_same_rules_go_on_exactly_and_any_others_begin_again() {
    for sample in FORMAT_1.keys() {
        let (mut game, mut script) = (open(sample), Script::new(3));
        (0..100).for_each(|_| drop(script.step(&mut game)));
        let (text, saved) = (text_of(&game), game.saved());

        let stale = text.replace(&format!("rules: {},", game::RULES), &format!("rules: {},", !game::RULES));
        let begun_again = open_with(content_of(sample), &stale);
        assert_eq!(begun_again.view(AnglerId::FIRST).fishing().steps, 0, "{sample}");
        assert!(save::Game { snapshot: saved.snapshot.clone(), ..begun_again.saved() } == saved, "{sample}");

        let mut reloaded = open_with(content_of(sample), &text);
        let events = [&mut game, &mut reloaded].map(|game| {
            let mut script = script.clone();
            Vec::from_iter((0..900).flat_map(|_| script.step(game)))
        });
        assert!(events[0] == events[1] && game.saved() == reloaded.saved(), "{sample}");
    }
}
