//! A grid of at most 64 cells in one word: the fast path.

use num_traits::PrimInt;

/// Bit `row * cols + column` is set for a free cell. Both sides are at least 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct Word {
    pub(crate) rows: u32,
    pub(crate) cols: u32,
    pub(crate) bits: u64,
}

/// For each width, the bits of the first column.
pub(super) const FIRST_COLUMN: [u64; 65] = {
    let mut masks = [0; 65];
    let mut cols = 1;
    while cols <= 64 {
        let mut bit = 0;
        while bit < 64 {
            masks[cols] |= 1 << bit;
            bit += cols;
        }
        cols += 1;
    }
    masks
};

/// The lowest `count` bits, for a count from 1 to 64.
#[inline]
pub(super) fn low_bits(count: u32) -> u64 {
    u64::MAX >> (64 - count)
}

/// The places of the bits that are set, the lowest first.
#[inline(always)]
pub(crate) fn indices<T: PrimInt>(mut set: T) -> impl Iterator<Item = u32> {
    std::iter::from_fn(move || {
        let index = (!set.is_zero()).then(|| set.trailing_zeros())?;
        set = set & (set - T::one());
        Some(index)
    })
}

/// The same bits, each in a word of its own.
#[inline(always)]
pub(crate) fn singles(mut set: u64) -> impl Iterator<Item = u64> {
    std::iter::from_fn(move || {
        let first = Some(set & set.wrapping_neg()).filter(|&bit| bit != 0)?;
        set ^= first;
        Some(first)
    })
}

impl Word {
    /// The free cells with a free cell below them, and those with one to their right.
    #[inline]
    pub(crate) fn links(self) -> [u64; 2] {
        let not_first = self.bits & !FIRST_COLUMN[self.cols as usize];
        [self.bits & self.bits.unbounded_shr(self.cols), self.bits & not_first >> 1]
    }

    /// The groups of two or more free cells joined by their sides, each in place.
    #[inline]
    pub(crate) fn regions(self) -> impl Iterator<Item = Self> {
        let [down, right] = self.links();
        let mut seeds = down | right;
        std::iter::from_fn(move || {
            let mut bits = Some(seeds & seeds.wrapping_neg()).filter(|&seed| seed != 0)?;
            loop {
                // The carry of an addition runs along a whole row at once.
                let along = bits | (right.wrapping_add(bits & right) ^ right) | (bits >> 1 & right);
                let grown = along
                    | (along & down).unbounded_shl(self.cols)
                    | (along.unbounded_shr(self.cols) & down);
                if grown == bits {
                    seeds &= !bits;
                    return Some(Self { bits, ..self });
                }
                bits = grown;
            }
        })
    }

    #[inline]
    pub(crate) fn row(self, row: u32) -> u64 {
        self.bits >> (row * self.cols) & low_bits(self.cols)
    }

    /// The least rectangle that holds the free cells, of which there must be one.
    #[inline]
    pub(crate) fn cropped(self) -> Self {
        let (top, bottom) = (self.bits.trailing_zeros() / self.cols, self.bits.ilog2() / self.cols);
        let used = (top..=bottom).fold(0, |used, row| used | self.row(row));
        let left = used.trailing_zeros();
        let (rows, cols) = (bottom - top + 1, used.ilog2() - left + 1);
        if cols == self.cols {
            return Self { rows, cols, bits: self.bits >> (top * cols) };
        }
        let bits =
            (0..rows).fold(0, |bits, row| bits | self.row(top + row) >> left << (row * cols));
        Self { rows, cols, bits }
    }

    #[inline]
    pub(crate) fn transposed(self) -> Self {
        let mut bits = 0;
        for row in 0..self.rows {
            for column in indices(self.row(row)) {
                bits |= 1 << (column * self.rows + row);
            }
        }
        Self { rows: self.cols, cols: self.rows, bits }
    }

    /// The least of the four reflections.
    #[inline]
    pub(crate) fn least_reflection(self) -> Self {
        let last = self.rows - 1;
        let flipped =
            (0..=last).fold(0, |bits, row| bits | self.row(row) << ((last - row) * self.cols));
        let half_turn = |bits: u64| bits.reverse_bits() >> (64 - self.rows * self.cols);
        Self {
            bits: self.bits.min(flipped).min(half_turn(self.bits)).min(half_turn(flipped)),
            ..self
        }
    }
}
