//! The table of controls, drawn from the action map itself.

use canvas::Rect;

use crate::input::{Action, Device};
use crate::ui::{Style, Ui};

const ROW: i32 = 17;
const COLUMN: i32 = 78;

/// Each message `control-<key>` with the actions that it covers.
const ROWS: [(&str, &[Action]); 11] = [
    ("move", &[Action::Left, Action::Right, Action::Up, Action::Down]),
    ("reel-a", &[Action::ReelA]),
    ("reel-b", &[Action::ReelB]),
    ("lock", &[Action::Lock]),
    ("footwork", &[Action::StepBack, Action::StepForward]),
    ("confirm", &[Action::Confirm]),
    ("alt", &[Action::Alt]),
    ("turn", &[Action::Previous, Action::Next]),
    ("bag", &[Action::Bag, Action::Album, Action::Map]),
    ("back", &[Action::Back]),
    ("language", &[Action::Language, Action::Fullscreen]),
];

pub(super) fn show(ui: &mut Ui, mut area: Rect) {
    let devices = [(Device::Pad, "pad"), (Device::Mouse, "mouse"), (Device::Keyboard, "keyboard")];
    let mut head = area.take_top(ROW);
    for (_, key) in devices {
        ui.label(head.take_right(COLUMN), &ui.words.of("device", key), ui.dim());
    }
    for (index, (key, actions)) in ROWS.into_iter().enumerate() {
        let mut row = area.take_top(ROW);
        if index % 2 == 0 {
            ui.rounded(row, ui.theme.well);
        }
        for (device, _) in devices {
            let mut cell = row.take_right(COLUMN);
            // The pointer, the wheel and the right stick each stand for a whole row.
            let alike = device == Device::Mouse || device == Device::Pad && key == "footwork";
            for &action in &actions[..if alike { 1 } else { actions.len() }] {
                let width = ui.prompt_on(cell, action, device);
                cell.take_left(width + 2);
            }
        }
        ui.label(row.pad(5, 0), &ui.words.of("control", key), Style::TEXT);
    }
}
