//! A player who does as the coach says, and takes a moment over it.

use std::collections::VecDeque;

use base::{FightPattern, Grams, Specimen};
use fight::{Advice, FightEvent, Loss};

use super::fights::{hook, hook_at, spar};
use super::*;
use crate::testing::{career, median_of};

fn obey(advice: Advice, hands: Controls) -> Controls {
    match advice {
        Advice::Crank => A,
        Advice::Rest | Advice::CloseDrag | Advice::TakeUpSlack | Advice::FollowTheFish => HANDS_OFF,
        Advice::EaseOff => Controls { reel_a: false, ..hands },
        Advice::OpenDrag | Advice::GiveSlack | Advice::SpareTheLine => {
            Controls { reel_a: false, reel_b: true, lock: false, ..hands }
        }
        Advice::FreeIt => Controls { across: 1.0, ..B },
        Advice::AnswerTheTrick => unreachable!("these fish have no trick"),
        Advice::StopIt => Controls { lock: true, ..hands },
        Advice::PullLeft => Controls { across: -1.0, ..HANDS_OFF },
        Advice::PullRight => Controls { across: 1.0, ..HANDS_OFF },
        Advice::LiftRod => Controls { out: 1.0, ..HANDS_OFF },
        Advice::LowerRod => Controls { out: -1.0, ..HANDS_OFF },
        Advice::Hold => hands,
    }
}

/// Plays the fight out, `late` steps behind the coach. Returns each event with its step.
fn follow_the_coach(game: &mut Game, late: usize) -> Vec<(usize, FishingEvent)> {
    let (mut told, mut hands, mut events) = (VecDeque::from(vec![Advice::Hold; late]), HANDS_OFF, Vec::new());
    for step in 0..5 * MINUTE as usize {
        let Phase::Fighting { fight, .. } = game.host().fishing().phase else { break };
        told.push_back(fight.advice());
        hands = obey(told.pop_front().unwrap(), hands);
        events.extend(keep(game, hands, 1).into_iter().map(|event| (step, event)));
    }
    events
}

#[test]
fn following_the_coach_lands_the_fish() {
    for pattern in FightPattern::ALL {
        let mut game = sandbox_at("open_sea");
        spar(&mut game, 5, pattern, 1.0);
        let events: Vec<_> = follow_the_coach(&mut game, 3).into_iter().map(|(_, event)| event).collect();
        assert_eq!(landed(&events), 1, "{pattern:?}: {:?}", events.last());
    }
}

#[test]
fn a_pole_fish_beside_the_lilies_gives_a_slow_beginner_time_and_never_breaks_off_in_them() {
    let mut start = sandbox_with("mill_pond", "rod_stick");
    fit(&mut start, Socket::Line, ItemId::of("mono_010"));
    order(&mut start, Command::SetDifficulty(Difficulty::Relaxed));
    start.place(ME, Point::new(9.0, 0.0));
    let fish = Specimen { weight: Grams(363), ..median_of(&start.truth().album().species[0]) };
    let mut stuck = 0;
    for seed in 0..60 {
        let mut game = start.clone();
        game.parts().fishing.fight_rng = Fishing::new(seed).fight_rng;
        hook_at(&mut game, fish, false, Point::new(8.0 + 0.05 * seed as f32, 5.5));
        for (step, event) in follow_the_coach(&mut game, STEPS_PER_SECOND as usize + 2 * seed as usize) {
            if matches!(event, FishingEvent::Fought(FightEvent::Reached(_))) {
                assert!(step > 5 * STEPS_PER_SECOND as usize / 2, "seed {seed}: stuck after {step} steps");
                stuck += 1;
            }
            assert_ne!(event, FishingEvent::Lost(Loss::CutOff), "seed {seed}");
        }
    }
    assert!(stuck > 0, "the lilies are still a danger to one who is one to three seconds late");
}

#[test]
fn a_beginners_pull_out_waits_for_the_press_and_a_sandboxs_does_not() {
    let waits = [career(), sandbox_with("mill_pond", "rod_stick")].map(|mut game| {
        fit(&mut game, Socket::Line, ItemId::of("mono_010"));
        let fish = Specimen { weight: Grams(300), ..median_of(&game.truth().album().species[0]) };
        game.record(fish, game.host().spot().id);
        hook(&mut game, fish, false);
        !keep(&mut game, HANDS_OFF, MINUTE / 4).contains(&FishingEvent::Lost(Loss::Hesitated))
    });
    assert_eq!(waits, [true, false]);
}

#[test]
fn a_novices_missed_pull_out_is_tried_again() {
    let mut game = career();
    fit(&mut game, Socket::Line, ItemId::of("mono_010"));
    let fish = Specimen { weight: Grams(300), ..median_of(&game.truth().album().species[0]) };
    game.record(fish, game.host().spot().id);
    hook(&mut game, fish, false);
    let is_wide = |game: &Game| matches!(game.host().fishing().phase, Phase::Striking { bar, .. } if bar.steps() > 0 && bar.zone() == fight::Zone::Outside);
    assert!((0..MINUTE).any(|_| keep(&mut game, HANDS_OFF, 1).is_empty() && is_wide(&game)));
    let events = keep(&mut game, Controls { reel_a: true, ..HANDS_OFF }, 1);
    assert_eq!(events, [FishingEvent::Warned(Warning::MissedTheGreen)]);
    assert!(matches!(game.host().fishing().phase, Phase::Striking { .. }));
}
