//! The tackle station: choose a rig or a lure, see what it will do, and tie it.

mod choices;
mod forecast;

use base::{Centimetres, ItemId};
use canvas::Rect;
use game::PlayerView;
use i18n::say;
use tackle::{Catalogue, Design, Effects, Gear, GearCommand, Item, Tuning};
use ui::input::Action;
use ui::{Entry, LINE, Style, Typing};

use self::choices::{Picker, Row};
use super::workbench::{SHADOW, planks};
use super::{bill, make_button};
use crate::common::refusals::gear_reason;
use crate::common::{ItemWidgets, Screen, Ui};

const CHOICES_WIDTH: i32 = 264;
const BENCH_WIDTH: i32 = 164;
const BENCH_HEIGHT: i32 = 176;
const GAP: i32 = 8;
const MAGNIFICATION: i32 = 5;
const LINK_STEP: i32 = 5;
/// The change of a factor that fills half of its bar.
const WIDEST_EFFECT: f32 = 0.5;
/// For this many steps a finished piece hops on the bench.
const HOP_STEPS: u32 = 18;

pub(super) struct Station {
    /// It makes lures, or else rigs.
    lures: bool,
    /// `None` if the catalogue has nothing of that kind.
    design: Option<Design>,
    drawer_open: bool,
    /// Until the player signs, the profile's name.
    maker: Option<String>,
    signing: Option<Entry>,
    tied_at: Option<u32>,
}

/// The lures that can be made, or else the rigs.
fn forms(catalogue: &Catalogue, lures: bool) -> impl Iterator<Item = ItemId> {
    let ids = catalogue.entries().iter().map(|entry| entry.id);
    ids.filter(move |&id| !Design::weights(catalogue, id).is_empty() && catalogue.lure(id).is_some() == lures)
}

impl Station {
    pub(super) fn for_rigs(game: PlayerView) -> Self {
        Self::new(game.catalogue(), false)
    }

    pub(super) fn for_lures(game: PlayerView) -> Self {
        Self::new(game.catalogue(), true)
    }

    fn new(catalogue: &Catalogue, lures: bool) -> Self {
        let design = forms(catalogue, lures).find_map(|form| Design::new(catalogue, form));
        Self { lures, design, drawer_open: false, maker: None, signing: None, tied_at: None }
    }

    fn choices<'a>(&mut self, ui: &mut Ui, game: PlayerView<'a>, mut area: Rect, design: Design) -> Picker<'a> {
        let catalogue = game.catalogue();
        let mut picker = Picker { catalogue, design, confirmed: false, focused: None };
        picker.show(ui, &mut area, Row::forms(ui.words, game, design, forms(catalogue, self.lures)));
        picker.show(ui, &mut area, Row::weights(ui.words, catalogue, design));
        picker.show(ui, &mut area, Row::hooks(ui.words, catalogue, design));
        if catalogue.lure(design.form).is_some() {
            picker.show(ui, &mut area, Row::dyes(ui.words, catalogue, design));
        }
        self.drawer_handle(ui, area.take_top(18));
        if self.drawer_open {
            drawer(ui, area, &mut picker);
        } else {
            let topic = picker.focused.unwrap_or("station-drawer");
            ui.paragraph(area.pad(4, 8), &ui.words.get(&format!("{topic}.help")), ui.dim());
        }
        picker
    }

    fn drawer_handle(&mut self, ui: &mut Ui, area: Rect) {
        let name = ui.words.get("station-drawer");
        self.drawer_open ^= ui.tile(area, &name, true).used;
        let mut room = area.shift(0, -1);
        ui.arrow(room.take_left(18), if self.drawer_open { (0, 1) } else { (1, 0) }, ui.theme.accent);
        ui.label(room, &name, Style::TEXT);
    }

    fn bench(&self, ui: &mut Ui, game: PlayerView, mut area: Rect, item: &Item) {
        let top = area.take_top(BENCH_HEIGHT);
        planks(ui, top);
        let mut room = top.inset(4);
        let signature = item.maker.as_deref().map(|name| say!(ui.words, "card-maker", name = name));
        ui.user_label(room.take_bottom(LINE), &signature.unwrap_or_default(), Style::TEXT.centre().outlined());
        ui.label(room.take_top(LINE), &ui.item_name(item.id), Style::TEXT.colour(ui.theme.accent).centre().outlined());
        if ui.drawing() {
            let since = self.tied_at.and_then(|at| ui.age.checked_sub(at)).unwrap_or(HOP_STEPS).min(HOP_STEPS);
            let hop = (since * (HOP_STEPS - since) / 8) as i32;
            let picture = ui.art.icon(game.catalogue(), item).enlarged(MAGNIFICATION);
            let place = room.centred(picture.width(), picture.height());
            ui.canvas.blit_with(&picture, place.x + MAGNIFICATION, place.y + MAGNIFICATION, |_| SHADOW);
            ui.canvas.blit(&picture, place.x, place.y - hop);
        }
        area.take_top(4);
        match game.bench().quote(item.id, 1) {
            Err(locked @ tackle::GearError::Rank(_)) => {
                ui.paragraph(area, &gear_reason(ui.words, locked), Style::TEXT.colour(ui.theme.bad).centre())
            }
            _ => ui.paragraph(area, &ui.words.get(&format!("item-{}.about", item.id)), ui.dim().centre()),
        };
    }

    /// True while the maker's name is being typed, in place of the station.
    fn sign(&mut self, ui: &mut Ui) -> bool {
        let Some(entry) = &mut self.signing else { return false };
        match entry.show(ui, &ui.words.get("station-maker")) {
            Typing::Going => {}
            Typing::Cancelled => self.signing = None,
            Typing::Done(name) => (self.maker, self.signing) = (Some(name).filter(|it| !it.trim().is_empty()), None),
        }
        true
    }
}

impl Screen for Station {
    fn show(&mut self, ui: &mut Ui, game: PlayerView) {
        if self.sign(ui) {
            return;
        }
        let (words, catalogue) = (ui.words, game.catalogue());
        let page = ui.page(&words.get("bag-station"));
        ui.purse(page.header, game);
        let maker = self.maker.as_deref().or(ui.profile).unwrap_or_default().to_owned();
        if ui.footer(page.footer, &[(Action::Extra, "station-maker")]).is_some() {
            self.signing = Some(Entry::new(&maker, Gear::LONGEST_NAME));
        }
        let Some(design) = self.design else { return };

        let mut body = page.body;
        let choices = body.take_left(CHOICES_WIDTH);
        let mut bench = body.take_left(BENCH_WIDTH + 2 * GAP).pad(GAP, 0);
        let tie = bench.take_bottom(22);
        let Picker { design, confirmed, .. } = self.choices(ui, game, choices, design);
        self.design = Some(design);

        let (item, needs) = (design.item(catalogue, &maker), design.bill(catalogue).unwrap_or_default());
        bill(ui, game, bench.take_bottom(40).pad(0, 2), &needs);
        self.bench(ui, game, bench, &item);
        forecast::show(ui, game, body, &design, &item);
        if make_button(ui, game, tie, &words.get("station-tie"), &needs, GearCommand::Tie(design, maker)) {
            self.tied_at = Some(ui.age);
        }
        if confirmed {
            ui.move_focus(tie);
        }
    }
}

/// The knob of the design in hand, and what its setting does.
fn drawer(ui: &mut Ui, area: Rect, picker: &mut Picker) {
    let (words, catalogue, design) = (ui.words, picker.catalogue, picker.design);
    ui.rounded(area, ui.theme.raised.faded(0.3));
    let mut room = area.pad(4, 3);
    let effects = Effects::of(catalogue, &design.item(catalogue, ""));
    let (second, note) = match design.tuning {
        Tuning::Link(link) => {
            let length = words.length(Centimetres(link.into()));
            let wanted =
                i32::from(link) + LINK_STEP * ui.stepper(room.take_top(20), &words.get("figure-link"), &length);
            picker.design.tuning = Tuning::Link(wanted.clamp(Design::LINKS.min.into(), Design::LINKS.max.into()) as u8);
            room.take_top(3);
            (("figure-self-hook", effects.self_hook, true), Some(words.get("station-link-note")))
        }
        Tuning::Balance(_) => {
            picker.show(ui, &mut room, Row::balances(words, design));
            let blade = catalogue.lure(design.form).and_then(|lure| lure.blade_size(design.weight));
            let note = blade.map(|size| say!(words, "station-blade-note", size = u32::from(size)));
            (("figure-snag", effects.snag, false), note)
        }
    };
    for (name, factor, more_is_better) in [("figure-bite", effects.bite, true), second] {
        effect(ui, room.take_top(LINE), name, factor, more_is_better);
    }
    room.take_top(3);
    ui.paragraph(room, &note.unwrap_or_default(), ui.dim());
}

/// A bar that grows either way from 100 %.
fn effect(ui: &mut Ui, mut area: Rect, name: &str, factor: f32, more_is_better: bool) {
    let colour = if (factor > 1.0) == more_is_better { ui.theme.good } else { ui.theme.bad };
    ui.label(area.take_left(110), &ui.words.get(name), Style::TEXT);
    ui.label(area.take_right(40), &ui.words.percent(factor), Style::TEXT.right());
    let track = area.pad(0, 3);
    ui.bar(track, 0.0, colour);
    let reach = (((factor - 1.0) / WIDEST_EFFECT).clamp(-1.0, 1.0) * (track.w / 2 - 1) as f32).round() as i32;
    let middle = track.centre().0;
    ui.canvas.fill(Rect::new(middle + reach.min(0), track.y + 1, reach.abs(), track.h - 2), colour);
    ui.canvas.fill(Rect::new(middle, track.y - 1, 1, track.h + 2), ui.theme.text);
}
