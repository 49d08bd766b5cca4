//! The settings as the data folder keeps them.

use profiles::{DataFolder, FileError, Mistake, SettingsFile};
use screens::common::Settings;
use serde::{Deserialize, Serialize};

#[derive(Default, Serialize, Deserialize)]
#[serde(transparent)]
struct Stored(Settings);

impl SettingsFile for Stored {
    fn is_sane(&self) -> bool {
        self.0.is_sane()
    }
}

pub(crate) fn read(data: &DataFolder) -> Result<(Settings, Vec<Mistake>), FileError> {
    data.settings().map(|(Stored(settings), mistakes)| (settings, mistakes))
}

pub(crate) fn write(data: &DataFolder, settings: &Settings) -> Result<(), FileError> {
    data.save_settings(&Stored(settings.clone()))
}
