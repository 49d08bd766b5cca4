//! The morning's news: a few true lines about what matters today.

use base::Moment;
use canvas::Rect;
use game::PlayerView;
use game::home::farms::Holding;
use game::requests::Stage;
use i18n::{Localizer, say};
use ui::{LINE, Style};
use world::{Conditions, Trend};

use crate::common::{Ui, sky_icon};
use crate::people::{Matter, Wish};

const WIDTH: i32 = 400;
const ICON: i32 = 22;
const MOST_LINES: usize = 7;

/// A sprite and a sentence.
type Line = (String, String);

/// The weather now and at its next change, and the first hour in which the pressure falls.
fn forecast(game: PlayerView, words: &Localizer) -> Vec<Line> {
    let (now, name) = (game.conditions(), |it: &Conditions| words.of("weather", it.weather.key()));
    let hours = (game.now().hour() + 1..24).map(|hour| Moment::at(game.now().day(), hour));
    let coming: Vec<_> = hours.map(|hour| game.climate().at(game.water(), hour)).collect();
    let sky = match coming.iter().find(|then| then.weather != now.weather) {
        Some(then) => {
            let (time, then) = (words.clock(then.moment), name(then).to_lowercase());
            say!(words, "morning-changing", weather = name(now), then = then, time = time)
        }
        None => say!(words, "morning-settled", weather = name(now)),
    };
    let feeding = match coming.iter().find(|then| then.trend == Trend::Falling) {
        _ if now.trend == Trend::Falling => Some(words.get("barometer-falling")),
        then => then.map(|then| say!(words, "morning-feeding", time = words.clock(then.moment))),
    };
    let feeding = feeding.map(|text| ("icon_barometer".to_owned(), text));
    [(sky_icon(now.weather, game.now()), sky)].into_iter().chain(feeding).collect()
}

/// Who has a request to make or to take, and who has a scene to play.
fn callers(game: PlayerView, words: &Localizer) -> Vec<Line> {
    let (requests, scenes): (Vec<_>, Vec<_>) = Wish::all(game)
        .into_iter()
        .filter(|wish| wish.stage != Stage::Asked && !matches!(wish.matter, Matter::Order(_)))
        .partition(|wish| matches!(wish.matter, Matter::Request(_)));
    let line = |wishes: Vec<Wish>, several: &str| {
        let mut names: Vec<_> = wishes.iter().map(|wish| words.of("person", wish.person.id)).collect();
        names.sort();
        names.dedup();
        let first = wishes.first()?;
        let text = if names.len() == 1 {
            first.next_step(words, game)
        } else {
            say!(words, several, names = names.join(", "))
        };
        Some((first.sign().to_owned(), text))
    };
    line(requests, "morning-requests").into_iter().chain(line(scenes, "morning-people")).collect()
}

/// The most pressing comes first.
fn lines(game: PlayerView, words: &Localizer) -> Vec<Line> {
    let mut lines = forecast(game, words);
    let mut add = |icon: &str, text: Option<String>| lines.extend(text.map(|text| (icon.to_owned(), text)));
    let posted = game.posted_match().map(|it| (words.of("match", it.id), words.of("water", it.water)));
    add("icon_cup", posted.map(|(name, water)| say!(words, "match-posted", name = name, water = water)));
    callers(game, words).into_iter().for_each(|(icon, text)| add(&icon, Some(text)));
    let treasure = game.rumoured_treasures().into_iter().find(|it| game.check_open(it.water).is_ok());
    add("icon_star", treasure.map(|it| say!(words, "morning-treasure", water = words.of("water", it.water))));
    add("sign_news", game.aquarium_has_news().then(|| words.get("morning-aquarium")));
    let ready = Holding::all().filter(|&holding| game.has_a_yield(holding)).count();
    add("icon_bag", (ready > 0).then(|| say!(words, "morning-home", count = ready)));
    let pots = game.pots().filter(|pot| pot.is_ready(game.now())).count();
    add("icon_bag", (pots > 0).then(|| say!(words, "morning-pots", count = pots)));
    let (tomorrow, season) = (game.now().after(Moment::DAY).season(), game.now().season());
    add(&format!("season_{}", tomorrow.key()), (tomorrow != season).then(|| words.of("morning-last-of", season.key())));
    lines.truncate(MOST_LINES);
    lines
}

/// Returns the paper, which hangs at the top of `room`.
pub(super) fn show(ui: &mut Ui, game: PlayerView, room: Rect) -> Rect {
    let (words, lines) = (ui.words, lines(game, ui.words));
    let height = |ui: &Ui, text: &str| ui.paragraph_height(WIDTH - 20 - ICON, text, Style::TEXT).max(LINE) + 5;
    let rows: i32 = lines.iter().map(|(_, text)| height(ui, text)).sum();
    let paper = Rect { y: room.y, ..room.centred(WIDTH, rows + 38) };
    let mut body = ui.panel(paper).pad(4, 3);
    let head = body.take_top(18);
    ui.label(head, &words.get("morning-title"), Style::HEADING.colour(ui.theme.accent));
    ui.label(head, &format!("{} · {}", words.date(game.now()), words.clock(game.now())), ui.dim().right());
    ui.canvas.fill(body.take_top(1), ui.theme.trim);
    body.take_top(5);
    for (icon, text) in &lines {
        let mut row = body.take_top(height(ui, text));
        ui.sprite(icon, Rect { h: LINE, ..row.take_left(ICON) }.shift(-3, 0));
        ui.paragraph(row, text, Style::TEXT);
    }
    paper
}
