//! One player's figure in the world.

use serde::{Deserialize, Serialize};
use tackle::Gear;
use world::Point;

use crate::Controls;
use crate::camp::Belly;
use crate::fishing::Angling;

/// A position in the game's list of anglers.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct AnglerId(pub(crate) usize);

impl AnglerId {
    /// The owner of the profile, who is always there.
    pub const FIRST: Self = Self(0);
    /// The second player, who is there only while [`Game::has_company`](crate::Game::has_company).
    pub const GUEST: Self = Self(1);

    pub fn index(self) -> usize {
        self.0
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Footing {
    Bank,
    Ice,
    Boat,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Angler {
    pub(crate) position: Point,
    /// Metres a second.
    pub(crate) velocity: Point,
    /// The last step's controls, against which a press or a release shows.
    pub(crate) held: Controls,
    pub(crate) gear: Gear,
    pub(crate) angling: Angling,
    pub(crate) belly: Belly,
}

impl Angler {
    pub(crate) fn new(position: Point, gear: Gear) -> Self {
        Self {
            position,
            velocity: Point::default(),
            held: Controls::default(),
            gear,
            angling: Angling::default(),
            belly: Belly::default(),
        }
    }

    pub fn position(&self) -> Point {
        self.position
    }

    /// Metres a second.
    pub fn velocity(&self) -> Point {
        self.velocity
    }

    /// Metres a second.
    pub fn speed(&self) -> f32 {
        self.velocity.distance(Point::default())
    }

    /// Nothing is in hand: the angler may walk, travel, rest and change tackle.
    pub fn is_free(&self) -> bool {
        self.angling.is_idle()
    }
}
