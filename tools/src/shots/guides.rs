//! A guide of each kind of picture.

use game::Mode;
use screens::Action;

use super::Shot;
use crate::Driver;

pub(super) const SHOTS: &[Shot] = &[
    ("guides-float", || turned(1)),
    ("guides-hooks", || turned(4)),
    ("guides-refusals", || turned(6)),
    ("guides-keepnet", || turned(7)),
    ("guides-drag", || turned(14)),
    ("guides-patterns", || turned(16)),
    ("guides-ice", || turned(25)),
    ("guides-legends", || turned(28)),
];

fn turned(pages: usize) -> Driver {
    let mut driver = super::career::journal(Driver::playing(Mode::Career), "guides");
    driver.point_at("Casting");
    (0..pages).for_each(|_| driver.press(Action::Down));
    driver
}
