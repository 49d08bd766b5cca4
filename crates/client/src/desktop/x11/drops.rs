//! Files and folders that are dropped on the window, by the XDND protocol.
//!
//! miniquad passes over folders, and over the lists of URIs that file managers offer. So an unseen window of ours is
//! made the proxy that hears of every drag.

use std::ffi::OsString;
use std::os::unix::ffi::OsStringExt;
use std::path::PathBuf;

use x11rb::connection::Connection;
use x11rb::protocol::Event;
use x11rb::protocol::xproto::{
    Atom, AtomEnum, ClientMessageEvent, ConnectionExt, CreateWindowAux, EventMask, PropMode, Window, WindowClass,
};
use x11rb::rust_connection::RustConnection;
use x11rb::wrapper::ConnectionExt as _;

const VERSION: u32 = 5;
/// Of the list of what is dropped, in fours of bytes.
const LONGEST_LIST: u32 = 1 << 14;

x11rb::atom_manager! {
    Atoms: AtomsCookie {
        XdndActionCopy,
        XdndAware,
        XdndDrop,
        XdndFinished,
        XdndPosition,
        XdndProxy,
        XdndSelection,
        XdndStatus,
        URI_LIST: b"text/uri-list",
    }
}

pub(super) struct Drops {
    atoms: Atoms,
    window: Window,
    proxy: Window,
    /// The window that the last drop came from.
    source: Window,
    pub(super) paths: Vec<PathBuf>,
}

impl Drops {
    pub(super) fn listen(server: &RustConnection, root: Window, window: Window) -> Option<Self> {
        let (atoms, proxy) = (Atoms::new(server).ok()?.reply().ok()?, server.generate_id().ok()?);
        server
            .create_window(0, proxy, root, 0, 0, 1, 1, 0, WindowClass::INPUT_ONLY, 0, &CreateWindowAux::new())
            .ok()?;
        for holder in [proxy, window] {
            server.change_property32(PropMode::REPLACE, holder, atoms.XdndAware, AtomEnum::ATOM, &[VERSION]).ok()?;
            server.change_property32(PropMode::REPLACE, holder, atoms.XdndProxy, AtomEnum::WINDOW, &[proxy]).ok()?;
        }
        Some(Self { atoms, window, proxy, source: x11rb::NONE, paths: Vec::new() })
    }

    pub(super) fn hear(&mut self, server: &RustConnection, event: &Event) -> Option<()> {
        let Atoms { XdndActionCopy: copy, XdndSelection: selection, .. } = self.atoms;
        match event {
            Event::ClientMessage(message) if message.type_ == self.atoms.XdndPosition => {
                self.tell(server, message.data.as_data32()[0], self.atoms.XdndStatus, [1, 0, 0, copy])
            }
            Event::ClientMessage(message) if message.type_ == self.atoms.XdndDrop => {
                let [source, _, time, ..] = message.data.as_data32();
                self.source = source;
                server.convert_selection(self.proxy, selection, self.atoms.URI_LIST, selection, time).ok()?;
                server.flush().ok()
            }
            Event::SelectionNotify(_) => {
                let list = server.get_property(true, self.proxy, selection, AtomEnum::ANY, 0, LONGEST_LIST).ok()?;
                let paths = paths_in(&list.reply().ok()?.value);
                let outcome = if paths.is_empty() { [0; 4] } else { [1, copy, 0, 0] };
                self.paths.extend(paths);
                self.tell(server, self.source, self.atoms.XdndFinished, outcome)
            }
            _ => None,
        }
    }

    fn tell(&self, server: &RustConnection, source: Window, what: Atom, [a, b, c, d]: [u32; 4]) -> Option<()> {
        let message = ClientMessageEvent::new(32, source, what, [self.window, a, b, c, d]);
        server.send_event(false, source, EventMask::NO_EVENT, message).ok()?;
        server.flush().ok()
    }
}

/// The `file:` URIs of a list, each of which may name a host before its path.
fn paths_in(list: &[u8]) -> Vec<PathBuf> {
    let path = |line: &[u8]| {
        let rest = line.strip_prefix(b"file:")?;
        let path = match rest.strip_prefix(b"//") {
            Some(host) => &host[host.iter().position(|&byte| byte == b'/')?..],
            None => rest,
        };
        Some(OsString::from_vec(percent_encoding::percent_decode(path).collect()).into())
    };
    list.split(|byte| b"\r\n\0".contains(byte)).filter_map(path).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_files_are_taken_from_a_list_and_their_names_are_decoded() {
        let list =
            b"# a comment\r\nfile:///tmp/my%20%D1%8F.zip\r\nhttps://example.org/a.zip\r\nfile://box/b\r\nfile:/c\0";
        assert_eq!(paths_in(list), ["/tmp/my я.zip", "/b", "/c"].map(PathBuf::from));
    }
}
