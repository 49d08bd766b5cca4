//! How the rod in hand suits a species, and the one change that helps most.

use bite::{BiteFactors, Change, Fact, Factor, Improvement};
use canvas::Rect;
use game::advice::{Advice, FeedAdvice};
use game::knowledge::AdviceDepth;
use game::{Command, PlayerView, SpeciesCard};
use i18n::{Localizer, say};
use tackle::{Kit, Socket};
use ui::{LINE, Style};

use super::{section, times};
use crate::common::{CommandWidgets, ItemWidgets, Ui};
use crate::knowledge::album::facts::depth_gauge;

pub(super) const HEIGHT: i32 = 132;
const SLOT: i32 = 26;
const GRADED: [Fact; 6] = [Fact::Bait, Fact::Hook, Fact::Layer, Fact::Line, Fact::Leader, Fact::Rod];

pub(super) fn show(ui: &mut Ui, game: PlayerView, mut area: Rect, species: SpeciesCard) {
    let Some(Advice { factors, best, feed }) = game.advice(species.id) else {
        section(ui, &mut area, "quarry-rod", "");
        ui.paragraph(area, &ui.words.get("quarry-unassembled"), ui.dim());
        return;
    };
    let (depth, kit) = (game.advice_depth(), &game.gear().held_rod().kit);
    let judged = GRADED.iter().any(|&fact| species.facts().has(fact));
    let figure =
        if judged && depth == AdviceDepth::Numbers { ui.words.percent(factors.suitability()) } else { String::new() };
    section(ui, &mut area, "quarry-rod", &figure);
    for (cell, fact) in area.take_top(SLOT + LINE + 10).grid(GRADED.len(), 1, 2).zip(GRADED) {
        let known = depth > AdviceDepth::Nudge && species.facts().has(fact);
        grade(ui, game, cell, (kit, fact), known.then_some(&factors));
    }
    let gain = best.as_ref().filter(|(best, _)| depth == AdviceDepth::Numbers && best.before.eagerness() > 0.0);
    let gain = gain.map_or(String::new(), |(best, _)| times(ui, best.after.eagerness() / best.before.eagerness()));
    section(ui, &mut area, "quarry-change", &gain);
    match (best, feed) {
        (Some((best, command)), _) if depth > AdviceDepth::Nudge => {
            change(ui, game, area, (kit, species), (&best, command))
        }
        (None, Some(feed)) if depth > AdviceDepth::Nudge => groundbait(ui, game, area, &feed),
        (best, feed) => {
            let advice = Advice { factors, best, feed };
            let verdict = nudge(ui.words, &advice)
                .unwrap_or_else(|| ui.words.get(if judged { "quarry-suits" } else { "quarry-no-clues" }));
            // It takes the place of the last change's button, so that one press too many is not a long rest.
            if ui.button(area.take_right(76).take_top(SLOT).centred(76, 20), &ui.words.get("bag-rod")) {
                ui.out.open(crate::gear::Assembly::default());
            }
            area.take_right(4);
            ui.paragraph(area, &verdict, Style::TEXT);
        }
    }
}

/// The part on the rod that answers for `fact`, over a bar of how well it does.
fn grade(ui: &mut Ui, game: PlayerView, mut cell: Rect, (kit, fact): (&Kit, Fact), factors: Option<&BiteFactors>) {
    let slot = cell.take_top(SLOT).centred(SLOT + 10, SLOT);
    ui.well(slot);
    let part = match fact {
        Fact::Bait => kit.get(Socket::Lure).or(kit.get(Socket::Bait(0))),
        Fact::Hook => kit.get(Socket::Hook(0)),
        Fact::Line => kit.get(Socket::Line),
        Fact::Leader => kit.get(Socket::Leader),
        Fact::Rod => {
            let parts = [
                (Factor::Rod, Some(kit.blank())),
                (Factor::Rig, kit.get(Socket::Rig)),
                (Factor::Reel, kit.get(Socket::Reel)),
            ];
            let score = |factor| factors.map_or(1.0, |factors| factors[factor]);
            let fitted = parts.into_iter().filter_map(|(factor, part)| Some((score(factor), part?)));
            fitted.min_by(|one, other| one.0.total_cmp(&other.0)).map(|(_, worst)| worst)
        }
        _ => None,
    };
    match part {
        Some(item) => ui.icon(slot, game.catalogue(), item),
        None if fact == Fact::Layer && kit.get(Socket::Float).is_some() => depth_gauge(ui, slot, kit.layer),
        None => ui.canvas.fill(slot.centred(9, 2), ui.theme.dim),
    }
    let bar = cell.take_top(7).centred(slot.w, 5);
    let Some(factors) = factors else {
        ui.label(Rect { h: LINE, ..cell }, "?", ui.dim().centre());
        return ui.bar(bar, 0.0, ui.theme.dim);
    };
    let objects = factors.objections().has(fact);
    let colour = if objects { ui.theme.bad } else { ui.theme.good };
    ui.bar(bar, factors.grade(fact), colour);
    let mark = Rect { h: LINE, ..cell };
    if game.advice_depth() == AdviceDepth::Numbers {
        ui.label(mark, &ui.words.percent(factors.grade(fact)), Style::TEXT.colour(colour).centre());
    } else {
        ui.sprite(if objects { "mark_wrong" } else { "mark_right" }, mark);
    }
}

fn change(
    ui: &mut Ui,
    game: PlayerView,
    mut area: Rect,
    (kit, species): (&Kit, SpeciesCard),
    (best, command): (&Improvement, Command),
) {
    let mut swap = area.take_top(SLOT);
    let (from, arrow, to) = (swap.take_left(SLOT), swap.take_left(14), swap.take_left(SLOT));
    [from, to].into_iter().for_each(|slot| ui.well(slot));
    ui.arrow(arrow, (1, 0), ui.theme.accent);
    let parts = match &best.change {
        Change::Fit(socket, item) => [kit.get(*socket), Some(item)],
        Change::Strip(socket) => {
            ui.canvas.fill(to.centred(9, 2), ui.theme.dim);
            [kit.get(*socket), None]
        }
        Change::Rod(_, other) => [Some(kit.blank()), Some(other.blank())],
        Change::Depth(layer) => {
            depth_gauge(ui, from, kit.layer);
            depth_gauge(ui, to, *layer);
            [None, None]
        }
    };
    for (slot, item) in [from, to].into_iter().zip(parts).filter_map(|(slot, item)| Some((slot, item?))) {
        ui.icon(slot, game.catalogue(), item);
    }
    ui.command_button(swap.take_right(76).centred(76, 20), &ui.words.get("quarry-do-it"), game, command);
    ui.label(swap.pad(5, 0), &swap_name(ui.words, &best.change), Style::TEXT);
    ui.paragraph(area.shift(0, 1), &ui.words.of("why", reason(game, kit, species, best)), ui.dim());
}

/// The key of the message `why-<key>`.
fn reason(game: PlayerView, kit: &Kit, species: SpeciesCard, best: &Improvement) -> &'static str {
    let is_a_later_rod =
        |other: &Kit| species.rodding().is_some_and(|rodding| rodding.rods.first() != Some(&other.blank().id));
    match &best.change {
        Change::Strip(_) => "no-leader",
        Change::Fit(_, item) if game.catalogue().bait(item.id).is_some_and(|bait| bait.lively.is_some()) => "lively",
        Change::Fit(Socket::Leader, _) if kit.get(Socket::Leader).is_some() => "finer-leader",
        Change::Rod(_, other) if is_a_later_rod(other) => "second-rod",
        _ => best.fact.key(),
    }
}

/// With the rod as good as it can be, what is left is the feed.
fn groundbait(ui: &mut Ui, game: PlayerView, mut area: Rect, feed: &FeedAdvice) {
    let mut row = area.take_top(SLOT);
    let slot = row.take_left(SLOT);
    ui.well(slot);
    if ui.button(row.take_right(76).centred(76, 20), &ui.words.get("quarry-to-the-bowl")) {
        ui.out.open(crate::gear::Bowl::new(game));
    }
    let (item, why) = match feed {
        FeedAdvice::Throw(item, score) => {
            ui.bar(row.take_bottom(8).pad(5, 1), *score, ui.theme.good);
            (item.clone(), "quarry-feed-throw")
        }
        FeedAdvice::Mix => (base::ItemId::of("groundbait").into(), "quarry-feed-mix"),
    };
    ui.icon(slot, game.catalogue(), &item);
    ui.label(row.pad(5, 0), &ui.item_name(item.id), Style::TEXT);
    ui.paragraph(area.shift(0, 1), &ui.words.get(why), ui.dim());
}

fn swap_name(words: &Localizer, change: &Change) -> String {
    match change {
        Change::Fit(_, item) => words.of("item", item.id),
        Change::Strip(_) => words.get("quarry-no-leader"),
        Change::Depth(layer) => words.of("layer", layer.key()),
        Change::Rod(_, kit) => words.of("item", kit.blank().id),
    }
}

/// Which part to think about, and no more. `None` if nothing is known to be wrong.
fn nudge(words: &Localizer, advice: &Advice) -> Option<String> {
    match &advice.best {
        Some((best, _)) => Some(words.of("nudge", best.fact.key())),
        None if matches!(advice.feed, Some(FeedAdvice::Throw(..))) => Some(words.get("nudge-feed")),
        None => advice.factors.objections().iter().next().map(|fact| {
            let what = match fact {
                Fact::Rod if advice.factors[Factor::Rig] < advice.factors[Factor::Rod] => words.get("factor-rig"),
                Fact::Bait if advice.factors[Factor::Bait] > 0.0 => words.get("factor-lure_size"),
                _ => words.of("fact", fact.key()),
            };
            say!(words, "quarry-lacking", what = what)
        }),
    }
}

/// The advice in a line, at the depth that the player chose.
pub(crate) fn advice_line(words: &Localizer, advice: &Advice, depth: AdviceDepth) -> Option<String> {
    match (&advice.best, depth) {
        (_, AdviceDepth::Off) => None,
        (None, _) | (_, AdviceDepth::Nudge) => nudge(words, advice),
        // No other change is of any use while nothing in the bag would be taken.
        (Some((best, _)), _) if best.after[Factor::Bait] == 0.0 => {
            Some(say!(words, "quarry-lacking", what = words.get("fact-bait")))
        }
        (Some((best, _)), _) => Some(say!(words, "quarry-try", what = swap_name(words, &best.change).to_lowercase())),
    }
}
