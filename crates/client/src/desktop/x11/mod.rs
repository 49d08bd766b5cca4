//! X11, over a connection of our own beside macroquad's.
//!
//! A request that fails is passed over: the server has gone, and the process is about to end.

mod drops;
mod keys;
mod monitors;

use std::collections::BTreeSet;
use std::path::PathBuf;
use std::time::Duration;

use macroquad::miniquad::conf::{Conf, LinuxBackend};
use ui::input::{Input, KeyLayout, MouseButton};
use ui::{Area, Viewport, WindowPlace};
use x11rb::connection::Connection;
use x11rb::properties::{WmSizeHints, WmSizeHintsSpecification};
use x11rb::protocol::xproto::{
    Atom, AtomEnum, ClientMessageEvent, ConfigureWindowAux, ConnectionExt, EventMask, Gravity, KeyButMask, MapState,
    PropMode, Window,
};
use x11rb::rust_connection::RustConnection;
use x11rb::wrapper::ConnectionExt as _;

use self::drops::Drops;
use self::keys::Keys;
use super::{Desktop, Pointer, Shape, TITLE};

/// A window manager may be moving the window into its frame just as it is looked for.
const SEARCHES: (u32, Duration) = (20, Duration::from_millis(10));

x11rb::atom_manager! {
    Atoms: AtomsCookie {
        UTF8_STRING,
        _NET_CURRENT_DESKTOP,
        _NET_SUPPORTING_WM_CHECK,
        _NET_WM_ICON_NAME,
        _NET_WM_NAME,
        _NET_WM_STATE,
        _NET_WM_STATE_FULLSCREEN,
        _NET_WM_STATE_MAXIMIZED_HORZ,
        _NET_WM_STATE_MAXIMIZED_VERT,
        _NET_WORKAREA,
    }
}

pub(super) struct X11 {
    server: RustConnection,
    atoms: Atoms,
    root: Window,
    /// macroquad does not say which window is its own. It opens with this title, is found by it, and is renamed.
    first_title: String,
    window: Option<Window>,
    keys: Option<Keys>,
    drops: Option<Drops>,
}

impl X11 {
    pub(super) fn connect() -> Result<Self, Box<dyn std::error::Error>> {
        let (server, screen) = x11rb::connect(None)?;
        let (atoms, root) = (Atoms::new(&server)?.reply()?, server.setup().roots[screen].root);
        let first_title = format!("{TITLE} {}", server.generate_id()?);
        Ok(Self { server, atoms, root, first_title, window: None, keys: None, drops: None })
    }

    fn numbers(&self, window: Window, property: Atom) -> Vec<u32> {
        let reply = self.server.get_property(false, window, property, AtomEnum::ANY, 0, 256).ok();
        reply.and_then(|reply| Some(reply.reply().ok()?.value32()?.collect())).unwrap_or_default()
    }

    /// Level by level, since it lies near the root.
    fn find_window(&self) -> Option<Window> {
        let mut level = vec![self.root];
        while !level.is_empty() {
            let ask = |&window: &Window| {
                let title = self.server.get_property(false, window, self.atoms._NET_WM_NAME, AtomEnum::ANY, 0, 16);
                Some((window, title.ok()?, self.server.query_tree(window).ok()?))
            };
            let asked: Vec<_> = level.iter().filter_map(ask).collect();
            level.clear();
            for (window, title, tree) in asked {
                if title.reply().is_ok_and(|title| title.value == self.first_title.as_bytes()) {
                    return Some(window);
                }
                level.extend(tree.reply().into_iter().flat_map(|tree| tree.children));
            }
        }
        None
    }

    fn put_in_place(&self, window: Window, WindowPlace { area, maximised }: WindowPlace) -> Option<()> {
        let hints = WmSizeHints {
            position: Some((WmSizeHintsSpecification::UserSpecified, area.x, area.y)),
            min_size: Some(Viewport::SMALLEST),
            // The place is then the picture's, and not its frame's.
            win_gravity: Some(Gravity::STATIC),
            ..WmSizeHints::new()
        };
        hints.set_normal_hints(&self.server, window).ok()?;
        let place = ConfigureWindowAux::new().x(area.x).y(area.y).width(area.width as u32).height(area.height as u32);
        self.server.configure_window(window, &place).ok()?;
        if maximised {
            self.set_state(true, [self.atoms._NET_WM_STATE_MAXIMIZED_HORZ, self.atoms._NET_WM_STATE_MAXIMIZED_VERT]);
        }
        Some(())
    }

    fn rename(&self, window: Window) {
        let old = [AtomEnum::WM_NAME, AtomEnum::WM_ICON_NAME].map(|name| (name.into(), AtomEnum::STRING.into()));
        let new = [self.atoms._NET_WM_NAME, self.atoms._NET_WM_ICON_NAME].map(|name| (name, self.atoms.UTF8_STRING));
        for (name, kind) in old.into_iter().chain(new) {
            self.server.change_property8::<Atom, Atom>(PropMode::REPLACE, window, name, kind, TITLE.as_bytes()).ok();
        }
    }

    /// Asks the window manager.
    fn set_state(&self, on: bool, [first, second]: [Atom; 2]) -> Option<()> {
        const FROM_AN_APPLICATION: u32 = 1;
        let data = [on.into(), first, second, FROM_AN_APPLICATION, 0];
        let event = ClientMessageEvent::new(32, self.window?, self.atoms._NET_WM_STATE, data);
        let mask = EventMask::SUBSTRUCTURE_REDIRECT | EventMask::SUBSTRUCTURE_NOTIFY;
        self.server.send_event(false, self.root, mask, event).ok()?;
        self.server.flush().ok()
    }
}

impl Desktop for X11 {
    fn screens(&self) -> Vec<Area> {
        monitors::rooms(self)
    }

    fn configure(&self, conf: &mut Conf) {
        conf.window_title.clone_from(&self.first_title);
        conf.platform.linux_backend = LinuxBackend::X11Only;
        conf.platform.linux_wm_class = "tightline";
    }

    fn attach(&mut self, place: WindowPlace) {
        let search = |_| self.find_window().ok_or_else(|| std::thread::sleep(SEARCHES.1)).ok();
        self.window = (0..SEARCHES.0).find_map(search);
        let Some(window) = self.window else { return };
        self.keys = Keys::listen(&self.server, window);
        self.drops = Drops::listen(&self.server, self.root, window);
        self.put_in_place(window, place);
        self.rename(window);
        self.server.flush().ok();
    }

    fn shape(&mut self) -> Option<Shape> {
        let window = self.window?;
        let state = self.numbers(window, self.atoms._NET_WM_STATE);
        let shown = self.server.get_window_attributes(window).ok()?.reply().ok()?.map_state == MapState::VIEWABLE;
        if !shown || state.contains(&self.atoms._NET_WM_STATE_FULLSCREEN) {
            return None;
        }
        if [self.atoms._NET_WM_STATE_MAXIMIZED_HORZ, self.atoms._NET_WM_STATE_MAXIMIZED_VERT]
            .iter()
            .all(|it| state.contains(it))
        {
            return Some(Shape::Maximised);
        }
        let size = self.server.get_geometry(window).ok()?.reply().ok()?;
        let corner = self.server.translate_coordinates(window, self.root, 0, 0).ok()?.reply().ok()?;
        let (x, y) = (corner.dst_x.into(), corner.dst_y.into());
        Some(Shape::Normal(Area { x, y, width: size.width.into(), height: size.height.into() }))
    }

    /// miniquad's way unmaps the window, which loses the focus and the window's place.
    fn set_fullscreen(&mut self, on: bool) {
        self.set_state(on, [self.atoms._NET_WM_STATE_FULLSCREEN, x11rb::NONE]);
    }

    fn reads_keys(&self) -> bool {
        self.keys.is_some()
    }

    fn read_keys(&mut self) -> Vec<Input> {
        let events: Vec<_> = std::iter::from_fn(|| self.server.poll_for_event().ok().flatten()).collect();
        if let Some(drops) = &mut self.drops {
            events.iter().for_each(|event| _ = drops.hear(&self.server, event));
        }
        self.keys.as_mut().map_or_else(Vec::new, |keys| keys.read(&self.server, &events))
    }

    fn take_dropped(&mut self) -> Vec<PathBuf> {
        let heard = self.drops.iter_mut().flat_map(|drops| drops.paths.drain(..));
        // A program that knows nothing of proxies speaks to macroquad.
        heard.chain(super::dropped_on_macroquad()).collect()
    }

    fn key_layout(&self) -> Option<KeyLayout> {
        self.keys.as_ref().map(Keys::layout)
    }

    fn pointer(&self) -> Option<Pointer> {
        let pointer = self.server.query_pointer(self.root).ok()?.reply().ok()?;
        Some(Pointer(pointer.root_x, pointer.root_y, pointer.mask.into()))
    }

    /// macroquad gives up the pointer's grab in every frame, so a release outside the window sends no event.
    fn follow_mouse(&mut self, held: &BTreeSet<MouseButton>) -> Vec<MouseButton> {
        let Some(Pointer(_, _, down)) = held.first().and_then(|_| self.pointer()) else { return Vec::new() };
        let mask = |button| match button {
            MouseButton::Left => KeyButMask::BUTTON1,
            MouseButton::Middle => KeyButMask::BUTTON2,
            MouseButton::Right => KeyButMask::BUTTON3,
        };
        held.iter().copied().filter(|&button| down & u16::from(mask(button)) == 0).collect()
    }

    fn wheel_notch(&self) -> f32 {
        1.0
    }
}
