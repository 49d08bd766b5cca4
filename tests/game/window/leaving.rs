//! Every way out that can be caught leaves a save of that moment.

use std::path::Path;

use game::fishing::Phase;
use profiles::DataFolder;

use super::{Desktop, SPACE, Session};

/// Nothing but leaving would save a swing that has just begun.
fn begin_a_swing(desktop: &Desktop, data: &Path) -> Session {
    let session = desktop.play(data);
    desktop.run("xdotool", &["keydown", SPACE]);
    session.expect("WoundUp");
    session
}

fn assert_saved_in_the_swing(data: &Path, way_out: &str) {
    let data = DataFolder::at(data);
    let game = data.peek(&data.profiles()[0], &tightline::content()).unwrap().game;
    assert!(matches!(game.host().fishing().phase, Phase::Charging { .. }), "{way_out} left an older save");
    assert_eq!(data.take_unread_error(), None, "{way_out} is no crash");
}

#[test]
fn each_signal_leaves_a_save_of_that_moment() {
    let desktop = Desktop::start("us");
    for signals in [&["TERM"][..], &["INT"], &["HUP"], &["STOP", "TERM", "HUP", "CONT"]] {
        let data = tempfile::tempdir().unwrap();
        let session = begin_a_swing(&desktop, data.path());
        // The last is how a login may end: with two signals at once.
        signals.iter().for_each(|signal| session.signal(signal));
        assert!(session.wait_for_the_end().success());
        assert_saved_in_the_swing(data.path(), &signals.join(" "));
        desktop.run("xdotool", &["keyup", SPACE]);
    }
}

#[test]
fn a_lost_display_leaves_a_save_of_that_moment() {
    let (desktop, data) = (Desktop::start("us"), tempfile::tempdir().unwrap());
    let session = begin_a_swing(&desktop, data.path());
    let Desktop { server, _turn } = desktop;
    drop(server);
    session.wait_for_the_end();
    assert_saved_in_the_swing(data.path(), "the end of the X server");
}

#[test]
fn a_window_that_is_killed_leaves_a_save_of_that_moment() {
    let (desktop, data) = (Desktop::start("us"), tempfile::tempdir().unwrap());
    let session = begin_a_swing(&desktop, data.path());
    desktop.run("xdotool", &["search", "--name", "^Tightline$", "windowkill"]);
    session.wait_for_the_end();
    assert_saved_in_the_swing(data.path(), "xkill");
}
