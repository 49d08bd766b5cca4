//! macOS. Sizes are in points, and places are turned over so that they run down from the top as elsewhere.

use objc2_app_kit::{NSApplication, NSScreen, NSWindow, NSWindowStyleMask};
use objc2_foundation::{MainThreadMarker, NSPoint, NSRect, NSSize};
use ui::{Area, Viewport, WindowPlace};

use super::{Desktop, Shape, TITLE};

/// Points that a window's title bar takes.
const TITLE_BAR: i32 = 32;

pub(super) struct MacOs(MainThreadMarker);

impl MacOs {
    pub(super) fn new() -> Self {
        Self(MainThreadMarker::new().expect("the game runs on the main thread"))
    }

    fn with_window<T>(&self, act: impl FnOnce(&NSWindow) -> T) -> Option<T> {
        let windows = NSApplication::sharedApplication(self.0).windows();
        let mut all = (0..windows.count()).map(|index| windows.objectAtIndex(index));
        all.find(|window| window.title().to_string() == TITLE).map(|window| act(&window))
    }
}

impl Desktop for MacOs {
    fn screens(&self) -> Vec<Area> {
        let screens = NSScreen::screens(self.0);
        let visible = (0..screens.count()).map(|index| area(screens.objectAtIndex(index).visibleFrame()));
        visible.map(|area| Area { y: area.y + TITLE_BAR, height: area.height - TITLE_BAR, ..area }).collect()
    }

    fn attach(&mut self, WindowPlace { area, maximised }: WindowPlace) {
        self.with_window(|window| {
            window.setContentMinSize(NSSize::new(Viewport::SMALLEST.0.into(), Viewport::SMALLEST.1.into()));
            window.setFrame_display(window.frameRectForContentRect(rect(area)), false);
            if maximised {
                window.zoom(None);
            }
        });
    }

    fn shape(&mut self) -> Option<Shape> {
        self.with_window(|window| {
            if window.isMiniaturized() || window.styleMask().contains(NSWindowStyleMask::FullScreen) {
                None
            } else if window.isZoomed() {
                Some(Shape::Maximised)
            } else {
                Some(Shape::Normal(area(window.contentRectForFrameRect(window.frame()))))
            }
        })?
    }

    /// miniquad reports a logout as a request to close, and refusing it would cancel the logout.
    fn may_put_off_closing(&self) -> bool {
        false
    }

    /// miniquad reports a loss of the focus whenever the window is moved, and never takes it back.
    fn surely_has_focus(&self) -> bool {
        self.with_window(NSWindow::isKeyWindow).unwrap_or(false)
    }
}

fn area(NSRect { origin, size }: NSRect) -> Area {
    Area {
        x: origin.x as i32,
        y: -(origin.y + size.height) as i32,
        width: size.width as i32,
        height: size.height as i32,
    }
}

fn rect(Area { x, y, width, height }: Area) -> NSRect {
    NSRect::new(NSPoint::new(x.into(), (-y - height).into()), NSSize::new(width.into(), height.into()))
}
