//! Saving on every way out that can be caught.
//!
//! A signal, or the end of a Windows login, raises a flag that the loop reads. A lost X display and the end of a macOS
//! login give no such chance: the system's library calls `exit` from under the loop. `exit` still drops the calling
//! thread's locals, so the app lives in one, and saves as it is dropped.

use std::cell::RefCell;
use std::ops::ControlFlow;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, LazyLock};

use app::App;
use signal_hook::consts::signal;

use crate::crash;

#[cfg(unix)]
const SIGNALS: [i32; 3] = [signal::SIGTERM, signal::SIGINT, signal::SIGHUP];
#[cfg(windows)]
const SIGNALS: [i32; 3] = [signal::SIGTERM, signal::SIGINT, signal::SIGBREAK];

static ASKED: LazyLock<Arc<AtomicBool>> = LazyLock::new(Arc::default);

thread_local! {
    static HELD: RefCell<Held> = const { RefCell::new(Held(None)) };
}

struct Held(Option<App>);

impl Drop for Held {
    fn drop(&mut self) {
        self.0.take().into_iter().for_each(close);
    }
}

pub(crate) enum Reason {
    /// The app has saved, or the player has chosen to go without.
    PlayerQuit,
    /// Nobody is there to be asked anything.
    SystemAsked,
}

/// From now on the app is saved however the process ends, short of being killed.
pub(crate) fn hold(app: App) {
    HELD.with_borrow_mut(|held| held.0 = Some(app));
    for signal in SIGNALS {
        signal_hook::flag::register(signal, Arc::clone(&ASKED)).expect("these signals can be caught");
    }
}

/// Lends the app to one frame, and closes it if the frame says so.
pub(crate) fn with_app(frame: impl FnOnce(&mut App) -> ControlFlow<Reason>) -> ControlFlow<()> {
    let flow = HELD.with_borrow_mut(|held| held.0.as_mut().map_or(ControlFlow::Break(Reason::PlayerQuit), frame));
    flow.map_break(|reason| match reason {
        Reason::PlayerQuit => drop(take()),
        Reason::SystemAsked => save_and_close(),
    })
}

/// Whether a frame is under way on this thread.
pub(crate) fn is_app_in_use() -> bool {
    HELD.try_with(|held| held.try_borrow().is_err()).unwrap_or(false)
}

pub(crate) fn take() -> Option<App> {
    HELD.try_with(|held| held.borrow_mut().0.take()).ok().flatten()
}

/// Asks the loop to save and end. Any thread may.
#[cfg(windows)]
pub(crate) fn ask() {
    ASKED.store(true, Ordering::Relaxed);
}

pub(crate) fn is_asked() -> bool {
    ASKED.load(Ordering::Relaxed)
}

pub(crate) fn save_and_close() {
    take().into_iter().for_each(close);
}

fn close(mut app: App) {
    if crash::is_window_opening() {
        crash::tell_the_window_did_not_open(app.words());
    } else if !app.save_now() {
        crash::tell_the_last_save_failed(app.words());
    }
}
