//! What the scenery needs to know of the things that players build.

use base::Span;
use game::{Footing, PlayerView};
use world::WorkSite;

/// The scenery is baked anew when this changes.
pub(crate) fn built(game: PlayerView) -> (bool, Option<WorkSite>) {
    (game.pond().is_dug(), game.water().work)
}

/// The least and the most metres from the bank at which the anglers stand, while one is out on the work.
pub(crate) fn riders(game: PlayerView) -> Option<Span<f32>> {
    let both = [game, game.friend().map_or(game, |friend| game.of(friend))];
    let [one, other] = both.map(|it| it.angler().position().y);
    both.iter().any(|it| it.footing() == Footing::Deck).then(|| Span::new(one.min(other), one.max(other)))
}
