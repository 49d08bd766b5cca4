//! Who is in the aquarium: the anglers, a scene's cast, and the people who come to look as the halls fill.

use base::{Moment, PersonId};
use canvas::{Canvas, Rect, grain};
use content::{Facing, Gesture};
use game::PlayerView;
use scenery::{Camera, Light};
use world::{Conditions, Point};

use super::{Bay, FEET, pixels};
use crate::angler::{Mime, Outfit, paint_strolling};
use crate::art::Art;
use crate::px::Px;
use crate::stage::Stage;
use crate::{Acting, Mark, Role, Staging};

/// Who keeps the aquarium. She draws by the first tank, this many metres in, while she has no scene to play.
pub const CURATOR: (PersonId, f32) = (PersonId::of("agatha"), 10.0);
/// The onlookers who come, one more for each so many fish of a hall.
const SIGHTSEERS: ([usize; 5], usize) = ([3, 0, 1, 4, 0], 6);
/// Steps for which one of them looks, and then walks, and the metres that they walk.
const ROUND: (u32, u32, f32) = (520, 200, 7.5);
/// The room that one figure takes, with its boots in the middle of the fourth row from the foot.
const FIGURE: (i32, i32) = (56, 64);
const STRIDE_METRES: f32 = 3.2;

#[derive(Default)]
pub(super) struct Visitors {
    /// Each with the way that they moved in the last step: -1, 0 or 1.
    marks: Vec<(Mark, f32)>,
}

impl Visitors {
    pub(super) fn step(&mut self, game: PlayerView, staging: &Staging) {
        let anglers = game.angler_ids().filter_map(|who| {
            let acting = Acting::new(Gesture::Stand, Facing::Water);
            Some(Mark { role: Role::Angler(who), x: game.of(who).visitor()?.x, acting })
        });
        let acting = Acting { holds: Some("prop_notebook".into()), ..Acting::new(Gesture::Write, Facing::Right) };
        let keeper =
            game.content().people.person(CURATOR.0).map(|it| Mark { role: Role::Person(it.id), x: CURATOR.1, acting });
        let unstaged = keeper.into_iter().chain(anglers).filter(|mark| !staging.has(mark.role));
        let follow = |mark: Mark| {
            let moved = self.place_of(mark.role).map_or(0.0, |before| mark.x - before);
            (mark, if moved == 0.0 || moved.abs() > 1.0 { 0.0 } else { moved.signum() })
        };
        self.marks = unstaged.chain(staging.marks.iter().cloned()).map(follow).collect();
    }

    pub(super) fn place_of(&self, role: Role) -> Option<f32> {
        self.marks.iter().find(|(mark, _)| mark.role == role).map(|(mark, _)| mark.x)
    }

    pub(super) fn paint(&self, frame: &mut Canvas, bays: &[Bay], game: PlayerView, art: &Art, clock: u32) {
        let Some((left, top)) = bays.first().map(|bay| bay.origin) else { return };
        let noon = Staging { hour: Some(12.0), ..Staging::default() }.conditions(game, game.water());
        let (camera, light) = (
            Camera::new(frame.bounds(), game.water(), Point::default()),
            Conditions { moment: Moment::at(0, 18), ..noon },
        );
        let stage = Stage { camera: &camera, light: Light::of(&light), art, clock, wind: 0.0 };
        for bay in bays {
            let (from, to) = bay.hall.tank;
            for (nth, outfit) in (0..).zip(SIGHTSEERS.0).take(game.hall_progress(bay.hall.water).0 / SIGHTSEERS.1) {
                let (x, way, acting) = sightseer(clock + 251 * nth, nth);
                let x = from + 5.0 + (to - from - 10.0 - ROUND.2) * [0.15, 0.6, 0.9, 0.35, 0.75][nth as usize] + x;
                let feet = (left + pixels(x), top + FEET - 15);
                paint_figure(frame, &stage, art.onlooker(outfit, false), feet, (x, way), acting);
            }
        }
        for (Mark { role, x, acting }, way) in &self.marks {
            let (outfit, back) = match *role {
                Role::Angler(who) => (art.outfit(who.index(), false), 3 * who.index() as i32),
                Role::Person(id) => (art.person(id), 4),
            };
            paint_figure(frame, &stage, outfit, (left + pixels(*x), top + FEET - back), (*x, *way), acting.clone());
        }
    }
}

/// Metres from where they began, the way that they are walking, and what they do while they stand.
fn sightseer(clock: u32, nth: u32) -> (f32, f32, Acting) {
    let (round, into) = (clock / (ROUND.0 + ROUND.1), clock % (ROUND.0 + ROUND.1));
    let (walked, is_outward) = (into.saturating_sub(ROUND.0) as f32 / ROUND.1 as f32, round.is_multiple_of(2));
    let way = if walked == 0.0 { 0.0 } else { 2.0 * f32::from(is_outward) - 1.0 };
    let points = grain((clock / 90) as i32, nth as i32, 1) < 0.3;
    let facing = if is_outward { Facing::Left } else { Facing::Right };
    let acting = Acting::new(if points { Gesture::Point } else { Gesture::Think }, facing);
    (ROUND.2 * if is_outward { walked } else { 1.0 - walked }, way, acting)
}

/// With its reflection in the floor.
fn paint_figure(
    frame: &mut Canvas,
    stage: &Stage,
    outfit: &Outfit,
    feet: (i32, i32),
    (x, way): (f32, f32),
    acting: Acting,
) {
    let (mut figure, boots) = (Canvas::new(FIGURE.0, FIGURE.1), (FIGURE.0 / 2, FIGURE.1 - 4));
    let area = Rect::new(feet.0 - boots.0, feet.1 - boots.1, FIGURE.0, FIGURE.1);
    if area.intersect(frame.bounds()).is_empty() {
        return;
    }
    if way == 0.0 {
        Mime::new(acting, outfit, stage.clock).paint(&mut figure, stage, outfit, Px::from(boots));
    } else {
        paint_strolling(&mut figure, stage, outfit, Px::from(boots), way * x / STRIDE_METRES, way);
    }
    let mirrored = Canvas::from_fn(FIGURE.0, FIGURE.1 / 2, |x, down| {
        figure.get(x, boots.1 - 3 * down / 2).faded(0.3 - 0.008 * down as f32)
    });
    frame.blit(&mirrored, area.x, feet.1 + 2);
    frame.blit(&figure, area.x, area.y);
}
