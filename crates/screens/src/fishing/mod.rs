//! The fishing HUD: one instrument and one line of advice at a time, and what the hands and ears are told.

mod casting;
mod coach;
mod feedback;
mod feel;
mod fight_coach;
mod gauges;
mod habits;
mod legend;
mod loss;
mod method_tips;
mod plan;
mod rhythm;
mod shouts;
pub mod tips;
mod window;

use audio::Cue;
use canvas::{Colour, Rect};
use fight::{FightEvent, FightKind, FightView};
use game::fishing::{FishingEvent, Phase, TrickEvent};
use game::{Event, PlayerView};
use world::Point;

use self::feedback::{Sight, Telling};
use self::feel::Feel;
use self::fight_coach::FightCoach;
use self::legend::LegendHud;
use self::shouts::Shouts;
use self::tips::{Hint, Tip};
use crate::common::{Outbox, Ui};

pub(crate) use self::feedback::notice;
pub(crate) use self::plan::Plan;
pub(crate) use self::rhythm::stave;
pub(crate) use self::window::under_the_window;

const MARGIN: i32 = crate::common::HUD_MARGIN;
const HAT_HEIGHT: i32 = 36;
/// The height of the panel under the angler's feet.
const DASH_HEIGHT: i32 = 30;
/// The width of a panel that has half of the smallest frame.
const SHARED_WIDTH: i32 = 312;

#[derive(Default)]
pub(crate) struct Hud {
    feel: Feel,
    shouts: Shouts,
    reason: habits::Reason,
    loss: loss::Card,
    coach: FightCoach,
    legend: LegendHud,
}

impl Hud {
    pub(crate) fn show(&mut self, ui: &mut Ui, game: PlayerView) {
        let view = game.fishing();
        let mut floor = ui.lane().inset(MARGIN);
        if ui.drawing() {
            window::show(ui, game);
            self.reason.show(ui, game);
            self.legend.show(ui, game);
            self.shouts.show(ui, game);
            self.loss.show(ui, game);
        } else {
            self.coach.watch(ui, game);
        }
        let gauged = ui.settings.gauges;
        // In company the dash always has its row, where it lies over the toolbar.
        let shared_dash = ui.is_shared().then(|| ui.take_outer(&mut floor.take_bottom(DASH_HEIGHT), SHARED_WIDTH));
        let mut take_dash = || shared_dash.unwrap_or_else(|| floor.take_bottom(DASH_HEIGHT));
        match view.phase {
            Phase::Charging { power, usable, landing } => casting::show(ui, game, take_dash(), power, usable, landing),
            Phase::Waiting { jig: Some(work), .. } if gauged => rhythm::strip(ui, take_dash(), work, None),
            Phase::Working { work, left, listening, trolling: false }
                if gauged && tips::hint(game) != Some(Hint::Tip(Tip::Troll)) =>
            {
                rhythm::strip(ui, take_dash(), work, Some(left));
                if listening {
                    rhythm::cadences(ui, work);
                }
            }
            Phase::Striking { bar, .. } => gauges::timing(ui, game, &bar, view.rig),
            // The one-button track is the game itself, so it shows even when the gauges are hidden.
            Phase::Fighting { fight: FightView { chase: Some(chase), progress, .. }, .. } => {
                gauges::one_button(ui, game, &chase, progress);
            }
            Phase::Fighting { fight, .. } if gauged && fight.kind != FightKind::Swing => {
                gauges::fight(ui, shared_dash.unwrap_or_else(|| floor.take_bottom(gauges::HEIGHT)), &fight);
            }
            _ => {}
        }
        coach::show(ui, game, &view, &self.coach, floor);
    }

    pub(crate) fn hear(&mut self, event: &Event, game: PlayerView, out: &mut Outbox) {
        let Event::Fishing(event) = event else { return };
        let Telling { cue, jolt, sight } = Telling::of(event);
        let angler = game.angler().position();
        let place = feedback::place(event).or(game.fishing().rig).unwrap_or(angler);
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
            self.reason.hear(event);
        }
        self.legend.hear(event, game, out);
        let begun = match *event {
            FishingEvent::Fought(FightEvent::Tried(trick)) => Some(trick),
            FishingEvent::Trick(TrickEvent::Showed(trick, _)) if game.fishing().sign.is_some() => Some(trick),
            _ => None,
        };
        if let Some(trick) = begun.filter(|&trick| game.knows_trick(trick)) {
            self.shouts.name(trick, place);
        }
        match sight {
            Sight::World | Sight::Notice => {}
            Sight::Shout(id) => self.shouts.add(id, place),
            Sight::Card => self.loss.raise(game, self.feel.fought()),
        }
    }

    pub(crate) fn tick(&mut self, game: PlayerView, out: &mut Outbox) {
        self.feel.step(game, out);
        self.legend.step(game, out);
        self.shouts.step();
        self.reason.step(game);
        self.loss.step(game);
    }
}

/// An instrument's panel, `width` wide unless it has a corner to fill. Returns the room inside it.
fn dash_panel(ui: &mut Ui, dash: Rect, width: i32) -> Rect {
    ui.panel(if ui.is_shared() { dash } else { dash.centred(width, dash.h) })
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
