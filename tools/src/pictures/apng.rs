//! PNG files that are small enough for a README.

use std::collections::BTreeMap;

use anyhow::{Context, Result};
use canvas::{Canvas, Colour};
use png::{BlendOp, ColorType, Compression, Encoder, Filter};

/// The ink that leaves a pixel as the frame before had it. Every other is a colour.
const UNCHANGED: u8 = u8::MAX;
/// A pixel that is this near to what it should be is left alone. Most of the water's shimmer is.
const NEAR_ENOUGH: u32 = 650;
/// The last frame stands this long before the loop begins again.
const LAST_SECONDS: u16 = 2;

type Rgb = [u8; 3];

pub(super) fn still(picture: &Canvas) -> Result<Vec<u8>> {
    let mut file = Vec::new();
    let mut writer = encoder(&mut file, picture, ColorType::Rgb).write_header()?;
    writer.write_image_data(picture.pixels().iter().map(rgb).collect::<Vec<_>>().as_flattened())?;
    writer.finish()?;
    Ok(file)
}

pub(super) fn looping(frames: &[Canvas], per_second: u16) -> Result<Vec<u8>> {
    let (first, palette) = (frames.first().context("there are no frames")?, Palette::of(frames));
    let mut file = Vec::new();
    let mut encoder = encoder(&mut file, first, ColorType::Indexed);
    encoder.set_palette([palette.colours.as_flattened(), &[0; 3]].concat());
    encoder.set_trns(Vec::from_iter((0..=u8::MAX).map(|ink| if ink == UNCHANGED { 0 } else { u8::MAX })));
    encoder.set_animated(frames.len() as u32, 0)?;
    encoder.set_frame_delay(1, per_second)?;
    encoder.set_blend_op(BlendOp::Over)?;
    let mut writer = encoder.write_header()?;
    let mut showing = vec![None; first.pixels().len()];
    for (number, frame) in (1..).zip(frames) {
        if number == frames.len() {
            writer.set_frame_delay(LAST_SECONDS, 1)?;
        }
        writer.write_image_data(&palette.changes(frame, &mut showing))?;
    }
    writer.finish()?;
    Ok(file)
}

fn encoder<'a>(file: &'a mut Vec<u8>, picture: &Canvas, colour: ColorType) -> Encoder<'static, &'a mut Vec<u8>> {
    let mut encoder = Encoder::new(file, picture.width() as u32, picture.height() as u32);
    encoder.set_color(colour);
    encoder.set_compression(Compression::High);
    // Prediction suits photographs. It only scrambles pixel art's repeats.
    encoder.set_filter(Filter::NoFilter);
    encoder
}

struct Palette {
    colours: [Rgb; UNCHANGED as usize],
    /// The nearest to each colour of the frames.
    inks: BTreeMap<Rgb, u8>,
}

impl Palette {
    /// Each new colour is the one that is worst served so far, by its error and by how much of it there is.
    fn of(frames: &[Canvas]) -> Self {
        let mut counts = BTreeMap::<Rgb, u64>::new();
        frames.iter().flat_map(Canvas::pixels).for_each(|pixel| *counts.entry(rgb(pixel)).or_default() += 1);
        let mut served: Vec<_> =
            counts.into_iter().map(|(colour, count)| (colour, count.isqrt(), u32::MAX, 0)).collect();
        let colours = std::array::from_fn(|new| {
            let worst = served.iter().max_by_key(|&&(_, weight, error, _)| weight * u64::from(error));
            let chosen = worst.map_or([0; 3], |&(colour, ..)| colour);
            for (colour, _, error, ink) in &mut served {
                (*error, *ink) = (*error, *ink).min((distance(*colour, chosen), new as u8));
            }
            chosen
        });
        Self { colours, inks: served.into_iter().map(|(colour, _, _, ink)| (colour, ink)).collect() }
    }

    /// The inks that turn what is `showing` into nearly `frame`.
    fn changes(&self, frame: &Canvas, showing: &mut [Option<Rgb>]) -> Vec<u8> {
        let mut last = 0;
        let ink = |(pixel, showing): (&Colour, &mut Option<Rgb>)| {
            let nearest = self.inks[&rgb(pixel)];
            let error = |colour| distance(colour, self.colours[usize::from(nearest)]);
            if showing.is_some_and(|showing| error(showing) <= NEAR_ENOUGH) {
                return UNCHANGED;
            }
            // A run of one ink packs better than a run of its neighbours.
            if error(self.colours[usize::from(last)]) > NEAR_ENOUGH / 3 {
                last = nearest;
            }
            *showing = Some(self.colours[usize::from(last)]);
            last
        };
        frame.pixels().iter().zip(showing).map(ink).collect()
    }
}

fn rgb(colour: &Colour) -> Rgb {
    let [red, green, blue, _] = colour.channels();
    [red, green, blue]
}

fn distance(a: Rgb, b: Rgb) -> u32 {
    a.into_iter().zip(b).map(|(a, b)| u32::from(a.abs_diff(b)).pow(2)).sum()
}
