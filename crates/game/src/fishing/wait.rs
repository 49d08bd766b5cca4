//! A float, a bottom rig or an ice jig, with the rod in hand.

use base::{STEPS_PER_SECOND, Span};
use bite::Vigil;
use fight::{Action, Loss, LureWork, Reel, Rhythm, Snag};
use serde::{Deserialize, Serialize};

use super::hookup::Hooked;
use super::line::Line;
use super::soak::{News, Soak, Taker};
use super::{Fishing, FishingEvent, Phase, Turn};
use crate::{AnglerId, Footing, Game};

/// A lift of the jig about every three quarters of a second.
pub const JIG_RHYTHM: Rhythm = Rhythm { gap: Span { min: 10, max: 20 }, patience: 30 };
/// Metres a second that a gale pushes a boat with no way on.
const BOAT_WINDAGE: f32 = 0.3;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct Wait {
    soak: Soak,
    jig: Option<LureWork>,
}

impl Wait {
    pub(super) fn begin(line: Line) -> Fishing {
        Self::resume(Soak::new(line))
    }

    pub(super) fn resume(soak: Soak) -> Fishing {
        let jig = soak.line().setup.blank.ice.then(|| LureWork::new(JIG_RHYTHM));
        Fishing::Waiting(Box::new(Self { soak, jig }))
    }

    pub(super) fn step(mut self: Box<Self>, game: &mut Game, turn: &Turn) -> Fishing {
        let who = turn.who;
        game.work_the_clip(turn, self.soak.line());
        if turn.pressed(|controls| controls.reel_b) || game.overtaken_by_the_season(self.soak.line()) {
            return game.reel_in(who, self.soak.into_line());
        }
        if turn.pressed_a() {
            match self.soak.taker() {
                Some(taker) => return game.strike(who, self.soak.into_line(), taker),
                None if self.jig.is_some() => game.report(who, FishingEvent::Twitched),
                None if self.soak.line().taker().is_none() => return game.reel_in(who, self.soak.into_line()),
                None if game.sheltered() => {}
                None => return scare(game, who, self.soak.into_line()),
            }
        }
        self.drift(game, who);
        let rate = self.jig.as_mut().map_or(1.0, |jig| {
            if game.tempo(who).moves_at(turn.steps) {
                jig.step(turn.now.reel_a.then_some(Reel::A), false);
            }
            // A jig carries bait, so even a dead one is worth something.
            jig.action().map_or(0.0, Action::pace).max(Action::Resting.pace())
        });
        match self.soak.step(game, who, rate, true) {
            Some(News::Nibbled) => game.report(who, FishingEvent::Nibbled),
            Some(News::Bit) => game.report(who, FishingEvent::Bit { loud: game.loud_bites(who) }),
            Some(News::LetGo(Taker::Fish(fish))) => {
                game.eat_bait(who, self.soak.line(), fish);
                let hooked = Hooked::new(game, self.soak.line(), fish, false);
                return game.lose(who, &hooked, Loss::TooLate, None);
            }
            Some(News::Snagged(snag)) => {
                game.suffer_snag(who, self.soak.line().kit, snag);
                if snag == Snag::Dead {
                    return game.wind_back(who, self.soak.line().at);
                }
            }
            Some(News::LetGo(Taker::Bycatch(_))) | None => {}
        }
        Fishing::Waiting(self)
    }

    /// A boat with a bait down goes with the wind and the current, and so shows it new ground.
    fn drift(&mut self, game: &mut Game, who: AnglerId) {
        let from = game.angler(who).position;
        if game.footing(who) == Footing::Boat {
            let current = game.water().cell_in(from, game.conditions()).current;
            let moved = game.nudge(who, (current + BOAT_WINDAGE * game.conditions().wind) / STEPS_PER_SECOND as f32);
            self.soak.tow(game, moved, 0.0);
        } else {
            self.soak.drift(game, from);
        }
    }

    pub(super) fn soak(&self) -> &Soak {
        &self.soak
    }

    pub(super) fn into_soak(self) -> Soak {
        self.soak
    }

    pub(super) fn view(&self) -> Phase<'_> {
        Phase::Waiting { signal: self.soak.signal(), jig: self.jig.as_ref() }
    }
}

/// A strike at a fish that was about to take sends it away, and the wait begins again.
fn scare(game: &mut Game, who: AnglerId, line: Line) -> Fishing {
    game.report(who, FishingEvent::StruckEarly);
    game.reel_in(who, Line { vigil: Vigil::default(), ..line })
}
