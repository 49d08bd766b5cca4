//! Entering a match, and fishing it.

use base::{MatchId, STEPS_PER_SECOND};
use content::Match;
use game::matches::{Basket, MatchCommand, MatchStage, Outlook, Running, Tactic, next_start};
use game::{Command, Controls, SpeciesCard};
use tackle::{Bill, Flow, GearCommand, Kit};
use world::Point;

use crate::outing::Outing;
use crate::skill::{A_LINE, A_PLAN, A_SCREEN};
use crate::{Bot, ME, MINUTE, News};

/// A player who takes no pains considers the kits of only this many of a water's commonest known fish.
const CANDIDATES: usize = 10;
/// It brings this many of its bait.
const BAITS: u32 = 30;
/// Seconds after which a regular player thinks again about bait and place.
const SPELL_SECONDS: f32 = 120.0;
/// The pegs that someone who reads the water considers, in metres from the middle of the stretch.
const PEGS: [f32; 7] = [0.0, -4.0, 4.0, -9.0, 8.0, -14.0, 14.0];
/// The lines of a weigh-in that take reading.
const WEIGH_IN_LINES: f32 = 5.0;

impl Bot<'_> {
    /// Fishes the posted match, if it has never fished it.
    pub(crate) fn attend_a_match(&mut self) {
        let game = self.game.host();
        if let Some(id) = game.posted_match().map(|it| it.id).filter(|&id| game.match_history(id).fished == 0) {
            self.fish_a_match(id, None);
        }
    }

    /// Goes to a match and fishes it to the end, on `kit` or on the best that it can get. `None` if it could not enter.
    pub fn fish_a_match(&mut self, id: MatchId, kit: Option<Kit>) -> Option<()> {
        let it = self.content.matches.find(id)?;
        self.travel(it.water)?;
        self.order(Command::Rest(next_start(self.game.host().now())));
        if it.lent.is_none() {
            let kit = kit.or_else(|| self.kit_for_a_match(it));
            kit.inspect(|kit| self.pack_for_a_match(kit));
        }
        self.walk_to(Point::new(self.content.matches.venue(it.water)?.board, 0.0));
        self.linger(A_SCREEN + A_PLAN);
        self.order(MatchCommand::Enter(id))?;
        self.diary.hear(self.clock(), News::Match(id));
        let rigged = self.gear().held_rod().kit.clone();
        while self.stage().is_some_and(|stage| stage != MatchStage::WeighIn) {
            if self.stage() == Some(MatchStage::Fishing) {
                self.fish_a_spell(it, &rigged);
            }
            self.step(Controls::default());
        }
        self.linger(A_LINE * WEIGH_IN_LINES);
        self.order(MatchCommand::Finish)?;
        self.read_the_album();
        Some(())
    }

    fn stage(&self) -> Option<MatchStage> {
        self.game.host().current_match().map(Running::stage)
    }

    /// What `kit` could do with any bait that is in the bag.
    fn tactic(&self, it: &Match, kit: &Kit) -> Option<Tactic> {
        let game = self.game.host();
        let basket = game.current_match().map_or(Basket::default(), |running| running.basket(ME));
        let stock = self.gear().stock(self.catalogue());
        let baits: Vec<_> = stock.stacks().iter().map(|stack| stack.item.clone()).collect();
        let pegs = PEGS.map(|aside| it.at + aside);
        let pegs = if self.manner.reads_the_water { &pegs[..] } else { &pegs[..1] };
        Outlook { game, known: &self.known_fish[&it.water], kind: it.kind, basket }.best(kit, &baits, pegs)
    }

    fn kit_for_a_match(&self, it: &Match) -> Option<Kit> {
        let (mut shelf, candidates) = (self.shelf(), if self.takes_pains() { usize::MAX } else { CANDIDATES });
        shelf.economise();
        let caught = self.game.host().page(it.water).filter(|card| card.is_caught());
        let mut known: Vec<_> = caught.filter_map(SpeciesCard::revealed).collect();
        known.sort_by(|a, b| b.abundance.total_cmp(&a.abundance));
        let choices = known.into_iter().filter_map(|species| self.kit_for(species, &[], &shelf));
        let kits = choices.filter(|choice| !choice.setup.blank.ice).take(candidates).map(|choice| choice.kit);
        let rated = kits.filter_map(|kit| Some((self.tactic(it, &kit)?.promise, kit)));
        rated.max_by(|a, b| a.0.total_cmp(&b.0)).map(|(_, kit)| kit)
    }

    /// Rigs `kit`, and buys bait and a spare of whatever a break would take.
    fn pack_for_a_match(&mut self, kit: &Kit) {
        let (here, now) = (self.game.host().water().id, self.game.host().now());
        let feeds = self.takes_pains();
        self.prepare(&Outing { feeds, ..Outing::new(here, kit.clone(), now, Point::default()) });
        for (_, item) in kit.parts().filter(|&(socket, _)| socket >= tackle::Socket::Rig) {
            let count = if self.catalogue().bait(item.id).is_some() { BAITS } else { 1 };
            if self.price(item.id).is_some_and(|price| price * count <= self.coins() / 4) {
                self.stock_up(&Bill::from([(item.id, count)]));
            }
        }
    }

    /// A player who takes pains over ordinary fish brings groundbait to a match, and changes rods during it.
    fn takes_pains(&self) -> bool {
        self.manner.takes_pains_from <= base::Tier::Uncommon.index()
    }

    /// Mends the rod if a fish has broken it, chooses a bait and a place, and fishes there for a while.
    fn fish_a_spell(&mut self, it: &Match, rigged: &Kit) -> Option<()> {
        let is_whole = self.game.host().setup().is_ok_and(|setup| setup.own_hook || !setup.hooks.is_empty());
        if !is_whole && it.lent.is_none() {
            self.rig(rigged);
        }
        let (held, may_change) = (self.gear().held(), self.takes_pains() && it.lent.is_none());
        let is_fit = |kit: &Kit| kit.setup(self.catalogue()).is_ok_and(|setup| !setup.blank.ice);
        let rods = self.gear().rods().filter(|&(id, rod)| id == held || may_change && is_fit(&rod.kit));
        let tactics = rods.filter_map(|(id, rod)| Some((id, self.tactic(it, &rod.kit)?)));
        let (rod, tactic) = tactics.max_by(|a, b| a.1.promise.total_cmp(&b.1.promise))?;
        if rod != held {
            self.order(GearCommand::Hold(rod))?;
        }
        for command in tactic.commands(self.game.host()) {
            self.order(command);
        }
        let (game, spell) = (self.game.host(), SPELL_SECONDS * self.manner.slowness * STEPS_PER_SECOND as f32);
        let setup = game.setup().ok()?;
        let outing = Outing {
            feeds: self.takes_pains() && setup.flow != Flow::Active,
            lasts: (spell as u64).min(game.current_match()?.steps_left().into()),
            ..Outing::new(it.water, tactic.kit, game.now(), tactic.place)
        };
        let began = game.played();
        self.fish(&outing, &setup);
        // A rod that cannot fish is not thought about at every step.
        while self.game.host().played() < began + MINUTE / 20 {
            self.step(Controls::default());
        }
        Some(())
    }
}
