//! The timing bar: setting the hook on a lure, or pulling a catch out on a rod with no reel.

use base::{Grams, Specimen};
use fight::{Bycatch, Loss, Style, TimingBar, Zone};
use serde::{Deserialize, Serialize};
use world::Point;

use super::hookup::Hooked;
use super::line::Line;
use super::{Fishing, FishingEvent, Phase, Stage, Turn, Visitor, share};
use crate::career::Skill;
use crate::{AnglerId, Game};

/// The marker waits this long, so that a press which was already on its way is not taken for the answer.
const READY_STEPS: u32 = 27;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
enum Stake {
    /// A fish has the lure in its mouth, and the hook is not yet set.
    Lure(Line, Specimen),
    PullOut(Hooked),
    Bycatch(Bycatch, Point),
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct Strike {
    stake: Stake,
    bar: TimingBar,
    waited: u32,
    /// The step of the bar at which the Automatic style presses.
    automatic: Option<u32>,
}

impl Strike {
    pub(super) fn on_a_lure(game: &mut Game, who: AnglerId, line: Line, fish: Specimen, blow_up: bool) -> Fishing {
        let bar = TimingBar::lure_strike(blow_up, game.bonus(Skill::Finesse), game.luck());
        let bar = bar.prolonged(game.bonus(Skill::KeenSense));
        Self::begin(game, who, Stake::Lure(line, fish), bar)
    }

    pub(super) fn pull_out(game: &mut Game, who: AnglerId, hooked: Hooked) -> Fishing {
        let forgiveness = hooked.setup.blank.forgiveness;
        let bar = TimingBar::pull_out(
            hooked.fish.weight,
            forgiveness,
            hooked.quarry.foul,
            game.bonus(Skill::Finesse),
            game.luck(),
        );
        Self::begin(game, who, Stake::PullOut(hooked), bar)
    }

    pub(super) fn pull_out_bycatch(
        game: &mut Game,
        who: AnglerId,
        line: &Line,
        bycatch: Bycatch,
        weight: Grams,
    ) -> Fishing {
        let bar =
            TimingBar::pull_out(weight, line.setup.blank.forgiveness, false, game.bonus(Skill::Finesse), game.luck());
        Self::begin(game, who, Stake::Bycatch(bycatch, line.at), bar)
    }

    fn begin(game: &mut Game, who: AnglerId, stake: Stake, bar: TimingBar) -> Fishing {
        let bar = bar.at(game.tempo(who));
        let automatic = (game.fight_style(who) == Style::Automatic).then(|| bar.practised_press(game.luck()));
        Fishing::Striking(Box::new(Self { stake, bar, waited: 0, automatic }))
    }

    pub(super) fn step(mut self: Box<Self>, game: &mut Game, turn: &Turn) -> Fishing {
        if self.waited < READY_STEPS {
            self.waited += 1;
            return Fishing::Striking(self);
        }
        // A press is judged by where the marker was last shown.
        let answered = self.answered(turn);
        if answered && self.bar.zone().holds(game.luck()) {
            return self.won(game, turn.who);
        }
        let expired = self.bar.time_left() == 0.0;
        if !game.sheltered() && (answered || expired) {
            return self.lost(game, turn.who, if answered { Loss::Mistimed } else { Loss::Hesitated });
        }
        if expired {
            self.bar.rewind();
        }
        self.bar.step();
        Fishing::Striking(self)
    }

    /// On a lure, letting go of the reel sets the hook too, but never counts as a miss. Nor does a press before the
    /// marker first reaches the zones, which is the next beat of the retrieve.
    fn answered(&self, turn: &Turn) -> bool {
        let let_go = (turn.before.reel_a || turn.before.reel_b) && !(turn.now.reel_a || turn.now.reel_b);
        let by_letting_go = let_go && matches!(self.stake, Stake::Lure(..)) && self.bar.zone() == Zone::Green;
        let is_a_beat = matches!(self.stake, Stake::Lure(..)) && self.bar.is_running_up();
        self.automatic.map_or(turn.pressed_a() && !is_a_beat || by_letting_go, |press| press == self.bar.steps())
    }

    fn won(self, game: &mut Game, who: AnglerId) -> Fishing {
        match self.stake {
            Stake::Lure(line, fish) => {
                game.report(who, FishingEvent::Struck);
                game.set_hook(who, &line, fish, false)
            }
            Stake::PullOut(hooked) => game.land(who, &hooked),
            Stake::Bycatch(bycatch, _) => game.bring_up(who, bycatch),
        }
    }

    pub(super) fn lost(self, game: &mut Game, who: AnglerId, loss: Loss) -> Fishing {
        match self.stake {
            Stake::Lure(line, fish) => game.lose(who, &Hooked::new(game, &line, fish, false), loss, None),
            Stake::PullOut(hooked) => game.lose(who, &hooked, loss, None),
            Stake::Bycatch(_, at) => {
                game.report(who, FishingEvent::ReeledIn);
                game.wind_back(who, at)
            }
        }
    }

    pub(super) fn fish(&self) -> Option<Specimen> {
        match &self.stake {
            Stake::Lure(_, fish) | Stake::PullOut(Hooked { fish, .. }) => Some(*fish),
            Stake::Bycatch(..) => None,
        }
    }

    pub(super) fn view(&self) -> Phase<'static> {
        Phase::Striking { bar: self.bar, pull_out: !matches!(self.stake, Stake::Lure(..)), fish: self.fish() }
    }

    pub(super) fn rig(&self) -> Point {
        match &self.stake {
            Stake::Lure(Line { at, .. }, _) | Stake::PullOut(Hooked { at, .. }) | Stake::Bycatch(_, at) => *at,
        }
    }

    pub(super) fn visitor(&self) -> Option<Visitor> {
        let through = if matches!(self.stake, Stake::Lure(..)) { share(self.waited, READY_STEPS) } else { 1.0 };
        self.fish().map(|fish| Visitor::new(fish, Stage::Taking, through))
    }
}
