//! The `tightline` program.

// A game that is opened from the desktop should not bring a console with it.
#![cfg_attr(windows, windows_subsystem = "windows")]

fn main() -> std::process::ExitCode {
    // The subcommands print to the console that they were started from, if there is one.
    #[cfg(windows)]
    winsafe::AttachConsole(winsafe::PidParent::Parent).ok();

    cli::run(|| {
        // The first frame waits for both, and neither needs the other.
        let album = std::thread::spawn(tightline::album);
        cli::BuiltIn { library: tightline::library(), album: album.join().expect("the build wrote the album") }
    })
}
