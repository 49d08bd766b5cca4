//! Runs the bite engine for a line in the water, and takes note of what it shows.

use base::{STEPS_PER_TICK, SpeciesId, Specimen, TICKS_PER_SECOND};
use bite::{Cast, Facts, Fishery, Happening, Odds, Site, Trail, Vigil};
use tackle::Setup;
use world::Point;

use super::LoreEvent;
use crate::career::Skill;
use crate::fishing::{FishingEvent, Warning};
use crate::{AnglerId, Footing, Game, Mode};

/// The species in a strike table's cell counts this many times.
const FAVOUR: f32 = 4.0;
/// A new angler's first fish is this much keener, so that it comes within the first minute.
const BEGINNERS_LUCK: f32 = 3.0;

/// One line in the water during one tick.
#[derive(Clone, Copy)]
pub(crate) struct Watch<'a> {
    pub(crate) setup: &'a Setup,
    pub(crate) place: Point,
    /// How fast the bite clock runs: 1 for a bait.
    pub(crate) rate: f32,
    /// The species in the strike table's present cell.
    pub(crate) favoured: Option<SpeciesId>,
    pub(crate) longest_wait_seconds: Option<u32>,
    /// The rod is in the hand, not on a pod, so its visitors are seen.
    pub(crate) attended: bool,
}

struct Line<'a> {
    game: &'a Game,
    watch: Watch<'a>,
}

impl Cast for Line<'_> {
    fn fishery(&self) -> &Fishery {
        self.game.fishery()
    }

    fn site(&self) -> Site<'_> {
        self.game.site(self.watch.place)
    }

    fn setup(&self) -> &Setup {
        self.watch.setup
    }

    fn odds(&self) -> Odds {
        let favour = |species| if self.watch.favoured == Some(species) { FAVOUR } else { 1.0 };
        self.game.odds(self.watch.setup, self.watch.place).favouring(favour).within(self.watch.longest_wait_seconds)
    }

    fn known(&self, species: SpeciesId) -> Option<Facts> {
        (!self.game.log().has(species)).then(|| self.game.known(species))
    }
}

impl Game {
    /// A place of this water as it is now, with its feed.
    pub fn site(&self, place: Point) -> Site<'_> {
        let mut site = Site::new(self.water(), place, self.conditions(), self.stocks());
        site.fed = self.fed_at(place);
        site.luck = self.bonus(Skill::AnglersLuck);
        if self.mode() == Mode::Career {
            site.level = self.log().level();
        }
        site
    }

    /// The lottery for `setup` at `place`, trails and beginner's luck included.
    pub fn odds(&self, setup: &Setup, place: Point) -> Odds {
        let fishery = self.fishery();
        let odds = fishery.odds(&self.site(place), setup).favouring(|_| 1.0 + self.bonus(Skill::Naturalist));
        let species = |id| fishery.resident(id).map(|resident| &resident.species);
        let is_first_catch = |id| species(id).is_some_and(|species| species.first_catch);
        let beginning = self.mode() == Mode::Career && self.log().species_found() == 0;
        if beginning && odds.weights().iter().any(|&(id, _)| is_first_catch(id)) {
            return odds.favouring(|id| if is_first_catch(id) { BEGINNERS_LUCK } else { 0.0 });
        }
        odds.favouring(|id| self.trail(id).zip(species(id)).map_or(1.0, |(trail, species)| trail.factor(species.tier)))
    }

    /// One tick of a waiting line. Returns the fish at the moment that it takes.
    pub(crate) fn watch(&mut self, who: AnglerId, vigil: &mut Vigil, watch: Watch) -> Option<Specimen> {
        let mut stream = self.state.lore.stream.clone();
        let happening = vigil.tick(&Line { game: self, watch }, watch.rate, &mut stream);
        self.state.lore.stream = stream;
        if watch.rate > 0.0 && (self.played() / u64::from(STEPS_PER_TICK)).is_multiple_of(TICKS_PER_SECOND.into()) {
            self.follow_trails(who, watch);
        }
        match happening? {
            Happening::Took(fish) => return Some(fish),
            _ if !watch.attended => {}
            // A lure that can be trolled may find keener fish on the way, and is judged there.
            Happening::Read { dead: false, .. } if watch.setup.blank.trolls && self.footing(who) == Footing::Boat => {}
            Happening::Read { first: true, dead, wary, .. } if dead || wary => {
                let objection = self.fishery().chief_objection(&self.site(watch.place), watch.setup);
                self.tell(
                    who,
                    FishingEvent::Warned(if dead { Warning::NothingBites } else { Warning::LongWait }).into(),
                );
                self.tell(who, LoreEvent::Spurned(objection).into());
            }
            Happening::Read { .. } => {}
            Happening::Came => self.tell(who, FishingEvent::VisitorCame.into()),
            Happening::Left { fish, objection, lesson } => {
                if objection.is_some() {
                    self.tell(who, FishingEvent::VisitorRefused(fish).into());
                }
                if let Some(fact) = lesson {
                    self.learn(who, fish.species, fact);
                }
            }
        }
        None
    }

    /// A fish of a species that came outside the lottery, sized as if it had come through it.
    pub(crate) fn roll_fish(&mut self, species: SpeciesId, setup: &Setup, place: Point) -> Option<Specimen> {
        let mut stream = self.state.lore.stream.clone();
        let fish = self.fishery().specimen(species, &self.site(place), setup, &mut stream);
        self.state.lore.stream = stream;
        fish
    }

    /// Adds a second to the trail of each uncaught species that this cast is right for.
    fn follow_trails(&mut self, who: AnglerId, watch: Watch) {
        let (fishery, site) = (self.fishery(), self.site(watch.place));
        let followed = fishery.residents().iter().filter_map(|resident| {
            let (id, trail) = (resident.species.id, self.trail(resident.species.id)?);
            let reckoning = resident.reckon(&site, Some(watch.setup));
            let apt = reckoning.weight() > 0.0 && fishery.aptness(id, &reckoning) >= Trail::APT_FROM;
            apt.then_some((id, resident.species.tier, trail))
        });
        for (species, tier, before) in followed.collect::<Vec<_>>() {
            let trail = Trail(before.0.saturating_add(TICKS_PER_SECOND));
            self.state.lore.trails.insert(species, trail);
            if before.progress(tier) < 1.0 && trail.progress(tier) >= 1.0 {
                self.tell(who, LoreEvent::TrailWarmed(species).into());
            }
        }
    }
}
