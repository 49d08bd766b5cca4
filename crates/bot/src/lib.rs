//! A simulated player, who starts a new career and fills the album.
//!
//! It acts only through [`Game::step`], and reads only its [`game::PlayerView`]: silhouettes and the guide's rules of
//! anatomy, the fish in its album, facts on cards, rumours, quest goals, the forecast and the stall's prices.

mod choice;
mod diary;
mod earning;
mod errands;
mod guide;
mod home;
mod hunch;
mod lighthouse;
mod matches;
mod obedient;
mod outing;
mod people;
mod quests;
mod rigging;
mod session;
mod shop;
mod skill;
mod trials;
mod trip;
mod works;

use std::collections::BTreeMap;

use base::{Body, Rng, STEPS_PER_SECOND, SpeciesId, WaterId};
use bite::Fishery;
use content::{Content, PublicContent};
use game::{AnglerId, Command, Controls, Events, Game, Inputs, Script};
use tackle::{Bench, Catalogue, Gear, Item};

pub use diary::{Diary, News, Pace};
pub use obedient::{DeadEnd, Obedient, WATCHED_EVERY};
use skill::Manner;
pub use skill::{Diligence, Skill};

const ME: AnglerId = AnglerId::FIRST;
const MINUTE: u64 = 60 * STEPS_PER_SECOND as u64;
const HOUR: u64 = 60 * MINUTE;

pub struct Bot<'a> {
    game: Game,
    content: PublicContent<'a>,
    manner: Manner,
    diligence: Diligence,
    /// Each water with only the species that have been caught, spread evenly over its spots.
    known_fish: BTreeMap<WaterId, Fishery>,
    /// The stall as it was when the bot last looked.
    stall: Bench<'a>,
    /// Everything that can go on a rod.
    parts: Vec<Item>,
    script: Script,
    inputs: Inputs,
    whims: Rng,
    pursuits: BTreeMap<SpeciesId, choice::Pursuit>,
    quarry: Option<SpeciesId>,
    /// Outings made for each quest.
    tries: BTreeMap<String, u32>,
    looked_up: [bool; Body::ALL.len()],
    /// Steps spent in menus, where the game stands still.
    in_menus: u64,
    diary: Diary,
    watcher: Option<Watcher<'a>>,
}

/// Is shown the game and its events after each step of the world.
type Watcher<'a> = Box<dyn FnMut(&Game, &Events) + 'a>;

impl<'a> Bot<'a> {
    /// Takes over `game`, which is played with `content`.
    pub fn new(content: &'a Content, game: Game, skill: Skill, seed: u64) -> Self {
        let manner = skill.manner();
        let mut script = Script::new(seed);
        (script.habit, script.reaction, script.scatter) = (manner.habit, manner.reaction, Some(manner.scatter));
        let mut bot = Self {
            stall: Bench { catalogue: &content.catalogue, rank: game.host().stall_rank() },
            game,
            content: content.public(),
            manner,
            diligence: Diligence::Usual,
            known_fish: BTreeMap::new(),
            parts: bite::every_part(&content.catalogue),
            script,
            inputs: Inputs::hands(Controls::default()),
            whims: Rng::new(seed, "bot"),
            pursuits: BTreeMap::new(),
            quarry: None,
            tries: BTreeMap::new(),
            looked_up: Default::default(),
            in_menus: 0,
            diary: Diary::default(),
            watcher: None,
        };
        bot.read_the_album();
        bot
    }

    #[must_use]
    pub fn with_diligence(self, diligence: Diligence) -> Self {
        Self { diligence, ..self }
    }

    /// From now on `watcher` is shown each step of the world, for measurements that the bot itself has no use for.
    pub fn watch(&mut self, watcher: impl FnMut(&Game, &Events) + 'a) {
        self.watcher = Some(Box::new(watcher));
    }

    /// Plays until it has nothing left to do, or until the outing during which the career turns `hours` old has ended.
    pub fn play(&mut self, hours: f64) {
        while self.hours() < hours && self.has_things_to_do() {
            let outing = self.choose();
            self.go_on(&outing);
        }
    }

    /// A full album is enough for any but a thorough player.
    fn has_things_to_do(&self) -> bool {
        let game = self.game.host();
        game.log().species_found() < game.album_cards().len()
            || self.diligence == Diligence::Thorough
                && (game.open_requests().next().is_some() || self.works_done() < self.works().count())
    }

    /// Plays on, past a full album if need be, until the career has caught this many fish.
    pub fn fish_on(&mut self, catches: u32) {
        while self.game.host().log().fish_caught() < catches {
            let outing = self.choose();
            self.go_on(&outing);
        }
    }

    pub fn game(&self) -> &Game {
        &self.game
    }

    pub fn diary(&self) -> &Diary {
        &self.diary
    }

    /// How long the player has sat at the game, menus included.
    pub fn hours(&self) -> f64 {
        self.clock() as f64 / HOUR as f64
    }

    fn clock(&self) -> u64 {
        self.game.host().played() + self.in_menus
    }

    fn catalogue(&self) -> &'a Catalogue {
        self.content.catalogue
    }

    fn gear(&self) -> &Gear {
        self.game.host().gear()
    }

    fn coins(&self) -> u32 {
        self.gear().coins().0
    }

    /// One step of the world.
    fn step(&mut self, hands: Controls) -> Events {
        self.inputs.controls[0] = hands;
        let events = self.game.step(&self.inputs);
        self.diary.note(self.clock(), &events);
        self.diary.note_tricks(self.clock(), &events);
        if let Some(watcher) = &mut self.watcher {
            watcher(&self.game, &events);
        }
        events
    }

    /// Gives a command from a menu, if the game would take it.
    fn order(&mut self, command: impl Into<Command>) -> Option<()> {
        let command = command.into();
        self.game.check(ME, &command).ok()?;
        self.linger(skill::A_COMMAND);
        let events = self.game.step(&Inputs::command(command));
        self.diary.note(self.clock(), &events);
        Some(())
    }

    /// Spends in a menu what would be `seconds` for a regular player.
    fn linger(&mut self, seconds: f32) {
        self.in_menus += (seconds * self.manner.slowness * STEPS_PER_SECOND as f32) as u64;
    }
}
