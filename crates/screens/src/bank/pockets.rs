//! `Pocket`: the six pockets of the bag, what each holds and what it opens on.

use base::closed_set;
use game::PlayerView;

use crate::career::journal::Journal;
use crate::common::{Menu, Outbox, Tabbed, Ui};
use crate::gear;
use crate::home::pond::Stocking;
use crate::knowledge::Finder;
use crate::knowledge::album::Album;
use crate::valley::pots::Pots;
use crate::valley::{Almanac, Travel};

closed_set! {
    /// Each names the message `bag-<key>`, with its `.about`.
    pub(super) enum Pocket {
        Tackle = "tackle", Album = "album", Journal = "journal", Workshop = "workshop", Map = "map", Keepnet = "keepnet",
    }
}

impl Pocket {
    pub(super) fn open(self, game: PlayerView, out: &mut Outbox) {
        match self {
            Self::Tackle => out.open(gear::tackle_pocket()),
            Self::Album => out.open(Album::new(game)),
            Self::Journal => out.open(Journal::new(game)),
            Self::Workshop => out.open(gear::workshop(game)),
            Self::Map => {
                let tabs = Tabbed::default().with("bag-map", None, Travel);
                let tabs = tabs.with("bag-almanac", Some(Menu::Almanac), Almanac::OUTDOORS);
                out.open(if game.has_finder() { tabs.with("bag-finder", None, Finder::new(game)) } else { tabs });
            }
            Self::Keepnet => out.open(
                Tabbed::default()
                    .with("bag-keepnet", Some(Menu::Keepnet), gear::Net::default())
                    .with("bag-pots", Some(Menu::Pots), Pots::default())
                    .with("bag-stocking", Some(Menu::Stocking), Stocking::default())
                    .at_the_quest(game),
            ),
        }
    }

    /// The keys of the messages `bag-<key>` and the sprites `bag_<key>`. The first is what sticks out of it.
    pub(super) fn contents(self, game: PlayerView) -> &'static [&'static str] {
        match self {
            Self::Tackle => &["rod", "boxes"],
            Self::Album => &["album", "quarry", "tales"],
            Self::Journal => &["journal"],
            Self::Workshop => &["craft", "station", "groundbait"],
            Self::Map if game.has_finder() => &["map", "almanac", "finder"],
            Self::Map => &["map", "almanac"],
            Self::Keepnet => &["keepnet", "pots", "stocking"],
        }
    }

    /// Something in it that has become useful, and has not been opened yet.
    pub(super) fn news(self, ui: &Ui, game: PlayerView) -> Option<Menu> {
        let contents = self.contents(game);
        Menu::ALL.into_iter().find(|menu| contents.contains(&menu.key()) && menu.is_new(game, ui.opened_menus))
    }
}
