//! `cargo xtask bot`: one career, played by the bot.

use std::path::PathBuf;
use std::sync::Arc;
use std::time::Instant;

use anyhow::{Result, anyhow, ensure};
use base::STEPS_PER_SECOND;
use bot::{Bot, Diary, Diligence, Skill};
use clap::Args;
use content::{Album, Content, Files};
use game::{Game, Mode};
use profiles::{DataFolder, ProfileName};

/// A career that lasts this many hours is stuck.
pub const LONGEST_CAREER: f64 = 150.0;

#[derive(Args)]
pub struct Options {
    /// The seed of the album, and of the profile's luck [default: the built-in album's]
    #[arg(long)]
    seed: Option<String>,
    /// novice, regular or expert
    #[arg(long, default_value = "regular", value_parser = skill)]
    skill: Skill,
    /// How much it does of what the album does not need: none, usual (what comes its way) or all
    #[arg(long, default_value = "usual", value_parser = diligence)]
    optional: Diligence,
    /// List each piece of news and, in brackets, each request met, with its hour and the size of the album, before the figures
    #[arg(long, conflicts_with = "json")]
    news: bool,
    /// Stop after this many hours of play, if the album is not full by then
    #[arg(long, default_value_t = LONGEST_CAREER)]
    hours: f64,
    /// Leave the profile in this data folder, to be opened with `tightline --data-dir DIR --profile Bot`
    #[arg(long, value_name = "DIR")]
    save: Option<PathBuf>,
    /// Read assets/ from this checkout, to try a change to them without a build
    #[arg(long, value_name = "DIR")]
    root: Option<PathBuf>,
    /// Print the figures as one JSON object
    #[arg(long)]
    json: bool,
}

fn skill(key: &str) -> Result<Skill> {
    Skill::ALL.into_iter().find(|skill| skill.key() == key).ok_or_else(|| anyhow!("use novice, regular or expert"))
}

fn diligence(key: &str) -> Result<Diligence> {
    Diligence::ALL.into_iter().find(|it| it.key() == key).ok_or_else(|| anyhow!("use none, usual or all"))
}

/// A bot at the first moment of a new career.
pub fn beginner(content: &Arc<Content>, album: Album, skill: Skill) -> Bot<'_> {
    let seed = base::hash(&album.seed);
    Bot::new(content, Game::new(Arc::clone(content), album, seed, Mode::Career), skill, seed)
}

/// Plays on to `hours`. Returns how many times faster than real time the game was stepped; menus count for nothing.
pub(crate) fn timed(bot: &mut Bot, hours: f64) -> f64 {
    let (began, played) = (Instant::now(), bot.game().host().played());
    bot.play(hours);
    (bot.game().host().played() - played) as f64 / f64::from(STEPS_PER_SECOND) / began.elapsed().as_secs_f64()
}

pub fn run(options: &Options) -> Result<()> {
    ensure!(options.hours >= 0.0, "--hours must be 0 or more");
    let content = match &options.root {
        Some(root) => Arc::new(Content::load(&Files::read(root)?)?),
        None => tightline::content(),
    };
    let album = options.seed.as_deref().map_or_else(|| Ok(tightline::album()), |seed| content.album(seed))?;
    let name: ProfileName = "Bot".parse()?;
    let claim = options.save.as_ref().map(|folder| DataFolder::at(folder).claim(&name)).transpose()?;
    let mut bot = beginner(&content, album, options.skill).with_diligence(options.optional);
    let speed = timed(&mut bot, options.hours);
    if let Some(mut claim) = claim {
        claim.save(bot.game())?;
    }
    if options.news {
        list_the_news(bot.diary());
    }
    let mut figures = serde_json::to_value(bot.pace())?;
    figures["seed"] = bot.game().truth().album().seed.as_str().into();
    figures["skill"] = options.skill.key().into();
    figures["optional"] = options.optional.key().into();
    figures["times_real_time"] = speed.round().into();
    if options.json {
        println!("{figures:#}");
    } else {
        for (key, value) in figures.as_object().into_iter().flatten() {
            println!("{key:<30}{}", plainly(value));
        }
    }
    Ok(())
}

fn list_the_news(diary: &Diary) {
    let news = diary.news.iter().map(|(steps, news)| (*steps, format!("{news:?}")));
    let mut lines: Vec<_> = news.chain(diary.requests.iter().map(|(steps, id)| (*steps, format!("({id})")))).collect();
    lines.sort_by_key(|line| line.0);
    for (steps, text) in lines {
        let species = diary.firsts.partition_point(|first| first.0 <= steps);
        println!("{:6.2} {species:4}  {text}", steps as f64 / f64::from(3600 * STEPS_PER_SECOND));
    }
}

fn plainly(value: &serde_json::Value) -> String {
    match value {
        serde_json::Value::Array(values) => values.iter().map(plainly).collect::<Vec<_>>().join("  "),
        serde_json::Value::String(text) => text.clone(),
        serde_json::Value::Null => "-".to_owned(),
        number => {
            number.as_f64().map_or_else(|| number.to_string(), |number| ((100.0 * number).round() / 100.0).to_string())
        }
    }
}
