//! What has been learned of a species' tastes and haunt, as pictures. The charts show its times.

use base::{Haunt, ItemId, Layer};
use bite::Fact;
use canvas::{Colour, Rect, hex};
use fight::Condition;
use game::{PlayerView, SpeciesCard};
use i18n::{Localizer, say};
use tackle::{Catalogue, Item};
use ui::{LINE, Style};

use crate::common::{ItemWidgets, Ui};

const ROWS: usize = 5;
const ICON: i32 = 26;
/// It holds the rods and lines, whose names are the longest.
const LEFT_COLUMN: i32 = 162;
const BAIT: Colour = hex(0xffd479);
/// A species may have several rods, and its card shows each for this many steps in turn.
const STEPS_PER_ROD: u32 = 150;
/// The facts that sit two to a row, between the baits and the haunt.
const PAIRED: [Fact; 6] = [Fact::Hook, Fact::Layer, Fact::Line, Fact::Leader, Fact::Rod, Fact::Groundbait];

/// Looks best at about 295 by 165.
pub(super) fn show(ui: &mut Ui, game: PlayerView, area: Rect, species: SpeciesCard) {
    let rows: Vec<_> = area.grid(1, ROWS, 2).collect();
    let pairs = rows[1..ROWS - 1].iter().flat_map(|&(mut row)| [row.take_left(LEFT_COLUMN), row]).zip(PAIRED);
    for (cell, fact) in pairs.chain([(rows[0], Fact::Bait), (rows[ROWS - 1], Fact::Haunt)]) {
        show_one(ui, game, cell, species, fact);
    }
}

pub(super) fn show_one(ui: &mut Ui, game: PlayerView, cell: Rect, species: SpeciesCard, fact: Fact) {
    let mut room = cell.centred(cell.w, ICON + 2);
    let slot = room.take_left(ICON).pad(0, 1);
    room.take_left(4);
    ui.well(slot);
    if species.facts().has(fact) {
        known(ui, game, [slot, room], species, fact);
    } else {
        ui.label(slot, "?", Style::HEADING.colour(ui.theme.dim).centre());
        two_lines(ui, room, &ui.words.of("fact", fact.key()), "");
    }
}

fn known(ui: &mut Ui, game: PlayerView, [slot, mut room]: [Rect; 2], species: SpeciesCard, fact: Fact) {
    let (words, catalogue) = (ui.words, game.catalogue());
    let first = wanted_part(game, species, fact);
    let part = first.map(|rod| rod_in_turn(ui, slot, species, rod));
    match (part, fact, species.layer()) {
        (Some(id), ..) => ui.icon(slot, catalogue, &Item::new(id)),
        (_, Fact::Layer, Some(layer)) => depth_gauge(ui, slot, layer),
        (_, Fact::Haunt, _) => ui.sprite("icon_place", slot),
        _ => ui.canvas.fill(slot.centred(9, 2), ui.theme.dim),
    }
    let (mut name, mut value) = (words.of("fact", fact.key()), want(words, game, species, fact));
    match fact {
        Fact::Bait => {
            name = topic(words, game, species, fact);
            for liking in species.baits().unwrap_or_default().iter().skip(1).rev() {
                let mut cell = room.take_right(ICON + 2);
                ui.bar(cell.take_bottom(4).pad(3, 0), liking.1, ui.theme.good);
                ui.icon(cell, catalogue, &Item::new(liking.0));
            }
        }
        Fact::Rod => {
            value = part.map_or(value, |rod| words.of("item", rod));
            match part.and_then(|rod| rigging(catalogue, species, rod)) {
                Some((None, size)) => name = say!(words, "fact-reel", size = size.to_string()),
                // The rig's name takes the line, so the reel's size goes on the picture.
                Some((Some(rig), size)) => {
                    name = words.of("item", rig);
                    let foot = Rect { y: slot.bottom() - 8, h: 9, ..slot.pad(-2, 0) };
                    ui.label(foot, &size.to_string(), Style::FIGURES.colour(Colour::WHITE).outlined().centre());
                }
                None => {}
            }
        }
        Fact::Haunt => {
            if let Some(haunt) = species.haunt() {
                (name, value) = (surroundings(words, haunt), format!("{value} · {}", depths(words, haunt)));
            }
        }
        _ => {}
    }
    let Some(feed) = species.feed().filter(|_| fact == Fact::Groundbait) else {
        return two_lines(ui, room, &name, &value);
    };
    for (id, share) in [("fact-grind", feed.fraction), ("fact-richness", feed.nutrition)] {
        let mut line = room.take_top(LINE + 1);
        ui.bar(line.take_right(48).pad(0, 4), share, ui.theme.water);
        ui.label(line, &words.get(id), ui.dim());
    }
}

/// `first`, or whichever of the rods that follow it on the card has its turn. A row of pips counts them.
fn rod_in_turn(ui: &mut Ui, slot: Rect, species: SpeciesCard, first: ItemId) -> ItemId {
    let rods = species.rodding().map_or(&[][..], |rodding| rodding.rods);
    if rods.len() < 2 || rods[0] != first {
        return first;
    }
    let turn = (ui.age / STEPS_PER_ROD) as usize % rods.len();
    for nth in 0..rods.len() {
        let pip = Rect::new(slot.x + 2 + 3 * nth as i32, slot.y + 2, 2, 2);
        ui.canvas.fill(pip, if nth == turn { BAIT } else { ui.theme.dim });
    }
    rods[turn]
}

fn two_lines(ui: &mut Ui, mut room: Rect, name: &str, value: &str) {
    ui.label(room.take_top(LINE + 1), name, ui.dim());
    ui.label(room, value, Style::TEXT);
}

/// The item that is known to satisfy a species on one point.
fn wanted_part(game: PlayerView, species: SpeciesCard, fact: Fact) -> Option<ItemId> {
    let catalogue = game.catalogue();
    let under_ice = || game.legend_card(species.id).is_some_and(|it| it.known_conditions().contains(&Condition::Ice));
    match fact {
        Fact::Bait => species.baits()?.first().map(|liking| liking.0),
        Fact::Hook => {
            let ideal = species.hook()?;
            let hooks = catalogue.hooks().map(|(id, hook)| (id, ideal.score(f32::from(hook.number))));
            hooks.max_by(|a, b| a.1.total_cmp(&b.1)).map(|(id, _)| id)
        }
        Fact::Line => species.line(),
        Fact::Leader if species.has_teeth()? => {
            catalogue.leaders().find(|(_, leader)| leader.protection >= 1.0).map(|(id, _)| id)
        }
        Fact::Rod if under_ice() => catalogue.blanks().find(|(_, blank)| blank.ice).map(|(id, _)| id),
        Fact::Rod => species.rodding()?.rods.first().copied(),
        Fact::Groundbait => Some(ItemId::of("groundbait_base")),
        Fact::Leader | Fact::Layer | Fact::Haunt | Fact::Hours | Fact::Season | Fact::Weather => None,
    }
}

/// What a species wants on one point, in a word or two, or a question mark until that is known.
pub fn want(words: &Localizer, game: PlayerView, species: SpeciesCard, fact: Fact) -> String {
    let part = || lacking_rig(game, species, fact).or(wanted_part(game, species, fact));
    let known = match fact {
        Fact::Layer => species.layer().map(|layer| words.of("layer", layer.key())),
        Fact::Haunt => species.haunt().map(|haunt| words.of("spot", haunt.stronghold)),
        Fact::Leader => {
            species.has_teeth().map(|teeth| words.get(if teeth { "fact-needed" } else { "fact-not-needed" }))
        }
        Fact::Hours => species.hours().map(|hours| words.time_of_day(hours)),
        Fact::Season => species.best_season().map(|season| words.of("season", season.key())),
        Fact::Weather => species.best_weather().map(|weather| words.of("weather", weather.key())),
        Fact::Bait | Fact::Hook | Fact::Line | Fact::Rod | Fact::Groundbait => {
            part().map(|id| part_name(words, species, id))
        }
    };
    known.unwrap_or_else(|| "?".to_owned())
}

/// What [`want`] speaks of.
pub(crate) fn topic(words: &Localizer, game: PlayerView, species: SpeciesCard, fact: Fact) -> String {
    let is_lure = || wanted_part(game, species, fact).is_some_and(|id| game.catalogue().lure(id).is_some());
    match fact {
        Fact::Rod if lacking_rig(game, species, fact).is_some() => words.get("factor-rig"),
        Fact::Bait if is_lure() => words.get("fact-lure"),
        _ => words.of("fact", fact.key()),
    }
}

/// The rig that a species wants, if the rod in hand suits it and the rig on that rod does not.
fn lacking_rig(game: PlayerView, species: SpeciesCard, fact: Fact) -> Option<ItemId> {
    let (taste, kit) = (species.rodding()?, &game.gear().held_rod().kit);
    let is_lacking = fact == Fact::Rod
        && taste.rods.contains(&kit.blank().id)
        && kit.rig(game.catalogue()).is_none_or(|(rig, _)| !taste.rigs.contains(&rig));
    taste.rigs.first().copied().filter(|_| is_lacking)
}

/// A lure is named with the weight, of those that can be tied, that suits the species best.
fn part_name(words: &Localizer, species: SpeciesCard, id: ItemId) -> String {
    let name = words.of("item", id);
    species.lure_weight(id).map_or_else(|| name.clone(), |weight| format!("{name}, {}", words.weight(weight)))
}

/// What goes on `rod` for a species: its rig, unless that is built in, and the size of its reel.
fn rigging(catalogue: &Catalogue, species: SpeciesCard, rod: ItemId) -> Option<(Option<ItemId>, u16)> {
    let (taste, blank) = (species.rodding()?, catalogue.blank(rod)?);
    let seat = blank.seat?;
    let sizes = catalogue.reels().map(|(_, reel)| reel.size).filter(|&size| seat.contains(size));
    let size = sizes.min_by_key(|&size| (f32::from(size) - taste.reel.best).abs() as u32)?;
    Some((taste.rigs.first().copied().filter(|_| blank.rig.is_none()), size))
}

fn depths(words: &Localizer, haunt: &Haunt) -> String {
    let [least, most] = [haunt.depth.min, haunt.depth.max].map(|metres| words.metres(metres));
    match (haunt.depth.min > 0.0, haunt.depth.max < Haunt::BOUNDLESS) {
        (true, true) => say!(words, "fact-depth-between", least = least, most = most),
        (true, false) => say!(words, "fact-depth-from", least = least),
        (false, true) => say!(words, "fact-depth-to", most = most),
        (false, false) => words.get("fact-depth-any"),
    }
}

fn surroundings(words: &Localizer, haunt: &Haunt) -> String {
    let names = [("cover", haunt.cover.key()), ("bed", haunt.bed.key()), ("current", haunt.current.key())];
    names.map(|(family, key)| words.of(family, key)).join(" · ")
}

/// A column of water with a bait at one of the float's three stops.
pub(crate) fn depth_gauge(ui: &mut Ui, area: Rect, layer: Layer) {
    let mut column = area.centred(18, 22);
    let x = column.centre().0;
    column.take_top(3);
    let bed = column.take_bottom(2);
    ui.canvas.fill(bed, ui.theme.trim);
    for (band, depth) in column.grid(1, 3, 0).zip([0.0, 0.2, 0.4]) {
        ui.canvas.fill(Rect { h: band.h + 1, ..band }.intersect(column), ui.theme.water.mix(ui.theme.outline, depth));
    }
    let bait = column.y + 2 + 6 * layer.index() as i32;
    ui.canvas.line((x, column.y), (x, bait), Colour::WHITE);
    ui.canvas.fill(Rect::new(x - 1, column.y - 3, 3, 3), ui.theme.bad);
    ui.rounded(Rect::new(x - 2, bait - 1, 5, 4), BAIT);
}

#[cfg(test)]
mod tests {
    use game::{Inputs, Mode};
    use tackle::{GearCommand, Socket};

    use super::*;
    use crate::testing::{CONTENT, FILES};

    #[test]
    fn a_clue_names_the_rig_when_the_rod_is_right_and_a_lures_weight() {
        let words = Localizer::new(i18n::Language::English, FILES.under("locales/")).unwrap();
        let mut game = game::Game::new(CONTENT.clone(), CONTENT.album("fishing-v1").unwrap(), 1, Mode::Sandbox);
        let (album, feeder) = (game.truth().album().species.clone(), ItemId::of("rod_feeder"));
        let species = album.iter().find(|species| species.taste.rods[0] == feeder).unwrap();
        assert_eq!(
            want(&words, game.host(), game.host().card(species.id).unwrap(), Fact::Rod),
            words.of("item", feeder)
        );
        let (kit, _) = game.host().gear().rods().find(|(_, rod)| rod.kit.blank().id == feeder).unwrap();
        for order in [GearCommand::Hold(kit), GearCommand::Fit(kit, Socket::Rig, ItemId::of("rig_ledger").into())] {
            game.step(&Inputs::command(order));
        }
        assert_eq!(
            want(&words, game.host(), game.host().card(species.id).unwrap(), Fact::Rod),
            words.of("item", species.taste.rigs[0])
        );

        let hunter = album.iter().find(|species| CONTENT.catalogue.lure(species.taste.baits[0].0).is_some()).unwrap();
        assert!(want(&words, game.host(), game.host().card(hunter.id).unwrap(), Fact::Bait).ends_with('g'));
    }
}
