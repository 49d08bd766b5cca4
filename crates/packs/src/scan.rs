//! A first look at a RON file: whether its strings, comments and brackets all close.

use crate::text::Lines;

const DEEPEST_NESTING: usize = 16;

/// An offset, a problem and a fix.
type Break = (usize, &'static str, String);

/// The text without its comments, and that without the insides of its strings. Offsets stay as they were.
pub(crate) fn blank_out(source: &str) -> Result<(String, Vec<u8>), Break> {
    let (mut text, mut bare) = (String::with_capacity(source.len()), Vec::with_capacity(source.len()));
    while let Some(first) = source[text.len()..].chars().next() {
        let (at, rest) = (text.len(), &source[text.len()..]);
        let blank = match first {
            '/' if rest.starts_with("//") => rest.find('\n').unwrap_or(rest.len()),
            '/' if rest.starts_with("/*") => {
                rest[2..].find("*/").ok_or((at, "this comment never ends", "add */".into()))? + 4
            }
            '#' if rest.starts_with("#![") => rest.find(']').ok_or((at, "this never ends", "add ]".into()))? + 1,
            '“' | '”' | '«' | '»' | '„' => {
                return Err((at, "RON knows only straight quotes", "type \" here".into()));
            }
            '"' => {
                let length = string_length(rest).ok_or((at, "this text does not end on its line", "add \"".into()))?;
                text += &rest[..length];
                bare.push(b'"');
                bare.resize(text.len() - 1, b'.');
                bare.push(b'"');
                continue;
            }
            _ if first.is_whitespace() || matches!(first, '\u{feff}' | '\u{200b}') => first.len_utf8(),
            _ => {
                text.push(first);
                bare.extend(&rest.as_bytes()[..first.len_utf8()]);
                continue;
            }
        };
        text.extend(std::iter::repeat_n(' ', blank));
        bare.resize(text.len(), b' ');
    }
    Ok((text, bare))
}

/// With both its quotes.
fn string_length(text: &str) -> Option<usize> {
    let mut escaped = false;
    let end = text.bytes().skip(1).take_while(|&byte| byte != b'\n').position(|byte| {
        let ends = byte == b'"' && !escaped;
        escaped = byte == b'\\' && !escaped;
        ends
    });
    end.map(|end| end + 2)
}

pub(crate) fn check_brackets(bare: &[u8], lines: &Lines) -> Result<(), Break> {
    let mut open = Vec::new();
    for (at, &byte) in bare.iter().enumerate() {
        if let Some(kind) = b"([{".iter().position(|&opener| opener == byte) {
            open.push((at, char::from(b")]}"[kind])));
            if open.len() > DEEPEST_NESTING {
                return Err((at, "brackets are nested too deeply", format!("{DEEPEST_NESTING} levels is the limit")));
            }
        } else if b")]}".contains(&byte) {
            match open.pop() {
                Some((_, closer)) if closer == char::from(byte) => {}
                Some((from, closer)) => {
                    let fix = format!("add {closer} before the {} on line {}", char::from(byte), lines.at(at));
                    return Err((from, "this bracket is not closed", fix));
                }
                None => return Err((at, "this bracket closes nothing", "remove it".into())),
            }
        }
    }
    open.pop().map_or(Ok(()), |(from, closer)| Err((from, "this bracket is not closed", format!("add {closer}"))))
}
