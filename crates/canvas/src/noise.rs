//! Repeatable noise for pictures. Every function answers between 0 and 1.

/// An unrelated value for each whole point.
#[inline]
pub fn grain(x: i32, y: i32, seed: u32) -> f32 {
    let mut bits =
        (x as u32).wrapping_mul(0x85eb_ca6b) ^ (y as u32).wrapping_mul(0xc2b2_ae35) ^ seed.wrapping_mul(0x27d4_eb2f);
    bits = (bits ^ bits >> 15).wrapping_mul(0x2c1b_3c6d);
    bits = (bits ^ bits >> 12).wrapping_mul(0x297a_2d39);
    (bits >> 8) as f32 / (1 << 24) as f32
}

/// Smooth hills about one unit wide.
#[inline]
pub fn noise(x: f32, y: f32, seed: u32) -> f32 {
    let ((column, across), (row, down)) = (split(x), split(y));
    let along = |row| {
        let left = grain(column, row, seed);
        left + (grain(column + 1, row, seed) - left) * across
    };
    let upper = along(row);
    upper + (along(row + 1) - upper) * down
}

/// The cell of a coordinate and the eased position within it.
#[inline]
fn split(coordinate: f32) -> (i32, f32) {
    // `floor` is a library call on plain x86-64, and this runs for every pixel of a landscape.
    let cell = coordinate as i32 - i32::from(coordinate < 0.0);
    let within = coordinate - cell as f32;
    (cell, within * within * (3.0 - 2.0 * within))
}

/// Noise with `octaves` layers, each twice as fine and half as strong as the last.
#[inline]
pub fn fractal(x: f32, y: f32, seed: u32, octaves: u32) -> f32 {
    let (mut sum, mut total) = (0.0, 0.0);
    for octave in 0..octaves {
        let scale = (1 << octave) as f32;
        sum += noise(x * scale, y * scale, seed.wrapping_add(octave * 101)) / scale;
        total += 1.0 / scale;
    }
    sum / total
}
