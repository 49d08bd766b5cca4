//! The fishing HUD: one instrument and one line of advice at a time, and what the hands and ears are told.

mod bubbles;
mod casting;
mod coach;
mod feedback;
mod feel;
mod fight_coach;
mod gauges;
mod habits;
pub(crate) mod knacks;
mod legend;
mod loss;
mod method_tips;
mod plan;
mod rhythm;
pub mod tips;
mod window;

use audio::Cue;
use canvas::{Colour, Rect};
use fight::{FightEvent, FightKind, FightView, LureWork};
use game::career::Skill;
use game::fishing::{FishingEvent, KnackEvent, Phase, TrickEvent};
use game::{AnglerId, Event, PlayerView};
use world::Point;

use self::bubbles::Bubbles;
use self::feedback::{Sight, Telling};
use self::feel::Feel;
use self::fight_coach::FightCoach;
use self::legend::LegendHud;
use self::tips::{Hint, Tip};
use crate::common::{Outbox, Ui, WINDOW_REACH};

pub(crate) use self::feedback::notice;
pub(crate) use self::method_tips::sought_lurker;
pub(crate) use self::plan::Plan;
pub(crate) use self::rhythm::stave;
pub(crate) use self::window::under_the_window;

const MARGIN: i32 = crate::common::HUD_MARGIN;
const HAT_HEIGHT: i32 = 36;
/// What is kept in view round the place where the line meets the water.
const ROUND_THE_RIG: (i32, i32) = (24, 20);
/// The height of the panel under the angler's feet.
const DASH_HEIGHT: i32 = 30;
/// The width of a panel that has half of the smallest frame.
const SHARED_WIDTH: i32 = 312;

/// The instrument under the angler's feet.
#[derive(Clone, Copy)]
enum Dash<'a> {
    Power {
        power: f32,
        usable: f32,
        landing: Point,
    },
    /// With the share of a retrieve that remains.
    Rhythm(&'a LureWork, Option<f32>),
    Fight(FightView),
}

impl<'a> Dash<'a> {
    fn of(ui: &Ui, game: PlayerView<'a>) -> Option<Self> {
        match game.fishing().phase {
            Phase::Charging { power, usable, landing } => Some(Self::Power { power, usable, landing }),
            _ if !ui.settings.gauges => None,
            Phase::Waiting { jig: Some(work), .. } => Some(Self::Rhythm(work, None)),
            Phase::Working { work, left, trolling: false, .. } if tips::hint(game) != Some(Hint::Tip(Tip::Troll)) => {
                Some(Self::Rhythm(work, Some(left)))
            }
            Phase::Fighting { fight, .. } if fight.chase.is_none() && fight.kind != FightKind::Swing => {
                Some(Self::Fight(fight))
            }
            _ => None,
        }
    }
}

#[derive(Default)]
pub(crate) struct Hud {
    feel: Feel,
    bubbles: Bubbles,
    window: window::Window,
    loss: loss::Card,
    coach: FightCoach,
    legend: LegendHud,
}

impl Hud {
    /// Call it after the fixed parts of the bank, since its cards and bubbles make way for those.
    /// `mark` is the place that the advice names, if it is straight ahead, and `strip` is what the toolbar has left.
    pub(crate) fn show(&mut self, ui: &mut Ui, game: PlayerView, mark: Option<Point>, strip: Rect) {
        let view = game.fishing();
        let mut floor = ui.lane().inset(MARGIN);
        if !ui.is_shared() {
            floor.take_left(strip.x + 2 - floor.x);
        }
        let in_the_lamplight = game.showing().filter(|sign| sign.trick == base::Trick::LampSeeker);
        let mark = in_the_lamplight.map(|sign| sign.at).or(mark);
        if ui.drawing() {
            knacks::show(ui, game);
        } else {
            self.coach.watch(ui, game);
        }
        if ui.drawing() && !self.loss.is_up() {
            self.window.show(ui, game);
        }
        let dash = Dash::of(ui, game);
        // In company the dash always has its row, which it takes over from the toolbar.
        let row = floor.take_bottom(if dash.is_some() || ui.is_shared() { DASH_HEIGHT } else { 0 });
        let row = if ui.is_shared() { ui.take_outer(&mut { row }, SHARED_WIDTH) } else { row };
        match dash {
            Some(Dash::Power { power, usable, landing }) => {
                casting::show(ui, game, row, (power, usable), landing, mark)
            }
            Some(Dash::Rhythm(work, left)) => rhythm::strip(ui, row, work, left),
            Some(Dash::Fight(fight)) => gauges::fight(ui, row, &mut floor, &fight, game.has_a_second_chance()),
            None => {}
        }
        // The one-button track is the game itself, so it shows even when the gauges are hidden.
        if let Phase::Fighting { fight: FightView { chase: Some(chase), progress, .. }, .. } = view.phase {
            gauges::one_button(ui, game, &chase, progress);
        }
        keep_in_view(ui, game);
        if let Phase::Striking { bar, pull_out, .. } = view.phase {
            gauges::timing(ui, game, &bar, view.rig, !pull_out && game.has_knack(Skill::Finesse));
        }
        coach::show(ui, game, &view, &self.coach, floor);
        if let (Some(Dash::Rhythm(work, _)), Phase::Working { listening: true, .. }) = (dash, view.phase) {
            rhythm::cadences(ui, work);
        }
        if ui.drawing() {
            self.loss.show(ui, game);
            self.legend.show(ui, game);
            self.bubbles.show(ui, game);
        }
    }

    /// Whether an instrument stands where this player's toolbar would.
    pub(crate) fn has_the_toolbars_row(ui: &Ui, game: PlayerView) -> bool {
        ui.is_shared() && Dash::of(ui, game).is_some()
    }

    pub(crate) fn hear(&mut self, event: &Event, game: PlayerView, out: &mut Outbox) {
        let Event::Fishing(event) = event else { return };
        let Telling { cue, jolt, sight } = Telling::of(event);
        let angler = game.angler().position();
        let glitter = game.glitter().filter(|_| *event == FishingEvent::Knack(KnackEvent::Glittered));
        let place = feedback::place(event).or(glitter.map(|it| it.at)).or(game.fishing().rig).unwrap_or(angler);
        let pan = match game.fishing().phase {
            Phase::Fighting { fight, .. } => feel::pan_of_the_fish(&fight),
            _ => feel::pan(place, angler),
        };
        out.cues.extend(cue.map(|cue| (cue, pan)));
        if matches!(event, FishingEvent::Landed(_))
            && matches!(self.feel.fought(), Some(FightKind::Reel | FightKind::Giant))
        {
            out.cue(Cue::Scoop);
        }
        self.feel.jolt(jolt);
        if let FishingEvent::Trick(event) = *event {
            self.bubbles.explain(event);
        }
        self.legend.hear(event, game, out);
        let begun = match *event {
            FishingEvent::Fought(FightEvent::Tried(trick)) => Some(trick),
            FishingEvent::Trick(TrickEvent::Showed(trick, _)) if game.fishing().sign.is_some() => Some(trick),
            _ => None,
        };
        if let Some(trick) = begun.filter(|&trick| game.knows_trick(trick)) {
            self.bubbles.name(trick, place);
        }
        match sight {
            Sight::World | Sight::Notice => {}
            Sight::Shout(id) => self.bubbles.shout(id, place),
            Sight::Card => self.loss.raise(game, self.feel.fought()),
        }
    }

    pub(crate) fn tick(&mut self, game: PlayerView, out: &mut Outbox) {
        self.feel.step(game, out);
        self.legend.step(game, out);
        self.bubbles.step(game);
        self.window.step(game);
        self.coach.follow(game);
        self.loss.step(game);
    }
}

/// An instrument's panel, `width` wide unless it has a corner to fill. Returns the room inside it.
fn dash_panel(ui: &mut Ui, dash: Rect, width: i32) -> Rect {
    ui.panel(if ui.is_shared() { dash } else { on_the_floor(ui, dash, width) })
}

/// The part of `row` that is under the middle of the frame, or as near to that as the toolbar lets it be.
fn on_the_floor(ui: &Ui, row: Rect, width: i32) -> Rect {
    Rect { x: ((ui.bounds.w - width) / 2).max(row.x).min(row.right() - width), w: width, ..row }
}

/// Keeps all that floats off the angler, the end of the line, and in company the stall and what a guest has yet to draw.
fn keep_in_view(ui: &mut Ui, game: PlayerView) {
    let camera = ui.backdrop.camera(ui.bounds, game);
    if let Some((x, y)) = ui.backdrop.scene().boots(game.me(), &camera) {
        ui.reserve(Rect::new(x - 10, y - HAT_HEIGHT, 20, HAT_HEIGHT));
    }
    if ui.is_shared() && game.me() == AnglerId::FIRST {
        ui.reserve(scenery::stall_area(&camera, game.water()));
        let mut frame = ui.bounds;
        ui.reserve(frame.take_bottom(DASH_HEIGHT + MARGIN));
        ui.reserve(frame.take_right(WINDOW_REACH).take_top(scene::WINDOW_SIZE.1 + 2 * MARGIN + 1));
    }
    if let Some((x, y)) = game.fishing().rig.map(|rig| camera.project(rig).pixel()) {
        ui.reserve(Rect::new(x, y, 0, 0).centred(ROUND_THE_RIG.0, ROUND_THE_RIG.1));
    }
}

/// A box of `size` that stands `lift` pixels above a place on the water, clear of the angler and within the frame.
fn above(ui: &Ui, game: PlayerView, place: Point, size: (i32, i32), lift: i32) -> Rect {
    let camera = ui.backdrop.camera(ui.bounds, game);
    let (x, y) = camera.project(place).pixel();
    let y = y.min(camera.feet().1 - HAT_HEIGHT);
    let room = ui.bounds.inset(MARGIN);
    let left = (x - size.0 / 2).clamp(room.x, room.right() - size.0);
    Rect::new(left, (y - lift - size.1).clamp(room.y, room.bottom() - size.1), size.0, size.1)
}

/// The column of `track` at a `share` from 0 to 1.
fn column(track: Rect, share: f32) -> i32 {
    track.x + (track.w as f32 * share.clamp(0.0, 1.0)).round() as i32
}

/// The part of `track` between two shares.
fn stretch(track: Rect, from: f32, to: f32) -> Rect {
    Rect { x: column(track, from), w: column(track, to) - column(track, from), ..track }
}

/// Diagonal stripes: what is out of bounds, shown by more than its colour.
fn hatch(ui: &mut Ui, area: Rect, colour: Colour) {
    ui.canvas.recolour(area, |x, y, below| if (x + y) % 4 < 2 { colour.over(below) } else { below });
}

/// A needle across `track`, with a head above it.
fn needle(ui: &mut Ui, track: Rect, share: f32) {
    let stem = Rect::new(column(track, share) - 1, track.y - 2, 2, track.h + 4);
    ui.canvas.fill(stem.inset(-1), ui.theme.outline);
    ui.canvas.fill(Rect::new(stem.x - 3, stem.y - 3, 8, 4), ui.theme.outline);
    ui.canvas.fill(Rect::new(stem.x - 2, stem.y - 2, 6, 2), Colour::WHITE);
    ui.canvas.fill(stem, Colour::WHITE);
}
