//! Small words and signs that several features show.

use base::{Millimetres, Moment, Span, Weather};
use i18n::{Localizer, say};

pub(crate) fn millimetres(words: &Localizer, diameter: Millimetres) -> String {
    say!(words, "unit-millimetres", value = words.decimal(diameter.0, 2))
}

pub(crate) fn range(Span { min, max }: Span<u16>) -> String {
    format!("{min}–{max}")
}

/// A hook's number in a word. It names the message `hook-size-<word>` and the sprite `hook_<word>`.
pub(crate) const fn hook_size(number: u8) -> &'static str {
    match number {
        12.. => "small",
        6.. => "medium",
        _ => "large",
    }
}

/// The sprite of the sky.
pub(crate) fn sky_icon(weather: Weather, moment: Moment) -> String {
    match weather {
        Weather::Clear if !moment.is_sun_up() => "icon_moon".to_owned(),
        _ => format!("icon_{}", weather.key()),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_icon_turns_to_the_moon_at_sunset() {
        let at = |minute: u64| sky_icon(Weather::Clear, Moment::at(0, 20).after(minute * Moment::HOUR / 60));
        assert_eq!([at(20), at(50)], ["icon_clear", "icon_moon"]);
    }
}
