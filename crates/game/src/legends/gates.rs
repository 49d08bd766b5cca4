//! Which legend has which gate, what holds now, and the rumours that give the conditions away.

use base::{Coins, Species, SpeciesId, Tier};
use content::Content;
use fight::{Band, Condition, Gate, Trolling};
use tackle::{Catalogue, Flow, Setup};
use world::{Conditions, Point};

use super::tale::{self, TALE_PARTS, TalePart};
use super::{LegendEvent, Legends};
use crate::anglers::ActorMut;
use crate::career::Log;
use crate::environment::{Environment, lure_class};

/// Metres a second from which trolling counts as fast.
const FAST_TROLLING: f32 = 3.3;
/// The moon is full for this share of its cycle on either side.
const FULL_MOON_WITHIN: f32 = 0.125;
/// Ticks of the bite clock after which a legend comes to look by itself.
const STALKING_TICKS: f32 = 900.0;
/// A legend's first rumour costs this much for each level that its species asks for; the second twice that, and so on.
const RUMOUR_COINS_PER_LEVEL: u32 = 10;

/// All that is true of a line as it is taken.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Take<'a> {
    pub(crate) setup: &'a Setup,
    pub(crate) place: Point,
    /// There is groundbait under it.
    pub(crate) fed: bool,
    /// The band that was pinned or rolled; `None` on still tackle.
    pub(crate) band: Option<Band>,
    /// In the profile's life, this one included.
    pub(crate) casts: u32,
    /// Metres a second; `None` unless the boat is towing the lure.
    pub(crate) trolling_speed: Option<f32>,
}

#[derive(Clone, Copy, Debug)]
pub struct Legend<'a> {
    pub species: &'a Species,
    pub gate: &'a Gate,
    /// Its place among the legends.
    number: usize,
    /// How many parts of its tale the player has heard.
    pub heard: usize,
    /// Strikes that have met the conditions; `None` once it is caught.
    pub trail: Option<u32>,
}

/// One condition of a gate, as the player may see it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Clause {
    Unknown,
    Known { condition: Condition, holds: bool },
}

impl<'a> Legend<'a> {
    /// How full its trail is, from 0 to 1; `None` once it is caught.
    pub fn trail_progress(&self) -> Option<f32> {
        self.trail.map(|strikes| (strikes as f32 / self.gate.trail_length().max(1) as f32).min(1.0))
    }

    /// The conditions that the player has heard of.
    pub(crate) fn known_conditions(&self) -> &'a [Condition] {
        let conditions = &self.gate.conditions;
        &conditions[..conditions.partition_point(|&condition| tale::part_that_tells(condition) < self.heard)]
    }

    pub(crate) fn tale(&self, catalogue: &Catalogue) -> [TalePart; TALE_PARTS] {
        tale::compose(self.species, self.gate, self.number, catalogue)
    }

    /// `None` once its whole tale has been heard.
    pub fn rumour_price(&self) -> Option<Coins> {
        let price = RUMOUR_COINS_PER_LEVEL * u32::from(self.species.level.max(1)) * (self.heard as u32 + 1);
        (self.heard < TALE_PARTS).then_some(Coins(price))
    }

    /// Each condition of its gate, judged for `take`. With none, or at another water, none holds.
    pub(crate) fn clauses(&self, take: Option<Take>, env: &Environment) -> Vec<Clause> {
        let take = take.filter(|_| self.species.water == env.water().id);
        let clause = |(index, &condition): (usize, &Condition)| {
            let holds = take.is_some_and(|take| holds(condition, self.species, &take, env));
            if index < self.known_conditions().len() { Clause::Known { condition, holds } } else { Clause::Unknown }
        };
        self.gate.conditions.iter().enumerate().map(clause).collect()
    }

    /// Whether a line is one that it would follow. A cadence comes and goes, so that need not hold.
    pub(crate) fn follows(&self, take: &Take, env: &Environment) -> bool {
        self.species.water == env.water().id && self.is_met_by(take, |it| !matches!(it, Condition::Band(_)), env)
    }

    /// Whether every condition of its gate holds, among those that `count`.
    pub(super) fn is_met_by(&self, take: &Take, count: fn(&&Condition) -> bool, env: &Environment) -> bool {
        self.gate.conditions.iter().filter(count).all(|&condition| holds(condition, self.species, take, env))
    }
}

/// Gives each legend the first unused gate that suits it, or failing that a used one.
pub(super) fn deal(content: &Content, species: &[Species]) -> Vec<(usize, Gate)> {
    let mut uses = vec![0; content.gates.len()];
    let legends = species.iter().enumerate().filter(|(_, species)| species.tier == Tier::Legend);
    let deal_one = |(index, species)| {
        let suitable = (0..content.gates.len()).filter(|&gate| suits(content, &content.gates[gate], species));
        let gate = suitable.min_by_key(|&gate| uses[gate])?;
        uses[gate] += 1;
        Some((index, fitted(content, &content.gates[gate], species)))
    };
    legends.filter_map(deal_one).collect()
}

/// `gate` in the order of its tale. In fresh water it asks for no sea rod, which an older album may have given a fish.
fn fitted(content: &Content, gate: &Gate, legend: &Species) -> Gate {
    let own_rod = legend.taste.rods.first().and_then(|&rod| content.catalogue.blank(rod));
    let is_fresh = content.water(legend.water).is_some_and(|water| !water.kind.is_salt());
    let is_out_of_place = is_fresh && own_rod.is_some_and(|blank| blank.sea);
    let mut gate = gate.clone();
    gate.conditions.retain(|&condition| condition != Condition::OwnRod || !is_out_of_place);
    gate.conditions.sort_by_key(|&condition| tale::part_that_tells(condition));
    gate
}

fn suits(content: &Content, gate: &Gate, species: &Species) -> bool {
    let blank = species.taste.rods.first().and_then(|&rod| content.catalogue.blank(rod));
    let (Some(water), Some(blank)) = (content.water(species.water), blank) else { return false };
    let possible = |condition: &Condition| match condition {
        Condition::Trolling(_) => water.has_boat && blank.trolls,
        Condition::Ice => water.freezes,
        // A boat drifts off its feed.
        Condition::FedSpot => !water.has_boat,
        Condition::RisingTide => water.tide_range > 0.0,
        Condition::LiveBait => {
            content.catalogue.baits().any(|(id, bait)| bait.alive.is_some() && species.taste.liking(id) > 0.0)
        }
        _ => true,
    };
    gate.on_a_lure == (blank.flow == Flow::Active) && gate.conditions.iter().all(possible)
}

/// Whether a moment suits `condition`. Any moment suits one that is about tackle or place.
pub fn is_timely(condition: Condition, now: &Conditions) -> bool {
    match condition {
        Condition::RisingTide => now.tide_flow > 0.0,
        Condition::FullMoon => (now.moon - 0.5).abs() <= FULL_MOON_WITHIN,
        Condition::Weather(weather) => now.weather == weather,
        Condition::Hours(part) => now.moment.day_part() == part,
        Condition::Season(season) => now.moment.season() == season,
        _ => true,
    }
}

/// Whether a kit suits `condition`. Any kit suits one that is about time, place or the way of fishing.
pub(crate) fn is_rigged_for(condition: Condition, legend: &Species, setup: &Setup, catalogue: &Catalogue) -> bool {
    match condition {
        Condition::OwnRod => legend.taste.rods.first() == Some(&setup.rod),
        Condition::Lure(class) => setup.lure.is_some() && lure_class(&setup.blank, setup.cast_weight) == class,
        Condition::LiveBait => setup.offered().filter_map(|id| catalogue.bait(id)).any(|bait| bait.alive.is_some()),
        Condition::Ice => setup.blank.ice,
        _ => true,
    }
}

/// The gate that one of `all` species hides behind; `None` unless it is a legend.
pub fn gate_of(content: &Content, all: &[Species], legend: SpeciesId) -> Option<Gate> {
    deal(content, all).into_iter().find(|&(species, _)| all[species].id == legend).map(|(_, gate)| gate)
}

fn holds(condition: Condition, legend: &Species, take: &Take, env: &Environment) -> bool {
    let now = env.conditions();
    match condition {
        Condition::OwnRod | Condition::Lure(_) | Condition::LiveBait => {
            is_rigged_for(condition, legend, take.setup, env.catalogue())
        }
        Condition::OwnSpot => env.water().spot_at(take.place).id == legend.haunt.stronghold,
        Condition::CastsOver(casts) => take.casts > casts,
        Condition::EvenCast => take.casts.is_multiple_of(2),
        Condition::Band(band) => take.band == Some(band),
        Condition::Trolling(pace) => {
            take.trolling_speed.is_some_and(|speed| (speed >= FAST_TROLLING) == (pace == Trolling::Fast))
        }
        Condition::FedSpot => take.fed,
        Condition::Ice => now.frozen && take.setup.blank.ice,
        Condition::RisingTide
        | Condition::FullMoon
        | Condition::Weather(_)
        | Condition::Hours(_)
        | Condition::Season(_) => is_timely(condition, now),
    }
}

impl Legends {
    /// Makes the next strike that meets a legend's conditions a certain one.
    #[cfg(test)]
    pub(crate) fn fill_the_trail(&mut self, legend: SpeciesId, log: &Log, env: &Environment) {
        let strikes = self.find(legend, log, env).map_or(0, |legend| legend.gate.trail_length());
        self.trails.insert(legend, strikes);
    }

    /// In the album's order.
    pub(crate) fn all<'a>(&'a self, log: &Log, env: &'a Environment) -> impl Iterator<Item = Legend<'a>> + Clone {
        (0..self.gates.len()).map(move |number| self.legend(number, log, env))
    }

    pub(crate) fn find<'a>(&'a self, species: SpeciesId, log: &Log, env: &'a Environment) -> Option<Legend<'a>> {
        self.all(log, env).find(|legend| legend.species.id == species)
    }

    fn legend<'a>(&'a self, number: usize, log: &Log, env: &'a Environment) -> Legend<'a> {
        let (species, gate) = &self.gates[number];
        let species = &env.roster().all()[*species];
        let caught = log.has(species.id);
        let bought = self.rumours.get(&species.id).map_or(0, |&parts| parts.min(TALE_PARTS));
        let heard = if caught || env.is_sandbox() { TALE_PARTS } else { bought };
        let trail = (!caught).then(|| self.trails.get(&species.id).copied().unwrap_or(0));
        Legend { species, gate, number, heard, trail }
    }

    pub(super) fn local<'a>(&'a self, log: &Log, env: &'a Environment) -> impl Iterator<Item = Legend<'a>> {
        let is_local = move |&number: &usize| env.roster().all()[self.gates[number].0].water == env.water().id;
        (0..self.gates.len()).filter(is_local).map(move |number| self.legend(number, log, env))
    }

    /// One tick of a line whose bite clock runs at `rate`. A legend's heavy tackle may tempt no other fish into the
    /// strike that tries its gate, so until it is caught it also comes to look by itself, which counts as one.
    pub(crate) fn roll_legend_bite(
        &mut self,
        take: &Take,
        rate: f32,
        log: &Log,
        actor: &mut ActorMut,
    ) -> Option<SpeciesId> {
        let env = actor.env;
        let follower =
            |count| self.local(log, env).find(|legend| legend.trail.is_some() && legend.is_met_by(take, count, env));
        // A cadence comes and goes, so it need hold only at the end.
        let legend = follower(|condition| !matches!(condition, Condition::Band(_))).filter(|_| rate > 0.0)?.species.id;
        let due = self.stalked >= STALKING_TICKS && follower(|_| true).is_some();
        if !self.sighted.contains(&legend) {
            self.surface_behind(legend, take.place, actor);
        }
        self.stalked += rate;
        due.then(|| self.roll_gates(take, log, actor)).flatten()
    }

    /// Whether an uncaught legend's gate is met, but for what changes from one retrieve or cast to the next.
    pub(crate) fn is_tempted_by(&self, take: &Take, log: &Log, env: &Environment) -> bool {
        let lasts = |condition: &&Condition| !matches!(condition, Condition::Band(_) | Condition::EvenCast);
        self.local(log, env).any(|legend| legend.trail.is_some() && legend.is_met_by(take, lasts, env))
    }

    /// Rolls each gate whose conditions all hold, uncaught legends first, and returns the first legend that comes.
    pub(crate) fn roll_gates(&mut self, take: &Take, log: &Log, actor: &mut ActorMut) -> Option<SpeciesId> {
        let env = actor.env;
        let met = self.local(log, env).filter(|legend| legend.is_met_by(take, |_| true, env));
        let mut met: Vec<_> = met.map(|legend| (legend.species.id, legend.number, legend.trail)).collect();
        met.sort_by_key(|(.., trail)| trail.is_none());
        for (species, number, trail) in met {
            let trail = trail.map(|strikes| strikes + 1);
            if let Some(strikes) = trail {
                self.trails.insert(species, strikes);
                self.stalked = 0.0;
            }
            if self.gates[number].1.opens(trail, &mut self.rng) {
                actor.tell(LegendEvent::Rose(species));
                return Some(species);
            }
            if trail.is_some() {
                self.surface_behind(species, take.place, actor);
                actor.tell(LegendEvent::Stirred(species));
                self.hear_rumour(species, Coins(0), log, actor);
            }
        }
        None
    }

    /// Tells the next part of a legend's tale, if one is still unheard.
    pub(crate) fn hear_rumour(&mut self, legend: SpeciesId, price: Coins, log: &Log, actor: &mut ActorMut) {
        if self.find(legend, log, actor.env).is_some_and(|legend| legend.rumour_price().is_some()) {
            *self.rumours.entry(legend).or_default() += 1;
            actor.tell(LegendEvent::Rumoured { legend, price });
        }
    }
}
