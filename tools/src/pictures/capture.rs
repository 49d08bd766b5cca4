//! One catch from the cast to its card, with the waiting cut out.

use std::ops::RangeInclusive;

use anyhow::{Context, Result};
use base::{Grams, Moment, STEPS_PER_SECOND, Weather};
use canvas::Canvas;
use game::fishing::{Phase, Signal};
use game::{Controls, Script};

use crate::Driver;
use crate::shots::fishing::{call_a_plain_fish, with};

pub(super) const FRAMES_PER_SECOND: u16 = 10;
const SECOND: usize = FRAMES_PER_SECOND as usize;
/// Frames of the wait that are kept after the splash and before the bite.
const AFTER_THE_SPLASH: usize = SECOND / 2;
const BEFORE_THE_BITE: usize = SECOND;
const A_GOOD_FISH: Grams = Grams(900);
const A_GOOD_FIGHT: RangeInclusive<usize> = 5 * SECOND..=9 * SECOND;
const THE_CARD: usize = 9 * SECOND / 2;
const LONGEST_CAST: usize = 90 * SECOND;
const MOST_CASTS: u64 = 100;

pub(super) fn one_catch() -> Result<Vec<Canvas>> {
    let good = (0..MOST_CASTS).find(|&attempt| cast(attempt, |_| ()).is_some());
    let frames = good.and_then(|attempt| cast(attempt, |driver| driver.app.draw().clone()));
    frames.context("no cast ended in a catch after a fight of the right length")
}

/// Each attempt begins a little later, and so has another fight. By day the light does not jump at the cut.
fn cast<T>(attempt: u64, look: fn(&mut Driver) -> T) -> Option<Vec<T>> {
    let mut driver = with("old_jetty", "rod_feeder", Moment::at(attempt as u32 % 2, 10), Weather::Clear);
    driver.wait(attempt as u32 * STEPS_PER_SECOND);
    call_a_plain_fish(&mut driver, A_GOOD_FISH);
    let (mut script, mut frames) = (Script::new(attempt), Vec::new());
    let (mut waited, mut fought) = (0, 0);
    for _ in 0..LONGEST_CAST {
        frames.push(frame(&mut driver, look, |driver| script.hands(driver.game())));
        match driver.game().fishing().phase {
            Phase::Waiting { signal: Signal::Bite(_), .. } => {}
            Phase::Waiting { .. } if waited == AFTER_THE_SPLASH + BEFORE_THE_BITE => {
                frames.remove(frames.len() - 1 - BEFORE_THE_BITE);
            }
            Phase::Waiting { .. } => waited += 1,
            Phase::Fighting { .. } => fought += 1,
            Phase::Landed(_) if A_GOOD_FIGHT.contains(&fought) => {
                frames.extend((0..THE_CARD).map(|_| frame(&mut driver, look, |_| Controls::default())));
                return Some(frames);
            }
            Phase::Landed(_) | Phase::ReelingIn { .. } | Phase::Idle => return None,
            _ => {}
        }
    }
    None
}

fn frame<T>(driver: &mut Driver, look: fn(&mut Driver) -> T, mut hands: impl FnMut(&Driver) -> Controls) -> T {
    for _ in 0..STEPS_PER_SECOND / u32::from(FRAMES_PER_SECOND) {
        // A step along the bank would move every pixel.
        let controls = Controls { footwork: 0, ..hands(driver) };
        driver.hands(controls);
    }
    look(driver)
}
