//! Migrates the pond, the hut and the farms.

use super::{keyed, list, table};
use crate::v1;
use crate::v2::*;

impl From<v1::Pond> for Pond {
    fn from(old: v1::Pond) -> Self {
        Self { dug: old.dug, upgrades: list(old.upgrades), calm_at_step: old.settled_at }
    }
}

impl From<v1::Hut> for Hut {
    fn from(old: v1::Hut) -> Self {
        Self {
            tanks: table(old.standing, Into::into),
            carried_tanks: list(old.carried),
            pail: list(old.pail),
            wall: (0..).zip(old.wall).filter_map(|(plaque, fish)| Some((plaque, fish?.into()))).collect(),
            hats: list(old.hats),
            hour: old.hour,
            rng: old.stream,
        }
    }
}

impl From<v1::Tank> for Tank {
    fn from(old: v1::Tank) -> Self {
        Self {
            kind: old.kind.into(),
            residents: list(old.residents),
            upgrades: list(old.modules),
            food: old.food.map(|(item, hours_left)| Food { item, hours_left }),
            dirt: old.dirt,
            brood: old.brood.map(|brood| match brood {
                v1::Brood::Courting { species, hours } => Brood::Courting { species, hours },
                v1::Brood::Roe { fry, hours } => Brood::Roe { fry: fry.into(), hours },
                v1::Brood::Fry { fry, hours, reared } => Brood::Fry { fry: fry.into(), hours, reared },
            }),
        }
    }
}

impl From<v1::Resident> for Resident {
    fn from(old: v1::Resident) -> Self {
        Self { animal: old.being.into(), hat: old.hat.map(Into::into) }
    }
}

impl From<v1::Being> for Animal {
    fn from(old: v1::Being) -> Self {
        match old {
            v1::Being::Fish(fish) => Self::Fish(fish.into()),
            v1::Being::Creature(trapped) => Self::Creature(trapped.into()),
        }
    }
}

impl From<v1::Farms> for Farms {
    fn from(old: v1::Farms) -> Self {
        let farm = |old: v1::Farm| {
            let farm = Farm {
                placed: old.placed,
                meals: old.meals,
                usual_food: None,
                bait: old.stock,
                fish: old.fish,
                fish_room: old.fish_room,
                batch: old.batch.map(|(begun_at, ready_at)| Batch { begun_at, ready_at }),
                rng: old.stream,
            };
            (old.kind.into(), farm)
        };
        let sown = |(plot, bed): (Id, Option<_>)| bed.map(|(seed, sown_at)| (plot, Bed { seed, sown_at }));
        Self {
            farms: old.farms.map(farm).into(),
            beds: keyed(v1::BEDS, old.beds).filter_map(sown).collect(),
            trap_forgotten_at_step: old.forgotten_at,
            rng: old.stream,
        }
    }
}
