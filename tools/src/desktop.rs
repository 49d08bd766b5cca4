//! An X server of our own, for running the real window on a machine with no display.

use std::ffi::OsStr;
use std::io::{BufRead, BufReader};
use std::process::{Child, Command, Stdio};
use std::sync::mpsc::{Receiver, channel};

use anyhow::{Context, Result};

use crate::programs;

/// A process that ends with its owner.
pub struct Running {
    pub process: Child,
    /// What it prints.
    pub lines: Receiver<String>,
}

impl Running {
    pub fn start(command: &mut Command) -> Result<Self> {
        let mut process =
            command.stdout(Stdio::piped()).stderr(Stdio::null()).spawn().with_context(|| programs::missing(command))?;
        let output = BufReader::new(process.stdout.take().context("its output was piped")?);
        let (sender, lines) = channel();
        std::thread::spawn(move || output.lines().map_while(Result::ok).try_for_each(|line| sender.send(line)));
        Ok(Self { process, lines })
    }
}

impl Drop for Running {
    fn drop(&mut self) {
        self.process.kill().ok();
        self.process.wait().ok();
    }
}

pub struct Desktop {
    _server: Running,
    display: String,
}

impl Desktop {
    pub fn start() -> Result<Self> {
        Self::start_with("1280x720", &[])
    }

    /// With a screen of this size, and more arguments for the server.
    pub fn start_with(screen: &str, more: &[&str]) -> Result<Self> {
        let arguments = ["-displayfd", "1", "-noreset", "-nolisten", "tcp", "-screen", "0", &format!("{screen}x24")];
        let server = Running::start(Command::new("Xvfb").args(arguments).args(more))?;
        let number = server.lines.recv().context("Xvfb did not start")?;
        Ok(Self { _server: server, display: format!(":{number}") })
    }

    /// A command that will run on this desktop, in English.
    pub fn command(&self, program: impl AsRef<OsStr>) -> Command {
        let mut command = Command::new(program);
        command.env("DISPLAY", &self.display).env("LANGUAGE", "en").env("LC_ALL", "C");
        command
    }

    pub fn run(&self, program: &str, arguments: &[&str]) -> Result<()> {
        programs::output(self.command(program).args(arguments)).map(drop)
    }

    /// Gives the game's window an order of xdotool's, such as `windowfocus`, and waits until it is carried out.
    pub fn tell_window(&self, order: &str) -> Result<()> {
        self.run("xdotool", &["search", "--sync", "--name", "^Tightline$", order, "--sync"])
    }
}
