//! A scripted angler, who sees only what a player sees and fishes through the same inputs.

mod methods;
mod tricks;

use base::{Rng, STEPS_PER_TICK};
use fight::{Action, Band, Course, Drag, FightInput, Footwork, LureWork, PlayStyle, Reel, SimulatedAngler, Zone};
use world::Point;

use crate::fishing::{FishingCommand, FishingView, Phase};
use crate::{AnglerId, Controls, Events, Game, Inputs, PlayerView};

/// 250 ms.
const REACTION_STEPS: u32 = 15;
/// The power beyond which a hand that is a step late finds the bar falling again.
const LONGEST_CAST: f32 = 0.95;
const TWITCH_STEPS: u32 = 14;
/// After a cadence the reel is held this long for the take.
const FOLLOW_THROUGH_STEPS: u32 = 60;

/// Fishes with whatever rod is in hand, where the angler stands, over and over.
#[derive(Clone, Debug)]
pub struct Script {
    /// The power at which it lets go.
    pub power: f32,
    /// A place to cast to, whatever `power` says.
    pub aim: Option<Point>,
    pub habit: PlayStyle,
    /// Steps from a bite to the strike.
    pub reaction: u32,
    /// How many steps early or late it may press on a timing bar, or let go of an aimed cast; with `None` it never misses.
    pub scatter: Option<f32>,
    /// The cadence that it plays on a lure; with none it twitches in the lure's rhythm.
    pub cadence: Option<Band>,
    /// The stick while a lure is out; from a boat, this trolls to and fro where the cast landed.
    pub helm: f32,
    /// While trolling, it circles a bait ball that is near.
    pub seeks_bait: bool,
    pub full_throttle: bool,
    /// What it does with a catch; with `None` it leaves the fish on the bank.
    pub catch: Option<FishingCommand>,
    player: SimulatedAngler,
    playing_as: PlayStyle,
    rng: Rng,
    held: Controls,
    biting_for: u32,
    /// Where the lure that is out came down.
    mark: Option<Point>,
    /// The step of the present timing bar at which it will press.
    press_at: f32,
    /// Metres by which the present cast will overshoot what it is aimed at.
    overshoot: f32,
}

impl Script {
    pub fn new(seed: u64) -> Self {
        Self {
            power: LONGEST_CAST,
            aim: None,
            habit: PlayStyle::Attentive,
            reaction: REACTION_STEPS,
            scatter: None,
            cadence: None,
            helm: 0.0,
            seeks_bait: true,
            full_throttle: false,
            catch: Some(FishingCommand::Release),
            player: SimulatedAngler::new(PlayStyle::Attentive),
            playing_as: PlayStyle::Attentive,
            rng: Rng::new(seed, "script"),
            held: Controls::default(),
            biting_for: 0,
            mark: None,
            press_at: 0.0,
            overshoot: 0.0,
        }
    }

    /// The first angler's inputs for the next step.
    pub fn inputs(&mut self, game: PlayerView) -> Inputs {
        self.hands(game);
        let command = self.catch.filter(|_| matches!(game.fishing().phase, Phase::Landed(_)));
        let command = command.or_else(|| self.command_for_a_trick(game));
        let commands = command.map(|command| (AnglerId::FIRST, command.into())).into_iter().collect();
        Inputs { commands, ..Inputs::hands(self.held) }
    }

    /// What its hands do next. Call once a step.
    pub fn hands(&mut self, game: PlayerView) -> Controls {
        self.held = self.controls(game);
        self.held
    }

    pub fn step(&mut self, game: &mut Game) -> Events {
        game.step(&self.inputs(game.host()))
    }

    /// Plays until the view is the one `wanted`, for at most `steps`. Returns whether it came.
    pub fn play_until(&mut self, game: &mut Game, steps: u32, wanted: impl Fn(&FishingView) -> bool) -> bool {
        (0..steps).any(|_| {
            self.step(game);
            wanted(&game.host().fishing())
        })
    }

    fn controls(&mut self, game: PlayerView) -> Controls {
        let view = game.fishing();
        let biting = matches!(view.phase, Phase::Waiting { signal, .. } if self.sees_a_bite(game, signal));
        self.biting_for = if biting { self.biting_for + 1 } else { 0 };
        self.mark = self.mark.or(view.rig).filter(|_| matches!(view.phase, Phase::Working { .. }));
        if let Some(down) = self.answer_at_the_line(game) {
            return reel(down.then_some(Reel::A));
        }
        let press = |wanted: bool| reel((wanted && !self.held.reel_a).then_some(Reel::A));
        match view.phase {
            Phase::Idle => press(true),
            Phase::Charging { power, landing, .. } => {
                let (showing, angler) = (self.aim_at_a_showing(game), game.angler().position());
                if view.steps == 0 {
                    let late = showing.and(self.scatter).map_or(0.0, |steps| self.rng.between(-steps, steps));
                    self.overshoot = late * tricks::metres_a_step(game);
                }
                let aim = showing.or_else(|| methods::lurker_in_reach(game)).or(self.aim);
                let is_short =
                    |aim| angler.distance(landing) < angler.distance(aim) + self.overshoot && power < LONGEST_CAST;
                Controls { aim, ..reel(aim.map_or(power < self.power, is_short).then_some(Reel::A)) }
            }
            Phase::Waiting { jig: Some(work), .. } if !biting => {
                reel(view.jig.is_some_and(|jig| methods::jigs(work, jig)).then_some(Reel::A))
            }
            Phase::Waiting { .. } => press(self.biting_for > self.reaction),
            Phase::Working { trolling, work, .. }
                if self.helm != 0.0 && (trolling || work.action().is_none() && game.has_a_lure_to_troll()) =>
            {
                let Point { x, y } = methods::trolling_heading(game, self.mark.unwrap_or_default(), self.seeks_bait);
                Controls { across: self.helm * x, out: self.helm * y, lock: self.full_throttle, ..Controls::default() }
            }
            Phase::Working { work, .. } => reel(match self.cadence {
                Some(band) => play(band, work, view.steps),
                None => twitch(work, view.steps),
            }),
            Phase::Striking { bar, .. } => match self.scatter {
                None => press(bar.zone() == Zone::Green && (bar.marker() - bar.centre).abs() < 0.05),
                Some(scatter) => {
                    if view.steps == 0 {
                        self.press_at = (bar.crossing() + self.rng.between(-scatter, scatter)).round().max(1.0);
                    }
                    press(bar.steps() as f32 == self.press_at)
                }
            },
            Phase::Fighting { fight, .. } => {
                if view.steps == 0 || self.playing_as != self.habit {
                    (self.player, self.playing_as) = (SimulatedAngler::new(self.habit), self.habit);
                }
                let trick = fight.trick.filter(|playing| game.knows_trick(playing.trick));
                controls_of(self.player.hands(&fight::FightView { trick, ..fight }, &mut self.rng))
            }
            Phase::Drilling { .. } | Phase::Flying { .. } | Phase::Landed(_) | Phase::ReelingIn { .. } => {
                Controls::default()
            }
        }
    }
}

fn reel(button: Option<Reel>) -> Controls {
    Controls { reel_a: button == Some(Reel::A), reel_b: button == Some(Reel::B), ..Controls::default() }
}

fn twitch(work: &LureWork, steps: u32) -> Option<Reel> {
    let gap = work.rhythm().gap;
    (steps % ((gap.min + gap.max) / 2 * STEPS_PER_TICK) < TWITCH_STEPS).then_some(Reel::A)
}

/// Plays a cadence, holds the reel for the take, rests, and begins again.
fn play(band: Band, work: &LureWork, steps: u32) -> Option<Reel> {
    let beats = band.beats();
    let length: u32 = beats.iter().map(|beat| beat.steps).sum();
    // A cadence that opens with a rest needs no other before it.
    let pause = if beats[0].reel.is_some() { TWITCH_STEPS } else { 0 };
    let mut at = steps % (length + FOLLOW_THROUGH_STEPS + pause);
    for beat in beats {
        if at < beat.steps {
            return beat.reel;
        }
        at -= beat.steps;
    }
    (at < FOLLOW_THROUGH_STEPS && work.action() == Some(Action::Pinned)).then(|| work.held().unwrap_or(Reel::A))
}

fn controls_of(hands: FightInput) -> Controls {
    let (across, out) = match hands.pull {
        Some(Course::Left) => (-1.0, 0.0),
        Some(Course::Right) => (1.0, 0.0),
        Some(Course::Up) => (0.0, 1.0),
        Some(Course::Down) => (0.0, -1.0),
        None => (0.0, 0.0),
    };
    let footwork = match hands.feet {
        Footwork::Back => -1,
        Footwork::Still => 0,
        Footwork::Forward => 1,
    };
    let (reel_b, lock) = (hands.drag == Drag::Open, hands.drag == Drag::Locked);
    Controls { across, out, reel_a: hands.crank, reel_b, lock, footwork, ..Controls::default() }
}
