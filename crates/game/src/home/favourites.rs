//! A favourite keeps its mark while it is out of the keepnet: in a tank, on the wall, or in the pond at home.

use base::Specimen;
use save::{Stored, Unfit, restore};

use crate::anglers::{Actor, ActorMut};

/// The marked fish that are in no keepnet just now.
#[derive(Clone, Debug, Default, PartialEq)]
pub(super) struct Favourites(Vec<Specimen>);

impl Stored for Favourites {
    type Shape = Vec<save::Fish>;

    fn store(&self) -> Self::Shape {
        self.0.store()
    }

    fn restore(shape: &Self::Shape) -> Result<Self, Unfit> {
        restore(shape).map(Self)
    }
}

impl Favourites {
    /// Notes the mark of a fish that is about to leave a keepnet for somewhere that it can come back from.
    pub(super) fn remember(&mut self, which: usize, actor: Actor) {
        let netted = actor.gear().keepnet().fish().get(which);
        self.0.extend(netted.filter(|netted| netted.favourite).map(|netted| netted.fish));
    }

    pub(super) fn mark_foul(&mut self, fish: Specimen) {
        if let Some(favourite) = self.0.iter_mut().find(|favourite| **favourite == fish) {
            favourite.foul = true;
        }
    }

    pub(super) fn put_in_the_net(&mut self, fish: Specimen, actor: &mut ActorMut) {
        let marked = self.0.iter().position(|&favourite| favourite == fish).map(|place| self.0.remove(place));
        actor.gear_mut().0.keep_marked(fish, marked.is_some());
    }
}
