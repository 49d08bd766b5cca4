//! `Guide`: what "How to read a fish" says of one silhouette, with the fish in the album to give it figures.
//!
//! The guide calls a body light, middling or heavy and a mouth small, usual or big. It gives no weights, hooks or lines,
//! so those come from comparing the silhouette with fish that have been caught.

use base::{Body, Centimetres, Grams, Ideal, ItemId, Layer, Rng, Size, Span, Species, Tier, WaterId};
use content::{Anatomy, Diet};
use game::{PlayerView, SpeciesCard};
use tackle::Part;
use world::Water;

/// Rules of thumb: how many times heavier a fish is for each tier, each class of bulk and each later water.
const HEAVIER: [f32; 3] = [3.0, 2.0, 1.4];
/// A weight is judged from this many of the caught fish that are most like it.
const COMPARED_WITH: usize = 3;
/// A guess at a weight strays by up to this factor either way, and is moved by its powers until the card agrees.
const STRAY: f32 = 1.5;
const CORRECTIONS: [i32; 9] = [0, -1, 1, -2, 2, -3, 3, -4, 4];
/// Hook numbers between one class of mouth and the next, and by which a guess may miss the card's hook.
const A_MOUTH: f32 = 2.0;
const HOOK_SLACK: f32 = 2.0;

pub(crate) struct Guide<'a> {
    pub(crate) water: &'a Water,
    view: PlayerView<'a>,
    card: SpeciesCard<'a>,
    body: Body,
    caught: Vec<&'a Species>,
}

fn times_apart(one: Grams, other: Grams) -> f32 {
    (one.kg() / other.kg()).ln().abs()
}

fn scaled(size: &Size, median: Grams) -> Size {
    let scale = median.kg() / size.median.kg();
    let grams = |weight: Grams| Grams((weight.0 as f32 * scale) as u32);
    let length = |length: Centimetres| Centimetres(length.0 * scale.cbrt());
    Size {
        weight: Span::new(grams(size.weight.min), grams(size.weight.max)),
        median,
        length: Span::new(length(size.length.min), length(size.length.max)),
    }
}

impl<'a> Guide<'a> {
    pub(crate) fn new(view: PlayerView<'a>, card: SpeciesCard<'a>) -> Option<Self> {
        let caught = view.album_cards().filter_map(SpeciesCard::revealed).collect();
        Some(Self { water: view.content().water(card.water)?, view, card, body: card.look().body, caught })
    }

    pub(crate) fn anatomy(&self) -> &'a Anatomy {
        self.view.content().anatomy
    }

    fn diet(&self, body: Body) -> Diet {
        self.anatomy().bodies[&body].diet
    }

    pub(crate) fn hunts(&self) -> bool {
        self.anatomy().diets[&self.diet(self.body)].predator
    }

    pub(crate) fn layer(&self) -> Layer {
        self.anatomy().bodies[&self.body].layer
    }

    pub(crate) fn has_teeth(&self) -> bool {
        self.anatomy().bodies[&self.body].teeth
    }

    pub(crate) fn baits_taken(&self) -> usize {
        self.anatomy().tiers[&self.card.tier].baits
    }

    /// Its row of baits. A fish of the winter rod is offered a jig.
    pub(crate) fn menu(&self, rod: ItemId) -> Vec<ItemId> {
        let catalogue = self.view.catalogue();
        match catalogue.baits().find(|(_, bait)| bait.jig) {
            Some((jig, _)) if catalogue.blank(rod).is_some_and(|blank| blank.ice) => vec![jig],
            _ => self.anatomy().diets[&self.diet(self.body)].menu.clone(),
        }
    }

    /// From its card, or from the rumours of a legend.
    pub(crate) fn known_rod(&self) -> Option<ItemId> {
        let rumoured = || self.view.legend_card(self.card.id)?.own_rod();
        self.card.rodding().and_then(|rodding| rodding.rods.first().copied()).or_else(rumoured)
    }

    /// The first of "Choosing a rod" that fits.
    pub(crate) fn rod_for(&self, heaviest: Grams) -> Option<ItemId> {
        let mut outfits = self.anatomy().outfits.iter();
        outfits.find(|outfit| outfit.fits(self.diet(self.body), self.water.kind, heaviest))?.rods.first().copied()
    }

    /// Those of a caught fish that likes `rod`, and eats the same if there is one.
    pub(crate) fn rigs_for(&self, rod: ItemId) -> Vec<ItemId> {
        // Teeth need a leader, which few rigs take.
        if self.has_teeth() {
            let entries = self.view.catalogue().entries().iter();
            let with_a_leader = entries.filter(|entry| matches!(&entry.part, Part::Rig(rig) if rig.leader));
            return with_a_leader.map(|entry| entry.id).collect();
        }
        let alike = self.caught.iter().filter(|other| other.taste.rods.contains(&rod));
        let likest = alike.min_by_key(|other| self.diet(other.look.body) != self.diet(self.body));
        likest.map_or_else(Vec::new, |other| other.taste.rigs.clone())
    }

    /// The caught fish nearest to a weight, of those that eat the same if there are any.
    pub(crate) fn kin(&self, median: Grams) -> Option<&'a Species> {
        let unlike = |other: &Species| {
            (self.diet(other.look.body) != self.diet(self.body), times_apart(other.size.median, median))
        };
        self.caught.iter().copied().min_by(|a, b| {
            let (a, b) = (unlike(a), unlike(b));
            a.0.cmp(&b.0).then(a.1.total_cmp(&b.1))
        })
    }

    /// The hook of the caught fish nearest in weight, shifted for the mouth.
    pub(crate) fn hook_for(&self, median: Grams) -> Option<Ideal> {
        let apart = |other: &Species| times_apart(other.size.median, median);
        let other = self.caught.iter().min_by(|a, b| apart(a).total_cmp(&apart(b)))?;
        let mouth = |body| self.anatomy().bodies[&body].mouth_class() as f32;
        Some(Ideal {
            best: other.taste.hook.best + A_MOUTH * (mouth(other.look.body) - mouth(self.body)),
            ..other.taste.hook
        })
    }

    /// The card's line or else the thinnest that holds its heaviest, and the smallest reel for `rod` that spools it.
    pub(crate) fn line_and_reel(&self, rod: ItemId, size: &Size) -> Option<(ItemId, u16)> {
        let catalogue = self.view.catalogue();
        let (seat, material) =
            (catalogue.blank(rod)?.seat, catalogue.line(self.kin(size.median)?.taste.line)?.material);
        let pairs = catalogue.lines().filter_map(|(id, &line)| {
            let Some(seat) = seat else { return Some((id, line, 0)) };
            let reels = catalogue.reels().filter(|(_, reel)| seat.contains(reel.size) && reel.holds(line));
            Some((id, line, reels.map(|(_, reel)| reel.size).min()?))
        });
        let (line, _, reel) = pairs.min_by_key(|&(id, line, _)| {
            let grams_short = 1000.0 * (size.weight.max.kg() - line.strain(0.0).0).max(0.0);
            (
                self.card.line() != Some(id),
                grams_short as u32,
                line.material != material,
                (100.0 * line.diameter.0) as u32,
            )
        })?;
        Some((self.card.line().unwrap_or(line), reel))
    }

    /// Its tier, its class of bulk and its water's place in the valley, as [`HEAVIER`] lists them.
    fn ranks(&self, tier: Tier, body: Body, water: WaterId) -> [f32; 3] {
        let page = self.view.content().waters.iter().position(|known| known.id == water).unwrap_or(0);
        [tier.index(), self.anatomy().bodies[&body].bulk_class(), page].map(|rank| rank as f32)
    }

    /// Judged from the caught fish that are most like it, and then made to agree with the tackle on its card.
    pub(crate) fn likely_size(&self, whims: &mut Rng) -> Option<Size> {
        let own = self.ranks(self.card.tier, self.body, self.card.water);
        let compare = |other: &&Species| {
            let theirs = self.ranks(other.tier, other.look.body, other.water);
            let steps: [f32; 3] = std::array::from_fn(|which| (own[which] - theirs[which]) * HEAVIER[which].ln());
            (steps.iter().map(|step| step.abs()).sum::<f32>(), other.size.median.kg().ln() + steps.iter().sum::<f32>())
        };
        let mut compared: Vec<_> = self.caught.iter().map(compare).collect();
        compared.sort_by(|a, b| a.0.total_cmp(&b.0));
        compared.truncate(COMPARED_WITH);
        let mean = compared.iter().map(|&(_, log_kg)| log_kg).sum::<f32>() / compared.len().max(1) as f32;
        let grams = 1000.0 * mean.exp() * STRAY.powf(whims.between(-1.0, 1.0));
        let medians = CORRECTIONS.map(|power| Grams((grams * STRAY.powi(power)).ceil() as u32));
        let sizes = medians.into_iter().filter_map(|median| Some(scaled(&self.kin(median)?.size, median)));
        sizes.min_by_key(|size| self.disagreements(size))
    }

    /// How many of the card's line, rod, hook and weight of lure would be wrong for a fish of this size.
    fn disagreements(&self, size: &Size) -> usize {
        let (card, catalogue) = (self.card, self.view.catalogue());
        let line = card.line().and_then(|line| Some(catalogue.line(line)?.strain(0.0).0 < size.weight.max.kg()));
        let rod = self.known_rod().map(|rod| self.rod_for(size.weight.max) != Some(rod));
        let hook = card.hook().and_then(|hook| Some((self.hook_for(size.median)?.best - hook.best).abs() > HOOK_SLACK));
        let lure = card.baits().and_then(|baits| {
            let (favourite, suits) = (baits.first()?.0, |weight: &Grams| bite::lure_size(*weight, size.median));
            let best = catalogue.lure(favourite)?.weights.iter().copied().max_by(|a, b| suits(a).total_cmp(&suits(b)));
            Some(best != card.lure_weight(favourite))
        });
        [line, rod, hook, lure].into_iter().filter(|&wrong| wrong == Some(true)).count()
    }
}
