//! Deals things to the four directions of the ring, evenly, and each to a way of its own where there is room.

const WAYS: usize = 4;

/// A thing, after the place of its kind in the catalogue.
pub(super) type Placed<T> = (usize, T);

/// A thing's own way is the last digit of its place in base four, and for the second press the digit before it. They
/// are dealt a round at a time, and a way that has no thing of its own left takes another's, so four need one press.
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
        let own_way = |thing: &Placed<T>| thing.0 / WAYS.pow(digit) % WAYS;
        let mut left = things.to_vec();
        while !left.is_empty() {
            let own: [_; WAYS] =
                std::array::from_fn(|way| left.iter().position(|it| own_way(it) == way).map(|at| left.remove(at)));
            for (petal, own) in held.iter_mut().zip(own) {
                petal.extend(own.or_else(|| left.pop()));
            }
        }
        Self { held, digit }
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
    fn a_thing_keeps_its_own_directions_while_there_is_room() {
        let all: Vec<_> = (0..16).collect();
        assert_eq!([way_to(0, &[6]), way_to(1, &[0, 6, 7]), way_to(0, &[2, 6])], [[2], [2], [2]]);
        assert!(way_to(6, &all) == [2, 1] && all.iter().all(|&nth| way_to(nth, &all).len() == 2));
    }

    #[test]
    fn no_petal_is_shared_while_another_is_empty_and_sixteen_of_a_kind_take_two_presses() {
        assert!((0..4).all(|nth| way_to(nth, &[0, 4, 8, 3]).len() == 1));
        assert_eq!(Petals::of([0, 4, 8, 3, 7, 2].into_iter().zip(0..).collect()).held.map(|it| it.len()), [2, 2, 1, 1]);
        assert!((0..16).all(|nth| way_to(nth, &[5; 16]).len() == 2));
    }
}
