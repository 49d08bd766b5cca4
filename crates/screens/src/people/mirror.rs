//! Choosing how the angler looks.

use canvas::Rect;
use content::Slot;
use game::PlayerView;
use game::people::PeopleCommand;
use i18n::say;
use ui::{LINE, Style};

use crate::common::Ui;

const SIZE: (i32, i32) = (500, 184);
const ROW: i32 = 22;

/// The angler from three sides, and a choice for each part of their look. True once the player is content.
pub(crate) fn show(ui: &mut Ui, game: PlayerView) -> bool {
    let (words, wardrobe) = (ui.words, &game.content().people.wardrobe);
    let mut room = ui.panel(ui.bounds.centred(SIZE.0, SIZE.1).shift(0, -24)).pad(4, 3);
    ui.label(room.take_top(ROW), &words.get("mirror-title"), Style::HEADING.colour(ui.theme.accent));
    let mut foot = room.take_bottom(2 * LINE + 2);
    let glass = room.take_left(200).pad(0, 3);
    ui.well(glass);
    if ui.drawing() {
        ui.canvas.blit_centred(&ui.backdrop.scene().likeness(game).enlarged(2), glass);
    }
    room.take_left(6);
    room.take_top(4);
    let done = foot.take_right(110).centred(110, 20);
    ui.start_focus(done);
    for slot in Slot::ALL {
        let owned = wardrobe.iter().filter(|it| it.slot == slot && game.owns_garment(it.id));
        let (owned, worn): (Vec<_>, _) = (owned.map(|it| it.id).collect(), game.costume()[slot.index()]);
        let row = Rect { h: 20, ..room.take_top(ROW) };
        if let Some(chosen) = ui.choice(row, &words.of("slot", slot.key()), &words.of("wear", worn), &owned, worn) {
            ui.out.send(PeopleCommand::Wear(chosen));
        }
    }
    let left = wardrobe.iter().filter(|it| !game.owns_garment(it.id)).count();
    if left > 0 {
        ui.paragraph(foot.pad(2, 1), &say!(words, "mirror-more", left = left), ui.dim());
    }
    ui.button(done, &words.get("mirror-done"))
}
