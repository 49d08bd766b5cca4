//! What the bot believes of a species: the facts on its card, and for the rest a guess from its silhouette.

use base::{
    Biome, Cover, Haunt, Ideal, ItemId, Liking, Rhythm, Rng, Span, Species, SpeciesId, Taste, Temper, Tier, WaterKind,
};
use bite::Fact;
use content::Depth;
use game::SpeciesCard;
use world::{Cell, Point};

use crate::Bot;
use crate::guide::Guide;

/// A common's favourite is taken to be among the first this many baits of its row in the guide.
const STAPLES: usize = 3;
/// How eagerly a fish is supposed to take a bait that is not its favourite.
const SECOND_CHOICE: f32 = 0.6;
/// The water is judged to this many metres from the bank where there is no boat, at marks this far apart.
const AN_ORDINARY_CAST: f32 = 14.0;
const MARKS_APART: usize = 3;

impl Bot<'_> {
    /// Each call guesses anew. `None` until there is a fish in the album to compare it with.
    pub(crate) fn hunch(&mut self, id: SpeciesId) -> Option<Species> {
        let (view, whims) = (self.game.host(), &mut self.whims);
        let card = view.card(id)?;
        if let Some(known) = card.revealed() {
            return Some(known.clone());
        }
        let guide = Guide::new(view, card)?;
        let size = guide.likely_size(whims)?;
        let (kin, rod) = (guide.kin(size.median)?, guide.known_rod().or_else(|| guide.rod_for(size.weight.max))?);
        let (line, reel) = guide.line_and_reel(rod, &size)?;
        let rodding = card.rodding();
        let taste = Taste {
            predator: guide.hunts(),
            baits: card.baits().map_or_else(|| guess_baits(&guide, card.tier, rod, whims), <[_]>::to_vec),
            layer: card.layer().unwrap_or(guide.layer()),
            hook: card.hook().or_else(|| guide.hook_for(size.median))?,
            line,
            reel: rodding.map_or(Ideal { best: reel.into(), ..kin.taste.reel }, |known| known.reel),
            rods: rodding.map_or_else(|| vec![rod], |known| known.rods.to_vec()),
            rigs: rodding.map_or_else(|| guide.rigs_for(rod), |known| known.rigs.to_vec()),
            ..kin.taste.clone()
        };
        Some(Species {
            id,
            water: card.water,
            tier: card.tier,
            look: card.look(),
            size,
            temper: Temper { teeth: card.has_teeth().unwrap_or(guide.has_teeth()), ..kin.temper },
            taste,
            haunt: card.haunt().copied().unwrap_or_else(|| guess_haunt(&guide, card, kin, self.manner.reads_the_water)),
            // Times are read from the card itself, so these must rule no hour out.
            rhythm: Rhythm { seasons: [1.0; _], weather: [1.0; _], peak: 1.0, lull: 1.0, ..kin.rhythm },
            abundance: 1.0,
            ..kin.clone()
        })
    }

    /// Narrows a hunch to one of its baits, most often the favourite.
    pub(crate) fn settle_on_a_bait(&mut self, hunch: &mut Species) {
        let stocked =
            |liking: &&Liking| self.price(liking.0).is_some() || self.gear().count(self.catalogue(), liking.0) > 0;
        let baits: Vec<_> = hunch.taste.baits.iter().filter(stocked).copied().collect();
        let sure = if self.game.host().known(hunch.id).has(Fact::Bait) { 12 } else { 2 };
        if let Some(choice) = self.whims.weighted(baits.iter().map(|liking| liking.1.powi(sure))) {
            hunch
                .taste
                .baits
                .iter_mut()
                .filter(|liking| liking.0 != baits[choice].0)
                .for_each(|liking| liking.1 /= 4.0);
        }
    }
}

/// Common fish take the first baits of their row, and a rarer one favours something near its end.
fn guess_baits(guide: &Guide, tier: Tier, rod: ItemId, whims: &mut Rng) -> Vec<Liking> {
    let mut menu = guide.menu(rod);
    let favourites = if tier == Tier::Common { 0..STAPLES.min(menu.len()) } else { menu.len() / 2..menu.len() };
    let favourite = favourites.start + whims.below(favourites.len());
    menu.swap(0, favourite);
    if tier != Tier::Common {
        whims.shuffle(&mut menu[1..]);
    }
    let likings = [1.0].into_iter().chain(std::iter::repeat(SECOND_CHOICE));
    menu.into_iter().zip(likings).take(guide.baits_taken()).map(|(bait, liking)| Liking(bait, liking)).collect()
}

/// The shallows, the slopes and the deeps are each taken for about half of the water that can be fished.
fn guess_haunt(guide: &Guide, card: SpeciesCard, kin: &Species, judges_depth: bool) -> Haunt {
    let water = guide.water;
    let marks = |metres: f32| (1..metres as usize).step_by(MARKS_APART).map(|metre| metre as f32 + 0.5);
    let rows = marks(if water.has_boat { water.reach() } else { AN_ORDINARY_CAST });
    let mut cells: Vec<Cell> =
        rows.flat_map(|y| marks(water.length()).map(move |x| water.cell(Point::new(x, y)))).collect();
    cells.sort_by(|a, b| a.depth.total_cmp(&b.depth));
    let quartile = |nth: usize| cells[nth * cells.len() / 4].depth;
    let (anatomy, look) = (guide.anatomy(), card.look());
    let (body, fins) = (&anatomy.bodies[&look.body], &anatomy.fins[&look.fins]);
    let anywhere = Span::new(0.0, Haunt::BOUNDLESS);
    let is_offered = |cover: &Cover| cells.iter().any(|cell| cell.cover == *cover);
    Haunt {
        waters: [1.0; WaterKind::ALL.len()],
        biomes: [1.0; Biome::ALL.len()],
        depth: match body.depth {
            _ if !judges_depth => anywhere,
            Depth::Shallows => Span::new(0.0, quartile(2)),
            Depth::Slopes => Span::new(quartile(1), quartile(3)),
            Depth::Deeps => Span::new(quartile(2), Haunt::BOUNDLESS),
        },
        width: anywhere,
        // Rare fish keep further out than their tails say.
        distance: anatomy.tails[&look.tail].distance + card.tier.index() as u8,
        bed: body.bed,
        cover: fins.cover.iter().copied().find(is_offered).unwrap_or(Cover::Open),
        current: fins.current,
        ..kin.haunt
    }
}
