//! Gates open as often as they say, cadences are heard to the step, and every legend can be hooked. All of it is
//! played in a sandbox, through the game's own inputs.

use base::{Moment, STEPS_PER_SECOND, Species};
use fight::{Band, Beat, Condition, Difficulty, Gate, LureClass, PIN_STEPS, Reel, TOLERANCE_STEPS, Trolling};
use game::fishing::{FishingCommand, FishingEvent, Phase, lure_class};
use game::legends::{Clause, LegendEvent};
use game::{AnglerId, Command, Controls, Event, Game, Inputs, Mode, PlayerView, SandboxCommand, Script, Truth};
use tackle::{Design, Flow, GearCommand, Item, Socket};

use crate::Report;

const ME: AnglerId = AnglerId::FIRST;
/// Each gives up to 31 qualifying strikes.
const GATE_PROFILES: u64 = 40;
/// Albums besides the built-in one whose legends are hunted.
const OTHER_ALBUMS: u64 = 3;
const MINUTE: u64 = 60 * STEPS_PER_SECOND as u64;
const LONGEST_HUNT_MINUTES: u64 = 180;

fn send(game: &mut Game, command: impl Into<Command>) {
    game.step(&Inputs::command(command));
}

fn sandbox(album: content::Album, seed: u64) -> Game {
    let mut game = Game::new(tightline::content(), album, seed, Mode::Sandbox);
    send(&mut game, Command::SetDifficulty(Difficulty::Relaxed));
    game
}

fn put_the_rod_down(game: &mut Game) {
    send(game, FishingCommand::ReelIn);
    send(game, FishingCommand::Release);
    while !game.host().is_free() {
        game.step(&Inputs::default());
    }
}

/// Takes up `rod` with whichever lure or bait is taken most readily here, among those that `allowed` passes.
fn rig_up(game: &mut Game, rod: &str, allowed: impl Fn(PlayerView) -> bool) {
    let (kit, _) =
        game.host().gear().rods().find(|(_, own)| own.kit.blank().id.as_str() == rod).expect("a sandbox has it");
    send(game, GearCommand::Hold(kit));
    let (content, setup) = (game.content().clone(), |game: PlayerView| game.setup().expect("the rod is assembled"));
    let (catalogue, lures) = (&content.catalogue, setup(game.host()).flow == Flow::Active);
    let forms = catalogue.lures().filter(|_| lures).filter_map(|(form, _)| Design::new(catalogue, form));
    let designs = forms
        .flat_map(|plain| Design::weights(catalogue, plain.form).iter().map(move |&weight| Design { weight, ..plain }));
    let tied = designs.map(|design| {
        vec![GearCommand::Tie(design, String::new()), GearCommand::Fit(kit, Socket::Lure, design.item(catalogue, ""))]
    });
    let baits =
        catalogue.baits().filter(|_| !lures).map(|(bait, _)| vec![GearCommand::Fit(kit, Socket::Bait(0), bait.into())]);
    let rigged = tied.chain(baits).map(|orders| {
        let mut trial = game.clone();
        orders.into_iter().for_each(|order| send(&mut trial, order));
        trial
    });
    let odds =
        |game: Truth| game.odds(&setup(*game), game.angler().position().shift(0.0, 0.9 * setup(*game).reach)).total();
    let fit = rigged.filter(|trial| allowed(trial.host()) && !setup(trial.host()).load.overloaded());
    *game =
        fit.max_by(|one, other| odds(one.truth()).total_cmp(&odds(other.truth()))).expect("something can be offered");
}

fn is_class(game: PlayerView, class: LureClass) -> bool {
    game.setup().is_ok_and(|setup| setup.lure.is_some() && lure_class(&setup.blank, setup.cast_weight) == class)
}

/// A way to fish for the first gate's legend.
#[derive(Clone, Copy)]
struct Attempt {
    /// In place of the legend's own.
    rod: Option<&'static str>,
    class: LureClass,
    cadence: Band,
    /// Casts whose lifetime count it passes are fished out; the rest come straight back in.
    fishes: fn(u32) -> bool,
}

impl Attempt {
    /// How many strikes try the gate, how many open it, and how many there are in all, until `over`. The trail's last
    /// strike is never reached.
    fn play(self, seed: u64, over: impl Fn(PlayerView) -> bool) -> (u32, u32, u32) {
        let (mut game, mut script) = (sandbox(tightline::album(), seed), Script::new(seed));
        let legend = game
            .truth()
            .legends()
            .find(|legend| legend.gate == &game.content().gates[0])
            .expect("a legend hunts lures");
        let (species, most) = (legend.species.clone(), legend.gate.trail_length() - 1);
        send(&mut game, SandboxCommand::GoTo(species.haunt.stronghold));
        rig_up(&mut game, self.rod.unwrap_or(species.taste.rods[0].as_str()), |game| is_class(game, self.class));
        script.cadence = Some(self.cadence);
        let (mut tried, mut opened, mut strikes, mut pinned_until) = (0, 0, 0, 0);
        while game.truth().legend(species.id).is_some_and(|legend| legend.trail < Some(most)) && !over(game.host()) {
            for (_, event) in script.step(&mut game) {
                match event {
                    Event::Fishing(FishingEvent::CadencePlayed(_)) => {
                        pinned_until = game.host().played() + u64::from(PIN_STEPS)
                    }
                    Event::Fishing(FishingEvent::Bit { .. } | FishingEvent::BlewUp(_)) => strikes += 1,
                    // Between cadences the band is rolled, and so is not the one on trial.
                    _ if game.host().played() >= pinned_until => {}
                    Event::Legend(LegendEvent::Stirred(_)) => tried += 1,
                    Event::Legend(LegendEvent::Rose(_)) => (tried, opened) = (tried + 1, opened + 1),
                    _ => {}
                }
            }
            match game.host().fishing().phase {
                Phase::Working { .. } if (self.fishes)(game.host().lifetime_casts()) => {}
                Phase::Working { .. } | Phase::Striking { .. } | Phase::Fighting { .. } => put_the_rod_down(&mut game),
                _ => {}
            }
        }
        (tried, opened, strikes)
    }
}

pub(super) fn first_gate(report: &mut Report) {
    let fishes = |casts: u32| casts > 50 && casts.is_multiple_of(2);
    let right = Attempt { rod: None, class: LureClass::Normal, cadence: Band::Rarest, fishes };
    let plays: Vec<_> = (0..GATE_PROFILES).map(|seed| right.play(seed, |_| false)).collect();
    let (tried, opened) = plays.iter().fold((0, 0), |sum, play| (sum.0 + play.0, sum.1 + play.1));
    report.figure("first_gate_qualifying_strikes", tried.into());
    // One in 16 is 6.25 %, and three standard errors of this sample are 2.1 points.
    report.target("first_gate_opens_percent", 100.0 * f64::from(opened) / f64::from(tried), 4.15..=8.35);

    let an_hour: fn(PlayerView) -> bool = |game| game.played() >= 60 * MINUTE;
    let unmet = [
        ("another_rod", Attempt { rod: Some("rod_sea_spinning"), ..right }, an_hour),
        ("a_light_lure", Attempt { class: LureClass::Light, ..right }, an_hour),
        ("odd_casts", Attempt { fishes: |casts| casts > 50 && !casts.is_multiple_of(2), ..right }, an_hour),
        ("another_cadence", Attempt { cadence: Band::Common, ..right }, an_hour),
        ("few_casts", Attempt { fishes: |casts| casts.is_multiple_of(2), ..right }, |game| game.lifetime_casts() > 50),
    ];
    for (what, attempt, over) in unmet {
        let (tried, _, strikes) = attempt.play(0, over);
        report.target(&format!("strikes_with_{what}"), strikes.into(), 1.0..);
        report.target(&format!("first_gate_tried_with_{what}_strikes"), tried.into(), ..=0.0);
    }
}

/// Each beat of each cadence, stretched and shrunk to its tolerance and one step past it.
pub(super) fn cadences(report: &mut Report) {
    let mut cast = sandbox(tightline::album(), 1);
    // Nothing in the first pond takes a trolling lure, so no take can cut a cadence short.
    rig_up(&mut cast, "rod_trolling", |game| is_class(game, LureClass::Heavy));
    Script::new(1).play_until(&mut cast, u32::MAX, |view| matches!(view.phase, Phase::Working { .. }));
    let heard = |band: Band, at: usize, error: i32| {
        let (mut game, mut beats) = (cast.clone(), band.beats().to_vec());
        beats[at].steps = beats[at].steps.saturating_add_signed(error);
        let steps = beats.into_iter().flat_map(|Beat { reel, steps }| std::iter::repeat_n(reel, steps as usize));
        let hands = steps.map(|reel| Controls {
            reel_a: reel == Some(Reel::A),
            reel_b: reel == Some(Reel::B),
            ..Controls::default()
        });
        hands
            .flat_map(|controls| game.step(&Inputs::hands(controls)))
            .any(|(_, event)| event == FishingEvent::CadencePlayed(band).into())
    };
    let (edge, mut missed, mut lax) = (TOLERANCE_STEPS as i32, 0, 0);
    for band in Band::ALL {
        let beats = band.beats();
        // A release has no length, and the last press is answered while it is still held.
        for at in (0..beats.len()).filter(|&at| beats[at].steps > TOLERANCE_STEPS) {
            missed += u32::from(!heard(band, at, -edge)) + u32::from(!heard(band, at, edge));
            lax += u32::from(heard(band, at, -edge - 1)) + u32::from(at + 1 < beats.len() && heard(band, at, edge + 1));
        }
    }
    report.target("cadences_missed_at_the_edge", missed.into(), ..=0.0);
    report.target("cadences_heard_beyond_it", lax.into(), ..=0.0);
}

/// The minutes of fishing, rests not counted, in which an angler who knows a gate brings its legend up.
fn hunt(mut game: Game, legend: &Species, gate: &Gate) -> f64 {
    let asks = |condition| gate.conditions.contains(&condition);
    let of_the_sky = |condition| {
        use Condition::*;
        matches!(condition, Weather(_) | Hours(_) | Season(_) | RisingTide | FullMoon | Ice)
    };
    let all_hold = |game: PlayerView, which: &dyn Fn(Condition) -> bool| {
        let clauses = game.legend_card(legend.id).expect("it is a legend").clauses();
        !clauses
            .into_iter()
            .any(|clause| matches!(clause, Clause::Known { condition, holds: false } if which(condition)))
    };
    let in_season = |game: PlayerView| all_hold(game, &of_the_sky) && game.conditions().frozen == asks(Condition::Ice);
    let rod = if asks(Condition::Ice) { "rod_winter" } else { legend.taste.rods[0].as_str() };
    let mut script = Script::new(1);
    script.cadence = Band::ALL.into_iter().find(|&band| asks(Condition::Band(band)));
    script.helm = f32::from(Trolling::ALL.into_iter().any(|pace| asks(Condition::Trolling(pace))));
    // Feed is thrown by hand, and not far.
    script.power = if asks(Condition::FedSpot) { 0.3 } else { script.power };
    script.full_throttle = asks(Condition::Trolling(Trolling::Fast));
    send(&mut game, SandboxCommand::GoTo(legend.haunt.stronghold));
    rig_up(&mut game, rod, |game| all_hold(game, &|it| matches!(it, Condition::Lure(_) | Condition::LiveBait)));
    while game.host().played() < LONGEST_HUNT_MINUTES * MINUTE {
        put_the_rod_down(&mut game);
        let gives_up = game.host().now().after(100 * u64::from(Moment::DAYS_PER_YEAR) * Moment::DAY);
        while !in_season(game.host()) && game.host().now() < gives_up {
            let later = game.host().now().after(Moment::HOUR);
            send(&mut game, Command::Rest(later));
        }
        if !in_season(game.host()) {
            break;
        }
        send(&mut game, SandboxCommand::GoTo(legend.haunt.stronghold));
        leave_the_bank(&mut game);
        let at_its_spot = |game: PlayerView| !game.is_free() || game.spot().id == legend.haunt.stronghold;
        while in_season(game.host()) && at_its_spot(game.host()) && game.host().played() < LONGEST_HUNT_MINUTES * MINUTE
        {
            if script.step(&mut game).contains(&(ME, Event::Legend(LegendEvent::Rose(legend.id)))) {
                return game.host().played() as f64 / MINUTE as f64;
            }
            tend(&mut game, gate);
        }
    }
    f64::INFINITY
}

fn leave_the_bank(game: &mut Game) {
    let out = f32::from(game.host().angler().position().y == 0.0 && game.host().can_leave_the_bank());
    (0..STEPS_PER_SECOND).for_each(|_| drop(game.step(&Inputs::hands(Controls { out, ..Controls::default() }))));
}

/// Skips an odd cast, and keeps the bait over feed, if the gate asks for that.
fn tend(game: &mut Game, gate: &Gate) {
    let view = game.host().fishing();
    let odd = gate.conditions.contains(&Condition::EvenCast) && !game.host().lifetime_casts().is_multiple_of(2);
    match (view.phase, view.rig) {
        (Phase::Working { .. }, _) if odd => put_the_rod_down(game),
        (Phase::Waiting { .. }, Some(rig))
            if gate.conditions.contains(&Condition::FedSpot) && game.host().fed_at(rig).is_none() =>
        {
            send(game, Command::Feed(Item::new(base::ItemId::of("groundbait_base")), rig));
        }
        _ => {}
    }
}

pub(super) fn hunts(report: &mut Report) {
    let others = (0..OTHER_ALBUMS).map(|seed| tightline::content().album(&format!("album {seed}")).expect("a seed"));
    let mut minutes = Vec::new();
    for album in std::iter::once(tightline::album()).chain(others) {
        for legend in sandbox(album.clone(), 0).truth().legends() {
            minutes.push(hunt(sandbox(album.clone(), minutes.len() as u64), legend.species, legend.gate));
        }
    }
    minutes.sort_by(f64::total_cmp);
    report.target("legends_with_a_gate", minutes.len() as f64, 10.0 * (OTHER_ALBUMS + 1) as f64..);
    report.figure("median_hunt_for_a_legend_minutes", minutes[minutes.len() / 2]);
    report.target("longest_hunt_for_a_legend_minutes", minutes[minutes.len() - 1], ..60.0);
}
