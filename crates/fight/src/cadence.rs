//! The four cadences of the two reel buttons, and the band of the strike table that each one calls.

use std::collections::VecDeque;

use base::{Rng, closed_set};
use serde::{Deserialize, Serialize};

/// How far a hold may be from its written length.
pub const TOLERANCE_STEPS: u32 = 10;
const REMEMBERED_BEATS: usize = 16;
/// Fingers cannot change buttons instantly, so a gap this short between A and B is no rest.
const CHANGEOVER_STEPS: u32 = 6;
/// Bands 0 to 3 when they are rolled, out of 4096.
const ROLLED_SHARES: [f32; 4] = [199.0, 200.0, 624.0, 3073.0];

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Reel {
    /// The slow wind.
    A,
    /// The fast wind.
    B,
}

/// One hold of a button, or one rest.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Beat {
    pub reel: Option<Reel>,
    pub steps: u32,
}

const A: Beat = Beat { reel: Some(Reel::A), steps: 25 };
const B: Beat = Beat { reel: Some(Reel::B), steps: 15 };
const REST: Beat = Beat { reel: None, steps: 40 };
const RELEASE: Beat = Beat { reel: None, steps: 1 };

closed_set! {
    /// A column of a water's strike table, and the cadence that calls it. `index()` is its number, 0 to 3.
    /// The fifth column belongs to legends and is reached only through a gate.
    pub enum Band { Rarest = "rarest", Rare = "rare", Uncommon = "uncommon", Common = "common" }
}

impl Band {
    /// The cadence that pins this band.
    pub fn beats(self) -> &'static [Beat] {
        match self {
            Self::Rarest => &[REST, A, REST, B],
            Self::Rare => &[B, A, RELEASE],
            Self::Uncommon => &[B, REST, B],
            Self::Common => &[A, REST, A],
        }
    }

    /// The band of a lure that no cadence has pinned.
    pub fn roll(rng: &mut Rng) -> Self {
        rng.weighted(ROLLED_SHARES.into_iter()).map_or(Self::Common, |index| Self::ALL[index])
    }
}

/// The recent history of the reel buttons.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Cadence {
    beats: VecDeque<Beat>,
    /// The beat in progress has already completed a cadence.
    announced: bool,
}

impl Cadence {
    /// Records one step. Returns a band on the step that completes its cadence.
    pub fn step(&mut self, reel: Option<Reel>) -> Option<Band> {
        match self.beats.back_mut() {
            Some(beat) if beat.reel == reel => beat.steps = beat.steps.saturating_add(1),
            _ => self.begin(reel),
        }
        if self.announced {
            return None;
        }
        let complete = |band: &Band| self.ends_with(band.beats(), false);
        let band = Band::ALL.into_iter().find(complete);
        self.announced = band.is_some();
        band
    }

    fn begin(&mut self, reel: Option<Reel>) {
        let mut latest = self.beats.iter().rev();
        if let (Some(gap), Some(before)) = (latest.next(), latest.next())
            && gap.reel.is_none()
            && gap.steps <= CHANGEOVER_STEPS
            && before.reel != reel
        {
            self.beats.pop_back();
        }
        if self.beats.len() == REMEMBERED_BEATS {
            self.beats.pop_front();
        }
        self.beats.push_back(Beat { reel, steps: 1 });
        self.announced = false;
    }

    /// Oldest first; the last is still going on.
    pub fn history(&self) -> impl DoubleEndedIterator<Item = Beat> + '_ {
        self.beats.iter().copied()
    }

    /// How many beats of `band`'s cadence have been played, counting the one in progress.
    pub fn progress(&self, band: Band) -> usize {
        let beats = band.beats();
        (1..=beats.len()).rev().find(|&count| self.ends_with(&beats[..count], true)).unwrap_or(0)
    }

    /// With `unfinished`, the latest beat may still be too short.
    fn ends_with(&self, wanted: &[Beat], unfinished: bool) -> bool {
        let fits = |(age, (played, wanted)): (usize, (&Beat, &Beat))| {
            let growing = unfinished && age == 0 && played.steps < wanted.steps;
            played.reel == wanted.reel && (growing || played.steps.abs_diff(wanted.steps) <= TOLERANCE_STEPS)
        };
        self.beats.len() >= wanted.len() && self.beats.iter().rev().zip(wanted.iter().rev()).enumerate().all(fits)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::assert_near;

    /// The bands called while `beats` are played.
    fn play(beats: &[Beat]) -> Vec<Band> {
        let mut cadence = Cadence::default();
        let steps = beats.iter().flat_map(|beat| std::iter::repeat_n(beat.reel, beat.steps as usize));
        steps.filter_map(|reel| cadence.step(reel)).collect()
    }

    #[test]
    fn each_cadence_is_recognised_at_the_edge_of_its_tolerance_and_not_beyond() {
        for band in Band::ALL {
            assert_eq!(play(band.beats()), [band]);
            let last = band.beats().len() - 1;
            for (at, (error, heard)) in (0..=last)
                .flat_map(|at| [(-11, false), (-10, true), (10, true), (11, false)].map(|case| (at, case)))
                .filter(|&(at, _)| band.beats()[at] != RELEASE)
            {
                let mut beats = band.beats().to_vec();
                beats[at].steps = beats[at].steps.saturating_add_signed(error);
                // The last press is answered while it is held, and keeping it down is how the take is awaited.
                let heard = heard || (at == last && error > 0);
                assert_eq!(play(&beats).contains(&band), heard, "{band:?}, beat {at}, {error:+}");
            }
        }
    }

    #[test]
    fn the_rarest_cadence_answers_a_tenth_of_a_second_into_its_last_press() {
        for (rest, hold) in [(31, 16), (49, 34)] {
            let (rest, hold) = (Beat { steps: rest, ..REST }, Beat { steps: hold, ..A });
            assert_eq!(play(&[rest, hold, rest, Beat { steps: 6, ..B }]), [Band::Rarest]);
        }
    }

    #[test]
    fn a_slip_between_two_buttons_is_not_a_rest() {
        assert_eq!(play(&[B, Beat { steps: 5, ..REST }, A, RELEASE]), [Band::Rare]);
        assert_eq!(play(&[B, Beat { steps: 20, ..REST }, A, RELEASE]), []);
    }

    #[test]
    fn progress_counts_the_beats_played_and_history_keeps_sixteen() {
        let mut cadence = Cadence::default();
        for step in 0..25 + 12 {
            cadence.step((step < 25).then_some(Reel::A));
        }
        assert_eq!(Band::ALL.map(|band| cadence.progress(band)), [1, 0, 0, 2]);
        for step in 0..100 {
            cadence.step((step % 2 == 0).then_some(Reel::A));
        }
        assert_eq!(cadence.history().count(), 16);
    }

    #[test]
    fn rolled_bands_follow_their_shares() {
        let mut rng = Rng::new(1, "band");
        let mut counts = [0.0; 4];
        (0..40_960).for_each(|_| counts[Band::roll(&mut rng).index()] += 0.1);
        for (count, share) in counts.into_iter().zip([199.0, 200.0, 624.0, 3073.0]) {
            assert_near(count, share, 25.0);
        }
    }
}
