//! Where the window opens: as it was left, or else at a size that suits the screen.

use serde::{Deserialize, Serialize};

use crate::Viewport;

/// The first size and the largest, on a desktop that does not say how large its screens are.
const BLIND_SIZE: (i32, i32) = (1280, 720);
const LARGEST: (i32, i32) = (7680, 4320);
/// Pixels by which a remembered window may overhang the screens, whose room is only known roughly.
const OVERHANG: i64 = 48;

/// A rectangle of the desktop, in the system's own units.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Area {
    pub x: i32,
    pub y: i32,
    pub width: i32,
    pub height: i32,
}

impl Area {
    /// Left, top, right and bottom. They are wide, since a settings file can hold any number.
    fn edges(self) -> [i64; 4] {
        let [x, y, width, height] = [self.x, self.y, self.width, self.height].map(i64::from);
        [x, y, x + width, y + height]
    }

    /// The part that lies in both, if any does.
    pub fn within(self, other: Self) -> Option<Self> {
        let (one, two) = (self.edges(), other.edges());
        let (x, y) = (self.x.max(other.x), self.y.max(other.y));
        let (width, height) = (one[2].min(two[2]) - i64::from(x), one[3].min(two[3]) - i64::from(y));
        (width > 0 && height > 0).then_some(Self { x, y, width: width as i32, height: height as i32 })
    }

    fn pixels(self) -> i64 {
        i64::from(self.width) * i64::from(self.height)
    }

    /// A window of this size, or as much of it as fits, in the middle.
    fn holding(self, (width, height): (i32, i32)) -> Self {
        let (width, height) = (width.min(self.width), height.min(self.height));
        Self { x: self.x + (self.width - width) / 2, y: self.y + (self.height - height) / 2, width, height }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct WindowPlace {
    /// The picture without the frame round it, while the window is neither maximised nor full screen.
    pub area: Area,
    #[serde(default)]
    pub maximised: bool,
}

impl WindowPlace {
    /// `screens` are the room that each has for a window's picture, the main one first.
    pub fn choose(remembered: Option<Self>, screens: &[Area]) -> Self {
        let area = match (remembered.map(|place| at_least_the_minimum(place.area)), screens.first()) {
            (None, None) => Area { x: 0, y: 0, width: BLIND_SIZE.0, height: BLIND_SIZE.1 },
            (None, Some(&main)) => main.holding(first_size(main)),
            (Some(area), None) => Area { width: area.width.min(LARGEST.0), height: area.height.min(LARGEST.1), ..area },
            (Some(area), Some(_)) if is_reachable(area, screens) => area,
            (Some(area), Some(&main)) => {
                let touched = screens.iter().filter_map(|&screen| Some((screen.within(area)?.pixels(), screen)));
                let screen = touched.max_by_key(|&(pixels, _)| pixels).map_or(main, |(_, screen)| screen);
                screen.holding((area.width, area.height))
            }
        };
        Self { area, maximised: remembered.is_some_and(|place| place.maximised) }
    }
}

fn at_least_the_minimum(area: Area) -> Area {
    Area { width: area.width.max(Viewport::SMALLEST.0), height: area.height.max(Viewport::SMALLEST.1), ..area }
}

/// The largest whole scale. Where that is only the first, all the room that there is.
fn first_size(screen: Area) -> (i32, i32) {
    let (width, height) = Viewport::SMALLEST;
    match (screen.width / width).min(screen.height / height) {
        scale @ 2.. => (scale * width, scale * height),
        _ => (screen.width.min(2 * width), screen.height.min(2 * height)),
    }
}

/// Whether most of the window shows, its title can be taken hold of, and the screens could hold all of it.
fn is_reachable(area: Area, screens: &[Area]) -> bool {
    let shown: i64 = screens.iter().filter_map(|screen| screen.within(area)).map(Area::pixels).sum();
    let under: Vec<_> = screens.iter().filter(|screen| screen.within(area).is_some()).map(|it| it.edges()).collect();
    let least = |edge: usize| under.iter().map(|edges| edges[edge]).min().unwrap_or(0);
    let most = |edge: usize| under.iter().map(|edges| edges[edge]).max().unwrap_or(0);
    shown >= area.pixels() / 2
        && i64::from(area.y) + OVERHANG >= least(1)
        && i64::from(area.width) <= most(2) - least(0) + OVERHANG
        && i64::from(area.height) <= most(3) - least(1) + OVERHANG
}

#[cfg(test)]
mod tests {
    use super::*;

    const fn area(x: i32, y: i32, width: i32, height: i32) -> Area {
        Area { x, y, width, height }
    }

    const LAPTOP: Area = area(0, 30, 1366, 697);
    const MONITOR: Area = area(-2560, 30, 2560, 1370);

    fn reopened(left: Area, screens: &[Area]) -> Area {
        WindowPlace::choose(Some(WindowPlace { area: left, maximised: false }), screens).area
    }

    #[test]
    fn the_first_window_is_the_largest_whole_scale_or_fills_a_small_screen() {
        let first = |screen| WindowPlace::choose(None, &[screen]).area;
        assert_eq!(first(MONITOR), area(-2240, 175, 1920, 1080));
        assert_eq!(first(area(0, 30, 1920, 1010)), area(320, 175, 1280, 720));
        assert_eq!(first(LAPTOP), area(43, 30, 1280, 697));
        assert_eq!(first(area(0, 0, 1024, 600)), area(0, 0, 1024, 600));
    }

    #[test]
    fn a_window_opens_as_it_was_left_on_either_screen_or_across_both() {
        for left in [area(100, 60, 900, 500), area(-2000, 200, 1920, 1080), area(-400, 50, 800, 600)] {
            assert_eq!(reopened(left, &[LAPTOP, MONITOR]), left);
        }
    }

    #[test]
    fn a_window_whose_screen_has_gone_or_shrunk_opens_on_one_that_exists() {
        assert_eq!(reopened(area(-2000, 200, 800, 497), &[LAPTOP]), area(283, 130, 800, 497));
        assert_eq!(reopened(area(0, 30, 1440, 810), &[LAPTOP]), LAPTOP);
        assert_eq!(reopened(area(283, -100, 800, 497), &[LAPTOP]), area(283, 130, 800, 497));
    }

    #[test]
    fn absurd_numbers_still_give_a_window_on_the_screen() {
        assert_eq!(reopened(area(i32::MAX, i32::MIN, i32::MAX, i32::MAX), &[LAPTOP]), LAPTOP);
        assert_eq!(reopened(area(10, 40, -5, 0), &[LAPTOP]), area(10, 40, 640, 360));
    }
}
