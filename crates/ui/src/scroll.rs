//! A grid with more rows than fit.

use canvas::Rect;

use super::{Host, Ui};
use crate::input::Action;

const RAIL: i32 = 10;

/// The first row in view.
#[derive(Clone, Copy, Debug, Default)]
pub struct Scroll(usize);

impl<H: Host> Ui<'_, H> {
    /// Lays `count` cells of `size` over `area`, `gap` apart, beside a rail, and returns those in view with their
    /// numbers. A width of 0 makes each cell a whole row. Moving the focus past an edge scrolls, as does the wheel.
    pub fn scroll(
        &mut self,
        scroll: &mut Scroll,
        mut area: Rect,
        size: (i32, i32),
        gap: i32,
        count: usize,
    ) -> Vec<(usize, Rect)> {
        let whole = area;
        let rail = area.take_right(RAIL);
        let (width, height) = (if size.0 == 0 { area.w - gap } else { size.0 }, size.1);
        let (columns, rows) = (((area.w + gap) / (width + gap)).max(1), ((area.h + gap) / (height + gap)).max(1));
        let hidden = count.div_ceil(columns as usize).saturating_sub(rows as usize);

        let focus_row = self
            .focus
            .current()
            .filter(|focus| focus.intersect(area) == *focus)
            .map(|focus| (focus.y - area.y) / (height + gap));
        let at_edge = focus_row == Some(0) && scroll.0 > 0 && self.input.held(Action::Up)
            || focus_row == Some(rows - 1) && scroll.0 < hidden && self.input.held(Action::Down);
        let mut turn = if at_edge { self.take_direction(Action::Up, Action::Down) } else { 0 };
        if self.hovered(whole) {
            turn -= self.input.wheel;
        }
        if hidden > 0 {
            turn += self.rail(rail, scroll.0 as f32 / hidden as f32) * rows;
        }
        scroll.0 = scroll.0.saturating_add_signed(turn as isize).min(hidden);

        let cell = |at: i32| {
            Rect::new(area.x + at % columns * (width + gap), area.y + at / columns * (height + gap), width, height)
        };
        (scroll.0 * columns as usize..count).zip((0..columns * rows).map(cell)).collect()
    }

    /// Returns -1 or 1 for a click above or below the thumb.
    fn rail(&mut self, area: Rect, position: f32) -> i32 {
        const THUMB: i32 = 16;
        let mut track = area.pad(3, 0);
        self.arrow(track.take_top(8), (0, -1), self.theme.dim);
        self.arrow(track.take_bottom(8), (0, 1), self.theme.dim);
        self.rounded(track, self.theme.outline.faded(0.6));
        let thumb = Rect::new(track.x, track.y + ((track.h - THUMB) as f32 * position) as i32, track.w, THUMB);
        self.rounded(thumb, self.theme.trim);
        if self.clicked(area) { (self.input.pointer.1 - thumb.centre().1).signum() } else { 0 }
    }
}
