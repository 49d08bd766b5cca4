//! Advice in the player's words.

use base::{Coins, ItemId, Moment};
use bite::Fact;
use fight::Condition;
use game::advice::{Advice, Answer, Check, Fault};
use game::knowledge::AdviceDepth;
use game::{Command, Interest, PlayerView};
use i18n::{Localizer, say};
use tackle::{GearCommand, Socket};

use crate::common::{refusals, species_name};
use crate::knowledge::album::legends;

/// The one sentence, at the depth that the player chose; `None` with advice off.
pub(crate) fn sentence(words: &Localizer, game: PlayerView, advice: &Advice) -> Option<String> {
    Some(match (game.advice_depth(), advice.fault()) {
        (AdviceDepth::Off, _) => return None,
        (_, None) if is_counting(advice) => words.get("advice-counting"),
        (_, None) if is_sure(game, advice) => words.get("advice-all-fits"),
        (_, None) if advice.check(game, Fact::Hours) == Check::Unknown => words.get("advice-hours-unknown"),
        (_, None) if Advice::POINTS.into_iter().any(|it| advice.check(game, it) == Check::Fair) => {
            words.get("advice-will-do")
        }
        (_, None) => words.get("advice-ready"),
        (AdviceDepth::Nudge, Some(fault)) if fault.point().is_some() => words.of("nudge", fault.point()?.key()),
        (_, Some(fault)) => of_a_fault(words, game, advice, fault),
    })
}

fn is_counting(advice: &Advice) -> bool {
    advice.interest.is_some_and(|it| it != Interest::None)
}

/// Nothing is wrong, and nothing that is unknown could be.
pub(super) fn is_sure(game: PlayerView, advice: &Advice) -> bool {
    let is_all_known = || Advice::POINTS.into_iter().all(|point| advice.check(game, point) != Check::Unknown);
    advice.faults.is_empty() && (is_counting(advice) || is_all_known())
}

fn of_a_fault(words: &Localizer, game: PlayerView, advice: &Advice, fault: Fault) -> String {
    let key = match fault {
        Fault::Closed(water) if game.card(advice.species).is_some_and(|card| card.water == water) => "closed",
        Fault::Closed(water) => return say!(words, "wrong-closed-beyond", water = words.of("water", water)),
        Fault::NotSoldYet(water) => return say!(words, "wrong-not-sold-yet", water = words.of("water", water)),
        Fault::Level(level) => return say!(words, "quarry-level", level = u32::from(level)),
        Fault::Layer(layer) => return words.of("wrong-layer", layer.key()),
        Fault::Water(water) => return say!(words, "wrong-water", water = words.of("water", water)),
        Fault::Spot(spot) => return say!(words, "wrong-spot", spot = words.of("spot", spot)),
        Fault::TooDeep(most) => return say!(words, "wrong-too-deep", depth = words.metres(most)),
        Fault::TooShallow(least) => return say!(words, "wrong-too-shallow", depth = words.metres(least)),
        Fault::Unknown(Some(fact)) => return words.of("wrong-unknown", fact.key()),
        Fault::Gate(Condition::EvenCast) => "odd-cast",
        Fault::Gate(condition) => {
            let legend = game.legend_card(advice.species);
            let (rod, spot) = (legend.and_then(|it| it.own_rod()), legend.and_then(|it| it.own_spot()));
            return say!(words, "wrong-gate", need = legends::gate_wording(words, condition, rod, spot));
        }
        Fault::Unknown(None) => "unknown-tale",
        Fault::NoTackle => "no-tackle",
        Fault::FirstFish => "first-fish",
        Fault::NotPinned => "not-pinned",
        Fault::Rival(_) => "rival",
        Fault::NetFull => "net-full",
        Fault::BagFull => "bag-full",
        Fault::Unassembled => "unassembled",
        Fault::WornRod => "worn-rod",
        Fault::Rod => "rod",
        Fault::Reach => "reach",
        Fault::RodForIce(true) => "needs-ice-rod",
        Fault::RodForIce(false) => "needs-open-rod",
        Fault::Tackle => "tackle",
        Fault::Rig => "rig",
        Fault::Load => "load",
        Fault::NoAuger => "no-auger",
        Fault::NoBait => "no-bait",
        Fault::Bait => "bait",
        Fault::SecondChoice => match planned_bait(advice) {
            Some(bait) => return say!(words, "wrong-better-bait", bait = words.of("item", bait)),
            None => "second-choice",
        },
        Fault::LureSize => "lure-size",
        Fault::NoHook => "no-hook",
        Fault::Hook => "hook",
        Fault::BluntHook => "blunt-hook",
        Fault::Line => "line",
        Fault::WeakLine => "weak-line",
        Fault::Leader => "leader",
        Fault::TooNear => "too-near",
        Fault::OffTheMark => "off-the-mark",
        Fault::Frozen => "frozen",
        Fault::NoIce => "no-ice",
        Fault::Tide => "tide",
        Fault::Season => "season",
        Fault::Hour => "hour",
        Fault::Weather => "weather",
        Fault::NotThisYear => "not-this-year",
        Fault::Unexplained => "unexplained",
        Fault::Wary => "wary",
        Fault::TooStrong => "too-strong",
        Fault::Absent => "absent",
    };
    words.of("wrong", key)
}

fn planned_bait(advice: &Advice) -> Option<ItemId> {
    let kit = &advice.plan.as_ref()?.kit;
    kit.get(Socket::Lure).or(kit.get(Socket::Bait(0))).map(|item| item.id)
}

/// What to do, and first why, if it is about another fish.
pub(super) fn answer(words: &Localizer, game: PlayerView, advice: &Advice) -> String {
    let short = advice.short.map(|coins| say!(words, "answer-short", coins = coins.0));
    if let Some(other) = advice.detour {
        let why = match advice.fault() {
            Some(Fault::Closed(_) | Fault::NotSoldYet(_)) => refusals::way_closed(words, game),
            Some(Fault::Rival(_)) => words.get("answer-rival"),
            Some(Fault::Level(_)) => words.get("answer-level"),
            _ => short.unwrap_or_default(),
        };
        return format!("{why} {}", say!(words, "answer-first", fish = species_name(words, game, other)));
    }
    let step = &advice.step;
    match step.answer {
        _ if short.is_some() => format!("{} {}", short.unwrap_or_default(), words.get("answer-earn")),
        Answer::Ask(rumour) if rumour.fact.is_none() => words.get("answer-tale"),
        Answer::Ask(_) => words.get("answer-ask.about"),
        Answer::Sell { prized: true, .. } => words.get("answer-sell-prized.about"),
        Answer::Sell { .. } if advice.fault() == Some(Fault::NetFull) => words.get("answer-sell.about"),
        Answer::Sell { .. } => words.get("answer-sell-for-coins"),
        Answer::BuyBox(..) | Answer::SellSpare(_) => words.get("answer-room"),
        Answer::Rig { .. } => match changes(words, game, &step.commands).join(", ") {
            parts if parts.is_empty() => words.get("answer-mend"),
            parts => say!(words, "answer-rig.about", parts = parts),
        },
        Answer::Go { until: Some(until), .. } if until.season() != game.now().season() => {
            say!(words, "answer-rest-new-season", season = words.of("season", until.season().key()))
        }
        Answer::Go { until: Some(_), .. } => words.get("answer-rest.about"),
        Answer::Go { .. } => words.get("answer-go.about"),
        Answer::Talk(_) => refusals::way_closed(words, game),
        Answer::Feed(_) => words.get("answer-feed.about"),
        Answer::Recast => words.get("answer-recast.about"),
        Answer::Cast => match (advice.fault(), step.technique.trolling) {
            (Some(Fault::Unexplained | Fault::Wary | Fault::TooStrong), _) => words.get("answer-watch"),
            (Some(Fault::Absent), _) => words.get("answer-absent"),
            (_, Some(pace)) => words.of("answer-troll", pace.key()),
            _ if step.technique.cadence.is_some() => words.get("answer-cadence"),
            _ => words.get(if step.mark.is_some() { "answer-cast.about" } else { "answer-cast-anywhere" }),
        },
        Answer::None if advice.fault() == Some(Fault::NetFull) => words.get("answer-favourites"),
        Answer::None => words.get("answer-none"),
    }
}

/// The rod that is taken up, and each thing that goes onto it or into the bag.
fn changes(words: &Localizer, game: PlayerView, commands: &[Command]) -> Vec<String> {
    let catalogue = game.catalogue();
    let is_kept = |id| {
        catalogue.blank(id).is_some() || catalogue.tool(id).is_some() || catalogue.part(id) == Some(&tackle::Part::Base)
    };
    let named = commands.iter().filter_map(|command| {
        let Command::Gear(command) = command else { return None };
        let id = match *command {
            GearCommand::SetLayer(_, layer) => return Some((true, words.of("answer-float", layer.key()))),
            GearCommand::Hold(rod) => game.gear().kit(rod)?.blank().id,
            GearCommand::TakeSpareRod => *catalogue.spare_kit().first()?,
            GearCommand::Buy(id, _) if is_kept(id) => id,
            GearCommand::Fit(_, _, ref item) => item.id,
            _ => return None,
        };
        Some((catalogue.blank(id).is_none(), words.of("item", id).to_lowercase()))
    });
    let mut named: Vec<_> = named.collect();
    named.sort_by_key(|&(is_a_part, _)| is_a_part);
    named.into_iter().map(|(_, name)| name).collect()
}

pub(super) fn button(words: &Localizer, game: PlayerView, answer: Answer) -> String {
    match answer {
        Answer::Ask(_) => words.get("answer-ask"),
        Answer::Sell { prized, .. } => words.get(if prized { "answer-sell-prized" } else { "answer-sell" }),
        Answer::BuyBox(id, _) => say!(words, "answer-buy", item = words.of("item", id)),
        Answer::SellSpare(id) => say!(words, "answer-sell-spare", item = words.of("item", id)),
        Answer::Rig { cost } => words.get(if cost.0 > 0 { "answer-buy-and-rig" } else { "answer-rig" }),
        Answer::Go { until: Some(until), .. } => say!(words, "answer-rest", when = moment(words, game, until)),
        Answer::Go { water, spot, .. } => {
            say!(
                words,
                "answer-go",
                place = spot.map_or_else(|| words.of("water", water), |spot| words.of("spot", spot))
            )
        }
        Answer::Talk(person) => say!(words, "answer-talk", name = words.of("person", person)),
        Answer::Feed(_) => words.get("answer-feed"),
        Answer::Recast => words.get("answer-recast"),
        Answer::Cast | Answer::None => words.get("answer-cast"),
    }
}

/// What it costs, or brings.
pub(super) fn coins(answer: Answer) -> Option<Coins> {
    match answer {
        Answer::Ask(rumour) => Some(rumour.price),
        Answer::Sell { coins, .. } | Answer::BuyBox(_, coins) | Answer::Rig { cost: coins } => {
            Some(coins).filter(|it| it.0 > 0)
        }
        _ => None,
    }
}

/// As a person would say it: today, tomorrow, or by its date.
pub(super) fn moment(words: &Localizer, game: PlayerView, when: Moment) -> String {
    let time = words.clock(when);
    match when.day().saturating_sub(game.now().day()) {
        0 => say!(words, "when-today", time = time),
        1 => say!(words, "when-tomorrow", time = time),
        days => say!(words, "when-later", days = days, time = time),
    }
}

/// How far the mark is from its stand, and how deep at the hour that is advised.
pub(super) fn cast(words: &Localizer, game: PlayerView, advice: &Advice) -> Option<String> {
    let (plan, water) = (advice.plan.as_ref()?, game.content().water(game.card(advice.species)?.water)?);
    let waits = advice.faults.iter().any(|fault| fault.point() == Some(Fact::Hours));
    let then = game.climate().at(water, plan.schedule.next.filter(|_| waits).unwrap_or(game.now()));
    let mark = advice.step.mark.filter(|_| advice.detour.is_none()).or(plan.mark)?;
    let (out, depth) = (words.metres(mark.at.y), words.metres(water.cell_in(mark.at, &then).depth));
    Some(say!(words, "quarry-cast", out = out, depth = depth))
}
