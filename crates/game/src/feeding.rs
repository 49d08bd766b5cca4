//! Groundbait in the water.

use tackle::{Fed, Item, Mix, Swim};
use world::Point;

use crate::{AnglerId, Event, Game, Refusal};

/// Metres. Feed goes at least this far, and otherwise as far as the longest rod in hand or on a pod casts.
const SHORTEST_THROW: f32 = 8.0;
/// With nothing to aim at, it goes this many metres straight ahead.
const STRAIGHT_AHEAD: f32 = 5.0;

fn cell_of(place: Point) -> (i32, i32) {
    (place.x.floor() as i32, place.y.floor() as i32)
}

impl Game {
    /// The feed under `place`.
    pub fn fed_at(&self, place: Point) -> Option<Fed<'_>> {
        self.state.swims.get(&self.state.water)?.at(cell_of(place), self.now())
    }

    /// The fed spots of this water that still work, each with the middle of its centre cell.
    pub fn swims(&self) -> impl Iterator<Item = (Point, &Swim)> {
        let live = self.state.swims.get(&self.state.water).into_iter().flat_map(|swims| swims.live(self.now()));
        live.map(|swim| (Point::new(swim.centre.0 as f32 + 0.5, swim.centre.1 as f32 + 0.5), swim))
    }

    /// Where a throw by hand goes: to the rig in hand, the hole or the podded rod at hand, or the clip.
    pub fn feed_target(&self, who: AnglerId) -> Point {
        let view = self.fishing_uncoached(who);
        let aim = view.rig.or_else(|| self.hole_at_hand(who)).or_else(|| self.hungriest_podded_rig(who)).or(view.clip);
        aim.unwrap_or_else(|| self.angler(who).position.shift(0.0, STRAIGHT_AHEAD))
    }

    pub(crate) fn check_feed(&self, who: AnglerId, item: &Item, at: Point) -> Result<(), Refusal> {
        item.feed(self.catalogue()).ok_or(Refusal::Unknown)?;
        self.check_owns(who, item, 1)?;
        let gear = self.gear(who);
        let in_use = gear.rods().filter(|&(kit, _)| kit == gear.held() || self.is_podded(who, kit));
        let blanks = in_use.filter_map(|(_, rod)| self.catalogue().blank(rod.kit.blank().id));
        let throw = blanks.map(|blank| blank.reach + 1.0).fold(SHORTEST_THROW, f32::max);
        let lands = self.angler(who).position().distance(at) <= throw && at.y > 0.0;
        let lands =
            lands && self.water().yard.as_ref().is_none_or(|yard| self.pond().is_dug() && yard.pond.outward(at) < 1.0);
        if lands { Ok(()) } else { Err(Refusal::OutOfThrow) }
    }

    pub(crate) fn feed_by_hand(&mut self, who: AnglerId, item: &Item, at: Point) {
        let (gear, catalogue) = self.gear_mut(who);
        if let Some(mix) = gear.take(catalogue, item, 1).ok().and(item.feed(catalogue)) {
            self.feed(who, mix, at);
        }
    }

    /// A hand and a cage build one swim between them.
    pub(crate) fn feed(&mut self, who: AnglerId, mix: Mix, at: Point) {
        let (water, now) = (self.state.water, self.now());
        let feeding = self.state.swims.entry(water).or_default().feed(cell_of(at), mix, now);
        self.tell(who, Event::Fed(at, feeding));
    }
}

#[cfg(test)]
mod tests {
    use base::ItemId;
    use tackle::Feeding;

    use super::*;
    use crate::testing::{ME, career};
    use crate::{Command, Inputs};

    #[test]
    fn a_throw_spends_a_portion_and_feeds_the_water_for_a_while() {
        let (mut game, base) = (career(), ItemId::of("groundbait_base"));
        let stand = game.angler(ME).position();
        let throw = |metres| Command::Feed(base.into(), stand.shift(0.0, metres));
        assert_eq!(
            [-3.0, 20.0].map(|metres| game.check(ME, &throw(metres)).unwrap_err()),
            [const { Refusal::OutOfThrow }; 2]
        );
        let place = stand.shift(0.0, 4.0);
        assert_eq!(game.step(&Inputs::command(throw(4.0))), [(ME, Event::Fed(place, Feeding::Started))]);
        assert_eq!((game.gear(ME).count(game.catalogue(), base), game.fed_at(place).is_some()), (2, true));
        game.step(&Inputs::command(Command::Rest(game.now().next(20))));
        assert_eq!(game.fed_at(place), None);
    }
}
