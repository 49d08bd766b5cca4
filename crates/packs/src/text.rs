//! The one place where a person's file becomes text, however their editor saved it.

use std::io::Read;
use std::path::Path;

use crate::Fault;

pub(crate) const LARGEST_FILE: u64 = 16 << 20;
const SAVE_AS_UTF8: &str = "save it as UTF-8";

/// `name` is what faults call the file.
pub(crate) fn read(path: &Path, name: &str) -> Result<String, Fault> {
    let mut bytes = Vec::new();
    let read = std::fs::File::open(path).and_then(|file| file.take(LARGEST_FILE + 1).read_to_end(&mut bytes));
    match read.map_err(|error| Fault::error(name, None, error))? as u64 {
        ..=LARGEST_FILE => decode(&bytes, name),
        _ => Err(Fault::error(name, None, format!("the file is larger than {} MB", LARGEST_FILE >> 20))),
    }
}

/// UTF-8 or UTF-16, with a byte order mark or without. Every line then ends in `\n`.
pub fn decode(bytes: &[u8], name: &str) -> Result<String, Fault> {
    let text = match bytes {
        [b'X', b'N', b'B', b'w' | b'x' | b'm' | b'a' | b'i' | b'd', 5, ..] => {
            return Err(Fault::error(name, None, "this is a packed XNB file").fix("unpack it to JSON first"));
        }
        [b'P', b'K', 3, 4, ..] => return Err(Fault::error(name, None, "this is a zip archive").fix("unzip it first")),
        [0xff, 0xfe, 0, 0, ..] | [0, 0, 0xfe, 0xff, ..] => {
            return Err(Fault::error(name, None, "the file is UTF-32").fix(SAVE_AS_UTF8));
        }
        [0xff, 0xfe, ..] | [1..=0xff, 0, ..] => utf16(bytes, u16::from_le_bytes, name)?,
        [0xfe, 0xff, ..] | [0, 1..=0xff, ..] => utf16(bytes, u16::from_be_bytes, name)?,
        _ => String::from_utf8(bytes.to_vec()).map_err(|error| {
            let line = bytes[..error.utf8_error().valid_up_to()].iter().filter(|&&byte| byte == b'\n').count() + 1;
            Fault::error(name, Some(line), "this is not UTF-8, and old code pages cannot be told apart")
                .fix(SAVE_AS_UTF8)
        })?,
    };
    // DOS ended a file with 0x1a, and a crash can pad one with zeros.
    let text = text.trim_start_matches('\u{feff}').trim_end_matches(['\0', '\u{1a}']);
    Ok(compose(&text.replace("\r\r\n", "\n").replace("\r\n", "\n").replace('\r', "\n")))
}

/// Joins each letter to an accent that follows it, as macOS may write them, wherever the font has the whole letter.
pub(crate) fn compose(text: &str) -> String {
    /// An accent, the letters that take it, and what they become.
    const ACCENTS: [(char, &str, &str); 8] = [
        ('\u{300}', "AEIOUaeiou", "ÀÈÌÒÙàèìòù"),
        ('\u{301}', "AEIOUYaeiouyГКгк", "ÁÉÍÓÚÝáéíóúýЃЌѓќ"),
        ('\u{302}', "AEIOUaeiou", "ÂÊÎÔÛâêîôû"),
        ('\u{303}', "ANOano", "ÃÑÕãñõ"),
        ('\u{306}', "ИУиу", "ЙЎйў"),
        ('\u{308}', "AEIOUaeiouyЕІеі", "ÄËÏÖÜäëïöüÿЁЇёї"),
        ('\u{30a}', "Aa", "Åå"),
        ('\u{327}', "Cc", "Çç"),
    ];
    let mut composed = String::with_capacity(text.len());
    for letter in text.chars() {
        let whole = ACCENTS.iter().find(|(accent, ..)| *accent == letter).and_then(|(_, bare, whole)| {
            bare.chars().zip(whole.chars()).find(|&(bare, _)| composed.ends_with(bare)).map(|(_, whole)| whole)
        });
        if whole.is_some() {
            composed.pop();
        }
        composed.push(whole.unwrap_or(letter));
    }
    composed
}

fn utf16(bytes: &[u8], unit: fn([u8; 2]) -> u16, name: &str) -> Result<String, Fault> {
    let (pairs, odd) = bytes.as_chunks();
    let text = char::decode_utf16(pairs.iter().map(|&pair| unit(pair))).collect::<Result<String, _>>().ok();
    text.filter(|_| odd.is_empty())
        .ok_or_else(|| Fault::error(name, None, "the file is damaged UTF-16").fix(SAVE_AS_UTF8))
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
