//! The values that a search of strips has met, numbered so that each operation is done once.
//!
//! A position has a handful of options and millions of positions share a few thousand values, so
//! the work is nearly all look-ups.

use std::cmp::Ordering;
use std::hint::select_unpredictable;

use rustc_hash::FxHashMap;
use smallvec::{SmallVec, smallvec};

use crate::Game;
use crate::board::indices;

/// The number of a value.
pub(super) type Id = u32;
type Options = SmallVec<[Id; 4]>;

/// What most questions about a value need. Rounding keeps the order of the stops, so a strict
/// inequality between them here is a true one.
#[derive(Clone, Copy)]
struct Summary {
    left: f32,
    right: f32,
    negative: Id,
}

#[derive(Default)]
pub(super) struct Values {
    values: Vec<Game>,
    summaries: Vec<Summary>,
    ids: FxHashMap<Game, Id>,
    orders: FxHashMap<(Id, Id), Option<Ordering>>,
    sums: FxHashMap<(Id, Id), Id>,
    /// A value plus an integer.
    shifts: FxHashMap<(Id, i32), Id>,
    sets: FxHashMap<Options, Id>,
    /// By the [names](Self::name) of both players' options.
    forms: FxHashMap<(Id, Id), Id>,
}

impl Values {
    /// Values are numbered in pairs, each beside its negative.
    pub(super) fn id(&mut self, value: Game) -> Id {
        if let Some(&id) = self.ids.get(&value) {
            return id;
        }
        let (id, negative) = (self.values.len() as Id, -&value);
        let is_own_negative = negative == value;
        for (value, own) in [(value, id), (negative, id + 1)] {
            let [left, right] =
                [value.left_stop(), value.right_stop()].map(|stop| stop.to_f64() as f32);
            self.summaries.push(Summary {
                left,
                right,
                negative: own ^ Id::from(!is_own_negative),
            });
            self.ids.entry(value.clone()).or_insert(own);
            self.values.push(value);
        }
        id
    }

    pub(super) fn game(&self, id: Id) -> Game {
        self.values[id as usize].clone()
    }

    #[inline]
    pub(super) fn negative(&self, id: Id) -> Id {
        self.summaries[id as usize].negative
    }

    pub(super) fn add(&mut self, a: Id, b: Id) -> Id {
        self.sums.get(&(a, b)).copied().unwrap_or_else(|| {
            let id = self.id(&self.values[a as usize] + &self.values[b as usize]);
            *self.sums.entry((a, b)).or_insert(id)
        })
    }

    #[inline]
    pub(super) fn add_integer(&mut self, id: Id, integer: i32) -> Id {
        self.shifts.get(&(id, integer)).copied().unwrap_or_else(|| {
            let shifted = self.id(self.game(id) + Game::from(integer));
            *self.shifts.entry((id, integer)).or_insert(shifted)
        })
    }

    /// The value of the game with these options.
    #[inline(always)]
    pub(super) fn form(&mut self, left: &[Id], right: &[Id]) -> Id {
        let options =
            [self.undominated(left, Ordering::Greater), self.undominated(right, Ordering::Less)];
        let names = (self.name(&options[0]), self.name(&options[1]));
        self.forms.get(&names).copied().unwrap_or_else(|| {
            let game = Game::from_options(|player| {
                options[player as usize].iter().map(|&id| self.game(id))
            });
            let id = self.id(game);
            *self.forms.entry(names).or_insert(id)
        })
    }

    /// The options that none dominates. Most fall to the one with the best lower stop, which is
    /// seen without a branch.
    #[inline(always)]
    fn undominated(&mut self, ids: &[Id], better: Ordering) -> Options {
        let stops = |id: Id| {
            let Summary { left, right, .. } = self.summaries[id as usize];
            if better == Ordering::Greater { [right, left] } else { [-left, -right] }
        };
        let higher = |a: (f32, Id), b: (f32, Id)| select_unpredictable(b.0 > a.0, b, a);
        let Some((floor, top)) = ids.iter().map(|&id| (stops(id)[0], id)).reduce(higher) else {
            return Options::new();
        };
        let is_open = |id: Id| u32::from((id != top) & (stops(id)[1] >= floor));
        let open = ids.iter().zip(0..).fold(0, |open, (&id, place)| open | is_open(id) << place);
        let mut options = smallvec![top];
        indices(open).for_each(|place| self.offer(&mut options, ids[place as usize], better));
        options
    }

    /// Adds an option to those that none dominates, for the player to whom `better` is better.
    fn offer(&mut self, options: &mut Options, new: Id, better: Ordering) {
        let mut order = |old: Id| {
            let [own, other] = [new, old].map(|id| self.summaries[id as usize]);
            if own.right > other.left || other.right > own.left {
                return Some(if own.right > other.left {
                    Ordering::Greater
                } else {
                    Ordering::Less
                });
            }
            let compare = || self.values[new as usize].partial_cmp(&self.values[old as usize]);
            *self.orders.entry((new, old)).or_insert_with(compare)
        };
        let mut is_dominated = options.contains(&new);
        options.retain(|old| {
            let order = if is_dominated { None } else { order(*old) };
            is_dominated |= order == Some(better.reverse());
            order != Some(better)
        });
        if !is_dominated {
            options.insert(options.partition_point(|&old| old < new), new);
        }
    }

    /// The value's own number for a single option, and numbers from the top down for other sets.
    #[inline]
    fn name(&mut self, options: &Options) -> Id {
        if let [only] = options[..] {
            return only;
        }
        let next = Id::MAX - self.sets.len() as Id;
        let known = self.sets.get(options).copied();
        known.unwrap_or_else(|| *self.sets.entry(options.clone()).or_insert(next))
    }

    /// Half as much again as the maps hold, since one may be about to double.
    pub(super) fn bytes(&self) -> usize {
        let small = self.sums.capacity()
            + self.forms.capacity()
            + self.orders.capacity()
            + self.shifts.capacity();
        let large = self.sets.capacity() + 2 * self.ids.capacity();
        22 * small + 96 * large
    }
}
