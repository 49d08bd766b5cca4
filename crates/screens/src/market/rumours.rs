//! Rumours: the shadows of uncaught fish, and what has been heard of each.

use bite::{Fact, Facts};
use canvas::Rect;
use game::legends::TALE_PARTS;
use game::{Command, PlayerView, SpeciesCard};
use i18n::say;
use ui::input::Action;
use ui::{LINE, Style};

use super::counter::{Counter, FISH, ware};
use super::{Hints, Stall};
use crate::common::Ui;
use crate::knowledge::album::{self, legends};

const TANK_HEIGHT: i32 = 84;

impl Stall {
    pub(super) fn rumours(&mut self, ui: &mut Ui, game: PlayerView, counter: Counter) -> Hints {
        let open = game.content().waters.iter().map(|water| water.id).filter(|&id| game.check_open(id).is_ok());
        let of_words = game.word_cards().filter(|species| game.check_open(species.water).is_ok());
        let mut uncaught: Vec<_> = open
            .flat_map(|water| game.local_cards(water))
            .chain(of_words)
            .filter(|species| !species.is_caught())
            .collect();
        uncaught.sort_by_key(|species| (species.water != game.water().id, game.pinned() != Some(species.id)));
        for (index, cell) in self.cells(ui, counter, FISH, uncaught.len()) {
            let (species, words) = (uncaught[index], ui.words);
            let (rumour, buy) = (game.rumour(species.id), Command::BuyRumour(species.id));
            let price = rumour.map(|rumour| rumour.price).unwrap_or_default();
            let response = ware(ui, cell, species.id.as_str(), price, game.check(&buy).is_ok());
            crate::knowledge::likeness(ui, Rect { h: cell.h - LINE - 5, ..cell }.pad(4, 0), species);
            pips(ui, Rect::new(cell.x + 6, cell.bottom() - 16, cell.w - 11, 3), game, species);
            if game.pinned() == Some(species.id) {
                ui.sprite("album_pin", Rect::new(cell.right() - 14, cell.y + 1, 12, 12));
            }
            if !response.focused {
                continue;
            }
            card(ui, game, counter.card.inset(5), species, rumour.and_then(|rumour| rumour.fact));
            if response.alt {
                ui.out.open(album::Quarry::new(species.id));
            }
            let Some(rumour) = rumour else {
                counter.warn(ui, &words.get("rumour-all-told"));
                continue;
            };
            let next_part = || legends::tale_topic(words, game.legend_card(species.id).map_or(0, |it| it.tale().len()));
            let topic = rumour.fact.map_or_else(next_part, |fact| words.of("fact", fact.key()));
            counter.offer(ui, game, buy.clone(), &say!(words, "rumour-next", topic = topic.to_lowercase()));
            if response.used {
                ui.out.send(buy);
            }
        }
        &[(Action::Alt, "album-plan"), (Action::Confirm, "rumour-buy")]
    }
}

/// One for each part of a legend's tale and for each fact, lit once it is known.
fn pips(ui: &mut Ui, area: Rect, game: PlayerView, species: SpeciesCard) {
    let (heard, parts) = game.legend_card(species.id).map_or((0, 0), |legend| (legend.parts_heard(), TALE_PARTS));
    let known = heard + species.facts().iter().count();
    for (index, pip) in area.grid(parts + Fact::ALL.len(), 1, 1).enumerate() {
        ui.canvas.fill(pip, if index < known { ui.theme.good } else { ui.theme.well.faded(0.6) });
    }
}

fn card(ui: &mut Ui, game: PlayerView, mut area: Rect, species: SpeciesCard, next: Option<Fact>) {
    ui.describe_focus(area);
    let words = ui.words;
    let (legend, tank) = (game.legend_card(species.id), area.take_top(TANK_HEIGHT));
    // What its tale has given away stays in view, whatever he goes on to.
    match legend.filter(|legend| legend.parts_heard() > 0) {
        Some(legend) => legends::conditions_heard(ui, tank.pad(0, 3), legend),
        None => album::show_portrait(ui, game, tank, species),
    }
    area.take_top(3);
    let name = legend.and_then(|legend| legend.name());
    let title = name.map_or_else(|| album::title_of(ui, game, species), |name| words.species_name(name));
    ui.user_label(area.take_top(LINE), &title, Style::TEXT.colour(ui.theme.accent).centre());
    let kind = format!("{} · {}", words.of("tier", species.tier.key()), words.of("water", species.water));
    ui.user_label(area.take_top(LINE + 3), &kind, ui.dim().centre());
    // The last part of a tale stays up until he goes on to the legend's habits, of which its bait is the first.
    let is_telling = (next.is_none() && species.facts() != Facts::ALL) || next == Some(Fact::Bait);
    if let Some(part) = legend.and_then(|legend| legend.tale().pop()).filter(|_| is_telling) {
        ui.paragraph(area, &legends::tell(words, &part), Style::TEXT);
        return;
    }
    if species.facts().iter().next().is_none() {
        return album::marks::centred_paragraph(ui, area, &words.get("rumour-what-for"));
    }
    for (row, fact) in species.facts().iter().enumerate() {
        let mut line = area.take_top(LINE);
        if row % 2 == 0 {
            ui.canvas.fill(line.pad(-2, 0), ui.theme.raised.faded(0.35));
        }
        line.take_left(ui.label(line, &words.of("fact", fact.key()), ui.dim()) + 4);
        ui.user_label(line, &album::want(words, game, species, fact), Style::TEXT.right());
    }
}
