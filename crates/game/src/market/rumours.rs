//! What the fisherman will tell of an uncaught fish, for a price.

use base::{Coins, SpeciesId, Tier};
use bite::{Fact, Facts};

use super::MarketEvent;
use super::prices::dearness;
use crate::Refusal;
use crate::anglers::{Actor, ActorMut};
use crate::career::Career;
use crate::environment::Environment;
use crate::legends::Legend;
use crate::outbox::Effect;

/// One fact about a fish of the first water, by tier.
const COINS_BY_TIER: [f32; Tier::ALL.len()] = [5.0, 12.0, 30.0, 70.0, 120.0];
/// The most useful first.
const TELLING: [Fact; Fact::ALL.len()] = {
    use Fact::*;
    [Bait, Haunt, Hours, Hook, Layer, Rod, Season, Weather, Leader, Line, Groundbait]
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Rumour {
    /// `None` for the next part of a legend's tale, which comes before its facts.
    pub fact: Option<Fact>,
    pub price: Coins,
}

/// The next thing that he would say of a species, given what is `known` of it; `None` once that is everything.
pub(crate) fn rumour(id: SpeciesId, known: Facts, legend: Option<Legend>, env: &Environment) -> Option<Rumour> {
    if let Some(price) = legend.and_then(|legend| legend.rumour_price()) {
        return Some(Rumour { fact: None, price });
    }
    let (species, fact) = (env.species(id)?, TELLING.into_iter().find(|&fact| !known.has(fact))?);
    let price = COINS_BY_TIER[species.tier.index()] * dearness(species, env);
    Some(Rumour { fact: Some(fact), price: Coins(price.round() as u32) })
}

pub(crate) fn check_rumour(
    id: SpeciesId,
    rumour: Option<Rumour>,
    career: &Career,
    actor: Actor,
) -> Result<(), Refusal> {
    let (species, rumour) = actor.env.species(id).zip(rumour).ok_or(Refusal::Unknown)?;
    career.check_open(species.water, actor.env)?;
    actor.check_at_stall()?;
    actor.check_affords(rumour.price)
}

pub(crate) fn buy_rumour(id: SpeciesId, rumour: Option<Rumour>, actor: &mut ActorMut) {
    match rumour.filter(|rumour| actor.pay(rumour.price)) {
        Some(Rumour { fact: Some(fact), .. }) => {
            actor.cause(Effect::Learned(id, fact));
            actor.tell(MarketEvent::Told(id, fact));
        }
        Some(Rumour { fact: None, price }) => actor.cause(Effect::BoughtRumour(id, price)),
        None => {}
    }
}
