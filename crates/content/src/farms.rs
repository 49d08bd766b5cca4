//! What the farms and the beds of the home yard take and give.

use base::{ItemId, Moment, Season, Span, closed_set};
use serde::Deserialize;
use tackle::Catalogue;

use crate::{ContentError, Files};

const FARMS: &str = "assets/farms.ron";
/// The pace of a crop's best season.
const FULL_PACE: u64 = 100;

closed_set! {
    pub enum FarmKind { Worms = "worms", Maggots = "maggots", Trap = "trap" }
}

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Farming {
    worms: FarmRule,
    maggots: FarmRule,
    trap: FarmRule,
    pub crops: Vec<Crop>,
}

#[derive(Clone, Debug, PartialEq, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct FarmRule {
    /// The farm itself, as it is carried.
    pub item: ItemId,
    pub gives: ItemId,
    pub batch: u32,
    pub most: u32,
    /// From one batch to the next.
    pub seconds: Span<u32>,
    pub food: Vec<ItemId>,
    /// In one piece of food.
    pub meals: u32,
    pub most_meals: u32,
}

#[derive(Clone, Debug, PartialEq, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Crop {
    pub seed: ItemId,
    pub gives: ItemId,
    pub count: u32,
    /// To ripen at its full pace.
    pub hours: u32,
    pace: [u8; Season::ALL.len()],
}

impl Farming {
    pub(crate) fn load(files: &Files, catalogue: &Catalogue) -> Result<Self, ContentError> {
        let farming: Self = files.ron(FARMS)?;
        let rules = FarmKind::ALL.map(|kind| farming.rule(kind));
        let of_farms = rules.iter().flat_map(|rule| rule.food.iter().copied().chain([rule.item, rule.gives]));
        let mut items = of_farms.chain(farming.crops.iter().flat_map(|crop| [crop.seed, crop.gives]));
        let stalls = |rule: &&FarmRule| !(1..=rule.seconds.max).contains(&rule.seconds.min) || rule.batch == 0;
        let problem = if let Some(id) = items.find(|&id| catalogue.entry(id).is_none()) {
            format!("{id} is unknown")
        } else if let Some(rule) = rules.into_iter().find(stalls) {
            format!("{} needs a batch, and seconds that rise from above 0", rule.item)
        } else if let Some(crop) = farming.crops.iter().find(|crop| crop.hours == 0 || crop.pace == [0; 4]) {
            format!("{} needs hours, and a season to grow in", crop.seed)
        } else {
            return Ok(farming);
        };
        Err(ContentError::new(FARMS, problem))
    }

    pub fn rule(&self, kind: FarmKind) -> &FarmRule {
        match kind {
            FarmKind::Worms => &self.worms,
            FarmKind::Maggots => &self.maggots,
            FarmKind::Trap => &self.trap,
        }
    }

    pub fn crop(&self, seed: ItemId) -> Option<&Crop> {
        self.crops.iter().find(|crop| crop.seed == seed)
    }
}

impl Crop {
    /// How fast it grows in `season`, 1 being its full pace.
    pub fn pace(&self, season: Season) -> f32 {
        f32::from(self.pace[season.index()]) / FULL_PACE as f32
    }

    /// When a seed sown at `sown` will have grown `share` of the way, as `(part, whole)`.
    pub fn grown_at(&self, sown: Moment, (part, whole): (u64, u64)) -> Moment {
        let (mut left, mut now) = (u64::from(self.hours) * Moment::HOUR * FULL_PACE * part / whole, sown);
        while left > 0 {
            let (pace, rest_of_day) = (u64::from(self.pace[now.season().index()]), now.next(0).since(now));
            let steps = if pace == 0 { rest_of_day } else { left.div_ceil(pace).min(rest_of_day) };
            (left, now) = (left.saturating_sub(steps * pace), now.after(steps));
        }
        now
    }
}
