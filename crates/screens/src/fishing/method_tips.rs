//! The coach's line for a jig, for a troll, and for a quest's lurker.

use game::PlayerView;
use game::fishing::{JigView, Phase, Signal};
use world::Point;

use super::tips::Tip;

/// Metres within which a bait ball, or a lurker, is worth a word.
const BAIT_IN_SIGHT: f32 = 30.0;
const LURKER_IN_SIGHT: f32 = 14.0;

pub(super) fn jigging(jig: JigView) -> Tip {
    match jig.follower {
        Some(_) => Tip::Tease,
        None if jig.is_in_the_shoal() => Tip::Jig,
        None if jig.depth < jig.shoal => Tip::JigDeeper,
        None => Tip::JigHigher,
    }
}

pub(super) fn trolling(game: PlayerView) -> Tip {
    let boat = game.angler().position();
    if game.fishing().beside_bait {
        Tip::KeepCircling
    } else if game.bait_balls().any(|ball| ball.at.y > boat.y && ball.at.distance(boat) <= BAIT_IN_SIGHT) {
        Tip::CircleTheBait
    } else {
        Tip::Watch
    }
}

/// Where the lurker lies, while its quest is the one on the card and the rod in hand could catch it.
pub(crate) fn sought_lurker(game: PlayerView) -> Option<Point> {
    let lurker = game.lurker().filter(|lurker| lurker.at.distance(game.angler().position()) <= LURKER_IN_SIGHT)?;
    game.next_quest()?.lurker.as_ref()?;
    game.ready_to_cast().ok().filter(|setup| lurker.is_tempted_by(setup))?;
    Some(lurker.at)
}

pub(super) fn lurker(game: PlayerView) -> Option<Tip> {
    let (lurker, view) = (sought_lurker(game).and(game.lurker())?, game.fishing());
    match view.phase {
        Phase::Idle if game.netting().is_none() => Some(Tip::CastToTheLurker),
        Phase::Charging { .. } => Some(Tip::LetGoAtTheLurker),
        Phase::Waiting { signal: Signal::Bite(_), .. } => None,
        Phase::Waiting { .. } if !lurker.comes_to(view.rig?) => Some(Tip::MissedTheLurker),
        _ => None,
    }
}
