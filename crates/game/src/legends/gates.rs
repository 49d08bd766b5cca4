//! Which legend has which gate, what holds now, and the rumours that give the conditions away.

use base::{Coins, Species, SpeciesId, Specimen, Tier};
use content::Content;
use fight::{Condition, Gate, Trolling};
use tackle::Flow;
use world::Conditions;

use super::LegendEvent;
use crate::fishing::{Take, lure_class};
use crate::{AnglerId, Game, Mode};

/// Metres a second from which trolling counts as fast.
const FAST_TROLLING: f32 = 3.3;
/// The moon is full for this share of its cycle on either side.
const FULL_MOON_WITHIN: f32 = 0.125;
/// Ticks of the bite clock after which a legend comes to look by itself.
const STALKING_TICKS: f32 = 900.0;
/// A legend's first rumour costs this much for each level that its species asks for; the second twice that, and so on.
const RUMOUR_COINS_PER_LEVEL: u32 = 10;

#[derive(Clone, Copy, Debug)]
pub struct Legend<'a> {
    pub species: &'a Species,
    pub gate: &'a Gate,
    /// How many of the gate's conditions the player knows.
    pub known: usize,
    /// Strikes that have met the conditions; `None` once it is caught.
    pub trail: Option<u32>,
}

/// One condition of a gate, as the player may see it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Clause {
    Unknown,
    Known { condition: Condition, holds: bool },
}

impl Legend<'_> {
    /// How full its trail is, from 0 to 1; `None` once it is caught.
    pub fn trail_progress(&self) -> Option<f32> {
        self.trail.map(|strikes| (strikes as f32 / self.gate.trail_length().max(1) as f32).min(1.0))
    }

    /// The conditions that the player has heard of.
    pub(crate) fn known_conditions(&self) -> &[Condition] {
        &self.gate.conditions[..self.known.min(self.gate.conditions.len())]
    }

    /// Whether enough is known to tell its hours from the rest: a condition of time, or that there is none.
    pub fn times_are_known(&self) -> bool {
        use Condition::{FullMoon, Hours, Ice, RisingTide, Season, Weather};
        let is_of_time =
            |condition| matches!(condition, &(Ice | RisingTide | FullMoon | Weather(_) | Hours(_) | Season(_)));
        self.rumour_price().is_none() || self.known_conditions().iter().any(is_of_time)
    }

    /// Whether a moment at its water suits all that is known of its gate.
    pub(crate) fn is_abroad(&self, then: &Conditions) -> bool {
        let known = self.known_conditions();
        then.frozen == known.contains(&Condition::Ice) && known.iter().all(|&condition| is_timely(condition, then))
    }

    /// `None` once every condition is known.
    pub fn rumour_price(&self) -> Option<Coins> {
        let price = RUMOUR_COINS_PER_LEVEL * u32::from(self.species.level.max(1)) * (self.known as u32 + 1);
        (self.known < self.gate.conditions.len()).then_some(Coins(price))
    }
}

/// Gives each legend the first unused gate that suits it, or failing that a used one.
pub(super) fn deal(content: &Content, species: &[Species]) -> Vec<(usize, usize)> {
    let mut dealt: Vec<(usize, usize)> = Vec::new();
    for (index, species) in species.iter().enumerate().filter(|(_, species)| species.tier == Tier::Legend) {
        let suitable = (0..content.gates.len()).filter(|&gate| suits(content, &content.gates[gate], species));
        let gate = suitable.min_by_key(|&gate| dealt.iter().filter(|&&(_, used)| used == gate).count());
        dealt.extend(gate.map(|gate| (index, gate)));
    }
    dealt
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

impl Game {
    /// In the album's order.
    pub fn legends(&self) -> impl Iterator<Item = Legend<'_>> + Clone {
        self.bestiary.gates.iter().map(|&(species, gate)| self.legend_of(species, gate))
    }

    pub fn legend(&self, species: SpeciesId) -> Option<Legend<'_>> {
        self.legends().find(|legend| legend.species.id == species)
    }

    fn legend_of(&self, species: usize, gate: usize) -> Legend<'_> {
        let (species, gate, tales) = (&self.all_species()[species], &self.content.gates[gate], &self.state.tales);
        let caught = self.log().has(species.id);
        let heard = tales.rumours.get(&species.id).copied().unwrap_or(0);
        let known = if caught || self.mode() == Mode::Sandbox { gate.conditions.len() } else { heard };
        Legend { species, gate, known, trail: (!caught).then(|| tales.trails.get(&species.id).copied().unwrap_or(0)) }
    }

    fn local_legends(&self) -> impl Iterator<Item = Legend<'_>> {
        let local = self.bestiary.gates.iter().filter(|&&(at, _)| self.all_species()[at].water == self.state.water);
        local.map(|&(species, gate)| self.legend_of(species, gate))
    }

    /// Each condition of a gate, judged for the line that is out or else for the next cast.
    pub fn clauses(&self, who: AnglerId, legend: &Legend) -> Vec<Clause> {
        let setup = self.setup(who).ok();
        let take =
            setup.as_ref().filter(|_| legend.species.water == self.state.water).map(|setup| self.prospect(who, setup));
        let clause = |(index, &condition): (usize, &Condition)| {
            let holds = take.is_some_and(|take| self.holds(condition, legend.species, &take));
            if index < legend.known { Clause::Known { condition, holds } } else { Clause::Unknown }
        };
        legend.gate.conditions.iter().enumerate().map(clause).collect()
    }

    fn holds(&self, condition: Condition, legend: &Species, take: &Take) -> bool {
        let now = self.conditions();
        match condition {
            Condition::OwnRod => legend.taste.rods.first() == Some(&take.setup.rod),
            Condition::OwnSpot => self.water().spot_at(take.place).id == legend.haunt.stronghold,
            Condition::Lure(class) => {
                take.setup.lure.is_some() && lure_class(&take.setup.blank, take.setup.cast_weight) == class
            }
            Condition::CastsOver(casts) => take.casts > casts,
            Condition::EvenCast => take.casts.is_multiple_of(2),
            Condition::Band(band) => take.band == Some(band),
            Condition::Trolling(pace) => {
                take.trolling_speed.is_some_and(|speed| (speed >= FAST_TROLLING) == (pace == Trolling::Fast))
            }
            Condition::FedSpot => self.fed_at(take.place).is_some(),
            Condition::LiveBait => {
                take.setup.offered().filter_map(|id| self.catalogue().bait(id)).any(|bait| bait.alive.is_some())
            }
            Condition::Ice => now.frozen && take.setup.blank.ice,
            Condition::RisingTide
            | Condition::FullMoon
            | Condition::Weather(_)
            | Condition::Hours(_)
            | Condition::Season(_) => is_timely(condition, now),
        }
    }

    /// Whether every condition of a legend's gate holds, among those that `count`.
    fn meets(&self, legend: &Legend, take: &Take, count: fn(&&Condition) -> bool) -> bool {
        legend.gate.conditions.iter().filter(count).all(|&condition| self.holds(condition, legend.species, take))
    }

    /// One tick of a line whose bite clock runs at `rate`. A legend's heavy tackle may tempt no other fish into the
    /// strike that tries its gate, so until it is caught it also comes to look by itself, which counts as one.
    pub(crate) fn be_stalked(&mut self, take: &Take, rate: f32) -> Option<Specimen> {
        let stalker =
            |count| self.local_legends().any(|legend| legend.trail.is_some() && self.meets(&legend, take, count));
        // A cadence comes and goes, so it need hold only at the end.
        if rate <= 0.0 || !stalker(|condition| !matches!(condition, Condition::Band(_))) {
            return None;
        }
        let due = self.state.tales.stalked >= STALKING_TICKS && stalker(|_| true);
        self.state.tales.stalked += rate;
        due.then(|| self.try_the_gates(take)).flatten()
    }

    /// Rolls each gate whose conditions all hold, uncaught legends first, until one opens.
    pub(super) fn try_the_gates(&mut self, take: &Take) -> Option<Specimen> {
        let met = self.local_legends().filter(|legend| self.meets(legend, take, |_| true));
        let mut met: Vec<_> = met.map(|legend| (legend.species.id, legend.gate.clone(), legend.trail)).collect();
        base::sort_by_key(&mut met, |(.., trail)| trail.is_none());
        for (species, gate, trail) in met {
            let (tales, trail) = (&mut self.state.tales, trail.map(|strikes| strikes + 1));
            if let Some(strikes) = trail {
                tales.trails.insert(species, strikes);
                tales.stalked = 0.0;
            }
            if gate.opens(trail, &mut tales.stream) {
                self.tell_tale(take.who, LegendEvent::Rose(species));
                return self.roll_fish(species, take.setup, take.place);
            }
            if trail.is_some() {
                self.tell_tale(take.who, LegendEvent::Stirred(species));
                self.hear_rumour(take.who, species, Coins(0));
            }
        }
        None
    }

    pub(crate) fn hear_rumour(&mut self, who: AnglerId, legend: SpeciesId, price: Coins) {
        if self.legend(legend).is_some_and(|legend| legend.rumour_price().is_some()) {
            *self.state.tales.rumours.entry(legend).or_default() += 1;
            self.tell_tale(who, LegendEvent::Rumoured { legend, price });
        }
    }
}
