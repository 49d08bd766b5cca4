//! A favourite keeps its mark while it is out of the keepnet: in a tank, on the wall, or in the pond at home.

use base::Specimen;

use crate::{AnglerId, Game};

impl Game {
    /// Notes the mark of a fish that is about to leave a keepnet for somewhere that it can come back from.
    pub(crate) fn remember_mark(&mut self, who: AnglerId, which: usize) {
        let marked = self.gear(who).keepnet().fish().get(which).filter(|netted| netted.favourite).map(|it| it.fish);
        self.state.favourites.extend(marked);
    }

    /// Puts a fish in a keepnet, with the mark that it had when it left one.
    pub(crate) fn put_in_the_net(&mut self, who: AnglerId, fish: Specimen) {
        let marked = self.state.favourites.iter().position(|&favourite| favourite == fish);
        marked.inspect(|&place| _ = self.state.favourites.remove(place));
        self.gear_mut(who).0.keep_marked(fish, marked.is_some());
    }
}
