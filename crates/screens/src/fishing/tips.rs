//! Chooses the coach's one line.

use base::{Trick, closed_set};
use content::Deed;
use fight::{Action, Advice, FightKind, Style};
use game::fishing::{FishingCommand, Netting, Obstacle, Phase, Signal};
use game::{PlayerView, Refusal};
use ui::input::Action as Button;

use super::{habits, method_tips};

/// Metres from where a career begins beyond which its player has shown that they can walk.
const FIRST_STEPS: f32 = 4.0;

closed_set! {
    /// The one thing worth doing now, outside a fight.
    pub enum Tip {
        Cast = "cast", LetGo = "let_go", Watch = "watch", NotYet = "not_yet", Strike = "strike", PressInGreen = "press_in_green",
        LearnTheBar = "learn_the_bar", Wind = "wind", Twitch = "twitch", HoldForTheTake = "hold_for_the_take", Troll = "troll", Drill = "drill", Jig = "jig",
        Dock = "dock", TakeRod = "take_rod", RunToThePod = "run_to_the_pod", Bait = "bait", Assemble = "assemble",
        ComeToNet = "come_to_net", HoldTheNet = "hold_the_net", Net = "net",
        JigDeeper = "jig_deeper", JigHigher = "jig_higher", Tease = "tease", CircleTheBait = "circle_the_bait", KeepCircling = "keep_circling",
        CastToTheLurker = "cast_to_the_lurker", LetGoAtTheLurker = "let_go_at_the_lurker", MissedTheLurker = "missed_the_lurker",
    }
}

/// The coach's one line.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Hint {
    Tip(Tip),
    Fight(Advice),
    /// What can be seen of a trick before the hook that has yet to be learned.
    Sign(Trick),
    /// What to do about one that has been, and the button that does it.
    Answer(Trick, Option<Button>),
}

impl Hint {
    pub fn key(self) -> &'static str {
        match self {
            Self::Tip(tip) => tip.key(),
            Self::Fight(advice) => advice.key(),
            Self::Sign(trick) | Self::Answer(trick, _) => trick.key(),
        }
    }

    /// Its message is `<family>-<key>`.
    pub(super) fn family(self) -> &'static str {
        match self {
            Self::Tip(_) | Self::Fight(_) => "hint",
            Self::Sign(_) => "hint-sign",
            Self::Answer(..) => "hint-answer",
        }
    }
}

/// A beginner, who has not been to the stall, still stands where the career began.
pub(super) fn has_yet_to_walk(game: PlayerView) -> bool {
    game.water().id == game.content().waters[0].id
        && game.angler().position().distance(game.water().spots()[0].stand) < FIRST_STEPS
        && game.tally(Deed::Sell) == 0
        && game.next_quest().is_some_and(|quest| quest.lesson)
}

/// The one thing worth doing now.
pub fn hint(game: PlayerView) -> Option<Hint> {
    if let Some(hint) = habits::hint(game) {
        return Some(hint);
    }
    let tip = match game.fishing().phase {
        phase if phase.has_a_fish_on() && game.fight_style() == Style::Automatic => None,
        Phase::Fighting { fight, .. } if fight.kind == FightKind::Swing => None,
        Phase::Fighting { fight, .. } => return Some(Hint::Fight(fight.advice())),
        Phase::Striking { bar, .. } if bar.waits => Some(Tip::LearnTheBar),
        Phase::Striking { .. } => Some(Tip::PressInGreen),
        Phase::Idle => tip_between_casts(game),
        Phase::Charging { .. } => Some(Tip::LetGo),
        Phase::Waiting { signal: Signal::Bite(_), .. } if game.has_loud_bites() => Some(Tip::Strike),
        Phase::Waiting { .. } if game.setup().is_ok_and(|setup| setup.offered().next().is_none()) => Some(Tip::Bait),
        Phase::Waiting { jig: Some(_), .. } => game.fishing().jig.map(method_tips::jigging),
        Phase::Waiting { signal: Signal::Nibble(_), .. } if game.has_loud_bites() => Some(Tip::NotYet),
        Phase::Waiting { .. } if game.fishing_use() == Some(FishingCommand::Dock) => Some(Tip::Dock),
        Phase::Waiting { .. } => Some(Tip::Watch),
        Phase::Working { trolling: true, .. } => Some(method_tips::trolling(game)),
        Phase::Working { work, .. } => match work.action() {
            None if game.has_a_lure_to_troll() => Some(Tip::Troll),
            None | Some(Action::Dead) => Some(Tip::Wind),
            Some(Action::Pinned) => Some(Tip::HoldForTheTake),
            Some(Action::Resting | Action::Winding | Action::Lively) => Some(Tip::Twitch),
        },
        Phase::Drilling { .. } | Phase::Flying { .. } | Phase::Landed(_) | Phase::ReelingIn { .. } => None,
    };
    method_tips::lurker(game).or(tip).map(Hint::Tip)
}

fn tip_between_casts(game: PlayerView) -> Option<Tip> {
    let netting = game.netting().map(|netting| match netting {
        Netting::TooFar => Tip::ComeToNet,
        Netting::Waiting(_) => Tip::HoldTheNet,
        Netting::Now(_) => Tip::Net,
    });
    match game.ready_to_cast() {
        _ if game.pod_is_calling() && netting != Some(Tip::Net) => Some(Tip::TakeRod),
        _ if netting.is_some() => netting,
        _ if game.an_alarm_is_sounding() => Some(Tip::RunToThePod),
        Ok(setup) if setup.offered().next().is_none() => Some(Tip::Bait),
        Ok(setup) if !setup.blank.ice => Some(Tip::Cast),
        Ok(_) if game.hole_at_hand().is_some() => Some(Tip::Jig),
        Ok(_) => (game.fishing_use() == Some(FishingCommand::Drill)).then_some(Tip::Drill),
        Err(Refusal::Fishing(Obstacle::NotAssembled)) => Some(Tip::Assemble),
        Err(_) => None,
    }
}

#[cfg(test)]
mod tests {
    use base::{ItemId, STEPS_PER_SECOND, WaterId};
    use fight::Difficulty;
    use game::fishing::FishingView;
    use game::{Command, Controls, Game, Inputs, Mode, Script};
    use tackle::{GearCommand, Socket};

    use super::*;
    use crate::testing::CONTENT;

    const MINUTE: u32 = 60 * STEPS_PER_SECOND;

    fn new_game(mode: Mode) -> Game {
        Game::new(CONTENT.clone(), CONTENT.album("fishing-v1").unwrap(), 1, mode)
    }

    fn sandbox_with(blank: &str) -> Game {
        let mut game = new_game(Mode::Sandbox);
        let (kit, _) = game.host().gear().rods().find(|(_, rod)| rod.kit.blank().id == ItemId::of(blank)).unwrap();
        game.step(&Inputs::command(GearCommand::Hold(kit)));
        game
    }

    fn walk(game: &mut Game, across: f32) {
        (0..2 * STEPS_PER_SECOND)
            .for_each(|_| _ = game.step(&Inputs::hands(Controls { across, ..Controls::default() })));
    }

    fn is_waiting(view: &FishingView) -> bool {
        matches!(view.phase, Phase::Waiting { .. })
    }

    #[test]
    fn a_beginner_is_told_how_to_walk_until_they_do() {
        let mut game = new_game(Mode::Career);
        assert!(has_yet_to_walk(game.host()) && !has_yet_to_walk(new_game(Mode::Sandbox).host()));
        walk(&mut game, 1.0);
        assert!(!has_yet_to_walk(game.host()));
    }

    #[test]
    fn a_bare_hook_is_pointed_out_after_the_cast_too() {
        let mut game = sandbox_with("rod_stick");
        game.step(&Inputs::command(GearCommand::Strip(game.host().gear().held(), Socket::Bait(0))));
        assert!(Script::new(1).play_until(&mut game, MINUTE, is_waiting));
        assert_eq!(hint(game.host()), Some(Hint::Tip(Tip::Bait)));
    }

    #[test]
    fn a_bite_that_realism_keeps_quiet_is_called_only_with_the_assist() {
        for assist in [false, true] {
            let mut game = sandbox_with("rod_stick");
            game.step(&Inputs::command(Command::SetDifficulty(Difficulty::Realism)));
            game.step(&Inputs::command(FishingCommand::SetBiteAssist(assist)));
            let is_biting = |view: &FishingView| matches!(view.phase, Phase::Waiting { signal: Signal::Bite(_), .. });
            assert!(Script::new(1).play_until(&mut game, 5 * MINUTE, is_biting));
            assert_eq!(hint(game.host()) == Some(Hint::Tip(Tip::Strike)), assist);
        }
    }

    #[test]
    fn an_alarm_calls_the_angler_to_the_pod_and_then_to_its_rod() {
        let mut game = sandbox_with("rod_feeder");
        game.step(&Inputs::command(Command::Travel(WaterId::of("slow_river"))));
        assert!(Script::new(1).play_until(&mut game, MINUTE, is_waiting));
        game.step(&Inputs::command(FishingCommand::Dock));
        walk(&mut game, 1.0);
        let called = (0..10 * MINUTE).any(|_| {
            game.step(&Inputs::default());
            hint(game.host()) == Some(Hint::Tip(Tip::RunToThePod))
        });
        walk(&mut game, -1.0);
        assert_eq!((called, hint(game.host())), (true, Some(Hint::Tip(Tip::TakeRod))));
    }
}
