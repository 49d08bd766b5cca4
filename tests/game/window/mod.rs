//! The real program in a real window, played with real key presses. It needs Xvfb, xdotool and setxkbmap.
#![cfg(target_os = "linux")]

mod devices;
mod keys;
mod leaving;
mod playing;
mod size;

use std::path::Path;
use std::process::{Command, ExitStatus};
use std::sync::mpsc::RecvTimeoutError;
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};

use i18n::Localizer;
use xtask::Running;

// X keycodes name places on the keyboard, whatever the layout. Escape's is 9, which xdotool would take for the digit.
const ESCAPE: &str = "Escape";
const ENTER: &str = "36";
const KEY_D: &str = "40";
const KEY_F: &str = "41";
const SPACE: &str = "65";
const F2: &str = "68";
const DOWN: &str = "116";

/// What the trace shows on the bank, in a scene, and in the pause menu.
const ON_THE_BANK: &str = "\"Bag\"";
const IN_A_SCENE: &str = "\"Skip\"";
const PAUSED: &str = "Back to the water";

/// Only a game that has hung takes this long.
const PATIENCE: Duration = Duration::from_secs(90);

struct Desktop {
    server: xtask::Desktop,
    _turn: MutexGuard<'static, ()>,
}

impl Desktop {
    fn start(layout: &str) -> Self {
        Self::start_with(layout, "1280x720", &[])
    }

    fn start_with(layout: &str, screen: &str, arguments: &[&str]) -> Self {
        // Software rendering takes a whole core, so the windows take turns.
        static TURN: Mutex<()> = Mutex::new(());
        let turn = TURN.lock().unwrap_or_else(PoisonError::into_inner);
        let desktop = Self { server: xtask::Desktop::start_with(screen, arguments).unwrap(), _turn: turn };
        desktop.run("setxkbmap", &[layout]);
        // A bare server's focus follows the pointer. A window that is given it from there first hears that it has lost
        // it, and the game lets go of any key that is pressed in the same frame.
        desktop.run("xdotool", &["windowfocus", "0"]);
        desktop
    }

    fn run(&self, program: &str, arguments: &[&str]) {
        self.server.run(program, arguments).unwrap();
    }

    fn tap(&self, keys: &[&str]) {
        self.run("xdotool", &[&["key", "--delay", "200"], keys].concat());
    }

    fn game(&self, data: &Path) -> Command {
        let mut game = self.server.command(env!("CARGO_BIN_EXE_tightline"));
        // Unless a test writes this file ALSA finds no sound device, whatever the machine has.
        game.env("ALSA_CONFIG_PATH", data.join("alsa.conf"));
        game.arg("--trace").arg("--data-dir").arg(data);
        game
    }

    fn launch(&self, data: &Path) -> Session {
        let session = Session(Running::start(&mut self.game(data)).unwrap());
        session.expect("Showing");
        self.server.tell_window("windowfocus").unwrap();
        session
    }

    /// Past the title, on the bank of the last profile or of a new one.
    fn play(&self, data: &Path) -> Session {
        let session = self.launch(data);
        self.start_a_career(&session);
        session
    }

    /// From the title, past the first scene.
    fn start_a_career(&self, session: &Session) {
        self.tap_until(session, ENTER, IN_A_SCENE);
        self.tap_until(session, ESCAPE, ON_THE_BANK);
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

    fn quit(&self, session: Session, words: &Localizer) {
        self.tap_until(&session, ESCAPE, &words.get("pause-quit"));
        self.tap(&[DOWN, DOWN, DOWN, DOWN, DOWN, DOWN, ENTER]);
        assert!(session.wait_for_the_end().success());
    }
}

struct Session(Running);

impl Session {
    fn signal(&self, name: &str) {
        let kill = format!("kill -s {name} {}", self.0.process.id());
        assert!(Command::new("sh").args(["-c", &kill]).status().unwrap().success());
    }

    fn wait_for_the_end(mut self) -> ExitStatus {
        let silence = std::iter::repeat_with(|| self.0.lines.recv_timeout(PATIENCE)).find_map(Result::err);
        assert_eq!(silence, Some(RecvTimeoutError::Disconnected), "the game did not end");
        self.0.process.wait().unwrap()
    }

    fn hear(&self, wanted: &str, within: Duration) -> Option<String> {
        let end = Instant::now() + within;
        let next = || self.0.lines.recv_timeout(end.checked_duration_since(Instant::now())?).ok();
        std::iter::from_fn(next).find(|line| line.contains(wanted))
    }

    fn expect(&self, wanted: &str) -> String {
        self.hear(wanted, PATIENCE).unwrap_or_else(|| panic!("the game never printed {wanted}"))
    }
}

/// Waits for something that the game does in its own time.
fn eventually(what: &str, mut holds: impl FnMut() -> bool) {
    let start = Instant::now();
    while !holds() {
        assert!(start.elapsed() < PATIENCE, "it never came about that {what}");
        std::thread::sleep(Duration::from_millis(100));
    }
}

fn settings_file(data: &Path) -> String {
    std::fs::read_to_string(data.join("settings.ron")).unwrap_or_default()
}
