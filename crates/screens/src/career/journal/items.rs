//! Baits, lures and gear, side by side: a row of bars for each, on the scale of its kind.

use audio::Cue;
use base::Grams;
use canvas::Rect;
use game::PlayerView;
use i18n::{Localizer, say};
use tackle::{Entry, Part};
use ui::input::Action;
use ui::{LINE, Scroll, Style};

use crate::common::{ItemWidgets, SLOT, Ui};
use crate::gear::{CARD_WIDTH, item_card};

const ROW: i32 = 28;
const GAUGE: i32 = 133;
/// The ends of the scales. Weights and strains are drawn by their logarithms, so that the light ones can be told apart.
const LONGEST_REACH: f32 = 32.0;
const HEAVIEST_CAST: f32 = 600.0;
const STRONGEST: f32 = 110.0;
const PLAINEST_LINE: f32 = 5.0;
const SLOWEST_TWITCH: f32 = 32.0;

type Belongs = fn(&Entry) -> bool;

/// What the table can be narrowed to: the message that names it, and who belongs.
const KINDS: [(&str, Belongs); 3] = [
    ("journal-baits", |entry| matches!(entry.part, Part::Bait(_)) || entry.feed.is_some()),
    ("journal-lures", |entry| matches!(entry.part, Part::Lure(_))),
    ("journal-gear", |entry| matches!(entry.part, Part::Blank(_) | Part::Reel(_) | Part::Line(_) | Part::Leader(_))),
];

/// A stretch of a scale that runs from 0 to 1.
struct Gauge {
    /// Names the message `figure-<key>`.
    key: &'static str,
    value: String,
    stretch: (f32, f32),
}

fn gauges(words: &Localizer, entry: &Entry) -> Vec<Gauge> {
    let up_to = |key, value, share| Gauge { key, value, stretch: (0.0, share) };
    let share = |key, share| up_to(key, words.percent(share), share);
    let log = |value: f32, most: f32| value.ln_1p() / most.ln_1p();
    let grams = |key, least: Grams, most: Grams| Gauge {
        key,
        value: format!("{}–{}", least.0, words.weight(most)),
        stretch: (log(least.0 as f32, HEAVIEST_CAST), log(most.0 as f32, HEAVIEST_CAST)),
    };
    match (&entry.part, entry.feed) {
        (Part::Blank(blank), _) => vec![
            up_to("reach", words.metres(blank.reach), blank.reach / LONGEST_REACH),
            blank
                .test
                .map_or_else(|| share("forgiveness", blank.forgiveness), |test| grams("test", test.min, test.max)),
        ],
        (Part::Reel(reel), _) => vec![up_to("drag", words.load(reel.drag()), log(reel.drag().0, STRONGEST))],
        (Part::Line(line), _) => vec![
            up_to("strain", words.load(line.strain(0.0)), log(line.strain(0.0).0, STRONGEST)),
            up_to("visibility", words.percent(line.visibility()), line.visibility() / PLAINEST_LINE),
        ],
        (Part::Leader(leader), _) => vec![share("protection", leader.protection)],
        (Part::Lure(lure), _) => {
            let (quick, slow) = (f32::from(lure.rhythm.min), f32::from(lure.rhythm.max));
            let [from, to] = [quick, slow].map(|ticks| words.decimal(ticks / base::TICKS_PER_SECOND as f32, 1));
            let value = say!(words, "unit-seconds", value = format!("{from}–{to}"));
            let weights = lure.weights.iter().min().zip(lure.weights.iter().max());
            let weights = weights.map(|(&least, &most)| grams("weight", least, most));
            let rhythm = Gauge { key: "rhythm", value, stretch: (quick / SLOWEST_TWITCH, slow / SLOWEST_TWITCH) };
            weights.into_iter().chain([rhythm]).collect()
        }
        (_, Some(feed)) => vec![share("nutrition", feed.nutrition), share("fraction", feed.fraction)],
        _ => Vec::new(),
    }
}

fn gauge(ui: &mut Ui, mut area: Rect, Gauge { key, value, stretch: (from, to) }: Gauge) {
    let mut caption = area.take_top(LINE + 1);
    caption.take_right(ui.label(caption, &value, Style::TEXT.right()) + 2);
    let (width, about) = (ui.label(caption, &ui.words.of("figure", key), ui.dim()), format!("figure-{key}.about"));
    if ui.words.find(&about, &[]).is_some() {
        ui.explain_word(Rect { w: width, ..caption }, &about);
    }
    let mut track = area.take_top(6);
    ui.bar(track, 0.0, ui.theme.water);
    let [from, to] = [from, to].map(|share| (share.min(1.0) * (track.w - 2) as f32) as i32);
    track.take_left(from);
    ui.bar(track.take_left(to - from + 2), 1.0, ui.theme.water);
}

#[derive(Default)]
pub(super) struct Table {
    scroll: Scroll,
    selected: usize,
    /// A position in [`KINDS`].
    kind: usize,
}

impl Table {
    pub(super) fn show(&mut self, ui: &mut Ui, game: PlayerView, mut area: Rect, footer: Rect) {
        let (catalogue, (name, listed)) = (game.catalogue(), KINDS[self.kind]);
        let mut entries: Vec<_> = catalogue.entries().iter().filter(|entry| listed(entry)).collect();
        entries.sort_by_key(|entry| !matches!(entry.part, Part::Blank(_) | Part::Reel(_)));
        let side = area.take_right(CARD_WIDTH);
        for (index, row) in ui.scroll(&mut self.scroll, area, (0, ROW), 2, entries.len()) {
            let (entry, name) = (entries[index], ui.item_name(entries[index].id));
            if ui.slot(row, &name).focused {
                self.selected = index;
            }
            let mut room = row.pad(2, 1);
            let picture = room.take_left(SLOT);
            ui.icon(picture, catalogue, &entry.id.into());
            if game.gear().owned(catalogue, entry.id) > 0 {
                ui.sprite("icon_tick", picture.shift(8, 8));
            }
            let mut bars = room.take_right(2 * GAUGE);
            let height = ui.paragraph_height(room.w - 6, &name, Style::TEXT);
            ui.paragraph(room.centred(room.w - 6, height), &name, Style::TEXT);
            let figures = gauges(ui.words, entry);
            if figures.is_empty() {
                ui.label(bars.pad(4, 0), &ui.words.get("journal-hook-only"), ui.dim());
            }
            for figure in figures {
                gauge(ui, bars.take_left(GAUGE).pad(4, 2), figure);
            }
        }
        if let Some(entry) = entries.get(self.selected) {
            item_card(ui, game, side, &entry.id.into());
        }
        if ui.footer(footer, &[(Action::Extra, name)]).is_some() {
            *self = Self { kind: (self.kind + 1) % KINDS.len(), ..Self::default() };
            ui.out.cue(Cue::MenuPage);
        }
    }
}
