//! Overlapping scales, as a tile of whole pixels so that every one is the same clean shape.

/// What a pixel is to the scale that covers it.
#[derive(Clone, Copy)]
pub(crate) struct Facet {
    /// The way to the scale's centre.
    pub(crate) to_centre: (i32, i32),
    /// It lies on the scale's free edge.
    pub rim: bool,
    /// It catches the light, just inside the rim.
    pub glint: bool,
}

pub(crate) struct Scales {
    size: (i32, i32),
    tile: Vec<Facet>,
}

impl Scales {
    /// Scales about `height` pixels tall.
    pub(crate) fn new(height: f32) -> Self {
        let half = ((height / 2.0).round() as i32).max(2);
        let pitch = half + (half + 2) / 4;
        let radius = pitch as f32 + 0.1;
        // Of the discs over a pixel, the one nearest the head lies on top.
        let centre = |x: i32, y: i32| {
            let in_column = |column: i32| {
                let stagger = column.rem_euclid(2) * half;
                (column * pitch, (y - stagger + half).div_euclid(2 * half) * 2 * half + stagger)
            };
            let covers = |&(cx, cy): &(i32, i32)| {
                let (across, down) = ((x - cx) as f32, (y - cy) as f32 * pitch as f32 / (half as f32 + 0.4));
                across * across + down * down <= radius * radius
            };
            let nearest = x.div_euclid(pitch);
            Some(in_column(nearest + 1)).filter(covers).unwrap_or(in_column(nearest))
        };
        let facet = |at: i32| {
            let (x, y) = (at % (2 * pitch), at / (2 * pitch));
            let own = centre(x, y);
            let ends = |dx, dy| centre(x + dx, y + dy).0 < own.0;
            let rim = ends(-1, 0);
            Facet { to_centre: (own.0 - x, own.1 - y), rim, glint: !rim && ends(-2, 0) && y <= own.1 }
        };
        Self { size: (2 * pitch, 2 * half), tile: (0..4 * pitch * half).map(facet).collect() }
    }

    pub(crate) fn at(&self, x: i32, y: i32) -> Facet {
        self.tile[(y.rem_euclid(self.size.1) * self.size.0 + x.rem_euclid(self.size.0)) as usize]
    }
}
