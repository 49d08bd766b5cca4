//! The fisherman lends a guest what the water calls for, so that one who joins late can fish beside the host.

use base::{ItemId, Species};
use tackle::{Kit, Tool};

use super::{AnglerId, Anglers};
use crate::Event;
use crate::environment::Environment;
use crate::outbox::Outbox;

/// Rods for open water in one loan.
const RODS: usize = 3;

impl Anglers {
    /// On joining, arriving and waking, when no line is out. While the stall has only its first rank, a stick rod is fair.
    pub(crate) fn renew_loan(&mut self, env: &Environment, stall_rank: u8, out: &mut Outbox) {
        if !self.has_company() || !env.has_a_career() || stall_rank == 1 || env.at_home() {
            return;
        }
        let (kits, mut guest) = (kits_to_lend(env, stall_rank), self.actor_mut(AnglerId::GUEST, env, out));
        let (gear, catalogue) = guest.gear_mut();
        let is_auger = |&id: &ItemId| matches!(catalogue.tool(id), Some(Tool::Auger { .. }));
        let auger = catalogue.entries().iter().map(|entry| entry.id).find(is_auger).filter(|_| env.water().freezes);
        let new = gear.borrow(catalogue, &kits, auger.as_slice());

        let in_season = |blank: ItemId| catalogue.blank(blank).is_some_and(|blank| blank.ice == env.is_frozen());
        let held = gear.held_rod().kit.blank().id;
        let best = kits.iter().map(|kit| kit.blank().id).find(|&blank| in_season(blank));
        let best = gear.rods().find(|(_, rod)| Some(rod.kit.blank().id) == best).map(|(id, _)| id);
        if let Some(best) = best.filter(|_| !in_season(held) || catalogue.is_endless(held) && !new.is_empty()) {
            guest.take_up(best);
        }
        new.into_iter().for_each(|blank| guest.tell(Event::Lent(blank)));
    }
}

/// Of the ready rods that the stall sells by now, those that suit most bites here, and one for the ice.
fn kits_to_lend(env: &Environment, rank: u8) -> Vec<Kit> {
    let catalogue = env.catalogue();
    let on_sale = catalogue.bundles().iter().filter(|bundle| bundle.rank(catalogue) <= rank);
    let is_for_ice = |kit: &Kit| catalogue.blank(kit.blank().id).is_some_and(|blank| blank.ice);
    let (ice, mut open): (Vec<_>, Vec<_>) = on_sale.filter_map(|bundle| bundle.kit(catalogue)).partition(is_for_ice);
    let takers = |kit: &Kit| -> f32 {
        let keenness = |fish: &Species| kit.parts().map(|(_, item)| fish.taste.liking(item.id)).fold(0.0, f32::max);
        let suited = env.roster().locals(env.water().id).filter(|fish| fish.taste.rods.contains(&kit.blank().id));
        suited.map(|fish| fish.abundance * keenness(fish)).sum()
    };
    open.sort_by(|one, other| takers(other).total_cmp(&takers(one)));
    open.truncate(RODS);
    open.extend(ice.into_iter().take(env.water().freezes.into()));
    open
}

#[cfg(test)]
mod tests {
    use base::{Coins, Moment, STEPS_PER_SECOND, WaterId};
    use tackle::{GearCommand, GearError, Item, Socket};

    use super::*;
    use crate::fishing::{FishingCommand, Phase};
    use crate::testing::{Parts, career};
    use crate::{Command, Controls, Game, Inputs, Script};

    const GUEST: AnglerId = AnglerId::GUEST;

    /// A guest joins at the water that the host has just opened.
    fn joined_at(water: &str) -> Game {
        let (mut game, water) = (career(), WaterId::of(water));
        let Parts { career, env, .. } = game.parts();
        career.open_the_way_to(water, env);
        game.cause(crate::outbox::Effect::GainedExperience(2000 * u32::from(game.host().stall_rank())));
        game.step(&Inputs::command(Command::Travel(water)));
        game.step(&Inputs::command(Command::Company(true)));
        game
    }

    fn lent_rods(game: &Game) -> Vec<ItemId> {
        game.view(GUEST).gear().rods().map(|(_, rod)| rod.kit.blank()).filter(|it| it.lent).map(|it| it.id).collect()
    }

    #[test]
    fn a_late_guest_lands_a_fish_at_every_water_on_the_rod_that_is_put_in_their_hands() {
        for water in ["slow_river", "reed_marsh", "high_lake", "estuary", "open_sea"] {
            let (mut game, mut script) = (joined_at(water), Script::new(1));
            assert!(game.view(GUEST).gear().held_rod().kit.blank().lent, "{water}");
            let landed = (0..600 * STEPS_PER_SECOND).any(|_| {
                let controls = vec![Controls::default(), script.hands(game.view(GUEST))];
                game.step(&Inputs { controls, ..Inputs::default() });
                matches!(game.view(GUEST).fishing().phase, Phase::Landed(_))
            });
            assert!(landed, "{water}: {:?}", lent_rods(&game));
        }
    }

    #[test]
    fn on_the_ice_a_guest_has_a_winter_rod_and_can_drill() {
        let mut game = joined_at("high_lake");
        game.step(&Inputs::command(Command::Rest(Moment::at(10, 9))));
        game.place(GUEST, game.view(GUEST).angler().position().shift(0.0, 3.0));
        assert_eq!(game.view(GUEST).gear().held_rod().kit.blank().id, ItemId::of("rod_winter"));
        assert_eq!(game.check(GUEST, &FishingCommand::Drill.into()), Ok(()));
    }

    #[test]
    fn a_loan_cannot_be_sold_or_piled_up_and_follows_the_water() {
        let mut game = joined_at("open_sea");
        let (gear, at_sea) = (game.view(GUEST).gear().clone(), lent_rods(&game));
        let loose = gear.stacks().filter(|stack| stack.item.lent).map(|stack| GearCommand::Sell(stack.item.clone(), 1));
        for order in loose.chain([GearCommand::SellRod(gear.held())]) {
            assert_eq!(gear.after(game.host().bench(), &order).map(drop), Err(GearError::Lent));
        }
        assert_eq!(gear.held_rod().kit.blank().resale(game.host().catalogue()), Coins(0));
        [false, true].into_iter().for_each(|here| _ = game.step(&Inputs::command(Command::Company(here))));
        assert_eq!(*game.view(GUEST).gear(), gear);
        game.step(&Inputs::command(Command::Travel(WaterId::of("mill_pond"))));
        assert!(lent_rods(&game).len() == RODS && lent_rods(&game) != at_sea);
    }

    #[test]
    fn a_lent_part_on_the_guests_own_rod_goes_back_with_the_rest() {
        let mut game = joined_at("slow_river");
        let (gear, catalogue) = game.gear_mut(GUEST);
        let (own, _) = gear.rods().find(|(_, rod)| !rod.kit.blank().lent).unwrap();
        let hook = Item { lent: true, ..ItemId::of("hook_10").into() };
        gear.receive(catalogue, hook.clone(), 1);
        *game.gear_mut(GUEST).0 = game
            .view(GUEST)
            .gear()
            .after(game.host().bench(), &GearCommand::Fit(own, Socket::Hook(0), hook))
            .unwrap()
            .0;
        [false, true].into_iter().for_each(|here| _ = game.step(&Inputs::command(Command::Company(here))));
        assert_eq!(game.view(GUEST).gear().kit(own).unwrap().get(Socket::Hook(0)), None);
    }

    #[test]
    fn lent_bait_counts_for_no_recipe() {
        let game = joined_at("slow_river");
        let (gear, catalogue) = (game.view(GUEST).gear(), game.host().catalogue());
        let spares = gear.stacks().filter(|stack| stack.item.lent).max_by_key(|stack| stack.count).unwrap();
        assert_eq!(gear.usable(catalogue, spares.item.id), gear.loose(catalogue, &spares.item.id.into()));
        assert!(gear.usable(catalogue, spares.item.id) < spares.count);
    }

    #[test]
    fn nothing_is_lent_while_the_host_has_only_the_first_water() {
        let mut game = career();
        game.step(&Inputs::command(Command::Company(true)));
        assert_eq!(lent_rods(&game), []);
    }
}
