//! `Board`: one water's records, which the locals set and anyone can take.

use std::collections::BTreeMap;

use base::{Moment, Rng, STEPS_PER_SECOND, Specimen, closed_set};
use content::MatchKind;
use fight::Difficulty;
use save::stored_as;
use tackle::Flow;

use super::local::{Local, Peg};
use super::{Entrant, MatchEvent, Placing, Running};
use crate::AnglerId;
use crate::environment::Environment;
use crate::fisheries::Fisheries;
use crate::fishing::FishingEvent;
use crate::outbox::Outbox;

/// The past outings that set a board. Each is one local at one spot, until they land or lose a fish or give up.
const OUTINGS: u32 = 120;
const LONGEST_OUTING: u32 = 75 * STEPS_PER_SECOND;
/// They are on the days of the first spring, summer and autumn, when no water is frozen, and start in these hours.
const DAYS: usize = 3 * Moment::DAYS_PER_SEASON as usize;
const HOURS: (u32, u32) = (5, 20);
/// The locals' rank in every skill on those days.
const FORM: u32 = 3;

closed_set! {
    /// A line of a board: the heaviest fish on each kind of tackle, and the best baskets of its matches.
    pub enum Feat { Float = "float", Bottom = "bottom", Lure = "lure", Net = "net", Kinds = "kinds" }
}

impl Feat {
    pub(super) fn on(flow: Flow) -> Self {
        match flow {
            Flow::Float => Self::Float,
            Flow::Bottom => Self::Bottom,
            Flow::Active => Self::Lure,
        }
    }

    /// The kind of match whose score its figure is.
    pub fn scored_as(self) -> MatchKind {
        match self {
            Self::Float | Self::Bottom | Self::Lure => MatchKind::BestFish,
            Self::Net => MatchKind::HeaviestNet,
            Self::Kinds => MatchKind::MostKinds,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Record {
    pub holder: Entrant,
    /// Grams, or a count of kinds.
    pub figure: u32,
    /// The fish, or the heaviest of the basket.
    pub fish: Specimen,
}

stored_as!(Record => BoardRecord { holder, figure, fish });

impl Record {
    pub(super) fn of_a_fish(holder: Entrant, fish: Specimen) -> Self {
        Self { holder, figure: fish.weight.0, fish }
    }
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Board {
    outings: u32,
    records: BTreeMap<Feat, Record>,
}

stored_as!(Board => RecordBoard { outings, records });

impl Board {
    /// All the locals' past outings are on it.
    pub fn is_set(&self) -> bool {
        self.outings >= OUTINGS
    }

    /// The share of those outings that is on it.
    pub fn share_set(&self) -> f32 {
        (self.outings as f32 / OUTINGS as f32).min(1.0)
    }

    pub fn record(&self, feat: Feat) -> Option<Record> {
        self.records.get(&feat).copied()
    }

    /// Writes `record` up if it is better. That is news only once the board is set.
    pub(super) fn claim(&mut self, feat: Feat, record: Record, out: &mut Outbox) {
        let old = self.record(feat);
        if old.is_none_or(|old| record.figure > old.figure) {
            self.records.insert(feat, record);
            if self.is_set() {
                out.tell(AnglerId::FIRST, MatchEvent::RecordTaken(feat, record, old.map(|old| old.holder)));
            }
        }
    }

    /// The best baskets of a match, and the rivals' best fish. The players' fish were claimed as they were landed.
    pub(super) fn claim_for_a_match(&mut self, running: &Running, out: &mut Outbox) {
        let (standings, mut claims) = (running.standings(), Vec::new());
        for &Placing { entrant: holder, basket, .. } in &standings {
            let Some(fish) = basket.heaviest() else { continue };
            let rival = running.rivals().find(|&(person, _)| Entrant::Local(person) == holder);
            let tackle = rival.and_then(|(_, view)| view.setup().ok()).map(|setup| Feat::on(setup.flow));
            for feat in [Feat::Net, Feat::Kinds].into_iter().chain(tackle) {
                claims.push((feat, Record { holder, figure: basket.score(feat.scored_as()), fish }));
            }
        }
        claims.sort_by_key(|(_, record)| std::cmp::Reverse(record.figure));
        claims.into_iter().for_each(|(feat, record)| self.claim(feat, record, out));
    }

    pub(super) fn fish_an_old_outing(&mut self, fisheries: &Fisheries, env: &Environment) {
        if let Some((feat, record)) = old_outing(self.outings, fisheries, env) {
            self.claim(feat, record, &mut Outbox::default());
        }
        self.outings += 1;
    }
}

/// The locals take turns. Returns the fish that was landed, if one was.
fn old_outing(number: u32, fisheries: &Fisheries, env: &Environment) -> Option<(Feat, Record)> {
    let (water, mut luck) = (env.water(), Rng::at(env.seed(), env.water().id.as_str(), number.into()));
    let (&person, tackle) = env.content().matches.venue(water.id)?.locals.iter().cycle().nth(number as usize)?;
    let at = luck.pick(env.charted().place(env.place()).spots()).stand.x;
    let when = Moment::at(luck.below(DAYS) as u32, luck.whole(HOURS.0, HOURS.1));
    let (seed, kind) = (luck.below(1 << 30) as u64, MatchKind::BestFish);
    let peg = Peg { person, tackle, at, form: FORM, seed, kind, known: None };
    let mut local = Local::new(peg, fisheries, env.for_a_local(when, Difficulty::Standard))?;
    let is_the_end = |event| matches!(event, FishingEvent::Landed(_) | FishingEvent::Lost(_));
    (0..LONGEST_OUTING).find(|_| local.step(true).any(is_the_end))?;
    let record = Record::of_a_fish(Entrant::Local(person), *local.caught.first()?);
    Some((Feat::on(local.view().setup().ok()?.flow), record))
}
