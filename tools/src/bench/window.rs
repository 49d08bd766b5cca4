//! The real game in a real window, beside a bare macroquad window on the same X server.

use std::path::Path;
use std::process::Command;
use std::thread::sleep;
use std::time::{Duration, Instant};

use anyhow::{Context, Result, bail};
use i18n::{Language, Localizer};

use super::{median, usage, waters};
use crate::{Desktop, Report, Running, programs};

const BUSIEST_SPOT: &str = "surf_beach";
const STARTS: usize = 9;
/// The two windows take turns, so that whatever else the machine is doing slows both.
const TURNS: usize = 3;
const A_TURN: Duration = Duration::from_secs(3);
/// Longer than a paused game takes to come to rest.
const SETTLING: Duration = Duration::from_secs(3);
const PATIENCE: Duration = Duration::from_secs(30);
/// Percent of a core. Software rendering spends most of it.
const NEARLY_IDLE: f64 = 5.0;

pub(super) fn measure(report: &mut Report) -> Result<()> {
    let desktop = Desktop::start()?;
    let (game, bare) =
        (programs::build_game()?, programs::build(&["--package", "tightline-client", "--example", "bare"])?);
    let bench = Bench { desktop, game: &game, bare: &bare };
    bench.starting(report)?;
    bench.running(report)?;
    bench.resting(report)
}

struct Bench<'a> {
    desktop: Desktop,
    game: &'a Path,
    bare: &'a Path,
}

impl Bench<'_> {
    fn game(&self, data: &Path, arguments: &[&str]) -> Command {
        let mut command = self.desktop.command(self.game);
        command.arg("--data-dir").arg(data).args(arguments);
        command
    }

    /// From the start of the process to its first frame, which for the game is the title.
    fn starting(&self, report: &mut Report) -> Result<()> {
        let data = tempfile::tempdir()?;
        let seconds = |mut command: Command| {
            let start = Instant::now();
            first_line(&mut command).map(|_window| start.elapsed().as_secs_f64())
        };
        let (mut bare, mut game) = (Vec::new(), Vec::new());
        for _ in 0..STARTS {
            bare.push(seconds(self.desktop.command(self.bare))?);
            game.push(seconds(self.game(data.path(), &["--uncapped"]))?);
        }
        let (bare, game) = (median(bare), median(game));
        report.figure("bare_start_ms", 1e3 * bare);
        report.figure("start_ms", 1e3 * game);
        report.target("start_vs_bare", game / bare, ..=1.5);
        Ok(())
    }

    /// The game is in the middle of a fight on a stormy night.
    fn running(&self, report: &mut Report) -> Result<()> {
        let (mut bare, mut game) = (Vec::new(), Vec::new());
        for _ in 0..TURNS {
            let fight = waters::stormy_fight(BUSIEST_SPOT).restart();
            bare.push(Turn::of(self.desktop.command(self.bare))?);
            game.push(Turn::of(self.game(fight.folder(), &["--uncapped", "--profile", "Robin"]))?);
        }
        let [bare, game] = [bare, game].map(|turns| Turn {
            fps: median(turns.iter().map(|turn| turn.fps)),
            megabytes: median(turns.iter().map(|turn| turn.megabytes)),
        });
        report.figure("bare_fps", bare.fps);
        report.figure("fps", game.fps);
        report.target("fps_vs_bare", game.fps / bare.fps, 0.7..);
        report.figure("bare_memory_mb", bare.megabytes);
        report.figure("memory_mb", game.megabytes);
        report.target("memory_over_bare_mb", game.megabytes - bare.megabytes, ..=40.0);
        Ok(())
    }

    fn resting(&self, report: &mut Report) -> Result<()> {
        let data = tempfile::tempdir()?;
        let window = first_line(&mut self.game(data.path(), &["--trace", "--sandbox", "--profile", "Robin"]))?;
        let percent = || -> Result<f64> {
            sleep(SETTLING);
            let before = usage::processor_seconds(window.process.id())?;
            sleep(A_TURN);
            Ok(100.0 * (usage::processor_seconds(window.process.id())? - before) / A_TURN.as_secs_f64())
        };
        report.figure("playing_percent_of_a_core", percent()?);
        // The focus is taken from the pointer and given to the window, and the moment between may pause the game.
        self.desktop.tell_window("windowfocus")?;
        self.escape_until(&window, "pause-resume")?;
        report.target("paused_percent_of_a_core", percent()?, ..NEARLY_IDLE);
        self.escape_until(&window, "bag-title")?;
        // With no window manager to ask, this is what minimising comes to.
        self.desktop.tell_window("windowunmap")?;
        report.target("minimised_percent_of_a_core", percent()?, ..NEARLY_IDLE);
        Ok(())
    }

    /// Presses Escape until the trace names the widget that carries the message `id`.
    fn escape_until(&self, window: &Running, id: &str) -> Result<()> {
        let widget = format!("{:?}", Localizer::new(Language::English, tightline::files().under("locales/"))?.get(id));
        for _ in 0..4 {
            self.desktop.run("xdotool", &["key", "Escape", "sleep", "1"])?;
            let showing = window.lines.try_iter().filter(|line| line.starts_with("Showing")).last();
            if showing.is_some_and(|line| line.contains(&widget)) {
                return Ok(());
            }
        }
        bail!("Escape does not lead to {widget}")
    }
}

fn first_line(command: &mut Command) -> Result<Running> {
    let window = Running::start(command)?;
    window.lines.recv_timeout(PATIENCE).with_context(|| format!("{command:?} drew no frame"))?;
    Ok(window)
}

struct Turn {
    fps: f64,
    /// The most that was ever resident.
    megabytes: f64,
}

impl Turn {
    fn of(mut command: Command) -> Result<Self> {
        let window = first_line(&mut command)?;
        let start = Instant::now();
        sleep(A_TURN);
        let fps = window.lines.try_iter().count() as f64 / start.elapsed().as_secs_f64();
        Ok(Self { fps, megabytes: usage::peak_megabytes(window.process.id())? })
    }
}
