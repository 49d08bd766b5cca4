//! The game's icon: a float at dawn, a moment before it goes under.

use canvas::{Canvas, Colour, Rect, hex, shade};

use crate::art::outlined;

/// Larger icons are this one enlarged, so that its pixels show.
const DETAIL: i32 = 32;
/// Heights and widths below are shares of the icon's side.
const HORIZON: f32 = 0.5;
const WATERLINE: f32 = 0.74;

const SKY: [Colour; 5] = [hex(0x4a4f96), hex(0x8a62a6), hex(0xd8809a), hex(0xf8ac84), hex(0xffdc9c)];
const WATER: [Colour; 4] = [hex(0x62a4b8), hex(0x3c80a4), hex(0x2a5c8c), hex(0x1e4070)];
const RED: [Colour; 3] = [hex(0xa82430), hex(0xf0442f), hex(0xff8c64)];
const YELLOW: [Colour; 3] = [hex(0xf0a830), hex(0xffe860), hex(0xffe860)];
const STEM: [Colour; 3] = [hex(0x3a3048), hex(0x5c5068), hex(0x5c5068)];
const WHITE: [Colour; 3] = [hex(0xb4a8bc), hex(0xfff6e6), hex(0xfff6e6)];
const FOAM: Colour = hex(0xc8ecf0);

/// A square of `size` pixels, which is 16 or a multiple of 32.
pub fn icon(size: i32) -> Canvas {
    let outer = size.min(DETAIL);
    let side = outer - 2;
    let at = |share: f32| (share * side as f32).round() as i32;
    let mut icon = Canvas::from_fn(side, side, |x, y| match y as f32 / side as f32 {
        down if down < HORIZON => shade(&SKY, down / HORIZON * 1.1, x, y),
        down => shade(&WATER, (down - HORIZON) / (1.0 - HORIZON), x, y),
    });
    for (width, colour) in [(0.82, FOAM.faded(0.45)), (0.56, FOAM)] {
        let (w, h) = (2 * at(width / 2.0), at(width * 0.3));
        icon.blit(&ring(w, h, colour), (side - w) / 2, at(WATERLINE) - h / 2);
    }
    icon.clipped(Rect::new(0, 0, side, at(WATERLINE) + 1), |icon| icon.blit(&outlined(&float(side)), -1, -1));
    outlined(&rounded(&icon)).enlarged(size / outer)
}

fn float(side: i32) -> Canvas {
    const BELLY: (f32, f32) = (0.6, 0.2);
    let pixel = 1.0 / side as f32;
    Canvas::from_fn(side, side, |x, y| {
        let (across, down) = ((x as f32 + 0.5) * pixel - 0.5, (y as f32 + 0.5) * pixel);
        let half_width = 0.21 * (1.0 - ((down - BELLY.0) / BELLY.1).powi(2)).max(0.0).sqrt();
        let antenna = across.abs() < pixel && (0.1..BELLY.0).contains(&down);
        let ramp = match down {
            ..0.24 => YELLOW,
            _ if down < BELLY.0 - BELLY.1 => STEM,
            _ if down < BELLY.0 => RED,
            _ => WHITE,
        };
        match across / half_width.max(pixel) {
            _ if !antenna && across.abs() >= half_width => Colour::CLEAR,
            0.55.. => ramp[0],
            -0.7..-0.3 => ramp[2],
            _ => ramp[1],
        }
    })
}

fn ring(width: i32, height: i32, colour: Colour) -> Canvas {
    let mut disc = Canvas::new(width, height);
    disc.ellipse(disc.bounds(), colour);
    Canvas::from_fn(width, height, |x, y| {
        let on_the_rim =
            [(-1, 0), (1, 0), (0, -1), (0, 1)].iter().any(|(dx, dy)| disc.get(x + dx, y + dy) == Colour::CLEAR);
        if on_the_rim { disc.get(x, y) } else { Colour::CLEAR }
    })
}

fn rounded(picture: &Canvas) -> Canvas {
    let (side, radius) = (picture.width(), picture.width() / 6);
    let beyond = |place: i32| (radius - place.min(side - 1 - place)).max(0);
    Canvas::from_fn(side, side, |x, y| {
        let inside = beyond(x).pow(2) + beyond(y).pow(2) <= radius * (radius + 1);
        if inside { picture.get(x, y) } else { Colour::CLEAR }
    })
}
