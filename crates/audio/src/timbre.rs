//! What pitched sounds are made of.

/// One sine of a timbre.
#[derive(Clone, Copy)]
pub(crate) struct Overtone {
    /// Its pitch over the tone's.
    pub(crate) ratio: f32,
    pub(crate) gain: f32,
    /// How much sooner than the tone it dies. Bright parts that die early are what makes a thing sound struck.
    pub(crate) damping: f32,
}

pub(crate) const MOST_OVERTONES: usize = 5;

pub(crate) type Timbre = &'static [Overtone];

const fn part(ratio: f32, gain: f32, damping: f32) -> Overtone {
    Overtone { ratio, gain, damping }
}

const ROOT: Overtone = part(1.0, 1.0, 0.0);

pub(crate) const PURE: Timbre = &[ROOT];
pub(crate) const WOOD: Timbre = &[ROOT, part(2.31, 0.45, 4.0), part(3.9, 0.2, 8.0)];
pub(crate) const METAL: Timbre = &[part(1.0, 0.7, 0.0), part(1.51, 0.35, 1.5), part(2.14, 0.25, 3.0)];
pub(crate) const BELL: Timbre =
    &[part(1.0, 0.7, 0.0), part(1.004, 0.3, 0.0), part(2.0, 0.35, 2.0), part(2.4, 0.2, 3.0), part(3.0, 0.12, 6.0)];
pub(crate) const BEEP: Timbre = &[ROOT, part(3.0, 0.12, 0.0)];
/// The throat of a duck, a crow or a frog.
pub(crate) const RASP: Timbre =
    &[part(1.0, 0.35, 0.0), part(2.0, 0.5, 0.0), part(3.0, 0.55, 0.0), part(4.0, 0.3, 0.5), part(5.0, 0.15, 1.0)];

pub(crate) const KALIMBA: Timbre = &[ROOT, part(2.0, 0.14, 4.0), part(5.95, 0.1, 40.0)];
pub(crate) const GUITAR: Timbre =
    &[part(1.0, 0.8, 0.0), part(2.0, 0.45, 2.0), part(3.0, 0.25, 5.0), part(4.0, 0.12, 9.0), part(5.0, 0.06, 14.0)];
pub(crate) const FLUTE: Timbre = &[ROOT, part(2.0, 0.2, 0.0), part(3.0, 0.08, 0.0)];
pub(crate) const GLASS: Timbre = &[part(1.0, 0.75, 0.0), part(1.003, 0.25, 0.0), part(4.0, 0.1, 7.0)];
pub(crate) const MARIMBA: Timbre = &[ROOT, part(4.0, 0.25, 12.0), part(9.2, 0.04, 40.0)];
pub(crate) const CONCERTINA: Timbre =
    &[part(1.0, 0.6, 0.0), part(1.005, 0.3, 0.0), part(2.0, 0.22, 0.0), part(3.0, 0.2, 0.0), part(5.0, 0.05, 0.0)];
pub(crate) const PAD: Timbre = &[part(1.0, 0.7, 0.0), part(1.004, 0.3, 0.0), part(2.0, 0.18, 0.0)];
