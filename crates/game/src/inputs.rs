//! All that a player, a script or a replay can say to the game in one step.

use serde::{Deserialize, Serialize};
use world::Point;

use crate::{AnglerId, Command};

/// What one angler's hands are doing.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Controls {
    /// From -1, left, to 1, right. It walks, aims or steers.
    pub across: f32,
    /// From -1, down the screen, to 1, up it.
    pub out: f32,
    /// The place on the water that a pointer is over.
    pub aim: Option<Point>,
    /// Charges, strikes and cranks.
    pub reel_a: bool,
    /// The fast wind; in a fight, the open drag.
    pub reel_b: bool,
    pub lock: bool,
    /// In a fight, -1 backs away from the water and 1 steps toward it.
    pub footwork: i8,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Inputs {
    /// One for each angler, in order. An angler without any has their hands off.
    pub controls: Vec<Controls>,
    /// Carried out in order, before time moves.
    pub commands: Vec<(AnglerId, Command)>,
    /// Time stands still and only the commands count, as in a menu.
    pub paused: bool,
}

impl Inputs {
    /// One step of the first angler's hands.
    pub fn hands(controls: Controls) -> Self {
        Self { controls: vec![controls], ..Self::default() }
    }

    /// One command of the first angler's, which takes no time.
    pub fn command(command: impl Into<Command>) -> Self {
        Self { commands: vec![(AnglerId::FIRST, command.into())], paused: true, ..Self::default() }
    }
}
