//! Canvases as PNG files.

use image::codecs::png::PngEncoder;
use image::{ExtendedColorType, ImageEncoder};

use crate::Canvas;

#[derive(Debug, thiserror::Error)]
#[error("the picture cannot be a PNG: {0}")]
pub struct PngError(image::ImageError);

impl Canvas {
    /// The bytes of a PNG file. Only an empty canvas fails.
    pub fn to_png(&self) -> Result<Vec<u8>, PngError> {
        let mut file = Vec::new();
        PngEncoder::new(&mut file)
            .write_image(self.bytes(), self.width() as u32, self.height() as u32, ExtendedColorType::Rgba8)
            .map_err(PngError)?;
        Ok(file)
    }
}
