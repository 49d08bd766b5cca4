//! The `tightline` command: the game, and the tools that need no display.

// A game that is opened from the desktop should not bring a console with it.
#![cfg_attr(windows, windows_subsystem = "windows")]

mod cli;

use std::io::ErrorKind;
use std::process::ExitCode;

use clap::Parser;

fn main() -> ExitCode {
    // The subcommands print to the console that they were started from, if there is one.
    #[cfg(windows)]
    winsafe::AttachConsole(winsafe::PidParent::Parent).ok();

    match cli::Cli::parse().run() {
        Ok(()) => ExitCode::SUCCESS,
        // Whoever was reading, such as `head`, has seen enough.
        Err(error)
            if error.downcast_ref::<std::io::Error>().is_some_and(|error| error.kind() == ErrorKind::BrokenPipe) =>
        {
            ExitCode::SUCCESS
        }
        Err(error) => {
            eprintln!("tightline: {error:#}");
            ExitCode::FAILURE
        }
    }
}
