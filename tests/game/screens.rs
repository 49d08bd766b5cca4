//! Every screen fits, in every language, at the window sizes that players have.

use canvas::Rect;
use game::Mode;
use i18n::Language;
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

#[test]
fn no_screen_clips_its_text_lacks_a_message_or_misses_the_pointer() {
    let mut faults = Vec::new();
    for (name, script) in shots::all() {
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
        shots::enlarge_text(&mut driver);
        for language in Language::ALL {
            shots::draw(&mut driver, language, Viewport::fit(0, 0));
            faults.extend(driver.app.take_faults().into_iter().map(|fault| format!("{name}, larger: {fault}")));
        }
    }
    faults.dedup();
    assert!(faults.is_empty(), "{faults:#?}");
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
