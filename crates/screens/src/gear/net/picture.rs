//! The net in the water, and fish lying in it.

use base::{Appearance, Specimen};
use canvas::{Colour, Rect, hex, shade};
use fishart::{Fish, Pose};
use game::PlayerView;
use tackle::{Berth, Footprint};

use crate::common::FishWidgets;
use crate::common::Ui;

pub(super) const RESTING: Colour = hex(0xa8e0d8);
const WATER: [Colour; 4] = [hex(0x347c8e), hex(0x2b6882), hex(0x245472), hex(0x1e4060)];
const TWINE: Colour = hex(0x9cc8b8);
const HOOP: [Colour; 3] = [hex(0x221c30), hex(0xa8693f), hex(0xd9a066)];
const LARGEST_CELL: i32 = 68;
const RIM: i32 = 6;
/// Fins may lie a little over the neighbours.
const OVERHANG: f32 = 1.15;

/// Where the net's cells are on the screen.
#[derive(Clone, Copy)]
pub(super) struct Mesh {
    water: Rect,
    grid: Rect,
    side: i32,
}

impl Mesh {
    pub(super) fn new(water: Rect, (width, height): (u8, u8)) -> Self {
        let (width, height, room) = (i32::from(width), i32::from(height), water.inset(RIM + 2));
        let side = (room.w / width).min(room.h / height).min(LARGEST_CELL);
        Self { water, grid: water.centred(side * width, side * height), side }
    }

    pub(super) fn cell(self, (x, y): (u8, u8)) -> Rect {
        Rect::new(self.grid.x + i32::from(x) * self.side, self.grid.y + i32::from(y) * self.side, self.side, self.side)
    }

    pub(super) fn paint(self, ui: &mut Ui) {
        let (Self { water, grid, side }, seconds) = (self, ui.beat() as f32 / 60.0);
        let ripples: Vec<_> =
            (0..water.w + water.h).map(|at| (at as f32 / 19.0 + seconds * 0.7).sin() * 0.08).collect();
        ui.canvas.recolour(water, |x, y, _| {
            let ripple = ripples[(x - water.x + (y - water.y) / 2) as usize];
            let colour = shade(&WATER, (y - water.y) as f32 / water.h as f32 + ripple, x, y);
            let (across, down) = (x - grid.x, y - grid.y);
            match () {
                () if !grid.contains(x, y) => colour,
                () if across % side == 0 || down % side == 0 => colour.mix(TWINE, 0.4),
                () if (across + down) % 8 == 0 || (across - down) % 8 == 0 => colour.mix(TWINE, 0.07),
                () => colour.mix(HOOP[0], 0.25),
            }
        });
        for (ring, colour) in [HOOP[0], HOOP[1], HOOP[2], HOOP[1], HOOP[0]].into_iter().enumerate() {
            ui.canvas.outline(grid.inset(-1 - ring as i32), colour);
        }
        for x in (grid.x..=grid.right()).step_by(side as usize) {
            for y in [grid.y - 5, grid.bottom()] {
                ui.canvas.fill(Rect::new(x - 1, y, 3, 5), TWINE);
            }
        }
        ui.canvas.outline(water, ui.theme.outline);
    }

    /// A fish on the cells that it covers, which are joined into one shape of `colour`.
    pub(super) fn fish(self, ui: &mut Ui, game: PlayerView, fish: &Specimen, berth: Berth, colour: Colour) {
        if !ui.drawing() {
            return;
        }
        let outside = ui.canvas.set_clip(self.water);
        let footprint = Footprint::of(fish);
        let cells: Vec<_> = footprint.cells(berth).map(|at| self.cell(at)).collect();
        for &cell in &cells {
            ui.canvas.fill(cell, colour.faded(0.2));
            let Rect { x, y, w, h } = cell;
            let edges = [
                (0, -1, x, y + 1, w, 1),
                (0, 1, x, y + h - 1, w, 1),
                (-1, 0, x + 1, y, 1, h),
                (1, 0, x + w - 1, y, 1, h),
            ];
            for (dx, dy, x, y, w, h) in edges {
                if !cells.contains(&cell.shift(dx * self.side, dy * self.side)) {
                    ui.canvas.fill(Rect::new(x, y, w, h), colour.faded(0.8));
                }
            }
        }
        if let Some(species) = game.appearance(fish.species) {
            let (long, short) = (i32::from(footprint.long) * self.side, i32::from(footprint.short) * self.side);
            let width = (long - 4).min((OVERHANG * short as f32 / depth_of(ui, species)) as i32);
            let pose = Pose::idle(u64::from(ui.beat() / 2 + fish.weight.0));
            let sprite = ui
                .art
                .fish
                .get(Fish::from(species).with(fish.genes), fishart::Style { pose, ..fishart::Style::new(width) });
            let corner = self.cell((berth.x, berth.y));
            if berth.turned {
                ui.canvas.blit_centred(&sprite.turned(), Rect { w: short, h: long, ..corner });
            } else {
                ui.canvas.blit_centred(&sprite, Rect { w: long, h: short, ..corner });
            }
            cells.iter().max_by_key(|cell| (-cell.y, cell.x)).inspect(|cell| ui.fish_marks(cell.inset(2), fish));
        }
        ui.canvas.set_clip(outside);
    }

    /// Where the fish on the cursor would land. A tick or a warning repeats what the colour says.
    pub(super) fn ghost(self, ui: &mut Ui, game: PlayerView, fish: &Specimen, berth: Berth, fits: bool) {
        self.fish(ui, game, fish, berth, if fits { ui.theme.good } else { ui.theme.bad });
        let corner = self.cell((berth.x, berth.y));
        ui.sprite(if fits { "icon_tick" } else { "icon_warning" }, Rect::new(corner.x + 3, corner.y + 3, 14, 14));
    }
}

/// How tall a species is drawn, as a share of its sprite's width.
fn depth_of(ui: &Ui, species: Appearance) -> f32 {
    let sprite = ui.art.fish.get(species, fishart::Style::new(48));
    let painted = (0..sprite.height()).filter(|&y| sprite.row(y).iter().any(|pixel| pixel.alpha() > 0));
    painted.count().max(1) as f32 / sprite.width() as f32
}
