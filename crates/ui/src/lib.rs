//! Widgets, focus, input and themes. Each widget serves keyboard, mouse and pad alike, and none knows of fishing or
//! of files: what it needs of the game comes through [`Host`].

mod callout;
mod entry;
mod explanation;
mod focus;
mod frames;
mod host;
pub mod input;
mod lanes;
mod occupancy;
mod placement;
mod prompts;
mod scroll;
mod tabs;
mod text;
mod theme;
mod thumbs;
mod viewport;
mod widgets;

use std::collections::BTreeSet;

use canvas::{Canvas, Rect};
use i18n::Localizer;

use crate::input::Actions;

pub use entry::{Entry, Typing};
pub use focus::Target;
pub use focus::{Focus, Response};
pub use host::{Feedback, Host, Preferences, Skin, Sound};
pub use occupancy::Occupancy;
pub use placement::{Area, WindowPlace};
pub use scroll::Scroll;
pub use tabs::{MOST_TABS, TitleTabs};
pub use text::{LINE, Style};
pub use theme::Theme;
pub use thumbs::thumb_strip;
pub use viewport::{Scaling, Viewport};

/// One pass of one screen.
pub struct Ui<'a, H: Host> {
    pub canvas: &'a mut Canvas,
    /// The whole frame, at least 640×360. Lay out from this: the canvas has no size when nothing is drawn.
    pub bounds: Rect,
    pub art: &'a H::Art,
    pub words: &'a Localizer,
    pub settings: &'a H::Settings,
    /// The open profile's name; `None` at the title.
    pub profile: Option<&'a str>,
    /// The keys of the menus that were once new in this profile, and have been opened.
    pub opened_menus: &'a [String],
    pub backdrop: &'a H::Backdrop,
    pub input: &'a Actions,
    pub out: &'a mut H::Outbox,
    pub theme: Theme,
    /// Whose screen this is, from 0, while two are playing.
    pub player: Option<usize>,
    /// Steps for which this screen has been on top.
    pub age: u32,
    pub focus: &'a mut Focus,
    /// All that has been drawn in this frame so far, on either player's screen.
    pub occupancy: &'a mut Occupancy,
    /// Text that did not fit or had no glyph.
    pub faults: &'a mut BTreeSet<String>,
}

impl<H: Host> Ui<'_, H> {
    /// This pass has a canvas. Costly pictures can be skipped in the other.
    pub fn drawing(&self) -> bool {
        !self.canvas.bounds().is_empty()
    }

    /// The clock of animation that only decorates. With reduced motion it stands still.
    pub fn beat(&self) -> u32 {
        if self.settings.reduced_motion() { 0 } else { self.age }
    }

    /// The `pixels` by which something slides, hops or shakes; with reduced motion, none.
    pub fn sway(&self, pixels: i32) -> i32 {
        if self.settings.reduced_motion() { 0 } else { pixels }
    }

    /// Draws on a canvas of its own, which can be saved.
    pub fn picture(&mut self, width: i32, height: i32, draw: impl FnOnce(&mut Ui<H>)) -> Canvas {
        let mut canvas = Canvas::new(width, height);
        let (focus, out, occupancy) = (&mut Focus::default(), &mut H::Outbox::default(), &mut Occupancy::default());
        draw(&mut Ui {
            bounds: canvas.bounds(),
            canvas: &mut canvas,
            focus,
            out,
            occupancy,
            faults: self.faults,
            ..*self
        });
        self.faults.extend(occupancy.overlaps());
        canvas
    }

    /// Paints a sprite of the sheet in the middle of `area`.
    pub fn sprite(&mut self, name: &str, area: Rect) {
        match self.art.sprites().find(name) {
            Some(sprite) => self.canvas.blit_centred(sprite, area),
            None => drop(self.faults.insert(format!("no sprite \"{name}\""))),
        }
    }
}
