//! The states of play under the ko ban.

use super::KoGame;
use crate::game::Player;
use crate::loopy::{Graph, components};

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct State {
    vertex: usize,
    mover: Player,
    /// The position that the last move left, if that took a ko.
    banned: Option<usize>,
    /// Whether the komaster has taken a ko, and nobody has moved here since.
    is_owed: bool,
}

impl State {
    fn start(mover: Player) -> Self {
        Self { vertex: 0, mover, banned: None, is_owed: false }
    }
}

/// Every state that can be reached. The first two are the starts, for Left and for Right.
pub(super) struct Play<'a> {
    game: &'a KoGame,
    master: Option<Player>,
    /// A state's first list has its moves in the game, and its second the pass, if that is allowed.
    graph: Graph<()>,
    states: Vec<State>,
}

const MOVES: Player = Player::Left;
const PASSES: Player = Player::Right;

impl<'a> Play<'a> {
    pub(super) fn new(game: &'a KoGame, master: Option<Player>) -> Self {
        let (graph, states) = Graph::explore(Player::each(State::start), |state, lists| {
            let (mover, is_master) = (state.mover.opponent(), master == Some(state.mover));
            lists[MOVES as usize].extend(legal_edges(game, master, *state).map(|edge| {
                let banned = game.is_ko(edge).then_some(state.vertex);
                let is_owed = is_master && banned.is_some();
                State { vertex: game.target(edge), mover, banned, is_owed }
            }));
            if !(is_master && state.is_owed) {
                lists[PASSES as usize].push(State { mover, banned: None, ..*state });
            }
            None
        });
        Self { game, master, graph, states }
    }

    /// The state after each move in the game, and what the move gains.
    pub(super) fn moves(&self, state: usize) -> impl Iterator<Item = (usize, i64)> {
        let edges = legal_edges(self.game, self.master, self.states[state]);
        self.graph.options(state, MOVES).zip(edges.map(|edge| self.game.gain(edge)))
    }

    pub(super) fn after_a_pass(&self, state: usize) -> Option<usize> {
        self.graph.options(state, PASSES).next()
    }

    /// The states, each after those that its moves lead to, unless moves alone can repeat one.
    pub(super) fn in_order(&self) -> Option<Vec<usize>> {
        let parts = components(self.states.len(), |state| self.graph.options(state, MOVES));
        // The turn passes with each move, so no state leads straight to itself.
        (parts.len() == self.states.len()).then(|| parts.concat())
    }
}

fn legal_edges(game: &KoGame, master: Option<Player>, state: State) -> impl Iterator<Item = usize> {
    let banned = state.banned.filter(|_| master != Some(state.mover));
    game.edges(state.vertex, state.mover).filter(move |&edge| Some(game.target(edge)) != banned)
}

impl KoGame {
    /// Whether play can go round for ever, with no komaster and no pass.
    pub(super) fn can_repeat_under_the_ban(&self) -> bool {
        Play::new(self, None).in_order().is_none()
    }

    /// Whether the players can do so by taking kos alone, as in a triple ko.
    pub(super) fn has_cycle_of_kos(&self) -> bool {
        let kos = |from: usize, player: Player| {
            let edges = self.edges(from, player).filter(|&edge| self.is_ko(edge));
            edges.map(move |edge| (edge, from, player))
        };
        let all = (0..self.len()).flat_map(|from| Player::each(|player| kos(from, player)));
        let captures = Vec::from_iter(all.flatten());
        let replies = |capture: usize| {
            let (edge, from, player) = captures[capture];
            let legal = kos(self.target(edge), player.opponent())
                .filter(move |reply| self.target(reply.0) != from);
            legal.map(|reply| captures.partition_point(|capture| capture.0 < reply.0))
        };
        components(captures.len(), replies).len() < captures.len()
    }
}
