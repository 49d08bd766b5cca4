//! `Schedule`: a species' good hours in the coming year, for one kit and one mark.

use base::Moment;

use super::Fault;
use super::needs::Needs;
use super::place::Mark;
use crate::legends::is_timely;

/// As far as a rest can reach.
const HOURS: u64 = 24 * Moment::DAYS_PER_YEAR as u64;
/// Shares of the best hour: one that is worth resting until, and one that is not worth leaving.
const GOOD: f32 = 0.75;
const FAIR: f32 = 0.45;
/// A season with this share of the best one's appetite is not worth sleeping through, so its hours count in full.
const FAIR_SEASON: f32 = 0.3;

#[derive(Clone, Debug, PartialEq)]
pub struct Schedule {
    /// The start of the present hour.
    pub from: Moment,
    /// Each hour from then on, against the best of them, which is 1.
    pub hours: Vec<f32>,
    /// The start of the next good hour after this one; `None` if the year has none.
    pub next: Option<Moment>,
    best: f32,
    on_ice: bool,
    mark: Option<Mark>,
}

impl Schedule {
    pub(super) fn new(needs: Needs, on_ice: bool, mark: Option<Mark>) -> Self {
        let game = needs.game;
        let from = Moment::at(game.now().day(), game.now().hour());
        let mut schedule = Self { from, hours: Vec::new(), next: None, best: 0.0, on_ice, mark };
        // The tide and the moon do not keep to the clock, so an hour is worth what lasts for most of it.
        let lasting = |start: Moment| {
            let later = start.after(3 * Moment::HOUR / 4);
            let worth = schedule.worth(needs, start.max(game.now()));
            let may_turn = needs.legend.is_some() || needs.water.tide_range > 0.0;
            if may_turn && start > from && worth > 0.0 { worth.min(schedule.worth(needs, later)) } else { worth }
        };
        let hours: Vec<_> = (0..HOURS).map(|ahead| lasting(from.after(ahead * Moment::HOUR))).collect();

        // An order is not slept past while any of its hours would do.
        let until = game.pin_terms().filter(|_| game.pinned() == Some(needs.card.id)).and_then(|terms| terms.until);
        let left = until.map_or(0, |until| (until.since(from) / Moment::HOUR).min(HOURS)) as usize;
        let scope = if hours[..left].iter().any(|&worth| worth > 0.0) { &hours[..left] } else { &hours[..] };
        let best = scope.iter().copied().fold(0.0, f32::max);
        let is_good = |ahead: &usize| hours[*ahead] > 0.0 && hours[*ahead] >= GOOD * best;
        let lasts = |ahead: &usize| hours.get(ahead + 1).is_some_and(|&after| after >= FAIR * best);
        let next = (1..scope.len()).filter(is_good).find(lasts).or_else(|| (1..hours.len()).find(is_good));
        schedule.next = next.map(|ahead| from.after(ahead as u64 * Moment::HOUR));
        schedule.hours = hours.iter().map(|worth| (worth / best.max(f32::EPSILON)).min(1.0)).collect();
        Self { best, ..schedule }
    }

    /// What is wrong with the present moment, if it is not a fair one.
    pub(super) fn fault(&self, needs: Needs) -> Option<Fault> {
        let (now, card) = (needs.game.now(), needs.card);
        let worth = self.worth(needs, now);
        if worth > 0.0 && worth >= FAIR * self.best {
            return None;
        }
        let against_the_best = |all: &[f32], now: usize| all[now] / all.iter().copied().fold(f32::EPSILON, f32::max);
        let times = [
            (Fault::Season, Some(season(needs, now)).filter(|&share| share < FAIR_SEASON)),
            (Fault::Hour, card.by_hour().map(|all| against_the_best(all, now.hour() as usize))),
            (
                Fault::Weather,
                card.by_weather().map(|all| against_the_best(all, needs.game.climate().weather(now).index())),
            ),
        ];
        let known = times.into_iter().filter_map(|(fault, share)| Some((fault, share?)));
        let worst = known.min_by(|a, b| a.1.total_cmp(&b.1)).map(|(fault, _)| fault);
        Some(self.next.and_then(|_| self.shut_by(needs, now).or(worst)).unwrap_or(Fault::NotThisYear))
    }

    /// What keeps the fish from the mark at `moment`, whatever its appetite.
    fn shut_by(&self, needs: Needs, moment: Moment) -> Option<Fault> {
        let water = needs.water;
        if !self.on_ice && !water.freezes && water.tide_range == 0.0 && needs.legend.is_none() {
            return None;
        }
        let then = needs.game.climate().at(water, moment);
        if then.frozen != self.on_ice {
            return Some(if then.frozen { Fault::Frozen } else { Fault::NoIce });
        }
        let depth = |mark: Mark| water.cell_in(mark.at, &then).depth;
        let is_stranded = needs.haunt().zip(self.mark).is_some_and(|(haunt, mark)| !haunt.depth.contains(depth(mark)));
        let untimely = needs.conditions().iter().copied().find(|&condition| !is_timely(condition, &then));
        untimely.map(Fault::Gate).or(is_stranded.then_some(Fault::Tide))
    }

    fn worth(&self, needs: Needs, moment: Moment) -> f32 {
        match needs.legend {
            _ if self.shut_by(needs, moment).is_some() => 0.0,
            Some(_) => 1.0,
            None => {
                let season = season(needs, moment);
                needs.card.appetite(moment) / if season >= FAIR_SEASON { season } else { 1.0 }
            }
        }
    }
}

/// Its appetite in the season of `moment`, against that of its best; 1 until its seasons are known.
fn season(needs: Needs, moment: Moment) -> f32 {
    let share = |all: &[f32; 4]| all[moment.season().index()] / all.iter().copied().fold(f32::EPSILON, f32::max);
    needs.card.by_season().map_or(1.0, share)
}
