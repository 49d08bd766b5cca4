//! Setting the hook, and all that can go wrong at that instant.

use base::{Grade, Grams, Kilograms, Specimen, Tier};
use fight::{FightTackle, HookedFish, Loss};
use save::Stored;
use serde::{Deserialize, Serialize};
use tackle::{HookOn, KitId, Setup};
use world::Point;

use super::fighting::Fighting;
use super::haul::Haul;
use super::line::Line;
use super::loss::lose;
use super::lurker::is_the_lurker;
use super::still_bait::Taker;
use super::strike::Strike;
use super::{Activity, Context, FishingEvent, Nickname, tricks};
use crate::appraisal::heaviest;
use crate::career::Skill;
use crate::outbox::Effect;
use crate::valley::Effort;

/// What one hook-set costs at the full rate: points of the blank, and percentages of the hook and the line.
const BLANK_WEAR: f32 = 1.0;
const HOOK_WEAR: f32 = 1.0;
const LINE_WEAR: f32 = 0.25;

/// A fish is swung in if it is under this share of the heaviest that the kit holds, and no more than an arm can swing.
const TIDDLER_SHARE: f32 = 1.0 / 6.0;
const HEAVIEST_TIDDLER: Grams = Grams(600);
/// With no reel, a fish above this share of the line's strain has to be played before it can be pulled out.
const PLAYED_ON_A_POLE_FROM: f32 = 1.0 / 3.0;
/// The spring of a pole stands in for a drag: it multiplies the line's strain by this, and by more if it is forgiving.
const POLE_SPRING: (f32, f32) = (1.5, 0.5);
/// A pole is as twitchy as a reel of this size, and sheds tension like a drag of this strain.
const POLE_AS_A_REEL: (u32, Kilograms) = (4000, Kilograms(2.0));

/// A fish on a line.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct Hooked {
    pub(super) kit: KitId,
    pub(super) setup: Setup,
    /// Where it took.
    pub(super) at: Point,
    pub(super) fish: Specimen,
    pub(super) quarry: HookedFish,
    pub(super) rematch: Option<Nickname>,
}

impl Hooked {
    pub(super) fn new(cx: &Context, line: &Line, fish: Specimen, foul: bool) -> Self {
        let species = cx.env().species(fish.species).expect("only the album's fish take");
        // A first fight has enough to teach without a trick.
        let tricks = if is_the_lurker(cx, fish) { &[][..] } else { &species.tricks };
        let quarry = HookedFish {
            predator: species.temper.teeth || line.setup.flow == tackle::Flow::Active,
            trophy: species.size.grade(fish.weight) == Grade::Trophy,
            foul,
            ..HookedFish::new(fish.weight, species.temper).with_tricks(tricks)
        };
        let escapee = cx.fishing.escapees.at(line.at, cx.env());
        let rematch = escapee.filter(|escapee| escapee.fish == fish).map(|escapee| escapee.nickname);
        Self { kit: line.kit, setup: line.setup.clone(), at: line.at, fish, quarry, rematch }
    }

    pub(super) fn store(&self) -> save::Hooked {
        save::Hooked {
            take: save::Take { rod: self.kit.store(), at: self.at.store(), fish: self.fish.store() },
            foul: self.quarry.foul,
            baits: self.setup.baits.store(),
            rematch: self.rematch.store(),
            practice: None,
        }
    }

    pub(super) fn gear(&self, recovery: f32) -> FightTackle {
        fight_tackle(&self.setup, recovery)
    }

    /// Nothing that has a name or a trick, and nothing that is hooked in the body, comes in without a fight.
    fn is_a_tiddler(&self, cx: &Context) -> bool {
        let legend = cx.env().species(self.fish.species).is_some_and(|species| species.tier == Tier::Legend);
        let weight = self.fish.weight;
        let light = weight <= HEAVIEST_TIDDLER && weight.kg() < TIDDLER_SHARE * heaviest(&self.setup).kg();
        light && !legend && !self.quarry.foul && !self.quarry.has_a_trick() && self.rematch.is_none()
    }

    /// Begins to bring the fish in, with a fight that is as big as it is.
    pub(super) fn play(self, cx: &mut Context) -> Activity {
        let is_light = self.fish.weight.kg() <= PLAYED_ON_A_POLE_FROM * self.setup.line.strain.0;
        match self.setup.reel {
            _ if self.is_a_tiddler(cx) || tricks::is_prey(cx, self.fish) => Fighting::swing_in(cx, self),
            None if is_light && !self.quarry.has_a_trick() => {
                let at = self.at;
                Strike::pull_out(cx, self, at)
            }
            _ => Fighting::begin(cx, self),
        }
    }
}

/// The tackle as a fight feels it. `recovery` is 1 for an angler who is neither fed nor hungry.
pub fn fight_tackle(setup: &Setup, recovery: f32) -> FightTackle {
    let Setup { reel, blank, line, load, .. } = setup;
    let (reel_size, drag) = reel.map_or(POLE_AS_A_REEL, |reel| (reel.size.into(), reel.drag()));
    let sprung = Kilograms(line.strain.0 * (POLE_SPRING.0 + POLE_SPRING.1 * blank.forgiveness));
    FightTackle {
        strain: if reel.is_some() { setup.effective_strain() } else { sprung },
        reel_size,
        drag,
        tolerance: load.overload_penalty,
        ultralight: blank.finesse,
        recovery,
        pole: reel.is_none(),
    }
}

/// A strike at whatever has taken a still bait.
pub(super) fn strike(cx: &mut Context, line: Line, taker: Taker) -> Activity {
    cx.report(FishingEvent::Struck);
    match taker {
        Taker::Fish(fish) => set_hook(cx, &line, fish, false),
        Taker::Bycatch(bycatch) => Haul::begin(cx, &line, bycatch),
    }
}

pub(super) fn set_hook(cx: &mut Context, line: &Line, fish: Specimen, foul: bool) -> Activity {
    let hooked = Hooked::new(cx, line, fish, foul);
    wear_by_a_strike(cx, line.kit);
    eat_bait(cx, line, fish);
    hook(cx, hooked)
}

/// A `pirate` has swallowed the `prey` that was on the hook, `at` this place.
pub(super) fn hook_a_pirate(cx: &mut Context, prey: Hooked, pirate: Specimen, at: Point) -> Activity {
    let line = Line { kit: prey.kit, setup: prey.setup, landed_at: at, at, timer: bite::BiteTimer::default() };
    let hooked = Hooked::new(cx, &line, pirate, false);
    hook(cx, hooked)
}

fn hook(cx: &mut Context, hooked: Hooked) -> Activity {
    if let Some(loss) = roll_mishap(cx, &hooked) {
        return lose(cx, &hooked, loss, None);
    }
    cx.report(FishingEvent::HookSet(hooked.fish.weight));
    if hooked.quarry.foul {
        cx.report(FishingEvent::FoulHooked);
    }
    if let Some(nickname) = hooked.rematch {
        cx.report(FishingEvent::Rematched(nickname));
    }
    if hooked.setup.reel.is_some() && !hooked.is_a_tiddler(cx) {
        cx.angler.cause(Effect::Exerted(Effort::Fight));
    }
    hooked.play(cx)
}

fn roll_mishap(cx: &mut Context, hooked: &Hooked) -> Option<Loss> {
    if cx.is_first_catch() || is_the_lurker(cx, hooked.fish) {
        return None;
    }
    let (setup, preset) = (&hooked.setup, cx.env().preset());
    let protection = setup.leader.map_or(0.0, |leader| leader.protection);
    let bites = hooked.quarry.temper.teeth && !hooked.quarry.foul;
    let too_heavy = setup.reel.is_none() && hooked.quarry.snaps_a_fixed_line(setup.line.strain);
    let empty = if setup.hooks.iter().all(HookOn::is_blunt) { Loss::BluntHook } else { Loss::HookSlipped };
    // A learner who strikes well is not punished for a hook that is only a little worn.
    let is_spared = empty == Loss::HookSlipped && cx.is_learning();
    let risks = [
        (if is_spared { 0.0 } else { setup.empty_strike_chance() }, empty),
        (f32::from(bites) * preset.bite_off_chance(protection), Loss::BittenOff),
        (f32::from(too_heavy), Loss::TooHeavy),
        (preset.unprovoked_break, Loss::BadLuck),
    ];
    risks.into_iter().find(|&(chance, _)| cx.luck().chance(chance)).map(|(_, loss)| loss)
}

fn wear_by_a_strike(cx: &mut Context, kit: KitId) {
    cx.fray(kit, LINE_WEAR);
    let rate = cx.env().preset().wear;
    let (gear, catalogue) = cx.angler.gear_mut();
    gear.blunt_hook(catalogue, kit, HOOK_WEAR * rate);
    if gear.wear_blank(catalogue, kit, BLANK_WEAR * rate) {
        cx.report(FishingEvent::BlankBroke);
    }
}

/// The fish eats the bait that it likes best, which is the one that it came for.
pub(super) fn eat_bait(cx: &mut Context, line: &Line, fish: Specimen) {
    let Some(taste) = cx.env().species(fish.species).map(|species| &species.taste) else { return };
    let liked = line.setup.offered().max_by(|&one, &other| taste.liking(one).total_cmp(&taste.liking(other)));
    let thrift = cx.career.bonus(Skill::Frugal);
    if let Some(bait) = liked.filter(|_| thrift == 0.0 || !cx.luck().chance(thrift)) {
        let (gear, catalogue) = cx.angler.gear_mut();
        gear.eat_bait(catalogue, line.kit, bait);
    }
}
