//! The plants of the aquarium's tanks.

use canvas::{Canvas, Colour, Rect, hex};

/// Rows from the bed to just under the surface.
const TO_THE_SURFACE: i32 = 164;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Plant {
    Grass,
    /// A stem with whorls of fine leaves.
    Milfoil,
    Lily,
    /// Long blades that lie over in the current.
    Streamer,
    Reed,
    Kelp,
    Coral,
}

impl Plant {
    /// In shadow and in the light. Corals differ by their number.
    pub(super) fn colours(self, nth: i32) -> [Colour; 2] {
        match self {
            Self::Grass | Self::Streamer => [0x24704c, 0x6cc060],
            Self::Milfoil if nth % 4 == 0 => [0x844048, 0xd88060],
            Self::Milfoil | Self::Lily => [0x1c6850, 0x58b460],
            Self::Reed => [0x586030, 0xb0b050],
            Self::Kelp => [0x6c6020, 0xc8a838],
            Self::Coral => [[0xb03c68, 0xff8c98], [0xc06030, 0xffc060], [0x7048b0, 0xc898f0]][nth as usize % 3],
        }
        .map(hex)
    }

    /// `stature` is a share of its full height, and `phase` that of its swaying, in radians.
    pub(super) fn paint(self, canvas: &mut Canvas, (x, y): (i32, i32), stature: f32, colours: [Colour; 2], phase: f32) {
        let ([dark, light], tall) = (colours, |rows: f32| (rows * stature) as i32);
        // Each row of a stem that leans and sways by so many pixels at its tip.
        let stem = |height: i32, lean: f32, sway: f32| {
            (0..height).map(move |up| {
                let grown = up as f32 / height as f32;
                (up, x + (grown * (lean * grown + sway * (phase + lean - up as f32 * 0.07).sin())) as i32, y - up)
            })
        };
        let mut blade = |height: i32, lean: f32, sway: f32, girth: i32| {
            for (up, x, y) in stem(height, lean, sway) {
                canvas.fill(Rect::new(x, y, 1 + girth * (height - up + 4) / (height + 4), 1), dark);
                canvas.dot(x, y, light);
            }
        };
        match self {
            Self::Grass => {
                let blades = [(44.0, -11.0), (66.0, -3.0), (56.0, 6.0), (36.0, 14.0)];
                blades.into_iter().for_each(|(rows, lean)| blade(tall(rows), lean * stature, 4.0, 2));
            }
            Self::Streamer => {
                let blades = [(92.0, 38.0), (70.0, 46.0), (48.0, 41.0)];
                blades.into_iter().for_each(|(rows, lean)| blade(tall(rows), lean, 7.0, 3));
            }
            Self::Reed => {
                blade(TO_THE_SURFACE + 12, 26.0 * stature - 20.0, 1.0, 3);
                blade(tall(120.0), 19.0, 3.0, 2);
            }
            Self::Lily => {
                blade(TO_THE_SURFACE, 0.0, 5.0, 1);
                let Some((_, x, y)) = stem(TO_THE_SURFACE, 0.0, 5.0).next_back() else { return };
                canvas.ellipse(Rect::new(x - 16, y - 4, 33, 8), dark);
                canvas.ellipse(Rect::new(x - 15, y - 5, 30, 5), light);
            }
            Self::Milfoil => {
                let height = tall(96.0);
                for (up, x, y) in stem(height, 4.0, 5.0) {
                    canvas.dot(x, y, dark);
                    let reach = if up % 4 == 3 { 2 + (height - up).min(30) / 6 } else { 0 };
                    canvas.line((x, y), (x + reach, y - reach / 2), dark);
                    canvas.line((x, y), (x - reach, y - reach / 2), light);
                }
            }
            Self::Kelp => {
                for (up, x, y) in stem(tall(170.0), 8.0, 8.0) {
                    canvas.fill(Rect::new(x, y, 2, 1), dark);
                    if up % 9 == 8 {
                        let (x, y, side) = (x as f32, y as f32, if up % 18 == 8 { 1.0 } else { -1.0 });
                        let tip = (x + 15.0 * side, y - 15.0 + 3.0 * (phase + up as f32).sin());
                        canvas.polygon(&[(x, y), (x + 11.0 * side, y - 3.0), tip], dark);
                        canvas.polygon(&[(x, y), (x + 4.0 * side, y - 10.0), tip], light);
                    }
                }
            }
            Self::Coral => branch(canvas, (x as f32, y as f32), 0.04 * phase.sin(), 16.0 * stature, 3, colours),
        }
    }
}

fn branch(canvas: &mut Canvas, (x, y): (f32, f32), angle: f32, length: f32, forks: i32, colours: [Colour; 2]) {
    let tip = (x + angle.sin() * length, y - angle.cos() * length);
    for aside in (0..2 + forks / 2).rev() {
        let colour = colours[usize::from(aside == 0 || forks == 0)];
        canvas.line((x as i32 + aside, y as i32), (tip.0 as i32 + aside, tip.1 as i32), colour);
    }
    for (turn, share) in [(-0.5, 0.82), (0.45, 0.72)].into_iter().filter(|_| forks > 0) {
        branch(canvas, tip, angle + turn, length * share, forks - 1, colours);
    }
}
