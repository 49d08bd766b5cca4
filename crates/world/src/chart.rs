//! A water's bottom, drawn in text at four metres to a letter and refined into cells of one metre.

use base::{Bed, Cover, Rng, hash};
use serde::Deserialize;

use crate::{Cell, Point};

const METRES_PER_LETTER: usize = 4;
/// How far, in letters, the border of a patch strays from the chart's squares.
const RAGGEDNESS: f32 = 0.4;
/// The share of the first letter's depth that is left at the shore.
const SHORE_DEPTH: f32 = 0.35;

#[derive(Debug, PartialEq, Eq, thiserror::Error)]
pub enum ChartError {
    #[error("the {0} chart must have rows of one length, and the size of the depth chart")]
    Shape(&'static str),
    #[error("'{1}' means nothing in the {0} chart")]
    Letter(&'static str, char),
    #[error("a water needs at least one spot")]
    NoSpots,
}

/// Three maps of one size, with the near bank at the bottom.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Chart {
    /// Metres for each step of `depth`, whose letters count `1`-`9` and then `a`-`z`.
    depth_step: f32,
    depth: Vec<String>,
    /// `.` silt, `s` sand, `g` gravel, `R` rock.
    bed: Vec<String>,
    /// `.` open, `w` weed, `o` lilies, `|` reeds, `x` snags.
    cover: Vec<String>,
}

/// Cells row by row from the near bank.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Grid {
    pub(crate) columns: usize,
    pub(crate) rows: usize,
    pub(crate) cells: Vec<Cell>,
}

struct Map<T>(Vec<Vec<T>>);

impl<T: Copy> Map<T> {
    fn at(&self, column: f32, row: f32) -> T {
        let row = &self.0[(row as usize).min(self.0.len() - 1)];
        row[(column as usize).min(row.len() - 1)]
    }
}

impl Map<f32> {
    fn smooth(&self, column: f32, row: f32) -> f32 {
        let (column, row) = ((column - 0.5).max(0.0), (row - 0.5).max(0.0));
        let blend = |from: f32, to: f32, at: f32| from + (to - from) * (at - libm::floorf(at));
        let along = |row| blend(self.at(column, row), self.at(column + 1.0, row), column);
        blend(along(row), along(row + 1.0), row)
    }
}

impl Chart {
    /// `current` gives the flow at a place from the depth there.
    pub(crate) fn refine(&self, name: &str, current: impl Fn(Point, f32) -> f32) -> Result<Grid, ChartError> {
        let depths = self.read("depth", &self.depth, |letter| {
            letter.to_digit(36).filter(|&steps| steps > 0).map(|steps| steps as f32 * self.depth_step)
        })?;
        let beds = self.read("bed", &self.bed, |letter| ".sgR".find(letter).map(|index| Bed::ALL[index]))?;
        let covers = self.read("cover", &self.cover, |letter| ".wo|x".find(letter).map(|index| Cover::ALL[index]))?;
        let (columns, rows) = (depths.0[0].len() * METRES_PER_LETTER, depths.0.len() * METRES_PER_LETTER);
        let mut rng = Rng::new(hash(name), "chart");
        let cell = |index: usize| {
            let place = Point::new((index % columns) as f32 + 0.5, (index / columns) as f32 + 0.5);
            let (column, row) = (place.x / METRES_PER_LETTER as f32, place.y / METRES_PER_LETTER as f32);
            let depth = depths.smooth(column, row) * (SHORE_DEPTH + (1.0 - SHORE_DEPTH) * 2.0 * row).min(1.0);
            let [column, row] = [column, row].map(|exact| exact + rng.between(-RAGGEDNESS, RAGGEDNESS));
            Cell { depth, bed: beds.at(column, row), cover: covers.at(column, row), current: current(place, depth) }
        };
        Ok(Grid { columns, rows, cells: (0..columns * rows).map(cell).collect() })
    }

    fn read<T>(
        &self,
        name: &'static str,
        rows: &[String],
        meaning: impl Fn(char) -> Option<T>,
    ) -> Result<Map<T>, ChartError> {
        let width = self.depth.first().map_or(0, |row| row.chars().count());
        if width == 0 || rows.len() != self.depth.len() || rows.iter().any(|row| row.chars().count() != width) {
            return Err(ChartError::Shape(name));
        }
        let read_row =
            |row: &String| row.chars().map(|letter| meaning(letter).ok_or(ChartError::Letter(name, letter))).collect();
        rows.iter().rev().map(read_row).collect::<Result<_, _>>().map(Map)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn refine(depth: &str, bed: &str) -> Result<Grid, ChartError> {
        let text = format!(r#"(depth_step: 0.5, depth: {depth}, bed: {bed}, cover: [".", "."])"#);
        ron::from_str::<Chart>(&text).unwrap().refine("test", |_, _| 0.0)
    }

    #[test]
    fn the_last_row_is_the_near_bank_and_depth_slopes_between_letters() {
        let grid = refine(r#"["a", "2"]"#, r#"["R", "s"]"#).unwrap();
        let outward: Vec<_> = grid.cells.iter().step_by(grid.columns).collect();
        assert!(outward.windows(2).all(|pair| pair[0].depth <= pair[1].depth));
        assert_eq!((outward[0].bed, outward[7].bed, outward[7].depth), (Bed::Sand, Bed::Rock, 5.0));
    }

    #[test]
    fn a_bad_chart_is_named() {
        assert_eq!(refine(r#"["1", "1"]"#, r#"["s"]"#), Err(ChartError::Shape("bed")));
        assert_eq!(refine(r#"["1", "0"]"#, r#"["s", "s"]"#), Err(ChartError::Letter("depth", '0')));
    }
}
