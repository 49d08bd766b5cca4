//! The adviser: for a wanted fish, what is wrong now and the one next step. It reads only a [`PlayerView`].
//!
//! A [`Plan`] is the kit, place and hour that the fish's card calls for. `verdict` holds the present against it and lists
//! the [`Fault`]s, `step` answers the first of them, and `detour` finds another fish to go after while this one is out of reach.

mod detour;
mod earning;
mod fault;
mod feed;
mod hours;
mod kit;
mod needs;
mod place;
mod plan;
mod shelf;
mod step;
#[cfg(test)]
mod tests;
mod verdict;
mod way;
mod workshop;

use std::collections::BTreeMap;
use std::rc::Rc;

use base::{Coins, Moment, SpeciesId, WaterId};
use bite::{Fact, Facts};
use tackle::Gear;

pub use fault::Fault;
pub use hours::Schedule;
pub use place::Mark;
pub use plan::Plan;
pub use step::{Answer, Step, Technique};

use self::kit::Spending;
use self::needs::Needs;
use self::step::Next;
use crate::knowledge::Terms;
use crate::{Command, Interest, PlayerView};

/// A closed water may ask for a fish that asks for a level, and that for coins.
const MOST_DETOURS: usize = 4;

#[derive(Clone, Debug, PartialEq)]
pub struct Advice {
    pub species: SpeciesId,
    /// Everything that is known to be wrong. The first is the one to say, and the one that `step` answers.
    pub faults: Vec<Fault>,
    /// What the fish makes of the line that is out; `None` without one.
    pub interest: Option<Interest>,
    /// `None` while its water, its level or its tackle is out of reach, or too little is known to choose any.
    pub plan: Option<Rc<Plan>>,
    /// The fish that `step` is about, if another has to be caught first: to open a water, or for a level or coins.
    pub detour: Option<SpeciesId>,
    /// What the purse and the keepnet together lack for the next purchase.
    pub short: Option<Coins>,
    pub step: Step,
}

base::closed_set! {
    /// How one point of a fish's needs stands.
    pub enum Check {
        Right = "right",
        /// Something else would suit it better, by too little to be worth the change.
        Fair = "fair",
        Wrong = "wrong",
        Unknown = "unknown",
    }
}

impl Advice {
    /// The points of a checklist, in the order in which their faults are told. `Hours` stands for all of its times.
    pub const POINTS: [Fact; 8] =
        [Fact::Rod, Fact::Bait, Fact::Hook, Fact::Layer, Fact::Line, Fact::Leader, Fact::Haunt, Fact::Hours];

    pub fn fault(&self) -> Option<Fault> {
        self.faults.first().copied()
    }

    /// A line is out, and the fish cannot take it.
    pub fn is_not_counting(&self) -> bool {
        self.interest == Some(Interest::None)
    }

    /// A point is wrong exactly if one of the faults is about it, so a checklist cannot disagree with the sentence.
    pub fn check(&self, game: PlayerView, point: Fact) -> Check {
        let is_known = game.known(self.species).has(point) || game.legend_card(self.species).is_some();
        // A tick is for a part that nothing could better, so that no other part or clue can turn it into a cross.
        let is_second_best = || {
            let card = game.card(self.species).filter(|card| game.legend_card(card.id).is_none());
            let factors = card.zip(game.setup().ok()).and_then(|(card, setup)| card.appraise(&setup));
            factors.is_some_and(|factors| verdict::GAIN * factors.grade(point) < 1.0)
        };
        match self.faults.iter().any(|fault| fault.point() == Some(point)) {
            true => Check::Wrong,
            false if is_known && self.plan.is_some() && is_second_best() => Check::Fair,
            false if is_known && self.plan.is_some() => Check::Right,
            false => Check::Unknown,
        }
    }
}

/// Gives advice, and keeps its plans for as long as nothing that they rest on changes.
#[derive(Default)]
pub struct Adviser {
    basis: Option<Basis>,
    /// Each with what was known of its fish: the facts, and the parts of its tale.
    plans: BTreeMap<(SpeciesId, Spending), ((Facts, usize), Planned)>,
}

type Planned = Result<Rc<Plan>, Fault>;

/// All that a plan rests on, besides what is known of its fish.
#[derive(PartialEq)]
struct Basis {
    gear: Gear,
    circumstances: Circumstances,
}

#[derive(PartialEq)]
struct Circumstances {
    hour: u64,
    water: WaterId,
    climate: world::Climate,
    level: u32,
    open_waters: usize,
    pin: (Option<SpeciesId>, Option<Terms>),
}

impl Adviser {
    /// `None` if the game has no such species.
    pub fn advise(&mut self, game: PlayerView, species: SpeciesId) -> Option<Advice> {
        self.forget_stale_plans(game);
        let needs = Needs::of(game, species)?.watched();
        let planned = self.plan(needs, Spending::AsNeeded);
        let (faults, mut next) = step::assess(needs, &planned);
        let (mut detour, mut short) = (None, None);
        for _ in 0..MOST_DETOURS {
            let Next::Detour(reason) = next else { break };
            short = reason.coins().or(short);
            let Some((other, planned)) = self.fish_for(game, reason) else { break };
            (detour, next) = (Some(other.card.id), step::assess(other.watched(), &planned).1);
        }
        // With no fish to name, any will do.
        let mut step = if let Next::Take(step) = next { step } else { Step::cast(None, Technique::default()) };
        if let Answer::Rig { .. } = step.answer {
            step.commands.insert(0, Command::NoteRack(Some(species)));
        }
        Some(Advice { species, faults, interest: needs.interest, plan: planned.ok(), detour, short, step })
    }

    fn forget_stale_plans(&mut self, game: PlayerView) {
        let circumstances = Circumstances {
            hour: game.now().0 / Moment::HOUR,
            water: game.water().id,
            climate: *game.climate(),
            level: game.log().level(),
            open_waters: detour::open_waters(game).count(),
            pin: (game.pinned(), game.pin_terms()),
        };
        if self.basis.as_ref().is_none_or(|basis| basis.circumstances != circumstances || basis.gear != *game.gear()) {
            *self = Self { basis: Some(Basis { gear: game.gear().clone(), circumstances }), plans: BTreeMap::new() };
        }
    }

    fn plan(&mut self, needs: Needs, spending: Spending) -> Planned {
        let (key, known) = ((needs.card.id, spending), (needs.card.facts(), needs.parts_heard()));
        if let Some((_, planned)) = self.plans.get(&key).filter(|(then, _)| *then == known) {
            return planned.clone();
        }
        let planned = Plan::new(needs, spending).map(Rc::new);
        self.plans.insert(key, (known, planned.clone()));
        planned
    }
}

impl PlayerView<'_> {
    /// Advice worked out afresh. Whoever asks again and again keeps an [`Adviser`].
    pub fn advice(self, species: SpeciesId) -> Option<Advice> {
        Adviser::default().advise(self, species)
    }

    /// Whether the player has learned that this is one of the species' hours, and knows of nothing that keeps it away.
    pub fn biting_now(self, species: SpeciesId) -> bool {
        self.card(species).is_some_and(|card| {
            card.hours().is_some_and(|hours| hours.contains(self.now().hour())) && card.appetite(self.now()) > 0.0
        })
    }
}
