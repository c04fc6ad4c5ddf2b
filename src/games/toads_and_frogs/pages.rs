//! A number for each short strip, kept so that strips a step apart lie close in memory.
//!
//! An address is the order of the creatures, which only a jump changes, and then the rank of their
//! cells in the combinatorial number system, which a step changes by one binomial coefficient.

use rustc_hash::FxHashMap;

use crate::board::indices;

/// Longer pages are mostly empty on crowded strips.
const PAGE: usize = 32;

/// At `[k][n]`, n choose k.
static BINOMIALS: [[u32; 32]; 32] = {
    let (mut choose, mut at) = ([[0; 32]; 32], 0);
    while at < 32 * 32 {
        let (k, n) = (at / 32, at % 32);
        choose[k][n] = match (k, n) {
            (0, _) => 1,
            (_, 0) => 0,
            _ => choose[k - 1][n - 1] + choose[k][n - 1],
        };
        at += 1;
    }
    choose
};

/// A strip of 1 to 31 cells.
#[derive(Clone, Copy)]
pub(super) struct Strip {
    pub(super) len: u32,
    pub(super) toads: u32,
    pub(super) frogs: u32,
}

#[derive(Default)]
pub(super) struct Pages {
    places: FxHashMap<u64, u32>,
    /// Each number plus one.
    pages: Vec<[u32; PAGE]>,
}

fn below(count: u32) -> u32 {
    (1 << count) - 1
}

#[inline]
fn choose(n: u32, k: u32) -> u64 {
    BINOMIALS[k as usize % 32][n as usize % 32].into()
}

impl Strip {
    #[inline]
    pub(super) fn whole(self) -> u32 {
        below(self.len)
    }

    #[inline]
    pub(super) fn vacant(self) -> u32 {
        self.whole() ^ self.toads ^ self.frogs
    }

    /// The `open` cells, and those of the creatures that could move if they were empty.
    #[inline]
    pub(super) fn freed_by(self, open: u32) -> u32 {
        let frogs_before_open = self.frogs & open >> 1;
        let open = open | self.toads & (open | frogs_before_open) >> 1;
        let toads_after_open = self.toads & open << 1;
        open | self.frogs & (open | toads_after_open) << 1
    }

    #[inline]
    pub(super) fn slice(self, start: u32, len: u32) -> Self {
        let [toads, frogs] = [self.toads, self.frogs].map(|set| set >> start & below(len));
        Self { len, toads, frogs }
    }

    /// The strip without the creatures that have passed all those of the other kind, and Left's
    /// lead in their steps.
    #[inline]
    pub(super) fn without_leavers(self) -> (Self, i32) {
        let Self { len, toads, frogs } = self;
        let (first_toad, past_frogs) =
            (toads.trailing_zeros().min(len), 32 - frogs.leading_zeros());
        let (gone_toads, gone_frogs) = (toads & !below(past_frogs), frogs & below(first_toad));
        // Each leaver walks to its end of the strip, which then closes in by a cell.
        let (mut start, mut end, mut lead) = (0, len, 0);
        for cell in indices(gone_toads) {
            end -= 1;
            lead += end as i32 - cell as i32;
        }
        for cell in indices(gone_frogs) {
            lead -= (cell - start) as i32;
            start += 1;
        }
        let [toads, frogs] = [toads ^ gone_toads, frogs ^ gone_frogs].map(|set| set >> start);
        (Self { len: end - start, toads, frogs }, lead)
    }

    /// It differs for all strips with an empty cell.
    #[inline]
    pub(super) fn address(self) -> u64 {
        let (mut order, mut rank, mut count) = (1, 0, 1);
        for cell in indices(self.toads | self.frogs) {
            order = order << 1 | u64::from(self.toads >> cell & 1);
            (rank, count) = (rank + choose(cell, count), count + 1);
        }
        // The end counts as one more creature, which tells the lengths apart.
        order << 32 | (rank + choose(self.len, count))
    }

    /// What the address gains when a creature steps from `cell` to the next.
    #[inline]
    pub(super) fn stride(self, cell: u32) -> u64 {
        choose(cell, ((self.toads | self.frogs) & below(cell)).count_ones())
    }

    /// The negative: the strip from its other end, with toads and frogs exchanged.
    pub(super) fn mirrored(self) -> Self {
        let [toads, frogs] =
            [self.frogs, self.toads].map(|set| set.reverse_bits() >> (32 - self.len));
        Self { toads, frogs, ..self }
    }
}

impl Pages {
    #[inline]
    pub(super) fn get(&self, address: u64) -> Option<u32> {
        let place = self.places.get(&(address / PAGE as u64))?;
        self.pages[*place as usize][address as usize % PAGE].checked_sub(1)
    }

    #[inline]
    pub(super) fn insert(&mut self, address: u64, number: u32) {
        let place = self.places.entry(address / PAGE as u64).or_insert_with(|| {
            self.pages.push([0; PAGE]);
            self.pages.len() as u32 - 1
        });
        self.pages[*place as usize][address as usize % PAGE] = number + 1;
    }

    pub(super) fn entries(&self) -> impl Iterator<Item = (u64, u32)> {
        let addresses =
            self.places.keys().flat_map(|page| page * PAGE as u64..(page + 1) * PAGE as u64);
        addresses.filter_map(|address| Some((address, self.get(address)?)))
    }

    /// With half as much again for the map, since it may be about to double.
    pub(super) fn bytes(&self) -> usize {
        self.pages.capacity() * size_of::<[u32; PAGE]>() + 30 * self.places.capacity()
    }
}
