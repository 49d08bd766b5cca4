//! The browser's build: the size of its folder, and the cost of a frame beside the same frame on the desktop.

use std::fs;
use std::io::Read;
use std::path::Path;
use std::process::Command;

use anyhow::{Result, ensure};
use base::{Moment, Weather};
use flate2::Compression;
use flate2::read::GzEncoder;
use game::Mode;
use ui::input::{Button, Input, Key};

use super::{MEGABYTE, median, median_seconds};
use crate::programs::{self, checkout};
use crate::{Driver, Report, web};

/// The first half is for the engine to optimise the module in, and is not counted on either side.
const FRAMES: usize = 2400;

pub(super) fn measure(report: &mut Report) -> Result<()> {
    let (site, folder) = (web::build(false)?, tempfile::tempdir()?);
    let gzipped = |bytes: &Vec<u8>| GzEncoder::new(bytes.as_slice(), Compression::best()).read_to_end(&mut Vec::new());
    let size: usize = site.values().map(gzipped).sum::<Result<_, _>>()?;
    report.target("web_gzipped_mb", size as f64 / MEGABYTE, ..=2.5);

    let mut stormy = Driver::playing(Mode::Sandbox);
    stormy.stage("lighthouse_rocks", Moment::at(4, 19), Weather::Thunder);
    stormy.app.save_now();
    let profile = stormy.folder().join("profile-robin/save.ron");
    web::write(&site, folder.path())?;
    let [wasm, native] = [under_node(folder.path(), &profile)?, natively(&profile)?]
        .map(|frames| 1000.0 * median(frames.into_iter().skip(FRAMES / 2)));
    report.figure("wasm_frame_ms", wasm);
    report.figure("native_frame_ms", native);
    report.target("wasm_frame_vs_native", wasm / native, ..=2.0);
    Ok(())
}

/// Node has Chromium's engine.
fn under_node(site: &Path, profile: &Path) -> Result<Vec<f64>> {
    for name in ["bench/host.js", "bench/storage.js", "bench/run.js", "package.json"].map(Path::new) {
        fs::copy(checkout().join("web").join(name), site.join(name.file_name().unwrap_or_default()))?;
    }
    let times = programs::output(Command::new("node").arg(site.join("run.js")).arg(profile).arg(FRAMES.to_string()))?;
    Ok(serde_json::from_str(&times)?)
}

fn natively(profile: &Path) -> Result<Vec<f64>> {
    let mut driver = Driver::at_title();
    driver.app.install(profile);
    for key in [Key::Enter, Key::Right] {
        driver.app.step();
        driver.app.input(Input::Down(Button::Key(key)));
        driver.app.step();
    }
    ensure!(driver.game().mode() == Mode::Sandbox && !driver.app.is_paused(), "these keys did not open the profile");
    let frame = |_| {
        median_seconds(1, || {
            driver.app.step();
            driver.app.draw().width()
        })
    };
    Ok((0..FRAMES).map(frame).collect())
}
