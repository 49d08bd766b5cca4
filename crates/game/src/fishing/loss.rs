//! What a lost fish costs and teaches, and the ones that stay to be met again.

use base::{Grade, Kilograms, Specimen, SpotId, Tier};
use fight::{Loss, Trace};
use save::{Stored, Unfit, restore};
use world::Point;

use super::hookup::Hooked;
use super::line::wind_back;
use super::lurker::is_the_lurker;
use super::{Activity, Context, FishingEvent, KnackEvent, Nickname, Postmortem, Warning, knacks, tricks};
use crate::career::Skill;
use crate::environment::Environment;
use crate::outbox::Effect;

/// The one that got away. It keeps its weight, and its species bites more keenly at its spot until it is landed.
#[derive(Clone, Copy, Debug, PartialEq)]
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

/// At most one at each spot.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Escapees(Vec<Escapee>);

impl Stored for Escapees {
    type Shape = Vec<save::Escapee>;

    fn store(&self) -> Self::Shape {
        self.0.store()
    }

    fn restore(shape: &Self::Shape) -> Result<Self, Unfit> {
        restore(shape).map(Self)
    }
}

impl Escapees {
    pub(crate) fn all(&self) -> &[Escapee] {
        &self.0
    }

    /// The fish of a loss, if it waits for a rematch: where it took, which need not be where the angler stood.
    pub(crate) fn of(&self, loss: &Postmortem) -> Option<&Escapee> {
        let lost = |fish: Specimen| (fish.species, fish.weight) == (loss.species, loss.weight);
        self.0.iter().find(|escapee| Some(escapee.nickname) == loss.nickname && lost(escapee.fish))
    }

    pub(super) fn at(&self, place: Point, env: &Environment) -> Option<&Escapee> {
        self.0.iter().find(|escapee| escapee.spot == env.water().spot_at(place).id)
    }

    pub(super) fn forget(&mut self, fish: Specimen) {
        self.0.retain(|escapee| escapee.fish != fish);
    }
}

pub(super) fn lose(cx: &mut Context, hooked: &Hooked, cause: Loss, trace: Option<Trace>) -> Activity {
    let postmortem = hooked.postmortem(cause, hooked.setup.effective_strain(), trace.unwrap_or_default());
    if is_the_lurker(cx, hooked.fish) {
        explain_loss(cx, postmortem);
        cx.warn(Warning::LurkerWaits);
        return wind_back(cx, hooked.at);
    }
    cx.angler.cause(Effect::Lost(hooked.fish));
    let rig_lost = matches!(cause, Loss::BittenOff | Loss::BadLuck)
        || (cause.is_break() && fight::loses_rig(hooked.fish.weight, hooked.setup.line.strain, cx.luck()));
    let rig_lost = rig_lost && !knacks::acts(cx, Skill::Frugal, KnackEvent::RigSaved);
    if rig_lost {
        cx.lose_rig(hooked.kit);
    }
    let felt = !matches!(cause, Loss::TooLate | Loss::Hesitated | Loss::BluntHook | Loss::HookSlipped | Loss::CutLoose)
        && !hooked.quarry.foul;
    let nickname = hooked.rematch.or_else(|| felt.then(|| remember(cx, hooked)).flatten());
    explain_loss(cx, Postmortem { rig_lost, nickname, ..postmortem });
    tricks::note_a_loss(cx, hooked);
    wind_back(cx, hooked.at)
}

pub(super) fn explain_loss(cx: &mut Context, postmortem: Postmortem) {
    cx.report(FishingEvent::Lost(postmortem.cause));
    cx.angling_mut().loss = Some(postmortem);
}

/// Names a fish that is big for its kind, or a good one of a rare kind, unless a heavier one holds the spot.
fn remember(cx: &mut Context, hooked: &Hooked) -> Option<Nickname> {
    let env = cx.env();
    let (fish, species) = (hooked.fish, env.species(hooked.fish.species)?);
    let rare_and_good = species.tier >= Tier::Rare && fish.weight >= species.size.median;
    let big = rare_and_good || species.size.grade(fish.weight) != Grade::Ordinary;
    let outweighed = cx.fishing.escapees.at(hooked.at, env).is_some_and(|holder| holder.fish.weight >= fish.weight);
    // A legend comes only by its gate, so it could not keep the appointment. Nor could a word's fish.
    if !big || outweighed || species.tier == Tier::Legend || species.word.is_some() {
        return None;
    }
    let (spot, nickname) = (env.water().spot_at(hooked.at).id, *cx.luck().pick(&Nickname::ALL));
    let escapees = &mut cx.fishing.escapees.0;
    escapees.retain(|escapee| escapee.spot != spot);
    escapees.push(Escapee { spot, fish, nickname });
    Some(nickname)
}
