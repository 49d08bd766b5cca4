//! `Environment`: the content, the species, the clock, the place and the weather. Every feature reads it, and only
//! `Game` changes it.

mod roster;
mod stored;
mod strike_table;

use std::sync::Arc;

use base::{Moment, Repair, STEPS_PER_TICK, Species, SpeciesId, WaterId, Word, WorkId, WorkState};
use content::{Album, Content};
use fight::{Difficulty, Preset};
use save::Stored;
use tackle::Catalogue;
use world::{Climate, Conditions, Frenzy, Plot, Point, Water, Yard};

use crate::matches::Terms;

pub(crate) use roster::Roster;
pub use strike_table::lure_class;
pub(crate) use strike_table::strike_row;

/// A new game opens as the sun comes up.
const FIRST_MOMENT: Moment = Moment::at(0, 6);
/// The sky changes slowly and costs more to work out than the rest of a step, so it is read ten times a second.
const STEPS_PER_READING: u64 = 6;
/// The nearest that a rig comes to the water's edges, in metres.
const EDGE: f32 = 0.5;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mode {
    Career,
    /// Every water and all gear, with the time and the weather at the player's command.
    Sandbox,
}

#[derive(Clone)]
pub(crate) struct Environment {
    /// As the game was opened with it.
    charted: Arc<Content>,
    /// The same, with its works as they are by now.
    content: Arc<Content>,
    roster: Arc<Roster>,
    /// Every random number generator of the profile descends from this.
    seed: u64,
    mode: Mode,
    /// This is the small game in which one of the valley's people fishes.
    is_a_locals: bool,
    /// This is the game of one match from a code.
    is_a_friendly: bool,
    difficulty: Difficulty,
    /// Steps lived through, which resting does not add to.
    played: u64,
    /// The position, among the content's places, of the water that the anglers are at.
    place: usize,
    climate: Climate,
    /// As they were last read, but for their moment, which is the present.
    conditions: Conditions,
}

/// What a move of the clock changed.
pub(crate) struct ClockChange {
    pub(crate) since: Moment,
    pub(crate) new_frenzy: Option<Frenzy>,
    pub(crate) thawed: bool,
}

fn read_conditions(climate: &Climate, water: &Water, now: Moment) -> Conditions {
    Conditions { moment: now, ..climate.at(water, Moment(now.0 - now.0 % STEPS_PER_READING)) }
}

impl Environment {
    pub(crate) fn new(content: Arc<Content>, album: Album, seed: u64, mode: Mode) -> Self {
        let (roster, climate) = (Roster::new(&content, &album, Arc::new(album.store())), Climate::new(seed));
        let conditions = read_conditions(&climate, content.place(0), FIRST_MOMENT);
        Self {
            charted: Arc::clone(&content),
            content,
            roster,
            seed,
            mode,
            is_a_locals: false,
            is_a_friendly: false,
            difficulty: Difficulty::default(),
            played: 0,
            place: 0,
            climate,
            conditions,
        }
    }

    /// The same water, fish and weather from `starts` on, for a local to fish in. A sandbox's fixed weather holds too.
    pub(crate) fn for_a_local(&self, starts: Moment, difficulty: Difficulty) -> Self {
        let (is_a_locals, is_a_friendly) = (true, false);
        let mut env = Self { mode: Mode::Career, is_a_locals, is_a_friendly, difficulty, played: 0, ..self.clone() };
        env.set_clock(starts);
        env
    }

    /// At `water`, as a code's match starts.
    pub(crate) fn for_a_friendly(content: Arc<Content>, album: Album, terms: &Terms, water: WaterId) -> Self {
        let mut env = Self::new(content, album, terms.valley, Mode::Career);
        (env.is_a_friendly, env.difficulty, env.climate.fixed) = (true, terms.difficulty, terms.weather);
        env.move_to(water);
        env.set_clock(terms.starts);
        env
    }

    /// Lives through one step. Returns a change only when the conditions were read anew.
    pub(crate) fn tick(&mut self) -> Option<ClockChange> {
        self.played += 1;
        let now = self.now().after(1);
        if now.0.is_multiple_of(STEPS_PER_READING) {
            return Some(self.set_clock(now));
        }
        self.conditions.moment = now;
        None
    }

    pub(crate) fn set_clock(&mut self, now: Moment) -> ClockChange {
        let after = read_conditions(&self.climate, self.water(), now);
        let before = std::mem::replace(&mut self.conditions, after);
        ClockChange {
            since: before.moment,
            new_frenzy: after.frenzy.filter(|&frenzy| before.frenzy != Some(frenzy)),
            thawed: before.frozen && !after.frozen,
        }
    }

    /// An unknown water leaves the anglers where they are.
    pub(crate) fn move_to(&mut self, water: WaterId) -> ClockChange {
        self.place = self.place_of(water).unwrap_or(self.place);
        self.set_clock(self.now())
    }

    /// `None` gives the sky back to the climate.
    pub(crate) fn fix_weather(&mut self, weather: Option<base::Weather>) -> ClockChange {
        self.climate.fixed = weather;
        self.set_clock(self.now())
    }

    pub(crate) fn set_works(&mut self, state: impl Fn(WorkId) -> WorkState) {
        self.content = Arc::new(self.charted.with_works(state));
        // A frenzy is at one of the water's spots, and a work adds one.
        self.conditions = read_conditions(&self.climate, self.water(), self.now());
    }

    pub(crate) fn add_words(&mut self, words: &[Word]) {
        Arc::make_mut(&mut self.roster).add_words(words, &self.charted);
    }

    pub(crate) fn remove_word(&mut self, species: SpeciesId) -> Option<Word> {
        Arc::make_mut(&mut self.roster).remove_word(species)
    }

    pub(crate) fn is_from_a_word(&self, id: SpeciesId) -> bool {
        self.species(id).is_some_and(|species| species.word.is_some())
    }

    /// `None` while a pack has redrawn its water.
    pub(crate) fn repair_of(&self, work: WorkId) -> Option<Repair> {
        let is_its_water = |water: &&Water| self.content.work_at(water).is_some_and(|it| it.id == work);
        self.content.waters.iter().find(is_its_water)?.work.map(|site| site.state.repair)
    }

    pub(crate) fn set_difficulty(&mut self, difficulty: Difficulty) {
        self.difficulty = difficulty;
    }

    /// Counts steps as played without living through them.
    #[cfg(test)]
    pub(crate) fn skip_play(&mut self, steps: u64) {
        self.played += steps;
    }

    pub(crate) fn content(&self) -> &Arc<Content> {
        &self.content
    }

    /// The content with every work broken.
    pub(crate) fn charted(&self) -> &Arc<Content> {
        &self.charted
    }

    pub(crate) fn catalogue(&self) -> &Catalogue {
        &self.content.catalogue
    }

    pub(crate) fn roster(&self) -> &Roster {
        &self.roster
    }

    pub(crate) fn species(&self, id: SpeciesId) -> Option<&Species> {
        self.roster.find(id)
    }

    pub(crate) fn seed(&self) -> u64 {
        self.seed
    }

    pub(crate) fn mode(&self) -> Mode {
        self.mode
    }

    pub(crate) fn is_sandbox(&self) -> bool {
        self.mode == Mode::Sandbox
    }

    pub(crate) fn is_a_locals(&self) -> bool {
        self.is_a_locals
    }

    pub(crate) fn is_a_friendly(&self) -> bool {
        self.is_a_friendly
    }

    /// There are quests and levels to go through, which no sandbox, local or friendly has.
    pub(crate) fn has_a_career(&self) -> bool {
        !self.is_sandbox() && !self.is_a_locals && !self.is_a_friendly
    }

    pub(crate) fn difficulty(&self) -> Difficulty {
        self.difficulty
    }

    pub(crate) fn preset(&self) -> Preset {
        *self.content.presets.get(self.difficulty)
    }

    pub(crate) fn now(&self) -> Moment {
        self.conditions.moment
    }

    pub(crate) fn played(&self) -> u64 {
        self.played
    }

    /// Whether this step is one of the twenty a second at which bites and fights move.
    pub(crate) fn on_tick(&self) -> bool {
        self.played.is_multiple_of(STEPS_PER_TICK.into())
    }

    pub(crate) fn climate(&self) -> &Climate {
        &self.climate
    }

    pub(crate) fn conditions(&self) -> &Conditions {
        &self.conditions
    }

    pub(crate) fn is_frozen(&self) -> bool {
        self.conditions.frozen
    }

    /// The water that the anglers are at.
    pub(crate) fn water(&self) -> &Water {
        self.content.place(self.place)
    }

    /// The position of the present water among the content's places.
    pub(crate) fn place(&self) -> usize {
        self.place
    }

    pub(crate) fn place_of(&self, water: WaterId) -> Option<usize> {
        self.content.places().position(|known| known.id == water)
    }

    /// The nearest place to `place` that is on the water.
    pub(crate) fn on_the_water(&self, place: Point) -> Point {
        let water = self.water();
        let place = Point::new(place.x.clamp(EDGE, water.length() - EDGE), place.y.clamp(EDGE, water.reach() - EDGE));
        water.yard.as_ref().map_or(place, |yard| yard.pond.confine(place))
    }

    /// There is ice or a boat to leave the bank by.
    pub(crate) fn can_leave_the_bank(&self) -> bool {
        self.is_frozen() || self.water().has_boat
    }

    pub(crate) fn home(&self) -> WaterId {
        self.content.home.id
    }

    pub(crate) fn at_home(&self) -> bool {
        self.water().yard.is_some()
    }

    pub(crate) fn yard(&self) -> &Yard {
        self.content.home.yard.as_ref().expect("the content's home has a yard")
    }

    pub(crate) fn doorstep(&self) -> Point {
        Point::new(self.yard().plot(Plot::Door).x, 0.0)
    }
}
