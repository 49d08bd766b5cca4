//! `Crowd`: the fisherman and four others, who come to see a legend landed. Afloat they come in boats.

use base::PersonId;
use canvas::{Canvas, Colour, Rect, Sheet, grain, hex};
use game::Footing;
use world::Point;

use crate::angler::{Bearing, Outfit, paint_onlooker};
use crate::boat::{self, Boat};
use crate::px::{Px, px};
use crate::stage::Stage;
use crate::state::AnglerState;

/// Each one's head, and where they stand from the angler in pixels: on the bank, and in a boat. The far ones are first.
const PEOPLE: [(&str, Px, Px); 5] = [
    ("scarf", px(104.0, 3.0), px(142.0, 2.0)),
    ("cap", px(-116.0, 4.0), px(-168.0, 2.0)),
    (FISHERMAN, px(-84.0, 8.0), px(-138.0, 4.0)),
    ("plaits", px(72.0, 9.0), px(164.0, 5.0)),
    ("cap", px(134.0, 11.0), px(186.0, 3.0)),
];
/// Pixels from the angler to the middle of each of the two boats.
const BOATS: [f32; 2] = [-154.0, 160.0];
/// Steps that they take to come while the fight is on, once it is won, and to go.
const STEPS: (f32, f32, f32) = (260.0, 80.0, 330.0);
/// Pixels in a pair of paces.
const STRIDE: f32 = 40.0;
const PETALS: [Colour; 4] = [hex(0xfff4c0), hex(0xffc850), hex(0xf08c80), hex(0xa8e0f0)];

const FISHERMAN: &str = "osip";

/// For each onlooker, the summer and the winter clothes.
pub(crate) fn outfits(sheet: &Sheet) -> Vec<[Outfit; 2]> {
    let dress = |row, head| [false, true].map(|winter| Outfit::of_an_onlooker(sheet, row, head, winter));
    (1..).zip(PEOPLE).map(|(row, (head, ..))| dress(row, head)).collect()
}

#[derive(Default)]
pub(super) struct Crowd {
    /// Where the fisherman comes from.
    stall: Point,
    round: Point,
    afloat: bool,
    /// From 0, out of sight, to 1, all there.
    come: f32,
    leaving: bool,
    /// Steps for which they have had something to cheer.
    cheered: u32,
}

impl Crowd {
    pub(super) fn new(stall: Point) -> Self {
        Self { stall, ..Self::default() }
    }

    pub(super) fn is_out(&self) -> bool {
        self.come > 0.0
    }

    pub(super) fn gather_round(&mut self, angler: &AnglerState) {
        (self.round, self.afloat) = (angler.place, matches!(angler.footing, Footing::Boat | Footing::Deck));
    }

    pub(super) fn step(&mut self, watching: bool, cheering: bool) {
        let steps = match (cheering, watching) {
            (true, _) => STEPS.1,
            (false, true) => STEPS.0,
            (false, false) => -STEPS.2,
        };
        (self.come, self.leaving) = ((self.come + 1.0 / steps).clamp(0.0, 1.0), steps < 0.0);
        self.cheered = if cheering { self.cheered + 1 } else { 0 };
    }

    pub(super) fn paint(&self, frame: &mut Canvas, stage: &Stage, winter: bool) {
        if !self.is_out() {
            return;
        }
        let (angler, width) = (stage.at(self.round), frame.width() as f32);
        // Pixels that someone has still to come to a place `aside`, from beyond the edge on that side.
        let short_of = |aside: f32, lead: f32| {
            let to_the_edge = if aside < 0.0 { angler.x } else { width - angler.x };
            aside.signum() * to_the_edge.max(aside.abs()) * (1.0 - self.come * (1.0 + lead)).max(0.0)
        };
        let heave = |aside: f32| {
            if self.afloat { Boat::heave(stage.clock + aside.signum().max(0.0) as u32 * 60) } else { px(0.0, 0.0) }
        };
        for aside in BOATS.into_iter().filter(|_| self.afloat) {
            let floor = angler + px(aside + short_of(aside, 0.0), 2.0) + heave(aside);
            boat::paint_visiting(frame, stage, floor, -aside.signum());
        }
        for (nth, (head, on_the_bank, in_a_boat)) in PEOPLE.into_iter().enumerate() {
            let place = if self.afloat { in_a_boat } else { on_the_bank };
            let (side, mut short) = (place.x.signum(), short_of(place.x, f32::from(!self.afloat) * 0.07 * nth as f32));
            if head == FISHERMAN && !self.afloat {
                let to_the_stall = stage.at(Point::new(self.stall.x, self.round.y)).x - angler.x - place.x;
                short = to_the_stall.clamp(-width, width) * (1.0 - 1.2 * self.come).max(0.0);
            }
            let bearing = match self.cheered {
                _ if short != 0.0 && !self.afloat => Bearing::Walking {
                    way: short.signum() * if self.leaving { 1.0 } else { -1.0 },
                    stride: stage.clock as f32 * 2.0 / STRIDE,
                },
                0 => Bearing::Watching { way: -side },
                _ => Bearing::Cheering,
            };
            let ground = Px::from((angler + place + px(short, 0.0) + heave(side)).whole());
            let outfit =
                if head == FISHERMAN { stage.art.person(PersonId::of(head)) } else { stage.art.onlooker(nth, winter) };
            paint_onlooker(frame, stage, outfit, ground, bearing, stage.clock + 13 * nth as u32);
        }
        if self.cheered > 0 && self.come == 1.0 {
            paint_petals(frame, angler, stage.clock);
        }
    }
}

/// Thrown up by the crowd, and drifting down round the angler.
fn paint_petals(frame: &mut Canvas, angler: Px, clock: u32) {
    for petal in 0..80 {
        let age = (grain(petal, 0, 51) + (clock % 130) as f32 / 130.0).fract();
        let from = (50.0 + 90.0 * grain(petal, 1, 51)) * if petal % 2 == 0 { 1.0 } else { -1.0 };
        let height = (40.0 + 70.0 * grain(petal, 2, 51)) * crate::px::arc(age.sqrt());
        let (x, y) = (angler + px(from * (1.0 - 0.8 * age * grain(petal, 3, 51)), -34.0 - height)).whole();
        let is_edge_on = (clock / 6 + petal as u32).is_multiple_of(3);
        let colour = PETALS[petal as usize / 2 % PETALS.len()].faded(4.0 * (1.0 - age));
        frame.fill(Rect::new(x, y, 3, if is_edge_on { 1 } else { 2 }), colour);
    }
}
