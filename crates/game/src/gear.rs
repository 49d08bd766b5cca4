//! An angler's belongings, and where and when they may be changed.

use base::{Coins, ItemId};
use tackle::{Bench, Catalogue, Gear, Item, Missing, Order, Setup};

use crate::{AnglerId, Command, Event, Game, Refusal};

impl From<Order> for Command {
    fn from(order: Order) -> Self {
        Self::Gear(order)
    }
}

impl Game {
    pub fn catalogue(&self) -> &Catalogue {
        &self.content.catalogue
    }

    pub fn gear(&self, who: AnglerId) -> &Gear {
        &self.angler(who).gear
    }

    /// The gear, with the catalogue that most of its methods ask for.
    pub(crate) fn gear_mut(&mut self, who: AnglerId) -> (&mut Gear, &Catalogue) {
        (&mut self.state.anglers[who.0].gear, &self.content.catalogue)
    }

    pub(crate) fn check_owns(&self, who: AnglerId, item: &Item, count: u32) -> Result<(), Refusal> {
        self.gear(who).check_take(self.catalogue(), item, count).map_err(Refusal::Gear)
    }

    pub(crate) fn check_affords(&self, who: AnglerId, price: Coins) -> Result<(), Refusal> {
        self.gear(who).afford(price).map(drop).map_err(Refusal::Gear)
    }

    /// Takes out `count` of exactly `item`. False, with nothing taken, if there are too few.
    pub(crate) fn spend(&mut self, who: AnglerId, item: &Item, count: u32) -> bool {
        let (gear, catalogue) = self.gear_mut(who);
        gear.take(catalogue, item, count).is_ok()
    }

    pub(crate) fn give(&mut self, who: AnglerId, item: ItemId, count: u32) {
        let (gear, catalogue) = self.gear_mut(who);
        gear.receive(catalogue, item.into(), count);
    }

    /// The numbers of the rod in hand.
    pub fn setup(&self, who: AnglerId) -> Result<Setup, Missing> {
        self.gear(who).held_rod().kit.setup(self.catalogue())
    }

    pub fn bench(&self) -> Bench<'_> {
        Bench { catalogue: self.catalogue(), rank: self.stall_rank() }
    }

    /// The gear as `order` would leave it.
    pub fn preview(&self, who: AnglerId, order: &Order) -> Result<Gear, Refusal> {
        if order.needs_stall() {
            self.check_at_stall(who)?;
        }
        if matches!(order, Order::Release(_)) {
            self.check_release()?;
        }
        let before = self.gear(who);
        let (after, _) = before.after(self.bench(), order).map_err(Refusal::Gear)?;
        if changes_the_rod(before, &after) && !self.angler(who).is_free() && !self.line_is_idle(who) {
            return Err(Refusal::Busy);
        }
        if self.disturbs_a_pod(who, &after) {
            return Err(crate::fishing::Obstacle::RodOnPod.into());
        }
        Ok(after)
    }

    pub(crate) fn check_order(&self, who: AnglerId, order: &Order) -> Result<(), Refusal> {
        self.preview(who, order).map(drop)
    }

    /// A change to the rod in hand reels its line in.
    pub(crate) fn apply_order(&mut self, who: AnglerId, order: &Order) {
        let Ok((after, done)) = self.gear(who).after(self.bench(), order) else { return };
        if changes_the_rod(self.gear(who), &after) && self.line_is_idle(who) {
            self.lift_out(who);
        }
        if let Order::Release(which) = *order {
            if self.at_home() {
                self.remember_mark(who, which);
            }
            self.release_fish(who, self.gear(who).keepnet().fish()[which].fish);
        }
        let is_morph = |which: usize| self.gear(who).keepnet().fish()[which].fish.genes.morph.is_some();
        let fillets_a_morph = matches!(*order, Order::Fillet(which) if is_morph(which));
        *self.gear_mut(who).0 = after;
        self.tell(who, Event::Gear(done));
        if fillets_a_morph {
            self.count(content::Deed::FilletMorph, 1);
            self.review_career(who);
        }
    }
}

fn changes_the_rod(before: &Gear, after: &Gear) -> bool {
    after.held() != before.held() || after.held_rod().kit != before.held_rod().kit
}

#[cfg(test)]
mod tests {
    use base::ItemId;
    use tackle::{Done, Socket};

    use super::*;
    use crate::Inputs;
    use crate::testing::{ME, career, sandbox_at};

    #[test]
    fn a_new_player_holds_a_baited_rod_and_can_change_the_bait() {
        let (mut game, corn) = (career(), ItemId::of("corn"));
        assert_eq!(game.setup(ME).unwrap().offered().collect::<Vec<_>>(), [ItemId::of("worm")]);
        let order = Order::Fit(game.gear(ME).held(), Socket::Bait(0), corn.into());
        assert_eq!(game.step(&Inputs::command(order))[0], (ME, Event::Gear(Done::Rigged)));
        assert_eq!(game.setup(ME).unwrap().offered().collect::<Vec<_>>(), [corn]);
    }

    #[test]
    fn the_sandbox_has_every_blank_rigged_within_its_test() {
        let game = sandbox_at("slow_river");
        let loads: Vec<_> =
            game.gear(ME).rods().map(|(_, rod)| rod.kit.setup(game.catalogue()).unwrap().load).collect();
        assert_eq!(loads.len(), game.catalogue().blanks().count());
        assert!(loads.iter().all(|load| !load.underloaded && !load.overloaded()));
    }
}
