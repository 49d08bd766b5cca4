//! A fish's `weight` and `length`, and figures for them that were most likely meant in other units.

use base::Span;

use crate::numbers::as_thousands;
use crate::record::Record;
use crate::species::{HEAVIEST, LONGEST};

/// In grams. No fish of an album is lighter.
const TINY: f32 = 20.0;
/// In centimetres. A fish that never grows to this has been measured in metres.
const SHORTEST: f32 = 2.5;
/// Grams for each cubic centimetre of a fish's length. An eel has twenty times the least, and a ball about the most.
const BUILD: Span<f32> = Span { min: 0.000_07, max: 0.5 };

/// In grams and in centimetres.
pub(crate) fn sizes(record: &mut Record) -> (Option<Span<f32>>, Option<Span<f32>>) {
    // Less than a gram is let through, to be told that it looks like kilograms.
    let has_a_point = record.find("weight").is_some_and(|node| node.text().contains('.'));
    let weight = record.span("weight", if has_a_point { 0.0 } else { 1.0 }..=HEAVIEST);
    let length = record.span("length", 0.5..=LONGEST);
    let node = record.at("weight");
    let kilograms = |Span { min, max }: Span<f32>| {
        phrase!("fault-kilograms", text = max, min = (min * 1000.0).round(), max = (max * 1000.0).round())
    };
    let has_thousands = node.text().split([' ', ':', ',', ')']).any(|word| as_thousands(word).is_some());
    let has_fraction = |weight: Span<f32>| weight.min.fract() != 0.0 || weight.max.fract() != 0.0;
    let fits_as_kilograms = |weight: Span<f32>| weight.max * 1000.0 <= HEAVIEST;
    match (weight, length) {
        (Some(weight), _) if weight.min < 1.0 => {
            if fits_as_kilograms(weight) {
                node.error(kilograms(weight));
            } else {
                record.within("weight", weight.min, &(1.0..=HEAVIEST));
            }
            return (None, length);
        }
        _ if has_thousands => {}
        (Some(weight), _) if has_fraction(weight) && fits_as_kilograms(weight) => node.warn(kilograms(weight)),
        (Some(weight), None) if weight.max <= TINY => node.warn(kilograms(weight)),
        (Some(weight), Some(length)) => {
            let build = weight.max / length.max.powi(3);
            if build > BUILD.max || (build < BUILD.min && fits_as_kilograms(weight)) {
                node.warn(phrase!("fault-build", grams = weight.max, centimetres = length.max));
            }
        }
        (None, Some(length)) if length.max < SHORTEST => {
            let [min, max] = [length.min, length.max].map(|metres| (metres * 100.0).round());
            record.at("length").warn(phrase!("fault-metres", text = length.max, min = min, max = max));
        }
        _ => {}
    }
    (weight, length)
}
