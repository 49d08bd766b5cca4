//! Two players at one screen.

use base::Moment;
use fight::Difficulty;
use game::fishing::{Netting, Phase};
use game::{AnglerId, Mode, PlayerView};
use ui::input::Action;

use super::Shot;
use crate::{Driver, Pair, Part};

const FIRST: AnglerId = AnglerId::FIRST;
const GUEST: AnglerId = AnglerId::GUEST;

pub(super) const SHOTS: &[Shot] = &[
    ("company-invitation", || {
        let mut driver = Driver::playing(Mode::Career);
        driver.press(Action::Pause);
        driver.choose("pause-invite");
        driver
    }),
    ("company-bank", || leave(Pair::joining(Driver::playing(Mode::Career)))),
    ("company-stall", || {
        let mut pair = Pair::joining(Driver::playing(Mode::Career));
        let guest = pair.as_player(GUEST);
        while guest.game().of(GUEST).fixture_at_hand() != Some(world::Fixture::Stall) {
            let gap =
                guest.game().water().fixture(world::Fixture::Stall).x - guest.game().of(GUEST).angler().position().x;
            guest.hold(game::Controls { across: gap.signum(), ..game::Controls::default() });
            guest.wait(1);
        }
        guest.hold(game::Controls::default());
        guest.press(Action::Confirm);
        leave(pair)
    }),
    ("company-fights", || leave(both_fighting())),
    ("company-card", || {
        until(both_fighting(), [Part::Fish, Part::Dawdle], |game| {
            let view = game.fishing();
            matches!(view.phase, Phase::Landed(catch) if view.steps == scene::trophy_steps(game, catch.fish) + 115)
        })
    }),
    ("company-net", || {
        until(river(), [Part::Fish, Part::Help], |game| matches!(game.of(GUEST).netting(), Some(Netting::Now(_))))
    }),
    ("company-netted", || {
        until(river(), [Part::Help, Part::Fish], |game| {
            matches!(game.of(GUEST).fishing().phase, Phase::Landed(_)) && game.of(GUEST).fishing().steps == 6
        })
    }),
    ("company-lures", || {
        let working =
            |game: PlayerView, who| matches!(game.of(who).fishing().phase, Phase::Working { listening: true, .. });
        let marsh = Pair::at("boardwalk", "rod_spinning", Moment::at(3, 23));
        until(marsh, [Part::Fish; 2], |game| working(game, FIRST) && game.fishing().steps > 90)
    }),
    ("company-boat", || {
        let sea = Pair::at("kelp_reef", "rod_boat", Moment::at(3, 10));
        until(sea, [Part::Fish; 2], |game| game.of(GUEST).fishing().steps > 100 && !game.of(GUEST).is_free())
    }),
];

/// Where no wait is long, so that two fish are soon on together.
pub fn river() -> Pair {
    let mut pair = Pair::at("sand_spit", "rod_feeder", Moment::at(3, 9));
    pair.driver.send(game::Command::SetDifficulty(Difficulty::Relaxed));
    pair
}

pub fn both_fighting() -> Pair {
    let mut pair = river();
    pair.play_until([Part::Dawdle; 2], |game| is_fighting(game, FIRST) && is_fighting(game, GUEST));
    pair
}

fn is_fighting(game: PlayerView, who: AnglerId) -> bool {
    matches!(game.of(who).fishing().phase, Phase::Fighting { fish: Some(_), .. }) && game.of(who).fishing().steps > 60
}

fn until(mut pair: Pair, parts: [Part; 2], wanted: impl Fn(PlayerView) -> bool) -> Driver {
    pair.play_until(parts, wanted);
    leave(pair)
}

/// With the keyboard in hand, which switches the language.
fn leave(mut pair: Pair) -> Driver {
    pair.as_player(FIRST);
    pair.driver
}
