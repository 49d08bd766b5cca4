//! Windows. A call that fails is passed over, and leaves the window as macroquad made it.

use std::collections::BTreeSet;

use macroquad::miniquad::conf::Conf;
use ui::input::{KeyLayout, MouseButton};
use ui::{Area, Viewport, WindowPlace};
use winsafe::guard::ReleaseCaptureGuard;
use winsafe::prelude::*;
use winsafe::{HDC, HWND, HwndPlace, POINT, RECT, SIZE, WINDOWPLACEMENT, co, gui};

use super::{Desktop, Shape};
use crate::leaving;

/// The class that miniquad gives its window.
const CLASS: &str = "MINIQUADAPP";
/// The scan code of the first key in each row of [`KeyLayout::PLACES`].
const ROW_STARTS: [u32; 3] = [0x10, 0x1e, 0x2c];

pub(super) struct Windows {
    window: Option<HWND>,
    /// While it is full screen: what the window goes back to.
    windowed: Option<(co::WS, WINDOWPLACEMENT)>,
    capture: Option<ReleaseCaptureGuard>,
}

impl Windows {
    pub(super) fn new() -> Self {
        // From here on every size is in the screen's own pixels.
        winsafe::SetProcessDPIAware().ok();
        Self { window: None, windowed: None, capture: None }
    }
}

impl Desktop for Windows {
    fn screens(&self) -> Vec<Area> {
        let mut found = Vec::new();
        let listed = HDC::NULL.EnumDisplayMonitors(None, |monitor, _, _| {
            found.extend(monitor.GetMonitorInfo().map(|info| (info.dwFlags != co::MONITORINFOF::PRIMARY, info.rcWork)));
            true
        });
        found.sort_by_key(|&(secondary, _)| secondary);
        let frame = frame();
        let room = |(_, work): (bool, RECT)| RECT {
            left: work.left - frame.left,
            top: work.top - frame.top,
            right: work.right - frame.right,
            bottom: work.bottom - frame.bottom,
        };
        listed.map(|()| found.into_iter().map(room).map(area).collect()).unwrap_or_default()
    }

    /// miniquad's own scaling divides the size and multiplies it again, which makes 1280 into 1279 at 150 %.
    fn configure(&self, conf: &mut Conf) {
        conf.high_dpi = false;
    }

    fn attach(&mut self, place: WindowPlace) {
        // The input method would swallow the letter keys, and the fonts have nothing that it could type.
        macroquad::miniquad::window::set_ime_enabled(false);
        std::thread::spawn(wait_for_the_end_of_the_login);
        let found = winsafe::EnumThreadWindows(winsafe::GetCurrentThreadId(), |window| {
            if window.GetClassName().is_ok_and(|class| class == CLASS) {
                self.window = Some(window);
            }
            true
        });
        let (Ok(()), Some(window)) = (found, &self.window) else { return };
        // miniquad reads whatever is dropped on the window, and panics at a folder.
        window.set_style_ex(window.style_ex() & !co::WS_EX::ACCEPTFILES);
        put(window, place.area);
        if place.maximised {
            window.ShowWindow(co::SW::SHOWMAXIMIZED);
        }
    }

    /// This also holds the least size: only the window's own procedure could stop a drag, so it springs back after one.
    fn shape(&mut self) -> Option<Shape> {
        let window = self.window.as_ref().filter(|window| !window.IsIconic())?;
        if window.IsZoomed() {
            return Some(Shape::Maximised);
        }
        let found = area(window.ClientToScreenRc(window.GetClientRect().ok()?).ok()?);
        let (width, height) = (found.width.max(Viewport::SMALLEST.0), found.height.max(Viewport::SMALLEST.1));
        let wanted = Area { width, height, ..found };
        if wanted != found && ![co::VK::LBUTTON, co::VK::RBUTTON].into_iter().any(winsafe::GetAsyncKeyState) {
            put(window, wanted);
        }
        Some(Shape::Normal(wanted))
    }

    /// miniquad's way always takes the main screen, and comes back at that screen's size.
    fn set_fullscreen(&mut self, on: bool) {
        let Some(window) = &self.window else { return };
        let restyled = co::SWP::FRAMECHANGED | co::SWP::NOOWNERZORDER;
        if let Some((style, placement)) = self.windowed.take_if(|_| !on) {
            window.set_style(style);
            window.SetWindowPlacement(&placement).ok();
            let unmoved = restyled | co::SWP::NOMOVE | co::SWP::NOSIZE | co::SWP::NOZORDER;
            window.SetWindowPos(HwndPlace::None, POINT::default(), SIZE::default(), unmoved).ok();
        } else if on && self.windowed.is_none() {
            let (style, mut placement) = (window.style(), WINDOWPLACEMENT::default());
            let monitor = window.MonitorFromWindow(co::MONITOR::DEFAULTTONEAREST).GetMonitorInfo();
            let (Ok(()), Ok(monitor)) = (window.GetWindowPlacement(&mut placement), monitor) else { return };
            self.windowed = Some((style, placement));
            window.set_style(style & !co::WS::OVERLAPPEDWINDOW);
            let Area { x, y, width, height } = area(monitor.rcMonitor);
            let top = HwndPlace::Place(co::HWND_PLACE::TOP);
            window.SetWindowPos(top, POINT::with(x, y), SIZE::with(width, height), restyled).ok();
        }
    }

    fn key_layout(&self) -> Option<KeyLayout> {
        let label = |scan_code| {
            let key = winsafe::MapVirtualKey(scan_code, co::MAPVK::VSC_TO_VK);
            // A letter key's number is its Latin capital, under any layout.
            let letter = char::from_u32(key).filter(char::is_ascii_uppercase);
            letter.or_else(|| char::from_u32(winsafe::MapVirtualKey(key, co::MAPVK::VK_TO_CHAR)))
        };
        let places = KeyLayout::PLACES.into_iter().zip(ROW_STARTS).flat_map(|(row, start)| row.chars().zip(start..));
        Some(KeyLayout::new(places.filter_map(|(place, scan_code)| Some((place, label(scan_code)?)))))
    }

    /// miniquad never captures the mouse, so a release outside the window would be lost.
    fn follow_mouse(&mut self, held: &BTreeSet<MouseButton>) -> Vec<MouseButton> {
        if held.is_empty() {
            self.capture = None;
        } else if self.capture.is_none() {
            self.capture = self.window.as_ref().map(HWND::SetCapture);
        }
        Vec::new()
    }

    fn wheel_notch(&self) -> f32 {
        120.0
    }
}

fn area(rect: RECT) -> Area {
    Area { x: rect.left, y: rect.top, width: rect.right - rect.left, height: rect.bottom - rect.top }
}

/// How far each edge of a window's frame lies from its picture's.
fn frame() -> RECT {
    winsafe::AdjustWindowRectEx(RECT::default(), co::WS::OVERLAPPEDWINDOW, false, co::WS_EX::WINDOWEDGE)
        .unwrap_or_default()
}

fn put(window: &HWND, picture: Area) {
    let (Ok(outer), Ok(inner)) =
        (window.GetWindowRect(), window.GetClientRect().and_then(|it| window.ClientToScreenRc(it)))
    else {
        return;
    };
    let (outer, inner) = (area(outer), area(inner));
    let corner = POINT::with(picture.x + outer.x - inner.x, picture.y + outer.y - inner.y);
    let size = SIZE::with(picture.width + outer.width - inner.width, picture.height + outer.height - inner.height);
    window.SetWindowPos(HwndPlace::None, corner, size, co::SWP::NOZORDER).ok();
}

/// Windows tells only windows, and miniquad's does not pass it on, so an unseen one of ours listens.
fn wait_for_the_end_of_the_login() {
    let options = gui::WindowMainOpts {
        size: (0, 0),
        style: co::WS::POPUP,
        ex_style: co::WS_EX::TOOLWINDOW,
        ..Default::default()
    };
    let listener = gui::WindowMain::new(options);
    listener.on().wm_end_session(|message| {
        if message.is_session_being_ended {
            leaving::ask();
            // The process is ended as soon as this returns, so it waits for the game to save and end it first.
            loop {
                std::thread::park();
            }
        }
        Ok(())
    });
    listener.run_main(Some(co::SW::HIDE)).ok();
}
