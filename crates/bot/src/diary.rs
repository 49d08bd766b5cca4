//! What happened when, and the pace that it adds up to.

use base::{ItemId, MatchId, STEPS_PER_SECOND, SceneId, SpeciesId, SpotId, Tier, Trick, WaterId};
use content::Deed;
use game::career::CareerEvent;
use game::fishing::FishingEvent;
use game::knowledge::KnowledgeEvent;
use game::market::MarketEvent;
use game::people::PeopleEvent;
use game::requests::RequestEvent;
use game::{Event, Events};
use serde::Serialize;
use tackle::{Flow, GearEvent};

use crate::{Bot, HOUR, MINUTE};

/// The scene with which the story ends.
const ENDING: SceneId = SceneId::of("credits");
/// A first fish taken in each of these ways is news.
const WAYS_OF_FISHING: [Deed; 6] =
    [Deed::FloatCatch, Deed::BottomCatch, Deed::LureCatch, Deed::IceCatch, Deed::BoatCatch, Deed::Troll];

/// Something that is new besides a species.
#[derive(Clone, Debug, PartialEq)]
pub enum News {
    Scene(SceneId),
    /// A fish was landed there. Walking past is not news.
    Spot(SpotId),
    /// It was seen on the water. Being told of it is not news.
    Trick(Trick),
    Method(Deed),
    /// It was entered. Its poster is not news.
    Match(MatchId),
    /// It was landed.
    Legend(SpeciesId),
}

/// Times are steps of the player's own clock, which also runs in menus.
#[derive(Clone, Debug, Default)]
pub struct Diary {
    /// The first catch of each species.
    pub firsts: Vec<(u64, SpeciesId)>,
    /// Each water but the first, as it opened.
    pub openings: Vec<(u64, WaterId)>,
    /// The first time of each.
    pub news: Vec<(u64, News)>,
    /// Each request, as it was met. That is not counted as news.
    pub requests: Vec<(u64, String)>,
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
    /// Between one piece of [`News`] and the next, up to the ending or else the end of play.
    pub longest_without_news_minutes: f64,
    /// `None` until the story has ended.
    pub ending_hours: Option<f64>,
    pub requests_met: usize,
    pub works_done: usize,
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
    /// The price of the works and trimmings that are still to be bought.
    pub coins_still_wanted: u32,
    pub level: u32,
}

impl Diary {
    pub(crate) fn note(&mut self, now: u64, events: &Events) {
        for (_, event) in events {
            match *event {
                Event::Career(CareerEvent::QuestDone(ref id)) => self.unread_quests.push(id.clone()),
                Event::People(PeopleEvent::SceneSeen(scene)) => self.hear(now, News::Scene(scene)),
                Event::Request(RequestEvent::Met { ref id, .. }) => self.requests.push((now, id.clone())),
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

    /// `events` are those of a step of the world.
    pub(crate) fn note_tricks(&mut self, now: u64, events: &Events) {
        for (_, event) in events {
            if let Event::Knowledge(KnowledgeEvent::LearnedTrick { trick, .. }) = *event {
                self.hear(now, News::Trick(trick));
            }
        }
    }

    pub(crate) fn hear(&mut self, now: u64, news: News) {
        if self.news.iter().all(|(_, old)| *old != news) {
            self.news.push((now, news));
        }
    }

    /// A wait has ended: in a bite on tackle of this flow, or with `None` because the angler gave up.
    pub(crate) fn end_wait(&mut self, now: u64, bite: Option<Flow>) {
        if let (Some(since), Some(Flow::Float | Flow::Active)) = (self.waiting_since.take(), bite) {
            self.waits.push(now - since);
        }
    }
}

/// The longest stretch from the start, through each of `times`, to `end`.
fn longest_between(times: impl Iterator<Item = u64>, end: u64) -> u64 {
    let times: Vec<_> = [0].into_iter().chain(times.filter(|&time| time <= end)).chain([end]).collect();
    times.windows(2).map(|pair| pair[1] - pair[0]).max().unwrap_or(0)
}

impl Bot<'_> {
    pub(crate) fn note_the_news_of_a_catch(&mut self, species: SpeciesId, place: world::Point) {
        let (game, now) = (self.game.host(), self.clock());
        let ways = WAYS_OF_FISHING.into_iter().filter(|&way| game.tally(way) > 0).map(News::Method);
        let legend = game.card(species).filter(|card| card.tier == Tier::Legend && card.is_caught());
        let news = ways.chain([News::Spot(game.water().spot_at(place).id)]).chain(legend.map(|it| News::Legend(it.id)));
        news.for_each(|news| self.diary.hear(now, news));
    }

    pub fn pace(&self) -> Pace {
        let Diary { firsts, openings, news, waits, fish_lost, coins_earned, .. } = &self.diary;
        let hours = |steps: u64| steps as f64 / HOUR as f64;
        let full = firsts.len() == self.game.host().album_cards().len();
        // A thorough player goes on after the last species.
        let filled = firsts.last().filter(|_| full).map_or(self.clock(), |last| last.0);
        let longest_gap = longest_between(firsts.iter().map(|first| first.0), filled);
        let ending = news.iter().find(|(_, news)| *news == News::Scene(ENDING)).map(|&(time, _)| time);
        let without_news = longest_between(news.iter().map(|news| news.0), ending.unwrap_or(self.clock()));
        let mut waits = waits.clone();
        waits.sort_unstable();
        Pace {
            species_caught: firsts.len(),
            hours: self.hours(),
            species_first_hour: firsts.iter().filter(|first| first.0 <= HOUR).count(),
            longest_gap_minutes: longest_gap as f64 / MINUTE as f64,
            longest_without_news_minutes: without_news as f64 / MINUTE as f64,
            ending_hours: ending.map(hours),
            requests_met: self.content.requests.iter().filter(|it| self.game.host().is_request_done(&it.id)).count(),
            works_done: self.works_done(),
            last_ten_hours: firsts.iter().rev().nth(10).filter(|_| full).map(|before| hours(filled - before.0)),
            median_wait_seconds: waits.get(waits.len() / 2).map(|&steps| steps as f64 / f64::from(STEPS_PER_SECOND)),
            waters_opened_hours: openings.iter().map(|opening| hours(opening.0)).collect(),
            hours_in_menus: hours(self.in_menus),
            fish_caught: self.game.host().log().fish_caught(),
            fish_lost: *fish_lost,
            coins_earned: *coins_earned,
            coins: self.coins(),
            coins_still_wanted: self.coins_still_wanted(),
            level: self.game.host().log().level(),
        }
    }
}
