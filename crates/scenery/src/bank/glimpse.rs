//! An angler who walks behind the stall shows through it.

use canvas::{Canvas, Rect};

/// An oval of this size, which stands a little below the boots.
const SIZE: (i32, i32) = (34, 52);
const BELOW: i32 = 6;

/// The frame round an angler, from before anything was painted in front.
pub(super) struct Glimpse {
    area: Rect,
    picture: Canvas,
}

impl Glimpse {
    pub(super) fn of(frame: &Canvas, (x, y): (i32, i32)) -> Self {
        let area = Rect::new(x - SIZE.0 / 2, y + BELOW - SIZE.1, SIZE.0, SIZE.1);
        Self { area, picture: frame.cropped(area) }
    }

    pub(super) fn paint(&self, frame: &mut Canvas) {
        frame.recolour(self.area, |x, y, front| {
            let (x, y) = (x - self.area.x, y - self.area.y);
            let outward = |at: i32, size: i32| ((2 * at + 1 - size) as f32 / size as f32).powi(2);
            let clearness = match outward(x, SIZE.0) + outward(y, SIZE.1) {
                ..0.7 => 0.8,
                0.7..1.0 => 0.4,
                _ => 0.0,
            };
            front.mix(self.picture.get(x, y), clearness)
        });
    }
}
