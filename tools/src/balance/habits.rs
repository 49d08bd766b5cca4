//! Answering a trick before the hook catches its fish more often than ordinary play does.

use base::{Moment, STEPS_PER_SECOND, Species, Trick};
use bite::{Plan, Planner};
use fight::{PlayStyle, power};
use game::fishing::FishingEvent;
use game::{Command, Controls, Event, Game, Inputs, Mode, SandboxCommand, Script, planning};
use tackle::{Design, GearCommand};
use world::Point;

use super::{in_parallel, numbered_album};
use crate::Report;

/// The numbers of the albums. The tricks were tuned on those below 10.
const ALBUMS: std::ops::Range<u64> = 200..206;
/// Each fish is fished for in this many spells of three hours of the game's day, each way. Each is a profile of its own.
const SPELLS: u64 = 5;
const SPELL_STEPS: u32 = 150 * STEPS_PER_SECOND;
/// Steps by which the player is early or late on a timing bar, and in letting go of an aimed cast.
const SCATTER: f32 = 4.0;
/// Metres from the bank that a boat keeps, and from a place that an ice hole is drilled.
const OFF_THE_BANK: f32 = 3.0;
const HOLE_AHEAD: f32 = 1.5;

fn send(game: &mut Game, command: impl Into<Command>) {
    game.step(&Inputs::command(command));
}

/// At the plan's place and hour, with its kit in hand.
fn set_out(mut game: Game, species: &Species, plan: &Plan) -> Game {
    let content = game.content().clone();
    send(&mut game, SandboxCommand::GoTo(species.haunt.stronghold));
    let own = game.host().gear().rods().find(|(_, rod)| rod.kit.blank().id == plan.setup.rod);
    let (kit, _) = own.expect("a sandbox has every rod");
    send(&mut game, GearCommand::Hold(kit));
    let parts: Vec<_> = game.host().gear().held_rod().kit.parts().map(|(socket, _)| socket).collect();
    parts.into_iter().rev().for_each(|socket| send(&mut game, GearCommand::Strip(kit, socket)));
    for (socket, item) in plan.kit.parts() {
        if let Some((design, weight)) = Design::new(&content.catalogue, item.id).zip(item.weight) {
            send(&mut game, GearCommand::Tie(Design { weight, ..design }, String::new()));
            send(&mut game, GearCommand::Fit(kit, socket, Design { weight, ..design }.item(&content.catalogue, "")));
        }
        send(&mut game, GearCommand::Fit(kit, socket, item.clone()));
    }
    plan.setup.layer.inspect(|&layer| send(&mut game, GearCommand::SetLayer(kit, layer)));
    let (hour, year) = (plan.conditions.moment, u64::from(Moment::DAYS_PER_YEAR) * Moment::DAY);
    let hour = if hour < game.host().now() { hour.after(year) } else { hour };
    send(&mut game, Command::Rest(hour));
    send(&mut game, SandboxCommand::FixWeather(Some(plan.conditions.weather)));
    let out = match game.host().water().has_boat {
        _ if plan.setup.blank.ice => plan.place.y - HOLE_AHEAD,
        true => (plan.place.y - 0.8 * plan.setup.reach).max(OFF_THE_BANK),
        false => 0.0,
    };
    walk_to(&mut game, Point::new(plan.place.x, out));
    game
}

fn walk_to(game: &mut Game, stand: Point) {
    for _ in 0..40 * STEPS_PER_SECOND {
        let (at, speed) = (game.host().angler().position(), game.host().angler().speed());
        if at.distance(stand) < 0.3 && speed < 0.3 {
            return;
        }
        let (across, out) = (0.5 * (stand.x - at.x), 0.5 * (stand.y - at.y));
        game.step(&Inputs::hands(Controls { across, out, ..Controls::default() }));
    }
}

/// How many of `species` are landed in one spell. Every other fish of the water bites as it would.
fn landed(mut game: Game, species: &Species, plan: &Plan, habit: PlayStyle) -> usize {
    let (mut script, metres) =
        (Script::new(base::hash(species.id.as_str())), game.host().angler().position().distance(plan.place));
    (script.power, script.scatter) = (power::needed(metres, plan.setup.reach).min(0.95), Some(SCATTER));
    script.habit = habit;
    let is_one =
        |event: &Event| matches!(event, Event::Fishing(FishingEvent::Landed(fish)) if fish.species == species.id);
    (0..SPELL_STEPS).flat_map(|_| script.step(&mut game)).filter(|(_, event)| is_one(event)).count()
}

/// For each fish of an album with a trick before the hook: the trick, and how many are landed with and without its answer.
fn trials(album: u64) -> Vec<(Trick, usize, usize)> {
    let fish = numbered_album(album);
    let profile = |spell| Game::new(tightline::content(), fish.clone(), SPELLS * album + spell, Mode::Sandbox);
    let profiles: Vec<_> = (0..SPELLS).map(profile).collect();
    let truth = profiles[0].truth();
    let tricky = truth.album().species.iter().filter_map(|it| Some((it, *it.tricks.first()?)));
    let tricky: Vec<_> = tricky.filter(|(_, trick)| !trick.is_in_the_fight()).collect();
    let trials = in_parallel(tricky.len() as u64, |nth| {
        let (species, trick) = tricky[nth as usize];
        let (water, fishery) = (truth.content().water(species.water)?, truth.fishery_of(species.water)?);
        let planner = Planner::new(fishery, water, truth.catalogue(), *truth.climate());
        let plan = planning::plan(&planner, fishery.model(species.id)?)?;
        let spells: Vec<_> = profiles.iter().map(|game| set_out(game.clone(), species, &plan)).collect();
        let in_all = |habit| spells.iter().map(|game| landed(game.clone(), species, &plan, habit)).sum();
        Some((trick, in_all(PlayStyle::Attentive), in_all(PlayStyle::Untaught)))
    });
    trials.into_iter().flatten().collect()
}

pub(super) fn before_the_hook(report: &mut Report) {
    let trials: Vec<_> = ALBUMS.flat_map(trials).collect();
    for trick in Trick::ALL.into_iter().filter(|trick| !trick.is_in_the_fight()) {
        let own = trials.iter().filter(|trial| trial.0 == trick);
        let (answered, ordinary) = own.fold((0, 0), |sum, trial| (sum.0 + trial.1, sum.1 + trial.2));
        report.target(&format!("ordinary_play_lands_{}_fish", trick.key()), ordinary as f64, 1.0..);
        report.target(&format!("answering_{}_catches_times", trick.key()), answered as f64 / ordinary as f64, 1.5..);
    }
}
