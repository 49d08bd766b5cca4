//! `Settings`: what a player chooses once for all profiles.

use audio::Volumes;
use i18n::{Language, Units};
use serde::{Deserialize, Serialize};
use ui::input::{Bindings, KeyLayout};
use ui::{Scaling, WindowPlace};

use super::Lessons;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Settings {
    /// `None` follows the system.
    pub language: Option<Language>,
    pub fullscreen: bool,
    pub scaling: Scaling,
    /// `None` until the player has moved or resized the window.
    pub window: Option<WindowPlace>,
    pub volumes: Volumes,
    pub coach: bool,
    /// The first player's. A new profile, or switching the coach on, starts them again.
    pub obeyed: Lessons,
    pub gauges: bool,
    pub flashes: bool,
    pub large_text: bool,
    pub reduced_motion: bool,
    pub rumble: bool,
    /// A press starts what would be held, and the next ends it.
    pub toggle: bool,
    pub units: Units,
    pub bindings: Bindings,
    /// False in a file from version 0.1.0, which on Linux named a key by the letter that it types.
    #[serde(default)]
    pub keys_by_place: bool,
    /// The keyboard's, for prompts. It is the machine's to say, so it is not stored.
    #[serde(skip)]
    pub key_layout: KeyLayout,
    /// The folders of the packs that are on, in the order in which they were switched on.
    pub packs: Vec<String>,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            language: None,
            fullscreen: false,
            scaling: Scaling::Auto,
            window: None,
            volumes: Volumes::default(),
            coach: true,
            obeyed: Lessons::default(),
            gauges: true,
            flashes: true,
            large_text: false,
            reduced_motion: false,
            rumble: true,
            toggle: false,
            units: Units::Metric,
            bindings: Bindings::default(),
            keys_by_place: true,
            key_layout: KeyLayout::default(),
            packs: Vec::new(),
        }
    }
}

impl Settings {
    /// Every value is one that the game can use.
    pub fn is_sane(&self) -> bool {
        let Volumes { master, effects, ambience, music } = self.volumes;
        [master, effects, ambience, music].iter().all(|volume| (0.0..=1.0).contains(volume)) && self.bindings.is_sane()
    }
}
