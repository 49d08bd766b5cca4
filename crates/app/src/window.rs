//! What the app is told about its window and keyboard, and what it keeps for them.

use ui::input::KeyLayout;
use ui::{Viewport, WindowPlace};

use crate::App;

impl App {
    /// For a window of this many screen pixels, scaled as the player has chosen.
    pub fn viewport_for(&self, width: i32, height: i32) -> Viewport {
        Viewport::scaled(self.settings.scaling, width, height)
    }

    /// A browser enters and leaves full screen of its own accord, and never starts in it.
    pub fn note_fullscreen(&mut self, on: bool) {
        self.settings.fullscreen = on;
    }

    /// Where the window was left.
    pub fn window_place(&self) -> Option<WindowPlace> {
        self.settings.window
    }

    pub fn remember_window(&mut self, place: WindowPlace) {
        self.settings.window = Some(place);
        // Moving a window is no reason to warn of a full disk. Saving the game does that.
        crate::settings_file::write(&self.data, &self.settings).ok();
    }

    /// Prompts name the keys as `layout` does from now on.
    pub fn set_key_layout(&mut self, layout: KeyLayout) {
        let settings = &mut self.settings;
        if !std::mem::replace(&mut settings.keys_by_place, true) && cfg!(target_os = "linux") {
            settings.bindings = settings.bindings.by_place(&layout);
        }
        settings.key_layout = layout;
    }
}
