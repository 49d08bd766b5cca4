//! Holds the kit in hand, the place and the cast against a plan, and names what is wrong with each.

use base::{SpeciesId, Tier};
use bite::{Fact, Factor};
use fight::{Condition, Loss};
use tackle::{HookOn, Setup};
use world::Point;

use super::kit::{Choice, Draft, strength};
use super::needs::Needs;
use super::plan::TOO_WEAK;
use super::workshop::{lacking_auger, lacking_feed};
use super::{Advice, Fault, Mark, Plan};
use crate::fishing::Phase;
use crate::legends::{Clause, is_timely};
use crate::{Interest, LegendCard};

/// A change is named as a fault if it gains this much.
pub(super) const GAIN: f32 = 1.15;
/// A still bait is too near if the fish keeps this many metres further out, and the mark is as far beyond it.
const WELL_SHORT: f32 = 3.0;

/// What the chosen kit puts right, in the order of the checklist. It is never nothing.
pub(super) fn of_the_kit(needs: Needs, Choice { chosen, in_hand, .. }: &Choice) -> Vec<Fault> {
    let gear = needs.game.gear();
    let mut faults = match in_hand {
        Some(held) => differences(needs, held, chosen),
        None if gear.held_rod().kit.blank().wear >= 1.0 => vec![Fault::WornRod],
        None => vec![Fault::Unassembled],
    };
    faults.extend(lacking_auger(needs).filter(|_| chosen.setup.blank.ice).map(|_| Fault::NoAuger));
    faults.extend(lacking_feed(needs).map(|_| Fault::Gate(Condition::FedSpot)));
    let names_the_rod = faults.iter().any(|fault| fault.point() == Some(Fact::Rod));
    if faults.is_empty() || chosen.rod != Some(gear.held()) && !names_the_rod {
        faults.push(if chosen.kit == gear.held_rod().kit { Fault::WornRod } else { Fault::Tackle });
    }
    faults.sort_by_key(|fault| Advice::POINTS.iter().position(|&point| Some(point) == fault.point()));
    faults
}

fn differences(needs: Needs, held: &Draft, chosen: &Draft) -> Vec<Fault> {
    let (now, then) = (&held.setup, &chosen.setup);
    let tastes = needs.card.appraise(now).zip(needs.card.appraise(then)).filter(|_| needs.legend.is_none());
    let gains = |factor| tastes.is_some_and(|(before, after)| after[factor] > GAIN * before[factor]);
    let mended = |is_wrong: &dyn Fn(&Setup) -> bool| is_wrong(now) && !is_wrong(then);
    let place = |draft: &Draft| draft.mark.map_or(0.0, |mark| mark.worth);
    let (is_bare, has_no_hook) = (now.offered().next().is_none(), now.hooks.is_empty() && !now.own_hook);
    let is_refused = tastes.is_some_and(|(before, _)| before[Factor::Bait] == 0.0);
    let found = [
        (gains(Factor::Rod), Fault::Rod),
        (now.blank.ice != then.blank.ice, Fault::RodForIce(then.blank.ice)),
        (then.reach > now.reach && place(chosen) > GAIN * place(held), Fault::Reach),
        (gains(Factor::Rig) && now.rod == then.rod, Fault::Rig),
        (!is_bare && mended(&|it| it.load.overloaded() || it.load.underloaded), Fault::Load),
        (is_bare, Fault::NoBait),
        (!is_bare && gains(Factor::Bait), if is_refused { Fault::Bait } else { Fault::SecondChoice }),
        (gains(Factor::LureSize) && then.lure.is_some(), Fault::LureSize),
        (has_no_hook, Fault::NoHook),
        (!has_no_hook && !now.hooks.is_empty() && gains(Factor::Hook), Fault::Hook),
        (mended(&|it| !it.hooks.is_empty() && it.hooks.iter().all(HookOn::is_blunt)), Fault::BluntHook),
        (
            gains(Factor::Layer) && now.layer.is_some() && then.layer.is_some(),
            Fault::Layer(needs.card.layer().unwrap_or(chosen.kit.layer)),
        ),
        (strength(needs, then) > 1.05 * strength(needs, now), Fault::WeakLine),
        (gains(Factor::Line) || gains(Factor::Visibility), Fault::Line),
        (needs.has_teeth() == Some(true) && mended(&|it| it.leader.is_none()), Fault::Leader),
    ];
    let suits = needs.legend.into_iter().flat_map(|legend| legend.suited_by(now));
    let unmet = needs.conditions().iter().zip(suits).filter(|(_, suits)| !suits).map(|(&it, _)| Fault::Gate(it));
    unmet.chain(found.into_iter().filter_map(|(holds, fault)| holds.then_some(fault))).collect()
}

/// For the bait that is out, where it really lies; or with none out, for a cast from here. `nearby` is such a cast.
pub(super) fn of_the_place(needs: Needs, mark: Option<Mark>, nearby: Option<Mark>) -> Option<Fault> {
    let game = needs.game;
    let (bait, interest) = (game.bait_place(), needs.interest);
    if !needs.is_at_its_water() {
        // It may have been put into this water.
        return interest.is_none_or(|interest| interest == Interest::None).then_some(Fault::Water(needs.water.id));
    }
    let mark = mark?;
    let is_tied_to_it = needs.legend.is_none_or(|legend| legend.own_spot().is_some());
    let elsewhere = |place: Point| is_tied_to_it && needs.water.spot_at(place).id != mark.spot;
    let Some(bait) = bait else {
        let fault = if elsewhere(game.angler().position()) { Fault::Spot(mark.spot) } else { Fault::OffTheMark };
        return nearby.is_none().then_some(fault);
    };
    let phase = game.fishing().phase;
    let Some(haunt) = needs.haunt() else {
        let is_too_short = needs.cadence().is_some() && matches!(phase, Phase::Working { listening: false, .. });
        let is_ashore = needs.trolling().is_some() && game.footing() != crate::Footing::Boat;
        let faults =
            [(elsewhere(bait), Fault::Spot(mark.spot)), (is_ashore, Fault::OffTheMark), (is_too_short, Fault::TooNear)];
        return faults.into_iter().find_map(|(holds, fault)| holds.then_some(fault));
    };
    let depth = game.cell_at(bait).depth;
    let is_short =
        matches!(phase, Phase::Waiting { .. }) && bait.y + WELL_SHORT <= f32::from(haunt.distance).min(mark.at.y);
    let is_everywhere = needs.card.tier == Tier::Common && haunt.width.contains(needs.water.spot_at(bait).width);
    match interest {
        Some(Interest::Keen) => None,
        Some(Interest::None) if depth > haunt.depth.max => Some(Fault::TooDeep(haunt.depth.max)),
        Some(Interest::None) if depth < haunt.depth.min => Some(Fault::TooShallow(haunt.depth.min)),
        _ if elsewhere(bait) && !is_everywhere => Some(Fault::Spot(mark.spot)),
        _ => is_short.then_some(Fault::TooNear),
    }
}

/// What a legend's gate asks of the cast itself and does not get. A cadence comes and goes, so it is never a fault.
pub(super) fn of_the_cast(needs: Needs, mark: Option<Mark>) -> Option<Fault> {
    let (game, legend) = (needs.game, needs.legend?);
    let place = game.bait_place().or(mark.map(|mark| mark.at));
    if needs.asks(Condition::FedSpot) && place.is_some_and(|place| game.fed_at(place).is_none()) {
        return Some(Fault::Gate(Condition::FedSpot));
    }
    legend.clauses().into_iter().find_map(|clause| match clause {
        Clause::Known { condition: condition @ Condition::CastsOver(_), holds: false } => Some(Fault::Gate(condition)),
        Clause::Known { condition: condition @ (Condition::EvenCast | Condition::Trolling(_)), holds: false } => {
            game.bait_place().map(|_| Fault::Gate(condition))
        }
        _ => None,
    })
}

/// A legend whose trail is full takes the place of every fish that strikes while its gate is met.
pub(super) fn rival(needs: Needs, plan: &Plan) -> Option<SpeciesId> {
    let (game, mark) = (needs.game, plan.mark.filter(|_| needs.legend.is_none())?);
    let when = plan.schedule.fault(needs).and(plan.schedule.next).unwrap_or(game.now());
    let is_met = |legend: &LegendCard, condition: Condition| match condition {
        Condition::Band(_) | Condition::Trolling(_) | Condition::EvenCast | Condition::FedSpot => false,
        Condition::OwnSpot => legend.own_spot() == Some(mark.spot),
        _ => is_timely(condition, &game.climate().at(needs.water, when)),
    };
    let gets_away = |legend: Needs| {
        strength(legend, &plan.setup) < TOO_WEAK.1 || legend.has_teeth() == Some(true) && plan.setup.leader.is_none()
    };
    let is_in_the_way = |legend: &LegendCard| {
        legend.species.water == needs.water.id
            && legend.trail_progress().is_some_and(|progress| progress >= 1.0)
            && legend.known_conditions().iter().all(|&condition| is_met(legend, condition))
            && legend.suited_by(&plan.setup).all(|suits| suits)
            && Needs::of(game, legend.species.id).is_some_and(gets_away)
    };
    game.legend_cards().find(is_in_the_way).map(|legend| legend.species.id)
}

/// The fact without which there is little point in a cast, unless the cast that is out is seen to count.
pub(super) fn first_unknown(needs: Needs) -> Option<Fault> {
    let is_counting = needs.interest.is_some_and(|interest| interest != Interest::None);
    let fact = [Fact::Bait, Fact::Haunt].into_iter().find(|&fact| !needs.card.facts().has(fact))?;
    (needs.legend.is_none() && !is_counting).then_some(Fault::Unknown(Some(fact)))
}

/// What the water shows to be wrong when nothing that is known is.
pub(super) fn of_the_signs(needs: Needs) -> Option<Fault> {
    let (game, card) = (needs.game, needs.card);
    let lacks = |facts: &[Fact]| needs.legend.is_none() && facts.iter().any(|&fact| !card.facts().has(fact));
    let loss = game.fishing().loss.filter(|loss| loss.species == card.id);
    let broke =
        loss.is_some_and(|loss| loss.cause == Loss::BittenOff || loss.cause.is_break() && loss.required > loss.held);
    let is_about = || game.dwellers(game.water().id).iter().any(|it| it.id == card.id);
    match needs.interest {
        _ if card.word().is_some() && !is_about() => Some(Fault::NotPinned),
        Some(Interest::None) if game.awaits_first_catch() => Some(Fault::FirstFish),
        Some(Interest::None) if lacks(&[Fact::Hook, Fact::Hours, Fact::Season, Fact::Weather]) => {
            Some(Fault::Unexplained)
        }
        Some(Interest::None) => Some(Fault::Absent),
        Some(Interest::Slight) if lacks(&[Fact::Hook, Fact::Layer, Fact::Rod, Fact::Leader, Fact::Line]) => {
            Some(Fault::Wary)
        }
        _ => (broke && lacks(&[Fact::Rod, Fact::Leader, Fact::Line])).then_some(Fault::TooStrong),
    }
}
