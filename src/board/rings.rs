//! A board of at most 64 cells whose rows or columns are rings: the fast path off the plane.

use super::Direction;
use super::word::{FIRST_COLUMN, Word, low_bits, singles};

#[derive(Clone, Copy)]
pub(crate) struct Rings {
    pub(crate) word: Word,
    /// For each [`Direction`], whether the last cell joins the first.
    pub(crate) wraps: [bool; 2],
}

impl Rings {
    /// The cells of the first row or column, the distance to the next, and that to the last.
    #[inline]
    fn axis(self, direction: Direction) -> (u64, u32, u32) {
        let Word { rows, cols, .. } = self.word;
        match direction {
            Direction::Down => (low_bits(cols), cols, (rows - 1) * cols),
            Direction::Across => (FIRST_COLUMN[cols as usize] & low_bits(rows * cols), 1, cols - 1),
        }
    }

    /// The cells moved one step on, as if this direction were a ring.
    #[inline]
    pub(crate) fn forwards(self, cells: u64, direction: Direction) -> u64 {
        let (first, step, span) = self.axis(direction);
        (cells & !(first << span)).unbounded_shl(step) | cells >> span & first
    }

    /// The cells moved one step back, as if this direction were a ring.
    #[inline]
    pub(crate) fn backwards(self, cells: u64, direction: Direction) -> u64 {
        let (first, step, span) = self.axis(direction);
        (cells & !first).unbounded_shr(step) | (cells & first) << span
    }

    /// The free cells that are joined to a free cell one step on.
    #[inline]
    pub(crate) fn links(self, direction: Direction) -> u64 {
        let seam = if self.wraps[direction as usize] { 0 } else { self.axis(direction).0 };
        self.word.bits & self.backwards(self.word.bits & !seam, direction)
    }

    #[inline]
    pub(crate) fn with(self, bits: u64) -> Self {
        Self { word: Word { bits, ..self.word }, ..self }
    }

    /// The boards after each domino that lies this way, in the order of their first cells.
    pub(super) fn placements(self, direction: Direction) -> impl Iterator<Item = Self> {
        let place = move |cell| self.with(self.word.bits ^ cell ^ self.forwards(cell, direction));
        singles(self.links(direction)).map(place)
    }

    /// The groups of two or more joined cells, each cropped, and flat unless it goes all round.
    pub(super) fn components(self) -> impl Iterator<Item = Self> {
        let links = Direction::BOTH.map(|direction| self.links(direction));
        let mut seeds = links[0] | links[1];
        std::iter::from_fn(move || {
            let mut bits = Some(seeds & seeds.wrapping_neg()).filter(|&seed| seed != 0)?;
            loop {
                let grown =
                    Direction::BOTH.into_iter().zip(links).fold(bits, |bits, (way, links)| {
                        bits | self.forwards(bits & links, way) | self.backwards(bits, way) & links
                    });
                if grown == bits {
                    seeds &= !bits;
                    return Some(self.with(bits).unrolled());
                }
                bits = grown;
            }
        })
    }

    /// A connected board cropped, after each ring with a gap is turned to put that on its seam.
    fn unrolled(mut self) -> Self {
        for direction in Direction::BOTH {
            let (first, step, span) = self.axis(direction);
            let links = self.links(direction);
            let gap =
                (0..=span / step).rev().position(|place| links & first << (place * step) == 0);
            if let Some(turns) = gap {
                self.word.bits =
                    (0..turns).fold(self.word.bits, |bits, _| self.forwards(bits, direction));
                self.wraps[direction as usize] = false;
            }
        }
        Self { word: self.word.cropped(), ..self }
    }

    /// The least board among those that reflecting and rotating the rings can give.
    pub(super) fn least_image(self) -> Word {
        let Word { rows, cols, bits } = self.word;
        let flipped =
            (0..rows).fold(0, |all, row| all | self.word.row(row) << ((rows - 1 - row) * cols));
        let half_turn = |bits: u64| bits.reverse_bits() >> (64 - rows * cols);
        let (mut images, mut least) = ([bits, flipped, half_turn(bits), half_turn(flipped)], bits);
        for _ in 0..if self.wraps[0] { rows } else { 1 } {
            let mut turned = images;
            for _ in 0..if self.wraps[1] { cols } else { 1 } {
                least = turned.into_iter().fold(least, u64::min);
                turned = turned.map(|bits| self.forwards(bits, Direction::Across));
            }
            images = images.map(|bits| self.forwards(bits, Direction::Down));
        }
        self.with(least).word
    }
}
