//! Stable sorts that share one copy of the algorithm. The standard library's adds 5 kB to the game at each call.

use std::cmp::Ordering;

pub fn sort_by<T>(items: &mut [T], mut compare: impl FnMut(&T, &T) -> Ordering) {
    let swaps = swaps(items.len(), &mut |one, other| compare(&items[one], &items[other]));
    swaps.into_iter().enumerate().for_each(|(place, from)| items.swap(place, from));
}

pub fn sort_by_key<T, K: Ord>(items: &mut [T], mut key: impl FnMut(&T) -> K) {
    sort_by(items, |one, other| key(one).cmp(&key(other)));
}

/// For each place in turn, the place to swap it with.
fn swaps(length: usize, compare: &mut dyn FnMut(usize, usize) -> Ordering) -> Vec<usize> {
    let mut order = Vec::from_iter(0..length);
    order.sort_by(|&one, &other| compare(one, other));
    for place in 0..length {
        // An item that stood before this place has been swapped away since.
        while order[place] < place {
            order[place] = order[order[place]];
        }
    }
    order
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Stream;

    #[test]
    fn it_sorts_as_the_standard_library_does_and_keeps_ties_in_order() {
        let mut stream = Stream::new(1, "sort");
        for length in 0..60 {
            let mut ours = Vec::from_iter((0..length).map(|place| (stream.below(7), place)));
            let mut standard = ours.clone();
            sort_by_key(&mut ours, |&(key, _)| key);
            standard.sort_by_key(|&(key, _)| key);
            assert_eq!(ours, standard);
        }
    }
}
