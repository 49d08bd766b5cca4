//! Choosing a kit that the purse allows, and putting it together.

use base::{ItemId, Species};
use bite::SpeciesBiteModel;
use fight::{Condition, HookedFish};
use game::fishing::lure_class;
use tackle::{Bill, Gear, GearCommand, Item, Kit, KitId, Setup, Socket};

use crate::Bot;
use crate::shop::serves;
use crate::skill::A_SCREEN;

/// Baits are bought by the dozen.
const BAITS: u32 = 12;
/// A kit must stand a fish of the median weight by this margin.
const LEAST_MARGIN: f32 = 0.6;
/// The median weight up to which a fish is tried on the least and the most forgiving rod without a reel.
const LIFTS_KG: (f32, f32) = (1.0, 4.0);
/// The power to which a kit's margin against a fish that got away is raised.
const FEAR_OF_A_BREAK: i32 = 12;
/// What counts of a kit's worth when it takes every coin.
const THRIFT: f32 = 0.75;
/// The dearest single part, as shares of the purse, in each kit that is considered.
const BUDGETS: [f32; 3] = [1.0, 0.3, 0.0];

/// Every part that can be had now, with what it would cost.
pub(crate) struct Shelf {
    parts: Vec<(Item, u32)>,
    purse: u32,
}

impl Shelf {
    /// Sets most of the purse aside, since the point of earning is to save.
    pub(crate) fn economise(&mut self) {
        self.purse /= 5;
    }
}

pub(crate) struct Choice {
    pub(crate) kit: Kit,
    pub(crate) setup: Setup,
    /// As far as is known: against the textbook kit, which is 1.
    pub(crate) worth: f32,
    cost: u32,
}

fn holds(setup: &Setup, fish: &Species) -> bool {
    let typical = HookedFish::new(fish.size.median, fish.temper);
    game::planning::withstands(setup, &typical, LEAST_MARGIN)
}

/// Without a reel, whether the pull-out is a fair bet.
fn lifts(setup: &Setup, fish: &Species) -> bool {
    setup.reel.is_some() || fish.size.median.kg() <= LIFTS_KG.0 + (LIFTS_KG.1 - LIFTS_KG.0) * setup.blank.forgiveness
}

impl Bot<'_> {
    pub(crate) fn shelf(&self) -> Shelf {
        let parts = self.parts.iter().filter_map(|item| Some((item.clone(), self.cost(item)?))).collect();
        Shelf { parts, purse: self.coins() + self.takings().0 }
    }

    /// What it would take to have `item` for a kit; `None` if it cannot be had.
    fn cost(&self, item: &Item) -> Option<u32> {
        match self.catalogue().blank(item.id) {
            Some(_) if self.own_rod(item.id).is_some() => Some(0),
            None if self.loose(item).is_some() || self.fitted(item).is_some() => Some(0),
            _ if self.is_eaten(item.id) => self.price(item.id).map(|price| price * BAITS / 2),
            _ => self.source(item).map(|source| source.0),
        }
    }

    pub(crate) fn cost_of(&self, kit: &Kit) -> u32 {
        kit.parts().map(|(_, item)| item).chain([kit.blank()]).filter_map(|item| self.cost(item)).sum()
    }

    fn is_eaten(&self, id: ItemId) -> bool {
        self.catalogue().bait(id).is_some_and(|bait| !bait.jig)
    }

    fn own_rod(&self, blank: ItemId) -> Option<KitId> {
        let sound = |kit: &Kit| kit.blank().wear < 1.0 || self.catalogue().is_endless(blank);
        self.gear().rods().find(|(_, rod)| rod.kit.blank().id == blank && sound(&rod.kit)).map(|(id, _)| id)
    }

    /// The best kit for the fish of a hunch that can be afforded, and that meets the tackle `conditions` of a gate.
    pub(crate) fn kit_for(&self, hunch: &Species, conditions: &[Condition], shelf: &Shelf) -> Option<Choice> {
        let catalogue = self.catalogue();
        let model = SpeciesBiteModel::new(hunch, self.content.water(hunch.water)?, catalogue, None);
        let facts = self.game.host().known(hunch.id);
        let eagerness = |setup: &Setup| model.appraise(setup, facts).eagerness();
        let textbook = bite::textbook_kit(hunch, *hunch.taste.rods.first()?, catalogue, &self.parts)?;
        let best = eagerness(&textbook.setup(catalogue).ok()?).max(f32::MIN_POSITIVE);
        let owned = self.gear().rods().map(|(_, rod)| rod.kit.blank().id).filter(|id| !hunch.taste.rods.contains(id));
        let blanks = hunch.taste.rods.iter().copied().chain(owned);
        let blanks = blanks.take(if conditions.contains(&Condition::OwnRod) { 1 } else { usize::MAX });
        let (mut choices, asked) = (Vec::new(), self.pursuit(hunch.id).strain);
        for blank in blanks {
            let favoured = hunch.taste.rods.contains(&blank);
            if !favoured && asked == 0.0 && choices.iter().any(|choice: &Choice| choice.cost == 0) {
                break;
            }
            for budget in BUDGETS {
                let Some((kit, setup, cost)) = self.draft(hunch, blank, conditions, shelf, budget) else { continue };
                let known = if conditions.is_empty() { eagerness(&setup) / best } else { 1.0 };
                let worth = known * if favoured || facts.has(bite::Fact::Rod) { 1.0 } else { 0.5 };
                choices.push(Choice { kit, setup, worth, cost });
                if cost * 10 <= shelf.purse {
                    break;
                }
            }
        }
        let appeal = |choice: &Choice| {
            let strength = (choice.setup.effective_strain().0 / asked).min(1.0).powi(FEAR_OF_A_BREAK);
            choice.worth * strength * (1.0 - (1.0 - THRIFT) * choice.cost as f32 / shelf.purse.max(1) as f32)
        };
        choices.into_iter().min_by(|a, b| appeal(b).total_cmp(&appeal(a)))
    }

    fn draft(
        &self,
        hunch: &Species,
        blank: ItemId,
        conditions: &[Condition],
        shelf: &Shelf,
        budget: f32,
    ) -> Option<(Kit, Setup, u32)> {
        let catalogue = self.catalogue();
        let cost_of = |wanted: &Item| shelf.parts.iter().find(|(item, _)| item == wanted).map(|&(_, cost)| cost);
        let (for_blank, rules) = (cost_of(&blank.into())?, catalogue.blank(blank)?);
        let for_tool = self.tool_lacking(rules.ice).map_or(Some(0), |tool| cost_of(&tool.into()))?;
        let dearest = shelf.purse.checked_sub(for_blank + for_tool)? as f32 * budget;
        let allowed = |item: &Item| conditions.iter().all(|condition| self.allows(*condition, blank, item));
        let parts = shelf.parts.iter().filter(|(item, cost)| *cost as f32 <= dearest && allowed(item));
        let parts: Vec<_> = parts.map(|(item, _)| item.clone()).collect();
        let kit = bite::textbook_kit(hunch, blank, catalogue, &parts)?;
        let setup = kit.setup(catalogue).ok()?;
        let cost = for_blank + for_tool + kit.parts().filter_map(|(_, item)| cost_of(item)).sum::<u32>();
        let tempts = !conditions.is_empty() || setup.offered().any(|bait| hunch.taste.liking(bait) > 0.0);
        let frozen_when_needed =
            if rules.ice { self.content.water(hunch.water)?.freezes } else { !conditions.contains(&Condition::Ice) };
        let sound = !setup.load.cracks
            && holds(&setup, hunch)
            && (!conditions.is_empty() || lifts(&setup, hunch))
            && (setup.leader.is_some() || !hunch.temper.teeth);
        (tempts && frozen_when_needed && sound && cost <= shelf.purse).then_some((kit, setup, cost))
    }

    /// Whether a part may be on `blank` for a gate with this condition.
    fn allows(&self, condition: Condition, blank: ItemId, item: &Item) -> bool {
        let catalogue = self.catalogue();
        let (lure, bait) = (catalogue.lure(item.id), catalogue.bait(item.id));
        match condition {
            Condition::Lure(class) if lure.is_some() => item
                .weight
                .zip(catalogue.blank(blank))
                .is_some_and(|(weight, blank)| lure_class(blank, weight) == class),
            Condition::Lure(_) => bait.is_none(),
            Condition::LiveBait => lure.is_none() && bait.is_none_or(|bait| bait.alive.is_some()),
            _ => true,
        }
    }

    /// Buys whatever `kit` lacks, and takes it in hand.
    pub(crate) fn rig(&mut self, kit: &Kit) -> Option<()> {
        let (catalogue, blank) = (self.catalogue(), kit.blank().id);
        let broken = self
            .gear()
            .rods()
            .find(|(_, rod)| rod.kit.blank().wear >= 1.0 && !catalogue.is_endless(rod.kit.blank().id));
        if let Some((rod, _)) = broken {
            self.trade(GearCommand::SellRod(rod));
        }
        if self.own_rod(blank).is_none() {
            self.make_room_on_the_rack();
            if catalogue.is_endless(blank) {
                self.order(GearCommand::TakeSpareRod)?
            } else {
                self.acquire(kit.blank())?
            }
        }
        if let Some(tool) = self.tool_lacking(catalogue.blank(blank)?.ice) {
            self.acquire(&tool.into())?;
        }
        let (rod, began) = (self.own_rod(blank)?, self.in_menus);
        for (socket, wanted) in kit.parts() {
            self.fit(rod, socket, wanted)?;
        }
        self.mend(rod);
        let own = self.gear().kit(rod)?.clone();
        for (socket, _) in own.parts().filter(|&(socket, _)| kit.get(socket).is_none()) {
            self.order(GearCommand::Strip(rod, socket));
        }
        if own.layer != kit.layer && kit.get(Socket::Float).is_some() {
            self.order(GearCommand::SetLayer(rod, kit.layer));
        }
        if self.gear().held() != rod {
            self.order(GearCommand::Hold(rod));
        }
        if self.in_menus > began {
            self.linger(A_SCREEN);
        }
        Some(())
    }

    /// Prizes and gifts can fill it. A second rod of one kind goes first, and then the cheapest.
    fn make_room_on_the_rack(&mut self) -> Option<()> {
        let rods: Vec<_> = self.gear().rods().map(|(rod, own)| (rod, own.kit.blank().id)).collect();
        (rods.len() >= Gear::MOST_RODS).then_some(())?;
        let for_sale = rods.into_iter().filter(|&(_, blank)| !self.catalogue().is_endless(blank));
        let (rod, _) = for_sale.min_by_key(|&(rod, blank)| (self.own_rod(blank) == Some(rod), self.price(blank)))?;
        self.trade(GearCommand::SellRod(rod))
    }

    fn fit(&mut self, rod: KitId, socket: Socket, wanted: &Item) -> Option<()> {
        let catalogue = self.catalogue();
        if self.is_eaten(wanted.id) && self.gear().count(catalogue, wanted.id) < BAITS / 3 {
            let count = if self.is_a_small_matter(wanted.id) && self.coins() > 50 * BAITS { 3 * BAITS } else { BAITS };
            let affordable = self.coins() / 2 / self.price(wanted.id).unwrap_or(u32::MAX).max(1);
            self.stock_up(&Bill::from([(wanted.id, count.min(affordable))]));
        }
        if self.gear().kit(rod)?.get(socket).is_some_and(|item| serves(catalogue, item, wanted)) {
            return Some(());
        }
        if self.loose(wanted).is_none() {
            match self.fitted(wanted).filter(|_| !self.is_a_small_matter(wanted.id) || socket == Socket::Reel) {
                Some((other, socket)) => self.order(GearCommand::Strip(other, socket))?,
                None => self.acquire(wanted)?,
            }
        }
        self.order(GearCommand::Fit(rod, socket, self.loose(wanted)?))
    }
}
