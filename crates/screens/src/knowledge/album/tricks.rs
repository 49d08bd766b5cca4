//! A species' tricks on its card: a ring round each mark, and a line that says what is known of it.

use base::Trick;
use canvas::{Colour, Rect, hex};
use fishart::Fish;
use game::{PlayerView, SpeciesCard};
use i18n::say;
use ui::Style;

use crate::common::Ui;

const RED_PENCIL: Colour = hex(0xc03828);
/// The ring's radius, as a share of the fish's picture.
const RING: f32 = 0.085;

/// Takes the room that its lines need from the foot of `area`.
pub(super) fn write(ui: &mut Ui, game: PlayerView, area: &mut Rect, species: SpeciesCard) {
    for (text, colour) in lines(ui, game, species).into_iter().rev() {
        let room = area.take_bottom(ui.paragraph_height(area.w, &text, Style::TEXT) + 1);
        ui.paragraph(room, &text, Style::TEXT.colour(colour));
    }
}

/// The tricks that it has been seen to play, and then the marks of the others.
fn lines(ui: &Ui, game: PlayerView, species: SpeciesCard) -> Vec<(String, Colour)> {
    let (words, marks) = (ui.words, species.look().marks);
    let name = |trick: Trick| words.of("trick", trick.key());
    // Three tricks leave no room for their signs.
    let has_several = marks.iter().chain(species.tricks().filter(|&trick| !marks.contains(trick))).count() > 1;
    let learned = species.tricks().map(|trick| {
        let (sign, answer) = (words.trick_sign(trick), words.trick_answer(trick, false));
        let id = if has_several { "card-trick-briefly" } else { "card-trick" };
        (say!(words, id, name = name(trick), sign = sign, answer = answer), ui.theme.accent)
    });
    let unseen = marks.iter().filter(|&mark| species.tricks().all(|trick| trick != mark)).map(|trick| {
        let id = if game.knows_trick(trick) { "card-mark-known" } else { "card-mark" };
        (say!(words, id, mark = words.of("trick-mark", trick.key()), name = name(trick)), ui.theme.dim)
    });
    learned.chain(unseen).collect()
}

/// Rings the mark of `trick` on the picture of `fish` that fills `picture`.
pub(crate) fn ring(ui: &mut Ui, picture: Rect, fish: Fish, style: fishart::Style, trick: Trick) {
    let Some((x, y)) = fishart::mark_at(fish, trick, fishart::Style { pose: fishart::Pose::Still, ..style }) else {
        return;
    };
    // A little more than once round, and widening, as a hand draws it.
    let round = (0..=26).map(|piece| {
        let ((sine, cosine), radius) = ((0.27 * piece as f32).sin_cos(), 3.0 + picture.w as f32 * RING);
        let radius = radius * (0.92 + 0.006 * piece as f32);
        (picture.x + x + (radius * cosine).round() as i32, picture.y + y + (radius * sine).round() as i32)
    });
    ui.canvas.path(round, RED_PENCIL);
}
