//! The widgets. Each serves keyboard, mouse and pad alike.

mod callout;
mod entry;
mod focus;
mod frames;
mod lanes;
mod prompts;
mod scroll;
mod text;
mod theme;
mod widgets;

use base::SmallSet;
use canvas::{Canvas, Rect};
use game::AnglerId;
use i18n::Words;
use store::{ProfileName, Store};

pub(crate) use entry::{Entry, Typing};
pub use focus::Target;
pub(crate) use focus::{Focus, Response};
pub(crate) use scroll::Scroll;
pub(crate) use text::{LINE, Style};
pub(crate) use theme::Theme;

use crate::art::Art;
use crate::backdrop::Backdrop;
use crate::input::Actions;
use crate::screen::Outbox;
use crate::settings::Settings;

/// One pass of one screen.
pub(crate) struct Ui<'a> {
    pub(crate) canvas: &'a mut Canvas,
    /// The whole frame, at least 640×360. Lay out from this: the canvas has no size when nothing is drawn.
    pub(crate) bounds: Rect,
    pub(crate) art: &'a Art,
    pub(crate) words: &'a Words,
    pub(crate) settings: &'a Settings,
    pub(crate) store: &'a Store,
    /// `None` at the title.
    pub(crate) profile: Option<&'a ProfileName>,
    pub(crate) backdrop: &'a Backdrop,
    pub(crate) input: &'a Actions,
    pub(crate) out: &'a mut Outbox,
    pub(crate) theme: Theme,
    /// Whose screen this is, while two are playing.
    pub(crate) player: Option<AnglerId>,
    /// Steps for which this screen has been on top.
    pub(crate) age: u32,
    pub(crate) focus: &'a mut Focus,
    /// Text that did not fit or had no glyph.
    pub(crate) faults: &'a mut SmallSet<String>,
}

impl Ui<'_> {
    /// This pass has a canvas. Costly pictures can be skipped in the other.
    pub(crate) fn drawing(&self) -> bool {
        !self.canvas.bounds().is_empty()
    }

    /// The clock of animation that only decorates. With reduced motion it stands still.
    pub(crate) fn beat(&self) -> u32 {
        if self.settings.reduced_motion { 0 } else { self.age }
    }

    /// The `pixels` by which something slides, hops or shakes; with reduced motion, none.
    pub(crate) fn sway(&self, pixels: i32) -> i32 {
        if self.settings.reduced_motion { 0 } else { pixels }
    }

    /// Draws on a canvas of its own, which can be saved.
    pub(crate) fn picture(&mut self, width: i32, height: i32, draw: impl FnOnce(&mut Ui)) -> Canvas {
        let mut canvas = Canvas::new(width, height);
        let (focus, out) = (&mut Focus::default(), &mut Outbox::default());
        draw(&mut Ui { bounds: canvas.bounds(), canvas: &mut canvas, focus, out, faults: self.faults, ..*self });
        canvas
    }

    /// Paints a sprite of the sheet in the middle of `area`.
    pub(crate) fn sprite(&mut self, name: &str, area: Rect) {
        match self.art.sprites.find(name) {
            Some(sprite) => self.canvas.blit_centred(sprite, area),
            None => drop(self.faults.insert(format!("no sprite \"{name}\""))),
        }
    }
}
