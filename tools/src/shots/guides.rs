//! A guide of each kind of picture.

use game::Mode;
use ui::input::Action;

use super::Shot;
use crate::Driver;

pub(super) const SHOTS: &[Shot] = &[
    ("guides-float", || turned_to("float")),
    ("guides-hooks", || turned_to("hooks")),
    ("guides-refusals", || turned_to("refusals")),
    ("guides-keepnet", || turned_to("keepnet")),
    ("guides-market", || turned_to("market")),
    ("guides-topwater", || turned_to("topwater")),
    ("guides-drag", || turned_to("drag")),
    ("guides-cover", || turned_to("cover")),
    ("guides-stuck", || turned_to("stuck")),
    ("guides-patterns", || turned_to("patterns")),
    ("guides-together", || turned_to("together")),
    ("guides-ice", || turned_to("ice")),
    ("guides-farms", || turned_to("farms")),
    ("guides-stocking", || turned_to("stocking")),
    ("guides-tanks", || turned_to("tanks")),
    ("guides-breeding", || turned_to("breeding")),
    ("guides-morphs", || turned_to("morphs")),
    ("guides-legends", || turned_to("legends")),
];

fn turned_to(topic: &str) -> Driver {
    /// More than there are guides.
    const MOST_PAGES: usize = 60;
    let mut driver = super::career::journal(Driver::playing(Mode::Career), "guides");
    let title = driver.app.words().of("guides", topic);
    driver.point_at("Casting");
    for _ in 0..MOST_PAGES {
        if !driver.offers(&title) {
            driver.press(Action::Down);
        }
    }
    driver.point_at(&title);
    driver
}
