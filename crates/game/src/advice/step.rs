//! `Step`: the answer to the first fault, with the commands that carry it out.

use std::collections::BTreeSet;

use base::{Coins, ItemId, Moment, PersonId, SpeciesId, SpotId, Tier, WaterId};
use fight::{Band, Condition, Trolling};
use tackle::{Gear, GearCommand, GearError, Part};

use super::detour::Reason;
use super::needs::Needs;
use super::workshop::at_the_stall;
use super::{Fault, Mark, Plan, Planned, verdict};
use crate::fishing::{FishingCommand, LONG_CAST, lure_class};
use crate::market::{Rumour, Spared};
use crate::{Command, Interest, PlayerView};

/// Metres from a mark's stand within which going there would change nothing.
const AT_THE_STAND: f32 = 0.75;
/// A box is bought for room when the purse holds this many times its price.
const COMFORTABLY: u32 = 3;

#[derive(Clone, Debug, PartialEq)]
pub struct Step {
    pub answer: Answer,
    /// To be sent together, in this order.
    pub commands: Vec<Command>,
    /// Where to cast: from where the angler stands if that will do.
    pub mark: Option<Mark>,
    pub technique: Technique,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Answer {
    Ask(Rumour),
    /// With `prized`, fish that would usually be spared go too.
    Sell {
        coins: Coins,
        prized: bool,
    },
    BuyBox(ItemId, Coins),
    /// To make room in the bag or the rack.
    SellSpare(ItemId),
    Rig {
        cost: Coins,
    },
    Go {
        water: WaterId,
        spot: Option<SpotId>,
        until: Option<Moment>,
    },
    /// To go to someone, and hear or hand over what they want on the way to a water.
    Talk(PersonId),
    Feed(ItemId),
    Recast,
    /// Nothing is left to do but fish.
    Cast,
    /// The adviser has no way on.
    None,
}

/// How to work the line.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Technique {
    pub cadence: Option<Band>,
    pub trolling: Option<Trolling>,
}

pub(super) enum Next {
    Take(Step),
    Detour(Reason),
}

impl Step {
    pub(super) fn new(answer: Answer, commands: Vec<Command>) -> Self {
        Self { answer, commands, mark: None, technique: Technique::default() }
    }

    pub(super) fn cast(mark: Option<Mark>, technique: Technique) -> Self {
        Self { mark, technique, ..Self::new(Answer::Cast, Vec::new()) }
    }
}

/// Every fault, and what answers the first.
pub(super) fn assess(needs: Needs, planned: &Planned) -> (Vec<Fault>, Next) {
    let game = needs.game;
    let (mut faults, mut next) = match *planned {
        Ok(ref plan) => against_the_plan(needs, plan),
        Err(fault) => (vec![fault], without_a_plan(needs, fault)),
    };
    // What overflows the net may be the very fish that is waited for.
    if game.gear().keepnet().overflows() && !matches!(next, Next::Take(Step { answer: Answer::Talk(_), .. })) {
        faults.insert(0, Fault::NetFull);
        next = Next::Take(empty_the_net(game));
    }
    (faults, next)
}

fn without_a_plan(needs: Needs, fault: Fault) -> Next {
    let no_way = || Next::Take(Step::new(Answer::None, Vec::new()));
    match fault {
        Fault::Closed(_) | Fault::NotSoldYet(_) => super::way::next(needs.game).unwrap_or_else(no_way),
        Fault::Level(_) => Next::Detour(Reason::Level),
        Fault::Unknown(_) => raise(needs.game, price_of_a_rumour(needs)).unwrap_or_else(|| Next::Take(ask(needs))),
        _ => no_way(),
    }
}

fn against_the_plan(needs: Needs, plan: &Plan) -> (Vec<Fault>, Next) {
    let game = needs.game;
    // A cast that is as good as can be needs no other.
    let is_sought = plan.mark.filter(|_| needs.interest != Some(Interest::Keen) || needs.legend.is_some());
    let nearby = is_sought.and_then(|mark| mark.nearby(needs, &plan.setup));
    let (mark, unknown) = (nearby.or(plan.mark), verdict::first_unknown(needs));
    let place = verdict::of_the_place(needs, plan.mark, nearby);
    let time = plan.schedule.fault(needs).filter(|_| needs.is_at_its_water() || place.is_some());
    if let Some(legend) = verdict::rival(needs, plan) {
        return (vec![Fault::Rival(legend)], Next::Detour(Reason::Land(legend)));
    }
    let mut faults: Vec<_> = plan.faults.iter().copied().chain(place).chain(time).chain(unknown).collect();
    if faults.is_empty() {
        faults.extend(verdict::of_the_cast(needs, mark).or_else(|| verdict::of_the_signs(needs)));
    }

    // The coins come first, or the angler would be sent to and fro between this fish and the one that earns them.
    if let Some(next) = raise(game, plan.cost().0 + unknown.map_or(0, |_| price_of_a_rumour(needs))) {
        faults.sort_by_key(|&fault| plan.cost() > game.gear().coins() || Some(fault) != unknown);
        return (faults, next);
    }
    let cast = Step::cast(mark, technique(needs, plan, mark));
    let step = match (faults.first().copied(), &plan.rigging) {
        (_, &Err(error)) => {
            faults.insert(0, Fault::BagFull);
            make_room(game, error)
        }
        (_, Ok(rigging)) if !rigging.commands.is_empty() => {
            Step::new(Answer::Rig { cost: rigging.cost }, rigging.to_commands(game))
        }
        _ if place.is_some() || time.is_some() => go(needs, plan, nearby.filter(|_| time.is_none()), time),
        (Some(Fault::Unknown(_)), _) => ask(needs),
        (Some(Fault::Unexplained | Fault::Wary | Fault::TooStrong), _) => match raise(game, price_of_a_rumour(needs)) {
            None => ask(needs),
            Some(Next::Take(sale)) => sale,
            // A fish that comes to look teaches for nothing.
            Some(Next::Detour(_)) => cast.clone(),
        },
        (Some(Fault::Gate(Condition::FedSpot)), _) => feed(needs, mark),
        (Some(Fault::Gate(Condition::EvenCast)), _) => recast(),
        _ => cast.clone(),
    };
    (faults, Next::Take(Step { answer: step.answer, commands: step.commands, ..cast }))
}

/// A rare fish is called by its cadence, if the water's table has one for it.
fn technique(needs: Needs, plan: &Plan, mark: Option<Mark>) -> Technique {
    let is_long = mark.is_some_and(|mark| mark.at.y - mark.stand.y > LONG_CAST);
    let in_the_table = || {
        let row = needs.game.strike_row(needs.water.id, lure_class(&plan.setup.blank, plan.setup.cast_weight));
        Band::ALL.into_iter().find(|band| row[band.index()] == Some(needs.card.id))
    };
    let is_called = needs.card.tier >= Tier::Rare && plan.setup.lure.is_some() && is_long;
    Technique { cadence: needs.cadence().or_else(|| is_called.then(in_the_table)?), trolling: needs.trolling() }
}

pub(super) fn price_of_a_rumour(needs: Needs) -> u32 {
    needs.game.rumour(needs.card.id).map_or(0, |rumour| rumour.price.0)
}

impl PlayerView<'_> {
    /// The next rumour of a species, and the commands that fetch it; `None` if none is to be had.
    pub fn asking_about(self, species: SpeciesId) -> Option<(Rumour, Vec<Command>)> {
        self.check_open(self.card(species)?.water).ok()?;
        Some((self.rumour(species)?, at_the_stall(self, [Command::BuyRumour(species)])))
    }
}

fn ask(needs: Needs) -> Step {
    match needs.game.asking_about(needs.card.id) {
        Some((rumour, commands)) => Step::new(Answer::Ask(rumour), commands),
        None => Step::new(Answer::None, Vec::new()),
    }
}

/// The way to have `coins`; `None` if the purse holds them.
pub(super) fn raise(game: PlayerView, coins: u32) -> Option<Next> {
    let lacking = coins.checked_sub(game.gear().coins().0).filter(|&lacking| lacking > 0)?;
    let for_sale = game.fish_for_sale();
    Some(match lacking.saturating_sub(game.catch_price(&for_sale).0) {
        0 => Next::Take(sell(game, for_sale, false)),
        short => Next::Detour(Reason::Earn(Coins(short))),
    })
}

fn sell(game: PlayerView, places: BTreeSet<usize>, prized: bool) -> Step {
    Step::new(
        Answer::Sell { coins: game.catch_price(&places), prized },
        at_the_stall(game, [Command::SellFish(places)]),
    )
}

/// Prized fish are sold only if they take up most of the net, a promised one only if it is all there is, and a favourite never.
fn empty_the_net(game: PlayerView) -> Step {
    let (plain, spared) = (game.fish_for_sale(), game.spared());
    let unmarked = (0..).zip(&spared).filter(|(_, reason)| **reason != Some(Spared::Favourite)).map(|(which, _)| which);
    let unmarked: BTreeSet<_> = unmarked.collect();
    let unpromised = Some(&unmarked - &game.promised_fish()).filter(|places| !places.is_empty());
    let frees_enough = |places: &BTreeSet<usize>| 2 * places.len() >= spared.len();
    let places = [plain.clone(), game.fish_for_sale_with_the_rare()].into_iter().find(frees_enough);
    match places.or(unpromised).unwrap_or(unmarked) {
        places if places.is_empty() => Step::new(Answer::None, Vec::new()),
        places => {
            let prized = places != plain;
            sell(game, places, prized)
        }
    }
}

fn make_room(game: PlayerView, error: GearError) -> Step {
    let (gear, catalogue) = (game.gear(), game.catalogue());
    let worth = |item: &tackle::Item| item.resale(catalogue).0;
    let a_box = || {
        let boxes = catalogue.entries().iter().filter(|entry| matches!(entry.part, Part::TackleBox { .. }));
        let mut priced = boxes.filter_map(|entry| Some((entry.id, game.bench().quote(entry.id, 1).ok()?)));
        let (id, price) = priced.rfind(|(_, price)| COMFORTABLY * price.0 <= gear.coins().0)?;
        (gear.boxes().len() < Gear::MOST_BOXES).then_some((Answer::BuyBox(id, price), GearCommand::Buy(id, 1)))
    };
    let a_stack = || {
        let is_tackle = |id| catalogue.part(id).is_some_and(Part::is_tackle);
        let stacks = gear.stacks().filter(|stack| is_tackle(stack.item.id) && !stack.item.lent);
        let stack = stacks.min_by_key(|stack| (stack.item.wear == 0.0, worth(&stack.item) * stack.count))?;
        Some((Answer::SellSpare(stack.item.id), GearCommand::Sell(stack.item.clone(), stack.count)))
    };
    let a_rod = || {
        let spare = gear.rods().filter(|&(id, rod)| id != gear.held() && !rod.kit.blank().lent);
        let (id, rod) = spare.min_by_key(|(_, rod)| worth(rod.kit.blank()))?;
        Some((Answer::SellSpare(rod.kit.blank().id), GearCommand::SellRod(id)))
    };
    let way = match error {
        GearError::NoRoom => a_box().or_else(a_stack),
        GearError::RackFull => a_rod(),
        _ => None,
    };
    way.map_or(Step::new(Answer::None, Vec::new()), |(answer, it)| Step::new(answer, at_the_stall(game, [it.into()])))
}

/// A cast that only went astray is made again from where the angler stands.
fn go(needs: Needs, plan: &Plan, nearby: Option<Mark>, time: Option<Fault>) -> Step {
    let (game, water) = (needs.game, needs.water.id);
    let stand = plan.mark.map(|mark| mark.stand).or((!needs.is_at_its_water()).then(|| needs.water.spots()[0].stand));
    let is_there =
        needs.is_at_its_water() && stand.is_some_and(|it| it.distance(game.angler().position()) <= AT_THE_STAND);
    let has_a_line_out = game.check(&FishingCommand::ReelIn.into()).is_ok();
    if time.is_none() && has_a_line_out && (is_there || nearby.is_some() && !plan.setup.blank.ice) {
        return recast();
    }
    let a_year_on = Moment::at(game.now().day() + Moment::DAYS_PER_YEAR - 1, 6);
    let until = time.map(|_| plan.schedule.next.unwrap_or(a_year_on));
    // The rest comes first: it is the ice that the rest brings which bears the angler out to the mark.
    let commands = until.map(Command::Rest).into_iter().chain(stand.map(|stand| Command::GoTo(water, stand)));
    Step::new(Answer::Go { water, spot: plan.mark.map(|mark| mark.spot), until }, commands.collect())
}

fn recast() -> Step {
    Step::new(Answer::Recast, vec![FishingCommand::ReelIn.into()])
}

fn feed(needs: Needs, mark: Option<Mark>) -> Step {
    let game = needs.game;
    match game.groundbait_for(needs.card.id).zip(game.bait_place().or(mark.map(|mark| mark.at))) {
        Some((item, place)) => Step::new(Answer::Feed(item.id), vec![Command::Feed(item, place)]),
        None => Step::new(Answer::None, Vec::new()),
    }
}
