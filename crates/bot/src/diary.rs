//! What happened when, and the pace that it adds up to.

use base::{ItemId, STEPS_PER_SECOND, SpeciesId, WaterId};
use game::career::CareerEvent;
use game::fishing::FishingEvent;
use game::market::MarketEvent;
use game::{Event, Events};
use serde::Serialize;
use tackle::{Flow, GearEvent};

use crate::{Bot, HOUR, MINUTE};

/// Times are steps of the player's own clock, which also runs in menus.
#[derive(Clone, Debug, Default)]
pub struct Diary {
    /// The first catch of each species.
    pub firsts: Vec<(u64, SpeciesId)>,
    /// Each water but the first, as it opened.
    pub openings: Vec<(u64, WaterId)>,
    /// Each time that the stall was paid.
    pub purchases: Vec<(u64, ItemId)>,
    /// Quests that are done, and that the player has not yet stopped to read.
    pub(crate) unread_quests: Vec<String>,
    /// From the first cast to each bite on a float or a lure, empty retrieves included.
    waits: Vec<u64>,
    waiting_since: Option<u64>,
    fish_lost: u32,
    coins_earned: u64,
}

#[derive(Clone, Debug, Serialize)]
pub struct Pace {
    pub species_caught: usize,
    pub hours: f64,
    pub species_first_hour: usize,
    /// Between one new species and the next, or the end of play.
    pub longest_gap_minutes: f64,
    /// `None` until the album is full.
    pub last_ten_hours: Option<f64>,
    pub median_wait_seconds: Option<f64>,
    /// The hour at which each water after the first opened.
    pub waters_opened_hours: Vec<f64>,
    pub(crate) hours_in_menus: f64,
    pub fish_caught: u32,
    pub(crate) fish_lost: u32,
    pub(crate) coins_earned: u64,
    pub coins: u32,
    pub level: u32,
}

impl Diary {
    pub(crate) fn note(&mut self, now: u64, events: &Events) {
        for (_, event) in events {
            match *event {
                Event::Career(CareerEvent::QuestDone(ref id)) => self.unread_quests.push(id.clone()),
                Event::WaterOpened(water) => self.openings.push((now, water)),
                Event::Gear(GearEvent::Sold(coins)) | Event::Market(MarketEvent::FishSold { coins, .. }) => {
                    self.coins_earned += u64::from(coins.0)
                }
                Event::Gear(GearEvent::Bought { id, .. } | GearEvent::Made { id, .. }) => {
                    self.purchases.push((now, id))
                }
                Event::Fishing(FishingEvent::Splashed(_)) => _ = self.waiting_since.get_or_insert(now),
                Event::Fishing(FishingEvent::Lost(_)) => self.fish_lost += 1,
                _ => {}
            }
        }
    }

    /// A wait has ended: in a bite on tackle of this flow, or with `None` because the angler gave up.
    pub(crate) fn end_wait(&mut self, now: u64, bite: Option<Flow>) {
        if let (Some(since), Some(Flow::Float | Flow::Active)) = (self.waiting_since.take(), bite) {
            self.waits.push(now - since);
        }
    }
}

impl Bot<'_> {
    pub fn pace(&self) -> Pace {
        let Diary { firsts, openings, waits, fish_lost, coins_earned, .. } = &self.diary;
        let hours = |steps: u64| steps as f64 / HOUR as f64;
        let full = firsts.len() == self.game.host().album_cards().len();
        let times: Vec<_> = [0].into_iter().chain(firsts.iter().map(|first| first.0)).chain([self.clock()]).collect();
        let longest_gap = times.windows(2).map(|pair| pair[1] - pair[0]).max().unwrap_or(0);
        let mut waits = waits.clone();
        waits.sort_unstable();
        Pace {
            species_caught: firsts.len(),
            hours: self.hours(),
            species_first_hour: firsts.iter().filter(|first| first.0 <= HOUR).count(),
            longest_gap_minutes: longest_gap as f64 / MINUTE as f64,
            last_ten_hours: firsts.iter().rev().nth(10).filter(|_| full).map(|before| hours(self.clock() - before.0)),
            median_wait_seconds: waits.get(waits.len() / 2).map(|&steps| steps as f64 / f64::from(STEPS_PER_SECOND)),
            waters_opened_hours: openings.iter().map(|opening| hours(opening.0)).collect(),
            hours_in_menus: hours(self.in_menus),
            fish_caught: self.game.host().log().fish_caught(),
            fish_lost: *fish_lost,
            coins_earned: *coins_earned,
            coins: self.coins(),
            level: self.game.host().log().level(),
        }
    }
}
