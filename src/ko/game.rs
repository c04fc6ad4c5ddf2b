//! Graphs of moves that score points, in which kos are marked.

use std::fmt;
use std::hash::Hash;
use std::ops::Range;
use std::sync::Arc;

use super::KoError;
use crate::game::{Game, Player};
use crate::limits::{self, Charge};
use crate::loopy::{Form, Graph};

pub(super) const MAX_POSITIONS: usize = 2_000_000;
pub(super) const MAX_GAIN: i64 = 1_000_000_000_000;

/// A game that may have kos: a finite graph of moves, each of which may score points.
///
/// It is made from a [`Form`], whose integers count as points and have no moves, or from a
/// [`Go`](crate::games::Go) position. Nothing is simplified, so ko threats are kept.
#[derive(Clone)]
pub struct KoGame {
    moves: Arc<Moves>,
    /// The points that Left has already.
    pub(super) points: i64,
}

/// Vertex 0 is the start.
struct Moves {
    graph: Graph<()>,
    /// For each edge, the points that its maker scores, and whether the opponent can undo it.
    gains: Vec<i64>,
    is_ko: Vec<bool>,
    _charge: Charge,
}

impl KoGame {
    /// The game from `start`, where `moves` lists a player's options with what the player gains.
    pub(crate) fn explore<K: Eq + Hash>(
        start: K,
        mut moves: impl FnMut(&K, Player, &mut dyn FnMut(K, i64)),
    ) -> Result<Self, KoError> {
        let (mut gains, mut charge, mut visited) = (Vec::new(), Charge::default(), 0);
        let (graph, _) = Graph::explore([start], |position, options| {
            limits::node();
            visited += 1;
            for player in Player::BOTH.into_iter().filter(|_| visited <= MAX_POSITIONS) {
                moves(position, player, &mut |option, gain| {
                    limits::poll();
                    options[player as usize].push(option);
                    gains.push(gain);
                });
            }
            charge.set(gains.capacity() * (size_of::<i64>() + size_of::<bool>()));
            None
        });
        if visited > MAX_POSITIONS {
            return Err(KoError::TooLarge);
        }
        let is_ko = mark_kos(&graph, gains.len());
        Ok(Self { moves: Arc::new(Moves { graph, gains, is_ko, _charge: charge }), points: 0 })
    }

    /// The game with these points more for Left.
    pub(crate) fn with_points(self, points: i64) -> Result<Self, KoError> {
        let points = self.points.checked_add(points).filter(|sum| sum.abs() <= MAX_GAIN);
        Ok(Self { points: points.ok_or(KoError::LargeInteger)?, ..self })
    }

    /// The sum of two games, in which a move in either lifts a ban in the other.
    ///
    /// # Errors
    ///
    /// If the sum has more than two million positions.
    pub fn plus(&self, other: &Self) -> Result<Self, KoError> {
        if self.len() * other.len() > MAX_POSITIONS {
            return Err(KoError::TooLarge);
        }
        let sum = Self::explore((0, 0), |&(g, h), player, add| {
            self.edges(g, player).for_each(|edge| add((self.target(edge), h), self.gain(edge)));
            other.edges(h, player).for_each(|edge| add((g, other.target(edge)), other.gain(edge)));
        });
        sum?.with_points(self.points + other.points)
    }

    /// The game with the players' roles swapped.
    #[must_use]
    pub fn negative(&self) -> Self {
        let swapped = Self::explore(0, |&vertex, player, add| {
            let edges = self.edges(vertex, player.opponent());
            edges.for_each(|edge| add(self.target(edge), self.gain(edge)));
        });
        Self { points: -self.points, ..swapped.expect("it is no larger than this game") }
    }

    /// The number of positions.
    pub(crate) fn len(&self) -> usize {
        self.moves.graph.len()
    }

    pub(super) fn edge_count(&self) -> usize {
        self.moves.gains.len()
    }

    pub(super) fn edges(&self, vertex: usize, player: Player) -> Range<usize> {
        self.moves.graph.edges(vertex, player)
    }

    pub(super) fn target(&self, edge: usize) -> usize {
        self.moves.graph.target(edge)
    }

    pub(super) fn gain(&self, edge: usize) -> i64 {
        self.moves.gains[edge]
    }

    pub(super) fn is_ko(&self, edge: usize) -> bool {
        self.moves.is_ko[edge]
    }
}

/// For each edge, whether the opponent has one straight back.
fn mark_kos(graph: &Graph<()>, edges: usize) -> Vec<bool> {
    let mut is_ko = vec![false; edges];
    for (from, player) in (0..graph.len()).flat_map(|v| Player::each(|player| (v, player))) {
        limits::poll();
        // One edge of each pair leads to an earlier vertex, and few others do.
        for edge in graph.edges(from, player).filter(|&edge| graph.target(edge) <= from) {
            let replies = graph.edges(graph.target(edge), player.opponent());
            for back in replies.filter(|&back| graph.target(back) == from) {
                (is_ko[edge], is_ko[back]) = (true, true);
            }
        }
    }
    is_ko
}

/// A form as a game with no move and its points, if it is an integer, and otherwise as it is.
fn counted(form: Form) -> Result<(Form, i64), KoError> {
    let Some(integer) = form.leaf().and_then(Game::to_number).and_then(|x| x.to_integer()) else {
        return Ok((form, 0));
    };
    let points = i64::try_from(integer).ok().filter(|n| (-MAX_GAIN..=MAX_GAIN).contains(n));
    Ok((Form::default(), points.ok_or(KoError::LargeInteger)?))
}

impl TryFrom<&Form> for KoGame {
    type Error = KoError;

    fn try_from(form: &Form) -> Result<Self, KoError> {
        let ((start, points), mut fault) = (counted(form.clone())?, Ok(()));
        let game = Self::explore(start, |form, player, add| {
            for option in form.options(player).map(counted) {
                match option {
                    Ok((option, points)) => add(option, player.signed(points)),
                    Err(why) => fault = Err(why),
                }
            }
        });
        fault.and(game)?.with_points(points)
    }
}

impl Default for KoGame {
    /// The game with no moves and no points.
    fn default() -> Self {
        Self::explore((), |_, _, _| {}).expect("it has one position")
    }
}

impl fmt::Debug for KoGame {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "KoGame({} positions, {} moves)", self.len(), self.edge_count())
    }
}
