//! What there is to hear all the time.

use audio::Ambience;
use game::{BOAT_SPEED, Footing};

use super::App;
use crate::screen::{Outbox, Presence};

impl App {
    pub fn ambience(&self) -> Ambience {
        let (game, conditions) = (&self.game, self.game.conditions());
        let loudest = |level: fn(&Outbox) -> f32| self.seats.iter().map(|seat| level(&seat.last)).fold(0.0, f32::max);
        Ambience {
            water: game.water().kind,
            at_home: game.at_home(),
            hour: conditions.moment.hours(),
            season: conditions.moment.season(),
            weather: conditions.weather,
            wind: conditions.wind.abs(),
            frozen: conditions.frozen,
            afloat: (game.footing(game.me()) == Footing::Boat).then(|| game.angler(game.me()).speed() / BOAT_SPEED),
            reel: loudest(|last| last.reel),
            drag: loudest(|last| last.drag),
            muffled: matches!(self.front_seat().presence(), Presence::Menu | Presence::Indoors),
        }
    }
}
