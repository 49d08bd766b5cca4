use base::{FightPattern, Grams, Specimen};
use fight::{Habit, Loss, Mood};

use super::*;
use crate::fishing::line::Line;

fn spar(game: &mut Game, kg: u32, pattern: FightPattern, margin: f32) {
    until(game, HANDS_OFF, |view| view.phase == Phase::Idle);
    order(game, FishingCommand::Spar { weight: Grams(kg * 1000), pattern, margin });
}

/// The heaviest fish of the heaviest ordinary species that `teeth` describes.
fn monster(game: &Game, teeth: bool) -> Specimen {
    let locals = game.species_at(game.water().id).filter(|species| species.tier == base::Tier::Uncommon);
    let species = locals.filter(|species| species.temper.teeth == teeth).last().unwrap();
    Specimen::new(species.id, species.size.weight.max, species.size.length.max)
}

/// Sets the hook of the rod in hand in `fish`.
fn hook(game: &mut Game, fish: Specimen, foul: bool) -> Vec<FishingEvent> {
    let (kit, setup, at) = (game.gear(ME).held(), game.setup(ME).unwrap(), game.angler(ME).position().shift(0.0, 5.0));
    let line = Line { kit, setup, landed_at: at, at, vigil: bite::Vigil::default() };
    game.change_phase(ME, |game, _| game.set_hook(ME, &line, fish, foul));
    fishing_events(take(&mut game.events)).collect()
}

#[test]
fn all_three_styles_earn_the_same_album_credit() {
    let entries = Style::ALL.map(|style| {
        let mut game = sandbox_with("slow_river", "rod_surf");
        order(&mut game, FishingCommand::SetStyle(style));
        let fish = monster(&game, false);
        hook(&mut game, fish, false);
        let mut script = Script::new(1);
        if style == Style::Automatic {
            script.habit = Habit::NeverCranking;
        }
        assert!(script.play_until(&mut game, 3 * MINUTE, is_landed), "{style:?}");
        game.log().record(fish.species).map(|record| (record.count, record.best, game.log().level_progress()))
    });
    assert!(entries[0].is_some() && entries.iter().all(|entry| *entry == entries[0]));
}

#[test]
fn the_automatic_style_plays_the_timing_bar_too() {
    let mut game = sandbox_with("mill_pond", "rod_pole");
    order(&mut game, FishingCommand::SetStyle(Style::Automatic));
    let fish = crate::testing::median_of(&game.album().species[0]);
    hook(&mut game, fish, false);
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
                while is_fighting(&game.fishing(ME)) {
                    let wanted = script.inputs(&game).controls[0];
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
fn following_the_coach_lands_the_fish() {
    use fight::Advice;
    for pattern in FightPattern::ALL {
        let (mut game, mut hands) = (sandbox_at("open_sea"), HANDS_OFF);
        spar(&mut game, 5, pattern, 1.0);
        let mut events = Vec::new();
        while let Some(Hint::Fight(advice)) = game.fishing(ME).hint {
            hands = match advice {
                Advice::Crank => A,
                Advice::Rest | Advice::CloseDrag | Advice::TakeUpSlack | Advice::FollowTheFish => HANDS_OFF,
                Advice::EaseOff => Controls { reel_a: false, ..hands },
                Advice::OpenDrag | Advice::GiveSlack => Controls { reel_a: false, reel_b: true, ..hands },
                Advice::PullLeft => Controls { across: -1.0, ..HANDS_OFF },
                Advice::PullRight => Controls { across: 1.0, ..HANDS_OFF },
                Advice::LiftRod => Controls { out: 1.0, ..HANDS_OFF },
                Advice::LowerRod => Controls { out: -1.0, ..HANDS_OFF },
                Advice::Hold => hands,
            };
            events.extend(keep(&mut game, hands, 6));
        }
        assert_eq!(landed(&events), 1, "{pattern:?}: {:?}", events.last());
    }
}

#[test]
fn a_run_shows_on_the_water_and_the_pointer_steers_against_it() {
    let mut game = sandbox_at("slow_river");
    spar(&mut game, 5, FightPattern::Steady, 3.0);
    let fight = |game: &Game| if let Phase::Fighting { fight, .. } = game.fishing(ME).phase { fight } else { panic!() };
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
    let loss = game.fishing(ME).loss.unwrap().clone();
    assert_eq!((loss.cause, loss.weight), (Loss::CrankedIntoRun, fish.weight));
    assert!(loss.trace.samples().last().unwrap().tension > 1.0 && loss.nickname.is_some());

    let (setup, place) = (game.setup(ME).unwrap(), game.angler(ME).position().shift(0.0, 5.0));
    assert_eq!(game.escapee_of(&loss).map(|escapee| escapee.spot), Some(game.water().spot_at(place).id));
    let lesser = Specimen { weight: Grams(fish.weight.0 / 3), ..fish };
    assert_eq!(game.decide_take(Take { place, ..game.prospect(ME, &setup) }, lesser), Some(fish));
    assert_eq!(
        game.decide_take(Take { place: place.shift(70.0, 0.0), ..game.prospect(ME, &setup) }, lesser),
        Some(lesser)
    );

    until(&mut game, HANDS_OFF, |view| view.phase == Phase::Idle);
    take_up(&mut game, "rod_surf");
    assert!(hook(&mut game, fish, false).contains(&FishingEvent::Rematched(loss.nickname.unwrap())));
    assert!(Script::new(1).play_until(&mut game, 3 * MINUTE, is_landed));
    assert_eq!(game.escapees(), []);
}

#[test]
fn teeth_cut_a_bare_line_and_never_a_steel_leader() {
    let bitten_off = |rod| {
        let mut game = sandbox_with("reed_marsh", rod);
        order(&mut game, FishingCommand::SetDifficulty(Difficulty::Realism));
        let fish = monster(&game, true);
        let cut = |&seed: &u64| {
            let mut game = game.clone();
            *game.luck() = Stream::new(seed, "teeth");
            hook(&mut game, fish, false);
            game.fishing(ME).loss.is_some_and(|loss| loss.cause == Loss::BittenOff && loss.rig_lost)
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
    assert_eq!(game.fishing(ME).loss.unwrap().required.0, fish.weight.kg() * 1.4);
}

#[test]
fn a_foul_hooked_fish_does_not_count() {
    let mut game = sandbox_with("slow_river", "rod_surf");
    let fish = crate::testing::median_of(game.species_at(game.water().id).next().unwrap());
    assert!(hook(&mut game, fish, true).contains(&FishingEvent::FoulHooked));
    assert!(Script::new(1).play_until(&mut game, MINUTE, is_landed));
    assert_eq!(game.log().fish_caught(), 0);
}

#[test]
fn a_strike_wears_the_tackle_at_the_presets_rate() {
    let worn = Difficulty::ALL.map(|difficulty| {
        let mut game = sandbox_with("mill_pond", "rod_stick");
        order(&mut game, FishingCommand::SetDifficulty(difficulty));
        let fish = crate::testing::median_of(&game.album().species[0]);
        hook(&mut game, fish, false);
        let kit = &game.gear(ME).held_rod().kit;
        (kit.blank().wear * 64.0, kit.get(Socket::Hook(0)).unwrap().wear * 100.0)
    });
    assert_eq!(worn, [(0.0, 0.0), (0.5, 0.5), (1.0, 1.0)]);
}

#[test]
fn junk_comes_in_by_itself_and_goes_into_the_bag() {
    let mut game = sandbox_with("slow_river", "rod_feeder");
    cast(&mut game, 60);
    game.change_phase(ME, |game, phase| {
        let Fishing::Waiting(wait) = phase else { panic!("no line is out") };
        game.strike(ME, wait.into_soak().into_line(), soak::Taker::Bycatch(fight::Bycatch::Junk))
    });
    let before = game.gear(ME).clone();
    let Some(&FishingEvent::Found(find)) = keep(&mut game, A, 120).last() else { panic!("nothing came up") };
    let count = |gear: &tackle::Gear| gear.count(game.catalogue(), find.item);
    assert_eq!(count(game.gear(ME)), count(&before) + find.count);
}
