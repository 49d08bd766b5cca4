//! What the game asks of the page: the functions of `host.js` and `storage.js` in `web/page/`.

use std::io::{self, ErrorKind};

use wasm_bindgen::prelude::*;

#[wasm_bindgen(raw_module = "./host.js")]
extern "C" {
    /// The frame, and the strip at its left if there is one, both `height` pixels high.
    pub(crate) fn show(frame: &[u8], strip: &[u8], height: i32, scale: f32);
    #[wasm_bindgen(js_name = setFullscreen)]
    pub(crate) fn set_fullscreen(on: bool);
    #[wasm_bindgen(js_name = chooseFile)]
    pub(crate) fn choose_file();
    pub(crate) fn paste();
    #[wasm_bindgen(js_name = copyLink)]
    pub(crate) fn copy_link(key: &str, text: &str);
    pub(crate) fn trace(line: &str);
    pub(crate) fn crashed(report: &str);
    fn download(name: &str, bytes: &[u8]);
}

#[wasm_bindgen(raw_module = "./storage.js")]
extern "C" {
    type Exception;
    #[wasm_bindgen(method, getter)]
    fn name(this: &Exception) -> String;

    #[wasm_bindgen(catch)]
    fn keys() -> Result<Vec<String>, Exception>;
    #[wasm_bindgen(catch)]
    fn get(key: &str) -> Result<Option<String>, Exception>;
    #[wasm_bindgen(catch)]
    fn set(key: &str, text: Option<&str>) -> Result<(), Exception>;
}

fn trouble(exception: Exception) -> io::Error {
    match exception.name().as_str() {
        "QuotaExceededError" => ErrorKind::StorageFull,
        "InvalidStateError" => ErrorKind::WouldBlock,
        _ => ErrorKind::PermissionDenied,
    }
    .into()
}

pub(crate) struct Storage;

impl store::Page for Storage {
    fn keys(&self) -> io::Result<Vec<String>> {
        keys().map_err(trouble)
    }

    fn get(&self, key: &str) -> io::Result<Option<String>> {
        get(key).map_err(trouble)
    }

    fn set(&self, key: &str, text: Option<&str>) -> io::Result<()> {
        set(key, text).map_err(trouble)
    }

    fn download(&self, name: &str, bytes: &[u8]) {
        download(name, bytes);
    }
}
