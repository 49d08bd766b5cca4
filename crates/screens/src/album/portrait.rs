//! A fish in its own water.

use base::{Bed, Cover, Species, Tier, WaterKind};
use canvas::{Canvas, Colour, Rect, hex};
use fishart::{Fish, Pose, Style, Tank};
use game::Game;

use crate::ui::Ui;

pub(super) const SHADOW: Colour = hex(0x101830).with_alpha(215);
/// Steps in one round of hovering, and in the spurt that ends it.
const ROUND: (u64, u64) = (432, 48);

/// The water is open and the bed bare until the haunt of the species is learned.
pub(super) fn water(ui: &mut Ui, game: &Game, area: Rect, species: &Species, step: u64) {
    let water = game.content().water(species.water).map_or(WaterKind::Pond, |water| water.kind);
    let known = game.known(species.id).has(bite::Fact::Haunt);
    let (bed, cover) = if known { (species.haunt.bed, species.haunt.cover) } else { (Bed::Silt, Cover::Open) };
    frame(ui, area, Tank { water, bed, cover, tier: species.tier, seed: Fish::from(species).seed }, step);
}

pub(super) fn frame(ui: &mut Ui, area: Rect, tank: Tank, step: u64) {
    ui.rounded(area, ui.theme.outline);
    tank.paint(ui.canvas, area.inset(1), step);
}

/// The largest swimming fish that `area` holds.
pub(super) fn swimming(area: Rect, species: &Species, step: u64, trophy: bool) -> Style {
    let spurting = step % ROUND.0 >= ROUND.0 - ROUND.1;
    Style {
        pose: if spurting { Pose::dart(step) } else { Pose::idle(step) },
        glow: species.tier == Tier::Legend,
        shimmer: Style::shimmer_at(step).filter(|_| trophy),
        ..Style::new(((area.h - 6) * 4 / 3).min(area.w - 20))
    }
}

/// Where a fish is at `step`: it drifts back and bobs, and its spurt carries it forward again.
pub(super) fn place(area: Rect, sprite: &Canvas, step: u64) -> Rect {
    let (into, hover) = (step % ROUND.0, ROUND.0 - ROUND.1);
    let ahead = match into.checked_sub(hover) {
        None => 1.0 - into as f32 / hover as f32,
        Some(spurt) => (spurt as f32 / ROUND.1 as f32 * std::f32::consts::FRAC_PI_2).sin(),
    };
    let bob = (into as f32 / ROUND.0 as f32 * 2.0 * std::f32::consts::TAU).sin() * 2.0;
    area.centred(sprite.width(), sprite.height()).shift((ahead * 12.0) as i32 - 6, bob.round() as i32)
}

/// The album's picture of a species: in colour once caught, and a shadow until then.
pub(crate) fn show(ui: &mut Ui, game: &Game, area: Rect, species: &Species) {
    if !ui.drawing() {
        return;
    }
    let (step, record) = (u64::from(ui.beat()), game.log().record(species.id));
    water(ui, game, area, species, step);
    let trophy = record.is_some_and(|record| record.best.weight >= species.size.trophy_from());
    let style = Style { silhouette: record.is_none().then_some(SHADOW), ..swimming(area, species, step, trophy) };
    let sprite = ui.art.fish.get(species, style);
    let at = place(area, &sprite, step);
    ui.canvas.blit(&sprite, at.x, at.y);
}
