//! What to go after next: a missing species if there is tackle for one, and otherwise money.

use std::cmp::Reverse;

use base::{Species, SpeciesId, Tier};
use fight::Condition;
use game::Command;
use game::lore::LoreCommand;

use crate::outing::Outing;
use crate::rigging::Shelf;
use crate::skill::A_PLAN;
use crate::{Bot, MINUTE};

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

/// The bot's history with one uncaught species.
#[derive(Clone, Copy, Default)]
pub(crate) struct Pursuit {
    pub(crate) steps: u64,
    pub(crate) shelved_until: u64,
    /// The greatest strain, in kilograms, that one of its kind asked for as it got away.
    pub(crate) strain: f32,
}

impl Bot<'_> {
    pub(crate) fn choose(&mut self) -> Outing {
        self.run_errands();
        let outing = self
            .quest()
            .or_else(|| self.hunt())
            .or_else(|| self.earn())
            .or_else(|| self.with_the_spare_rod())
            .expect("the catalogue checked its spare kit");
        if std::mem::replace(&mut self.quarry, outing.quarry) != outing.quarry {
            self.linger(A_PLAN);
            self.order(LoreCommand::Pin(outing.quarry));
        }
        outing
    }

    fn hunt(&mut self) -> Option<Outing> {
        let (album, mut shelf, now) = (self.game.album().clone(), self.shelf(), self.clock());
        let wanted = album.species.iter().filter(|species| {
            !self.game.log().has(species.id)
                && self.game.check_open(species.water).is_ok()
                && u32::from(species.level) <= self.game.log().level()
                && self.pursuit(species.id).shelved_until <= now
        });
        let mut wanted: Vec<_> = wanted.map(|species| (self.reluctance(species), species)).collect();
        wanted.sort_by(|a, b| a.0.total_cmp(&b.0));
        wanted.into_iter().find_map(|(_, species)| {
            let mut outing = self.go_after(species, &shelf);
            if outing.is_some() && self.ask_about(species) {
                shelf = self.shelf();
                outing = self.go_after(species, &shelf);
            }
            match outing {
                Some(_) => self.look_up(species.look.body),
                None => self.shelve(species.id),
            }
            outing
        })
    }

    pub(crate) fn pursuit(&self, species: SpeciesId) -> Pursuit {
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
        self.beef_up(&mut hunch);
        let choice = self.kit_for(&hunch, &conditions, shelf)?;
        // A fish that has taken once will take again.
        (choice.worth >= WORTH_TRYING[species.tier.index()] || self.pursuit(species.id).strain > 0.0).then_some(())?;
        self.outing(&hunch, &conditions, choice)
    }

    /// A fish that has beaten the line it likes is offered the thinnest that would have held it, on a reel to match.
    fn beef_up(&self, hunch: &mut Species) {
        let (catalogue, asked) = (self.catalogue(), self.pursuit(hunch.id).strain);
        if catalogue.line(hunch.taste.line).is_some_and(|line| line.strain(0.0).0 < asked) {
            let lines = catalogue.lines().map(|(id, line)| (id, line, line.strain(0.0).0));
            let nearest = lines
                .min_by_key(|(_, line, strain)| ((asked - strain).max(0.0) as u32, (100.0 * line.diameter.0) as u32));
            if let Some((id, &line, _)) = nearest {
                let reel = catalogue.reels().find(|(_, reel)| reel.holds(line));
                hunch.taste.line = id;
                hunch.taste.reel.best = reel.map_or(hunch.taste.reel.best, |(_, reel)| reel.size.into());
            }
        }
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
}
