//! The booth: a striped awning, a plank wall, shelves and a counter.

use canvas::{Colour, Rect, hex};

use crate::common::Ui;

const WALL: [Colour; 3] = [hex(0x4a3438), hex(0x553b3a), hex(0x38282f)];
const TIMBER: [Colour; 3] = [hex(0xd9a066), hex(0xa8693f), hex(0x70432f)];
const STRIPES: [Colour; 2] = [hex(0xc8503f), hex(0xf3e7c6)];
const STRIPE: i32 = 21;
const PLANK: i32 = 30;
const AWNING: i32 = 24;
const COUNTER: i32 = 68;
const POST: i32 = 5;

/// Paints the booth. Returns the room for its shelves and the face of its counter.
pub(super) fn booth(ui: &mut Ui, area: Rect) -> (Rect, Rect) {
    ui.canvas.recolour(area, |x, y, _| {
        let (plank, across) = ((x - area.x) / PLANK, (x - area.x) % PLANK);
        let grain = base::hash([plank as u8, across as u8, ((y + across * 7) / 14) as u8]).is_multiple_of(23);
        let wood = if across == 0 { WALL[2] } else { WALL[plank as usize % 2] };
        let shadow = if y - area.y < AWNING + 5 { 0.55 } else { 0.0 };
        wood.mix(WALL[2], if grain { 0.6 } else { shadow })
    });
    let mut room = area;
    let counter = room.take_bottom(COUNTER);
    for post in [room.take_left(POST), room.take_right(POST)] {
        ui.canvas.fill(post, TIMBER[1]);
        ui.canvas.fill(Rect { w: 1, ..post }, TIMBER[0]);
        ui.canvas.fill(Rect::new(post.right() - 1, post.y, 1, post.h), TIMBER[2]);
    }
    ui.canvas.fill(counter, TIMBER[2]);
    board(ui, Rect { h: 5, ..counter });
    ui.canvas.clipped(area, |canvas| {
        for (stripe, x) in (area.x..area.right()).step_by(STRIPE as usize).enumerate() {
            let cloth = STRIPES[stripe % 2];
            canvas.ellipse(Rect::new(x, area.y + AWNING - 14, STRIPE, 14), cloth.mix(WALL[2], 0.22));
            canvas.fill(Rect::new(x, area.y, STRIPE, AWNING - 9), cloth);
            canvas.fill(Rect::new(x, area.y, STRIPE, 3), cloth.mix(WALL[2], 0.35));
            canvas.fill(Rect::new(x, area.y + AWNING - 9, STRIPE, 2), cloth.mix(WALL[2], 0.35));
        }
    });
    ui.canvas.outline(area, ui.theme.outline);
    room.take_top(AWNING + 1);
    (room.pad(1, 0), Rect { h: COUNTER - 6, ..counter.shift(0, 5) }.pad(3, 1))
}

/// A board under each row of wares, `pitch` apart.
pub(super) fn shelves(ui: &mut Ui, mut area: Rect, pitch: i32) {
    while area.h >= pitch - 4 {
        let row = area.take_top(pitch);
        board(ui, Rect::new(row.x - 1, row.bottom() - 19, row.w + 2, 9));
    }
}

pub(super) fn board(ui: &mut Ui, area: Rect) {
    ui.canvas.fill(area.shift(0, 2), WALL[2].faded(0.7));
    ui.canvas.fill(area, TIMBER[1]);
    ui.canvas.fill(Rect { h: 2, ..area }, TIMBER[0]);
}
