//! The sandbox's full diagnosis: every species' share or gate, and every factor of the one in focus.

use bite::{BiteFactors, Factor, Odds, SpeciesBiteModel};
use canvas::Rect;
use game::Truth;
use i18n::say;
use ui::{LINE, Scroll, Style};
use world::Point;

use crate::common::Ui;

const LIST_WIDTH: i32 = 262;
const ROW: i32 = 21;
/// A bar is full at this factor.
const FULL: f32 = 2.0;

#[derive(Default)]
pub(super) struct Diagnosis {
    scroll: Scroll,
    selected: usize,
}

impl Diagnosis {
    /// For the rod in hand at `place`.
    pub(super) fn show(&mut self, ui: &mut Ui, game: Truth, mut area: Rect, place: Point) {
        let (words, site, setup) = (ui.words, game.site(place), game.setup().ok());
        let odds = setup.as_ref().map(|setup| game.odds(setup, place).within(game.preset().longest_wait_seconds));
        let share = |model: &SpeciesBiteModel| odds.as_ref().map_or(0.0, |odds| odds.share(model.species.id));
        let mut rows: Vec<_> =
            game.fishery().models().iter().map(|fish| (fish, fish.evaluate(&site, setup.as_ref()))).collect();
        rows.sort_by(|a, b| share(b.0).total_cmp(&share(a.0)).then(b.1.gate().cmp(&a.1.gate())));

        let mut list = area.take_left(LIST_WIDTH);
        area.take_left(8);
        let cast =
            say!(words, "quarry-cast", out = words.metres(place.y.floor()), depth = words.metres(site.cell.depth));
        ui.label(list.take_top(LINE), &cast, Style::TEXT.colour(ui.theme.accent));
        let wait = odds.as_ref().and_then(Odds::mean_wait);
        let wait = wait.map_or_else(
            || words.get("diagnosis-dead"),
            |wait| say!(words, "diagnosis-wait", wait = words.seconds(wait)),
        );
        ui.label(list.take_top(LINE + 2), &wait, Style::TEXT);
        let most = rows.first().map_or(0.0, |row| share(row.0)).max(f32::EPSILON);
        for (index, row) in ui.scroll(&mut self.scroll, list, (0, ROW), 1, rows.len()) {
            let (model, weighed) = &rows[index];
            let name = words.species_name(&model.species);
            if ui.slot(row, &name).focused {
                self.selected = index;
            }
            let mut room = row.pad(3, 0);
            let picture = room.take_left(26);
            game.card(model.species.id).inspect(|&card| super::likeness(ui, picture, card));
            let mut verdict = room.take_right(84);
            ui.label(room.shift(2, 0), &name, Style::TEXT);
            if share(model) > 0.0 {
                ui.label(
                    verdict.take_right(36),
                    &format!("{}%", words.decimal(100.0 * share(model), 1)),
                    Style::TEXT.right(),
                );
                ui.bar(verdict.centred(verdict.w, 6), share(model) / most, ui.theme.good);
            } else if let Some(gate) = weighed.gate() {
                ui.label(verdict, &words.of("factor", gate.key()), Style::TEXT.colour(ui.theme.bad).right());
            } else {
                ui.label(verdict, &words.of("tier", model.species.tier.key()), ui.dim().right());
            }
        }
        if let Some((model, weighed)) = rows.get(self.selected).filter(|_| ui.drawing()) {
            factors(ui, area, model, weighed);
        }
    }
}

fn factors(ui: &mut Ui, mut area: Rect, model: &SpeciesBiteModel, weighed: &BiteFactors) {
    let words = ui.words;
    ui.label(area.take_top(LINE), &words.species_name(&model.species), Style::TEXT.colour(ui.theme.accent));
    let [matching, environment] = [weighed.matching(), weighed.environment()].map(|value| words.decimal(value, 2));
    let sums = say!(
        words,
        "diagnosis-sums",
        matching = matching,
        environment = environment,
        weight = words.decimal(weighed.weight(), 4)
    );
    ui.label(area.take_top(LINE + 4), &sums, Style::TEXT);
    let rows = Factor::ALL.len().div_ceil(2);
    let cells = area.grid(2, 1, 10).flat_map(|column| column.grid(1, rows, 0));
    for (mut cell, factor) in cells.zip(Factor::ALL) {
        let value = weighed[factor];
        let colour = match value {
            _ if weighed.gate() == Some(factor) || value < 1.0 => ui.theme.bad,
            1.0 => ui.theme.dim,
            _ => ui.theme.good,
        };
        ui.label(cell.take_right(25), &words.decimal(value, 2), Style::TEXT.colour(colour).right());
        let bar = cell.take_right(42).centred(40, 6);
        ui.bar(bar, value / FULL, colour);
        ui.canvas.fill(bar.centred(1, 8), ui.theme.text.faded(0.6));
        ui.label(cell, &words.of("factor", factor.key()), if value == 1.0 { ui.dim() } else { Style::TEXT });
    }
}
