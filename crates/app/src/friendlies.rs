//! Matches from codes: beginning one in place of the title, today's, and copying a code.

use std::sync::Arc;

use content::Content;
use game::fishing::FishingCommand;
use game::matches::{Date, MatchCode};
use game::{AnglerId, Game, Inputs};
use screens::bank::Bank;
use screens::common::{Backdrop, IN_A_BROWSER, Toast};
use screens::shell::{Briefing, CodeEntry};

use crate::App;
use crate::saving::Session;

impl App {
    /// The date where the player is. A client tells it at the start, and again now and then.
    pub fn set_date(&mut self, year: u32, month: u32, day: u32) {
        self.today = Date::new(year, month, day);
    }

    /// What came of an [`Effect::CopyCode`](crate::Effect).
    pub fn note_copied(&mut self, is_copied: bool) {
        let id = if IN_A_BROWSER { "code-link-copied" } else { "code-copied" };
        match is_copied {
            true => self.toasts.push_first(Toast::new("icon_tick", self.words.get(id))),
            false => self.warn(|words| words.get("code-not-copied")),
        }
    }

    /// With the packs that are on, which a friendly's own content is without.
    pub(crate) fn content_in_use(&self) -> &Arc<Content> {
        if let Session::Friendly(content) = &self.session { content } else { self.game.content() }
    }

    pub(crate) fn begin_todays_match(&mut self) {
        match self.today {
            Some(date) => self.begin_a_friendly(MatchCode::of_the_day(date, self.game.content().public())),
            None => self.warn(|words| words.get("code-no-date")),
        }
    }

    /// At the title. A code with a fault is shown, to be corrected.
    pub(crate) fn offer_a_code(&mut self, text: &str) {
        self.start_over(self.title());
        match MatchCode::read(text, self.game.content().public()) {
            Ok(code) => self.begin_a_friendly(code),
            Err(fault) => self.push(Box::new(CodeEntry::correcting(text, fault))),
        }
    }

    /// At the title, or in another friendly, whose second player stays.
    pub(crate) fn begin_a_friendly(&mut self, code: MatchCode) {
        let (content, seed) = (Arc::clone(self.content_in_use()), &code.terms().album);
        let album = if *seed == self.album.seed { Ok(self.album.clone()) } else { content.album(seed) };
        let Some(mut game) = album.ok().and_then(|album| Game::friendly(&content, album, code)) else {
            return self.warn(|words| words.get("trouble-seed"));
        };
        if matches!(self.session, Session::Friendly(_)) {
            game.step(&same_company_and_aids(&self.game));
        }
        let briefing = Briefing { sets_packs_aside: !content.packs.is_empty() };
        self.backdrop = Backdrop::new(game.host(), &self.art);
        (self.session, self.game) = (Session::Friendly(content), game);
        self.show_only(Bank::default());
        self.push(Box::new(briefing));
    }
}

/// A profile would remember these, and a friendly has none.
fn same_company_and_aids(before: &Game) -> Inputs {
    let aids = before.host().angler_ids().flat_map(|who| {
        let it = before.view(who);
        let (style, tempo) = (FishingCommand::SetStyle(it.fight_style()), FishingCommand::SetTempo(it.tempo()));
        [style, tempo, FishingCommand::SetBiteAssist(it.has_bite_assist())].map(|command| (who, command.into()))
    });
    let company = before.host().has_company().then_some((AnglerId::FIRST, game::Command::Company(true)));
    Inputs { commands: company.into_iter().chain(aids).collect(), paused: true, ..Inputs::default() }
}
