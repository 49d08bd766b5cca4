//! Puts what the Fluent parser could not read into a translator's words.

use fluent_syntax::parser::{ErrorKind, ParserError, parse};

use crate::Phrase;
use crate::text::Lines;

/// Fluent's parser recurses into each bracket, so one message may open only so many.
const MOST_BRACKETS: usize = 200;

pub(crate) fn is_id(id: &str) -> bool {
    id.starts_with(|first: char| first.is_ascii_alphabetic())
        && id.trim_end().bytes().all(|byte| byte.is_ascii_alphanumeric() || b"-_".contains(&byte))
}

/// Each with its line. There are none if Fluent can read the whole file.
pub(crate) fn find(text: &str) -> Vec<(usize, Phrase)> {
    let mut brackets = 0;
    for (line, number) in text.lines().zip(1..) {
        let before = if line.split_once('=').is_some_and(|(id, _)| is_id(id)) { 0 } else { brackets };
        brackets = before + line.matches(['{', '(']).count();
        if brackets > MOST_BRACKETS {
            return vec![(number, phrase!("fault-many-braces", most = MOST_BRACKETS))];
        }
    }
    let Err((_, errors)) = parse(text) else { return Vec::new() };
    let lines = Lines::of(text);
    let slips = errors.iter().map(|error| explain_attribute(error, text).unwrap_or_else(|| explain(error, text)));
    slips.map(|(at, problem)| (lines.at(at), problem)).collect()
}

/// The parser gives up a broken attribute without saying why, so it is read again as a message.
fn explain_attribute(error: &ParserError, text: &str) -> Option<(usize, Phrase)> {
    let place = error.slice.clone()?;
    let mut junk = text.get(place.clone())?;
    if matches!(error.kind, ErrorKind::ExpectedMessageField { .. }) {
        junk = junk.split_once('\n')?.1;
    }
    let message = junk.trim_start_matches([' ', '\n']).strip_prefix('.')?;
    message.split_once('=').filter(|(id, _)| is_id(id))?;
    let (_, errors) = parse(message).err()?;
    let (at, problem) = explain(errors.first()?, message);
    Some((place.end - message.len() + at, problem))
}

fn leaves_a_brace_open(text: &str) -> bool {
    let line = text.lines().next().unwrap_or_default();
    line.matches('{').count() > line.matches('}').count()
}

/// Where the slip is, and what it is.
fn explain(error: &ParserError, text: &str) -> (usize, Phrase) {
    let at = text.floor_char_boundary(error.pos.start);
    let start = text.floor_char_boundary(error.slice.as_ref().map_or(at, |junk| junk.start.min(at)));
    let first_line = text[start..].lines().next().unwrap_or_default();
    let last_brace = text[start..at].rfind('{').map(|brace| start + brace);
    let problem = match &error.kind {
        ErrorKind::MissingDefaultVariant | ErrorKind::MultipleDefaultVariants => phrase!("fault-default-form"),
        ErrorKind::UnbalancedClosingBrace => return (at, phrase!("fault-spare-brace")),
        ErrorKind::MessageReferenceAsSelector | ErrorKind::MessageAttributeAsSelector => phrase!("fault-selector"),
        ErrorKind::ExpectedMessageField { entry_id } | ErrorKind::ExpectedTermField { entry_id } => {
            return (start, phrase!("fault-blank-message", id = entry_id));
        }
        ErrorKind::ExpectedToken('}') if leaves_a_brace_open(&text[last_brace.unwrap_or(at)..]) => {
            return (last_brace.unwrap_or(at), phrase!("fault-open-brace"));
        }
        _ if last_brace.is_some() => phrase!("fault-in-braces"),
        _ => return (start, line_slip(first_line)),
    };
    (text[start..at].trim_end().len() + start, problem)
}

/// What is wrong with a line that should begin a message, or go on with one.
fn line_slip(line: &str) -> Phrase {
    let before = |sign: char| line.split_once(sign).map(|(id, _)| id.trim().trim_start_matches('.'));
    if line.trim_start_matches(' ').starts_with(['\t', '\u{a0}', '\u{3000}']) {
        phrase!("fault-tab")
    } else if line.starts_with(['#', ';']) || line.starts_with("//") {
        phrase!("fault-fluent-comment")
    } else if before(':').is_some_and(is_id) {
        phrase!("fault-sign", sign = ':', meant = '=')
    } else if let Some(id) = before('=').filter(|id| !is_id(id)) {
        phrase!("fault-message-id", id = id)
    } else if let Some(id) = before('=').filter(|_| line.trim_end().ends_with('=')) {
        phrase!("fault-blank-message", id = id)
    } else {
        phrase!("fault-stray-line")
    }
}
