//! What a lost fish costs and teaches, and the ones that stay to be met again.

use base::{Grade, Kilograms, Specimen, SpotId, Tier};
use fight::{Loss, Trace};
use serde::{Deserialize, Serialize};
use world::Point;

use super::hookup::Hooked;
use super::{Fishing, FishingEvent, Nickname, Postmortem};
use crate::{AnglerId, Game};

/// The one that got away. It keeps its weight, and its species bites more keenly at its spot until it is landed.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Escapee {
    pub spot: SpotId,
    pub fish: Specimen,
    pub nickname: Nickname,
}

impl Hooked {
    pub(super) fn postmortem(&self, cause: Loss, held: Kilograms, trace: Trace) -> Postmortem {
        let required = if self.setup.reel.is_some() || cause != Loss::TooHeavy {
            self.quarry.required()
        } else {
            self.quarry.dead_weight()
        };
        let Specimen { species, weight, .. } = self.fish;
        Postmortem { cause, species, weight, required, held, rig_lost: false, trace, nickname: None }
    }
}

impl Game {
    /// At most one at each spot.
    pub fn escapees(&self) -> &[Escapee] {
        &self.state.waterside.escapees
    }

    /// The fish of a loss, if it waits for a rematch: where it took, which need not be where the angler stood.
    pub fn escapee_of(&self, loss: &Postmortem) -> Option<&Escapee> {
        let lost = |fish: Specimen| (fish.species, fish.weight) == (loss.species, loss.weight);
        self.escapees().iter().find(|escapee| Some(escapee.nickname) == loss.nickname && lost(escapee.fish))
    }

    pub(crate) fn escapee_at(&self, place: Point) -> Option<&Escapee> {
        self.escapees().iter().find(|escapee| escapee.spot == self.water().spot_at(place).id)
    }

    pub(crate) fn forget_escapee(&mut self, fish: Specimen) {
        self.state.waterside.escapees.retain(|escapee| escapee.fish != fish);
    }

    pub(super) fn lose(&mut self, who: AnglerId, hooked: &Hooked, cause: Loss, trace: Option<Trace>) -> Fishing {
        let rig_lost = matches!(cause, Loss::BittenOff | Loss::BadLuck)
            || (cause.is_break() && fight::loses_rig(hooked.fish.weight, hooked.setup.line.strain, self.luck()));
        if rig_lost {
            let (gear, catalogue) = self.gear_mut(who);
            gear.lose_rig(catalogue, hooked.kit);
        }
        let felt =
            !matches!(cause, Loss::TooLate | Loss::Hesitated | Loss::BluntHook | Loss::CutLoose) && !hooked.quarry.foul;
        let nickname = hooked.rematch.or_else(|| felt.then(|| self.remember(hooked)).flatten());
        let postmortem = hooked.postmortem(cause, hooked.setup.effective_strain(), trace.unwrap_or_default());
        self.explain_loss(who, Postmortem { rig_lost, nickname, ..postmortem });
        self.wind_back(who, hooked.at)
    }

    pub(super) fn explain_loss(&mut self, who: AnglerId, postmortem: Postmortem) {
        self.report(who, FishingEvent::Lost(postmortem.cause));
        self.angling_mut(who).loss = Some(postmortem);
    }

    /// Names a fish that is big for its kind, or a good one of a rare kind, unless a heavier one holds the spot.
    fn remember(&mut self, hooked: &Hooked) -> Option<Nickname> {
        let (fish, species) = (hooked.fish, self.species(hooked.fish.species)?);
        let rare_and_good = species.tier >= Tier::Rare && fish.weight >= species.size.median;
        let big = rare_and_good || species.size.grade(fish.weight) != Grade::Ordinary;
        let outweighed = self.escapee_at(hooked.at).is_some_and(|holder| holder.fish.weight >= fish.weight);
        // A legend comes only by its gate, so it could not keep the appointment.
        if !big || outweighed || species.tier == Tier::Legend {
            return None;
        }
        let (spot, nickname) = (self.water().spot_at(hooked.at).id, *self.luck().pick(&Nickname::ALL));
        let escapees = &mut self.state.waterside.escapees;
        escapees.retain(|escapee| escapee.spot != spot);
        escapees.push(Escapee { spot, fish, nickname });
        Some(nickname)
    }
}
