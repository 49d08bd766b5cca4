//! The guide as one web page that needs nothing beside it: the game's own words and pictures, laid out for reading.

mod anatomy;
mod fish;
mod gear;
mod html;
mod lessons;

use canvas::Canvas;
use content::Album;
use game::{Game, Mode};
use html::{Html, Pictures, html};
use i18n::{Language, Localizer, say};
use packs::Library;
use screens::common::Art;
use screens::shell::logo;

use crate::ExportError;

/// One entry of the sidebar, and what it leads to.
struct Section {
    id: String,
    title: String,
    /// Stands above the cards.
    intro: Html,
    /// The style of its grid, which sets how wide a card is.
    grid: &'static str,
    cards: Vec<Html>,
}

struct Handbook<'a> {
    /// A sandbox, since that has no secrets.
    game: Game,
    art: &'a Art,
    words: &'a Localizer,
    pictures: Pictures,
}

/// The whole page, for `album` and whatever packs `library` has.
pub fn handbook(library: &Library, album: Album, language: Language) -> Result<String, ExportError> {
    let Library { files, content } = library;
    let (art, words) = (&Art::load(files)?, &Localizer::new(language, files.under("locales/"))?);
    let subtitle = say!(words, "poster-title", count = album.species.len(), seed = album.seed.as_str());
    let game = Game::new(content.clone(), album, 0, Mode::Sandbox);
    let mut book = Handbook { game, art, words, pictures: Pictures::default() };
    let parts = [("anatomy", vec![book.lessons(), book.anatomy()]), ("fish", book.fish()), ("gear", book.gear())];
    let (mut contents, mut sections) = (Vec::new(), Vec::new());
    for (key, part) in parts {
        contents.push(html!("<h2>{}</h2>", words.of("handbook", key)));
        for Section { id, title, intro, grid, cards } in part {
            contents.push(html!(
                "<a href=\"#{}\">{}<small>{}</small></a>",
                id.as_str(),
                title.as_str(),
                cards.len().to_string()
            ));
            let cards = Html::from_iter(cards);
            sections.push(html!(
                "<section id=\"{}\"><h2>{}</h2>{}<div class=\"grid {}\">{}</div></section>\n",
                id,
                title,
                intro,
                grid,
                cards
            ));
        }
    }
    let logo = book.pictures.show(&logo::draw(art.sprites.get("logo_float")), 1, "Tightline");
    let [style, script] =
        ["css", "js"].map(|kind| files.text(&format!("assets/handbook/page.{kind}")).map(str::to_owned));
    let page = html!(
        "<!doctype html>\n<html lang=\"{0}\"><head><meta charset=utf-8>\
         <meta name=viewport content=\"width=device-width,initial-scale=1\">\
         <title>Tightline: {1}</title><style>\n{2}{3}</style></head>\n\
         <body><nav><input type=search placeholder=\"{4}\" aria-label=\"{4}\"><div>{5}</div></nav>\n\
         <main><header>{6}<h1>{1}</h1><p>{7}</p></header>\n{8}<p id=nothing hidden>{9}</p></main>\n\
         <script>\n{10}</script></body></html>\n",
        words.language().key(),
        words.get("handbook-title"),
        Html::trusted(style?),
        book.pictures.into_style(),
        words.get("handbook-filter"),
        Html::from_iter(contents),
        logo,
        subtitle,
        Html::from_iter(sections),
        words.get("handbook-nothing"),
        Html::trusted(script?),
    );
    Ok(page.to_string())
}

impl Handbook<'_> {
    /// Names and values in two columns.
    fn table(rows: impl IntoIterator<Item = (String, Html)>) -> Html {
        let rows = rows.into_iter().map(|(name, value)| html!("<dt>{} <dd>{} ", name, value));
        html!("<dl>{}</dl>", Html::from_iter(rows))
    }

    /// A row of bars, each as tall as its share of the tallest, over `labels` spread evenly.
    fn chart(heights: &[f32], labels: impl IntoIterator<Item = String>) -> Html {
        let tallest = heights.iter().copied().fold(f32::EPSILON, f32::max);
        let bars =
            heights.iter().map(|height| html!("<b style=height:{}%></b>", format!("{:.0}", 100.0 * height / tallest)));
        // The filter should not match an axis, so its labels are not text.
        let labels = labels.into_iter().map(|label| html!("<u data-label=\"{}\"></u>", label));
        html!("<figure><div>{}</div><div>{}</div></figure>", Html::from_iter(bars), Html::from_iter(labels))
    }
}

fn tank_picture(tank: fishart::Tank, width: i32, height: i32) -> Canvas {
    let mut canvas = Canvas::new(width, height);
    let bounds = canvas.bounds();
    tank.paint(&mut canvas, bounds, 0);
    canvas
}
