//! The fields of a row of `Data/Fish`.

use base::{Motion, Span};

use super::times::{Sky, Times, is_on_the_hour};
use super::tokens::overlap;
use crate::species::LONGEST;

const CENTIMETRES_PER_INCH: f32 = 2.54;
const ROD_FIELDS: usize = 13;
const TRAP_FIELDS: usize = 7;
/// What may stand for the last field's yes or no. Any other word there is a translated name.
const ANSWERS: &str = "true, false, yes, no, null, none, t, f, y, n";

/// Whether a word is `true` or `false` with at most one slip of the hand.
fn is_near_a_flag(word: &str) -> bool {
    ["true", "false"].iter().any(|flag| strsim::osa_distance(flag, &word.to_lowercase()) <= 1)
}

pub(super) struct Row {
    /// What a translated file adds at the end.
    pub(super) translated_name: Option<String>,
    pub(super) chance: f32,
    /// In centimetres.
    pub(super) length: Span<f32>,
    pub(super) catch: Catch,
    /// What was odd, and how it was taken.
    pub(super) remarks: Vec<String>,
}

pub(super) enum Catch {
    Rod(Rod),
    Trap { water: String },
}

pub(super) struct Rod {
    pub(super) difficulty: f32,
    pub(super) motion: Motion,
    /// Its hours and weather.
    pub(super) times: Times,
    /// `None` if they cannot be read.
    pub(super) seasons: Option<Times>,
    pub(super) distance: f32,
    pub(super) shyness: f32,
    pub(super) level: f32,
    pub(super) first_catch: bool,
}

struct Fields<'a> {
    fields: &'a [String],
    remarks: Vec<String>,
}

impl Row {
    /// The error says why the row cannot be read.
    pub(super) fn read(fields: &[String]) -> Result<Self, String> {
        let is_trap = fields.get(1).is_some_and(|kind| kind.eq_ignore_ascii_case("trap"));
        let needed = if is_trap { TRAP_FIELDS } else { ROD_FIELDS };
        match fields.len() {
            1 => return Err("it is not a row of fields between slashes".to_owned()),
            count if count < needed => return Err(format!("it has {count} fields, and needs {needed}")),
            _ => {}
        }
        let is_name = |field: &&String| {
            let word = field.trim_matches(|letter: char| !letter.is_alphabetic());
            !word.is_empty() && !overlap(word, ANSWERS) && !is_near_a_flag(word)
        };
        let translated_name = fields[needed..].iter().rfind(is_name).cloned();
        let mut row = Fields { fields, remarks: Vec::new() };
        let (catch, chance, length) = match is_trap {
            true => (Catch::Trap { water: fields[4].clone() }, row.number(2, "chance")?, row.length(5)?),
            false => (Catch::Rod(row.rod()?), row.number(10, "chance")?, row.length(3)?),
        };
        if chance > 1.0 {
            row.remarks.push(format!("the chance, {chance}, is more than 1, and is taken as 1"));
        }
        let is_flag = |field: &String| field.is_empty() || overlap(field, "true, false");
        let is_unread = |field: &&String| !is_flag(field) && Some(*field) != translated_name.as_ref();
        row.remarks.extend(fields[needed..].iter().filter(is_unread).map(|field| match is_near_a_flag(field) {
            true => format!("the field \"{field}\" may be a slip for true or false, and is left out"),
            false => format!("the field \"{field}\" is left out"),
        }));
        Ok(Self { translated_name, chance, length, catch, remarks: row.remarks })
    }
}

impl Fields<'_> {
    fn fault(&self, index: usize, name: &str, why: &str) -> String {
        let text = &self.fields[index];
        let why = match text.rsplit_once("{{").map(|(_, innermost)| innermost.split(':').next().unwrap_or_default()) {
            Some(token) if overlap(token, "Query, Round") => "which cannot be worked out",
            Some(_) => "a token whose value only the game knows",
            None => why,
        };
        format!("field {index} ({name}) is \"{text}\", {why}")
    }

    fn number(&mut self, index: usize, name: &str) -> Result<f32, String> {
        if self.fields[index].contains(',') {
            self.remarks.push(self.fault(index, name, "whose comma is taken as a point"));
        }
        let number = self.fields[index].replace(',', ".").parse::<f32>().ok().filter(|number| number.is_finite());
        match number.ok_or_else(|| self.fault(index, name, "which is not a number"))? {
            ..0.0 => Err(self.fault(index, name, "which is negative")),
            number => Ok(number),
        }
    }

    fn length(&mut self, index: usize) -> Result<Span<f32>, String> {
        let (min, max) = (self.number(index, "min size")?, self.number(index + 1, "max size")?);
        if min > max {
            self.remarks.push(format!("the sizes, {min} to {max}, run backwards and are swapped"));
        }
        if min.max(max) * CENTIMETRES_PER_INCH > LONGEST {
            self.remarks.push(format!("the length is cut to {LONGEST} cm"));
        }
        let centimetres = |inches: f32| ((inches * CENTIMETRES_PER_INCH * 100.0).round() / 100.0).clamp(0.5, LONGEST);
        Ok(Span::new(centimetres(min.min(max)), centimetres(min.max(max))))
    }

    fn rod(&mut self) -> Result<Rod, String> {
        let difficulty = self.number(1, "difficulty")?;
        let motion = Motion::ALL.into_iter().find(|motion| motion.key().eq_ignore_ascii_case(&self.fields[2]));
        if motion.is_none() {
            self.remarks.push(self.fault(2, "motion", "which is unknown") + ", so it is mixed");
        }
        let weather = match self.fields[7].to_lowercase().as_str() {
            "sunny" => !Times::under(Sky::is_wet),
            "rainy" => Times::under(Sky::is_wet),
            "both" => Times::ALWAYS,
            _ => {
                self.remarks.push(self.fault(7, "weather", "which is unknown") + ", so any will do");
                Times::ALWAYS
            }
        };
        Ok(Rod {
            difficulty,
            motion: motion.unwrap_or(Motion::Mixed),
            times: weather
                & self.hours(5).ok_or_else(|| self.fault(5, "times", "which is not pairs such as 600 1900"))?,
            seasons: Times::named_seasons(&self.fields[6]),
            distance: self.number(9, "max depth")?,
            shyness: self.number(11, "depth multiplier")?,
            level: self.number(12, "fishing level")?,
            first_catch: self.fields.get(ROD_FIELDS).is_some_and(|field| field.eq_ignore_ascii_case("true")),
        })
    }

    fn hours(&mut self, index: usize) -> Option<Times> {
        let times = Vec::from_iter(self.fields[index].split_whitespace());
        if !times.iter().all(|time| is_on_the_hour(time)) {
            self.remarks.push("the times are widened to whole hours".to_owned());
        }
        let (pairs, odd) = times.as_chunks();
        let hours = pairs.iter().try_fold(Times::NEVER, |all, [from, until]| Some(all | Times::between(from, until)?));
        hours.filter(|&hours| odd.is_empty() && hours != Times::NEVER)
    }
}
