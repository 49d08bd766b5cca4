//! The aquarium's fish. Each swims in its own way, and keeps to the glass above its plate.

use base::{Aquarium, Centimetres, SpeciesId};
use canvas::{Canvas, Colour, Rect, hex};
use fishart::{Fish, Pose, Style};
use game::PlayerView;
use game::lighthouse::Place;

use super::Bay;
use super::building::is_looked_at;
use super::habitat::BED;
use crate::art::Art;
use crate::hut::swim::Swimmer;
use crate::state::apparent_length;

/// Pixels that a fish strays to each side of its plate.
const ROAMING: i32 = 60;
/// A legend is drawn at least this long, and no other fish longer than this.
const GIANTS: (i32, i32) = (120, 220);
/// Neighbours keep to different depths.
const LANES: [f32; 7] = [0.0, 0.6, 0.25, 0.9, 0.1, 0.75, 0.4];
/// The shape that is etched on the glass at an empty place, and its width.
const ETCHING: (Colour, i32) = (hex(0xe8fff8).with_alpha(88), 34);

/// A fish of ten times the length is drawn five times as long, so that a tiddler can still be made out.
fn width_of(length: Centimetres) -> i32 {
    (4.6 * length.0.powf(0.72)) as i32
}

/// Returns where each fish in view is, or the etching that keeps its place.
pub(super) fn paint(frame: &mut Canvas, bay: &Bay, game: PlayerView, art: &Art, clock: u32) -> Vec<(SpeciesId, Rect)> {
    let reach = ROAMING + GIANTS.1 / 2;
    let in_view = |(place, _): &(&Place, f32)| (-reach..frame.width() + reach).contains(&bay.column(place.at));
    let mut places: Vec<_> = bay.hall.places.iter().zip(LANES.into_iter().cycle()).filter(in_view).collect();
    // The large swim behind the small, and the one that is looked at comes to the glass.
    places.sort_by_cached_key(|(place, _)| {
        (is_looked_at(game, place), game.exhibit(place.species).map(|it| -width_of(apparent_length(it.fish))))
    });
    let paint_one = |(place, lane): (&Place, f32)| {
        let glass = bay.tank_of(Some(place)).glass;
        let home = Rect::new(bay.column(place.at), glass.y + 8, 0, glass.h - 8 - BED / 3);
        let (picture, area) = if game.exhibit(place.species).is_some() {
            swimming(place, lane, (home, glass), game, art, clock)?
        } else {
            let (card, width) = (game.card(place.species)?, ETCHING.1 * if place.is_a_legends { 4 } else { 1 });
            let style = Style { silhouette: Some(ETCHING.0), ..Style::new(width) };
            let picture = Canvas::clone(&art.fish.get(Fish::new(card.look(), card.tier, card.id), style));
            let lift = if place.is_a_legends { 0 } else { (110.0 * lane) as i32 - 62 };
            let area = home.centred(picture.width(), picture.height()).shift(0, lift);
            (picture, area)
        };
        frame.clipped(glass, |frame| frame.blit_centred(&picture, area));
        Some((place.species, area.pad(0, area.h / 7).intersect(glass)))
    };
    places.into_iter().filter_map(paint_one).collect()
}

/// The fish of `place` as it is now, and where. `home` is the line above its plate.
fn swimming(
    place: &Place,
    lane: f32,
    (home, glass): (Rect, Rect),
    game: PlayerView,
    art: &Art,
    clock: u32,
) -> Option<(Canvas, Rect)> {
    let (fish, species) = (game.exhibit(place.species)?.fish, game.appearance(place.species)?);
    let look = Fish::from(species).with(fish.genes);
    let width = width_of(apparent_length(fish));
    let width = if place.is_a_legends { (width * 5 / 4).clamp(GIANTS.0, glass.w - 44) } else { width.min(GIANTS.1) };
    // A legend is not kept to the bed, and a giant takes its time.
    let (way, dart_rate) = if place.is_a_legends { (Aquarium::Fish, 0) } else { (species.aquarium, species.dart_rate) };
    let step = (u64::from(clock) * 200 / (80 + width as u64)) as u32;
    let now = Swimmer { way, dart_rate, seed: look.seed % 100_000, lane }.at(step);
    let beat = u64::from(clock + look.seed % 72) * if now.darting { 3 } else { 1 };
    let sprite = art.fish.get(look, Style { pose: Pose::idle(beat), glow: place.is_a_legends, ..Style::new(width) });
    let picture = if now.faces_left { sprite.mirrored() } else { Canvas::clone(&sprite) };
    let (w, h) = (picture.width(), picture.height());
    let picture = if now.turning { Canvas::from_fn(w / 2, h, |x, y| picture.get(2 * x, y)) } else { picture };
    let range = home.pad(-ROAMING - w / 2, 0).intersect(glass.pad(4, 0));
    let down = if way == Aquarium::Fish && !place.is_a_legends { now.down.midpoint(lane) } else { now.down };
    // A fifth of a sprite's height is clear above the fish, and as much below.
    let (x, y) = (now.across * (range.w - w) as f32, down * (range.h - 3 * h / 5) as f32);
    Some((picture, Rect::new(range.x + x as i32, range.y + y as i32 - h / 5, w, h)))
}
