//! The settings, on tabs.

use audio::Volumes;
use canvas::Rect;
use fight::{Difficulty, Tempo};
use game::PlayerView;
use game::fishing::FishingCommand;
use i18n::Units;
use ui::input::{Action, Device};
use ui::{LINE, Scaling};

use super::controls;
use crate::common::{CommandWidgets, Lessons, Screen, Settings, Ui};

const ROW: i32 = 22;

type Switch = fn(&mut Settings) -> &mut bool;
type Volume = fn(&mut Volumes) -> &mut f32;

const SWITCHES: [(&str, Switch); 3] = [
    ("coach", |settings| &mut settings.coach),
    ("gauges", |settings| &mut settings.gauges),
    ("rumble", |settings| &mut settings.rumble),
];

/// Each has a line that says what it does.
const AIDS: [(&str, Switch); 4] = [
    ("large-text", |settings| &mut settings.large_text),
    ("reduced-motion", |settings| &mut settings.reduced_motion),
    ("flashes", |settings| &mut settings.flashes),
    ("toggle", |settings| &mut settings.toggle),
];

const VOLUMES: [(&str, Volume); 4] = [
    ("master", |volumes| &mut volumes.master),
    ("effects", |volumes| &mut volumes.effects),
    ("ambience", |volumes| &mut volumes.ambience),
    ("music", |volumes| &mut volumes.music),
];

pub(super) struct SettingsScreen {
    /// Each names the message `settings-<key>`.
    tabs: &'static [&'static str],
    tab: usize,
}

impl SettingsScreen {
    pub(super) fn before_a_game() -> Self {
        Self { tabs: &["general", "aids", "sound", "controls"], tab: 0 }
    }

    pub(super) fn in_a_game() -> Self {
        Self { tabs: &["general", "game", "aids", "sound", "controls"], tab: 0 }
    }
}

impl Screen for SettingsScreen {
    fn show(&mut self, ui: &mut Ui, game: PlayerView) {
        let page = ui.dialog(&ui.words.get("title-settings"), 480, 348);
        let mut body = page.body;
        let names: Vec<_> = self.tabs.iter().map(|key| ui.words.of("settings", key)).collect();
        ui.tabs(body.take_top(18), &names, &mut self.tab);
        body.take_top(8);
        match self.tabs[self.tab] {
            "general" => general(ui, body.pad(50, 4)),
            "game" => fishing(ui, game, body.pad(50, 4)),
            "aids" => aids(ui, game, body.pad(10, 0)),
            "sound" => sound(ui, body.pad(50, 4)),
            _ => controls::show(ui, body),
        }
        ui.footer(page.footer, &[]);
    }
}

fn general(ui: &mut Ui, mut area: Rect) {
    let words = ui.words;
    let (name, value) = (words.get("setting-language"), words.get("language"));
    if let Some(language) = ui.choice(area.take_top(ROW), &name, &value, words.languages(), words.language()) {
        ui.change_settings(|settings, _| settings.language = Some(language));
    }
    area.take_top(4);
    let (name, value) = (words.get("setting-units"), words.of("units", ui.settings.units.key()));
    if let Some(units) = ui.choice(area.take_top(ROW), &name, &value, &Units::ALL, ui.settings.units) {
        ui.change_settings(|settings, _| settings.units = units);
    }
    // No pad can rumble on macOS.
    for (key, switch) in SWITCHES.into_iter().filter(|&(key, _)| key != "rumble" || !cfg!(target_os = "macos")) {
        area.take_top(4);
        toggle(ui, area.take_top(ROW), key, switch);
    }
    area.take_top(4);
    let (row, note) = (area.take_top(ROW), area.take_top(LINE + 10).pad(5, 2));
    toggle(ui, row, "fullscreen", |settings| &mut settings.fullscreen);
    explain(ui, row, note, &words.get("setting-fullscreen-about"));
    let scaling = ui.settings.scaling;
    if let Some(scaling) = explained(ui, &mut area, "scaling", scaling.key(), &Scaling::ALL, scaling) {
        ui.change_settings(|settings, _| settings.scaling = scaling);
    }
}

fn toggle(ui: &mut Ui, row: Rect, key: &str, switch: Switch) {
    let on = *switch(&mut ui.settings.clone());
    if ui.toggle(row, &ui.words.of("setting", key), on) {
        let was_coached = ui.settings.coach;
        ui.change_settings(|settings, _| {
            *switch(settings) = !on;
            if settings.coach && !was_coached {
                settings.obeyed = Lessons::default();
            }
        });
    }
}

fn aids(ui: &mut Ui, game: PlayerView, mut area: Rect) {
    let words = ui.words;
    let mut lens = area.take_bottom(ROW).pad(5, 0);
    for device in [Device::Keyboard, Device::Pad] {
        lens.take_left(ui.prompt_on(lens, Action::Magnify, device) + 4);
    }
    let about = words.get("aids-lens");
    ui.label(lens, &about, ui.reading_line(&about, lens.w));
    for (key, switch) in AIDS {
        let (row, note) = (area.take_top(ROW), area.take_top(LINE + 5).pad(5, 0));
        toggle(ui, row, key, switch);
        explain(ui, row, note, &words.of("aids", key));
    }
    let tempo = game.tempo();
    if (ui.profile.is_some() || game.friendly().is_some())
        && let Some(chosen) = explained(ui, &mut area, "tempo", tempo.key(), &Tempo::ALL, tempo)
    {
        ui.out.send(FishingCommand::SetTempo(chosen));
    }
}

/// The choices that belong to the profile.
fn fishing(ui: &mut Ui, game: PlayerView, mut area: Rect) {
    let difficulty = game.difficulty();
    if let Some(chosen) = explained(ui, &mut area, "difficulty", difficulty.key(), &Difficulty::ALL, difficulty) {
        ui.out.send(game::Command::SetDifficulty(chosen));
    }
    let style = game.fight_style();
    if let Some(chosen) = explained(ui, &mut area, "fight-style", style.key(), &fight::Style::ALL, style) {
        ui.out.send(FishingCommand::SetStyle(chosen));
    }
    let assisted = game.has_bite_assist();
    if ui.toggle(area.take_top(ROW), &ui.words.get("setting-bite-assist"), assisted) {
        ui.out.send(FishingCommand::SetBiteAssist(!assisted));
    }
    ui.paragraph(area.pad(5, 2), &ui.words.get("setting-bite-assist.about"), ui.dim());
}

/// A choice, with a few words under it on what the current option means.
fn explained<T: Copy + PartialEq>(
    ui: &mut Ui,
    area: &mut Rect,
    family: &str,
    key: &str,
    options: &[T],
    current: T,
) -> Option<T> {
    let words = ui.words;
    let (row, note) = (area.take_top(ROW), area.take_top(2 * LINE + 10).pad(5, 2));
    let chosen = ui.choice(row, &words.of("setting", family), &words.of(family, key), options, current);
    explain(ui, row, note, &words.get(&format!("{family}-{key}-about")));
    chosen
}

fn explain(ui: &mut Ui, row: Rect, note: Rect, text: &str) {
    ui.paragraph(note, text, ui.dim());
    if ui.focus.current() == Some(row) {
        ui.describe_focus(note);
    }
}

fn sound(ui: &mut Ui, mut area: Rect) {
    for (key, volume) in VOLUMES {
        let level = *volume(&mut { ui.settings.volumes });
        if let Some(level) = ui.slider(area.take_top(ROW), &ui.words.of("volume", key), level) {
            ui.change_settings(|settings, _| *volume(&mut settings.volumes) = level);
        }
        area.take_top(4);
    }
}
