//! A word that came by a link waits until a profile's angler stands free at a water, and is then offered once.

use base::Word;
use game::AnglerId;
use game::bottles::{BottleCommand, BottleRefusal};
use i18n::say;
use screens::bottles::{BottleOffer, complaint};
use screens::common::Toast;

use crate::App;
use crate::saving::Session;

impl App {
    pub(crate) fn receive_word(&mut self, text: &str) {
        match text.parse::<Word>() {
            Ok(word) => {
                self.waiting_word = Some(word);
                if !self.can_offer(word) {
                    self.toasts
                        .push(Toast::new("icon_bottle", say!(self.words, "bottle-waits", word = word.to_string())));
                }
            }
            Err(fault) => self.warn(move |words| complaint(words, fault)),
        }
    }

    /// Once a step, while the first player is being served.
    pub(crate) fn offer_the_waiting_word(&mut self) {
        if let Some(word) = self.waiting_word.filter(|&word| self.can_offer(word)) {
            self.waiting_word = None;
            self.push(Box::new(BottleOffer(word)));
        }
    }

    /// A full album is no reason to wait: the offer says so.
    fn can_offer(&self, word: Word) -> bool {
        let (game, full) = (self.game.host(), BottleRefusal::Full.into());
        matches!(self.session, Session::Playing(_))
            && !self.is_paused()
            && self.seats[AnglerId::FIRST.index()].stack.len() == 1
            && game.scene_due().is_none()
            && game.angler_ids().all(|who| game.of(who).is_free())
            && game.check(&BottleCommand::Throw(word).into()).err().is_none_or(|refusal| refusal == full)
    }
}
