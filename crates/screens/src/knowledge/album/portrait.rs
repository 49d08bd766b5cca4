//! A fish in its own water.

use base::{Bed, Cover, Tier, WaterKind};
use canvas::{Canvas, Colour, Rect, hex};
use fishart::{Pose, Style, Tank};
use game::{PlayerView, SpeciesCard};

use crate::common::{Ui, fish_art};

pub const SHADOW: Colour = hex(0x101830).with_alpha(215);
/// Steps in one round of hovering, and in the spurt that ends it.
const ROUND: (u64, u64) = (432, 48);

/// The water is open and the bed bare until the haunt of the species is learned.
pub(super) fn tank(game: PlayerView, species: SpeciesCard) -> Tank {
    let water = game.content().water(species.water).map_or(WaterKind::Pond, |water| water.kind);
    let (bed, cover) = species.haunt().map_or((Bed::Silt, Cover::Open), |haunt| (haunt.bed, haunt.cover));
    Tank { water, bed, cover, tier: species.tier, seed: fish_art(species).seed }
}

pub(super) fn water(ui: &mut Ui, game: PlayerView, area: Rect, species: SpeciesCard, step: u64) {
    frame(ui, area, tank(game, species), step);
}

pub(super) fn frame(ui: &mut Ui, area: Rect, tank: Tank, step: u64) {
    ui.rounded(area, ui.theme.outline);
    tank.paint(ui.canvas, area.inset(1), step);
}

/// The largest swimming fish that `area` holds.
pub(super) fn swimming(area: Rect, tier: Tier, step: u64, trophy: bool) -> Style {
    let spurting = step % ROUND.0 >= ROUND.0 - ROUND.1;
    Style {
        pose: if spurting { Pose::dart(step) } else { Pose::idle(step) },
        glow: tier == Tier::Legend,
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
pub(crate) fn show(ui: &mut Ui, game: PlayerView, area: Rect, species: SpeciesCard) {
    if !ui.drawing() {
        return;
    }
    water(ui, game, area, species, ui.beat().into());
    fish(ui, game, area, species);
}

/// The fish of that picture alone. Returns where its sprite lies, and its style.
pub(super) fn fish(ui: &mut Ui, game: PlayerView, area: Rect, species: SpeciesCard) -> (Rect, Style) {
    let (step, record) = (u64::from(ui.beat()), game.log().record(species.id));
    let trophy = record.zip(species.appearance()).is_some_and(|(it, seen)| it.best.weight >= seen.size.trophy_from());
    let style = Style { silhouette: record.is_none().then_some(SHADOW), ..swimming(area, species.tier, step, trophy) };
    let sprite = ui.art.fish.get(fish_art(species), style);
    let at = place(area, &sprite, step);
    ui.canvas.blit(&sprite, at.x, at.y);
    (at, style)
}
