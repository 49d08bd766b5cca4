//! `BiteFactors`: one species' weight in the lottery, kept as the factors that make it.

use std::ops::{Index, IndexMut, Range};

use base::{Grams, closed_set};

use crate::{Fact, Facts};

closed_set! {
    /// Everything that bears on a bite. The first zero among them is the gate that blocks a species.
    pub enum Factor {
        Water = "water", Depth = "depth", Width = "width", Biome = "biome", Community = "community",
        Distance = "distance", Cover = "cover", Bed = "bed", Current = "current",
        Season = "season", Hour = "hour", Weather = "weather",
        Stock = "stock", Pressure = "pressure", Tide = "tide", Feed = "feed", Level = "level",
        Layer = "layer", Visibility = "visibility", Leader = "leader", Stealth = "stealth", LureSize = "lure_size",
        LureColour = "lure_colour", Blank = "blank", Narrow = "narrow", Tuning = "tuning",
        Bait = "bait", Groundbait = "groundbait", Rig = "rig", Rod = "rod", Line = "line", Hook = "hook", Reel = "reel",
    }
}

const PLACE: Range<usize> = Factor::Water.index()..Factor::Season.index();
const ENVIRONMENT: Range<usize> = Factor::Water.index()..Factor::Stock.index();
/// What differs between one cast and another at the same hour.
const TACKLE: Range<usize> = Factor::Layer.index()..Factor::Bait.index();
const MULTIPLIERS: Range<usize> = Factor::Water.index()..Factor::Bait.index();
/// A hook that scores less is not taken at all.
const HOOK_GATE: f32 = 0.34;
/// A fish objects to a factor below this. A line of the wrong material alone is forgiven.
const OBJECTS_BELOW: f32 = 0.58;
const OBJECTS_TO_VISIBILITY_BELOW: f32 = 0.85;

impl Factor {
    /// The terms of the match, each with its share of it. Every other factor multiplies.
    pub const MATCH: [(Self, f32); 7] = [
        (Self::Bait, 0.30),
        (Self::Groundbait, 0.15),
        (Self::Rig, 0.13),
        (Self::Rod, 0.12),
        (Self::Line, 0.12),
        (Self::Hook, 0.10),
        (Self::Reel, 0.08),
    ];

    /// What one must know of a species to foresee this factor; `None` if it is plain to anybody.
    pub const fn fact(self) -> Option<Fact> {
        match self {
            Self::Bait | Self::LureSize => Some(Fact::Bait),
            Self::Hook => Some(Fact::Hook),
            Self::Layer => Some(Fact::Layer),
            Self::Leader => Some(Fact::Leader),
            Self::Line | Self::Visibility => Some(Fact::Line),
            Self::Rod | Self::Rig | Self::Reel | Self::Blank => Some(Fact::Rod),
            Self::Depth | Self::Width | Self::Community | Self::Distance => Some(Fact::Haunt),
            Self::Cover | Self::Bed | Self::Current => Some(Fact::Haunt),
            Self::Hour => Some(Fact::Hours),
            Self::Season => Some(Fact::Season),
            Self::Weather => Some(Fact::Weather),
            Self::Groundbait => Some(Fact::Groundbait),
            _ => None,
        }
    }

    /// Whether it is a matter of what is on the rod.
    pub const fn is_tackle(self) -> bool {
        self.index() >= TACKLE.start
    }
}

/// Index it by [`Factor`]. A factor that does not apply is 1.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct BiteFactors {
    abundance: f32,
    /// The power to which the match is raised: a big fish demands a near-perfect kit.
    exponent: f32,
    factors: [f32; Factor::ALL.len()],
}

impl Index<Factor> for BiteFactors {
    type Output = f32;

    #[inline]
    fn index(&self, factor: Factor) -> &f32 {
        &self.factors[factor.index()]
    }
}

impl IndexMut<Factor> for BiteFactors {
    #[inline]
    fn index_mut(&mut self, factor: Factor) -> &mut f32 {
        &mut self.factors[factor.index()]
    }
}

impl BiteFactors {
    pub(crate) fn neutral(abundance: f32, median: Grams) -> Self {
        Self { abundance, exponent: 1.0 + (median.kg() / 2.0).min(3.0), factors: [1.0; Factor::ALL.len()] }
    }

    fn product(&self, factors: Range<usize>) -> f32 {
        // Four running products do not wait on one another, as a single one would.
        let (fours, rest) = self.factors[factors].as_chunks::<4>();
        let lanes = fours.iter().fold([1.0; 4], |lanes, four| std::array::from_fn(|lane| lanes[lane] * four[lane]));
        lanes.iter().chain(rest).product()
    }

    /// M: how well the tackle suits the species, from 0 to 1.
    pub fn matching(&self) -> f32 {
        Factor::MATCH.iter().map(|&(term, share)| share * self[term]).sum()
    }

    /// The match, cut by the worst of what else the species minds: the depth, a lure's size, a line seen, no leader.
    pub fn suitability(&self) -> f32 {
        let minded = [Factor::Layer, Factor::LureSize, Factor::Visibility, Factor::Leader].map(|factor| self[factor]);
        if self.refused().is_some() { 0.0 } else { self.matching() * minded.into_iter().fold(1.0, f32::min) }
    }

    /// E: how well the place and the hour suit it; 0 if it is not there.
    pub fn environment(&self) -> f32 {
        self.product(ENVIRONMENT)
    }

    pub(crate) fn clear_environment(&mut self) {
        self.factors[ENVIRONMENT].fill(1.0);
    }

    /// How many of it are about, whatever the tackle.
    pub fn presence(&self) -> f32 {
        self.abundance * self.environment() * self[Factor::Stock]
    }

    /// W: its weight in the lottery.
    pub fn weight(&self) -> f32 {
        self.abundance * self.eagerness()
    }

    /// The weight without the abundance, which makes sense for a legend too.
    pub fn eagerness(&self) -> f32 {
        self.matched(self.product(MULTIPLIERS))
    }

    /// The part of the weight that an angler chooses at a given hour: the place, the kit and the feed.
    pub(crate) fn controllable_weight(&self) -> f32 {
        self.matched(self.place() * self.product(TACKLE) * self[Factor::Feed])
    }

    pub(crate) fn place(&self) -> f32 {
        self.product(PLACE)
    }

    fn matched(&self, multipliers: f32) -> f32 {
        if multipliers == 0.0 || self.refused().is_some() {
            return 0.0;
        }
        multipliers * self.demand()
    }

    /// The match raised to its power, by way of logarithms, which are quicker than `powf`.
    fn demand(&self) -> f32 {
        libm::exp2f(self.exponent * libm::log2f(self.matching()))
    }

    /// Like the eagerness, but a shut gate of bait or hook only counts heavily against it.
    /// So a change that opens one gate of two still shows as a gain.
    pub fn promise(&self) -> f32 {
        const SHUT: f32 = 1e-3;
        let bait = if self[Factor::Bait] == 0.0 { SHUT } else { 1.0 };
        let hook = if self[Factor::Hook] < HOOK_GATE { SHUT } else { 1.0 };
        bait * hook * self.product(MULTIPLIERS) * self.demand()
    }

    fn refused(&self) -> Option<Factor> {
        if self[Factor::Bait] == 0.0 {
            Some(Factor::Bait)
        } else {
            (self[Factor::Hook] < HOOK_GATE).then_some(Factor::Hook)
        }
    }

    /// The first thing that keeps it from taking at all.
    pub fn gate(&self) -> Option<Factor> {
        Factor::ALL[MULTIPLIERS].iter().copied().find(|&factor| self[factor] == 0.0).or_else(|| self.refused())
    }

    /// The same reckoning as an angler who knows only `facts` would make it.
    #[must_use]
    pub fn masked(mut self, facts: Facts) -> Self {
        let unknown = Factor::ALL.into_iter().filter(|factor| factor.fact().is_some_and(|fact| !facts.has(fact)));
        unknown.for_each(|factor| self[factor] = 1.0);
        self
    }

    /// How well the kit answers for `fact`, from 0 to 1: its worst factor.
    pub fn grade(&self, fact: Fact) -> f32 {
        Factor::ALL
            .into_iter()
            .filter(|factor| factor.fact() == Some(fact))
            .map(|factor| self[factor])
            .fold(1.0, f32::min)
    }

    /// What about the kit would turn this fish away.
    pub fn objections(&self) -> Facts {
        let objects = |factor: &Factor| match factor {
            Factor::Bait => self[*factor] == 0.0,
            Factor::Visibility => self[*factor] < OBJECTS_TO_VISIBILITY_BELOW,
            Factor::Groundbait | Factor::Blank | Factor::Reel => false,
            _ => factor.is_tackle() && self[*factor] < OBJECTS_BELOW,
        };
        Factor::ALL.into_iter().filter(objects).filter_map(Factor::fact).collect()
    }

    /// What seeing the fish here and now gives away: its haunt, and each of its good times that this is.
    pub(crate) fn revealed_facts(&self) -> Facts {
        let good = [Factor::Hour, Factor::Season, Factor::Weather].into_iter().filter(|&factor| self[factor] > 1.0);
        good.filter_map(Factor::fact).chain([Fact::Haunt]).collect()
    }
}
