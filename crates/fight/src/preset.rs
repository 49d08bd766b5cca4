//! Presets: how often things go wrong, and how long a good kit can be kept waiting.

use base::closed_set;
use serde::{Deserialize, Serialize};

closed_set! {
    #[derive(Default)]
    pub enum Difficulty { Relaxed = "relaxed", #[default] Standard = "standard", Realism = "realism" }
}

/// Rates are shares of the full rate.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Preset {
    pub wear: f32,
    pub snags: f32,
    pub bite_offs: f32,
    pub false_alarms: f32,
    pub hunger: f32,
    /// The chance that a sound line parts at a hook-up.
    pub unprovoked_break: f32,
    /// A bite is announced, as well as shown by the float.
    pub loud_bites: bool,
    /// The limit for a well-matched float or lure. A bottom rig may wait twice as long.
    pub longest_wait_seconds: Option<u32>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Presets {
    relaxed: Preset,
    standard: Preset,
    realism: Preset,
}

impl Presets {
    pub fn get_mut(&mut self, difficulty: Difficulty) -> &mut Preset {
        match difficulty {
            Difficulty::Relaxed => &mut self.relaxed,
            Difficulty::Standard => &mut self.standard,
            Difficulty::Realism => &mut self.realism,
        }
    }

    pub fn get(&self, difficulty: Difficulty) -> &Preset {
        match difficulty {
            Difficulty::Relaxed => &self.relaxed,
            Difficulty::Standard => &self.standard,
            Difficulty::Realism => &self.realism,
        }
    }
}

#[cfg(test)]
pub(crate) fn built_in(difficulty: Difficulty) -> Preset {
    *ron::from_str::<Presets>(include_str!("../../../assets/presets.ron")).unwrap().get(difficulty)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_realism_has_silent_bites_endless_waits_and_unprovoked_breaks() {
        let rows =
            Difficulty::ALL.map(built_in).map(|it| (it.loud_bites, it.longest_wait_seconds, it.unprovoked_break));
        assert_eq!(rows, [(true, Some(25), 0.0), (true, Some(45), 0.0), (false, None, 0.003)]);
    }
}
