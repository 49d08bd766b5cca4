//! `LegendScene`: what a legend adds to the picture: its sightings, the light of its fight, and the people who come.

mod crowd;
mod sighting;

use canvas::{Canvas, Colour, Rect, hex};
use fight::FightEvent;
use game::Event;
use game::fishing::FishingEvent;
use game::legends::LegendEvent;
use world::Point;

use self::crowd::Crowd;
pub(crate) use self::crowd::outfits;
use self::sighting::{Follower, Sighting};
use crate::px::ease;
use crate::spray::Spray;
use crate::stage::Stage;
use crate::state::{Activity, AnglerState};

/// Steps for which a landed legend is cheered before its card.
pub const CHEERING_STEPS: u32 = 270;
/// The light that falls on the landscape in each phase and at the landing, and how much of it.
const PHASE_LIGHTS: [(Colour, f32); 3] = [(hex(0x101c48), 0.22), (hex(0x301450), 0.34), (hex(0x500c20), 0.42)];
const LANDING_LIGHT: (Colour, f32) = (hex(0xffd070), 0.16);
const FAINTEST: f32 = 0.01;
/// Pixels to each side of the fish at which that light grows by a step, from none to all of it.
const HALOES: [f32; 6] = [60.0, 76.0, 92.0, 108.0, 124.0, 140.0];
/// The phase in which word gets round.
const DRAWS_A_CROWD: u8 = 3;
/// The force of the splash with which a phase begins: see [`Spray::splash`].
const BREACH: f32 = 2.4;

pub(crate) struct LegendScene {
    sighting: Option<Sighting>,
    follower: Option<Follower>,
    crowd: Crowd,
    light: (Colour, f32),
    /// The place that a fight's gloom leaves alone, which keeps to the fish.
    spared: Option<Point>,
    /// Steps of cheering that remain.
    cheering: u32,
}

impl LegendScene {
    pub(crate) fn new(stall: Point) -> Self {
        let (crowd, light) = (Crowd::new(stall), (PHASE_LIGHTS[0].0, 0.0));
        Self { sighting: None, follower: None, crowd, light, spared: None, cheering: 0 }
    }

    pub(crate) fn has_a_crowd(&self) -> bool {
        self.crowd.is_out()
    }

    /// `event` happened to `angler`. `is_a_legend` is asked of a landed fish.
    pub(crate) fn react(
        &mut self,
        event: &Event,
        angler: &AnglerState,
        is_a_legend: impl Fn(base::SpeciesId) -> bool,
        spray: &mut Spray,
    ) {
        match (event, angler.activity.hooked()) {
            (&Event::Legend(LegendEvent::Surfaced { fish, at, .. }), _) => {
                self.sighting = Some(Sighting::new(fish.into(), at, angler));
            }
            (Event::Legend(LegendEvent::Rose(_)), _) => self.sighting = None,
            (Event::Fishing(FishingEvent::Fought(FightEvent::NewPhase(_))), Some(hooked)) => {
                spray.splash(hooked.hole.unwrap_or(hooked.place), BREACH);
                spray.rings(hooked.place, 4.0 * BREACH, 3);
            }
            (Event::Fishing(FishingEvent::Landed(fish)), _) if is_a_legend(fish.species) => {
                self.cheering = CHEERING_STEPS;
                self.crowd.gather_round(angler);
            }
            _ => {}
        }
    }

    pub(crate) fn step<'a>(&mut self, mut anglers: impl Iterator<Item = &'a AnglerState> + Clone, spray: &mut Spray) {
        self.sighting.take_if(|sighting| !sighting.step(spray));
        self.follower = Follower::step(self.follower, anglers.clone().find(|it| it.follower.is_some()), spray);
        let fighter = anglers.clone().filter_map(|angler| Some((angler.legend_phase?, angler))).max_by_key(|it| it.0);
        // They cheer for as long as the fish is held up.
        let is_held_up = anglers.any(|angler| matches!(angler.activity, Activity::Showing(_)));
        self.cheering = self.cheering.saturating_sub(u32::from(self.cheering > 1 || !is_held_up));
        let light = match fighter {
            Some((phase, _)) => PHASE_LIGHTS[usize::from(phase).clamp(1, PHASE_LIGHTS.len()) - 1],
            None if self.cheering > 0 => LANDING_LIGHT,
            None => (self.light.0, 0.0),
        };
        let fish = fighter.and_then(|(_, angler)| angler.activity.hooked()).map(|hooked| hooked.place);
        let spared = self.spared.filter(|_| self.light.1 > FAINTEST && self.cheering == 0);
        self.spared = fish.map(|fish| spared.unwrap_or(fish).toward(fish, 0.08)).or(spared);
        self.light.0 = self.light.0.mix(light.0, 0.1);
        ease(&mut self.light.1, light.1, 0.05);
        let watched = fighter.filter(|&(phase, _)| phase >= DRAWS_A_CROWD);
        watched.inspect(|(_, angler)| self.crowd.gather_round(angler));
        self.crowd.step(watched.is_some(), self.cheering > 0);
    }

    /// What is under the surface, or the ice.
    pub(crate) fn paint_submerged(&self, frame: &mut Canvas, stage: &Stage) {
        self.sighting.iter().for_each(|sighting| sighting.paint_submerged(frame, stage));
        self.follower.iter().for_each(|follower| follower.paint_submerged(frame, stage));
    }

    /// Over the landscape, and under the anglers and their lines.
    pub(crate) fn paint_above(&self, frame: &mut Canvas, stage: &Stage, winter: bool) {
        if self.light.1 > FAINTEST {
            paint_light(frame, self.light, self.spared.map(|place| stage.at(place).whole()));
        }
        self.sighting.iter().for_each(|sighting| sighting.paint_above(frame, stage));
        self.follower.iter().for_each(|follower| follower.paint_above(frame, stage));
        self.crowd.paint(frame, stage, winter);
    }
}

/// Lays `strength` of a colour over the frame, but for an oval round the `spared` pixel.
fn paint_light(frame: &mut Canvas, (colour, strength): (Colour, f32), spared: Option<(i32, i32)>) {
    let Some((x, middle)) = spared else { return frame.fill(frame.bounds(), colour.faded(strength)) };
    for y in 0..frame.height() {
        let half = |radius: f32| (radius * radius - (2.0 * (y - middle) as f32).powi(2)).max(0.0).sqrt() as i32;
        for (step, &radius) in HALOES.iter().enumerate() {
            let (from, to) = (half(radius), HALOES.get(step + 1).map_or(2 * frame.width(), |&next| half(next)));
            let colour = colour.faded(strength * (step + 1) as f32 / HALOES.len() as f32);
            [x - to, x + from].into_iter().for_each(|left| frame.fill(Rect::new(left, y, to - from, 1), colour));
        }
    }
}
