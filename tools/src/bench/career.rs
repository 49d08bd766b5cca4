//! A whole career: how fast the bot plays it, and what its profile costs to open and save as the catches mount.

use anyhow::Result;
use bot::Skill;
use game::Game;
use profiles::{DataFolder, ProfileName};

use super::median_seconds;
use crate::Report;
use crate::career::{LONGEST_CAREER, beginner, timed};

const RUNS: usize = 21;
const TIMES: u32 = 10;

pub(super) fn measure(report: &mut Report) -> Result<()> {
    let content = tightline::content();
    let mut bot = beginner(&content, tightline::album(), Skill::Regular);
    report.target("bot_times_real_time", timed(&mut bot, LONGEST_CAREER), 10_000.0..);
    let one = bot.game().clone();
    bot.fish_on(TIMES * one.host().log().fish_caught());

    let (one, ten) = (profile(report, "career", &one)?, profile(report, "ten_careers", bot.game())?);
    report.target("open_ten_careers_vs_one", ten[0] / one[0], ..=f64::from(TIMES));
    report.target("save_ten_careers_vs_one", ten[1] / one[1], ..=f64::from(TIMES));
    Ok(())
}

/// Seconds to open and to save.
fn profile(report: &mut Report, key: &str, game: &Game) -> Result<[f64; 2]> {
    let (folder, name) = (tempfile::tempdir()?, "Bot".parse::<ProfileName>()?);
    let data = DataFolder::at(folder.path());
    let mut claim = data.claim(&name)?;
    claim.save(game)?;
    let save = median_seconds(RUNS, || claim.save(game).expect("it was saved once"));
    let open = median_seconds(RUNS, || data.peek(name.folder(), game.content()).expect("it was just saved"));
    report.figure(&format!("{key}_catches"), game.host().log().fish_caught().into());
    report.figure(&format!("{key}_open_ms"), 1e3 * open);
    report.figure(&format!("{key}_save_ms"), 1e3 * save);
    Ok([open, save])
}
