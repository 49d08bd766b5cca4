//! The answer to what is wrong, in words, and the buttons that carry it out.

use canvas::Rect;
use game::advice::{Advice, Answer};
use game::knowledge::KnowledgeCommand;
use game::{Command, PlayerView, SpeciesCard};
use ui::{LINE, Style};

use super::{BUTTON, wording};
use crate::common::{CommandWidgets, ItemWidgets, Request, Ui, species_name};

const MAIN_BUTTON: i32 = 26;
pub(super) const HEIGHT: i32 = 3 * LINE + 3 + MAIN_BUTTON + 3 + BUTTON;

pub(super) fn show(ui: &mut Ui, game: PlayerView, mut area: Rect, species: SpeciesCard, advice: &Advice) {
    let (step, words) = (&advice.step, ui.words);
    let mut text = area.take_top(3 * LINE + 3);
    if let Some(other) = advice.detour.and_then(|id| game.card(id)) {
        crate::knowledge::likeness(ui, text.take_right(48), other);
    } else if let Some(band) = step.technique.cadence.filter(|_| step.answer == Answer::Cast) {
        crate::fishing::stave(ui, text.take_bottom(LINE + 3).take_left(128).centred(128, 12), band);
    }
    ui.user_paragraph(text, &wording::answer(words, game, advice), Style::TEXT);

    let button = area.take_top(MAIN_BUTTON);
    ui.start_focus(button);
    let (mut label, allowed) = (wording::button(words, game, step.answer), refused(game, &step.commands).is_none());
    if let Some(other) = advice.detour {
        label = format!("{} · {label}", species_name(words, game, other));
    }
    let used = ui.tile(button, &label, allowed).used;
    let mut face = button.pad(6, 0).shift(0, -1);
    if let Some(coins) = wording::coins(step.answer) {
        ui.coins(face.take_right(52), coins, Style::TEXT.colour(ui.theme.accent));
    }
    ui.user_label(
        face,
        &label,
        ui.reading_line(&label, face.w).colour(if allowed { ui.theme.text } else { ui.theme.dim }).centre(),
    );
    if used {
        follow(ui, game, advice);
    }
    area.take_top(3);
    extras(ui, game, area, species, advice);
}

/// To take advice on a fish is to pin it. The screen stays only while there may be more to do here.
fn follow(ui: &mut Ui, game: PlayerView, advice: &Advice) {
    if game.pinned() != Some(advice.species) {
        ui.out.send(KnowledgeCommand::Pin(Some(advice.species)));
    }
    let leads_to_the_water = matches!(
        advice.step.answer,
        Answer::Go { .. } | Answer::Feed(_) | Answer::Recast | Answer::Cast | Answer::None
    );
    if send(ui, game, &advice.step.commands) && leads_to_the_water {
        ui.out.request(Request::CloseAll);
    }
}

/// The first of `commands` that does anything, if the game would refuse it. Each of the rest depends on those before it.
fn refused<'a>(game: PlayerView, commands: &'a [Command]) -> Option<&'a Command> {
    commands.iter().find(|command| !matches!(command, Command::NoteRack(_))).filter(|first| game.check(first).is_err())
}

/// Sends them all, or only the one whose refusal says why not. Returns whether they went.
pub(super) fn send(ui: &mut Ui, game: PlayerView, commands: &[Command]) -> bool {
    let refused = refused(game, commands);
    ui.out.commands.extend_from_slice(refused.map_or(commands, std::slice::from_ref));
    refused.is_none()
}

/// What may help and is never needed: one more rumour, and groundbait.
fn extras(ui: &mut Ui, game: PlayerView, row: Rect, species: SpeciesCard, advice: &Advice) {
    let is_asking = matches!(advice.step.answer, Answer::Ask(_));
    let rumour = game.asking_about(species.id).filter(|_| !is_asking);
    let feeds = species.feed().is_some() && advice.plan.as_ref().is_some_and(|plan| plan.setup.lure.is_none());
    let mut cells = row.grid(2, 1, 4);
    if let Some(((rumour, commands), cell)) = rumour.and_then(|rumour| Some((rumour, cells.next()?))) {
        let (label, mut face) = (ui.words.get("answer-ask"), cell.pad(4, 0).shift(0, -1));
        let is_affordable = game.gear().afford(rumour.price).is_ok();
        if ui.tile(cell, &label, is_affordable).used {
            send(ui, game, &commands);
        }
        ui.coins(face.take_right(32), rumour.price, ui.dim());
        ui.label(face, &label, if is_affordable { Style::TEXT } else { ui.dim() }.centre());
    }
    let Some(cell) = cells.next().filter(|_| feeds) else { return };
    let is_ready = advice.step.answer == Answer::Cast && advice.detour.is_none();
    let place =
        game.bait_place().or(advice.step.mark.map(|mark| mark.at)).filter(|&at| is_ready && game.fed_at(at).is_none());
    let throw = game.groundbait_for(species.id).zip(place).map(|(item, place)| Command::Feed(item, place));
    if ui.button(cell, &ui.words.get(if throw.is_some() { "answer-feed" } else { "quarry-to-the-bowl" })) {
        match throw {
            Some(throw) => ui.leave_for(game, throw),
            None => ui.out.open(crate::gear::Bowl::for_fish(game, species)),
        }
    }
}
