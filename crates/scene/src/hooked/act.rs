//! `Act`: a trick as the picture plays it. It is the same in every style of fight.

use base::Trick;
use fight::{Course, FightView, Mood};

use super::{Posture, on_screen};

/// The share of its trick for which a shammer lies still: in the full fight, and on the one-button track.
const SHAMS_FOR: (f32, f32) = (0.5, 0.72);
/// The jumps of a tail-walker, and the turns of a circler.
const MOVES: f32 = 3.0;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Act {
    pub(crate) trick: Trick,
    /// From 0 to 1.
    pub(crate) through: f32,
    /// Where the fish is really going, if it is going anywhere.
    pub(crate) course: Option<Course>,
    pub(crate) answered: bool,
}

impl Act {
    pub(crate) fn of(fight: &FightView) -> Option<Self> {
        let playing = fight.trick.filter(|_| fight.mood != Mood::Stuck)?;
        // The one-button track has no left and right of its own.
        let turned_back = playing.trick == Trick::Circler && (playing.through * MOVES) as u32 == 1;
        let made_up = fight.chase.map(|_| if turned_back { Course::Left } else { Course::Right });
        let (trick, through, answered) = (playing.trick, playing.through, playing.answered);
        Some(Self { trick, through, course: playing.heading.or(made_up), answered })
    }

    /// -1 to the left, and otherwise 1.
    pub(crate) fn way(&self) -> f32 {
        self.course.map_or(1.0, |course| on_screen(course).x.signum())
    }

    /// `None` where the fight's own mood says it all.
    pub(super) fn posture(&self, fight: &FightView) -> Option<Posture> {
        let on_a_track = fight.chase.is_some();
        let lies_still = self.through <= SHAMS_FOR.0 && fight.intent() == Mood::Calm;
        match self.trick {
            Trick::Possum if lies_still || on_a_track && self.through < SHAMS_FOR.1 => Some(Posture::BellyUp),
            Trick::Charger => Some(Posture::Charging),
            Trick::Sulker => Some(Posture::Sulking),
            Trick::Roller => Some(Posture::Rolling),
            Trick::Puffer => Some(Posture::Swollen),
            Trick::WeedWrapper => Some(Posture::Wrapped),
            Trick::TailWalker => on_a_track.then(|| Posture::Jumping((self.through * MOVES).fract())),
            _ if fight.coming.is_some() => self.course.map(Posture::Turning),
            _ => self.course.map(Posture::Running),
        }
    }
}
