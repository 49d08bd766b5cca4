//! A pixel buffer with shapes, ramps, dither, text-grid sprites and bitmap text.

mod buffer;
mod colour;
mod font;
mod handwriting;
mod noise;
mod png;
mod rect;
pub mod rows;
mod shapes;
mod sheet;
mod wrap;

pub use crate::png::PngError;
pub use buffer::Canvas;
pub use colour::{Colour, dither, hex, shade};
pub use font::{Font, FontError};
pub use noise::{fractal, grain, noise};
pub use rect::Rect;
pub use sheet::{Sheet, SheetError, SheetProblem};
