//! Every screen fits, in every language, at the window sizes that players have.

use canvas::Rect;
use game::{Mode, PlayerView};
use i18n::Language;
use screens::common::{Screen, Ui};
use ui::Viewport;
use ui::input::Input;
use xtask::{Driver, shots};

/// The last is a maximised window on a small laptop, which takes a fractional scale.
const WINDOWS: [(i32, i32); 6] = [(1280, 720), (1280, 800), (1366, 768), (1920, 1080), (3440, 1440), (1366, 697)];
const OTHER_SMALL_WINDOWS: [(i32, i32); 3] = [(1278, 695), (1279, 719), (1024, 600)];

/// The first of the window's pixels that shows the frame's pixel at `place`.
fn shown_from(viewport: Viewport, place: i32) -> i32 {
    (place as f32 * viewport.scale - 0.5).ceil() as i32
}

/// The widgets of the first player's menu that the pointer does not find at a corner pixel of the window's picture.
fn missed_widgets(driver: &mut Driver, viewport: Viewport) -> Vec<String> {
    if !driver.app.is_paused() || driver.game().has_company() {
        return Vec::new();
    }
    driver.wait(1);
    let mut missed = Vec::new();
    for target in driver.app.targets().to_vec().into_iter().filter(|target| target.shortcut.is_none()) {
        let (area, at) = (target.area, |place| shown_from(viewport, place));
        for (x, y) in [(at(area.x), at(area.y)), (at(area.right()) - 1, at(area.bottom()) - 1)] {
            let (x, y) = viewport.to_frame(x as f32, y as f32);
            driver.app.input(Input::Pointer(x, y));
            driver.wait(1);
            // Pointing at one widget may have put another away.
            let stands = driver.app.targets().iter().any(|target| target.area == area);
            if stands && !(area.contains(x, y) && driver.app.focus().is_some_and(|focus| focus.contains(x, y))) {
                missed.push(target.label.clone());
            }
        }
    }
    missed
}

/// This is the longest test, so the shots are shared between threads.
#[test]
fn no_screen_clips_its_text_covers_anything_lacks_a_message_or_misses_the_pointer() {
    const THREADS: usize = 4;
    let faults = std::thread::scope(|scope| {
        let share = |first| scope.spawn(move || faults_of(shots::all().into_iter().skip(first).step_by(THREADS)));
        let threads: Vec<_> = (0..THREADS).map(share).collect();
        threads.into_iter().flat_map(|thread| thread.join().unwrap()).collect::<Vec<_>>()
    });
    assert!(faults.is_empty(), "{faults:#?}");
}

fn faults_of(some: impl Iterator<Item = shots::Shot>) -> Vec<String> {
    let mut faults = Vec::new();
    for (name, script) in some {
        let mut driver = script();
        for language in Language::ALL {
            for (width, height) in WINDOWS {
                let frame = shots::draw(&mut driver, language, Viewport::fit(width, height));
                assert!(
                    frame.pixels().iter().all(|pixel| pixel.alpha() == 255),
                    "{name} has holes at {width}×{height}"
                );
                faults
                    .extend(driver.app.take_faults().into_iter().map(|fault| format!("{name} {language:?}: {fault}")));
            }
        }
        for (language, (width, height)) in Language::ALL.into_iter().zip(WINDOWS.into_iter().cycle().skip(name.len())) {
            let viewport = Viewport::fit(width, height);
            driver.app.resize(viewport);
            driver.speak(language);
            if name != "magnifier" {
                faults.extend(
                    missed_widgets(&mut driver, viewport).into_iter().map(|it| format!("{name}: {it} is missed")),
                );
            }
        }
        for size in ["crowded", "crowded and larger"] {
            for language in Language::ALL {
                shots::draw_crowded(&mut driver, language, Viewport::fit(0, 0));
                faults.extend(driver.app.take_faults().into_iter().map(|fault| format!("{name}, {size}: {fault}")));
            }
            shots::enlarge_text(&mut driver);
        }
    }
    faults.dedup();
    faults
}

/// Whether what comes after its button makes way for it.
struct Careless(bool);

impl Screen for Careless {
    fn show(&mut self, ui: &mut Ui, _game: PlayerView) {
        let button = ui.bounds.centred(80, 20);
        ui.button(button, "Keep");
        ui.panel(if self.0 { ui.aside(button.shift(30, 0)) } else { button.shift(30, 0) });
    }
}

#[test]
fn a_screen_that_covers_its_own_button_is_caught() {
    let faults = [false, true].map(|makes_way| {
        let mut driver = Driver::playing(Mode::Sandbox);
        driver.app.push(Box::new(Careless(makes_way)));
        shots::draw_crowded(&mut driver, Language::English, Viewport::fit(0, 0));
        Vec::from_iter(driver.app.take_faults())
    });
    let covered = ["button", "text"].map(|what| format!("a 80×20 panel at 310, 170 covers the {what} \"Keep\""));
    assert_eq!(faults, [covered.to_vec(), Vec::new()]);
}

#[test]
fn nothing_hides_the_gate_home_from_where_a_career_begins() {
    let mut driver = Driver::playing(Mode::Career);
    for (width, height) in WINDOWS {
        let frame = shots::draw(&mut driver, Language::Russian, Viewport::fit(width, height)).bounds();
        let foot = world::Point::new(driver.game().water().gate.unwrap(), 0.0);
        let (x, y) = scene::Scene::camera(driver.game(), frame).project(foot).pixel();
        let gate = Rect::new(x - 20, y - 12, 40, 50);
        assert_eq!(gate.intersect(frame), gate);
        assert!(driver.app.targets().iter().all(|target| target.area.intersect(gate).is_empty()), "{width}×{height}");
    }
}

#[test]
fn a_click_on_a_buttons_corner_pixels_hits_it_and_one_beside_them_misses_at_every_size() {
    for (width, height) in WINDOWS.into_iter().chain(OTHER_SMALL_WINDOWS) {
        let (mut driver, viewport) = (Driver::playing(Mode::Career), Viewport::fit(width, height));
        driver.app.resize(viewport);
        for (right, down, hits) in [(0, 0, true), (-1, 0, false), (1, 1, true), (2, 1, false)] {
            driver.app.input(Input::Interrupted);
            driver.wait(2);
            let area = driver.point_at("Back to the water").area;
            let edge = |place: i32, from: i32, to: i32| match place {
                ..=0 => shown_from(viewport, from) + place,
                _ => shown_from(viewport, to) + place - 2,
            };
            let (x, y) =
                viewport.to_frame(edge(right, area.x, area.right()) as f32, edge(down, area.y, area.bottom()) as f32);
            driver.click(Rect::new(x, y, 0, 0));
            assert_eq!(driver.app.is_paused(), !hits, "{width}×{height} at {x}, {y}");
        }
    }
}

#[test]
fn random_inputs_break_nothing() {
    xtask::monkey::run(&xtask::monkey::Options { inputs: 10_000, seed: 0 }).unwrap();
}
