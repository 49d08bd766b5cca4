//! A scripted angler, who sees only what a player sees and fishes through the same inputs.

use base::{STEPS_PER_TICK, Stream};
use fight::{Action, Band, Course, Drag, Footwork, Habit, Hands, LureWork, Player, Reel, Zone};

use super::{FishingCommand, FishingView, Hint, Phase, Signal, Tip};
use crate::{AnglerId, Controls, Events, Game, Inputs};

/// 250 ms.
const REACTION_STEPS: u32 = 15;
const TWITCH_STEPS: u32 = 14;
const TROLLING_LEG_STEPS: u32 = 300;
/// After a cadence the reel is held this long for the take.
const FOLLOW_THROUGH_STEPS: u32 = 60;

/// Fishes with whatever rod is in hand, where the angler stands, over and over.
#[derive(Clone, Debug)]
pub struct Script {
    /// The power at which it lets go.
    pub power: f32,
    pub habit: Habit,
    /// Steps from a bite to the strike.
    pub reaction: u32,
    /// How many steps early or late it may press on a timing bar; with `None` it never misses.
    pub scatter: Option<f32>,
    /// The cadence that it plays on a lure; with none it twitches in the lure's rhythm.
    pub cadence: Option<Band>,
    /// The stick while a lure is out; from a boat, this trolls to and fro.
    pub helm: f32,
    pub full_throttle: bool,
    /// What it does with a catch; with `None` it leaves the fish on the bank.
    pub catch: Option<FishingCommand>,
    player: Player,
    stream: Stream,
    held: Controls,
    biting_for: u32,
    /// The step of the present timing bar at which it will press.
    press_at: f32,
}

impl Script {
    pub fn new(seed: u64) -> Self {
        Self {
            power: 0.95,
            habit: Habit::Attentive,
            reaction: REACTION_STEPS,
            scatter: None,
            cadence: None,
            helm: 0.0,
            full_throttle: false,
            catch: Some(FishingCommand::Release),
            player: Player::new(Habit::Attentive),
            stream: Stream::new(seed, "script"),
            held: Controls::default(),
            biting_for: 0,
            press_at: 0.0,
        }
    }

    /// The first angler's inputs for the next step.
    pub fn inputs(&mut self, game: &Game) -> Inputs {
        let view = game.fishing(AnglerId::FIRST);
        self.hands(&view);
        let command = self.catch.filter(|_| matches!(view.phase, Phase::Landed(_)));
        let commands = command.map(|command| (AnglerId::FIRST, command.into())).into_iter().collect();
        Inputs { commands, ..Inputs::hands(self.held) }
    }

    /// What its hands do next. Call once a step.
    pub fn hands(&mut self, view: &FishingView) -> Controls {
        self.held = self.controls(view);
        self.held
    }

    pub fn step(&mut self, game: &mut Game) -> Events {
        game.step(&self.inputs(game))
    }

    /// Plays until the view is the one `wanted`, for at most `steps`. Returns whether it came.
    pub fn play_until(&mut self, game: &mut Game, steps: u32, wanted: impl Fn(&FishingView) -> bool) -> bool {
        (0..steps).any(|_| {
            self.step(game);
            wanted(&game.fishing(AnglerId::FIRST))
        })
    }

    fn controls(&mut self, view: &FishingView) -> Controls {
        let biting = matches!(view.phase, Phase::Waiting { signal: Signal::Bite(_), .. });
        self.biting_for = if biting { self.biting_for + 1 } else { 0 };
        let press = |wanted: bool| reel((wanted && !self.held.reel_a).then_some(Reel::A));
        match view.phase {
            Phase::Idle => press(true),
            Phase::Charging { power, .. } => reel((power < self.power).then_some(Reel::A)),
            Phase::Waiting { jig: Some(jig), .. } if !biting => reel(twitch(jig, view.steps)),
            Phase::Waiting { .. } => press(self.biting_for > self.reaction),
            Phase::Working { trolling, .. }
                if self.helm != 0.0 && (trolling || view.hint == Some(Hint::Tip(Tip::Troll))) =>
            {
                let leg = if (view.steps / TROLLING_LEG_STEPS).is_multiple_of(2) { 1.0 } else { -1.0 };
                Controls { across: self.helm * leg, lock: self.full_throttle, ..Controls::default() }
            }
            Phase::Working { work, .. } => reel(match self.cadence {
                Some(band) => play(band, work, view.steps),
                None => twitch(work, view.steps),
            }),
            Phase::Striking { bar, .. } => match self.scatter {
                None => press(bar.zone() == Zone::Green && (bar.marker() - bar.centre).abs() < 0.05),
                Some(scatter) => {
                    if view.steps == 0 {
                        self.press_at = (bar.crossing() + self.stream.between(-scatter, scatter)).round().max(1.0);
                    }
                    press(bar.steps() as f32 == self.press_at)
                }
            },
            Phase::Fighting { fight, .. } => {
                if view.steps == 0 {
                    self.player = Player::new(self.habit);
                }
                controls_of(self.player.hands(&fight, &mut self.stream))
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

fn controls_of(hands: Hands) -> Controls {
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
