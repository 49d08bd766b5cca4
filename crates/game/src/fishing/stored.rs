//! How fishing is stored in a save: what lasts in the format, and what is under way in the snapshot.

use base::WaterId;
use save::{Stored, Unfit, restore, stored_as};
use serde::{Deserialize, Serialize};
use world::Point;

use super::line::Carried;
use super::tricks::{Showing, Tricks};
use super::{Activity, Angling, BaitBalls, Escapee, Fishing, Hole, Pods, Postmortem, Target};
use crate::anglers::PerAngler;

/// Fishing's part of the snapshot.
#[derive(Serialize, Deserialize)]
pub(crate) struct UnderWay {
    anglers: PerAngler<CastUnderWay>,
    pods: Pods,
    bait_balls: BaitBalls,
    showing: Option<Showing>,
}

#[derive(Serialize, Deserialize)]
struct CastUnderWay {
    activity: Activity,
    steps: u32,
    carried: Option<Carried>,
    loss: Option<Postmortem>,
    tricks: Tricks,
    glitter: Option<Target>,
}

impl Fishing {
    pub(crate) fn under_way(&self) -> UnderWay {
        let cast = |Angling { activity, steps, carried, loss, tricks, glitter, .. }| CastUnderWay {
            activity,
            steps,
            carried,
            loss,
            tricks,
            glitter,
        };
        UnderWay {
            anglers: self.anglers.clone().map(cast),
            pods: self.pods.clone(),
            bait_balls: self.bait_balls.clone(),
            showing: self.showing,
        }
    }

    pub(crate) fn resume(&mut self, under_way: UnderWay) {
        for (angling, CastUnderWay { activity, steps, carried, loss, tricks, glitter }) in
            self.anglers.iter_mut().zip(under_way.anglers)
        {
            *angling = Angling { activity, steps, carried, loss, tricks, glitter, ..*angling };
        }
        (self.pods, self.bait_balls, self.showing) = (under_way.pods, under_way.bait_balls, under_way.showing);
    }
}

stored_as!(Escapee => Escapee { spot, fish, nickname });
stored_as!(Hole => IceHole { at, frozen });

/// It is restored with every line in. [`Fishing::resume`] or [`super::restart`] comes next.
impl Stored for Fishing {
    type Shape = save::Fishing;

    fn store(&self) -> Self::Shape {
        let Self { anglers, casts, pods, holes, escapees, bait_balls: _, showing: _, bite_rng, fight_rng, luck } = self;
        save::Fishing {
            anglers: anglers.store(),
            casts: *casts,
            pods: pods.store_hooked(),
            ice_holes: holes.store(),
            escapees: escapees.store(),
            bite_rng: bite_rng.store(),
            fight_rng: fight_rng.store(),
            luck_rng: luck.store(),
        }
    }

    fn restore(shape: &Self::Shape) -> Result<Self, Unfit> {
        Ok(Self {
            anglers: restore(&shape.anglers)?,
            casts: shape.casts,
            pods: Pods::default(),
            bait_balls: BaitBalls::default(),
            showing: None,
            holes: restore(&shape.ice_holes)?,
            escapees: restore(&shape.escapees)?,
            bite_rng: restore(&shape.bite_rng)?,
            fight_rng: restore(&shape.fight_rng)?,
            luck: restore(&shape.luck_rng)?,
        })
    }
}

impl Stored for Angling {
    type Shape = save::Angling;

    fn store(&self) -> Self::Shape {
        let Self { activity, style, tempo, bite_assist, clip, steps: _, carried: _, loss: _, tricks: _, glitter: _ } =
            self;
        save::Angling {
            fight_style: style.store(),
            tempo: tempo.store(),
            bite_assist: *bite_assist,
            clip: clip.store().map(|(water, at)| save::Clip { water, at }),
            on_the_line: activity.on_the_line(),
        }
    }

    fn restore(shape: &Self::Shape) -> Result<Self, Unfit> {
        let clip: Option<(WaterId, Point)> = restore(&shape.clip.clone().map(|clip| (clip.water, clip.at)))?;
        Ok(Self {
            style: restore(&shape.fight_style)?,
            tempo: restore(&shape.tempo)?,
            bite_assist: shape.bite_assist,
            clip,
            ..Self::default()
        })
    }
}

impl Activity {
    fn on_the_line(&self) -> Option<save::OnTheLine> {
        match self {
            Self::Striking(strike) => Some(strike.store()),
            Self::Fighting(fighting) => Some(save::OnTheLine::Hooked(fighting.store())),
            Self::Hauling(haul) => Some(haul.store()),
            Self::Landed(landing) => Some(save::OnTheLine::Landed(landing.store())),
            Self::Idle
            | Self::Drilling(_)
            | Self::Charging(_)
            | Self::Flying(_)
            | Self::Waiting(_)
            | Self::Working(_)
            | Self::ReelingIn(_) => None,
        }
    }
}
