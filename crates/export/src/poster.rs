//! Pages as pictures to keep: one of the player's own, or a whole album as a poster.

use base::{Bed, Cover, Species, Tier, WaterKind};
use canvas::{Canvas, Colour, Font, Rect, hex};
use content::{Album, Content, ContentError, Files, Page};
use fishart::{Fish, Style, Tank};
use game::PlayerView;
use i18n::{Language, LocaleError, Localizer, say};
use screens::common::{Art, fish_art};
use screens::knowledge::album::{COLUMNS, ROWS, marks, page_of, page_title, portrait, traps};
use ui::{LINE, Theme};

const FISH_WIDTH: i32 = 96;
/// Its aura may spill over the cell.
const LEGEND_WIDTH: i32 = 110;
/// A longer seed is cut short in the title.
const LONGEST_SEED: usize = 60;
const CELL: (i32, i32) = (104, 100);
const BANNER: i32 = 42;
/// Water at the sides of the fish, and under them for the bed.
const SHORE: (i32, i32) = (12, 36);
const PLATE_WIDTH: i32 = COLUMNS as i32 * CELL.0 + 2 * SHORE.0;
const PLATES_ACROSS: i32 = 2;
/// Of the fish that packs add. With more, the picture would be too large to open.
const MOST_ADDED: usize = 1000;
const MARGIN: i32 = 30;
const GAP: i32 = 16;
const MASTHEAD: i32 = 132;
const KEY: i32 = 48;
const PAPER: Theme = Theme::PAPER;
const CHALK: Colour = hex(0xfff8e2);

#[derive(Debug, thiserror::Error)]
pub enum ExportError {
    #[error(transparent)]
    Art(#[from] ContentError),
    #[error(transparent)]
    Localizer(#[from] LocaleError),
    #[error("the packs add {0} fish, and a poster has room for {MOST_ADDED}")]
    TooManyFish(usize),
}

/// Every fish of an album with its name, a tank to each water. What packs add follows in tanks of its own.
pub fn poster(files: &Files, content: &Content, album: &Album, language: Language) -> Result<Canvas, ExportError> {
    let (art, words) = (&Art::load(files)?, &Localizer::new(language, files.under("locales/"))?);
    let album = &content.changed(album);
    let (own, added) = (in_order(album.species.iter()), in_order(content.added_species()));
    if added.len() > MOST_ADDED {
        return Err(ExportError::TooManyFish(added.len()));
    }
    let mut tanks = Vec::new();
    for (species, water) in [&own, &added].into_iter().flat_map(|all| content.waters.iter().map(move |it| (all, it))) {
        let species = Vec::from_iter(species.iter().copied().filter(|species| species.water == water.id));
        tanks.extend(species.chunks(COLUMNS * ROWS).map(|species| (water, species.to_vec())));
    }
    let shelves = Vec::from_iter(tanks.chunks(PLATES_ACROSS as usize).map(|shelf| {
        let fullest = shelf.iter().map(|(_, species)| species.len()).max().unwrap_or(0);
        (shelf, plate_height(fullest.div_ceil(COLUMNS)))
    }));
    let height: i32 = shelves.iter().map(|(_, height)| height + GAP).sum();
    let plates = Rect::new(MARGIN, MASTHEAD, PLATES_ACROSS * (PLATE_WIDTH + GAP) - GAP, height - GAP);
    let mut paper = Paper::new(art, words, plates.right() + MARGIN, plates.bottom() + KEY + MARGIN / 2);
    paper.masthead(album, own.len() + added.len());
    let mut top = plates.y;
    for (shelf, height) in shelves {
        let width = shelf.len() as i32 * (PLATE_WIDTH + GAP) - GAP;
        let areas = Rect { y: top, h: height, ..plates }.centred(width, height).grid(shelf.len(), 1, GAP);
        for ((water, species), area) in shelf.iter().zip(areas) {
            let cells = paper.plate(area, &page_title(words, Page::Water(water.id)), water.kind);
            for (cell, &species) in cells.zip(species) {
                paper.fish(cell, species.into(), Some(words.species_name(species)));
            }
        }
        top += height + GAP;
    }
    paper.key(Rect { y: plates.bottom(), h: KEY, ..plates });
    Ok(paper.canvas)
}

fn plate_height(rows: usize) -> i32 {
    BANNER + 8 + rows as i32 * CELL.1 + SHORE.1
}

/// One page as the player has filled it.
pub fn album_page(art: &Art, words: &Localizer, game: PlayerView, page: Page) -> Canvas {
    let height = plate_height(if page == Page::Traps { 2 } else { ROWS });
    let mut paper = Paper::new(art, words, PLATE_WIDTH + MARGIN, height + MARGIN);
    let area = paper.canvas.bounds().inset(MARGIN / 2);
    let (found, total) = game.page_progress(page);
    let heading = say!(words, "catch-page", water = page_title(words, page), found = found, total = total);
    match page {
        Page::Water(id) => {
            let kind = game.content().water(id).map_or(WaterKind::Pond, |water| water.kind);
            for (cell, species) in paper.plate(area, &heading, kind).zip(page_of(game, id)) {
                let caught = species.revealed().zip(game.log().record(species.id));
                paper.fish(cell, fish_art(species), caught.map(|(species, _)| words.species_name(species)));
                if let Some((species, record)) = caught {
                    let stars = Rect::new(cell.right() - 28, cell.y + 2, 24, 7);
                    marks::stars(&mut paper.canvas, art, stars, species.size.stars(record.best.weight));
                }
            }
        }
        Page::Traps => {
            let cells = paper.plate(area, &heading, WaterKind::Estuary);
            for (cell, creature) in cells.zip(game.content().built_in().creatures) {
                let found = game.creature_record(creature.id).is_some();
                let picture = traps::picture(art, creature.id, (!found).then_some(portrait::SHADOW));
                paper.specimen(cell, &picture.enlarged(2), found.then(|| words.of("creature", creature.id)), None);
            }
        }
    }
    paper.canvas
}

/// The commonest first.
fn in_order<'a>(species: impl Iterator<Item = &'a Species>) -> Vec<&'a Species> {
    let mut page: Vec<_> = species.collect();
    page.sort_by_key(|species| species.tier);
    page
}

struct Paper<'a> {
    canvas: Canvas,
    art: &'a Art,
    words: &'a Localizer,
}

impl<'a> Paper<'a> {
    /// A sheet of paper with a ruled border.
    fn new(art: &'a Art, words: &'a Localizer, width: i32, height: i32) -> Self {
        let mut canvas = Canvas::from_fn(width, height, |_, _| PAPER.panel);
        for (inset, colour) in [(5, PAPER.outline), (6, PAPER.outline), (9, PAPER.trim)] {
            canvas.outline(canvas.bounds().inset(inset), colour);
        }
        Self { canvas, art, words }
    }

    /// Text in the middle of `area`, `scale` times its size, over a shadow.
    fn letter(&mut self, area: Rect, font: &Font, text: &str, scale: i32, [ink, shadow]: [Colour; 2]) -> Rect {
        let mut line = Canvas::new(font.width(text), font.line_height());
        line.text(font, 0, 0, text, Colour::WHITE);
        let line = line.enlarged(scale);
        let at = area.centred(line.width(), line.height());
        self.canvas.clipped(area.inset(-4), |canvas| {
            canvas.blit_with(&line, at.x + 1, at.y + 1, |_| shadow);
            canvas.blit_with(&line, at.x, at.y + 1, |_| shadow);
            canvas.blit_with(&line, at.x, at.y, |_| ink);
        });
        at
    }

    /// The title, between two of the rarest fish.
    fn masthead(&mut self, album: &Album, count: usize) {
        let (art, mut area) = (self.art, Rect::new(MARGIN, 20, self.canvas.width() - 2 * MARGIN, MASTHEAD - 26));
        for (species, faces_left) in in_order(album.species.iter()).into_iter().rev().zip([false, true]) {
            let place = if faces_left { area.take_right(260) } else { area.take_left(260) };
            self.canvas.blit_centred(&fishart::draw(species, Style { faces_left, ..Style::new(140) }), place);
        }
        let name = self.letter(area.take_top(68), &art.heading, "TIGHTLINE", 4, [PAPER.text, PAPER.trim]);
        for x in [name.x - 130, name.right() + 16] {
            self.canvas.fill(Rect::new(x, name.centre().1, 110, 2), PAPER.trim);
        }
        let cut = album.seed.char_indices().nth(LONGEST_SEED).map(|(end, _)| format!("{}…", &album.seed[..end]));
        let seed = cut.unwrap_or_else(|| album.seed.clone());
        let line = say!(self.words, "poster-title", count = count, seed = seed);
        let scale = if art.heading.width(&line) * 2 <= area.w { 2 } else { 1 };
        self.letter(area, &art.heading, &line, scale, [PAPER.accent, PAPER.well]);
    }

    /// A tank under its name. Returns its cells.
    fn plate(&mut self, mut area: Rect, name: &str, water: WaterKind) -> impl Iterator<Item = Rect> + use<> {
        let (bed, cover) = match water {
            WaterKind::Pond => (Bed::Silt, Cover::Weed),
            WaterKind::River => (Bed::Gravel, Cover::Snags),
            WaterKind::Marsh => (Bed::Silt, Cover::Reeds),
            WaterKind::Lake => (Bed::Rock, Cover::Open),
            WaterKind::Estuary => (Bed::Sand, Cover::Open),
            WaterKind::Sea => (Bed::Rock, Cover::Weed),
        };
        self.canvas.fill(area, PAPER.outline);
        let banner = area.take_top(BANNER);
        self.canvas.outline(banner.inset(3), PAPER.trim);
        self.letter(banner, &self.art.heading, name, 2, [hex(0xffd479), Colour::BLACK.faded(0.4)]);
        let tank = Rect { h: area.h - 2, ..area.pad(2, 0) };
        Tank { water, bed, cover, tier: Tier::Common, seed: water.index() as u32 }.paint(&mut self.canvas, tank, 0);
        // Deeper than a card's water, so that the names stand out at the surface too.
        self.canvas.fill(tank, portrait::SHADOW.with_alpha(105));
        Rect::new(area.x + SHORE.0, area.y + 8, COLUMNS as i32 * CELL.0, ROWS as i32 * CELL.1).grid(COLUMNS, ROWS, 0)
    }

    /// Without a `name` it is a shadow.
    fn fish(&mut self, cell: Rect, species: Fish, name: Option<String>) {
        let found = name.is_some();
        let glow = found && species.tier == Tier::Legend;
        let width = if glow { LEGEND_WIDTH } else { FISH_WIDTH };
        let style = Style { glow, silhouette: (!found).then_some(portrait::SHADOW.faded(0.6)), ..Style::new(width) };
        self.specimen(cell, &fishart::draw(species, style), name, Some(species.tier));
    }

    fn specimen(&mut self, mut cell: Rect, picture: &Canvas, name: Option<String>, tier: Option<Tier>) {
        let font = &self.art.text;
        let stand = cell.take_top(CELL.1 - 2 * LINE - 2);
        self.canvas.blit_centred(picture, stand.shift(0, (stand.h - picture.height()).min(0) / 3));
        let name = name.unwrap_or_else(|| "?".to_owned());
        let ink = if tier == Some(Tier::Legend) { hex(0xffe896) } else { CHALK };
        for (index, line) in font.wrap(&name, cell.w - 20).into_iter().enumerate() {
            let mark = tier.filter(|_| index == 0);
            let row = cell.take_top(LINE - 2).shift(if mark.is_some() { 6 } else { 0 }, 0);
            let at = self.letter(row, font, line, 1, [ink, portrait::SHADOW]);
            if let Some(tier) = mark {
                marks::tier_mark(&mut self.canvas, self.art, Rect { x: at.x - 13, w: 11, ..at }, tier);
            }
        }
    }

    /// What the tiers' marks mean.
    fn key(&mut self, area: Rect) {
        for (place, tier) in area.pad(area.w / 5, 0).grid(Tier::ALL.len(), 1, 0).zip(Tier::ALL) {
            let name = self.words.of("tier", tier.key());
            let at = self.letter(place, &self.art.heading, &name, 1, [marks::tier_colour(tier), Colour::CLEAR]);
            marks::tier_mark(&mut self.canvas, self.art, Rect { x: at.x - 16, w: 11, ..at }, tier);
        }
    }
}
