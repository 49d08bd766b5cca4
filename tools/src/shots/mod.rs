//! `cargo xtask shots`: every screen in every language, drawn by the game's own code.

pub mod album;
pub mod aquarium;
mod bottles;
pub mod career;
pub mod company;
mod crafting;
pub mod farms;
pub mod fight_hud;
mod fights;
pub(crate) mod fishing;
pub mod friendlies;
mod gear;
mod guides;
mod habits;
mod hut;
mod knacks;
mod lore;
mod market;
pub mod matches;
mod outdoors;
mod packs;
pub mod people;
pub mod pond;
pub mod requests;
pub mod rituals;
mod shell;
mod tales;
pub mod tricks;
mod waters;
pub mod works;

use std::path::PathBuf;

use anyhow::{Context, Result, ensure};
use canvas::Canvas;
use game::knowledge::KnowledgeCommand;
use i18n::Language;
use screens::common::Toast;
use ui::Viewport;
use ui::input::Action;

use crate::Driver;

/// Two of the longest notices that can come at any moment.
const NOTICES: [&str; 2] = ["warning-too_light", "notice-foul-hooked"];
/// Steps in which a notice unfolds and a pin finds its advice.
const SETTLING_STEPS: u32 = 21;

/// A name, and a script that leaves a screen showing.
pub type Shot = (&'static str, fn() -> Driver);

/// Shots of the water, which show no screen that [`all`] lacks.
pub(crate) fn scenes() -> Vec<Shot> {
    [
        waters::SHOTS,
        works::PICTURES,
        fights::SIZES,
        fights::MOMENTS,
        tricks::PICTURES,
        rituals::PICTURES,
        aquarium::PICTURES,
        bottles::PICTURES,
    ]
    .concat()
}

/// Every screen.
pub fn all() -> Vec<Shot> {
    [
        shell::SHOTS,
        packs::SHOTS,
        outdoors::SHOTS,
        works::SHOTS,
        farms::SHOTS,
        pond::SHOTS,
        // Gear.
        gear::SHOTS,
        crafting::SHOTS,
        market::SHOTS,
        matches::SHOTS,
        friendlies::SHOTS,
        // Fish.
        album::SHOTS,
        bottles::SHOTS,
        tales::SHOTS,
        hut::SHOTS,
        lore::SHOTS,
        fishing::SHOTS,
        habits::SHOTS,
        knacks::SHOTS,
        fight_hud::SHOTS,
        tricks::SHOTS,
        guides::SHOTS,
        career::SHOTS,
        people::SHOTS,
        rituals::SHOTS,
        aquarium::SHOTS,
        requests::SHOTS,
        company::SHOTS,
    ]
    .concat()
}

#[derive(clap::Args)]
pub struct Options {
    #[arg(long, value_name = "DIR")]
    out: PathBuf,
    /// Draw only the shots whose names contain this
    #[arg(long, default_value = "", hide_default_value = true)]
    only: String,
    /// Draw in this language only
    #[arg(long)]
    lang: Option<Language>,
    /// With the setting for larger text on
    #[arg(long)]
    large_text: bool,
    /// Also save each screen with notices up and a fish pinned, as one is saved anyway if that shows a fault
    #[arg(long)]
    crowded: bool,
    /// The window's width and height
    #[arg(long, num_args = 2, default_values_t = [1280, 720])]
    size: Vec<i32>,
}

pub fn run(options: &Options) -> Result<()> {
    std::fs::create_dir_all(&options.out).with_context(|| options.out.display().to_string())?;
    let viewport = Viewport::fit(options.size[0], options.size[1]);
    let mut faults = Vec::new();
    for (name, script) in all().iter().chain(&scenes()).filter(|(name, _)| name.contains(&options.only)) {
        let mut driver = script();
        if options.large_text {
            enlarge_text(&mut driver);
        }
        let languages = Language::ALL.into_iter().filter(|&language| options.lang.is_none_or(|only| only == language));
        for language in languages.clone() {
            let name = format!("{name}-{}", language.key());
            options.save(&name, &draw(&mut driver, language, viewport).enlarged(viewport.whole_scale()))?;
            faults.extend(driver.app.take_faults().into_iter().map(|fault| format!("{name}: {fault}")));
        }
        for language in languages {
            let name = format!("{name}-crowded-{}", language.key());
            let (frame, found) = (draw_crowded(&mut driver, language, viewport).clone(), driver.app.take_faults());
            if options.crowded || !found.is_empty() {
                options.save(&name, &frame.enlarged(viewport.whole_scale()))?;
            }
            faults.extend(found.into_iter().map(|fault| format!("{name}: {fault}")));
        }
    }
    ensure!(faults.is_empty(), "the screens have faults:\n{}", faults.join("\n"));
    Ok(())
}

impl Options {
    fn save(&self, name: &str, picture: &Canvas) -> Result<()> {
        let path = self.out.join(format!("{name}.png"));
        std::fs::write(&path, picture.to_png()?).with_context(|| path.display().to_string())
    }
}

pub fn enlarge_text(driver: &mut Driver) {
    driver.tap(Action::LargeText.buttons()[0]);
}

pub fn draw(driver: &mut Driver, language: Language, viewport: Viewport) -> &Canvas {
    driver.app.resize(viewport);
    driver.speak(language);
    driver.wait(1);
    driver.app.draw()
}

/// The same with as much in the way as a player can have: two notices, and a pinned fish that is yet to be caught.
pub fn draw_crowded(driver: &mut Driver, language: Language, viewport: Viewport) -> &Canvas {
    let game = driver.game();
    let missing = game.local_cards(game.water().id).find(|card| !game.log().has(card.id)).map(|card| card.id);
    if game.pinned().is_none() && missing.is_some() {
        driver.send(KnowledgeCommand::Pin(missing));
    }
    driver.speak(language);
    for id in NOTICES {
        driver.app.notify(Toast::warning(driver.app.words().get(id)));
    }
    driver.wait(SETTLING_STEPS);
    draw(driver, language, viewport)
}
