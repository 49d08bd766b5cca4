//! The picture of the bag: a canvas rucksack on the planks of a jetty, with something sticking out of each pocket.

use canvas::{Canvas, Colour, Rect, grain, hex, noise, shade};
use ui::{LINE, Style, Theme};

use super::pockets::Pocket;
use crate::common::Ui;

pub(super) const HEIGHT: i32 = 248;
const BODY: (i32, i32) = (260, 206);
/// From the top of a pocket's area to its mouth.
const MOUTH: i32 = 40;

type Ramp = [Colour; 5];

const CLOTH: Ramp = [hex(0x22382f), hex(0x2f5039), hex(0x426a42), hex(0x5a8449), hex(0x7aa257)];
const POCKET: Ramp = [hex(0x2f5039), hex(0x426a42), hex(0x5a8449), hex(0x7aa257), hex(0xa0bf6c)];
const LEATHER: Ramp = [hex(0x452a2a), hex(0x66392c), hex(0x8a5236), hex(0xab7043), hex(0xcc945c)];
const BLANKET: Ramp = [hex(0x5c2438), hex(0x88303c), hex(0xb4463f), hex(0xd46a4c), hex(0xec966c)];
const PLANKS: Ramp = [hex(0x2a1e2c), hex(0x3b2630), hex(0x553530), hex(0x6e4634), hex(0x875a3c)];
const DUSK: Ramp = [hex(0x232540), hex(0x2c3054), hex(0x3c3c68), hex(0x564874), hex(0x7c5878)];
const DAY: Ramp = [hex(0x34587c), hex(0x406c98), hex(0x5484ac), hex(0x709cbc), hex(0x98b8c8)];
const INK: Colour = hex(0x1a1424);
const THREAD: Colour = hex(0xe8d8a0);
const BRASS: [Colour; 2] = [hex(0xffe080), hex(0xc48c30)];

fn body(picture: Rect) -> Rect {
    Rect::new(picture.centre().0 - BODY.0 / 2, picture.bottom() - BODY.1 - 7, BODY.0, BODY.1)
}

/// A pocket, with the room over it for what sticks out.
pub(super) fn place(picture: Rect, pocket: Pocket) -> Rect {
    let body = body(picture);
    let (x, y, w, h) = match pocket {
        Pocket::Tackle => (-84, 62, 90, 138),
        Pocket::Album => (18, 40, 106, 78),
        Pocket::Journal => (136, 40, 106, 78),
        Pocket::Workshop => (18, 120, 106, 78),
        Pocket::Map => (136, 120, 106, 78),
        Pocket::Keepnet => (BODY.0 - 6, 62, 90, 138),
    };
    Rect::new(body.x + x, body.y + y, w, h)
}

/// All but the pockets.
pub(super) fn paint(ui: &mut Ui, picture: Rect, is_day: bool) {
    let (body, canvas) = (body(picture), &mut *ui.canvas);
    backdrop(canvas, picture, is_day);
    canvas.ellipse(Rect::new(body.x - 96, body.bottom() - 14, body.w + 192, 19), INK.faded(0.45));
    padded(canvas, body, 26, &CLOTH);
    let base = Rect { y: body.bottom() - 22, h: 22, ..body };
    canvas.clipped(base, |canvas| padded(canvas, Rect { y: base.y - 40, h: base.h + 40, ..base }, 26, &LEATHER));

    let (flap, roll) =
        (Rect::new(body.x - 5, body.y - 8, body.w + 10, 44), Rect::new(body.x - 22, body.y - 31, body.w + 44, 32));
    padded(canvas, flap, 16, &CLOTH);
    stitches(canvas, flap, 16);
    padded(canvas, roll, 12, &BLANKET);
    for x in [roll.x + 14, roll.x + 22, roll.right() - 25, roll.right() - 17] {
        canvas.fill(Rect::new(x, roll.y + 1, 3, roll.h - 2), THREAD.faded(0.55));
    }
    for x in [body.x + 26, body.right() - 40] {
        let strap = Rect::new(x, roll.y - 2, 14, flap.bottom() - roll.y + 4);
        padded(canvas, strap, 4, &LEATHER);
        buckle(canvas, Rect::new(x - 2, flap.y + 18, 18, 14));
    }
    // A spare float is pinned to the flap.
    let float = Rect::new(body.centre().0 - 5, flap.y + 19, 11, 14);
    canvas.fill(Rect::new(float.centre().0 - 1, float.y - 6, 3, float.h + 10), INK);
    canvas.fill(Rect::new(float.centre().0, float.y - 5, 1, float.h + 8), BRASS[0]);
    canvas.ellipse(float.inset(-1), INK);
    canvas.ellipse(float, THREAD.mix(Colour::WHITE, 0.6));
    canvas.clipped(Rect { h: float.h / 2, ..float }, |canvas| canvas.ellipse(float, BLANKET[3]));
}

/// The sprite `bag_<thing>` in its pocket, and half drawn out of it while it is `lit`. Returns the pocket's cloth.
pub(super) fn pocket(ui: &mut Ui, area: Rect, thing: &str, name: &str, lit: bool) -> Rect {
    let cloth = Rect { y: area.y + MOUTH, h: area.h - MOUTH, ..area };
    if !ui.drawing() {
        return cloth;
    }
    let thing = ui.art.sprites.get(&format!("bag_{thing}")).enlarged(2);
    let (x, y) = (area.centre().0 - thing.width() / 2, area.y - if lit { 12 } else { 2 });
    ui.rounded(Rect::new(cloth.x + 3, cloth.y - 4, cloth.w - 6, 8), INK);
    ui.canvas.blit_with(&thing, x + 3, y + 3, |colour| INK.with_alpha(colour.alpha() / 3));
    ui.canvas.blit(&thing, x, y);
    let ramp = POCKET.map(|colour| colour.mix(THREAD, if lit { 0.16 } else { 0.0 }));
    padded(ui.canvas, cloth, 10, &ramp);
    stitches(ui.canvas, cloth, 10);
    let is_tall = cloth.h > 4 * LINE;
    if is_tall {
        let strap = Rect::new(cloth.x - 1, cloth.y + 14, cloth.w + 2, 11);
        padded(ui.canvas, strap, 3, &LEATHER);
        buckle(ui.canvas, strap.centred(14, 15));
    }
    let label = cloth.centred(ui.width(name, Style::TEXT) + 14, LINE + 6).shift(0, if is_tall { 8 } else { 0 });
    ui.rounded(label, LEATHER[0]);
    ui.rounded(label.inset(1), if lit { Theme::PAPER.lit } else { Theme::PAPER.well });
    ui.label(label.shift(0, -1), name, Style::TEXT.colour(Theme::PAPER.text).centre());
    if lit {
        ui.bold_brackets(cloth);
    }
    cloth
}

fn backdrop(canvas: &mut Canvas, picture: Rect, is_day: bool) {
    let (air, stars) = if is_day { (&DAY, 0.0) } else { (&DUSK, 0.002) };
    let (shore, jetty) = (picture.bottom() - 104, picture.bottom() - 46);
    canvas.recolour(picture, |x, y, _| {
        let (across, hills) = (x as f32, 6.0 + 30.0 * noise(x as f32 / 48.0, 0.0, 9));
        if y >= jetty {
            let (board, row) = ((y - jetty) / 12, (y - jetty) % 12);
            let wood = 0.35 + 0.4 * noise(across / 28.0, row as f32 / 1.6, board as u32);
            shade(&PLANKS, if row == 0 { 0.0 } else { wood + 0.3 * f32::from(row == 1) }, x, y)
        } else if y >= shore {
            shade(air, 0.3 + 0.55 * noise(across / 22.0, y as f32 / 1.3, 4) - (y - shore) as f32 / 160.0, x, y)
        } else if ((shore - y) as f32) < hills {
            air[0]
        } else {
            let sky = shade(air, (y - picture.y) as f32 / (shore - picture.y) as f32 * 1.15, x, y);
            sky.mix(THREAD, if grain(x, y, 6) < stars { 0.6 } else { 0.0 })
        }
    });
}

/// How many pixels inside the edge of a rounded `area` a point is.
fn depth_in(area: Rect, radius: i32, x: i32, y: i32) -> f32 {
    let (across, down) = ((x - area.x).min(area.right() - 1 - x), (y - area.y).min(area.bottom() - 1 - y));
    if across < radius && down < radius {
        radius as f32 - ((radius - across) as f32).hypot((radius - down) as f32) + 0.4
    } else {
        across.min(down) as f32
    }
}

/// A stuffed, rounded shape, lit from the top left, with a dark edge and a shadow under it.
fn padded(canvas: &mut Canvas, area: Rect, radius: i32, ramp: &Ramp) {
    canvas.recolour(Rect { h: area.h + 3, ..area }, |x, y, behind| match depth_in(area, radius, x, y) {
        ..0.0 if depth_in(area, radius, x, y - 3) >= 0.0 => behind.mix(INK, 0.35),
        ..0.0 => behind,
        ..1.0 => INK,
        depth => {
            let (across, down) = ((x - area.x) as f32 / area.w as f32, (y - area.y) as f32 / area.h as f32);
            let rim = if depth_in(area, radius, x - 1, y - 2) < 1.0 { 0.3 } else { 0.0 };
            let bulge = (depth / radius as f32).min(1.0).sqrt();
            let creases = noise(x as f32 / 9.0, y as f32 / 26.0, 2);
            shade(ramp, 0.26 + 0.42 * bulge + 0.16 * creases - 0.16 * across - 0.26 * down + rim, x, y)
        }
    });
}

fn stitches(canvas: &mut Canvas, area: Rect, radius: i32) {
    canvas.recolour(area, |x, y, cloth| {
        let is_thread = (4.0..5.0).contains(&depth_in(area, radius, x, y)) && (x + y) % 5 < 3;
        cloth.mix(THREAD, if is_thread { 0.55 } else { 0.0 })
    });
}

fn buckle(canvas: &mut Canvas, area: Rect) {
    for (ring, colour) in [(0, INK), (1, BRASS[1]), (2, BRASS[0]), (3, LEATHER[0])] {
        canvas.outline(area.inset(ring), colour);
    }
    canvas.fill(area.centred(2, area.h - 6), BRASS[0]);
}
