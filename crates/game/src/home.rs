//! Home: the yard with its plots, the gate that leads to it, and the bed.

use base::{Moment, WaterId};
use world::{Plot, Point, Yard};

use crate::movement::ARMS_REACH;
use crate::{AnglerId, Footing, Game};

/// Metres along the bank within which a plot can be used: half the gap between two beds.
const PLOT_REACH: f32 = 1.75;

impl Game {
    pub fn at_home(&self) -> bool {
        self.water().yard.is_some()
    }

    pub fn yard(&self) -> &Yard {
        self.content.home.yard.as_ref().expect("the content's home has a yard")
    }

    /// Where a plot lies at home.
    pub fn plot(&self, plot: Plot) -> Point {
        self.yard().plot(plot)
    }

    pub fn plot_at_hand(&self, who: AnglerId) -> Option<Plot> {
        let (yard, here) = (self.water().yard.as_ref()?, self.angler(who).position);
        Plot::ALL.into_iter().find(|&plot| (yard.plot(plot).x - here.x).abs() <= PLOT_REACH)
    }

    /// Where the gate at hand leads: home, or from home to the water next door.
    pub fn gate_at_hand(&self, who: AnglerId) -> Option<WaterId> {
        let near = |gate: f32| (gate - self.angler(who).position.x).abs() <= ARMS_REACH;
        self.water().gate.filter(|&gate| near(gate) && self.footing(who) == Footing::Bank)?;
        let next_door = self.content.waters.iter().find(|water| water.gate.is_some());
        Some(if self.at_home() { next_door?.id } else { self.content.home.id })
    }

    pub(crate) fn doorstep(&self) -> Point {
        Point::new(self.plot(Plot::Door).x, 0.0)
    }

    pub(crate) fn sleep(&mut self, who: AnglerId, until: Moment) {
        if !self.at_home() {
            self.travel(who, self.content.home.id);
        }
        self.gather_at(self.doorstep());
        self.rest(who, until);
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::{ME, career, sandbox_at};
    use crate::{Command, Inputs};

    #[test]
    fn the_gate_leads_home_and_back_from_the_first_minute() {
        let mut game = career();
        let (pond, gate) = (game.water().id, Point::new(game.water().gate.unwrap(), 0.0));
        assert_eq!(game.gate_at_hand(ME), None);
        game.place(ME, gate);
        game.step(&Inputs::command(Command::Travel(game.gate_at_hand(ME).unwrap())));
        assert!(game.at_home());
        assert_eq!(game.gate_at_hand(ME), Some(pond));
        game.step(&Inputs::command(Command::Travel(pond)));
        assert_eq!((game.at_home(), game.angler(ME).position()), (false, gate));
    }

    #[test]
    fn a_sleeper_wakes_at_their_own_door() {
        let mut game = sandbox_at("high_lake");
        game.step(&Inputs::command(Command::Sleep(Moment::at(7, 6))));
        assert_eq!((game.now(), game.plot_at_hand(ME)), (Moment::at(7, 6), Some(Plot::Door)));
    }

    #[test]
    fn each_plot_is_at_hand_before_it_and_only_at_home() {
        let (mut home, mut away) = (sandbox_at("home"), career());
        for plot in Plot::ALL {
            let place = Point::new(home.plot(plot).x, 0.0);
            [&mut home, &mut away].into_iter().for_each(|game| game.place(ME, place));
            assert_eq!((home.plot_at_hand(ME), away.plot_at_hand(ME)), (Some(plot), None));
            assert_eq!((home.fixture_at_hand(ME), home.gate_at_hand(ME)), (None, None));
        }
    }
}
