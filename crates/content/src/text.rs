//! Decodes a person's file into text, however their editor saved it.

use encoding_rs::{Encoding, UTF_8, UTF_16BE, UTF_16LE};
use unicode_normalization::UnicodeNormalization;

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum DecodeError {
    #[error("this is a packed XNB file")]
    Xnb,
    #[error("this is a zip archive")]
    Zip,
    #[error("the file is UTF-32")]
    Utf32,
    #[error("the file is damaged UTF-16")]
    DamagedUtf16,
    /// Its line is counted from 1.
    #[error("this is not UTF-8, and old code pages cannot be told apart")]
    NotUtf8 { line: usize },
}

/// UTF-8 or UTF-16, with a byte order mark or without. Every line then ends in `\n`.
pub fn decode(bytes: &[u8]) -> Result<String, DecodeError> {
    let encoding = match bytes {
        [b'X', b'N', b'B', b'w' | b'x' | b'm' | b'a' | b'i' | b'd', 5, ..] => return Err(DecodeError::Xnb),
        [b'P', b'K', 3, 4, ..] => return Err(DecodeError::Zip),
        [0xff, 0xfe, 0, 0, ..] | [0, 0, 0xfe, 0xff, ..] => return Err(DecodeError::Utf32),
        [0xff, 0xfe, ..] | [1..=0xff, 0, ..] => UTF_16LE,
        [0xfe, 0xff, ..] | [0, 1..=0xff, ..] => UTF_16BE,
        _ => UTF_8,
    };
    let text = encoding
        .decode_without_bom_handling_and_without_replacement(bytes)
        .ok_or_else(|| malformed(bytes, encoding))?;
    // DOS ended a file with 0x1a, and a crash can pad one with zeros.
    let text = text.trim_start_matches('\u{feff}').trim_end_matches(['\0', '\u{1a}']);
    Ok(compose(&text.replace("\r\r\n", "\n").replace("\r\n", "\n").replace('\r', "\n")))
}

/// Joins each letter to an accent that follows it, as macOS may write them (Unicode's form NFC).
pub fn compose(text: &str) -> String {
    text.nfc().collect()
}

fn malformed(bytes: &[u8], encoding: &Encoding) -> DecodeError {
    if encoding != UTF_8 {
        return DecodeError::DamagedUtf16;
    }
    let line = bytes[..Encoding::utf8_valid_up_to(bytes)].iter().filter(|&&byte| byte == b'\n').count() + 1;
    DecodeError::NotUtf8 { line }
}
