//! What the fisherman will tell of an uncaught fish, for a price.

use base::{Coins, SpeciesId, Tier};
use bite::Fact;

use super::MarketEvent;
use crate::{AnglerId, Game, Refusal};

/// One fact about a fish of the first water, by tier.
const COINS_BY_TIER: [f32; Tier::ALL.len()] = [5.0, 12.0, 30.0, 70.0, 120.0];
/// The most useful first.
const TELLING: [Fact; Fact::ALL.len()] = {
    use Fact::*;
    [Bait, Haunt, Hours, Hook, Layer, Rod, Season, Weather, Leader, Line, Groundbait]
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Rumour {
    /// `None` for the next condition of a legend's gate, which come before its facts.
    pub fact: Option<Fact>,
    pub price: Coins,
}

impl Game {
    /// The next thing that he would say of a species; `None` once it is all known.
    pub fn rumour(&self, id: SpeciesId) -> Option<Rumour> {
        if let Some(price) = self.legend(id).and_then(|legend| legend.rumour_price()) {
            return Some(Rumour { fact: None, price });
        }
        let (species, known) = (self.species(id)?, self.known(id));
        let fact = TELLING.into_iter().find(|&fact| !known.has(fact))?;
        let price = COINS_BY_TIER[species.tier.index()] * self.dearness(species);
        Some(Rumour { fact: Some(fact), price: Coins(price.round() as u32) })
    }

    pub(crate) fn check_rumour(&self, who: AnglerId, id: SpeciesId) -> Result<(), Refusal> {
        let (species, rumour) = self.species(id).zip(self.rumour(id)).ok_or(Refusal::Unknown)?;
        self.check_open(species.water)?;
        self.check_at_stall(who)?;
        self.check_affords(who, rumour.price)
    }

    pub(crate) fn buy_rumour(&mut self, who: AnglerId, id: SpeciesId) {
        let Some(Rumour { fact, price }) = self.rumour(id) else { return };
        match (self.gear_mut(who).0.pay(price), fact) {
            (Ok(()), Some(fact)) => {
                self.learn(who, id, fact);
                self.tell(who, MarketEvent::Told(id, fact).into());
            }
            (Ok(()), None) => self.hear_rumour(who, id, price),
            (Err(_), _) => {}
        }
    }
}
