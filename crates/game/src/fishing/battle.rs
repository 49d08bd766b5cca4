//! A fish on a reel, from the hook-set to the bank, and what becomes of it there.

use base::{Grade, Specimen, SpotId};
use content::Deed;
use fight::trial::Bout;
use fight::{Course, Drag, Fight, FightView, Footwork, Gear, Hands, Happening, Loss, Outcome};
use serde::{Deserialize, Serialize};
use world::Point;

use super::hookup::Hooked;
use super::{Catch, Fishing, FishingEvent, Phase, Turn};
use crate::career::Skill;
use crate::{AnglerId, Controls, Game};

/// Everything stands still for a moment as the hook goes home.
const HIT_STOP_STEPS: u32 = 8;
/// A stick must lean this far to steer.
const STEERING_DEAD_ZONE: f32 = 0.4;
/// A pointer steers sideways once it is off straight ahead by this share of its distance, or of a few metres.
const POINTER_CONE: (f32, f32) = (0.25, 5.0);
/// The fish is netted this many metres out.
const NETTED_AT: f32 = 1.2;
/// How far a run takes a fish sideways: metres at the net, and more for each metre of line out.
const SWING: (f32, f32) = (1.5, 0.3);
/// The share of the way to where it belongs that a fish swims each step.
const EASING: f32 = 0.08;
const WEAR_PER_FRAY: f32 = 1.0;
/// Metres from the angler at which a practice fish is hooked.
const PRACTICE_DISTANCE: f32 = 14.0;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct Battle {
    fight: Fight,
    hooked: Hooked,
    gear: Gear,
    at: Point,
    /// Nothing is won, worn or lost.
    practice: bool,
}

impl Battle {
    fn new(game: &mut Game, who: AnglerId, hooked: Hooked, gear: Gear) -> Box<Self> {
        let gear = Gear { tolerance: gear.tolerance * (1.0 + game.bonus(Skill::SteadyHand)), ..gear };
        let fight = Fight::new(&gear, &hooked.quarry, game.fight_style(who), &mut game.state.waterside.fights);
        Box::new(Self { fight, at: hooked.at, hooked, gear, practice: false })
    }

    pub(super) fn begin(game: &mut Game, who: AnglerId, hooked: Hooked, gear: Gear) -> Fishing {
        Fishing::Fighting(Self::new(game, who, hooked, gear))
    }

    /// A staged fight, in the shape of the local species that is nearest in weight.
    pub(super) fn spar(game: &mut Game, who: AnglerId, Bout { gear, quarry }: Bout) -> Fishing {
        let locals = game.locals(game.state.water);
        let nearest = locals.min_by_key(|species| species.size.median.0.abs_diff(quarry.weight.0));
        let (Some(species), Ok(setup)) = (nearest, game.setup(who)) else { return Fishing::Idle };
        let fish = Specimen::new(species.id, quarry.weight, bite::length_at(&species.size, quarry.weight));
        let at = game.on_the_water(game.angler(who).position.shift(0.0, PRACTICE_DISTANCE));
        let hooked = Hooked { kit: game.gear(who).held(), setup, at, fish, quarry, rematch: None };
        game.angling_mut(who).loss = None;
        game.report(who, FishingEvent::HookSet(fish.weight));
        let mut battle = Self::new(game, who, hooked, gear);
        battle.practice = true;
        Fishing::Fighting(battle)
    }

    pub(super) fn step(mut self: Box<Self>, game: &mut Game, turn: &Turn) -> Fishing {
        let who = turn.who;
        if turn.steps <= HIT_STOP_STEPS {
            return Fishing::Fighting(self);
        }
        let (angler, mut happenings) = (game.angler(who).position, Vec::new());
        let hands = hands(&turn.now, angler, self.at);
        let outcome = self.fight.step(hands, &mut game.state.waterside.fights, &mut happenings);
        for happening in happenings {
            if happening == Happening::Frayed && !self.practice {
                game.fray(who, self.hooked.kit, WEAR_PER_FRAY);
            }
            game.report(who, FishingEvent::Fought(happening));
        }
        self.at = self.at.toward(game.on_the_water(self.place(angler)), EASING);
        match outcome {
            None => Fishing::Fighting(self),
            Some(Outcome::Landed) => self.landed(game, who),
            Some(Outcome::Lost(_)) if game.sheltered() => Self::begin(game, who, self.hooked, self.gear),
            Some(Outcome::Lost(loss)) => self.lost(game, who, loss),
        }
    }

    pub(super) fn landed(self, game: &mut Game, who: AnglerId) -> Fishing {
        if !self.practice {
            return game.land(who, &self.hooked);
        }
        game.report(who, FishingEvent::Landed(self.hooked.fish));
        game.wind_back(who, self.at)
    }

    pub(super) fn lost(self, game: &mut Game, who: AnglerId, loss: Loss) -> Fishing {
        let trace = self.fight.trace().clone();
        if self.practice {
            game.explain_loss(who, self.hooked.postmortem(loss, self.gear.strain, trace));
        } else {
            game.lose(who, &self.hooked, loss, Some(trace));
        }
        game.wind_back(who, self.at)
    }

    fn place(&self, angler: Point) -> Point {
        let view = self.fight.view();
        let drawn_in = self.hooked.at.toward(angler.shift(0.0, NETTED_AT), view.progress);
        drawn_in.shift(view.side * (SWING.0 + SWING.1 * drawn_in.distance(angler)), 0.0)
    }

    pub(super) fn is_practice(&self) -> bool {
        self.practice
    }

    pub(super) fn fish(&self) -> Specimen {
        self.hooked.fish
    }

    pub(super) fn fight(&self) -> FightView {
        self.fight.view()
    }

    pub(super) fn view(&self) -> Phase<'static> {
        Phase::Fighting { fight: self.fight(), fish: Some(self.fish()) }
    }

    pub(super) fn rig(&self) -> Point {
        self.at
    }
}

fn hands(controls: &Controls, angler: Point, fish: Point) -> Hands {
    let pointed = controls.aim.map(|aim| {
        let cone = POINTER_CONE.0 * (aim.y - angler.y).max(POINTER_CONE.1);
        match aim.x - angler.x {
            off if off < -cone => Course::Left,
            off if off > cone => Course::Right,
            _ if aim.y > fish.y => Course::Up,
            _ => Course::Down,
        }
    });
    let leaned = match (controls.across, controls.out) {
        (across, out) if across.abs().max(out.abs()) < STEERING_DEAD_ZONE => None,
        (across, out) if across.abs() >= out.abs() => Some(if across < 0.0 { Course::Left } else { Course::Right }),
        (_, out) => Some(if out < 0.0 { Course::Down } else { Course::Up }),
    };
    let drag = match (controls.reel_b, controls.lock) {
        (true, _) => Drag::Open,
        (false, true) => Drag::Locked,
        (false, false) => Drag::Working,
    };
    let feet = match controls.footwork {
        ..0 => Footwork::Back,
        0 => Footwork::Still,
        1.. => Footwork::Forward,
    };
    Hands { crank: controls.reel_a, drag, pull: leaned.or(pointed), feet }
}

/// A catch that waits to be kept or released.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct Landing {
    catch: Catch,
    spot: SpotId,
}

impl Game {
    pub(super) fn hand_over(&mut self, who: AnglerId, fish: Specimen) -> Fishing {
        let spot = self.spot(who).id;
        self.report(who, FishingEvent::Landed(fish));
        let entry = Some(self.record(who, fish, spot));
        Fishing::Landed(Landing { catch: Catch { fish, entry, extras: Vec::new(), rematch: None }, spot })
    }

    pub(super) fn land(&mut self, who: AnglerId, hooked: &Hooked) -> Fishing {
        let (fish, spot, fair) = (hooked.fish, self.water().spot_at(hooked.at).id, !hooked.quarry.foul);
        self.report(who, FishingEvent::Landed(fish));
        self.note_if_named(who, &fish);
        self.forget_escapee(fish);
        // The other hooks bring up copies, and there is only one of a fish that was put in.
        let species = self.roster.find(fish.species).filter(|_| !self.is_stocked(fish));
        let luck = &mut self.state.waterside.luck;
        let extras = species.map(|species| bite::extra_fish(species, fish, &hooked.setup, luck)).unwrap_or_default();
        let extras: Vec<_> = extras.into_iter().map(|extra| self.born_wild(extra)).collect();
        let entry = fair.then(|| self.record(who, fish, spot));
        if fair {
            self.count_catch(who, fish, &hooked.setup, hooked.at);
            self.count(Deed::Rematch, hooked.rematch.is_some().into());
        }
        for &extra in &extras {
            self.record(who, extra, spot);
        }
        Fishing::Landed(Landing { catch: Catch { fish, entry, extras, rematch: hooked.rematch }, spot })
    }
}

impl Landing {
    pub(super) fn catch(&self) -> &Catch {
        &self.catch
    }

    pub(super) fn settle(self, game: &mut Game, who: AnglerId, keep: bool) -> Fishing {
        let now = game.now();
        for fish in std::iter::once(self.catch.fish).chain(self.catch.extras) {
            if keep {
                game.put_in_the_net(who, fish);
                if !game.unstock(fish) {
                    game.state.stocks.keep(self.spot, fish.species, now);
                }
            } else if game.species(fish.species).is_some_and(|species| species.size.grade(fish.weight) == Grade::Trophy)
            {
                game.state.stocks.release_trophy(self.spot, fish.species, now);
            }
            game.report(who, if keep { FishingEvent::Kept(fish) } else { FishingEvent::Released(fish) });
        }
        Fishing::Idle
    }
}
