//! Junk and treasure, which come in like a big lazy fish and cannot break a line.

use base::Grams;
use fight::{Bycatch, FightView, Hands};
use serde::{Deserialize, Serialize};
use world::Point;

use super::line::Line;
use super::strike::Strike;
use super::{Find, Fishing, FishingEvent, Phase, Turn, share};
use crate::{AnglerId, Game};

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
    pub(super) fn begin(game: &mut Game, who: AnglerId, line: &Line, bycatch: Bycatch) -> Fishing {
        game.report(who, FishingEvent::HookSet(DEAD_WEIGHT));
        if line.setup.reel.is_none() {
            return Strike::pull_out_bycatch(game, who, line, bycatch, DEAD_WEIGHT);
        }
        Fishing::Hauling(Self { bycatch, from: line.at, to: game.on_the_water(game.angler(who).position) })
    }

    pub(super) fn step(self, game: &mut Game, turn: &Turn) -> Fishing {
        if turn.steps < HAUL_STEPS { Fishing::Hauling(self) } else { game.bring_up(turn.who, self.bycatch) }
    }

    pub(super) fn view(&self, steps: u32) -> Phase<'static> {
        let progress = share(steps, HAUL_STEPS);
        let tension = TENSION.0 + (TENSION.1 - TENSION.0) * progress;
        let hands = Hands { crank: true, ..Hands::default() };
        let fight = FightView { tension, progress, hands, stamina: 1.0, time_left: 1.0, ..FightView::default() };
        Phase::Fighting { fight, fish: None }
    }

    pub(super) fn rig(&self, steps: u32) -> Point {
        self.from.toward(self.to, share(steps, HAUL_STEPS))
    }
}

impl Game {
    pub(super) fn bring_up(&mut self, who: AnglerId, bycatch: Bycatch) -> Fishing {
        let treasure = bycatch == Bycatch::Treasure;
        if let Some((item, count)) = self.content.finds.draw(bycatch, &mut self.state.waterside.luck) {
            self.give(who, item, count);
            self.report(who, FishingEvent::Found(Find { item, count, treasure }));
        }
        if treasure {
            self.gain_experience(who, TREASURE_EXPERIENCE);
        }
        self.wind_back(who, self.angler(who).position)
    }
}
