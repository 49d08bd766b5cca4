//! `Bedtime`: lying down, the page of the day's fish, and the morning's news. The night has already passed in the rules,
//! so none of it waits for the player, and whatever they do next ends it.

mod news;
mod page;

use audio::Cue;
use base::STEPS_PER_SECOND;
use canvas::{Colour, Rect, hex};
use game::diary::Night;
use game::{Event, PlayerView};
use scene::{Furnishing, Room, Sleep, Staging};
use ui::Theme;
use ui::input::Action;

use crate::common::{Outbox, Ui};

/// The hours at which the light is fully out, and from which it comes back.
const DARKEST: (f32, f32) = (23.5, 3.0);
/// Someone who lies down before this hour watches the dusk from it.
const DUSK: f32 = 19.5;
/// Steps of sitting before the angler lies down.
const SETTLING: u32 = 22;
const NIGHT: Colour = hex(0x0c1030).with_alpha(110);
const BELOW_THE_TOP: i32 = 14;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Part {
    Nightfall,
    Page,
    Daybreak,
    News,
}

impl Part {
    fn steps(self) -> u32 {
        match self {
            Self::Nightfall | Self::Daybreak => 55,
            Self::Page => 9 * STEPS_PER_SECOND,
            Self::News => 12 * STEPS_PER_SECOND,
        }
    }
}

#[derive(Default)]
pub(crate) struct Bedtime {
    /// With the steps that it has lasted.
    part: Option<(Part, u32)>,
    /// See [`Self::look_in_at_home`].
    room: Option<Box<Room>>,
}

impl Bedtime {
    pub(crate) fn hear(&mut self, event: &Event) {
        if *event == Event::Slept {
            self.part = Some((Part::Nightfall, 0));
        }
    }

    pub(crate) fn end(&mut self) {
        self.part = None;
    }

    pub(crate) fn is_on(&self) -> bool {
        self.part.is_some()
    }

    /// How dark it is, from 0 to 1.
    fn darkness(&self) -> f32 {
        match self.part {
            Some((part @ Part::Nightfall, age)) => age as f32 / part.steps() as f32,
            Some((Part::Page, _)) => 1.0,
            Some((part @ Part::Daybreak, age)) => 1.0 - age as f32 / part.steps() as f32,
            Some((Part::News, _)) | None => 0.0,
        }
    }

    fn sleep(&self) -> Option<Sleep> {
        match self.part? {
            (Part::Nightfall, ..SETTLING) => Some(Sleep::Settling),
            (Part::Daybreak, SETTLING..) => Some(Sleep::Stretching),
            (Part::News, _) => None,
            _ => Some(Sleep::Asleep),
        }
    }

    pub(crate) fn tick(&mut self, game: PlayerView, out: &mut Outbox) {
        let (Some((part, age)), Some(night)) = (self.part, game.last_night()) else { return };
        self.part = Some((part, age + 1));
        self.room.iter_mut().for_each(|room| _ = room.step(Furnishing::Bed));
        if age >= part.steps() {
            self.turn(part, night, out);
        }
        let between = |light: f32, dark: f32| light + (dark - light) * self.darkness();
        let hour = self.part.and_then(|(part, _)| match part {
            Part::Nightfall | Part::Page if night.lay_down.hours() < DARKEST.1 => Some(DARKEST.0),
            Part::Nightfall | Part::Page => Some(between(night.lay_down.hours().max(DUSK), DARKEST.0)),
            Part::Daybreak => Some(between(night.woke.hours().min(8.0), DARKEST.1)),
            Part::News => None,
        });
        out.staging = Staging { hour, sleep: self.sleep(), ..Staging::default() };
    }

    /// The room, with the angler in its bed and the lamps down for as long as they sleep.
    pub(crate) fn paint_the_hut(&self, ui: &mut Ui, game: PlayerView, room: &mut Room) {
        room.asleep = self.sleep() == Some(Sleep::Asleep);
        if self.is_on() {
            room.wake_by_the_bed();
        }
        room.paint(ui.canvas, game, &ui.art.sprites);
        ui.canvas.fill(ui.bounds, NIGHT.faded(self.darkness()));
    }

    /// Whoever goes home to sleep does so in the hut's bed, and wakes on its doorstep.
    pub(crate) fn look_in_at_home(&mut self, ui: &mut Ui, game: PlayerView) {
        let is_abed = game.at_home() && self.sleep().is_some();
        let mut room = self.room.take().filter(|_| is_abed);
        if is_abed && ui.drawing() {
            self.paint_the_hut(ui, game, room.get_or_insert_with(|| Box::new(Room::new(&ui.art.sprites))));
        }
        self.room = room;
    }

    /// Goes on from `part`. A day without a fish has no page.
    fn turn(&mut self, part: Part, night: &Night, out: &mut Outbox) {
        let next = match part {
            Part::Nightfall if !night.day.is_blank() => Some(Part::Page),
            Part::Nightfall | Part::Page => Some(Part::Daybreak),
            Part::Daybreak => Some(Part::News),
            Part::News => None,
        };
        self.part = next.map(|part| (part, 0));
        match next {
            Some(Part::Page) => out.cue(Cue::MenuPage),
            Some(Part::News) => out.cue(Cue::Clue),
            _ => {}
        }
    }

    /// True if it has the picture and this step's input to itself. A direction, or a click beside it, goes on to the
    /// screen that it lies over.
    pub(crate) fn show(&mut self, ui: &mut Ui, game: PlayerView) -> bool {
        let (Some((part, age)), Some(night)) = (self.part, game.last_night()) else { return false };
        let theme = std::mem::replace(&mut ui.theme, Theme::PAPER);
        let room = ui.bounds.pad(0, BELOW_THE_TOP + (ui.bounds.h - 360) / 4).shift(0, -ui.sway(6 - age.min(6) as i32));
        let paper = match part {
            Part::Page => page::show(ui, game, night, room),
            Part::News => news::show(ui, game, room),
            Part::Nightfall | Part::Daybreak => Rect::default(),
        };
        ui.theme = theme;
        let hints = [(Action::Confirm, "scene-next"), (Action::Back, "bed-get-up")];
        let hints = &hints[usize::from(part == Part::News)..];
        let width = hints.iter().map(|&(action, id)| ui.hint_width(action, &ui.words.get(id)) + 6).sum();
        let plate = ui.bounds.inset(4).take_bottom(20).take_right(width);
        ui.rounded(plate, ui.theme.panel);
        let used = ui.hints(plate.inset(1), hints);
        let moves = [Action::Up, Action::Down, Action::Left, Action::Right].into_iter().any(|it| ui.input.pressed(it));
        match used {
            Some(Action::Back) => self.end(),
            _ if ui.input.pressed(Action::Confirm) || used.is_some() || ui.clicked(paper) => {
                self.turn(part, night, ui.out)
            }
            _ if moves || ui.input.pressed(Action::Click) => {
                self.end();
                return false;
            }
            _ => {}
        }
        true
    }
}
