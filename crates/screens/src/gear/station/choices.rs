//! The station's rows of choices. Each choice is the whole design that taking it would give.

use audio::Cue;
use base::ItemId;
use canvas::Rect;
use game::PlayerView;
use i18n::{Localizer, say};
use tackle::{Balance, Catalogue, Design, Tuning};
use ui::input::{Action, Device};
use ui::{LINE, Style};

use crate::common::{ItemWidgets, SLOT, Ui};

const TEXT_HEIGHT: i32 = 18;
/// A row of pictures is laid out for this many, so that the rows line up.
const PICTURES: usize = 10;

enum Face {
    Item(ItemId),
    /// The stall cannot tie it yet.
    Locked(ItemId),
    Sprite(&'static str),
    Label,
}

struct Choice {
    design: Design,
    label: String,
    face: Face,
}

pub(super) struct Row {
    /// The message that names it, and explains it in its `.help`.
    name: &'static str,
    choices: Vec<Choice>,
}

impl Row {
    /// A change of form keeps the hook and the dye, which are chosen for the fish rather than for the form.
    pub(super) fn forms(words: &Localizer, game: PlayerView, now: Design, forms: impl Iterator<Item = ItemId>) -> Self {
        let choice = |form| {
            let fresh = Design { hook: now.hook, dye: now.dye, ..Design::new(game.catalogue(), form)? };
            let open = game.catalogue().entry(form)?.rank <= game.stall_rank();
            Some(Choice {
                design: if form == now.form { now } else { fresh },
                label: words.of("item", form),
                face: if open { Face::Item(form) } else { Face::Locked(form) },
            })
        };
        Self { name: "station-form", choices: forms.filter_map(choice).collect() }
    }

    pub(super) fn weights(words: &Localizer, catalogue: &Catalogue, now: Design) -> Self {
        let choice =
            |&weight| Choice { design: Design { weight, ..now }, label: words.weight(weight), face: Face::Label };
        Self { name: "station-weight", choices: Design::weights(catalogue, now.form).iter().map(choice).collect() }
    }

    pub(super) fn hooks(words: &Localizer, catalogue: &Catalogue, now: Design) -> Self {
        let treble = catalogue.lure(now.form).map(|_| Choice {
            design: Design { hook: None, ..now },
            label: words.get("station-treble"),
            face: Face::Sprite("station_treble"),
        });
        let hooks = catalogue.hooks().map(|(id, _)| Choice {
            design: Design { hook: Some(id), ..now },
            label: words.of("item", id),
            face: Face::Item(id),
        });
        Self { name: "station-hook", choices: treble.into_iter().chain(hooks).collect() }
    }

    pub(super) fn dyes(words: &Localizer, catalogue: &Catalogue, now: Design) -> Self {
        let undyed = Choice {
            design: Design { dye: None, ..now },
            label: words.get("station-undyed"),
            face: Face::Sprite("station_undyed"),
        };
        let dyes = catalogue.entries().iter().filter_map(|entry| {
            let light = words.of("station-light", catalogue.dye(entry.id)?.class().key());
            let label = say!(words, "station-dye.choice", dye = words.of("item", entry.id), light = light);
            Some(Choice { design: Design { dye: Some(entry.id), ..now }, label, face: Face::Item(entry.id) })
        });
        Self { name: "station-dye", choices: [undyed].into_iter().chain(dyes).collect() }
    }

    pub(super) fn balances(words: &Localizer, now: Design) -> Self {
        let choice = |balance: Balance| Choice {
            design: Design { tuning: Tuning::Balance(balance), ..now },
            label: words.of("lure-balance", balance.key()),
            face: Face::Label,
        };
        Self { name: "figure-balance", choices: Balance::ALL.map(choice).into() }
    }
}

/// Shows rows, and gathers what the player does to them.
pub(super) struct Picker<'a> {
    pub(super) catalogue: &'a Catalogue,
    pub(super) design: Design,
    /// Confirm was pressed on a row: the player is content with it.
    pub(super) confirmed: bool,
    /// The name of the row that has the focus.
    pub(super) focused: Option<&'static str>,
}

impl Picker<'_> {
    /// Takes its room from the top of `area`. A row is one widget, stepped by left and right, so that passing
    /// through it on the way to another changes nothing.
    pub(super) fn show(&mut self, ui: &mut Ui, area: &mut Rect, Row { name: id, choices }: Row) {
        let pictures = !choices.iter().all(|choice| matches!(choice.face, Face::Label));
        let whole = area.take_top(LINE + 3 + if pictures { SLOT } else { TEXT_HEIGHT });
        area.take_top(3);
        let name = ui.words.get(id);
        let response = ui.target(whole, &name);
        if response.focused {
            self.focused = Some(id);
            ui.rounded(whole, ui.theme.accent.faded(0.1));
            ui.brackets(whole);
        }
        self.confirmed |= response.used && ui.input.device != Device::Mouse;

        let mut room = whole.pad(2, 1);
        let mut caption = room.take_top(LINE).pad(2, 0);
        caption.take_left(ui.label(caption, &name, ui.dim()));
        let chosen = choices.iter().position(|choice| choice.design == self.design).unwrap_or(0);
        let turn = if response.focused { ui.take_direction(Action::Left, Action::Right) } else { 0 };
        let (mut wanted, mut named) = (chosen.saturating_add_signed(turn as isize), chosen);
        let columns = if pictures { choices.len().max(PICTURES) } else { choices.len() };
        for (index, (choice, cell)) in
            choices.iter().zip(Rect { w: room.w + 1, ..room }.grid(columns, 1, 1)).enumerate()
        {
            self.paint(ui, cell, choice, index == chosen);
            ui.shortcut(cell, &choice.label, Action::Right);
            named = if ui.hovered(cell) { index } else { named };
            wanted = if ui.clicked(cell) { index } else { wanted };
        }
        if let Some(choice) = choices.get(named).filter(|_| pictures) {
            ui.label(caption, &choice.label, Style::TEXT.right());
        }
        if let Some(choice) = choices.get(wanted).filter(|_| wanted != chosen) {
            self.design = choice.design;
            ui.out.cue(Cue::PickUp);
        }
    }

    fn paint(&self, ui: &mut Ui, cell: Rect, choice: &Choice, chosen: bool) {
        ui.well(cell);
        if chosen || ui.hovered(cell) {
            ui.canvas.fill(cell.inset(1), ui.theme.raised.faded(0.7));
        }
        match choice.face {
            Face::Item(id) => ui.icon(cell, self.catalogue, &id.into()),
            Face::Locked(id) => {
                ui.icon(cell, self.catalogue, &id.into());
                ui.veil(cell);
            }
            Face::Sprite(name) => ui.sprite(name, cell),
            Face::Label => {
                ui.label(cell, &choice.label, if chosen { Style::TEXT } else { ui.dim() }.centre());
            }
        }
        if chosen {
            ui.chosen(cell);
        }
    }
}
