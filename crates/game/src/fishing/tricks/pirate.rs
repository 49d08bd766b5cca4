//! `Pirate`: a hunter that lets a small fish take the bait, and seizes that fish if it is brought in slowly.

use base::{Grams, Species, Specimen, Tier, Trick};
use serde::{Deserialize, Serialize};
use world::Point;

use super::{Miss, Sign, TrickEvent, conclude, show};
use crate::appraisal::heaviest;
use crate::fishing::line::Line;
use crate::fishing::{Activity, Context, Turn, share};

/// Its prey weighs at most this share of its own weight, and of the heaviest fish that the kit holds.
const PREY_SHARE: (f32, f32) = (0.25, 1.0 / 6.0);
/// It catches up after this many steps.
const CHASE_STEPS: u32 = 240;
/// The prey comes nearer the bank in so many steps of every six: with a reel button held, and with hands off.
const PACE: (u32, u32) = (4, 1);

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct Pirate {
    fish: Specimen,
    prey: Specimen,
    /// Where the prey is, and the steps since it was hooked.
    chase: Option<(Point, u32)>,
}

impl Pirate {
    /// Puts a small fish at `line` in the pirate's place, if there is one about.
    pub(super) fn lie_in_wait(cx: &mut Context, line: &mut Line, fish: Specimen) {
        if let Some(prey) = prey_for(cx, line, fish).filter(|&prey| line.timer.bring(prey)) {
            cx.angling_mut().tricks.pirate = Some(Self { fish, prey, chase: None });
        }
    }

    pub(super) fn sign(self, at: Point) -> Option<Sign> {
        let (_, steps) = self.chase?;
        let through = share(steps, CHASE_STEPS);
        Some(Sign { trick: Trick::Pirate, at, length: self.fish.length, steps, through, drift: 0.0, target: None })
    }
}

/// One that would take the bait if there is any such. Else it is a passer-by, which counts as foul-hooked.
fn prey_for(cx: &mut Context, line: &Line, pirate: Specimen) -> Option<Specimen> {
    let env = cx.env();
    let most =
        Grams((1000.0 * (PREY_SHARE.0 * pirate.weight.kg()).min(PREY_SHARE.1 * heaviest(&line.setup).kg())) as u32);
    let is_small = |species: &Species| species.tier <= Tier::Uncommon && species.size.weight.min <= most;
    let (site, odds) =
        (cx.fisheries.site(line.at, cx.career, env), cx.fisheries.odds(&line.setup, line.at, cx.career, env));
    let about = cx.fisheries.here(env).presence(&site).filter(|&(species, _)| is_small(species));
    let foul = about.clone().all(|(species, _)| odds.share(species.id) == 0.0);
    let chances: Vec<_> =
        about.map(|(it, presence)| (it.id, if foul { presence } else { odds.share(it.id) })).collect();
    let species = env.species(chances[cx.luck().weighted(chances.iter().map(|&(_, chance)| chance))?].0)?;
    let weight = Grams(cx.luck().whole(species.size.weight.min.0, species.size.median.min(most).0));
    Some(Specimen { foul, ..Specimen::new(species.id, weight, bite::length_at(&species.size, weight)) })
}

pub(in crate::fishing) fn is_prey(cx: &Context, fish: Specimen) -> bool {
    cx.angling().tricks.pirate.is_some_and(|it| (it.prey.species, it.prey.weight) == (fish.species, fish.weight))
}

/// What a pirate does to one step of a fight.
pub(in crate::fishing) enum Chase {
    /// The fight goes on.
    Runs,
    /// The prey gains nothing on the bank.
    Lingers,
    Seizes(Specimen),
}

/// One step with `hooked` on the line, which is `at` this place.
pub(in crate::fishing) fn chase(cx: &mut Context, hooked: Specimen, at: Point, turn: &Turn) -> Chase {
    let Some(pirate) = cx.angling().tricks.pirate.filter(|_| is_prey(cx, hooked)) else { return Chase::Runs };
    let steps = pirate.chase.map_or(0, |(_, steps)| steps + 1);
    if steps == 0 {
        show(cx, Trick::Pirate, at);
    }
    if steps >= CHASE_STEPS {
        cx.angling_mut().tricks.pirate = None;
        conclude(cx, pirate.fish, TrickEvent::Answered(Trick::Pirate, at));
        return Chase::Seizes(cx.fisheries.with_wild_genes(pirate.fish, cx.angler.env));
    }
    cx.angling_mut().tricks.pirate = Some(Pirate { chase: Some((at, steps)), ..pirate });
    if steps % 6 < if turn.now.reel_a { PACE.0 } else { PACE.1 } { Chase::Runs } else { Chase::Lingers }
}

/// The pirate gives up once its prey is out of the water.
pub(super) fn note_the_end(cx: &mut Context) {
    if let Some(Pirate { fish, chase: Some((at, _)), .. }) = cx.angling().tricks.pirate
        && !matches!(cx.angling().activity, Activity::Fighting(_))
    {
        cx.angling_mut().tricks.pirate = None;
        conclude(cx, fish, TrickEvent::Missed(Trick::Pirate, Miss::Unanswered, at));
    }
}
