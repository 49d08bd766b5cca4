//! What makes each kind of water itself. A water from a pack takes the look of its kind.

mod estuary;
mod home;
mod lake;
mod marsh;
mod pond;
mod river;
mod sea;

use base::WaterKind;
use world::Water;

pub(crate) use sea::sailing_boat;

use crate::backdrop::Strip;
use crate::bank::{Bough, Ground};
use crate::palette::Flora;
use crate::water::Liquid;
use crate::wildlife::Fauna;

pub(crate) struct Place {
    /// Paints the strips, the farthest first.
    pub(crate) backdrop: fn(&Flora) -> Vec<Strip>,
    pub(crate) liquid: Liquid,
    pub(crate) ground: Ground,
    pub(crate) bough: Bough,
    pub(crate) fauna: &'static [Fauna],
    /// The size of its clouds and the thickness of its mists, 1 being usual.
    pub(crate) cloud_size: f32,
    pub(crate) dampness: f32,
    /// Petals and leaves blow about.
    pub(crate) wooded: bool,
}

impl Place {
    pub(crate) fn of(water: &Water) -> &'static Self {
        match water.kind {
            _ if water.yard.is_some() => &home::HOME,
            WaterKind::Pond => &pond::POND,
            WaterKind::River => &river::RIVER,
            WaterKind::Marsh => &marsh::MARSH,
            WaterKind::Lake => &lake::LAKE,
            WaterKind::Estuary => &estuary::ESTUARY,
            WaterKind::Sea => &sea::SEA,
        }
    }
}

/// The row of a skyline that rolls between `low` and `high` pixels above the water, with a hill every `span`.
fn rolling(x: f32, (low, high): (f32, f32), span: f32, seed: u32) -> f32 {
    let rise = ((canvas::fractal(x / span, 0.0, seed, 3) - 0.2) / 0.6).clamp(0.0, 1.0);
    crate::backdrop::GROUND as f32 - low - (high - low) * rise
}
