//! Canvases as PNG files.

use png::{ColorType, Compression, Encoder, EncodingError, Filter};

use crate::Canvas;

#[derive(Debug, thiserror::Error)]
#[error("the picture cannot be a PNG")]
pub struct PngError(#[from] EncodingError);

impl Canvas {
    /// The bytes of a PNG file. Only an empty canvas fails.
    pub fn to_png(&self) -> Result<Vec<u8>, PngError> {
        let mut file = Vec::new();
        let mut encoder = Encoder::new(&mut file, self.width() as u32, self.height() as u32);
        encoder.set_color(ColorType::Rgba);
        encoder.set_compression(Compression::Fast);
        // Enlarged pixels repeat the row above, so trying the other filters would only cost time.
        encoder.set_filter(Filter::Up);
        let mut writer = encoder.write_header()?;
        writer.write_image_data(self.bytes())?;
        writer.finish()?;
        Ok(file)
    }
}
