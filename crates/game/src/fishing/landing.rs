//! `Landing`: a fish on the bank, what it counts for, and whether it is kept.

use base::{DayPart, Grade, Specimen, SpotId, Weather};
use content::Deed;
use save::{Stored, Unfit, restore};
use serde::{Deserialize, Serialize};
use world::Trend;

use super::hookup::Hooked;
use super::lurker::is_the_lurker;
use super::{Activity, Catch, Context, FishingEvent, knacks, methods, tricks};
use crate::Footing;
use crate::career::Entry;
use crate::environment::Environment;
use crate::outbox::Effect;

/// Metres from the angler beyond which a fish was a long cast's.
const FAR: f32 = 20.0;
/// The share of its full flow from which a tide is running.
const RUNNING_TIDE: f32 = 0.5;

/// A catch that waits to be kept or released.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct Landing {
    catch: Catch,
    spot: SpotId,
}

impl Stored for Landing {
    type Shape = save::Landed;

    fn store(&self) -> Self::Shape {
        let Self { catch: Catch { fish, entry, extras, rematch }, spot } = self;
        save::Landed {
            fish: fish.store(),
            spot: spot.store(),
            extras: extras.store(),
            rematch: rematch.store(),
            album_entry: entry.store(),
        }
    }

    fn restore(shape: &Self::Shape) -> Result<Self, Unfit> {
        let catch = Catch {
            fish: restore(&shape.fish)?,
            entry: restore(&shape.album_entry)?,
            extras: restore(&shape.extras)?,
            rematch: restore(&shape.rematch)?,
        };
        Ok(Self { catch, spot: restore(&shape.spot)? })
    }
}

pub(super) fn land(cx: &mut Context, hooked: &Hooked) -> Activity {
    let (env, spot) = (cx.env(), cx.env().water().spot_at(hooked.at).id);
    cx.fishing.escapees.forget(hooked.fish);
    let fish = Specimen { foul: hooked.fish.foul || hooked.quarry.foul, ..hooked.fish };
    if hooked.quarry.foul && cx.fisheries.mark_foul(hooked.fish, env) {
        cx.angler.cause(Effect::MarkedFoul(hooked.fish));
    }
    let fair = !fish.foul;
    cx.report(FishingEvent::Landed(fish));
    if fair {
        cx.legends.note_landed(&fish, &mut cx.angler);
    }
    // The other hooks bring up copies, and there is only one of a fish that was put in.
    let species = env.species(fish.species).filter(|_| fair && !cx.fisheries.is_stocked(fish, env));
    let extras = species.map(|species| bite::extra_fish(species, fish, &hooked.setup, cx.luck())).unwrap_or_default();
    let extras: Vec<_> = extras.into_iter().map(|extra| cx.fisheries.with_wild_genes(extra, env)).collect();
    let entry = fair.then(|| record(cx, fish, spot));
    if fair && !env.is_from_a_word(fish.species) {
        deeds(cx, hooked).into_iter().for_each(|deed| cx.angler.cause(Effect::Did(deed)));
    }
    tricks::note_a_catch(cx, hooked);
    extras.iter().for_each(|&extra| cx.angler.cause(Effect::Caught(extra, spot)));
    Activity::Landed(Landing { catch: Catch { fish, entry, extras, rematch: hooked.rematch }, spot })
}

/// Puts a fish in the angler's hands as if it had been caught where they stand.
pub(super) fn hand_over(cx: &mut Context, fish: Specimen) -> Activity {
    let spot = cx.actor().spot().id;
    cx.report(FishingEvent::Landed(fish));
    let entry = (!fish.foul).then(|| record(cx, fish, spot));
    Activity::Landed(Landing { catch: Catch { fish, entry, extras: Vec::new(), rematch: None }, spot })
}

/// Sends a fish to the album, and returns what it will change there.
fn record(cx: &mut Context, fish: Specimen, spot: SpotId) -> Entry {
    cx.angler.cause(Effect::Caught(fish, spot));
    cx.career.log().entry_for(fish, cx.fisheries.is_stocked(fish, cx.env()), cx.env())
}

/// Everything that a fair catch counts as.
fn deeds(cx: &Context, hooked: &Hooked) -> Vec<Deed> {
    let (Hooked { fish, setup, at, .. }, env, footing) = (hooked, cx.env(), cx.actor().footing());
    let conditions = env.conditions();
    let grade = env.species(fish.species).map(|species| species.size.grade(fish.weight));
    let truths = [
        (Deed::Catch, true),
        (Deed::Rematch, hooked.rematch.is_some()),
        (Deed::LurkerCatch, is_the_lurker(cx, *fish)),
        (Deed::LureCatch, setup.lure.is_some()),
        (Deed::ReelCatch, setup.reel.is_some()),
        (Deed::LeaderCatch, setup.leader.is_some()),
        (Deed::LiveBaitCatch, setup.baits.iter().any(|bait| bait.weight.is_some())),
        (Deed::BoatCatch, footing == Footing::Boat),
        (Deed::FarCatch, cx.position().distance(*at) >= FAR),
        (Deed::FedCatch, cx.fisheries.fed_at(*at, env).is_some()),
        (Deed::NightCatch, env.now().day_part() == DayPart::Night),
        (Deed::RainCatch, matches!(conditions.weather, Weather::Rain | Weather::Thunder)),
        (Deed::FallingGlassCatch, conditions.trend == Trend::Falling),
        (Deed::TideCatch, conditions.tide_flow.abs() >= RUNNING_TIDE),
        (Deed::HomeCatch, env.at_home()),
        (Deed::BredCatch, fish.genes.bred),
        (Deed::PrimeCatch, grade >= Some(Grade::Prime)),
        (Deed::TrophyCatch, grade == Some(Grade::Trophy)),
    ];
    let true_ones = truths.into_iter().filter_map(|(deed, holds)| holds.then_some(deed));
    true_ones.chain(methods::of(setup, footing).deed()).collect()
}

impl Landing {
    /// Its species and its spot are both in this game.
    pub(super) fn can_be_shown(&self, env: &Environment) -> bool {
        env.species(self.catch.fish.species).is_some() && env.water().spots().iter().any(|spot| spot.id == self.spot)
    }

    pub(super) fn catch(&self) -> &Catch {
        &self.catch
    }

    pub(super) fn settle(self, cx: &mut Context, keep: bool) -> Activity {
        for fish in std::iter::once(self.catch.fish).chain(self.catch.extras) {
            if keep {
                cx.angler.cause(Effect::KeptFish(fish));
                cx.fisheries.keep(fish, self.spot, cx.angler.env);
                cx.report(FishingEvent::Kept(fish));
            } else {
                cx.fisheries.put_back(fish, self.spot, cx.angler.env);
                cx.report(FishingEvent::Released(fish));
            }
        }
        knacks::roll_glitter(cx);
        Activity::Idle
    }
}
