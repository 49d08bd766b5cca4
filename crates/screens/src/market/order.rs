//! The daily order: a sheet nailed to the wall, and a card that ticks what is already met.

use bite::Fact;
use canvas::Rect;
use game::market::DailyOrder;
use game::{Command, PlayerView, SpeciesCard};
use i18n::say;
use ui::input::Action;
use ui::{LINE, Style, Theme};

use super::counter::Counter;
use super::{Hints, Stall};
use crate::common::{ItemWidgets, Ui, name_or_noun};
use crate::knowledge::album;

const SHEET: (i32, i32) = (384, 164);
const TANK_WIDTH: i32 = 156;
const SLOT: (i32, i32) = (62, 54);
const NEED_HEIGHT: i32 = 39;

/// Whether the order would take a trophy, a record, a rare colour or a named fish, for want of a plainer one.
pub(super) fn takes_a_prize(game: PlayerView) -> bool {
    let netted = game.gear().keepnet().fish();
    game.ordered_fish().into_iter().any(|which| game.is_prized(&netted[which].fish))
}

impl Stall {
    pub(super) fn order(&mut self, ui: &mut Ui, game: PlayerView, counter: Counter) -> Hints {
        let Some((order, species)) = game.daily_order().zip(game.ordered_species()) else {
            return &[];
        };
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
    album::show_portrait(ui, game, room.take_left(TANK_WIDTH), species);
    room.take_left(10);
    ui.label(room.take_top(LINE + 4), &words.get("order-title"), Style::HEADING.colour(ui.theme.accent));
    ui.label(room.take_top(LINE + 1), &name_or_noun(words, species), Style::TEXT);
    let terms = say!(words, "order-terms", count = order.count, least = words.weight(order.least));
    ui.label(room.take_top(LINE + 1), &terms, ui.dim());
    let (status, colour) = if order.filled { ("order-filled", ui.theme.good) } else { ("order-until", ui.theme.dim) };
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

fn needs(ui: &mut Ui, game: PlayerView, mut area: Rect, species: SpeciesCard) {
    let words = ui.words;
    ui.label(area.take_top(LINE + 6), &words.get("order-needs"), Style::TEXT.colour(ui.theme.accent).centre());
    if ui.button(area.take_bottom(20), &words.get(album::pin_message(game, species.id))) {
        album::toggle_pin(ui, game, species.id);
    }
    // A bait or a hook that will do is ticked even if it is not the favourite, so the card shows that one.
    let kit = &game.gear().held_rod().kit;
    let fitted = |fact| {
        kit.parts().map(|(_, item)| item.id).find(|&id| match game.catalogue().hook(id) {
            Some(hook) => fact == Fact::Hook && species.hook().is_some_and(|ideal| ideal.suits(hook.number.into())),
            None => fact == Fact::Bait && species.liking(id) > Some(0.0),
        })
    };
    for (fact, met) in game.order_needs() {
        let mut row = area.take_top(NEED_HEIGHT + 4).pad(0, 2);
        ui.rounded(row, ui.theme.raised.faded(0.35));
        album::legends::tick_box(ui, row.take_right(20), met);
        let picture = row.take_left(28);
        let part = fitted(fact).or(album::wanted_part(game, species, fact));
        match part {
            Some(part) => ui.icon(picture, game.catalogue(), &part.into()),
            None if fact == Fact::Layer => {
                species.layer().into_iter().for_each(|layer| album::depth_gauge(ui, picture, layer))
            }
            None => ui.sprite(if fact == Fact::Hours { "icon_clock" } else { "icon_place" }, picture),
        }
        let (name, want) = match part {
            Some(part) => (words.of("fact", fact.key()), ui.item_name(part)),
            None if fact == Fact::Haunt => (album::want(words, game, species, fact), words.of("water", species.water)),
            None => (words.of("fact", fact.key()), album::want(words, game, species, fact)),
        };
        let mut lines = row.centred(row.w, LINE + ui.paragraph_height(row.w, &want, Style::TEXT));
        ui.user_label(lines.take_top(LINE), &name, ui.dim());
        ui.paragraph(lines, &want, Style::TEXT);
    }
}
