//! An enamel bowl seen from above, with the mix in it.

use canvas::{Colour, Rect, grain, hex, shade};
use tackle::Mix;

use crate::common::{Ui, ramp_of, tint_colour};
use crate::gear::workbench::{SHADOW, planks};

const RADIUS: i32 = 77;
const RIM: i32 = 6;
const ENAMEL: [Colour; 5] = [hex(0x7f89a8), hex(0xa3adc4), hex(0xc9d0da), hex(0xe9e6dc), hex(0xfffaf0)];
const GLAZE: [Colour; 4] = [hex(0x28407c), hex(0x33599e), hex(0x4a97d6), hex(0x9adcf2)];
/// The radius of the heap with one thing in the bowl, and with nine.
const HEAP: (f32, f32) = (26.0, 62.0);
/// The side of a crumb in the coarsest mix; dust is one pixel.
const COARSEST_CRUMB: f32 = 5.0;
const STIR_STEPS: u32 = 45;

/// `stirring` is the number of steps since the spoon went in.
pub(super) fn bowl(ui: &mut Ui, area: Rect, mix: Option<&Mix>, stirring: Option<u32>) {
    planks(ui, area);
    let square = area.centred(2 * RADIUS, 2 * RADIUS);
    ui.canvas.ellipse(square.shift(4, 4), SHADOW);
    ui.canvas.ellipse(square.inset(-1), ui.theme.outline);
    let stirred = stirring.map_or(1.0, |steps| (steps as f32 / STIR_STEPS as f32).min(1.0));
    let turn = (std::f32::consts::TAU * stirred * (2.0 - stirred)).sin_cos();
    let (middle_x, middle_y) = square.centre();
    ui.canvas.recolour(square, |x, y, under| {
        let (dx, dy) = ((x - middle_x) as f32 + 0.5, (y - middle_y) as f32 + 0.5);
        let out = dx.hypot(dy);
        // From -1 to 1: how squarely the point lies toward the lamp, which hangs at the top left.
        let lampward = -(dx + dy) / (RADIUS as f32 * std::f32::consts::SQRT_2);
        match RADIUS - out.ceil() as i32 {
            ..0 => under,
            0..RIM => shade(&GLAZE, 0.55 + 0.42 * lampward, x, y),
            RIM => GLAZE[0],
            _ => mix.and_then(|mix| crumb(mix, (dx, dy), turn, lampward)).unwrap_or_else(|| {
                let wall = (out / (RADIUS - RIM) as f32).powi(3);
                shade(&ENAMEL, 0.72 - wall * (0.2 + 0.6 * lampward), x, y)
            }),
        }
    });
}

/// The heap's colour at a point, if it reaches so far. Its crumbs are as big as its grind is coarse.
fn crumb(mix: &Mix, (dx, dy): (f32, f32), (sin, cos): (f32, f32), lampward: f32) -> Option<Colour> {
    let side = (1.0 + (COARSEST_CRUMB - 1.0) * mix.fraction).round();
    let down = (dx * sin + dy * cos) / side;
    // Each row is slid along, or the crumbs would stand in columns.
    let across = (dx * cos - dy * sin) / side + grain(0, down.floor() as i32, 1);
    let luck = |seed| grain(across.floor() as i32, down.floor() as i32, seed);
    let fullness = (mix.recipe.len() - 1) as f32 / (Mix::SLOTS - 1) as f32;
    let edge = HEAP.0 + (HEAP.1 - HEAP.0) * fullness.sqrt() + 7.0 * luck(2).powi(3);
    let [shadow, body, light] = ramp_of(tint_colour(mix.colour));
    let slope = across.rem_euclid(1.0) + down.rem_euclid(1.0) - 1.0;
    let lit = luck(3) + 0.35 * lampward - 0.55 * slope;
    (dx.hypot(dy) < edge).then_some(match lit {
        ..0.15 => shadow,
        0.85.. => light,
        _ => body,
    })
}

/// The hollow in which one thing lies.
pub(super) fn dimple(ui: &mut Ui, area: Rect, full: bool) {
    ui.canvas.ellipse(area, SHADOW.faded(if full { 1.0 } else { 0.4 }));
}
