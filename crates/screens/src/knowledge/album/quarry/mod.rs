//! The planner: one fish, what is wrong in a sentence, and the button that puts it right.

mod answer;
mod checklist;
mod details;
mod outing;
mod wording;

use audio::Cue;
use base::SpeciesId;
use canvas::Rect;
use game::advice::{Advice, Adviser};
use game::knowledge::AdviceDepth;
use game::{LegendCard, PlayerView, SpeciesCard};
use i18n::say;
use ui::input::Action;
use ui::{LINE, Style, Theme};

use super::{book, facts, legends, marks, neighbours, pin_message, preview, summary, title_of, toggle_pin};
use crate::common::{ItemWidgets, Screen, Toast, Ui};

pub(crate) use checklist::{mark, picture as point_picture};
pub(crate) use wording::sentence;

const LEFT_LEAF: i32 = 226;
/// The drawing's height over a meter, and over a legend's conditions.
const DRAWING: (i32, i32) = (190, 130);
const BUTTON: i32 = 20;
const PURSE: i32 = 56;

pub(crate) struct Quarry {
    species: Option<SpeciesId>,
    /// The facts, charts and figures stand in place of the advice.
    details: bool,
    adviser: Adviser,
    buttons: answer::Buttons,
}

impl Quarry {
    pub(crate) fn new(species: SpeciesId) -> Self {
        Self::of(Some(species))
    }

    /// The pinned fish, or else the uncaught one of this water that most is known of.
    pub(crate) fn likeliest(game: PlayerView) -> Self {
        let page = game.page(game.water().id).map(|species| species.id);
        let promising = page.min_by_key(|&id| (game.log().has(id), std::cmp::Reverse(game.known(id).iter().count())));
        Self::of(game.pinned().or(promising).or(game.album_cards().next().map(|species| species.id)))
    }

    fn of(species: Option<SpeciesId>) -> Self {
        Self { species, details: false, adviser: Adviser::default(), buttons: answer::Buttons::default() }
    }

    fn turn(&mut self, ui: &mut Ui, game: PlayerView, species: SpeciesCard, by: isize) {
        let page = neighbours(game, species);
        let at = page.iter().position(|other| other.id == species.id).unwrap_or(0);
        self.species = page.get((at + page.len()).saturating_add_signed(by) % page.len().max(1)).map(|next| next.id);
        ui.out.cue(Cue::MenuPage);
    }

    /// The buttons at the foot of the left leaf.
    fn tabs(&mut self, ui: &mut Ui, game: PlayerView, row: Rect, species: SpeciesCard) {
        let is_a_legend = game.legend_card(species.id).is_some();
        let mut cells = row.grid(1 + usize::from(is_a_legend), 1, 4);
        let label = ui.words.get(if self.details { "quarry-advice" } else { "quarry-details" });
        if cells.next().is_some_and(|cell| ui.button(cell, &label)) {
            self.details = !self.details;
        }
        if cells.next().is_some_and(|cell| ui.button(cell, &ui.words.get("quarry-tale"))) {
            ui.out.open(legends::Tales::new(game, Some(species.id)));
        }
    }
}

impl Screen for Quarry {
    fn show(&mut self, ui: &mut Ui, game: PlayerView) {
        ui.theme = Theme::PAPER;
        let advised = self.species.and_then(|id| game.card(id).zip(self.adviser.advise(game, id)));
        let Some((species, advice)) = advised else { return ui.out.close() };
        let legend = game.legend_card(species.id);
        let name = legend.and_then(LegendCard::name).map(|name| ui.words.species_name(name));
        let page = ui.page(&ui.words.get("album-plan"));
        let mut header = page.header;
        ui.coins(header.take_right(PURSE), game.gear().coins(), Style::TEXT);
        ui.user_label(header, &name.unwrap_or_else(|| title_of(ui, game, species)), Style::HEADING.centre());
        book::squared_paper(ui, page.body);
        let mut right = page.body;
        let mut left = right.take_left(if self.details { details::LEFT_LEAF } else { LEFT_LEAF });
        marks::fold(ui, right.take_left(17).pad(0, -6));
        let tabs = Rect { w: LEFT_LEAF, ..left.take_bottom(BUTTON) };
        left.take_bottom(4);
        if self.details {
            details::show(ui, game, [left, right], species, &advice);
        } else {
            portrait(ui, game, left, species);
            self.species = advise(ui, game, right, species, &advice, &mut self.buttons).or(self.species);
        }
        self.tabs(ui, game, tabs, species);

        let undo = game.undo_advice();
        let hints = [
            (Action::Extra, "quarry-undo"),
            (Action::Previous, "quarry-previous"),
            (Action::Next, "quarry-next"),
            (Action::Alt, pin_message(game, species.id)),
        ];
        match (ui.footer(page.footer, &hints[usize::from(undo.is_none())..]), undo) {
            (Some(Action::Extra), Some(commands)) => {
                if answer::send(ui, game, &commands) {
                    ui.out.toast(Toast::new("icon_bag", ui.words.get("quarry-undone")));
                }
            }
            (Some(Action::Previous), _) => self.turn(ui, game, species, -1),
            (Some(Action::Next), _) => self.turn(ui, game, species, 1),
            (Some(_), _) => toggle_pin(ui, game, species.id),
            (None, _) => {}
        }
    }
}

/// The right leaf, as far as the player wants to be told. Returns the fish that has been pinned instead.
fn advise(
    ui: &mut Ui,
    game: PlayerView,
    mut area: Rect,
    species: SpeciesCard,
    advice: &Advice,
    buttons: &mut answer::Buttons,
) -> Option<SpeciesId> {
    let Some(sentence) = wording::sentence(ui.words, game, advice) else {
        marks::centred_paragraph(ui, area.pad(30, 0), &ui.words.get("quarry-advice-off"));
        return None;
    };
    let style = Style::HEADING.colour(if wording::is_sure(game, advice) { ui.theme.good } else { ui.theme.text });
    if game.advice_depth() == AdviceDepth::Nudge {
        let height = ui.paragraph_height(area.w, &sentence, style);
        ui.paragraph(area.centred(area.w, height), &sentence, style.centre());
        return None;
    }
    let headline = area.take_top(38);
    let height = ui.paragraph_height(headline.w, &sentence, style);
    let style = if height <= headline.h { style } else { Style::TEXT };
    ui.paragraph(headline, &sentence, style);
    let instead = buttons.show(ui, game, area.take_top(answer::HEIGHT), species, advice);
    area.take_top(5);
    if advice.plan.is_some() {
        checklist::show(ui, game, area.take_top(checklist::HEIGHT), advice);
        area.take_top(3);
        outing::show(ui, game, area, species, advice);
    } else if species.facts().iter().next().is_some() {
        // There is nothing to tick yet, but its clues still stand.
        facts::show(ui, game, area, species);
    } else if game.legend_card(species.id).is_none() {
        marks::centred_paragraph(ui, area, &summary::known(ui.words, game, species));
    }
    instead
}

/// The fish, and under it how its hunt stands.
fn portrait(ui: &mut Ui, game: PlayerView, mut area: Rect, species: SpeciesCard) {
    if !ui.drawing() {
        return;
    }
    let (words, legend) = (ui.words, game.legend_card(species.id));
    let drawing = area.take_top(if legend.is_some() { DRAWING.1 } else { DRAWING.0 });
    book::drawing(ui, game, drawing, species);
    let is_pinned = game.pinned() == Some(species.id);
    if is_pinned {
        ui.sprite("album_pin", Rect::new(drawing.right() - 14, drawing.y + 2, 12, 12));
    }
    area.take_top(3);
    if let Some(terms) = game.pin_terms().filter(|_| is_pinned) {
        let id = if terms.least.0 > 0 { "quarry-terms" } else { "quarry-terms-any" };
        let text = say!(words, id, count = terms.count, least = words.weight(terms.least));
        ui.label(area.take_top(LINE + 1), &text, Style::TEXT.colour(ui.theme.accent).centre());
    }
    let by_the_clock = || game.trail(species.id).map(|trail| trail.progress(species.tier));
    let progress = legend.map_or_else(by_the_clock, LegendCard::trail_progress);
    if let Some(progress) = progress {
        preview::meter(ui, area.take_top(preview::METER_HEIGHT), "album-trail", &words.percent(progress), progress);
        area.take_top(3);
    }
    match (legend, progress) {
        (Some(legend), _) if legend.parts_heard() > 0 => legends::conditions_heard(ui, area, legend),
        (Some(_), _) => marks::centred_paragraph(ui, area, &words.get("quarry-legend")),
        (None, Some(..1.0)) => _ = ui.user_paragraph(area, &words.get("quarry-trail-cold"), ui.dim()),
        (None, Some(_)) => _ = ui.user_paragraph(area, &words.get("quarry-trail-warm"), ui.dim()),
        (None, None) => {
            let about = crate::common::description(words, species).unwrap_or_default();
            ui.user_paragraph(area, &about, ui.dim());
        }
    }
}
