//! The `Driver`'s ways through the menus: the bag's pockets, tabs, long lists and the ring.

use ui::MOST_TABS;
use ui::input::{Action, Device, Input};

use crate::Driver;
use crate::driver::LONGEST_WALK;

impl Driver {
    /// Goes through the bag to the screen `bag-<key>`: a pocket, or something in one.
    pub fn open(&mut self, key: &str) {
        self.press(Action::Bag);
        let pocket = match key {
            "rod" | "boxes" => Some("bag-tackle"),
            "craft" | "station" | "groundbait" => Some("bag-workshop"),
            "pots" | "stocking" | "keepnet" => Some("bag-keepnet"),
            "quarry" | "tales" => Some("bag-album"),
            "almanac" | "finder" => Some("bag-map"),
            _ => None,
        };
        let last = if key == "station" { "station-rigs".to_owned() } else { format!("bag-{key}") };
        for id in pocket.into_iter().chain([last.as_str()]) {
            self.choose(id);
            // What is new in the album opens over it.
            if id == "bag-album" && !self.offers(&self.app.words().get("album-contents")) {
                self.press(Action::Back);
            }
        }
    }

    /// Ends the bedtime that a night's rest has just begun. A player's next move would, so it counts as no press.
    pub fn get_up(&mut self) {
        let has_slept = self.game().last_night().is_some_and(|night| self.game().now().since(night.woke) < 10);
        if has_slept && !self.offers(&self.app.words().get("bed-get-up")) {
            self.wait(1);
        }
        if self.offers(&self.app.words().get("bed-get-up")) {
            self.press(Action::Back);
            self.presses -= 1;
        }
    }

    /// Presses Back until no menu is left.
    pub fn close_menus(&mut self) {
        for _ in 0..LONGEST_WALK {
            if !self.app.is_paused() {
                return;
            }
            self.press(Action::Back);
        }
        panic!("Back does not lead to the bank");
    }

    /// Takes the thing that the message `id` names from the ring's tab `ring-<slot>`.
    pub fn change_on_the_bank(&mut self, slot: &str, id: &str) {
        if self.device != Device::Mouse {
            self.press(Action::Alt);
        }
        // A lure's tab has a name of its own, and is the one that opens.
        if self.device == Device::Mouse || slot != "bait" {
            self.choose(&format!("ring-{slot}"));
        }
        // A key opens the petal that holds it, and then takes it.
        for _ in 0..2 {
            if self.app.is_paused() {
                self.choose(id);
            }
        }
    }

    /// Goes down the list that has the focus or the pointer until it shows the message `id`, and uses that.
    pub fn scroll_to_choose(&mut self, id: &str) {
        let label = self.app.words().get(id);
        for _ in 0..LONGEST_WALK {
            match self.device {
                _ if self.offers(&label) => break,
                Device::Mouse => {
                    let (x, y) = self.app.focus().expect("a list has the focus").centre();
                    [Input::Pointer(x, y), Input::Wheel(-1)].into_iter().for_each(|input| self.give(input));
                    self.wait(2);
                }
                _ => self.press(Action::Down),
            }
        }
        self.choose_label(&label);
    }

    /// Keys and pads turn one tab a press.
    pub(crate) fn turn_to(&mut self, tab: &str) {
        for _ in 0..MOST_TABS {
            if self.app.targets().iter().any(|target| target.label == tab && target.tab == Some(false)) {
                self.press(Action::Next);
            }
        }
    }
}
