//! The groundbait bowl: fill nine slots from the pantry, watch the mix and the fish answer, and stir.

mod diners;
mod notes;
mod picture;

use audio::Cue;
use base::ItemId;
use canvas::Rect;
use game::PlayerView;
use i18n::say;
use tackle::{Bill, Catalogue, GearCommand, GearError, Mix, MixError, Part};
use ui::Scroll;
use ui::input::Action;

use self::diners::Diners;
use self::notes::Subject;
use super::make_button;
use crate::common::refusals::gear_reason;
use crate::common::{ItemWidgets, SLOT, Screen, Toast, Ui};

const PANTRY_WIDTH: i32 = 178;
const PANTRY_HEIGHT: i32 = 5 * (SLOT + 2);
const TABLE_WIDTH: i32 = 180;
const TABLE_HEIGHT: i32 = 168;
const GAP: i32 = 10;
/// The slots in the order in which they fill: the middle, the sides, the corners.
const FILLING: [usize; Mix::SLOTS] = [4, 1, 5, 7, 3, 0, 2, 8, 6];

pub(crate) struct Bowl {
    slots: [Option<ItemId>; Mix::SLOTS],
    pantry: Scroll,
    /// What the note under the pantry is about.
    subject: Subject,
    diners: Diners,
    stirred_at: Option<u32>,
}

/// The base, the rest of the pantry, then the dyes.
fn shelf(catalogue: &Catalogue) -> Vec<ItemId> {
    let fits = catalogue.entries().iter().filter(|entry| entry.feed.is_some() || catalogue.dye(entry.id).is_some());
    let mut entries: Vec<_> = fits.collect();
    entries.sort_by_key(|entry| (entry.part != Part::Base, entry.feed.is_none()));
    entries.into_iter().map(|entry| entry.id).collect()
}

impl Bowl {
    /// Open on the pinned fish.
    pub(crate) fn new(game: PlayerView) -> Self {
        Self::with(game, Diners::new(game, game.pinned()))
    }

    pub(crate) fn for_fish(game: PlayerView, species: game::SpeciesCard) -> Self {
        Self::with(game, Diners::new(game, Some(species.id)))
    }

    fn with(game: PlayerView, diners: Diners) -> Self {
        let (slots, pantry) = ([None; Mix::SLOTS], Scroll::default());
        let mut bowl = Self { slots, pantry, subject: Subject::Figures, diners, stirred_at: None };
        bowl.reset(game.catalogue());
        bowl
    }

    /// Every mix needs its base, so an emptied bowl keeps one.
    fn reset(&mut self, catalogue: &Catalogue) {
        self.fill(&shelf(catalogue).into_iter().take(1).collect::<Vec<_>>());
    }

    fn fill(&mut self, recipe: &[ItemId]) {
        for (place, slot) in FILLING.into_iter().enumerate() {
            self.slots[slot] = recipe.get(place).copied();
        }
    }

    fn recipe(&self) -> Vec<ItemId> {
        FILLING.iter().filter_map(|&slot| self.slots[slot]).collect()
    }

    fn bill(&self) -> Bill {
        let mut bill = Bill::new();
        self.slots.iter().flatten().for_each(|&id| *bill.entry(id).or_default() += 1);
        bill
    }

    fn add(&mut self, ui: &mut Ui, id: ItemId) {
        if let Some(slot) = FILLING.into_iter().find(|&slot| self.slots[slot].is_none()) {
            self.slots[slot] = Some(id);
            ui.out.cue(Cue::Pour);
        } else {
            ui.out.cue(Cue::MenuRefuse);
            ui.out.toast(Toast::warning(ui.words.get("hitch-bowl-full")));
        }
    }

    fn take_out(&mut self, ui: &mut Ui, slot: usize) {
        if self.slots[slot].take().is_some() {
            ui.out.cue(Cue::PickUp);
        }
    }

    /// Things that the angler lacks may go in too: trying a recipe is how one learns what to buy.
    /// True if the focus is here.
    fn pantry(&mut self, ui: &mut Ui, game: PlayerView, area: Rect) -> bool {
        let (catalogue, shelf, used) = (game.catalogue(), shelf(game.catalogue()), self.bill());
        let mut focused = false;
        for (index, cell) in ui.scroll(&mut self.pantry, area, (SLOT, SLOT), 2, shelf.len()) {
            let id = shelf[index];
            let (have, in_bowl) = (game.gear().usable(catalogue, id), used.get(&id).copied().unwrap_or(0));
            let left = if have == u32::MAX { have } else { have.saturating_sub(in_bowl) };
            let response = ui.item_slot(cell, catalogue, &id.into(), left);
            if left == 0 {
                ui.veil(cell);
            }
            if response.focused {
                (self.subject, focused) = (Subject::Ingredient(id), true);
            }
            if response.used {
                self.add(ui, id);
            }
            let last = FILLING.into_iter().rfind(|&slot| self.slots[slot] == Some(id));
            if let Some(slot) = last.filter(|_| response.alt) {
                self.take_out(ui, slot);
            }
        }
        focused
    }

    fn figures(&mut self, ui: &mut Ui, game: PlayerView, area: Rect, mix: &Result<Mix, MixError>) {
        if ui.target(area, &ui.words.get("bowl-figures")).focused {
            ui.brackets(area);
            self.subject = Subject::Figures;
        }
        match mix {
            Ok(mix) => notes::preview(ui, game.catalogue(), area.pad(3, 2), mix, self.diners.appetite(game)),
            Err(fault) => {
                ui.paragraph(area.inset(12), &gear_reason(ui.words, GearError::BadMix(*fault)), ui.dim().centre());
            }
        }
    }

    /// True if the focus is on a full slot.
    fn table(&mut self, ui: &mut Ui, game: PlayerView, area: Rect, mix: Option<&Mix>) -> bool {
        let catalogue = game.catalogue();
        let stirring = self.stirred_at.and_then(|at| ui.age.checked_sub(at));
        picture::bowl(ui, area, mix, stirring);
        let cells: Vec<_> = area.centred(3 * SLOT + 6, 3 * SLOT + 6).grid(3, 3, 3).collect();
        let (mut focused, mut counted) = (false, Bill::new());
        for slot in FILLING {
            let (cell, held) = (cells[slot], self.slots[slot]);
            let response = ui.target(cell, &say!(ui.words, "bowl-slot", number = slot + 1));
            picture::dimple(ui, cell, held.is_some());
            if let Some(id) = held {
                ui.icon(cell, catalogue, &id.into());
                let count = counted.entry(id).or_default();
                *count += 1;
                if *count > game.gear().usable(catalogue, id) {
                    ui.sprite("icon_warning", cell.shift(8, 8));
                }
            }
            if response.focused {
                ui.brackets(cell);
                (self.subject, focused) = (held.map_or(self.subject, Subject::Ingredient), held.is_some());
            }
            if response.used || response.alt {
                self.take_out(ui, slot);
            }
        }
        focused
    }
}

impl Screen for Bowl {
    fn show(&mut self, ui: &mut Ui, game: PlayerView) {
        let (words, catalogue) = (ui.words, game.catalogue());
        let page = ui.page(&words.get("bag-groundbait"));
        ui.label(page.header, &words.get("bowl-legend"), ui.dim().right());
        let mut body = page.body;
        let mut left = body.take_left(PANTRY_WIDTH);
        let mut middle = body.take_left(TABLE_WIDTH + GAP);
        middle.take_right(GAP);

        let in_pantry = self.pantry(ui, game, left.take_top(PANTRY_HEIGHT));
        let mix = Mix::new(catalogue, &self.recipe());
        let in_bowl = self.table(ui, game, middle.take_top(TABLE_HEIGHT), mix.as_ref().ok());
        let stir = middle.take_bottom(22);
        if make_button(ui, game, stir, &words.get("bowl-stir"), &self.bill(), GearCommand::Mix(self.recipe())) {
            self.stirred_at = Some(ui.age);
            ui.out.cue(Cue::Stir);
        }
        self.figures(ui, game, middle.pad(0, 3), &mix);
        if let Some(recipe) = self.diners.show(ui, game, body, mix.as_ref().ok(), &mut self.subject) {
            self.fill(&recipe);
            ui.out.cue(Cue::Pour);
            ui.move_focus(stir);
        }

        notes::note(ui, game, Rect::new(left.x, left.y + 4, left.w - GAP - 2, left.h - 4), self.subject);

        let hints: &[_] = match (in_pantry, in_bowl) {
            (true, _) => &[(Action::Confirm, "bowl-add"), (Action::Alt, "bowl-take-out")],
            (_, true) => &[(Action::Confirm, "bowl-take-out")],
            _ => &[],
        };
        if ui.footer(page.footer, &[hints, &[(Action::Extra, "bowl-empty")]].concat()) == Some(Action::Extra) {
            self.reset(catalogue);
            ui.out.cue(Cue::PutDown);
        }
    }
}
