//! Chooses the kit for a species, from the rods in the rack and what the stall sells.

use base::{Grams, ItemId, Tier};
use fight::Condition;
use tackle::{Blank, Flow, HookOn, Item, Kit, KitId, Load, Part, Setup, Socket};

use super::needs::Needs;
use super::place::{Mark, Survey};
use super::shelf::{BLUNT, Shelf, Ware};
use crate::PlayerView;
use crate::fishing::lure_class;

/// A kit will do for each tier if it is worth this share of the best that money can buy.
const ENOUGH: [f32; Tier::ALL.len()] = [0.3, 0.45, 0.65, 0.7, 0.7];
/// The kit in hand is left alone if it is worth this share of the one that would be advised.
const NOT_WORTH_CHANGING: f32 = 0.8;
/// More than is needed is bought only with this share of the purse, and while saving with no more than these coins.
const POCKET_MONEY: (u32, u32) = (8, 300);
/// The dearest single part in each kit that is tried on a rod, until one is nearly as good as with no limit.
const BUDGETS: [u32; 3] = [0, 120, 600];
const NEARLY: f32 = 0.95;
/// The edge of a part that is already in its socket, of the rod in hand, and of a kit that costs nothing.
const IN_PLACE: f32 = 1.03;
const IN_HAND: f32 = 1.15;
const FREE: f32 = 1.1;
/// Of parts that are equally good the cheaper wins, by this much a coin.
const A_COIN: f32 = 1e-5;
/// What counts of a rig that is too heavy for its rod, too light, not on the card, or open to known teeth.
const OVERLOADED: f32 = 0.3;
const UNDERLOADED: f32 = 0.6;
const OFF_THE_CARD: f32 = 0.7;
const BITTEN_OFF: f32 = 0.15;
/// What counts of a rod that has to wait for the ice to come or go, while the fish's own rods are not known.
const OUT_OF_SEASON: f32 = 0.3;
/// With nothing known of the fish: a middling hook, and a line in millimetres for a rod with no reel.
const USUAL_HOOK: f32 = 10.0;
const USUAL_LINE: f32 = 0.18;

/// How freely coins are spent on a kit.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Spending {
    AsNeeded,
    /// The point of the fishing is to save.
    PocketMoney,
}

#[derive(Clone)]
pub(super) struct Draft {
    /// `None` if the rod has yet to be got.
    pub(super) rod: Option<KitId>,
    pub(super) kit: Kit,
    pub(super) setup: Setup,
    pub(super) mark: Option<Mark>,
    pub(super) worth: f32,
    cost: u32,
}

pub(super) struct Choice {
    pub(super) chosen: Draft,
    /// What money could buy.
    pub(super) best: Draft,
    /// `None` if it cannot be cast.
    pub(super) in_hand: Option<Draft>,
}

/// `None` if no kit would catch the fish.
pub(super) fn choose(needs: Needs, spending: Spending) -> Option<Choice> {
    let (gear, outfitter) =
        (needs.game.gear(), Outfitter { needs, shelf: Shelf::new(needs), survey: Survey::new(needs) });
    let (named, mut drafts) = (named_blanks(needs), Vec::new());
    named.iter().for_each(|&blank| outfitter.try_blank(blank, &mut drafts));
    let pocket = pocket_money(needs.game, spending);
    // The rest of the rack is looked at only if the card names no rod that is at hand.
    if needs.legend.is_none() && !drafts.iter().any(|draft| draft.cost <= pocket) {
        let mut owned: Vec<_> =
            gear.rods().map(|(_, rod)| rod.kit.blank().id).filter(|id| !named.contains(id)).collect();
        owned.extend(needs.catalogue().spare_kit().first().filter(|id| !named.contains(id)));
        owned.sort();
        owned.dedup();
        let is_at_hand = |&blank: &ItemId| own_rod(needs, blank).is_some() || needs.catalogue().is_endless(blank);
        owned.into_iter().filter(is_at_hand).for_each(|blank| outfitter.try_blank(blank, &mut drafts));
    }

    let best = drafts.iter().max_by(|a, b| a.worth.total_cmp(&b.worth))?;
    let enough = if spending == Spending::AsNeeded { ENOUGH[needs.card.tier.index()] * best.worth } else { 0.0 };
    let adequate = drafts.iter().filter(|draft| draft.worth >= enough);
    let edge = |holds: bool, edge: f32| if holds { edge } else { 1.0 };
    let appeal = |it: &Draft| it.worth * edge(it.rod == Some(gear.held()), IN_HAND) * edge(it.cost == 0, FREE);
    let within_pocket = adequate.clone().filter(|it| it.cost <= pocket).min_by(|a, b| appeal(b).total_cmp(&appeal(a)));
    let cheapest = || adequate.min_by_key(|draft| draft.cost).filter(|_| spending == Spending::AsNeeded);
    let advised = within_pocket.or_else(cheapest)?;

    let in_hand = outfitter.rate(Some(gear.held()), gear.held_rod().kit.clone(), 0);
    let will_do = |held: &&Draft| held.worth > 0.0 && held.worth >= enough.max(NOT_WORTH_CHANGING * advised.worth);
    Some(Choice { chosen: in_hand.as_ref().filter(will_do).unwrap_or(advised).clone(), best: best.clone(), in_hand })
}

pub(super) fn pocket_money(game: PlayerView, spending: Spending) -> u32 {
    let share = game.gear().coins().0 / POCKET_MONEY.0;
    if spending == Spending::PocketMoney { share.min(POCKET_MONEY.1) } else { share }
}

/// The share of the strain that the fish asks which a line has, up to 1. It is 1 while that is not known.
pub(super) fn strength(needs: Needs, setup: &Setup) -> f32 {
    needs.strain(setup.reel.is_some()).map_or(1.0, |needed| (setup.line.strain.0 / needed.0).min(1.0))
}

/// Those that the card names, or that a legend's gate allows.
fn named_blanks(needs: Needs) -> Vec<ItemId> {
    let Some(legend) = needs.legend else { return needs.card.rodding().map_or(&[][..], |it| it.rods).to_vec() };
    let on_a_lure = needs.conditions().iter().any(|condition| {
        matches!(condition, Condition::Lure(_) | Condition::Band(_) | Condition::Trolling(_) | Condition::EvenCast)
    });
    let allows = |(id, blank): &(ItemId, &Blank)| match legend.own_rod() {
        Some(own) => own == *id,
        None if needs.asks(Condition::Ice) => blank.ice,
        None => {
            blank.flow == if on_a_lure { Flow::Active } else { Flow::Bottom }
                && (blank.trolls || needs.trolling().is_none())
        }
    };
    needs.catalogue().blanks().filter(allows).map(|(id, _)| id).collect()
}

/// The rod in hand if it has this blank, or else the least worn that has. A broken one does not count.
fn own_rod(needs: Needs, blank: ItemId) -> Option<KitId> {
    let gear = needs.game.gear();
    let sound = gear.rods().filter(|(_, rod)| rod.kit.blank().id == blank && rod.kit.blank().wear < 1.0);
    let order = |id: KitId, kit: &Kit| if id == gear.held() { -1.0 } else { kit.blank().wear };
    sound.min_by(|a, b| order(a.0, &a.1.kit).total_cmp(&order(b.0, &b.1.kit))).map(|(id, _)| id)
}

fn cubed(share: f32) -> f32 {
    share * share * share
}

fn load_factor(load: Load) -> f32 {
    match load {
        Load { cracks: true, .. } => 0.0,
        _ if load.overloaded() => OVERLOADED,
        Load { underloaded: true, .. } => UNDERLOADED,
        _ => 1.0,
    }
}

struct Outfitter<'a> {
    needs: Needs<'a>,
    shelf: Shelf,
    survey: Option<Survey<'a>>,
}

impl Outfitter<'_> {
    /// Adds the best kit on `blank`, and cheaper ones.
    fn try_blank(&self, blank: ItemId, drafts: &mut Vec<Draft>) {
        let useful = |dearest| self.draft(blank, dearest).filter(|draft| draft.worth > 0.0);
        let Some(best) = useful(u32::MAX) else { return };
        let (worth, cost) = (best.worth, best.cost);
        drafts.push(best);
        for draft in BUDGETS.into_iter().filter(|&dearest| dearest < cost).filter_map(useful) {
            let is_nearly_as_good = draft.worth >= NEARLY * worth;
            drafts.push(draft);
            if is_nearly_as_good {
                break;
            }
        }
    }

    /// The rod as it is, with the best part for at most `dearest` coins in each socket that matters.
    fn draft(&self, id: ItemId, dearest: u32) -> Option<Draft> {
        let (needs, catalogue) = (self.needs, self.needs.catalogue());
        let (blank, rod) = (catalogue.blank(id)?, own_rod(needs, id));
        let (mut kit, mut cost) = match rod.and_then(|rod| needs.game.gear().kit(rod)) {
            Some(kit) => (kit.clone(), 0),
            None if catalogue.is_endless(id) => (Kit::new(catalogue, id.into()).ok()?, 0),
            None => (Kit::new(catalogue, id.into()).ok()?, needs.game.bench().quote(id, 1).ok()?.0),
        };
        let weigh = |socket, ware: &Ware, merit: f32| {
            let is_in_place = ware.fitted.is_some() && ware.fitted == rod.map(|rod| (rod, socket));
            ware.appeal * merit * if is_in_place { IN_PLACE } else { 1.0 } * (1.0 - A_COIN * ware.cost as f32)
        };
        let pick = |socket, merit: &dyn Fn(&Ware) -> f32| {
            let rated = self.shelf.wares(rod, socket, dearest).map(|ware| (weigh(socket, ware, merit(ware)), ware));
            rated.filter(|rated| rated.0 > 0.0).min_by(|a, b| b.0.total_cmp(&a.0))
        };
        let mut fit = |kit: &mut Kit, socket, ware: &Ware| {
            cost += ware.cost;
            // A tied rig's hooks are chosen like any others.
            let item = Item { hook: ware.item.hook.filter(|_| socket != Socket::Rig), ..ware.item.clone() };
            if kit.get(socket) == Some(&item) { Some(()) } else { kit.fit(catalogue, socket, item).ok().map(drop) }
        };

        let strain = needs.strain(blank.seat.is_some());
        let line_for = |reel: Option<tackle::Reel>| {
            pick(Socket::Line, &|ware| match (&ware.part, strain) {
                (Part::Line(line), _) if reel.is_some_and(|reel| !reel.holds(*line)) => 0.0,
                (Part::Line(line), Some(needed)) => cubed((line.strain(ware.item.wear).0 / needed.0).min(1.0)),
                (Part::Line(line), None) => {
                    let usual = reel.map_or(USUAL_LINE, |reel| reel.spool().min.0.midpoint(reel.spool().max.0));
                    (1.0 - 0.1 * (line.diameter.0 - usual).abs()) * (1.0 - 0.05 * ware.item.wear)
                }
                _ => 0.0,
            })
        };
        let reel_of = |ware: &Ware| if let Part::Reel(reel) = ware.part { Some(reel) } else { None };
        let reel = match blank.seat {
            Some(seat) => {
                let ideal = needs.card.rodding().map(|rodding| rodding.reel);
                let (_, reel) = pick(Socket::Reel, &|ware| {
                    let Some(reel) = reel_of(ware).filter(|reel| seat.contains(reel.size)) else { return 0.0 };
                    let size = ideal.map_or(1.0, |ideal| 0.85 + 0.15 * ideal.score(reel.size.into()));
                    line_for(Some(reel)).map_or(0.0, |(merit, _)| merit * size)
                })?;
                fit(&mut kit, Socket::Reel, reel)?;
                reel_of(reel)
            }
            None => None,
        };
        fit(&mut kit, Socket::Line, line_for(reel)?.1)?;
        if blank.rig.is_none() {
            fit(&mut kit, Socket::Rig, pick(Socket::Rig, &|ware| self.merit_of_a_rig(blank, ware))?.1)?;
        }
        for socket in kit.sockets(catalogue) {
            let merit = |ware: &Ware| match ware.part {
                _ if socket == Socket::Lure => self.merit_of_a_lure(blank, ware),
                Part::Bait(bait) => f32::from(!bait.jig || blank.ice),
                Part::Hook(hook) => 1.0 - 0.002 * (f32::from(hook.number) - USUAL_HOOK).abs(),
                _ => 1.0,
            };
            match (socket, needs.has_teeth()) {
                (Socket::Float | Socket::Lure | Socket::Hook(0) | Socket::Bait(0), _) => {
                    fit(&mut kit, socket, pick(socket, &merit)?.1)?;
                }
                (Socket::Leader, Some(true)) => _ = pick(socket, &merit).and_then(|(_, it)| fit(&mut kit, socket, it)),
                (Socket::Leader, Some(false)) => {
                    let leader = kit.get(socket).and_then(|leader| catalogue.leader(leader.id));
                    if leader.is_some_and(|leader| leader.bite_factor() < 1.0) {
                        kit.remove(catalogue, socket);
                    }
                }
                _ => {}
            }
        }
        if kit.get(Socket::Float).is_some() {
            kit.layer = needs.card.layer().unwrap_or(kit.layer);
        }
        self.rate(rod, kit, cost)
    }

    fn merit_of_a_rig(&self, blank: &Blank, ware: &Ware) -> f32 {
        let Part::Rig(rig) = &ware.part else { return 0.0 };
        let is_off_the_card = self.needs.card.rodding().is_some_and(|rodding| !rodding.rigs.contains(&ware.item.id));
        let is_bitten_off = self.needs.has_teeth() == Some(true) && !rig.leader;
        let load = Load::new(blank.test, ware.item.weight.unwrap_or(rig.mass));
        let penalties = [(is_off_the_card, OFF_THE_CARD), (is_bitten_off, BITTEN_OFF)];
        load_factor(load) * penalties.into_iter().filter_map(|(holds, share)| holds.then_some(share)).product::<f32>()
    }

    fn merit_of_a_lure(&self, blank: &Blank, ware: &Ware) -> f32 {
        let weight = ware.item.mass(self.needs.catalogue()).unwrap_or(Grams(0));
        let is_of_its_class = |condition: &Condition| match *condition {
            Condition::Lure(class) => matches!(ware.part, Part::Lure(_)) && lure_class(blank, weight) == class,
            _ => true,
        };
        f32::from(self.needs.conditions().iter().all(is_of_its_class)) * load_factor(Load::new(blank.test, weight))
    }

    /// `None` if `kit` cannot be cast.
    fn rate(&self, rod: Option<KitId>, kit: Kit, cost: u32) -> Option<Draft> {
        let needs = self.needs;
        let setup = kit.setup(needs.catalogue()).ok()?;
        let mark = self.survey.as_ref().and_then(|survey| survey.mark(&setup));
        let place = self.survey.as_ref().map_or(1.0, |_| mark.map_or(0.0, |mark| mark.worth));
        let taste = match needs.legend {
            Some(legend) if !legend.suited_by(&setup).all(|suits| suits) => 0.0,
            Some(_) if !named_blanks(needs).contains(&setup.rod) => 0.0,
            Some(_) if needs.has_teeth() == Some(true) && setup.leader.is_none() => BITTEN_OFF,
            Some(_) => 1.0,
            None => needs.card.appraise(&setup)?.eagerness(),
        };
        let is_frozen = needs.game.climate().at(needs.water, needs.game.now()).frozen;
        let may_wait = needs.legend.is_some() || needs.card.rodding().is_some_and(|it| it.rods.contains(&setup.rod));
        let penalties = [
            (setup.offered().next().is_none() || setup.hooks.is_empty() && !setup.own_hook, 0.0),
            (setup.blank.ice && !needs.water.freezes, 0.0),
            (setup.blank.ice != is_frozen && !may_wait, OUT_OF_SEASON),
            (!setup.hooks.is_empty() && setup.hooks.iter().all(HookOn::is_blunt), BLUNT),
        ];
        let penalty: f32 = penalties.into_iter().filter_map(|(holds, share)| holds.then_some(share)).product();
        let worth = taste * place * penalty * load_factor(setup.load) * cubed(strength(needs, &setup));
        Some(Draft { rod, kit, setup, mark, worth, cost })
    }
}
