//! What to go after next: a missing species if there is tackle for one, and otherwise money.

use std::cmp::Reverse;

use base::{Species, SpeciesId, Tier};
use content::Request;
use fight::Condition;
use game::knowledge::KnowledgeCommand;
use game::{Command, SpeciesCard};
use tackle::Flow;

use crate::outing::Outing;
use crate::rigging::Shelf;
use crate::skill::A_PLAN;
use crate::{Bot, Diligence, MINUTE};

/// Minutes that a fish of each tier is expected to take.
const EXPECTED: [f32; Tier::ALL.len()] = [0.0, 8.0, 20.0, 32.0, 40.0];
/// In such minutes: a journey, each fact on a card, carrying on with the same fish, and each minute spent in vain.
const A_JOURNEY: f32 = 6.0;
const A_FACT: f32 = -1.0;
const CARRYING_ON: f32 = -5.0;
const A_MINUTE_IN_VAIN: f32 = 0.4;
/// And that someone has asked for it, which puts it about a tier sooner.
const ASKED_FOR: f32 = -8.0;
/// Or that a work is waiting for it, or the way to a water, which the bank shows as the goal.
const FOR_A_WORK: f32 = -16.0;
const FOR_A_WATER: f32 = -28.0;
/// It gives this long to a request that leads nowhere, for a fish that it has already.
const WORTH_A_FAVOUR: u64 = 12 * MINUTE;
/// The least worth of a kit with which each tier is tried.
const WORTH_TRYING: [f32; Tier::ALL.len()] = [0.2, 0.45, 0.65, 0.65, 0.0];
/// A fish for which there is no tackle is left alone for this long.
const SHELVED_FOR: u64 = 12 * MINUTE;

/// The bot's history with one species.
#[derive(Clone, Copy, Default)]
pub(crate) struct Pursuit {
    pub(crate) steps: u64,
    /// The part of them that was spent once it was in the album.
    pub(crate) since_caught: u64,
    pub(crate) shelved_until: u64,
    /// The greatest strain, in kilograms, that one of its kind asked for as it got away.
    pub(crate) strain: f32,
    /// How often it has been lost while it was the quarry.
    pub(crate) losses: u32,
}

impl Bot<'_> {
    pub(crate) fn choose(&mut self) -> Outing {
        self.attend_a_match();
        self.run_errands();
        self.fund_works();
        let outing = self
            .see_to_the_home()
            .or_else(|| self.quest())
            .or_else(|| self.hunt().or_else(|| self.earn()).map(|outing| self.off_the_deck(outing)))
            .or_else(|| self.with_the_spare_rod())
            .expect("the catalogue checked its spare kit");
        if std::mem::replace(&mut self.quarry, outing.quarry) != outing.quarry {
            self.linger(A_PLAN);
            self.order(KnowledgeCommand::Pin(outing.quarry));
        }
        outing
    }

    fn hunt(&mut self) -> Option<Outing> {
        let (view, mut shelf, now) = (self.game.host(), self.shelf(), self.clock());
        let wanted = view.album_cards().filter(|card| {
            (!card.is_caught() || self.would_fetch(card.id))
                && view.check_open(card.water).is_ok()
                && u32::from(card.level) <= view.log().level()
                && self.pursuit(card.id).shelved_until <= now
        });
        let mut wanted: Vec<_> =
            wanted.map(|card| (self.reluctance(card), card.id, card.tier, card.look().body)).collect();
        wanted.sort_by(|a, b| a.0.total_cmp(&b.0));
        wanted.into_iter().find_map(|(_, species, tier, body)| {
            let mut outing = self.go_after(species, &shelf);
            if outing.is_some() && self.ask_about(species, tier) {
                shelf = self.shelf();
                outing = self.go_after(species, &shelf);
            }
            match outing {
                Some(_) => self.look_up(body),
                None => self.shelve(species),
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

    fn reluctance(&self, species: SpeciesCard) -> f32 {
        EXPECTED[species.tier.index()]
            + A_JOURNEY * f32::from(species.water != self.game.host().water().id)
            + A_FACT * species.facts().iter().count() as f32
            + self.request_for(species.id).map_or(0.0, |open| self.urgency(open.request))
            + CARRYING_ON * f32::from(self.quarry == Some(species.id))
            + A_MINUTE_IN_VAIN * (self.pursuit(species.id).steps / MINUTE) as f32
    }

    fn urgency(&self, request: &Request) -> f32 {
        match request.way_to {
            Some(_) => FOR_A_WATER,
            None if self.leads_somewhere(request) => FOR_A_WORK,
            None => ASKED_FOR,
        }
    }

    /// Whether it would fish for a species that it has in the album, because someone has asked.
    fn would_fetch(&self, species: SpeciesId) -> bool {
        self.request_for(species).is_some_and(|open| {
            let is_handy = self.game.host().card(species).is_some_and(|card| card.water == self.game.host().water().id);
            self.leads_somewhere(open.request)
                || self.diligence == Diligence::Thorough
                || is_handy && self.pursuit(species).since_caught < WORTH_A_FAVOUR
        })
    }

    pub(crate) fn go_after(&mut self, species: SpeciesId, shelf: &Shelf) -> Option<Outing> {
        let conditions = self.gate_of(species)?;
        let mut hunch = self.hunch(species)?;
        if !conditions.is_empty() {
            self.suit_the_gate(&mut hunch, &conditions);
        }
        self.settle_on_a_bait(&mut hunch);
        self.beef_up(&mut hunch);
        let choice = self.kit_for(&hunch, &conditions, shelf)?;
        // A fish that has taken once will take again.
        (choice.worth >= WORTH_TRYING[hunch.tier.index()] || self.pursuit(species).strain > 0.0).then_some(())?;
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
    fn gate_of(&mut self, species: SpeciesId) -> Option<Vec<Condition>> {
        while let Some(price) = self.game.host().legend_card(species).and_then(|legend| legend.rumour_price()) {
            (price.0 <= self.coins()).then_some(())?;
            self.visit_the_stall();
            self.order(Command::BuyRumour(species))?;
        }
        Some(self.game.host().legend_card(species).map_or_else(Vec::new, |legend| legend.known_conditions().to_vec()))
    }

    /// A legend needs a bait that its neighbours take, or nothing would ever strike.
    fn suit_the_gate(&mut self, hunch: &mut Species, conditions: &[Condition]) {
        let catalogue = self.catalogue();
        if conditions.contains(&Condition::Ice) {
            hunch.taste.rods = catalogue.blanks().filter(|(_, blank)| blank.ice).map(|(id, _)| id).collect();
            hunch.temper.teeth = false;
        }
        let rod = hunch.taste.rods.first();
        let lures =
            rod.and_then(|&rod| catalogue.blank(rod)).is_some_and(|blank| blank.flow == Flow::Active && !blank.ice);
        let neighbours = self.game.host().page(hunch.water).filter_map(SpeciesCard::revealed);
        let alike = |other: &&Species| catalogue.lure(other.taste.baits[0].0).is_some() == lures;
        let mut neighbours: Vec<_> = neighbours.filter(alike).collect();
        neighbours.sort_by_key(|other| (other.taste.rods.first() != rod, Reverse(other.size.median)));
        if let Some(other) = neighbours.get(self.whims.below(neighbours.len().clamp(1, 4))) {
            (hunch.taste.baits, hunch.taste.hook) = (other.taste.baits.clone(), other.taste.hook);
        }
    }
}
