//! Canvases as PNG files.

use image::codecs::png::{CompressionType, FilterType, PngEncoder};
use image::{ColorType, ImageEncoder, ImageError};

use crate::Canvas;

#[derive(Debug, thiserror::Error)]
#[error("the picture cannot be a PNG")]
pub struct PngError(#[from] ImageError);

impl Canvas {
    /// The bytes of a PNG file. Only an empty canvas fails.
    pub fn to_png(&self) -> Result<Vec<u8>, PngError> {
        let mut file = Vec::new();
        // Enlarged pixels repeat the row above, so trying the other filters would only cost time.
        let encoder = PngEncoder::new_with_quality(&mut file, CompressionType::Fast, FilterType::Up);
        encoder.write_image(self.bytes(), self.width() as u32, self.height() as u32, ColorType::Rgba8)?;
        Ok(file)
    }
}
