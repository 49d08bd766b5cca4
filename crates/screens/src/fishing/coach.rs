//! Draws the coach's line of advice, with the button of the device in use.

use canvas::{Colour, Rect};
use fight::Advice;
use game::PlayerView;
use game::fishing::{FishingCommand, FishingView, Phase};
use ui::Style;
use ui::input::{Action, Device};

use super::fight_coach::FightCoach;
use super::tips::{self, Hint, Tip};
use super::{MARGIN, above, on_the_floor};
use crate::common::{Ui, is_a_button};

pub(super) const HEIGHT: i32 = 18;
/// Room for the widest key, a badge and the margins.
const BESIDE_THE_TEXT: i32 = 84;
/// Pixels from the float up to a line that stands over it, which leave room for a shout.
const OVER_THE_RIG: i32 = 46;
/// The same while the timing bar stands between them.
const OVER_THE_BAR: i32 = 76;
/// A player with fewer fish than this is still learning to watch the float.
const BEGINNERS_FISH: u32 = 10;

/// What is said of a fish stands over it, and any other line at the foot of `floor`.
pub(super) fn show(ui: &mut Ui, game: PlayerView, view: &FishingView, in_a_fight: &FightCoach, mut floor: Rect) {
    let hint = ui.settings.coach.then(|| tips::hint(game)).flatten();
    let mut row = floor.take_bottom(HEIGHT + 1);
    if let Some(player) = ui.player {
        let tab = ui.take_outer(&mut row, HEIGHT + 1);
        ui.badge(tab, player);
    }
    let advised = match view.phase {
        Phase::Fighting { fight, fish } if ui.settings.coach && view.sign.is_none() => {
            in_a_fight.show(ui, game, &fight, fish);
            None
        }
        _ => hint.map(|hint| (hint, line(ui, game, row, hint))),
    };

    // The corner lists what the other buttons do now. These are controls rather than advice, so they always show.
    let mut corner = if ui.is_shared() { floor } else { ui.bounds.inset(MARGIN) };
    if matches!(view.phase, Phase::Working { trolling: false, .. }) && !ui.is_shared() {
        corner.take_bottom(super::rhythm::CHART.1 + 2);
    }
    if let Some(command) = game.fishing_use() {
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
        let has_a_reel = game.setup().is_ok_and(|setup| setup.reel.is_some());
        legend(ui, &mut corner, Action::ReelB, if has_a_reel { "hud-reel-in" } else { "hud-lift-out" });
        if has_a_reel {
            legend(ui, &mut corner, Action::Lock, "hud-clip");
        }
    }
    match view.phase {
        _ if !ui.drawing() || !ui.settings.coach || ui.is_shared() => {}
        Phase::Idle if tips::has_yet_to_walk(game) => how_to_walk(ui, &mut corner),
        Phase::Charging { .. } if ui.input.device != Device::Mouse => {
            legend_on(ui, &mut corner, ui.input.device, &[Action::Left, Action::Right], "hud-aim");
        }
        _ => {}
    }
}

/// Whoever has the keys has the mouse too, so each is told of both.
fn how_to_walk(ui: &mut Ui, corner: &mut Rect) {
    if ui.input.by_touch && ui.input.device == Device::Mouse {
        return legend_on(ui, corner, Device::Mouse, &[Action::Confirm], "hud-walk-tap");
    }
    let steering = if ui.input.device == Device::Pad { Device::Pad } else { Device::Keyboard };
    if steering == Device::Keyboard {
        legend_on(ui, corner, Device::Mouse, &[Action::Confirm], "hud-walk-click");
    }
    legend_on(ui, corner, steering, &[Action::Left, Action::Right], "hud-walk");
}

/// Takes a row from the foot of `corner` for some `buttons` of any device.
fn legend_on(ui: &mut Ui, corner: &mut Rect, device: Device, buttons: &[Action], id: &str) {
    let text = ui.words.get(id);
    let prompts: i32 = buttons.iter().map(|&action| ui.prompt_width_on(action, device) + 2).sum();
    let area = corner.take_bottom(HEIGHT).take_right(prompts + caption_width(ui, None, &text));
    let area = ui.free_place(area, 0).unwrap_or(area);
    corner.take_bottom(1);
    ui.rounded(area, ui.theme.outline.faded(0.55));
    caption(ui, area, None, &text, ui.theme.text);
    let mut room = area.pad(3, 0);
    for &action in buttons {
        room.take_left(ui.prompt_on(room, action, device) + 2);
    }
}

/// Whether a line belongs over the end of the tackle, where the player is looking.
fn is_about_the_fish(game: PlayerView, hint: Hint) -> bool {
    match hint {
        Hint::Tip(Tip::Strike | Tip::PressInGreen | Tip::LearnTheBar | Tip::Tease | Tip::HoldForTheTake) => true,
        Hint::Tip(Tip::Watch | Tip::NotYet) => game.log().fish_caught() < BEGINNERS_FISH,
        Hint::Sign(_) | Hint::Answer(..) => game.fishing().sign.is_some(),
        Hint::Tip(_) | Hint::Fight(_) => false,
    }
}

/// Returns the place that it takes.
fn line(ui: &mut Ui, game: PlayerView, mut row: Rect, hint: Hint) -> Rect {
    let by_pointer = hint == Hint::Tip(Tip::Troll) && ui.input.device == Device::Mouse;
    let (text, theme) =
        (ui.words.of(hint.family(), if by_pointer { "troll-by-pointer" } else { hint.key() }), ui.theme);
    let width = caption_width(ui, button(hint), &text);
    let wanted = match game.fishing().rig.filter(|_| is_about_the_fish(game, hint)) {
        Some(rig) if matches!(hint, Hint::Tip(Tip::PressInGreen | Tip::LearnTheBar)) => {
            above(ui, game, rig, (width, HEIGHT), OVER_THE_BAR)
        }
        Some(rig) => above(ui, game, rig, (width, HEIGHT), OVER_THE_RIG),
        None if ui.is_shared() => ui.take_outer(&mut row, width).centred(width, HEIGHT),
        None => on_the_floor(ui, row, width).centred(width, HEIGHT),
    };
    let area = ui.free_place(wanted, 0).unwrap_or(wanted);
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
    let area = ui.free_place(area, 0).unwrap_or(area);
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

pub(super) fn button(hint: Hint) -> Option<Action> {
    match hint {
        Hint::Tip(Tip::Watch | Tip::NotYet | Tip::RunToThePod | Tip::ComeToNet | Tip::HoldTheNet)
        | Hint::Fight(Advice::Rest | Advice::EaseOff | Advice::CloseDrag | Advice::TakeUpSlack | Advice::Hold) => None,
        Hint::Tip(Tip::Drill | Tip::Dock | Tip::TakeRod | Tip::Net) => Some(Action::Confirm),
        Hint::Sign(_) => None,
        Hint::Answer(_, button) => button,
        Hint::Tip(Tip::Troll) => Some(Action::Right),
        Hint::Tip(Tip::JigDeeper | Tip::CircleTheBait | Tip::KeepCircling) => None,
        Hint::Tip(Tip::MissedTheLurker) => Some(Action::ReelB),
        Hint::Tip(Tip::Bait | Tip::Assemble) => Some(Action::Alt),
        Hint::Tip(_) | Hint::Fight(Advice::Crank | Advice::FollowTheFish) => Some(Action::ReelA),
        Hint::Fight(Advice::OpenDrag | Advice::GiveSlack | Advice::FreeIt | Advice::SpareTheLine) => {
            Some(Action::ReelB)
        }
        Hint::Fight(Advice::AnswerTheTrick) => None,
        Hint::Fight(Advice::StopIt) => Some(Action::Lock),
        Hint::Fight(Advice::PullLeft) => Some(Action::Left),
        Hint::Fight(Advice::PullRight) => Some(Action::Right),
        Hint::Fight(Advice::LiftRod) => Some(Action::Up),
        Hint::Fight(Advice::LowerRod) => Some(Action::Down),
    }
}

pub(super) fn is_urgent(hint: Hint) -> bool {
    match hint {
        Hint::Tip(tip) => matches!(
            tip,
            Tip::Strike | Tip::PressInGreen | Tip::LearnTheBar | Tip::RunToThePod | Tip::TakeRod | Tip::Net
        ),
        Hint::Sign(_) => false,
        Hint::Answer(..) => true,
        Hint::Fight(advice) => !matches!(advice, Advice::Crank | Advice::Rest | Advice::Hold | Advice::FollowTheFish),
    }
}
