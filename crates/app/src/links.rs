//! What rides in a link to the game. It is only ever offered: the player decides.

use i18n::say;
use screens::common::Toast;
use screens::shell::NewProfile;

use crate::App;
use crate::saving::Session;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Link {
    /// The word that an album is dealt from.
    Seed(String),
    /// For a bottle.
    Word(String),
    /// A match's code, which has yet to be read.
    Match(String),
}

impl Link {
    /// From one `key=text` of a link; `None` if it is not for the game.
    pub fn new(key: &str, text: &str) -> Option<Self> {
        if key == "word" {
            return Some(Self::Word(text.to_owned()));
        }
        let text = Some(content::compose(text.trim())).filter(|text| !text.is_empty())?;
        match key {
            "seed" => Some(Self::Seed(text)),
            "match" => Some(Self::Match(text)),
            _ => None,
        }
    }
}

impl App {
    pub fn follow(&mut self, link: Link) {
        self.untouched = 0;
        match link {
            Link::Word(text) => self.receive_word(&text),
            Link::Seed(seed) if seed.chars().count() > NewProfile::LONGEST_SEED => {
                self.warn(|words| say!(words, "link-too-long", most = NewProfile::LONGEST_SEED));
            }
            _ if !matches!(self.session, Session::Title) => {
                self.toasts.push(Toast::new("icon_star", self.words.get("link-waits")));
                self.waiting_link = Some(link);
            }
            Link::Seed(seed) => {
                self.start_over(self.title());
                self.push(Box::new(NewProfile::new(self.data.profiles(), &self.words).with_seed(&seed)));
            }
            Link::Match(text) => self.offer_a_code(&text),
        }
    }
}
