//! Working a lure: how the two reel buttons make it look alive, and how fast that brings a take.

use base::{Rng, STEPS_PER_TICK, Span, closed_set};
use serde::{Deserialize, Serialize};

use crate::{Band, Cadence, Reel};

/// How long a cadence holds its band.
pub const PIN_STEPS: u32 = 64;

closed_set! {
    /// What the lure is doing.
    pub enum Action {
        /// Left alone for so long that the fish lose interest.
        Dead = "dead",
        Resting = "resting",
        /// Wound steadily, or twitched out of time.
        Winding = "winding",
        /// Twitched in its own rhythm.
        Lively = "lively",
        /// A cadence has just been played.
        Pinned = "pinned",
    }
}

impl Action {
    /// How fast the bite clock runs. The rates do not stack, and a dead lure pushes the take back.
    pub fn pace(self) -> f32 {
        match self {
            Self::Dead => -0.5,
            Self::Resting => 0.2,
            Self::Winding => 1.0,
            Self::Lively => 2.0,
            Self::Pinned => 4.0,
        }
    }
}

/// The way that one lure likes to be worked.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Rhythm {
    /// Ticks from one press to the next.
    pub gap: Span<u32>,
    /// Ticks that it may lie still.
    pub patience: u32,
}

/// A lure or an ice jig being worked.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct LureWork {
    rhythm: Rhythm,
    cadence: Cadence,
    held: Option<Reel>,
    /// Steps since the latest press; `None` before the first.
    since_press: Option<u32>,
    still: u32,
    in_rhythm: bool,
    pinned: Option<(Band, u32)>,
}

impl LureWork {
    pub fn new(rhythm: Rhythm) -> Self {
        let cadence = Cadence::default();
        Self { rhythm, cadence, held: None, since_press: None, still: 0, in_rhythm: false, pinned: None }
    }

    /// Records one step. Cadences count only while `listening`; the band of one just completed is returned.
    pub fn step(&mut self, reel: Option<Reel>, listening: bool) -> Option<Band> {
        self.since_press = self.since_press.map(|steps| steps.saturating_add(1));
        let gap = self.since_press.map(|steps| steps / STEPS_PER_TICK);
        if reel.is_some() && reel != self.held {
            self.in_rhythm = gap.is_some_and(|gap| self.rhythm.gap.contains(gap));
            self.since_press = Some(0);
        } else if gap.is_some_and(|gap| gap > self.rhythm.gap.max) {
            self.in_rhythm = false;
        }
        self.still = if reel.is_some() { 0 } else { self.still.saturating_add(1) };
        self.held = reel;
        let called = self.cadence.step(reel).filter(|_| listening);
        let kept = self.pinned.filter(|&(_, left)| left > 1).map(|(band, left)| (band, left - 1));
        self.pinned = called.map(|band| (band, PIN_STEPS)).or(kept);
        called
    }

    /// `None` until the first press: the bite clock has not started.
    pub fn action(&self) -> Option<Action> {
        self.since_press?;
        Some(match self.held {
            _ if self.pinned.is_some() => Action::Pinned,
            _ if self.in_rhythm => Action::Lively,
            Some(_) => Action::Winding,
            None if self.still > self.rhythm.patience * STEPS_PER_TICK => Action::Dead,
            None => Action::Resting,
        })
    }

    /// The band that a strike would read now.
    pub fn band(&self, rng: &mut Rng) -> Band {
        self.pinned().unwrap_or_else(|| Band::roll(rng))
    }

    pub fn pinned(&self) -> Option<Band> {
        self.pinned.map(|(band, _)| band)
    }

    /// The reel button that is down. A fish takes only while there is one.
    pub fn held(&self) -> Option<Reel> {
        self.held
    }

    pub fn cadence(&self) -> &Cadence {
        &self.cadence
    }

    pub fn rhythm(&self) -> Rhythm {
        self.rhythm
    }

    /// Steps since the latest press, to be shown against the lure's [`Rhythm`].
    pub fn since_press(&self) -> Option<u32> {
        self.since_press
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const A: Option<Reel> = Some(Reel::A);

    fn worked(listening: bool, beats: &[(Option<Reel>, u32)]) -> LureWork {
        let mut work = LureWork::new(Rhythm { gap: Span::new(8, 14), patience: 30 });
        for &(reel, steps) in beats {
            for _ in 0..steps {
                work.step(reel, listening);
            }
        }
        work
    }

    fn pace(beats: &[(Option<Reel>, u32)]) -> Option<f32> {
        worked(true, beats).action().map(Action::pace)
    }

    #[test]
    fn the_clock_waits_for_the_first_crank_and_then_follows_the_action() {
        assert_eq!(pace(&[(None, 500)]), None);
        assert_eq!(pace(&[(A, 200)]), Some(1.0));
        assert_eq!(pace(&[(A, 5), (None, 90)]), Some(0.2));
        assert_eq!(pace(&[(A, 5), (None, 25), (A, 5)]), Some(2.0));
        assert_eq!(pace(&[(A, 25), (None, 40), (A, 25)]), Some(20.0 * 0.2));
        assert!(pace(&[(A, 5), (None, 91)]) < Some(0.0));
    }

    #[test]
    fn mashing_or_holding_on_is_only_winding() {
        assert_eq!(pace(&[(A, 4), (None, 4), (A, 4)]), Some(1.0));
        assert_eq!(pace(&[(A, 5), (None, 25), (A, 60)]), Some(1.0));
    }

    #[test]
    fn a_band_stays_pinned_for_64_steps_and_only_on_a_long_cast() {
        let pinned = |listening, hold| worked(listening, &[(A, 25), (None, 40), (A, hold)]).pinned();
        assert_eq!(pinned(true, 15 + 63), Some(Band::Common));
        assert_eq!(pinned(true, 15 + 64), None);
        assert_eq!(pinned(false, 25), None);
    }
}
