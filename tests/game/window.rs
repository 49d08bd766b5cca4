//! The real binary in a real window, played with real key presses. It needs Xvfb, xdotool and setxkbmap.
#![cfg(target_os = "linux")]

use std::path::Path;
use std::process::Command;
use std::sync::mpsc::RecvTimeoutError;
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};

use i18n::{Language, Words};
use store::Store;
use xtask::Running;

// X keycodes name places on the keyboard, whatever the layout. Escape's is 9, which xdotool would take for the digit.
const ESCAPE: &str = "Escape";
const ENTER: &str = "36";
const KEY_D: &str = "40";
const KEY_F: &str = "41";
const SPACE: &str = "65";
const F2: &str = "68";
const LEFT: &str = "113";
const DOWN: &str = "116";

/// Only a game that has hung takes this long.
const PATIENCE: Duration = Duration::from_secs(90);

struct Desktop {
    server: xtask::Desktop,
    _turn: MutexGuard<'static, ()>,
}

impl Desktop {
    fn start(layout: &str) -> Self {
        // Software rendering takes a whole core, so the windows take turns.
        static TURN: Mutex<()> = Mutex::new(());
        let turn = TURN.lock().unwrap_or_else(PoisonError::into_inner);
        let desktop = Self { server: xtask::Desktop::start().unwrap(), _turn: turn };
        desktop.run("setxkbmap", &[layout]);
        desktop
    }

    fn run(&self, program: &str, arguments: &[&str]) {
        self.server.run(program, arguments).unwrap();
    }

    fn tap(&self, keys: &[&str]) {
        self.run("xdotool", &[&["key", "--delay", "200"], keys].concat());
    }

    fn launch(&self, data: &Path) -> Session {
        let mut game = self.server.command(env!("CARGO_BIN_EXE_tightline"));
        // With no configuration ALSA finds no sound device, whatever the machine has.
        game.env("ALSA_CONFIG_PATH", data.join("no-sound"));
        let session = Session(Running::start(game.arg("--trace").arg("--data-dir").arg(data)).unwrap());
        session.expect("Showing");
        self.server.tell_window("windowfocus").unwrap();
        session
    }

    /// Presses `key` now and then until the game prints `wanted`.
    fn tap_until(&self, session: &Session, key: &str, wanted: &str) -> String {
        let start = Instant::now();
        loop {
            assert!(start.elapsed() < PATIENCE, "the game never printed {wanted}");
            self.tap(&[key]);
            if let Some(line) = session.hear(wanted, Duration::from_secs(2)) {
                return line;
            }
        }
    }

    fn quit(&self, mut session: Session, words: &Words) {
        self.tap_until(&session, ESCAPE, &words.get("pause-quit"));
        self.tap(&[DOWN, DOWN, DOWN, DOWN, DOWN, DOWN, ENTER]);
        let silence = std::iter::repeat_with(|| session.0.lines.recv_timeout(PATIENCE)).find_map(Result::err);
        assert_eq!(silence, Some(RecvTimeoutError::Disconnected), "the game did not quit");
        assert!(session.0.process.wait().unwrap().success());
    }
}

struct Session(Running);

impl Session {
    fn hear(&self, wanted: &str, within: Duration) -> Option<String> {
        let end = Instant::now() + within;
        let next = || self.0.lines.recv_timeout(end.checked_duration_since(Instant::now())?).ok();
        std::iter::from_fn(next).find(|line| line.contains(wanted))
    }

    fn expect(&self, wanted: &str) -> String {
        self.hear(wanted, PATIENCE).unwrap_or_else(|| panic!("the game never printed {wanted}"))
    }
}

fn first_catch_is_in_the_album_after_a_restart(layout: &str) {
    let (desktop, data) = (Desktop::start(layout), tempfile::tempdir().unwrap());
    let ukrainian = Words::new(Language::Ukrainian, tightline::files().under("locales/")).unwrap();
    let session = desktop.launch(data.path());
    desktop.tap_until(&session, ENTER, "\"Bag\"");

    // A letter key, which a Cyrillic layout hides, walks along the bank and then lets go.
    desktop.run("xdotool", &["keydown", KEY_D]);
    session.expect("ReachedSpot");
    desktop.run("xdotool", &["keyup", KEY_D, "sleep", "0.5", "keydown", SPACE]);
    session.expect("WoundUp");
    desktop.run("xdotool", &["sleep", "0.7", "keyup", SPACE]);
    session.expect("Bit {");
    desktop.tap(&[SPACE]);
    desktop.tap_until(&session, SPACE, "Landed");
    desktop.tap_until(&session, ENTER, "Kept");
    desktop.tap(&[F2, F2]);
    desktop.quit(session, &ukrainian);

    let store = Store::at(data.path());
    let game = store.peek(&store.profiles()[0], &tightline::content()).unwrap().game;
    let caught =
        game.album().species.iter().find(|species| game.log().has(species.id)).expect("a fish is in the album");
    assert_eq!((game.log().fish_caught(), game.spot(game::AnglerId::FIRST).id.as_str()), (1, "willow_hole"));

    let session = desktop.launch(data.path());
    desktop.tap_until(&session, ENTER, &ukrainian.get("bag-title"));
    desktop.tap_until(&session, KEY_F, &ukrainian.species_name(caught));
    desktop.quit(session, &ukrainian);
}

#[test]
fn a_fish_is_landed_and_kept_under_the_us_layout_with_no_sound_device() {
    first_catch_is_in_the_album_after_a_restart("us");
}

#[test]
fn a_fish_is_landed_and_kept_under_the_ru_layout() {
    first_catch_is_in_the_album_after_a_restart("ru");
}

#[test]
fn under_other_layouts_letter_keys_walk_and_open_the_album_and_losing_the_focus_pauses() {
    for layout in ["ua", "ru,us", "fr"] {
        let (desktop, data) = (Desktop::start(layout), tempfile::tempdir().unwrap());
        let session = desktop.launch(data.path());
        desktop.tap_until(&session, ENTER, "\"Bag\"");
        desktop.run("xdotool", &["keydown", KEY_D]);
        session.expect("ReachedSpot(\"willow_hole\")");
        // The key comes up while the window cannot hear it.
        desktop.server.tell_window("windowunmap").unwrap();
        session.expect("Back to the water");
        desktop.run("xdotool", &["keyup", KEY_D]);
        desktop.server.tell_window("windowmap").unwrap();
        desktop.server.tell_window("windowfocus").unwrap();
        desktop.tap_until(&session, ENTER, "\"Bag\"");
        desktop.run("xdotool", &["keydown", LEFT]);
        session.expect("ReachedSpot(\"old_jetty\")");
        desktop.run("xdotool", &["keyup", LEFT]);
        desktop.tap_until(&session, KEY_F, "\"Back\"");
    }
}

#[test]
fn without_a_display_the_game_says_so_and_names_the_tools() {
    let output = Command::new(env!("CARGO_BIN_EXE_tightline"))
        .env_remove("DISPLAY")
        .env_remove("WAYLAND_DISPLAY")
        .output()
        .unwrap();
    let message = String::from_utf8(output.stderr).unwrap();
    assert_eq!(output.status.code(), Some(1));
    assert!(["no display", "species", "album"].iter().all(|word| message.contains(word)), "{message}");
}
