//! The line between a rod's tip and whatever is on its end.

use canvas::{Canvas, Colour, Rect, grain, hex};
use fight::Drag;

use crate::art::INK;
use crate::px::{Px, arc, px, wave};
use crate::stage::Stage;

const PIECES: u32 = 16;
const THREAD: Colour = hex(0xf4f0e4);
const LOADED: Colour = hex(0xffd860);
pub(crate) const OVERSTRAINED: Colour = hex(0xff6040);
/// Pixels of line that are ragged when it is about to part.
const FRAYED_LENGTH: f32 = 44.0;

/// Tackle begins to hum and redden at three quarters of what it can bear: 0 until there, and 1 at the limit.
pub(crate) fn danger(strain: f32) -> f32 {
    (4.0 * strain - 3.0).clamp(0.0, 1.0)
}

/// White, yellow from half of what it can bear, and then red.
pub(crate) fn strained(thread: Colour, strain: f32) -> Colour {
    thread.mix(LOADED, (4.0 * strain - 1.8).clamp(0.0, 1.0)).mix(OVERSTRAINED, danger(strain))
}

#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Line {
    pub(crate) tip: Px,
    pub(crate) end: Px,
    /// 0 is taut and 1 hangs to the water. Below 0 it streams above, behind a flying rig.
    pub(crate) sag: f32,
    /// The share of what it can bear.
    pub(crate) strain: f32,
    /// An open drag throws it off in coils, and a locked one makes a bar of it.
    pub(crate) drag: Drag,
    /// Drops on it show which way it runs: 1 is out to the fish, and -1 in.
    pub(crate) running: f32,
    /// How far its end is worn through, from 0 to 1.
    pub(crate) fray: f32,
}

impl Line {
    /// The point a `share` of the way from the tip, in a wind from -1 to 1.
    pub(crate) fn point(&self, share: f32, wind: f32) -> Px {
        let span = (self.end - self.tip).length();
        let belly = px(wind * 0.16 * self.sag.abs() * span, self.sag * (3.0 + 0.2 * span).min(24.0));
        // The belly hangs nearer the rod, and the rest of the line lies along the water.
        self.tip.toward(self.end, share * (0.6 + 0.4 * share)) + belly * arc(share)
    }

    pub(crate) fn paint(&self, frame: &mut Canvas, stage: &Stage) {
        let (danger, span) = (danger(self.strain), (self.end - self.tip).length().max(1.0));
        let gust = stage.wind * (1.0 + 0.3 * wave(stage.clock, 130));
        let across = px(self.tip.y - self.end.y, self.end.x - self.tip.x) * (1.0 / span);
        let (pieces, coil) = if self.drag == Drag::Open { (2 * PIECES, 2.6) } else { (PIECES, 0.0) };
        let at = |share: f32| {
            let coiled = coil * wave(stage.clock + ((1.0 - share) * span * 0.6) as u32, 12);
            self.point(share, gust) + across * ((1.5 * danger * wave(stage.clock + 1, 4) + coiled) * arc(share))
        };
        let points = (0..=pieces).map(|piece| at(piece as f32 / pieces as f32).whole());
        let colour = strained(stage.lit(THREAD), self.strain);
        let tautness = 1.0 - self.sag.abs().min(1.0);
        frame.path(points.clone().map(|(x, y)| (x, y + 1)), INK.with_alpha(if self.strain > 0.0 { 90 } else { 45 }));
        if self.drag == Drag::Locked {
            let (aside, up) = if across.x.abs() > across.y.abs() { (1, 0) } else { (0, 1) };
            frame.path(points.clone().map(|(x, y)| (x + aside, y - up)), colour);
        }
        frame.path(points, colour.faded(0.62 + 0.33 * tautness));
        for drop in 0..if self.running == 0.0 { 0 } else { 3 } {
            let run = ((stage.clock + 12 * drop) % 36) as f32 / 36.0;
            let (x, y) = at(if self.running > 0.0 { run } else { 1.0 - run }).whole();
            frame.fill(Rect::new(x, y - 1, 2, 2), Colour::WHITE);
        }
        paint_fray(frame, |pixels| at((1.0 - pixels / span).max(0.0)), across, self.fray, stage.clock);
        if self.strain > 0.92 {
            paint_twang(frame, at(0.45), stage.clock);
        }
    }
}

/// Strands that stand out `across` a line that is worn by `fray`. `back` gives the point so many pixels from its end.
pub(crate) fn paint_fray(frame: &mut Canvas, back: impl Fn(f32) -> Px, across: Px, fray: f32, clock: u32) {
    let colour = LOADED.mix(OVERSTRAINED, (1.6 * fray).min(1.0));
    for strand in 0..(12.0 * fray).ceil() as i32 {
        let pixels = 4.0 + FRAYED_LENGTH * strand as f32 / 12.0;
        let length = (2.0 + 3.0 * fray * grain(strand, (clock / 6 % 4) as i32, 21)) * (1 - 2 * (strand % 2)) as f32;
        frame.line(back(pixels).whole(), back(pixels + 3.0).whole(), colour);
        frame.line(back(pixels).whole(), (back(pixels + 2.0) + across * length).whole(), colour);
    }
}

/// Sparks round a line that is about to part.
fn paint_twang(frame: &mut Canvas, centre: Px, clock: u32) {
    let grown = (clock % 12) as f32 / 3.0;
    for ray in 0..6 {
        let way = Px::heading(ray as f32 * std::f32::consts::FRAC_PI_3 + 0.5);
        frame.line((centre + way * (3.0 + grown)).whole(), (centre + way * (6.0 + grown)).whole(), hex(0xfff4c0));
    }
}
