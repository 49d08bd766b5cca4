//! Deals things to the four directions of the ring, so that the way to each does not depend on what else is there.

const WAYS: usize = 4;

/// A thing, after the place of its kind in the catalogue.
pub(super) type Placed<T> = (usize, T);

/// The first press follows the last digit of a thing's place in base four, and the second the digit before it.
/// Whatever those do not part, such as the weights of one lure, is dealt in turn.
pub(super) struct Petals<T> {
    pub(super) held: [Vec<Placed<T>>; WAYS],
    digit: u32,
}

impl<T: Copy> Petals<T> {
    pub(super) fn of(things: Vec<Placed<T>>) -> Self {
        Self::by(0, &things)
    }

    fn by(digit: u32, things: &[Placed<T>]) -> Self {
        let mut held: [Vec<_>; WAYS] = Default::default();
        for (nth, &thing) in things.iter().enumerate() {
            held[if digit < 2 { thing.0 / WAYS.pow(digit) } else { nth } % WAYS].push(thing);
        }
        let parts_nothing = digit == 1 && held.iter().any(|petal| petal.len() == things.len());
        if parts_nothing { Self::by(2, things) } else { Self { held, digit } }
    }

    /// What one petal holds, spread over the ring.
    pub(super) fn open(&self, way: usize) -> Self {
        Self::by(self.digit + 1, &self.held[way])
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The presses that take the `wanted`th of things with these `places`.
    fn way_to(wanted: usize, places: &[usize]) -> Vec<usize> {
        let (mut petals, mut presses) = (Petals::of(places.iter().copied().zip(0..).collect()), Vec::new());
        loop {
            let way = petals.held.iter().position(|held| held.iter().any(|it| it.1 == wanted)).unwrap();
            presses.push(way);
            if petals.held[way].len() == 1 {
                return presses;
            }
            petals = petals.open(way);
        }
    }

    #[test]
    fn a_thing_keeps_its_directions_whatever_else_is_owned() {
        let all: Vec<_> = (0..16).collect();
        assert_eq!([way_to(0, &[6]), way_to(1, &[0, 6, 7]), way_to(1, &[2, 6])], [vec![2], vec![2], vec![2, 1]]);
        assert!(way_to(6, &all) == [2, 1] && all.iter().all(|&nth| way_to(nth, &all).len() == 2));
    }

    #[test]
    fn several_of_one_kind_are_parted_by_the_next_press() {
        assert_eq!([way_to(2, &[5, 5, 5]), way_to(2, &[1, 5, 5])], [vec![1, 2], vec![1, 1, 1]]);
    }
}
