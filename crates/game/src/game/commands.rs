//! Hands each command to the feature that checks it and carries it out.

use base::SpeciesId;
use bite::Facts;
use content::Deed;
use tackle::{Gear, GearCommand, Item};
use world::Point;

use super::{Game, bottles, chores, friendly, matches, sandbox, take_back, travel};
use crate::career::CareerCommand;
use crate::command::require;
use crate::fishing::{self, Obstacle};
use crate::home::pond::PondCommand;
use crate::knowledge::Knowledge;
use crate::market::{self, Market, Prizes};
use crate::matches::MatchRefusal;
use crate::people::PeopleCommand;
use crate::valley::Meals;
use crate::{AnglerId, Command, Event, Refusal};

/// Metres. Feed goes at least this far, and otherwise as far as the longest rod in hand or on a pod casts.
const SHORTEST_THROW: f32 = 8.0;

impl Game {
    /// Whether `command` would be carried out now. One check greys out a button, explains why, and guards the act.
    pub fn check(&self, who: AnglerId, command: &Command) -> Result<(), Refusal> {
        require(self.anglers.is_present(who), Refusal::Unknown)?;
        friendly::check(self, command)?;
        let (env, actor) = (&self.env, self.actor(who));
        let is_free = || require(self.fishing.of(who).is_free(), Refusal::Busy);
        match command {
            Command::Travel(water) => travel::check_travel(self, who, *water),
            Command::GoTo(water, place) => travel::check_go_to(self, who, *water, *place),
            Command::Rest(until) | Command::Sleep(until) => travel::check_rest(self, who, *until),
            Command::Company(wanted) => require(*wanted != self.anglers.has_company(), Refusal::AlreadyThere),
            Command::SetDifficulty(_) | Command::NoteRack(_) => Ok(()),
            Command::Sandbox(command) => sandbox::check(self, who, command),
            Command::Fishing(fishing::FishingCommand::Dock) if self.matches.lends_a_rod() => {
                Err(MatchRefusal::OneRod.into())
            }
            Command::Fishing(command) => self.fishing.check(*command, actor, self.fishable(who)),
            Command::Feed(item, at) => self.check_feed(who, item, *at),
            Command::Gear(command) => self.preview(who, command).map(drop),
            Command::SellFish(places) => Market::check_sale(places, actor),
            Command::FillOrder => self.market.check_fill_order(self.prizes(), actor),
            Command::ReadOrder => self.market.order(env).map(drop).ok_or(Refusal::Unknown),
            Command::BuyRumour(id) => market::check_rumour(*id, self.view(who).rumour(*id), &self.career, actor),
            Command::TakeBack => Ok(take_back::without_last_trade(self.stall_visit.as_ref(), who).map(drop)?),
            Command::Forage => self.valley.patches.check_gather(actor).and(is_free()),
            Command::Cook(dish) => Meals::check_cook(*dish, actor),
            Command::Bottle(command) => bottles::check(self, who, *command),
            Command::Pot(command) => self.valley.pots.check(*command, actor),
            Command::Farm(command) => is_free().and(self.home.farms().check(command, actor)),
            Command::Match(command) => matches::check(self, who, *command),
            Command::Hut(command) => self.home.hut().check(command, actor),
            Command::Pond(command) => {
                self.home.check_pond(*command, |fish| self.fishing.is_on_a_line(fish), &self.fisheries, actor)?;
                if matches!(command, PondCommand::Net(_)) { self.check_everyone_free() } else { Ok(()) }
            }
            Command::Work(command) => self.works.check(*command, &self.requests, actor).and(self.check_everyone_free()),
            Command::TendHome => is_free().and(self.home.check_tend(actor)),
            Command::SleepUntilHatched(stand) => chores::check_sleep_until_hatched(self, who, *stand),
            Command::Lighthouse(command) => {
                self.lighthouse.check(command, self.career.log(), actor)?;
                self.check_everyone_free().and(travel::check_ready_to_go(self, who))
            }
            Command::Knowledge(command) => Knowledge::check(*command, env),
            // Or each knack could be borrowed for the moment in which it acts.
            Command::Career(CareerCommand::SetRank(skill, rank)) if *rank < self.career.rank(*skill) => {
                self.check_everyone_free()
            }
            Command::Career(command) => self.career.check(command, env),
            Command::People(PeopleCommand::Wear(id)) if self.matches.withholds(*id, env) => Err(Refusal::Unknown),
            Command::People(PeopleCommand::Finish(id))
                if env.content().scene(*id).is_some_and(|scene| !self.lighthouse.can_stage(scene, env)) =>
            {
                Err(Refusal::Unknown)
            }
            Command::People(command) => self.people.check(*command, &self.career, actor),
            Command::Request(command) => self.requests.check(command, &self.career, actor),
            Command::ClaimReward(page) => self.career.check_claim(*page, env),
        }
    }

    /// Carries out a command that has passed its check.
    pub(super) fn apply(&mut self, who: AnglerId, command: &Command) {
        let rumour = if let Command::BuyRumour(id) = command { self.view(who).rumour(*id) } else { None };
        let Self { env, career, fisheries, .. } = self;
        let actor = &mut self.anglers.actor_mut(who, env, &mut self.out);
        match command {
            Command::Travel(water) => travel::travel(self, who, *water),
            Command::GoTo(water, place) => travel::go_to(self, who, *water, *place),
            Command::NoteRack(species) => self.anglers.note_rack(who, *species),
            Command::Rest(until) => travel::rest(self, who, *until),
            Command::Sleep(until) => travel::sleep(self, who, *until),
            Command::Company(wanted) => travel::set_company(self, *wanted),
            Command::SetDifficulty(difficulty) => env.set_difficulty(*difficulty),
            Command::Sandbox(command) => sandbox::apply(self, who, command),
            Command::Fishing(command) => fishing::apply(&mut self.fishing_context(who), *command),
            Command::Feed(item, at) => fisheries.feed_by_hand(item, *at, actor),
            Command::Gear(command) => self.change_gear(who, command),
            Command::SellFish(places) => self.market.sell(places, career, actor),
            Command::FillOrder => self.market.fill_order(
                Prizes { log: career.log(), legends: &self.legends, requests: &self.requests, env },
                career,
                actor,
            ),
            Command::BuyRumour(id) => market::buy_rumour(*id, rumour, actor),
            Command::TakeBack => take_back::take_back(self, who),
            Command::Forage => self.valley.patches.gather(actor),
            Command::Cook(dish) => self.valley.meals.cook(*dish, actor),
            Command::Bottle(command) => bottles::apply(self, who, *command),
            Command::Pot(command) => self.valley.pots.apply(*command, career.log(), actor),
            Command::Farm(command) => {
                let in_the_album = |id: SpeciesId| self.knowledge.known(id, career.log(), env) == Facts::ALL;
                self.home.work_farm(command, in_the_album, fisheries, actor);
            }
            Command::Match(command) => matches::apply(self, who, *command),
            Command::Hut(command) => self.home.work_hut(command, actor),
            Command::Pond(command) => self.home.work_pond(*command, fisheries, actor),
            Command::Work(command) => {
                self.works.apply(*command, actor);
                env.set_works(|work| self.works.state(work));
            }
            Command::TendHome => {
                let in_the_album = |id: SpeciesId| self.knowledge.known(id, career.log(), env) == Facts::ALL;
                self.home.tend(in_the_album, fisheries, actor);
            }
            Command::SleepUntilHatched(stand) => chores::sleep_until_hatched(self, who, *stand),
            Command::Lighthouse(command) => self.lighthouse.apply(command, career.log(), actor),
            Command::Knowledge(command) => self.knowledge.apply(*command),
            Command::ReadOrder => self.market.read_order(actor),
            Command::Career(command) => career.apply(command),
            Command::People(command) => self.people.apply(who, *command, env, &mut self.out),
            Command::Request(command) => self.requests.apply(command, career, actor),
            Command::ClaimReward(page) => career.claim(who, *page, env, &mut self.anglers, &mut self.out),
        }
    }

    pub(super) fn prizes(&self) -> Prizes<'_> {
        Prizes { log: self.career.log(), legends: &self.legends, requests: &self.requests, env: &self.env }
    }

    pub(super) fn check_everyone_free(&self) -> Result<(), Refusal> {
        require(self.anglers.ids().all(|who| self.fishing.of(who).is_free()), Refusal::Busy)
    }

    fn check_feed(&self, who: AnglerId, item: &Item, at: Point) -> Result<(), Refusal> {
        let (actor, catalogue) = (self.actor(who), self.env.catalogue());
        item.feed(catalogue).ok_or(Refusal::Unknown)?;
        actor.check_owns(item, 1)?;
        let in_use = actor.gear().rods().filter(|&(kit, _)| self.fishing.is_in_use(kit, actor));
        let blanks = in_use.filter_map(|(_, rod)| catalogue.blank(rod.kit.blank().id));
        let throw = blanks.map(|blank| blank.reach + 1.0).fold(SHORTEST_THROW, f32::max);
        require(actor.position().distance(at) <= throw && self.home.pond().is_water(at, &self.env), Refusal::OutOfThrow)
    }

    /// The gear as `command` would leave it.
    pub(super) fn preview(&self, who: AnglerId, command: &GearCommand) -> Result<Gear, Refusal> {
        let (actor, angling) = (self.actor(who), self.fishing.of(who));
        if command.needs_stall() {
            actor.check_at_stall()?;
        }
        if matches!(command, GearCommand::Release(_)) {
            self.home.pond().check_release(&self.fisheries, &self.env)?;
        }
        let (after, _) = actor.gear().after(self.career.bench(&self.env), command).map_err(Refusal::Gear)?;
        let rod_is_spare = angling.is_free() || angling.has_an_empty_line();
        require(rod_is_spare || !changes_the_rod(actor.gear(), &after), Refusal::Busy)?;
        require(!self.fishing.pods().are_disturbed_by(&after, actor), Obstacle::RodOnPod)?;
        require(self.matches.running().is_none_or(|it| it.allows(actor.gear(), &after)), MatchRefusal::OneRod)?;
        Ok(after)
    }

    /// A change to the rod in hand reels its line in.
    fn change_gear(&mut self, who: AnglerId, command: &GearCommand) {
        let before = self.actor(who).gear();
        let Ok((after, event)) = before.after(self.career.bench(&self.env), command) else { return };
        let is_fair_morph = |netted: &tackle::Netted| netted.fish.genes.morph.is_some() && !netted.fish.foul;
        let fillets_a_morph =
            matches!(*command, GearCommand::Fillet(which) if is_fair_morph(&before.keepnet().fish()[which]));
        if changes_the_rod(before, &after) && self.fishing.of(who).has_an_empty_line() {
            fishing::lift_out(&mut self.fishing_context(who));
        }
        let actor = &mut self.anglers.actor_mut(who, &self.env, &mut self.out);
        if let GearCommand::Release(which) = *command {
            self.home.release_from_the_net(which, &mut self.fisheries, actor);
        }
        *actor.gear_mut().0 = after;
        actor.tell(Event::Gear(event));
        if fillets_a_morph {
            self.career.count(Deed::FilletMorph, 1);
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
    use tackle::{GearEvent, Socket};

    use super::*;
    use crate::Inputs;
    use crate::testing::{ME, career, sandbox_at};

    #[test]
    fn a_new_player_holds_a_baited_rod_and_can_change_the_bait() {
        let (mut game, corn) = (career(), ItemId::of("corn"));
        assert_eq!(game.host().setup().unwrap().offered().collect::<Vec<_>>(), [ItemId::of("worm")]);
        let order = GearCommand::Fit(game.host().gear().held(), Socket::Bait(0), corn.into());
        assert_eq!(game.step(&Inputs::command(order))[0], (ME, Event::Gear(GearEvent::Rigged)));
        assert_eq!(game.host().setup().unwrap().offered().collect::<Vec<_>>(), [corn]);
    }

    #[test]
    fn the_sandbox_has_every_blank_rigged_within_its_test() {
        let game = sandbox_at("slow_river");
        let loads: Vec<_> =
            game.host().gear().rods().map(|(_, rod)| rod.kit.setup(game.host().catalogue()).unwrap().load).collect();
        assert_eq!(loads.len(), game.host().catalogue().blanks().count());
        assert!(loads.iter().all(|load| !load.underloaded && !load.overloaded()));
    }
}
