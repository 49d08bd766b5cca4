//! `Matches`: the season's match, the one under way, what has been won, and each water's board of records.
//!
//! A local fishes in a small `Game` of their own, through `Game::step` and from its `PlayerView`. They share the rules,
//! the fish and the weather with the players, and can touch nothing of theirs.

mod basket;
mod calendar;
pub mod code;
mod event;
mod local;
mod records;
mod running;
mod tactics;
#[cfg(test)]
mod tests;

use std::collections::BTreeMap;

use base::{Coins, GarmentId, MatchId, Moment, Rng, Specimen, WaterId};
use content::{Match, MatchKind};
use save::{Stored, Unfit, restore};

pub use basket::{Basket, Entrant, Placing};
pub use calendar::{History, next_start};
pub use code::{Challenge, CodeFault, Date, MatchCode, Terms};
pub use event::{MatchCommand, MatchEvent, MatchRefusal};
pub(crate) use local::rigging_for_most_fish;
pub use records::{Board, Feat, Record};
pub use running::{MatchSetup, MatchStage, Running};
pub use tactics::{Outlook, Tactic};

use self::calendar::Calendar;
use crate::anglers::{Actor, ActorMut, Anglers};
use crate::career::Career;
use crate::command::require;
use crate::environment::Environment;
use crate::fisheries::Fisheries;
use crate::fishing::Fishing;
use crate::outbox::Outbox;
use crate::people::PeopleEvent;
use crate::{AnglerId, Footing, Refusal};

/// Metres within which a board can be read.
const BOARD_REACH: f32 = 2.0;

/// What a place at the weigh-in brings.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Winnings {
    pub coins: Coins,
    /// The match has not been won before, so its prize comes too.
    pub prize: bool,
    /// Nor has any of its kind, so there is a cup and something to wear.
    pub garment: Option<GarmentId>,
}

#[derive(Clone, Default)]
pub(crate) struct Matches {
    calendar: Calendar,
    running: Option<Running>,
    boards: BTreeMap<WaterId, Board>,
}

/// The angler stands at this water's board.
pub(crate) fn is_at_the_board(actor: Actor) -> bool {
    let venue = actor.env.content().matches.venue(actor.env.water().id);
    venue.is_some_and(|venue| (venue.board - actor.position().x).abs() <= BOARD_REACH)
        && actor.footing() == Footing::Bank
}

/// Each entry has luck of its own.
fn setup_now(id: MatchId, entry: u32, env: &Environment) -> MatchSetup {
    let luck = Rng::at(env.seed(), id.as_str(), entry.into()).below(1 << 30);
    MatchSetup { id, seed: luck as u64, starts: env.now(), difficulty: env.difficulty() }
}

impl Matches {
    pub(crate) fn running(&self) -> Option<&Running> {
        self.running.as_ref()
    }

    pub(crate) fn board(&self, water: WaterId) -> Option<&Board> {
        self.boards.get(&water)
    }

    pub(crate) fn history(&self, id: MatchId) -> History {
        self.calendar.history(id)
    }

    /// This season's match, until it has been fished.
    pub(crate) fn posted<'a>(&self, env: &'a Environment) -> Option<&'a Match> {
        self.calendar.posted(env).filter(|_| self.running.is_none())
    }

    /// A sandbox can hold any match at any time, except on ice.
    pub(crate) fn is_on_offer(&self, it: &Match, env: &Environment) -> bool {
        let is_posted = self.posted(env).is_some_and(|posted| posted.id == it.id);
        is_posted || env.is_sandbox() && self.running.is_none() && calendar::is_free_of_ice(it, env)
    }

    pub(crate) fn has_the_cup(&self, kind: MatchKind, env: &Environment) -> bool {
        env.content().matches.programme.iter().any(|it| it.kind == kind && self.history(it.id).is_won())
    }

    /// The garment is a prize that has yet to be won.
    pub(crate) fn withholds(&self, garment: GarmentId, env: &Environment) -> bool {
        let mut prizes = env.content().matches.garments.iter();
        !env.is_sandbox() && prizes.any(|(&kind, &id)| id == garment && !self.has_the_cup(kind, env))
    }

    /// The purse is halved for each place down to the third. A friendly has none.
    pub(crate) fn winnings(&self, it: &Match, place: Option<u32>, env: &Environment) -> Winnings {
        let place = place.filter(|_| !env.is_a_friendly());
        let garment = env.content().matches.garments.get(&it.kind).copied();
        Winnings {
            coins: Coins(place.filter(|&place| place <= 3).map_or(0, |place| it.purse.0 >> (place - 1))),
            prize: place == Some(1) && !self.history(it.id).is_won(),
            garment: garment.filter(|_| place == Some(1) && !self.has_the_cup(it.kind, env)),
        }
    }

    pub(crate) fn lends_a_rod(&self) -> bool {
        self.running().is_some_and(|running| running.card().lent.is_some())
    }

    pub(crate) fn check_none_is_on(&self) -> Result<(), Refusal> {
        require(self.running.is_none(), MatchRefusal::UnderWay)
    }

    pub(crate) fn check(&self, command: MatchCommand, actor: Actor) -> Result<(), Refusal> {
        let (env, stage) = (actor.env, self.running().map(Running::stage));
        match command {
            MatchCommand::Enter(id) => {
                self.check_none_is_on()?;
                let it = env.content().matches.find(id).ok_or(Refusal::Unknown)?;
                require(self.is_on_offer(it, env), MatchRefusal::NotOnOffer)?;
                require(it.water == env.water().id && is_at_the_board(actor), MatchRefusal::NotAtTheBoard)
            }
            MatchCommand::Withdraw => require(stage.is_some_and(|it| it != MatchStage::WeighIn), Refusal::Unknown),
            MatchCommand::Finish => require(stage == Some(MatchStage::WeighIn), Refusal::Unknown),
            MatchCommand::ReadOldRecords => {
                require(is_at_the_board(actor), MatchRefusal::NotAtTheBoard)?;
                require(!self.board(env.water().id).is_some_and(Board::is_set), Refusal::AlreadyThere)
            }
        }
    }

    /// Puts up the poster of a new season.
    pub(crate) fn follow_the_clock(&mut self, career: &Career, env: &Environment, out: &mut Outbox) {
        if env.has_a_career() && self.running.is_none() {
            self.calendar.post(career, env, out);
        }
    }

    /// Starts a match at the present moment, with everyone on their pegs.
    pub(crate) fn enter(&mut self, it: &Match, fisheries: &Fisheries, env: &Environment) {
        self.running = Running::new(setup_now(it.id, self.calendar.note_entry(it.id), env), fisheries, env);
    }

    /// `env` is [the code's](Environment::for_a_friendly).
    pub(crate) fn begin_a_friendly(&mut self, code: MatchCode, fisheries: &Fisheries, env: &Environment) {
        let setup = setup_now(code.terms().id, code.terms().entry, env);
        self.running = Running::new(setup, fisheries, env).map(|running| running.under(code));
    }

    /// Enters an angler in the match under way, if there is one, and lends them its rod.
    pub(crate) fn admit(&mut self, actor: &mut ActorMut) {
        self.running.iter_mut().for_each(|running| running.admit(actor));
    }

    /// Takes back a lent rod. The angler's fish stay on the board.
    pub(crate) fn excuse(&mut self, actor: &mut ActorMut) {
        self.running.iter_mut().for_each(|running| running.excuse(actor));
    }

    pub(crate) fn step(&mut self, anglers: &Anglers, fishing: &Fishing, out: &mut Outbox) {
        self.running.iter_mut().for_each(|running| running.step(anglers, fishing, out));
    }

    /// Counts a fair catch toward the match and the water's records. A fish that was put into the water counts for neither.
    pub(crate) fn count_catch(&mut self, fish: Specimen, is_stocked: bool, actor: &mut ActorMut) {
        let env = actor.env;
        if is_stocked {
            return self.running.iter().for_each(|_| actor.tell(MatchEvent::NotWild));
        }
        self.running.iter_mut().for_each(|running| running.count_catch(fish, actor));
        if let Ok(setup) = actor.read().setup()
            && env.content().matches.venue(env.water().id).is_some()
            && !env.is_a_locals()
            && !fish.genes.bred
        {
            let record = Record::of_a_fish(Entrant::Player(actor.who), fish);
            self.boards.entry(env.water().id).or_default().claim(Feat::on(setup.flow), record, actor.out);
        }
    }

    pub(crate) fn read_old_records(&mut self, fisheries: &Fisheries, env: &Environment) {
        self.boards.entry(env.water().id).or_default().fish_an_old_outing(fisheries, env);
    }

    pub(crate) fn go_to_the_scales(&mut self) {
        self.running.iter_mut().for_each(Running::go_to_the_scales);
    }

    /// The match stays on offer.
    pub(crate) fn withdraw(&mut self, out: &mut Outbox) {
        self.running = None;
        out.tell(AnglerId::FIRST, MatchEvent::Withdrew);
    }

    /// Writes the weigh-in on the board, and pays the players. The host takes an absent guest's winnings.
    pub(crate) fn finish(&mut self, anglers: &mut Anglers, env: &Environment, out: &mut Outbox) {
        let Some(running) = self.running.take() else { return };
        let (it, standings) = (running.card(), running.standings());
        let board = self.boards.entry(it.water).or_default();
        board.claim_for_a_match(&running, out);
        let mut best = None;
        for Placing { entrant, place, .. } in standings {
            let Entrant::Player(who) = entrant else { continue };
            let (won, taker) = (self.winnings(it, place, env), Some(who).filter(|&who| anglers.is_present(who)));
            let actor = &mut anglers.actor_mut(taker.unwrap_or(AnglerId::FIRST), env, out);
            actor.earn(won.coins);
            it.prize.iter().filter(|_| won.prize).for_each(|(&item, &count)| actor.give(item, count));
            won.garment.into_iter().for_each(|garment| actor.tell(PeopleEvent::Given(garment)));
            best = best.or(place);
        }
        self.calendar.note_result(it.id, best);
        out.tell(AnglerId::FIRST, MatchEvent::Finished { id: it.id, place: best });
    }

    /// The last moment at which the posted match can still be entered.
    pub(crate) fn entries_close(&self) -> Option<Moment> {
        self.calendar.entries_close()
    }

    pub(crate) fn store(&self) -> save::Matches {
        let Self { calendar: Calendar { history, posted }, running, boards } = self;
        save::Matches {
            history: history.store(),
            posted: posted.store(),
            under_way: running.as_ref().map(Running::store),
            boards: boards.store(),
        }
    }

    pub(crate) fn restore(shape: &save::Matches, fisheries: &Fisheries, env: &Environment) -> Result<Self, Unfit> {
        Ok(Self {
            calendar: Calendar { history: restore(&shape.history)?, posted: restore(&shape.posted)? },
            running: shape.under_way.as_ref().map_or(Ok(None), |it| Running::restore(it, fisheries, env))?,
            boards: restore(&shape.boards)?,
        })
    }
}
