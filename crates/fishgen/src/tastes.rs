//! Picks the baits and tackle that suit a fish from the real catalogue.

use std::collections::BTreeMap;

use base::{Grams, Ideal, ItemId, Layer, Liking, Millimetres, Rng, Size, Taste, Tier};
use tackle::{Appetite, Blank, Catalogue, Flow, LineMaterial};
use world::Water;

use crate::{Anatomy, BodyRule, Outfit};

/// How eagerly a fish takes its second and its last bait. Its favourite is 1.
const LIKING: (f32, f32) = (0.85, 0.45);
/// A common's favourite is among the first this many of its menu.
const STAPLES: usize = 3;
/// The hook number for a fish of one kilogram, and its change with each tenfold in weight.
const HOOK_BY_WEIGHT: (f32, f32) = (9.0, -5.0);
/// The ideal line holds this many times the species' top weight.
const LINE_RESERVE: f32 = 1.4;
/// A fish that wants no reel, or a small one, minds another size as much as one that wants this.
const LEAST_REEL: u16 = 2000;
/// Diameters are sold in hundredths of a millimetre.
const LEAST_LINE_TOLERANCE: f32 = 0.01;

pub(crate) struct TasteGenerator<'a> {
    catalogue: &'a Catalogue,
    anatomy: &'a Anatomy,
    /// How many species favour each bait so far.
    favoured: BTreeMap<ItemId, u32>,
}

/// What decides a fish's tastes.
pub(crate) struct TasteInputs<'a> {
    pub(crate) water: &'a Water,
    pub(crate) tier: Tier,
    pub(crate) body: &'a BodyRule,
    pub(crate) size: &'a Size,
    pub(crate) loves_winter: bool,
}

impl<'a> TasteGenerator<'a> {
    pub(crate) fn new(catalogue: &'a Catalogue, anatomy: &'a Anatomy) -> Self {
        Self { catalogue, anatomy, favoured: BTreeMap::new() }
    }

    /// With the outfit that it was given. `None` if the tables or the catalogue have nothing for such a fish.
    pub(crate) fn taste(&mut self, fish: &TasteInputs, rng: &mut Rng) -> Option<(Taste, &'a Outfit)> {
        let Anatomy { diets, tiers, tackle, outfits, ice, .. } = self.anatomy;
        let (diet, tier) = (&diets[&fish.body.diet], &tiers[&fish.tier]);
        let fits = |outfit: &&Outfit| outfit.fits(fish.body.diet, fish.water.kind, fish.size.weight.max);
        let mut outfit = outfits.iter().find(fits)?;
        let mut baits = self.baits(fish, self.catalogue.blank(*outfit.rods.first()?)?, rng)?;
        if fish.loves_winter && ice.fits(fish.body, fish.water, fish.size.weight.max) {
            baits[0] = ice.bait;
            outfit = &ice.outfit;
        }
        let blank = self.catalogue.blank(*outfit.rods.first()?)?;
        let (line, diameter, reel) = self.line_and_reel(blank, diet.line, fish.size.weight.max)?;
        let taste = Taste {
            predator: diet.predator,
            baits: rate(&baits),
            // A bottom rod lays its bait on the bed, so that is where its fish feed, whatever their body.
            layer: if blank.flow == Flow::Bottom { Layer::Bottom } else { fish.body.layer },
            hook: Ideal { best: self.hook(fish)?, tolerance: tier.hook_tolerance },
            line,
            line_tolerance: Millimetres(hundredths(tackle.line_tolerance * diameter.0).max(LEAST_LINE_TOLERANCE)),
            reel: Ideal { best: f32::from(reel), tolerance: tackle.reel_tolerance * f32::from(reel.max(LEAST_REEL)) },
            rods: outfit.rods_for(fish.size.weight.max),
            rigs: outfit.rigs.clone(),
            fraction: hundredths(Appetite::fraction_for(fish.size.median)),
            nutrition: diet.nutrition,
        };
        Some((taste, outfit))
    }

    /// Favourite first. The favourite is the least favoured so far, so that every bait has its fish.
    fn baits(&mut self, fish: &TasteInputs, blank: &Blank, rng: &mut Rng) -> Option<Vec<ItemId>> {
        let castable = |id: &ItemId| match (self.catalogue.lure(*id), blank.test) {
            (Some(lure), Some(test)) => lure.weights.iter().any(|&weight| test.contains(weight)),
            _ => true,
        };
        let Anatomy { diets, morsels, mouthfuls, sea_bait, .. } = self.anatomy;
        let (diet, heaviest) = (&diets[&fish.body.diet], fish.size.weight.max);
        let worthwhile = |id: &ItemId| heaviest <= morsels.up_to || !morsels.baits.contains(id);
        let swallowable = |id: &ItemId| heaviest >= mouthfuls.from || !mouthfuls.baits.contains(id);
        let mut menu: Vec<_> =
            diet.menu.iter().copied().filter(castable).filter(worthwhile).filter(swallowable).collect();
        if fish.water.kind.is_salt() && !diet.predator && !menu.contains(sea_bait) {
            menu.push(*sea_bait);
        }
        let commons_take = self.anatomy.tiers[&Tier::Common].baits;
        let choices = match fish.tier {
            Tier::Common => 0..STAPLES.min(menu.len()),
            _ if menu.len() <= commons_take => 0..menu.len(),
            Tier::Uncommon => STAPLES..menu.len(),
            _ => commons_take..menu.len(),
        };
        let place = choices.min_by_key(|&place| (self.favoured.get(&menu[place]).copied(), rng.below(menu.len())))?;
        let favourite = menu.remove(place);
        *self.favoured.entry(favourite).or_default() += 1;
        if fish.tier != Tier::Common {
            rng.shuffle(&mut menu);
        }
        menu.insert(0, favourite);
        menu.truncate(self.anatomy.tiers[&fish.tier].baits);
        Some(menu)
    }

    fn hook(&self, fish: &TasteInputs) -> Option<f32> {
        let (at_a_kilo, per_tenfold) = HOOK_BY_WEIGHT;
        let wanted = at_a_kilo + per_tenfold * libm::log10f(fish.size.median.kg()) + f32::from(fish.body.mouth);
        let numbers = self.catalogue.hooks().map(|(_, hook)| f32::from(hook.number));
        numbers.min_by(|a, b| (a - wanted).abs().total_cmp(&(b - wanted).abs()))
    }

    /// The thinnest line that holds the fish, of its own material if possible, and the smallest reel that spools it.
    fn line_and_reel(
        &self,
        blank: &Blank,
        material: LineMaterial,
        heaviest: Grams,
    ) -> Option<(ItemId, Millimetres, u16)> {
        let lines = self.catalogue.lines().filter(|(_, line)| line.diameter >= self.anatomy.tackle.thinnest_line);
        let pairs = lines.filter_map(|(id, &line)| {
            let Some(seat) = blank.seat else { return Some((id, line, 0)) };
            let reels = self.catalogue.reels().filter(|(_, reel)| seat.contains(reel.size) && reel.holds(line));
            Some((id, line, reels.map(|(_, reel)| reel.size).min()?))
        });
        let (id, line, reel) = pairs.min_by_key(|(_, line, _)| {
            let shortfall = (LINE_RESERVE * heaviest.0 as f32 - 1000.0 * line.strain(0.0).0).max(0.0);
            (shortfall as u32, line.material != material, (100.0 * line.diameter.0) as u32)
        })?;
        Some((id, line.diameter, reel))
    }
}

fn rate(baits: &[ItemId]) -> Vec<Liking> {
    let step = (LIKING.0 - LIKING.1) / (baits.len().max(3) - 2) as f32;
    let liking = |place: usize| if place == 0 { 1.0 } else { hundredths(LIKING.0 - step * (place - 1) as f32) };
    baits.iter().enumerate().map(|(place, &bait)| Liking(bait, liking(place))).collect()
}

pub(crate) fn hundredths(value: f32) -> f32 {
    libm::roundf(100.0 * value) / 100.0
}
