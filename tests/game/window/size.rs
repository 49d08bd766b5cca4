//! The window's size and place, and how the picture fills it.

use std::path::Path;

use game::Mode;
use ui::Viewport;
use ui::input::Action;
use xtask::Driver;

use super::{Desktop, ESCAPE, PAUSED, eventually};

/// Left, top, width and height.
fn geometry(desktop: &Desktop) -> Vec<i32> {
    let mut ask = desktop.server.command("xdotool");
    let answer =
        ask.args(["search", "--sync", "--name", "^Tightline$", "getwindowgeometry", "--shell"]).output().unwrap();
    let answer = String::from_utf8(answer.stdout).unwrap();
    answer.lines().skip(1).take(4).map(|line| line.split_once('=').unwrap().1.parse().unwrap()).collect()
}

#[test]
fn the_window_opens_at_a_size_for_the_screen_then_as_it_was_left_and_on_a_screen_that_exists() {
    let (desktop, data) = (Desktop::start_with("us", "2000x1200", &[]), tempfile::tempdir().unwrap());
    let session = desktop.launch(data.path());
    assert_eq!(geometry(&desktop), [40, 60, 1920, 1080]);
    let order = ["search", "--name", "^Tightline$", "windowmove", "1100", "600", "windowsize", "--sync", "800", "500"];
    desktop.run("xdotool", &order);
    session.signal("TERM");
    session.wait_for_the_end();

    let session = desktop.launch(data.path());
    assert_eq!(geometry(&desktop), [1100, 600, 800, 500]);
    let hints = desktop.server.command("xprop").args(["-name", "Tightline", "WM_NORMAL_HINTS"]).output().unwrap();
    assert!(String::from_utf8(hints.stdout).unwrap().contains("minimum size: 640 by 360"));
    drop((session, desktop));

    let laptop = Desktop::start_with("us", "1024x600", &[]);
    let _session = laptop.launch(data.path());
    assert_eq!(geometry(&laptop), [112, 50, 800, 500]);
}

/// The red, green and blue at each of `places`, from the X window dump in which Xvfb keeps its screen.
fn on_screen(folder: &Path, places: &[(usize, usize)]) -> Vec<[u8; 3]> {
    let dump = std::fs::read(folder.join("Xvfb_screen0")).unwrap();
    let field = |index: usize| u32::from_be_bytes(dump[4 * index..][..4].try_into().unwrap()) as usize;
    let (header, row, colours) = (field(0), field(12), field(19));
    let pixel = |&(x, y): &(usize, usize)| &dump[header + 12 * colours + y * row + 4 * x..];
    places.iter().map(pixel).map(|pixel| [pixel[2], pixel[1], pixel[0]]).collect()
}

#[test]
fn a_small_screen_is_filled_with_flat_pixels_and_a_click_lines_up() {
    for (width, height) in [(1278, 695), (1024, 600), (1280, 720)] {
        // The same pause menu, drawn with no window.
        let (mut driver, viewport) = (Driver::playing(Mode::Career), Viewport::fit(width, height));
        driver.app.resize(viewport);
        driver.press(Action::Pause);
        driver.wait(60);
        let quit = driver.app.targets().iter().find(|target| target.label == "Save and quit").unwrap().area.inset(2);
        let frame = driver.app.draw().cropped(quit);
        // Wherever a screen pixel lies wholly within one of the frame's, it has exactly that colour.
        let within = |place: i32| {
            let first = (place as f32 * viewport.scale).ceil();
            (first + 1.0 <= (place + 1) as f32 * viewport.scale).then_some(first as usize)
        };
        let all = (quit.y..quit.bottom()).flat_map(|y| (quit.x..quit.right()).map(move |x| (x, y)));
        let (places, colours): (Vec<_>, Vec<_>) = all
            .zip(frame.bytes().chunks(4))
            .filter_map(|((x, y), pixel)| Some(((within(x)?, within(y)?), [pixel[0], pixel[1], pixel[2]])))
            .unzip();
        assert!(colours.iter().any(|colour| *colour != colours[0]), "the button's words are among them");

        let data = tempfile::tempdir().unwrap();
        let desktop =
            Desktop::start_with("us", &format!("{width}x{height}"), &["-fbdir", data.path().to_str().unwrap()]);
        desktop.run("xdotool", &["mousemove", "1", "1"]);
        let session = desktop.play(data.path());
        desktop.tap_until(&session, ESCAPE, PAUSED);
        eventually("the window shows the frame", || {
            let shown = on_screen(data.path(), &places);
            shown.as_flattened().iter().zip(colours.as_flattened()).all(|(shown, &drawn)| shown.abs_diff(drawn) <= 2)
        });
        let (x, y) = places[0];
        desktop.run("xdotool", &["mousemove", &x.to_string(), &y.to_string(), "sleep", "0.3", "click", "1"]);
        assert!(session.wait_for_the_end().success());
    }
}
