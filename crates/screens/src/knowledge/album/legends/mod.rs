//! Fishermen's tales: the legends and their gates, the fish that have names, and the water's strike table.

mod gate;
mod named;
mod table;
mod tale;

use audio::Cue;
use base::SpeciesId;
use canvas::Rect;
use game::legends::LegendEvent;
use game::{Event, PlayerView, SpeciesCard};
use i18n::{Localizer, say};
use ui::Theme;

use super::{book, cell};
use crate::common::{ItemWidgets, Outbox, Screen, Toast, Ui, fish_art};

pub use self::gate::wording as gate_wording;
pub(crate) use self::gate::{conditions_heard, tick_box, ticks};
pub use self::tale::tell;
pub(crate) use self::tale::topic as tale_topic;

const TABS: [&str; 3] = ["tales-legends", "tales-named", "tales-table"];

pub(crate) struct Tales {
    tab: usize,
    /// A position among the legends.
    selected: usize,
}

impl Tales {
    /// Open at `wanted` if it is a legend, or else at one of the present water. A water with none has a named fish.
    pub(crate) fn new(game: PlayerView, wanted: Option<SpeciesId>) -> Self {
        let wanted = game.legend_cards().position(|legend| Some(legend.species.id) == wanted);
        let local = game.legend_cards().position(|legend| legend.species.water == game.water().id);
        let legend = wanted.or(local);
        Self { tab: usize::from(legend.is_none()), selected: legend.unwrap_or(0) }
    }
}

impl Screen for Tales {
    fn show(&mut self, ui: &mut Ui, game: PlayerView) {
        ui.theme = Theme::PAPER;
        let mut page = ui.page(&ui.words.get("bag-tales"));
        book::paper(ui, page.body, self.selected as u32);
        let purse = page.header.take_right(66);
        ui.purse(purse, game);
        ui.tabs(page.header, &TABS.map(|id| ui.words.get(id)), &mut self.tab);
        match self.tab {
            0 => return gate::show(ui, game, page.body, page.footer, &mut self.selected),
            1 => named::show(ui, game, page.body),
            _ => table::show(ui, game, page.body),
        }
        ui.footer(page.footer, &[]);
    }
}

/// A fish that fills `area`: on its mount if it is `revealed`, and otherwise a shadow in a hollow.
fn mount(ui: &mut Ui, area: Rect, species: SpeciesCard, revealed: bool, swimming: bool) {
    if !ui.drawing() {
        return;
    }
    cell::ground(ui, area, revealed.then_some(species.tier));
    let style = fishart::Style {
        pose: if swimming { fishart::Pose::idle(ui.beat().into()) } else { fishart::Pose::Still },
        silhouette: (!revealed).then_some(cell::SHADOW),
        ..fishart::Style::new((area.w - 4).min(area.h * 4 / 3))
    };
    let sprite = ui.art.fish.get(fish_art(species), style);
    ui.canvas.blit_centred(&sprite, area);
}

pub(crate) fn announce(event: &Event, game: PlayerView, words: &Localizer, out: &mut Outbox) {
    let &Event::Legend(event) = event else { return };
    let (cue, text) = match event {
        LegendEvent::Surfaced { first: false, .. } => return out.cue(Cue::Sighting),
        LegendEvent::Surfaced { .. } => (Cue::Sighting, words.get("legend-sighted")),
        LegendEvent::Stirred(_) => (Cue::SplashLarge, words.get("tales-stirred")),
        LegendEvent::Rose(_) => (Cue::Thunder, words.get("tales-rose")),
        LegendEvent::Rumoured { legend, price } => {
            let Some(legend) = game.legend_card(legend) else { return };
            let topic = tale::topic(words, legend.tale().len().saturating_sub(1));
            let condition = say!(words, "tales-now-known", topic = topic);
            (if price.0 > 0 { Cue::Coins } else { Cue::Clue }, say!(words, "tales-rumoured", condition = condition))
        }
        LegendEvent::Glimpsed { first: false, .. } => return out.cue(Cue::SplashLarge),
        LegendEvent::Glimpsed { name, .. } => {
            (Cue::SplashLarge, say!(words, "tales-glimpsed", name = words.of("named", name.key())))
        }
        LegendEvent::NamedLanded(name) => {
            (Cue::Legend, say!(words, "tales-landed", name = words.of("named", name.key())))
        }
    };
    out.cue(cue);
    out.toast(Toast::new("tier_legend", text));
}
