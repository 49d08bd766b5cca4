//! Digging, crafting, hauling a pot, holding up a find, and sleeping out of doors.

use canvas::{Canvas, Colour, Rect, grain, hex};
use content::{Facing, Gesture};

use super::{Chore, Doer, tossed};
use crate::angler::{paint_sleeper, paint_strolling};
use crate::people::Sleep;
use crate::px::{Px, px, wave};
use crate::spray::paint_ring;

const EARTH: [Colour; 2] = [hex(0x6c4430), hex(0xa06838)];
const SHAVINGS: [Colour; 2] = [hex(0xffe8a0), hex(0xd8a868)];
const DROPS: [Colour; 2] = [hex(0xb8e4f0), Colour::WHITE];
const ROPE: Colour = hex(0xd8b878);
/// Pixels from a patch's place on the bank to the boots of whoever works it, and the steps that the way there takes.
const AT_THE_PATCH: (Px, u32) = (px(-19.0, 21.0), 12);
/// Pixels from the boots to the foot of a trestle, and to where a pot breaks the surface.
const TRESTLE: Px = px(20.0, 2.0);
const POT_RISES: Px = px(38.0, -30.0);
/// The beat at which a cheer has its arms up and its feet on the ground.
const STRETCHING: u32 = 0;

pub(super) fn paint(frame: &mut Canvas, doer: Doer, chore: &Chore, age: u32) {
    let (work, whole) = chore.steps();
    let (through, shown) = (age as f32 / work.max(1) as f32, age.checked_sub(work));
    let (stage, ground, sheet) = (doer.stage, doer.ground, &doer.stage.art.sheet);
    match (chore, shown) {
        (Chore::Gather { patch, tool, found }, _) => {
            let (post, left) = (stage.at(*patch) + AT_THE_PATCH.0, whole.saturating_sub(age));
            let come = (age.min(left) as f32 / AT_THE_PATCH.1 as f32).min(1.0);
            let doer = Doer { ground: ground.toward(post, come), ..doer };
            if come < 1.0 {
                let way = (post.x - ground.x).signum() * if age < left { 1.0 } else { -1.0 };
                paint_strolling(frame, stage, doer.outfit, doer.ground, age as f32 / 14.0, way);
            } else if let Some(shown) = shown {
                lift(frame, doer, found, post + px(20.0, 0.0), shown);
            } else {
                doer.act(frame, Gesture::Dip, Facing::Right, Some(tool), 6 * age);
                scatter(frame, doer, post + px(17.0, -2.0), EARTH, age);
            }
        }
        (Chore::Craft { from, made }, _) => {
            let top = ground + TRESTLE + px(0.0, -17.0);
            stage.stand(frame, sheet.get("prop_trestle"), ground + TRESTLE);
            if let Some(shown) = shown {
                return lift(frame, doer, std::slice::from_ref(made), top, shown);
            }
            // One after another, the materials go under the hammer.
            let turn = through * from.len() as f32;
            let dropping = px(0.0, -22.0 * (1.0 - 4.0 * turn.fract()).max(0.0));
            from.get(turn as usize).inspect(|material| doer.put(frame, material, top + dropping));
            doer.act(frame, Gesture::Dip, Facing::Right, Some("prop_hammer"), 9 * age);
            scatter(frame, doer, top, SHAVINGS, age);
        }
        (Chore::Haul(creature), _) => {
            let (from, to) = (ground + POT_RISES, ground + px(25.0, -6.0));
            let pot = tossed(from, to, 2.0 * through - 1.0, 9.0);
            if let Some(shown) = shown {
                doer.put(frame, sheet.get("prop_creel"), pot);
                return lift(frame, doer, std::slice::from_ref(creature), pot, shown);
            }
            let hand = doer.act(frame, Gesture::Haul, Facing::Right, None, 3 * age);
            paint_ring(frame, from + px(0.0, 6.0), 6.0 + 16.0 * through, stage.foam().faded(1.0 - through), 0.3);
            frame.line(hand.whole(), pot.whole(), stage.lit(ROPE));
            // It comes up out of the water, and then swings in.
            let sunk = 18.0 * (1.0 - 2.0 * through).max(0.0);
            let dry = Rect { h: if sunk > 0.0 { from.y as i32 + 7 } else { frame.height() }, ..frame.bounds() };
            frame.clipped(dry, |frame| doer.put(frame, sheet.get("prop_creel"), pot + px(0.0, sunk)));
            scatter(frame, doer, pot + px(0.0, 6.0), DROPS, age);
        }
        (Chore::HoldUp(thing), _) => {
            let hand = doer.act(frame, Gesture::Wave, Facing::Front, None, age / 6);
            let held = hand + px(thing.width() as f32 / 2.0, 1.0 - thing.height() as f32 / 4.0);
            doer.put(frame, thing, tossed(ground + px(16.0, -30.0), held, age as f32 / 14.0, 16.0));
            for drop in 0..3 {
                let fallen = ((stage.clock + 13 * drop) % 36) as f32 / 36.0;
                let below = px(4.0 * drop as f32 - 4.0, thing.height() as f32 / 2.0 + 20.0 * fallen * fallen);
                let (x, y) = (held + below).whole();
                frame.fill(Rect::new(x, y, 1, 2), stage.lit(DROPS[0]));
            }
        }
        (Chore::Nap, None) => paint_sleeper(frame, stage, doer.outfit, ground),
        (Chore::Nap, Some(_)) => _ = doer.act(frame, Gesture::Cheer, Facing::Front, None, STRETCHING),
        (Chore::Throw(bottle), _) => bottle.paint(frame, doer, age),
        (Chore::Sell(_), _) => {}
    }
}

/// The things leap from `from` to over the angler's head.
fn lift(frame: &mut Canvas, doer: Doer, things: &[Canvas], from: Px, age: u32) {
    doer.act(frame, Gesture::Cheer, Facing::Front, None, age.min(17));
    for (nth, thing) in things.iter().enumerate() {
        let aside = 24.0 * (nth as f32 - (things.len() - 1) as f32 / 2.0);
        let overhead = doer.ground + px(aside, wave(doer.stage.clock, 50) - 37.0 - thing.height() as f32 / 2.0);
        doer.put(frame, thing, tossed(from, overhead, age as f32 / 12.0, 8.0));
    }
}

/// Crumbs that fly from a piece of work.
fn scatter(frame: &mut Canvas, doer: Doer, from: Px, colours: [Colour; 2], age: u32) {
    for crumb in 0..7 {
        let (burst, flown) = ((age + 3 * crumb) / 18, ((age + 3 * crumb) % 18) as f32 / 18.0);
        let roll = |which| grain(crumb as i32, burst as i32, which);
        let (x, y) = tossed(from, from + px(30.0 * roll(1) - 10.0, 4.0), flown, 5.0 + 11.0 * roll(2)).whole();
        frame.fill(Rect::new(x, y, 2, 1 + crumb as i32 % 2), doer.stage.lit(colours[crumb as usize % 2]));
    }
}

/// An angler who spends the night where they stand, with a small fire if they have `kindled` one.
pub(crate) fn paint_camp(frame: &mut Canvas, doer: Doer, sleep: Sleep, kindled: bool) {
    let (stage, hearth) = (doer.stage, doer.ground + px(-42.0, 5.0));
    if kindled {
        scenery::glow(frame, (hearth + px(8.0, -6.0)).whole(), 58, stage.light.darkness());
        let flame = stage.art.sheet.get(if (stage.clock / 9).is_multiple_of(2) { "prop_fire" } else { "prop_fire_2" });
        let (x, y) = hearth.whole();
        frame.blit(flame, x - flame.width() / 2, y - flame.height());
    }
    match sleep {
        Sleep::Settling => _ = doer.act(frame, Gesture::Sit, Facing::Left, None, stage.clock),
        Sleep::Asleep => paint_sleeper(frame, stage, doer.outfit, doer.ground),
        Sleep::Stretching => _ = doer.act(frame, Gesture::Cheer, Facing::Front, None, STRETCHING),
    }
}
