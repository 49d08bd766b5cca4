//! `Speech`: a line in a box over the speaker's head, with their face, which comes word by word in their voice.

use audio::Cue;
use canvas::Rect;
use content::{Mood, Person, Voice};
use game::PlayerView;
use scene::Role;
use ui::input::Action;
use ui::{LINE, Style, Theme};

use crate::common::{FISHERMAN, FishermanWidget, Ui};

const WIDTH: i32 = 400;
/// Rows from the far bank down to the foot of the box, which clears the tallest hat.
const BELOW_THE_HORIZON: i32 = 106;
/// The same while a quest's fish is showing, which may be what is pointed at.
const CLEAR_OF_A_LURKER: i32 = 76;
const SYLLABLE_STEPS: u32 = 6;

#[derive(Clone, Copy)]
pub(crate) struct Line<'a> {
    pub(crate) person: &'a Person,
    pub(crate) mood: Mood,
    pub(crate) text: &'a str,
}

#[derive(Default)]
pub(crate) struct Speech {
    /// One letter comes in each step.
    letters: u32,
    complete: bool,
}

pub(crate) fn syllable(voice: Voice) -> Cue {
    match voice {
        Voice::Gruff => Cue::VoiceGruff,
        Voice::Dry => Cue::VoiceDry,
        Voice::Warm => Cue::VoiceWarm,
        Voice::Low => Cue::VoiceLow,
        Voice::Chirpy => Cue::VoiceChirpy,
        Voice::Thin => Cue::VoiceThin,
        Voice::Sung => Cue::VoiceSung,
        Voice::Brassy => Cue::VoiceBrassy,
    }
}

impl Speech {
    /// The width of the rows under the line.
    pub(crate) const FOOT_WIDTH: i32 = WIDTH - 12;

    pub(crate) fn is_talking(&self) -> bool {
        self.letters > 0 && !self.complete
    }

    /// Shows the rest of the line at once. True if it was all there already.
    pub(crate) fn hurry(&mut self) -> bool {
        std::mem::replace(&mut self.complete, true)
    }

    /// Returns the box, and the `foot` rows of it that are left under the line.
    pub(crate) fn show(&mut self, ui: &mut Ui, game: PlayerView, line: Line, foot: i32) -> (Rect, Rect) {
        let Line { person, mood, text } = line;
        if !ui.drawing() && !self.complete {
            if self.letters.is_multiple_of(SYLLABLE_STEPS) {
                ui.out.cue(syllable(person.voice));
            }
            self.letters += 1;
            self.complete = self.letters as usize >= text.chars().count();
        }
        let theme = std::mem::replace(&mut ui.theme, Theme::PAPER);
        let drop = if game.lurker().is_some() && foot == 0 { CLEAR_OF_A_LURKER } else { BELOW_THE_HORIZON };
        let (width, bottom) = (WIDTH - FISHERMAN.0 - 20, ui.backdrop.camera(ui.bounds, game).horizon() + drop);
        let room_for_text = bottom - foot - 4 * LINE;
        let style = ui.reading(text, width, room_for_text);
        let height =
            (ui.paragraph_height(width, text, style).min(room_for_text) + LINE + 2).max(FISHERMAN.1) + foot + 10;
        let area = Rect { y: bottom - height, ..ui.bounds.centred(WIDTH, height) };
        let mut room = ui.panel(area).pad(0, 1);
        if let Some((x, _)) = ui.backdrop.scene().feet_of(Role::Person(person.id), game, ui.bounds) {
            paint_tail(ui, x.clamp(area.x + 12, area.right() - 12), area.bottom());
        }
        let foot = room.take_bottom(foot);
        ui.face(room.take_left(FISHERMAN.0).take_top(FISHERMAN.1), &person.portrait, mood, self.is_talking());
        room.take_left(7);
        let mut head = room.take_top(LINE + 2);
        let name = ui.label(head, &ui.words.of("person", person.id), Style::TEXT.colour(ui.theme.accent));
        head.take_left(name + 6);
        ui.label(head, &ui.words.get(&format!("person-{}.trade", person.id)), ui.dim());
        // Whole words, so that none moves to the next row as it grows.
        let mut word_ends = text.char_indices().skip(self.letters as usize).filter(|&(_, letter)| letter == ' ');
        let end = word_ends.next().filter(|_| !self.complete && !ui.settings.reduced_motion);
        ui.paragraph(room, &text[..end.map_or(text.len(), |(at, _)| at)], style);
        ui.theme = theme;
        (area, foot)
    }

    /// Marks the corner of the box with the button that reads on.
    pub(crate) fn offer_the_next(&self, ui: &mut Ui, area: Rect) {
        let mut corner = area.pad(7, 5).take_top(LINE + 2);
        if self.complete {
            let nudge = ui.sway((ui.age / 20 % 2) as i32);
            ui.arrow(corner.take_right(8).shift(nudge, 0), (1, 0), Theme::PAPER.accent);
            ui.prompt(corner.take_right(ui.prompt_width(Action::Confirm) + 1), Action::Confirm);
        }
        ui.shortcut(area, &ui.words.get("scene-next"), Action::Confirm);
    }
}

/// The point of the box, which hangs from `y` toward the speaker.
pub(crate) fn paint_tail(ui: &mut Ui, x: i32, y: i32) {
    for (row, half) in (-3..).zip([7, 7, 7, 6, 5, 4, 3, 2, 1, 0]) {
        ui.canvas.fill(Rect::new(x - half, y + row, 2 * half + 1, i32::from(row >= -1)), ui.theme.outline);
        ui.canvas.fill(Rect::new(x - half + 1, y + row, 2 * half - 1, 1), ui.theme.panel);
    }
}
