//! The fields of a row of `Data/Fish`.

use std::collections::BTreeSet;

use base::{Hours, Motion, Season, Span};

use super::spawns::seasons_in;
use crate::species::LONGEST;

const CENTIMETRES_PER_INCH: f32 = 2.54;
const ROD_FIELDS: usize = 13;
const TRAP_FIELDS: usize = 7;
/// Stardew's day runs from six in the morning until two at night.
const WHOLE_DAY: (u32, u32) = (600, 2600);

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
    pub(super) hours: Hours,
    pub(super) seasons: BTreeSet<Season>,
    /// `None` if it bites in any weather.
    pub(super) rainy: Option<bool>,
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
            !matches!(field.to_lowercase().as_str(), "" | "true" | "false") && field.parse::<f32>().is_err()
        };
        let translated_name = fields[needed..].iter().rfind(is_name).cloned();
        let mut row = Fields { fields, remarks: Vec::new() };
        let (catch, chance, length) = match is_trap {
            true => (Catch::Trap { water: fields[4].clone() }, row.number(2, "chance")?, row.length(5)?),
            false => (Catch::Rod(row.rod()?), row.number(10, "chance")?, row.length(3)?),
        };
        Ok(Self { translated_name, chance, length, catch, remarks: row.remarks })
    }
}

impl Fields<'_> {
    fn fault(&self, index: usize, name: &str, why: &str) -> String {
        let text = &self.fields[index];
        let why = if text.contains("{{") { "a token whose value only the game knows" } else { why };
        format!("field {index} ({name}) is \"{text}\", {why}")
    }

    fn number(&self, index: usize, name: &str) -> Result<f32, String> {
        let number = self.fields[index].replace(',', ".").parse::<f32>().ok().filter(|number| number.is_finite());
        match number.ok_or_else(|| self.fault(index, name, "which is not a number"))? {
            ..0.0 => Err(self.fault(index, name, "which is negative")),
            number => Ok(number),
        }
    }

    fn length(&mut self, index: usize) -> Result<Span<f32>, String> {
        let (min, max) = (self.number(index, "min size")?, self.number(index + 1, "max size")?);
        if min > max {
            self.remarks.push(format!("its sizes, {min} to {max}, run backwards and are swapped"));
        }
        if min.max(max) * CENTIMETRES_PER_INCH > LONGEST {
            self.remarks.push(format!("its length is cut to {LONGEST} cm"));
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
        let rainy = match self.fields[7].to_lowercase().as_str() {
            "sunny" => Some(false),
            "rainy" => Some(true),
            "both" => None,
            _ => {
                self.remarks.push(self.fault(7, "weather", "which is unknown") + ", so any will do");
                None
            }
        };
        Ok(Rod {
            difficulty,
            motion: motion.unwrap_or(Motion::Mixed),
            hours: self.hours(5).ok_or_else(|| self.fault(5, "times", "which is not pairs such as 600 1900"))?,
            seasons: seasons_in(&self.fields[6]),
            rainy,
            distance: self.number(9, "max depth")?,
            shyness: self.number(11, "depth multiplier")?,
            level: self.number(12, "fishing level")?,
            first_catch: self.fields.get(ROD_FIELDS).is_some_and(|field| field.eq_ignore_ascii_case("true")),
        })
    }

    /// Widened to whole hours.
    fn hours(&self, index: usize) -> Option<Hours> {
        let times =
            self.fields[index].split_whitespace().map(|time| time.parse().ok().filter(|&time: &u32| time <= 3000));
        let times: Vec<_> = times.collect::<Option<_>>()?;
        let (pairs, odd) = times.as_chunks();
        let span = |&[from, until]: &[u32; 2]| match from <= WHOLE_DAY.0 && until >= WHOLE_DAY.1 {
            true => (0, 24),
            false => ((from / 100) as u8, until.div_ceil(100) as u8),
        };
        Some(Hours::from(Vec::from_iter(pairs.iter().map(span)))).filter(|hours| odd.is_empty() && hours.count() > 0)
    }
}
