//! Fishing for money.

use base::{Species, SpeciesId, Specimen, WaterId};
use bite::Site;
use game::SpeciesCard;
use tackle::{Flow, Kit};
use world::{Point, Stocks};

use crate::Bot;
use crate::outing::Outing;

/// Seconds from a bite to the next cast.
const HANDLING: f32 = 15.0;
/// How many known species are considered as a way to earn.
const EARNERS: usize = 5;
/// The free kit is fished where it is, unless a fish that it can lift would take longer than this many seconds.
const WORTH_STAYING: f32 = 15.0;
/// Nor is it fished in a current of this many metres a second, which soon sweeps its float off the mark.
const SWEEPING: f32 = 0.05;

impl Bot<'_> {
    /// Fishes for money at the latest water where it knows how.
    pub(crate) fn earn(&mut self) -> Option<Outing> {
        let open = self.content.waters.iter().rev().map(|water| water.id);
        let open: Vec<_> = open.filter(|&water| self.game.host().check_open(water).is_ok()).collect();
        let best = open.into_iter().take(2).filter_map(|water| self.earner(water, None));
        best.max_by(|a, b| a.0.total_cmp(&b.0)).map(|(_, outing)| outing)
    }

    /// The outing for a known species that should pay best, with its coins a second.
    pub(crate) fn earner(&mut self, water: WaterId, flow: Option<Flow>) -> Option<(f32, Outing)> {
        let (catalogue, mut shelf) = (self.catalogue(), self.shelf());
        shelf.economise();
        let flows = |species: &Species| {
            flow.is_none()
                || species.taste.rods.first().and_then(|&rod| catalogue.blank(rod)).map(|blank| blank.flow) == flow
        };
        let caught = self.game.host().page(water).filter(|card| card.is_caught());
        let known = caught.filter_map(SpeciesCard::revealed).filter(|species| flows(species));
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
            let then = self.game.host().climate().at(water, outing.when);
            let odds = self.known_odds(&Site::new(water, outing.place, &then, &Stocks::default()), &setup);
            let price = |id| self.revealed(id).map_or(0.0, |species| self.usual_price(species));
            let a_fish: f32 = odds.weights().iter().map(|&(id, _)| odds.share(id) * price(id)).sum();
            Some((a_fish / (odds.mean_wait()? + HANDLING), outing))
        });
        rated.take(EARNERS).max_by(|a, b| a.0.total_cmp(&b.0))
    }

    pub(crate) fn revealed(&self, id: SpeciesId) -> Option<&Species> {
        self.game.host().card(id)?.revealed()
    }

    pub(crate) fn usual_price(&self, species: &Species) -> f32 {
        let weight = species.size.median;
        self.game.host().fish_price(&Specimen::new(species.id, weight, bite::length_at(&species.size, weight))).0 as f32
    }

    /// One fish on the kit that costs nothing: where a traveller arrives if that is known to be good, or else at the first water.
    pub(crate) fn with_the_spare_rod(&self) -> Option<Outing> {
        let (catalogue, here) = (self.catalogue(), self.game.host().water());
        let (&blank, parts) = catalogue.spare_kit().split_first()?;
        let kit = Kit::assemble(catalogue, blank, parts.iter().copied()).ok()?;
        let setup = kit.setup(catalogue).ok()?;
        let heaviest = game::Appraisal::of(catalogue, &kit).ok()?.heaviest;
        let wait = |place| {
            let odds =
                self.known_odds(&Site::new(here, place, self.game.host().conditions(), &Stocks::default()), &setup);
            let light = |id| self.revealed(id).is_some_and(|species| species.size.prime_from() <= heaviest);
            let share: f32 =
                odds.weights().iter().filter(|entrant| light(entrant.0)).map(|entrant| odds.share(entrant.0)).sum();
            odds.mean_wait().map_or(f32::INFINITY, |wait| wait / share.max(f32::EPSILON))
        };
        let off_the_bank = |water: &world::Water| Point::new(water.spots()[0].stand.x, setup.reach - 1.0);
        let is_calm = |place| !self.game.host().conditions().frozen && here.cell(place).current.abs() < SWEEPING;
        let near = Some(off_the_bank(here)).filter(|&place| is_calm(place) && wait(place) <= WORTH_STAYING);
        let first = &self.content.waters[0];
        let (water, place) = near.map_or((first.id, off_the_bank(first)), |place| (here.id, place));
        Some(Outing { catch: Some(1), ..Outing::new(water, kit, self.game.host().now(), place) })
    }
}
