//! Fishing together: a guest who comes and goes, and never strays from the first angler's screen.

use world::Point;

use super::{Angler, AnglerId, Anglers};
use crate::environment::Environment;

/// The most metres between two anglers, along the bank and out from it. The smallest frame is 40 wide.
const LEASH: Point = Point::new(30.0, 4.0);
/// Metres from a friend at which an angler is put down.
const BESIDE: f32 = 5.0;

impl Anglers {
    pub(crate) fn admit_guest(&mut self, env: &Environment) {
        self.present.push(self.away.take().unwrap_or_else(|| Angler::new(env)));
        self.bring_friend(AnglerId::FIRST, env);
    }

    pub(crate) fn dismiss_guest(&mut self) {
        self.away = self.present.pop();
    }

    /// Puts the friend down beside `who`, on the right if there is room.
    pub(crate) fn bring_friend(&mut self, who: AnglerId, env: &Environment) {
        let (Some(friend), from) = (self.friend_of(who), self.present[who.0].position) else { return };
        let across = if from.x + 2.0 * BESIDE < env.water().length() { BESIDE } else { -BESIDE };
        self.place(friend, from.shift(across, 0.0));
        if self.is_afloat(who, env) {
            self.seat_friend(who);
        } else if let Some(site) = self.present[who.0].way(env).filter(|_| from.y > 0.0) {
            let beside = from.shift(if from.x > site.landing { -BESIDE } else { BESIDE }, 0.0);
            self.shift(friend, site.confine(beside));
            self.present[friend.0].on_deck = true;
        }
    }

    pub(super) fn seat_friend(&mut self, helm: AnglerId) {
        let Angler { position, velocity, .. } = self.present[helm.0];
        if let Some(friend) = self.friend_of(helm).map(|friend| &mut self.present[friend.0]) {
            (friend.position, friend.velocity, friend.on_deck) = (position, velocity, false);
        }
    }

    /// The angler leans on the leash, and can go no further until the friend follows.
    pub(crate) fn is_at_the_leashs_end(&self, who: AnglerId, env: &Environment) -> bool {
        let Angler { position, held, on_deck, .. } = &self.present[who.0];
        let out = if env.is_frozen() || *on_deck { held.out } else { 0.0 };
        let pushed = position.toward(position.shift(held.across, out), 0.1);
        self.leashed(who, pushed) != pushed
    }

    /// The nearest place to `wanted` that keeps both anglers in view.
    pub(super) fn leashed(&self, who: AnglerId, wanted: Point) -> Point {
        let Some(other) = self.friend_of(who).map(|friend| self.present[friend.0].position) else { return wanted };
        let near = |wanted: f32, other: f32, most: f32| wanted.clamp(other - most, other + most);
        Point::new(near(wanted.x, other.x, LEASH.x), near(wanted.y, other.y, LEASH.y))
    }
}

#[cfg(test)]
mod tests {
    use base::{Moment, WaterId};

    use super::*;
    use crate::fishing::FishingCommand;
    use crate::testing::{ME, median_of, sandbox_at};
    use crate::{Command, Controls, Game, Inputs, Refusal};

    const GUEST: AnglerId = AnglerId::GUEST;

    fn together_at(water: &str) -> Game {
        let mut game = sandbox_at(water);
        game.step(&Inputs::command(Command::Company(true)));
        game
    }

    fn hold(game: &mut Game, controls: [Controls; 2], steps: u32) {
        (0..steps).for_each(|_| _ = game.step(&Inputs { controls: controls.to_vec(), ..Inputs::default() }));
    }

    fn toward(across: f32, out: f32) -> Controls {
        Controls { across, out, ..Controls::default() }
    }

    fn cast_as_the_guest(game: &mut Game) {
        hold(game, [Controls::default(), Controls { reel_a: true, ..Controls::default() }], 20);
        hold(game, [Controls::default(); 2], 1);
    }

    #[test]
    fn neither_can_walk_off_the_screen_until_the_other_follows() {
        let mut game = together_at("mill_pond");
        let start = game.host().angler().position().x;
        hold(&mut game, [Controls::default(), toward(1.0, 0.0)], 600);
        assert_eq!((game.view(GUEST).angler().position().x, game.view(GUEST).is_held_back()), (start + LEASH.x, true));
        hold(&mut game, [toward(1.0, 0.0); 2], 120);
        assert!(game.view(GUEST).angler().position().x > start + LEASH.x + 10.0 && !game.host().is_held_back());
    }

    #[test]
    fn travel_and_rest_wait_for_the_other_line() {
        let mut game = together_at("mill_pond");
        cast_as_the_guest(&mut game);
        for command in [Command::Travel(WaterId::of("slow_river")), Command::Rest(Moment::at(1, 6))] {
            assert_eq!(game.check(ME, &command), Err(Refusal::Busy));
        }
    }

    #[test]
    fn both_ride_the_one_boat_and_a_line_out_keeps_it_still() {
        let mut game = together_at("open_sea");
        hold(&mut game, [Controls::default(), toward(0.0, 1.0)], 180);
        hold(&mut game, [Controls::default(); 2], 240);
        let afloat = game.host().angler().position();
        assert!(afloat.y > 2.0 * LEASH.y && afloat == game.view(GUEST).angler().position());
        cast_as_the_guest(&mut game);
        hold(&mut game, [toward(1.0, 0.0), Controls::default()], 60);
        assert_eq!([ME, GUEST].map(|who| game.view(who).angler().position()), [afloat; 2]);
    }

    #[test]
    fn a_guest_who_leaves_with_a_fish_in_hand_finds_it_in_their_net_after_a_reload() {
        let mut game = together_at("mill_pond");
        let fish = median_of(&game.truth().album().species[0]);
        game.step(&Inputs { commands: vec![(GUEST, FishingCommand::Land(fish).into())], ..Inputs::default() });
        game.step(&Inputs::command(Command::Company(false)));
        assert!(!game.host().has_company() && game.host().log().has(fish.species));

        let mut game = Game::restore(game.content().clone(), game.saved()).unwrap();
        game.step(&Inputs::command(Command::Company(true)));
        assert_eq!([ME, GUEST].map(|who| game.view(who).gear().keepnet().fish().len()), [0, 1]);
    }
}
