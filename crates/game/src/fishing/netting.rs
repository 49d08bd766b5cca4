//! Netting a friend's fish.

use fight::{FightKind, FightView, Mood};
use world::Point;

use super::{Activity, Context, Fishing, FishingEvent};
use crate::anglers::Actor;
use crate::outbox::Effect;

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

impl Fishing {
    pub(crate) fn netting(&self, actor: Actor) -> Option<Netting> {
        let friend = actor.friend().filter(|_| self.of(actor.who).is_free())?;
        let Activity::Fighting(fighting) = &self.of(friend.who).activity else { return None };
        let FightView { kind, progress, mood, .. } = fighting.fight();
        (kind != FightKind::Swing && progress >= CALLED_FROM).then(|| match mood {
            _ if friend.position().distance(actor.position()) > NET_REACH => Netting::TooFar,
            Mood::Calm if progress >= NETTABLE_FROM => Netting::Now(fighting.rig()),
            _ => Netting::Waiting(fighting.rig()),
        })
    }
}

/// The netter's part.
pub(super) fn net(cx: &mut Context) -> Activity {
    if let Some(friend) = cx.actor().friend().map(|friend| friend.who)
        && let Activity::Fighting(fighting) = &cx.fishing.of(friend).activity
    {
        cx.angler.tell(FishingEvent::Netted(fighting.rig()));
        if !fighting.is_practice() {
            cx.angler.cause(Effect::GainedExperience(NETTING_EXPERIENCE));
        }
        cx.angler.cause(Effect::NettedFor(friend));
    }
    Activity::Idle
}

/// The friend's part: the fish is theirs, as if they had brought it all the way.
pub(crate) fn land_netted(cx: &mut Context) {
    cx.change_activity(|cx, activity| match activity {
        Activity::Fighting(fighting) => fighting.landed(cx),
        activity => activity,
    });
}
