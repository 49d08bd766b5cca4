//! Beds of corn, peas and barley. A crop waits out the winter, and a ripe one waits for good.

use base::Moment;
use content::Crop;

use super::{FarmCommand, FarmEvent, FarmRefusal, Holding};
use crate::{AnglerId, Game, Refusal};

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

impl Game {
    pub fn planting(&self, bed: usize) -> Option<Planting<'_>> {
        let (seed, sown) = (*self.state.farms.beds.get(bed)?)?;
        Some(Planting::new(self.content.farming.crop(seed)?, sown, self.now()))
    }

    pub(super) fn check_at_bed(&self, who: AnglerId, bed: usize, command: &FarmCommand) -> Result<(), Refusal> {
        let refusal = match (command, self.planting(bed)) {
            (FarmCommand::Place | FarmCommand::Feed(..), _) => FarmRefusal::NotAtThePlot,
            (FarmCommand::Sow(_), Some(_)) => FarmRefusal::Taken,
            (&FarmCommand::Sow(seed), None) => {
                self.content.farming.crop(seed).ok_or(Refusal::Unknown)?;
                return self.check_owns(who, &seed.into(), 1);
            }
            (_, None) => FarmRefusal::Bare,
            (FarmCommand::Collect, Some(planting)) if !planting.is_ripe() => FarmRefusal::NothingYet,
            (FarmCommand::Collect | FarmCommand::Lift, Some(_)) => return Ok(()),
        };
        Err(refusal.into())
    }

    pub(super) fn work_bed(&mut self, who: AnglerId, bed: usize, command: &FarmCommand) {
        let (now, standing) = (self.now(), self.planting(bed).map(|it| (it.crop.clone(), it.is_ripe())));
        let (catalogue, gear) = (&self.content.catalogue, &mut self.state.anglers[who.0].gear);
        let sown = &mut self.state.farms.beds[bed];
        if let Some((crop, true)) = &standing {
            gear.receive(catalogue, crop.gives.into(), crop.count);
            *sown = Some((crop.seed, now));
            let (from, bait) = (Holding::Bed(bed), (crop.gives, crop.count));
            self.events.push((who, FarmEvent::Collected { from, bait, fish: Vec::new() }.into()));
        }
        match (command, standing) {
            (&FarmCommand::Sow(seed), _) if gear.take(catalogue, &seed.into(), 1).is_ok() => {
                *sown = Some((seed, now));
                self.tell(who, FarmEvent::Sown(seed).into());
            }
            (FarmCommand::Lift, Some((crop, _))) => {
                *sown = None;
                gear.receive(catalogue, crop.seed.into(), 1);
                self.tell(who, FarmEvent::Lifted.into());
            }
            _ => {}
        }
    }
}
