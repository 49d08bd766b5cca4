use base::{FightPattern, Grams, Specimen};
use fight::{Loss, Mood, PlayStyle};

use super::*;
use crate::fishing::line::Line;

pub(super) fn spar(game: &mut Game, kg: u32, pattern: FightPattern, margin: f32) {
    until(game, HANDS_OFF, |view| view.phase == Phase::Idle);
    order(game, FishingCommand::Spar { weight: Grams(kg * 1000), pattern, margin, at: None });
}

/// The heaviest fish of the heaviest ordinary species that `teeth` describes.
fn monster(game: &Game, teeth: bool) -> Specimen {
    let locals = game.truth().species_at(game.host().water().id).filter(|species| species.tier == base::Tier::Uncommon);
    let species = locals.filter(|species| species.temper.teeth == teeth).last().unwrap();
    Specimen::new(species.id, species.size.weight.max, species.size.length.max)
}

/// Sets the hook of the rod in hand in `fish`.
pub(super) fn hook(game: &mut Game, fish: Specimen, foul: bool) -> Vec<FishingEvent> {
    hook_at(game, fish, foul, game.host().angler().position().shift(0.0, 5.0))
}

pub(super) fn hook_at(game: &mut Game, fish: Specimen, foul: bool, at: Point) -> Vec<FishingEvent> {
    let (kit, setup) = (game.host().gear().held(), game.host().setup().unwrap());
    let line = Line { kit, setup, landed_at: at, at, timer: bite::BiteTimer::default() };
    game.with_fishing(|cx| cx.change_activity(|cx, _| hookup::set_hook(cx, &line, fish, foul)));
    fishing_events(game.take_events()).collect()
}

#[test]
fn all_three_styles_earn_the_same_album_credit() {
    let entries = Style::ALL.map(|style| {
        let mut game = sandbox_with("slow_river", "rod_surf");
        order(&mut game, FishingCommand::SetStyle(style));
        // Away from cover, where a fish may be lost by chance in any style.
        let (water, stand) = (game.host().water(), game.host().angler().position());
        let mut stands = (0..water.length() as u32).map(|x| world::Point::new(x as f32, stand.y));
        let is_open = |at: &world::Point| water.refuges().iter().all(|it| it.at.distance(at.shift(0.0, 5.0)) > 11.0);
        game.place(ME, stands.find(is_open).unwrap());
        let fish = monster(&game, false);
        hook(&mut game, fish, false);
        let mut script = Script::new(1);
        if style == Style::Automatic {
            script.habit = PlayStyle::NeverCranking;
        }
        assert!(script.play_until(&mut game, 3 * MINUTE, is_landed), "{style:?}");
        game.host()
            .log()
            .record(fish.species)
            .map(|record| (record.count, record.best, game.host().log().level_progress()))
    });
    assert!(entries[0].is_some() && entries.iter().all(|entry| *entry == entries[0]));
}

#[test]
fn a_fight_is_as_big_as_its_fish() {
    use fight::FightKind::{Pole, Reel, Swing};
    // The stick's line holds 1 kg, and so a fish of 714 g.
    let cases = [
        ("rod_stick", 110, Some(Swing)),
        ("rod_stick", 300, None),
        ("rod_stick", 400, Some(Pole)),
        ("rod_feeder", 590, Some(Swing)),
        ("rod_feeder", 700, Some(Reel)),
    ];
    for (rod, grams, kind) in cases {
        let mut game = sandbox_with("mill_pond", rod);
        if rod == "rod_stick" {
            fit(&mut game, Socket::Line, ItemId::of("mono_010"));
        }
        let fish = Specimen { weight: Grams(grams), ..crate::testing::median_of(&game.truth().album().species[0]) };
        hook(&mut game, fish, false);
        let fought =
            if let Phase::Fighting { fight, .. } = game.host().fishing().phase { Some(fight.kind) } else { None };
        assert_eq!(fought, kind, "{grams} g on {rod}");
        match kind {
            Some(Swing) => assert_eq!(landed(&keep(&mut game, HANDS_OFF, 2 * STEPS_PER_SECOND)), 1),
            Some(Pole) => {
                let pull_out = |view: &FishingView| matches!(view.phase, Phase::Striking { pull_out: true, .. });
                assert!(Script::new(1).play_until(&mut game, MINUTE, pull_out));
                assert!(rig(&game).distance(game.host().angler().position()) < 2.0);
            }
            _ => {}
        }
    }
}

#[test]
fn a_giant_tows_the_boat_unless_a_friend_is_fishing_from_it() {
    for (company, towed) in [(false, 5.0..60.0), (true, 0.0..0.01)] {
        let mut game = sandbox_at("open_sea");
        if company {
            order(&mut game, Command::Company(true));
        }
        keep(&mut game, Controls { out: 1.0, ..HANDS_OFF }, 90);
        keep(&mut game, HANDS_OFF, 300);
        let from = game.host().angler().position();
        spar(&mut game, 300, FightPattern::Steady, 1.5);
        play(&mut game, &mut Script::new(1), MINUTE / 2);
        let metres = game.host().angler().position().distance(from);
        assert!(towed.contains(&metres), "{metres}");
    }
}

#[test]
fn the_automatic_style_plays_the_timing_bar_too() {
    let mut game = sandbox_with("mill_pond", "rod_pole");
    order(&mut game, FishingCommand::SetStyle(Style::Automatic));
    let weight = Grams((250.0 * game.host().setup().unwrap().line.strain.0) as u32);
    let fish = Specimen { weight, ..crate::testing::median_of(&game.truth().album().species[0]) };
    hook(&mut game, fish, false);
    assert!(matches!(game.host().fishing().phase, Phase::Striking { .. }));
    assert_eq!(landed(&keep(&mut game, HANDS_OFF, 120)), 1);
}

#[test]
fn every_pattern_can_be_won_at_two_presses_a_second_in_either_style() {
    for style in [Style::Full, Style::OneButton] {
        for pattern in FightPattern::ALL {
            let mut game = sandbox_at("open_sea");
            order(&mut game, FishingCommand::SetStyle(style));
            let won = (0..3).any(|seed| {
                let (mut script, mut down, mut since_change) = (Script::new(seed), false, 0);
                spar(&mut game, 20, pattern, 1.5);
                let mut events = Vec::new();
                while is_fighting(&game.host().fishing()) {
                    let wanted = script.inputs(game.host()).controls[0];
                    since_change += 1;
                    if wanted.reel_a != down && since_change >= STEPS_PER_SECOND / 4 {
                        (down, since_change) = (wanted.reel_a, 0);
                    }
                    events.extend(keep(&mut game, Controls { reel_a: down, ..wanted }, 1));
                }
                landed(&events) == 1
            });
            assert!(won, "{style:?} {pattern:?}");
        }
    }
}

#[test]
fn a_run_shows_on_the_water_and_the_pointer_steers_against_it() {
    let mut game = sandbox_at("slow_river");
    spar(&mut game, 5, FightPattern::Steady, 3.0);
    let fight =
        |game: &Game| if let Phase::Fighting { fight, .. } = game.host().fishing().phase { fight } else { panic!() };
    until(&mut game, HANDS_OFF, |view| matches!(view.phase, Phase::Fighting { fight, .. } if fight.mood != Mood::Calm));
    let (course, from) = (fight(&game).mood.course().unwrap(), rig(&game));
    let side = if course == fight::Course::Left { -1.0 } else { 1.0 };
    keep(&mut game, Controls { aim: Some(from.shift(-8.0 * side, 0.0)), ..HANDS_OFF }, 60);
    assert!((rig(&game).x - from.x) * side > 2.0);
    assert_eq!(fight(&game).hands.pull, Some(course.opposite()));
}

#[test]
fn a_big_fish_that_breaks_away_is_explained_named_and_met_again() {
    let mut game = sandbox_with("slow_river", "rod_feeder");
    let fish = monster(&game, false);
    hook(&mut game, fish, false);
    until(&mut game, A, |view| view.loss.is_some());
    let loss = game.host().fishing().loss.unwrap().clone();
    assert_eq!((loss.cause, loss.weight), (Loss::CrankedIntoRun, fish.weight));
    assert!(loss.trace.samples().last().unwrap().tension > 1.0 && loss.nickname.is_some());

    let (setup, place) = (game.host().setup().unwrap(), game.host().angler().position().shift(0.0, 5.0));
    assert_eq!(game.host().escapee_of(&loss).map(|escapee| escapee.spot), Some(game.host().water().spot_at(place).id));
    let take = prospect(&mut game, &setup);
    let lesser = Specimen { weight: Grams(fish.weight.0 / 3), ..fish };
    let takers: Vec<_> = (0..60).map(|_| decide_take(&mut game, Take { place, ..take }, lesser)).collect();
    let [rematches, others] = [fish, lesser].map(|it| takers.iter().filter(|&&taker| taker == Some(it)).count());
    assert!(rematches >= 10 && others >= 30, "it comes often, but leaves most takes to its kin: {rematches}, {others}");
    assert_eq!(decide_take(&mut game, Take { place: place.shift(70.0, 0.0), ..take }, lesser), Some(lesser));

    until(&mut game, HANDS_OFF, |view| view.phase == Phase::Idle);
    take_up(&mut game, "rod_surf");
    assert!(hook(&mut game, fish, false).contains(&FishingEvent::Rematched(loss.nickname.unwrap())));
    assert!(Script::new(1).play_until(&mut game, 3 * MINUTE, is_landed));
    assert_eq!(game.host().escapees(), []);
}

#[test]
fn a_trick_is_learned_by_seeing_it_and_stays_on_the_card_after_a_reload() {
    let mut game = crate::testing::career();
    let fights = |species: &&base::Species| species.tricks.iter().any(|trick| trick.is_in_the_fight());
    let species = game.truth().album().species.iter().find(fights).unwrap().clone();
    let trick = species.tricks[0];
    let on_the_card = |game: &Game| game.host().card(species.id).unwrap().tricks().collect::<Vec<_>>();
    assert!(on_the_card(&game).is_empty() && !game.host().knows_trick(trick));

    hook(&mut game, Specimen { weight: Grams(100), ..crate::testing::median_of(&species) }, false);
    let mut script = Script::new(1);
    let learned = crate::knowledge::KnowledgeEvent::LearnedTrick { species: species.id, trick, new: true };
    assert!((0..MINUTE).any(|_| script.step(&mut game).contains(&(ME, learned.into()))));

    let game = Game::restore(game.content().clone(), game.saved()).unwrap();
    assert!(on_the_card(&game) == [trick] && game.host().knows_trick(trick) && !game.host().log().has(species.id));
}

#[test]
fn teeth_cut_a_bare_line_and_never_a_steel_leader() {
    let bitten_off = |rod| {
        let mut game = sandbox_with("reed_marsh", rod);
        order(&mut game, Command::SetDifficulty(Difficulty::Realism));
        let fish = monster(&game, true);
        let cut = |&seed: &u64| {
            let mut game = game.clone();
            game.parts().fishing.luck = Rng::new(seed, "teeth");
            hook(&mut game, fish, false);
            game.host().fishing().loss.is_some_and(|loss| loss.cause == Loss::BittenOff && loss.rig_lost)
        };
        (0..200).filter(cut).count()
    };
    assert!((135..=165).contains(&bitten_off("rod_feeder")));
    assert_eq!(bitten_off("rod_spinning"), 0);
}

#[test]
fn a_fixed_line_parts_under_too_much_weight_and_the_loss_names_the_strain() {
    let mut game = sandbox_with("estuary", "rod_stick");
    let fish = monster(&game, false);
    assert_eq!(hook(&mut game, fish, false), [FishingEvent::Lost(Loss::TooHeavy)]);
    assert_eq!(game.host().fishing().loss.unwrap().required.0, fish.weight.kg() * 1.4);
}

#[test]
fn practice_on_a_legend_hooks_that_legend_wherever_the_angler_is() {
    let start = sandbox_with("slow_river", "rod_surf");
    for legend in start.truth().legends() {
        let (mut game, fish) = (start.clone(), crate::testing::median_of(legend.species));
        order(&mut game, FishingCommand::Practise { fish, margin: 2.5 });
        assert!(matches!(game.host().fishing().phase, Phase::Fighting { fish: Some(hooked), .. } if hooked == fish));
    }
}

#[test]
fn a_practice_fish_that_is_landed_says_why_it_has_no_card() {
    let mut game = sandbox_with("slow_river", "rod_surf");
    let fish = crate::testing::median_of(&game.truth().album().species[0]);
    order(&mut game, FishingCommand::Practise { fish, margin: 2.5 });
    let events = play(&mut game, &mut Script::new(1), MINUTE / 2);
    assert!(events.windows(2).any(|pair| pair == [FishingEvent::Landed(fish), FishingEvent::PracticeWon]));
}

#[test]
fn an_empty_strike_blames_a_blunt_hook_only_if_it_is_one() {
    for (wear, blamed, of_4000) in [(0.07, Loss::HookSlipped, 105..175), (0.6, Loss::BluntHook, 1100..1300)] {
        let mut game = sandbox_with("mill_pond", "rod_stick");
        order(&mut game, Command::SetDifficulty(Difficulty::Relaxed));
        fit(&mut game, Socket::Hook(0), Item { wear, ..Item::new(ItemId::of("hook_8")) });
        let fish = Specimen { weight: Grams(50), ..crate::testing::median_of(&game.truth().album().species[0]) };
        let events = (0..4000).flat_map(|_| hook(&mut game, fish, false));
        let losses: Vec<_> = events.filter(|event| matches!(event, FishingEvent::Lost(_))).collect();
        assert!(losses.iter().all(|&loss| loss == FishingEvent::Lost(blamed)));
        assert!(of_4000.contains(&losses.len()), "{} at {wear}", losses.len());
    }
}

#[test]
fn junk_is_never_called_a_fish_and_never_goes_without_a_word() {
    let came_off = FishingEvent::Warned(Warning::JunkCameOff);
    for (blank, gives_up) in [("rod_stick", false), ("rod_stick", true), ("rod_feeder", true)] {
        let mut game = sandbox_with("mill_pond", blank);
        cast(&mut game, 60);
        game.with_fishing(|cx| {
            cx.change_activity(|cx, phase| {
                let Activity::Waiting(wait) = phase else { panic!("no line is out") };
                hookup::strike(cx, wait.into_bait().into_line(), still_bait::Taker::Bycatch(fight::Bycatch::Junk))
            })
        });
        let events = match gives_up {
            true => order(&mut game, FishingCommand::ReelIn),
            false => until(&mut game, HANDS_OFF, |view| view.phase == Phase::Idle),
        };
        assert_eq!(events, [FishingEvent::Struck, FishingEvent::HookedDeadWeight, came_off], "{blank}");
    }
}

#[test]
fn a_strike_wears_the_tackle_at_the_presets_rate() {
    let worn = Difficulty::ALL.map(|difficulty| {
        let mut game = sandbox_with("mill_pond", "rod_stick");
        order(&mut game, Command::SetDifficulty(difficulty));
        let fish = crate::testing::median_of(&game.truth().album().species[0]);
        hook(&mut game, fish, false);
        let kit = &game.host().gear().held_rod().kit;
        (kit.blank().wear * 64.0, kit.get(Socket::Hook(0)).unwrap().wear * 100.0)
    });
    assert_eq!(worn, [(0.0, 0.0), (0.5, 0.5), (1.0, 1.0)]);
}

#[test]
fn junk_comes_in_by_itself_and_goes_into_the_bag() {
    let mut game = sandbox_with("slow_river", "rod_feeder");
    cast(&mut game, 60);
    game.with_fishing(|cx| {
        cx.change_activity(|cx, phase| {
            let Activity::Waiting(wait) = phase else { panic!("no line is out") };
            hookup::strike(cx, wait.into_bait().into_line(), still_bait::Taker::Bycatch(fight::Bycatch::Junk))
        })
    });
    let before = game.host().gear().clone();
    let Some(&FishingEvent::Found(find)) = keep(&mut game, A, 120).last() else { panic!("nothing came up") };
    let count = |gear: &tackle::Gear| gear.count(game.host().catalogue(), find.item);
    assert_eq!(count(game.host().gear()), count(&before) + find.count);
}
