//! How to catch one species: what is known of it, how the rod in hand suits it, and when to try.

mod planner;
mod rod;

use audio::Cue;
use base::{SpeciesId, Tier};
use canvas::Rect;
use game::knowledge::{AdviceDepth, KnowledgeCommand};
use game::{PlayerView, SpeciesCard};
use i18n::say;
use ui::input::Action;
use ui::{LINE, Style, Theme};

use super::legends::Tales;
use super::{facts, marks, name_of, page_of, pin_message, portrait, preview, toggle_pin};
use crate::common::{Screen, Ui, description};

pub(crate) use planner::{place_to_go, way_to_the_hour};
pub(crate) use rod::advice_line;

const LEFT_LEAF: i32 = 296;
const PORTRAIT: (i32, i32) = (140, 112);

pub(crate) struct Quarry {
    species: Option<SpeciesId>,
}

impl Quarry {
    pub(crate) fn new(species: SpeciesId) -> Self {
        Self { species: Some(species) }
    }

    /// The pinned fish, or else the uncaught one of this water that most is known of.
    pub(crate) fn likeliest(game: PlayerView) -> Self {
        let page = game.page(game.water().id).map(|species| species.id);
        let promising = page.min_by_key(|&id| (game.log().has(id), std::cmp::Reverse(game.known(id).iter().count())));
        Self { species: game.pinned().or(promising).or(game.album_cards().next().map(|species| species.id)) }
    }

    fn turn(&mut self, ui: &mut Ui, game: PlayerView, species: SpeciesCard, by: isize) {
        let page = page_of(game, species.water);
        let at = page.iter().position(|other| other.id == species.id).unwrap_or(0);
        self.species = page.get((at + page.len()).saturating_add_signed(by) % page.len().max(1)).map(|next| next.id);
        ui.out.cue(Cue::MenuPage);
    }
}

impl Screen for Quarry {
    fn show(&mut self, ui: &mut Ui, game: PlayerView) {
        ui.theme = Theme::PAPER;
        let Some(species) = self.species.and_then(|id| game.card(id)) else { return ui.out.close() };
        let page = ui.page(&name_of(ui, species));
        marks::tier_and_habit(ui, page.header, species, species.is_caught());
        let mut right = page.body;
        let left = right.take_left(LEFT_LEAF);
        marks::fold(ui, right.take_left(17).pad(0, -6));
        if ui.drawing() {
            dossier(ui, game, left, species);
        }
        let (depth, setting) = (game.advice_depth(), right.take_bottom(20));
        right.take_bottom(4);
        if depth == AdviceDepth::Off {
            marks::centred_paragraph(ui, right.pad(30, 0), &ui.words.get("quarry-advice-off"));
        } else {
            rod::show(ui, game, right.take_top(rod::HEIGHT), species);
            planner::show(ui, game, right, species);
        }
        let (name, value) = (ui.words.get("quarry-advice"), ui.words.of("advice", depth.key()));
        if let Some(depth) = ui.choice(setting, &name, &value, &AdviceDepth::ALL, depth) {
            ui.out.send(KnowledgeCommand::SetAdviceDepth(depth));
        }
        let hints = [
            (Action::Previous, "quarry-previous"),
            (Action::Next, "quarry-next"),
            (Action::Alt, pin_message(game, species.id)),
        ];
        let tale = game.legend_card(species.id).map(|_| (Action::Extra, "bag-tales"));
        match ui.footer(page.footer, &[tale.as_slice(), &hints].concat()) {
            Some(Action::Extra) => ui.out.open(Tales::new(game, Some(species.id))),
            Some(Action::Previous) => self.turn(ui, game, species, -1),
            Some(Action::Next) => self.turn(ui, game, species, 1),
            Some(_) => toggle_pin(ui, game, species.id),
            None => {}
        }
    }
}

fn dossier(ui: &mut Ui, game: PlayerView, mut area: Rect, species: SpeciesCard) {
    let mut top = area.take_top(PORTRAIT.1);
    let tank = top.take_left(PORTRAIT.0);
    portrait::show(ui, game, tank, species);
    if game.pinned() == Some(species.id) {
        ui.sprite("album_pin", Rect::new(tank.right() - 14, tank.y + 2, 12, 12));
    }
    top.take_left(7);
    let level = u32::from(species.level);
    let note = match game.trail(species.id) {
        _ if !game.has_the_level_for(species) => say!(ui.words, "quarry-level", level = level),
        _ if species.tier == Tier::Legend => ui.words.get("quarry-legend"),
        None => description(ui.words, species).unwrap_or_default(),
        Some(trail) => {
            let (progress, factor) = (trail.progress(species.tier), trail.factor(species.tier));
            let value = if factor > 1.0 { times(ui, factor) } else { ui.words.percent(progress) };
            preview::meter(ui, top.take_top(preview::METER_HEIGHT), "album-trail", &value, progress);
            top.take_top(3);
            ui.words.get(if progress < 1.0 { "quarry-trail-cold" } else { "quarry-trail-warm" })
        }
    };
    ui.paragraph(top, &note, ui.dim());
    area.take_top(8);
    facts::show(ui, game, area, species);
}

/// A multiplier, such as ×2.5.
fn times(ui: &Ui, factor: f32) -> String {
    format!("×{}", ui.words.decimal(factor, usize::from(factor < 10.0)))
}

/// A section's title with a rule after it. Takes its room from the top of `area`.
fn section(ui: &mut Ui, area: &mut Rect, id: &str, figure: &str) {
    let mut line = area.take_top(LINE + 2);
    let (title, spare) =
        (ui.label(line, &ui.words.get(id), Style::TEXT.colour(ui.theme.accent)), ui.width(figure, Style::TEXT));
    ui.label(line, figure, Style::TEXT.right());
    line.take_left(title + 4);
    line.take_right(spare + if spare > 0 { 4 } else { 0 });
    ui.canvas.fill(line.centred(line.w, 1), ui.theme.trim.faded(0.6));
}
