//! The packs that can be switched on, what each brings, and what is wrong with it.

use std::path::PathBuf;

use base::{PackId, Species};
use canvas::Rect;
use content::Files;
use game::PlayerView;
use i18n::{Language, Localizer, say};
use packs::{Fault, Layered, Library, Severity};
use ui::input::Action;
use ui::{LINE, Scroll, Style};

use super::removal::Removal;
use crate::common::{Request, Screen, Toast, Ui};

const LIST_WIDTH: i32 = 190;
const FISH: (i32, i32) = (64, 48);
const MOST_FISH: usize = 12;
/// Of a fault's details.
const MOST_LINES: i32 = 4;

#[derive(Clone, Copy, PartialEq, Eq)]
enum State {
    /// By `--pack`, for this run.
    Given,
    On,
    Off,
}

pub struct PackRow {
    folder: String,
    state: State,
    /// Its name and what it is about, in each language. Empty if it is broken.
    blurbs: Vec<(Language, String, String)>,
    fish: Vec<Species>,
    /// Of fish and of creatures.
    counts: (usize, usize),
    faults: Vec<Fault>,
    /// It is kept where there is no folder to delete it from.
    pub removable: bool,
}

fn blurbs(files: &Files, id: PackId) -> Vec<(Language, String, String)> {
    let own = || files.under("locales/").filter(|(path, _)| path.matches('/').count() > 2);
    let blurb = |language| {
        let words = Localizer::new(language, own()).ok()?;
        Some((language, words.of("pack", id), words.find(&format!("pack-{id}.about"), &[]).unwrap_or_default()))
    };
    Localizer::languages_in(own()).into_iter().filter_map(blurb).collect()
}

impl PackRow {
    pub fn given(library: &Library, place: usize) -> Self {
        let pack = &library.content.packs[place];
        Self {
            folder: pack.id.to_string(),
            state: State::Given,
            blurbs: blurbs(&library.files, pack.id),
            fish: pack.species.iter().take(MOST_FISH).cloned().collect(),
            counts: (pack.species.len(), pack.creatures.len()),
            faults: Vec::new(),
            removable: false,
        }
    }

    pub fn installed(folder: &str, on: bool, Layered { library, faults }: Layered) -> Self {
        let (folder, state) = (folder.to_owned(), if on { State::On } else { State::Off });
        match library {
            Some(library) => Self { folder, state, faults, ..Self::given(&library, library.content.packs.len() - 1) },
            None => {
                Self { folder, state, faults, blurbs: Vec::new(), fish: Vec::new(), counts: (0, 0), removable: false }
            }
        }
    }

    fn is_broken(&self) -> bool {
        self.faults.iter().any(|fault| fault.severity == Severity::Error)
    }

    fn blurb(&self, words: &Localizer) -> (&str, &str) {
        let own = self.blurbs.iter().find(|(language, ..)| *language == words.language()).or(self.blurbs.first());
        own.map_or((&self.folder, ""), |(_, name, about)| (name, about))
    }

    fn draw(&self, ui: &mut Ui, mut area: Rect) {
        let (id, colour) = match self.state {
            _ if self.is_broken() => ("packs-broken", ui.theme.bad),
            State::Given => ("packs-given", ui.theme.good),
            State::On => ("switch-on", ui.theme.good),
            State::Off => ("switch-off", ui.theme.dim),
        };
        ui.switch(area.take_right(26), self.state != State::Off);
        ui.user_label(area.take_top(area.h / 2), self.blurb(ui.words).0, Style::TEXT);
        ui.label(area, &ui.words.get(id), Style::TEXT.colour(colour));
    }

    fn describe(&self, ui: &mut Ui, mut area: Rect) {
        let (words, (name, about)) = (ui.words, self.blurb(ui.words));
        ui.describe_focus(Rect { h: if about.is_empty() { 0 } else { 20 + 3 * LINE }, ..area });
        ui.user_label(area.take_top(20), name, Style::HEADING.colour(ui.theme.accent));
        if !about.is_empty() {
            area.take_top(ui.user_paragraph(Rect { h: 3 * LINE, ..area }, about, Style::TEXT) + 2);
        }
        if self.counts != (0, 0) {
            let (fish, creatures) = self.counts;
            let counts =
                [("packs-fish", fish), ("packs-creatures", creatures)].into_iter().filter(|&(_, count)| count > 0);
            let counts: Vec<_> = counts.map(|(id, count)| say!(words, id, count = count)).collect();
            ui.label(area.take_top(LINE + 4), &counts.join(", "), ui.dim());
        }
        if !self.fish.is_empty() {
            let columns = (area.w / FISH.0) as usize;
            let rows = if self.faults.is_empty() { self.fish.len().div_ceil(columns) } else { 1 };
            let tank = area.take_top(rows as i32 * FISH.1 + 6);
            ui.well(tank);
            for (place, (cell, species)) in (0..).zip(tank.inset(3).grid(columns, rows, 0).zip(&self.fish)) {
                let pose = fishart::Pose::idle(u64::from(ui.beat()) + 17 * place);
                let sprite = ui.art.fish.get(species, fishart::Style { pose, ..fishart::Style::new(FISH.0 - 4) });
                ui.canvas.blit_centred(&sprite, cell);
            }
            area.take_top(4);
        }
        self.list_faults(ui, area);
    }

    /// What the faults mean for the player, and where and what each is.
    fn list_faults(&self, ui: &mut Ui, mut area: Rect) {
        if self.faults.is_empty() {
            return;
        }
        let (words, verdict) =
            (ui.words, if self.is_broken() { "packs-verdict-errors" } else { "packs-verdict-warnings" });
        area.take_top(ui.paragraph(area, &words.get(verdict), Style::TEXT) + 4);
        let (more, mut shown) = (area.take_bottom(LINE), 0);
        for fault in &self.faults {
            let detail = fault.detail(words);
            let height = LINE + ui.paragraph_height(area.w - 12, &detail, Style::TEXT).min(MOST_LINES * LINE) + 4;
            if height > area.h {
                break;
            }
            let mut row = area.take_top(height);
            let colour = if fault.severity == Severity::Error { ui.theme.bad } else { ui.theme.accent };
            ui.canvas.fill(row.take_left(2).pad(0, 2), colour);
            row = row.pad(5, 1);
            ui.user_label(row.take_top(LINE), &headline(words, fault), Style::TEXT.colour(colour));
            ui.user_paragraph(row, &detail, ui.dim());
            shown += 1;
        }
        if self.faults.len() > shown {
            ui.label(more, &say!(ui.words, "packs-more-faults", count = self.faults.len() - shown), ui.dim());
        }
    }
}

/// How grave a fault is, which part of the pack has it, and where.
fn headline(words: &Localizer, fault: &Fault) -> String {
    const TOPICS: [&str; 8] = ["species", "creatures", "tackle", "recipes", "waters", "presets", "sprites", "locales"];
    let topic = fault.file.split(['/', '.']).next().filter(|stem| TOPICS.contains(stem)).unwrap_or("files");
    let id = if fault.severity == Severity::Error { "packs-error" } else { "packs-warning" };
    let what = say!(words, id, topic = words.of("packs-topic", topic));
    match (fault.file.as_str(), fault.line) {
        (".", _) => what,
        (file, None) => format!("{what}: {file}"),
        (file, Some(line)) => format!("{what}: {}", say!(words, "packs-line", file = file, line = line.to_string())),
    }
}

pub struct Packs {
    rows: Vec<PackRow>,
    /// Where a player puts packs, if anywhere.
    folder: Option<PathBuf>,
    scroll: Scroll,
    selected: usize,
}

impl Packs {
    pub fn new(rows: Vec<PackRow>, folder: Option<PathBuf>, scroll: Scroll) -> Self {
        Self { rows, folder, scroll, selected: 0 }
    }

    fn switch(&self, ui: &mut Ui) {
        let Some(row) = self.rows.get(self.selected) else { return };
        match row.state {
            State::Given => ui.out.toast(Toast::warning(ui.words.get("packs-given.why"))),
            State::Off if row.is_broken() => ui.out.toast(Toast::warning(ui.words.get("packs-broken.why"))),
            _ => ui.out.request(Request::Packs(Some((row.folder.clone(), self.scroll)))),
        }
    }
}

impl Screen for Packs {
    fn show(&mut self, ui: &mut Ui, _game: PlayerView) {
        let words = ui.words;
        let page = ui.page(&words.get("title-packs"));
        let mut body = page.body;
        let mut note = body.take_bottom(3 * LINE + 4);
        ui.label(note.take_top(LINE + 4).shift(0, 2), &words.get("packs-where"), ui.dim());
        if let Some(folder) = &self.folder {
            // On Windows the window takes no drops.
            let how = if cfg!(windows) { "packs-drop-on-icon" } else { "packs-drop" };
            ui.label(note.take_top(LINE), &words.get(how), ui.dim());
            ui.user_label(note, &folder.display().to_string(), Style::TEXT);
        } else {
            ui.label(note.take_top(LINE), &words.get("packs-drop-on-page"), ui.dim());
        }
        for (index, cell) in ui.scroll(&mut self.scroll, body.take_left(LIST_WIDTH), (0, 36), 4, self.rows.len()) {
            let response = ui.tile(cell, self.rows[index].blurb(words).0, true);
            self.rows[index].draw(ui, cell.pad(6, 4));
            if response.focused || response.used {
                self.selected = index;
            }
            if response.used {
                self.switch(ui);
            }
        }
        if let Some(row) = self.rows.get(self.selected).filter(|_| ui.drawing()) {
            row.describe(ui, body.pad(6, 0));
        }
        let removable = self.rows.get(self.selected).filter(|row| row.removable);
        let hints =
            [(Action::Alt, "profile-remove"), (Action::Extra, "packs-choose"), (Action::Confirm, "packs-switch")];
        match (ui.footer(page.footer, &hints[usize::from(removable.is_none())..]), removable) {
            (Some(Action::Extra), _) => ui.out.request(Request::ChooseFile),
            (Some(Action::Alt), Some(row)) => {
                let name = row.blurb(words).0.to_owned();
                ui.out.open(Removal::new("packs-remove", name, Request::RemovePack(row.folder.clone())));
            }
            _ => {}
        }
    }
}
