//! Partizan misère values: G ≥ H when G + X is never worse for Left than H + X, for any game X.

mod canonical;
mod census;
mod order;
mod universe;

use std::sync::LazyLock;

pub(crate) use canonical::Simplifier;
pub use universe::Universe;

use super::results;
use super::store::{self, Handle, Interned, Store};
use crate::game::{Memoised, Outcome, Player};

/// The misère value of a game among all games, always in canonical form.
///
/// Equal values are one object, so `==`, hashing and cloning take constant time. The order is
/// partial, and a smaller [`Universe`] relates more games. No game but 0 has a negative.
///
/// ```
/// use partizan::Outcome;
/// use partizan::misere::PartizanValue;
///
/// let (zero, star) = (PartizanValue::zero(), PartizanValue::star());
/// assert_eq!((&star + &star).to_string(), "{*|*}");
/// assert_eq!((&star + &star).partial_cmp(&zero), None);
/// assert!(PartizanValue::new([star], []) < zero);
/// assert_eq!(PartizanValue::new([zero], []).outcome(), Outcome::Right);
/// ```
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct PartizanValue(Handle<Self>);

#[derive(Clone, Copy)]
pub(super) struct Facts {
    outcome: Outcome,
    is_dicot: bool,
    is_dead_ending: bool,
}

impl Facts {
    const OF_ZERO: Self = Self { outcome: Outcome::Next, is_dicot: true, is_dead_ending: true };

    fn of_options(sides: &[Vec<PartizanValue>; 2]) -> Self {
        let options = |player: Player| &sides[player as usize];
        let outcome = Outcome::from_winners(|first| {
            let wins = |option: &PartizanValue| option.outcome().winner(first.opponent()) == first;
            if options(first).is_empty() || options(first).iter().any(wins) {
                first
            } else {
                first.opponent()
            }
        });
        let stays_stuck = |player: Player| {
            !options(player).is_empty()
                || options(player.opponent()).iter().all(|option| option.options(player).is_empty())
        };
        let below = || sides.iter().flatten().map(PartizanValue::facts);
        Self {
            outcome,
            is_dicot: sides[0].is_empty() == sides[1].is_empty()
                && below().all(|facts| facts.is_dicot),
            is_dead_ending: Player::BOTH.into_iter().all(stays_stuck)
                && below().all(|facts| facts.is_dead_ending),
        }
    }
}

impl Interned for PartizanValue {
    type Facts = Facts;

    fn store() -> &'static Store<Self> {
        static STORE: LazyLock<Store<PartizanValue>> = LazyLock::new(Store::new);
        &STORE
    }

    #[inline]
    fn handle(&self) -> &Handle<Self> {
        &self.0
    }

    #[inline]
    fn into_handle(self) -> Handle<Self> {
        self.0
    }
}

impl PartizanValue {
    /// The game with no moves, which the player to move wins.
    pub const fn zero() -> Self {
        Self(Handle::ZERO)
    }

    /// The game {0|0}.
    pub fn star() -> Self {
        Self::form(Player::each(|_| vec![Self::zero()]))
    }

    /// Whether this is the game with no moves.
    pub fn is_zero(&self) -> bool {
        self.birthday() == 0
    }

    /// The day on which the value is born: the height of its canonical tree.
    pub fn birthday(&self) -> u32 {
        self.0.birthday
    }

    /// Who wins when a player with no move wins.
    pub fn outcome(&self) -> Outcome {
        self.facts().outcome
    }

    /// The options of `player` in the canonical form, the earlier born first.
    #[inline]
    pub fn options(&self, player: Player) -> &[Self] {
        let Some(node) = &self.0.node else { return &[] };
        let (left, right) = node.options.split_at(node.lefts);
        if player == Player::Left { left } else { right }
    }

    /// The game with the players' roles swapped. Unlike a negative, it does not cancel the game.
    #[must_use]
    pub fn conjugate(&self) -> Self {
        Memoised::default().get(self, &|conjugate, game: &Self| {
            Self::form(Player::each(|player| {
                game.options(player.opponent()).iter().map(&mut *conjugate).collect()
            }))
        })
    }

    /// The distinct subpositions of the canonical form, each after its options and this game last.
    pub fn subpositions(&self) -> Vec<Self> {
        results::subpositions(self, |game| Player::each(|player| game.options(player)).concat())
    }

    /// The form with exactly these options. Only a canonical one may reach a user.
    fn form(mut sides: [Vec<Self>; 2]) -> Self {
        sides.iter_mut().for_each(store::sort);
        let facts = Facts::of_options(&sides);
        let [mut options, right] = sides;
        let lefts = options.len();
        options.extend(right);
        Self(Handle::intern(options, lefts, facts))
    }

    #[inline]
    fn facts(&self) -> Facts {
        self.0.node.as_ref().map_or(Facts::OF_ZERO, |node| node.facts)
    }
}

impl Default for PartizanValue {
    fn default() -> Self {
        Self::zero()
    }
}
