//! One player's part of the scene: the angler, the tackle and the water window, and how they answer events.

use base::{Grams, Specimen};
use canvas::{Canvas, Colour, hex};
use fight::{FightEvent, Mood};
use game::fishing::FishingEvent;
use game::{AnglerId, PlayerView};
use scenery::{Camera, Light};
use world::Point;

use crate::angler::{AnglerAnimation, Gesture, Outfit};
use crate::line_end::LineEnd;
use crate::props::paint_marker;
use crate::px::{Px, px};
use crate::spray::Spray;
use crate::stage::Stage;
use crate::state::{Activity, AnglerState, EndTackle};
use crate::window::Window;

/// Steps for which everything holds still when a hook goes home.
pub(crate) const HIT_STOP: u32 = 8;
/// Centimetres of fish whose lunge pulls an angler off balance.
const STAGGERING: f32 = 45.0;
const ICE_CHIPS: Colour = hex(0xe8f4ff);
const SPLINTERS: Colour = hex(0xd8a868);

pub(crate) struct AnglerScene {
    pub(crate) who: AnglerId,
    pub(crate) state: AnglerState,
    pub(crate) window: Window,
    animation: AnglerAnimation,
    line_end: LineEnd,
}

impl AnglerScene {
    pub(crate) fn new(game: PlayerView, who: AnglerId) -> Self {
        Self {
            who,
            state: AnglerState::of(game, who),
            window: Window::new(),
            animation: AnglerAnimation::new(),
            line_end: LineEnd::new(),
        }
    }

    pub(crate) fn step(&mut self, game: PlayerView, camera: &Camera, light: &Light, clock: u32, spray: &mut Spray) {
        self.step_above_water(camera, clock, spray);
        self.window.step(&self.state, self.line_end.facing(), game.water(), game.conditions(), light, clock);
        if let Activity::Drilling { hole, .. } = self.state.activity {
            spray.throw(hole, 0.25, clock % 2, Some(ICE_CHIPS));
        }
    }

    /// All but the water window.
    pub(crate) fn step_above_water(&mut self, camera: &Camera, clock: u32, spray: &mut Spray) {
        self.animation.step(&self.state, camera, clock);
        self.line_end.step(&self.state, self.tip(camera, clock), camera, clock, spray);
    }

    pub(crate) fn ground(&self, camera: &Camera, clock: u32) -> Px {
        self.animation.ground(&self.state, camera, clock)
    }

    fn tip(&self, camera: &Camera, clock: u32) -> Px {
        self.animation
            .rod(&self.state, camera, clock)
            .map_or(self.animation.hands(&self.state, camera, clock), |rod| rod.tip())
    }

    /// What lasts is read from the game at each step. This adds only what happens in an instant.
    pub(crate) fn react(&mut self, event: &FishingEvent, spray: &mut Spray) {
        use FishingEvent::*;
        let rig = self.line_end.place();
        match *event {
            Threw(_) => self.animation.make(Gesture::Throw),
            Struck | StruckEarly => self.animation.make(Gesture::Strike),
            Lost(_) | Snagged(_) | BlankBroke => self.animation.make(Gesture::Slump),
            Netted(place) => self.animation.make(Gesture::Scoop(place)),
            Fought(FightEvent::Turned(mood)) if mood.course().is_some() && self.is_outweighed() => {
                self.animation.make(Gesture::Stagger);
            }
            Twitched | Fought(FightEvent::Cranked) => self.animation.knock(0.04),
            WoundUp | BeganDrilling | Docked(_) | TookRod | Kept(_) => self.animation.knock(0.1),
            Fought(FightEvent::Creaked | FightEvent::Frayed) => self.animation.knock(0.2),
            _ => {}
        }
        match *event {
            Splashed(place) if self.state.end == Some(EndTackle::Jig) => spray.rings(place, 0.4, 1),
            Splashed(place) => spray.splash(place, if self.state.end == Some(EndTackle::Lead) { 0.7 } else { 0.3 }),
            VisitorCame | Fought(FightEvent::Turned(Mood::Calm) | FightEvent::WentSlack) => spray.bubbles(rig, 2),
            Nibbled | VisitorRefused(_) => spray.rings(rig, 0.9, 2),
            Bit { .. } | CadencePlayed(_) | Lost(_) | Snagged(_) | HookedDeadWeight | Found(_) => {
                spray.splash(rig, 0.45)
            }
            BlewUp(weight) => spray.splash(rig, 1.5 * force_of(weight)),
            HookSet(weight) | Landed(Specimen { weight, .. }) => spray.splash(rig, force_of(weight)),
            Released(fish) => spray.splash(self.state.place.shift(0.6, 2.2), force_of(fish.weight)),
            Netted(place) => spray.splash(place, 0.9),
            ReeledIn => spray.throw(rig, 0.2, 4, None),
            BlankCracked | BlankBroke => spray.throw(self.state.place, 1.8, 14, Some(SPLINTERS)),
            Drilled(hole) => spray.throw(hole, 0.6, 18, None),
            HoleFroze(hole) => spray.throw(hole, 0.1, 6, Some(ICE_CHIPS)),
            _ => {}
        }
    }

    fn is_outweighed(&self) -> bool {
        self.state.activity.hooked().and_then(|hooked| hooked.fish).is_some_and(|fish| fish.length.0 >= STAGGERING)
    }

    pub(crate) fn throw_feed(&mut self, place: Point, spray: &mut Spray) {
        self.animation.make(Gesture::Throw);
        for _ in 0..5 {
            let lump = spray.near(place, 1.2);
            spray.splash(lump, 0.2);
        }
    }

    pub(crate) fn paint_submerged(&self, frame: &mut Canvas, stage: &Stage) {
        self.line_end.paint_submerged(frame, stage);
    }

    pub(crate) fn paint_line(&self, frame: &mut Canvas, stage: &Stage) {
        if let Activity::WindingUp { target, .. } = self.state.activity {
            paint_marker(frame, stage, target, hex(0xfff4c0));
        }
        if !self.animation.holds_the_net() {
            self.line_end.paint(frame, stage, &self.state, self.tip(stage.camera, stage.clock));
        }
    }

    pub(crate) fn paint_angler(&self, frame: &mut Canvas, stage: &Stage, winter: bool) {
        let outfit = stage.art.outfit(self.who.index(), winter);
        self.animation.paint(frame, stage, &self.state, outfit, self.line_end.place());
    }

    /// The line and the figure, without the mark of where a cast is aimed.
    pub(crate) fn paint_as_a_rival(&self, frame: &mut Canvas, stage: &Stage, outfit: &Outfit) {
        self.line_end.paint(frame, stage, &self.state, self.tip(stage.camera, stage.clock));
        self.animation.paint(frame, stage, &self.state, outfit, self.line_end.place());
    }

    /// The star that marks a hook going home, with `left` steps of the hit-stop to run.
    pub(crate) fn paint_impact(&self, frame: &mut Canvas, stage: &Stage, left: u32) {
        let (centre, grown) = (stage.at(self.line_end.place()), (HIT_STOP - left) as f32);
        for ray in 0..8 {
            let way = Px::heading(ray as f32 * std::f32::consts::FRAC_PI_4 + 0.2);
            let reach =
                |pixels: f32| centre + px(way.x, 0.8 * way.y) * (pixels * if ray % 2 == 0 { 1.0 } else { 0.65 });
            let (inner, across) = (reach(4.0 + 2.0 * grown), px(way.y, -way.x) * 1.6);
            let corners =
                [inner + across, reach(18.0 + 2.0 * grown), inner - across].map(|corner| (corner.x, corner.y));
            frame.polygon(&corners, hex(0xfff4c0));
        }
    }
}

pub(crate) fn force_of(weight: Grams) -> f32 {
    (0.75 * weight.kg().powf(0.25)).clamp(0.45, 2.0)
}

#[cfg(test)]
mod tests {
    use base::{FightPattern, ItemId};
    use canvas::Rect;
    use fight::Course;
    use game::fishing::{FishingCommand, Phase};
    use game::{Controls, Game, Inputs, Script};
    use tackle::GearCommand;

    use super::*;
    use crate::Scene;
    use crate::stage::seen;
    use crate::testing::game;

    const ME: AnglerId = AnglerId::FIRST;

    /// Takes one step of the game and of the picture, and returns the camera.
    fn follow(player: &mut AnglerScene, game: &mut Game, inputs: &Inputs) -> Camera {
        game.step(inputs);
        let camera = Scene::camera(game.host(), Rect::new(0, 0, 640, 360));
        player.state = AnglerState::of(game.host(), ME);
        player.step(
            game.host(),
            &camera,
            &Light::of(game.host().conditions()),
            game.host().played() as u32,
            &mut Spray::new(),
        );
        camera
    }

    #[test]
    fn the_rod_alone_tells_which_way_a_fish_runs() {
        let mut game = game();
        let feeder =
            game.host().gear().rods().find(|(_, rod)| rod.kit.blank().id == ItemId::of("rod_feeder")).unwrap().0;
        game.step(&Inputs::command(GearCommand::Hold(feeder)));
        let spar =
            FishingCommand::Spar { weight: Grams(20_000), pattern: FightPattern::Relentless, margin: 1.0, at: None };
        game.step(&Inputs::command(spar));
        let (mut player, mut script, mut read) = (AnglerScene::new(game.host(), ME), Script::new(1), [0; 2]);
        while let Phase::Fighting { fight, .. } = game.host().fishing().phase {
            let inputs = script.inputs(game.host());
            follow(&mut player, &mut game, &inputs);
            if let (Mood::Run(course @ (Course::Left | Course::Right)), 0.2..0.9) = (fight.mood, fight.through) {
                assert_eq!(player.animation.bend() > 0.0, course == Course::Right);
                assert!(player.animation.bend().abs() > 0.3);
                read[course.index()] += 1;
            }
        }
        assert!(read.iter().all(|&steps| steps > 50), "{read:?}");
    }

    #[test]
    fn the_angler_never_stands_in_front_of_the_float() {
        for (across, charge) in [-6.0, -2.0, -1.0, 0.0, 2.0].into_iter().flat_map(|across| [(across, 2), (across, 30)])
        {
            let mut game = game();
            let mut player = AnglerScene::new(game.host(), ME);
            let aim = Some(game.host().angler().position().shift(across, 4.0));
            let hands = |step| Inputs::hands(Controls { aim, reel_a: step < charge, ..Controls::default() });
            let camera = (0..120).map(|step| follow(&mut player, &mut game, &hands(step))).last().unwrap();
            let float = seen(&camera, game.host().fishing().rig.unwrap());
            assert!((float.x - player.animation.ground(&player.state, &camera, 0).x).abs() > 16.0, "{across} {charge}");
        }
    }
}
