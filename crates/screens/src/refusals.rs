//! Why the game said no, in the player's words.

use game::camp::CampRefusal;
use game::fishing::Phase;
use game::{Game, Refusal};
use i18n::{Words, say};

pub(crate) fn reason(words: &Words, game: &Game, refusal: &Refusal) -> String {
    match refusal {
        Refusal::Busy if game.has_company() && game.angler(game.me()).is_free() => words.get("company-line-out"),
        Refusal::Busy
            if matches!(game.fishing_uncoached(game.me()).phase, Phase::Striking { .. } | Phase::Fighting { .. }) =>
        {
            words.get("refusal-fish-on")
        }
        Refusal::Busy => words.get("refusal-busy"),
        Refusal::Fishing(obstacle) => words.get(&format!("obstacle-{}", obstacle.key())),
        Refusal::Unknown => words.get("refusal-unknown"),
        Refusal::AlreadyThere => words.get("refusal-already-there"),
        Refusal::WaterClosed(water) => match game.content().career.key_to(*water) {
            Some(key) => {
                let missing = key.goal.target() - game.progress(key.goal);
                say!(words, "refusal-water-closed", quest = words.of("quest", &key.id), missing = missing)
            }
            None => words.get("refusal-unknown"),
        },
        Refusal::NoSkillPoints => words.get("refusal-no-skill-points"),
        Refusal::NotInTheComingYear => words.get("refusal-not-this-year"),
        Refusal::Pot(refusal) => crate::outdoors::pots::reason(words, *refusal),
        Refusal::Pond(refusal) => words.of("pond-refusal", refusal.key()),
        Refusal::PageNotFull { missing } => say!(words, "refusal-page-not-full", missing = *missing),
        Refusal::RewardTaken => words.get("refusal-reward-taken"),
        Refusal::SandboxOnly => words.get("refusal-sandbox-only"),
        Refusal::Gear(hitch) => crate::gear::hitch(words, *hitch),
        Refusal::Hut(refusal) => crate::hut::reason(words, *refusal),
        Refusal::NotAtTheStall => words.get("refusal-not-at-stall"),
        Refusal::Market(refusal) => words.of("refusal", refusal.key()),
        Refusal::Camp(CampRefusal::NothingToGather) => words.get("refusal-nothing-to-gather"),
        Refusal::Camp(CampRefusal::Regrowing(until)) => say!(words, "refusal-regrowing", time = words.clock(*until)),
        Refusal::Camp(CampRefusal::NotAtTheFire) => words.get("refusal-not-at-fire"),
        Refusal::Farm(refusal) => words.of("farm-refusal", refusal.key()),
        Refusal::OutOfThrow => words.get("refusal-out-of-throw"),
    }
}
