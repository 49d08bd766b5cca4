//! The pages that packs add, which follow the crab pots.

use base::{PackId, SpeciesId};
use canvas::Rect;
use content::PackListing;
use game::{PlayerView, SpeciesCard};
use i18n::say;
use world::Creature;

use super::{COLUMNS, ROWS, marks, traps};
use crate::common::Ui;

const FISH_TO_A_LEAF: usize = COLUMNS * ROWS;

/// One page of one pack. It holds fish or creatures, never both.
pub(super) struct Leaf<'a> {
    pack: PackId,
    pub(super) fish: Vec<SpeciesCard<'a>>,
    pub(super) creatures: Vec<&'a Creature>,
}

pub(super) fn leaves(game: PlayerView<'_>) -> Vec<Leaf<'_>> {
    let mut leaves = Vec::new();
    for PackListing { id, species, creatures } in game.content().packs() {
        let cards = |ids: &[SpeciesId]| ids.iter().filter_map(|&id| game.card(id)).collect();
        leaves.extend(species.chunks(FISH_TO_A_LEAF).map(cards).map(|fish| Leaf {
            pack: id,
            fish,
            creatures: Vec::new(),
        }));
        let creatures = creatures.iter().filter_map(|&creature| game.content().creature(creature));
        let (salt, fresh): (Vec<_>, Vec<_>) = creatures.partition(|creature| creature.salt);
        let (mut salt, mut fresh) = (salt.chunks(traps::COLUMNS), fresh.chunks(traps::COLUMNS));
        let shelves = || Some([fresh.next().unwrap_or_default(), salt.next().unwrap_or_default()].concat());
        let filled = std::iter::from_fn(shelves).take_while(|creatures| !creatures.is_empty());
        leaves.extend(filled.map(|creatures| Leaf { pack: id, fish: Vec::new(), creatures }));
    }
    leaves
}

/// The fish that share a leaf with `id`; `None` if no pack added it.
pub(super) fn neighbours(game: PlayerView<'_>, id: SpeciesId) -> Option<Vec<SpeciesCard<'_>>> {
    leaves(game).into_iter().map(|leaf| leaf.fish).find(|fish| fish.iter().any(|species| species.id == id))
}

/// The pack's name, how full the leaf is, and a way to turn it. Returns the leaf to show next.
pub(super) fn strip(ui: &mut Ui, game: PlayerView, mut area: Rect, leaves: &[Leaf], open: usize) -> usize {
    let (words, leaf) = (ui.words, &leaves[open]);
    let mut turn = 0;
    if leaves.len() > 1 {
        turn =
            ui.stepper(area.take_right(110), "", &say!(words, "album-count", found = open + 1, total = leaves.len()));
    }
    let name_width =
        ui.user_label(Rect { w: area.w / 2, ..area }.pad(2, 0), &words.of("pack", leaf.pack), ui::Style::TEXT);
    area.take_left(name_width + 8);
    let fish = leaf.fish.iter().filter(|species| species.is_caught()).count();
    let creatures = leaf.creatures.iter().filter(|creature| game.creature_record(creature.id).is_some()).count();
    marks::progress(ui, area, fish + creatures, leaf.fish.len() + leaf.creatures.len());
    (open as i32 + turn).rem_euclid(leaves.len() as i32) as usize
}
