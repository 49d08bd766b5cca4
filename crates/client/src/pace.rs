//! The frame limiter. There may be no vsync, and a window goes on being drawn while it is minimised.

use std::time::{Duration, Instant};

const FRAME: Duration = Duration::from_nanos(16_666_667);
/// A resting game draws nothing new, and only looks for input: often where a key may come, and seldom where none can.
const RESTING_FRAME: Duration = Duration::from_millis(200);
const BACKGROUND_FRAME: Duration = Duration::from_millis(500);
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
    pub(crate) fn wait(&mut self, resting: bool, focused: bool) -> Duration {
        let frame = match (resting, focused) {
            (true, true) => RESTING_FRAME,
            (true, false) => BACKGROUND_FRAME,
            _ if self.uncapped => Duration::ZERO,
            // Waking a little early leaves the exact moment to vsync, where there is any.
            _ => FRAME - JITTER / 4,
        };
        std::thread::sleep(frame.saturating_sub(self.last.elapsed()));
        let now = Instant::now();
        let elapsed = now - std::mem::replace(&mut self.last, now);
        if elapsed.abs_diff(FRAME) < JITTER { FRAME } else { elapsed }
    }
}
