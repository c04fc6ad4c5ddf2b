//! Sorting that is compiled once. The standard sort is large, and is compiled anew for each order of
//! each type, so it is kept for inner loops.

use std::cmp::Ordering;

use smallvec::SmallVec;

/// Each of these keeps equal items in their order.
pub(crate) trait Sort<T> {
    fn order_by(&mut self, compare: impl FnMut(&T, &T) -> Ordering);

    /// Each key is found once.
    fn order_by_key<K: Ord>(&mut self, key: impl FnMut(&T) -> K);

    /// The same, and quick enough to order the moves of a search.
    fn order_by_rank(&mut self, rank: impl FnMut(&T) -> u128);
}

impl<T> Sort<T> for [T] {
    fn order_by(&mut self, mut compare: impl FnMut(&T, &T) -> Ordering) {
        let swaps = swaps(self.len(), &mut |a, b| compare(&self[a], &self[b]));
        apply(&swaps, self);
    }

    fn order_by_key<K: Ord>(&mut self, mut key: impl FnMut(&T) -> K) {
        let mut keys = Vec::with_capacity(self.len());
        for item in &*self {
            keys.push(key(item));
        }
        apply(&swaps(keys.len(), &mut |a, b| keys[a].cmp(&keys[b])), self);
    }

    fn order_by_rank(&mut self, mut rank: impl FnMut(&T) -> u128) {
        if self.len() < 2 {
            return;
        }
        let mut ranks = SmallVec::<[_; 24]>::with_capacity(self.len());
        for (place, item) in self.iter().enumerate() {
            ranks.push((rank(item), place));
        }
        swaps_by_rank(&mut ranks);
        apply(&ranks, self);
    }
}

/// The rank that puts the highest promise first.
pub(crate) fn by_promise(promise: f64) -> u128 {
    let bits = promise.to_bits();
    (if promise.is_sign_negative() { bits } else { i64::MAX as u64 - bits }).into()
}

/// The distinct items, in their order.
pub(crate) fn distinct<T: Ord>(mut items: Vec<T>) -> Vec<T> {
    items.order_by(T::cmp);
    items.dedup();
    items
}

fn swaps(len: usize, compare: &mut dyn FnMut(usize, usize) -> Ordering) -> Vec<((), usize)> {
    let mut sources = Vec::from_iter((0..len).map(|place| ((), place)));
    sources.sort_by(|a, b| compare(a.1, b.1));
    to_swaps(&mut sources);
    sources
}

#[inline(never)]
fn swaps_by_rank(ranks: &mut [(u128, usize)]) {
    ranks.sort_unstable();
    to_swaps(ranks);
}

/// Turns the place that each item comes from into the place to swap with, after the swaps before it.
fn to_swaps<K>(sources: &mut [(K, usize)]) {
    for place in 0..sources.len() {
        while sources[place].1 < place {
            sources[place].1 = sources[sources[place].1].1;
        }
    }
}

#[inline]
fn apply<K, T>(swaps: &[(K, usize)], items: &mut [T]) {
    for (place, &(_, other)) in swaps.iter().enumerate() {
        items.swap(place, other);
    }
}

#[cfg(test)]
mod tests {
    use super::{Sort, by_promise, distinct};

    #[test]
    fn it_agrees_with_the_standard_stable_sort() {
        for len in 0..200 {
            let items = Vec::from_iter((0..len).map(|n| (n * n * 37 % 23, n)));
            let [mut expected, mut by, mut by_key] = [(); 3].map(|()| items.clone());
            expected.sort_by_key(|item| item.0);
            by.order_by(|a, b| a.0.cmp(&b.0));
            by_key.order_by_key(|item| item.0);
            assert_eq!([by, by_key], [expected.clone(), expected]);
        }
        assert_eq!(distinct(vec![3, 1, 3, 2, 1]), [1, 2, 3]);
    }

    #[test]
    fn the_highest_promise_comes_first() {
        let mut items: Vec<_> = (0..100).map(|n| (f64::from(n * 37 % 11 - 5) / 2.0, n)).collect();
        let mut expected = items.clone();
        expected.sort_by(|a, b| b.0.total_cmp(&a.0));
        items.order_by_rank(|item| by_promise(item.0));
        assert_eq!(items, expected);
    }
}
