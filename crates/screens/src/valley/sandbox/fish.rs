//! Any fish at any weight: to hold, to keep, to write in the album, to call, to fight, to rear, or to settle in this water.

use base::{Fry, Grams, Shade, Species, Specimen};
use canvas::Rect;
use game::fishing::FishingCommand;
use game::{Command, PlayerView, SandboxCommand, Truth};
use ui::{LINE, Scroll, Style};

use crate::common::{CommandWidgets, ItemWidgets, Ui};
use crate::gear::CARD_WIDTH;
use crate::knowledge::likeness;

const CELL: (i32, i32) = (61, 51);
const ROW: i32 = 20;
/// What the tackle of a practice fight holds, against what the fish asks for.
const MARGINS: [f32; 5] = [0.45, 0.7, 1.0, 1.5, 2.5];
const FRY_IN_A_JAR: u32 = 8;

pub(super) struct FishTab {
    water: usize,
    chosen: usize,
    /// How far up its range of weights the fish is.
    heft: f32,
    margin: f32,
    scroll: Scroll,
}

impl FishTab {
    pub(super) fn new(game: PlayerView) -> Self {
        let water = game.content().waters.iter().position(|water| water.id == game.water().id).unwrap_or(0);
        Self { water, chosen: 0, heft: 0.3, margin: 1.0, scroll: Scroll::default() }
    }

    pub(super) fn show(&mut self, ui: &mut Ui, game: Truth, mut area: Rect) {
        let (waters, card) = (&game.content().waters, area.take_right(CARD_WIDTH + 30));
        self.water = self.water.min(waters.len() - 1);
        area.take_right(6);
        let turn = ui.stepper(area.take_top(ROW), "", &ui.words.of("water", waters[self.water].id));
        if turn != 0 {
            let water = (self.water as i32 + turn).rem_euclid(waters.len() as i32) as usize;
            *self = Self { water, chosen: 0, scroll: Scroll::default(), ..*self };
        }
        area.take_top(3);
        let locals: Vec<_> = game.locals(waters[self.water].id).collect();
        for (index, cell) in ui.scroll(&mut self.scroll, area, CELL, 1, locals.len()) {
            if ui.slot(cell, &ui.words.species_name(locals[index])).used {
                self.chosen = index;
            }
            game.card(locals[index].id).inspect(|&card| likeness(ui, cell.inset(4), card));
            if game.lives_here(locals[index].id) {
                ui.sprite("icon_place", Rect::new(cell.right() - 13, cell.y + 1, 12, 14));
            }
            if index == self.chosen {
                ui.start_focus(cell);
                ui.chosen(cell);
            }
        }
        if let Some(species) = locals.get(self.chosen) {
            self.card(ui, game, card, species);
        }
    }

    fn card(&mut self, ui: &mut Ui, game: Truth, mut area: Rect, species: &Species) {
        let (words, range) = (ui.words, species.size.weight);
        let weight = Grams(range.min.0 + ((range.max.0 - range.min.0) as f32 * self.heft) as u32);
        let fish = Specimen::new(species.id, weight, bite::length_at(&species.size, weight));
        let mut picture = area.take_top(78);
        ui.well(picture);
        let name = picture.take_bottom(LINE + 4);
        ui.user_label(name, &words.species_name(species), Style::TEXT.colour(ui.theme.accent).centre());
        game.card(species.id).inspect(|&card| likeness(ui, picture.inset(2), card));
        if let [trick] = species.tricks[..] {
            ui.label(Rect { h: LINE + 2, ..picture.pad(4, 0) }, &words.of("trick", trick.key()), ui.dim());
        }
        area.take_top(2);
        self.heft = ui.slider(area.take_top(ROW), &words.weight(weight), self.heft).unwrap_or(self.heft);
        let (name, value) = (words.get("sandbox-margin"), words.percent(self.margin));
        self.margin = ui.choice(area.take_top(ROW), &name, &value, &MARGINS, self.margin).unwrap_or(self.margin);
        area.take_top(3);
        let spar = FishingCommand::Practise { fish, margin: self.margin };
        let fry =
            Fry { species: species.id, count: FRY_IN_A_JAR, stature: self.heft, shade: Shade::Plain, morph: None };
        let levers: [(&str, Command); 7] = [
            ("sandbox-call", FishingCommand::Call(fish).into()),
            ("sandbox-spar", spar.into()),
            ("sandbox-land", FishingCommand::Land(fish).into()),
            ("sandbox-net", SandboxCommand::Net(fish).into()),
            ("sandbox-record", SandboxCommand::Record(fish).into()),
            ("sandbox-fry", SandboxCommand::Fry(fry).into()),
            match game.lives_here(species.id) {
                true => ("sandbox-banish", SandboxCommand::Banish(species.id).into()),
                false => ("sandbox-settle", SandboxCommand::Settle(fish).into()),
            },
        ];
        for (cell, (id, command)) in area.grid(1, levers.len(), 2).zip(levers) {
            let leaves = matches!(command, Command::Fishing(_));
            if ui.command_button(cell, &words.get(id), *game, command) && leaves {
                ui.out.request(crate::common::Request::CloseAll);
            }
        }
    }
}
