//! `Posture`: what a hooked fish is seen to do, and how it carries its body while it does.
//!
//! A new pose is a variant, an arm of [`Posture::of`] and an arm of [`Posture::carriage`]. The water and the water
//! window both draw from these.

use fight::{Course, FightKind, FightView, Mood};
use fishart::Pose;

use super::Act;
use crate::px::{Px, ease, px, wave};

/// The share of its depth that a beaten fish shows, as it rolls on to its side.
const ON_ITS_SIDE: f32 = 0.8;
/// Steps in which a roller goes once over.
const ROLL_STEPS: u32 = 24;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Posture {
    /// Calm, and left alone.
    Cruising,
    /// Calm, and being drawn in.
    Led,
    /// Tired out.
    Beaten,
    /// A tiddler, which is dragged over the surface.
    Skittering,
    /// It turns and gathers itself for a run on this course.
    Turning(Course),
    Running(Course),
    /// It is about to shake its head.
    Bristling,
    Shaking,
    Rising,
    /// This far through a jump.
    Jumping(f32),
    Stuck,
    /// The rest belong to tricks.
    BellyUp,
    Charging,
    Sulking,
    Rolling,
    Swollen,
    Wrapped,
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Carriage {
    /// The frame of its picture at a step.
    pub(crate) stroke: fn(u64) -> Pose,
    /// Multiplies its depth from back to belly: below 0 it is belly up, and above 1 puffed.
    pub(crate) girth: f32,
    /// Radians by which its nose is raised, and by which it is thrown up and down.
    pub(crate) nose: f32,
    pub(crate) wriggle: f32,
    /// How much white water it makes, from 0 to 1.
    pub(crate) churn: f32,
    /// It goes over and over.
    rolls: bool,
}

impl Carriage {
    /// One step of bringing a picture's `girth` to its own, as the water flattens it by `refraction`.
    pub(crate) fn shape(&self, girth: &mut f32, refraction: f32, clock: u32) {
        let (goal, pace) = if self.rolls { (wave(clock, ROLL_STEPS), 0.7) } else { (self.girth, 0.1) };
        ease(girth, refraction * goal, pace);
    }
}

impl Posture {
    pub(crate) fn of(fight: &FightView) -> Self {
        Act::of(fight).and_then(|act| act.posture(fight)).unwrap_or_else(|| Self::of_the_mood(fight))
    }

    fn of_the_mood(fight: &FightView) -> Self {
        match (fight.mood, fight.intent().course()) {
            _ if fight.kind == FightKind::Swing => Self::Skittering,
            (Mood::Stuck, _) => Self::Stuck,
            (Mood::Jump, _) => Self::Jumping(fight.through),
            (Mood::Rising, _) => Self::Rising,
            (Mood::HeadShake, _) => Self::Shaking,
            (Mood::Calm, Some(course)) => Self::Turning(course),
            (_, Some(course)) => Self::Running(course),
            _ if fight.coming.is_some() => Self::Bristling,
            _ if fight.tiring() => Self::Beaten,
            _ if fight.hands.crank => Self::Led,
            _ => Self::Cruising,
        }
    }

    pub(crate) fn carriage(self) -> Carriage {
        let easy = Carriage { stroke: Pose::idle, girth: 1.0, nose: 0.0, wriggle: 0.0, churn: 0.0, rolls: false };
        match self {
            Self::Cruising | Self::Led => easy,
            Self::Beaten => Carriage { girth: ON_ITS_SIDE, nose: 0.25, ..easy },
            Self::Skittering => Carriage { stroke: Pose::flop, nose: 0.3, wriggle: 0.3, churn: 0.4, ..easy },
            Self::Turning(_) => Carriage { stroke: Pose::flop, ..easy },
            Self::Running(Course::Down) | Self::Jumping(_) => Carriage { stroke: Pose::dart, ..easy },
            Self::Running(_) => Carriage { stroke: Pose::dart, churn: 0.4, ..easy },
            Self::Bristling => Carriage { nose: 0.35, wriggle: 0.08, ..easy },
            Self::Shaking => Carriage { stroke: Pose::flop, nose: 0.3, wriggle: 0.35, churn: 0.8, ..easy },
            Self::Rising => Carriage { stroke: Pose::dart, nose: 0.8, churn: 0.3, ..easy },
            Self::Stuck => Carriage { stroke: Pose::flop, nose: -0.2, wriggle: 0.15, churn: 1.0, ..easy },
            Self::BellyUp => Carriage { stroke: |_| Pose::Still, girth: -1.1, ..easy },
            Self::Charging => Carriage { stroke: Pose::dart, girth: 1.2, churn: 0.9, ..easy },
            Self::Sulking => Carriage { stroke: |_| Pose::Still, girth: 0.9, nose: -0.12, ..easy },
            Self::Rolling => Carriage { stroke: Pose::flop, churn: 0.9, rolls: true, ..easy },
            Self::Swollen => Carriage { girth: 1.8, ..easy },
            Self::Wrapped => Carriage { stroke: Pose::flop, nose: -0.1, wriggle: 0.05, ..easy },
        }
    }

    /// The depth that goes with it, from 0 at the surface to 1 on the bed, if one does.
    pub(crate) fn depth(self) -> Option<f32> {
        match self {
            Self::BellyUp => Some(0.0),
            Self::Charging | Self::Rolling | Self::Swollen | Self::Wrapped => Some(0.4),
            Self::Sulking => Some(1.0),
            _ => None,
        }
    }

    /// The line hangs, whatever the angler does.
    pub(crate) fn slackens(self) -> bool {
        matches!(self, Self::BellyUp | Self::Charging)
    }

    /// The course of the run that it is making or showing.
    pub(crate) fn course(self) -> Option<Course> {
        if let Self::Turning(course) | Self::Running(course) = self { Some(course) } else { None }
    }

    /// How far through a jump it is.
    pub(crate) fn jump(self) -> Option<f32> {
        if let Self::Jumping(share) = self { Some(share) } else { None }
    }
}

pub(crate) fn on_screen(course: Course) -> Px {
    match course {
        Course::Left => px(-1.0, 0.0),
        Course::Right => px(1.0, 0.0),
        Course::Up => px(0.0, -1.0),
        Course::Down => px(0.0, 1.0),
    }
}
