//! Setting the hook, and all that can go wrong at that instant.

use base::{Grade, Specimen};
use fight::{Gear, Loss, Quarry};
use serde::{Deserialize, Serialize};
use tackle::{KitId, Setup};
use world::Point;

use super::battle::Battle;
use super::haul::Haul;
use super::line::Line;
use super::soak::Taker;
use super::strike::Strike;
use super::{Fishing, FishingEvent, Nickname};
use crate::camp::Effort;
use crate::career::Skill;
use crate::{AnglerId, Game};

/// What one hook-set costs at the full rate: points of the blank, and percentages of the hook and the line.
const BLANK_WEAR: f32 = 1.0;
const HOOK_WEAR: f32 = 1.0;
const LINE_WEAR: f32 = 0.25;

/// A fish on a line.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct Hooked {
    pub(super) kit: KitId,
    pub(super) setup: Setup,
    /// Where it took.
    pub(super) at: Point,
    pub(super) fish: Specimen,
    pub(super) quarry: Quarry,
    pub(super) rematch: Option<Nickname>,
}

impl Hooked {
    pub(super) fn new(game: &Game, line: &Line, fish: Specimen, foul: bool) -> Self {
        let species = game.species(fish.species).expect("only the album's fish take");
        let quarry = Quarry {
            weight: fish.weight,
            temper: species.temper,
            predator: species.temper.teeth || line.setup.flow == tackle::Flow::Active,
            trophy: species.size.grade(fish.weight) == Grade::Trophy,
            foul,
        };
        let rematch = game.escapee_at(line.at).filter(|escapee| escapee.fish == fish).map(|escapee| escapee.nickname);
        Self { kit: line.kit, setup: line.setup.clone(), at: line.at, fish, quarry, rematch }
    }

    /// The tackle as a fight feels it; `None` on a rod with no reel.
    pub(super) fn gear(&self, recovery: f32) -> Option<Gear> {
        self.setup.reel.map(|reel| Gear {
            strain: self.setup.effective_strain(),
            reel_size: reel.size.into(),
            drag: reel.drag(),
            tolerance: self.setup.load.overload_penalty,
            ultralight: self.setup.blank.finesse,
            recovery,
        })
    }
}

impl Game {
    /// A strike at whatever has taken a still bait.
    pub(super) fn strike(&mut self, who: AnglerId, line: Line, taker: Taker) -> Fishing {
        self.report(who, FishingEvent::Struck);
        match taker {
            Taker::Fish(fish) => self.set_hook(who, &line, fish, false),
            Taker::Bycatch(bycatch) => Haul::begin(self, who, &line, bycatch),
        }
    }

    pub(super) fn set_hook(&mut self, who: AnglerId, line: &Line, fish: Specimen, foul: bool) -> Fishing {
        let hooked = Hooked::new(self, line, fish, foul);
        self.wear_by_a_strike(who, line.kit);
        self.eat_bait(who, line, fish);
        if let Some(loss) = self.misfortune(&hooked) {
            return self.lose(who, &hooked, loss, None);
        }
        self.report(who, FishingEvent::HookSet(fish.weight));
        if foul {
            self.report(who, FishingEvent::FoulHooked);
        }
        if let Some(nickname) = hooked.rematch {
            self.report(who, FishingEvent::Rematched(nickname));
        }
        match hooked.gear(self.recovery(who)) {
            Some(gear) => {
                self.exert(who, Effort::Fight);
                Battle::begin(self, who, hooked, gear)
            }
            None => Strike::pull_out(self, who, hooked),
        }
    }

    fn misfortune(&mut self, hooked: &Hooked) -> Option<Loss> {
        if self.sheltered() {
            return None;
        }
        let (setup, preset) = (&hooked.setup, self.preset());
        let protection = setup.leader.map_or(0.0, |leader| leader.protection);
        let bites = hooked.quarry.temper.teeth && !hooked.quarry.foul;
        let too_heavy = setup.reel.is_none() && hooked.quarry.snaps_a_fixed_line(setup.line.strain);
        let risks = [
            (setup.empty_strike_chance(), Loss::BluntHook),
            (f32::from(bites) * preset.bite_off_chance(protection), Loss::BittenOff),
            (f32::from(too_heavy), Loss::TooHeavy),
            (preset.unprovoked_break, Loss::BadLuck),
        ];
        risks.into_iter().find(|&(chance, _)| self.luck().chance(chance)).map(|(_, loss)| loss)
    }

    fn wear_by_a_strike(&mut self, who: AnglerId, kit: KitId) {
        self.fray(who, kit, LINE_WEAR);
        let rate = self.preset().wear;
        let (gear, catalogue) = self.gear_mut(who);
        gear.blunt_hook(catalogue, kit, HOOK_WEAR * rate);
        if gear.wear_blank(catalogue, kit, BLANK_WEAR * rate) {
            self.report(who, FishingEvent::BlankBroke);
        }
    }

    /// The fish eats the bait that it likes best, which is the one that it came for.
    pub(super) fn eat_bait(&mut self, who: AnglerId, line: &Line, fish: Specimen) {
        let Some(taste) = self.species(fish.species).map(|species| &species.taste) else { return };
        let liked = line.setup.offered().max_by(|&one, &other| taste.liking(one).total_cmp(&taste.liking(other)));
        let thrift = self.bonus(Skill::Frugal);
        if let Some(bait) = liked.filter(|_| thrift == 0.0 || !self.luck().chance(thrift)) {
            let (gear, catalogue) = self.gear_mut(who);
            gear.eat_bait(catalogue, line.kit, bait);
        }
    }
}
