//! Games that flat bands are worth at least, to the vertical player.
//!
//! Such a bound stays true if that player gives up some moves. Keeping only the most promising makes
//! it several times cheaper than the band's value, and hardly ever worse.

use std::cell::LazyCell;
use std::sync::Arc;

use smallvec::SmallVec;

use super::frame::{packed, undominated};
use super::index::Index;
use crate::board::{Word, singles};
use crate::game::Game;
use crate::limits;
use crate::runtime::{Memo, Schema, saved, table, with_vectors};

/// The bounds that all threads have found, by the shape and its width.
struct Shared;

impl Schema for Shared {
    type Key = (u64, u32);
    type Value = Game;
}

saved!(Shared, "bounds of Domineering bands", 1);

/// Finding it takes a lock, which most bands do not need.
type SharedTable = LazyCell<Arc<Memo<Shared>>>;

/// One thread's bounds on the connected shapes in rows of one width.
#[derive(Default)]
pub(super) struct Floors(Index<Game>);

/// The least reflection of a shape, in the corner of rows as wide as they were.
#[inline(always)]
fn least_reflection(Word { cols, bits, .. }: Word) -> u64 {
    let (mut rest, mut used, mut flipped) = (bits, 0, 0);
    while rest != 0 {
        let row = rest & (u64::MAX >> (64 - cols));
        (rest, used, flipped) = (rest >> cols, used | row, flipped << cols | row);
    }
    let (left, top) = (used.trailing_zeros(), bits.trailing_zeros() / cols * cols);
    let spare = 63 - (bits.ilog2() / cols * cols - top + used.ilog2());
    let upright = bits >> top;
    (upright.min(flipped) >> left).min(upright.reverse_bits().min(flipped.reverse_bits()) >> spare)
}

/// About twice the vertical player's lead, as [`Frame::strength`](super::frame::Frame::strength) has it.
#[inline(always)]
fn lead(word: Word) -> i32 {
    let ([down, right], cols) = (word.links(), word.cols);
    let upright = |links: u64| {
        let firsts = links & !(links << cols);
        (firsts | links & firsts.unbounded_shl(2 * cols)).count_ones() as i32
    };
    let (in_columns, in_rows) = (down | down << cols, right | right << 1);
    upright(down) + upright(down & !in_rows & !in_rows >> cols)
        - packed!(u64, right)
        - packed!(u64, right & !in_columns & !in_columns >> 1)
}

/// The first cells of each player's dominoes that are tried.
#[inline(always)]
fn moves(word: Word) -> [u64; 2] {
    let ([down, right], Word { cols, bits, .. }) = (word.links(), word);
    let tried = |own: u64, step, exposed: u64| undominated(own.into(), step, exposed.into()) as u64;
    let (down, right) =
        (tried(down, cols, right | right << 1), tried(right, 1, down | down << cols));
    let (mut best, mut most) = (0, i32::MIN);
    for cell in singles(down) {
        let lead = lead(Word { bits: bits ^ cell ^ cell << cols, ..word });
        best = if lead > most { 0 } else { best } | if lead >= most { cell } else { 0 };
        most = most.max(lead);
    }
    [best, right]
}

impl Floors {
    pub(super) fn bytes(&self) -> usize {
        self.0.bytes()
    }

    /// For rows of at most 32 cells.
    pub(super) fn of_band(&mut self, band: Word) -> Game {
        let shape = |region| Word { bits: least_reflection(region), ..band };
        let shared = LazyCell::new(table as _);
        band.regions().map(|region| self.of_shape(shape(region), &shared)).sum()
    }

    #[inline(always)]
    fn of_shape(&mut self, shape: Word, shared: &SharedTable) -> Game {
        match self.0.get(shape.bits) {
            Some(floor) => floor.clone(),
            None => self.learn(shape, shared),
        }
    }

    #[inline(never)]
    fn learn(&mut self, shape: Word, shared: &SharedTable) -> Game {
        let floor = shared.get_or((shape.bits, shape.cols), |_| self.by_options(shape, shared));
        self.0.insert(shape.bits, floor.clone());
        floor
    }

    fn by_options(&mut self, shape: Word, shared: &SharedTable) -> Game {
        limits::node();
        // Each option's regions and then no cells, all listed first so that they are fetched together.
        let mut lists = [SmallVec::<[u64; 48]>::new(), SmallVec::new()];
        with_vectors(
            #[inline(always)]
            || {
                for ((list, firsts), step) in
                    lists.iter_mut().zip(moves(shape)).zip([shape.cols, 1])
                {
                    for cell in singles(firsts) {
                        for region in
                            (Word { bits: shape.bits ^ cell ^ cell << step, ..shape }).regions()
                        {
                            let bits = least_reflection(region);
                            self.0.prefetch(bits);
                            list.push(bits);
                        }
                        list.push(0);
                    }
                }
            },
        );
        let [left, right] = lists.map(|list| {
            let (mut options, mut sum) = (SmallVec::<[Game; 16]>::new(), Game::zero());
            for &bits in &list {
                if bits != 0 {
                    sum += self.of_shape(Word { bits, ..shape }, shared);
                } else if let option = std::mem::take(&mut sum)
                    && !options.contains(&option)
                {
                    options.push(option);
                }
            }
            options
        });
        Game::new(left, right)
    }
}

#[cfg(test)]
mod tests {
    use super::{Floors, Word};
    use crate::games::domineering::Domineering;
    use crate::runtime::{hash_of, sharing_tables};
    use crate::search::full_value;

    #[test]
    fn a_band_is_worth_at_least_its_floor_and_mostly_no_more() {
        let mut exact = 0;
        for (rows, cols) in [(2, 9), (3, 6), (4, 4), (6, 3), (8, 2)] {
            let mut floors = Floors::default();
            sharing_tables(|| {
                for seed in 0..60_u64 {
                    let bits = (hash_of(&seed) | hash_of(&!seed)) >> (64 - rows * cols);
                    let band = Word { rows, cols, bits };
                    let (floor, value) =
                        (floors.of_band(band), full_value(&Domineering(band.into())));
                    assert!(floor <= value, "{rows}×{cols}: {bits:b}");
                    exact += usize::from(floor == value);
                }
            });
        }
        assert!(exact > 200, "{exact} of 300");
    }
}
