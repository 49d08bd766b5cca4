//! The message for each reason that the game can refuse a command.

use game::bottles::MOST_WORDS;
use game::home::hut::{HutRefusal, Tank};
use game::valley::CampRefusal;
use game::{PlayerView, Refusal};
use i18n::{Localizer, say};
use tackle::{FitError, Gear, GearError, MixError};

use crate::common::{millimetres, range};
use game::valley::{Pot, PotRefusal};

/// Who can help to open the next water.
pub(crate) fn way_closed(words: &Localizer, game: PlayerView) -> String {
    match game.way_on().and_then(|open| game.content().people.person(open.request.from)) {
        Some(&content::Person { id, post: Some((water, _)), .. }) => {
            say!(words, "refusal-way-closed", name = words.of("person", id), water = words.of("water", water))
        }
        _ => words.get("refusal-unknown"),
    }
}

pub(crate) fn reason(words: &Localizer, game: PlayerView, refusal: &Refusal) -> String {
    match refusal {
        Refusal::Busy if game.has_company() && game.is_free() => words.get("company-line-out"),
        Refusal::Busy if game.fishing().phase.has_a_fish_on() => words.get("refusal-fish-on"),
        Refusal::Busy => words.get("refusal-busy"),
        Refusal::Fishing(obstacle) => words.get(&format!("obstacle-{}", obstacle.key())),
        Refusal::Unknown => words.get("refusal-unknown"),
        Refusal::AlreadyThere => words.get("refusal-already-there"),
        Refusal::WaterClosed(_) => way_closed(words, game),
        Refusal::Request(refusal) => words.of("refusal-request", refusal.key()),
        Refusal::NoSkillPoints => words.get("refusal-no-skill-points"),
        Refusal::NotInTheComingYear => words.get("refusal-not-this-year"),
        Refusal::Bottle(refusal) => say!(words, &format!("bottle-refusal-{}", refusal.key()), most = MOST_WORDS),
        Refusal::Pot(refusal) => pot_reason(words, *refusal),
        Refusal::Work(refusal) => words.of("work-refusal", refusal.key()),
        Refusal::Pond(refusal) => words.of("pond-refusal", refusal.key()),
        Refusal::PageNotFull { missing } => say!(words, "refusal-page-not-full", missing = *missing),
        Refusal::RewardTaken => words.get("refusal-reward-taken"),
        Refusal::SandboxOnly => words.get("refusal-sandbox-only"),
        Refusal::Gear(error) => gear_reason(words, *error),
        Refusal::Hut(refusal) => hut_reason(words, *refusal),
        Refusal::Match(refusal) => words.of("match-refusal", refusal.key()),
        Refusal::NotAtTheStall => words.get("refusal-not-at-stall"),
        Refusal::Market(refusal) => words.of("refusal", refusal.key()),
        Refusal::Camp(CampRefusal::NothingToGather) => words.get("refusal-nothing-to-gather"),
        Refusal::Camp(CampRefusal::Regrowing(until)) => say!(words, "refusal-regrowing", time = words.clock(*until)),
        Refusal::Camp(CampRefusal::NotAtTheFire) => words.get("refusal-not-at-fire"),
        Refusal::Farm(refusal) => words.of("farm-refusal", refusal.key()),
        Refusal::OutOfThrow => words.get("refusal-out-of-throw"),
    }
}

pub(crate) fn gear_reason(words: &Localizer, error: GearError) -> String {
    let plain = |key| words.of("hitch", key);
    match error {
        GearError::NoSuchThing => words.get("refusal-unknown"),
        GearError::Misfit(FitError::NotABlank | FitError::NoSocket | FitError::WrongKind) => plain("no-socket"),
        GearError::Misfit(FitError::ReelOutsideSeat(seat)) => say!(words, "hitch-seat", sizes = range(seat)),
        GearError::Misfit(FitError::ReelFirst) => plain("reel-first"),
        GearError::Misfit(FitError::LineTooThick(most)) => say!(words, "hitch-spool", most = millimetres(words, most)),
        GearError::Misfit(FitError::JigNeedsWinterRig) => plain("jig"),
        GearError::BadMix(MixError::NoBase) => plain("no-base"),
        GearError::BadMix(MixError::TooMany) => plain("bowl-full"),
        GearError::BadMix(MixError::NotFood(id)) => say!(words, "hitch-not-food", item = words.of("item", id)),
        GearError::Lacks { id, short } => say!(words, "hitch-lacks", item = words.of("item", id), short = short),
        GearError::TooDear(short) => say!(words, "hitch-too-dear", short = short.0),
        GearError::Lent => plain("lent"),
        GearError::NotTraded => plain("not-traded"),
        GearError::Rank(rank) => say!(words, "hitch-rank", waters = u32::from(rank)),
        GearError::NoRoom => plain("no-room"),
        GearError::BoxFull => plain("box-full"),
        GearError::NotTackle => plain("not-tackle"),
        GearError::RackFull => plain("rack-full"),
        GearError::TooManyBoxes => plain("too-many-boxes"),
        GearError::TooManyLoadouts => plain("too-many-kits"),
        GearError::NoBetter => plain("no-better"),
        GearError::LastRod => plain("last-rod"),
        GearError::NotWorn => plain("not-worn"),
        GearError::BrokenForGood => plain("broken"),
        GearError::DoesNotFit => plain("does-not-fit"),
        GearError::TooBigForBait => say!(words, "hitch-too-big", most = words.weight(Gear::HEAVIEST_LIVE_BAIT)),
    }
}

fn hut_reason(words: &Localizer, refusal: HutRefusal) -> String {
    let (weight, length) = (words.weight(Tank::HEAVIEST_IN_A_MINI), words.length(Tank::LONGEST_CREATURE_IN_A_MINI));
    say!(words, &format!("hut-refusal-{}", refusal.key()), weight = weight, length = length)
}

fn pot_reason(words: &Localizer, refusal: PotRefusal) -> String {
    match refusal {
        PotRefusal::NoPot => words.get("pots-no-pot"),
        PotRefusal::TooMany => say!(words, "pots-too-many", most = Pot::MOST_IN_A_WATER),
        PotRefusal::TooClose => words.get("pots-too-close"),
        PotRefusal::StillSoaking => words.get("pots-soaking"),
    }
}
