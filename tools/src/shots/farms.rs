//! The farms, the trap and the beds.

use base::{ItemId, Moment, Weather};
use game::home::farms::{FarmCommand, FarmKind, Holding};
use game::{Command, Mode, SandboxCommand};
use ui::input::Action;

use super::Shot;
use crate::Driver;

pub(super) const SHOTS: &[Shot] = &[
    ("farms-yard", || at(busy_yard(), Holding::Bed(2))),
    ("farms-yard-bare", || at(Driver::playing(Mode::Career), Holding::Bed(2))),
    ("farms-brook", || at(busy_yard(), Holding::Farm(FarmKind::Trap))),
    ("farms-winter", || {
        let mut driver = busy_yard();
        driver.send(Command::Rest(Moment::at(10, 15)));
        at(driver, Holding::Bed(0))
    }),
    ("farms-plot", || opened(Driver::playing(Mode::Career), Holding::Farm(FarmKind::Worms))),
    ("farms-worms", || opened(busy_yard(), Holding::Farm(FarmKind::Worms))),
    ("farms-maggots", || {
        let mut driver = opened(busy_yard(), Holding::Farm(FarmKind::Maggots));
        driver.point_at(&driver.app.words().get("item-liver"));
        driver
    }),
    ("farms-trap", || opened(busy_yard(), Holding::Farm(FarmKind::Trap))),
    ("farms-seeds", || opened(Driver::playing(Mode::Sandbox), Holding::Bed(0))),
    ("farms-bed", || opened(busy_yard(), Holding::Bed(1))),
];

/// Everything has been at work for a night, and has been fed again.
pub fn busy_yard() -> Driver {
    let mut driver = Driver::playing(Mode::Sandbox);
    driver.send(SandboxCommand::FixWeather(Some(Weather::Clear)));
    for (bed, seed) in ["seed_pea", "seed_corn", "seed_barley"].into_iter().enumerate() {
        driver.go_to_plot(Holding::Bed(bed).plot());
        driver.send(FarmCommand::Sow(ItemId::of(seed)));
    }
    for until in [Moment::at(1, 10), Moment::at(1, 14)] {
        for (kind, food) in FarmKind::ALL.into_iter().zip(["potato", "liver", "groundbait_base"]) {
            driver.go_to_plot(Holding::Farm(kind).plot());
            if !driver.game().farm(kind).placed {
                driver.send(FarmCommand::Place);
            }
            let pieces = driver.game().farm(kind).room_for_food(driver.game().content().farming.rule(kind));
            driver.send(FarmCommand::Feed(ItemId::of(food).into(), pieces.min(10)));
        }
        driver.send(Command::Rest(until));
    }
    driver
}

fn at(mut driver: Driver, holding: Holding) -> Driver {
    driver.go_to_plot(holding.plot());
    driver.let_notices_pass();
    driver
}

fn opened(driver: Driver, holding: Holding) -> Driver {
    let mut driver = at(driver, holding);
    driver.press(Action::Confirm);
    driver
}
