//! The daily order: a sheet nailed to the wall, and a card that ticks what is already met.

use base::Specimen;
use bite::Fact;
use canvas::Rect;
use game::knowledge::KnowledgeCommand;
use game::market::DailyOrder;
use game::{Command, PlayerView, SpeciesCard};
use i18n::{Localizer, say};
use tackle::Socket;
use ui::input::Action;
use ui::{LINE, Style, Theme};

use super::counter::Counter;
use super::{Hints, Stall};
use crate::common::{ItemWidgets, Ui, name_or_noun};
use crate::knowledge::album;

const SHEET: (i32, i32) = (384, 176);
const TANK_WIDTH: i32 = 156;
const SLOT: (i32, i32) = (62, 54);
const NEED_HEIGHT: i32 = 39;

/// Whether the order would take a rare colour, or a prized fish that is worth more than it pays, for want of a plainer one.
pub(super) fn takes_a_prize(game: PlayerView) -> bool {
    let netted = game.gear().keepnet().fish();
    let each = game.daily_order().map_or(0, |order| order.pays.0 / order.count as u32);
    let is_a_loss =
        |fish: &Specimen| game.is_prized(fish) && (fish.genes.morph.is_some() || game.full_price(fish).0 > each);
    game.ordered_fish().into_iter().any(|which| is_a_loss(&netted[which].fish))
}

/// Whom the order is for, and why.
pub(crate) fn reason(words: &Localizer, customer: &content::Person) -> String {
    say!(words, "order-for", name = words.of("person", customer.id), reason = words.of("order-reason", customer.id))
}

impl Stall {
    pub(super) fn order(&mut self, ui: &mut Ui, game: PlayerView, counter: Counter) -> Hints {
        let Some((order, species)) = game.daily_order().zip(game.ordered_species()) else {
            return &[];
        };
        if DailyOrder::FACTS.iter().any(|&fact| !game.known(species.id).has(fact)) {
            ui.out.send(Command::ReadOrder);
        }
        let (fill, asked) = (Command::FillOrder, self.to_confirm.take());
        let button = counter.deal(ui, game, "stall-fill-order", order.pays, &fill);
        if button.focused && takes_a_prize(game) && game.check(&fill).is_ok() {
            if self.confirm(ui, asked.as_ref(), fill, button.used) {
                counter.warn(ui, &ui.words.get("stall-order-prize"));
            }
        } else if button.used {
            ui.out.send(fill);
        }
        let theme = std::mem::replace(&mut ui.theme, Theme::PAPER);
        sheet(ui, game, counter.shelves.centred(SHEET.0, SHEET.1), order, species);
        ui.theme = theme;
        needs(ui, game, counter.card.pad(6, 5), species);
        &[(Action::Confirm, "hint-choose")]
    }
}

fn sheet(ui: &mut Ui, game: PlayerView, area: Rect, order: DailyOrder, species: SpeciesCard) {
    let words = ui.words;
    ui.canvas.fill(area.shift(2, 3), Theme::NIGHT.outline.faded(0.4));
    ui.rounded(area, ui.theme.panel);
    for x in [area.x + 4, area.right() - 8] {
        ui.rounded(Rect::new(x, area.y + 3, 4, 4), ui.theme.outline);
    }
    let mut room = area.pad(10, 10);
    if let Some(customer) = game.order_customer() {
        let line = room.take_bottom(LINE + 3).shift(0, 4);
        ui.user_label(line, &reason(words, customer), Style::TEXT.colour(ui.theme.accent));
    }
    album::show_portrait(ui, game, room.take_left(TANK_WIDTH), species);
    room.take_left(10);
    ui.label(room.take_top(LINE + 4), &words.get("order-title"), Style::HEADING.colour(ui.theme.accent));
    ui.label(room.take_top(LINE + 1), &name_or_noun(words, species), Style::TEXT);
    let terms = say!(words, "order-terms", count = order.count, least = words.weight(order.least));
    ui.label(room.take_top(LINE + 1), &terms, ui.dim());
    let due = if game.pond().is_dug() { "order-until" } else { "order-until-midnight" };
    let (status, colour) = if order.filled { ("order-filled", ui.theme.good) } else { (due, ui.theme.dim) };
    ui.label(room.take_bottom(LINE), &words.get(status), Style::TEXT.colour(colour));

    let netted = game.gear().keepnet().fish();
    let mut weights = game.ordered_fish().into_iter().map(|which| netted[which].fish.weight);
    let mut slots = room.centred(room.w, SLOT.1 + LINE);
    for _ in 0..order.count {
        let (mut slot, weight) = (slots.take_left(SLOT.0), weights.next());
        slots.take_left(6);
        ui.well(slot);
        let mut line = slot.take_bottom(LINE + 4).pad(3, 0);
        crate::knowledge::likeness(ui, slot.inset(4), species);
        let met = order.filled || weight.is_some();
        if !met {
            ui.veil(slot);
        }
        album::legends::tick_box(ui, line.take_left(13), met);
        ui.user_label(line, &weight.map(|weight| words.weight(weight)).unwrap_or_default(), Style::TEXT.right());
    }
}

/// The fish keeps to another spot than the one that the stall stands at.
fn is_elsewhere(game: PlayerView, species: SpeciesCard) -> bool {
    species.haunt().is_some_and(|haunt| haunt.stronghold != game.spot().id)
}

/// The adviser's own checklist, so that the order and the pin cannot disagree.
fn needs(ui: &mut Ui, game: PlayerView, mut area: Rect, species: SpeciesCard) {
    let words = ui.words;
    ui.label(area.take_top(LINE + 6), &words.get("order-needs"), Style::TEXT.colour(ui.theme.accent).centre());
    if ui.button(area.take_bottom(20), &words.get("album-plan")) {
        if let Some(terms) = game.order_terms() {
            ui.out.send(KnowledgeCommand::PinFor(species.id, terms));
        }
        ui.out.open(album::Quarry::new(species.id));
    }
    let Some(advice) = ui.drawing().then(|| game.advice(species.id)).flatten() else { return };
    let kit = advice.plan.as_ref().map(|plan| &plan.kit);
    for fact in DailyOrder::FACTS {
        let mut row = area.take_top(NEED_HEIGHT + 4).pad(0, 2);
        ui.rounded(row, ui.theme.raised.faded(0.35));
        album::check_mark(ui, row.take_right(16), advice.check(game, fact));
        album::point_picture(ui, game, row.take_left(28), &advice, fact);
        // A bait or a hook that will do is named even if it is not the favourite.
        let part = kit.and_then(|kit| match fact {
            Fact::Bait => kit.get(Socket::Lure).or(kit.get(Socket::Bait(0))),
            Fact::Hook => kit.get(Socket::Hook(0)),
            _ => None,
        });
        let want = part.map_or_else(|| album::want(words, game, species, fact), |part| ui.item_name(part.id));
        let (name, style) = match fact {
            Fact::Haunt if is_elsewhere(game, species) => {
                (words.get("order-elsewhere"), Style::TEXT.colour(ui.theme.accent))
            }
            Fact::Haunt => (words.of("water", species.water), ui.dim()),
            _ => (words.of("fact", fact.key()), ui.dim()),
        };
        let is_a_journey = fact == Fact::Haunt && species.water != game.water().id;
        let want = if is_a_journey { format!("{}: {want}", words.of("water", species.water)) } else { want };
        let mut lines = row.centred(row.w, LINE + ui.paragraph_height(row.w, &want, Style::TEXT));
        ui.user_label(lines.take_top(LINE), &name, style);
        ui.paragraph(lines, &want, Style::TEXT);
    }
}
