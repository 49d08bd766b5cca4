//! The frame limiter. There may be no vsync, and a window goes on being drawn while it is minimised.

use std::time::{Duration, Instant};

const FRAME: Duration = Duration::from_nanos(16_666_667);
/// A resting game draws nothing new, but the window is shown again each time that it looks for events. It does so seldom
/// where no input can come, or where input can be noticed without looking.
const RESTING_FRAME: Duration = Duration::from_millis(100);
const SLEEPING_FRAME: Duration = Duration::from_millis(500);
const NAP: Duration = Duration::from_millis(25);
/// A frame this close to a sixtieth of a second counts as one, so that jitter does not skip and double steps.
const JITTER: Duration = Duration::from_millis(1);

pub(crate) struct Pace {
    last: Instant,
    uncapped: bool,
}

impl Pace {
    pub(crate) fn new(uncapped: bool) -> Self {
        // The first frame is due at once.
        let now = Instant::now();
        Self { last: now.checked_sub(FRAME).unwrap_or(now), uncapped }
    }

    /// Sleeps out what is left of the frame, and returns the time since the last call.
    pub(crate) fn wait(&mut self) -> Duration {
        // Waking a little early leaves the exact moment to vsync, where there is any.
        let frame = if self.uncapped { Duration::ZERO } else { FRAME - JITTER / 4 };
        std::thread::sleep(frame.saturating_sub(self.last.elapsed()));
        let now = Instant::now();
        let elapsed = now - std::mem::replace(&mut self.last, now);
        if elapsed.abs_diff(FRAME) < JITTER { FRAME } else { elapsed }
    }
}

/// Sleeps through a resting frame, unless something has `stirred`. It is a long one if nothing can be missed meanwhile.
pub(crate) fn rest(misses_nothing: bool, mut stirred: impl FnMut() -> bool) {
    let until = Instant::now() + if misses_nothing { SLEEPING_FRAME } else { RESTING_FRAME };
    while Instant::now() < until && !stirred() {
        std::thread::sleep(NAP);
    }
}
