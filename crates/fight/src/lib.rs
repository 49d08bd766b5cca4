//! Casting, striking, working a lure and fighting a hooked fish.
//!
//! Everything here takes plain numbers, places and an `Rng`. It knows no inventory and no other fish.
#![deny(clippy::disallowed_methods, clippy::disallowed_types)]

mod action;
mod cadence;
mod fight;
mod full;
mod gate;
mod input;
mod matchup;
mod mishap;
mod one_button;
mod pattern;
mod place;
pub mod power;
mod preset;
mod schedule;
mod simulated;
pub mod staged;
mod swing;
mod tempo;
mod timing;
mod trace;
mod trick;
mod view;

pub use action::{Action, LureWork, PIN_STEPS, Rhythm};
pub use cadence::{Band, Beat, Cadence, Reel, TOLERANCE_STEPS};
pub use fight::{Fight, FightEvent, Loss, Outcome, Style};
pub use gate::{Condition, Gate, LureClass, Trolling};
pub use input::{Course, Drag, FightInput, Footwork};
pub use matchup::{FightTackle, HookedFish};
pub use mishap::{Bycatch, Snag, loses_rig};
pub use place::{Stance, Surroundings, sharpness};
pub use preset::{Difficulty, Preset, Presets};
pub use simulated::{PlayStyle, SimulatedAngler};
pub use tempo::Tempo;
pub use timing::{BLOW_UP_WINDOW_TICKS, LURE_WINDOW_TICKS, TimingBar, Zone};
pub use trace::{Sample, Trace};
pub use trick::TrickView;
pub use view::{Advice, Chase, FightKind, FightView, Mood};

/// A wave that climbs from 0 to 1 over half of `period` and falls back over the other half.
fn triangle(at: u32, period: u32) -> f32 {
    1.0 - (2.0 * (at % period) as f32 / period as f32 - 1.0).abs()
}

#[cfg(test)]
#[track_caller]
fn assert_near(actual: f32, expected: f32, within: f32) {
    assert!((actual - expected).abs() <= within, "{actual} is not within {within} of {expected}");
}
