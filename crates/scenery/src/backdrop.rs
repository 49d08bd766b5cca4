//! The land beyond the water: strips that slide past at their own speeds, and the landmarks that move on them.

use base::Repair;
use canvas::{Canvas, Colour, Rect, grain, hex};

use crate::camera::FAR_PIXELS_PER_METRE;
use crate::glow::glow;
use crate::layer::Layer;
use crate::painter::Painter;
use crate::palette::{DRIFTWOOD, Flora, LAMPLIGHT, PLASTER, SNOW, THATCH, WOOD};
use crate::view::{View, wave};
use crate::weather::{smoke, veil};

/// Every strip is this wide, with its middle opposite the middle of the water. A wider frame repeats it.
pub(crate) const STRIP_WIDTH: i32 = 1600;
/// The row of a strip at which the water begins.
pub(crate) const GROUND: i32 = 132;
/// From one end of a strip to the other.
pub(crate) const ALL_ALONG: (i32, i32) = (0, STRIP_WIDTH);

/// How far away a strip is.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Distance {
    Horizon,
    Far,
    Middle,
    Bank,
}

impl Distance {
    /// Pixels moved for a metre walked, and the share of haze on a clear day.
    fn parallax_and_haze(self) -> (f32, f32) {
        match self {
            Self::Horizon => (0.7, 0.7),
            Self::Far => (1.8, 0.46),
            Self::Middle => (3.8, 0.3),
            Self::Bank => (FAR_PIXELS_PER_METRE, 0.11),
        }
    }
}

/// Something on a strip that moves.
#[derive(Clone, Debug)]
pub(crate) enum Motion {
    Wheel {
        radius: f32,
        repair: Repair,
    },
    Windmill {
        radius: f32,
    },
    Smoke,
    Waterfall {
        width: i32,
        height: i32,
    },
    Beacon,
    /// Waves that burst on the foot of a rock.
    Breakers {
        width: i32,
    },
    /// It crosses the strip at `speed` pixels a second.
    Ship {
        picture: Layer,
        speed: f32,
    },
}

impl Motion {
    /// A mill wheel that turns.
    pub(crate) fn wheel(radius: f32) -> Self {
        Self::Wheel { radius, repair: Repair::Done }
    }
}

#[derive(Clone, Debug)]
pub(crate) struct Strip {
    land: Layer,
    parallax: f32,
    haze: f32,
    motions: Vec<((i32, i32), Motion)>,
}

impl Strip {
    pub(crate) fn new(distance: Distance, flora: &Flora, paint: impl FnOnce(&mut Painter)) -> Self {
        let mut painter = Painter::new(STRIP_WIDTH, GROUND, flora, distance as u64);
        paint(&mut painter);
        let (parallax, haze) = distance.parallax_and_haze();
        Self { land: Layer::new(&painter.canvas, (0, 0)), parallax, haze, motions: Vec::new() }
    }

    #[must_use]
    pub(crate) fn with(mut self, at: (i32, i32), motion: Motion) -> Self {
        self.motions.push((at, motion));
        self
    }

    /// If it has a mill wheel, puts that in a state of `repair` and shuts off its water.
    pub(crate) fn stop_the_mill(&mut self, state: Repair) {
        let mut motions = self.motions.iter_mut();
        if let Some((_, Motion::Wheel { repair, .. })) = motions.find(|it| matches!(it.1, Motion::Wheel { .. })) {
            *repair = state;
            self.motions.retain(|it| !matches!(it.1, Motion::Waterfall { .. }));
        }
    }

    /// High ground stands clear of the haze that its distance would give it.
    #[must_use]
    pub(crate) fn with_haze(self, haze: f32) -> Self {
        Self { haze, ..self }
    }

    /// `walked` is the camera's distance from the middle of the water, in metres.
    pub(crate) fn paint(&self, frame: &mut Canvas, view: &View, walked: f32) {
        let left = (view.width() - STRIP_WIDTH) / 2 - (walked * self.parallax).round() as i32;
        let top = view.camera.horizon() - GROUND;
        let thickening = view.light.murk * (0.62 + self.haze) + view.light.mood.mist * 0.17;
        let haze = self.haze + (1.0 - self.haze) * thickening.min(0.96);
        // After dark the land stands as a shadow against the sky, and only its windows keep their light.
        let unlit = [1.0 - 0.24 * view.light.darkness().powi(2); 3];
        let light = |colour| view.light.built(if colour == LAMPLIGHT { colour } else { colour.lit(unlit) }, haze);
        for x in (left.rem_euclid(STRIP_WIDTH) - STRIP_WIDTH..view.width()).step_by(STRIP_WIDTH as usize) {
            self.land.draw(frame, (x, top), light);
        }
        for ((x, y), motion) in &self.motions {
            let at = (left + x, top + y);
            match motion {
                Motion::Wheel { radius, repair: Repair::Done } => {
                    wheel(frame, at, *radius, view.seconds * -0.07, light)
                }
                Motion::Wheel { radius, repair } => stopped_wheel(frame, at, *radius, *repair, light),
                Motion::Windmill { radius } => sails(frame, at, *radius, view.blown * 0.2 + 0.1, light(WOOD[1])),
                Motion::Smoke => smoke(frame, view, at, 0.6, light(PLASTER[4])),
                Motion::Waterfall { width, height } => fall(frame, view, Rect::new(at.0, at.1, *width, *height), light),
                Motion::Beacon => beacon(frame, view, at),
                Motion::Breakers { width } => spray(frame, view, at, *width, light(SNOW[5])),
                Motion::Ship { picture, speed } => {
                    let sailed = (x + (view.seconds * speed) as i32).rem_euclid(STRIP_WIDTH);
                    picture.draw(frame, (left + sailed, at.1), light);
                }
            }
        }
    }

    /// Mist gathers at the foot of a strip and parts it from the next.
    pub(crate) fn paint_mist(frame: &mut Canvas, view: &View, dampness: f32) {
        const ROWS: i32 = 26;
        let thickness = (0.12 + 0.3 * view.light.mood.mist) * dampness;
        let colour = view.light.mood.haze.mix(view.light.mood.sky[5], 0.35);
        for up in 1..=ROWS {
            veil(frame, view.camera.horizon() - up, colour, thickness * (1.0 - up as f32 / ROWS as f32));
        }
    }
}

/// The point `radius` from `centre` after a number of `turns`.
fn around(centre: (i32, i32), radius: f32, turns: f32) -> (i32, i32) {
    let (down, across) = (turns * std::f32::consts::TAU).sin_cos();
    (centre.0 + (across * radius).round() as i32, centre.1 + (down * radius).round() as i32)
}

fn wheel(frame: &mut Canvas, hub: (i32, i32), radius: f32, turns: f32, light: impl Fn(Colour) -> Colour) {
    const PADDLES: i32 = 16;
    let (wood, size) = (WOOD.map(light), radius as i32);
    // The dark of the wheel pit sets the spokes off from the trees behind.
    frame.ellipse(Rect::new(hub.0 - size, hub.1 - size, 2 * size + 1, 2 * size + 1), wood[0].faded(0.65));
    for (centre, spoke, rim) in [((hub.0 + 2, hub.1), wood[0], wood[0]), (hub, wood[3], wood[4])] {
        for paddle in 0..PADDLES {
            let turns = turns + paddle as f32 / PADDLES as f32;
            let inner = if paddle % 2 == 0 { 0.0 } else { radius - 4.0 };
            frame.line(around(centre, inner, turns), around(centre, radius + 2.0, turns), spoke);
        }
        for (ring, colour) in [(radius - 4.0, spoke), (radius - 1.0, spoke), (radius, rim)] {
            frame.path((0..=32).map(|step| around(centre, ring, step as f32 / 32.0)), colour);
        }
    }
    frame.ellipse(Rect::new(hub.0 - 2, hub.1 - 2, 5, 5), wood[1]);
}

/// Off its axle with a third of its rim gone, or back on it and in scaffolding.
fn stopped_wheel(frame: &mut Canvas, hub: (i32, i32), radius: f32, repair: Repair, light: impl Fn(Colour) -> Colour) {
    let size = radius as i32;
    if repair == Repair::UnderWay {
        wheel(frame, hub, radius, 0.0, &light);
        for step in [-1, 0, 1] {
            frame.fill(Rect::new(hub.0 + step * (size + 2), hub.1 - size - 8, 1, 2 * size + 6), light(THATCH[5]));
            frame.fill(Rect::new(hub.0 - size - 5, hub.1 - 7 + step * 12, 2 * size + 11, 2), light(THATCH[4]));
        }
        return;
    }
    let (wood, hub) = (DRIFTWOOD.map(light), (hub.0 + 3, hub.1 + 4));
    frame.clipped(Rect::new(hub.0 - 2 * size, hub.1 - 2 * size, 4 * size, 2 * size + 11), |frame| {
        for (spoke, length) in (0..).zip([1.1, 1.1, 1.1, 1.1, 1.1, 1.1, 0.5, 0.8]) {
            let end = around(hub, radius * length, 0.04 + spoke as f32 / 8.0);
            frame.line((hub.0 + 1, hub.1), (end.0 + 1, end.1), wood[0]);
            frame.line(hub, end, wood[4]);
        }
        for (ring, tone) in [(radius - 4.0, 3), (radius - 2.0, 0), (radius - 1.0, 3), (radius, 5)] {
            frame.path((0..=22).map(|step| around(hub, ring, step as f32 / 32.0)), wood[tone]);
        }
    });
}

fn sails(frame: &mut Canvas, hub: (i32, i32), radius: f32, turns: f32, colour: Colour) {
    for sail in 0..4 {
        let turns = turns + sail as f32 / 4.0;
        frame.line(hub, around(hub, radius, turns), colour);
        let cloth = [(0.3, 0.0), (1.0, 0.0), (1.0, 0.04), (0.38, 0.1)].map(|(out, turn)| {
            let (x, y) = around(hub, radius * out, turns + turn);
            (x as f32, y as f32)
        });
        frame.polygon(&cloth, colour.faded(0.6));
    }
}

/// Threads of water, each falling at its own pace. Ice holds them still.
fn fall(frame: &mut Canvas, view: &View, area: Rect, light: impl Fn(Colour) -> Colour) {
    let water = [hex(0x6aa8c8), hex(0xa4d4e4), hex(0xdcf0f4), Colour::WHITE].map(light);
    let seconds = if view.conditions.frozen { 0.0 } else { view.seconds };
    let flare = area.h / 14;
    frame.recolour(area.pad(-flare, 0), |x, y, rock| {
        let (thread, down) = (x - area.x, y - area.y);
        let beyond = (-thread).max(thread - area.w + 1);
        let streak = grain(thread, (down + 900 - (seconds * (22.0 + 14.0 * grain(thread, 0, 1))) as i32) / 6, 2);
        if beyond * 14 > down { rock } else { water[(streak * if beyond > 0 { 2.5 } else { 4.0 }) as usize] }
    });
    if !view.conditions.frozen {
        spray(frame, view, (area.centre().0, area.bottom()), area.w * 2 + 6, water[3]);
    }
}

fn spray(frame: &mut Canvas, view: &View, (x, y): (i32, i32), width: i32, colour: Colour) {
    for puff in 0..width / 3 {
        let (life, age) = view.cycle(puff + width, 2.2);
        let size = (wave(age / 2.0) * (3.0 + 4.0 * grain(puff, life, 4))) as i32;
        let left = x - width / 2 + (grain(puff, life, 3) * width as f32) as i32 - size;
        frame.ellipse(Rect::new(left, y - size, size * 2, size + 1), colour.faded(0.9 - 0.6 * age));
    }
}

/// A beam that sweeps round: long when side on, and a flare when it faces the viewer.
fn beacon(frame: &mut Canvas, view: &View, (x, y): (i32, i32)) {
    let strength = view.light.lamps() * (0.3 + 0.7 * view.light.darkness());
    if strength == 0.0 {
        return;
    }
    let turns = view.seconds / 11.0 + 0.66;
    let reach = wave(turns) * 260.0;
    for out in 3..reach.abs() as i32 {
        let share = out as f32 / reach.abs();
        let (column, half) = (x + out * reach.signum() as i32, 1 + (share * 13.0) as i32);
        for half in [half, half / 2] {
            let beam = LAMPLIGHT.mix(Colour::WHITE, 0.4).faded(0.3 * strength * (1.0 - share));
            frame.fill(Rect::new(column, y - half, 1, 2 * half + 1), beam);
        }
    }
    glow(frame, (x, y), 16 + (wave(turns + 0.25).max(0.0).powi(4) * 22.0) as i32, strength);
}
