//! Says what is wrong with a number that is written as people write them: `12,5`, `1 200`, `3 kg`, `6:30`.

use crate::Phrase;

/// Units of one kind: the ways to write each, and its size.
type Units = &'static [(&'static str, f64)];

const GRAMS: Units = &[("g г gr gram grams", 1.0), ("kg кг kilo kilos", 1000.0), ("lb lbs", 453.6), ("oz", 28.35)];
const CENTIMETRES: Units =
    &[("mm мм", 0.1), ("cm см", 1.0), ("m м metres meters", 100.0), ("in inch inches ”", 2.54), ("ft feet ' ’", 30.48)];
/// What some people put between thousands, besides a point or a comma.
const THOUSANDS_MARKS: [char; 3] = [' ', '\'', '’'];

/// A field's unit: the message that names it, the table of its kin, and its own place on that table's scale.
fn unit_of(field: &str) -> Option<(&'static str, Units, f64)> {
    Some(match field {
        "weight" | "weights" | "median" | "mass" | "alive" | "test" | "grams" => ("fault-unit-grams", GRAMS, 1.0),
        "length" | "link" => ("fault-unit-centimetres", CENTIMETRES, 1.0),
        "diameter" => ("fault-unit-millimetres", CENTIMETRES, 0.1),
        "depth" | "depth_step" | "distance" | "reach" | "width" | "tide_range" | "x" | "y" | "out" | "along" => {
            ("fault-unit-metres", CENTIMETRES, 100.0)
        }
        _ => return None,
    })
}

pub(crate) fn looks_like_a_number(word: &str) -> bool {
    !word.starts_with(|first: char| first.is_alphabetic() || first == '_')
        && word.contains(|it: char| it.is_ascii_digit())
}

/// The number, if RON reads `word` as one in tens.
pub(crate) fn plain(word: &str) -> Option<f64> {
    word.replace('_', "").trim_end_matches("f32").trim_end_matches("f64").parse().ok()
}

pub(crate) fn is_plain(word: &str) -> bool {
    plain(word).is_some() || word.strip_prefix("0x").is_some_and(|digits| u32::from_str_radix(digits, 16).is_ok())
}

/// `1200` for `1.200`, which is how much of the world writes it.
pub(crate) fn as_thousands(word: &str) -> Option<f32> {
    let (head, tail) = word.split_once('.')?;
    let is_so = (1..=3).contains(&head.len()) && !head.starts_with('0') && tail.len() == 3;
    format!("{head}{tail}").parse::<u32>().ok().filter(|_| is_so).map(|number| number as f32)
}

/// `text` is not plain, and is the value of `field`.
pub(crate) fn diagnose(text: &str, field: &str) -> Phrase {
    let text = text.split_whitespace().collect::<Vec<_>>().join(" ");
    let is_figure =
        |letter: char| letter.is_ascii_digit() || ".,".contains(letter) || THOUSANDS_MARKS.contains(&letter);
    let figures = text[..text.find(|letter| !is_figure(letter)).unwrap_or(text.len())]
        .trim_end_matches(|it: char| !it.is_ascii_digit());
    let unit = text[figures.len()..].trim().trim_end_matches('.').to_lowercase();
    if field.contains("hour") || ["am", "pm"].contains(&unit.as_str()) {
        return phrase!("fault-clock", text = text);
    }
    if let Some(Ok(colour)) =
        text.strip_prefix('#').filter(|hex| hex.len() == 6).map(|hex| u32::from_str_radix(hex, 16))
    {
        let [_, red, green, blue] = colour.to_be_bytes();
        return phrase!("fault-hex-colour", text = text, meant = format!("({red}, {green}, {blue})"));
    }
    if let Some((min, max)) = range(&text) {
        return phrase!("fault-dash-range", text = text, min = min, max = max);
    }
    let Some(number) = meant(figures) else { return phrase!("fault-number", text = text) };
    let rounded = |number: f64| (number * 1000.0).round() / 1000.0;
    match unit.as_str() {
        "" if as_thousands(&figures.replace(',', ".")).is_some() => {
            phrase!("fault-ambiguous-comma", text = text, whole = number, fraction = number / 1000.0)
        }
        "" if number.fract() == 0.0 && !figures.ends_with(",0") => {
            phrase!("fault-thousands", text = text, meant = number)
        }
        "" => phrase!("fault-decimal-comma", text = text, meant = number),
        "%" if field != "dart_rate" => phrase!("fault-percent", text = text, meant = rounded(number / 100.0)),
        // The letter O is typed for a nought.
        _ if unit.contains(|letter: char| letter.is_ascii_digit()) || unit.trim_matches(['o', 'о']).is_empty() => {
            phrase!("fault-number", text = text)
        }
        _ => {
            let converted = unit_of(field).and_then(|(id, kin, own)| {
                let (_, size) = kin.iter().find(|(names, _)| names.split(' ').any(|name| name == unit))?;
                let number = number * size / own;
                Some(phrase!(id, text = text, meant = if kin == GRAMS { number.round() } else { rounded(number) }))
            });
            converted.unwrap_or_else(|| phrase!("fault-unit", text = text, meant = number))
        }
    }
}

/// The two ends of `300-900` and its like.
fn range(text: &str) -> Option<(f64, f64)> {
    let (min, max) =
        ["..=", "...", "..", "…", "-", "–", "—", "~", " to "].into_iter().find_map(|dash| text.split_once(dash))?;
    Some((meant(min.trim())?, meant(max.trim_end_matches(char::is_alphabetic).trim())?))
}

/// The number that a person means by digits and marks. Its last mark begins a fraction unless it parts thousands.
fn meant(figures: &str) -> Option<f64> {
    let groups: Vec<_> = figures.split(|mark| mark == '.' || mark == ',' || THOUSANDS_MARKS.contains(&mark)).collect();
    let marks: Vec<_> = figures.chars().filter(|mark| !mark.is_ascii_digit()).collect();
    let (&last, earlier) = groups.split_last()?;
    let has_fraction = match marks[..] {
        [] => false,
        ['.'] => true,
        [.., mark] => !THOUSANDS_MARKS.contains(&mark) && (last.len() != 3 || mark != marks[0] || groups[0] == "0"),
    };
    let (whole, fraction) = if has_fraction { (earlier, last) } else { (&groups[..], "0") };
    let number = format!("{}.{fraction}", whole.concat()).parse().ok()?;
    (!figures.is_empty() && whole.iter().skip(1).all(|group| group.len() == 3)).then_some(number)
}
