//! Reading a person's file, and finding lines in it.

use std::io::{ErrorKind, Read};
use std::path::Path;

use content::DecodeError;

use crate::{Fault, Phrase};

pub(crate) const LARGEST_FILE: u64 = 16 << 20;

/// `name` is what faults call the file.
pub(crate) fn read(path: &Path, name: &str) -> Result<String, Fault> {
    let mut bytes = Vec::new();
    let read = std::fs::File::open(path).and_then(|file| file.take(LARGEST_FILE + 1).read_to_end(&mut bytes));
    match read.map_err(|error| Fault::error(name, None, disk_trouble(&error)))? as u64 {
        ..=LARGEST_FILE => decode(&bytes, name),
        _ => Err(Fault::error(name, None, phrase!("fault-large-file", most = LARGEST_FILE >> 20))),
    }
}

/// See [`content::decode`].
pub(crate) fn decode(bytes: &[u8], name: &str) -> Result<String, Fault> {
    content::decode(bytes).map_err(|error| match error {
        DecodeError::Xnb => Fault::error(name, None, phrase!("fault-xnb")),
        DecodeError::Zip => Fault::error(name, None, phrase!("fault-zipped")),
        DecodeError::Utf32 => Fault::error(name, None, phrase!("fault-utf32")),
        DecodeError::DamagedUtf16 => Fault::error(name, None, phrase!("fault-utf16")),
        DecodeError::NotUtf8 { line } => Fault::error(name, Some(line), phrase!("fault-code-page")),
    })
}

pub(crate) fn disk_trouble(error: &std::io::Error) -> Phrase {
    match error.kind() {
        ErrorKind::NotFound => phrase!("fault-not-found"),
        ErrorKind::PermissionDenied | ErrorKind::ReadOnlyFilesystem => phrase!("fault-forbidden"),
        ErrorKind::StorageFull | ErrorKind::QuotaExceeded => phrase!("fault-disk-full"),
        _ => phrase!("fault-disk", cause = error),
    }
}

/// Finds the line of any byte of a text.
pub(crate) struct Lines(Vec<usize>);

impl Lines {
    pub(crate) fn of(text: &str) -> Self {
        Self(text.match_indices('\n').map(|(at, _)| at).collect())
    }

    /// Counted from 1.
    pub(crate) fn at(&self, offset: usize) -> usize {
        self.0.partition_point(|&end| end < offset) + 1
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_way_that_notepad_saves_gives_the_same_text() {
        let windows = "\u{feff}(name: \"Ёрш\",\r\n)\r\n";
        let wide = |text: &str, bytes: fn(u16) -> [u8; 2]| text.encode_utf16().flat_map(bytes).collect::<Vec<_>>();
        let files = [
            windows.as_bytes().to_vec(),
            windows.replace('Ё', "Е\u{308}").into_bytes(),
            windows.replace("\r\n", "\r").into_bytes(),
            wide(windows, u16::to_le_bytes),
            wide(windows, u16::to_be_bytes),
            wide(&windows[3..], u16::to_le_bytes),
        ];
        for file in files {
            assert_eq!(decode(&file, "a").unwrap(), "(name: \"Ёрш\",\n)\n");
        }
    }

    #[test]
    fn an_old_code_page_is_named_and_not_guessed() {
        let fault = decode(b"[\n(name: \"\xa8\xf0\xf8\")]", "species.ron").unwrap_err().to_string();
        assert!(
            fault.starts_with("species.ron:2: this is not UTF-8") && fault.ends_with("save it as UTF-8"),
            "{fault}"
        );
    }
}
