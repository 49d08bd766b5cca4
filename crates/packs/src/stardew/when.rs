//! Values in a `When` that its token can never have.

use super::json::Json;
use super::notes::Notes;
use super::tokens::{Call, Guesses, Tokens, items, overlap};
use crate::fault::suggest;

const YES_OR_NO: &str = "true, false";
/// The game's tokens that have only a few values.
const CHOICES: [(&str, &str); 3] = [
    ("season", "Spring, Summer, Fall, Winter"),
    ("weather", "Sun, Wind, Rain, Storm, GreenRain, Snow, Festival, Wedding"),
    ("dayofweek", "Monday, Tuesday, Wednesday, Thursday, Friday, Saturday, Sunday"),
];
/// With an input, these answer yes or no.
const QUESTIONS: &str = "HasMod, HasFile, HasValue";

/// Names each such value of a patch or a dynamic token.
pub(super) fn warn_of_slips(change: &Json, tokens: &Tokens, notes: &Notes) {
    let expand = |text: &str| tokens.expand(text, &mut Guesses::new());
    let check = |name: &str, values: &str, choices: &str, json: &Json| {
        let values = Some(expand(values)).filter(|values| !values.contains("{{")).unwrap_or_default();
        for value in items(&values).filter(|value| !overlap(value, choices)) {
            let warning = json.place.warning(format!("{name} is never \"{value}\", so that value is never met"));
            notes.add(warning.fix(suggest(value, &Vec::from_iter(items(choices)))));
        }
    };
    if let Some(enabled) = change.get("Enabled") {
        check("Enabled", enabled.text().unwrap_or_default(), YES_OR_NO, enabled);
    }
    for (key, wanted) in change.members_of("When") {
        let key = key.trim();
        let token = expand(key.strip_prefix("{{").and_then(|key| key.strip_suffix("}}")).unwrap_or(key));
        let Some(call) = Call::of(&token) else { continue };
        let (choices, values) = (choices(&call.name, tokens), wanted.text().unwrap_or_default());
        let name = token.split(['|', ':']).next().unwrap_or_default().trim();
        // A setting used to be asked about one of its values by its input.
        let is_asked = !call.input.is_empty() && (overlap(name, QUESTIONS) || own_choices(name, tokens).is_some());
        let asked = call.argument("contains").or(is_asked.then_some(call.input));
        if asked.is_some() {
            check(key, values, YES_OR_NO, wanted);
        }
        if let Some(choices) = choices {
            check(name, asked.unwrap_or(values), &choices, wanted);
        }
    }
}

/// All that a token can be. `None` if there is no telling.
fn choices(name: &str, tokens: &Tokens) -> Option<String> {
    let of_the_game = || CHOICES.iter().find(|(it, _)| *it == name).map(|(_, choices)| (*choices).to_owned());
    own_choices(name, tokens).or_else(of_the_game).filter(|choices| !choices.is_empty() && !choices.contains("{{"))
}

/// Those of a setting or a dynamic token. `None` if the mod has no such token.
fn own_choices(name: &str, tokens: &Tokens) -> Option<String> {
    let files = || tokens.home.declarations.iter();
    let allowed = files().filter_map(|it| it.get("ConfigSchema")?.get(name)).map(|it| it.text_of("AllowValues"));
    let dynamic = files().flat_map(|it| it.items_of("DynamicTokens"));
    let dynamic = dynamic.filter(|it| it.text_of("Name").eq_ignore_ascii_case(name)).map(|it| it.text_of("Value"));
    let all = Vec::from_iter(allowed.chain(dynamic));
    (!all.is_empty()).then(|| all.join(", "))
}
