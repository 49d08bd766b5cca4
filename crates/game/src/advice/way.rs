//! The next step toward a closed water: what its local is asking for.

use content::Want;

use super::detour::Reason;
use super::step::{Next, raise};
use super::{Answer, Step};
use crate::requests::Stage;
use crate::{Command, PlayerView};

pub(super) fn next(game: PlayerView) -> Option<Next> {
    let open = game.way_on()?;
    match (open.stage, open.request.wants) {
        (Stage::Asked, Want::Coins(coins)) => raise(game, coins),
        (Stage::Asked, _) => Some(Next::Detour(Reason::Land(open.species?))),
        (Stage::Offered | Stage::Ready, _) => {
            let (water, place) = game.place_of(open.request.from)?;
            Some(Next::Take(Step::new(Answer::Talk(open.request.from), vec![Command::GoTo(water, place)])))
        }
    }
}
