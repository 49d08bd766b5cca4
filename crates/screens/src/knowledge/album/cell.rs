//! One fish on a page.

use base::{Grade, Tier};
use canvas::{Colour, Rect, hex};
use fishart::{Pose, Style};
use game::{PlayerView, SpeciesCard};
use ui::{LINE, Response};

use super::{marks, name_of};
use crate::common::{FishWidgets, Ui, fish_art};

const FISH_WIDTH: i32 = 64;
const UNDER_A_WORD: i32 = 52;
const FOCUS_LIGHT: u8 = 28;
/// A caught legend swims in the night, where its light shows.
const NIGHT: Colour = hex(0x282450);
pub(super) const SHADOW: Colour = hex(0x9c8064);

/// A fish that the filter does not admit stays in its place, faded.
pub(super) fn show(ui: &mut Ui, game: PlayerView, area: Rect, species: SpeciesCard, admitted: bool) -> Response {
    let response = ui.target(area, &name_of(ui, species));
    if !ui.drawing() {
        return response;
    }
    let (record, age) = (game.log().record(species.id), u64::from(ui.beat()));
    ground(ui, area, record.map(|_| species.tier));
    let best = record.zip(species.appearance()).map(|(record, seen)| (record.best.weight, seen.size));
    let trophy = best.is_some_and(|(weight, size)| size.grade(weight) == Grade::Trophy);
    let style = Style {
        pose: if response.focused { Pose::idle(age) } else { Pose::Still },
        silhouette: record.is_none().then_some(SHADOW),
        brighten: if response.focused && record.is_some() { FOCUS_LIGHT } else { 0 },
        night_rim: record.is_some() && species.tier == Tier::Legend,
        // Each column starts a little later, so that the light crosses the page.
        shimmer: Style::shimmer_at(age + (ui.bounds.w - area.x) as u64 / 6).filter(|_| trophy),
        ..Style::new(if species.word().is_some() { UNDER_A_WORD } else { FISH_WIDTH })
    };
    let sprite = ui.art.fish.get(fish_art(species), style);
    ui.canvas.blit_centred(&sprite, area.shift(0, if species.word().is_some() { 3 } else { -2 }));

    if let Some(word) = species.word() {
        // The pin needs its corner.
        let head =
            Rect::new(area.x + 3, area.y + 1, area.w - if game.pinned() == Some(species.id) { 15 } else { 6 }, LINE);
        ui.user_label(head, &word.to_string(), ui::Style::TEXT);
    }
    let mut foot = area.inset(1).take_bottom(9);
    marks::tier_mark(ui.canvas, ui.art, foot.take_left(11), species.tier);
    match best {
        Some((weight, size)) => marks::stars(ui.canvas, ui.art, foot.take_right(25), size.stars(weight)),
        None => {
            let clues = species.facts().iter().count();
            if clues > 0 {
                ui.sprite("album_clue", foot.take_right(11));
                ui.label(foot, &clues.to_string(), ui::Style::FIGURES.colour(ui.theme.dim).right());
            }
        }
    }
    for (place, morph) in (0..).zip(game.log().morphs(species.id)) {
        ui.morph_gem(
            Rect::new(area.x + 2 + 6 * place, area.y + 2 + species.word().map_or(0, |_| LINE - 2), 9, 8),
            morph,
        );
    }
    if game.pinned() == Some(species.id) {
        ui.sprite("album_pin", Rect::new(area.right() - 11, area.y + 1, 9, 9));
    }
    if !admitted {
        ui.canvas.fill(area, ui.theme.panel.faded(0.82));
    }
    response
}

/// The paper under a fish: a hollow until it is caught, then a mount tinted by its tier.
pub(super) fn ground(ui: &mut Ui, area: Rect, caught: Option<Tier>) {
    let Some(tier) = caught else { return ui.rounded(area, ui.theme.well) };

    let (edge, face) = match tier {
        Tier::Common => (ui.theme.well, ui.theme.raised),
        Tier::Legend => (marks::GOLD, NIGHT),
        Tier::Uncommon => (hex(0xa8c080), hex(0xeef4d0)),
        Tier::Rare => (hex(0x90b8d8), hex(0xe0f0f4)),
        Tier::Epic => (hex(0xb890d0), hex(0xf0e0f8)),
    };
    ui.rounded(area, edge);
    ui.rounded(area.inset(1), face);
    if tier == Tier::Legend {
        let seconds = ui.beat() as f32 / 60.0;
        ui.canvas.clipped(area.inset(1), |canvas| fishart::glory(canvas, area, marks::GOLD.with_alpha(22), seconds));
    }
}
