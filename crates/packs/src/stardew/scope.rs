//! When a patch applies, by its `When` and those of the files that include it.

use base::Season;

use super::json::Json;
use super::times::{Sky, Times, season_word};
use super::tokens::{Guesses, Tokens, overlap};

/// Stands for a condition's value that is not text. As an unknown token, it decides nothing.
const UNREADABLE: &str = "{{?}}";

#[derive(Clone, PartialEq)]
pub(super) struct Scope {
    /// The mod's settings, or the language, rule it out.
    pub(super) off: bool,
    /// It waits for something that only the game knows, or for another mod.
    pub(super) unknown: bool,
    pub(super) times: Times,
    /// The conditions that do not simply hold, as they are written.
    pub(super) when: String,
}

impl Scope {
    pub(super) const ALWAYS: Self = Self { off: false, unknown: false, times: Times::ALWAYS, when: String::new() };

    /// By the conditions of a patch or a dynamic token.
    pub(super) fn narrowed(mut self, change: &Json, tokens: &Tokens, guesses: &mut Guesses) -> Self {
        let enabled = change.get("Enabled").and_then(Json::text).map(|enabled| format!("Render: {enabled}"));
        let conditions =
            change.members_of("When").iter().map(|(key, it)| (&**key, &**key, it.text().unwrap_or(UNREADABLE)));
        for (shown, key, wanted) in conditions.chain(enabled.as_deref().map(|key| ("Enabled", key, "true"))) {
            let mut assumed = Guesses::new();
            match holds(tokens, key, wanted, &mut assumed) {
                _ if self.off => break,
                Some(true) => {
                    guesses.extend(assumed);
                    continue;
                }
                Some(false) if assumed.is_empty() => self = Self { off: true, ..Self::ALWAYS },
                Some(false) => self.unknown = true,
                None => match times_when(tokens, key, wanted) {
                    Some(times) => self.times = self.times & times,
                    None => self.unknown = true,
                },
            }
            self.when += &format!("{}{}: {wanted}", if self.when.is_empty() { "When " } else { ", " }, shown.trim());
        }
        self
    }
}

/// `None` if only the game can tell.
fn holds(tokens: &Tokens, key: &str, wanted: &str, guesses: &mut Guesses) -> Option<bool> {
    // A key is a token, with its braces or without.
    let expanded = tokens.expand(key, guesses);
    let is_braced = key.trim().starts_with("{{") && key.trim().ends_with("}}");
    let value = if is_braced { expanded } else { tokens.value(&expanded, guesses)? };
    let wanted = tokens.expand(wanted, guesses);
    (!value.contains("{{") && !wanted.contains("{{")).then(|| overlap(&value, &wanted))
}

/// For a condition that needs only the season and the weather.
fn times_when(tokens: &Tokens, key: &str, wanted: &str) -> Option<Times> {
    let mut times = Times::NEVER;
    for (season, sky) in Season::ALL.into_iter().flat_map(|season| Sky::ALL.map(|sky| (season, sky))) {
        let tokens = tokens.clone().with("season", season_word(season)).with("weather", sky.words());
        if holds(&tokens, key, wanted, &mut Guesses::new())? {
            times = times | (Times::in_seasons(|it| it == season) & Times::under(|it| it == sky));
        }
    }
    Some(times)
}
