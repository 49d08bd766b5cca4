//! The whole picture of a game, from the sky to the angler's boots.

use std::thread::JoinHandle;

use base::{Season, WaterId};
use canvas::{Canvas, Rect, Sheet};
use game::farms::Holding;
use game::fishing::FishingEvent;
use game::legends::LegendEvent;
use game::{AnglerId, Event, Footing, Game};
use scenery::{Camera, Light, Scenery};
use world::Point;

use crate::act::{Act, Fish};
use crate::art::Art;
use crate::boat::Boat;
use crate::farms::{self, paint_holding};
use crate::patches::paint_patch;
use crate::player::{HIT_STOP, Player};
use crate::pond;
use crate::props::{paint_buoy, paint_feed, paint_hole, paint_marker, paint_pod};
use crate::rod::Blank;
use crate::shoals::{Shoals, boil, paint_gulls};
use crate::spray::Spray;
use crate::stage::Stage;
use crate::window::Cutaway;

/// Metres within which fish bolt from a rig that lands, and from a fish that is hooked.
const SPLASH_ALARM: f32 = 3.0;
const FIGHT_ALARM: f32 = 6.0;
/// Metres out from a spot's stand at which its frenzy boils.
const FRENZY_OUT: f32 = 9.0;
/// The chance in a step, for each unit of presence at the bait, that a fish crosses the water window.
const PASSERS_PER_PRESENCE: f32 = 0.004;
/// Rows by which a shaken picture is lifted, read from the end.
const TREMOR: [i32; 14] = [0, 1, 1, 0, 0, 2, 2, 0, 0, 3, 3, 0, 4, 4];

pub struct Scene {
    art: Art,
    /// Made when it is first painted: that takes a moment, and a game may be stepped without ever being seen.
    scenery: Option<Scenery>,
    baking: Option<JoinHandle<Scenery>>,
    /// The water and season that all below belong to.
    setting: (WaterId, Season),
    /// Whether the pond at home was dug when the scenery was made.
    dug: bool,
    players: Vec<Player>,
    boat: Option<Boat>,
    spray: Spray,
    shoals: Shoals,
    clock: u32,
    /// Whose hook went home, and the steps of the hit-stop that remain.
    stop: (AnglerId, u32),
    /// Steps for which the picture will go on shaking.
    tremor: usize,
    /// Only what tells the player something moves: nothing shakes, stops dead, bobs, shimmers or sprays.
    pub calm: bool,
}

impl Scene {
    pub fn new(game: &Game, sheet: &Sheet) -> Self {
        Self {
            art: Art::new(sheet),
            scenery: None,
            baking: None,
            setting: (game.water().id, game.now().season()),
            dug: game.pond().is_dug(),
            players: game.angler_ids().map(|who| Player::new(game, who)).collect(),
            boat: game.water().has_boat.then(|| Boat::moored_by(game.angler(AnglerId::FIRST).position())),
            spray: Spray::new(),
            shoals: Shoals::new(),
            clock: 0,
            stop: (AnglerId::FIRST, 0),
            tremor: 0,
            calm: false,
        }
    }

    /// Starts on the scenery now, on another thread, so that the first painting has less to wait for.
    pub fn bake_ahead(&mut self, game: &Game, sheet: &Sheet) {
        let (water, season, sheet, dug) = (game.water().clone(), self.setting.1, sheet.clone(), self.dug);
        self.baking = Some(std::thread::spawn(move || Scenery::new(&water, season, &sheet, dug)));
    }

    /// The view of `game` in a `frame`: midway between two anglers, and level with the nearer.
    pub fn camera(game: &Game, frame: Rect) -> Camera {
        let me = game.angler(game.me()).position();
        let friend = game.friend_of(game.me()).map_or(me, |friend| game.angler(friend).position());
        Camera::new(frame, game.water(), Point::new(me.x.midpoint(friend.x), me.y.min(friend.y))).about(me)
    }

    /// Follows one step of `game`, in which `events` happened.
    pub fn step(&mut self, game: &Game, events: &[(AnglerId, Event)], frame: Rect, sheet: &Sheet) {
        if self.setting != (game.water().id, game.now().season()) {
            *self = Self { calm: self.calm, ..Self::new(game, sheet) };
        }
        if self.dug != game.pond().is_dug() {
            (self.dug, self.scenery, self.baking) = (game.pond().is_dug(), None, None);
        }
        self.players.truncate(game.angler_ids().count());
        self.players.extend(game.angler_ids().skip(self.players.len()).map(|who| Player::new(game, who)));
        for player in &mut self.players {
            player.act = Act { calm: self.calm, ..Act::of(game, player.who) };
        }
        events.iter().for_each(|(who, event)| self.react(*who, event));
        self.advance(game, &Self::camera(game, frame));
    }

    fn react(&mut self, who: AnglerId, event: &Event) {
        // A hit-stop would hold the other angler's fish still while the rules run on.
        let hit_stop = if self.players.len() == 1 && !self.calm { HIT_STOP } else { 0 };
        let Some(player) = self.players.get_mut(who.index()) else { return };
        match *event {
            Event::Fishing(ref event) => player.react(event, &mut self.spray),
            Event::Legend(LegendEvent::Glimpsed { fish, at, .. }) => {
                self.spray.splash(at, crate::player::force_of(fish.weight) * 1.5)
            }
            Event::Legend(LegendEvent::Stirred(_) | LegendEvent::Rose(_)) => {
                self.spray.splash(player.act.doing.focus().unwrap_or(player.act.place).shift(0.8, 1.0), 2.0);
            }
            Event::Fed(place, _) => player.throw_feed(place, &mut self.spray),
            _ => {}
        }
        match *event {
            Event::Fishing(FishingEvent::Splashed(place)) => {
                self.shoals.scatter(place, SPLASH_ALARM);
                self.scenery.iter_mut().for_each(|scenery| scenery.disturb(place));
            }
            Event::Fishing(FishingEvent::HookSet(_)) => {
                (self.stop, self.tremor) = ((who, hit_stop), TREMOR.len() / 2);
                self.shoals.scatter(player.act.doing.focus().unwrap_or(player.act.place), FIGHT_ALARM);
            }
            Event::Fishing(FishingEvent::Lost(loss)) if loss.is_break() => self.tremor = TREMOR.len(),
            _ => {}
        }
    }

    fn advance(&mut self, game: &Game, camera: &Camera) {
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
        let helm = self.players.iter().map(|player| player.act).find(|act| act.footing == Footing::Boat);
        if let Some(boat) = &mut self.boat {
            boat.step(helm.map(|act| (act.place, act.velocity)), &mut self.spray);
        }
        self.stir_the_fish(game, camera);
        if game.at_home() {
            pond::stir(game, self.clock, &mut self.spray);
        }
        self.spray.step();
    }

    /// Sounds one place in view and one bait, so that the cost of knowing where the fish are is spread thin.
    fn stir_the_fish(&mut self, game: &Game, camera: &Camera) {
        if !game.conditions().frozen {
            let feed: Vec<_> = game.swims().map(|(place, _)| place).collect();
            let (place, pond) = (self.shoals.somewhere(camera), game.water().yard.as_ref().map(|yard| yard.pond));
            self.shoals.sound(place, &game.fishery().presence(&game.site(place)).collect::<Vec<_>>());
            pond.inspect(|&pond| self.shoals.keep_within(pond));
            self.shoals.step(&feed, &mut self.spray);
            frenzy(game).inspect(|&centre| boil(centre, &mut self.spray));
        }
        let turn = self.clock as usize % self.players.len();
        let player = &mut self.players[turn];
        if let Some(place) = player.act.doing.focus().filter(|_| player.act.doing.is_wet()) {
            let site = game.site(place);
            let presence: Vec<_> = game.fishery().presence(&site).collect();
            let (weights, luck) = (presence.iter().map(|&(_, weight)| weight), &mut self.spray.luck);
            if luck.chance(PASSERS_PER_PRESENCE * weights.clone().sum::<f32>()) {
                luck.weighted(weights).inspect(|&index| player.window.let_pass(Fish::typical(presence[index].0), luck));
            }
        }
    }

    /// Without `flashes` there is no lightning, no star at a hook-set and no shaking.
    pub fn paint(&mut self, frame: &mut Canvas, game: &Game, sheet: &Sheet, flashes: bool) {
        let (camera, conditions) = (Self::camera(game, frame.bounds()), game.conditions());
        let baked = self.scenery.take().or_else(|| self.baking.take()?.join().ok());
        let mut scenery = baked.unwrap_or_else(|| Scenery::new(game.water(), self.setting.1, sheet, self.dug));
        scenery.paint_behind(frame, &camera, conditions);
        self.paint_life(frame, game, flashes);
        let boots: Vec<_> = game.angler_ids().filter_map(|who| self.boots(who, &camera)).collect();
        scenery.paint_front(frame, &camera, conditions, &boots, flashes);
        self.scenery = Some(scenery);
        if flashes && !self.calm {
            jolt(frame, TREMOR[self.tremor]);
        }
    }

    /// Paints all but the landscape.
    fn paint_life(&self, frame: &mut Canvas, game: &Game, flashes: bool) {
        let (camera, conditions) = (&Self::camera(game, frame.bounds()), game.conditions());
        let stage =
            Stage { camera, light: Light::of(conditions), art: &self.art, clock: self.clock, wind: conditions.wind };
        self.paint_water(frame, &stage, game);
        Holding::all().for_each(|holding| paint_holding(frame, &stage, game, holding));
        if game.at_home() {
            pond::paint(frame, &stage, game);
        }
        game.patches().for_each(|patch| paint_patch(frame, &stage, &patch));
        for pod in game.pods() {
            paint_pod(frame, &stage, &pod, |rod| Blank::of(game.catalogue(), rod));
        }
        for player in &self.players {
            player.paint_line(frame, &stage);
        }
        if !self.calm {
            self.spray.paint_air(frame, &stage);
        }
        let mut far_to_near: Vec<_> = self.players.iter().collect();
        base::sort_by(&mut far_to_near, |a, b| b.act.place.y.total_cmp(&a.act.place.y));
        for player in far_to_near {
            player.paint_angler(frame, &stage, self.setting.1 == Season::Winter);
        }
        if let (who, left @ 1..) = self.stop
            && flashes
        {
            self.players[who.index()].paint_impact(frame, &stage, left);
        }
        if game.water().kind.is_salt() {
            let (centre, count) = frenzy(game).map_or((self.shoals.flock(), 3), |centre| (centre, 7));
            paint_gulls(frame, &stage, centre, count);
        }
    }

    /// All that lies in or on the water.
    fn paint_water(&self, frame: &mut Canvas, stage: &Stage, game: &Game) {
        self.shoals.paint(frame, stage);
        for (place, swim) in game.swims().filter(|_| !game.conditions().frozen) {
            paint_feed(frame, stage, place, swim.freshness(game.now()));
        }
        for hole in game.holes() {
            paint_hole(frame, stage, hole.at, hole.frozen);
        }
        self.spray.paint_surface(frame, stage);
        for clip in game.angler_ids().filter_map(|who| game.fishing(who).clip) {
            paint_marker(frame, stage, clip, stage.foam().faded(0.45));
        }
        for pot in game.pots() {
            paint_buoy(frame, stage, pot.place, pot.is_ready(game.now()));
        }
        self.boat.iter().for_each(|boat| boat.paint(frame, stage, self.calm));
    }

    /// A farm or a bed by itself, in daylight.
    pub fn holding(&self, game: &Game, holding: Holding) -> Canvas {
        farms::picture(&self.art.sheet, game, holding, self.clock)
    }

    /// The pixel between an angler's boots, which stand a little aside from where the rules place them.
    pub fn boots(&self, who: AnglerId, camera: &Camera) -> Option<(i32, i32)> {
        Some(self.players.get(who.index())?.ground(camera, self.clock).whole())
    }

    /// An angler's water window while it is open, with the icon of the `bait` on the hook.
    pub fn cutaway(&self, game: &Game, who: AnglerId, bait: impl Fn() -> Option<Canvas>) -> Option<Cutaway> {
        let player = self.players.get(who.index())?;
        player.window.paint(&player.act, &self.art, bait, game.conditions(), self.clock)
    }
}

fn jolt(frame: &mut Canvas, rows: i32) {
    if rows > 0 {
        let lifted = (rows * frame.width()) as usize;
        frame.pixels_mut().copy_within(lifted.., 0);
    }
}

/// Where fish are feeding wildly, if they are.
fn frenzy(game: &Game) -> Option<Point> {
    let spot = game.water().spots().iter().find(|spot| game.conditions().frenzy_at(spot.id))?;
    Some(spot.stand.shift(0.0, FRENZY_OUT))
}
