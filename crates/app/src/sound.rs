//! The ambience that the app asks the mixer for.

use audio::Ambience;
use game::{BOAT_SPEED, Footing};
use screens::common::{Outbox, Presence};

use crate::App;

impl App {
    pub fn ambience(&self) -> Ambience {
        let (game, conditions) = (&self.game, self.game.host().conditions());
        let loudest = |level: fn(&Outbox) -> f32| self.seats.iter().map(|seat| level(&seat.last)).fold(0.0, f32::max);
        Ambience {
            water: game.host().water().kind,
            at_home: game.host().at_home(),
            work: game.host().water().work.map(|site| site.state),
            hour: conditions.moment.hours(),
            season: conditions.moment.season(),
            weather: conditions.weather,
            wind: conditions.wind.abs(),
            frozen: conditions.frozen,
            afloat: (game.host().footing() == Footing::Boat).then(|| game.host().angler().speed() / BOAT_SPEED),
            reel: loudest(|last| last.reel),
            drag: loudest(|last| last.drag),
            struggles: self.seats.each_ref().map(|seat| seat.last.struggle),
            legend_phase: game.host().angler_ids().filter_map(|who| game.host().of(who).legend_phase()).max(),
            muffled: matches!(self.front_seat().presence(), Presence::Menu | Presence::Indoors)
                || game.host().visitor().is_some(),
        }
    }
}
