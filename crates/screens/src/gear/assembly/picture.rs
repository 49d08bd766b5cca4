//! The rod on its rest, over a slice of water that shows where the bait hangs.

use base::Layer;
use canvas::{Canvas, Colour, Rect, hex, shade};
use tackle::{Blank, Catalogue, Flow, Kit, LineMaterial, Socket};

use crate::common::{ItemWidgets, SLOT, Ui, tint_colour};

pub(super) const SIZE: (i32, i32) = (420, 163);
const SURFACE: i32 = 72;
const BED: i32 = 152;
const BUTT: (f32, f32) = (10.0, 56.0);
/// The line hangs straight down from the tip.
const TIP: (i32, i32) = (218, 12);
/// Where the grip ends and the reel sits, as shares of the rod's length.
const GRIP: f32 = 0.24;
const REEL_SEAT: f32 = 0.17;

const SKY: [Colour; 5] = [hex(0x4a5a94), hex(0x6f7cb0), hex(0xa596bc), hex(0xe0b0ac), hex(0xf8d8a8)];
const WATER: [Colour; 5] = [hex(0x6fb7b0), hex(0x4a9aa0), hex(0x347c8e), hex(0x285e7c), hex(0x204464)];
const EARTH: [Colour; 3] = [hex(0x7a5540), hex(0x5c3f38), hex(0x402c34)];
const GRASS: [Colour; 2] = [hex(0x8fbf5a), hex(0x4f8a48)];
const INK: Colour = hex(0x221c30);
const CORK: Colour = hex(0xd8a868);
const METAL: Colour = hex(0xcbd5de);

pub(super) fn socket_area(scene: Rect, socket: Socket) -> Rect {
    let (x, y) = match socket {
        Socket::Reel => (22, 92),
        Socket::Line => (100, 44),
        Socket::Float => (246, 30),
        Socket::Rig => (156, 78),
        Socket::Cage | Socket::Leader => (156, 120),
        Socket::Hook(place) => (246 + 29 * i32::from(place), 78),
        Socket::Bait(place) => (246 + 29 * i32::from(place), 120),
        Socket::Lure => (246, 120),
    };
    Rect::new(scene.x + x, scene.y + y, SLOT, SLOT)
}

pub(super) fn stop_area(scene: Rect, layer: Layer) -> Rect {
    Rect::new(scene.right() - 98, scene.y + depth(layer) - 10, 92, 20)
}

const fn depth(layer: Layer) -> i32 {
    match layer {
        Layer::Surface => 90,
        Layer::Middle => 115,
        Layer::Bottom => 140,
    }
}

pub(super) fn paint(ui: &mut Ui, area: Rect, catalogue: &Catalogue, kit: &Kit) {
    if !ui.drawing() {
        return;
    }
    let seconds = ui.beat() as f32 / 60.0;
    let outside = ui.canvas.set_clip(area);
    ui.canvas.recolour(area, |x, y, _| landscape(x - area.x, y - area.y, seconds));
    weeds(ui.canvas, area, seconds);
    if let Some(blank) = catalogue.blank(kit.blank().id) {
        rod(ui.canvas, area, blank, shaft_of(&ui.art.icon(catalogue, kit.blank())), kit.blank().wear >= 1.0);
        let seat = along(area, REEL_SEAT);
        let line = kit.get(Socket::Line).and_then(|line| catalogue.line(line.id)).map(|line| thread(line.material));
        if let Some(thread) = line.filter(|_| kit.blank().wear < 1.0) {
            if blank.seat.is_some() {
                let guides = GUIDES.map(|share| along(area, share)).map(|(x, y)| (x, y + 4));
                ui.canvas.path([(seat.0 + 6, seat.1 + 6)].into_iter().chain(guides), thread);
            }
            terminal(ui, area, catalogue, kit, thread);
        }
        if let Some(fitted) = kit.get(Socket::Reel).and_then(|reel| catalogue.reel(reel.id)) {
            reel(ui.canvas, seat, fitted.size, line);
        }
    }
    ui.canvas.set_clip(outside);
    ui.canvas.outline(area, ui.theme.outline);
}

fn landscape(x: i32, y: i32, seconds: f32) -> Colour {
    let (across, down) = (x as f32, y as f32);
    let wave = |length: f32, height: f32| (across / length).sin() * height;
    let slope = ((across - 74.0) / 70.0).clamp(0.0, 1.0);
    let ground = 68.0 + (BED as f32 - 68.0) * slope * slope * (3.0 - 2.0 * slope) + wave(9.0, 1.0) + wave(37.0, 1.5);
    let surface = SURFACE as f32 + (across / 11.0 + seconds * 1.6).sin() * 0.7;
    if down >= ground {
        let below = down - ground;
        return match ground < surface + 2.0 {
            true if below < 4.0 + wave(1.3, 1.5) => GRASS[usize::from(below >= 2.0)],
            false if below < 3.0 => hex(0xb49a6c).mix(WATER[3], 0.45 * slope),
            _ if base::hash([(x / 3) as u8, (y / 2) as u8]).is_multiple_of(41) => EARTH[0],
            _ => shade(&EARTH, (down - 60.0) / 90.0, x, y),
        };
    }
    if down >= surface {
        let ray = ((across + down * 0.5) / 17.0 + seconds * 0.3).sin().max(0.0) * 0.12;
        let deep = (down - surface) / (BED - SURFACE) as f32;
        return if down < surface + 1.0 { hex(0xd8f0e0) } else { shade(&WATER, deep - ray * (1.0 - deep), x, y) };
    }
    if down > 65.0 - wave(3.1, 1.5).abs() - wave(8.3, 3.0).abs() + wave(41.0, 2.0) {
        return hex(0x54688a);
    }
    if down > 54.0 + wave(47.0, 5.0) + wave(19.0, 2.0) {
        return hex(0x9890b4);
    }
    shade(&SKY, down / 62.0, x, y)
}

fn weeds(canvas: &mut Canvas, area: Rect, seconds: f32) {
    for (x, height) in
        [(136, 20), (141, 31), (146, 16), (196, 12), (200, 18), (306, 24), (311, 36), (316, 19), (404, 14)]
    {
        for up in 0..height {
            let sway = (seconds + x as f32 + up as f32 / 7.0).sin() * up as f32 / 10.0;
            let blade =
                Rect::new(area.x + x + sway.round() as i32, area.y + BED + 2 - up, 1 + i32::from(up % 5 < 3), 1);
            canvas.fill(blade, GRASS[1].mix(WATER[3], 0.35));
        }
    }
}

const GUIDES: [f32; 5] = [0.42, 0.6, 0.75, 0.88, 0.99];

/// The point of the rod's spine at `share` of its length. It rises, and bows a little toward the tip.
fn along(area: Rect, share: f32) -> (i32, i32) {
    let rise = (BUTT.1 - TIP.1 as f32) * (1.45 * share - 0.45 * share * share * share);
    (area.x + (BUTT.0 + (TIP.0 as f32 - BUTT.0) * share).round() as i32, area.y + (BUTT.1 - rise).round() as i32)
}

/// The lightest colour of the icon where its shaft runs, so that picture and icon match.
fn shaft_of(icon: &Canvas) -> Colour {
    let on_shaft = Rect::new(13, 6, 2, 2).points().map(|(x, y)| icon.get(x, y)).filter(|colour| colour.alpha() == 255);
    on_shaft.max_by_key(|colour| colour.luma()).map_or(METAL, |colour| colour.mix(INK, 0.2))
}

/// A spinning reel hanging from its seat, larger with its size.
fn reel(canvas: &mut Canvas, (x, y): (i32, i32), size: u16, thread: Option<Colour>) {
    let girth = 9 + i32::from(size) / 2500;
    let body = Rect::new(x - girth + 2, y + 5, girth, girth);
    let spool = Rect::new(body.right(), body.y + 1, girth - 2, girth - 3);
    canvas.fill(Rect::new(x - 3, y + 2, 3, 5), INK);
    canvas.fill(spool.inset(-1), INK);
    canvas.fill(spool, METAL);
    canvas.fill(spool.pad(2, 0), thread.unwrap_or(INK));
    canvas.ellipse(body.inset(-1), INK);
    canvas.ellipse(body, hex(0x646b8a));
    canvas.ellipse(body.inset(3).shift(-1, -1), METAL);
    canvas.line(body.centre(), (body.x - 2, body.bottom()), METAL);
    canvas.fill(Rect::new(body.x - 5, body.bottom() - 1, 4, 3), CORK);
}

fn rod(canvas: &mut Canvas, area: Rect, blank: &Blank, shaft: Colour, broken: bool) {
    let fork = along(area, 0.31);
    canvas.fill(Rect::new(fork.0, fork.1, 2, area.y + 70 - fork.1), EARTH[2]);
    let butt = 3.0 + blank.test.map_or(0.0, |test| (test.max.0 as f32).log10());
    let length = TIP.0 - BUTT.0 as i32;
    for step in 0..=if broken { length * 3 / 5 } else { length } {
        let share = step as f32 / length as f32;
        let (x, y) = along(area, share);
        let gripped = share < GRIP && blank.rig.is_none_or(|_| blank.forgiveness > 0.0 || blank.seat.is_some());
        let colour = match step {
            _ if blank.seat.is_some() && (share - REEL_SEAT).abs() < 0.035 => METAL,
            0..3 => INK,
            _ if gripped => CORK.mix(EARTH[0], if step % 6 == 0 { 0.35 } else { 0.0 }),
            _ if step % 26 < 2 => shaft.mix(if blank.seat.is_some() { hex(0xffd479) } else { INK }, 0.55),
            _ => shaft,
        };
        let thick = (butt * (1.0 - share) + share).round() as i32 + i32::from(gripped);
        let column = Rect::new(x, y - thick / 2, 1, thick);
        canvas.fill(column.pad(0, -1), INK);
        canvas.fill(column, colour);
        canvas.dot(x, column.y, colour.mix(Colour::WHITE, 0.35));
    }
    for share in GUIDES.into_iter().filter(|_| blank.seat.is_some() && !broken) {
        let (x, y) = along(area, share);
        canvas.outline(Rect::new(x - 1, y + 2, 3, 4), METAL);
    }
}

const fn thread(material: LineMaterial) -> Colour {
    match material {
        LineMaterial::Mono => hex(0xf3e7c6),
        LineMaterial::Braid => hex(0xb8ec70),
        LineMaterial::Fluoro => hex(0xc4ecf8),
    }
}

/// Everything below the tip.
fn terminal(ui: &mut Ui, area: Rect, catalogue: &Catalogue, kit: &Kit, thread: Colour) {
    let bob = ((ui.beat() as f32 / 60.0 * 1.6 + TIP.0 as f32 / 11.0).sin() * 1.2).round() as i32;
    let lure = kit.get(Socket::Lure).and_then(|lure| catalogue.lure(lure.id));
    let layer = match catalogue.blank(kit.blank().id).map(|blank| blank.flow) {
        _ if kit.get(Socket::Float).is_some() => kit.layer,
        _ if lure.is_some_and(|lure| lure.topwater) => Layer::Surface,
        Some(Flow::Bottom) => Layer::Bottom,
        _ => Layer::Middle,
    };
    let (x, end) = (area.x + TIP.0, area.y + depth(layer) + bob);
    ui.canvas.line((x, area.y + TIP.1), (x, end - 6), thread);
    if kit.get(Socket::Leader).is_some() {
        ui.canvas.line((x, end - 22), (x, end - 6), METAL.mix(INK, 0.4));
    }
    if kit.get(Socket::Float).is_some() {
        let top = area.y + SURFACE + bob;
        ui.canvas.fill(Rect::new(x, top - 14, 1, 9), hex(0xffab55));
        ui.canvas.ellipse(Rect::new(x - 4, top - 7, 9, 14), INK);
        ui.canvas.ellipse(Rect::new(x - 3, top - 6, 7, 12), hex(0xfffaf0));
        ui.canvas.clipped(Rect::new(x - 4, top - 7, 9, 6).intersect(area), |canvas| {
            canvas.ellipse(Rect::new(x - 3, top - 6, 7, 12), hex(0xdd4040));
        });
    }
    if let Some((_, rig)) = kit.rig(catalogue).filter(|(_, rig)| rig.tying.is_some()) {
        let weight = Rect::new(x - 4, end - 32, 9, 13);
        if rig.cage {
            let feed = kit.get(Socket::Cage).and_then(|item| item.feed(catalogue));
            ui.canvas.fill(weight, feed.map_or(WATER[3], |mix| tint_colour(mix.colour)));
            weight
                .points()
                .filter(|(across, down)| (across - weight.x) % 4 == 0 || (down - weight.y) % 4 == 0)
                .for_each(|(x, y)| ui.canvas.dot(x, y, INK));
        } else {
            ui.canvas.ellipse(weight, INK);
            ui.canvas.ellipse(weight.inset(1), METAL.mix(INK, 0.4));
        }
    }
    let offered = kit.parts().find(|(socket, _)| matches!(socket, Socket::Lure | Socket::Bait(_)));
    if let Some(item) = offered.map(|(_, item)| item).or(kit.get(Socket::Hook(0))) {
        ui.icon(Rect::new(x - 10, end - 10, 20, 20), catalogue, item);
    }
}
