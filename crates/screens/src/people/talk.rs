//! `Talk`: a chat with someone who has no scene ready: a remark, what they want, and their scenes to see again.

use canvas::Rect;
use content::{Cutscene, Facing, Gesture, Person};
use game::knowledge::KnowledgeCommand;
use game::requests::Stage;
use game::{Command, PlayerView};
use i18n::{Localizer, say};
use scene::{Acting, Mark, Role, Staging};
use ui::input::Action;
use ui::{LINE, Style, Theme};

use super::remarks::{self, Remark};
use super::speech::{Line, Speech};
use super::{Matter, ScenePlayer, Wish};
use crate::common::{Outbox, Presence, Screen, Ui};

/// Metres that someone steps to from the angler, to talk.
const APART: f32 = 2.2;
const BUTTONS: i32 = 20;
/// The width of the text of a want, and of the count beside it.
const WANT: (i32, i32) = (310, 60);
/// The columns and rows of the list of scenes.
const LIST: (usize, usize) = (3, 11);

pub(super) struct Talk {
    person: Person,
    remarks: Vec<Remark>,
    /// How many of them have been made.
    made: usize,
    speech: Speech,
}

/// The scenes of `person` that can be seen again, each with whatever continues it.
fn memories<'a>(person: &Person, game: PlayerView<'a>) -> Vec<&'a Cutscene> {
    let scenes = game.content().scenes;
    let is_theirs = |scene: &Cutscene| {
        scene.talk_to.or(scene.cast.first().map(|lead| lead.0)).map_or(person.keeps_the_stall(), |id| id == person.id)
    };
    let is_a_sequel = |scene: &Cutscene| scenes.iter().any(|other| scene.continues(other.id));
    scenes.iter().filter(|scene| is_theirs(scene) && game.has_seen(scene.id) && !is_a_sequel(scene)).collect()
}

/// A scene that follows a quest may go by the quest's name.
fn title(words: &Localizer, scene: &Cutscene) -> String {
    let id = format!("scene-{}", scene.id);
    scene.quest().filter(|_| !words.has(&id)).map_or_else(|| words.get(&id), |quest| words.of("quest", quest))
}

/// Where `person` stands to talk to the angler.
pub(crate) fn turned_to_the_angler(person: &Person, talking: bool, game: PlayerView) -> Option<Mark> {
    let me = game.angler().position().x;
    let (x, facing) = match game.people().find(|it| it.person.id == person.id)?.x {
        x if person.keeps_the_stall() => (x, Facing::Front),
        x if x < me => (x.min(me - APART), Facing::Right),
        x => (x.max(me + APART), Facing::Left),
    };
    Some(Mark { role: Role::Person(person.id), x, acting: Acting { talking, ..Acting::new(Gesture::Stand, facing) } })
}

impl Talk {
    pub(super) fn new(person: &Person, game: PlayerView) -> Self {
        let remarks = game.people().find(|it| it.person.id == person.id).map(|it| remarks::of(it, game));
        Self { person: person.clone(), remarks: remarks.unwrap_or_default(), made: 0, speech: Speech::default() }
    }

    /// What would pin a fish that they have asked for, unless it is pinned.
    fn pin(&self, game: PlayerView) -> Option<KnowledgeCommand> {
        let is_theirs = |wish: &Wish| wish.person.id == self.person.id && matches!(wish.matter, Matter::Request(_));
        let is_unpinned = |wish: &Wish| wish.species(game).is_some_and(|it| game.pinned() != Some(it.id));
        Wish::all(game).into_iter().filter(is_theirs).filter(is_unpinned).find_map(|wish| wish.pin(game))
    }

    /// What they are waiting for, each thing in turn, with how far it has come and has to come. The fisherman waits for
    /// the next quest.
    fn want(&self, words: &Localizer, game: PlayerView) -> Option<(String, u32, u32)> {
        let is_theirs = |wish: &Wish| wish.person.id == self.person.id && wish.stage == Stage::Asked;
        let own = Wish::all(game).into_iter().filter(|wish| !matches!(wish.matter, Matter::Order(_))).filter(is_theirs);
        let own: Vec<_> = own.map(|wish| (wish.terms(words, game), wish.done, wish.target)).collect();
        own.into_iter().cycle().nth(self.made).or_else(|| {
            let quest = game.next_quest().filter(|_| self.person.keeps_the_stall())?;
            Some((words.of("quest", &quest.id), game.progress(quest.goal), quest.goal.target()))
        })
    }
}

impl Screen for Talk {
    fn show(&mut self, ui: &mut Ui, game: PlayerView) {
        let words = ui.words;
        let Some(&Remark { topic, mood, fish }) = self.remarks.iter().cycle().nth(self.made) else {
            return ui.out.close();
        };
        let text = remarks::worded(words, game, &format!("remark-{}-{topic}", self.person.id), fish);
        let want = self.want(words, game);
        let want_rows =
            want.as_ref().map_or(0, |(text, ..)| ui.paragraph_height(WANT.0, text, Style::TEXT).max(LINE + 6) + 10);
        let line = Line { person: &self.person, mood, text: &text };
        let (_, mut foot) = self.speech.show(ui, game, line, want_rows + BUTTONS + 4);
        let theme = std::mem::replace(&mut ui.theme, Theme::PAPER);
        let buttons = foot.take_bottom(BUTTONS);
        if let Some((text, done, target)) = want {
            let well = foot.pad(0, 4).take_top(want_rows - 4);
            ui.well(well);
            let mut room = well.pad(6, 3);
            let mut count = room.take_right(WANT.1).centred(WANT.1 - 6, LINE + 6);
            ui.bar(count.take_bottom(6), done as f32 / target as f32, ui.theme.good);
            ui.label(count, &say!(words, "goal-count", done = done, target = target), Style::TEXT.centre());
            let height = ui.paragraph_height(WANT.0, &text, Style::TEXT);
            ui.paragraph(room.take_left(WANT.0).centred(WANT.0, height), &text, Style::TEXT);
        }
        let has_memories = !memories(&self.person, game).is_empty();
        let pin = self.pin(game);
        let ids: Vec<_> = ["talk-more", "talk-remember"]
            .into_iter()
            .chain(pin.as_ref().map(|_| "request-pin"))
            .chain(["talk-bye"])
            .collect();
        for (area, id) in buttons.grid(ids.len(), 1, 4).zip(ids) {
            match (ui.text_tile(area, &words.get(id), id != "talk-remember" || has_memories), id) {
                (true, "talk-more") => (self.made, self.speech) = (self.made + 1, Speech::default()),
                (true, "talk-remember") if has_memories => ui.out.open(Memories(self.person.clone())),
                (true, "request-pin") => {
                    ui.out.commands.extend(pin.map(Command::from));
                    ui.out.cue(audio::Cue::Stamp);
                    ui.out.close();
                }
                (true, "talk-bye") => ui.out.close(),
                _ => {}
            }
        }
        if ui.input.pressed(Action::Back) {
            ui.out.close();
        }
        ui.theme = theme;
    }

    fn tick(&mut self, game: PlayerView, out: &mut Outbox) {
        let marks = turned_to_the_angler(&self.person, self.speech.is_talking(), game).into_iter().collect();
        out.staging = Staging { marks, ..Staging::default() };
    }

    fn presence(&self) -> Presence {
        Presence::Card
    }
}

/// The list of someone's scenes. It holds the latest that fit.
struct Memories(Person);

impl Screen for Memories {
    fn show(&mut self, ui: &mut Ui, game: PlayerView) {
        let all = memories(&self.0, game);
        let scenes = &all[all.len().saturating_sub(LIST.0 * LIST.1)..];
        let columns = scenes.len().div_ceil(LIST.1).max(1);
        let rows = scenes.len().div_ceil(columns);
        let page = ui.dialog(&ui.words.of("person", self.0.id), 200 * columns as i32 + 20, 23 * rows as i32 + 66);
        let list = Rect { h: 23 * rows as i32 - 3, ..page.body };
        for (area, scene) in list.grid(columns, rows, 3).zip(scenes) {
            let title = title(ui.words, scene);
            let used = ui.tile(area, &title, true).used;
            ui.user_label(area.pad(4, 0), &title, Style::TEXT.centre());
            if used {
                ui.out.request(crate::common::Request::CloseAll);
                ui.out.open(ScenePlayer::again(scene, game));
            }
        }
        ui.footer(page.footer, &[]);
    }
}
