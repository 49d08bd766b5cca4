//! Which bait, depth and cast promise most in a match, by what is known of the fish. Locals and the bot both ask.

use base::{Layer, Species};
use bite::{Change, Fishery, Site};
use content::MatchKind;
use tackle::{Flow, GearCommand, Item, Kit, Setup, Socket};
use world::{Point, Stocks};

use super::Basket;
use crate::PlayerView;
use crate::appraisal::heaviest;

/// The casts that are considered, as shares of a rod's reach.
const CASTS: [f32; 3] = [0.4, 0.62, 0.84];
/// A lure is judged by the water at this share of its cast.
const LURE_FISHES_AT: f32 = 0.85;
/// Seconds from a bite to the next cast: for a tiddler, and more for the heaviest fish that the kit holds.
const HANDLING: (f32, f32) = (6.0, 45.0);
/// The share of fish with teeth that are landed without a leader.
const NOT_BITTEN_OFF: f32 = 0.5;
/// What another fish of a kind is worth, against a new kind.
const A_REPEAT: f32 = 0.02;

/// One way to fish the next casts.
#[derive(Clone, Debug, PartialEq)]
pub struct Tactic {
    pub kit: Kit,
    pub place: Point,
    /// What it should add to the score in a second. It is good only for comparing.
    pub promise: f32,
}

/// All that an entrant goes by.
#[derive(Clone, Copy)]
pub struct Outlook<'a> {
    pub game: PlayerView<'a>,
    /// The species that they know.
    pub known: &'a Fishery,
    pub kind: MatchKind,
    pub basket: Basket<'a>,
}

fn bait_socket(kit: &Kit, game: PlayerView) -> Socket {
    if kit.sockets(game.catalogue()).contains(&Socket::Lure) { Socket::Lure } else { Socket::Bait(0) }
}

impl Tactic {
    /// The changes that make the rod in hand this tactic's.
    pub fn commands(&self, game: PlayerView) -> impl Iterator<Item = GearCommand> + use<> {
        let (rod, held, socket) = (game.gear().held(), &game.gear().held_rod().kit, bait_socket(&self.kit, game));
        let bait = self.kit.get(socket).filter(|&bait| held.get(socket) != Some(bait));
        let bait = bait.map(|bait| GearCommand::Fit(rod, socket, bait.clone()));
        bait.into_iter().chain((held.layer != self.kit.layer).then_some(GearCommand::SetLayer(rod, self.kit.layer)))
    }
}

impl Outlook<'_> {
    /// The best that `kit` can do with its own bait or one of `baits`, from one of these `pegs` along the bank.
    pub fn best(self, kit: &Kit, baits: &[Item], pegs: &[f32]) -> Option<Tactic> {
        let (catalogue, socket) = (self.game.catalogue(), bait_socket(kit, self.game));
        let others = baits.iter().filter(|bait| socket.takes(catalogue, bait.id));
        let others = others.filter_map(|bait| Change::Fit(socket, bait.clone()).applied_to(kit, catalogue));
        let baited = [kit.clone()].into_iter().chain(others.map(|(kit, _)| kit));
        let layers = if kit.get(Socket::Float).is_some() { Layer::ALL.to_vec() } else { vec![kit.layer] };
        let mut best: Option<Tactic> = None;
        for kit in baited {
            for (kit, setup) in layers.iter().filter_map(|&layer| Change::Depth(layer).applied_to(&kit, catalogue)) {
                for place in pegs.iter().flat_map(|&x| CASTS.map(|share| Point::new(x, share * setup.reach))) {
                    let promise = self.promise(&setup, place);
                    if best.as_ref().is_none_or(|best| promise > best.promise) {
                        best = Some(Tactic { kit: kit.clone(), place, promise });
                    }
                }
            }
        }
        best
    }

    fn promise(self, setup: &Setup, place: Point) -> f32 {
        let place = if setup.flow == Flow::Active { Point::new(place.x, LURE_FISHES_AT * place.y) } else { place };
        let untouched = Stocks::default();
        let odds = self.known.odds(&Site::new(self.game.water(), place, self.game.conditions(), &untouched), setup);
        let (Some(mut seconds), holds, total) = (odds.mean_wait(), heaviest(setup).kg(), odds.total()) else {
            return 0.0;
        };
        let mut gain = 0.0;
        for &(id, weight) in odds.weights() {
            let Some(species) = self.known.model(id).map(|model| &model.species) else { continue };
            let (share, load) = (weight / total, species.size.median.kg() / holds.max(f32::EPSILON));
            let is_cut_off = species.temper.teeth && setup.leader.is_none();
            let landed = if is_cut_off { NOT_BITTEN_OFF } else { 1.0 } / (load * load).max(1.0);
            gain += share * landed * self.worth(species);
            seconds += share * (HANDLING.0 + HANDLING.1 * load.min(1.0));
        }
        gain / seconds
    }

    fn worth(self, species: &Species) -> f32 {
        let usual = species.size.median.kg();
        match self.kind {
            MatchKind::HeaviestNet => usual,
            MatchKind::MostKinds if self.basket.has(species.id) => A_REPEAT,
            MatchKind::MostKinds | MatchKind::OneRod => 1.0,
            // One fish of a kilogram is worth far more than ten of a tenth.
            MatchKind::BestFish => usual * usual,
        }
    }
}
