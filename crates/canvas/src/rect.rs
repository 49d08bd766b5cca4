//! Rectangles, and the few moves that lay out a screen.

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Rect {
    pub x: i32,
    pub y: i32,
    pub w: i32,
    pub h: i32,
}

impl Rect {
    pub const fn new(x: i32, y: i32, w: i32, h: i32) -> Self {
        Self { x, y, w, h }
    }

    /// The first column beyond the rectangle.
    pub const fn right(self) -> i32 {
        self.x + self.w
    }

    /// The first row beyond the rectangle.
    pub const fn bottom(self) -> i32 {
        self.y + self.h
    }

    pub const fn centre(self) -> (i32, i32) {
        (self.x + self.w / 2, self.y + self.h / 2)
    }

    pub const fn is_empty(self) -> bool {
        self.w <= 0 || self.h <= 0
    }

    #[inline]
    pub const fn contains(self, x: i32, y: i32) -> bool {
        x >= self.x && x < self.right() && y >= self.y && y < self.bottom()
    }

    #[must_use]
    pub fn intersect(self, other: Self) -> Self {
        let (x, y) = (self.x.max(other.x), self.y.max(other.y));
        Self::new(x, y, (self.right().min(other.right()) - x).max(0), (self.bottom().min(other.bottom()) - y).max(0))
    }

    /// Smaller by `margin` on every side; a negative margin grows it.
    #[must_use]
    pub const fn inset(self, margin: i32) -> Self {
        self.pad(margin, margin)
    }

    /// Smaller by `across` at the left and right, and by `down` at the top and bottom.
    #[must_use]
    pub const fn pad(self, across: i32, down: i32) -> Self {
        Self::new(self.x + across, self.y + down, self.w - 2 * across, self.h - 2 * down)
    }

    #[must_use]
    pub const fn shift(self, dx: i32, dy: i32) -> Self {
        Self::new(self.x + dx, self.y + dy, self.w, self.h)
    }

    /// A rectangle of this size in the middle.
    #[must_use]
    pub const fn centred(self, w: i32, h: i32) -> Self {
        Self::new(self.x + (self.w - w) / 2, self.y + (self.h - h) / 2, w, h)
    }

    /// Cuts a strip off the top and returns it.
    pub const fn take_top(&mut self, h: i32) -> Self {
        (self.y, self.h) = (self.y + h, self.h - h);
        Self::new(self.x, self.y - h, self.w, h)
    }

    pub const fn take_bottom(&mut self, h: i32) -> Self {
        self.h -= h;
        Self::new(self.x, self.bottom(), self.w, h)
    }

    pub const fn take_left(&mut self, w: i32) -> Self {
        (self.x, self.w) = (self.x + w, self.w - w);
        Self::new(self.x - w, self.y, w, self.h)
    }

    pub const fn take_right(&mut self, w: i32) -> Self {
        self.w -= w;
        Self::new(self.right(), self.y, w, self.h)
    }

    /// Equal cells, `gap` apart, in reading order.
    pub fn grid(self, columns: usize, rows: usize, gap: i32) -> impl Iterator<Item = Self> + Clone {
        let (columns, rows) = (columns.max(1) as i32, rows.max(1) as i32);
        let (across, down) = ((self.w + gap) / columns, (self.h + gap) / rows);
        (0..columns * rows).map(move |at| {
            Self::new(self.x + at % columns * across, self.y + at / columns * down, across - gap, down - gap)
        })
    }

    /// Every pixel, in reading order.
    pub fn points(self) -> impl Iterator<Item = (i32, i32)> {
        (self.y..self.bottom()).flat_map(move |y| (self.x..self.right()).map(move |x| (x, y)))
    }
}
