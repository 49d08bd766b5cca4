//! `ScenePlayer`: the screen that shows a scene, and those that continue it.

use canvas::Colour;
use content::{Cutscene, Step};
use game::PlayerView;
use game::people::PeopleCommand;
use ui::input::Action;

use super::performance::Performance;
use super::speech::{Line, Speech};
use super::{finale, mirror, remarks};
use crate::common::{Outbox, Presence, Screen, Ui};

/// The height of the black bars, and the steps in which they slide in.
const BARS: (i32, u32) = (22, 14);
/// Steps in which a new place comes out of the dark, and at first in which a press is taken to be meant for the rod.
const FADE_STEPS: u32 = 30;
const DEAF_STEPS: u32 = 20;

pub(crate) struct ScenePlayer {
    performance: Performance,
    /// It has been seen before, so its end changes nothing.
    again: bool,
    speech: Speech,
    /// Steps of darkness that are left after a cut.
    fading: u32,
    /// The rules have been told that it is over.
    finished: bool,
}

impl ScenePlayer {
    pub(crate) fn new(scene: &Cutscene, game: PlayerView) -> Self {
        let performance = Performance::new(scene, game);
        let fading = if performance.staging.set.is_some() { FADE_STEPS } else { 0 };
        Self { performance, again: false, speech: Speech::default(), fading, finished: false }
    }

    pub(crate) fn again(scene: &Cutscene, game: PlayerView) -> Self {
        Self { again: true, ..Self::new(scene, game) }
    }

    fn sequel<'a>(&self, game: PlayerView<'a>) -> Option<&'a Cutscene> {
        let is_to_be_shown =
            |it: &Cutscene| if self.again { game.has_seen(it.id) } else { game.scene_due() == Some(it) };
        game.content().scenes.iter().find(|it| it.continues(self.performance.scene.id) && is_to_be_shown(it))
    }

    /// The dark of a cut, and the bars. True if the scene is to be skipped.
    fn frame(&self, ui: &mut Ui) -> bool {
        ui.canvas.fill(ui.bounds, Colour::BLACK.faded(self.fading as f32 / (FADE_STEPS - 4) as f32));
        let tucked = ui.sway(BARS.0 * BARS.1.saturating_sub(ui.age) as i32 / BARS.1 as i32);
        let mut frame = ui.bounds;
        let (top, bottom) = (frame.take_top(BARS.0), frame.take_bottom(BARS.0));
        ui.canvas.fill(top.shift(0, -tucked), ui.theme.outline);
        ui.canvas.fill(bottom.shift(0, tucked), ui.theme.outline);
        ui.hints(bottom.pad(6, 1), &[(Action::Back, "scene-skip")]).is_some()
    }
}

impl Screen for ScenePlayer {
    fn show(&mut self, ui: &mut Ui, game: PlayerView) {
        let skipped = self.frame(ui);
        let pressed = [Action::Confirm, Action::ReelA].into_iter().any(|action| ui.input.pressed(action));
        let pressed = pressed && ui.age > DEAF_STEPS && !ui.pointer_on_widget();
        match self.performance.step().cloned() {
            _ if skipped => self.performance.skip(),
            Some(Step::Say(who, mood, id)) => {
                let fish = self.performance.staging.fish.map(|(fish, _)| fish).or(game.log().heaviest());
                let text = remarks::worded(ui.words, game, &id, fish);
                let Some(person) = game.content().people.person(who) else { return };
                let area = self.speech.show(ui, game, Line { person, mood, text: &text }, 0).0;
                self.speech.offer_the_next(ui, area);
                if pressed && self.speech.hurry() {
                    self.speech = Speech::default();
                    self.performance.go_on();
                }
            }
            Some(Step::Dress) if mirror::show(ui, game) => self.performance.go_on(),
            Some(step @ (Step::LookBack | Step::Credits)) => {
                finale::show(ui, game, &step, self.performance.age);
                if pressed {
                    self.performance.age = finale::next_card(&step, self.performance.age);
                }
            }
            _ => {}
        }
        if self.performance.step().is_none()
            && !ui.drawing()
            && !std::mem::replace(&mut self.finished, true)
            && !self.again
        {
            let scene = &self.performance.scene;
            ui.out.send(PeopleCommand::Finish(scene.id));
            // After the credits the player is still on that shore, and not back where the last fish was landed.
            if let Some(set) = scene.set.filter(|_| scene.script.contains(&Step::Credits)) {
                ui.out.send(game::Command::GoTo(set.water, world::Point::new(set.at, 0.0)));
            }
        }
    }

    fn tick(&mut self, game: PlayerView, out: &mut Outbox) {
        if self.finished {
            let Some(sequel) = self.sequel(game) else { return out.close() };
            let (set, next) = (self.performance.staging.set, Self::new(sequel, game));
            let is_a_cut = set.map(|set| set.water) != next.performance.staging.set.map(|set| set.water);
            *self = Self { again: self.again, fading: if is_a_cut { FADE_STEPS } else { 0 }, ..next };
        }
        self.fading = self.fading.saturating_sub(1);
        self.performance.tick(game, self.speech.is_talking(), out);
        out.staging = self.performance.staging.clone();
    }

    fn is_for_both(&self) -> bool {
        !matches!(self.performance.step(), Some(Step::Dress))
    }

    fn presence(&self) -> Presence {
        Presence::Card
    }
}
