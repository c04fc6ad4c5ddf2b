//! What a region is worth when its cycles are only of bad moves.
//!
//! Two short games bound each position: they start far apart, and each round makes them anew from
//! the bounds of the options. Where they meet, either player can get that value by a strategy that
//! repeats nothing, so no rule about kos can change it.

use rustc_hash::FxHashMap;
use smallvec::SmallVec;

use super::region::{Region, State};
use crate::game::{Game, Player};
use crate::limits::{self, Charge};

/// More points than any sum of regions can make up for.
const FAR: i64 = 1 << 20;
/// The bounds on a real ko never meet, and grow in size with each round.
const MOST_ROUNDS: u8 = 6;

struct Entry {
    bounds: [Game; 2],
    /// The last round that came here, and how many have.
    round: u32,
    visits: u8,
}

#[derive(Default)]
pub(super) struct Sidling {
    known: FxHashMap<State, Entry>,
    round: u32,
    charge: Charge,
}

impl Sidling {
    /// The value, if the bounds meet.
    pub(super) fn value(&mut self, region: &Region, state: State) -> Option<Game> {
        (0..MOST_ROUNDS).find_map(|_| {
            self.round += 1;
            let [low, high] = self.bounds(region, state);
            (low == high).then_some(low)
        })
    }

    fn bounds(&mut self, region: &Region, state: State) -> [Game; 2] {
        let parts = region.parts(state).map(|part| self.of_connected(region, part));
        let parts: SmallVec<[_; 2]> = parts.collect();
        [0, 1].map(|side| parts.iter().map(|bounds| &bounds[side]).sum())
    }

    fn of_connected(&mut self, region: &Region, state: State) -> [Game; 2] {
        let unknown = || Entry { bounds: [-FAR, FAR].map(Game::from), round: 0, visits: 0 };
        let entry = self.known.entry(state).or_insert_with(unknown);
        let is_done = entry.bounds[0] == entry.bounds[1] || entry.visits == MOST_ROUNDS;
        if is_done || entry.round == self.round {
            return entry.bounds.clone();
        }
        (entry.round, entry.visits) = (self.round, entry.visits + 1);
        limits::node();
        self.charge.set(self.known.capacity() * size_of::<(State, Entry)>());

        let [left, right] = Player::each(|player| {
            let options = region.steps(state, player).map(|step| {
                let prisoners = Game::from(player.signed(step.captives));
                limits::deep(|| self.bounds(region, step.after)).map(|bound| bound + &prisoners)
            });
            Vec::from_iter(options)
        });
        let bounds = [0, 1].map(|side| {
            let of =
                |options: &[[Game; 2]]| Vec::from_iter(options.iter().map(|it| it[side].clone()));
            Game::new(of(&left), of(&right))
        });
        self.known.entry(state).and_modify(|entry| entry.bounds = bounds.clone());
        bounds
    }
}
