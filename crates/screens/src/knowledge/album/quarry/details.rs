//! The planner's figures: each learned fact, the charts, how the rod in hand scores, and how much advice is given.

use bite::Fact;
use canvas::Rect;
use game::advice::Advice;
use game::knowledge::{AdviceDepth, KnowledgeCommand};
use game::{PlayerView, SpeciesCard};
use ui::{LINE, Style};

use super::{BUTTON, wording};
use crate::common::Ui;
use crate::knowledge::album::{charts, facts, marks, preview};

pub(super) const LEFT_LEAF: i32 = 296;
const SCORED: [Fact; 6] = [Fact::Rod, Fact::Bait, Fact::Hook, Fact::Layer, Fact::Line, Fact::Leader];

pub(super) fn show(
    ui: &mut Ui,
    game: PlayerView,
    [mut left, mut right]: [Rect; 2],
    species: SpeciesCard,
    advice: &Advice,
) {
    let (words, depth) = (ui.words, game.advice_depth());
    let (name, value) = (words.get("quarry-advice"), words.of("advice", depth.key()));
    if let Some(depth) = ui.choice(right.take_bottom(BUTTON), &name, &value, &AdviceDepth::ALL, depth) {
        ui.out.send(KnowledgeCommand::SetAdviceDepth(depth));
    }
    if !ui.drawing() {
        return;
    }
    charts::by_hour(ui, game, left.take_bottom(64), species);
    left.take_bottom(8);
    facts::show(ui, game, left, species);

    right.take_bottom(8);
    let mut year = right.take_bottom(64);
    charts::by_season(ui, game, year.take_left(124), species);
    year.take_left(14);
    charts::by_weather(ui, game, year, species);
    if let Some(cast) = wording::cast(words, game, advice) {
        marks::entry(ui, right.take_top(LINE + 8), "quarry-where", &cast);
    }
    // A legend does not mind the tackle, so long as its gate is met.
    let setup = game.setup().ok().filter(|_| game.legend_card(species.id).is_none());
    let Some(factors) = setup.and_then(|setup| species.appraise(&setup)) else { return };
    if SCORED.iter().any(|&fact| species.facts().has(fact)) {
        preview::suits(ui, game, right.take_top(preview::METER_HEIGHT), species);
    }
    right.take_top(6);
    for fact in SCORED {
        let mut row = right.take_top(LINE + 5);
        let score = species.facts().has(fact).then(|| factors.grade(fact));
        ui.label(row.take_right(40), &score.map_or("?".to_owned(), |score| words.percent(score)), Style::TEXT.right());
        ui.bar(row.take_right(130).centred(130, 6), score.unwrap_or(0.0), ui.theme.water);
        ui.label(row, &words.of("fact", fact.key()), ui.dim());
    }
}
