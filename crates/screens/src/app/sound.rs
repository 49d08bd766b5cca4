//! What there is to hear all the time.

use audio::Ambience;
use game::{BOAT_SPEED, Footing};

use super::App;
use crate::screen::Presence;

impl App {
    pub fn ambience(&self) -> Ambience {
        let (game, conditions) = (&self.game, self.game.conditions());
        Ambience {
            water: game.water().kind,
            at_home: game.at_home(),
            hour: conditions.moment.hours(),
            season: conditions.moment.season(),
            weather: conditions.weather,
            wind: conditions.wind.abs(),
            frozen: conditions.frozen,
            afloat: (game.footing(game.me()) == Footing::Boat).then(|| game.angler(game.me()).speed() / BOAT_SPEED),
            reel: self.last.reel,
            drag: self.last.drag,
            muffled: self
                .stack
                .last()
                .is_some_and(|layer| matches!(layer.screen.presence(), Presence::Menu | Presence::Indoors)),
        }
    }
}
