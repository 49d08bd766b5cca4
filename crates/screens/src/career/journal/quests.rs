//! The chapters, each a path of quests, and the fisherman's word on the one under the focus.

use canvas::Rect;
use content::{Chapter, Quest};
use game::PlayerView;
use game::career::CareerCommand;
use i18n::say;
use ui::input::Action;
use ui::{LINE, Style};

use crate::career;
use crate::common::{FISHERMAN, FishermanWidget, ItemWidgets, Ui};

const STONE: i32 = 24;
const PITCH: i32 = 30;
const NAMED_GIFTS: usize = 3;

pub(super) struct Quests {
    /// The id of the quest that shows at the side.
    selected: Option<String>,
}

impl Quests {
    pub(super) fn new(game: PlayerView) -> Self {
        Self { selected: game.next_quest().map(|quest| quest.id.clone()) }
    }

    pub(super) fn show(&mut self, ui: &mut Ui, game: PlayerView, area: Rect, side: Rect, footer: Rect) {
        let career = game.content().career;
        for (row, chapter) in area.grid(1, career.all_chapters().count(), 0).zip(career.all_chapters()) {
            self.path(ui, game, row, chapter);
        }
        let quest = self.selected.as_ref().and_then(|id| career.quest(id)).or(career.quests().next());
        let Some(quest) = quest else { return };
        detail(ui, game, side, quest);

        let lessons = game
            .open_chapters()
            .flat_map(|chapter| &chapter.quests)
            .any(|quest| quest.lesson && !game.is_done(&quest.id));
        let hints = [
            offer(game, quest).map(|id| (Action::Confirm, id)),
            lessons.then(|| (Action::Extra, if game.lessons_on() { "lessons-skip" } else { "lessons-resume" })),
        ];
        if ui.footer(footer, &hints.into_iter().flatten().collect::<Vec<_>>()) == Some(Action::Extra) {
            ui.out.send(CareerCommand::SetLessons(!game.lessons_on()));
        }
    }

    fn path(&mut self, ui: &mut Ui, game: PlayerView, mut row: Rect, chapter: &Chapter) {
        let open = game.check_open(chapter.water).is_ok();
        let mut title = row.take_top(LINE + 1);
        let done = chapter.quests.iter().filter(|quest| game.is_done(&quest.id)).count();
        let name = ui.words.of("water", chapter.water);
        title.take_left(ui.label(title, &name, if open { Style::TEXT } else { ui.dim() }) + 6);
        ui.label(title, &say!(ui.words, "goal-count", done = done, target = chapter.quests.len()), ui.dim());
        let (mut stones, next) = (row.take_top(STONE), game.next_quest());
        let pitch = PITCH.min((stones.w + PITCH - STONE) / chapter.quests.len().max(1) as i32);
        let trail = Rect::new(stones.x, stones.centre().1 - 1, pitch * (chapter.quests.len() as i32 - 1), 2);
        ui.canvas.fill(trail, ui.theme.trim.faded(0.6));
        for quest in &chapter.quests {
            let stone = Rect { w: STONE, ..stones.take_left(pitch) };
            if !open {
                ui.well(stone);
                ui.sprite("icon_padlock", stone);
                ui.veil(stone);
                continue;
            }
            if self.selected.as_ref() == Some(&quest.id) {
                ui.start_focus(stone);
            }
            let response = ui.slot(stone, &ui.words.of("quest", &quest.id));
            draw_stone(ui, game, stone, quest, next == Some(quest));
            if response.focused {
                self.selected = Some(quest.id.clone());
            }
            if response.used {
                take_up(ui, game, quest);
            }
        }
    }
}

fn draw_stone(ui: &mut Ui, game: PlayerView, stone: Rect, quest: &Quest, is_next: bool) {
    let done = game.is_done(&quest.id);
    if done {
        ui.rounded(stone, ui.theme.good.faded(0.3));
    }
    ui.icon(stone, game.catalogue(), &quest.emblem.into());
    if done {
        ui.sprite("icon_tick", stone.shift(8, 9));
    } else if game.progress(quest.goal) > 0 {
        let share = game.progress(quest.goal) as f32 / quest.goal.target() as f32;
        ui.bar(Rect::new(stone.x + 1, stone.bottom() - 4, stone.w - 2, 4), share, ui.theme.good);
    }
    if quest.opens.is_some() {
        ui.canvas.outline(stone.inset(-1), ui.theme.accent);
        ui.canvas.outline(stone, crate::knowledge::album::marks::GOLD);
    }
    if is_next {
        ui.sprite("album_pin", stone.shift(10, -10));
    }
}

/// The message for what using a quest would do.
fn offer(game: PlayerView, quest: &Quest) -> Option<&'static str> {
    if game.is_done(&quest.id) {
        game.scene_after_quest(&quest.id).map(|_| "journal-hear-again")
    } else {
        let open = game.check(&CareerCommand::Follow(Some(quest.id.clone())).into()).is_ok();
        open.then(|| if game.followed() == Some(quest) { "journal-unfollow" } else { "journal-follow" })
    }
}

fn take_up(ui: &mut Ui, game: PlayerView, quest: &Quest) {
    if offer(game, quest).is_none() {
        return;
    }
    if !game.is_done(&quest.id) {
        ui.out.cue(audio::Cue::Stamp);
        ui.out.send(CareerCommand::Follow((game.followed() != Some(quest)).then(|| quest.id.clone())));
    } else if let Some(scene) = game.scene_after_quest(&quest.id) {
        ui.out.open(crate::people::ScenePlayer::again(scene, game));
    }
}

fn detail(ui: &mut Ui, game: PlayerView, area: Rect, quest: &Quest) {
    let (words, accent) = (ui.words, Style::TEXT.colour(ui.theme.accent));
    ui.well(area);
    let mut room = area.pad(7, 7);
    let mut head = room.take_top(FISHERMAN.1);
    ui.fisherman(head.take_left(FISHERMAN.0), false);
    head.take_left(7);
    let title = words.of("quest", &quest.id);
    let height = ui.paragraph_height(head.w, &title, Style::HEADING);
    ui.paragraph(head.centred(head.w, height), &title, Style::HEADING.colour(ui.theme.accent));

    room.take_top(7);
    let about = words.get(&format!("quest-{}.about", quest.id));
    let bubble = room.take_top(ui.paragraph_height(room.w - 12, &about, Style::TEXT) + 10);
    ui.rounded(bubble, ui.theme.raised);
    ui.arrow(Rect::new(bubble.x + FISHERMAN.0 / 2, bubble.y - 3, 1, 1), (0, -1), ui.theme.raised);
    ui.paragraph(bubble.pad(6, 5), &about, Style::TEXT);

    room.take_top(6);
    let mut line = room.take_top(LINE + 2);
    match game.done_at(&quest.id) {
        Some(when) => {
            ui.sprite("icon_tick", line.take_left(13));
            ui.label(line, &words.date(when), Style::TEXT.colour(ui.theme.good));
        }
        None => career::meter(ui, line, quest.goal, game.progress(quest.goal)),
    }
    if let Some(water) = quest.opens {
        let mut line = room.take_bottom(LINE + 5);
        ui.sprite("icon_place", line.take_left(18));
        ui.label(line, &words.of("water", water), accent);
    }
    reward(ui, game, room, quest);
}

/// At the foot of `area`: a few gifts by name, or many by their pictures alone.
fn reward(ui: &mut Ui, game: PlayerView, mut area: Rect, quest: &Quest) {
    let prizes = quest.prizes();
    if prizes.len() > NAMED_GIFTS || prizes.is_empty() {
        career::reward(ui, game, area.take_bottom(STONE), quest);
    } else {
        for &(gift, count) in prizes.iter().rev() {
            let mut row = area.take_bottom(STONE - 2);
            ui.item(row.take_left(STONE), game.catalogue(), &gift.into(), count);
            ui.label(row.pad(2, 0), &ui.item_name(gift), Style::TEXT);
        }
        if quest.coins.0 > 0 {
            ui.coins(Rect::new(area.right() - 44, area.bottom() - LINE, 44, LINE), quest.coins, Style::TEXT);
        }
    }
    if quest.coins.0 > 0 || !prizes.is_empty() {
        ui.label(area.take_bottom(LINE), &ui.words.get("journal-reward"), ui.dim());
    }
}
