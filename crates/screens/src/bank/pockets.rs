//! The pockets of the bag that a career brings out one by one, as each becomes useful.

use base::{Tier, closed_set};
use content::{Deed, Goal};
use game::{Mode, PlayerView};

/// With this many species in the album, a player starts to choose which to fish for, and when.
const CHOOSY_FROM: usize = 5;

closed_set! {
    pub(super) enum Pocket {
        Keepnet = "keepnet", Craft = "craft", Station = "station", Groundbait = "groundbait", Tales = "tales",
        Quarry = "quarry", Almanac = "almanac", Pots = "pots", Stocking = "stocking",
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Familiarity {
    /// It is of no use yet. It can be opened all the same.
    Early,
    /// It has become useful, and has not been opened.
    New,
    Known,
}

impl Pocket {
    fn for_goal(goal: Goal) -> Option<Self> {
        match goal {
            Goal::Do(Deed::Craft | Deed::Mend, _) => Some(Self::Craft),
            Goal::Do(Deed::Tie, _) => Some(Self::Station),
            Goal::Do(Deed::Mix | Deed::FedCatch, _) => Some(Self::Groundbait),
            Goal::Do(Deed::HaulPot, _) => Some(Self::Pots),
            Goal::Do(Deed::StockPond | Deed::ImprovePond, _) => Some(Self::Stocking),
            _ => None,
        }
    }

    /// `opened` holds the keys of the menus that the profile has opened.
    pub(super) fn familiarity(self, game: PlayerView, opened: &[String]) -> Familiarity {
        let asked_for = || game.next_quest().is_some_and(|quest| Self::for_goal(quest.goal) == Some(self));
        if game.mode() == Mode::Sandbox || opened.iter().any(|key| key == self.key()) {
            Familiarity::Known
        } else if self.is_of_use(game) || asked_for() {
            Familiarity::New
        } else {
            Familiarity::Early
        }
    }

    fn is_of_use(self, game: PlayerView) -> bool {
        let choosy = || game.log().species_found() >= CHOOSY_FROM;
        match self {
            Self::Keepnet => game.tally(Deed::Catch) > 0,
            Self::Craft => game.tally(Deed::Sell) > 0 || choosy(),
            Self::Quarry => game.pinned().is_some() || choosy(),
            Self::Almanac => game.now().day() > 0 || choosy(),
            Self::Pots => game.spare_pots() > 0 || game.pots().next().is_some(),
            Self::Groundbait => game.stall_rank() > 1,
            Self::Station => game.tally(Deed::BottomCatch) + game.tally(Deed::LureCatch) > 0,
            Self::Tales => {
                game.named_cards().any(|named| named.sighting.is_some())
                    || game.local_cards(game.water().id).any(|species| species.tier == Tier::Legend)
            }
            Self::Stocking => game.pond().is_dug() || !game.fry().is_empty(),
        }
    }
}

#[cfg(test)]
mod tests {
    use game::career::CareerCommand;
    use game::{Game, Inputs};

    use super::*;
    use crate::testing::CONTENT;

    #[test]
    fn a_quest_that_is_followed_brings_out_its_pocket_and_a_sandbox_has_them_all() {
        let album = CONTENT.album("fishing-v1").unwrap();
        let [mut game, sandbox] =
            [Mode::Career, Mode::Sandbox].map(|mode| Game::new(CONTENT.clone(), album.clone(), 1, mode));
        for pocket in Pocket::ALL {
            assert_eq!(
                [&game, &sandbox].map(|it| pocket.familiarity(it.host(), &[])),
                [Familiarity::Early, Familiarity::Known]
            );
        }
        game.step(&Inputs::command(CareerCommand::Follow(Some("a_pot".to_owned()))));
        assert_eq!(Pocket::Pots.familiarity(game.host(), &[]), Familiarity::New);
        assert_eq!(Pocket::Pots.familiarity(game.host(), &["pots".to_owned()]), Familiarity::Known);
    }
}
