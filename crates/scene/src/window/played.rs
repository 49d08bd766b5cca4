//! `PlayedFish`: the hooked fish in the water window.

use base::Trick;
use canvas::{Canvas, Colour};
use fight::Course;
use fishart::Sprites;
use world::RefugeKind;

use super::backdrop::SURFACE;
use super::swimmer::{Tank, paint_bubbles};
use crate::fish::Attitude;
use crate::hooked::{Body, Murk, ON_ITS_TAIL, Posture, Trappings, on_screen};
use crate::px::{Px, arc, ease, px, wave};
use crate::state::{Fish, Hooked};

/// The greatest share of the window's width that a fish fills.
const FULLEST: f32 = 0.66;
/// Pixels of fish on which a trick can be read, and which a charger grows to as it comes.
const LEGIBLE: (f32, f32) = (62.0, 96.0);
/// The share of the water's depth by which the view rises for a tail-walker, and for a fish that floats.
const RISE: (f32, f32) = (0.72, 0.3);

#[derive(Clone, Copy, Debug)]
pub(super) struct PlayedFish {
    pub(super) fish: Fish,
    body: Body,
    /// See [`Murk::colour`].
    colour: f32,
    hurried: bool,
    /// Pixels of length that it is given at least, so that a trick can be read.
    least_width: f32,
    /// Rows by which the view has risen, to show a trick that is played above the water.
    risen: f32,
}

impl PlayedFish {
    pub(super) fn new(fish: Fish, attitude: Attitude) -> Self {
        let body = Body { art: fish.art, width: 0.0, pose: fishart::Pose::Still, attitude };
        Self { fish, body, colour: 0.0, hurried: false, least_width: 0.0, risen: 0.0 }
    }

    pub(super) fn attitude(&self) -> Attitude {
        self.body.attitude
    }

    pub(super) fn mouth(&self) -> Px {
        self.body.mouth()
    }

    pub(super) fn step(&mut self, hooked: &Hooked, facing: f32, tank: Tank, clock: u32) {
        let (carriage, attitude) = (hooked.posture.carriage(), &mut self.body.attitude);
        let trick = hooked.act.map(|act| act.trick);
        let coming = hooked.act.filter(|_| hooked.posture == Posture::Charging).map_or(0.0, |act| act.through);
        ease(&mut self.least_width, trick.map_or(0.0, |_| LEGIBLE.0 + (LEGIBLE.1 - LEGIBLE.0) * coming), 0.12);
        let rise = match (trick, hooked.posture) {
            _ if hooked.hole.is_some() => 0.0,
            (Some(Trick::TailWalker), _) => RISE.0,
            (_, Posture::BellyUp) => RISE.1,
            _ => 0.0,
        };
        ease(&mut self.risen, rise * (tank.bed - SURFACE as f32), 0.12);
        let width = (18.0 + 0.62 * self.fish.length.0).max(self.least_width).min(FULLEST * tank.width);
        let width = if trick == Some(Trick::TailWalker) { width.min(0.82 * tank.bed) } else { width };
        let course = hooked.posture.course().map(on_screen).unwrap_or_default();
        let way = match hooked.refuge() {
            Some(cover) if cover.kind != RefugeKind::Hull => cover.side,
            _ if course.x != 0.0 => course.x,
            _ => facing,
        };
        // Both run from 0 to 1 over the room that its body leaves, and a jump goes above 0.
        let (across, down, pitch) = match (hooked.posture, hooked.refuge()) {
            (Posture::Jumping(share), _) if trick == Some(Trick::TailWalker) => {
                (0.5 + 0.5 * way * (share - 0.5), 0.0, ON_ITS_TAIL + 0.3 * wave(clock, 10))
            }
            (Posture::BellyUp, _) => (0.5, 0.0, 0.06 * wave(clock, 110)),
            (Posture::Sulking, _) => (0.5, 1.1, 0.0),
            (Posture::Turning(_) | Posture::Running(_), None) if trick.is_some_and(keeps_to_the_middle) => {
                (0.5 + 0.12 * way, 0.55, 0.0)
            }
            (Posture::Jumping(share), _) => (0.5 + way * (share - 0.5), 0.15 - 0.45 * arc(share), 1.1 - 2.2 * share),
            (_, Some(cover)) if cover.kind == RefugeKind::Hull => (0.5, 0.35, -0.15),
            (_, Some(cover)) => (0.5 + way * (0.55 * cover.urgency - 0.25), 0.75, -0.4 * course.y.max(0.0)),
            (Posture::Turning(_), _) => (0.5 - 0.15 * course.x, hooked.depth, -0.5 * course.y),
            (Posture::Running(Course::Left | Course::Right), _) => (0.5 + 0.4 * way, hooked.depth, -0.05),
            (Posture::Running(_), _) => (0.5, 0.5 + 0.45 * course.y, -0.55 * course.y),
            _ => (0.5, hooked.depth, 0.0),
        };
        let (top, bottom) = (SURFACE as f32 + 4.0 + 0.14 * width, tank.bed - (0.3 * width).min(28.0));
        let goal = px(width / 2.0 + (tank.width - width) * across, top + (bottom - top) * down + 2.0 * wave(clock, 50));
        let surface = SURFACE as f32 + self.risen;
        let goal = match (trick, hooked.posture) {
            (Some(Trick::TailWalker), Posture::Jumping(share)) => {
                px(goal.x, surface - (2.5 * arc(share)).min(1.0) * (0.4 * width).min(surface - 0.5 * width))
            }
            (_, Posture::BellyUp) => px(goal.x, surface + 0.06 * width),
            _ => goal + px(0.0, self.risen),
        };
        attitude.centre = attitude.centre.toward(goal, if hooked.posture.jump().is_some() { 0.3 } else { 0.1 });
        ease(&mut attitude.facing, way, 0.18);
        // A long fish has no room to stand on end.
        let room = (70.0 / width).min(1.0);
        ease(&mut attitude.pitch, room * (pitch + carriage.nose + 3.0 * carriage.wriggle * wave(clock, 9)), 0.2);
        carriage.shape(&mut attitude.size.y, 1.0, clock);
        // Head on, a fish looks short.
        ease(&mut attitude.size.x, if hooked.posture == Posture::Charging { 0.65 } else { 1.0 }, 0.15);
        ease(&mut self.colour, hooked.colour(), 0.12);
        (self.body.width, self.body.pose) = (width, (carriage.stroke)(clock.into()));
        self.hurried = hooked.run.is_some();
    }

    /// Slides all that has been painted down, under more of the sky.
    fn raise_the_view(&self, frame: &mut Canvas) {
        let (width, sky) = (frame.width() as usize, frame.get(0, 0));
        let (pixels, added) = (frame.pixels_mut(), self.risen as usize * width);
        let kept = pixels.len().saturating_sub(added);
        pixels.rotate_left(kept);
        pixels.iter_mut().take(added).for_each(|pixel| *pixel = sky);
    }

    pub(super) fn paint(&self, frame: &mut Canvas, sprites: &Sprites, hooked: &Hooked, shadow: Colour, clock: u32) {
        self.raise_the_view(frame);
        let murk = Murk { shadow, colour: self.colour, opacity: 1.0, rim: Colour::WHITE.faded(0.35) };
        self.body.paint_sunk(frame, sprites, murk);
        paint_bubbles(frame, self.mouth(), self.hurried.then_some(self.body.attitude.facing), clock);
        if let Some(act) = hooked.act {
            let to_the_rod = px(frame.width() as f32 / 2.0 + 60.0 * hooked.effort.steer.x, 0.0) - self.mouth();
            Trappings {
                act,
                posture: hooked.posture,
                body: &self.body,
                surface: Some(SURFACE as f32 + self.risen),
                home: to_the_rod * (1.0 / to_the_rod.length().max(1.0)),
                foam: Colour::WHITE.faded(0.9),
                light: &|ink| ink,
                clock,
            }
            .paint(frame);
        }
    }
}

/// What surrounds the fish in these tricks needs the room that a run would take.
fn keeps_to_the_middle(trick: Trick) -> bool {
    matches!(trick, Trick::CurrentRider | Trick::SoftMouth | Trick::Circler | Trick::Feinter)
}
