//! What a breeder would do next, so that one press can do it: choosing a pair and a food, and caring for a brood.

use std::collections::BTreeMap;

use base::{Moment, Sex, SpeciesId, Tier};
use tackle::Item;

use super::{Brood, Hut, HutCommand, Need, Source, Stand, Tank, TankKind, is_good_food};
use crate::anglers::Actor;
use crate::environment::Environment;

/// A bait that the pair likes is used unasked only if the bag holds this many.
const PLENTY: u32 = 12;
/// The most hours that a sleeper lets a brood go unwatched.
const BETWEEN_LOOKS: u32 = 6;

/// What they like if there is plenty, and otherwise whatever is endless.
fn usual_food(species: SpeciesId, actor: Actor) -> Option<Item> {
    let (env, stock) = (actor.env, actor.gear().stock(actor.env.catalogue()));
    let is_liked = |item: &Item| is_good_food(species, item.id, env);
    let foods =
        stock.stacks().iter().filter(|it| Tank::helping(env.catalogue(), it.item.id).is_some() && !it.item.lent);
    let spare = foods.filter(|it| it.count == u32::MAX || it.count >= PLENTY && is_liked(&it.item));
    spare.max_by_key(|it| (is_liked(&it.item), it.count)).map(|it| it.item.clone())
}

impl Hut {
    /// The species that is breeding in an aquarium, or that has a grown pair there, with the needs that are unmet.
    fn breeding(&self, stand: Stand, env: &Environment) -> Option<(&Tank, SpeciesId, Vec<Need>)> {
        let tank = self.tank(stand).filter(|tank| tank.kind() == TankKind::Large)?;
        let outlook = tank.outlook(env.roster(), env.now().season());
        let unmet: Vec<_> = outlook.needs.iter().filter(|(_, met)| !met).map(|&(need, _)| need).collect();
        let has_a_pair = !unmet.contains(&Need::Pair) && !unmet.contains(&Need::Mature);
        Some((tank, outlook.species.filter(|&id| has_a_pair && env.species(id).is_some())?, unmet))
    }

    /// For an aquarium that has room and no pair: each species' grown female and male, by their places in the keepnet.
    /// A rare colour is taken first, and then the heaviest.
    pub(crate) fn pairs_for(&self, stand: Stand, actor: Actor) -> Vec<[usize; 2]> {
        let (env, net) = (actor.env, actor.gear().keepnet().fish());
        let is_free = |tank: &&Tank| {
            tank.kind() == TankKind::Large && tank.brood.is_none() && tank.residents.len() + 2 <= tank.kind().room()
        };
        if self.tank(stand).filter(is_free).is_none() || self.breeding(stand, env).is_some() {
            return Vec::new();
        }
        let mut grown: Vec<_> = net.iter().map(|netted| netted.fish).enumerate().collect();
        grown.retain(|(_, fish)| {
            env.species(fish.species).is_some_and(|it| it.tier != Tier::Legend && fish.weight >= it.maturity)
        });
        grown.sort_by_key(|(_, fish)| (fish.genes.morph.is_some(), fish.weight));
        let mut best = BTreeMap::<_, [Option<usize>; Sex::ALL.len()]>::new();
        for (which, fish) in grown {
            best.entry(fish.species).or_default()[fish.genes.sex.index()] = Some(which);
        }
        best.into_values().filter_map(|[female, male]| Some([female?, male?])).collect()
    }

    /// Houses one of [`Self::pairs_for`], with food and fresh water.
    pub(crate) fn settling(&self, stand: Stand, [one, other]: [usize; 2], actor: Actor) -> Vec<HutCommand> {
        let (Some(tank), Some(netted)) = (self.tank(stand), actor.gear().keepnet().fish().get(one)) else {
            return Vec::new();
        };
        let housing = [one.max(other), one.min(other)].map(|which| HutCommand::House(stand, Source::Keepnet(which)));
        let food = usual_food(netted.fish.species, actor).filter(|_| tank.hours_of_food() < Brood::COURTING_HOURS);
        let water = (tank.dirt > 0).then_some(HutCommand::ChangeWater(stand));
        housing.into_iter().chain(food.map(|food| HutCommand::Feed(stand, food))).chain(water).collect()
    }

    /// Whatever a brood is waiting for that a hand can give it, in the order to do it in.
    pub(crate) fn chores(&self, stand: Stand, actor: Actor) -> Vec<HutCommand> {
        let Some((tank, species, unmet)) = self.breeding(stand, actor.env) else { return Vec::new() };
        let is_grown =
            tank.brood.is_some_and(|it| matches!(it, Brood::Fry { .. }) && it.progress().0 == it.progress().1);
        if is_grown || unmet.contains(&Need::Season) {
            return Vec::new();
        }
        let is_a_parent = |&which: &usize| tank.residents[which].being.fish().is_some_and(|it| it.species == species);
        let mut chores = Vec::new();
        for need in unmet {
            match need {
                Need::Food => chores.extend(usual_food(species, actor).map(|food| HutCommand::Feed(stand, food))),
                Need::Water => chores.push(HutCommand::ChangeWater(stand)),
                Need::Peace => chores.extend(
                    (0..tank.residents.len()).rev().filter(is_a_parent).map(|which| HutCommand::TakeOut(stand, which)),
                ),
                Need::Pair | Need::Mature | Need::Season => {}
            }
        }
        chores
    }

    /// When someone who sleeps until a brood hatches should next look at it; `None` if none is on its way.
    pub(crate) fn next_look(&self, stand: Stand, env: &Environment) -> Option<Moment> {
        let ((tank, species, unmet), now) = (self.breeding(stand, env)?, env.now());
        let (done, needed) = match tank.brood {
            Some(Brood::Fry { .. }) => return None,
            _ if unmet.contains(&Need::Season) => {
                let (season, days) = (env.species(species)?.spawning, now.day()..=now.day() + Moment::DAYS_PER_YEAR);
                return days.map(|day| Moment::at(day, 0)).find(|&day| day > now && day.season() == season);
            }
            Some(brood) => brood.progress(),
            None => (0, Brood::COURTING_HOURS),
        };
        Some(Moment::at(now.day(), now.hour() + needed.saturating_sub(done).clamp(1, BETWEEN_LOOKS)))
    }
}
