//! The migration from format 1 to format 2: the only code that knows both.

mod album;
mod fishing;
mod gear;
mod home;

use std::collections::BTreeMap;
use std::sync::Arc;

use crate::v1;
use crate::v2::*;

impl From<v1::Word> for Id {
    fn from(word: v1::Word) -> Self {
        word.0
    }
}

/// Migrates each member of a list.
fn list<Old: Into<New>, New, List: FromIterator<New>>(old: Vec<Old>) -> List {
    old.into_iter().map(Into::into).collect()
}

/// Migrates each value of a table.
fn table<Old, New>(old: BTreeMap<impl Into<Id>, Old>, migrate: impl Fn(Old) -> New) -> BTreeMap<Id, New> {
    old.into_iter().map(|(id, value)| (id.into(), migrate(value))).collect()
}

/// Gives ids to values that format 1 knew by their places.
fn keyed<T, const N: usize>(ids: [&str; N], values: [T; N]) -> impl Iterator<Item = (Id, T)> {
    ids.map(Id::from).into_iter().zip(values)
}

impl From<v1::Profile> for Profile {
    fn from(mut old: v1::Profile) -> Self {
        let opened_menus = list(std::mem::take(&mut old.game.career.opened));
        Self { format: 2, name: old.name, opened_menus, game: old.game.into() }
    }
}

impl From<v1::Game> for Game {
    fn from(old: v1::Game) -> Self {
        let guest_is_here = old.anglers.guest.is_some();
        let (host, host_angling, host_belly) = split(old.anglers.host);
        let (guest, guest_angling, guest_belly) = match old.anglers.guest.or(old.away).map(split) {
            Some((angler, angling, belly)) => (Some(angler), Some(angling), Some(belly)),
            None => (None, None, None),
        };
        let (waterside, pots, market, career, log, lore) =
            (old.waterside, old.pots, old.market, old.career, old.log, old.lore);
        Self {
            seed: old.seed,
            mode: match old.mode {
                v1::Mode::Career => Mode::Career,
                v1::Mode::Sandbox => Mode::Sandbox,
            },
            difficulty: waterside.difficulty.into(),
            now: old.now,
            steps_played: old.played,
            water: old.water,
            climate: Climate { seed: old.climate.seed, fixed_weather: old.climate.fixed.map(Into::into) },
            packs: old.packs.into_iter().map(|fingerprint| Pack { id: None, fingerprint }).collect(),
            host,
            guest,
            guest_is_here,
            words: Vec::new(),
            fishing: Fishing {
                anglers: PerAngler { host: host_angling, guest: guest_angling },
                casts: waterside.casts,
                pods: waterside.pods.into_iter().filter_map(fishing::pod_with_a_fish).collect(),
                ice_holes: list(waterside.holes),
                escapees: list(waterside.escapees),
                bite_rng: lore.stream,
                fight_rng: waterside.fights,
                luck_rng: waterside.luck,
            },
            fisheries: Fisheries {
                stocks: table(old.stocks, Into::into),
                stocked: table(old.stocking.waters, list),
                fed_spots: table(old.swims, |swims| list(swims.0)),
                trails: lore.trails,
                stocking_rng: old.stocking.stream,
                genes_rng: old.heredity.wild,
            },
            valley: Valley {
                regrowth: table(old.regrowth, |patches| table(patches, |moment| moment)),
                bellies: PerAngler { host: host_belly, guest: guest_belly },
                pots: Pots {
                    set: list(pots.set),
                    last_haul: pots.last.map(|(trapped, coins)| Haul { creature: trapped.into(), coins }),
                    purse_full_at_step: market.pot_purse_full_at,
                    rng: pots.stream,
                },
            },
            home: Home {
                pond: old.pond.into(),
                hut: old.hut.into(),
                farms: old.farms.into(),
                fry_jars: list(old.heredity.jars),
                favourites: list(old.favourites),
            },
            market: Market {
                gluts: table(market.gluts, |(unsold, since)| Glut { unsold, since }),
                order: market.order.map(Into::into),
                order_day: market.order_day,
                bred_purse_full_at_step: 0,
            },
            career: Career {
                catches: catches(log, pots.records),
                rewarded_pages: list(old.rewarded),
                tallies: table(career.tallies, |count| count),
                done: career.done,
                finds: Default::default(),
                // They were spent before there were knacks to save up for.
                skills: Default::default(),
                points_returned: career.ranks.iter().any(|&rank| rank > 0),
                followed_quest: career.followed,
                lessons_skipped: career.lessons_skipped,
            },
            today: Default::default(),
            aquarium: Default::default(),
            knowledge: Knowledge {
                facts: table(lore.facts, list),
                tricks: Default::default(),
                pinned: lore.pinned,
                pin_terms: None,
                advice_depth: lore.depth.into(),
            },
            works: Default::default(),
            legends: old.tales.into(),
            matches: Default::default(),
            people: None,
            requests: super::Requests::default(),
            album: Arc::new(Album { seed: old.album.seed, species: list(old.album.species), awaits_tricks: true }),
            snapshot: None,
        }
    }
}

fn split(old: v1::Angler) -> (Angler, Angling, Belly) {
    let last_meal = old.belly.meal.map(|(dish, eaten_at)| Meal { dish, eaten_at });
    let angler = Angler { position: old.position, on_deck: false, gear: old.gear.into(), rack_before_advice: None };
    (angler, old.angling.into(), Belly { hunger: old.belly.emptiness, last_meal })
}

impl From<v1::SpotStock> for SpotStock {
    fn from(old: v1::SpotStock) -> Self {
        Self { all: old.all, species: old.species, banished: list(old.barred) }
    }
}

impl From<v1::Stocked> for StockedFish {
    fn from(old: v1::Stocked) -> Self {
        Self { fish: old.fish.into(), grown_at: old.grown_at }
    }
}

impl From<v1::Swim> for FedSpot {
    fn from(old: v1::Swim) -> Self {
        Self { centre: old.centre, mix: old.mix.into(), fed_at: old.fed_at, freshness: old.freshness_then }
    }
}

impl From<v1::Pot> for Pot {
    fn from(old: v1::Pot) -> Self {
        Self { water: old.water, at: old.place, baited_at: old.baited }
    }
}

impl From<v1::Trapped> for Creature {
    fn from(old: v1::Trapped) -> Self {
        Self { id: old.creature, centimetres: old.length }
    }
}

impl From<v1::DailyOrder> for DailyOrder {
    fn from(old: v1::DailyOrder) -> Self {
        Self { species: old.species, count: old.count, least_grams: old.least, coins: old.pays, filled: old.filled }
    }
}

fn catches(log: v1::Log, creatures: BTreeMap<Id, v1::CreatureRecord>) -> Catches {
    let mut catches = Catches {
        records: table(log.records, Into::into),
        pack_records: table(log.added, Into::into),
        word_records: Default::default(),
        morphs: BTreeMap::new(),
        creatures: table(creatures, |old| CreatureRecord { count: old.count, longest_centimetres: old.longest }),
        experience: log.experience,
    };
    for (species, morph) in log.morphs {
        catches.morphs.entry(species).or_default().insert(morph.into());
    }
    catches
}

impl From<v1::Record> for Record {
    fn from(old: v1::Record) -> Self {
        Self { count: old.count, best: old.best.into(), first_spot: old.first_at, first_caught_at: old.first_when }
    }
}

impl From<v1::Page> for Page {
    fn from(old: v1::Page) -> Self {
        match old {
            v1::Page::Water(water) => Self::Water(water),
            v1::Page::Traps => Self::Traps,
        }
    }
}

impl From<v1::Tales> for Legends {
    fn from(old: v1::Tales) -> Self {
        Self {
            // A rumour was one condition of a gate. The first two parts of a tale hold them all, so none is forgotten.
            rumours: old.rumours.into_iter().map(|(legend, heard)| (legend, heard.clamp(2, 3))).collect(),
            trails: old.trails,
            followed_ticks: old.stalked,
            sighted: Default::default(),
            glimpsed: list(old.glimpsed),
            landed: list(old.landed),
            rng: old.stream,
        }
    }
}
