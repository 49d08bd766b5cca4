//! One line at a time, with the button of the device in use.

use canvas::{Colour, Rect};
use fight::Advice;
use game::Game;
use game::fishing::{FishingCommand, FishingView, Hint, Phase, Tip};

use super::MARGIN;
use crate::input::{Action, Device};
use crate::play::fixtures::is_a_button;
use crate::ui::{Style, Ui};

const HEIGHT: i32 = 18;
/// Room for the widest key, a badge and the margins.
const BESIDE_THE_TEXT: i32 = 84;

/// The line stands at the foot of `floor`.
pub(super) fn show(ui: &mut Ui, game: &Game, view: &FishingView, mut floor: Rect) {
    let hint = view.hint.filter(|_| ui.settings.coach);
    let mut row = floor.take_bottom(HEIGHT + 1);
    if let Some(who) = ui.player {
        let tab = ui.take_outer(&mut row, HEIGHT + 1);
        ui.badge(tab, who);
    }
    let advised = hint.map(|hint| (hint, line(ui, row, hint)));
    hint.inspect(|&hint| point_the_way(ui, game, hint));

    // The corner lists what the other buttons do now. These are controls rather than advice, so they always show.
    let mut corner = if ui.is_shared() { floor } else { ui.bounds.inset(MARGIN) };
    if matches!(view.phase, Phase::Working { trolling: false, .. }) && !ui.is_shared() {
        corner.take_bottom(super::rhythm::CHART.1 + 2);
    }
    if let Some(command) = game.fishing_use(game.me()) {
        let id = match command {
            FishingCommand::Drill => "hud-drill",
            FishingCommand::Dock => "hud-dock",
            FishingCommand::ReelIn => "hud-reel-in",
            FishingCommand::Net => "hint-net",
            _ => "hud-take-rod",
        };
        let area = match advised {
            Some((hint, area)) if button(hint) == Some(Action::Confirm) => area,
            _ => legend(ui, &mut corner, Action::Confirm, id),
        };
        if ui.shortcut(area, &ui.words.get(id), Action::Confirm) {
            ui.out.send(command);
        }
    }
    if matches!(view.phase, Phase::Waiting { .. }) && ui.drawing() {
        legend(ui, &mut corner, Action::ReelB, "hud-reel-in");
        if game.setup(game.me()).is_ok_and(|setup| setup.reel.is_some()) {
            legend(ui, &mut corner, Action::Lock, "hud-clip");
        }
    }
    if view.phase == Phase::Idle
        && ui.drawing()
        && ui.settings.coach
        && !ui.is_shared()
        && game.has_yet_to_walk(game.me())
    {
        how_to_walk(ui, &mut corner);
    }
}

/// Whoever has the keys has the mouse too, so each is told of both.
fn how_to_walk(ui: &mut Ui, corner: &mut Rect) {
    let has_pad = ui.input.device == Device::Pad;
    let steering = if has_pad { Device::Pad } else { Device::Keyboard };
    let ways: [(Device, &[Action], &str); 2] =
        [(Device::Mouse, &[Action::Confirm], "hud-walk-click"), (steering, &[Action::Left, Action::Right], "hud-walk")];
    for (device, buttons, id) in ways.into_iter().skip(has_pad.into()) {
        let text = ui.words.get(id);
        let prompts: i32 = buttons.iter().map(|&action| ui.prompt_width_on(action, device) + 2).sum();
        let area = corner.take_bottom(HEIGHT).take_right(prompts + caption_width(ui, None, &text));
        corner.take_bottom(1);
        ui.rounded(area, ui.theme.outline.faded(0.55));
        caption(ui, area, None, &text, ui.theme.text);
        let mut room = area.pad(3, 0);
        for &action in buttons {
            room.take_left(ui.prompt_on(room, action, device) + 2);
        }
    }
}

/// Returns the place that it takes in `row`.
fn line(ui: &mut Ui, mut row: Rect, hint: Hint) -> Rect {
    let by_pointer = hint == Hint::Tip(Tip::Troll) && ui.input.device == Device::Mouse;
    let (text, theme) = (ui.words.of("hint", if by_pointer { "troll-by-pointer" } else { hint.key() }), ui.theme);
    let width = caption_width(ui, button(hint), &text);
    let area = if ui.is_shared() { ui.take_outer(&mut row, width) } else { row }.centred(width, HEIGHT);
    ui.rounded(area, if is_urgent(hint) { theme.accent } else { theme.outline.faded(0.5) });
    ui.rounded(area.inset(1), theme.panel);
    caption(ui, area, button(hint), &text, if is_urgent(hint) { theme.accent } else { theme.text });
    area
}

/// Takes a row from the foot of `corner`, and returns the place that it fills.
fn legend(ui: &mut Ui, corner: &mut Rect, action: Action, id: &str) -> Rect {
    let text = ui.words.get(id);
    let (mut row, width) = (corner.take_bottom(HEIGHT), caption_width(ui, Some(action), &text));
    let area = if ui.is_shared() { ui.take_outer(&mut row, width) } else { row.take_right(width) };
    corner.take_bottom(1);
    ui.rounded(area, ui.theme.outline.faded(0.55));
    caption(ui, area, Some(action), &text, ui.theme.text);
    area
}

fn caption_width(ui: &Ui, button: Option<Action>, text: &str) -> i32 {
    button.filter(|&action| !is_a_button(ui, action)).map_or(0, |action| ui.prompt_width(action) + 2)
        + ui.width(text, face(ui, text))
        + 12
}

fn face(ui: &Ui, text: &str) -> Style {
    ui.reading_line(text, ui.lane().w - BESIDE_THE_TEXT)
}

fn caption(ui: &mut Ui, area: Rect, button: Option<Action>, text: &str, colour: Colour) {
    match button {
        Some(action) if is_a_button(ui, action) => ui.plate(area, ui.hovered(area), true),
        Some(action) => _ = ui.prompt(area.pad(3, 0), action),
        None => {}
    }
    ui.label(area.pad(6, 0), text, face(ui, text).colour(colour).right());
}

/// Chevrons beside the angler, since a direction is read faster than a word.
fn point_the_way(ui: &mut Ui, game: &Game, hint: Hint) {
    let (dx, dy) = match button(hint) {
        Some(Action::Left) => (-1, 0),
        Some(Action::Right) => (1, 0),
        Some(Action::Up) => (0, -1),
        Some(Action::Down) => (0, 1),
        _ => return,
    };
    let (x, feet) = ui.backdrop.camera(ui.bounds, game).feet();
    let start = if dx == 0 { (x - 56, feet - 30 - 8 * dy) } else { (x - 12 + 44 * dx, feet - 30) };
    for (size, colour) in [(4, ui.theme.outline), (2, ui.theme.accent)] {
        for chevron in 0..2 {
            let ahead = 8 * chevron + (ui.beat() / 3 % 6) as i32;
            for wing in -6_i32..=6 {
                let along = ahead - wing.abs();
                let dot = Rect::new(start.0 + dx * along + dy * wing, start.1 + dy * along + dx * wing, 0, 0);
                ui.canvas.fill(dot.centred(size, size), colour);
            }
        }
    }
}

fn button(hint: Hint) -> Option<Action> {
    match hint {
        Hint::Tip(Tip::Watch | Tip::NotYet | Tip::RunToThePod | Tip::ComeToNet | Tip::HoldTheNet)
        | Hint::Fight(Advice::Rest | Advice::EaseOff | Advice::CloseDrag | Advice::TakeUpSlack | Advice::Hold) => None,
        Hint::Tip(Tip::Drill | Tip::Dock | Tip::TakeRod | Tip::Net) => Some(Action::Confirm),
        Hint::Tip(Tip::Troll) => Some(Action::Right),
        Hint::Tip(Tip::Bait | Tip::Assemble) => Some(Action::Alt),
        Hint::Tip(_) | Hint::Fight(Advice::Crank | Advice::FollowTheFish) => Some(Action::ReelA),
        Hint::Fight(Advice::OpenDrag | Advice::GiveSlack) => Some(Action::ReelB),
        Hint::Fight(Advice::PullLeft) => Some(Action::Left),
        Hint::Fight(Advice::PullRight) => Some(Action::Right),
        Hint::Fight(Advice::LiftRod) => Some(Action::Up),
        Hint::Fight(Advice::LowerRod) => Some(Action::Down),
    }
}

fn is_urgent(hint: Hint) -> bool {
    match hint {
        Hint::Tip(tip) => matches!(tip, Tip::Strike | Tip::PressInGreen | Tip::RunToThePod | Tip::TakeRod | Tip::Net),
        Hint::Fight(advice) => !matches!(advice, Advice::Crank | Advice::Rest | Advice::Hold | Advice::FollowTheFish),
    }
}
