//! The pinned fish on the bank: its card in a corner, the ring to cast to, the way there, and why a cast is not counting.

use audio::Cue;
use base::STEPS_PER_SECOND;
use canvas::{Colour, Rect};
use game::advice::{Advice, Adviser, Answer, Fault, Mark};
use game::fishing::{Phase, Signal};
use game::knowledge::AdviceDepth;
use game::{PlayerView, SpeciesCard};
use ui::input::{Action, Device};
use ui::{LINE, Style};
use world::Point;

use crate::common::{Outbox, Ui};
use crate::knowledge::album::{Quarry, sentence};

const PICTURE: (i32, i32) = (44, 33);
const TEXT_WIDTH: i32 = 112;
/// The room of a legend's row of ticks, which stands over the card.
const TICKS: i32 = 39;
/// Steps between one reading of the advice and the next.
const REFRESH: u64 = 10;
/// Steps for which a new fault is told over the bait, before it is left to the card.
const TOLD_FOR: u32 = 5 * STEPS_PER_SECOND;
const TAG_WIDTH: i32 = 170;
/// For this many steps after a catch or a cast, a press was still meant for that.
const LATE_PRESS: u32 = 30;
/// The ring's radius in metres.
const RING: f32 = 1.1;

#[derive(Default)]
pub(crate) struct Pin {
    adviser: Adviser,
    advice: Option<Advice>,
    /// Why the latest cast was not counting, and the steps since that was first so.
    spoiled: Option<(Fault, u32)>,
    /// Where the card was last laid out.
    card: Option<Rect>,
}

impl Pin {
    pub(crate) fn tick(&mut self, game: PlayerView, out: &mut Outbox) {
        // It gives way to a quest's fish, so that there is one thing to aim at.
        let pinned = game.pinned().filter(|_| crate::fishing::sought_lurker(game).is_none());
        let is_stale = self.advice.as_ref().map(|advice| advice.species) != pinned;
        if is_stale || game.played().is_multiple_of(REFRESH) && is_quiet(game) {
            self.advice = pinned.and_then(|species| self.adviser.advise(game, species));
        }
        self.spoiled = self.spoiled.map(|(fault, age)| (fault, age.saturating_add(1)));
        let Some(advice) = self.advice.as_ref().filter(|advice| advice.interest.is_some()) else { return };
        let is_fished_for =
            advice.detour.is_none() && game.card(advice.species).is_some_and(|it| it.water == game.water().id);
        let fault = advice
            .fault()
            .filter(|_| advice.is_not_counting() && is_fished_for && game.advice_depth() != AdviceDepth::Off);
        if fault != self.spoiled.map(|(fault, _)| fault) {
            self.spoiled = fault.map(|fault| (fault, 0));
            fault.inspect(|_| out.cue(Cue::MenuBack));
        }
    }

    /// The place to cast to, if it is straight ahead.
    pub(crate) fn mark_ahead(&self, game: PlayerView) -> Option<Point> {
        self.mark(game).filter(|mark| mark.stand.distance(game.angler().position()) < RING).map(|mark| mark.at)
    }

    /// One in this water, for the rod in hand.
    fn mark(&self, game: PlayerView) -> Option<Mark> {
        let step = &self.advice.as_ref().filter(|_| game.advice_depth() > AdviceDepth::Nudge)?.step;
        let is_here = |mark: &Mark| game.water().spots().iter().any(|spot| spot.id == mark.spot);
        step.mark.filter(is_here).filter(|_| !matches!(step.answer, Answer::Rig { .. }))
    }

    /// The card, at the top of `column`.
    pub(crate) fn show(&mut self, ui: &mut Ui, game: PlayerView, mut column: Rect) {
        let advised = self.advice.as_ref().and_then(|advice| Some((advice, game.card(advice.species)?)));
        let Some((advice, species)) = advised else { return };
        let phase = game.fishing().phase;
        if phase.has_a_fish_on() || matches!(phase, Phase::Landed(_)) {
            return;
        }
        if game.legend_card(species.id).is_some() && species.water == game.water().id && !ui.is_shared() {
            column.take_top(TICKS);
        }
        let line = sentence(ui.words, game, advice).filter(|_| advice.fault().is_some());
        let verdict = (advice.is_not_counting() && line.is_some()).then(|| ui.words.get("advice-not-counting"));
        let is_ready = phase == Phase::Idle && advice.step.answer == Answer::Cast && self.mark_ahead(game).is_some();
        let line =
            line.filter(|_| self.tag(game).is_none()).or_else(|| is_ready.then(|| ui.words.get("answer-cast.about")));
        let style = line.as_ref().map_or(Style::TEXT, |line| ui.reading(line, TEXT_WIDTH, column.h / 2));
        let name = (verdict.is_some() || line.is_some()).then(|| title(ui, game, species));
        let texts = [(name, ui.dim()), (verdict, Style::TEXT.colour(ui.theme.bad)), (line, style)];
        let texts: Vec<_> = texts.into_iter().filter_map(|(text, style)| Some((text?, style))).collect();
        let text_height: i32 = texts.iter().map(|(text, style)| ui.paragraph_height(TEXT_WIDTH, text, *style)).sum();
        let text_width = texts.iter().map(|(text, style)| ui.width(text, *style).min(TEXT_WIDTH) + 4).max();
        let width = PICTURE.0 + 12 + text_width.unwrap_or(0);
        let area = Rect::new(column.right() - width, column.y, width, (PICTURE.1 + 5).max(text_height) + 8);
        let mut room = ui.panel(area);
        picture(ui, game, room.take_right(PICTURE.0), species, advice);
        ui.sprite("album_pin", Rect::new(area.right() - 11, area.y - 2, 12, 12));
        let mut room = room.centred(room.w, text_height);
        for (nth, (text, style)) in texts.into_iter().enumerate() {
            // The first is the fish's name, which may be a player's word.
            let height =
                if nth == 0 { ui.user_paragraph(room, &text, style) } else { ui.paragraph(room, &text, style) };
            room.take_top(height);
        }
        self.card = Some(area);
    }

    /// The way to the answer: a click on the card, or Confirm if nothing else on the bank has a use for that.
    /// It comes after all that might.
    pub(crate) fn offer(&mut self, ui: &mut Ui, game: PlayerView) {
        let (Some(card), Some(advice), view) = (self.card.take(), &self.advice, game.fishing()) else { return };
        let is_waiting = matches!(view.phase, Phase::Waiting { signal: Signal::Still, .. } | Phase::Working { .. });
        if !(view.phase == Phase::Idle || is_waiting && advice.fault().is_some()) {
            return;
        }
        let label = ui.words.get("advice-open");
        let is_taken = ui.focus.targets().iter().any(|target| target.shortcut == Some(Action::Confirm));
        let used = if ui.input.device == Device::Mouse {
            ui.shortcut(card, &label, Action::Click) && ui.clicked(card)
        } else if is_taken || view.steps <= LATE_PRESS {
            false
        } else {
            let width = ui.hint_width(Action::Confirm, &label);
            let tab = ui.aside(Rect::new(card.right() - width, card.bottom() + 3, width, LINE + 4));
            ui.rounded(tab, ui.theme.outline.faded(0.6));
            ui.hint(tab, Action::Confirm, &label)
        };
        if used {
            ui.out.open(Quarry::new(advice.species));
        }
    }

    /// The mark, while it is of use: between casts, and while the bait is astray.
    fn wanted_mark(&self, game: PlayerView) -> Option<Mark> {
        let advice = self.advice.as_ref()?;
        let is_aiming = matches!(game.fishing().phase, Phase::Idle | Phase::Charging { .. } | Phase::Flying { .. });
        let is_astray = advice.fault().is_some_and(|fault| fault.point() == Some(bite::Fact::Haunt)) && is_quiet(game);
        let is_sought = advice.detour.is_none() || self.mark_ahead(game).is_some();
        self.mark(game).filter(|_| is_sought && (is_aiming || is_astray))
    }

    /// It lies on the water, so it comes before all else.
    pub(crate) fn ring(&self, ui: &mut Ui, game: PlayerView) {
        if let Some(mark) = self.wanted_mark(game).filter(|_| ui.drawing()) {
            ring(ui, game, mark.at);
        }
    }

    /// The way to the mark, and the sentence over the bait. They make way for all else, so they come last.
    pub(crate) fn point(&self, ui: &mut Ui, game: PlayerView) {
        let Some(advice) = self.advice.as_ref().filter(|_| ui.drawing()) else { return };
        if let Some(mark) = self.wanted_mark(game).filter(|_| game.is_free() && self.mark_ahead(game).is_none()) {
            signpost(ui, game, mark);
        }
        if let Some((place, text)) = self.tag(game).zip(sentence(ui.words, game, advice)) {
            tag(ui, game, place, &text);
        }
    }

    /// Where a new fault is being told.
    fn tag(&self, game: PlayerView) -> Option<Point> {
        let is_new = self.spoiled.is_some_and(|(_, age)| age < TOLD_FOR);
        game.bait_place()
            .filter(|_| is_new && is_quiet(game) && self.advice.as_ref().is_some_and(Advice::is_not_counting))
    }
}

/// The fish's name, and how many more of it somebody wants.
fn title(ui: &Ui, game: PlayerView, species: SpeciesCard) -> String {
    let name = crate::common::name_or_noun(ui.words, super::album::as_asked_for(game, species.id).unwrap_or(species));
    let mut letters = name.chars();
    let name: String = letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect();
    match game.pin_terms().filter(|terms| terms.count > 1) {
        Some(terms) => i18n::say!(ui.words, "request-fish", fish = name, count = terms.count),
        None => name,
    }
}

/// No fish has hold of the line.
fn is_quiet(game: PlayerView) -> bool {
    let phase = game.fishing().phase;
    !phase.has_a_fish_on() && !matches!(phase, Phase::Landed(_) | Phase::Waiting { signal: Signal::Bite(_), .. })
}

/// The fish over its trail, with a tick, a wave or a cross for the cast that is out.
fn picture(ui: &mut Ui, game: PlayerView, area: Rect, species: SpeciesCard, advice: &Advice) {
    let mut area = area.centred(area.w, PICTURE.1 + 5);
    let by_the_clock = || game.trail(species.id).map(|trail| trail.progress(species.tier));
    if let Some(progress) = game.legend_card(species.id).map_or_else(by_the_clock, |legend| legend.trail_progress()) {
        ui.bar(area.take_bottom(5), progress, if progress < 1.0 { ui.theme.water } else { ui.theme.accent });
    }
    super::likeness(ui, area, species);
    if advice.interest.is_some() && game.advice_depth() != AdviceDepth::Off {
        let mark = match advice.fault() {
            _ if advice.is_not_counting() => "mark_wrong",
            Some(_) => "mark_fair",
            None => "mark_right",
        };
        ui.sprite(mark, area.take_bottom(9).take_right(10));
    }
}

/// A ring of dashes that lies on the water and turns slowly, under the album's pin.
fn ring(ui: &mut Ui, game: PlayerView, at: Point) {
    const DOTS: u32 = 96;
    let camera = ui.backdrop.camera(ui.bounds, game);
    let (x, y) = camera.project(at).pixel();
    if !ui.bounds.inset(8).contains(x, y) || at.y < game.angler().position().y {
        return;
    }
    let across = (camera.project(at.shift(RING, 0.0)).x - camera.project(at).x).max(8.0);
    let turned = ui.beat() / 6;
    for (drop, colour) in [(1, ui.theme.outline.faded(0.5)), (0, ui.theme.accent.mix(Colour::WHITE, 0.3))] {
        for dot in (0..DOTS).filter(|dot| (dot + turned) % 12 < 8) {
            let (sin, cos) = (dot as f32 / DOTS as f32 * std::f32::consts::TAU).sin_cos();
            let (dx, dy) = ((cos * across).round() as i32, (sin * across * 0.4).round() as i32);
            ui.canvas.fill(Rect::new(x + dx, y + dy + drop, 1, 1), colour);
        }
    }
    let bob = ui.sway((ui.beat() / 30 % 2) as i32);
    ui.sprite("album_pin", Rect::new(x - 4, y - 12 - bob, 12, 12));
    let (half_width, half_depth) = (across as i32 + 1, (across * 0.4) as i32 + 2);
    ui.reserve(Rect::new(x - half_width, y - 13, 2 * half_width, 13 + half_depth));
}

/// An arrow beside the angler, with the name of the spot and the metres to go.
fn signpost(ui: &mut Ui, game: PlayerView, mark: Mark) {
    let (from, words) = (game.angler().position(), ui.words);
    let (dx, dy) = (mark.stand.x - from.x, mark.stand.y - from.y);
    let way = if dx.abs() >= dy.abs() { (dx.signum() as i32, 0) } else { (0, -dy.signum() as i32) };
    let place = if mark.spot == game.spot().id { words.get("advice-stand-there") } else { words.of("spot", mark.spot) };
    let text = format!("{place} · {}", words.metres(from.distance(mark.stand).round()));
    let (width, (x, feet)) = (ui.width(&text, Style::TEXT) + 22, ui.backdrop.camera(ui.bounds, game).feet());
    let left = if way.0 < 0 { x - 30 - width } else { x + 30 };
    let area = ui.aside(Rect::new(left, feet - 42, width, LINE + 3));
    ui.rounded(area, ui.theme.outline.faded(0.7));
    let mut room = area.pad(3, 0);
    let nudge = ui.sway((ui.beat() / 20 % 2) as i32);
    let head = if way.0 < 0 { room.take_left(12) } else { room.take_right(12) };
    ui.arrow(head.shift(way.0 * nudge, way.1 * nudge), way, ui.theme.accent);
    ui.label(room, &text, Style::TEXT.centre());
}

/// The sentence, over the bait.
fn tag(ui: &mut Ui, game: PlayerView, place: Point, text: &str) {
    let camera = ui.backdrop.camera(ui.bounds, game);
    let (x, y) = camera.project(place).pixel();
    let width = (ui.width(text, Style::TEXT) + 2).min(TAG_WIDTH);
    let (w, h) = (width + 20, ui.paragraph_height(width, text, Style::TEXT) + 5);
    let area = ui.aside(Rect::new(x - w / 2, y.min(camera.feet().1 - 40) - 20 - h, w, h));
    ui.rounded(area, ui.theme.bad);
    ui.rounded(area.inset(1), ui.theme.panel);
    ui.arrow(Rect::new(x.clamp(area.x + 6, area.right() - 6), area.bottom() + 1, 1, 1), (0, 1), ui.theme.bad);
    let mut room = area.pad(4, 2);
    ui.sprite("mark_wrong", room.take_left(12).shift(-1, 0));
    ui.paragraph(room, text, Style::TEXT);
}
