//! How each animal looks.

use canvas::{Canvas, Colour, Rect, hex};

use super::{Course, DOLPHIN, Figure, Flyer, Insect, Leaper, Quirk, Wildlife};
use crate::camera::FAR_PIXELS_PER_METRE;
use crate::figures::Figures;
use crate::palette::{SHADOW, SLATE};
use crate::view::{View, wave};

const FIREFLY: Colour = hex(0xe4fa84);
const BUTTERFLIES: [Colour; 2] = [hex(0xfff0a0), hex(0xf49040)];
const DRAGONFLY: Colour = hex(0x48d0e8);

impl Wildlife {
    pub(crate) fn paint_on_water(&self, frame: &mut Canvas, view: &View, figures: &Figures) {
        let mut afloat = |course: &Course, pose: &str, lift: i32| {
            let ((x, y), out) = (view.camera.project(course.place).pixel(), course.place.y - view.camera.focus().y);
            wake(frame, view, (x, y), course.speed);
            figures.get(pose, course.speed < 0.0).draw(frame, (x, y + 1 - lift), |ink| view.light.lit_at(ink, out));
        };
        for (_, (course, Quirk(quirk), Figure(poses))) in &mut self.animals.query::<(&Course, &Quirk, &Figure)>() {
            let feeding = (view.seconds / 9.0 + quirk).fract() > 0.82;
            afloat(course, poses[usize::from(feeding)], 0);
        }
        for (_, (course, Quirk(quirk), _)) in &mut self.animals.query::<(&Course, &Quirk, &Leaper)>() {
            let leap = (view.seconds / 5.0 + quirk * 0.3).fract() * 4.0;
            if let Some(pose) = DOLPHIN.get((leap * DOLPHIN.len() as f32) as usize) {
                afloat(course, pose, (wave(leap / 2.0) * 7.0) as i32);
            }
        }
    }

    /// Birds fade out to roost as the light fails.
    pub(crate) fn paint_in_air(&self, frame: &mut Canvas, view: &View) {
        let awake = (1.0 - view.light.darkness() * 1.2 - view.light.murk).clamp(0.0, 0.5) * 2.0;
        let wingtip = view.near(SLATE[1]).faded(awake);
        for (_, (course, Quirk(quirk), flyer)) in &mut self.animals.query::<(&Course, &Quirk, &Flyer)>() {
            let swoop = wave(view.seconds * 0.13 + quirk * 7.0) * flyer.swoop;
            let x = view.width() / 2 + ((course.place.x - view.camera.focus().x) * FAR_PIXELS_PER_METRE) as i32;
            let y = view.camera.horizon() - (flyer.altitude + swoop) as i32;
            let gliding = swoop < -0.3 * flyer.swoop;
            let beat = if gliding { 0.4 } else { wave(view.seconds * flyer.beats_per_second + quirk) };
            let (lift, plumage) = (beat * flyer.span as f32, view.light.lit_at(flyer.colour, 20.0).faded(awake));
            for reach in [-flyer.span, flyer.span] {
                let (wrist, tip) =
                    ((x + reach / 2, y - (lift * 0.4 + 1.0) as i32), (x + reach, y - (lift * 0.6) as i32));
                frame.path([(x, y), wrist, tip], plumage);
                frame.dot(tip.0, tip.1, wingtip);
            }
            frame.dot(x, y + flyer.span / 4, plumage);
        }
    }

    /// Insects fly only in fair weather.
    pub(crate) fn paint_insects(&self, frame: &mut Canvas, view: &View) {
        let (fair, darkness) = ((1.0 - view.light.murk * 5.0).max(0.0), view.light.darkness());
        let (day, night) = ((1.0 - darkness * 3.0).max(0.0) * fair, (darkness * 2.0 - 1.0).max(0.0) * fair);
        for (_, (Insect { haunt }, &Quirk(quirk))) in &mut self.animals.query::<(&Insect, &Quirk)>() {
            let roam = |pace: f32| wave((view.seconds + quirk * 31.0) * pace);
            let (x, y) = view.camera.on_bank(haunt.x + roam(0.07) * 1.6);
            let (y, beat) = (y - 14 + (haunt.y * 18.0 + roam(0.11) * 12.0) as i32, i32::from(roam(4.5) > 0.0));
            firefly(frame, (x, y), night * (roam(0.23) + 0.5).clamp(0.0, 1.0));
            if let Some(&wings) = BUTTERFLIES.get((quirk * 16.0) as usize) {
                butterfly(frame, (x, y + (roam(1.3) * 2.0) as i32), beat, view.near(wings).faded(day));
            } else if quirk > 0.95 {
                frame.fill(Rect::new(x - 3, y - 20, 7, 1), view.near(DRAGONFLY).faded(day));
                frame.fill(Rect::new(x, y - 22 + beat, 3, 2), Colour::WHITE.faded(day * 0.55));
            }
        }
    }
}

/// A shadow under a swimmer, and two spreading lines of ripples behind it.
fn wake(frame: &mut Canvas, view: &View, (x, y): (i32, i32), speed: f32) {
    let (way, gleam) = (speed.signum() as i32, view.light.gleam());
    for back in 0..(speed.abs() * 50.0).min(26.0) as i32 {
        let shine = (0.45 - back as f32 / 60.0) * (0.6 + 0.4 * wave(back as f32 / 6.0 - view.seconds));
        frame.dot(x + way * (5 - back * 2), y + back / 6, gleam.faded(shine));
        frame.dot(x + way * (4 - back * 2), y - back / 6, gleam.faded(shine));
    }
    frame.ellipse(Rect::new(x - 5, y - 1, 10, 4), SHADOW);
}

fn butterfly(frame: &mut Canvas, (x, y): (i32, i32), spread: i32, colour: Colour) {
    for left in [x - 1 - spread, x + spread] {
        frame.fill(Rect::new(left, y - 1, 1 + spread, 3 - spread), colour);
    }
}

fn firefly(frame: &mut Canvas, (x, y): (i32, i32), shine: f32) {
    if shine > 0.0 {
        for (size, share) in [(7, 0.1), (3, 0.3), (1, 1.0)] {
            frame.ellipse(Rect::new(x - size / 2, y - size / 2, size, size), FIREFLY.faded(shine * share));
        }
    }
}
