//! Content Patcher's `{{tokens}}`. One whose value only the running game knows is left as it stands.

use std::collections::{BTreeMap, BTreeSet};
use std::rc::Rc;

use i18n::Language;

use super::files::Files;
use super::home::Home;
use super::json::Json;
use super::notes::Notes;
use super::query::{self, number, written};
use super::scope::Scope;
use super::when::warn_of_slips;

/// A token that would make a text longer than this is left as it stands.
const LONGEST_TEXT: usize = 16_384;
const LONGEST_RANGE: i64 = 2000;

/// What was assumed on the way to a value, as sentences.
pub(super) type Guesses = BTreeSet<String>;
/// By name in lower case.
type Values = BTreeMap<String, (String, Guesses)>;

/// The tokens that one patch can use.
#[derive(Clone)]
pub(super) struct Tokens<'a> {
    pub(super) files: &'a Files<'a>,
    pub(super) home: &'a Home,
    mods: &'a [Home],
    language: Language,
    /// Settings and dynamic tokens.
    declared: Rc<Values>,
    local: Values,
}

/// `Name: input |argument=value`.
pub(super) struct Call<'a> {
    pub(super) name: String,
    pub(super) input: &'a str,
    arguments: Vec<(&'a str, &'a str)>,
}

/// The items of a list between commas.
pub(super) fn items(list: &str) -> impl Iterator<Item = &str> + Clone {
    list.split(',').map(str::trim).filter(|item| !item.is_empty())
}

/// Whether two lists have an item in common, in any case.
pub(super) fn overlap(list: &str, other: &str) -> bool {
    let (list, other) = (list.to_lowercase(), other.to_lowercase());
    items(&list).any(|item| items(&other).any(|it| it == item))
}

impl<'a> Call<'a> {
    pub(super) fn of(token: &'a str) -> Option<Self> {
        let mut parts = token.split('|');
        let head = parts.next()?;
        let (name, input) = head.split_once(':').unwrap_or((head, ""));
        let arguments = parts.map(|part| part.split_once('=').map(|(name, value)| (name.trim(), value.trim())));
        Some(Self {
            name: name.trim().to_lowercase(),
            input: input.trim(),
            arguments: arguments.collect::<Option<_>>()?,
        })
    }

    pub(super) fn argument(&self, name: &str) -> Option<&'a str> {
        self.arguments.iter().find(|(it, _)| it.eq_ignore_ascii_case(name)).map(|&(_, value)| value)
    }

    fn inputs(&self) -> Vec<&'a str> {
        let separator = self.argument("inputSeparator").filter(|it| !it.is_empty()).unwrap_or(",");
        self.input.split(separator).map(str::trim).filter(|item| !item.is_empty()).collect()
    }
}

impl<'a> Tokens<'a> {
    pub(super) fn of(files: &'a Files, mods: &'a [Home], home: &'a Home, language: Language, notes: &Notes) -> Self {
        let mut tokens = Self { files, home, mods, language, declared: Rc::default(), local: Values::new() };
        for content in &home.declarations {
            for (name, schema) in content.members_of("ConfigSchema") {
                let chosen = home.config.as_ref().and_then(|config| config.get(name.trim()));
                tokens.declare(name, setting(name, schema, chosen, notes), Guesses::new());
            }
            for token in content.items_of("DynamicTokens") {
                warn_of_slips(token, &tokens, notes);
                tokens.declare_dynamic(token);
            }
        }
        tokens
    }

    fn declare(&mut self, name: &str, value: String, guesses: Guesses) {
        Rc::make_mut(&mut self.declared).insert(name.trim().to_lowercase(), (value, guesses));
    }

    /// The last value whose conditions hold wins. One that holds only at times is used for want of another.
    fn declare_dynamic(&mut self, token: &Json) {
        let (name, mut guesses) = (token.text_of("Name"), Guesses::new());
        let scope = Scope::ALWAYS.narrowed(token, self, &mut guesses);
        let mut value = self.expand(token.text_of("Value"), &mut guesses);
        if scope.off {
            return;
        }
        if scope != Scope::ALWAYS {
            (value, guesses) = self.declared.get(&name.to_lowercase()).cloned().unwrap_or((value, guesses));
            guesses.insert(format!("{name} can change in play, and is taken as \"{value}\""));
        }
        self.declare(name, value, guesses);
    }

    pub(super) fn with(mut self, name: &str, value: &str) -> Self {
        self.local.insert(name.to_owned(), (value.to_owned(), Guesses::new()));
        self
    }

    /// With a patch's `LocalTokens`.
    pub(super) fn with_those_of(mut self, change: &Json) -> Self {
        for (name, value) in change.members_of("LocalTokens") {
            let mut guesses = Guesses::new();
            let value = self.expand(value.text().unwrap_or_default(), &mut guesses);
            self.local.insert(name.trim().to_lowercase(), (value, guesses));
        }
        self
    }

    /// The innermost tokens are filled in first, since they may complete those around them.
    pub(super) fn expand(&self, text: &str, guesses: &mut Guesses) -> String {
        let (mut done, mut open, mut rest) = (String::new(), Vec::new(), text);
        while let Some(letter) = rest.chars().next() {
            let length = if rest.starts_with("{{") || rest.starts_with("}}") { 2 } else { letter.len_utf8() };
            let piece;
            (piece, rest) = rest.split_at(length);
            if piece == "{{" {
                open.push(done.len());
            } else if piece == "}}"
                && let Some(start) = open.pop()
                && done.len() <= LONGEST_TEXT + text.len()
                && let Some(value) = self.value(&done[start + 2..], guesses).filter(|it| it.len() <= LONGEST_TEXT)
            {
                done.replace_range(start.., &value);
                continue;
            }
            done += piece;
        }
        done
    }

    /// Of a token without its braces.
    pub(super) fn value(&self, token: &str, guesses: &mut Guesses) -> Option<String> {
        let mut call = Call::of(token).filter(|_| !token.contains("{{"))?;
        let mut aliases = self.home.declarations.iter().filter_map(|content| content.get("AliasTokenNames"));
        if let Some(name) = aliases.find_map(|aliases| aliases.get(&call.name)?.text()) {
            call.name = name.trim().to_lowercase();
        }
        let value = match self.local.get(&call.name).or_else(|| self.declared.get(&call.name)) {
            Some((value, its_guesses)) => {
                guesses.extend(its_guesses.iter().cloned());
                // Before `contains`, a setting was asked about one of its values in this way.
                if call.input.is_empty() { value.clone() } else { overlap(value, call.input).to_string() }
            }
            None => self.built_in(&call, guesses)?,
        };
        match (call.argument("contains"), call.argument("valueAt")) {
            (None, None) => Some(value),
            _ if value.contains("{{") => None,
            (Some(wanted), _) => Some(overlap(&value, wanted).to_string()),
            (None, Some(index)) => Some(item_at(&Vec::from_iter(items(&value)), index)?.to_owned()),
        }
    }

    fn built_in(&self, call: &Call, guesses: &mut Guesses) -> Option<String> {
        let (input, inputs) = (call.input, call.inputs());
        let target = || self.local.get("target").map(|(target, _)| target.replace('\\', "/"));
        let is_file = |path: &&&str| self.home.find(self.files, path).is_some();
        Some(match call.name.as_str() {
            "modid" => self.home.id().to_owned(),
            "language" => self.language.key().split('-').next()?.to_owned(),
            "i18n" => self.translation(call)?,
            "targetwithoutpath" => target()?.rsplit('/').next()?.to_owned(),
            "targetpathonly" => target()?.rsplit_once('/').unwrap_or_default().0.to_owned(),
            "internalassetkey" => format!("{}/{input}", self.home.id()),
            "query" => query::evaluate(input)?,
            "round" => round(&inputs)?,
            "range" => range(&inputs, call.argument("step"))?,
            "lowercase" => input.to_lowercase(),
            "uppercase" => input.to_uppercase(),
            "render" => input.to_owned(),
            "merge" => inputs.join(", "),
            "count" => inputs.len().to_string(),
            "hasvalue" => (!input.is_empty()).to_string(),
            "hasfile" => self.home.find(self.files, input).is_some().to_string(),
            "firstvalidfile" => (*inputs.iter().find(is_file)?).to_owned(),
            "pathpart" => path_part(&inputs)?,
            "random" => {
                guesses.insert(format!("of the random choice {input}, the first is taken"));
                (*inputs.first()?).to_owned()
            }
            "hasmod" => {
                let mods = Vec::from_iter(self.mods.iter().flat_map(Home::certain_mods)).join(", ");
                if !overlap(&mods, call.argument("contains").unwrap_or(input)) {
                    guesses.insert("HasMod counts only this download and the mods that it requires".to_owned());
                }
                if input.is_empty() { mods } else { overlap(&mods, input).to_string() }
            }
            _ => return None,
        })
    }

    /// A translation has tokens of its own, which the call's arguments fill in.
    fn translation(&self, call: &Call) -> Option<String> {
        let of = |key| self.home.translation(key, self.language).map(String::as_str);
        let by_default = || items(call.argument("defaultKeys")?).find_map(of);
        let text = of(call.input).or_else(by_default).or(call.argument("default"))?;
        let fill = |piece: &str| {
            let (before, name) = piece.strip_suffix("}}")?.rsplit_once("{{")?;
            Some(format!("{before}{}", call.argument(name.trim())?))
        };
        let fits = Some(text).filter(|text| text.len() <= LONGEST_TEXT)?;
        Some(fits.split_inclusive("}}").map(|piece| fill(piece).unwrap_or_else(|| piece.to_owned())).collect())
    }
}

/// What the player has chosen, or else the default.
fn setting(name: &str, schema: &Json, chosen: Option<&Json>, notes: &Notes) -> String {
    let (allowed, blank) = (schema.text_of("AllowValues"), schema.is_true("AllowBlank"));
    let default = match schema.text_of("Default") {
        "" if !blank => items(allowed).next().unwrap_or_default(),
        default => default,
    };
    let Some((place, value)) = chosen.and_then(|it| Some((&it.place, it.text()?.trim()))) else {
        return default.to_owned();
    };
    let any_will_do = allowed.is_empty() || allowed.contains("{{");
    if (blank || !value.is_empty()) && (any_will_do || items(value).all(|it| overlap(it, allowed))) {
        return value.to_owned();
    }
    notes.warn(place, format!("{name} cannot be \"{value}\", and is taken as \"{default}\""));
    default.to_owned()
}

/// A negative index counts from the end, and past either end there is nothing.
fn item_at<'a>(items: &[&'a str], index: &str) -> Option<&'a str> {
    let index: isize = index.parse().ok()?;
    let index = if index < 0 { items.len().checked_add_signed(index) } else { Some(index.unsigned_abs()) };
    Some(index.and_then(|index| items.get(index).copied()).unwrap_or_default())
}

/// A number, how many digits to keep, and `up` or `down`. A half goes to the even side, as it does in the game.
fn round(inputs: &[&str]) -> Option<String> {
    let digits: u8 = inputs.get(1).map_or(Ok(0), |digits| digits.parse()).ok().filter(|&digits| digits <= 9)?;
    let scale = 10_f64.powi(digits.into());
    let scaled = number(&written(number(inputs.first()?)? * scale)?)?;
    let whole = match inputs.get(2).map(|way| way.to_lowercase()).as_deref() {
        None => scaled.round_ties_even(),
        Some("up") => scaled.ceil(),
        Some("down") => scaled.floor(),
        Some(_) => return None,
    };
    written(whole / scale)
}

fn range(inputs: &[&str], step: Option<&str>) -> Option<String> {
    let [from, to] = <[_; 2]>::try_from(inputs).ok()?.map(|end| end.parse::<i32>().ok().map(i64::from));
    let (from, to, step) = (from?, to?, step.unwrap_or("1").parse().ok().filter(|&step| step > 0)?);
    (to - from <= LONGEST_RANGE).then(|| Vec::from_iter((from..=to).step_by(step).map(|it| it.to_string())).join(", "))
}

fn path_part(inputs: &[&str]) -> Option<String> {
    let &[path, part] = inputs else { return None };
    let path = path.replace('\\', "/");
    let (folder, file) = path.rsplit_once('/').unwrap_or(("", &path));
    let part = match part.to_lowercase().as_str() {
        "directorypath" => folder,
        "filename" => file,
        "filenamewithoutextension" => file.rsplit_once('.').map_or(file, |(stem, _)| stem),
        index => item_at(&Vec::from_iter(path.split('/')), index)?,
    };
    Some(part.to_owned())
}
