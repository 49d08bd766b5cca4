//! The card beside the cutaway, for whatever has the focus.

use base::{Fry, Rng, Specimen};
use canvas::Rect;
use game::PlayerView;
use game::home::pond::Stocked;
use i18n::say;
use ui::{LINE, Style};

use super::{Subject, cutaway, fry_name};
use crate::common::Ui;
use crate::gear::{catch, item_card};

pub(super) fn show(ui: &mut Ui, game: PlayerView, area: Rect, subject: Option<Subject>) {
    ui.describe_focus(area);
    let water = game.water().id;
    match subject {
        Some(Subject::Upgrade(upgrade)) => item_card(ui, game, area, &upgrade.item().into()),
        Some(Subject::Kept(which)) => catch::card(ui, game, area, &game.gear().keepnet().fish()[which].fish),
        Some(Subject::Jar(jar)) => brood(ui, game, area, &game.fry()[jar]),
        Some(Subject::Stocked(number)) => match game.stocked(water).nth(number) {
            Some(stocked) if stocked.is_grown(game.now()) => catch::card(ui, game, area, &stocked.fish),
            Some(stocked) => growing(ui, game, area, stocked),
            None => {}
        },
        None => {
            ui.well(area);
            let about = if game.at_home() { "pond-about" } else { "pond-about-wild" };
            ui.paragraph(area.inset(8), &ui.words.get(about), ui.dim());
        }
    }
}

fn brood(ui: &mut Ui, game: PlayerView, area: Rect, fry: &Fry) {
    let Some(fish) =
        game.appearance(fry.species).map(|species| game::home::raise(&species.size, fry, &mut Rng::new(0, "card")))
    else {
        return;
    };
    let rest = young(ui, game, area, &fish);
    let days = game.growing_time(game.water().id) / base::Moment::DAY;
    ui.paragraph(rest, &say!(ui.words, "pond-jar", count = fry.count, days = days as u32), ui.dim().centre());
}

fn growing(ui: &mut Ui, game: PlayerView, area: Rect, stocked: &Stocked) {
    let (words, mut rest) = (ui.words, young(ui, game, area, &stocked.fish));
    ui.bar(rest.take_top(8).pad(10, 0), game.growth(game.water().id, stocked), ui.theme.water);
    rest.take_top(3);
    let text = say!(words, "pond-grown-at", date = words.date(stocked.grown_at), time = words.clock(stocked.grown_at));
    ui.paragraph(rest, &text, ui.dim().centre());
}

/// A few fry in a jar's water over their name. Returns the room under them.
fn young(ui: &mut Ui, game: PlayerView, area: Rect, fish: &Specimen) -> Rect {
    ui.well(area);
    let mut rest = area.inset(5);
    let window = rest.take_top(rest.h - 7 * LINE - 4);
    if ui.drawing() {
        cutaway::tank(game.water()).paint(ui.canvas, window, ui.beat().into());
        for (place, cell) in window.inset(12).grid(3, 3, 0).enumerate().step_by(2) {
            let step = u64::from(ui.beat()) + 23 * place as u64;
            let style = fishart::Style { pose: fishart::Pose::idle(2 * step), ..fishart::Style::new(28) };
            let drift = ((step as f32 / 40.0).sin() * 5.0) as i32;
            ui.canvas.blit_centred(&cutaway::likeness(ui, game, fish, style), cell.shift(drift, 0));
        }
    }
    rest.take_top(3);
    let name = fry_name(ui.words, game, fish.species);
    rest.take_top(ui.paragraph(rest, &name, Style::TEXT.colour(ui.theme.accent).centre()) + 3);
    rest
}
