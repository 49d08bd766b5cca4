//! `Running`: a match from the countdown to the weigh-in.

use std::ops::RangeInclusive;

use base::{MatchId, Moment, PersonId, STEPS_PER_SECOND, Specimen};
use content::Match;
use fight::Difficulty;
use save::{Stored, Unfit, restore, stored_as};
use tackle::{Gear, Kit, KitId, Socket};

use super::basket::standings;
use super::local::{Local, Peg, common_knowledge, lend_the_locals_tackle};
use super::{Basket, Challenge, Entrant, MatchCode, MatchEvent, Placing};
use crate::anglers::{Actor, ActorMut, Anglers, PerAngler};
use crate::environment::Environment;
use crate::fisheries::Fisheries;
use crate::fishing::Fishing;
use crate::outbox::Outbox;
use crate::{AnglerId, Footing, PlayerView};

/// The steps of a match at which it begins and the horn sounds, and by which a fish that was on must be in.
const START: u32 = 6 * STEPS_PER_SECOND;
const HORN: u32 = START + Running::SECONDS * STEPS_PER_SECOND;
const LAST_FISH: u32 = HORN + MINUTE;
const MINUTE: u32 = 60 * STEPS_PER_SECOND;
/// Steps after the horn before anyone is called to the scales.
const BREATH: u32 = 3 * STEPS_PER_SECOND;
/// Seconds that are counted aloud before the start.
const COUNTED: u32 = 3;
/// Metres from the middle of the stretch to each of its ends, and to the rivals' pegs. All are in the smallest frame.
const HALF_THE_STRETCH: f32 = 16.0;
const PEGS: [f32; 3] = [-6.5, 10.0, -12.5];

/// With the album and its valley, this decides all that the rivals do.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct MatchSetup {
    pub id: MatchId,
    pub seed: u64,
    pub starts: Moment,
    pub difficulty: Difficulty,
}

stored_as!(MatchSetup => MatchSetup { id, seed, starts, difficulty });

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum MatchStage {
    Countdown,
    Fishing,
    /// The horn has gone, and only a fish that was on by then still counts.
    LastFish,
    /// It waits for [`MatchCommand::Finish`](super::MatchCommand).
    WeighIn,
}

/// One player's part.
#[derive(Clone, Debug, Default, PartialEq)]
struct Entry {
    entered: bool,
    fish: Vec<Specimen>,
    /// The horn has gone, and they have nothing on that could still count.
    stopped: bool,
    /// The rod that was in hand before one was lent.
    own_rod: Option<KitId>,
}

stored_as!(Entry => MatchEntry { entered, fish, stopped, own_rod });

#[derive(Clone)]
pub struct Running {
    setup: MatchSetup,
    card: Match,
    steps: u32,
    entries: PerAngler<Entry>,
    rivals: Vec<Local>,
    at_the_scales: bool,
    /// Only a friendly has one.
    code: Option<MatchCode>,
}

impl Running {
    /// From the start to the horn.
    pub const SECONDS: u32 = 8 * 60;

    /// `None` unless the anglers are at the match's water.
    pub(super) fn new(setup: MatchSetup, fisheries: &Fisheries, env: &Environment) -> Option<Self> {
        let card = env.content().matches.find(setup.id).filter(|card| card.water == env.water().id)?.clone();
        let (venue, known) = (env.content().matches.venue(card.water)?, common_knowledge(env));
        let rival = |(&person, offset): (&PersonId, f32)| {
            let tackle = card.lent.as_ref().or(venue.locals.get(&person))?;
            let (at, seed) = (card.at + offset, setup.seed ^ base::hash(person.as_str()));
            let peg = Peg { person, tackle, at, form: card.form, seed, kind: card.kind, known: Some(known.clone()) };
            Local::new(peg, fisheries, env.for_a_local(setup.starts, setup.difficulty))
        };
        let rivals = card.rivals.iter().zip(PEGS).filter_map(rival).collect();
        Some(Self { setup, card, steps: 0, entries: Default::default(), rivals, at_the_scales: false, code: None })
    }

    pub(super) fn under(self, code: MatchCode) -> Self {
        Self { code: Some(code), ..self }
    }

    pub(crate) fn code(&self) -> Option<&MatchCode> {
        self.code.as_ref()
    }

    /// The weigh-in that came with a friendly's code.
    pub fn challenge(&self) -> Option<Challenge> {
        self.code()?.challenge()
    }

    /// Either player is ahead of it.
    pub fn has_beaten_the_challenge(&self) -> bool {
        let beats = |it: Challenge| AnglerId::ALL.iter().any(|&who| it.is_beaten_by(self.basket(who), self.card.kind));
        self.challenge().is_some_and(beats)
    }

    pub fn setup(&self) -> MatchSetup {
        self.setup
    }

    /// Its line of the programme.
    pub fn card(&self) -> &Match {
        &self.card
    }

    pub fn stage(&self) -> MatchStage {
        match self.steps {
            _ if self.at_the_scales => MatchStage::WeighIn,
            ..START => MatchStage::Countdown,
            START..HORN => MatchStage::Fishing,
            HORN.. => MatchStage::LastFish,
        }
    }

    /// Until the horn.
    pub fn steps_left(&self) -> u32 {
        HORN.saturating_sub(self.steps.max(START))
    }

    /// Metres along the bank within which a fish counts.
    pub fn stretch(&self) -> RangeInclusive<f32> {
        self.card.at - HALF_THE_STRETCH..=self.card.at + HALF_THE_STRETCH
    }

    /// The leader comes first.
    pub fn standings(&self) -> Vec<Placing<'_>> {
        let players = AnglerId::ALL.into_iter().zip(&self.entries).filter(|(_, entry)| entry.entered);
        let players = players.map(|(who, entry)| (Entrant::Player(who), Basket(&entry.fish)));
        let rivals = self.rivals.iter().map(|rival| (Entrant::Local(rival.person), Basket(&rival.caught)));
        standings(self.card.kind, players.chain(rivals))
    }

    pub fn basket(&self, who: AnglerId) -> Basket<'_> {
        Basket(&self.entries[who.index()].fish)
    }

    /// Each rival, and their fishing as they see it themselves.
    pub fn rivals(&self) -> impl Iterator<Item = (PersonId, PlayerView<'_>)> {
        self.rivals.iter().map(|rival| (rival.person, rival.view()))
    }

    pub(crate) fn is_on_the_stretch(&self, actor: Actor) -> bool {
        actor.footing() == Footing::Bank && self.stretch().contains(&actor.position().x)
    }

    /// Where there is one rod for all, its bait, hook and depth are the angler's to choose, and nothing else.
    pub(crate) fn allows(&self, before: &Gear, after: &Gear) -> bool {
        let frame = |kit: &Kit| [Socket::Reel, Socket::Line].map(|socket| kit.get(socket).cloned());
        self.card.lent.is_none()
            || after.held() == before.held() && frame(&after.held_rod().kit) == frame(&before.held_rod().kit)
    }

    pub(super) fn admit(&mut self, actor: &mut ActorMut) {
        let entry = &mut self.entries[actor.who.index()];
        entry.entered |= self.steps < HORN;
        let (gear, catalogue) = actor.gear_mut();
        if let Some((lent, kit)) = self.card.lent.as_ref().and_then(|lent| Some((lent, lent.kit(catalogue)?))) {
            entry.own_rod = Some(gear.held());
            gear.borrow_only(catalogue, &kit, lent.baits(catalogue));
        } else if self.code.is_some() {
            lend_the_locals_tackle(actor);
        }
    }

    pub(super) fn excuse(&mut self, actor: &mut ActorMut) {
        if let Some(own) = self.entries[actor.who.index()].own_rod.take() {
            let (gear, catalogue) = actor.gear_mut();
            gear.borrow(catalogue, &[], &[]);
            _ = gear.hold(own);
        }
    }

    pub(super) fn count_catch(&mut self, fish: Specimen, actor: &mut ActorMut) {
        let (who, entry) = (actor.who, &self.entries[actor.who.index()]);
        if !entry.entered || entry.stopped || self.at_the_scales {
            return;
        }
        let has_the_rod = entry.own_rod.is_none() || actor.read().gear().held_rod().kit.blank().lent;
        if !has_the_rod || !self.is_on_the_stretch(actor.read()) {
            return actor.tell(MatchEvent::Disallowed);
        }
        let (before, was_ahead) = (self.place_of(Entrant::Player(who)), self.has_beaten_the_challenge());
        self.entries[who.index()].fish.push(fish);
        self.report_a_catch(Entrant::Player(who), fish, before, actor.out);
        if self.has_beaten_the_challenge() && !was_ahead {
            actor.out.tell(AnglerId::FIRST, MatchEvent::BeatTheChallenge);
        }
    }

    fn place_of(&self, entrant: Entrant) -> Option<u32> {
        self.standings().iter().find(|placing| placing.entrant == entrant)?.place
    }

    fn report_a_catch(&self, entrant: Entrant, fish: Specimen, place_before: Option<u32>, out: &mut Outbox) {
        out.tell(AnglerId::FIRST, MatchEvent::Scored(entrant, fish));
        if let Some(place) = self.place_of(entrant).filter(|&place| place_before.is_none_or(|before| place < before)) {
            out.tell(AnglerId::FIRST, MatchEvent::Climbed(entrant, place));
        }
    }

    pub(super) fn step(&mut self, anglers: &Anglers, fishing: &Fishing, out: &mut Outbox) {
        if self.at_the_scales {
            return;
        }
        self.step_the_rivals(out);
        let signal = match self.steps {
            START => Some(MatchEvent::Began),
            HORN => Some(MatchEvent::Horn),
            steps if steps == HORN - MINUTE => Some(MatchEvent::LastMinute),
            steps => (1..=COUNTED).find(|left| steps + left * STEPS_PER_SECOND == START).map(MatchEvent::Counted),
        };
        signal.into_iter().for_each(|signal| out.tell(AnglerId::FIRST, signal));
        for (who, entry) in AnglerId::ALL.into_iter().zip(&mut self.entries).filter(|_| self.steps >= HORN) {
            entry.stopped |= self.steps >= LAST_FISH || !anglers.is_present(who) || !fishing.of(who).has_a_fish_on();
        }
    }

    fn step_the_rivals(&mut self, out: &mut Outbox) {
        self.steps = (self.steps + 1).min(LAST_FISH + 1);
        let may_fish = (START..HORN).contains(&self.steps);
        let fishing = if self.steps <= LAST_FISH { self.rivals.len() } else { 0 };
        for index in 0..fishing {
            let rival = &mut self.rivals[index];
            let (person, had) = (rival.person, rival.caught.len());
            rival.step(may_fish).for_each(|event| out.tell(AnglerId::FIRST, MatchEvent::Rival(person, event)));
            for fish in rival.caught.split_off(had) {
                let before = self.place_of(Entrant::Local(person));
                self.rivals[index].caught.push(fish);
                self.report_a_catch(Entrant::Local(person), fish, before, out);
            }
        }
    }

    /// No fish can count any more.
    pub(crate) fn is_over(&self) -> bool {
        let is_fighting = |rival: &Local| rival.view().fishing().phase.has_a_fish_on();
        self.steps >= HORN + BREATH
            && !self.at_the_scales
            && self.entries.iter().all(|entry| entry.stopped)
            && (self.steps >= LAST_FISH || !self.rivals.iter().any(is_fighting))
    }

    pub(super) fn go_to_the_scales(&mut self) {
        self.at_the_scales = true;
    }

    pub(super) fn store(&self) -> save::MatchUnderWay {
        let Self { setup, steps, entries, at_the_scales, card: _, rivals: _, code: _ } = self;
        save::MatchUnderWay {
            setup: setup.store(),
            steps: *steps,
            entries: entries.store(),
            at_the_scales: *at_the_scales,
        }
    }

    /// The rivals fish their match again, as far as it had come.
    pub(super) fn restore(
        shape: &save::MatchUnderWay,
        fisheries: &Fisheries,
        env: &Environment,
    ) -> Result<Option<Self>, Unfit> {
        let Some(mut running) = Self::new(restore(&shape.setup)?, fisheries, env) else { return Ok(None) };
        (0..shape.steps.min(LAST_FISH + 1)).for_each(|_| running.step_the_rivals(&mut Outbox::default()));
        Ok(Some(Self { entries: restore(&shape.entries)?, at_the_scales: shape.at_the_scales, ..running }))
    }
}
