//! Junk and treasure, which come in like a big lazy fish and cannot break a line.

use base::Grams;
use fight::{Bycatch, FightInput, FightKind, FightView};
use save::Stored;
use serde::{Deserialize, Serialize};
use world::Point;

use super::line::{Line, wind_back};
use super::strike::Strike;
use super::{Activity, Context, Find, FishingEvent, Phase, Turn, share};
use crate::outbox::Effect;

const HAUL_STEPS: u32 = 110;
/// What it feels like on the line.
const DEAD_WEIGHT: Grams = Grams(400);
/// The rod's bend at the first tug and at the end, as shares of the limit.
const TENSION: (f32, f32) = (0.7, 0.3);
const TREASURE_EXPERIENCE: u32 = 15;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct Haul {
    bycatch: Bycatch,
    from: Point,
    to: Point,
}

impl Haul {
    pub(super) fn begin(cx: &mut Context, line: &Line, bycatch: Bycatch) -> Activity {
        cx.report(FishingEvent::HookedDeadWeight);
        if line.setup.reel.is_none() {
            return Strike::pull_out_bycatch(cx, line, bycatch, DEAD_WEIGHT);
        }
        Activity::Hauling(Self { bycatch, from: line.at, to: cx.env().on_the_water(cx.position()) })
    }

    pub(super) fn store(&self) -> save::OnTheLine {
        store_bycatch(self.bycatch, self.from)
    }

    pub(super) fn step(self, cx: &mut Context, turn: &Turn) -> Activity {
        if turn.steps < HAUL_STEPS { Activity::Hauling(self) } else { bring_up(cx, self.bycatch) }
    }

    pub(super) fn view(&self, steps: u32) -> Phase<'static> {
        let progress = share(steps, HAUL_STEPS);
        let tension = TENSION.0 + (TENSION.1 - TENSION.0) * progress;
        let hands = FightInput { crank: true, ..FightInput::default() };
        let (kind, at, anchor) = (FightKind::Swing, self.rig(steps), self.to);
        let place = FightView { kind, at, anchor, line_out: at.distance(anchor), ..FightView::default() };
        let fight = FightView { tension, progress, hands, stamina: 1.0, time_left: 1.0, ..place };
        Phase::Fighting { fight, fish: None }
    }

    pub(super) fn rig(&self, steps: u32) -> Point {
        self.from.toward(self.to, share(steps, HAUL_STEPS))
    }
}

pub(super) fn store_bycatch(bycatch: Bycatch, at: Point) -> save::OnTheLine {
    save::OnTheLine::Bycatch(save::Bycatch { treasure: bycatch == Bycatch::Treasure, at: at.store() })
}

pub(super) fn bring_up(cx: &mut Context, bycatch: Bycatch) -> Activity {
    find(cx, bycatch);
    wind_back(cx, cx.position())
}

/// Puts a piece of junk or treasure in the bag.
pub(super) fn find(cx: &mut Context, bycatch: Bycatch) {
    let treasure = bycatch == Bycatch::Treasure;
    let (env, career) = (cx.env(), cx.career);
    let drawn = if treasure {
        let valuables = &env.content().finds.valuables;
        valuables.get(cx.luck().below(valuables.len())).map(|&valuable| (None, valuable))
    } else {
        career.finds().draw_junk(env, cx.luck()).map(|junk| (Some(junk.id), junk.gives))
    };
    if let Some((junk, (item, count))) = drawn {
        let count = cx.luck().whole(count.min, count.max);
        cx.angler.give(item, count);
        junk.into_iter().for_each(|id| cx.angler.cause(Effect::Found(id)));
        cx.report(FishingEvent::Found(Find { junk, item, count, treasure }));
    }
    if treasure {
        cx.angler.cause(Effect::GainedExperience(TREASURE_EXPERIENCE));
    }
}
