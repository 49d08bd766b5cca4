//! The record of a fight's tension and of the fish's path, for the card that explains a loss.

use base::Trick;
use serde::{Deserialize, Serialize};
use world::{Point, Refuge};

use crate::{Drag, FightView, Mood};

/// A full trace is halved, so that a fight of any length fits one chart and one save.
const MOST_SAMPLES: usize = 240;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Sample {
    /// The peak, as a share of the limit.
    pub tension: f32,
    /// The fish was running, shaking or in the air.
    pub wild: bool,
    pub cranking: bool,
    pub drag: Drag,
    /// Where the fish was.
    pub at: Point,
    /// It was making for a refuge, or fast in one.
    pub seeking: bool,
}

impl Sample {
    /// Of two neighbours, the tenser tells the story.
    fn tenser(self, other: Self) -> Self {
        if other.tension > self.tension { other } else { self }
    }
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Trace {
    samples: Vec<Sample>,
    halvings: u32,
    ticks: u32,
    anchor: Point,
    refuge: Option<Refuge>,
    trick: Option<Trick>,
    /// Ticks in a row for which the fish has been stuck.
    stuck_for: u32,
}

impl Trace {
    pub(crate) fn record(&mut self, view: &FightView) {
        let sample = Sample {
            tension: view.tension,
            wild: view.mood != Mood::Calm || view.trick.is_some(),
            cranking: view.hands.crank,
            drag: view.hands.drag,
            at: view.at,
            seeking: view.refuge.is_some(),
        };
        match self.samples.last_mut() {
            Some(last) if !self.ticks.is_multiple_of(1 << self.halvings) => *last = last.tenser(sample),
            _ => {
                if self.samples.len() == MOST_SAMPLES {
                    self.samples = self.samples.chunks(2).map(|pair| pair[0].tenser(pair[1])).collect();
                    self.halvings += 1;
                }
                self.samples.push(sample);
            }
        }
        (self.ticks, self.anchor, self.refuge) = (self.ticks + 1, view.anchor, view.refuge);
        self.trick = view.trick.map(|playing| playing.trick).or(self.trick.filter(|_| view.mood == Mood::Stuck));
        self.stuck_for = if view.mood == Mood::Stuck { self.stuck_for + 1 } else { 0 };
    }

    /// It ended with the fish fast in its refuge, and not as it went in.
    pub fn ended_stuck(&self) -> bool {
        self.stuck_for > 1
    }

    /// Evenly spaced from the hook-set to the end; at most 240.
    pub fn samples(&self) -> &[Sample] {
        &self.samples
    }

    /// Where the angler, or the hole in the ice, was at the end.
    pub fn anchor(&self) -> Point {
        self.anchor
    }

    /// What the fish was making for, or fast in, at the end.
    pub fn refuge(&self) -> Option<Refuge> {
        self.refuge
    }

    /// The trick that it was playing at the end, or that took it into the refuge that it was fast in.
    pub fn trick(&self) -> Option<Trick> {
        self.trick
    }

    pub fn seconds(&self) -> f32 {
        self.ticks as f32 / base::TICKS_PER_SECOND as f32
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_long_trace_stays_short_and_keeps_its_spike_in_place() {
        let mut trace = Trace::default();
        for tick in 0..3000 {
            trace.record(&FightView { tension: if tick == 1001 { 1.5 } else { 0.3 }, ..FightView::default() });
        }
        assert_eq!((trace.samples().len(), trace.seconds()), (188, 150.0));
        assert_eq!(trace.samples().iter().position(|sample| sample.tension == 1.5), Some(1001 / 16));
    }
}
