//! The season's match, the one under way, and the boards of records.

use base::{MatchId, Moment, Specimen, WaterId};
use content::{Match, MatchKind};

use super::{PlayerView, SeenFish};
use crate::game::friendly;
use crate::matches::{self, Board, Feat, History, MatchCode, Running, Winnings};

impl<'a> PlayerView<'a> {
    /// This season's match, until it has been fished. A sandbox has none.
    pub fn posted_match(self) -> Option<&'a Match> {
        self.game.matches.posted(&self.game.env)
    }

    /// When the posted match can no longer be entered.
    pub fn entries_close(self) -> Option<Moment> {
        self.game.matches.entries_close()
    }

    /// Those that can be entered at this water's board.
    pub fn matches_here(self) -> impl Iterator<Item = &'a Match> {
        let here = self.content().matches.programme.iter().filter(move |it| it.water == self.water().id);
        here.filter(move |it| self.game.matches.is_on_offer(it, &self.game.env))
    }

    pub fn current_match(self) -> Option<&'a Running> {
        self.game.matches.running()
    }

    /// The code that this game was begun from, if it is a friendly.
    pub fn friendly(self) -> Option<&'a MatchCode> {
        self.current_match()?.code()
    }

    /// The match under way, for somebody else to fish.
    pub fn match_code(self) -> Option<MatchCode> {
        self.current_match().map(|running| friendly::code_of(self.game, running))
    }

    /// The same with the players' weigh-in to beat. It is too slow to ask for in every frame.
    pub fn match_code_to_beat(self) -> Option<MatchCode> {
        Some(self.match_code()?.with_challenge(friendly::challenge_of(self.game, self.current_match()?)))
    }

    /// A fish that the angler landed here would count in the match under way.
    pub fn is_on_the_stretch(self) -> bool {
        self.current_match().is_some_and(|running| running.is_on_the_stretch(self.actor()))
    }

    pub fn match_history(self, id: MatchId) -> History {
        self.game.matches.history(id)
    }

    /// What `place` in a match would bring now.
    pub fn winnings(self, it: &Match, place: Option<u32>) -> Winnings {
        self.game.matches.winnings(it, place, &self.game.env)
    }

    /// A match of this kind has been won.
    pub fn has_the_cup(self, kind: MatchKind) -> bool {
        self.game.matches.has_the_cup(kind, &self.game.env)
    }

    pub fn is_at_the_board(self) -> bool {
        matches::is_at_the_board(self.actor())
    }

    /// `None` until it has been read, or something has been caught there.
    pub fn record_board(self, water: WaterId) -> Option<&'a Board> {
        self.game.matches.board(water)
    }

    /// `None` unless `fish` is in a basket of the match under way, or on this water's board.
    pub fn on_show(self, fish: Specimen) -> Option<SeenFish> {
        let in_a_basket = |running: &Running| running.standings().iter().any(|it| it.basket.0.contains(&fish));
        let on_the_board =
            |board: &Board| Feat::ALL.iter().any(|&it| board.record(it).is_some_and(|it| it.fish == fish));
        let is_shown = self.record_board(self.water().id).is_some_and(on_the_board)
            || self.current_match().is_some_and(in_a_basket);
        self.truth().species(fish.species).filter(|_| is_shown).map(|species| SeenFish::new(species, fish.length))
    }
}
