//! `Scene`: steps and paints the scenery, the anglers and the water's life in order.

mod rituals;
mod staged;

use std::thread::JoinHandle;

use base::{Season, WaterId};
use canvas::{Canvas, Rect, Sheet};
use fight::FightEvent;
use game::fishing::FishingEvent;
use game::home::farms::Holding;
use game::legends::LegendEvent;
use game::{AnglerId, Event, Footing, PlayerView};
use scenery::{Camera, Light, PIXELS_PER_METRE, Scenery, Stir};
use world::{Point, WorkSite};

use crate::angler_scene::{AnglerScene, HIT_STOP};
use crate::aquarium::Aquarium;
use crate::art::Art;
use crate::boat::Boat;
use crate::chores::{Chores, paint_crate};
use crate::farms::{self, paint_holding};
use crate::legend::LegendScene;
use crate::matches::{Rivals, paint_board};
use crate::patches::paint_patch;
use crate::people::{Cast, Elsewhere};
use crate::props::{paint_buoy, paint_feed, paint_hole, paint_marker, paint_pod};
use crate::px::ease;
use crate::rod::Blank;
use crate::spray::Spray;
use crate::stage::Stage;
use crate::state::AnglerState;
use crate::surface_signs::{SurfaceSigns, boil, paint_gulls};
use crate::window::Cutaway;
use crate::work::{built, riders};
use crate::{Role, Staging, bait_balls, habits, lurker, pond, under_the_ice};

/// Metres within which fish bolt from a rig that lands, from a fish that is hooked, and from an angler who moves.
const SPLASH_ALARM: f32 = 3.0;
const FIGHT_ALARM: f32 = 6.0;
const STEP_ALARM: f32 = 4.0;
/// Metres out from a spot's stand at which its frenzy boils.
const FRENZY_OUT: f32 = 9.0;
/// The chance in a step, for each unit of presence at the bait, that a fish crosses the water window.
const PASSERS_PER_PRESENCE: f32 = 0.004;
/// Pixels that the camera keeps between the edge of the frame and a hooked fish, its cover or its angler.
const IN_VIEW: f32 = 70.0;
/// Rows by which a shaken picture is lifted, read from the end.
const TREMOR: [i32; 14] = [0, 1, 1, 0, 0, 2, 2, 0, 0, 3, 3, 0, 4, 4];

pub struct Scene {
    art: Art,
    /// Made when it is first painted: that takes a moment, and a game may be stepped without ever being seen.
    scenery: Option<Scenery>,
    baking: Option<JoinHandle<Scenery>>,
    /// The water and season that all below belong to.
    setting: (WaterId, Season),
    /// Whether the pond at home was dug when the scenery was made, and how the water's work stood.
    built: (bool, Option<WorkSite>),
    players: Vec<AnglerScene>,
    boat: Option<Boat>,
    spray: Spray,
    signs: SurfaceSigns,
    legend: LegendScene,
    cast: Cast,
    rivals: Rivals,
    staging: Staging,
    elsewhere: Elsewhere,
    chores: Chores,
    /// While the anglers are in it, it is all that is seen.
    aquarium: Option<Aquarium>,
    clock: u32,
    /// Metres by which the camera has swung aside after a hooked fish.
    pan: f32,
    /// Whose hook went home, and the steps of the hit-stop that remain.
    stop: (AnglerId, u32),
    /// Steps for which the picture will go on shaking.
    tremor: usize,
    /// Only what tells the player something moves: nothing shakes, stops dead, bobs, shimmers or sprays.
    pub calm: bool,
}

impl Scene {
    pub fn new(game: PlayerView, sheet: &Sheet) -> Self {
        let (mut art, mut cast) = (Art::new(sheet), Cast::default());
        art.dress(game);
        cast.step(game, &Staging::default(), &art, 0);
        Self {
            art,
            cast,
            rivals: Rivals::default(),
            staging: Staging::default(),
            elsewhere: Elsewhere::default(),
            chores: Chores::default(),
            aquarium: None,
            scenery: None,
            baking: None,
            setting: (game.water().id, game.now().season()),
            built: built(game),
            players: game.angler_ids().map(|who| AnglerScene::new(game, who)).collect(),
            boat: game.water().has_boat.then(|| Boat::moored_by(game.of(AnglerId::FIRST).angler().position())),
            spray: Spray::new(),
            signs: SurfaceSigns::new(),
            legend: LegendScene::new(game.water().fixture(world::Fixture::Stall)),
            clock: 0,
            pan: 0.0,
            stop: (AnglerId::FIRST, 0),
            tremor: 0,
            calm: false,
        }
    }

    /// Starts on the scenery now, on another thread, so that the first painting has less to wait for.
    pub fn bake_ahead(&mut self, game: PlayerView, sheet: &Sheet) {
        let (water, season, sheet, dug) = (game.water().clone(), self.setting.1, sheet.clone(), self.built.0);
        self.baking = Some(std::thread::spawn(move || Scenery::new(&water, season, &sheet, dug)));
    }

    /// The view of `game` in a `frame`: midway between two anglers, and level with the nearer.
    pub fn camera(game: PlayerView, frame: Rect) -> Camera {
        Self::panned(game, frame, 0.0)
    }

    /// The same, swung aside as far as keeps a hooked fish in sight. This is the view that is painted.
    pub fn view(&self, game: PlayerView, frame: Rect) -> Camera {
        Self::panned(game, frame, self.pan)
    }

    fn panned(game: PlayerView, frame: Rect, pan: f32) -> Camera {
        let me = game.angler().position();
        let friend = game.friend().map_or(me, |friend| game.of(friend).angler().position());
        Camera::new(frame, game.water(), Point::new(me.x.midpoint(friend.x) + pan, me.y.min(friend.y))).about(me)
    }

    /// Follows one step of `game`, in which `events` happened.
    pub fn step(&mut self, game: PlayerView, events: &[(AnglerId, Event)], frame: Rect, sheet: &Sheet) {
        if self.setting != (game.water().id, game.now().season()) {
            *self = Self { calm: self.calm, ..Self::new(game, sheet) };
        }
        if self.built != built(game) {
            (self.built, self.scenery, self.baking) = (built(game), None, None);
        }
        self.art.dress(game);
        self.players.truncate(game.angler_ids().count());
        self.players.extend(game.angler_ids().skip(self.players.len()).map(|who| AnglerScene::new(game, who)));
        for player in &mut self.players {
            player.state = AnglerState { calm: self.calm, ..AnglerState::of(game, player.who) };
        }
        events.iter().for_each(|(who, event)| self.react(game, *who, event));
        self.rivals.follow(game, events, self.calm, &mut self.spray);
        let pan = self.pan_wanted(&Self::camera(game, frame));
        ease(&mut self.pan, pan, 0.06);
        self.advance(game, &self.view(game, frame));
    }

    /// The least swing of `camera` that shows each hooked fish and its cover. The anglers come before either.
    fn pan_wanted(&self, camera: &Camera) -> f32 {
        let hooked = self.players.iter().filter_map(|player| player.state.activity.hooked());
        let places = hooked.flat_map(|hooked| hooked.refuge().map(|cover| cover.at).into_iter().chain([hooked.place]));
        let keep = |pan: f32, place: Point| {
            let seen = camera.project(place);
            let metres = |pixels: f32| pixels / (PIXELS_PER_METRE * seen.scale);
            pan.max(metres(seen.x + IN_VIEW - camera.frame().w as f32)).min(metres(seen.x - IN_VIEW))
        };
        let pan = places.fold(0.0, keep);
        self.players.iter().map(|player| player.state.place).fold(pan, keep).clamp(pan.min(0.0), pan.max(0.0))
    }

    fn react(&mut self, game: PlayerView, who: AnglerId, event: &Event) {
        // A hit-stop would hold the other angler's fish still while the rules run on.
        let hit_stop = if self.players.len() == 1 && !self.calm { HIT_STOP } else { 0 };
        let Some(player) = self.players.get_mut(who.index()) else { return };
        let is_a_legend = |species| game.legend_card(species).is_some();
        self.cast.react(event, game.of(who));
        self.legend.react(event, &player.state, is_a_legend, &mut self.spray);
        match *event {
            Event::Fishing(FishingEvent::BaitScattered(place)) => bait_balls::scatter(place, &mut self.spray),
            Event::Fishing(FishingEvent::LurkerRolled(place)) => self.spray.splash(place, 0.6),
            Event::Fishing(FishingEvent::Trick(event)) => habits::react(event, &mut self.spray),
            Event::Fishing(ref event) => player.react(event, &mut self.spray),
            Event::Legend(LegendEvent::Glimpsed { fish, at, .. }) => {
                self.spray.splash(at, crate::angler_scene::force_of(fish.weight) * 1.5)
            }
            Event::Legend(LegendEvent::Stirred(_) | LegendEvent::Rose(_)) => {
                self.spray.splash(player.state.activity.focus().unwrap_or(player.state.place).shift(0.8, 1.0), 2.0);
            }
            Event::Fed(place, _) => player.throw_feed(place, &mut self.spray),
            _ => {}
        }
        match *event {
            Event::Fishing(FishingEvent::Splashed(place)) => {
                self.signs.scatter(place, SPLASH_ALARM);
                self.scenery.iter_mut().for_each(|scenery| scenery.disturb(place));
            }
            Event::Fishing(FishingEvent::HookSet(_)) => {
                (self.stop, self.tremor) = ((who, hit_stop), TREMOR.len() / 2);
                self.signs.scatter(player.state.activity.focus().unwrap_or(player.state.place), FIGHT_ALARM);
            }
            Event::Fishing(FishingEvent::Fought(FightEvent::NewPhase(_))) => self.tremor = TREMOR.len(),
            Event::Fishing(FishingEvent::Lost(loss)) if loss.is_break() => self.tremor = TREMOR.len(),
            _ => {}
        }
    }

    fn advance(&mut self, game: PlayerView, camera: &Camera) {
        self.tremor = self.tremor.saturating_sub(1);
        self.stop.1 = self.stop.1.saturating_sub(1);
        // The first steps of a hit-stop throw the angler into the strike; the rest hold it.
        if (1..HIT_STOP - 2).contains(&self.stop.1) {
            return;
        }
        self.clock += 1;
        if let Some(scenery) = &mut self.scenery {
            scenery.calm = self.calm;
            scenery.step(game.conditions());
        }
        let light = Light::of(game.conditions());
        for player in &mut self.players {
            player.step(game, camera, &light, self.clock, &mut self.spray);
        }
        self.rivals.step(camera, self.clock, &mut self.spray);
        let helm = self.players.iter().map(|player| &player.state).find(|state| state.footing == Footing::Boat);
        if let Some(boat) = &mut self.boat {
            boat.step(helm, &mut self.spray);
        }
        self.legend.step(self.players.iter().map(|player| &player.state), &mut self.spray);
        self.cast.step(game, &self.staging, &self.art, self.clock);
        self.elsewhere.step(game, self.calm);
        self.step_the_rituals(game);
        self.show_fish_nearby(game, camera);
        if game.at_home() {
            pond::stir(game, self.clock, &mut self.spray);
        }
        self.spray.step();
    }

    /// Sounds one place in view and one bait, so that the cost of knowing where the fish are is spread thin.
    fn show_fish_nearby(&mut self, game: PlayerView, camera: &Camera) {
        if !game.conditions().frozen {
            let feed: Vec<_> = game.swims().map(|(place, _)| place).collect();
            let (place, pond) = (self.signs.somewhere(camera), game.water().yard.as_ref().map(|yard| yard.pond));
            let shoal = game.shoal(place);
            self.signs.sound(place, shoal.density(), |luck| shoal.passer(luck));
            pond.inspect(|&pond| self.signs.keep_within(pond));
            for angler in game.angler_ids().map(|who| game.of(who).angler()).filter(|angler| angler.speed() > 1.0) {
                self.signs.scatter(angler.position(), STEP_ALARM);
            }
            self.signs.step(&feed, &mut self.spray);
            game.bait_balls().for_each(|ball| bait_balls::stir(&ball, &mut self.spray));
            frenzy(game).inspect(|&centre| boil(centre, &mut self.spray));
        }
        let turn = self.clock as usize % self.players.len();
        let player = &mut self.players[turn];
        if let Some(place) = player.state.activity.focus().filter(|_| player.state.activity.is_wet()) {
            let (shoal, luck) = (game.shoal(place), &mut self.spray.luck);
            if luck.chance(PASSERS_PER_PRESENCE * shoal.density()) {
                shoal.passer(luck).inspect(|&(fish, _)| player.window.let_pass(fish.into(), luck));
            }
        }
    }

    /// Without `flashes` there is no lightning, no star at a hook-set and no shaking.
    pub fn paint(&mut self, frame: &mut Canvas, game: PlayerView, sheet: &Sheet, flashes: bool) {
        if let Some(aquarium) = &mut self.aquarium {
            return aquarium.paint(frame, game, &self.art, self.clock, self.calm);
        } else if self.staging.set.is_some() {
            return self.elsewhere.paint(frame, game, &self.staging, &self.cast, &self.art, self.clock);
        }
        let camera = self.view(game, frame.bounds());
        let conditions = &self.staging.hour.map_or(*game.conditions(), |_| self.staging.conditions(game, game.water()));
        let baked = self.scenery.take().or_else(|| self.baking.take()?.join().ok());
        let mut scenery = baked.unwrap_or_else(|| Scenery::new(game.water(), self.setting.1, sheet, self.built.0));
        let (light, wind) = (Light::of(conditions), conditions.wind);
        let stage = Stage { camera: &camera, light, art: &self.art, clock: self.clock, wind };
        scenery.stir(self.stirs());
        scenery.carry(riders(game));
        scenery.paint_behind_with(frame, &camera, conditions, &|frame| {
            self.legend.paint_submerged(frame, &stage);
            self.rivals.paint_submerged(frame, &stage);
            habits::paint_submerged(frame, &stage, game);
            self.players.iter().for_each(|player| player.paint_submerged(frame, &stage));
        });
        self.paint_life(frame, stage, game, flashes);
        let counter = self.paint_front(frame, (&mut scenery, conditions), &stage, game, flashes);
        self.photograph_a_chore(frame, &camera, counter);
        self.scenery = Some(scenery);
        if flashes && !self.calm {
            jolt(frame, TREMOR[self.tremor]);
        }
    }

    fn stirs(&self) -> impl Iterator<Item = Stir> {
        let covers = self.players.iter().filter_map(|player| player.state.activity.hooked()?.refuge());
        covers.map(|cover| cover.stir(if self.calm { 0 } else { self.clock }))
    }

    /// Paints all but the landscape.
    fn paint_life(&self, frame: &mut Canvas, stage: Stage, game: PlayerView, flashes: bool) {
        self.paint_water(frame, &stage, game);
        Holding::all().for_each(|holding| paint_holding(frame, &stage, game, holding));
        if game.at_home() {
            pond::paint(frame, &stage, game);
        }
        crate::aquarium::paint_door(frame, &stage, game);
        game.patches().for_each(|patch| paint_patch(frame, &stage, &patch));
        for pod in game.pods() {
            paint_pod(frame, &stage, &pod, |rod| Blank::of(game.catalogue(), rod));
        }
        self.cast.paint(frame, &stage, game, &self.staging);
        self.rivals.paint(frame, &stage, game, &self.staging);
        self.legend.paint_above(frame, &stage, self.setting.1 == Season::Winter);
        let fishing =
            self.players.iter().filter(|it| !self.staging.has(Role::Angler(it.who)) && !self.is_off_duty(it.who));
        self.paint_off_duty(frame, &stage, game);
        for player in fishing.clone() {
            player.paint_line(frame, &stage);
        }
        if !self.calm {
            self.spray.paint_air(frame, &stage);
        }
        let mut far_to_near: Vec<_> = fishing.collect();
        far_to_near.sort_by(|a, b| b.state.place.y.total_cmp(&a.state.place.y));
        for player in far_to_near {
            player.paint_angler(frame, &stage, self.setting.1 == Season::Winter);
        }
        paint_board(frame, &stage, game);
        paint_crate(frame, &stage, game);
        if let (who, left @ 1..) = self.stop
            && flashes
        {
            self.players[who.index()].paint_impact(frame, &stage, left);
        }
        if game.water().kind.is_salt() {
            let (centre, count) = frenzy(game).map_or((self.signs.flock(), 3), |centre| (centre, 7));
            paint_gulls(frame, &stage, centre, count);
        }
        game.bait_balls().for_each(|ball| bait_balls::paint_birds(frame, &stage, &ball));
        habits::paint_air(frame, &stage, game);
        for view in game.angler_ids().map(|who| game.of(who).fishing()) {
            view.rig.zip(view.jig).inspect(|(hole, jig)| under_the_ice::paint(frame, &stage, *hole, jig));
        }
    }

    /// All that lies in or on the water.
    fn paint_water(&self, frame: &mut Canvas, stage: &Stage, game: PlayerView) {
        self.signs.paint(frame, stage);
        game.bait_balls().for_each(|ball| bait_balls::paint_water(frame, stage, &ball));
        game.lurker().inspect(|fish| lurker::paint(frame, stage, fish));
        for (place, swim) in game.swims().filter(|_| !game.conditions().frozen) {
            paint_feed(frame, stage, place, swim.freshness(game.now()));
        }
        for hole in game.holes() {
            paint_hole(frame, stage, hole.at, hole.frozen);
        }
        habits::paint_surface(frame, stage, game);
        self.spray.paint_surface(frame, stage);
        for clip in game.angler_ids().filter_map(|who| game.of(who).fishing().clip) {
            paint_marker(frame, stage, clip, stage.foam().faded(0.45));
        }
        for pot in game.pots() {
            paint_buoy(frame, stage, pot.place, pot.is_ready(game.now()));
        }
        self.boat.iter().for_each(|boat| boat.paint(frame, stage, self.calm));
    }

    /// A farm or a bed by itself, in daylight.
    pub fn holding(&self, game: PlayerView, holding: Holding) -> Canvas {
        farms::picture(&self.art.sheet, game, holding, self.clock)
    }

    /// The pixel between an angler's boots, which stand a little aside from where the rules place them.
    pub fn boots(&self, who: AnglerId, camera: &Camera) -> Option<(i32, i32)> {
        Some(self.players.get(who.index())?.ground(camera, self.clock).whole())
    }

    /// An angler's water window while it is open, with the icon of the `bait` on the hook.
    pub fn cutaway(&self, game: PlayerView, who: AnglerId, bait: impl Fn() -> Option<Canvas>) -> Option<Cutaway> {
        let player = self.players.get(who.index())?;
        player.window.paint(&player.state, &self.art, bait, game.conditions(), self.clock)
    }
}

fn jolt(frame: &mut Canvas, rows: i32) {
    if rows > 0 {
        let lifted = (rows * frame.width()) as usize;
        frame.pixels_mut().copy_within(lifted.., 0);
    }
}

/// Where fish are feeding wildly, if they are.
fn frenzy(game: PlayerView) -> Option<Point> {
    let spot = game.water().spots().iter().find(|spot| game.conditions().frenzy_at(spot.id))?;
    Some(spot.stand.shift(0.0, FRENZY_OUT))
}
