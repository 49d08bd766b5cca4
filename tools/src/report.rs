//! Measured figures beside their targets.

use std::ops::{Bound, RangeBounds};

use anyhow::{Result, ensure};
use serde_json::Map;

/// A name, and the function that measures its figures.
pub(crate) type Section = (&'static str, fn(&mut Report));

pub struct Report {
    figures: Map<String, serde_json::Value>,
    quiet: bool,
    misses: usize,
    most_albums: u64,
}

impl Report {
    /// Runs and prints the chosen sections. True if every target was met.
    pub fn run(sections: &[Section], only: &str, json: bool, most_albums: Option<u64>) -> Result<bool> {
        let names: Vec<_> = sections.iter().map(|&(name, _)| name).collect();
        ensure!(
            names.iter().any(|name| name.contains(only)),
            "no section is called \"{only}\": there are {}",
            names.join(", ")
        );
        let most_albums = most_albums.unwrap_or(u64::MAX);
        let mut report = Self { figures: Map::new(), quiet: json, misses: 0, most_albums };
        for (name, measure) in sections.iter().filter(|(name, _)| name.contains(only)) {
            report.print(format!("\n{name}"));
            measure(&mut report);
        }
        report.print(format!("\n{} of the targets missed", report.misses));
        if json {
            println!("{:#}", serde_json::Value::Object(report.figures));
        }
        Ok(report.misses == 0)
    }

    /// How many albums a section tries: `all`, unless fewer were asked for. It is reported as the figure `key`.
    pub(crate) fn albums(&mut self, key: &str, all: u64) -> u64 {
        let count = all.min(self.most_albums);
        self.figure(key, count as f64);
        count
    }

    /// A figure with no target, such as a baseline. `key` is in snake case and ends with its unit.
    pub(crate) fn figure(&mut self, key: &str, value: f64) {
        self.target(key, value, ..);
    }

    pub(crate) fn target(&mut self, key: &str, value: f64, wanted: impl RangeBounds<f64>) {
        let target = match (wanted.start_bound(), wanted.end_bound()) {
            (Bound::Unbounded, Bound::Unbounded) => String::new(),
            (Bound::Unbounded, Bound::Excluded(most)) => format!("under {most}"),
            (Bound::Unbounded, Bound::Included(most)) => format!("at most {most}"),
            (Bound::Included(least) | Bound::Excluded(least), Bound::Unbounded) => format!("at least {least}"),
            (Bound::Included(least) | Bound::Excluded(least), Bound::Included(most) | Bound::Excluded(most)) => {
                format!("{least} to {most}")
            }
        };
        let missed = !wanted.contains(&value);
        self.misses += usize::from(missed);
        self.print(format!("  {key:<52}{value:>11.3}  {target}{}", if missed { "  MISSED" } else { "" }));
        self.figures.insert(key.to_owned(), value.into());
    }

    /// Figures that could not be measured count as missed.
    pub(crate) fn attempt(&mut self, measure: fn(&mut Self) -> Result<()>) {
        if let Err(error) = measure(self) {
            self.misses += 1;
            eprintln!("  not measured: {error:#}");
        }
    }

    fn print(&self, line: String) {
        if !self.quiet {
            println!("{}", line.trim_end());
        }
    }
}
