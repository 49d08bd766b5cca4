//! `Calendar`: which match each season holds, and how each has gone.

use std::collections::BTreeMap;
use std::ops::RangeInclusive;

use base::{MatchId, Moment};
use content::Match;
use save::stored_as;

use super::MatchEvent;
use crate::AnglerId;
use crate::career::Career;
use crate::environment::Environment;
use crate::outbox::Outbox;

/// A match lasts most of a game day, so it starts in these hours to end by daylight.
const MORNING: RangeInclusive<u32> = 5..=9;
/// The hour at which it starts for someone who enters at any other.
const USUAL_START: u32 = 7;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct History {
    /// The number of the last season that held it.
    posted_in: Option<u32>,
    entered: u32,
    /// Times that it was fished to the weigh-in.
    pub fished: u32,
    pub best_place: Option<u32>,
}

stored_as!(History => MatchHistory { posted_in: posted_in_season, entered: times_entered, fished: times_fished, best_place });

impl History {
    pub(crate) fn entered(self) -> u32 {
        self.entered
    }

    pub fn is_won(self) -> bool {
        self.best_place == Some(1)
    }
}

#[derive(Clone, Debug, Default)]
pub(super) struct Calendar {
    pub(super) history: BTreeMap<MatchId, History>,
    /// With the number of its season. It comes down once it has been fished.
    pub(super) posted: Option<(MatchId, u32)>,
}

/// When a match that is entered at `now` starts.
pub fn next_start(now: Moment) -> Moment {
    if MORNING.contains(&now.hour()) { now } else { now.next(USUAL_START) }
}

/// The number of the season in which a match that is entered now would be fished.
fn season_of_entry(env: &Environment) -> u32 {
    next_start(env.now()).day() / Moment::DAYS_PER_SEASON
}

pub(super) fn is_free_of_ice(it: &Match, env: &Environment) -> bool {
    env.content().water(it.water).is_some_and(|water| !env.climate().at(water, next_start(env.now())).frozen)
}

impl Calendar {
    pub(super) fn history(&self, id: MatchId) -> History {
        self.history.get(&id).copied().unwrap_or_default()
    }

    pub(super) fn posted<'a>(&self, env: &'a Environment) -> Option<&'a Match> {
        let (id, _) = self.posted.filter(|&(_, season)| season == season_of_entry(env))?;
        env.content().matches.find(id)
    }

    pub(super) fn entries_close(&self) -> Option<Moment> {
        self.posted.map(|(_, season)| Moment::at((season + 1) * Moment::DAYS_PER_SEASON - 1, MORNING.end() + 1))
    }

    /// Gives a season that has had none its match. One that was never fished comes before one that was never won, and
    /// of equals the one that has waited longest. None is held twice running while there is another.
    pub(super) fn post(&mut self, career: &Career, env: &Environment, out: &mut Outbox) {
        let (season, found) = (season_of_entry(env), career.log().species_found());
        let latest = self.history.values().filter_map(|history| history.posted_in).max();
        if latest >= Some(season) {
            return;
        }
        let can_be_held = |it: &&Match| {
            it.from_species <= found && career.check_open(it.water, env).is_ok() && is_free_of_ice(it, env)
        };
        let turn = |it: &&Match| {
            let history = self.history(it.id);
            (latest.is_some() && history.posted_in == latest, history.fished > 0, history.is_won(), history.posted_in)
        };
        if let Some(it) = env.content().matches.programme.iter().filter(can_be_held).min_by_key(turn) {
            self.history.entry(it.id).or_default().posted_in = Some(season);
            self.posted = Some((it.id, season));
            out.tell(AnglerId::FIRST, MatchEvent::Posted(it.id));
        }
    }

    /// Returns how often it has now been entered.
    pub(super) fn note_entry(&mut self, id: MatchId) -> u32 {
        let history = self.history.entry(id).or_default();
        history.entered = history.entered.saturating_add(1);
        history.entered
    }

    pub(super) fn note_result(&mut self, id: MatchId, place: Option<u32>) {
        let history = self.history.entry(id).or_default();
        history.fished = history.fished.saturating_add(1);
        history.best_place = history.best_place.into_iter().chain(place).min();
        self.posted = None;
    }
}
