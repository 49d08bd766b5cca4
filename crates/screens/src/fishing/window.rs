//! The frame of the water window, and its caption. It slides in over the sky, where it hides neither bank nor angler.

use std::cmp::Ordering;

use base::SpeciesId;
use bite::Fact;
use canvas::{Colour, Rect};
use game::PlayerView;
use game::fishing::{Phase, Stage};
use scene::WINDOW_SIZE;
use tackle::{Item, Kit, Socket};
use ui::{LINE, Style};

use super::MARGIN;
use crate::common::Ui;

/// Steps for which the words of a refusal stay after its fish has gone.
const REFUSAL_LINGERS: u32 = 120;

fn place(ui: &Ui, (width, height): (i32, i32)) -> Rect {
    ui.take_outer(&mut ui.lane().inset(MARGIN + 1).take_top(height + 4), width + 4)
}

/// A column as wide as the window.
pub(crate) fn under_the_window(ui: &Ui) -> Rect {
    let window = place(ui, WINDOW_SIZE);
    window.shift(0, window.h + 3)
}

#[derive(Clone, Copy)]
struct Refusal {
    species: SpeciesId,
    objection: Fact,
}

impl Refusal {
    /// Names the message `refused-<key>`.
    fn key(self, game: PlayerView, kit: &Kit) -> &'static str {
        let layer = game.card(self.species).and_then(|card| card.layer()).filter(|_| kit.get(Socket::Float).is_some());
        match (self.objection, layer.map(|layer| layer.index().cmp(&kit.layer.index()))) {
            (Fact::Bait, _) if kit.get(Socket::Lure).is_some() => "lure",
            (Fact::Layer, Some(Ordering::Greater)) => "deeper",
            (Fact::Layer, Some(Ordering::Less)) => "shallower",
            (fact, _) => fact.key(),
        }
    }
}

#[derive(Default)]
pub(super) struct Window {
    /// What the last fish turned away from, and the steps since.
    refusal: Option<(Refusal, u32)>,
}

impl Window {
    pub(super) fn step(&mut self, game: PlayerView) {
        let view = game.fishing();
        let leaving = view.visitor.filter(|visitor| visitor.stage == Stage::Leaving);
        let lingering = self.refusal.map(|(fact, age)| (fact, age + 1)).filter(|&(_, age)| age < REFUSAL_LINGERS);
        let refusal = leaving.and_then(|it| Some((Refusal { species: it.fish.species, objection: it.objection? }, 0)));
        // It must not be taken for the next fish's.
        let is_watching = matches!(view.phase, Phase::Waiting { .. } | Phase::Working { .. });
        self.refusal = refusal.or(lingering.filter(|_| is_watching && view.visitor.is_none()));
    }

    pub(super) fn show(&self, ui: &mut Ui, game: PlayerView) {
        let kit = &game.gear().held_rod().kit;
        let bait = || offered(kit).map(|item| ui.art.icon(game.catalogue(), item));
        let Some(cutaway) = ui.backdrop.scene().cutaway(game, game.me(), bait) else { return };
        let open = place(ui, (cutaway.picture.width(), cutaway.picture.height()));
        let area = open.shift(0, -ui.sway(((1.0 - cutaway.open) * (open.h + 2 * MARGIN) as f32) as i32));
        ui.reserve(open);
        ui.panel(area);
        ui.canvas.blit(&cutaway.picture, area.x + 2, area.y + 2);
        let row = (cutaway.bed_row + 2).min(cutaway.picture.height() - LINE);
        let depth = Rect::new(area.x + 6, area.y + 2 + row, 60, LINE);
        ui.label(depth, &ui.words.metres(cutaway.depth), Style::TEXT.outlined());
        let refusal = self
            .refusal
            .filter(|_| ui.settings.coach)
            .map(|(refusal, _)| ui.words.of("refused", refusal.key(game, kit)));
        let edge = if refusal.is_some() { ui.theme.bad } else { ui.theme.accent };
        let lines: Vec<_> = super::knacks::recognition(ui, game).into_iter().chain(refusal).collect();
        if !lines.is_empty() {
            caption(ui, &lines.join("\n"), edge);
        }
    }
}

/// Words under the window, about the fish in it.
fn caption(ui: &mut Ui, text: &str, edge: Colour) {
    let column = under_the_window(ui);
    let style = ui.reading(text, column.w - 10, column.h).centre();
    let area = ui.aside(Rect { h: ui.paragraph_height(column.w - 10, text, style) + 6, ..column });
    ui.rounded(area, edge);
    ui.rounded(area.inset(1), ui.theme.panel);
    ui.paragraph(area.pad(5, 3), text, style);
}

/// The lure in its own dye, or the first bait as it looks, whatever the fish take it for.
fn offered(kit: &Kit) -> Option<&Item> {
    let first_bait = || kit.parts().find(|(socket, _)| matches!(socket, Socket::Bait(_))).map(|(_, item)| item);
    kit.get(Socket::Lure).or_else(first_bait)
}

#[cfg(test)]
mod tests {
    use base::ItemId;

    use super::*;
    use crate::testing::CONTENT;

    #[test]
    fn a_redworm_is_shown_as_itself() {
        let parts = ["mono_014", "float", "hook_14", "redworm"].map(|id| Item::new(ItemId::of(id)));
        let kit = Kit::assemble(&CONTENT.catalogue, Item::new(ItemId::of("rod_stick")), parts.clone()).unwrap();
        assert_eq!(offered(&kit), parts.last());
    }
}
