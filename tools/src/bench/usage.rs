//! What a process has used, as Linux tells it.

use anyhow::{Context, Result};

use super::MEGABYTE;

/// The unit of the times in `stat`.
const TICKS_PER_SECOND: f64 = 100.0;

fn read(process: u32, file: &str) -> Result<String> {
    let path = format!("/proc/{process}/{file}");
    std::fs::read_to_string(&path).with_context(|| format!("{path}, which only Linux has"))
}

/// The most memory that has been resident at once.
pub(super) fn peak_megabytes(process: u32) -> Result<f64> {
    let status = read(process, "status")?;
    let peak = status.lines().find_map(|line| line.strip_prefix("VmHWM:")?.strip_suffix("kB"));
    Ok(peak.context("the process has ended")?.trim().parse::<f64>()? * 1024.0 / MEGABYTE)
}

/// Of all its threads, in the kernel and out of it.
pub(super) fn processor_seconds(process: u32) -> Result<f64> {
    let stat = read(process, "stat")?;
    let (_, after_the_name) = stat.rsplit_once(')').context("the process has no name")?;
    let ticks = after_the_name.split_whitespace().skip(11).take(2).map(str::parse::<f64>);
    Ok(ticks.sum::<Result<f64, _>>()? / TICKS_PER_SECOND)
}
