//! What the angler's hands do: the cast, the strike, working a lure, and one hooked fish.
//!
//! Everything here takes plain numbers and a random stream. It knows no water, no inventory and no other fish.
#![deny(clippy::disallowed_methods, clippy::disallowed_types)]

mod action;
mod cadence;
mod duel;
mod fight;
mod gate;
mod hands;
mod matchup;
mod mishap;
mod one_button;
mod pattern;
mod player;
pub mod power;
mod preset;
mod tempo;
mod timing;
mod trace;
pub mod trial;
mod view;

pub use action::{Action, LureWork, PIN_STEPS, Rhythm};
pub use cadence::{Band, Beat, Cadence, Reel, TOLERANCE_STEPS};
pub use fight::{Fight, Happening, Loss, Outcome, Style};
pub use gate::{Condition, Gate, LureClass, Trolling};
pub use hands::{Course, Drag, Footwork, Hands};
pub use matchup::{Gear, Quarry};
pub use mishap::{Bycatch, Finds, Snag, loses_rig};
pub use player::{Habit, Player};
pub use preset::{Difficulty, Preset, Presets};
pub use tempo::Tempo;
pub use timing::{BLOW_UP_WINDOW_TICKS, LURE_WINDOW_TICKS, TimingBar, Zone};
pub use trace::{Sample, Trace};
pub use view::{Advice, Chase, FightView, Mood};

/// A wave that climbs from 0 to 1 over half of `period` and falls back over the other half.
fn triangle(at: u32, period: u32) -> f32 {
    1.0 - (2.0 * (at % period) as f32 / period as f32 - 1.0).abs()
}

#[cfg(test)]
#[track_caller]
fn assert_near(actual: f32, expected: f32, within: f32) {
    assert!((actual - expected).abs() <= within, "{actual} is not within {within} of {expected}");
}
