//! Beds of corn, peas and barley. A crop waits out the winter, and a ripe one waits for good.

use base::{ItemId, Moment};
use content::Crop;

use super::{FarmCommand, FarmEvent, FarmRefusal, Holding};
use crate::Refusal;
use crate::anglers::{Actor, ActorMut};

/// What grows in a bed.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Planting<'a> {
    pub crop: &'a Crop,
    /// From 0, sprouting, to the last, ripe.
    pub stage: usize,
    pub sown: Moment,
    pub ripe_at: Moment,
}

impl<'a> Planting<'a> {
    pub const STAGES: usize = 4;

    /// `crop` as it stands `now`.
    pub fn new(crop: &'a Crop, sown: Moment, now: Moment) -> Self {
        let reached_at = |stage: usize| crop.grown_at(sown, (stage as u64, Self::STAGES as u64 - 1));
        let stage = (1..Self::STAGES).filter(|&stage| reached_at(stage) <= now).count();
        Self { crop, stage, sown, ripe_at: reached_at(Self::STAGES - 1) }
    }

    pub(crate) fn is_ripe(&self) -> bool {
        self.stage == Self::STAGES - 1
    }
}

pub(super) fn check(standing: Option<Planting>, command: &FarmCommand, actor: Actor) -> Result<(), Refusal> {
    let refusal = match (command, standing) {
        (FarmCommand::Place | FarmCommand::Feed(..), _) => FarmRefusal::NotAtThePlot,
        (FarmCommand::Sow(_), Some(_)) => FarmRefusal::Taken,
        (&FarmCommand::Sow(seed), None) => {
            actor.env.content().farming.crop(seed).ok_or(Refusal::Unknown)?;
            return actor.check_owns(&seed.into(), 1);
        }
        (_, None) => FarmRefusal::Bare,
        (FarmCommand::Collect, Some(planting)) if !planting.is_ripe() => FarmRefusal::NothingYet,
        (FarmCommand::Collect | FarmCommand::Lift, Some(_)) => return Ok(()),
    };
    Err(refusal.into())
}

/// `sown` is the seed of bed number `bed` and when it went in, and `standing` what has grown from it.
pub(super) fn apply(
    bed: usize,
    sown: &mut Option<(ItemId, Moment)>,
    standing: Option<Planting>,
    command: &FarmCommand,
    actor: &mut ActorMut,
) {
    let now = actor.env.now();
    if let Some(Planting { crop, .. }) = standing.filter(Planting::is_ripe) {
        actor.give(crop.gives, crop.count);
        *sown = Some((crop.seed, now));
        actor.tell(FarmEvent::Collected { from: Holding::Bed(bed), bait: (crop.gives, crop.count), fish: Vec::new() });
    }
    match (command, standing) {
        (&FarmCommand::Sow(seed), _) if actor.spend(&seed.into(), 1) => {
            *sown = Some((seed, now));
            actor.tell(FarmEvent::Sown(seed));
        }
        (FarmCommand::Lift, Some(Planting { crop, .. })) => {
            *sown = None;
            actor.give(crop.seed, 1);
            actor.tell(FarmEvent::Lifted);
        }
        _ => {}
    }
}
