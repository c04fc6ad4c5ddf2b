//! The values of all the positions in one small box.
//!
//! Every option and every component of such a position is another, so its cells are an index into
//! one array, and most lookups need no cropping, symmetry or hash.

use std::fmt;
use std::sync::atomic::{
    AtomicU32, AtomicU64,
    Ordering::{Acquire, Release},
};
use std::sync::{PoisonError, RwLock, RwLockReadGuard, RwLockWriteGuard};

use rustc_hash::FxHashMap;
use smallvec::SmallVec;

use super::Domineering;
use crate::board::Word;
use crate::game::{Game, Player};
use crate::limits::{self, Charge};
use crate::notation::InvalidPosition;
use crate::runtime::hash_of;
use crate::search::Position;

const MAX_CELLS: u64 = 25;

/// A value's place in [`Values::all`]. The first place is never used, so that it can mean unknown.
type Place = u32;
const ZERO: Place = 1;

/// The slots of the cache of sums, each of which packs the places of two addends and their sum.
const SUMS: usize = 1 << 14;
const PLACE_BITS: u32 = 21;

/// A table of the values of the Domineering positions in a box, filled as it is asked.
///
/// For a [`Sweep`](crate::board::Sweep) of a whole box it is several times as fast as
/// [`Position::value`]. It takes four bytes for each subset of the cells, and threads can share it.
///
/// ```
/// use partizan::board::Sweep;
/// use partizan::games::domineering::{Domineering, DomineeringBox};
///
/// let table = DomineeringBox::new(3, 4)?;
/// let values = Sweep::in_box(3, 4)?.map(|shape| table.value(&Domineering::from(shape)));
/// assert_eq!(values.map(|value| value.temperature()).max().unwrap().to_string(), "3/2");
/// # Ok::<(), partizan::InvalidPosition>(())
/// ```
pub struct DomineeringBox {
    rows: u32,
    cols: u32,
    places: Box<[AtomicU32]>,
    sums: Box<[AtomicU64]>,
    values: RwLock<Values>,
    _charge: Charge,
}

struct Values {
    all: Vec<Game>,
    places: FxHashMap<Game, Place>,
    forms: FxHashMap<Form, Place>,
    charge: Charge,
}

/// Left's and Right's options.
type Form = [SmallVec<[Place; 4]>; 2];

impl DomineeringBox {
    /// An empty table for the flat boards of this size.
    ///
    /// # Errors
    ///
    /// If the box has more than 25 cells.
    pub fn new(rows: u32, cols: u32) -> Result<Self, InvalidPosition> {
        let cells = u64::from(rows) * u64::from(cols);
        if cells > MAX_CELLS {
            let why = format!("a table of a box may have at most {MAX_CELLS} cells");
            return Err(InvalidPosition::new(why));
        }
        let _charge = Charge::reserve(size_of::<Place>() << cells);
        let values = Values {
            all: vec![Game::zero(); 2],
            places: FxHashMap::from_iter([(Game::zero(), ZERO)]),
            forms: FxHashMap::default(),
            charge: Charge::default(),
        };
        let places = (0..1u32 << cells).map(|_| AtomicU32::new(0)).collect();
        let sums = (0..SUMS).map(|_| AtomicU64::new(0)).collect();
        Ok(Self { rows, cols, places, sums, values: RwLock::new(values), _charge })
    }

    /// The value of a board. One of another size or surface is evaluated as usual.
    pub fn value(&self, board: &Domineering) -> Game {
        match board.0.flat_word().filter(|word| (word.rows, word.cols) == (self.rows, self.cols)) {
            Some(word) => {
                let place = self.place(word);
                self.read().all[place as usize].clone()
            }
            None => board.value(),
        }
    }

    fn read(&self) -> RwLockReadGuard<'_, Values> {
        self.values.read().unwrap_or_else(PoisonError::into_inner)
    }

    fn write(&self) -> RwLockWriteGuard<'_, Values> {
        self.values.write().unwrap_or_else(PoisonError::into_inner)
    }

    #[inline]
    fn place(&self, word: Word) -> Place {
        let slot = &self.places[word.bits as usize];
        match slot.load(Acquire) {
            0 => {
                let place = self.evaluate(word);
                slot.store(place, Release);
                place
            }
            known => known,
        }
    }

    #[inline(never)]
    fn evaluate(&self, word: Word) -> Place {
        limits::poll();
        let Some(first) = word.regions().next() else { return ZERO };
        if first != word {
            let rest = Word { bits: word.bits ^ first.bits, ..word };
            return self.sum(self.place(first), self.place(rest));
        }
        let least = word.cropped().least_reflection();
        let cornered = (0..least.rows).map(|row| least.row(row) << (row * self.cols)).sum();
        if cornered != word.bits {
            return self.place(Word { bits: cornered, ..word });
        }
        limits::node();
        let [down, across] = word.links();
        let options = [self.options(word, down, self.cols), self.options(word, across, 1)];
        let best = Player::each(|player| self.undominated(player, &options[player as usize]));
        // Far fewer forms than shapes are left once the dominated options have gone.
        let form = best.each_ref().map(|side| side.iter().map(|option| option.0).collect());
        if let Some(&place) = self.read().forms.get(&form) {
            return place;
        }
        let [left, right] = best.map(|side| side.into_iter().map(|option| option.1));
        let place = self.intern(Game::new(left, right));
        let values = &mut *self.write();
        values.forms.insert(form, place);
        values.charge.set(2 * size_of::<Form>() * values.forms.capacity());
        place
    }

    /// The best of some values, in the order of their places.
    fn undominated(&self, player: Player, places: &[Place]) -> SmallVec<[(Place, Game); 4]> {
        let mut best = SmallVec::<[(Place, Game); 4]>::new();
        let values = self.read();
        let options: SmallVec<[Game; 12]> =
            places.iter().map(|&place| values.all[place as usize].clone()).collect();
        drop(values);
        for (&place, value) in places.iter().zip(options) {
            if !best.iter().any(|other| other.1.is_as_good_for(player, &value)) {
                best.retain(|other| !value.is_as_good_for(player, &other.1));
                best.push((place, value));
            }
        }
        best.sort_unstable_by_key(|option| option.0);
        best
    }

    fn sum(&self, g: Place, h: Place) -> Place {
        if g.min(h) == ZERO {
            return g.max(h);
        }
        let key = u64::from(g.min(h)) << PLACE_BITS | u64::from(g.max(h));
        let slot = &self.sums[hash_of(&key) as usize % SUMS];
        let (entry, fits) = (slot.load(Acquire), |place: Place| place >> PLACE_BITS == 0);
        if fits(g | h) && entry >> PLACE_BITS == key {
            return (entry % (1 << PLACE_BITS)) as Place;
        }
        let values = self.read();
        let addends = [g, h].map(|place| values.all[place as usize].clone());
        drop(values);
        let sum = self.intern(&addends[0] + &addends[1]);
        if fits(g | h | sum) {
            slot.store(key << PLACE_BITS | u64::from(sum), Release);
        }
        sum
    }

    /// The distinct values left by a domino from each cell of `links` to the one `step` bits on.
    fn options(&self, word: Word, mut links: u64, step: u32) -> SmallVec<[Place; 24]> {
        let mut places = SmallVec::new();
        while links != 0 {
            let cell = links & links.wrapping_neg();
            links ^= cell;
            let place = self.place(Word { bits: word.bits ^ cell ^ cell << step, ..word });
            if !places.contains(&place) {
                places.push(place);
            }
        }
        places
    }

    fn intern(&self, value: Game) -> Place {
        if let Some(&place) = self.read().places.get(&value) {
            return place;
        }
        let Values { all, places, .. } = &mut *self.write();
        *places.entry(value).or_insert_with_key(|value| {
            all.push(value.clone());
            all.len() as Place - 1
        })
    }
}

impl fmt::Debug for DomineeringBox {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "DomineeringBox({}, {})", self.rows, self.cols)
    }
}
