//! The light in the hut: the day through its window, and by night its stove, lamps and tanks.

use base::{Season, Weather};
use canvas::{Canvas, Colour, dither};
use game::PlayerView;
use game::home::hut::Stand;
use scenery::Light;

use super::shell::roof_at;
use super::{FIRE, FLOOR, Furnishing, LAMP, LANTERN, WINDOW};

/// Darkness is told in this many steps, and the room is painted afresh at each.
const DARKNESS_STEPS: f32 = 8.0;
/// Light falls off in this many bands to a doubling.
const BANDS: f32 = 9.0;
const BY_DAY: [f32; 3] = [0.86, 0.84, 0.86];
const BY_NIGHT: [f32; 3] = [0.36, 0.36, 0.58];
const LAMPLIGHT: [f32; 3] = [1.0, 0.8, 0.42];
const FIRELIGHT: [f32; 3] = [1.0, 0.56, 0.2];
const TANKLIGHT: [f32; 3] = [0.2, 0.62, 0.95];
const SUNLIGHT: [f32; 3] = [0.42, 0.38, 0.24];

/// All that the light depends on.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Lighting {
    darkness: f32,
    /// Hours past noon, while the sun shines in.
    sun: Option<i32>,
    tanks: [bool; Stand::ALL.len()],
    pub(super) snowy: bool,
}

/// A place, a reach in pixels, a strength and a colour.
type Source = ((i32, i32), f32, f32, [f32; 3]);

impl Lighting {
    pub(super) fn of(game: PlayerView) -> Self {
        let conditions = game.conditions();
        let overcast = if conditions.weather == Weather::Clear { 0.0 } else { 0.3 };
        let darkness = (Light::of(conditions).darkness().max(overcast) * DARKNESS_STEPS).round() / DARKNESS_STEPS;
        Self {
            darkness,
            sun: (darkness < overcast + 0.3 && overcast == 0.0).then(|| game.now().hour() as i32 - 12),
            tanks: Stand::ALL.map(|stand| game.hut().tank(stand).is_some()),
            snowy: game.now().season() == Season::Winter,
        }
    }

    pub(super) fn is_dark(self) -> bool {
        self.darkness > 0.25
    }

    /// What lives in the room is only a little dimmed, so that it stands out.
    pub(super) fn on_figures(self, colour: Colour) -> Colour {
        colour.mix(colour.lit([0.9, 0.78, 0.72]), self.darkness)
    }

    fn sources(self) -> Vec<Source> {
        let burning = 0.3 + 0.6 * self.darkness;
        let mut sources = vec![
            (LAMP, 150.0, burning, LAMPLIGHT),
            (LANTERN, 130.0, 0.8 * burning, LAMPLIGHT),
            ((FIRE.centre().0, FLOOR + 12), 110.0, burning, FIRELIGHT),
            ((WINDOW.centre().0, 110), 260.0, 0.4 * burning, LAMPLIGHT),
            (WINDOW.centre(), 300.0, 0.7 * (1.0 - self.darkness), SUNLIGHT),
        ];
        for (stand, _) in Stand::ALL.into_iter().zip(self.tanks).filter(|&(_, stands)| stands) {
            let glass = Furnishing::Stand(stand).place();
            sources.push((glass.centre(), glass.w as f32 * 1.15, 0.9 * self.darkness, TANKLIGHT));
        }
        sources
    }

    /// Whether a pixel of the floor lies in the patch of sun, which has the window's bars across it.
    fn is_sunlit(self, x: i32, y: i32) -> bool {
        let Some(hour) = self.sun else { return false };
        let down = y - FLOOR - 14;
        let across = (x - WINDOW.centre().0 - hour * (down + 22) / 4).abs();
        (0..38).contains(&down) && !(20..23).contains(&down) && (2..WINDOW.w / 2 + down / 3).contains(&across)
    }

    pub(super) fn fall_on(self, picture: &mut Canvas) {
        let ambient = [0, 1, 2].map(|tone| BY_DAY[tone] + (BY_NIGHT[tone] - BY_DAY[tone]) * self.darkness);
        let sources = self.sources();
        picture.recolour(picture.bounds(), |x, y, colour| {
            let indoors = y > roof_at(x) + 6;
            let mut light = ambient;
            let mut add = |tint: [f32; 3], strength: f32| (0..3).for_each(|tone| light[tone] += tint[tone] * strength);
            for &((from_x, from_y), reach, strength, tint) in sources.iter().filter(|_| indoors) {
                let (across, down) = ((x - from_x) as f32, (y - from_y) as f32 * 1.25);
                let near = 1.0 - (across * across + down * down).sqrt() / reach;
                if near > 0.0 {
                    add(tint, (near * near * strength * BANDS + 0.25 + 0.5 * dither(x, y)).floor() / BANDS);
                }
            }
            add(SUNLIGHT, f32::from(self.is_sunlit(x, y)));
            colour.lit(light)
        });
    }
}
