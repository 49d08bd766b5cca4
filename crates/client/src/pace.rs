//! The frame limiter. There may be no vsync, and a window goes on being drawn while it is minimised.

use std::time::{Duration, Instant};

const FRAME: Duration = Duration::from_nanos(16_666_667);
const IDLE_FRAME: Duration = Duration::from_millis(100);
/// A frame this close to a sixtieth of a second counts as one, so that jitter does not skip and double steps.
const JITTER: Duration = Duration::from_millis(1);

pub(crate) struct Pace {
    last: Instant,
}

impl Pace {
    pub(crate) fn new() -> Self {
        Self { last: Instant::now() }
    }

    /// Sleeps out what is left of the frame, and returns the time since the last call.
    pub(crate) fn wait(&mut self, idle: bool) -> Duration {
        // Waking a little early leaves the exact moment to vsync, where there is any.
        let frame = if idle { IDLE_FRAME } else { FRAME - JITTER / 4 };
        std::thread::sleep(frame.saturating_sub(self.last.elapsed()));
        let now = Instant::now();
        let elapsed = now - std::mem::replace(&mut self.last, now);
        if elapsed.abs_diff(FRAME) < JITTER { FRAME } else { elapsed }
    }
}
