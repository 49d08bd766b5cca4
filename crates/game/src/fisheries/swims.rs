//! Groundbait in the water.

use tackle::{Fed, Item, Mix, Swim};
use world::Point;

use super::Fisheries;
use crate::Event;
use crate::anglers::ActorMut;
use crate::environment::Environment;

fn cell_of(place: Point) -> (i32, i32) {
    (place.x.floor() as i32, place.y.floor() as i32)
}

impl Fisheries {
    /// The feed under `place`.
    pub(crate) fn fed_at(&self, place: Point, env: &Environment) -> Option<Fed<'_>> {
        self.swims.get(&env.water().id)?.at(cell_of(place), env.now())
    }

    /// The fed spots of this water that still work, each with the middle of its centre cell.
    pub(crate) fn swims<'a>(&'a self, env: &'a Environment) -> impl Iterator<Item = (Point, &'a Swim)> {
        let live = self.swims.get(&env.water().id).into_iter().flat_map(|swims| swims.live(env.now()));
        live.map(|swim| (Point::new(swim.centre.0 as f32 + 0.5, swim.centre.1 as f32 + 0.5), swim))
    }

    pub(crate) fn feed_by_hand(&mut self, item: &Item, at: Point, actor: &mut ActorMut) {
        if let Some(mix) = item.feed(actor.env.catalogue()).filter(|_| actor.spend(item, 1)) {
            self.feed(mix, at, actor);
        }
    }

    /// A hand and a cage build one swim between them.
    pub(crate) fn feed(&mut self, mix: Mix, at: Point, actor: &mut ActorMut) {
        let feeding = self.swims.entry(actor.env.water().id).or_default().feed(cell_of(at), mix, actor.env.now());
        actor.tell(Event::Fed(at, feeding));
    }
}

#[cfg(test)]
mod tests {
    use base::ItemId;
    use tackle::Feeding;

    use super::*;
    use crate::testing::{ME, career};
    use crate::{Command, Inputs, Refusal};

    #[test]
    fn a_throw_spends_a_portion_and_feeds_the_water_for_a_while() {
        let (mut game, base) = (career(), ItemId::of("groundbait_base"));
        let stand = game.host().angler().position();
        let throw = |metres| Command::Feed(base.into(), stand.shift(0.0, metres));
        assert_eq!(
            [-3.0, 20.0].map(|metres| game.check(ME, &throw(metres)).unwrap_err()),
            [const { Refusal::OutOfThrow }; 2]
        );
        let place = stand.shift(0.0, 4.0);
        assert_eq!(game.step(&Inputs::command(throw(4.0))), [(ME, Event::Fed(place, Feeding::Started))]);
        assert_eq!(
            (game.host().gear().count(game.host().catalogue(), base), game.host().fed_at(place).is_some()),
            (2, true)
        );
        game.step(&Inputs::command(Command::Rest(game.host().now().next(20))));
        assert_eq!(game.host().fed_at(place), None);
    }
}
