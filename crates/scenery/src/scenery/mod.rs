//! One water in one season, baked and ready to paint at any hour.

use base::{STEPS_PER_SECOND, Season, Span, WaterId, Weather};
use canvas::{Canvas, Sheet, hex};
use world::{Conditions, Point, Water, WorkSite};

use crate::backdrop::Strip;
use crate::bank::{Bank, Keeper};
use crate::features::{Features, Stir};
use crate::figures::Figures;
use crate::kept::KeptRows;
use crate::palette::Flora;
use crate::places::Place;
use crate::sky::{Luminary, Sky, paint_rainbow};
use crate::view::View;
use crate::water::{BedMap, Covering, Currents, Surf, Surface, paint_crests};
use crate::weather::{self, Bolt, Mist};
use crate::wildlife::{Fauna, Wildlife};
use crate::yard::Homestead;
use crate::{Camera, Light};

const STEP_SECONDS: f32 = 1.0 / STEPS_PER_SECOND as f32;

// What a rainbow gains each second as rain clears, and loses each second after: it stands for about a minute.
const RAINBOW_GROWTH: f32 = 0.25;
const RAINBOW_FADING: f32 = 0.035;

/// One water in one season. Call [`Self::step`] with the game, and paint the angler between the two painting calls.
pub struct Scenery {
    water: WaterId,
    work: Option<WorkSite>,
    middle: f32,
    flora: Flora,
    place: &'static Place,
    sky: Sky,
    strips: Vec<Strip>,
    bed: BedMap,
    surface: Surface,
    currents: Currents,
    surf: Option<Surf>,
    covering: Covering,
    features: Features,
    mist: Mist,
    homestead: Option<Homestead>,
    bank: Bank,
    figures: Figures,
    wildlife: Wildlife,
    kept: KeptRows,
    /// Above 0 while a rainbow stands; it is at its brightest from 1 up.
    rainbow: f32,
    steps: u32,
    /// See [`View::blown`]. A day of small additions needs the precision.
    blown: f64,
    /// The water, the clouds and the plants hold still, and no leaves or insects fly.
    pub calm: bool,
}

impl Scenery {
    /// Bakes every layer, which takes several frames' time: keep the result while [`Self::shows`] holds. Unless it is
    /// `dug`, the pond of a yard is a dry hollow.
    ///
    /// # Panics
    /// If `sheet` lacks the figures of `assets/sprites/scenery.txt`.
    pub fn new(water: &Water, season: Season, sheet: &Sheet, dug: bool) -> Self {
        let (place, flora) = (Place::of(water), Flora::of(season));
        let (frozen, liquid) = (water.freezes && flora.is_snowy(), place.liquid.in_season(season));
        let (features, mut strips) = (Features::new(water, &flora, frozen), (place.backdrop)(&flora));
        if let Some(site) = water.work.filter(|site| !site.state.is_done()) {
            strips.iter_mut().for_each(|strip| strip.stop_the_mill(site.state.repair));
        }
        let is_taken = |place| features.crowds(place) || water.work.is_some_and(|site| site.covers(place, 1.5));
        Self {
            water: water.id,
            work: water.work,
            middle: water.length() / 2.0,
            flora,
            place,
            sky: Sky::new(water.kind.index() as u32 + 4, place.cloud_size),
            strips,
            bed: BedMap::new(water, liquid, frozen),
            surface: Surface::new(liquid),
            currents: Currents::new(water),
            surf: Surf::new(water),
            covering: Covering::new(water, &flora, frozen, is_taken),
            features,
            mist: Mist::new(),
            homestead: water.yard.as_ref().map(|yard| Homestead::new(water, yard, &flora, dug)),
            bank: Bank::new(water, &flora, place.ground, place.bough),
            figures: Figures::new(sheet, place.fauna.iter().flat_map(Fauna::figures).copied()),
            wildlife: Wildlife::new(water, season, place.fauna),
            kept: KeptRows::default(),
            rainbow: 0.0,
            steps: 0,
            blown: 0.0,
            calm: false,
        }
    }

    pub fn shows(&self, water: &Water, season: Season) -> bool {
        (self.water, self.work, self.flora.season) == (water.id, water.work, season)
    }

    /// Moves everything on by one step of the game.
    pub fn step(&mut self, conditions: &Conditions) {
        if !self.calm {
            self.steps = self.steps.wrapping_add(1);
            self.blown += f64::from(conditions.wind * STEP_SECONDS);
        }
        self.wildlife.step(STEP_SECONDS);
        let rained = matches!(conditions.previous_weather, Weather::Rain | Weather::Thunder);
        let clearing = rained && conditions.weather == Weather::Clear && (0.5..1.0).contains(&conditions.settled);
        let change = if clearing { RAINBOW_GROWTH } else { -RAINBOW_FADING };
        self.rainbow = (self.rainbow + change * STEP_SECONDS).max(0.0);
    }

    /// Sends the birds near a splash paddling away from it.
    pub fn disturb(&mut self, splash: Point) {
        self.wildlife.disturb(splash);
    }

    /// Sets the refuges that hooked fish want, in place of those that they wanted.
    pub fn stir(&mut self, stirs: impl Iterator<Item = Stir>) {
        self.features.stirs.clear();
        self.features.stirs.extend(stirs);
    }

    /// Puts a ferry under anglers who are so many metres from the bank, or with `None` at its landing.
    pub fn carry(&mut self, riders: Option<Span<f32>>) {
        self.features.carry(riders);
    }

    fn view<'a>(&self, camera: &'a Camera, conditions: &'a Conditions) -> View<'a> {
        let seconds = self.steps as f32 * STEP_SECONDS;
        View { camera, conditions, light: Light::of(conditions), seconds, blown: self.blown as f32 }
    }

    /// Everything behind the angler. It covers every pixel of `frame`, which must be the size of the camera's.
    pub fn paint_behind(&mut self, frame: &mut Canvas, camera: &Camera, conditions: &Conditions) {
        self.paint_behind_with(frame, camera, conditions, &|_| {});
    }

    /// The same, with something `submerged`: under all that floats or stands in the water, and under the bank.
    pub fn paint_behind_with(
        &mut self,
        frame: &mut Canvas,
        camera: &Camera,
        conditions: &Conditions,
        submerged: &dyn Fn(&mut Canvas),
    ) {
        let view = &self.view(camera, conditions);
        self.kept.begin(view, self.steps);
        let mut luminary = Luminary::of(view);
        self.sky.paint(frame, view, &luminary, &mut self.kept);
        paint_rainbow(frame, view, self.rainbow);
        if let Some(bolt) = Bolt::of(view) {
            bolt.paint(frame, view);
        }
        let disc = luminary.sample(frame);
        for (index, strip) in self.strips.iter().enumerate() {
            if index > 0 {
                Strip::paint_mist(frame, view, self.place.dampness);
            }
            strip.paint(frame, view, camera.focus().x - self.middle);
        }
        luminary.occlude(frame, disc);
        self.surface.paint(frame, view, &self.bed, &luminary, &mut self.kept);
        submerged(frame);
        paint_crests(frame, view, &self.place.liquid);
        if let Some(surf) = &self.surf {
            surf.paint(frame, view);
        }
        self.currents.paint(frame, view);
        weather::paint_rain_rings(frame, view);
        if let Some(homestead) = &self.homestead {
            homestead.paint_lawn(frame, view);
            homestead.paint_standing(frame, view);
        }
        self.features.refresh(view);
        self.features.paint_flat(frame, view);
        self.covering.paint(frame, view);
        self.wildlife.paint_on_water(frame, view, &self.figures);
        self.features.paint_standing(frame, view);
        let mist = view.light.mood.mist * self.place.dampness;
        self.mist.paint(frame, view, camera.horizon() + 2, 10 + (view.light.murk * 70.0) as i32, mist * 0.8);
        self.wildlife.paint_in_air(frame, view);
        self.bank.paint_ground(frame, view);
        self.features.paint_ashore(frame, view);
        self.bank.paint_behind(frame, view);
    }

    /// Everything in front of the anglers. Without `flashes`, lightning shows only as a fork in the sky.
    pub fn paint_front(
        &self,
        frame: &mut Canvas,
        camera: &Camera,
        conditions: &Conditions,
        flashes: bool,
        keeper: Keeper,
    ) {
        let view = &self.view(camera, conditions);
        self.bank.paint_front(frame, view, keeper);
        if !self.calm {
            self.wildlife.paint_insects(frame, view);
        }
        self.mist.paint(frame, view, camera.feet().1 - 40, 50, 0.4 * (view.light.murk - 0.3));
        if self.place.wooded && !self.calm {
            weather::paint_leaves(frame, view, &self.flora);
        }
        self.bank.paint_boughs(frame, view);
        weather::paint_rain(frame, view);
        weather::paint_snow(frame, view);
        if let Some(bolt) = Bolt::of(view).filter(|_| flashes) {
            (0..frame.height()).for_each(|y| weather::veil(frame, y, hex(0xdcdcff), bolt.flash()));
        }
    }
}

#[cfg(test)]
mod tests;
