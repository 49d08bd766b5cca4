//! When a fish feeds: the `seasons`, `weather` and `hours` of its entry, each with its `only_` form.

use base::Hours;
use content::RhythmPatch;
use serde::de::DeserializeOwned;

use crate::document::Node;
use crate::numbers::plain;
use crate::record::Record;

/// Whichever of the two fields is there.
fn either<'a>(record: &mut Record<'a>, best: &'static str, only: &'static str) -> Option<RhythmPatch<Node<'a>>> {
    let (node, is_only) = match (record.ask(best), record.ask(only)) {
        (Some(_), Some(node)) => {
            node.error(phrase!("fault-both-ways", best = best, only = only));
            return None;
        }
        (best, only) => (best.or(only)?, only.is_some()),
    };
    if node.text().replace([' ', ','], "") == "[]" {
        node.error(phrase!("fault-empty", field = if is_only { only } else { best }));
        return None;
    }
    Some(RhythmPatch { best: node, only: is_only })
}

pub(crate) fn times<T: DeserializeOwned>(
    record: &mut Record,
    best: &'static str,
    only: &'static str,
) -> Option<RhythmPatch<Vec<T>>> {
    let RhythmPatch { best, only } = either(record, best, only)?;
    Some(RhythmPatch { best: best.value()?, only })
}

pub(crate) fn hours(record: &mut Record) -> Option<RhythmPatch<Hours>> {
    let RhythmPatch { best: node, only } = either(record, "hours", "only_hours").filter(|it| !it.best.has_a_slip())?;
    let words = || node.text().split(['[', ']', '(', ')', ',']).map(str::trim).filter(|word| !word.is_empty());
    let is_an_hour = |word: &str| !word.contains('.') && plain(word).is_some_and(|hour| (0.0..=24.0).contains(&hour));
    if let Some(word) = words().find(|word| !is_an_hour(word)) {
        node.error(phrase!("fault-clock", text = word));
        return None;
    }
    let is_a_pair = |pair: Node| pair.text().starts_with('(') && pair.items(b'(').len() == 2;
    if !node.text().starts_with('[') || !node.items(b'[').into_iter().all(is_a_pair) {
        node.error(phrase!("fault-hour-pairs"));
        return None;
    }
    // Midnight may be written either way.
    let spans: Vec<_> = node.value::<Vec<(u8, u8)>>()?.into_iter().map(|(from, until)| (from % 24, until)).collect();
    if spans.iter().any(|(from, until)| from == until) {
        node.error(phrase!("fault-empty-hours"));
        return None;
    }
    Some(RhythmPatch { best: spans.into(), only })
}
