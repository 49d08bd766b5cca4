//! The words of a trick.

use base::Trick;

use crate::Localizer;

impl Localizer {
    /// One sentence of what the fish is seen to do.
    pub fn trick_sign(&self, trick: Trick) -> String {
        self.get(&format!("trick-{}.sign", trick.key()))
    }

    /// One sentence of what to do about it. A pole has no reel and no drag, so it may need another.
    pub fn trick_answer(&self, trick: Trick, on_a_pole: bool) -> String {
        let for_a_pole = on_a_pole.then(|| self.find(&format!("trick-{}.pole", trick.key()), &[])).flatten();
        for_a_pole.unwrap_or_else(|| self.get(&format!("trick-{}.answer", trick.key())))
    }
}
