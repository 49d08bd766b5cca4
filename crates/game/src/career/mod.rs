//! `Career`: the album's log, quests, achievements and skills. Nothing is accepted or handed in: a goal that is met
//! pays by itself.

mod deeds;
mod finds;
mod log;
mod pages;
mod quests;
mod skills;
mod stored;
#[cfg(test)]
mod tests;

use std::collections::{BTreeMap, BTreeSet};

use base::{FindId, Moment, Specimen, SpotId, WaterId};
use content::{Deed, Page};
use serde::{Deserialize, Serialize};
use tackle::Bench;
use world::Trapped;

pub use log::{CreatureRecord, Entry, Log, Record};
pub use skills::Skill;

use self::finds::Finds;
use crate::command::require;
use crate::environment::Environment;
use crate::market::TOP_RANK;
use crate::outbox::{Effect, Outbox};
use crate::{AnglerId, Command, Event, Refusal};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum CareerCommand {
    /// Spends points on a skill, or takes them back.
    SetRank(Skill, u32),
    /// Keeps a quest on the bank's card until it is done; `None` leaves the choice to the game.
    Follow(Option<String>),
    /// Whether the first quests prompt. They count either way.
    SetLessons(bool),
}

#[derive(Clone, Debug, PartialEq)]
pub enum CareerEvent {
    /// Its reward is already in the bag.
    QuestDone(String),
    Achieved(String),
    /// The profile is from before knacks, and has this many points to spend afresh.
    PointsReturned(u32),
}

impl From<CareerCommand> for Command {
    fn from(command: CareerCommand) -> Self {
        Self::Career(command)
    }
}

impl From<CareerEvent> for Event {
    fn from(event: CareerEvent) -> Self {
        Self::Career(event)
    }
}

#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Career {
    log: Log,
    finds: Finds,
    /// The pages of the album whose rewards have been taken.
    rewarded: BTreeSet<Page>,
    tallies: BTreeMap<Deed, u32>,
    /// What has gone onto the tallies in this step. It is empty between steps.
    new_deeds: Vec<(Deed, u32)>,
    /// When each quest and achievement was met.
    done: BTreeMap<String, Moment>,
    ranks: [u32; Skill::ALL.len()],
    /// The player has yet to be told that their points were given back.
    points_returned: bool,
    followed: Option<String>,
    lessons_skipped: bool,
}

impl Career {
    /// With `rank` in every skill, and no knack.
    pub(crate) fn of_rank(rank: u32) -> Self {
        Self { ranks: [rank.min(Skill::TOP_RANK); Skill::ALL.len()], ..Self::default() }
    }

    pub(crate) fn check(&self, command: &CareerCommand, env: &Environment) -> Result<(), Refusal> {
        match command {
            CareerCommand::SetRank(skill, rank) => {
                require(*rank <= Skill::KNACK_RANK, Refusal::Unknown)?;
                let purse = Skill::cost(self.rank(*skill)) + self.skill_points(env);
                require(Skill::cost(*rank) <= purse, Refusal::NoSkillPoints)
            }
            CareerCommand::Follow(Some(id)) => {
                let mut quests = self.open_chapters(env).flat_map(|chapter| &chapter.quests);
                require(quests.any(|quest| quest.id == *id) && !self.is_done(id), Refusal::Unknown)
            }
            CareerCommand::Follow(None) | CareerCommand::SetLessons(_) => Ok(()),
        }
    }

    pub(crate) fn apply(&mut self, command: &CareerCommand) {
        match command {
            CareerCommand::SetRank(skill, rank) => self.ranks[skill.index()] = *rank,
            CareerCommand::Follow(id) => self.followed.clone_from(id),
            CareerCommand::SetLessons(on) => self.lessons_skipped = !on,
        }
    }

    pub(crate) fn log(&self) -> &Log {
        &self.log
    }

    pub(crate) fn finds(&self) -> &Finds {
        &self.finds
    }

    pub(crate) fn record_find(&mut self, id: FindId) {
        self.finds.add(id);
    }

    /// Counts a catch toward this water's treasure, which may come up with it.
    pub(crate) fn dredge(&mut self, who: AnglerId, env: &Environment, out: &mut Outbox) {
        if let Some(id) = self.finds.count_catch(&self.log, env) {
            out.cause(who, Effect::Found(id));
            out.tell(who, Event::TreasureFound(id));
        }
    }

    /// A career's first fish is still to come. It cannot be lost, and nothing else takes its place.
    pub(crate) fn awaits_first_catch(&self, env: &Environment) -> bool {
        env.has_a_career() && self.log.species_found() == 0
    }

    /// Writes a fair catch into the album. `stocked` says that it was put into this water.
    pub(crate) fn record(
        &mut self,
        who: AnglerId,
        fish: Specimen,
        spot: SpotId,
        stocked: bool,
        env: &Environment,
        out: &mut Outbox,
    ) -> Entry {
        let entry = self.log.entry_for(fish, stocked, env);
        self.log.add(fish, spot, env);
        self.gain_experience(who, entry.experience, out);
        if let (None, Some(species)) = (entry.previous_best, env.species(fish.species).filter(|it| it.word.is_none())) {
            self.announce_if_full(who, Page::Water(species.water), env, out);
        }
        entry
    }

    pub(crate) fn record_creature(&mut self, who: AnglerId, catch: Trapped, env: &Environment, out: &mut Outbox) {
        if self.log.add_creature(catch) == 1 {
            self.announce_if_full(who, Page::Traps, env, out);
        }
    }

    pub(crate) fn record_brood(&mut self, fry: base::Fry) {
        self.log.note_morph(fry.species, fry.morph);
    }

    pub(crate) fn gain_experience(&mut self, who: AnglerId, experience: u32, out: &mut Outbox) {
        let before = self.log.level();
        self.log.gain(experience);
        if self.log.level() > before {
            out.tell(who, Event::LevelReached(self.log.level()));
        }
    }

    pub(crate) fn rank(&self, skill: Skill) -> u32 {
        self.ranks[skill.index()]
    }

    pub(crate) fn bonus(&self, skill: Skill) -> f32 {
        skill.bonus(self.rank(skill))
    }

    pub(crate) fn has_knack(&self, skill: Skill) -> bool {
        self.rank(skill) >= Skill::KNACK_RANK
    }

    /// Points that are not spent. A sandbox has enough for everything.
    pub(crate) fn skill_points(&self, env: &Environment) -> u32 {
        let all = Skill::cost(Skill::KNACK_RANK) * Skill::ALL.len() as u32;
        let earned = if env.is_sandbox() { all } else { self.log.level().min(Skill::MOST_POINTS) };
        earned.saturating_sub(self.ranks.into_iter().map(Skill::cost).sum())
    }

    /// Says so once, if an older save's points were given back.
    pub(crate) fn tell_of_returned_points(&mut self, env: &Environment, out: &mut Outbox) {
        if std::mem::take(&mut self.points_returned) {
            out.tell(AnglerId::FIRST, CareerEvent::PointsReturned(self.skill_points(env)));
        }
    }

    /// Whether the way to a water is known yet.
    pub(crate) fn check_open(&self, water: WaterId, env: &Environment) -> Result<(), Refusal> {
        env.content().water(water).ok_or(Refusal::Unknown)?;
        let key = env.content().career.key_to(water).filter(|_| !env.is_sandbox() && !env.is_a_friendly());
        require(key.is_none_or(|key| self.is_done(&key.id)), Refusal::WaterClosed(water))
    }

    /// How far the stall's stock has grown: one rank for each open water, up to the top.
    pub(crate) fn stall_rank(&self, env: &Environment) -> u8 {
        let open = env.content().built_in().waters.iter().filter(|water| self.check_open(water.id, env).is_ok());
        open.count().min(TOP_RANK.into()) as u8
    }

    /// What can be bought and made by now.
    pub(crate) fn bench<'a>(&self, env: &'a Environment) -> Bench<'a> {
        Bench { catalogue: env.catalogue(), rank: self.stall_rank(env) }
    }
}
