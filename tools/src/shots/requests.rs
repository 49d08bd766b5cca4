//! Requests: the asking, the handing over, and where they are listed.

use base::{STEPS_PER_SECOND, Specimen};
use game::fishing::Phase;
use game::requests::RequestCommand;
use game::{Command, Mode, Script};

use super::Shot;
use super::career::{having_found, journal, reopened};
use crate::Driver;

/// More steps than any line takes to come.
const A_LINE: u32 = 4 * STEPS_PER_SECOND;
const LONGEST_PLAY: u32 = 400 * STEPS_PER_SECOND;

pub(super) const SHOTS: &[Shot] = &[
    ("request-asked", || talking(having_met_marta())),
    ("request-legend", || {
        let mut driver = reopened(&having_found(|index| index < 137), |saved| {
            saved.career.done.remove("estuary_key");
            saved.requests.met.extend(["nina_understudy", "nina_lead", "nina_boat"].map(String::from));
        });
        driver.send(Command::Travel(base::WaterId::of("estuary")));
        meet(&mut driver, "nina");
        talking(driver)
    }),
    ("request-wanted-fish", with_a_wanted_fish_in_hand),
    ("request-handing-over", || handing_over(30)),
    ("request-thanks", || handing_over(A_LINE)),
    ("request-goal", || {
        let mut driver = with_many_requests();
        driver.let_notices_pass();
        driver
    }),
    ("request-journal", || {
        let mut driver = journal(with_many_requests(), "quests");
        open_the_list(&mut driver);
        driver
    }),
];

/// Walks up to someone, and skips whatever scenes they have to play.
fn meet(driver: &mut Driver, person: &str) {
    driver.wait(STEPS_PER_SECOND);
    driver.go_to_person(person);
    while let Some(scene) = driver.game().scene_with(base::PersonId::of(person)).map(|scene| scene.id) {
        driver.send(game::people::PeopleCommand::Finish(scene));
    }
    driver.wait(2);
}

/// A new career, beside Marta, whose first scene is over.
pub fn having_met_marta() -> Driver {
    let mut driver = Driver::playing(Mode::Career);
    meet(&mut driver, "marta");
    driver
}

/// Until whoever is at hand has said their line.
pub fn talking(mut driver: Driver) -> Driver {
    let person = driver.game().person_at_hand().expect("someone is at hand").id;
    driver.choose(&format!("person-{person}.talk"));
    driver.wait(A_LINE);
    driver
}

/// Beside Marta, with her carpenters' supper in the net.
pub fn with_the_supper() -> Driver {
    let mut driver = having_met_marta();
    driver.send(RequestCommand::Hear("marta_supper".to_owned()));
    let open = driver.game().way_on().expect("the river is closed");
    let (count, species) = (open.target, open.species.and_then(|id| driver.truth().species(id)).expect("it is a fish"));
    let fish = Specimen::new(species.id, species.size.median, bite::length_at(&species.size, species.size.median));
    let mut gear = driver.game().gear().clone();
    (0..count).for_each(|_| _ = gear.keep(fish));
    let mut driver = reopened(&driver, |saved| saved.host.gear = save::Stored::store(&gear));
    driver.wait(2);
    driver
}

/// At the card of a fish that Marta has asked for.
pub fn with_a_wanted_fish_in_hand() -> Driver {
    let (mut driver, mut script) = (having_met_marta(), Script::new(1));
    driver.send(RequestCommand::Hear("marta_supper".to_owned()));
    let landed = (0..LONGEST_PLAY).find_map(|_| {
        driver.hands(script.hands(driver.game()));
        if let Phase::Landed(catch) = driver.game().fishing().phase { Some(catch.fish.species) } else { None }
    });
    let species = landed.as_ref().map(save::Stored::store);
    let mut driver =
        reopened(&driver, |saved| saved.requests.asked.values_mut().for_each(|it| it.species.clone_from(&species)));
    driver.wait(2 * A_LINE);
    driver
}

fn handing_over(steps: u32) -> Driver {
    let mut driver = talking(with_the_supper());
    driver.choose("request-hand-over");
    driver.wait(steps);
    driver
}

/// Midway through a career, with most of the requests that are on offer heard.
pub fn with_many_requests() -> Driver {
    let mut driver = having_found(|index| index < 100);
    driver.send(game::career::CareerCommand::SetLessons(false));
    let offers: Vec<_> = driver.game().open_requests().map(|open| open.request.clone()).collect();
    for request in offers.into_iter().rev().skip(2) {
        let (water, place) = driver.game().place_of(request.from).expect("they have a post");
        driver.send(Command::GoTo(water, place));
        driver.send(RequestCommand::Hear(request.id));
    }
    driver.wait(20 * STEPS_PER_SECOND);
    driver
}

/// In the journal's first tab.
pub fn open_the_list(driver: &mut Driver) {
    let name = driver.app.words().with("journal-requests", &[("count", "".into())]);
    let label =
        driver.app.targets().iter().find(|it| it.label.starts_with(name.trim())).expect("it is there").label.clone();
    driver.choose_label(&label);
}
