//! The hut, through its screens.

use base::{Hat, Moment, Season, Specimen};
use game::home::hut::{Being, HutCommand, HutRefusal, Resident, Stand, Tank};
use game::home::pond::Upgrade;
use game::{Command, Event, Mode, Refusal, SandboxCommand};
use ui::input::Action;
use xtask::Driver;
use xtask::hut::pair;

use crate::harness::{count, gear, on_every_device};

/// In the hut, with a pair in the keepnet that is too big for a mini tank and spawns in summer.
fn home_with_a_pair(driver: &mut Driver) -> [Specimen; 2] {
    let mut species = driver.truth().album().species.iter();
    let species = species.find(|it| it.spawning == Season::Summer && it.maturity > Tank::HEAVIEST_IN_A_MINI);
    let parents = pair(species.unwrap(), 0.6);
    parents.into_iter().for_each(|fish| driver.send(SandboxCommand::Net(fish)));
    driver.enter_the_hut();
    parents
}

fn netted(driver: &Driver) -> Vec<Specimen> {
    gear(driver).keepnet().fish().iter().map(|netted| netted.fish).collect()
}

#[test]
fn a_pair_is_bred_to_a_jar_of_fry_on_every_device() {
    on_every_device(Mode::Sandbox, |mut driver| {
        let parents = home_with_a_pair(&mut driver);
        driver.set_up(Stand::Right);
        driver.breed(Stand::Right, parents, "worm");
        let [fry] = driver.game().fry() else { panic!("{:?}", driver.game().fry()) };
        assert_eq!((fry.species, netted(&driver)), (parents[0].species, parents.to_vec()));
        assert!(driver.game().hut().owns(Hat::Party));
        driver.choose("hut-door");
        assert!(!driver.app.is_paused());
    });
}

#[test]
fn a_tank_is_fitted_hatted_watched_and_moved_whole_on_every_device() {
    on_every_device(Mode::Sandbox, |mut driver| {
        let fish = Being::Fish(home_with_a_pair(&mut driver)[0]);
        let spare = count(&driver, "tank_large");
        driver.set_up(Stand::Left);
        driver.look_into(Stand::Left);
        driver.house(fish);
        driver.point_at(&driver.name_of(fish));
        driver.press(Action::Alt);
        (0..2).for_each(|_| driver.choose("hat-straw"));
        driver.choose("hut-choose-module");
        driver.choose("item-aerator");
        driver.choose("hut-watch");
        driver.press(Action::Back);
        driver.choose("hut-lift");
        driver.look_into(Stand::Right);
        driver.choose("hut-carried");

        let (hut, hatted) = (driver.game().hut(), Resident { being: fish, hat: Some(Hat::Straw) });
        let tank = hut.tank(Stand::Right).unwrap();
        assert_eq!((tank.residents(), tank.modules()), (&[hatted][..], &[Upgrade::Aerator][..]));
        assert_eq!((hut.tank(Stand::Left), count(&driver, "tank_large")), (None, spare - 1));
        let before = hut.clone();
        let mut driver = driver.restart();
        driver.choose("title-continue");
        assert_eq!(*driver.game().hut(), before);
    });
}

#[test]
fn a_fish_too_big_for_the_mini_tank_goes_on_the_wall_and_comes_down_again() {
    on_every_device(Mode::Sandbox, |mut driver| {
        let [mother, father] = home_with_a_pair(&mut driver);
        driver.set_up(Stand::Shelf);
        driver.look_into(Stand::Shelf);
        driver.house(Being::Fish(mother));
        assert!(driver.events().any(|event| *event == Event::Refused(Refusal::Hut(HutRefusal::TooBig))));
        (0..2).for_each(|_| driver.press(Action::Back));
        let plaque = i18n::say!(driver.app.words(), "hut-plaque", number = 1_usize);
        driver.choose_label(&plaque);
        driver.choose_label(&driver.name_of(Being::Fish(mother)));
        assert_eq!((driver.game().hut().wall()[0], netted(&driver)), (Some(mother), vec![father]));
        driver.choose_label(&plaque);
        assert_eq!((driver.game().hut().wall()[0], netted(&driver)), (None, vec![father, mother]));
        driver.press(Action::Back);
        assert!(!driver.app.is_paused());
    });
}

#[test]
fn a_creature_kept_from_a_pot_earns_no_coins_and_moves_into_a_tank() {
    on_every_device(Mode::Sandbox, |mut driver| {
        driver.open("pots");
        driver.choose("pots-set");
        driver.send(Command::Rest(Moment::at(1, 6)));
        let coins = gear(&driver).coins();
        driver.choose("pots-haul");
        driver.choose("hut-keep-creature");
        let ([creature], true) = (driver.game().hut().pail(), gear(&driver).coins() == coins) else { panic!() };
        let creature = *creature;
        (0..2).for_each(|_| driver.press(Action::Back));
        driver.enter_the_hut();
        driver.send(HutCommand::Place(Stand::Left));
        driver.look_into(Stand::Left);
        driver.house(creature);
        let hut = driver.game().hut();
        assert_eq!((hut.tank(Stand::Left).unwrap().residents()[0].being, hut.pail()), (creature, &[][..]));
    });
}

#[test]
fn backing_out_of_a_choice_leaves_the_focus_on_the_stand_which_also_offers_to_make_a_tank() {
    let mut driver = Driver::playing(Mode::Career);
    driver.enter_the_hut();
    let table = driver.point_at(&driver.app.words().get("hut-stand-table")).area;
    driver.press(Action::Confirm);
    assert!(driver.offers(&driver.app.words().get("farm-make")));
    driver.press(Action::Back);
    assert_eq!(driver.app.focus(), Some(table));
}
