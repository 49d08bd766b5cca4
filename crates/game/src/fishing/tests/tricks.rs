//! The tricks before the hook.

use base::Trick;
use fight::{PlayStyle, Style};

use super::*;
use crate::knowledge::KnowledgeEvent;
use crate::testing::{career, median_of};

const SECOND: u32 = STEPS_PER_SECOND;
const TRIALS: u64 = 20;

fn player_of(game: &Game, trick: Trick) -> Specimen {
    game.truth().all_species().iter().find(|species| species.tricks == [trick]).map(median_of).unwrap()
}

/// A sandbox with dice of its own, in which a fish with `trick` comes to the next cast of a rod that shows it.
fn calling(trick: Trick, dice: u64) -> (Game, Specimen) {
    let blank = match trick {
        Trick::Follower | Trick::BirdFeeder => "rod_spinning",
        Trick::Pirate | Trick::Rooter | Trick::LampSeeker => "rod_feeder",
        _ => "rod_pole",
    };
    let mut game = sandbox_with("slow_river", blank);
    go_to(&mut game, "sand_spit");
    game.set_clock(Moment::at(3, if trick == Trick::LampSeeker { 23 } else { 11 }));
    game.parts().fishing.luck = Rng::new(dice, "tricks");
    let fish = player_of(&game, trick);
    order(&mut game, FishingCommand::Call(fish));
    (game, fish)
}

fn script(habit: PlayStyle) -> Script {
    let mut script = Script::new(1);
    script.habit = habit;
    script
}

fn ending(events: impl IntoIterator<Item = FishingEvent>) -> Option<TrickEvent> {
    let played =
        events.into_iter().filter_map(|it| if let FishingEvent::Trick(event) = it { Some(event) } else { None });
    played.into_iter().find(|event| !matches!(event, TrickEvent::Showed(..)))
}

fn play_out(game: &mut Game, script: &mut Script) -> TrickEvent {
    (0..2 * MINUTE).find_map(|_| ending(play(game, script, 1))).expect("a trick comes to an end")
}

/// Fishes as if there were no tricks until one shows.
fn until_it_shows(game: &mut Game) -> Sign {
    let mut script = script(PlayStyle::Untaught);
    let sign = |_| {
        script.step(game);
        game.host().fishing().sign.or(game.host().showing())
    };
    (0..MINUTE).find_map(sign).expect("the fish shows")
}

fn clip_at(game: &mut Game, place: Point) {
    game.parts().fishing.anglers[ME.index()].clip = Some((game.host().water().id, place));
}

/// Brings the line in, and lands it on `place`.
fn cast_on(game: &mut Game, place: Point) -> Vec<FishingEvent> {
    order(game, FishingCommand::ReelIn);
    clip_at(game, place);
    let mut events = cast(game, SECOND);
    events.extend(keep(game, HANDS_OFF, 10));
    events
}

#[test]
fn each_trick_is_answered_by_a_player_who_knows_it_and_mostly_missed_by_one_who_does_not() {
    for trick in Trick::ALL.into_iter().filter(|trick| !trick.is_in_the_fight()) {
        let answers = |habit| {
            let endings = (0..TRIALS).map(|dice| play_out(&mut calling(trick, dice).0, &mut script(habit)));
            endings.filter(|ending| matches!(*ending, TrickEvent::Answered(played, _) if played == trick)).count()
        };
        let (taught, untaught) = (answers(PlayStyle::Attentive), answers(PlayStyle::Untaught));
        assert!(taught >= 16 && untaught <= 8, "{trick:?}: {taught} against {untaught} in {TRIALS}");
    }
}

#[test]
fn an_answer_brings_the_very_fish_that_showed() {
    for trick in Trick::ALL.into_iter().filter(|trick| !trick.is_in_the_fight()) {
        let ((mut game, fish), mut script) = (calling(trick, 1), script(PlayStyle::Attentive));
        play_out(&mut game, &mut script);
        let is_on = |_| {
            let on = game.parts().fishing.of(ME).fish().map(|on| (on.species, on.weight));
            script.step(&mut game);
            on == Some((fish.species, fish.weight))
        };
        assert!((0..10 * SECOND).any(is_on), "{trick:?}");
    }
}

#[test]
fn a_strike_at_a_thiefs_tug_sometimes_hooks_it_and_otherwise_says_why_not() {
    let endings = (0..60).map(|dice| play_out(&mut calling(Trick::Thief, dice).0, &mut script(PlayStyle::Untaught)));
    let (hooked, missed): (Vec<_>, Vec<_>) = endings.partition(|ending| matches!(ending, TrickEvent::Forgiven(..)));
    assert!((10..30).contains(&hooked.len()), "{}", hooked.len());
    assert!(missed.iter().all(|ending| matches!(ending, TrickEvent::Missed(Trick::Thief, Miss::Unanswered, _))));
}

#[test]
fn a_skittish_fish_flees_steps_a_splash_on_its_head_and_the_lamp() {
    let why = |ending| if let Some(TrickEvent::Missed(_, miss, _)) = ending { Some(miss) } else { None };
    let (mut game, _) = calling(Trick::Skittish, 1);
    let mut by_night = game.clone();
    let sign = until_it_shows(&mut game);
    assert_eq!(ending(keep(&mut game, HANDS_OFF, 3 * SECOND)), None);
    assert_eq!(why(ending(cast_on(&mut game.clone(), sign.at))), Some(Miss::Splash));
    order(&mut game, FishingCommand::ReelIn);
    assert_eq!(why(ending(keep(&mut game, Controls { across: 1.0, ..HANDS_OFF }, 2 * SECOND))), Some(Miss::Steps));

    by_night.set_clock(Moment::at(3, 23));
    let pool = by_night.host().lamplight().unwrap();
    clip_at(&mut by_night, pool.at);
    assert_eq!(why(Some(play_out(&mut by_night, &mut script(PlayStyle::Untaught)))), Some(Miss::Lamp));
}

#[test]
fn a_swing_to_the_right_stops_at_the_lamplight_in_time_for_the_first_rise_of_the_power() {
    let (mut game, _) = calling(Trick::LampSeeker, 1);
    let pool = until_it_shows(&mut game).target.unwrap();
    order(&mut game, FishingCommand::ReelIn);
    until(&mut game, HANDS_OFF, |view| view.phase == Phase::Idle);
    keep(&mut game, HANDS_OFF, 1);
    keep(&mut game, A, 5);
    let is_in_the_pool = |_: &u32| {
        keep(&mut game, Controls { across: 1.0, ..A }, 1);
        matches!(game.host().fishing().phase, Phase::Charging { landing, .. } if pool.holds(landing))
    };
    let steps = (0..SECOND - 5).filter(is_in_the_pool).count();
    assert!(steps >= 12, "{steps} steps in which to let go");
}

#[test]
fn by_day_a_lamp_seeker_takes_like_any_fish() {
    let (mut game, fish) = calling(Trick::LampSeeker, 1);
    game.set_clock(Moment::at(3, 11));
    assert_eq!(game.host().lamplight(), None);
    cast(&mut game, SECOND);
    assert_eq!(ending(until(&mut game, HANDS_OFF, is_biting)), None);
    assert_eq!(game.host().fishing().visitor.map(|visitor| visitor.fish.species), Some(fish.species));
}

#[test]
fn a_shoal_gives_three_fish_unless_one_is_lost() {
    let (mut game, fish) = calling(Trick::Shoaler, 1);
    let (mut clumsy, mut script) = (game.clone(), script(PlayStyle::Attentive));
    let mut in_a_row = 0;
    while in_a_row == 0 || game.host().showing().is_some() {
        assert!(script.play_until(&mut game, MINUTE, is_landed));
        assert!(matches!(game.host().fishing().phase, Phase::Landed(catch) if catch.fish.species == fish.species));
        in_a_row += 1;
    }
    assert_eq!(in_a_row, 3);

    assert!(script.play_until(&mut clumsy, MINUTE, is_landed) && script.play_until(&mut clumsy, MINUTE, is_biting));
    let events = until(&mut clumsy, HANDS_OFF, |view| view.loss.is_some());
    assert!(matches!(ending(events), Some(TrickEvent::Missed(Trick::Shoaler, Miss::OneWasLost, _))));
    assert_eq!(clumsy.host().showing(), None);
}

#[test]
fn under_ice_a_jig_that_stops_answers_a_drop_taker_a_skittish_fish_and_a_bully() {
    for trick in [Trick::DropTaker, Trick::Skittish, Trick::Bully] {
        let answers = |habit| {
            let mut game = on_the_ice();
            let fish = player_of(&game, trick);
            order(&mut game, FishingCommand::Call(fish));
            let mut script = script(habit);
            until_it_shows(&mut game);
            matches!(play_out(&mut game, &mut script), TrickEvent::Answered(..))
        };
        assert!(answers(PlayStyle::Attentive), "{trick:?}");
        assert!(trick != Trick::Bully || !answers(PlayStyle::Untaught));
    }
}

#[test]
fn with_one_button_a_full_cast_finds_the_fish_that_is_showing() {
    for (style, finds) in [(Style::Full, false), (Style::OneButton, true)] {
        let (mut game, _) = calling(Trick::Rooter, 1);
        order(&mut game, FishingCommand::SetStyle(style));
        until_it_shows(&mut game);
        keep(&mut game, HANDS_OFF, 1);
        keep(&mut game, A, 1);
        cast(&mut game, SECOND);
        assert_eq!(matches!(ending(keep(&mut game, HANDS_OFF, 10)), Some(TrickEvent::Answered(..))), finds);
    }
}

#[test]
fn a_trick_is_learned_by_seeing_it_out_and_only_then_answered() {
    let mut game = career();
    let (fish, first) = (player_of(&game, Trick::Lifter), median_of(&game.truth().album().species[0]));
    game.record(first, game.host().spot().id);
    game.parts().fishing.anglers[ME.index()].call(fish);
    until_it_shows(&mut game);
    assert!(!game.host().knows_trick(Trick::Lifter));
    let mut script = script(PlayStyle::Attentive);
    let events: Vec<_> = (0..3 * SECOND).flat_map(|_| script.step(&mut game)).collect();
    let learned = KnowledgeEvent::LearnedTrick { species: fish.species, trick: Trick::Lifter, new: true };
    assert!(events.contains(&(ME, learned.into())));
    assert!(!matches!(ending(fishing_events(events)), Some(TrickEvent::Answered(..)) | None));
}

#[test]
fn a_save_in_the_middle_of_a_trick_goes_on_as_it_would_have() {
    for trick in [Trick::Bully, Trick::Riser, Trick::Pirate] {
        let (mut game, _) = calling(trick, 1);
        until_it_shows(&mut game);
        let mut reloaded = Game::restore(game.content().clone(), game.saved()).unwrap();
        let events = keep(&mut game, HANDS_OFF, 30 * SECOND);
        assert!(ending(events.clone()).is_some());
        assert_eq!(keep(&mut reloaded, HANDS_OFF, 30 * SECOND), events, "{trick:?}");
    }
}
