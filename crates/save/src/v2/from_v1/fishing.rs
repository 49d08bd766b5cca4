//! Migrates fishing. Of a cast under way it keeps whatever is on the hook.

use super::list;
use crate::v1;
use crate::v2::*;

impl From<v1::Angling> for Angling {
    fn from(old: v1::Angling) -> Self {
        Self {
            fight_style: old.style.into(),
            tempo: old.tempo.into(),
            bite_assist: old.bite_assist,
            clip: old.clip.map(|(water, at)| Clip { water, at }),
            on_the_line: on_the_line(old.phase),
        }
    }
}

fn on_the_line(phase: v1::Phase) -> Option<OnTheLine> {
    use v1::{Phase, Stake};
    Some(match phase {
        Phase::Striking(v1::Strike { stake: Stake::Lure(line, fish) }) => OnTheLine::Taking(take(line, fish)),
        Phase::Striking(v1::Strike { stake: Stake::PullOut(fish) }) => OnTheLine::Hooked(hooked(fish, None)),
        Phase::Fighting(battle) => {
            OnTheLine::Hooked(hooked(battle.hooked, battle.practice.then_some(battle.gear.strain)))
        }
        Phase::Striking(v1::Strike { stake: Stake::Bycatch(bycatch, at) })
        | Phase::Hauling(v1::Haul { bycatch, from: at }) => {
            OnTheLine::Bycatch(Bycatch { treasure: matches!(bycatch, v1::Bycatch::Treasure), at })
        }
        Phase::Landed(landing) => OnTheLine::Landed(landing.into()),
        Phase::Idle
        | Phase::Drilling(_)
        | Phase::Charging(_)
        | Phase::Flying(_)
        | Phase::Waiting(_)
        | Phase::Working(_)
        | Phase::ReelingIn(_) => return None,
    })
}

fn take(line: v1::Line, fish: v1::Specimen) -> Take {
    Take { rod: line.kit, at: line.at, fish: fish.into() }
}

fn hooked(old: v1::Hooked, practice_strain: Option<f32>) -> Hooked {
    Hooked {
        take: Take { rod: old.kit, at: old.at, fish: old.fish.into() },
        foul: old.quarry.foul,
        baits: old.setup.baits.into_iter().map(|bait| Bait { id: bait.id, grams: bait.weight }).collect(),
        rematch: old.rematch.map(Into::into),
        practice: practice_strain.map(|strain_kg| Practice {
            temper: old.quarry.temper.into(),
            predator: old.quarry.predator,
            strain_kg,
        }),
    }
}

impl From<v1::Landing> for Landed {
    fn from(v1::Landing { catch, spot }: v1::Landing) -> Self {
        Self {
            fish: Fish { foul_hooked: catch.entry.is_none(), ..catch.fish.into() },
            spot,
            extras: list(catch.extras),
            rematch: catch.rematch.map(Into::into),
            album_entry: catch
                .entry
                .map(|old| AlbumEntry { previous_best: old.previous_best.map(Into::into), experience: old.experience }),
        }
    }
}

impl From<v1::Hole> for IceHole {
    fn from(old: v1::Hole) -> Self {
        Self { at: old.at, frozen: old.frozen }
    }
}

impl From<v1::Escapee> for Escapee {
    fn from(old: v1::Escapee) -> Self {
        Self { spot: old.spot, fish: old.fish.into(), nickname: old.nickname.into() }
    }
}

pub(super) fn pod_with_a_fish(old: v1::Pod) -> Option<Pod> {
    let self_hooked = |rod: v1::Podded| match (rod.status, rod.soak.bite?.taker) {
        (v1::Status::Bitten { hooked_itself: true }, v1::Taker::Fish(fish)) => {
            Some(PoddedRod { take: take(rod.soak.line, fish), alarm: rod.alarm.map(Into::into) })
        }
        _ => None,
    };
    let rods: Vec<_> = old.rods.into_iter().filter_map(self_hooked).collect();
    (!rods.is_empty()).then_some(Pod { owner: old.owner.0, at: old.at, slots: old.slots, rods })
}
