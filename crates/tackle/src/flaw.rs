//! `Flaw`: what can be wrong with an item or a recipe.

use std::ops::RangeInclusive;

/// The text in each is the name of a field.
#[derive(Clone, Copy, Debug, PartialEq, thiserror::Error)]
pub enum Flaw {
    #[error("is defined twice")]
    Twice,
    #[error("{field} must be {least} to {most}")]
    OutOfRange { field: &'static str, least: f32, most: f32 },
    #[error("{0} must rise from its min to its max")]
    Backwards(&'static str),
    #[error("{0} must name a bait")]
    NotABait(&'static str),
    #[error("repair must name a material")]
    NotAMaterial,
    #[error("rig must name a rig")]
    NotARig,
    #[error("needs a feed")]
    NoFeed,
    #[error("weights must be listed, lightest first")]
    Unsorted,
    #[error("its recipe needs nothing")]
    NeedsNothing,
    #[error("its recipe needs an unknown item, or none of one")]
    UnknownItem,
    #[error("its recipe cannot use up a rod")]
    UsesARod,
    #[error("its recipe may use a container only to upgrade it")]
    UsesAContainer,
}

pub(crate) fn within(field: &'static str, number: impl Into<f64>, limits: RangeInclusive<f32>) -> Result<(), Flaw> {
    let (least, most) = (*limits.start(), *limits.end());
    crate::catalogue::need(limits.contains(&(number.into() as f32)), Flaw::OutOfRange { field, least, most })
}
