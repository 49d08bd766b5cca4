//! The album: a page for each water and one for the crab pots, the cards of its fish, and the card of a catch.

mod added;
pub(crate) mod book;
mod card;
mod catch;
mod cell;
mod charts;
mod contents;
mod facts;
pub mod legends;
pub mod marks;
pub mod portrait;
mod preview;
mod quarry;
mod reward;
mod summary;
pub mod traps;
pub(super) mod tricks;
mod words;

use audio::Cue;
use base::{SpeciesId, WaterId, closed_set};
use canvas::Rect;
use content::Page;
use game::bottles::BottleCommand;
use game::knowledge::KnowledgeCommand;
use game::{PlayerView, SpeciesCard};
use i18n::{Localizer, say};
use ui::input::Action;
use ui::{LINE, Scroll, Theme};

use crate::common::{Menu, Request, Screen, Ui, name_or_noun, noun};

pub(crate) use catch::CatchCard;
pub use facts::want;
pub(crate) use facts::{depth_gauge, topic};
pub(crate) use portrait::show as show_portrait;
pub(crate) use quarry::{Quarry, mark as check_mark, point_picture, sentence};

pub const COLUMNS: usize = 6;
pub const ROWS: usize = 5;
const GRID: (i32, i32) = (407, 274);
const GUTTER: i32 = 11;

closed_set! {
    enum Filter { All = "all", Missing = "missing", Biting = "biting" }
}

impl Filter {
    fn admits(self, game: PlayerView, species: SpeciesCard) -> bool {
        match self {
            Self::All => true,
            Self::Missing => !species.is_caught(),
            Self::Biting => game.biting_now(species.id),
        }
    }
}

pub(crate) struct Album {
    /// A position among the waters, or past them the crab pots, the packs and the words.
    page: usize,
    /// While the contents are open in its place.
    contents: Option<Scroll>,
    /// Which of the packs' pages is open.
    leaf: usize,
    /// The same of the words' pages.
    word_leaf: usize,
    /// The cell whose card shows at the side.
    selected: usize,
    filter: Filter,
}

impl Album {
    /// Open at the present water, and at the pinned fish if it lives there.
    pub(crate) fn new(game: PlayerView) -> Self {
        match game.pinned().filter(|&id| game.is_from_a_word(id)) {
            Some(id) => Self::at_a_word(game, Some(id)),
            None => Self::at_this_water(game),
        }
    }

    /// Open at a word's fish, or else at the latest word.
    pub(crate) fn at_a_word(game: PlayerView, species: Option<SpeciesId>) -> Self {
        let at = species.and_then(|id| words::position(game, id)).unwrap_or(game.word_cards().len().saturating_sub(1));
        let (word_leaf, selected) = (at / words::FISH_TO_A_LEAF, at % words::FISH_TO_A_LEAF);
        Self { page: page_of_words(game), word_leaf, selected, ..Self::at_this_water(game) }
    }

    fn at_this_water(game: PlayerView) -> Self {
        let here = game.water().id;
        Self {
            contents: None,
            page: waters(game).position(|water| water == here).unwrap_or(0),
            selected: page_of(game, here).iter().position(|fish| Some(fish.id) == game.pinned()).unwrap_or(0),
            leaf: 0,
            word_leaf: 0,
            filter: Filter::All,
        }
    }

    /// The title bar: the ways to the contents, the pinned fish and the tales, and the turning of the pages.
    fn header(&mut self, ui: &mut Ui, game: PlayerView, mut area: Rect, names: &[String]) {
        let turn = marks::pager(ui, area.take_right(160), &names[self.page], "album-page");
        if turn != 0 {
            self.page = (self.page as i32 + turn).rem_euclid(names.len() as i32) as usize;
            self.contents = None;
        }
        area.take_right(12);
        let mut cells = area.grid(3, 1, 4);
        if cells.next().is_some_and(|cell| ui.button(cell, &ui.words.get("album-contents"))) {
            self.contents = self.contents.xor(Some(Scroll::default()));
            ui.restart_focus();
        }
        for (cell, menu) in cells.zip([Menu::Quarry, Menu::Tales]) {
            if ui.button(cell, &ui.words.of("bag", menu.key())) {
                open_part(ui, game, menu);
            }
            if menu.is_new(game, ui.opened_menus) {
                ui.news_dot(cell);
            }
        }
    }

    /// Returns the species whose card shows.
    fn show_fish<'a>(
        &mut self,
        ui: &mut Ui,
        game: PlayerView<'a>,
        page: Vec<SpeciesCard<'a>>,
        grid: Rect,
    ) -> Option<SpeciesCard<'a>> {
        self.selected = self.selected.min(page.len().saturating_sub(1));
        for (index, (area, &species)) in grid.grid(COLUMNS, ROWS, 1).zip(&page).enumerate() {
            if index == self.selected {
                ui.start_focus(area);
            }
            let response = cell::show(ui, game, area, species, self.filter.admits(game, species));
            if response.focused {
                self.selected = index;
            }
            if response.used {
                ui.out.cue(Cue::MenuPage);
                ui.out.open(card::Card::new(species.id));
            }
        }
        if let Some(area) = ui.focus.current().filter(|area| grid.contains(area.x, area.y)) {
            ui.brackets(area.inset(1));
        }
        if !page.iter().any(|&species| self.filter.admits(game, species)) && self.filter != Filter::All {
            let room = ui.panel(grid.centred(300, 3 * LINE));
            marks::centred_paragraph(ui, room, &ui.words.of("album-none", self.filter.key()));
        }
        page.get(self.selected).copied()
    }

    fn show_page(&mut self, ui: &mut Ui, game: PlayerView, page: Vec<SpeciesCard>, [grid, side, footer]: [Rect; 3]) {
        let Some(species) = self.show_fish(ui, game, page, grid) else { return };
        preview::show(ui, game, side, species);
        let filter = format!("album-filter-{}", self.filter.key());
        let can_strike_out = species.word().is_some() && !species.is_caught();
        let hints = [
            (Action::Confirm, "album-open-card"),
            (Action::Alt, pin_message(game, species.id)),
            (Action::Extra, if can_strike_out { "bottle-strike-out" } else { &filter }),
        ];
        let on_a_fish = ui.focus.current().is_some_and(|area| grid.contains(area.x, area.y));
        match ui.footer(footer, &hints[usize::from(!on_a_fish)..]) {
            Some(Action::Alt) => toggle_pin(ui, game, species.id),
            Some(Action::Extra) if can_strike_out => ui.out.send(BottleCommand::StrikeOut(species.id)),
            Some(Action::Extra) => {
                self.filter = Filter::ALL[(self.filter.index() + 1) % Filter::ALL.len()];
                ui.out.cue(Cue::MenuConfirm);
            }
            _ => {}
        }
    }
}

impl Screen for Album {
    fn show(&mut self, ui: &mut Ui, game: PlayerView) {
        ui.theme = Theme::PAPER;
        let words = ui.words;
        Menu::Album.note_opened(ui, game);
        let frame = ui.page(&words.get("bag-album"));
        book::paper(ui, frame.body, self.page as u32);
        let leaves = added::leaves(game);
        let packs = (!leaves.is_empty()).then(|| words.get("album-packs"));
        let bottled = (game.word_cards().len() > 0).then(|| words.get("album-words"));
        let others: Vec<_> = [words.get("album-traps")].into_iter().chain(packs).chain(bottled).collect();
        // The last word may have been struck out.
        self.page = self.page.min(waters(game).count() + others.len() - 1);
        match &mut self.contents {
            Some(scroll) => {
                if let Some(page) = contents::show(ui, game, frame.body, &others, scroll) {
                    (self.page, self.contents) = (page, None);
                    ui.out.cue(Cue::MenuPage);
                    ui.restart_focus();
                }
                ui.footer(frame.footer, &[(Action::Confirm, "hint-open")]);
            }
            None => self.spread(ui, game, frame.body, frame.footer, &leaves),
        }
        let names = waters(game).map(|water| words.get(&format!("water-{water}.short")));
        self.header(ui, game, frame.header, &names.chain(others).collect::<Vec<_>>());
        let total = say!(words, "album-total", found = game.log().species_found(), total = game.album_cards().len());
        let width = ui.label(frame.footer.pad(2, 0), &total, ui.dim());
        ui.reserve(Rect { w: width + 10, ..frame.footer });
        if ui.input.pressed(Action::Album) {
            ui.out.close();
        }
    }
}

impl Album {
    /// The open page: its fish or creatures at the left, and the one under the focus at the right.
    fn spread(&mut self, ui: &mut Ui, game: PlayerView, body: Rect, footer: Rect, leaves: &[added::Leaf]) {
        let mut side = body.pad(-3, -4);
        let mut left = side.take_left(GRID.0);
        marks::fold(ui, side.take_left(GUTTER).pad(0, -2));
        let (grid, strip) = (left.take_top(GRID.1), left.pad(0, 2).shift(0, 1));
        if self.page == page_of_words(game) {
            self.word_leaf = self.word_leaf.min(words::leaf_count(game) - 1);
            self.show_page(ui, game, words::leaf(game, self.word_leaf), [grid, side, footer]);
            self.word_leaf = words::strip(ui, game, strip, self.word_leaf);
            return;
        }
        let page = waters(game).nth(self.page).map_or(Page::Traps, Page::Water);
        let leaf = leaves.get(self.leaf).filter(|_| self.page > waters(game).count());
        let (fish, creatures) = match (leaf, page) {
            (Some(leaf), _) => (leaf.fish.clone(), leaf.creatures.clone()),
            (None, Page::Water(water)) => (page_of(game, water), Vec::new()),
            (None, Page::Traps) => (Vec::new(), game.content().built_in().creatures.iter().collect()),
        };
        if creatures.is_empty() {
            self.show_page(ui, game, fish, [grid, side, footer]);
        } else {
            traps::show(ui, game, creatures, [grid, side], &mut self.selected);
            ui.footer(footer, &[]);
        }
        match leaf {
            Some(_) => self.leaf = added::strip(ui, game, strip, leaves, self.leaf),
            None => show_strip(ui, game, strip, page),
        }
    }
}

/// Opens the pinned fish or the tales, over the album.
pub(crate) fn open_part(ui: &mut Ui, game: PlayerView, menu: Menu) {
    menu.note_opened(ui, game);
    match menu {
        Menu::Album => {}
        Menu::Quarry => ui.out.open(Quarry::likeliest(game)),
        _ => ui.out.open(legends::Tales::new(game, game.pinned())),
    }
}

fn show_strip(ui: &mut Ui, game: PlayerView, mut strip: Rect, page: Page) {
    let words = ui.words;
    let save = words.get("album-save");
    let save_area = strip.take_right(ui.width(&save, ui.dim()) + 14);
    reward::show(ui, game, strip, page);
    if ui.button(save_area, &save) {
        ui.out.request(Request::SaveAlbumPage(page));
    }
}

/// The waters that have a page.
fn waters(game: PlayerView) -> impl Iterator<Item = WaterId> {
    game.content().waters.iter().map(|water| water.id).filter(move |&water| game.page(water).next().is_some())
}

/// The number of the page after the crab pots' and the packs'.
fn page_of_words(game: PlayerView) -> usize {
    waters(game).count() + 1 + usize::from(!added::leaves(game).is_empty())
}

/// The fish that share a page with `species`.
fn neighbours<'a>(game: PlayerView<'a>, species: SpeciesCard) -> Vec<SpeciesCard<'a>> {
    let of_words = words::position(game, species.id).map(|at| words::leaf(game, at / words::FISH_TO_A_LEAF));
    of_words.or_else(|| added::neighbours(game, species.id)).unwrap_or_else(|| page_of(game, species.water))
}

/// A page in its order: the commonest first.
pub fn page_of(game: PlayerView<'_>, water: WaterId) -> Vec<SpeciesCard<'_>> {
    let mut page: Vec<_> = game.page(water).collect();
    page.sort_by_key(|species| species.tier);
    page
}

/// A fish tells its name only when it is landed, unless the player wrote it.
fn name_of(ui: &Ui, species: SpeciesCard) -> String {
    if species.is_caught() || species.word().is_some() {
        name_or_noun(ui.words, species)
    } else {
        ui.words.get("album-unknown")
    }
}

/// The species as whoever has asked for it has named it.
pub(crate) fn as_asked_for(game: PlayerView<'_>, species: SpeciesId) -> Option<SpeciesCard<'_>> {
    let heard = game.open_requests().filter(|open| open.stage != game::requests::Stage::Offered);
    heard.filter_map(|open| game.requested_species(open)).find(|it| it.id == species && it.appearance().is_some())
}

/// A page's title has room for what an uncaught fish is called: by whoever has asked for it, or else by the clues.
pub(crate) fn title_of(ui: &Ui, game: PlayerView, species: SpeciesCard) -> String {
    match as_asked_for(game, species.id) {
        Some(named) => name_or_noun(ui.words, named),
        None if species.is_caught() || species.word().is_some() => name_of(ui, species),
        None => say!(ui.words, "album-unknown-kind", fish = noun(ui.words, species)),
    }
}

pub(crate) fn pin_message(game: PlayerView, species: SpeciesId) -> &'static str {
    if game.pinned() == Some(species) { "album-unpin" } else { "album-pin" }
}

pub(crate) fn toggle_pin(ui: &mut Ui, game: PlayerView, species: SpeciesId) {
    ui.out.send(KnowledgeCommand::Pin(Some(species).filter(|&id| game.pinned() != Some(id))));
    ui.out.cue(Cue::Stamp);
}

pub fn page_title(words: &Localizer, page: Page) -> String {
    match page {
        Page::Water(water) => words.of("water", water),
        Page::Traps => words.get("album-traps"),
    }
}
