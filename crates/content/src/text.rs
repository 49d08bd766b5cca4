//! The one place where a person's file becomes text, however their editor saved it.

const SAVE_AS_UTF8: &str = "save it as UTF-8";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct NotText {
    /// Counted from 1. `None` if the fault is the whole file's.
    pub line: Option<usize>,
    pub problem: &'static str,
    pub fix: &'static str,
}

/// UTF-8 or UTF-16, with a byte order mark or without. Every line then ends in `\n`.
pub fn decode(bytes: &[u8]) -> Result<String, NotText> {
    let text = match bytes {
        [b'X', b'N', b'B', b'w' | b'x' | b'm' | b'a' | b'i' | b'd', 5, ..] => {
            return Err(NotText { line: None, problem: "this is a packed XNB file", fix: "unpack it to JSON first" });
        }
        [b'P', b'K', 3, 4, ..] => {
            return Err(NotText { line: None, problem: "this is a zip archive", fix: "unzip it first" });
        }
        [0xff, 0xfe, 0, 0, ..] | [0, 0, 0xfe, 0xff, ..] => {
            return Err(NotText { line: None, problem: "the file is UTF-32", fix: SAVE_AS_UTF8 });
        }
        [0xff, 0xfe, ..] | [1..=0xff, 0, ..] => utf16(bytes, u16::from_le_bytes)?,
        [0xfe, 0xff, ..] | [0, 1..=0xff, ..] => utf16(bytes, u16::from_be_bytes)?,
        _ => String::from_utf8(bytes.to_vec()).map_err(|error| {
            let line = bytes[..error.utf8_error().valid_up_to()].iter().filter(|&&byte| byte == b'\n').count() + 1;
            NotText {
                line: Some(line),
                problem: "this is not UTF-8, and old code pages cannot be told apart",
                fix: SAVE_AS_UTF8,
            }
        })?,
    };
    // DOS ended a file with 0x1a, and a crash can pad one with zeros.
    let text = text.trim_start_matches('\u{feff}').trim_end_matches(['\0', '\u{1a}']);
    Ok(compose(&text.replace("\r\r\n", "\n").replace("\r\n", "\n").replace('\r', "\n")))
}

/// Joins each letter to an accent that follows it, as macOS may write them, wherever the font has the whole letter.
pub fn compose(text: &str) -> String {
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

fn utf16(bytes: &[u8], unit: fn([u8; 2]) -> u16) -> Result<String, NotText> {
    let (pairs, odd) = bytes.as_chunks();
    let text = char::decode_utf16(pairs.iter().map(|&pair| unit(pair))).collect::<Result<String, _>>().ok();
    text.filter(|_| odd.is_empty()).ok_or(NotText {
        line: None,
        problem: "the file is damaged UTF-16",
        fix: SAVE_AS_UTF8,
    })
}
