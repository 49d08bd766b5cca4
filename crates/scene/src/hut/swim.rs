//! The eight ways of moving about a tank. A place is a function of the step, so nothing has to be kept.

use base::Aquarium;
use canvas::{grain, noise};

/// A dart takes this share of its leg of the journey, and the fish rests for the remainder.
const DART_SHARE: f32 = 0.22;
/// A fish with this dart rate would dart on every leg.
const ALWAYS_DARTING: f32 = 220.0;
const TURNING_STEPS: u32 = 7;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Place {
    /// From 0, against the left glass, to 1.
    pub(crate) across: f32,
    /// From 0, at the surface, to 1, on the bed.
    pub(crate) down: f32,
    pub(crate) faces_left: bool,
    pub(crate) turning: bool,
    pub(crate) moving: bool,
    pub(crate) darting: bool,
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Swimmer {
    pub(crate) way: Aquarium,
    pub(crate) dart_rate: u8,
    pub(crate) seed: u32,
    /// From 0 to 1: it keeps higher or lower than others of its way, so that they seldom hide each other.
    pub(crate) lane: f32,
}

/// Those with the higher numbers are nearer the glass.
pub(crate) fn nearness(way: Aquarium) -> u8 {
    match way {
        Aquarium::Static => 0,
        Aquarium::Crawl => 1,
        Aquarium::Fish | Aquarium::Eel | Aquarium::Cephalopod | Aquarium::Float => 2,
        Aquarium::FrontCrawl => 3,
        Aquarium::Ground => 4,
    }
}

fn eased(share: f32) -> f32 {
    let share = share.clamp(0.0, 1.0);
    share * share * (3.0 - 2.0 * share)
}

/// Fast at first, and then gliding to a stop.
fn thrust(share: f32) -> f32 {
    1.0 - (1.0 - share.min(1.0)).powi(3)
}

impl Swimmer {
    /// The steps that one leg takes, and the share of the tank that it covers.
    fn gait(self) -> (u32, f32) {
        let (steps, stride) = match self.way {
            Aquarium::Fish => (230, 0.31),
            Aquarium::Eel => (260, 0.25),
            Aquarium::Cephalopod => (200, 0.17),
            Aquarium::Crawl | Aquarium::FrontCrawl => (420, 0.13),
            Aquarium::Ground => (400, 0.23),
            Aquarium::Float => (460, 0.14),
            Aquarium::Static => (600, 0.0),
        };
        (steps + self.seed % 60, stride)
    }

    /// Where a leg begins. The journey folds back at each end of the tank.
    fn waypoint(self, leg: i32) -> f32 {
        let stride = self.gait().1;
        let travelled = match self.way {
            // An eel's legs end exactly at the glass, so that none is cut short by the fold.
            Aquarium::Eel => (leg + (self.seed % 8) as i32) as f32 * stride,
            _ => 2.0 * grain(0, 0, self.seed) + (leg as f32 + 1.4 * grain(leg, 1, self.seed)) * stride,
        };
        1.0 - (travelled % 2.0 - 1.0).abs()
    }

    pub(crate) fn at(self, step: u32) -> Place {
        let period = self.gait().0;
        let step = step + period + self.seed % period;
        let (leg, into) = ((step / period) as i32, step % period);
        let share = into as f32 / period as f32;
        let darts =
            self.way != Aquarium::Static && grain(leg, 2, self.seed) < f32::from(self.dart_rate) / ALWAYS_DARTING;
        let (along, moving, darting) = match self.way {
            Aquarium::Static => (0.0, false, false),
            Aquarium::Eel => (share, true, darts && share < DART_SHARE),
            Aquarium::Cephalopod => (thrust(share * 2.0), share < 0.5, share < DART_SHARE),
            _ if darts => (thrust(share / (2.0 * DART_SHARE)), share < 2.0 * DART_SHARE, share < DART_SHARE),
            Aquarium::Crawl | Aquarium::FrontCrawl => ((share / 0.6).min(1.0), share < 0.6, false),
            Aquarium::Ground => (eased(share * 2.0), share < 0.5, false),
            Aquarium::Fish | Aquarium::Float => (eased(share), true, false),
        };
        let [before, from, to] = [leg - 1, leg, leg + 1].map(|leg| self.waypoint(leg));
        let wander = self.lane.midpoint(noise((leg as f32 + along) * 0.6, 0.5, self.seed));
        let down = match self.way {
            Aquarium::Fish => 0.9 * wander,
            Aquarium::Eel => 0.4 + 0.55 * wander,
            Aquarium::Float => 0.03 + 0.3 * wander + 0.03 * (step as f32 / 50.0).sin(),
            // Each jet lifts it, and it sinks again.
            Aquarium::Cephalopod => 0.7 + 0.27 * wander - 0.45 * (along - eased(share)),
            Aquarium::Ground => 1.0 - 0.6 * wander * along * (1.0 - along),
            Aquarium::Crawl | Aquarium::FrontCrawl | Aquarium::Static => 1.0,
        };
        let turning = into < TURNING_STEPS && (to < from) != (from < before);
        Place { across: from + (to - from) * along, down, faces_left: to < from, turning, moving, darting }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn journey(way: Aquarium, dart_rate: u8) -> Vec<Place> {
        (0..12_000).map(|step| Swimmer { way, dart_rate, seed: 77, lane: 0.5 }.at(step)).collect()
    }

    #[test]
    fn every_way_stays_in_the_tank_and_never_jumps() {
        for way in Aquarium::ALL {
            for pair in journey(way, 60).windows(2) {
                assert!([pair[0].across, pair[0].down].iter().all(|share| (0.0..=1.0).contains(share)), "{way:?}");
                assert!((pair[0].across - pair[1].across).hypot(pair[0].down - pair[1].down) < 0.03, "{way:?}");
            }
        }
    }

    #[test]
    fn each_way_keeps_to_its_own_depth_and_pace() {
        use Aquarium::*;
        let depth = |way| journey(way, 40).iter().map(|place| place.down).sum::<f32>() / 12_000.0;
        assert!([Float, Fish, Cephalopod, Ground, Crawl].map(depth).is_sorted_by(|upper, lower| upper < lower));
        assert_eq!([Crawl, FrontCrawl, Static].map(depth), [1.0; 3]);
        let rests = |way| journey(way, 40).windows(2).filter(|pair| pair[0].across == pair[1].across).count();
        assert_eq!((rests(Eel), rests(Static)), (0, 11_999));
        assert!((3_000..9_000).contains(&rests(Crawl)));
        let darts = |rate| journey(Fish, rate).iter().filter(|place| place.darting).count();
        assert!(darts(100) > 2 * darts(15));
    }
}
