//! Restoring the works with coins that can be spared, and fishing the spots that they open.

use base::{Coins, Tier};
use bite::Site;
use content::Work;
use fight::power;
use game::works::WorkCommand;
use game::{Controls, Footing};
use tackle::Setup;
use world::{Point, Stocks, Water, WorkSite};

use crate::outing::Outing;
use crate::skill::A_SCREEN;
use crate::{Bot, MINUTE};

/// Coins that it keeps for tackle and rumours, for each water that is open.
const RESERVE: u32 = 250;
/// The shortest cast that it makes from a deck, in metres.
const SHORTEST_CAST: usize = 4;
/// Metres by which its casts may fall short or long. A pool's depths change fast.
const STRAY: f32 = 1.5;
/// After this long in vain, a fish is sought where it would have been without the work.
const PATIENCE: u64 = 6 * MINUTE;
/// Metres from a landing at which a boat can leave the bank.
const BESIDE_THE_LANDING: f32 = 3.5;

impl<'a> Bot<'a> {
    /// Pays for each stage that it can spare the coins for, and once every work is done, for their trimmings.
    pub(crate) fn fund_works(&mut self) {
        while let Some((work, command)) = self.next_purchase()
            && self.travel(work.water).is_some()
        {
            self.walk_to(Point::new(work.landing, 0.0));
            self.linger(A_SCREEN);
            if self.order(command).is_none() {
                break;
            }
        }
    }

    fn next_purchase(&self) -> Option<(&'a Work, WorkCommand)> {
        let (view, content) = (self.game.host(), self.content);
        let open = content.waters.iter().filter(|water| view.check_open(water.id).is_ok());
        let spare = Coins(self.coins().saturating_sub(RESERVE * open.clone().count() as u32 + self.coins_promised()));
        let works = open.filter_map(|water| content.work_at(water));
        let stages = works.clone().filter_map(|work| {
            Some((work, WorkCommand::Fund, work.stage_after(view.work_state(work.id).repair)?.price))
        });
        let all_are_done = self.works_done() == self.works().count();
        let trimmings = works.filter(|_| all_are_done).flat_map(|work| {
            work.trimmings.iter().map(move |&(trimming, price)| (work, WorkCommand::Trim(trimming), price))
        });
        let mut offers = stages.chain(trimmings);
        let (work, command, _) =
            offers.find(|&(work, command, price)| price <= spare && view.check_at_work(work, command).is_ok())?;
        Some((work, command))
    }

    pub(crate) fn works_done(&self) -> usize {
        self.works().filter(|work| self.game.host().work_state(work.id).is_done()).count()
    }

    pub(crate) fn works(&self) -> impl Iterator<Item = &'a Work> {
        let content = self.content;
        content.waters.iter().filter_map(move |water| content.work_at(water))
    }

    /// The price of every stage and trimming that it has yet to buy.
    pub(crate) fn coins_still_wanted(&self) -> u32 {
        let wanted = |work: &Work| {
            let state = self.game.host().work_state(work.id);
            let stages = base::Repair::ALL.into_iter().filter(|&it| it >= state.repair);
            let stages = stages.filter_map(|repair| work.stage_after(repair)).map(|stage| stage.price.0);
            stages.chain(work.trimmings.iter().filter(|it| !state.has(it.0)).map(|it| it.1.0)).sum::<u32>()
        };
        self.works().map(wanted).sum()
    }

    /// `outing`, moved to its water's deck if what the bot knows makes that as good a place.
    pub(crate) fn off_the_deck(&self, outing: Outing) -> Outing {
        let view = self.game.host();
        let (Some(water), Ok(setup)) = (view.content().water(outing.water), outing.kit.setup(self.catalogue())) else {
            return outing;
        };
        let Some(site) = water.open_work().filter(|_| !setup.blank.ice && outing.trolling.is_none()) else {
            return outing;
        };
        if outing.quarry.is_some_and(|quarry| self.pursuit(quarry).steps > PATIENCE) {
            return outing;
        }
        let shortest = SHORTEST_CAST.max(power::throw(0.0, setup.reach).ceil() as usize);
        let casts = (shortest..setup.reach as usize).step_by(2);
        let places = casts.flat_map(|out| [-2.5, 0.0, 2.5].map(|aside| site.head().shift(aside, out as f32)));
        let worth = |place| self.worth_of(&outing, &setup, water, place);
        let safe_worth =
            |place: Point| [-STRAY, 0.0, STRAY].map(|out| worth(place.shift(0.0, out))).iter().sum::<f32>() / 3.0;
        let rated = places.filter(|&place| water.spot_at(place).built).map(|place| (safe_worth(place), place));
        match rated.max_by(|a, b| a.0.total_cmp(&b.0)) {
            Some((best, place)) if best > 0.0 && best >= worth(outing.place) => Outing { place, ..outing },
            _ => outing,
        }
    }

    /// For a quarry, how well its card says that the place suits it. For money, the coins that are in the odds there.
    fn worth_of(&self, outing: &Outing, setup: &Setup, water: &Water, place: Point) -> f32 {
        let (view, untouched) = (self.game.host(), Stocks::default());
        let then = view.climate().at(water, outing.when);
        let site = Site::new(water, place, &then, &untouched);
        let Some(quarry) = outing.quarry else {
            let price = |id| self.revealed(id).map_or(0.0, |species| self.usual_price(species));
            return self.known_odds(&site, setup).weights().iter().map(|&(id, weight)| weight * price(id)).sum();
        };
        let card = view.card(quarry).filter(|card| card.tier != Tier::Legend);
        card.and_then(|card| card.suits_place(site.spot, site.cell, place.y)).unwrap_or(0.0)
    }

    /// Where on this water's deck to stand, if an outing's place lies straight out from it.
    pub(crate) fn stand_on_the_deck(&self, outing: &Outing, setup: &Setup) -> Option<Point> {
        let (site, stand) = (self.game.host().water().open_work()?, Point::new(outing.place.x, WorkSite::LENGTH));
        let is_a_cast = (SHORTEST_CAST as f32..setup.reach).contains(&(outing.place.y - stand.y));
        (site.holds(stand) && is_a_cast && !setup.blank.ice && outing.trolling.is_none()).then_some(stand)
    }

    /// Walks onto the deck if `to` is on it, and otherwise off it and clear of its landing.
    pub(crate) fn mind_the_way(&mut self, to: Point) {
        let view = self.game.host();
        let Some(site) = view.water().open_work() else { return };
        match (view.footing() == Footing::Deck, to.y == WorkSite::LENGTH && site.holds(to)) {
            (false, true) => {
                self.walk_to(site.foot());
                self.walk_along_the_way(1.0, WorkSite::LENGTH);
            }
            (true, false) => self.walk_along_the_way(-1.0, 0.0),
            _ => {}
        }
        if self.game.host().footing() == Footing::Bank && self.game.host().way_out().is_some() && to.y > 0.0 {
            self.walk_to(site.foot().shift(BESIDE_THE_LANDING.copysign(to.x - site.landing), 0.0));
        }
    }

    fn walk_along_the_way(&mut self, out: f32, end: f32) {
        for _ in 0..MINUTE / 4 {
            if self.game.host().angler().position().y == end {
                break;
            }
            self.step(Controls { out, ..Controls::default() });
        }
    }
}
