//! Every sound of the game, synthesised. The crate knows no device and no game state: a [`Mixer`] is told
//! what happened ([`Cue`]) and where the listener is ([`Ambience`]), and fills a buffer.

mod ambience;
mod calls;
mod cue;
mod dsp;
mod effects;
mod elements;
mod legend_theme;
mod mixer;
mod music;
mod ratchet;
mod reverb;
mod struggle;
mod timbre;
mod tone;
mod voice;
mod wildlife;

pub use ambience::Ambience;
pub use cue::Cue;
pub use mixer::{Mixer, Volumes};
pub use struggle::{Struggle, Surface};

#[cfg(test)]
mod tests;
