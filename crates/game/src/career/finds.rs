//! `Finds`: the junk and the treasures that have come up, and when the next treasure does.

use std::collections::BTreeMap;

use base::{FindId, Rng};
use content::{Junk, Treasure};
use save::stored_as;

use super::Log;
use crate::environment::Environment;

#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Finds {
    found: BTreeMap<FindId, u32>,
    /// The catches that have been counted toward each treasure that is still in the water.
    catches_toward: BTreeMap<FindId, u32>,
}

stored_as!(Finds => Finds { found, catches_toward });

impl Finds {
    pub(crate) fn times_found(&self, id: FindId) -> u32 {
        self.found.get(&id).copied().unwrap_or(0)
    }

    /// A piece of this water's junk. No joke is told twice while there is a new one.
    pub(crate) fn draw_junk<'a>(&self, env: &'a Environment, luck: &mut Rng) -> Option<&'a Junk> {
        let here = || env.content().finds.junk_in(env.water().kind);
        let any = here().nth(luck.below(here().count()));
        here().find(|junk| self.times_found(junk.id) == 0).or(any)
    }

    /// The treasures that fishing at their waters would bring up now. A sandbox has no story.
    pub(crate) fn within_reach<'a>(&self, log: &Log, env: &'a Environment) -> Vec<&'a Treasure> {
        let is_due = |it: &&Treasure| log.species_found() >= it.species as usize && self.times_found(it.id) == 0;
        env.content().finds.treasures.iter().filter(|it| env.has_a_career() && is_due(it)).collect()
    }

    pub(super) fn add(&mut self, id: FindId) {
        *self.found.entry(id).or_default() += 1;
        self.catches_toward.remove(&id);
    }

    /// Counts a catch at this water. Returns the treasure that is tangled with it.
    pub(super) fn count_catch(&mut self, log: &Log, env: &Environment) -> Option<FindId> {
        let treasure = self.within_reach(log, env).into_iter().find(|it| it.water == env.water().id)?;
        let count = self.catches_toward.entry(treasure.id).or_default();
        *count += 1;
        (*count >= treasure.catches).then_some(treasure.id)
    }
}

#[cfg(test)]
mod tests {
    use base::{SceneId, WaterId};

    use super::*;
    use crate::outbox::Effect;
    use crate::people::PeopleCommand;
    use crate::testing::{ME, career, median_of};
    use crate::{Command, Event, Game, Inputs};

    #[test]
    fn a_waters_junk_is_all_seen_before_any_comes_twice_and_the_boot_is_first() {
        let (mut game, mut luck) = (career(), Rng::new(1, "junk"));
        let (env, mut finds) = (game.parts().env, Finds::default());
        let mut draw = || {
            let id = finds.draw_junk(env, &mut luck).unwrap().id;
            finds.add(id);
            id.to_string()
        };
        let drawn: Vec<_> = (0..60).map(|_| draw()).collect();
        assert_eq!(drawn[..5], ["boot", "gnome", "duck", "kettle", "rod"]);
        assert!(drawn[5..].iter().all(|id| drawn[..5].contains(id)) && drawn[5..].contains(&drawn[4]));
    }

    #[test]
    fn every_treasure_waits_for_a_full_album_and_then_starts_its_story() {
        let mut game = career();
        let album = game.truth().album().species.clone();
        let (fish, spot) = (median_of(&album[0]), game.host().spot().id);
        album.iter().for_each(|species| _ = game.record(median_of(species), spot));
        game.pave_every_way();
        game.review();
        let watch = |game: &mut Game| -> Vec<SceneId> {
            let next = || {
                let id = game.host().scene_due()?.id;
                game.step(&Inputs::command(PeopleCommand::Finish(id)));
                Some(id)
            };
            std::iter::from_fn(next).take(200).collect()
        };
        watch(&mut game);
        let treasures = game.content().finds.treasures.clone();
        for treasure in treasures.iter().filter(|it| it.water != WaterId::of("mill_pond")) {
            game.step(&Inputs::command(Command::Travel(treasure.water)));
            watch(&mut game);
            for catch in 1..=treasure.catches + 3 {
                game = Game::restore(game.content().clone(), game.saved()).unwrap();
                game.cause(Effect::Caught(fish, spot));
                let came_up = game.take_events().contains(&(ME, Event::TreasureFound(treasure.id)));
                assert_eq!(came_up, catch == treasure.catches, "{} {catch}", treasure.id);
            }
            assert!(watch(&mut game).contains(&format!("{}_1", treasure.id).parse().unwrap()));
        }
    }
}
