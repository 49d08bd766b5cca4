//! The pinned fish in a corner of the bank, with its trail and one line of advice.

use base::Tier;
use canvas::Rect;
use game::PlayerView;
use game::advice::Advice;
use game::fishing::Phase;
use game::knowledge::AdviceDepth;
use i18n::say;
use ui::Style;
use ui::input::Action;

use crate::common::Ui;
use crate::knowledge::album::{Quarry, advice_line, place_to_go};

const PICTURE: (i32, i32) = (44, 33);
const TEXT_WIDTH: i32 = 112;
/// Advice tries every swap, so it is worked out only this often, in steps.
const REFRESH: u64 = 20;

#[derive(Default)]
pub(crate) struct Pin {
    advice: Option<Advice>,
}

impl Pin {
    pub(crate) fn tick(&mut self, game: PlayerView) {
        if game.played().is_multiple_of(REFRESH) {
            self.advice = game.pinned().and_then(|species| game.advice(species));
        }
    }

    pub(crate) fn show(&self, ui: &mut Ui, game: PlayerView, column: Rect) {
        // A legend shows the ticks of its gate instead.
        let pinned = game.pinned().and_then(|id| game.card(id)).filter(|species| species.tier != Tier::Legend);
        let Some(species) = pinned else { return };
        let phase = game.fishing().phase;
        if phase.has_a_fish_on() || matches!(phase, Phase::Landed(_)) {
            return;
        }
        // A rod cannot be changed while it is out, and the coach has the floor then.
        let line = match &self.advice {
            _ if phase != Phase::Idle => None,
            _ if species.water != game.water().id => {
                Some(say!(ui.words, "quarry-go", place = ui.words.of("water", species.water)))
            }
            advice => {
                advice.as_ref().and_then(|advice| advice_line(ui.words, advice, game.advice_depth())).or_else(|| {
                    let place =
                        place_to_go(ui.words, game, species).filter(|_| game.advice_depth() != AdviceDepth::Off)?;
                    Some(say!(ui.words, "quarry-go", place = place))
                })
            }
        };
        let style = line.as_ref().map_or(Style::TEXT, |line| ui.reading(line, TEXT_WIDTH, column.h));
        let text_height = line.as_ref().map_or(0, |line| ui.paragraph_height(TEXT_WIDTH, line, style));
        let width = PICTURE.0 + 12 + line.as_ref().map_or(0, |line| ui.width(line, style).min(TEXT_WIDTH) + 4);
        let area = Rect::new(column.right() - width, column.y, width, (PICTURE.1 + 5).max(text_height) + 8);
        let mut room = ui.panel(area);
        let mut picture = room.take_right(PICTURE.0);
        if let Some(trail) = game.trail(species.id) {
            let progress = trail.progress(species.tier);
            ui.bar(picture.take_bottom(5), progress, if progress < 1.0 { ui.theme.water } else { ui.theme.accent });
        }
        super::likeness(ui, picture, species);
        ui.sprite("album_pin", Rect::new(area.right() - 11, area.y - 2, 12, 12));
        if let Some(line) = line {
            ui.paragraph(room.centred(room.w, text_height), &line, style);
        }
        // Keys and pads reach the same screen through the bag.
        if phase == Phase::Idle && ui.shortcut(area, &ui.words.get("bag-quarry"), Action::Click) && ui.clicked(area) {
            ui.out.open(Quarry::new(species.id));
        }
    }
}
