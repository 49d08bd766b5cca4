//! Deals tricks to an album's rarer fish, each where it suits the body, the size, the water and the rod.

use std::cmp::Reverse;

use base::{Body, Cover, Current, Grams, Layer, Rng, Species, Tier, Trick, hash};
use tackle::{Blank, Catalogue, Flow};
use world::{Point, Water};

/// No trick is dealt to more fish of one album than this.
pub(crate) const MOST_FISH_TO_A_TRICK: usize = 10;
/// An album has at least this many different tricks.
pub(crate) const LEAST_TRICKS: usize = 18;
/// A fish with a lighter median is swung in, and has no fight to show a trick in.
const FOUGHT_FROM: Grams = Grams(400);
/// A hunter with this median frightens other fish, and can swallow one.
const FEARED_FROM: Grams = Grams(1500);
/// A fish with a heavier median does not keep company.
const SHOALS_UP_TO: Grams = Grams(4000);
/// A repeat on one page counts as this many in the album, so that each water has many different tricks.
const PAGE_COST: usize = 3;
/// Chance adds up to this many repeats to a trick, so that the deal is no fixed rotation.
const SLACK: u32 = 2;
/// Metres between the cells that are looked at for cover and current: one letter of a chart.
const CHART_STEP: usize = 4;

/// Gives one trick to every rare and epic fish and to half of each page's uncommons, and three fight tricks to a legend.
/// It reads the species' lives and changes nothing but their `tricks`, so it serves an album of any age.
pub fn deal_tricks(album: &mut [Species], seed: &str, waters: &[Water], catalogue: &Catalogue) {
    let mut rng = Rng::new(hash(seed.trim()), "tricks");
    let mut order: Vec<usize> = (0..album.len()).collect();
    rng.shuffle(&mut order);
    order.sort_by_key(|&place| (Reverse(album[place].tier), album[place].water));
    album.iter_mut().for_each(|species| species.tricks.clear());
    for (turn, place) in order.into_iter().enumerate() {
        let wanted = match album[place].tier {
            Tier::Common => 0,
            Tier::Uncommon => turn % 2,
            Tier::Rare | Tier::Epic => 1,
            Tier::Legend => Trick::MOST,
        };
        if wanted > 0 {
            album[place].tricks = least_dealt(&album[place], wanted, album, waters, catalogue, &mut rng);
        }
    }
}

/// The `wanted` tricks that suit `species` and that fewest fish have so far, in any order.
fn least_dealt(
    species: &Species,
    wanted: usize,
    album: &[Species],
    waters: &[Water],
    catalogue: &Catalogue,
    rng: &mut Rng,
) -> Vec<Trick> {
    let life = Life::of(species, waters, catalogue);
    let offer = |trick: Trick| {
        let holders = album.iter().filter(|other| other.tricks.contains(&trick));
        let (in_album, on_page) = (holders.clone().count(), holders.filter(|it| it.water == species.water).count());
        let cost = in_album + PAGE_COST * on_page + rng.whole(0, SLACK) as usize;
        (in_album < MOST_FISH_TO_A_TRICK).then(|| (cost, rng.below(1 << 16), trick))
    };
    let mut offers: Vec<_> = Trick::ALL.into_iter().filter(|&trick| life.suits(trick)).filter_map(offer).collect();
    offers.sort_unstable();
    let mut tricks: Vec<_> = offers.into_iter().take(wanted).map(|(.., trick)| trick).collect();
    rng.shuffle(&mut tricks);
    tricks
}

/// Every trick that `species` could have.
pub(crate) fn suited_to(species: &Species, waters: &[Water], catalogue: &Catalogue) -> Vec<Trick> {
    let life = Life::of(species, waters, catalogue);
    Trick::ALL.into_iter().filter(|&trick| life.suits(trick)).collect()
}

/// What decides which tricks a species could have.
struct Life<'a> {
    species: &'a Species,
    /// How its own rod fishes. `None` through the ice, where no float, cast or surface shows a trick.
    flow: Option<Flow>,
    /// The cover at its best spot.
    cover: Vec<Cover>,
    /// The water runs at its best spot.
    runs: bool,
}

impl<'a> Life<'a> {
    fn of(species: &'a Species, waters: &[Water], catalogue: &Catalogue) -> Self {
        let rod = species.taste.rods.first().and_then(|&rod| catalogue.blank(rod));
        let freezes = waters.iter().any(|water| water.id == species.water && water.freezes);
        // Such a legend may be dealt the gate that opens only through the ice.
        let is_ice_bound = |rod: &Blank| species.tier == Tier::Legend && freezes && rod.flow != Flow::Active;
        let flow = rod.filter(|rod| !rod.ice && !is_ice_bound(rod)).map(|rod| rod.flow);
        let mut life = Self { species, flow, cover: Vec::new(), runs: false };
        for water in waters.iter().filter(|water| water.id == species.water) {
            let marks = |metres: f32| (CHART_STEP / 2..metres as usize).step_by(CHART_STEP).map(|metre| metre as f32);
            let places = marks(water.reach()).flat_map(|y| marks(water.length()).map(move |x| Point::new(x, y)));
            for place in places.filter(|&place| water.spot_at(place).id == species.haunt.stronghold) {
                let cell = water.cell(place);
                life.runs |= Current::Running.suits(cell.current);
                if !life.cover.contains(&cell.cover) {
                    life.cover.push(cell.cover);
                }
            }
        }
        life
    }

    fn suits(&self, trick: Trick) -> bool {
        use Body::*;
        let Species { tier, look, size, taste, haunt, rhythm, temper, .. } = self.species;
        let shaped = |bodies: &[Body]| bodies.contains(&look.body);
        let near = |covers: &[Cover]| covers.iter().any(|cover| self.cover.contains(cover));
        let (open_water, on_lures) = (self.flow.is_some(), self.flow == Some(Flow::Active));
        let grazes = open_water && !on_lures && !taste.predator;
        let feared = taste.predator && size.median >= FEARED_FROM;
        let can_show_it = if trick.is_in_the_fight() { size.median >= FOUGHT_FROM } else { *tier != Tier::Legend };
        can_show_it
            && match trick {
                Trick::Thief => open_water && !on_lures,
                Trick::Lifter => grazes && taste.layer != Layer::Surface,
                Trick::Skittish => !feared,
                Trick::Follower => on_lures,
                Trick::DropTaker => !on_lures && taste.layer != Layer::Bottom,
                Trick::LampSeeker => open_water && rhythm.hours.contains(0),
                Trick::Shoaler => size.median <= SHOALS_UP_TO && shaped(&[Slim, Round, Deep, Crescent, Spiky, Torpedo]),
                Trick::Bully => feared,
                Trick::Pirate => feared && open_water,
                Trick::Rooter => grazes && taste.layer == Layer::Bottom,
                Trick::Riser => open_water && taste.layer == Layer::Surface,
                Trick::BirdFeeder => on_lures && taste.layer != Layer::Bottom,
                Trick::SnagRunner => open_water && near(&[Cover::Snags]),
                Trick::Possum | Trick::Feinter => true,
                Trick::Charger => open_water && !shaped(&[Flat, Boxy, Eel]),
                Trick::Sulker => taste.layer == Layer::Bottom || shaped(&[Round, Deep, Boxy]),
                Trick::Roller => shaped(&[Eel, Snout, Slim, Bighead, Torpedo]),
                Trick::TailWalker => open_water && taste.layer != Layer::Bottom && !shaped(&[Round, Boxy]),
                Trick::CurrentRider => open_water && self.runs && haunt.current != Current::Still,
                Trick::SoftMouth => !temper.teeth,
                Trick::Circler => open_water && shaped(&[Round, Deep, Plump, Crescent, Torpedo, Flat]),
                Trick::Puffer => shaped(&[Round, Boxy, Plump, Spiky, Bighead]),
                Trick::WeedWrapper => open_water && near(&[Cover::Weed, Cover::Lilies, Cover::Reeds]),
            }
    }
}
