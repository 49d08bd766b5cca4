//! Takes up whatever a save had on its hooks, where its snapshot cannot be used.
//!
//! It costs nothing a second time: no bait, no wear and no roll for a mishap. A fish of a pack that is off, or one whose
//! rod has lost its line to such a pack, is gone.

use base::Specimen;
use bite::BiteTimer;
use fight::Bycatch;
use fight::staged::StagedFight;
use save::{Stored, Unfit, restore};
use tackle::{BaitOn, KitId};
use world::Point;

use super::fighting::Fighting;
use super::haul::Haul;
use super::hookup::Hooked;
use super::landing::Landing;
use super::line::Line;
use super::podded::Podded;
use super::strike::Strike;
use super::{Activity, Context};
use crate::AnglerId;
use crate::environment::Environment;

pub(crate) fn restart(cx: &mut Context, saved: &save::Fishing) -> Result<(), Unfit> {
    let who = cx.angler.who;
    for pod in saved.pods.iter().filter(|pod| pod.owner == who.store()) {
        let mut rods = Vec::new();
        for rod in &pod.rods {
            let alarm = restore(&rod.alarm)?;
            rods.extend(take(cx, &rod.take)?.map(|(line, fish)| Podded::self_hooked(line, fish, alarm)));
        }
        let at = Point::new(cx.env().on_the_water(restore(&pod.at)?).x, pod.at.y);
        cx.fishing.pods.put_back(who, at, pod.slots, rods);
    }
    let Some(on_the_line) = on_the_line(saved, who) else { return Ok(()) };

    // Opening a save leaves its dice where they were.
    let dice = (cx.fishing.fight_rng.clone(), cx.fishing.luck.clone());
    let activity = match on_the_line {
        save::OnTheLine::Taking(saved) => take(cx, saved)?.map(|(line, fish)| Strike::on_a_lure(cx, line, fish, false)),
        save::OnTheLine::Hooked(saved) => fight(cx, saved)?,
        save::OnTheLine::Bycatch(saved) => {
            let bycatch = if saved.treasure { Bycatch::Treasure } else { Bycatch::Junk };
            line(cx, cx.actor().gear().held(), restore(&saved.at)?).map(|line| Haul::begin(cx, &line, bycatch))
        }
        save::OnTheLine::Landed(saved) => {
            Some(Landing::restore(saved)?).filter(|landing| landing.can_be_shown(cx.env())).map(Activity::Landed)
        }
    };
    (cx.fishing.fight_rng, cx.fishing.luck) = dice;
    cx.angling_mut().activity = activity.unwrap_or_default();
    Ok(())
}

/// The fish of a catch that cannot go back on its card, because its species or its spot left with a pack.
pub(crate) fn stranded_fish(saved: &save::Fishing, who: AnglerId, env: &Environment) -> Result<Vec<Specimen>, Unfit> {
    let Some(save::OnTheLine::Landed(saved)) = on_the_line(saved, who) else { return Ok(Vec::new()) };
    let landing = Landing::restore(saved)?;
    let catch = landing.catch();
    Ok(if landing.can_be_shown(env) { Vec::new() } else { [&[catch.fish][..], &catch.extras].concat() })
}

fn on_the_line(saved: &save::Fishing, who: AnglerId) -> Option<&save::OnTheLine> {
    let angling = if who == AnglerId::FIRST { &saved.anglers.host } else { saved.anglers.guest.as_ref()? };
    angling.on_the_line.as_ref()
}

fn line(cx: &Context, kit: KitId, at: Point) -> Option<Line> {
    let setup = cx.actor().gear().kit(kit)?.setup_in_a_fight(cx.env().catalogue()).ok()?;
    let at = cx.env().on_the_water(at);
    Some(Line { kit, setup, landed_at: at, at, timer: BiteTimer::default() })
}

fn take(cx: &Context, saved: &save::Take) -> Result<Option<(Line, Specimen)>, Unfit> {
    let fish = Specimen::restore(&saved.fish)?;
    let line = line(cx, restore(&saved.rod)?, restore(&saved.at)?);
    Ok(line.filter(|_| cx.env().species(fish.species).is_some()).map(|line| (line, fish)))
}

fn fight(cx: &mut Context, saved: &save::Hooked) -> Result<Option<Activity>, Unfit> {
    let Some((mut line, fish)) = take(cx, &saved.take)? else { return Ok(None) };
    line.setup.baits = restore::<Vec<BaitOn>>(&saved.baits)?;
    let mut hooked = Hooked { rematch: restore(&saved.rematch)?, ..Hooked::new(cx, &line, fish, saved.foul) };
    Ok(Some(match &saved.practice {
        Some(practice) => {
            (hooked.quarry.temper, hooked.quarry.predator) = (restore(&practice.temper)?, practice.predator);
            let gear = fight::FightTackle {
                strain: restore(&practice.strain_kg)?,
                ..StagedFight::against(hooked.quarry, 1.0).gear
            };
            Fighting::begin_practice(cx, hooked, gear, cx.env().water().refuges())
        }
        None => hooked.play(cx),
    }))
}
