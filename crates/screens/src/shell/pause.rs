//! The pause menu.

use game::PlayerView;
use game::career::CareerCommand;
use game::fishing::{FishingCommand, Phase};
use ui::input::Action;

use super::invitation::Invitation;
use super::settings::SettingsScreen;
use crate::common::{CommandWidgets, Exit, IN_A_BROWSER, Request, Screen, Ui};

/// The dialog's height without its buttons, and what each button adds.
const FRAME: i32 = 54;
const ROW: i32 = 26;

pub struct Pause;

/// The button that gives up the cast, if there is one to give up.
fn way_out(game: PlayerView) -> Option<&'static str> {
    match game.fishing().phase {
        Phase::Flying { .. } | Phase::Waiting { .. } | Phase::Working { .. } => Some("reel-in"),
        phase => phase.has_a_fish_on().then_some("let-go"),
    }
}

/// A friendly has no profile to save, export or record.
fn ways_to_leave(game: PlayerView) -> Vec<&'static str> {
    if game.friendly().is_some() {
        return vec!["start-over", "leave-friendly"];
    }
    let exits = if IN_A_BROWSER { ["export", "to-title"] } else { ["to-title", "quit"] };
    ["replay"].into_iter().chain(game.current_match().map(|_| "withdraw")).chain(exits).collect()
}

impl Pause {
    /// Something could happen to the player's rig at any moment.
    pub fn has_a_line_out(game: PlayerView) -> bool {
        way_out(game).is_some()
    }
}

impl Screen for Pause {
    fn show(&mut self, ui: &mut Ui, game: PlayerView) {
        let words = ui.words;
        let lessons = game.next_quest().is_some_and(|quest| quest.lesson).then_some("lessons");
        let keys: Vec<_> = ["resume"]
            .into_iter()
            .chain(way_out(game))
            .chain(lessons)
            .chain([if game.has_company() { "dismiss" } else { "invite" }, "settings"])
            .chain(ways_to_leave(game))
            .collect();
        let page = ui.dialog(&words.get("pause-title"), 220, FRAME + ROW * keys.len() as i32);
        for (cell, key) in page.body.grid(1, keys.len(), 5).zip(keys) {
            if ui.button(cell, &words.of("pause", key)) {
                match key {
                    "resume" => ui.out.request(Request::CloseAll),
                    "reel-in" | "let-go" => ui.leave_for(game, FishingCommand::ReelIn),
                    "withdraw" => ui.leave_for(game, game::matches::MatchCommand::Withdraw),
                    "lessons" => ui.leave_for(game, CareerCommand::SetLessons(false)),
                    "invite" => ui.out.open(Invitation::FROM_THE_PAUSE),
                    "dismiss" => ui.out.requests.extend([Request::CloseAll, Request::DismissGuest]),
                    "settings" => ui.out.open(SettingsScreen::in_a_game()),
                    "replay" => ui.out.request(Request::SaveReplay),
                    "export" => ui.out.request(Request::ExportProfile(None)),
                    "start-over" => ui.out.requests.extend(game.friendly().cloned().map(Request::Friendly)),
                    "to-title" | "leave-friendly" => ui.out.request(Request::Leave(Exit::Title)),
                    _ => ui.out.request(Request::Leave(Exit::Desktop)),
                }
            }
        }
        ui.footer(page.footer, &[]);
        if ui.input.pressed(Action::Pause) {
            ui.out.request(Request::CloseAll);
        }
    }

    fn is_a_break(&self) -> bool {
        true
    }

    fn cuts_in(&self) -> bool {
        true
    }
}
