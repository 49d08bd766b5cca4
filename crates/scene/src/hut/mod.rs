//! The hut from inside, with its front wall cut away.

mod aquascape;
mod cups;
mod furniture;
mod light;
mod shell;
pub(crate) mod swim;

use base::Moment;
use canvas::{Canvas, Colour, Rect, Sheet, grain, hex};
use fishart::{Fish, Style};
use game::PlayerView;
use game::home::hut::{PLAQUES, Stand};
use scenery::Light;
use world::Conditions;

pub use aquascape::Aquascape;

use self::light::Lighting;
use crate::Scene;
use crate::angler::{paint_head_on_a_pillow, paint_sleeper, paint_stroking, paint_strolling};
use crate::art::Art;
use crate::px::{Px, px};
use crate::stage::Stage;

/// All places below are in a picture of this size, which stands in the middle of the frame's lower edge.
const SIZE: (i32, i32) = (640, 360);
/// Where the wall meets the floor.
const FLOOR: i32 = 264;
const DOOR: Rect = Rect::new(36, 196, 38, 68);
const STOVE: Rect = Rect::new(92, 222, 38, 48);
const FIRE: Rect = Rect::new(101, 241, 20, 14);
const WINDOW: Rect = Rect::new(286, 168, 68, 44);
/// The window looks out on the treetops, so that it has sky in it.
const VIEW_ABOVE_THE_HORIZON: i32 = 72;
const LAMP: (i32, i32) = (505, 232);
const LANTERN: (i32, i32) = (146, 180);
const BED: Rect = Rect::new(524, 234, 86, 48);
const MIRROR: Rect = Rect::new(136, 202, 19, 33);
const CAT: Rect = Rect::new(100, 288, 27, 12);
/// Steps for which the cat is stroked.
const STROKING_STEPS: u32 = 150;
/// Pixels a step, and in a pair of paces.
const PACE: (f32, f32) = (2.4, 44.0);
/// The shape of a fish on an empty plaque.
const VACANT: Colour = hex(0x4c8470);
const FLAME: [Colour; 4] = [hex(0xd8402c), hex(0xf47c2c), hex(0xfcc040), hex(0xfff4b8)];

/// Something in the room that can be used.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Furnishing {
    Door,
    Bed,
    Mirror,
    Cat,
    Stand(Stand),
    Plaque(usize),
}

impl Furnishing {
    pub fn all() -> impl Iterator<Item = Self> {
        Stand::ALL
            .map(Self::Stand)
            .into_iter()
            .chain([Self::Door, Self::Bed, Self::Mirror, Self::Cat])
            .chain((0..PLAQUES).map(Self::Plaque))
    }

    pub fn area(self, frame: Rect) -> Rect {
        let (x, y) = origin(frame);
        self.place().shift(x, y)
    }

    /// Of a stand, this is the glass of its tank.
    const fn place(self) -> Rect {
        match self {
            Self::Door => DOOR,
            Self::Bed => BED,
            Self::Mirror => MIRROR,
            Self::Cat => CAT,
            Self::Stand(Stand::Left) => Rect::new(160, 184, 114, 60),
            Self::Stand(Stand::Right) => Rect::new(366, 184, 114, 60),
            Self::Stand(Stand::Table) => Rect::new(293, 222, 54, 30),
            Self::Stand(Stand::Shelf) => Rect::new(540, 176, 54, 30),
            Self::Plaque(0) => Rect::new(274, 46, 92, 50),
            Self::Plaque(number) => Rect::new(84 + 80 * number as i32 - 2, 102, 76, 42),
        }
    }
}

fn origin(frame: Rect) -> (i32, i32) {
    ((frame.w - SIZE.0) / 2, frame.h - SIZE.1)
}

/// The room and those who stroll about it. Like a [`Scene`], it only watches.
pub struct Room {
    art: Art,
    /// All that stands still, as it was last lit.
    baked: Option<(Lighting, Canvas)>,
    feet: Px,
    /// -1 or 1 while the feet move, and otherwise 0.
    way: f32,
    clock: u32,
    /// Steps of stroking the cat that remain. They begin once the angler is beside it.
    stroking: u32,
    /// The first angler lies in the bed, and a guest under a blanket beside it.
    pub asleep: bool,
    /// See [`Scene::calm`].
    pub calm: bool,
}

impl Room {
    pub fn new(sheet: &Sheet) -> Self {
        Self {
            art: Art::new(sheet),
            baked: None,
            feet: px(DOOR.centre().0 as f32, 286.0),
            way: 0.0,
            clock: 0,
            stroking: 0,
            asleep: false,
            calm: false,
        }
    }

    /// The angler walks up to `goal`, and stands aside of it so as not to hide it. True while the feet move.
    pub fn step(&mut self, goal: Furnishing) -> bool {
        let place = goal.place();
        let post = match goal {
            Furnishing::Door | Furnishing::Plaque(_) => place.centre().0,
            Furnishing::Bed | Furnishing::Cat => place.x - 10,
            Furnishing::Mirror => place.centre().0,
            Furnishing::Stand(Stand::Shelf) => BED.x - 10,
            Furnishing::Stand(_) => place.x - 4,
        };
        let gap = post as f32 - self.feet.x;
        self.way = if gap == 0.0 { 0.0 } else { gap.signum() };
        self.feet.x += gap.clamp(-PACE.0, PACE.0);
        self.clock += 1;
        self.stroking = if goal == Furnishing::Cat { self.stroking.saturating_sub(u32::from(gap == 0.0)) } else { 0 };
        self.way != 0.0
    }

    /// The angler is beside the bed at once.
    pub fn wake_by_the_bed(&mut self) {
        self.feet.x = (BED.x - 10) as f32;
    }

    pub fn stroke_the_cat(&mut self) {
        self.stroking = STROKING_STEPS;
    }

    /// The hand has just reached the cat.
    pub fn cat_begins_to_purr(&self) -> bool {
        self.stroking == STROKING_STEPS - 1 && self.way == 0.0
    }

    /// `frame` holds the world outside, which shows around the roof and through the window.
    pub fn paint(&mut self, frame: &mut Canvas, game: PlayerView, sheet: &Sheet) {
        let (bounds, camera) = (frame.bounds(), Scene::camera(game, frame.bounds()));
        let (x, y) = origin(bounds);
        let view = frame.cropped(Rect {
            x: bounds.w / 2 + 40,
            y: (camera.horizon() - VIEW_ABOVE_THE_HORIZON).max(0),
            ..WINDOW
        });
        frame.fill(bounds, crate::art::INK.faded(0.3));
        frame.blit(&view, x + WINDOW.x, y + WINDOW.y);
        let lighting = Lighting::of(game);
        let baked = self.baked.take().filter(|(kept, _)| *kept == lighting).map(|(_, picture)| picture);
        let baked = baked.unwrap_or_else(|| bake(sheet, lighting));
        frame.blit(&baked, x, y);
        self.baked = Some((lighting, baked));

        self.paint_fire(frame, FIRE.shift(x, y));
        self.art.dress(game);
        let is_stroking = self.stroking > 0 && self.way == 0.0;
        self.paint_cat(frame, sheet, lighting, is_stroking);
        self.paint_contents(frame, game, sheet, lighting);
        cups::paint(frame, game, sheet, lighting);
        let evening =
            Conditions { moment: Moment::at(0, if lighting.is_dark() { 18 } else { 12 }), ..*game.conditions() };
        let stage =
            Stage { camera: &camera, light: Light::of(&evening), art: &self.art, clock: self.beat(), wind: 0.0 };
        for who in game.angler_ids().map(|who| who.index()) {
            let ground = self.feet + Px::from((x + 22 * who as i32, y + 12 * who as i32));
            let outfit = self.art.outfit(who, false);
            if self.asleep && who == 0 {
                paint_head_on_a_pillow(frame, &stage, outfit, Px::from((x + BED.x + 58, y + BED.y + 14)));
                furniture::paint_quilt(frame, BED.shift(x, y), 7 + i32::from(self.beat() % 170 < 85), |colour| {
                    lighting.on_figures(colour)
                });
            } else if self.asleep {
                paint_sleeper(frame, &stage, outfit, Px::from((x + BED.x - 30, y + BED.bottom() + 20)));
            } else if who == game.me().index() && is_stroking {
                let ground = Px::from((x + CAT.x - 6, y + CAT.bottom() - 3));
                paint_stroking(frame, &Stage { clock: self.clock, ..stage }, outfit, ground);
            } else {
                paint_strolling(frame, &stage, outfit, ground, self.feet.x / PACE.1 * self.way, self.way);
            }
        }
    }

    /// Asleep, or with its head up and hearts rising while it is stroked.
    fn paint_cat(&self, frame: &mut Canvas, sheet: &Sheet, lighting: Lighting, is_stroked: bool) {
        let place = Furnishing::Cat.area(frame.bounds());
        let asleep = if (self.beat() / 80).is_multiple_of(2) { "hut_cat" } else { "hut_cat_breathing" };
        let cat = sheet.get(if is_stroked { "hut_cat_stroked" } else { asleep });
        frame.blit_with(cat, place.x, place.bottom() - cat.height(), |colour| lighting.on_figures(colour));
        for heart in (0..3).filter(|_| is_stroked) {
            let age = ((self.beat() + 27 * heart) % 80) as f32 / 80.0;
            let (x, y) = (place.x + 10 + 7 * heart as i32, place.y - 8 - (20.0 * age) as i32);
            frame.blit_with(sheet.get("sign_heart"), x, y, |colour| colour.faded(3.0 * (1.0 - age)));
        }
    }

    /// The clock of all that only decorates.
    fn beat(&self) -> u32 {
        if self.calm { 0 } else { self.clock }
    }

    fn paint_contents(&self, frame: &mut Canvas, game: PlayerView, sheet: &Sheet, lighting: Lighting) {
        let aquascape = Aquascape { game, sheet, fish: &self.art.fish, step: self.clock, calm: self.calm };
        for (number, stand) in (0..).zip(Stand::ALL) {
            let Some(tank) = game.hut().tank(stand) else { continue };
            let glass = Furnishing::Stand(stand).area(frame.bounds());
            Aquascape { step: self.clock + 500 * number, ..aquascape }.paint(frame, glass.inset(1), tank);
            furniture::paint_glass(frame, glass);
        }
        for (number, fish) in game.hut().wall().iter().enumerate() {
            let plaque = Furnishing::Plaque(number).area(frame.bounds());
            let Some((fish, species)) = fish.and_then(|fish| Some((fish, game.appearance(fish.species)?))) else {
                let style = Style { silhouette: Some(lighting.on_figures(VACANT)), ..Style::new(plaque.w * 3 / 5) };
                let shape = game.album_cards().next().map(|card| Fish::new(card.look(), card.tier, card.id));
                let shape = shape.map(|fish| self.art.fish.get(fish, style));
                shape.inspect(|shape| frame.blit_centred(shape, plaque.shift(0, -1)));
                continue;
            };
            let width = ((20.0 + 6.5 * fish.length.0.sqrt()) as i32).min(plaque.w - 8);
            let shimmer = Style::shimmer_at(self.clock.into())
                .filter(|_| !self.calm && fish.grade(&species.size) == base::Grade::Trophy);
            let style = Style { faces_left: plaque.x > frame.width() / 2, shimmer, ..Style::new(width) };
            let sprite = self.art.fish.get(Fish::from(species).with(fish.genes), style);
            let at = plaque.centred(sprite.width(), sprite.height()).shift(0, -2);
            frame.blit_with(&sprite, at.x + 1, at.y + 2, |colour| crate::art::INK.with_alpha(colour.alpha() / 2));
            frame.blit_with(&sprite, at.x, at.y, |colour| lighting.on_figures(colour));
        }
    }

    /// Flames behind the bars of the stove, steam from its kettle, and smoke from its chimney.
    fn paint_fire(&self, frame: &mut Canvas, fire: Rect) {
        let beat = (self.beat() / 7) as i32;
        for x in (0..fire.w).filter(|x| x % 5 != 4 || *x == fire.w - 1) {
            let tongue = 0.5 * grain(x / 2, beat, 1) + 0.6 * (x as f32 / fire.w as f32 * std::f32::consts::PI).sin();
            for (layer, colour) in (0..).zip(FLAME) {
                let height = ((tongue * fire.h as f32) as i32 + 2 - 3 * layer).min(fire.h);
                frame.fill(Rect::new(fire.x + x, fire.bottom() - height, 1, height), colour);
            }
        }
        self.paint_plume(frame, (fire.x + 27, fire.y - 31), 22.0);
        self.paint_plume(frame, (fire.x + 1, fire.y - FIRE.y + furniture::chimney_top() - 6), 64.0);
    }

    fn paint_plume(&self, frame: &mut Canvas, (x, y): (i32, i32), height: f32) {
        const PUFFS: u8 = 7;
        for puff in 0..PUFFS {
            let age = (self.beat() as f32 / (7.0 * height) + f32::from(puff) / f32::from(PUFFS)).fract();
            let (aside, size) = (age * (0.3 + 0.08 * (age * 9.0).sin()) * height, ((0.08 + 0.2 * age) * height) as i32);
            let cloud = Rect::new(x + aside as i32, y - (age * height) as i32, size.max(2), size.max(2));
            frame.ellipse(cloud, Colour::WHITE.faded(0.3 * (1.0 - age)));
        }
    }
}

fn bake(sheet: &Sheet, lighting: Lighting) -> Canvas {
    let mut picture = Canvas::new(SIZE.0, SIZE.1);
    shell::paint(&mut picture, lighting.snowy);
    furniture::paint(&mut picture, sheet);
    lighting.fall_on(&mut picture);
    furniture::paint_lamps(&mut picture, sheet);
    picture
}
