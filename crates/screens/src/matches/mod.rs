//! Matches: the board with its poster and records, the standings on the bank, the weigh-in, and the code that sends it.

mod board;
mod calls;
mod code;
mod poster;
mod result;
mod scales;
mod standings;
mod weigh_in;

use audio::Cue;
use base::{Grams, Specimen};
use canvas::Canvas;
use content::{Match, MatchKind};
use game::matches::{Entrant, Feat, MatchCode, MatchEvent, Record};
use game::{AnglerId, Event, PlayerView};
use i18n::{Localizer, say};

pub(crate) use board::BoardScreen;
pub(crate) use code::{CODE_HEIGHT, show_code, with_the_code};
pub(crate) use standings::MatchHud;

use crate::common::{Outbox, Toast, Ui};

pub(crate) fn announce(event: &Event, game: PlayerView, words: &Localizer, out: &mut Outbox) {
    let Event::Match(event) = *event else { return };
    let mut tell = |cue, icon, text| {
        out.cue(cue);
        out.toast(Toast::new(icon, text));
    };
    match (event, game.current_match()) {
        (MatchEvent::Posted(_), _) => {
            game.posted_match().inspect(|it| tell(Cue::Clue, "icon_cup", with_its_name(words, "match-posted", it)));
        }
        (MatchEvent::Entered(_), Some(running)) => tell(Cue::Travel, "icon_cup", rule(words, running.card().kind)),
        (MatchEvent::Disallowed, _) => tell(Cue::MenuRefuse, "icon_warning", words.get("match-disallowed")),
        (MatchEvent::NotWild, _) => tell(Cue::MenuRefuse, "icon_warning", words.get("match-not-wild")),
        (MatchEvent::Withdrew, _) => tell(Cue::PutDown, "icon_cup", words.get("match-withdrew")),
        (MatchEvent::RecordTaken(feat, record, from), _) => announce_a_record(feat, record, from, words, out),
        _ => {}
    }
}

/// What passes between two locals is no news.
fn announce_a_record(feat: Feat, record: Record, from: Option<Entrant>, words: &Localizer, out: &mut Outbox) {
    let (line, figure) = (words.of("record", feat.key()), score(words, feat.scored_as(), record.figure));
    match (record.holder, from) {
        (Entrant::Player(_), _) => {
            out.cue(Cue::Stamp);
            out.toast(Toast::new("icon_cup", say!(words, "record-taken", line = line, figure = figure)));
            if let Some(Entrant::Local(id)) = from {
                let (name, remark) = (words.of("person", id), words.get(&format!("rival-{id}.outdone")));
                out.toast(Toast::new("sign_news", say!(words, "record-remark", name = name, remark = remark)));
            }
        }
        (Entrant::Local(id), Some(Entrant::Player(_))) => {
            let text = say!(words, "record-lost", name = words.of("person", id), line = line, figure = figure);
            out.toast(Toast::new("sign_news", text));
        }
        (Entrant::Local(_), _) => {}
    }
}

/// The message `id`, which may use a match's `$name` and `$water`.
fn with_its_name(words: &Localizer, id: &str, it: &Match) -> String {
    say!(words, id, name = words.of("match", it.id), water = words.of("water", it.water))
}

/// Which day's match it is, or where else it comes from.
pub(crate) fn occasion(words: &Localizer, game: PlayerView) -> String {
    match game.friendly().map(MatchCode::date) {
        Some(Some(date)) => {
            let (month, year) = (words.get(&format!("code-month.m{}", date.month())), date.year().to_string());
            say!(words, "code-of-the-day", day = date.day(), month = month, year = year)
        }
        Some(None) => words.get("code-friendly"),
        None => words.get("code-weigh-in"),
    }
}

pub(crate) fn rule(words: &Localizer, kind: MatchKind) -> String {
    words.get(&format!("match-kind-{}.rule", kind.key()))
}

pub(crate) fn score(words: &Localizer, kind: MatchKind, figure: u32) -> String {
    match kind {
        MatchKind::HeaviestNet | MatchKind::BestFish => words.weight(Grams(figure)),
        MatchKind::MostKinds => say!(words, "match-score-kinds", count = figure),
        MatchKind::OneRod => say!(words, "match-score-fish", count = figure),
    }
}

/// The first player goes by their profile's name.
fn name(ui: &Ui, entrant: Entrant) -> String {
    match entrant {
        Entrant::Local(id) => ui.words.of("person", id),
        Entrant::Player(AnglerId::FIRST) => ui.profile.map_or_else(|| ui.words.get("match-you"), str::to_owned),
        Entrant::Player(_) => ui.words.get("match-guest"),
    }
}

/// A fish of a basket or a board, whether or not the player has caught its kind.
fn picture(ui: &Ui, game: PlayerView, fish: Specimen, style: fishart::Style) -> Option<Canvas> {
    let seen = game.on_show(fish)?;
    let art = fishart::Fish::new(seen.look, seen.tier, seen.species).with(fish.genes);
    Some(Canvas::clone(&ui.art.fish.get(art, style)))
}

fn cup(kind: MatchKind) -> String {
    format!("cup_{}", kind.key())
}
