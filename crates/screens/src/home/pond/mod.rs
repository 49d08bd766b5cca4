//! What has been released into this water, and at home the pond with its upgrades.

mod card;

use audio::Cue;
use canvas::Rect;
use game::home::pond::{Pond, PondCommand, PondEvent, Upgrade};
use game::market::Spared;
use game::{Command, Event, PlayerView};
use i18n::{Localizer, say};
use tackle::GearCommand;
use ui::input::Action;
use ui::{LINE, Scroll, Style};

use crate::common::{CommandWidgets, ItemWidgets, Outbox, Screen, Toast, Ui, species_name};
use crate::gear::catch;
use crate::valley::cutaway::{self, Cutaway};

const SIZE: (i32, i32) = (628, 350);
const CARD_WIDTH: i32 = 164;
const CELL: (i32, i32) = (38, 30);
const CARRIED_COLUMNS: usize = 4;
const GAP: i32 = 2;
const SHELF_HEIGHT: i32 = LINE + 4 + 2 * CELL.1 + GAP;

/// What the focus is on.
#[derive(Clone, Copy, PartialEq)]
enum Subject {
    /// As [`PlayerView::stocked`] lists them.
    Stocked(usize),
    /// In the keepnet.
    Kept(usize),
    Jar(usize),
    Upgrade(Upgrade),
}

impl Subject {
    /// What choosing it does, and the message that says so. Only the pond can be netted.
    fn deed(self, game: PlayerView) -> Option<(Command, &'static str)> {
        Some(match self {
            Self::Stocked(_) if !game.at_home() => return None,
            Self::Stocked(number) => (PondCommand::Net(number).into(), "pond-net"),
            Self::Kept(which) => (GearCommand::Release(which).into(), "pond-release"),
            Self::Jar(jar) => (PondCommand::ReleaseFry(jar).into(), "pond-release"),
            Self::Upgrade(upgrade) if game.pond().has(upgrade) => (PondCommand::Lift(upgrade).into(), "pond-lift"),
            Self::Upgrade(upgrade) => (PondCommand::Place(upgrade).into(), "pond-place"),
        })
    }
}

#[derive(Default)]
pub(crate) struct Stocking {
    carried: Scroll,
    stocked: Scroll,
    focused: Option<Subject>,
}

impl Screen for Stocking {
    fn show(&mut self, ui: &mut Ui, game: PlayerView) {
        let (words, water) = (ui.words, game.water());
        let title = if game.at_home() { words.get("pond-title") } else { words.of("water", water.id) };
        let page = ui.dialog(&title, SIZE.0, SIZE.1);
        let mut body = page.body;
        if game.at_home() && !game.pond().is_dug() {
            ui.purse(page.header, game);
            offer(ui, game, body);
            ui.footer(page.footer, &[(Action::Confirm, "hint-choose")]);
            return;
        }
        let mut shelves = body.take_bottom(SHELF_HEIGHT);
        body.take_bottom(3);
        self.focused = None;
        self.show_carried(ui, game, shelves.take_left(CARRIED_COLUMNS as i32 * (CELL.0 + GAP) + 12));
        let upgrades = game.at_home().then(|| shelves.take_right(3 * (CELL.1 + GAP) + 4));
        self.show_stocked(ui, game, shelves);
        if let Some(area) = upgrades {
            self.show_upgrades(ui, game, area);
            dips(ui, game, page.header);
        }
        card::show(ui, game, body.take_right(CARD_WIDTH), self.focused);
        body.take_right(4);
        let marked = if let Some(Subject::Stocked(number)) = self.focused { Some(number) } else { None };
        Cutaway { marked, ..Cutaway::of(game, water) }.paint(ui, body);
        if !game.at_home() && game.stocked(water.id).next().is_none() {
            why_release(ui, body);
        }
        let verb = self.focused.and_then(|subject| subject.deed(game)).map(|(_, verb)| (Action::Confirm, verb));
        let everything = release_of_everything(game);
        let hints = (everything.len() > 1).then_some((Action::Extra, "pond-release-all")).into_iter().chain(verb);
        if ui.footer(page.footer, &Vec::from_iter(hints)) == Some(Action::Extra) {
            everything.into_iter().for_each(|command| ui.out.send(command));
        }
    }
}

/// Puts the jars and then the keepnet into the pond at home, as far as it has room. A fish that somebody is waiting for
/// stays in the net.
fn release_of_everything(game: PlayerView) -> Vec<Command> {
    let (jars, spared) = (game.fry().iter().enumerate().rev(), game.spared());
    let jars = jars.filter(|(_, fry)| game.appearance(fry.species).is_some());
    let fish =
        (0..spared.len()).rev().filter(|&which| !matches!(spared[which], Some(Spared::Promised | Spared::Ordered)));
    let all = jars
        .map(|(jar, fry)| (fry.count, PondCommand::ReleaseFry(jar).into()))
        .chain(fish.map(|which| (1, GearCommand::Release(which).into())));
    let room = game.pond().capacity().saturating_sub(game.stocked(game.water().id).count() as u32);
    let fitting = all.scan(room, |room, (count, command)| {
        (std::mem::replace(room, room.saturating_sub(count)) > 0).then_some(command)
    });
    fitting.filter(|_| game.at_home()).collect()
}

impl Stocking {
    fn slot(&mut self, ui: &mut Ui, game: PlayerView, cell: Rect, name: &str, subject: Subject) {
        let deed = subject.deed(game);
        let label = deed.as_ref().map_or(name.to_owned(), |(_, verb)| format!("{}: {name}", ui.words.get(verb)));
        let response = ui.slot(cell, &label);
        self.focused = self.focused.or(response.focused.then_some(subject));
        if let Some((command, _)) = deed.filter(|_| response.used) {
            ui.out.send(command);
        }
    }

    /// The jars of fry, and then the keepnet's fish.
    fn show_carried(&mut self, ui: &mut Ui, game: PlayerView, mut area: Rect) {
        ui.label(area.take_top(LINE + 4), &ui.words.get("pond-carried"), ui.dim());
        let kept = game.gear().keepnet().fish();
        let jars = (0..game.fry().len()).filter(|&jar| game.appearance(game.fry()[jar].species).is_some());
        let all: Vec<_> = jars.map(Subject::Jar).chain((0..kept.len()).map(Subject::Kept)).collect();
        for (index, cell) in ui.scroll(
            &mut self.carried,
            area,
            CELL,
            GAP,
            all.len().next_multiple_of(CARRIED_COLUMNS).max(2 * CARRIED_COLUMNS),
        ) {
            match all.get(index).copied() {
                Some(subject @ Subject::Jar(jar)) => {
                    let fry = &game.fry()[jar];
                    self.slot(ui, game, cell, &fry_name(ui.words, game, fry.species), subject);
                    ui.sprite("pond_jar", cell);
                    ui.label(cell.inset(2).take_bottom(7), &fry.count.to_string(), Style::FIGURES.right());
                }
                Some(subject @ Subject::Kept(which)) => {
                    self.slot(ui, game, cell, &catch::name(ui, game, &kept[which].fish), subject);
                    catch::portrait(ui, game, cell.inset(2), &kept[which].fish, fishart::Pose::Still);
                }
                _ => vacancy(ui, cell),
            }
        }
    }

    fn show_stocked(&mut self, ui: &mut Ui, game: PlayerView, mut area: Rect) {
        let (water, words) = (game.water().id, ui.words);
        let all: Vec<_> = game.stocked(water).collect();
        let heading = match game.at_home() {
            true => say!(words, "pond-holds", count = all.len(), most = game.pond().capacity()),
            false => say!(words, "pond-at-large", count = all.len()),
        };
        ui.label(area.take_top(LINE + 4), &heading, ui.dim());
        let columns = ((area.w - 8) / (CELL.0 + GAP)) as usize;
        for (number, cell) in
            ui.scroll(&mut self.stocked, area, CELL, GAP, all.len().next_multiple_of(columns).max(2 * columns))
        {
            let Some(stocked) = all.get(number) else {
                vacancy(ui, cell);
                continue;
            };
            self.slot(ui, game, cell, &catch::name(ui, game, &stocked.fish), Subject::Stocked(number));
            let mut room = cell.inset(2);
            if stocked.is_grown(game.now()) {
                catch::portrait(ui, game, room, &stocked.fish, fishart::Pose::Still);
            } else {
                ui.bar(room.take_bottom(5), game.growth(water, stocked), ui.theme.water);
                ui.canvas.blit_centred(&cutaway::likeness(ui, game, &stocked.fish, fishart::Style::new(20)), room);
            }
        }
    }

    fn show_upgrades(&mut self, ui: &mut Ui, game: PlayerView, mut area: Rect) {
        area.take_left(6);
        ui.label(area.take_top(LINE + 4), &ui.words.get("pond-upgrades"), ui.dim());
        for (cell, upgrade) in area.grid(3, 2, GAP).zip(Upgrade::ALL) {
            self.slot(ui, game, cell, &ui.item_name(upgrade.item()), Subject::Upgrade(upgrade));
            ui.icon(cell, game.catalogue(), &upgrade.item().into());
            if game.pond().has(upgrade) {
                ui.sprite("icon_tick", Rect::new(cell.right() - 12, cell.bottom() - 12, 12, 12));
            } else if game.gear().count(game.catalogue(), upgrade.item()) == 0 {
                ui.veil(cell);
            }
        }
    }
}

/// Stands in water that has none of the angler's fish yet.
fn why_release(ui: &mut Ui, water: Rect) {
    let (text, width) = (ui.words.get("bag-stocking.about"), water.w * 2 / 3);
    let room = ui.panel(water.centred(width + 12, ui.paragraph_height(width, &text, Style::TEXT) + 8));
    ui.paragraph(room, &text, Style::TEXT.centre());
}

/// An empty slot takes the focus too, so that it moves in straight lines and stays put after a release.
fn vacancy(ui: &mut Ui, cell: Rect) {
    ui.slot(cell, &ui.words.get("pond-vacant"));
}

/// The pond as it could be, and its price.
fn offer(ui: &mut Ui, game: PlayerView, mut area: Rect) {
    let mut row = area.take_bottom(3 * LINE + 8);
    Cutaway::of(game, game.water()).paint(ui, area);
    row.take_top(6);
    let (button, text) = (row.take_right(190).centred(190, 24), say!(ui.words, "pond-dig", coins = Pond::PRICE.0));
    let affordable = game.check(&PondCommand::Dig.into()).is_ok();
    if ui.tile(button, &text, affordable).used {
        ui.leave_for(game, PondCommand::Dig);
    }
    ui.label(button, &text, if affordable { Style::TEXT } else { Style::TEXT.colour(ui.theme.bad) }.centre());
    row.take_right(10);
    ui.paragraph(row, &ui.words.get("pond-offer"), Style::TEXT);
}

/// How many more dips of the net the fish will stand.
fn dips(ui: &mut Ui, game: PlayerView, mut header: Rect) {
    let pips = header.take_right(14 * Pond::DIPS as i32).centred(14 * Pond::DIPS as i32, 8);
    for (dip, pip) in pips.grid(Pond::DIPS as usize, 1, 1).enumerate() {
        ui.bar(pip, (game.dips_left() - dip as f32).clamp(0.0, 1.0), ui.theme.water);
    }
    ui.label(header.pad(6, 0), &ui.words.get("pond-dips"), ui.dim().right());
}

fn fry_name(words: &Localizer, game: PlayerView, species: base::SpeciesId) -> String {
    say!(words, "pond-fry", name = species_name(words, game, species))
}

pub(crate) fn announce(event: &Event, game: PlayerView, words: &Localizer, out: &mut Outbox) {
    let Event::Pond(event) = *event else { return };
    let name = |id| species_name(words, game, id);
    let (cue, text) = match event {
        PondEvent::Dug => (Cue::SplashLarge, Some(words.get("pond-news-dug"))),
        PondEvent::Stocked { fry: false, .. } => return,
        PondEvent::Stocked { species, count, .. } => {
            (Cue::Release, Some(say!(words, "pond-news-fry", name = name(species), count = count)))
        }
        PondEvent::Placed(_) => (Cue::SplashMedium, None),
        PondEvent::Lifted(_) => (Cue::PickUp, None),
        PondEvent::Netted(_) => (Cue::SplashSmall, None),
        PondEvent::Spawned(species) => (Cue::Star, Some(say!(words, "pond-news-spawned", name = name(species)))),
    };
    out.cue(cue);
    out.toasts.extend(text.map(|text| Toast::new("hut_jar", text)));
}
