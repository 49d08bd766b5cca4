//! The screens of home: the hut with its tanks, the pond, and the farms of the yard.

pub(crate) mod farms;
pub(crate) mod hut;
pub(crate) mod pond;

pub use hut::describe as describe_resident;
