//! What one `EditData` patch does: `Entries`, `Fields` and `TextOperations`, below its `TargetField`.

use super::json::{DEEPEST, Json, Place, Value};
use super::notes::Notes;
use super::table::split;

/// No row has more fields, so an index past this is a slip.
const MOST_FIELDS: usize = 64;
const KNOWN_KEYS: [&str; 15] = [
    "Action",
    "Target",
    "TargetField",
    "TargetLocale",
    "FromFile",
    "LogName",
    "Update",
    "When",
    "Enabled",
    "Priority",
    "LocalTokens",
    "Entries",
    "Fields",
    "MoveEntries",
    "TextOperations",
];

pub(super) struct Edit<'a> {
    /// The key of a table's entry.
    pub(super) key: &'a str,
    /// Field by field, within that entry.
    pub(super) path: Vec<&'a str>,
    pub(super) change: Change<'a>,
}

#[derive(Clone, Copy)]
pub(super) enum Change<'a> {
    /// A null deletes.
    Set(&'a Json),
    /// One of `TextOperations`.
    Text(&'a Json),
}

/// In the order in which Content Patcher makes them. The patch's tokens have been filled in.
pub(super) fn edits<'a>(patch: &'a Json, notes: &Notes) -> Vec<Edit<'a>> {
    for (key, json) in patch.members() {
        let fits = match key.trim().to_lowercase().as_str() {
            "entries" | "fields" | "when" => matches!(json.value, Value::Object(_)),
            "targetfield" | "textoperations" => matches!(json.value, Value::List(_)),
            key => KNOWN_KEYS.iter().any(|known| known.eq_ignore_ascii_case(key)),
        };
        if !fits && !json.is_null() {
            notes.warn(&json.place, format!("this patch's {key} is not understood, and is left out"));
        }
    }
    let (texts, mut edits) = (|list: &'a [Json]| list.iter().map(|it| it.text().unwrap_or_default()), Vec::new());
    let mut add = |below: &[&'a str], change: Change<'a>| {
        let mut path = texts(patch.items_of("TargetField")).chain(below.iter().copied()).map(str::trim).take(DEEPEST);
        edits.extend(path.next().map(|key| Edit { key, path: path.collect(), change }));
    };
    patch.members_of("Entries").iter().for_each(|(key, entry)| add(&[key], Change::Set(entry)));
    for (key, fields) in patch.members_of("Fields") {
        fields.members().iter().for_each(|(field, value)| add(&[key, field], Change::Set(value)));
    }
    for operation in patch.items_of("TextOperations") {
        // The first says only whether an entry or a field follows.
        match &Vec::from_iter(texts(operation.items_of("Target")))[..] {
            [_, path @ ..] if !path.is_empty() => add(path, Change::Text(operation)),
            _ => notes.warn(&operation.place, "skipped a text operation with no Target".to_owned()),
        }
    }
    edits
}

impl Change<'_> {
    pub(super) fn place(&self) -> &Place {
        let (Self::Set(json) | Self::Text(json)) = self;
        &json.place
    }

    /// Whatever is missing on the way is the game's own, which is not at hand, and stands in as an empty object.
    /// The error says what could not be done.
    pub(super) fn apply(self, json: &mut Json, path: &[&str]) -> Result<(), String> {
        let Some((&step, path)) = path.split_first() else {
            match self {
                Self::Set(new) => *json = new.clone(),
                Self::Text(operation) => json.value = Value::Text(operate(json.text().unwrap_or_default(), operation)?),
            }
            return Ok(());
        };
        let nothing = || Json { place: self.place().clone(), value: Value::Null };
        let mut members = match &mut json.value {
            Value::Text(row) => {
                let index = step.parse().ok().filter(|&index: &usize| index < MOST_FIELDS && path.is_empty());
                let (index, mut fields) = (index.ok_or(format!("a row has no field \"{step}\""))?, split(row, '/'));
                fields.resize(fields.len().max(index + 1), String::new());
                let mut field = Json { value: Value::Text(fields[index].clone()), ..nothing() };
                self.apply(&mut field, &[])?;
                field.text().unwrap_or_default().clone_into(&mut fields[index]);
                *row = fields.join("/");
                return Ok(());
            }
            Value::Null => Vec::new(),
            Value::List(items) => items.drain(..).map(|item| (id_of(&item).to_owned(), item)).collect(),
            Value::Object(members) => std::mem::take(members),
        };
        let by_number = step.strip_prefix('#').and_then(|index| index.parse().ok()).filter(|&it| it < members.len());
        let index = by_number.or_else(|| members.iter().rposition(|(key, _)| key.trim().eq_ignore_ascii_case(step)));
        let index = index.unwrap_or_else(|| {
            members.push((step.to_owned(), nothing()));
            members.len() - 1
        });
        let outcome = self.apply(&mut members[index].1, path);
        json.value = Value::Object(members);
        outcome
    }
}

/// Whether there is anything at `path` within `json`.
pub(super) fn has(json: &Json, path: &[&str]) -> bool {
    let found = path.iter().try_fold(json, |json, step| match &json.value {
        Value::List(items) => items.iter().find(|item| id_of(item).eq_ignore_ascii_case(step)),
        _ => json.get(step),
    });
    found.is_some()
}

/// What a patch calls an item of a list.
pub(super) fn id_of(item: &Json) -> &str {
    item.text().or_else(|| item.get("Id").or(item.get("ItemId"))?.text()).unwrap_or_default().trim()
}

fn operate(text: &str, operation: &Json) -> Result<String, String> {
    // Spaces count in these.
    let exact = |key| operation.get(key).and_then(Json::text).unwrap_or_default();
    let (value, delimiter, name) = (exact("Value"), exact("Delimiter"), operation.text_of("Operation"));
    let replacement = match name.to_lowercase().as_str() {
        "append" | "prepend" if text.is_empty() || value.is_empty() => return Ok(format!("{text}{value}")),
        "append" => return Ok(format!("{text}{delimiter}{value}")),
        "prepend" => return Ok(format!("{value}{delimiter}{text}")),
        "removedelimited" | "replacedelimited" if delimiter.is_empty() => {
            return Err(format!("{name} needs a Delimiter"));
        }
        "removedelimited" => None,
        "replacedelimited" => Some(value),
        _ => return Err(format!("there is no text operation \"{name}\"")),
    };
    let pieces = Vec::from_iter(text.split(delimiter));
    let found = Vec::from_iter((0..pieces.len()).filter(|&index| pieces[index] == exact("Search")));
    let chosen = match operation.text_of("ReplaceMode").to_lowercase().as_str() {
        "first" => &found[..found.len().min(1)],
        "last" => &found[found.len().saturating_sub(1)..],
        _ => &found[..],
    };
    let kept = pieces.iter().enumerate();
    let kept =
        kept.filter_map(|(index, &piece)| if chosen.binary_search(&index).is_ok() { replacement } else { Some(piece) });
    Ok(Vec::from_iter(kept).join(delimiter))
}
