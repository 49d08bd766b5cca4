//! `cargo xtask monkey`: random inputs through the real screens.

use anyhow::{Result, ensure};
use base::{Rng, STEPS_PER_SECOND};
use game::fishing::Phase;
use game::matches::Running;
use game::{Game, Mode, PlayerView, Script};
use profiles::{DataFolder, ProfileName, fingerprint};
use ui::Viewport;
use ui::input::{Action, Axis, Button, Device, Input, Key, MouseButton};
use world::Plot;

use crate::Driver;
use crate::shots::career::continuing;
use crate::shots::matches;

/// Inputs given to one profile before the next is made.
const ROUND: u64 = 10_000;
const DRAW_EVERY: u64 = 100;
/// Left to every button, the monkey lives in the menus and never hooks a fish. So spells of about so many inputs take
/// turns: one with every button, and one with those of the rod.
const SPELLS: [usize; 2] = [500, 1_500];
/// Chance seldom gets through a cast and a strike, so now and then a script plays on for up to this many steps.
const LONGEST_HELP: usize = 500;
const ROD: [Action; 8] = [
    Action::ReelA,
    Action::ReelB,
    Action::Lock,
    Action::StepBack,
    Action::Up,
    Action::Down,
    Action::Left,
    Action::Right,
];
/// Steps for which a reloaded game is run beside the one that it was saved from.
const TWIN_STEPS: usize = 600;
/// No screen lies deeper than this many presses of Back.
const DEEPEST: usize = 12;
/// The bank that the smallest frame shows.
const SCREEN_METRES: f32 = 40.0;

#[derive(clap::Args)]
pub struct Options {
    #[arg(long, default_value_t = 10_000_000)]
    pub inputs: u64,
    /// The first round's seed; each round takes the next
    #[arg(long, default_value_t = 0)]
    pub seed: u64,
}

/// Fails on a broken invariant, a stuck screen, or a reload that changes the outcome. A panic is the game's own.
pub fn run(options: &Options) -> Result<()> {
    let (mut steps, mut casts, mut fish) = (0, 0, 0);
    for seed in (options.seed..).take(options.inputs.div_ceil(ROUND) as usize) {
        eprintln!("round {seed}");
        let driver = round(seed, ROUND.min(options.inputs))?;
        steps += driver.game().played();
        casts += driver.game().lifetime_casts();
        fish += driver.game().log().fish_caught();
    }
    println!("{} inputs broke nothing: {steps} steps of play, {casts} casts, {fish} fish", options.inputs);
    Ok(())
}

fn round(seed: u64, inputs: u64) -> Result<Driver> {
    let mut rng = Rng::new(seed, "monkey");
    let mut driver = Driver::playing(if seed.is_multiple_of(3) { Mode::Career } else { Mode::Sandbox });
    // Chance alone would seldom find the way to the hut's door.
    if seed % 4 == 1 {
        driver.go_to_plot(*rng.pick(&Plot::ALL));
    }
    // Nor would it often enter a match, or last to the weigh-in.
    if seed % 6 == 2 {
        driver = in_a_match(&mut rng);
    }
    let (mut fishing, mut script, reload_at) = (false, Script::new(seed), rng.below(inputs as usize) as u64 + 1);
    for count in 1..=inputs {
        poke(&mut driver, &mut rng, fishing);
        if rng.below(200) == 0 {
            help(&mut driver, &mut script, rng.below(LONGEST_HELP));
        }
        check(driver.game())?;
        if count % DRAW_EVERY == 0 {
            driver.app.draw();
            driver.effects.clear();
        }
        if count == reload_at {
            reload_changes_nothing(driver.app.game(), &mut rng)?;
        }
        if rng.below(SPELLS[usize::from(fishing)]) == 0 {
            back_to_the_bank(&mut driver)?;
            fishing = !fishing;
        } else if fishing && driver.app.is_paused() && rng.below(10) == 0 {
            back_to_the_bank(&mut driver)?;
        }
    }
    Ok(driver)
}

/// Any match of a sandbox, at any point before its horn.
fn in_a_match(rng: &mut Rng) -> Driver {
    let mut game = matches::entered(rng.pick(&tightline::content().matches.programme).id.as_str(), "rod_pole");
    let left = rng.whole(0, Running::SECONDS * STEPS_PER_SECOND) / rng.whole(1, 4);
    matches::fish_until(&mut game, |game| game.current_match().is_some_and(|running| running.steps_left() <= left));
    continuing(&game)
}

/// One input, and two steps. While `fishing`, it keeps off what opens a menu, and backs out of any that opens.
fn poke(driver: &mut Driver, rng: &mut Rng, fishing: bool) {
    // Two pads, so that a guest comes, plays and goes.
    driver.pad = rng.below(2);
    let target = rng.below(64);
    let actions: &[Action] = match (fishing, driver.app.is_paused()) {
        (false, _) => &Action::ALL,
        (true, false) => &ROD,
        (true, true) => &[Action::Back, Action::Confirm],
    };
    let button = *{
        let action = *rng.pick(actions);
        rng.pick(action.buttons())
    };
    let app = &mut driver.app;
    match rng.below(1000) {
        // Loading a language at every turn would take most of the time, and interruptions would end every cast.
        _ if Action::Language.buttons().contains(&button) && rng.below(20) > 0 => {
            return poke(driver, rng, fishing);
        }
        990.. if fishing && rng.below(10) > 0 => return poke(driver, rng, fishing),
        0..330 => [Input::Down(button), Input::Up(button)].into_iter().for_each(|input| driver.give(input)),
        330..400 => driver.give(Input::Down(button)),
        400..600 => driver.give(Input::Up(button)),
        600..800 if !fishing && !app.targets().is_empty() => {
            let (x, y) = app.targets()[target % app.targets().len()].area.centre();
            let click = Button::Mouse(MouseButton::Left);
            [Input::Pointer(x, y), Input::Down(click), Input::Up(click)].into_iter().for_each(|input| app.input(input));
        }
        600..880 => app.input(Input::Pointer(rng.below(700) as i32 - 30, rng.below(420) as i32 - 30)),
        880..910 => app.input(Input::Wheel(*rng.pick(&[-1, 1]))),
        910..950 => {
            let push = *rng.pick(&[0.0, 0.0, 0.0, 1.0, -1.0, 0.4, f32::NAN]);
            driver.give(Input::Stick(*rng.pick(&[Axis::LeftX, Axis::LeftY, Axis::RightY]), push));
        }
        950..990 => app.input(Input::Typed(*rng.pick(&['a', 'Ї', ' ', '/', '.', '"', '7', '鱼']))),
        990..995 => app.input(Input::Interrupted),
        995..997 => app.pad_input(driver.pad, Input::Interrupted),
        _ => app.resize(Viewport::fit(rng.below(2000) as i32, rng.below(1200) as i32)),
    }
    driver.wait(2);
}

fn help(driver: &mut Driver, script: &mut Script, steps: usize) {
    for _ in 0..steps {
        if driver.app.is_paused() {
            return;
        }
        driver.hands(script.hands(driver.game()));
    }
}

fn check(game: PlayerView) -> Result<()> {
    for who in game.angler_ids() {
        let (position, water) = (game.of(who).angler().position(), game.water());
        ensure!(
            (0.0..=water.length()).contains(&position.x) && (0.0..=water.reach()).contains(&position.y),
            "the angler is at {position:?}"
        );
        let apart = game.of(who).friend().map_or(0.0, |friend| game.of(friend).angler().position().distance(position));
        ensure!(apart < SCREEN_METRES, "the anglers are {apart} m apart");
        let is_borne = game.can_leave_the_bank() || game.of(who).way_out().is_some_and(|way| way.holds(position));
        ensure!(position.y == 0.0 || is_borne, "the angler walks on water at {position:?}");
        ensure!(
            game.of(who).fishing().rig.is_none_or(|rig| rig.x.is_finite() && rig.y.is_finite()),
            "the rig is nowhere"
        );
    }
    Ok(())
}

fn reload_changes_nothing(game: &Game, rng: &mut Rng) -> Result<()> {
    let (folder, name) = (tempfile::tempdir()?, "Twin".parse::<ProfileName>()?);
    let data = DataFolder::at(folder.path());
    data.claim(&name)?.save(game)?;
    let (mut original, mut reloaded) = (game.clone(), data.peek(name.folder(), game.content())?.game);
    let mut script = Script::new(rng.below(1000) as u64);
    for _ in 0..TWIN_STEPS {
        let inputs = script.inputs(original.host());
        let (expected, found) = (original.step(&inputs), reloaded.step(&inputs));
        ensure!(expected == found, "a reloaded game went another way: {found:?} in place of {expected:?}");
    }
    ensure!(fingerprint(&original) == fingerprint(&reloaded), "a reloaded game ended in another state");
    Ok(())
}

/// Whatever is on the screen, Back must lead to running time, or to a fish that waits to be kept or released.
fn back_to_the_bank(driver: &mut Driver) -> Result<()> {
    driver.device = Device::Keyboard;
    // Unplugging closes a guest's menus, which the keyboard cannot.
    driver.app.pad_input(driver.pad, Input::Interrupted);
    driver.wait(8);
    for _ in 0..DEEPEST {
        if driver.app.is_paused() {
            driver.tap(Button::Key(Key::Escape));
        }
    }
    let labels: Vec<_> = driver.app.targets().iter().map(|target| &target.label).collect();
    let landed = matches!(driver.game().fishing().phase, Phase::Landed(_));
    ensure!(!driver.app.is_paused() || landed, "Back does not leave the screen of {labels:?}");
    Ok(())
}
