//! Quantities and dates. Fluent's `NUMBER()` knows no decimal comma, so figures are formatted here.

use base::{Centimetres, Grams, Kilograms, Moment};

use crate::{Localizer, say};

const POUNDS_PER_KILOGRAM: f32 = 2.204_623;
const OUNCES_PER_POUND: f32 = 16.0;
const CENTIMETRES_PER_INCH: f32 = 2.54;
const METRES_PER_FOOT: f32 = 0.3048;

base::closed_set! {
    pub enum Units { Metric = "metric", Imperial = "imperial" }
}

impl Localizer {
    /// With exactly `places` decimals and the language's decimal mark.
    pub fn decimal(&self, value: f32, places: usize) -> String {
        format!("{value:.places$}").replace('.', &self.get("decimal-mark"))
    }

    /// With one decimal below ten, unless it would be a zero.
    fn figure(&self, value: f32) -> String {
        let tenths = (value * 10.0).round() as i64;
        self.decimal(value, usize::from(tenths.abs() < 100 && tenths % 10 != 0))
    }

    /// In grams or ounces below a kilogram or a pound, and to three figures above.
    pub fn weight(&self, weight: Grams) -> String {
        let pounds = weight.kg() * POUNDS_PER_KILOGRAM;
        let (id, value) = match self.units {
            Units::Metric if weight.kg() < 1.0 => return say!(self, "unit-grams", value = weight.0),
            Units::Imperial if pounds < 1.0 => {
                return say!(self, "unit-ounces", value = self.figure(pounds * OUNCES_PER_POUND));
            }
            Units::Metric => ("unit-kilograms", weight.kg()),
            Units::Imperial => ("unit-pounds", pounds),
        };
        say!(self, id, value = self.decimal(value, usize::from(value < 9.995) + usize::from(value < 99.95)))
    }

    /// A metric `value` under its message, or multiplied into the imperial unit under that one's.
    fn measure(&self, value: f32, metric: &str, (imperial, factor): (&str, f32)) -> String {
        let (id, value) = if self.units == Units::Metric { (metric, value) } else { (imperial, value * factor) };
        say!(self, id, value = self.figure(value))
    }

    pub fn load(&self, load: Kilograms) -> String {
        self.measure(load.0, "unit-kilograms", ("unit-pounds", POUNDS_PER_KILOGRAM))
    }

    pub fn length(&self, length: Centimetres) -> String {
        self.measure(length.0, "unit-centimetres", ("unit-inches", 1.0 / CENTIMETRES_PER_INCH))
    }

    pub fn metres(&self, metres: f32) -> String {
        self.measure(metres, "unit-metres", ("unit-feet", 1.0 / METRES_PER_FOOT))
    }

    /// Air pressure as a barometer shows it where the language is spoken: in hectopascals, or millimetres of mercury.
    pub fn pressure(&self, hectopascals: f32) -> String {
        let id = if self.reads_mercury() { "unit-mercury" } else { "unit-pressure" };
        say!(self, id, value = self.pressure_figure(hectopascals))
    }

    /// The same without its unit.
    pub fn pressure_figure(&self, hectopascals: f32) -> String {
        const MILLIMETRES_PER_HECTOPASCAL: f32 = 0.750_062;
        let figure = if self.reads_mercury() { hectopascals * MILLIMETRES_PER_HECTOPASCAL } else { hectopascals };
        (figure.round() as i32).to_string()
    }

    fn reads_mercury(&self) -> bool {
        [crate::Language::Russian, crate::Language::Ukrainian].contains(&self.language().base())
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
    fn imperial_units_convert_every_quantity() {
        let mut words = Localizer::new(
            Language::English,
            [("locales/en/units.ftl", include_str!("../../../locales/en/units.ftl"))],
        )
        .unwrap();
        words.units = Units::Imperial;
        let texts =
            [words.weight(Grams(100)), words.weight(Grams(1_000)), words.length(Centimetres(50.8)), words.metres(2.0)];
        assert_eq!(texts.join(" ").replace('\u{a0}', " "), "3.5 oz 2.20 lb 20 in 6.6 ft");
    }

    #[test]
    fn russian_figures_have_a_comma_and_three_digits() {
        let words = Localizer::new(
            Language::Russian,
            [("locales/ru/units.ftl", include_str!("../../../locales/ru/units.ftl"))],
        )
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
