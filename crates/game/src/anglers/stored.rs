//! How the anglers are stored in a save.

use save::{Stored, Unfit, restore};
use serde::{Deserialize, Serialize};
use tackle::Gear;
use world::Point;

use super::{Angler, AnglerId, Anglers};
use crate::Controls;

/// An angler's part of the snapshot.
#[derive(Serialize, Deserialize)]
pub(crate) struct Motion {
    velocity: Point,
    held: Controls,
}

impl Stored for AnglerId {
    type Shape = u32;

    fn store(&self) -> Self::Shape {
        self.0.store()
    }

    fn restore(index: &Self::Shape) -> Result<Self, Unfit> {
        Self::ALL.get(*index as usize).copied().ok_or_else(|| Unfit::unknown("angler", &index.to_string()))
    }
}

impl Stored for Angler {
    type Shape = save::Angler;

    fn store(&self) -> Self::Shape {
        let Self { position, on_deck, gear, rack, velocity: _, held: _ } = self;
        save::Angler {
            position: position.store(),
            on_deck: *on_deck,
            gear: gear.store(),
            rack_before_advice: rack.store(),
        }
    }

    fn restore(shape: &Self::Shape) -> Result<Self, Unfit> {
        let gear = Gear::restore(&shape.gear)?;
        if gear.kit(gear.held()).is_none() {
            return Err(Unfit(format!("rod {} is in hand, and not among the rods", shape.gear.held_rod)));
        }
        let (position, rack) = (restore(&shape.position)?, restore(&shape.rack_before_advice)?);
        Ok(Self { position, on_deck: shape.on_deck, gear, rack, velocity: Point::default(), held: Controls::default() })
    }
}

impl Anglers {
    /// The host, and the guest whether present or away.
    pub(crate) fn store(&self) -> (save::Angler, Option<save::Angler>) {
        (self.present[0].store(), self.present.get(1).or(self.away.as_ref()).map(Angler::store))
    }

    pub(crate) fn restore(saved: &save::Game) -> Result<Self, Unfit> {
        let (mut present, mut away) = (vec![restore(&saved.host)?], Option::restore(&saved.guest)?);
        present.extend(away.take_if(|_| saved.guest_is_here));
        Ok(Self { present, away })
    }

    pub(crate) fn motions(&self) -> Vec<Motion> {
        let everyone = self.present.iter().chain(&self.away);
        everyone.map(|angler| Motion { velocity: angler.velocity, held: angler.held }).collect()
    }

    pub(crate) fn resume(&mut self, motions: Vec<Motion>) {
        for (angler, Motion { velocity, held }) in self.present.iter_mut().chain(&mut self.away).zip(motions) {
            (angler.velocity, angler.held) = (velocity, held);
        }
    }
}
