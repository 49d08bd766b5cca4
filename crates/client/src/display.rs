//! Finding a display before macroquad does, because macroquad panics without one.

#[cfg(target_os = "linux")]
use x11rb::{connection::Connection, protocol::xproto::ConnectionExt};

#[derive(Debug, thiserror::Error)]
#[error("there is no display to open a window on ({0})")]
pub struct NoDisplay(String);

/// Every key and button that is down, and the pointer's place.
#[derive(PartialEq, Eq)]
pub(crate) struct Hands([u8; 32], u16, (i16, i16));

/// Proof that a window can be opened.
pub struct Display {
    #[cfg(target_os = "linux")]
    x11: Option<x11rb::rust_connection::RustConnection>,
}

#[cfg(target_os = "linux")]
impl Display {
    pub fn find() -> Result<Self, NoDisplay> {
        use std::env::{var, var_os};
        use std::path::PathBuf;

        let wayland = var_os("WAYLAND_DISPLAY")
            .filter(|socket| !socket.is_empty())
            .is_some_and(|socket| PathBuf::from(var_os("XDG_RUNTIME_DIR").unwrap_or_default()).join(socket).exists());
        match (x11rb::connect(None), var("DISPLAY").ok().filter(|name| !name.is_empty())) {
            (Ok((connection, _)), _) => Ok(Self { x11: Some(connection) }),
            (Err(_), _) if wayland => Ok(Self { x11: None }),
            (Err(error), Some(name)) => Err(NoDisplay(format!("DISPLAY is {name}: {error}"))),
            (Err(_), None) => Err(NoDisplay("neither DISPLAY nor WAYLAND_DISPLAY names one".into())),
        }
    }

    pub(crate) fn is_wayland(&self) -> bool {
        self.x11.is_none()
    }

    pub(crate) fn is_x11(&self) -> bool {
        self.x11.is_some()
    }

    /// `None` where the server cannot be asked.
    pub(crate) fn hands(&self) -> Option<Hands> {
        let server = self.x11.as_ref()?;
        let pointer = server.query_pointer(server.setup().roots.first()?.root).ok()?.reply().ok()?;
        Some(Hands(self.keys()?, pointer.mask.into(), (pointer.root_x, pointer.root_y)))
    }

    /// Whether the key with this X keycode is down; `None` where the server cannot be asked.
    pub(crate) fn is_down(&self, keycode: u8) -> Option<bool> {
        Some(self.keys()?[usize::from(keycode / 8)] >> (keycode % 8) & 1 == 1)
    }

    fn keys(&self) -> Option<[u8; 32]> {
        Some(self.x11.as_ref()?.query_keymap().ok()?.reply().ok()?.keys)
    }
}

#[cfg(not(target_os = "linux"))]
impl Display {
    pub fn find() -> Result<Self, NoDisplay> {
        Ok(Self {})
    }

    pub(crate) fn is_wayland(&self) -> bool {
        false
    }

    pub(crate) fn is_x11(&self) -> bool {
        false
    }

    pub(crate) fn hands(&self) -> Option<Hands> {
        None
    }

    pub(crate) fn is_down(&self, _keycode: u8) -> Option<bool> {
        None
    }
}
