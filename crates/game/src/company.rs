//! Fishing together: a guest who comes and goes, and never strays from the first angler's screen.

use tackle::Gear;
use world::Point;

use crate::{Angler, AnglerId, Controls, Event, Footing, Game, Mode, Refusal};

/// The most metres between two anglers, along the bank and out from it. The smallest frame is 40 wide.
const LEASH: Point = Point::new(30.0, 4.0);
/// Metres from a friend at which an angler is put down.
const BESIDE: f32 = 5.0;

impl Game {
    /// The angler from whose side the game is being looked at. It is not saved, and no rule reads it.
    pub fn me(&self) -> AnglerId {
        if self.onlooker.0 < self.state.anglers.len() { self.onlooker } else { AnglerId::FIRST }
    }

    /// Changes [`Self::me`], and nothing else.
    pub fn look_from(&mut self, who: AnglerId) {
        self.onlooker = who;
    }

    pub fn has_company(&self) -> bool {
        self.state.anglers.len() > 1
    }

    /// The other angler, if there is one.
    pub fn friend_of(&self, who: AnglerId) -> Option<AnglerId> {
        self.angler_ids().find(|&other| other != who)
    }

    /// The angler leans on the leash, and can go no further until the friend follows.
    pub fn is_held_back(&self, who: AnglerId) -> bool {
        let Angler { position, held, .. } = self.angler(who);
        let pushed = position.shift(held.across, if self.conditions.frozen { held.out } else { 0.0 });
        let at_the_end = self.leashed(who, position.toward(pushed, 0.1)) != position.toward(pushed, 0.1);
        at_the_end && self.angler(who).is_free()
    }

    pub(crate) fn check_company(&self, wanted: bool) -> Result<(), Refusal> {
        if wanted == self.has_company() { Err(Refusal::AlreadyThere) } else { Ok(()) }
    }

    pub(crate) fn set_company(&mut self, wanted: bool) {
        if wanted {
            let newcomer = || Angler::new(Point::default(), starting_gear(self.state.mode, &self.content.catalogue));
            let guest = self.state.away.take().unwrap_or_else(newcomer);
            self.state.anglers.push(guest);
            self.bring_friend(AnglerId::FIRST);
        } else {
            self.pack_up(AnglerId::GUEST);
            self.state.away = self.state.anglers.pop();
            self.events.retain(|&(who, _)| who != AnglerId::GUEST);
        }
        self.tell(AnglerId::FIRST, Event::Company(wanted));
        self.renew_the_loan();
    }

    /// Puts the friend down beside `who`, on the right if there is room.
    pub(crate) fn bring_friend(&mut self, who: AnglerId) {
        let (Some(friend), from) = (self.friend_of(who), self.angler(who).position) else { return };
        let across = if from.x + 2.0 * BESIDE < self.water().length() { BESIDE } else { -BESIDE };
        self.place(friend, from.shift(across, 0.0));
        self.carry_friend(who);
    }

    /// One step of everybody's feet. There is one boat, and the first who steers has the helm.
    pub(crate) fn walk_all(&mut self, hands: impl Fn(AnglerId) -> Controls) {
        let steers = |&who: &AnglerId| self.heading(who, hands(who)) != Point::default();
        let helm = self.angler_ids().find(steers).unwrap_or(AnglerId::FIRST);
        for who in self.angler_ids() {
            if who == helm || self.footing(who) != Footing::Boat {
                let was_afloat = self.footing(who) == Footing::Boat;
                self.walk(who, hands(who));
                if was_afloat || self.footing(who) == Footing::Boat {
                    return self.seat_friend(who);
                }
            }
        }
    }

    fn carry_friend(&mut self, who: AnglerId) {
        if self.footing(who) == Footing::Boat {
            self.seat_friend(who);
        }
    }

    fn seat_friend(&mut self, helm: AnglerId) {
        let Angler { position, velocity, .. } = *self.angler(helm);
        if let Some(friend) = self.friend_of(helm).map(|friend| self.angler_mut(friend)) {
            (friend.position, friend.velocity) = (position, velocity);
        }
    }

    /// The nearest place to `wanted` that keeps both anglers in view.
    pub(crate) fn leashed(&self, who: AnglerId, wanted: Point) -> Point {
        let Some(other) = self.friend_of(who).map(|friend| self.angler(friend).position) else { return wanted };
        let near = |wanted: f32, other: f32, most: f32| wanted.clamp(other - most, other + most);
        Point::new(near(wanted.x, other.x, LEASH.x), near(wanted.y, other.y, LEASH.y))
    }
}

pub(crate) fn starting_gear(mode: Mode, catalogue: &tackle::Catalogue) -> Gear {
    match mode {
        Mode::Career => Gear::career(catalogue),
        Mode::Sandbox => Gear::sandbox(catalogue),
    }
}

#[cfg(test)]
mod tests {
    use base::{Moment, WaterId};

    use super::*;
    use crate::fishing::FishingCommand;
    use crate::testing::{ME, median_of, sandbox_at};
    use crate::{Command, Inputs};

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
        let start = game.angler(ME).position().x;
        hold(&mut game, [Controls::default(), toward(1.0, 0.0)], 600);
        assert_eq!((game.angler(GUEST).position().x, game.is_held_back(GUEST)), (start + LEASH.x, true));
        hold(&mut game, [toward(1.0, 0.0); 2], 120);
        assert!(game.angler(GUEST).position().x > start + LEASH.x + 10.0 && !game.is_held_back(ME));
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
        let afloat = game.angler(ME).position();
        assert!(afloat.y > 2.0 * LEASH.y && afloat == game.angler(GUEST).position());
        cast_as_the_guest(&mut game);
        hold(&mut game, [toward(1.0, 0.0), Controls::default()], 60);
        assert_eq!([ME, GUEST].map(|who| game.angler(who).position()), [afloat; 2]);
    }

    #[test]
    fn a_guest_who_leaves_with_a_fish_in_hand_finds_it_in_their_net_after_a_reload() {
        let mut game = together_at("mill_pond");
        let fish = median_of(&game.album().species[0]);
        game.step(&Inputs { commands: vec![(GUEST, FishingCommand::Land(fish).into())], ..Inputs::default() });
        game.step(&Inputs::command(Command::Company(false)));
        assert!(!game.has_company() && game.log().has(fish.species));

        let mut game = Game::restore(game.content().clone(), game.saved().clone()).unwrap();
        game.step(&Inputs::command(Command::Company(true)));
        assert_eq!([ME, GUEST].map(|who| game.gear(who).keepnet().fish().len()), [0, 1]);
    }
}
