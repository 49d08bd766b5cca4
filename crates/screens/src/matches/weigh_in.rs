//! `WeighIn`: everyone brings their fish to the scales, from the last to the first, and has their say.

use audio::Cue;
use base::Specimen;
use canvas::Rect;
use content::{Facing, Gesture, Mood, Person};
use game::PlayerView;
use game::matches::{Basket, Entrant, MatchCommand, Placing, Running};
use i18n::{Localizer, say};
use scene::{Acting, Mark, Role, Staging};
use ui::input::Action;
use ui::{LINE, Style};

use super::result::ResultSheet;
use super::standings::{ROW, line};
use super::{cup, poster, scales, score};
use crate::common::{CommandWidgets, Outbox, Presence, Screen, Ui};
use crate::people::{Line, Speech};

const PANEL: (i32, i32) = (400, 158);
const PICTURE_WIDTH: i32 = 188;
/// Steps at first in which a press is taken to be meant for the rod.
const DEAF_STEPS: u32 = 30;
/// Steps for which an entrant walks to the scales, for which the needle settles, and in which the rivals go home.
const WALK_UP: u32 = 45;
const SETTLING: u32 = 35;
const PARTING: u32 = 170;
/// Metres from the scales to whoever stands at them, to the first of those who wait, and between those.
const PLACES: (f32, f32, f32) = (2.0, 5.0, 2.2);
/// Metres from the scales at which a rival is out of sight.
const GONE: f32 = 29.0;

/// Entrants are named by their positions in the standings.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
enum Beat {
    #[default]
    Gathering,
    Weighing(usize),
    Remark(usize),
    /// On the weigh-in that came with a code.
    Verdict,
    /// A player's.
    Prize(usize),
    Parting,
}

#[derive(Default)]
pub(super) struct WeighIn {
    beat: Beat,
    /// Steps since the beat began.
    age: u32,
    speech: Speech,
}

/// The first player from `from` on who has won anything.
fn prizewinner(running: &Running, from: usize, game: PlayerView) -> Option<usize> {
    let wins =
        |it: &Placing| matches!(it.entrant, Entrant::Player(_)) && game.winnings(running.card(), it.place).coins.0 > 0;
    running.standings().iter().skip(from).position(wins).map(|nth| from + nth)
}

fn best_player(running: &Running) -> usize {
    running.standings().iter().position(|it| matches!(it.entrant, Entrant::Player(_))).unwrap_or(0)
}

fn on_the_scales(running: &Running, nth: usize) -> Vec<Specimen> {
    running.standings()[nth].basket.for_the_scales(running.card().kind)
}

/// The attribute that words a result, and the face and the gesture that go with it.
fn reception(place: Option<u32>) -> (&'static str, Mood, Gesture) {
    match place {
        Some(1) => ("won", Mood::Glad, Gesture::Cheer),
        Some(_) => ("beaten", Mood::Calm, Gesture::Shrug),
        None => ("blank", Mood::Sad, Gesture::Slump),
    }
}

impl WeighIn {
    fn go_on(&mut self, running: &Running, game: PlayerView, out: &mut Outbox) {
        let prize = |from| prizewinner(running, from, game).map_or(Beat::Parting, Beat::Prize);
        let beat = match self.beat {
            Beat::Gathering => Beat::Weighing(running.standings().len() - 1),
            Beat::Weighing(nth) => Beat::Remark(nth),
            Beat::Remark(0) if running.challenge().is_some() => Beat::Verdict,
            Beat::Remark(0) | Beat::Verdict => prize(0),
            Beat::Remark(nth) => Beat::Weighing(nth - 1),
            Beat::Prize(nth) => prize(nth + 1),
            Beat::Parting => return self.age = PARTING,
        };
        match beat {
            Beat::Remark(0) => out.cue(Cue::Cheer),
            Beat::Verdict if running.has_beaten_the_challenge() => out.cue(Cue::Trophy),
            Beat::Remark(_) | Beat::Verdict => out.cue(Cue::Stamp),
            Beat::Prize(nth) => out.cue(if nth == 0 { Cue::Trophy } else { Cue::Coins }),
            _ => {}
        }
        *self = Self { beat, ..Self::default() };
    }

    /// The fisherman is the judge, and speaks of the players. A rival speaks for themselves.
    fn words<'a>(
        &self,
        words: &Localizer,
        running: &Running,
        game: PlayerView<'a>,
    ) -> Option<(&'a Person, Mood, String)> {
        let (people, standings, it) = (game.content().people, running.standings(), running.card());
        let judge = people.stall_keeper()?;
        Some(match self.beat {
            Beat::Gathering => (judge, Mood::Calm, words.get("judge.gather")),
            Beat::Weighing(nth) => (
                judge,
                Mood::Calm,
                match standings[nth].entrant {
                    Entrant::Local(id) => say!(words, "judge.next", name = words.of("person", id)),
                    Entrant::Player(_) => words.get("judge.you"),
                },
            ),
            Beat::Remark(nth) => {
                let Placing { entrant, basket, place } = standings[nth];
                let ((topic, mood, _), figure) = (reception(place), score(words, it.kind, basket.score(it.kind)));
                match entrant {
                    Entrant::Local(id) => {
                        (people.person(id)?, mood, say!(words, &format!("rival-{id}.{topic}"), score = figure))
                    }
                    Entrant::Player(_) => (judge, mood, say!(words, &format!("judge.{topic}"), score = figure)),
                }
            }
            Beat::Verdict => {
                let (challenge, ours) = (running.challenge()?, standings[best_player(running)].basket);
                let (topic, mood) = match challenge {
                    _ if challenge.is_beaten_by(ours, it.kind) => ("beaten", Mood::Glad),
                    _ if challenge.is_equalled_by(ours, it.kind) => ("equalled", Mood::Calm),
                    _ => ("stands", Mood::Calm),
                };
                (
                    judge,
                    mood,
                    say!(words, &format!("judge-code.{topic}"), score = score(words, it.kind, challenge.score)),
                )
            }
            Beat::Prize(nth) => {
                let topic = match game.winnings(it, standings[nth].place) {
                    won if won.garment.is_some() => format!("match-kind-{}.first-win", it.kind.key()),
                    won if won.prize => "judge.prize".to_owned(),
                    _ => "judge.purse".to_owned(),
                };
                (judge, Mood::Glad, words.get(&topic))
            }
            Beat::Parting => return None,
        })
    }

    /// The scales or the prize at the left, and at the right the lines of those who have been weighed.
    fn panel(&self, ui: &mut Ui, running: &Running, game: PlayerView, area: Rect) {
        let (it, standings) = (running.card(), running.standings());
        let mut room = ui.panel(area).pad(0, 2);
        let mut picture = room.take_left(PICTURE_WIDTH);
        room.take_left(8);
        ui.well(picture);
        ui.canvas.fill(picture.inset(1), ui.theme.well.mix(ui.theme.water, 0.22));
        let (weighed_from, at_the_scales) = match self.beat {
            Beat::Gathering => (standings.len(), None),
            Beat::Weighing(nth) => (nth + 1, Some((nth, self.age.saturating_sub(WALK_UP)))),
            Beat::Remark(nth) => (nth, Some((nth, u32::MAX))),
            Beat::Verdict => (0, Some((best_player(running), u32::MAX))),
            Beat::Prize(_) | Beat::Parting => (0, None),
        };
        if let Beat::Prize(nth) = self.beat {
            let trophy = if nth == 0 { cup(it.kind) } else { format!("match_medal_{}", nth + 1) };
            poster::prizes(ui, game, it, standings[nth].place, picture.take_bottom(3 * LINE + 30).pad(4, 0));
            ui.canvas.blit_centred(&ui.art.sprites.get(&trophy).enlarged(3), picture);
        } else {
            let (fish, steps) =
                at_the_scales.map_or((Vec::new(), 0), |(nth, steps)| (on_the_scales(running, nth), steps));
            let in_the_pan = Basket(&fish[..scales::loaded(fish.len(), steps)]);
            let most =
                (0..standings.len()).map(|nth| Basket(&on_the_scales(running, nth)).weight().kg()).fold(0.0, f32::max);
            scales::show(ui, game, picture.inset(1), &fish, steps, in_the_pan.weight().kg() / most.max(f32::EPSILON));
            let reading = score(ui.words, it.kind, in_the_pan.score(it.kind));
            let mut foot = room.take_bottom(24);
            ui.label(foot, &reading, Style::HEADING.colour(ui.theme.accent));
            if let Some(challenge) = running.challenge() {
                let is_beaten = self.beat == Beat::Verdict && running.has_beaten_the_challenge();
                let style = Style::TEXT.colour(if is_beaten { ui.theme.good } else { ui.theme.water }).right();
                ui.label(
                    foot.take_top(LINE - 1),
                    &ui.words.get(if is_beaten { "code-beaten" } else { "code-to-beat" }),
                    style,
                );
                ui.label(foot, &score(ui.words, it.kind, challenge.score), style);
            }
        }
        ui.user_label(room.take_top(LINE + 2), &ui.words.of("match", it.id), Style::TEXT.colour(ui.theme.accent));
        ui.label(room.take_top(LINE + 2), &ui.words.of("match-kind", it.kind.key()), ui.dim());
        for (nth, &placing) in standings.iter().enumerate() {
            let row = room.take_top(ROW + 3).take_bottom(ROW + 1);
            ui.rounded(
                row.pad(-2, 0),
                if at_the_scales.is_some_and(|it| it.0 == nth) { ui.theme.lit } else { ui.theme.well },
            );
            if nth >= weighed_from {
                line(ui, row, placing, it.kind);
            }
        }
    }

    fn staging(&self, running: &Running, game: PlayerView) -> Staging {
        let (at, standings) = (running.card().at, running.standings());
        let judge_speaks =
            !matches!(self.beat, Beat::Remark(nth) if matches!(standings[nth].entrant, Entrant::Local(_)));
        let is_parting = self.beat == Beat::Parting;
        let mark = |(nth, placing): (usize, &Placing)| {
            let (role, peg) = match placing.entrant {
                Entrant::Player(who) => (Role::Angler(game.angler_ids().find(|&it| it == who)?), game.of(who)),
                Entrant::Local(id) => (Role::Person(id), running.rivals().find(|&(it, _)| it == id)?.1),
            };
            let (peg, waiting) = (peg.angler().position().x, at + PLACES.1 + PLACES.2 * nth as f32);
            let (x, gesture, facing) = match self.beat {
                Beat::Gathering if self.age == 0 => (peg, Gesture::Stand, Facing::Water),
                Beat::Parting if matches!(role, Role::Angler(_)) => (peg, Gesture::Wave, Facing::Right),
                Beat::Parting => (at + GONE, Gesture::Stand, Facing::Right),
                Beat::Weighing(up) if up == nth => (at + PLACES.0, Gesture::Offer, Facing::Left),
                Beat::Remark(up) if up == nth => (at + PLACES.0, reception(placing.place).2, Facing::Front),
                Beat::Prize(up) if up == nth => (at + PLACES.0, Gesture::Cheer, Facing::Front),
                Beat::Prize(0) => (waiting, Gesture::Wave, Facing::Left),
                _ => (waiting, Gesture::Stand, Facing::Left),
            };
            let holds = (self.beat == Beat::Prize(0) && nth == 0).then(|| "icon_cup".to_owned());
            let talking = self.speech.is_talking() && !judge_speaks && self.beat == Beat::Remark(nth);
            Some(Mark { role, x, acting: Acting { gesture, facing, talking, holds } })
        };
        let judge = game.content().people.stall_keeper().filter(|_| !is_parting).map(|judge| {
            let writing =
                Acting { holds: Some("prop_notebook".to_owned()), ..Acting::new(Gesture::Write, Facing::Right) };
            let acting = Acting { talking: self.speech.is_talking() && judge_speaks, ..writing };
            Mark { role: Role::Person(judge.id), x: at - PLACES.0, acting }
        });
        Staging {
            marks: standings.iter().enumerate().filter_map(mark).chain(judge).collect(),
            props: (!is_parting).then(|| ("prop_scales".to_owned(), at)).into_iter().collect(),
            ..Staging::default()
        }
    }
}

impl Screen for WeighIn {
    fn show(&mut self, ui: &mut Ui, game: PlayerView) {
        let Some(running) = game.current_match() else { return ui.out.close() };
        let mut frame = ui.bounds;
        let foot = frame.take_bottom(22);
        ui.canvas.fill(foot, ui.theme.outline);
        // A friendly comes to the sheet by itself.
        let hints = [(Action::Alt, "code-share"), (Action::Back, "scene-skip")];
        let hint = ui.hints(foot.pad(6, 1), &hints[usize::from(game.friendly().is_some())..]);
        let pressed = [Action::Confirm, Action::ReelA].into_iter().any(|action| ui.input.pressed(action));
        let pressed = pressed && ui.age > DEAF_STEPS && !ui.pointer_on_widget();
        let said = self.words(ui.words, running, game);
        if let Some((person, mood, text)) = &said {
            let bubble = self.speech.show(ui, game, Line { person, mood: *mood, text }, 0).0;
            self.speech.offer_the_next(ui, bubble);
            if ui.drawing() {
                let top = (bubble.y - 3 - PANEL.1).max(3);
                self.panel(ui, running, game, Rect::new(bubble.x, top, PANEL.0, bubble.y - 3 - top));
            }
        }
        let lasts = if game.friendly().is_some() { 0 } else { PARTING };
        let is_over = hint == Some(Action::Back) || !ui.drawing() && self.beat == Beat::Parting && self.age >= lasts;
        if is_over && game.friendly().is_some() || hint == Some(Action::Alt) && ui.age > DEAF_STEPS {
            ui.out.open(ResultSheet::new(game));
        } else if is_over {
            ui.leave_for(game, MatchCommand::Finish);
        } else if pressed && (said.is_none() || self.speech.hurry()) {
            self.go_on(running, game, ui.out);
        }
    }

    fn tick(&mut self, game: PlayerView, out: &mut Outbox) {
        let Some(running) = game.current_match() else { return };
        out.staging = self.staging(running, game);
        self.age = self.age.saturating_add(1);
        if let Beat::Weighing(nth) = self.beat {
            let (count, steps) = (on_the_scales(running, nth).len(), self.age.saturating_sub(WALK_UP));
            if scales::loaded(count, steps) > scales::loaded(count, steps.saturating_sub(1)) {
                out.cue(Cue::ScaleTick);
            }
            if steps >= scales::steps_to_load(count) + SETTLING {
                self.go_on(running, game, out);
            }
        }
    }

    fn presence(&self) -> Presence {
        Presence::Card
    }
}
