//! Turns what a wheel or a trackpad reports into notches. A trackpad sends many small movements.

use std::time::{Duration, Instant};

/// After this long without movement, the next begins a new gesture.
const PAUSE: Duration = Duration::from_millis(150);

pub(crate) struct Wheel {
    /// What this system reports for one notch.
    notch: f32,
    /// Movement since the last notch.
    turned: f32,
    last: Option<(Instant, f32)>,
}

impl Wheel {
    pub(crate) fn new(notch: f32) -> Self {
        Self { notch, turned: 0.0, last: None }
    }

    /// One notch up or down, if `movement` completes one. A gesture's first movement always does, however slight.
    pub(crate) fn turn(&mut self, movement: f32, now: Instant) -> Option<i32> {
        if movement == 0.0 {
            return None;
        }
        let way = movement.signum();
        let goes_on = self.last.replace((now, way)).is_some_and(|(then, before)| before == way && now - then < PAUSE);
        self.turned = if goes_on { self.turned + movement.abs() } else { self.notch };
        (self.turned >= self.notch).then(|| {
            self.turned %= self.notch;
            way as i32
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_swipe_counts_by_its_length_and_each_click_of_a_wheel_counts_once() {
        let (start, mut wheel) = (Instant::now(), Wheel::new(10.0));
        let mut turn = |movement, millis| wheel.turn(movement, start + Duration::from_millis(millis)).unwrap_or(0);
        assert_eq!((0..31).map(|tick| turn(1.0, 8 * tick)).sum::<i32>(), 4);
        assert_eq!([turn(-10.0, 250), turn(-10.0, 260), turn(-1.0, 900), turn(0.0, 2000)], [-1, -1, -1, 0]);
    }
}
