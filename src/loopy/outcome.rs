//! Outcomes with draws.

use std::fmt;
use std::ops::Neg;

use super::retrograde::Retrograde;
use super::{Form, Graph};
use crate::game::{Outcome, Player};

/// Who wins with best play, when endless play is a draw.
///
/// It prints as `L`, `R`, `N`, `P`, `D`, `NHat`, `PHat`, `NCheck` or `PCheck`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub enum LoopyOutcome {
    /// Left wins, whoever starts.
    Left,
    /// Right wins, whoever starts.
    Right,
    /// The player who starts wins.
    Next,
    /// The player who starts loses.
    Previous,
    /// A draw, whoever starts.
    Draw,
    /// Left wins if she starts, and otherwise it is a draw.
    NextHat,
    /// Left wins if Right starts, and otherwise it is a draw.
    PreviousHat,
    /// Right wins if he starts, and otherwise it is a draw.
    NextCheck,
    /// Right wins if Left starts, and otherwise it is a draw.
    PreviousCheck,
}

impl LoopyOutcome {
    /// The outcome in which `winner(first)` wins when `first` starts; `None` is a draw.
    pub fn from_winners(winner: impl FnMut(Player) -> Option<Player>) -> Self {
        use Player::{Left, Right};
        match Player::each(winner) {
            [Some(Left), Some(Left)] => Self::Left,
            [Some(Right), Some(Right)] => Self::Right,
            [Some(Left), Some(Right)] => Self::Next,
            [Some(Right), Some(Left)] => Self::Previous,
            [None, None] => Self::Draw,
            [Some(Left), None] => Self::NextHat,
            [None, Some(Left)] => Self::PreviousHat,
            [None, Some(Right)] => Self::NextCheck,
            [Some(Right), None] => Self::PreviousCheck,
        }
    }

    /// Who wins when `first` starts; `None` is a draw.
    pub const fn winner(self, first: Player) -> Option<Player> {
        match (self, first) {
            (Self::Left, _) => Some(Player::Left),
            (Self::Right, _) => Some(Player::Right),
            (Self::Next, _) | (Self::NextHat, Player::Left) | (Self::NextCheck, Player::Right) => {
                Some(first)
            }
            (Self::Previous, _)
            | (Self::PreviousHat, Player::Right)
            | (Self::PreviousCheck, Player::Left) => Some(first.opponent()),
            _ => None,
        }
    }
}

impl From<Outcome> for LoopyOutcome {
    fn from(outcome: Outcome) -> Self {
        Self::from_winners(|first| Some(outcome.winner(first)))
    }
}

impl Neg for LoopyOutcome {
    type Output = Self;

    fn neg(self) -> Self {
        Self::from_winners(|first| self.winner(first.opponent()).map(Player::opponent))
    }
}

impl fmt::Display for LoopyOutcome {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Left => "L",
            Self::Right => "R",
            Self::Next => "N",
            Self::Previous => "P",
            Self::Draw => "D",
            Self::NextHat => "NHat",
            Self::PreviousHat => "PHat",
            Self::NextCheck => "NCheck",
            Self::PreviousCheck => "PCheck",
        })
    }
}

/// The number of the state in which `mover` is to move from `vertex`.
pub(super) fn state(vertex: usize, mover: Player) -> usize {
    2 * vertex + mover as usize
}

/// The vertex and the mover of a [`state`].
pub(super) fn parts(state: usize) -> (usize, Player) {
    (state / 2, Player::BOTH[state % 2])
}

/// Best play from every vertex of a graph.
pub(crate) struct Analysis(Retrograde);

impl Analysis {
    pub(crate) fn of(graph: &Graph) -> Self {
        Self(Retrograde::new(2 * graph.len(), |from, moves| {
            let (vertex, mover) = parts(from);
            moves.extend(graph.options(vertex, mover).map(|to| state(to, mover.opponent())));
            graph.leaf(vertex).map(|game| game.winner(mover) == mover)
        }))
    }

    pub(crate) fn winner(&self, vertex: usize, first: Player) -> Option<Player> {
        self.0.wins(state(vertex, first)).map(|wins| if wins { first } else { first.opponent() })
    }

    /// Exact only if the graph has no leaves, since play inside them is not counted.
    pub(crate) fn remoteness(&self, vertex: usize, first: Player) -> Option<u32> {
        self.0.remoteness(state(vertex, first))
    }
}

impl Form {
    /// Who wins with best play, found in time linear in the size of the graph.
    pub fn outcome(&self) -> LoopyOutcome {
        let analysis = Analysis::of(&self.graph());
        LoopyOutcome::from_winners(|first| analysis.winner(0, first))
    }
}
