//! Layouts, the number pad, Alt, dead keys, and hands that leave the window.

use profiles::DataFolder;

use super::{
    DOWN, Desktop, ENTER, ESCAPE, IN_A_SCENE, KEY_D, KEY_F, ON_THE_BANK, PATIENCE, PAUSED, eventually, settings_file,
};

const KEY_A: &str = "38";
const KEY_J: &str = "44";
const KEY_X: &str = "53";
const CTRL_V: &str = "37+55";
/// AZERTY's M.
const KEY_SEMICOLON: &str = "47";
const TAB: &str = "23";
const ALT: &str = "64";
const CAPS_LOCK: &str = "66";
const PAD_RIGHT: &str = "85";
const PAD_DOWN: &str = "88";
const PAD_ENTER: &str = "104";

#[test]
fn under_any_layout_wasd_walks_by_its_place_and_losing_the_focus_pauses_and_lets_go() {
    for (layout, second_is_active) in [("ua", false), ("ru,us", false), ("ru,us", true), ("fr", false)] {
        let (desktop, data) = (Desktop::start(layout), tempfile::tempdir().unwrap());
        let session = desktop.play(data.path());
        if second_is_active {
            desktop.run("setxkbmap", &[layout, "-option", "grp:caps_toggle"]);
            desktop.tap(&[CAPS_LOCK]);
        }
        desktop.run("xdotool", &["keydown", KEY_D]);
        session.expect("ReachedSpot(\"willow_hole\")");
        // The key comes up while the window cannot hear it.
        desktop.server.tell_window("windowunmap").unwrap();
        session.expect(PAUSED);
        desktop.run("xdotool", &["keyup", KEY_D]);
        desktop.server.tell_window("windowmap").unwrap();
        desktop.server.tell_window("windowfocus").unwrap();
        // On a busy machine a late change of focus or a second Enter can leave a menu up, so it has three tries.
        let walks_back = (0..3).any(|attempt| {
            if attempt > 0 {
                desktop.tap_until(&session, ESCAPE, PAUSED);
            }
            desktop.tap_until(&session, ENTER, ON_THE_BANK);
            desktop.run("xdotool", &["keydown", KEY_A]);
            let arrived = session.hear("ReachedSpot(\"old_jetty\")", PATIENCE / 3);
            desktop.run("xdotool", &["keyup", KEY_A]);
            arrived.is_some()
        });
        assert!(walks_back, "under {layout}, A does not walk, or D is still held");
        if layout == "fr" {
            desktop.tap_until(&session, KEY_SEMICOLON, "\"Open Sea\"");
        } else {
            desktop.tap_until(&session, KEY_F, "\"Back\"");
        }
    }
}

#[test]
fn the_number_pad_moves_the_focus_and_walks() {
    let (desktop, data) = (Desktop::start("us"), tempfile::tempdir().unwrap());
    let session = desktop.launch(data.path());
    desktop.tap(&[PAD_DOWN, PAD_DOWN, PAD_DOWN, PAD_ENTER]);
    session.expect("\"Full screen\"");
    drop(session);

    let session = desktop.play(data.path());
    desktop.run("xdotool", &["keydown", PAD_RIGHT]);
    session.expect("ReachedSpot(\"willow_hole\")");
}

#[test]
fn alt_enter_is_full_screen_and_no_other_key_acts_under_alt() {
    let (desktop, data) = (Desktop::start("us"), tempfile::tempdir().unwrap());
    let session = desktop.launch(data.path());
    // Enter is held on after Alt, for long enough to repeat.
    desktop.run("xdotool", &["keydown", ALT, "keydown", ENTER, "keyup", ALT, "sleep", "1.5", "keyup", ENTER]);
    eventually("full screen is set", || settings_file(data.path()).contains("fullscreen: true"));
    assert!(DataFolder::at(data.path()).profiles().is_empty(), "Play was pressed");

    desktop.start_a_career(&session);
    desktop.run("xdotool", &["keydown", ALT, "key", TAB, "key", KEY_J, "keyup", ALT, "keydown", KEY_D]);
    // A menu would have stopped the walk.
    session.expect("ReachedSpot(\"willow_hole\")");
}

#[test]
fn a_name_is_typed_with_a_dead_key() {
    let (desktop, data) = (Desktop::start("fr"), tempfile::tempdir().unwrap());
    let session = desktop.launch(data.path());
    desktop.tap(&[DOWN, ENTER]);
    desktop.tap_until(&session, ENTER, "\"Name\"");
    desktop.tap(&[ENTER]);
    session.expect("\"Erase\"");
    // Shift and B, e, n, o, the circumflex beside P, i, t.
    desktop.tap(&["50+56", "26", "57", "32", "34", "31", "28", ENTER]);
    session.expect("\"Start\"");
    desktop.tap(&[DOWN, DOWN, DOWN, ENTER]);
    session.expect(IN_A_SCENE);
    let data = DataFolder::at(data.path());
    assert_eq!(data.peek(&data.profiles()[0], &tightline::content()).unwrap().name.as_str(), "Benoît");
}

#[test]
fn a_mouse_button_that_is_let_go_outside_the_window_casts() {
    let (desktop, data) = (Desktop::start_with("us", "1400x800", &[]), tempfile::tempdir().unwrap());
    let session = desktop.play(data.path());
    desktop.run("xdotool", &["mousemove", "700", "400", "sleep", "0.3", "mousedown", "1"]);
    session.expect("WoundUp");
    desktop.run("xdotool", &["sleep", "0.3", "mousemove", "5", "5", "sleep", "0.3", "mouseup", "1"]);
    session.expect("Threw");
}

#[test]
fn a_weigh_ins_code_goes_through_the_clipboard_into_a_friendly() {
    let (desktop, data) = (Desktop::start("us"), tempfile::tempdir().unwrap());
    let mut profile = DataFolder::at(data.path()).claim(&"Robin".parse().unwrap()).unwrap();
    profile.save(&xtask::shots::matches::a_win()).unwrap();
    drop(profile);
    let session = desktop.launch(data.path());
    desktop.tap_until(&session, ENTER, "\"Send to a friend\"");
    desktop.tap_until(&session, KEY_X, "\"Copy the code\"");
    // The sheet takes the first presses to be meant for the weigh-in.
    desktop.run("xdotool", &["key", "--delay", "700", ENTER, ENTER, ENTER]);
    desktop.tap_until(&session, ESCAPE, PAUSED);
    desktop.tap(&[DOWN, DOWN, DOWN, DOWN, ENTER]);
    session.expect("\"Enter a code\"");
    desktop.tap(&[DOWN, DOWN, PAD_RIGHT, ENTER]);
    session.expect("\"Clear\"");
    desktop.tap(&[CTRL_V]);
    desktop.tap_until(&session, ENTER, "\"Start the match\"");
}
