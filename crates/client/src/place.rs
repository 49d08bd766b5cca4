//! Noticing where the player has put the window.

use std::time::{Duration, Instant};

use ui::WindowPlace;

use crate::desktop::Shape;

const LOOK_EVERY: Duration = Duration::from_millis(400);

pub(crate) struct PlaceWatcher {
    /// Where the window opened, or what was last given out to be remembered.
    kept: WindowPlace,
    seen: Option<Shape>,
    next_look: Instant,
}

impl PlaceWatcher {
    pub(crate) fn new(opened: WindowPlace) -> Self {
        Self { kept: opened, seen: None, next_look: Instant::now() }
    }

    pub(crate) fn is_due(&self) -> bool {
        Instant::now() >= self.next_look
    }

    /// A new place to remember, once the window has been seen there twice or is seen for the last time.
    pub(crate) fn see(&mut self, shape: Option<Shape>, is_last_look: bool) -> Option<WindowPlace> {
        self.next_look = Instant::now() + LOOK_EVERY;
        let settled = std::mem::replace(&mut self.seen, shape) == shape || is_last_look;
        let place = match shape.filter(|_| settled)? {
            Shape::Normal(area) => WindowPlace { area, maximised: false },
            Shape::Maximised => WindowPlace { maximised: true, ..self.kept },
        };
        (std::mem::replace(&mut self.kept, place) != place).then_some(place)
    }
}

#[cfg(test)]
mod tests {
    use ui::Area;

    use super::*;

    #[test]
    fn a_drag_is_remembered_once_at_its_end_and_maximising_keeps_the_size_to_go_back_to() {
        let at = |x| Area { x, y: 0, width: 800, height: 600 };
        let mut watcher = PlaceWatcher::new(WindowPlace { area: at(0), maximised: false });
        let dragged = [0, 0, 10, 20, 30, 30, 30].map(|x| Some(Shape::Normal(at(x))));
        let shapes = dragged.into_iter().chain([None, None, Some(Shape::Maximised), Some(Shape::Maximised)]);
        let remembered: Vec<_> = shapes.filter_map(|shape| watcher.see(shape, false)).collect();
        assert_eq!(remembered, [false, true].map(|maximised| WindowPlace { area: at(30), maximised }));
        assert_eq!(watcher.see(Some(Shape::Normal(at(5))), true), Some(WindowPlace { area: at(5), maximised: false }));
    }
}
