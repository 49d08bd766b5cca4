//! Scripts through [`Game::step`].

mod bottom;
mod coached;
mod fights;
mod float;
mod foul;
mod ice;
mod knacks;
mod legends;
mod lure;
mod plans;
mod robustness;
mod skills;
mod start;
mod stocked;
mod tempo;
mod tricks;
mod trolling;

use base::{ItemId, Moment, STEPS_PER_SECOND, SpotId};
use fight::Difficulty;
use tackle::{GearCommand, Item, Socket};

use super::*;
use crate::legends::Take;
use crate::testing::{ME, sandbox_at};
use crate::{Command, Event, Game, Inputs, Mode, SandboxCommand, Script};

const MINUTE: u32 = 60 * STEPS_PER_SECOND;
const HANDS_OFF: Controls =
    Controls { across: 0.0, out: 0.0, aim: None, reel_a: false, reel_b: false, lock: false, footwork: 0 };
const A: Controls = Controls { reel_a: true, ..HANDS_OFF };
const B: Controls = Controls { reel_b: true, ..HANDS_OFF };

fn fishing_events(events: crate::Events) -> impl Iterator<Item = FishingEvent> {
    events.into_iter().filter_map(|(_, event)| if let Event::Fishing(event) = event { Some(event) } else { None })
}

/// Carries out a command that must not be refused.
fn order(game: &mut Game, command: impl Into<Command>) -> Vec<FishingEvent> {
    let command = command.into();
    assert_eq!(game.check(ME, &command), Ok(()), "{command:?}");
    fishing_events(game.step(&Inputs::command(command))).collect()
}

fn take_up(game: &mut Game, blank: &str) {
    let (kit, _) = game.host().gear().rods().find(|(_, rod)| rod.kit.blank().id == ItemId::of(blank)).unwrap();
    order(game, GearCommand::Hold(kit));
}

fn sandbox_with(water: &str, blank: &str) -> Game {
    let mut game = sandbox_at(water);
    take_up(&mut game, blank);
    game
}

fn keep(game: &mut Game, controls: Controls, steps: u32) -> Vec<FishingEvent> {
    (0..steps).flat_map(|_| fishing_events(game.step(&Inputs::hands(controls)))).collect()
}

/// Keeps the hands as they are until the view is the one `wanted`, which must come within ten minutes.
#[track_caller]
fn until(game: &mut Game, controls: Controls, wanted: impl Fn(&FishingView) -> bool) -> Vec<FishingEvent> {
    let mut events = Vec::new();
    for _ in 0..10 * MINUTE {
        if wanted(&game.host().fishing()) {
            return events;
        }
        events.extend(keep(game, controls, 1));
    }
    panic!("still at {:?}", game.host().fishing());
}

/// Charges for `steps`, lets go, and waits for the rig to land.
fn cast(game: &mut Game, steps: u32) -> Vec<FishingEvent> {
    until(game, HANDS_OFF, |view| view.phase == Phase::Idle);
    let mut events = keep(game, HANDS_OFF, 1);
    events.extend(keep(game, A, steps + 1));
    events.extend(until(game, HANDS_OFF, |view| !matches!(view.phase, Phase::Charging { .. } | Phase::Flying { .. })));
    events
}

fn play(game: &mut Game, script: &mut Script, steps: u32) -> Vec<FishingEvent> {
    (0..steps).flat_map(|_| fishing_events(script.step(game))).collect()
}

fn landed(events: &[FishingEvent]) -> usize {
    events.iter().filter(|event| matches!(event, FishingEvent::Landed(_))).count()
}

fn is_landed(view: &FishingView) -> bool {
    matches!(view.phase, Phase::Landed(_))
}

fn is_biting(view: &FishingView) -> bool {
    matches!(view.phase, Phase::Waiting { signal: Signal::Bite(_), .. })
}

fn is_fighting(view: &FishingView) -> bool {
    matches!(view.phase, Phase::Fighting { fish: Some(_), .. })
}

fn rig(game: &Game) -> Point {
    game.host().fishing().rig.unwrap()
}

/// Puts a thing that the angler is given for the purpose on the rod in hand.
fn fit(game: &mut Game, socket: Socket, item: impl Into<Item>) {
    let (item, (gear, catalogue)) = (item.into(), game.gear_mut(ME));
    gear.receive(catalogue, item.clone(), 1);
    let held = gear.held();
    order(game, GearCommand::Fit(held, socket, item));
}

fn weighing(id: &str, grams: u32) -> Item {
    Item { weight: Some(base::Grams(grams)), ..Item::new(ItemId::of(id)) }
}

fn go_to(game: &mut Game, spot: &str) {
    order(game, SandboxCommand::GoTo(SpotId::of(spot)));
}

/// A winter morning on the lake.
fn on_the_ice() -> Game {
    let mut game = sandbox_with("high_lake", "rod_winter");
    order(&mut game, Command::Rest(Moment::at(10, 9)));
    keep(&mut game, Controls { out: 1.0, ..HANDS_OFF }, 120);
    keep(&mut game, HANDS_OFF, 30);
    game
}

/// What a take would find on a middling cast of `setup`.
fn prospect<'a>(game: &mut Game, setup: &'a tackle::Setup) -> Take<'a> {
    game.with_fishing(|cx| cx.fishing.prospect(setup, cx.fisheries, cx.actor()))
}

fn decide_take(game: &mut Game, take: Take, drawn: Specimen) -> Option<Specimen> {
    game.with_fishing(|cx| lottery::decide_take(cx, take, drawn))
}
