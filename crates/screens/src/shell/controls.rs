//! The table of controls, drawn from the action map itself. A key or a pad button in it can be changed.

use audio::Cue;
use base::STEPS_PER_SECOND;
use canvas::Rect;
use game::PlayerView;
use i18n::say;
use ui::Style;
use ui::input::{Action, Bindings, Device};

use crate::common::{CommandWidgets, Screen, Toast, Ui};

const ROW: i32 = 15;
const COLUMN: i32 = 66;
const DEVICES: [(Device, &str); 3] = [(Device::Keyboard, "keyboard"), (Device::Pad, "pad"), (Device::Mouse, "mouse")];
/// Steps for which a new button is waited for.
const PATIENCE: u32 = 6 * STEPS_PER_SECOND;

pub(super) fn show(ui: &mut Ui, mut area: Rect) {
    let words = ui.words;
    let mut head = area.take_top(ROW - 1);
    for (cell, (_, key)) in head.take_right(3 * COLUMN).grid(3, 1, 0).zip(DEVICES) {
        ui.label(cell, &words.of("device", key), ui.dim().centre());
    }
    for (index, action) in Bindings::CHANGEABLE.into_iter().enumerate() {
        let (mut row, name) = (area.take_top(ROW), words.of("control", action.key()));
        if index % 2 == 0 {
            ui.rounded(row, ui.theme.well);
        }
        for (cell, (device, _)) in row.take_right(3 * COLUMN).grid(3, 1, 0).zip(DEVICES) {
            if device != Device::Mouse {
                let response = ui.target(cell, &name);
                if response.focused {
                    ui.brackets(cell.pad(2, 0));
                }
                if response.used {
                    ui.out.open(Listening { action, device });
                }
            }
            ui.prompt_on(cell.centred(ui.prompt_width_on(action, device), cell.h), action, device);
        }
        ui.label(row.pad(5, 0), &name, Style::TEXT);
    }
    if ui.button(area.take_bottom(18).take_right(3 * COLUMN), &words.get("controls-reset")) {
        ui.change_settings(|settings, _| settings.bindings = Bindings::default());
    }
}

/// Waits for the button that is to serve an action.
struct Listening {
    action: Action,
    device: Device,
}

impl Screen for Listening {
    fn show(&mut self, ui: &mut Ui, _game: PlayerView) {
        let words = ui.words;
        let page = ui.dialog(&words.get("settings-controls"), 320, 120);
        let mut body = page.body;
        ui.bar(body.take_bottom(6), 1.0 - ui.age as f32 / PATIENCE as f32, ui.theme.water);
        let id = if self.device == Device::Pad { "controls-press-button" } else { "controls-press-key" };
        ui.paragraph(body, &say!(words, id, action = words.of("control", self.action.key())), Style::TEXT.centre());
        ui.footer(page.footer, &[]);
        match ui.input.went_down.filter(|button| button.device() == self.device && !page.back) {
            Some(button) => {
                let mut bindings = ui.settings.bindings.clone();
                if bindings.bind(self.action, button) {
                    ui.change_settings(|settings, _| settings.bindings = bindings);
                    ui.out.cue(Cue::Equip);
                    ui.out.close();
                } else {
                    ui.out.cue(Cue::MenuRefuse);
                    ui.out.toast(Toast::warning(words.get("controls-fixed")));
                }
            }
            None if ui.age >= PATIENCE && !page.back => ui.out.close(),
            None => {}
        }
    }
}
