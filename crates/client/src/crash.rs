//! What happens when the game panics.

use std::any::Any;

use screens::App;

/// The exit code of a Rust program that panicked.
const PANICKED: i32 = 101;

/// Saves what is safe, says where the report is, and ends the process. The panic has already printed itself.
pub(crate) fn give_up(app: &mut App, panic: &(dyn Any + Send)) -> ! {
    let message = panic.downcast_ref::<String>().map(String::as_str).or_else(|| panic.downcast_ref::<&str>().copied());
    match app.rescue(message.unwrap_or_default()) {
        Some(Ok(report)) => {
            eprintln!("Your game is saved. Please send this report with the lines above: {}", report.display())
        }
        Some(Err(error)) => eprintln!("The last autosave stands, but the game or its replay was not written: {error}"),
        None => {}
    }
    std::process::exit(PANICKED)
}
