//! The list of fish that like the groundbait, and the cookbook's recipes for one of them.

use audio::Cue;
use base::{ItemId, SpeciesId, WaterId};
use canvas::Rect;
use game::{PlayerView, SpeciesCard};
use tackle::{Appetite, Mix, best_bowl};
use ui::input::Device;
use ui::{LINE, Scroll, Style};

use super::notes::Subject;
use crate::common::{ItemWidgets, Ui, name_or_noun};
use crate::gear::workbench::fish;

const CELL: (i32, i32) = (39, 34);
/// A page of the album needs no scrolling, so the grid's rail may lie in the margin.
const RAIL: i32 = 9;
const ROWS: i32 = 5;
const RECIPE_HEIGHT: i32 = 26;
/// A mix that scores this well is marked as a favourite.
const FAVOURITE: f32 = 0.9;

/// The messages that name the cookbook's two recipes.
const COOKBOOK: [&str; 2] = ["bowl-from-pantry", "bowl-from-stall"];

pub(super) struct Diners {
    water: WaterId,
    scroll: Scroll,
    chosen: Option<SpeciesId>,
    /// The searches are too slow to run every frame, so they are kept for as long as the fish and the stock stay.
    found: Option<(Question, [Vec<ItemId>; COOKBOOK.len()])>,
}

#[derive(PartialEq)]
struct Question {
    species: SpeciesId,
    stock: Vec<u32>,
}

/// The fish, if the angler has learned what it likes to be fed.
fn diner(game: PlayerView<'_>, species: SpeciesId) -> Option<SpeciesCard<'_>> {
    game.card(species).filter(|card| card.feed().is_some())
}

impl Diners {
    /// Starts on `wanted` at its own water, if its taste in groundbait is known, or else on the first known fish here.
    pub(super) fn new(game: PlayerView, wanted: Option<SpeciesId>) -> Self {
        let wanted = wanted.and_then(|id| diner(game, id));
        let is_here = |card: &SpeciesCard| game.dwellers(game.water().id).iter().any(|dweller| dweller.id == card.id);
        let water = wanted.filter(|card| !is_here(card)).map_or(game.water().id, |card| card.water);
        let mut known =
            game.dwellers(water).into_iter().map(|species| species.id).filter(|&id| diner(game, id).is_some());
        let chosen = wanted.map(|card| card.id).or_else(|| known.next());
        Self { water, scroll: Scroll::default(), chosen, found: None }
    }

    pub(super) fn appetite(&self, game: PlayerView) -> Option<Appetite> {
        diner(game, self.chosen?)?.feed()
    }

    /// Returns the recipe that the player took from the cookbook.
    pub(super) fn show(
        &mut self,
        ui: &mut Ui,
        game: PlayerView,
        mut area: Rect,
        mix: Option<&Mix>,
        subject: &mut Subject,
    ) -> Option<Vec<ItemId>> {
        let waters = game.content().places().map(|water| water.id);
        let visited = |&water: &WaterId| game.dwellers(water).iter().any(|species| diner(game, species.id).is_some());
        let waters: Vec<_> = waters.filter(|water| *water == game.water().id || visited(water)).collect();
        let name = ui.words.of("water", self.water);
        if let Some(water) = ui.choice(area.take_top(17), "", &name, &waters, self.water) {
            (self.water, self.scroll) = (water, Scroll::default());
        }
        area.take_top(2);
        let grid = area.take_top(ROWS * (CELL.1 + 1));
        let picked = self.shoal(ui, game, Rect { w: grid.w + RAIL, ..grid }, mix, subject);

        let Some(card) = self.chosen.and_then(|species| diner(game, species)) else {
            ui.paragraph(area.pad(8, 16), &ui.words.get("bowl-nobody-known"), ui.dim().centre());
            return None;
        };
        verdict(ui, area.take_top(LINE + 3), card, mix);
        let mut taken = None;
        for (name, recipe) in COOKBOOK.into_iter().zip(self.cookbook(game, card)) {
            ui.label(area.take_top(LINE), &ui.words.get(name), ui.dim());
            let button = area.take_top(RECIPE_HEIGHT);
            if recipe_button(ui, game, button, name, recipe, card) {
                taken = Some(recipe.clone());
            }
            if picked && name == COOKBOOK[0] && ui.input.device != Device::Mouse {
                ui.move_focus(button);
            }
        }
        taken
    }

    /// True if a fish was chosen.
    fn shoal(&mut self, ui: &mut Ui, game: PlayerView, area: Rect, mix: Option<&Mix>, subject: &mut Subject) -> bool {
        let shoal = game.dwellers(self.water);
        let mut picked = false;
        for (index, cell) in ui.scroll(&mut self.scroll, area, CELL, 1, shoal.len()) {
            let species = shoal[index];
            let mut room = cell.inset(1);
            let track = room.take_bottom(6).pad(2, 0).shift(0, -1);
            let Some(card) = diner(game, species.id) else {
                ui.well(cell);
                fish(ui, room, species);
                continue;
            };
            let response = ui.slot(cell, &name_or_noun(ui.words, species));
            fish(ui, room, species);
            liking(ui, track, mix.and_then(|mix| card.feed_score(mix)).unwrap_or(0.0));
            if response.focused {
                *subject = Subject::Fish(species.id);
            }
            if response.used {
                (self.chosen, picked) = (Some(species.id), true);
                ui.out.cue(Cue::MenuConfirm);
            }
            if self.chosen == Some(species.id) {
                ui.chosen(cell);
            }
        }
        picked
    }

    /// The best that the search finds in the angler's own pantry, and with all that the stall sells.
    fn cookbook(&mut self, game: PlayerView, card: SpeciesCard) -> &[Vec<ItemId>; COOKBOOK.len()] {
        let catalogue = game.catalogue();
        let owned = |id| game.gear().usable(catalogue, id).min(Mix::SLOTS as u32);
        let obtainable = |id| if game.bench().quote(id, 1).is_ok() { u32::MAX } else { owned(id) };
        let question = Question { species: card.id, stock: catalogue.pantry().map(|(id, _)| owned(id)).collect() };
        self.found.take_if(|(asked, _)| *asked != question);
        let search = |stock: &dyn Fn(ItemId) -> u32| {
            let bowl = |appetite| best_bowl(catalogue, appetite, |bait| card.liking_in_feed(bait), stock);
            card.feed().map(bowl).unwrap_or_default()
        };
        &self.found.get_or_insert_with(|| (question, [search(&owned), search(&obtainable)])).1
    }
}

/// A score against the notch of unfed water: short of it, the mix puts the fish off.
fn liking(ui: &mut Ui, track: Rect, score: f32) {
    let colour = match score {
        ..Mix::UNFED_SCORE => ui.theme.bad,
        FAVOURITE.. => ui.theme.good,
        _ => ui.theme.water.mix(ui.theme.raised, 0.3),
    };
    ui.bar(track, score, colour);
    let notch = track.x + 1 + ((track.w - 2) as f32 * Mix::UNFED_SCORE) as i32;
    ui.canvas.fill(Rect::new(notch, track.y, 1, track.h), ui.theme.text.faded(0.7));
}

fn verdict(ui: &mut Ui, mut area: Rect, card: SpeciesCard, mix: Option<&Mix>) {
    let score = mix.and_then(|mix| card.feed_score(mix)).unwrap_or(0.0);
    ui.label(area.take_right(36), &ui.words.percent(score), Style::TEXT.right());
    liking(ui, area.take_right(44).centred(44, 7), score);
    ui.user_label(area, &name_or_noun(ui.words, card), Style::TEXT.colour(ui.theme.accent));
}

/// A recipe as pictures, with its score. True if it was taken.
fn recipe_button(ui: &mut Ui, game: PlayerView, area: Rect, name: &str, recipe: &[ItemId], card: SpeciesCard) -> bool {
    let catalogue = game.catalogue();
    let mix = Mix::new(catalogue, recipe).ok();
    let response = ui.tile(area, &ui.words.get(name), mix.is_some());
    let mut room = area.pad(4, 1).shift(0, -1);
    let Some(mix) = mix else {
        ui.label(room, &ui.words.get("bowl-no-base"), ui.dim().centre());
        return false;
    };
    ui.label(room.take_right(34), &ui.words.percent(card.feed_score(&mix).unwrap_or(0.0)), Style::TEXT.right());
    let pitch = room.w / Mix::SLOTS as i32;
    for &id in recipe {
        ui.icon(room.take_left(pitch), catalogue, &id.into());
    }
    response.used
}
