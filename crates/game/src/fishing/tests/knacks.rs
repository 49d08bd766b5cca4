//! Each knack acts as the journal says, and five ranks without it do not.

use base::{FightPattern, Grams};
use fight::{Loss, Snag};

use super::*;
use crate::Refusal;
use crate::career::{CareerCommand, Skill};
use crate::testing::median_of;

/// What `measure` finds with every rank of `skill`, and with its knack too.
fn without_and_with<T>(skill: Skill, blank: &str, measure: impl Fn(&mut Game) -> T) -> [T; 2] {
    [Skill::TOP_RANK, Skill::KNACK_RANK].map(|rank| {
        let mut game = sandbox_with("mill_pond", blank);
        order(&mut game, CareerCommand::SetRank(skill, rank));
        measure(&mut game)
    })
}

fn times(events: &[FishingEvent], wanted: KnackEvent) -> usize {
    events.iter().filter(|&&event| event == FishingEvent::Knack(wanted)).count()
}

fn line_ahead(game: &Game) -> line::Line {
    let at = game.host().angler().position().shift(0.0, 5.0);
    line::Line {
        kit: game.host().gear().held(),
        setup: game.host().setup().unwrap(),
        landed_at: at,
        at,
        timer: Default::default(),
    }
}

/// One that has to be fought, and has no teeth or tricks to end that early.
fn plain_fish(game: &Game) -> Specimen {
    let mut locals = game.truth().species_at(game.host().water().id);
    let species = locals.find(|species| species.tricks.is_empty() && !species.temper.teeth).unwrap();
    Specimen { weight: Grams(2000), ..median_of(species) }
}

#[test]
fn a_frugal_angler_turns_every_snag_into_a_find() {
    let [plain, frugal] = without_and_with(Skill::Frugal, "rod_feeder", |game| {
        order(game, Command::SetDifficulty(Difficulty::Realism));
        let line = line_ahead(game);
        let snags: Vec<_> = (0..1000).filter_map(|_| game.with_fishing(|cx| line::roll_snag(cx, &line))).collect();
        snags.iter().take(20).for_each(|&snag| game.with_fishing(|cx| line::suffer_snag(cx, line.kit, snag)));
        let events: Vec<_> = fishing_events(game.take_events()).collect();
        let finds = events.iter().filter(|event| matches!(event, FishingEvent::Found(_))).count();
        (snags.contains(&Snag::Dead), finds, times(&events, KnackEvent::Salvaged))
    });
    assert_eq!([plain, frugal], [(true, 0, 0), (false, 20, 20)]);
}

#[test]
fn a_frugal_angler_keeps_the_rig_that_a_fish_bites_off() {
    let kept = without_and_with(Skill::Frugal, "rod_feeder", |game| {
        // A lost rig is replaced from the bag, so this one is marked by a worn hook.
        let (gear, catalogue) = game.gear_mut(ME);
        gear.blunt_hook(catalogue, gear.held(), 10.0);
        let (line, fish, kit) = (line_ahead(game), plain_fish(game), game.host().gear().held_rod().kit.clone());
        game.with_fishing(|cx| {
            let hooked = hookup::Hooked::new(cx, &line, fish, false);
            loss::lose(cx, &hooked, Loss::BittenOff, None)
        });
        let told = times(&Vec::from_iter(fishing_events(game.take_events())), KnackEvent::RigSaved);
        (game.host().gear().held_rod().kit == kit, game.host().fishing().loss.unwrap().rig_lost, told)
    });
    assert_eq!(kept, [(false, true, 0), (true, false, 1)]);
}

/// How far on the fight is as it begins, when a still bait is struck `late` steps after the bite.
fn head_start(game: &mut Game, late: u32) -> (f32, usize) {
    cast(game, 30);
    order(game, FishingCommand::Call(plain_fish(game)));
    until(game, HANDS_OFF, is_biting);
    keep(game, HANDS_OFF, late);
    let events = keep(game, A, 1);
    let Phase::Fighting { fight, .. } = game.host().fishing().phase else { panic!("nothing is on: {events:?}") };
    (fight.fatigue + fight.progress, times(&events, KnackEvent::PerfectStrike))
}

#[test]
fn only_a_prompt_strike_dazes_a_fish_and_it_does_in_every_style() {
    for style in Style::ALL {
        let [[plain, prompt], [_, late]] = [15, 40].map(|late| {
            without_and_with(Skill::Finesse, "rod_feeder", |game| {
                order(game, FishingCommand::SetStyle(style));
                head_start(game, late)
            })
        });
        assert!(plain.1 == 0 && late == plain && prompt.1 == 1 && prompt.0 >= plain.0 + 0.19, "{style:?} {prompt:?}");
    }
}

#[test]
fn on_a_lure_the_perfect_strike_is_the_middle_of_the_green() {
    let dazed = [0.8, 0.1].map(|off_centre| {
        without_and_with(Skill::Finesse, "rod_spinning", |game| {
            let (line, fish) = (line_ahead(game), plain_fish(game));
            game.with_fishing(|cx| cx.change_activity(|cx, _| strike::Strike::on_a_lure(cx, line, fish, false)));
            until(game, HANDS_OFF, |view| {
                matches!(view.phase, Phase::Striking { bar, .. } if bar.centre - bar.marker() < off_centre * bar.green)
            });
            let events = keep(game, A, 1);
            assert!(is_fighting(&game.host().fishing()));
            times(&events, KnackEvent::PerfectStrike)
        })
    });
    assert_eq!(dazed, [[0, 0], [0, 1]]);
}

#[test]
fn a_keen_sense_counts_down_to_the_bite() {
    let [plain, keen] = without_and_with(Skill::KeenSense, "rod_stick", |game| {
        order(game, Command::SetDifficulty(Difficulty::Relaxed));
        cast(game, 30);
        keep(game, HANDS_OFF, 6);
        let (sensed, began) = (game.host().sensed_bite(), game.host().played());
        let events = until(game, HANDS_OFF, is_biting);
        (sensed, (game.host().played() - began) as f32 / 60.0, times(&events, KnackEvent::SensedABite))
    });
    assert_eq!(plain, (None, keen.1, 0));
    assert!((keen.0.unwrap() - keen.1).abs() < 0.5 && keen.2 == 1, "{keen:?}");
}

#[test]
fn a_steady_hand_is_reprieved_once_in_a_fight_on_the_reel_and_on_one_button() {
    for (style, hands) in [(Style::Full, A), (Style::OneButton, HANDS_OFF)] {
        let [plain, steady] = without_and_with(Skill::SteadyHand, "rod_feeder", |game| {
            order(game, FishingCommand::SetStyle(style));
            let pattern = FightPattern::Burst;
            order(game, FishingCommand::Spar { weight: Grams(12_000), pattern, margin: 0.5, at: None });
            let in_hand = game.host().has_a_second_chance();
            let events = until(game, hands, |view| view.loss.is_some());
            (in_hand, times(&events, KnackEvent::Held), game.host().played())
        });
        assert_eq!([(plain.0, plain.1), (steady.0, steady.1)], [(false, 0), (true, 1)], "{style:?}");
        assert!(steady.2 > plain.2 + 10, "{style:?}: {plain:?} {steady:?}");
    }
}

#[test]
fn a_naturalist_names_a_fish_at_the_bait_only_if_it_is_in_the_album() {
    let [plain, naturalist] = without_and_with(Skill::Naturalist, "rod_stick", |game| {
        cast(game, 30);
        until(game, HANDS_OFF, |view| view.visitor.is_some());
        let (fish, unknown) = (game.host().fishing().visitor.unwrap().fish, game.host().recognised());
        let known = [fish.weight.0 - 1, fish.weight.0].map(|grams| {
            game.record(Specimen { weight: Grams(grams), ..fish }, SpotId::of("old_jetty"));
            game.host().recognised()
        });
        (fish, unknown, known)
    });
    let (fish, ..) = naturalist;
    assert_eq!(plain, (fish, None, [None; 2]));
    let known = [true, false].map(|is_a_record| Some(Recognition::Known { fish, is_a_record }));
    assert_eq!(naturalist, (fish, Some(Recognition::Stranger), known));
}

#[test]
fn the_water_glitters_within_reach_after_some_catches_and_outlasts_a_save() {
    let [plain, lucky] = without_and_with(Skill::AnglersLuck, "rod_feeder", |game| {
        let (fish, mut events) = (plain_fish(game), Vec::new());
        for _ in 0..100 {
            order(game, FishingCommand::Land(fish));
            events.extend(order(game, FishingCommand::Release));
            let out = game.host().glitter().map(|it| it.at.distance(game.host().angler().position()));
            assert!(out.is_none_or(|out| out < game.host().setup().unwrap().reach));
        }
        let reopened = Game::restore(game.content().clone(), game.saved()).unwrap();
        assert_eq!(reopened.host().glitter(), game.host().glitter());
        times(&events, KnackEvent::Glittered)
    });
    assert!(plain == 0 && (20..50).contains(&lucky), "{plain} {lucky}");
}

#[test]
fn the_same_species_take_in_the_glitter_and_are_far_bigger() {
    let [plain, lucky] = without_and_with(Skill::AnglersLuck, "rod_stick", |game| {
        let (mut line, mut taken) = (line_ahead(game), Vec::new());
        let how = lottery::Presentation {
            place: line.at,
            rate: 50.0,
            band: None,
            called: false,
            favoured: None,
            attended: false,
        };
        for _ in 0..5000 {
            game.with_fishing(|cx| {
                cx.angling_mut().glitter = Some(Target { at: line.at, radius: 1.0 });
                let fish = lottery::present(cx, &mut line, how);
                taken.extend(fish.map(|fish| (fish, cx.angling().glitter.is_none())));
            });
        }
        taken.truncate(100);
        assert_eq!(taken.len(), 100);
        let along = |fish: &Specimen| {
            let range = game.truth().species(fish.species).unwrap().size.weight;
            (fish.weight.0 - range.min.0) as f32 / (range.max.0 - range.min.0) as f32
        };
        let size = taken.iter().map(|(fish, _)| along(fish)).sum::<f32>() / 100.0;
        (Vec::from_iter(taken.iter().map(|(fish, _)| fish.species)), size, taken.iter().filter(|it| it.1).count())
    });
    assert_eq!((&plain.0, plain.2, lucky.2), (&lucky.0, 0, 100));
    assert!(lucky.1 > plain.1 + 0.2, "{} {}", plain.1, lucky.1);
}

#[test]
fn a_point_is_not_taken_back_with_a_line_out() {
    let mut game = sandbox_with("mill_pond", "rod_stick");
    order(&mut game, CareerCommand::SetRank(Skill::Finesse, 2));
    cast(&mut game, 30);
    let checks = [1, 3].map(|rank| game.check(ME, &CareerCommand::SetRank(Skill::Finesse, rank).into()));
    assert_eq!(checks, [Err(Refusal::Busy), Ok(())]);
}
