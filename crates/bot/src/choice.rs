//! What to go after next: a missing species if there is tackle for one, and otherwise money.

use std::cmp::Reverse;

use base::{Species, SpeciesId, Specimen, Tier, WaterId};
use bite::Site;
use fight::Condition;
use game::Command;
use tackle::{Flow, Gear};

use crate::outing::Outing;
use crate::rigging::Shelf;
use crate::skill::A_PLAN;
use crate::{Bot, ME, MINUTE};

/// Minutes that a fish of each tier is expected to take.
const EXPECTED: [f32; Tier::ALL.len()] = [0.0, 8.0, 20.0, 32.0, 40.0];
/// In such minutes: a journey, each fact on a card, carrying on with the same fish, and each minute spent in vain.
const A_JOURNEY: f32 = 6.0;
const A_FACT: f32 = -1.0;
const CARRYING_ON: f32 = -5.0;
const A_MINUTE_IN_VAIN: f32 = 0.4;
/// The least worth of a kit with which each tier is tried.
const WORTH_TRYING: [f32; Tier::ALL.len()] = [0.2, 0.45, 0.65, 0.65, 0.0];
/// A fish for which there is no tackle is left alone for this long.
const SHELVED_FOR: u64 = 12 * MINUTE;
/// Seconds from a bite to the next cast.
const HANDLING: f32 = 15.0;
/// How many known species are considered as a way to earn.
const EARNERS: usize = 5;

/// The bot's history with one uncaught species.
#[derive(Clone, Copy, Default)]
pub(crate) struct Pursuit {
    pub(crate) steps: u64,
    pub(crate) shelved_until: u64,
}

impl Bot<'_> {
    pub(crate) fn choose(&mut self) -> Outing {
        self.stall.rank = self.game.stall_rank();
        for reward in &self.content.rewards {
            self.order(Command::ClaimReward(reward.page));
        }
        let outing = self.hunt().or_else(|| self.earn()).unwrap_or_else(|| self.with_the_spare_rod());
        if std::mem::replace(&mut self.quarry, outing.quarry) != outing.quarry {
            self.linger(A_PLAN);
        }
        outing
    }

    fn hunt(&mut self) -> Option<Outing> {
        let (album, shelf, now) = (self.game.album().clone(), self.shelf(), self.clock());
        let wanted = album.species.iter().filter(|species| {
            !self.game.log().has(species.id)
                && self.game.check_open(species.water).is_ok()
                && u32::from(species.level) <= self.game.log().level()
                && self.pursuit(species.id).shelved_until <= now
        });
        let mut wanted: Vec<_> = wanted.map(|species| (self.reluctance(species), species)).collect();
        wanted.sort_by(|a, b| a.0.total_cmp(&b.0));
        wanted.into_iter().find_map(|(_, species)| {
            let outing = self.go_after(species, &shelf);
            if outing.is_none() {
                self.shelve(species.id);
            }
            outing
        })
    }

    fn pursuit(&self, species: SpeciesId) -> Pursuit {
        self.pursuits.get(&species).copied().unwrap_or_default()
    }

    pub(crate) fn shelve(&mut self, species: SpeciesId) {
        self.pursuits.entry(species).or_default().shelved_until = self.clock() + SHELVED_FOR;
    }

    fn reluctance(&self, species: &Species) -> f32 {
        EXPECTED[species.tier.index()]
            + A_JOURNEY * f32::from(species.water != self.game.water().id)
            + A_FACT * self.game.known(species.id).iter().count() as f32
            + CARRYING_ON * f32::from(self.quarry == Some(species.id))
            + A_MINUTE_IN_VAIN * (self.pursuit(species.id).steps / MINUTE) as f32
    }

    fn go_after(&mut self, species: &Species, shelf: &Shelf) -> Option<Outing> {
        let mut hunch = self.hunch(species)?;
        let conditions = self.gate_of(species, &mut hunch)?;
        self.settle_on_a_bait(&mut hunch);
        let choice = self.kit_for(&hunch, &conditions, shelf)?;
        (choice.worth >= WORTH_TRYING[species.tier.index()]).then_some(())?;
        self.outing(&hunch, &conditions, choice)
    }

    /// The conditions of a legend's gate, bought if need be; none for any other fish. `None` if they cannot be afforded.
    fn gate_of(&mut self, species: &Species, hunch: &mut Species) -> Option<Vec<Condition>> {
        while let Some(price) = self.game.legend(species.id).and_then(|legend| legend.rumour_price()) {
            (price.0 <= self.coins()).then_some(())?;
            self.visit_the_stall();
            self.order(Command::BuyRumour(species.id))?;
        }
        let Some(legend) = self.game.legend(species.id) else { return Some(Vec::new()) };
        if legend.gate.conditions.contains(&Condition::OwnRod) {
            hunch.taste.rods = species.taste.rods.clone();
        }
        if legend.gate.conditions.contains(&Condition::Ice) {
            hunch.taste.rods = self.catalogue().blanks().filter(|(_, blank)| blank.ice).map(|(id, _)| id).collect();
            hunch.temper.teeth = false;
        }
        // It needs a bait that its neighbours take, or nothing would ever strike.
        let lures = legend.gate.on_a_lure;
        let neighbours = self.game.species_at(species.water).filter(|other| self.game.log().has(other.id));
        let alike = |other: &&Species| self.content.catalogue.lure(other.taste.baits[0].0).is_some() == lures;
        let mut neighbours: Vec<_> = neighbours.filter(alike).collect();
        neighbours.sort_by_key(|other| (other.taste.rods != hunch.taste.rods, Reverse(other.size.median)));
        if let Some(other) = neighbours.get(self.whims.below(neighbours.len().clamp(1, 4))) {
            (hunch.taste.baits, hunch.taste.hook) = (other.taste.baits.clone(), other.taste.hook);
        }
        Some(legend.gate.conditions.clone())
    }

    /// Fishes for money at the latest water where it knows how.
    fn earn(&mut self) -> Option<Outing> {
        let open = self.content.waters.iter().rev().map(|water| water.id);
        let open: Vec<_> = open.filter(|&water| self.game.check_open(water).is_ok()).collect();
        let best = open.into_iter().take(2).filter_map(|water| self.rated_earner(water, None));
        best.max_by(|a, b| a.0.total_cmp(&b.0)).map(|(_, outing)| outing)
    }

    pub(crate) fn earner(&mut self, water: WaterId, flow: Option<Flow>) -> Option<Outing> {
        self.rated_earner(water, flow).map(|(_, outing)| outing)
    }

    /// The outing for a known species that should pay best, with its coins a second.
    fn rated_earner(&mut self, water: WaterId, flow: Option<Flow>) -> Option<(f32, Outing)> {
        let (catalogue, mut shelf) = (self.catalogue(), self.shelf());
        if flow.is_none() {
            shelf.economise();
        }
        let flows = |species: &Species| {
            flow.is_none()
                || species.taste.rods.first().and_then(|&rod| catalogue.blank(rod)).map(|blank| blank.flow) == flow
        };
        let known = self.game.species_at(water).filter(|species| self.game.log().has(species.id) && flows(species));
        let mut known: Vec<_> =
            known.map(|species| (species.abundance * self.usual_price(species), species.clone())).collect();
        known.sort_by(|a, b| b.0.total_cmp(&a.0));
        let rated = known.iter().filter(|known| known.0 > 0.0).filter_map(|(_, species)| {
            let choice = self
                .kit_for(species, &[], &shelf)
                .filter(|choice| flow.is_none_or(|flow| flow == choice.setup.flow))?;
            let setup = choice.setup.clone();
            let outing = Outing { quarry: None, feeds: false, cadence: None, ..self.outing(species, &[], choice)? };
            let water = self.content.water(water)?;
            let then = self.game.climate().at(water, outing.when);
            let odds = self.known_odds(&Site::new(water, outing.place, &then, self.game.stocks()), &setup);
            let price = |id| self.game.species(id).map_or(0.0, |species| self.usual_price(species));
            let a_fish: f32 = odds.weights().iter().map(|&(id, _)| odds.share(id) * price(id)).sum();
            Some((a_fish / (odds.mean_wait()? + HANDLING), outing))
        });
        rated.take(EARNERS).max_by(|a, b| a.0.total_cmp(&b.0))
    }

    fn usual_price(&self, species: &Species) -> f32 {
        let weight = species.size.median;
        self.game
            .fish_price(&Specimen { species: species.id, weight, length: bite::length_at(&species.size, weight) })
            .0 as f32
    }

    /// The free kit, at the first water.
    fn with_the_spare_rod(&self) -> Outing {
        let (water, catalogue) = (&self.content.waters[0], self.catalogue());
        let spare = Gear::after(self.gear(), self.game.bench(), &tackle::Order::TakeSpareRod);
        let kit = spare.as_ref().map_or(self.game.gear(ME), |(gear, _)| gear).held_rod().kit.clone();
        let reach = kit.setup(catalogue).map_or(0.0, |setup| setup.reach);
        let place = water.spots()[0].stand.shift(0.0, reach);
        Outing {
            water: water.id,
            quarry: None,
            kit,
            when: self.game.now(),
            place,
            feeds: false,
            cadence: None,
            trolling: None,
        }
    }
}
