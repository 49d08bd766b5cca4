//! The stored shapes of a profile, one module a format, and the migrations between them.
//!
//! It knows nothing of files or of the running game. The newest format's shapes are at its root, and a running type says
//! which of them it is stored as by implementing [`Stored`].

mod common;
mod snapshot;
mod stored;
mod text;
mod v1;
mod v2;

pub use snapshot::{Snapshot, as_shape};
pub use stored::{Stored, Unfit, restore, restore_table, store_table};
pub use text::{DecodeError, Decoded, FORMAT, decode, encode};
pub use v2::*;
