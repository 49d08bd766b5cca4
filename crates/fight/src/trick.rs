//! The twelve tricks of a hooked fish: the moves that make up each, and the hands that answer it.

use base::Trick;
use serde::{Deserialize, Serialize};

use crate::{Course, Drag, FightInput, Footwork, Mood};

/// A trick that a fish is about to play, or is playing.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct TrickView {
    pub trick: Trick,
    /// From 0 while it is only being shown, to 1 at its end.
    pub through: f32,
    /// Where the fish is really going, as the line shows. A feint's wake, which is the fight's mood, goes the other way.
    pub heading: Option<Course>,
    /// The angler is doing the right thing about it.
    pub answered: bool,
}

/// One move of a trick.
#[derive(Clone, Copy)]
pub(crate) struct Step {
    /// What it looks like to an angler who does not know the trick.
    pub(crate) mood: Mood,
    pub(crate) ticks: u32,
    /// For how many of its first ticks the answer matters.
    pub(crate) judged: u32,
}

/// The moves of `trick`, for a fish that sets off to `side`.
pub(crate) fn steps(trick: Trick, side: Course) -> Vec<Step> {
    let whole = |mood, ticks| Step { mood, ticks, judged: ticks };
    match trick {
        Trick::SnagRunner => vec![Step { mood: Mood::Run(side), ticks: 44, judged: 14 }],
        Trick::Possum => {
            vec![
                Step { mood: Mood::Calm, ticks: 30, judged: 0 },
                Step { mood: Mood::Surge(side), ticks: 20, judged: 10 },
            ]
        }
        Trick::Charger => vec![whole(Mood::Run(Course::Down), 36)],
        Trick::Sulker => vec![whole(Mood::Calm, 110)],
        Trick::Roller => vec![whole(Mood::HeadShake, 40)],
        Trick::TailWalker => vec![Step { mood: Mood::Rising, ticks: 7, judged: 12 }; 3],
        Trick::CurrentRider => vec![whole(Mood::Run(side), 54)],
        Trick::SoftMouth => vec![whole(Mood::Run(side), 32)],
        Trick::Circler => [side, side.opposite(), side].map(|side| whole(Mood::Run(side), 16)).to_vec(),
        Trick::Feinter => vec![whole(Mood::Run(side), 32)],
        Trick::Puffer | Trick::WeedWrapper => vec![whole(Mood::Calm, 56)],
        _ => Vec::new(),
    }
}

/// Where on the one-button track a trick takes the fish, in turn.
pub(crate) fn track(trick: Trick) -> [f32; 4] {
    match trick {
        Trick::SnagRunner => [0.85, 0.85, 0.85, 0.7],
        Trick::Possum => [0.3, 0.3, 0.3, 0.75],
        Trick::Charger => [0.7, 0.45, 0.2, 0.2],
        Trick::Sulker => [0.15, 0.12, 0.12, 0.12],
        Trick::Roller => [0.42, 0.58, 0.42, 0.58],
        Trick::TailWalker => [0.85, 0.65, 0.85, 0.65],
        Trick::CurrentRider => [0.35, 0.5, 0.65, 0.8],
        Trick::SoftMouth => [0.55, 0.45, 0.6, 0.4],
        Trick::Circler => [0.7, 0.5, 0.3, 0.5],
        Trick::Feinter => [0.6, 0.3, 0.25, 0.25],
        Trick::WeedWrapper => [0.25, 0.2, 0.25, 0.2],
        _ => [0.5; 4],
    }
}

impl TrickView {
    /// The hands that answer it. A sulker is pumped, so its answer has to be let go of and given again.
    pub fn answer(&self) -> FightInput {
        let (still, against) = (FightInput::default(), self.heading.map(Course::opposite));
        match self.trick {
            Trick::SnagRunner | Trick::Puffer => FightInput { drag: Drag::Locked, pull: against, ..still },
            Trick::Possum | Trick::SoftMouth | Trick::WeedWrapper => {
                FightInput { drag: Drag::Open, pull: against, ..still }
            }
            Trick::Charger => FightInput { crank: true, pull: Some(Course::Up), ..still },
            Trick::Sulker => FightInput { pull: Some(Course::Up), ..still },
            Trick::Roller => FightInput { crank: true, ..still },
            Trick::TailWalker => FightInput { pull: Some(Course::Down), ..still },
            Trick::CurrentRider | Trick::Circler => FightInput { pull: self.heading, ..still },
            _ => FightInput { pull: against, ..still },
        }
    }

    /// Whether `hands` do what matters of the answer. On a `pole`, leaning back stands in for winding.
    pub(crate) fn is_answered_by(&self, hands: FightInput, pole: bool) -> bool {
        let (backs, locked) = (hands.feet == Footwork::Back, hands.drag == Drag::Locked);
        let winds = if pole { backs } else { hands.crank && hands.drag != Drag::Open };
        match self.trick {
            Trick::SnagRunner => locked,
            Trick::Puffer => locked && !hands.crank,
            Trick::Possum | Trick::SoftMouth | Trick::WeedWrapper => hands.drag == Drag::Open,
            Trick::Charger => winds && (backs || hands.pull == Some(Course::Up)),
            Trick::Roller => winds,
            _ => hands.pull == self.answer().pull,
        }
    }
}
