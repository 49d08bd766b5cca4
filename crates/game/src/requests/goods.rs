//! What an angler has that would meet a request, and taking it from them.

use std::cmp::Reverse;

use base::{Coins, Grams, Shade, Specimen, Tier};
use content::Want;

use super::Asked;
use crate::anglers::{Actor, ActorMut};
use crate::career::Log;
use crate::environment::Environment;

impl Asked {
    pub(super) fn least(self, want: Want, env: &Environment) -> Grams {
        match (want, self.species.and_then(|id| env.species(id))) {
            (Want::Fish(rule), Some(species)) => rule.size.least(&species.size),
            _ => Grams(0),
        }
    }

    /// The places in the keepnet of the fish that would go: the plainest and lightest that will do. Nobody takes a
    /// favourite, or one that was foul-hooked.
    pub(super) fn netted(self, want: Want, actor: Actor) -> Vec<usize> {
        let (netted, least) = (actor.gear().keepnet().fish(), self.least(want, actor.env));
        let will_do = |Specimen { species, weight, genes, .. }: Specimen| match want {
            Want::Fish(_) => Some(species) == self.species && weight >= least,
            Want::Bred { colour, .. } => {
                let is_coloured = genes.morph.is_some() || genes.shade != Shade::Plain;
                genes.bred && (!colour || is_coloured) && !actor.env.is_from_a_word(species)
            }
            _ => false,
        };
        let is_free = |which: usize| !netted[which].favourite && !netted[which].fish.foul;
        let mut places: Vec<_> = (0..netted.len()).filter(|&at| is_free(at) && will_do(netted[at].fish)).collect();
        places.sort_by_key(|&which| (netted[which].fish.genes.morph.is_some(), netted[which].fish.weight));
        if matches!(want, Want::Fish(rule) if rule.pair) {
            places.dedup_by_key(|which| netted[*which].fish.genes.sex);
        }
        places.truncate(want.target() as usize);
        places
    }

    /// How much of `want` the angler has.
    pub(super) fn count(self, want: Want, log: &Log, actor: Actor) -> u32 {
        match want {
            Want::Fish(_) | Want::Bred { .. } => self.netted(want, actor).len() as u32,
            Want::Legend(_) => latest_legend(want, log, actor.env).is_some().into(),
            Want::Coins(_) => actor.gear().coins().0,
            Want::Dish(_) => self.made,
            Want::Produce(item, _) => self.made.min(actor.gear().loose(actor.env.catalogue(), &item.into())),
        }
    }

    /// Returns the fish that were brought or told of, the heaviest first.
    pub(super) fn take(self, want: Want, log: &Log, actor: &mut ActorMut) -> Vec<Specimen> {
        match want {
            Want::Coins(coins) => _ = actor.pay(Coins(coins)),
            Want::Produce(item, count) => _ = actor.spend(&item.into(), count),
            Want::Fish(_) | Want::Bred { .. } | Want::Legend(_) | Want::Dish(_) => {}
        }
        let mut places = self.netted(want, actor.read());
        places.sort_by_key(|&which| Reverse(which));
        let mut fish: Vec<_> = places.into_iter().filter_map(|which| actor.gear_mut().0.take_fish(which)).collect();
        fish.extend(latest_legend(want, log, actor.env));
        fish.sort_by_key(|fish| Reverse(fish.weight));
        fish
    }
}

fn latest_legend(want: Want, log: &Log, env: &Environment) -> Option<Specimen> {
    let Want::Legend(water) = want else { return None };
    let legends = env.roster().album().species.iter().filter(|it| it.water == water && it.tier == Tier::Legend);
    legends.filter_map(|it| log.record(it.id)).max_by_key(|record| record.first_when).map(|record| record.best)
}
