//! The fishing HUD: one instrument and one line of advice at a time, and what the hands and ears are told.

mod casting;
mod coach;
mod feel;
mod gauges;
mod loss;
mod rhythm;
mod shouts;
mod telling;
mod window;

use canvas::{Colour, Rect};
use fight::FightView;
use game::fishing::{Hint, Phase, Tip};
use game::{Event, Game};
use world::Point;

use self::feel::Feel;
pub(crate) use self::rhythm::stave;
use self::shouts::Shouts;
pub(crate) use self::telling::notice;
use self::telling::{Sight, Telling};
pub(crate) use self::window::{WINDOW_REACH, under_the_window};
use crate::screen::Outbox;
use crate::ui::Ui;

const MARGIN: i32 = 4;
const HAT_HEIGHT: i32 = 36;
/// The height of the panel under the angler's feet.
const DASH_HEIGHT: i32 = 30;
/// The width of a panel that has half of the smallest frame.
const SHARED_WIDTH: i32 = 312;

#[derive(Default)]
pub(crate) struct Hud {
    feel: Feel,
    shouts: Shouts,
    loss: loss::Card,
}

impl Hud {
    pub(crate) fn show(&mut self, ui: &mut Ui, game: &Game) {
        let view = game.fishing(game.me());
        let mut floor = ui.lane().inset(MARGIN);
        if ui.drawing() {
            window::show(ui, game);
            self.shouts.show(ui, game);
            self.loss.show(ui, game, view.loss);
        }
        let gauged = ui.settings.gauges;
        // In company the dash always has its row, where it lies over the toolbar.
        let shared_dash = ui.is_shared().then(|| ui.take_outer(&mut floor.take_bottom(DASH_HEIGHT), SHARED_WIDTH));
        let mut take_dash = || shared_dash.unwrap_or_else(|| floor.take_bottom(DASH_HEIGHT));
        match view.phase {
            Phase::Charging { power, usable, landing } => casting::show(ui, game, take_dash(), power, usable, landing),
            Phase::Waiting { jig: Some(work), .. } if gauged => rhythm::strip(ui, take_dash(), work, None),
            Phase::Working { work, left, listening, trolling: false }
                if gauged && view.hint != Some(Hint::Tip(Tip::Troll)) =>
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
            Phase::Fighting { fight, .. } if gauged => gauges::fight(ui, take_dash(), &fight),
            _ => {}
        }
        coach::show(ui, game, &view, floor);
    }

    pub(crate) fn hear(&mut self, event: &Event, game: &Game, out: &mut Outbox) {
        let Event::Fishing(event) = event else { return };
        let Telling { cue, jolt, sight } = Telling::of(event);
        let angler = game.angler(game.me()).position();
        let place = telling::place(event).or(game.fishing(game.me()).rig).unwrap_or(angler);
        out.cues.extend(cue.map(|cue| (cue, feel::pan(place, angler))));
        self.feel.jolt(jolt);
        match sight {
            Sight::World | Sight::Notice => {}
            Sight::Shout(id) => self.shouts.add(id, place),
            Sight::Card => self.loss.raise(),
        }
    }

    pub(crate) fn tick(&mut self, game: &Game, out: &mut Outbox) {
        self.feel.step(game, out);
        self.shouts.step();
        self.loss.step(game);
    }
}

/// An instrument's panel, `width` wide unless it has a corner to fill. Returns the room inside it.
fn dash_panel(ui: &mut Ui, dash: Rect, width: i32) -> Rect {
    ui.panel(if ui.is_shared() { dash } else { dash.centred(width, dash.h) })
}

/// A box of `size` that stands `lift` pixels above a place on the water, clear of the angler and within the frame.
fn above(ui: &Ui, game: &Game, place: Point, size: (i32, i32), lift: i32) -> Rect {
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
