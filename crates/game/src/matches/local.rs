//! `Local`: someone of the valley with a rod in their hands, and their way of fishing.

use std::sync::Arc;

use base::{PersonId, STEPS_PER_SECOND, Specimen, Tier};
use bite::Fishery;
use content::{Habits, MatchKind, MatchKit};
use tackle::{Flow, Gear, GearCommand, Item, Part};
use world::Point;

use super::{Basket, Outlook};
use crate::anglers::ActorMut;
use crate::career::Career;
use crate::environment::Environment;
use crate::fisheries::Fisheries;
use crate::fishing::{FishingCommand, FishingEvent, Phase, Signal, Warning};
use crate::{AnglerId, Command, Event, Game, Inputs, PlayerView, Script};

/// Steps for which a catch is held up.
const SHOWING_OFF: u32 = 100;
/// They bring this many of each bait and of each part that can be lost.
const SPARES: u32 = 99;
/// Metres that a rig may drift before it is cast again, and the steps for which it is left in any case.
const ADRIFT: (f32, u32) = (4.0, 12 * STEPS_PER_SECOND);

/// Who fishes, with what, and where.
pub(super) struct Peg<'a> {
    pub(super) person: PersonId,
    pub(super) tackle: &'a MatchKit,
    /// Metres along the bank.
    pub(super) at: f32,
    /// Their rank in every skill.
    pub(super) form: u32,
    pub(super) seed: u64,
    pub(super) kind: MatchKind,
    /// See [`common_knowledge`]. Without it they fish the bait that is on, at a middling cast.
    pub(super) known: Option<Arc<Fishery>>,
}

#[derive(Clone)]
pub(super) struct Local {
    pub(super) person: PersonId,
    pub(super) caught: Vec<Specimen>,
    game: Game,
    script: Script,
    habits: Habits,
    baits: Vec<Item>,
    kind: MatchKind,
    known: Option<Arc<Fishery>>,
    /// Where they mean to cast.
    mark: Point,
    /// Steps since a bite or since they last thought about their bait.
    quiet: u32,
}

/// What anyone knows who has caught this water's common and uncommon fish: their cards, and not which spots hold them.
pub(super) fn common_knowledge(env: &Environment) -> Arc<Fishery> {
    let usual = env.roster().locals(env.water().id).filter(|species| species.tier <= Tier::Uncommon);
    Arc::new(Fishery::new(&usual.cloned().collect::<Vec<_>>(), env.water(), env.catalogue(), None))
}

/// The plainest groundbait.
fn feed(catalogue: &tackle::Catalogue) -> Option<Item> {
    catalogue.entries().iter().find(|entry| entry.part == Part::Base).map(|entry| entry.id.into())
}

/// A rod like each local's at this water, with their baits and feed. The longest with a float is put in hand.
pub(super) fn lend_the_locals_tackle(actor: &mut ActorMut) {
    let Some(venue) = actor.env.content().matches.venue(actor.env.water().id) else { return };
    let (gear, catalogue) = actor.gear_mut();
    let kits = Vec::from_iter(venue.locals.values().filter_map(|tackle| tackle.kit(catalogue)));
    let baits = venue.locals.values().flat_map(|tackle| tackle.baits(catalogue)).chain(feed(catalogue));
    // With a beginner's few portions beside the loan, every throw would ask which.
    if let Some(own) = feed(catalogue) {
        _ = gear.take(catalogue, &own, gear.loose(catalogue, &own));
    }
    gear.borrow(catalogue, &kits, &[]);
    gear.borrow_baits(catalogue, baits);
    let setups = gear.rods().filter_map(|(id, rod)| Some((id, rod.kit.setup(catalogue).ok()?)));
    let longest = setups.filter(|(_, setup)| setup.flow == Flow::Float).max_by(|a, b| a.1.reach.total_cmp(&b.1.reach));
    longest.map(|(id, _)| id).into_iter().for_each(|id| _ = gear.hold(id));
}

/// The bait and the depth at which a local would expect most fish on the rod in hand, from where the angler stands.
pub(crate) fn rigging_for_most_fish(game: PlayerView, env: &Environment) -> Vec<GearCommand> {
    let (gear, catalogue, known) = (game.gear(), game.catalogue(), common_knowledge(env));
    let endless = catalogue.entries().iter().map(|entry| entry.id).filter(|&id| catalogue.is_endless(id));
    let baits = Vec::from_iter(gear.stacks().map(|stack| stack.item.clone()).chain(endless.map(Item::new)));
    let outlook = Outlook { game, known: &known, kind: MatchKind::OneRod, basket: Basket::default() };
    let tactic = outlook.best(&gear.held_rod().kit, &baits, &[game.angler().position().x]);
    tactic.iter().flat_map(|tactic| tactic.commands(game)).collect()
}

impl Local {
    /// `env` is [a local's](Environment::for_a_local). `None` if a pack has spoiled their rod.
    pub(super) fn new(peg: Peg, fisheries: &Fisheries, env: Environment) -> Option<Self> {
        let Peg { person, tackle, at, form, seed, kind, known } = peg;
        let (catalogue, habits) = (env.catalogue(), *env.content().matches.habits.get(&person)?);
        let (kit, baits) = (tackle.kit(catalogue)?, tackle.baits(catalogue).collect::<Vec<_>>());
        let mark = Point::new(at, 0.8 * kit.setup(catalogue).ok()?.reach);
        let mut gear = Gear::career(catalogue);
        for spare in kit.parts().map(|(_, item)| item).chain(&baits).cloned().chain(feed(catalogue)) {
            gear.receive(catalogue, spare, SPARES);
        }
        let rod = gear.add_rod(kit);
        gear.hold(rod).ok()?;
        let mut script = Script::new(seed);
        (script.habit, script.reaction, script.scatter) = (habits.fights, habits.reaction, Some(habits.scatter));
        let game = Game::of_a_local(env, fisheries, seed, Career::of_rank(form), gear, Point::new(at, 0.0));
        Some(Self { person, caught: Vec::new(), game, script, habits, baits, kind, known, mark, quiet: u32::MAX })
    }

    pub(super) fn view(&self) -> PlayerView<'_> {
        self.game.host()
    }

    /// One step, and what happened on their line. Unless they `may_fish`, they only see out a fish that is on.
    pub(super) fn step(&mut self, may_fish: bool) -> impl Iterator<Item = FishingEvent> + use<> {
        let inputs = self.decide(may_fish);
        let events = self.game.step(&inputs);
        self.quiet = self.quiet.saturating_add(1);
        for (_, event) in &events {
            match (event, self.game.host().fishing().phase) {
                (Event::Fishing(FishingEvent::Landed(_)), Phase::Landed(catch)) if !catch.fish.foul => {
                    self.caught.extend([catch.fish].into_iter().chain(catch.extras.iter().copied()));
                    // Each kind that is in the basket makes another bait the better one.
                    self.quiet = if self.kind == MatchKind::MostKinds { u32::MAX } else { 0 };
                }
                (Event::Fishing(FishingEvent::Warned(Warning::BareHook)), _) => self.quiet = u32::MAX,
                (Event::Fishing(FishingEvent::HookSet(_)), _) => self.quiet = 0,
                _ => {}
            }
        }
        events.into_iter().filter_map(|(_, event)| if let Event::Fishing(event) = event { Some(event) } else { None })
    }

    fn decide(&mut self, may_fish: bool) -> Inputs {
        let view = self.game.host().fishing();
        let (is_bored, steps) = (self.quiet >= self.habits.patience * STEPS_PER_SECOND, view.steps);
        let is_adrift = steps > ADRIFT.1 && view.rig.is_some_and(|rig| rig.distance(self.mark) > ADRIFT.0);
        let nothing_stirs = view.visitor.is_none();
        let commands = match view.phase {
            Phase::Landed(_) if steps >= SHOWING_OFF => vec![FishingCommand::Release.into()],
            Phase::Landed(_) => Vec::new(),
            Phase::Idle if !may_fish || steps < self.habits.breather * STEPS_PER_SECOND => Vec::new(),
            Phase::Idle if is_bored => self.think_again(),
            Phase::Charging { .. } | Phase::Waiting { .. } | Phase::Working { .. } if !may_fish => {
                vec![FishingCommand::ReelIn.into()]
            }
            Phase::Waiting { signal: Signal::Still, .. } if nothing_stirs && (is_bored || is_adrift) => {
                vec![FishingCommand::ReelIn.into()]
            }
            _ => {
                self.script.aim = Some(self.mark);
                return self.script.inputs(self.game.host());
            }
        };
        Inputs { commands: commands.into_iter().map(|it| (AnglerId::FIRST, it)).collect(), ..Inputs::default() }
    }

    /// Chooses a bait, a depth and a cast, and feeds the place if that is their habit.
    fn think_again(&mut self) -> Vec<Command> {
        self.quiet = 0;
        let (game, mut commands) = (self.game.host(), Vec::new());
        let outlook = |known| Outlook { game, known, kind: self.kind, basket: Basket(&self.caught) };
        let kit = &game.gear().held_rod().kit;
        let tactic = self.known.as_deref().and_then(|known| outlook(known).best(kit, &self.baits, &[self.mark.x]));
        if let Some(tactic) = tactic {
            commands.extend(tactic.commands(game).map(Command::from));
            self.mark = tactic.place;
        }
        let fishes_a_bait = game.setup().is_ok_and(|setup| setup.flow != Flow::Active);
        if self.habits.feeds && fishes_a_bait && game.fed_at(self.mark).is_none() {
            commands.extend(feed(game.catalogue()).map(|feed| Command::Feed(feed, self.mark)));
        }
        commands
    }
}
