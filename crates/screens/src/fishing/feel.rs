//! Continuous sound and rumble: the reel, the drag, footsteps, and the wake and weight of a fish.

use audio::{Cue, Struggle, Surface};
use base::{Biome, STEPS_PER_SECOND, Season};
use fight::{Course, Drag, FightKind, FightView, Mood, Reel};
use game::fishing::Phase;
use game::{Footing, PlayerView};
use world::{Point, RefugeKind};

use crate::common::Outbox;

/// The share of a jolt that is left after each step.
const JOLT_FADE: f32 = 0.86;
const FAINTEST: f32 = 0.04;
/// Metres to a footfall.
const PACE: f32 = 1.3;
/// A sound this many metres to one side is heard in one ear only.
const EARSHOT: f32 = 25.0;
/// How much of a running fish's place between the ears is its course. The rest is where it lies.
const COURSE_IN_THE_PAN: f32 = 0.65;
/// Metres a second of outgoing line at which the drag begins to click, and at which it screams.
const STRIPPING: (f32, f32) = (0.25, 2.8);
/// Metres a second at which a towed hull is loudest.
const FASTEST_TOW: f32 = 1.2;
/// A fight moves by ticks, so its speeds are averaged: each step counts for this share.
const AVERAGING: f32 = 0.12;

#[derive(Default)]
pub(super) struct Feel {
    jolt: f32,
    walked: f32,
    /// The fight as it stood in the last step.
    fight: Option<FightView>,
    /// Metres a second at which line goes out, and at which the angler is moved.
    stripping: f32,
    drifting: f32,
}

impl Feel {
    pub(super) fn jolt(&mut self, strength: f32) {
        self.jolt = self.jolt.max(strength);
    }

    /// The kind of fight that was on in the last step.
    pub(super) fn fought(&self) -> Option<FightKind> {
        self.fight.map(|fight| fight.kind)
    }

    pub(super) fn step(&mut self, game: PlayerView, out: &mut Outbox) {
        let (before, mut weight) = (self.fight.take(), 0.0);
        let has_a_reel = || game.setup().is_ok_and(|setup| setup.reel.is_some());
        match game.fishing().phase {
            Phase::Working { work, trolling: false, .. } => {
                out.reel = work.held().map_or(0.0, |reel| if reel == Reel::A { 0.45 } else { 0.9 });
            }
            Phase::ReelingIn { .. } if has_a_reel() => out.reel = 1.0,
            Phase::Fighting { fight, .. } => {
                self.follow(&before.unwrap_or(fight), fight, out);
                if matches!(fight.kind, FightKind::Reel | FightKind::Giant) || has_a_reel() {
                    (out.reel, out.drag) = (reel_speed(&fight), drag_speed(&fight, self.stripping));
                }
                let is_towed = game.footing() == Footing::Boat && fight.mood.pulls();
                out.struggle = struggle(&fight, if is_towed { self.drifting / FASTEST_TOW } else { 0.0 });
                weight = weight_in_the_hands(&fight, out.struggle);
            }
            _ => (self.stripping, self.drifting) = (0.0, 0.0),
        }
        out.rumble = Some(self.jolt.max(weight)).filter(|&rumble| rumble > FAINTEST).unwrap_or(0.0);
        self.jolt *= JOLT_FADE;
        self.tread(game, out);
    }

    fn follow(&mut self, before: &FightView, fight: FightView, out: &mut Outbox) {
        let average = |speed: &mut f32, metres: f32| *speed += (metres * STEPS_PER_SECOND as f32 - *speed) * AVERAGING;
        average(&mut self.stripping, fight.line_out - before.line_out);
        average(&mut self.drifting, fight.anchor.distance(before.anchor));
        if fight.hands.drag != before.hands.drag {
            out.cue(if fight.kind == FightKind::Pole { Cue::StepSand } else { Cue::DragClick });
        }
        self.fight = Some(fight);
    }

    fn tread(&mut self, game: PlayerView, out: &mut Outbox) {
        self.walked += game.angler().speed() / STEPS_PER_SECOND as f32;
        if self.walked >= PACE {
            self.walked = 0.0;
            match (game.footing(), game.now().season(), game.water().biome) {
                (Footing::Boat, ..) => {}
                (_, Season::Winter, _) => out.cue(Cue::StepSnow),
                (Footing::Deck, ..) => out.cue(Cue::StepWood),
                (.., Biome::Coast | Biome::Ocean | Biome::Mountain) => out.cue(Cue::StepSand),
                _ => out.cue(Cue::StepGrass),
            }
        }
    }
}

fn reel_speed(fight: &FightView) -> f32 {
    let winds = fight.hands.crank && fight.hands.drag != Drag::Open;
    if winds { (0.35 + 0.55 * fight.stamina) * (1.0 - 0.4 * fight.tension.min(1.0)) } else { 0.0 }
}

/// The share of its strength that a run has left; 0 if there is none.
fn vigour(fight: &FightView) -> f32 {
    fight.mood.course().map_or(0.0, |_| (1.0 - 0.5 * fight.fatigue) * (1.0 - 0.5 * fight.through))
}

/// The drag follows the line that a run is `stripping`, in metres a second. An open spool always spins.
fn drag_speed(fight: &FightView, stripping: f32) -> f32 {
    let stripped = ((stripping - STRIPPING.0) / (STRIPPING.1 - STRIPPING.0)).clamp(0.0, 1.0).sqrt();
    match (fight.mood.course(), fight.hands.drag) {
        (None, _) => 0.0,
        (Some(_), Drag::Open) => stripped.max(0.6 * vigour(fight)),
        (Some(_), Drag::Working | Drag::Locked) => stripped,
    }
}

fn struggle(fight: &FightView, tow: f32) -> Struggle {
    let rasp = match (fight.mood == Mood::Stuck, fight.hands.drag) {
        (true, Drag::Open) => 0.35,
        (false, Drag::Open) => 0.0,
        (false, _) if !(fight.rubs_on_ice() && fight.mood.pulls()) => 0.0,
        (_, Drag::Working) if !fight.hands.crank => 0.65,
        _ => 1.0,
    };
    let rise = match fight.intent().course() {
        Some(Course::Up) => 1.0,
        Some(Course::Down) => -1.0,
        _ => 0.0,
    };
    let surface = fight.refuge.map(|refuge| surface(refuge.kind)).unwrap_or_default();
    Struggle { pan: pan_of_the_fish(fight), wake: vigour(fight), rise, rasp, surface, tow: tow.min(1.0) }
}

fn surface(kind: RefugeKind) -> Surface {
    use RefugeKind::*;
    match kind {
        Weed | Lilies | Reeds | Kelp => Surface::Weed,
        Snag | Willow | Piles | Hull => Surface::Wood,
        Rocks | Wreck | Current | Deep => Surface::Stone,
        IceEdge => Surface::Ice,
    }
}

/// The pad's rumble, from 0 to 1.
fn weight_in_the_hands(fight: &FightView, Struggle { rasp, tow, .. }: Struggle) -> f32 {
    let strain = fight.tension.min(1.0);
    (0.6 * strain * strain + 0.15 * f32::from(fight.mood.pulls()) + 0.3 * rasp + 0.2 * tow).min(1.0)
}

/// A fish that runs to one side, or is about to, is always heard on that side, and more so as it gets there.
pub(super) fn pan_of_the_fish(fight: &FightView) -> f32 {
    let lies = ((fight.at.x - fight.anchor.x) / fight.line_out.max(1.0)).clamp(-1.0, 1.0);
    match fight.intent().course() {
        Some(Course::Left) => (1.0 - COURSE_IN_THE_PAN) * lies - COURSE_IN_THE_PAN,
        Some(Course::Right) => (1.0 - COURSE_IN_THE_PAN) * lies + COURSE_IN_THE_PAN,
        Some(Course::Up | Course::Down) => (1.0 - COURSE_IN_THE_PAN) * lies,
        None => lies,
    }
}

/// From -1, left, to 1, right.
pub(super) fn pan(source: Point, listener: Point) -> f32 {
    ((source.x - listener.x) / EARSHOT).clamp(-1.0, 1.0)
}

#[cfg(test)]
mod tests {
    use fight::FightInput;
    use world::Refuge;

    use super::*;

    fn with(drag: Drag, fight: FightView) -> FightView {
        FightView { hands: FightInput { drag, ..FightInput::default() }, ..fight }
    }

    #[test]
    fn the_drag_sings_only_in_a_run_and_higher_as_more_line_goes() {
        let run = FightView { mood: Mood::Run(Course::Left), ..FightView::default() };
        assert_eq!([drag_speed(&FightView::default(), 2.0), drag_speed(&run, 0.1)], [0.0; 2]);
        let pitches = [0.5, 1.5, 3.0].map(|stripping| drag_speed(&run, stripping));
        assert!(pitches.is_sorted_by(|lower, higher| lower < higher) && pitches[2] == 1.0, "{pitches:?}");
    }

    #[test]
    fn a_tell_is_heard_on_the_side_of_the_run_wherever_the_fish_lies() {
        let coming = Some(Mood::Run(Course::Left));
        let pans = [9.0, 0.0, -9.0].map(|x| {
            pan_of_the_fish(&FightView { coming, at: Point::new(x, 4.0), line_out: 10.0, ..FightView::default() })
        });
        assert!(pans[0] < -0.25 && pans.is_sorted_by(|nearer, further| nearer > further), "{pans:?}");
    }

    #[test]
    fn a_line_rasps_as_hard_as_it_is_being_frayed() {
        let rasps = |mood, kind| {
            let fight = FightView { mood, refuge: Some(Refuge { kind, at: Point::default() }), ..FightView::default() };
            Drag::ALL.map(|drag| struggle(&with(drag, fight), 0.0).rasp)
        };
        assert_eq!(rasps(Mood::Run(Course::Left), RefugeKind::Snag), [0.0; 3]);
        let (stuck, ice) = (rasps(Mood::Stuck, RefugeKind::Snag), rasps(Mood::Dive, RefugeKind::IceEdge));
        assert!(stuck[0] > 0.0 && ice[0] == 0.0);
        assert!([stuck, ice].iter().all(|rasps| rasps.is_sorted_by(|softer, harder| softer < harder)));
    }

    #[test]
    fn strain_can_be_felt_in_the_pad() {
        let weight = |tension| weight_in_the_hands(&FightView { tension, ..FightView::default() }, Struggle::default());
        assert!(weight(0.1) < FAINTEST && weight(0.9) > 3.0 * weight(0.5));
    }
}
