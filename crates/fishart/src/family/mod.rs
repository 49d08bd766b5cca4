//! The shapes of the six families, a module each. Their colours are in `dye` and their skins in `texture`.

mod estuary;
mod lake;
mod marsh;
mod pond;
mod river;
mod sea;

use base::{Body, Family, Look};

use crate::eye::Pupil;
use crate::figure::Figure;
use crate::fins::FinStyle;
use crate::piece::Piece;
use crate::plan::Plan;

/// How one family shapes a fish.
pub(crate) struct Dress {
    /// In the order of [`Body::ALL`].
    plans: [Plan; Body::ALL.len()],
    pub(crate) fins: FinStyle,
    pub(crate) pupil: Pupil,
    /// What it adds to every body, once the fins have grown.
    pub(crate) trimmings: fn(&Figure, Look) -> Vec<Piece>,
}

impl Dress {
    pub(crate) fn of(family: Family) -> &'static Self {
        match family {
            Family::Pond => &pond::DRESS,
            Family::River => &river::DRESS,
            Family::Marsh => &marsh::DRESS,
            Family::Lake => &lake::DRESS,
            Family::Estuary => &estuary::DRESS,
            Family::Sea => &sea::DRESS,
        }
    }

    pub(crate) fn plan(&self, body: Body) -> &Plan {
        &self.plans[body.index()]
    }
}
