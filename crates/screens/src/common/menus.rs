//! `Menu`: the parts of the bag that a career marks as new, one by one, as each becomes useful.

use base::{Tier, closed_set};
use content::{Deed, Goal};
use game::{Mode, PlayerView};

use super::{Request, Ui};

/// With this many species in the album, a player starts to choose which to fish for, and when.
const CHOOSY_FROM: usize = 5;

closed_set! {
    /// A profile stores the keys of those that it has opened.
    pub(crate) enum Menu {
        Album = "album", Keepnet = "keepnet", Craft = "craft", Station = "station", Groundbait = "groundbait",
        Tales = "tales", Quarry = "quarry", Almanac = "almanac", Pots = "pots", Stocking = "stocking",
    }
}

impl Menu {
    /// The one in which the next quest is done.
    pub(crate) fn asked_for(game: PlayerView) -> Option<Self> {
        match game.next_quest()?.goal {
            Goal::Do(Deed::Craft | Deed::Mend, _) => Some(Self::Craft),
            Goal::Do(Deed::Tie, _) => Some(Self::Station),
            Goal::Do(Deed::Mix | Deed::FedCatch, _) => Some(Self::Groundbait),
            Goal::Do(Deed::HaulPot, _) => Some(Self::Pots),
            Goal::Do(Deed::StockPond | Deed::ImprovePond, _) => Some(Self::Stocking),
            _ => None,
        }
    }

    /// It has become useful, and is not among the keys of those that the profile has `opened`.
    pub(crate) fn is_new(self, game: PlayerView, opened: &[String]) -> bool {
        game.mode() != Mode::Sandbox
            && game.friendly().is_none()
            && opened.iter().all(|key| key != self.key())
            && (self.is_of_use(game) || Self::asked_for(game) == Some(self))
    }

    /// The player is looking at it, so it is new no longer.
    pub(crate) fn note_opened(self, ui: &mut Ui, game: PlayerView) {
        if self.is_new(game, ui.opened_menus) {
            ui.out.request(Request::NoteOpened(self.key()));
        }
    }

    pub(crate) fn is_of_use(self, game: PlayerView) -> bool {
        let choosy = || game.log().species_found() >= CHOOSY_FROM;
        match self {
            Self::Album | Self::Keepnet => game.tally(Deed::Catch) > 0,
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
    fn a_quest_that_is_followed_marks_its_menu_as_new_until_it_is_opened() {
        let album = CONTENT.album("fishing-v1").unwrap();
        let [mut game, sandbox] =
            [Mode::Career, Mode::Sandbox].map(|mode| Game::new(CONTENT.clone(), album.clone(), 1, mode));
        assert!(Menu::ALL.iter().all(|menu| [&game, &sandbox].iter().all(|it| !menu.is_new(it.host(), &[]))));
        game.step(&Inputs::command(CareerCommand::Follow(Some("a_pot".to_owned()))));
        assert!(Menu::Pots.is_new(game.host(), &[]));
        assert!(!Menu::Pots.is_new(game.host(), &["pots".to_owned()]));
    }
}
