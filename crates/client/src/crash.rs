//! What happens after a panic, on any thread and at any time: a note is written, and the player is told.

use std::cell::RefCell;
use std::io::{IsTerminal, Write};
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::path::PathBuf;
use std::sync::OnceLock;
use std::sync::atomic::{AtomicBool, Ordering};

use i18n::{Localizer, say};
use native_dialog::{DialogBuilder, MessageLevel};

use crate::desktop::TITLE;
use crate::leaving;

/// The exit code of a Rust program that panicked.
const PANICKED: i32 = 101;
/// How miniquad's panic begins when the compositor has gone, which is no fault of the game's.
const COMPOSITOR_LOST: &str = "Wayland display error";

/// What a report needs while there may be no app.
pub struct Reporter {
    /// Writes the note into the data folder, and returns its path.
    pub write_note: Box<dyn Fn(&str) -> PathBuf + Send + Sync>,
    pub words: Box<dyn Fn() -> Option<Localizer> + Send + Sync>,
}

static REPORTER: OnceLock<Reporter> = OnceLock::new();
static WINDOW_OPENING: AtomicBool = AtomicBool::new(false);
static BACKGROUND_FAILED: AtomicBool = AtomicBool::new(false);

thread_local! {
    /// The panic that is unwinding out of a frame, with its place in the source.
    static UNWINDING: RefCell<String> = const { RefCell::new(String::new()) };
}

/// A panic on the calling thread will end the game, after saving it. The game outlives a panic on any other.
pub fn report_panics(reporter: Reporter) {
    REPORTER.get_or_init(|| reporter);
    let (game_thread, print) = (std::thread::current().id(), std::panic::take_hook());
    std::panic::set_hook(Box::new(move |panic| {
        if panic.payload_as_str().is_some_and(|text| text.starts_with(COMPOSITOR_LOST)) {
            leaving::save_and_close();
            std::process::exit(1);
        }
        print(panic);
        let text = panic.to_string();
        write_note(&text);
        if std::thread::current().id() != game_thread {
            BACKGROUND_FAILED.store(true, Ordering::Relaxed);
        } else if leaving::is_app_in_use() {
            UNWINDING.set(text);
        } else {
            // Unwinding into the system's own code would abort, so this is the last chance.
            give_up(&text);
        }
    }));
}

/// Runs a frame. If it panics, the app is free again once it has unwound, and is rescued then.
pub(crate) fn guard<T>(frame: impl FnOnce() -> T) -> T {
    // The app is not used after a panic, but to rescue its recording, which no panic leaves half written.
    catch_unwind(AssertUnwindSafe(frame)).unwrap_or_else(|_| give_up(&UNWINDING.take()))
}

/// Whether another thread has panicked since the last call.
pub(crate) fn take_background_failure() -> bool {
    BACKGROUND_FAILED.swap(false, Ordering::Relaxed)
}

/// Whatever fails while the window opens is most likely the graphics driver.
pub(crate) fn set_window_opening(opening: bool) {
    WINDOW_OPENING.store(opening, Ordering::Relaxed);
}

pub(crate) fn is_window_opening() -> bool {
    WINDOW_OPENING.load(Ordering::Relaxed)
}

/// For a driver that ends the process without a panic.
pub(crate) fn tell_the_window_did_not_open(words: &Localizer) {
    let note = write_note("the process ended while its window was opening");
    tell(&message(words, &["crash-window"], note));
}

/// A login that is ending cannot wait for a dialog. On macOS this is also how the window closes, so there it gets one.
pub(crate) fn tell_the_last_save_failed(words: &Localizer) {
    let message = message(words, &["crash-unsaved"], write_note("the game could not be saved as it closed"));
    if cfg!(target_os = "macos") { tell(&message) } else { print(&message) }
}

fn give_up(panic: &str) -> ! {
    let (mut app, note) = (leaving::take(), write_note(panic));
    let ids: &[_] = match app.as_mut().filter(|_| !is_window_opening()).and_then(|app| app.rescue(panic)) {
        Some(Ok(_)) => &["crash-stopped", "crash-saved"],
        Some(Err(_)) => &["crash-stopped", "crash-unsaved"],
        None if is_window_opening() => &["crash-window"],
        None => &["crash-stopped"],
    };
    // The app is let go before the dialog, which would otherwise keep its profile locked.
    let message = match app {
        Some(app) => Some(message(app.words(), ids, note)),
        None => REPORTER.get().and_then(|reporter| (reporter.words)()).map(|words| message(&words, ids, note)),
    };
    tell(message.as_deref().unwrap_or(panic));
    std::process::exit(PANICKED)
}

fn write_note(text: &str) -> Option<PathBuf> {
    REPORTER.get().map(|reporter| (reporter.write_note)(text))
}

fn message(words: &Localizer, ids: &[&str], note: Option<PathBuf>) -> String {
    let report = note.map(|path| say!(words, "crash-report", path = path.display().to_string()));
    Vec::from_iter(ids.iter().map(|id| words.get(id)).chain(report)).join("\n")
}

/// On the console, and in a dialog if nobody is reading one.
fn tell(message: &str) {
    print(message);
    if !std::io::stderr().is_terminal() {
        DialogBuilder::message().set_level(MessageLevel::Error).set_title(TITLE).set_text(message).alert().show().ok();
    }
}

/// The terminal may have been closed.
fn print(message: &str) {
    writeln!(std::io::stderr(), "{message}").ok();
}

#[cfg(test)]
mod tests {
    use std::sync::mpsc::channel;

    use super::*;

    #[test]
    fn a_panic_on_another_thread_leaves_a_note_and_the_game_hears_of_it_once() {
        let (note, notes) = channel();
        let write_note = Box::new(move |text: &str| {
            note.send(text.to_owned()).ok();
            PathBuf::new()
        });
        // The thread that installs the hook is the one whose panic ends the process, so it is not the test's own.
        std::thread::spawn(|| report_panics(Reporter { write_note, words: Box::new(|| None) })).join().unwrap();
        assert!(std::thread::spawn(|| panic!("the mixer fell over")).join().is_err());
        assert!(notes.try_iter().any(|note| note.contains("the mixer fell over") && note.contains("crash.rs")));
        assert_eq!([take_background_failure(), take_background_failure()], [true, false]);
    }
}
