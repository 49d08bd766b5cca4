//! Quantities and dates. Fluent's `NUMBER()` knows no decimal comma, so figures are formatted here.

use base::{Centimetres, Grams, Kilograms, Moment};

use crate::{Words, say};

impl Words {
    /// With exactly `places` decimals and the language's decimal mark.
    pub fn decimal(&self, value: f32, places: usize) -> String {
        format!("{value:.places$}").replace('.', &self.get("decimal-mark"))
    }

    /// With one decimal below ten, unless it would be a zero.
    fn figure(&self, value: f32) -> String {
        let tenths = (value * 10.0).round() as i64;
        self.decimal(value, usize::from(tenths.abs() < 100 && tenths % 10 != 0))
    }

    /// In grams below a kilogram, and to three figures above.
    pub fn weight(&self, weight: Grams) -> String {
        let places = match weight.0 {
            ..1_000 => return say!(self, "unit-grams", value = weight.0),
            1_000..9_995 => 2,
            9_995..99_950 => 1,
            _ => 0,
        };
        say!(self, "unit-kilograms", value = self.decimal(weight.kg(), places))
    }

    pub fn load(&self, load: Kilograms) -> String {
        say!(self, "unit-kilograms", value = self.figure(load.0))
    }

    pub fn length(&self, length: Centimetres) -> String {
        say!(self, "unit-centimetres", value = self.figure(length.0))
    }

    pub fn metres(&self, metres: f32) -> String {
        say!(self, "unit-metres", value = self.figure(metres))
    }

    /// A share from 0 to 1 as a whole percentage.
    pub fn percent(&self, share: f32) -> String {
        say!(self, "unit-percent", value = self.decimal(share * 100.0, 0))
    }

    pub fn seconds(&self, seconds: f32) -> String {
        say!(self, "unit-seconds", value = self.figure(seconds))
    }

    /// The time of day, to the ten minutes.
    pub fn clock(&self, moment: Moment) -> String {
        format!("{:02}:{:02}", moment.hour(), moment.minute() / 10 * 10)
    }

    /// The season and its day.
    pub fn date(&self, moment: Moment) -> String {
        say!(self, "date", season = self.of("season", moment.season().key()), day = moment.day_of_season())
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Language;

    #[test]
    fn russian_figures_have_a_comma_and_three_digits() {
        let words =
            Words::new(Language::Russian, [("locales/ru/units.ftl", include_str!("../../../locales/ru/units.ftl"))])
                .unwrap();
        let weights =
            [999, 3_420, 9_999, 42_150, 400_000].map(|grams| words.weight(Grams(grams)).replace('\u{a0}', " "));
        assert_eq!(weights, ["999 г", "3,42 кг", "10,0 кг", "42,2 кг", "400 кг"]);
        assert_eq!(
            [1.5, 2.0, 12.4].map(|metres| words.metres(metres).replace('\u{a0}', " ")),
            ["1,5 м", "2 м", "12 м"]
        );
    }
}
