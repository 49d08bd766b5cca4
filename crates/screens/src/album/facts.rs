//! What has been learned of a species' tastes and haunt, as pictures. The charts show its times.

use base::{Grams, Haunt, ItemId, Layer, Season, Species, Weather};
use bite::Fact;
use canvas::{Colour, Rect, hex};
use fight::Condition;
use game::Game;
use i18n::{Words, say};
use tackle::{Catalogue, Item};

use crate::ui::{LINE, Style, Ui};

const ROWS: usize = 5;
const ICON: i32 = 26;
/// It holds the rods and lines, whose names are the longest.
const LEFT_COLUMN: i32 = 162;
const BAIT: Colour = hex(0xffd479);
/// The facts that sit two to a row, between the baits and the haunt.
const PAIRED: [Fact; 6] = [Fact::Hook, Fact::Layer, Fact::Line, Fact::Leader, Fact::Rod, Fact::Groundbait];

/// Looks best at about 295 by 165.
pub(super) fn show(ui: &mut Ui, game: &Game, area: Rect, species: &Species) {
    let rows: Vec<_> = area.grid(1, ROWS, 2).collect();
    let pairs = rows[1..ROWS - 1].iter().flat_map(|&(mut row)| [row.take_left(LEFT_COLUMN), row]).zip(PAIRED);
    for (cell, fact) in pairs.chain([(rows[0], Fact::Bait), (rows[ROWS - 1], Fact::Haunt)]) {
        let mut room = cell.centred(cell.w, ICON + 2);
        let slot = room.take_left(ICON).pad(0, 1);
        room.take_left(4);
        ui.well(slot);
        if game.known(species.id).has(fact) {
            known(ui, game, [slot, room], species, fact);
        } else {
            ui.label(slot, "?", Style::HEADING.colour(ui.theme.dim).centre());
            two_lines(ui, room, &ui.words.of("fact", fact.key()), "");
        }
    }
}

fn known(ui: &mut Ui, game: &Game, [slot, mut room]: [Rect; 2], species: &Species, fact: Fact) {
    let (words, taste, catalogue) = (ui.words, &species.taste, game.catalogue());
    match wanted_part(game, species, fact) {
        Some(id) => ui.icon(slot, catalogue, &Item::new(id)),
        None if fact == Fact::Layer => depth_gauge(ui, slot, taste.layer),
        None if fact == Fact::Haunt => ui.sprite("icon_place", slot),
        None => ui.canvas.fill(slot.centred(9, 2), ui.theme.dim),
    }
    let (mut name, mut value) = (words.of("fact", fact.key()), want(words, game, species, fact));
    match fact {
        Fact::Bait => {
            name = topic(words, game, species, fact);
            for liking in taste.baits.iter().skip(1).rev() {
                let mut cell = room.take_right(ICON + 2);
                ui.bar(cell.take_bottom(4).pad(3, 0), liking.1, ui.theme.good);
                ui.icon(cell, catalogue, &Item::new(liking.0));
            }
        }
        Fact::Rod => {
            let rod = wanted_part(game, species, fact);
            value = rod.map_or(value, |rod| words.of("item", rod));
            match rod.and_then(|rod| rigging(catalogue, species, rod)) {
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
            (name, value) =
                (surroundings(words, &species.haunt), format!("{value} · {}", depths(words, &species.haunt)))
        }
        _ => {}
    }
    if fact != Fact::Groundbait {
        return two_lines(ui, room, &name, &value);
    }
    for (id, share) in [("fact-grind", taste.fraction), ("fact-richness", taste.nutrition)] {
        let mut line = room.take_top(LINE + 1);
        ui.bar(line.take_right(48).pad(0, 4), share, ui.theme.water);
        ui.label(line, &words.get(id), ui.dim());
    }
}

fn two_lines(ui: &mut Ui, mut room: Rect, name: &str, value: &str) {
    ui.label(room.take_top(LINE + 1), name, ui.dim());
    ui.label(room, value, Style::TEXT);
}

/// The item that would satisfy a species on one point.
pub(crate) fn wanted_part(game: &Game, species: &Species, fact: Fact) -> Option<ItemId> {
    let (taste, catalogue) = (&species.taste, game.catalogue());
    match fact {
        Fact::Bait => taste.baits.first().map(|liking| liking.0),
        Fact::Hook => {
            let hooks = catalogue.hooks().map(|(id, hook)| (id, taste.hook.score(f32::from(hook.number))));
            hooks.max_by(|a, b| a.1.total_cmp(&b.1)).map(|(id, _)| id)
        }
        Fact::Line => Some(taste.line),
        Fact::Leader => {
            catalogue.leaders().find(|(_, leader)| species.temper.teeth && leader.protection >= 1.0).map(|(id, _)| id)
        }
        Fact::Rod if game.legend(species.id).is_some_and(|legend| legend.gate.conditions.contains(&Condition::Ice)) => {
            catalogue.blanks().find(|(_, blank)| blank.ice).map(|(id, _)| id)
        }
        Fact::Rod => taste.rods.first().copied(),
        Fact::Groundbait => Some(ItemId::of("groundbait_base")),
        Fact::Layer | Fact::Haunt | Fact::Hours | Fact::Season | Fact::Weather => None,
    }
}

/// What a species wants on one point, in a word or two.
pub(crate) fn want(words: &Words, game: &Game, species: &Species, fact: Fact) -> String {
    let Species { taste, rhythm, .. } = species;
    let best = |factors: &[f32]| (0..factors.len()).min_by(|&a, &b| factors[b].total_cmp(&factors[a])).unwrap_or(0);
    match fact {
        Fact::Layer => words.of("layer", taste.layer.key()),
        Fact::Haunt => words.of("spot", game.haunt(species.id).map_or(species.haunt.stronghold, |(spot, _)| spot)),
        Fact::Leader if species.temper.teeth => words.get("fact-needed"),
        Fact::Hours => words.time_of_day(rhythm.hours),
        Fact::Season => words.of("season", Season::ALL[best(&rhythm.seasons)].key()),
        Fact::Weather => words.of("weather", Weather::ALL[best(&rhythm.weather)].key()),
        _ => {
            let part = lacking_rig(game, species, fact).or(wanted_part(game, species, fact));
            part.map_or_else(|| words.get("fact-not-needed"), |id| part_name(words, game.catalogue(), species, id))
        }
    }
}

/// What [`want`] speaks of.
pub(crate) fn topic(words: &Words, game: &Game, species: &Species, fact: Fact) -> String {
    let is_lure = || wanted_part(game, species, fact).is_some_and(|id| game.catalogue().lure(id).is_some());
    match fact {
        Fact::Rod if lacking_rig(game, species, fact).is_some() => words.get("factor-rig"),
        Fact::Bait if is_lure() => words.get("fact-lure"),
        _ => words.of("fact", fact.key()),
    }
}

/// The rig that a species wants, if the rod in hand suits it and the rig on that rod does not.
fn lacking_rig(game: &Game, species: &Species, fact: Fact) -> Option<ItemId> {
    let (taste, kit) = (&species.taste, &game.gear(game.me()).held_rod().kit);
    let is_lacking = fact == Fact::Rod
        && taste.rods.contains(&kit.blank().id)
        && kit.rig(game.catalogue()).is_none_or(|(rig, _)| !taste.rigs.contains(&rig));
    taste.rigs.first().copied().filter(|_| is_lacking)
}

/// A lure is named with the weight, of those that can be tied, that suits the species best.
fn part_name(words: &Words, catalogue: &Catalogue, species: &Species, id: ItemId) -> String {
    let suits = |weight: &&Grams| bite::lure_size(**weight, species.size.median);
    let weight = catalogue.lure(id).and_then(|lure| lure.weights.iter().max_by(|a, b| suits(a).total_cmp(&suits(b))));
    let name = words.of("item", id);
    weight.map_or_else(|| name.clone(), |&weight| format!("{name}, {}", words.weight(weight)))
}

/// What goes on `rod` for a species: its rig, unless that is built in, and the size of its reel.
fn rigging(catalogue: &Catalogue, species: &Species, rod: ItemId) -> Option<(Option<ItemId>, u16)> {
    let (taste, blank) = (&species.taste, catalogue.blank(rod)?);
    let seat = blank.seat?;
    let sizes = catalogue.reels().map(|(_, reel)| reel.size).filter(|&size| seat.contains(size));
    let size = sizes.min_by_key(|&size| (f32::from(size) - taste.reel.best).abs() as u32)?;
    Some((taste.rigs.first().copied().filter(|_| blank.rig.is_none()), size))
}

fn depths(words: &Words, haunt: &Haunt) -> String {
    let [least, most] = [haunt.depth.min, haunt.depth.max].map(|metres| words.metres(metres));
    match (haunt.depth.min > 0.0, haunt.depth.max < Haunt::BOUNDLESS) {
        (true, true) => say!(words, "fact-depth-between", least = least, most = most),
        (true, false) => say!(words, "fact-depth-from", least = least),
        (false, true) => say!(words, "fact-depth-to", most = most),
        (false, false) => words.get("fact-depth-any"),
    }
}

fn surroundings(words: &Words, haunt: &Haunt) -> String {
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
    use tackle::{Order, Socket};

    use super::*;
    use crate::testing::{CONTENT, FILES};

    #[test]
    fn a_clue_names_the_rig_when_the_rod_is_right_and_a_lures_weight() {
        let words = Words::new(i18n::Language::English, FILES.under("locales/")).unwrap();
        let mut game = Game::new(CONTENT.clone(), CONTENT.album("fishing-v1").unwrap(), 1, Mode::Sandbox);
        let (album, feeder) = (game.album().species.clone(), ItemId::of("rod_feeder"));
        let species = album.iter().find(|species| species.taste.rods[0] == feeder).unwrap();
        assert_eq!(want(&words, &game, species, Fact::Rod), words.of("item", feeder));
        let (kit, _) = game.gear(game.me()).rods().find(|(_, rod)| rod.kit.blank().id == feeder).unwrap();
        for order in [Order::Hold(kit), Order::Fit(kit, Socket::Rig, ItemId::of("rig_ledger").into())] {
            game.step(&Inputs::command(order));
        }
        assert_eq!(want(&words, &game, species, Fact::Rod), words.of("item", species.taste.rigs[0]));

        let hunter = album.iter().find(|species| CONTENT.catalogue.lure(species.taste.baits[0].0).is_some()).unwrap();
        assert!(want(&words, &game, hunter, Fact::Bait).ends_with('g'));
    }
}
