//! The answer to what is wrong, in words, and the buttons that carry it out.

use base::{Moment, SpeciesId};
use canvas::Rect;
use game::advice::{Advice, Answer};
use game::knowledge::KnowledgeCommand;
use game::{Command, PlayerView, SpeciesCard};
use i18n::say;
use ui::{LINE, Style};

use super::{BUTTON, wording};
use crate::common::{CommandWidgets, ItemWidgets, Request, Ui, species_name};

const MAIN_BUTTON: i32 = 26;
pub(super) const HEIGHT: i32 = 3 * LINE + 3 + MAIN_BUTTON + 3 + BUTTON;

/// The main button changes its meaning as it is used. A player who has been asking for clue after clue must not lose
/// hours to one press too many.
#[derive(Clone, Copy, Default, PartialEq)]
pub(super) enum Buttons {
    #[default]
    Plain,
    /// The main button has just bought a rumour.
    Asked,
    /// It skips time now, and the focus has followed the rumours to their own button.
    Wary,
    /// It has been pressed once, and asks whether that was meant.
    Warned,
}

impl Buttons {
    /// Returns the fish that has been pinned instead.
    pub(super) fn show(
        &mut self,
        ui: &mut Ui,
        game: PlayerView,
        mut area: Rect,
        species: SpeciesCard,
        advice: &Advice,
    ) -> Option<SpeciesId> {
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
        let wakes = if let Answer::Go { until, .. } = step.answer { until } else { None };
        if let Some(wakes) = wakes.filter(|_| *self == Self::Warned) {
            label = say!(words, "answer-rest-sure", hours = wakes.since(game.now()).div_ceil(Moment::HOUR) as u32);
        } else if let Some(other) = advice.detour {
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
        area.take_top(3);
        match *self {
            Self::Asked | Self::Wary if wakes.is_some() && used => *self = Self::Warned,
            Self::Asked if wakes.is_some() && !ui.drawing() => {
                *self = Self::Wary;
                area.grid(2, 1, 4).take(1).for_each(|ask| ui.move_focus(ask));
            }
            _ if used => {
                *self = if matches!(step.answer, Answer::Ask(_)) { Self::Asked } else { Self::Plain };
                follow(ui, game, advice);
            }
            _ => {}
        }
        extras(ui, game, area, species, advice)
    }
}

/// To take advice on a fish is to pin it. The screen stays only while there may be more to do here.
fn follow(ui: &mut Ui, game: PlayerView, advice: &Advice) {
    if game.pinned() != Some(advice.species) {
        ui.out.send(KnowledgeCommand::Pin(Some(advice.species)));
    }
    let leads_to_the_water = matches!(
        advice.step.answer,
        Answer::Go { .. } | Answer::Talk(_) | Answer::Feed(_) | Answer::Recast | Answer::Cast | Answer::None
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

/// What may help and is never needed: one more rumour, and groundbait or the pin for the fish to catch first.
/// Returns that fish if it was pinned.
fn extras(ui: &mut Ui, game: PlayerView, row: Rect, species: SpeciesCard, advice: &Advice) -> Option<SpeciesId> {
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
    let cell = cells.next().filter(|_| feeds || advice.detour.is_some())?;
    if let Some(other) = advice.detour {
        let used = ui.button(cell, &ui.words.get("answer-pin-instead"));
        ui.out.commands.extend(used.then_some(KnowledgeCommand::Pin(Some(other)).into()));
        return used.then_some(other);
    }
    let is_ready = advice.step.answer == Answer::Cast;
    let place =
        game.bait_place().or(advice.step.mark.map(|mark| mark.at)).filter(|&at| is_ready && game.fed_at(at).is_none());
    let throw = game.groundbait_for(species.id).zip(place).map(|(item, place)| Command::Feed(item, place));
    if ui.button(cell, &ui.words.get(if throw.is_some() { "answer-feed" } else { "quarry-to-the-bowl" })) {
        match throw {
            Some(throw) => ui.leave_for(game, throw),
            None => ui.out.open(crate::gear::Bowl::for_fish(game, species)),
        }
    }
    None
}
