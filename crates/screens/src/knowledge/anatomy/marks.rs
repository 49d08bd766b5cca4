//! The guide's two pages of marks. Each mark is shown, and its trick is named once it has been learned.

use base::{Body, Look, Palette, Tier, Trick, TrickSet, closed_set};
use canvas::Rect;
use fishart::Fish;
use game::PlayerView;
use ui::{LINE, Style};

use crate::common::Ui;
use crate::knowledge::album::tricks::ring;

const GRID: (usize, usize) = (4, 3);

closed_set! {
    pub enum Marks { BeforeTheHook = "habit_marks", InTheFight = "fight_marks" }
}

impl Marks {
    pub(super) fn show(self, ui: &mut Ui, game: PlayerView, area: Rect) {
        let tricks = Trick::ALL.into_iter().filter(|trick| trick.is_in_the_fight() == (self == Self::InTheFight));
        for (mut cell, trick) in area.grid(GRID.0, GRID.1, 2).zip(tricks) {
            let name = game.knows_trick(trick).then(|| ui.words.of("trick", trick.key()));
            ui.label(
                cell.take_bottom(LINE),
                name.as_deref().unwrap_or("?"),
                Style::TEXT.colour(ui.theme.accent).centre(),
            );
            ui.label(cell.take_bottom(LINE), &ui.words.of("trick-mark", trick.key()), ui.dim().centre());
            let palette = Palette::ALL[trick.index() * 7 % Palette::ALL.len()];
            let look = Look { body: Body::Plump, palette, marks: TrickSet::of(&[trick]), ..Look::PLAIN };
            let (fish, style) =
                (Fish::seeded(look, Tier::Common, 0), fishart::Style::new(cell.w.min((cell.h + 6) * 4 / 3)));
            let sprite = ui.art.fish.get(fish, style);
            let picture = cell.centred(sprite.width(), sprite.height());
            ui.canvas.blit(&sprite, picture.x, picture.y);
            ring(ui, picture, fish, style, trick);
        }
    }
}
