//! One fish against one set of tackle: every number that is fixed for the length of a fight.

use base::{FightPattern, Grams, Kilograms, TICKS_PER_SECOND, Temper, Trick};
use serde::{Deserialize, Serialize};

use crate::{FightKind, pattern};

/// Above this weight a fish is fought as lighter than it is, or no line could hold a giant.
const COMPRESSED_ABOVE_KG: f32 = 20.0;
const MOST_RUNS: u32 = 8;
const HEAD_SHAKE_CHANCE: f32 = 0.008;
const FOUL_HOOK_PULSE: f32 = 1.3;
/// Below this margin a running fish can empty the spool.
const SPOOLED_BELOW: f32 = 0.2;

/// From this weight a fish is a giant.
const GIANT_FROM: Grams = Grams(60_000);
/// Progress that a giant's run takes each tick through a working drag, for each unit of its scale above this one.
const STRIPPING: (f32, f32) = (0.0032, 1.3);
/// Tackle under this margin feels the lunge that starts a run: this many cranks' load for each unit that it is under.
const LUNGE: (f32, f32) = (0.7, 7.0);

const ULTRALIGHT_PULSE: f32 = 1.15;
const ULTRALIGHT_TOLERANCE: f32 = 0.92;
const ULTRALIGHT_LANDING: f32 = 0.88;
const ULTRALIGHT_SHAKES: f32 = 0.006;

/// The tackle, as a fight feels it.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct FightTackle {
    /// What line and drag hold together, wear included.
    pub strain: Kilograms,
    pub reel_size: u32,
    pub drag: Kilograms,
    /// Scales the tension that the line bears: below 1 on an overloaded blank, above it with a steady hand.
    pub tolerance: f32,
    pub ultralight: bool,
    /// Scales how fast the angler gets their breath back.
    pub recovery: f32,
    /// The line is tied to the tip of the rod.
    pub pole: bool,
}

/// The fish, as a fight feels it.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct HookedFish {
    pub weight: Grams,
    pub temper: Temper,
    /// It took a lure, or has teeth.
    pub predator: bool,
    pub trophy: bool,
    /// Hooked in the body.
    pub foul: bool,
    /// Those of its tricks that show in a fight, in the order of its phases.
    pub tricks: [Option<Trick>; Trick::MOST],
}

impl FightTackle {
    /// 1 is matched tackle. Skill decides between about 0.45 and 0.8.
    pub fn margin(&self, quarry: &HookedFish) -> f32 {
        self.strain.0 / quarry.required().0
    }

    /// Small reels are twitchy; big ones absorb.
    fn sensitivity(&self) -> f32 {
        (1.0 + (4000.0 - self.reel_size as f32) / 4000.0 * 0.5).clamp(0.6, 1.5)
    }
}

impl HookedFish {
    /// An ordinary fish of this weight and temper, fairly hooked.
    pub fn new(weight: Grams, temper: Temper) -> Self {
        Self { weight, temper, predator: false, trophy: false, foul: false, tricks: [None; Trick::MOST] }
    }

    /// With those of a species' `tricks` that show in a fight.
    #[must_use]
    pub fn with_tricks(self, tricks: &[Trick]) -> Self {
        let mut in_the_fight = tricks.iter().copied().filter(|trick| trick.is_in_the_fight());
        Self { tricks: std::array::from_fn(|_| in_the_fight.next()), ..self }
    }

    pub fn has_a_trick(&self) -> bool {
        self.tricks[0].is_some()
    }

    /// The strain that this fish asks of the tackle.
    pub fn required(&self) -> Kilograms {
        Kilograms((self.temper.strength * (1.0 + self.mass()) * 2.0).max(0.5))
    }

    /// The strain of lifting it on a rod with no reel.
    pub fn dead_weight(&self) -> Kilograms {
        Kilograms(self.weight.kg() * 1.4)
    }

    /// Whether its dead weight alone parts `strain` on a rod with no reel.
    pub fn snaps_a_fixed_line(&self, strain: Kilograms) -> bool {
        self.dead_weight().0 > strain.0.max(0.4)
    }

    fn mass(&self) -> f32 {
        let kg = self.weight.kg();
        if kg <= COMPRESSED_ABOVE_KG { kg } else { COMPRESSED_ABOVE_KG * libm::powf(kg / COMPRESSED_ABOVE_KG, 0.55) }
    }

    /// 1 for a fish of 5 kg. It stretches runs and the cost of a crank.
    fn scale(&self) -> f32 {
        libm::powf(self.mass() / 5.0, 0.25).clamp(0.4, 2.2)
    }

    fn runs(&self) -> u32 {
        let own = (1.0 + 1.25 * self.scale() * self.scale()).round() as u32;
        let own = if self.temper.pattern == FightPattern::Burst { own.max(2) } else { own };
        let predator = if self.predator { 1 + (self.weight.kg() / 4.0).min(1.5).round() as u32 } else { 0 };
        let heavy = u32::from(self.weight > Grams(2000));
        (own + pattern::of(self.temper.pattern).extra_runs + heavy + predator + 2 * u32::from(self.foul)).min(MOST_RUNS)
    }

    fn timeout(&self) -> u32 {
        let extra = pattern::of(self.temper.pattern).extra_ticks + if self.predator { 300 } else { 0 };
        (700 + (self.weight.kg() * 80.0) as u32 + extra).clamp(900, 3400)
    }

    fn surge_chance(&self) -> f32 {
        let hard = pattern::of(self.temper.pattern).hard;
        0.35 + if self.trophy { 0.30 } else { 0.0 } + if hard { 0.20 } else { 0.0 }
    }
}

/// Rates are per tick and pulses per crank.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Matchup {
    pub(crate) quarry: HookedFish,
    pub(crate) kind: FightKind,
    pub(crate) scale: f32,
    /// Progress that a run takes even when it is answered.
    pub(crate) stripping: f32,
    /// The tension above which the line may part.
    pub(crate) limit: f32,
    pub(crate) margin: f32,
    pub(crate) run_pulse: f32,
    pub(crate) calm_pulse: f32,
    pub(crate) lunge: f32,
    pub(crate) land_pulse: f32,
    pub(crate) relax: f32,
    pub(crate) tiring: f32,
    pub(crate) recovery: f32,
    pub(crate) shake_chance: f32,
    pub(crate) spool_chance: f32,
    pub(crate) surge_chance: f32,
    pub(crate) runs: u32,
    pub(crate) timeout: u32,
}

impl Matchup {
    pub(crate) fn new(gear: &FightTackle, quarry: &HookedFish) -> Self {
        let kg = quarry.weight.kg();
        let margin = gear.margin(quarry);
        let bulk = 0.7 + 0.6 * (kg / 5.0).clamp(0.2, 2.0);
        let load = libm::powf(margin.max(0.05), -0.6).clamp(0.25, 2.0);
        let twitch = gear.sensitivity() * load * (0.25 + kg / 1.5).min(1.0);
        let when = |holds: bool, factor: f32| if holds { factor } else { 1.0 };
        let wildness = when(quarry.foul, FOUL_HOOK_PULSE) * when(gear.ultralight, ULTRALIGHT_PULSE);
        let tolerance = gear.tolerance * when(gear.ultralight, ULTRALIGHT_TOLERANCE);
        let burn_out_seconds = (10.4 + 6.5 * kg) * (quarry.temper.stamina / 0.7).clamp(0.5, 1.6);
        let run_pulse = 0.18 * bulk * twitch * wildness;
        let kind = match quarry.weight {
            _ if gear.pole => FightKind::Pole,
            weight if weight >= GIANT_FROM => FightKind::Giant,
            _ => FightKind::Reel,
        };
        Self {
            quarry: *quarry,
            kind,
            stripping: if kind == FightKind::Giant { STRIPPING.0 * (quarry.scale() - STRIPPING.1) } else { 0.0 },
            scale: quarry.scale(),
            limit: (margin.clamp(0.2, 1.0) * tolerance).clamp(0.1, 1.0),
            margin,
            run_pulse,
            lunge: run_pulse * LUNGE.1 * (LUNGE.0 - margin).max(0.0),
            calm_pulse: 0.07 * twitch,
            land_pulse: 0.05 / bulk
                * (0.9 + gear.reel_size as f32 / 14000.0)
                * when(gear.ultralight, ULTRALIGHT_LANDING),
            relax: 0.010 + (gear.drag.0 / 10.0).clamp(0.0, 0.5) * 0.02,
            tiring: 1.0 / (TICKS_PER_SECOND as f32 * burn_out_seconds),
            recovery: gear.recovery,
            shake_chance: if quarry.predator { HEAD_SHAKE_CHANCE } else { 0.0 }
                + if gear.ultralight { ULTRALIGHT_SHAKES } else { 0.0 },
            spool_chance: 0.03 * (1.0 - margin / SPOOLED_BELOW).max(0.0),
            surge_chance: quarry.surge_chance(),
            runs: quarry.runs(),
            timeout: quarry.timeout(),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{assert_near, staged::StagedFight};

    fn staged(kg: f32, pattern: FightPattern, margin: f32) -> StagedFight {
        StagedFight::new(Grams((kg * 1000.0) as u32), pattern, margin)
    }

    fn matchup(staged: &StagedFight) -> Matchup {
        Matchup::new(&staged.gear, &staged.quarry)
    }

    #[test]
    fn a_400_kg_fish_is_fought_as_104() {
        assert_near(staged(400.0, FightPattern::Steady, 1.0).quarry.mass(), 104.0, 0.5);
        assert_eq!(staged(20.0, FightPattern::Steady, 1.0).quarry.mass(), 20.0);
    }

    #[test]
    fn reels_differ_in_feel_and_in_how_fast_they_give_line() {
        let StagedFight { gear, quarry } = staged(5.0, FightPattern::Steady, 1.0);
        assert_eq!(
            [1000, 4000, 14000].map(|reel_size| FightTackle { reel_size, ..gear }.sensitivity()),
            [1.375, 1.0, 0.6]
        );
        let relax = |drag| Matchup::new(&FightTackle { drag: Kilograms(drag), ..gear }, &quarry).relax;
        assert_near(relax(24.5) / relax(1.0), 1.67, 0.005);
        assert_eq!(relax(5.0), relax(24.5));
    }

    #[test]
    fn strong_tackle_loads_at_a_quarter_of_the_rate_and_weak_at_double() {
        let matched = staged(5.0, FightPattern::Steady, 1.0);
        let pulse = |strain| {
            let gear = FightTackle { strain: Kilograms(strain), ..matched.gear };
            Matchup::new(&gear, &matched.quarry).calm_pulse / matchup(&matched).calm_pulse
        };
        assert_near(pulse(200.0), 0.25, 1e-4);
        assert_near(pulse(1.0), 2.0, 1e-4);
    }

    #[test]
    fn an_ultralight_is_the_hardest_rod() {
        let plain = staged(1.0, FightPattern::Steady, 0.8);
        let (heavy, light) =
            (matchup(&plain), Matchup::new(&FightTackle { ultralight: true, ..plain.gear }, &plain.quarry));
        assert_near(light.run_pulse / heavy.run_pulse, 1.15, 1e-4);
        assert_near(light.limit / heavy.limit, 0.92, 1e-4);
        assert_near(light.land_pulse / heavy.land_pulse, 0.88, 1e-4);
        assert_near(light.shake_chance - heavy.shake_chance, 0.006, 1e-6);
    }

    #[test]
    fn runs_add_up_to_eight_at_most() {
        let fish = staged(5.0, FightPattern::Steady, 1.0).quarry;
        let runs =
            [fish, HookedFish { foul: true, ..fish }, HookedFish { predator: true, ..fish }].map(|fish| fish.runs());
        assert_eq!(runs, [3, 5, 5]);
        assert_eq!(staged(5.0, FightPattern::Relentless, 1.0).quarry.runs(), 6);
        assert_eq!(staged(400.0, FightPattern::Sounding, 1.0).quarry.runs(), 8);
    }

    #[test]
    fn the_last_dash_and_the_clock_follow_the_fish() {
        let (mild, hard) =
            (staged(5.0, FightPattern::Steady, 1.0).quarry, staged(5.0, FightPattern::Relentless, 1.0).quarry);
        assert_near(mild.surge_chance(), 0.35, 1e-6);
        assert_near(HookedFish { trophy: true, ..hard }.surge_chance(), 0.85, 1e-6);
        assert_eq!([mild, hard, HookedFish { predator: true, ..hard }].map(|fish| fish.timeout()), [1100, 1600, 1900]);
        assert_eq!([0.1, 400.0].map(|kg| staged(kg, FightPattern::Steady, 1.0).quarry.timeout()), [900, 3400]);
    }

    #[test]
    fn a_fixed_line_holds_its_strain_over_1_4() {
        let fish = staged(1.0, FightPattern::Steady, 1.0).quarry;
        assert_eq!([1.39, 1.41].map(|strain| fish.snaps_a_fixed_line(Kilograms(strain))), [true, false]);
    }
}
