//! What a player chooses once for all profiles.

use audio::Volumes;
use i18n::{Language, Units};
use serde::{Deserialize, Serialize};

use crate::input::Bindings;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Settings {
    /// `None` follows the system.
    pub(crate) language: Option<Language>,
    pub(crate) fullscreen: bool,
    pub(crate) volumes: Volumes,
    pub(crate) coach: bool,
    pub(crate) gauges: bool,
    pub(crate) flashes: bool,
    pub(crate) large_text: bool,
    pub(crate) reduced_motion: bool,
    pub(crate) rumble: bool,
    /// A press starts what would be held, and the next ends it.
    pub(crate) toggle: bool,
    pub(crate) units: Units,
    pub(crate) bindings: Bindings,
    /// The folders of the packs that are on, in the order in which they were switched on.
    pub(crate) packs: Vec<String>,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            language: None,
            fullscreen: false,
            volumes: Volumes::default(),
            coach: true,
            gauges: true,
            flashes: true,
            large_text: false,
            reduced_motion: false,
            rumble: true,
            toggle: false,
            units: Units::Metric,
            bindings: Bindings::default(),
            packs: Vec::new(),
        }
    }
}
