//! Netting a friend's fish.

use fight::{FightView, Mood};
use world::Point;

use super::{Fishing, FishingEvent, Obstacle};
use crate::{AnglerId, Game};

/// Metres from the friend within which the net reaches.
pub const NET_REACH: f32 = 3.5;
/// The share of the way in from which a quiet fish can be netted.
pub const NETTABLE_FROM: f32 = 0.85;
pub const NETTING_EXPERIENCE: u32 = 5;
/// The share of the way in from which a friend is called over.
const CALLED_FROM: f32 = 0.4;

/// Where an angler with empty hands stands to a friend's fish that is on its way in.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Netting {
    TooFar,
    /// The fish is at this place, and is still too far out or running.
    Waiting(Point),
    Now(Point),
}

impl Game {
    pub fn netting(&self, who: AnglerId) -> Option<Netting> {
        let friend = self.angler(self.friend_of(who).filter(|_| self.angler(who).is_free())?);
        let Fishing::Fighting(battle) = &friend.angling.phase else { return None };
        let FightView { progress, mood, .. } = battle.fight();
        (progress >= CALLED_FROM).then(|| match mood {
            _ if friend.position.distance(self.angler(who).position) > NET_REACH => Netting::TooFar,
            Mood::Calm if progress >= NETTABLE_FROM => Netting::Now(battle.rig()),
            _ => Netting::Waiting(battle.rig()),
        })
    }

    /// The friend has a fish on, and must not be interrupted.
    pub fn friend_is_fighting(&self, who: AnglerId) -> bool {
        let phase = self.friend_of(who).map(|friend| &self.angler(friend).angling.phase);
        matches!(phase, Some(Fishing::Striking(_) | Fishing::Fighting(_)))
    }

    pub(super) fn check_net(&self, who: AnglerId) -> Result<(), Obstacle> {
        if matches!(self.netting(who), Some(Netting::Now(_))) { Ok(()) } else { Err(Obstacle::NothingToNet) }
    }

    /// The fish is the friend's, as if they had brought it all the way.
    pub(super) fn net(&mut self, who: AnglerId) -> Fishing {
        let Some(friend) = self.friend_of(who) else { return Fishing::Idle };
        self.change_phase(friend, |game, phase| match phase {
            Fishing::Fighting(battle) => {
                game.report(who, FishingEvent::Netted(battle.rig()));
                game.gain_experience(who, if battle.is_practice() { 0 } else { NETTING_EXPERIENCE });
                battle.landed(game, friend)
            }
            phase => phase,
        });
        Fishing::Idle
    }
}
