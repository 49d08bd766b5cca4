//! The record of a fight's tension, for the chart that explains a loss.

use serde::{Deserialize, Serialize};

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
    pub(crate) drag_open: bool,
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
}

impl Trace {
    pub(crate) fn record(&mut self, view: &FightView) {
        let sample = Sample {
            tension: view.tension,
            wild: view.mood != Mood::Calm,
            cranking: view.hands.crank,
            drag_open: view.hands.drag == Drag::Open,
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
        self.ticks += 1;
    }

    /// Evenly spaced from the hook-set to the end; at most 240.
    pub fn samples(&self) -> &[Sample] {
        &self.samples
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
