//! The settings, on tabs.

use audio::Volumes;
use canvas::Rect;
use fight::Difficulty;
use game::Game;
use game::fishing::FishingCommand;
use i18n::Units;

use super::controls;
use crate::screen::Screen;
use crate::settings::Settings;
use crate::ui::{LINE, Ui};

const ROW: i32 = 22;

type Switch = fn(&mut Settings) -> &mut bool;
type Volume = fn(&mut Volumes) -> &mut f32;

const SWITCHES: [(&str, Switch); 6] = [
    ("fullscreen", |settings| &mut settings.fullscreen),
    ("coach", |settings| &mut settings.coach),
    ("gauges", |settings| &mut settings.gauges),
    ("flashes", |settings| &mut settings.flashes),
    ("toggle", |settings| &mut settings.toggle),
    ("rumble", |settings| &mut settings.rumble),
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
        Self { tabs: &["general", "sound", "controls"], tab: 0 }
    }

    pub(super) fn in_a_game() -> Self {
        Self { tabs: &["general", "game", "sound", "controls"], tab: 0 }
    }
}

impl Screen for SettingsScreen {
    fn show(&mut self, ui: &mut Ui, game: &Game) {
        let page = ui.dialog(&ui.words.get("title-settings"), 480, 328);
        let mut body = page.body;
        let names: Vec<_> = self.tabs.iter().map(|key| ui.words.of("settings", key)).collect();
        ui.tabs(body.take_top(18), &names, &mut self.tab);
        body.take_top(8);
        match self.tabs[self.tab] {
            "general" => general(ui, body.pad(50, 4)),
            "game" => fishing(ui, game, body.pad(50, 4)),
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
    for (key, switch) in SWITCHES {
        area.take_top(4);
        let on = *switch(&mut ui.settings.clone());
        if ui.toggle(area.take_top(ROW), &words.of("setting", key), on) {
            ui.change_settings(|settings, _| *switch(settings) = !on);
        }
    }
}

/// The choices that belong to the profile.
fn fishing(ui: &mut Ui, game: &Game, mut area: Rect) {
    let difficulty = game.difficulty();
    if let Some(chosen) = explained(ui, &mut area, "difficulty", difficulty.key(), &Difficulty::ALL, difficulty) {
        ui.out.send(FishingCommand::SetDifficulty(chosen));
    }
    let style = game.fight_style(game.me());
    if let Some(chosen) = explained(ui, &mut area, "fight-style", style.key(), &fight::Style::ALL, style) {
        ui.out.send(FishingCommand::SetStyle(chosen));
    }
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
    let chosen = ui.choice(area.take_top(ROW), &words.of("setting", family), &words.of(family, key), options, current);
    ui.paragraph(area.take_top(2 * LINE + 10).pad(5, 2), &words.get(&format!("{family}-{key}-about")), ui.dim());
    chosen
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
