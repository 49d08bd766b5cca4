//! The hens that are heard in the yard. They keep near the worm farm, and roost after dark.

use canvas::{Canvas, Colour, Rect, grain, hex};

use crate::art::{INK, outlined};
use crate::px::{Px, px};
use crate::stage::Stage;

/// Each hen's feathers, and the middle of her beat from the worm farm's foot.
const FLOCK: [(Colour, (f32, f32)); 3] =
    [(hex(0xd88848), (84.0, 27.0)), (Colour::WHITE, (30.0, 31.0)), (hex(0xf0c888), (138.0, 34.0))];
/// Pixels that she strays to either side.
const RANGE: f32 = 22.0;
/// Steps in which she walks to a new place and pecks about there, and how many of them are the walk.
const ROUND: (u32, u32) = (420, 130);
const ROOSTING_DARKNESS: f32 = 0.6;

/// How far aside she is, whether she faces left, and her picture.
fn activity(hen: u32, clock: u32) -> (f32, bool, &'static str) {
    let clock = clock + 150 * hen + ROUND.1;
    let (round, into) = ((clock / ROUND.0) as i32, clock % ROUND.0);
    // To and fro, so that every walk is long enough for her legs.
    let place = |round: i32| RANGE * (0.4 + 0.6 * grain(round, 0, hen)) * if round % 2 == 0 { 1.0 } else { -1.0 };
    let (from, to) = (place(round + hen as i32), place(round + hen as i32 + 1));
    let picture = match into < ROUND.1 {
        true if (into / 8).is_multiple_of(2) => "hen_stepping",
        false if grain(round, (into / 12) as i32, hen) < 0.4 => "hen_pecking",
        _ => "hen_standing",
    };
    (from + (to - from) * (into as f32 / ROUND.1 as f32).min(1.0), to < from, picture)
}

pub(crate) fn paint_hens(frame: &mut Canvas, stage: &Stage, worm_farm: Px) {
    if stage.light.darkness() > ROOSTING_DARKNESS {
        return;
    }
    for (hen, (feathers, (across, down))) in (0..).zip(FLOCK) {
        let (aside, faces_left, picture) = activity(hen, stage.clock);
        let mut sprite = stage.art.sheet.get(picture).clone();
        sprite.recolour(sprite.bounds(), |_, _, ink| {
            if ink.alpha() > 0 && ink.luma() > 190 {
                feathers.mix(INK, 1.0 - f32::from(ink.luma()) / 255.0)
            } else {
                ink
            }
        });
        let foot = worm_farm + px(across + aside, down);
        frame.ellipse(Rect::new(foot.whole().0 - 6, foot.whole().1 - 3, 12, 4), INK.with_alpha(50));
        stage.stand(frame, &outlined(&if faces_left { sprite.mirrored() } else { sprite }), foot);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_hen_walks_the_way_she_faces_and_pecks_only_when_she_stands() {
        let day: Vec<_> = (0..5000).map(|clock| activity(1, clock)).collect();
        for (&(before, ..), &(aside, faces_left, picture)) in day.iter().zip(&day[1..]) {
            let step = aside - before;
            assert!(step.abs() < 0.5 && (step.abs() < 0.01 || (step < 0.0) == faces_left));
            assert!(picture != "hen_pecking" || aside.abs() > 0.3 * RANGE);
        }
        assert!(day.iter().any(|&(.., picture)| picture == "hen_pecking"));
    }
}
