//! A career's first five minutes: the rod with a reel, and the lurker.

use fight::{FightKind, PlayStyle};

use super::*;
use crate::testing::career;

const ALBUMS: [&str; 8] = ["fishing-v1", "alder", "bream", "chub", "dace", "eddy", "ferry", "gudgeon"];
/// Steps that a newcomer spends over each catch, reading its card and the fisherman's.
const DAWDLING: u32 = 15 * STEPS_PER_SECOND;

/// Plays a new career, with a loose hand on the timing bars, until the lurker is hooked.
fn with_the_lurker_on(album: &str) -> (Game, Specimen) {
    let content = career().content().clone();
    let mut game = Game::new(content.clone(), content.album(album).unwrap(), base::hash(album), Mode::Career);
    let (mut script, mut lurker) = (Script::new(1), None);
    script.scatter = Some(6.0);
    while game.host().played() < u64::from(5 * MINUTE) {
        script.step(&mut game);
        lurker = game.host().lurker().map(|lurker| lurker.fish).or(lurker);
        match game.host().fishing().phase {
            Phase::Landed(_) => _ = keep(&mut game, HANDS_OFF, DAWDLING),
            Phase::Fighting { fight, fish: Some(fish) } if Some(fish) == lurker => {
                assert_eq!(fight.kind, FightKind::Reel, "{album}");
                return (game, fish);
            }
            _ => {}
        }
    }
    panic!("{album}: no lurker in five minutes, after {} fish", game.host().tally(content::Deed::Catch));
}

/// Fights it out with dice of its own. Returns whether the fish was landed.
fn fight_out(game: &mut Game, habit: PlayStyle, attempt: u64) -> bool {
    let (fishing, Fishing { fight_rng, luck, .. }) = (game.parts().fishing, Fishing::new(attempt));
    (fishing.fight_rng, fishing.luck) = (fight_rng, luck);
    let mut script = Script::new(attempt);
    script.habit = habit;
    script.hands(game.host());
    assert!(script.play_until(game, 5 * MINUTE, |view| !is_fighting(view)));
    is_landed(&game.host().fishing())
}

#[test]
fn within_five_minutes_a_newcomer_hooks_a_fish_that_holding_the_reel_loses_and_attention_lands() {
    for album in ALBUMS {
        let (hooked, _) = with_the_lurker_on(album);
        let [holding, attentive] = [PlayStyle::Holding, PlayStyle::Attentive]
            .map(|habit| (0..40).filter(|&attempt| fight_out(&mut hooked.clone(), habit, attempt)).count());
        let seconds = hooked.host().played() / u64::from(STEPS_PER_SECOND);
        println!("{album}: hooked at {seconds} s; of 40, holding lands {holding} and attention {attentive}");
        assert!(holding <= 10 && attentive >= 30, "{album}: {holding} and {attentive}");
    }
}

#[test]
fn a_lost_lurker_costs_no_tackle_and_waits_until_it_is_landed() {
    let (mut game, fish) = with_the_lurker_on(ALBUMS[0]);
    assert_eq!(game.host().lurker(), None);
    assert!(!fight_out(&mut game, PlayStyle::Holding, 1));
    assert!(game.host().fishing().loss.is_some_and(|loss| !loss.rig_lost));

    let mut game = Game::restore(game.content().clone(), game.saved()).unwrap();
    assert_eq!(game.host().lurker().map(|lurker| lurker.fish), Some(fish));
    assert_eq!(game.host().next_quest().unwrap().id, "first_fight");
    assert!(Script::new(1).play_until(&mut game, 3 * MINUTE, is_landed));
    assert!(game.host().is_done("first_fight") && game.host().log().has(fish.species));
    order(&mut game, FishingCommand::Release);
    assert_eq!(game.host().lurker(), None);
}

#[test]
fn the_rod_as_it_is_handed_over_catches_the_ponds_other_fish_too() {
    for album in ALBUMS {
        let (mut game, _) = with_the_lurker_on(album);
        let mut script = Script::new(2);
        while !game.host().is_done("first_fight") {
            script.step(&mut game);
        }
        let events = play(&mut game, &mut script, 5 * MINUTE);
        let refusals = events.iter().filter(|event| matches!(event, FishingEvent::VisitorRefused(_))).count();
        println!("{album}: {} fish and {refusals} refusals in five minutes", landed(&events));
        assert!(landed(&events) >= 4, "{album}");
    }
}
