//! The farms, the trap and the beds, each showing how it is getting on.

use base::Season;
use canvas::{Canvas, Colour, Rect, Sheet, grain, hex};
use game::PlayerView;
use game::home::farms::{Farm, FarmKind, Holding};

use crate::art::{INK, outlined};
use crate::hens::paint_hens;
use crate::patches::paint_glint;
use crate::px::{px, wave};
use crate::spray::paint_ring;
use crate::stage::Stage;

/// The side of a picture, before its outline.
const SIDE: i32 = 46;
/// Rows of the trap that are under water.
const DRAUGHT: f32 = 9.0;
const FROST: Colour = hex(0xdcecf8);
const CRUMB: Colour = hex(0xe8c880);
const PLANTS_IN_A_BED: i32 = 4;
const MOST_FLIES: u32 = 4;

/// One picture in the making.
struct FarmPainter<'a> {
    canvas: Canvas,
    sheet: &'a Sheet,
    clock: u32,
}

pub(crate) fn paint_holding(frame: &mut Canvas, stage: &Stage, game: PlayerView, holding: Holding) {
    let mut foot = stage.at(game.plot(holding.plot()));
    if game.at_home() && holding == Holding::Farm(FarmKind::Worms) {
        paint_hens(frame, stage, foot);
    }
    if !game.at_home() || !(-SIDE..frame.width() + SIDE).contains(&foot.whole().0) {
        return;
    }
    if holding == Holding::Farm(FarmKind::Trap) {
        let lap = (stage.clock % 150) as f32 / 150.0;
        for side in [-19.5, 19.5] {
            paint_ring(frame, foot + px(side, -1.0), 3.0 + 5.0 * lap, stage.foam().faded(0.6 - 0.6 * lap), 0.2);
        }
        foot.y += DRAUGHT;
    } else {
        let (x, y) = foot.whole();
        frame.ellipse(Rect::new(x - SIDE / 2 - 1, y - 5, SIDE + 6, 8), INK.with_alpha(60));
    }
    stage.stand(frame, &picture(&stage.art.sheet, game, holding, stage.clock), foot);
    if game.has_a_yield(holding) {
        paint_glint(frame, stage, foot + px(0.0, -6.0));
    }
}

/// A farm or a bed by itself, in daylight, `clock` steps in.
pub fn picture(sheet: &Sheet, game: PlayerView, holding: Holding, clock: u32) -> Canvas {
    let mut drawing = FarmPainter { canvas: Canvas::new(SIDE, SIDE), sheet, clock };
    let kind = match holding {
        Holding::Farm(kind) => kind,
        Holding::Bed(bed) => return drawing.bed(game, bed),
    };
    let (farm, rule) = (game.farm(kind), game.content().farming.rule(kind));
    let (fed, stocked) = (farm.meals as f32 / rule.most_meals as f32, farm.stock as f32 / rule.most as f32);
    match kind {
        _ if !farm.placed => {
            drawing.layer(&format!("farm_{}_plot", kind.key()));
            outlined(&drawing.canvas)
        }
        FarmKind::Worms => drawing.worms(fed, stocked),
        FarmKind::Maggots => drawing.maggots(fed, stocked),
        FarmKind::Trap => drawing.trap(farm),
    }
}

impl FarmPainter<'_> {
    fn layer(&mut self, name: &str) {
        let sprite = self.sheet.get(name);
        self.canvas.blit(sprite, (SIDE - sprite.width()) / 2, SIDE - sprite.height());
    }

    /// A heap that stands `share` of its height, in quarters, above the row `rim`.
    fn heap(&mut self, name: &str, rim: i32, share: f32) {
        let sprite = self.sheet.get(name);
        let risen = ((share * 4.0).ceil() * sprite.height() as f32 / 4.0).ceil() as i32;
        let room = Rect::new(0, 0, SIDE, rim);
        self.canvas.clipped(room, |canvas| canvas.blit(sprite, (SIDE - sprite.width()) / 2, rim - risen));
    }

    fn worms(mut self, fed: f32, stocked: f32) -> Canvas {
        const BURROWS: [(i32, i32); 8] =
            [(19, 32), (8, 35), (30, 29), (11, 28), (27, 35), (21, 28), (16, 36), (31, 32)];
        self.layer("farm_worms_back");
        self.heap("farm_worms_heap", 23, fed);
        for (worm, (x, y)) in (0..(stocked * BURROWS.len() as f32).ceil() as u32).zip(BURROWS) {
            let sprite = self.sheet.get(["farm_worm_0", "farm_worm_1"][((self.clock + 11 * worm) / 28 % 2) as usize]);
            self.canvas.blit(&if worm % 2 == 0 { sprite.clone() } else { sprite.mirrored() }, x, y);
        }
        self.layer("farm_worms_front");
        outlined(&self.canvas)
    }

    fn maggots(mut self, fed: f32, stocked: f32) -> Canvas {
        self.layer("farm_maggots_back");
        self.heap("farm_maggots_heap", 19, fed);
        self.heap("farm_maggots_brood", 42, stocked);
        let squirm = self.clock / 10;
        self.canvas.recolour(Rect::new(14, 35, 18, 7), |x, y, ink| {
            if ink.luma() > 200 && grain(x, y, squirm) < 0.12 { ink.mix(INK, 0.3) } else { ink }
        });
        self.layer("farm_maggots_front");
        let mut picture = outlined(&self.canvas);
        for fly in 0..(fed * MOST_FLIES as f32).ceil() as u32 {
            let clock = self.clock + 37 * fly;
            let (x, y) = px(23.0 + 15.0 * wave(clock, 97 + 14 * fly), 6.0 + 4.0 * wave(clock, 41 + 6 * fly)).whole();
            picture.fill(Rect::new(x, y, 2, 1), INK);
            picture.dot(x + (clock / 2 % 2) as i32, y - 1, Colour::WHITE);
        }
        picture
    }

    /// The net has no outline, so that the water shows through it.
    fn trap(mut self, farm: &Farm) -> Canvas {
        self.layer("farm_trap_front");
        let frame = outlined(&std::mem::replace(&mut self.canvas, Canvas::new(SIDE, SIDE)));
        self.layer("farm_trap_back");
        for crumb in 0..2 * farm.meals as i32 {
            let sunk = (self.clock / 14 + 5 * crumb as u32) % 12;
            self.canvas.set(10 + (grain(crumb, 0, 4) * 26.0) as i32, 24 + sunk as i32, CRUMB);
        }
        let fry = (0..farm.stock).map(|fry| ("farm_fry", 24 + fry * 7 % 18, 130 + 17 * fry));
        for (name, row, period) in fry.chain((0..farm.fish).map(|fish| ("farm_fish", 31 + fish * 3, 260 + 47 * fish))) {
            let (sprite, clock) = (self.sheet.get(name), self.clock + 31 * row);
            let sprite = if wave(clock + period / 4, period) < 0.0 { sprite.mirrored() } else { sprite.clone() };
            let x = (SIDE - sprite.width()) / 2 + (wave(clock, period) * (13 - sprite.width() / 2) as f32) as i32;
            self.canvas.blit(&sprite, x, row as i32);
        }
        let mut picture = Canvas::from_fn(frame.width(), frame.height(), |x, y| self.canvas.get(x - 1, y - 1));
        picture.blit(&frame, 0, 0);
        picture
    }

    fn bed(mut self, game: PlayerView, bed: usize) -> Canvas {
        self.layer("farm_bed");
        let name = game.planting(bed).map(|planting| format!("crop_{}_{}", planting.crop.gives, planting.stage));
        if let Some(sprite) = name.and_then(|name| self.sheet.find(&name)) {
            for plant in 0..PLANTS_IN_A_BED {
                let (x, root) = (8 + 10 * plant - sprite.width() / 2, SIDE - 7 + plant % 2 * 2);
                let lean =
                    0.04 * wave(self.clock + 25 * (plant as u32 + 4 * bed as u32), 200) + 0.03 * game.conditions().wind;
                for (across, down) in sprite.bounds().points() {
                    let up = sprite.height() - down;
                    self.canvas.dot(
                        x + across + (lean * up as f32).round() as i32,
                        root - up,
                        sprite.get(across, down),
                    );
                }
            }
        }
        if game.now().season() == Season::Winter {
            self.canvas.recolour(Rect::new(0, 0, SIDE, SIDE - 4), |_, y, ink| {
                ink.mix(FROST, if y < SIDE - 12 { 0.35 } else { 0.8 }).with_alpha(ink.alpha())
            });
        }
        outlined(&self.canvas)
    }
}
