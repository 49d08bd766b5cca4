//! The tricks of a hooked fish, and a legend from the first sight of it to the bank.

use base::{Moment, STEPS_PER_SECOND, Species, Specimen, Tier, Trick, Weather};
use fight::{Condition, FightView, Loss, Mood, PlayStyle, Style};
use game::fishing::{FishingCommand, Phase};
use game::legends::LegendEvent;
use game::{Event, Mode, SandboxCommand, Script};
use ui::input::Action;

use super::Shot;
use super::fight_hud::fight;
use super::fishing::with;
use crate::Driver;

const LONGEST_WAIT: u32 = 1200 * STEPS_PER_SECOND;
const MARGIN: f32 = 1.3;

/// Each trick this far through, in the full fight and on one button.
macro_rules! tricks {
    ($($name:literal $trick:ident $through:literal,)+) => {
        &[$(
            (concat!("trick-", $name), || playing(Trick::$trick, Style::Full, $through)),
            (concat!("one-button-trick-", $name), || playing(Trick::$trick, Style::OneButton, $through)),
        )+]
    };
}

pub(super) const PICTURES: &[Shot] = tricks![
    "snag-runner" SnagRunner 0.3,
    "possum" Possum 0.4,
    "charger" Charger 0.5,
    "sulker" Sulker 0.2,
    "roller" Roller 0.52,
    "tail-walker" TailWalker 0.5,
    "current-rider" CurrentRider 0.4,
    "soft-mouth" SoftMouth 0.5,
    "circler" Circler 0.5,
    "feinter" Feinter 0.6,
    "puffer" Puffer 0.5,
    "weed-wrapper" WeedWrapper 0.4,
];

pub(super) const SHOTS: &[Shot] = &[
    ("tricks-loss", || {
        let mut driver = practise(player_of(Trick::Roller), Style::Full, PlayStyle::Untaught, |driver| {
            driver.game().fishing().loss.is_some_and(|loss| loss.cause == Loss::Tricked)
        });
        driver.wait(100);
        driver
    }),
    ("tricks-hook", || {
        let is_loose = |fight: FightView| fight.trick.is_some() && fight.looseness > 0.5;
        practise(player_of(Trick::SoftMouth), Style::Full, PlayStyle::Untaught, |it| fight(it).is_some_and(is_loose))
    }),
    ("tricks-card", || card(player_of(Trick::Charger), Mode::Sandbox)),
    ("tricks-card-unseen", || card(first(|it| it.tier == Tier::Rare), Mode::Career)),
    ("tricks-guide-unseen", || guide(Mode::Career, "rule-habit_marks")),
    ("tricks-guide", || guide(Mode::Sandbox, "rule-fight_marks")),
    ("legend-sighting", || {
        let mut driver = at_its_spot(&first(|it| it.tier == Tier::Legend));
        let has_surfaced = |event: &Event| matches!(event, Event::Legend(LegendEvent::Surfaced { .. }));
        while !driver.events().any(has_surfaced) {
            driver.wait(1);
        }
        driver.wait(115);
        driver
    }),
    ("legend-following", following),
    ("legend-phase-1", || in_phase(1, 60)),
    ("legend-phase-2", || in_phase(2, 20)),
    ("legend-phase-3", || in_phase(3, 280)),
    ("legend-landed", || landed(&first(|it| it.tier == Tier::Legend))),
    ("legend-landed-afloat", || landed(&first(|it| it.tier == Tier::Legend && it.water.as_str() == "open_sea"))),
];

fn first(wanted: impl Fn(&Species) -> bool) -> Species {
    tightline::album().species.iter().find(|species| wanted(species)).expect("the album has one").clone()
}

/// The album's first fish that has this trick and no other.
pub fn player_of(trick: Trick) -> Species {
    first(|species| species.tricks == [trick])
}

fn prime(species: &Species) -> Specimen {
    let weight = species.size.prime_from();
    Specimen::new(species.id, weight, bite::length_at(&species.size, weight))
}

fn at_its_spot(species: &Species) -> Driver {
    with(species.haunt.stronghold.as_str(), "rod_spinning", Moment::at(3, 10), Weather::Clear)
}

/// Hooks one of `species` after another until the game is as `wanted`.
pub fn practise(species: Species, style: Style, habit: PlayStyle, mut wanted: impl FnMut(&Driver) -> bool) -> Driver {
    let (mut driver, mut script) = (at_its_spot(&species), Script::new(1));
    script.habit = habit;
    driver.send(FishingCommand::SetStyle(style));
    for _ in 0..LONGEST_WAIT {
        if driver.game().fishing().phase == Phase::Idle {
            driver.send(FishingCommand::Practise { fish: prime(&species), margin: MARGIN });
        }
        let controls = script.hands(driver.game());
        if wanted(&driver) {
            driver.hold(controls);
            return driver;
        }
        driver.hands(controls);
    }
    panic!("no fight with {} went as wanted", species.id);
}

/// By an angler who does not answer it.
fn playing(trick: Trick, style: Style, through: f32) -> Driver {
    let has_come =
        |fight: FightView| fight.mood != Mood::Stuck && fight.trick.is_some_and(|playing| playing.through >= through);
    practise(player_of(trick), style, PlayStyle::Untaught, |driver| fight(driver).is_some_and(has_come))
}

fn in_phase(phase: u8, steps: u32) -> Driver {
    let mut held = 0;
    practise(first(|it| it.tier == Tier::Legend), Style::Full, PlayStyle::Attentive, |driver| {
        held = if driver.game().legend_phase() == Some(phase) { held + 1 } else { 0 };
        held > steps
    })
}

fn landed(legend: &Species) -> Driver {
    let mut driver = at_its_spot(legend);
    driver.send(FishingCommand::Land(prime(legend)));
    driver.wait(150);
    driver
}

/// With the tackle that the legend of the second Legaia gate asks for, on an odd cast.
fn following() -> Driver {
    let sandbox = Driver::playing(Mode::Sandbox);
    let is_wary = |conditions: &[Condition]| {
        conditions.contains(&Condition::EvenCast) && !conditions.iter().any(|it| matches!(it, Condition::CastsOver(_)))
    };
    let legend = sandbox.truth().legends().find(|it| is_wary(&it.gate.conditions)).expect("the gate is dealt").species;
    let mut driver =
        with(legend.haunt.stronghold.as_str(), legend.taste.rods[0].as_str(), Moment::at(3, 10), Weather::Clear);
    fit_a_heavy_lure(&mut driver);
    let (mut script, mut followed) = (Script::new(1), 0);
    for _ in 0..LONGEST_WAIT {
        followed = if driver.game().following_legend().is_some() { followed + 1 } else { 0 };
        if followed > 200 {
            return driver;
        }
        if driver.game().fishing().phase.has_a_fish_on() {
            driver.send(FishingCommand::ReelIn);
        }
        driver.hands(script.hands(driver.game()));
    }
    panic!("no legend followed the lure");
}

fn fit_a_heavy_lure(driver: &mut Driver) {
    use tackle::{Design, GearCommand, Socket};
    let content = tightline::content();
    let plain = Design::new(&content.catalogue, base::ItemId::of("spoon")).expect("a spoon can be tied");
    for &weight in Design::weights(&content.catalogue, plain.form) {
        let (design, kit) = (Design { weight, ..plain }, driver.game().gear().held());
        driver.send(GearCommand::Tie(design, String::new()));
        driver.send(GearCommand::Fit(kit, Socket::Lure, design.item(&content.catalogue, "")));
        let setup = driver.game().setup().expect("the rod is assembled");
        if game::fishing::lure_class(&setup.blank, setup.cast_weight) == fight::LureClass::Heavy {
            return driver.let_notices_pass();
        }
    }
}

/// Caught in a sandbox, and a shadow in a career.
fn card(species: Species, mode: Mode) -> Driver {
    let mut driver = Driver::playing(mode);
    if mode == Mode::Sandbox {
        driver.send(SandboxCommand::Record(prime(&species)));
    }
    driver.send(game::knowledge::KnowledgeCommand::Pin(Some(species.id)));
    driver.let_notices_pass();
    driver.open("album");
    driver.press(Action::Confirm);
    driver
}

fn guide(mode: Mode, page: &str) -> Driver {
    let mut driver = super::career::journal(Driver::playing(mode), "guides");
    driver.choose("guide-title");
    driver.choose(page);
    driver
}
