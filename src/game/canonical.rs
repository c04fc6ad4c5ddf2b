//! Canonical form: remove dominated options and bypass reversible ones.

use std::sync::Arc;

use super::order::prefers;
use super::repr::{Node, Options, Shape, Stop, best_stop};
use super::{Atom, Game, Player, cache};
use crate::limits;
use crate::number::Dyadic;

impl Game {
    /// The value of the game {`left` | `right`}.
    ///
    /// ```
    /// use partizan::Game;
    ///
    /// let half = Game::new([Game::from(-3), Game::zero()], [Game::from(1)]);
    /// assert_eq!(half.to_string(), "1/2");
    /// assert_eq!(Game::new([half], []), Game::from(1));
    /// ```
    pub fn new(
        left: impl IntoIterator<Item = Self>,
        right: impl IntoIterator<Item = Self>,
    ) -> Self {
        let options = [left.into_iter().collect(), right.into_iter().collect()];
        cache::operation(|| simplify(options))
    }

    /// The value of the game in which each player has the options `options(player)`.
    pub fn from_options<I: IntoIterator<Item = Self>>(
        mut options: impl FnMut(Player) -> I,
    ) -> Self {
        let options = Player::each(|player| options(player).into_iter().collect());
        cache::operation(|| simplify(options))
    }

    /// The value of the game whose options are the images of this one's.
    pub(super) fn map_options(&self, mut image: impl FnMut(Player, &Self) -> Self) -> Self {
        Self::from_options(|player| {
            self.expanded_options(player).map(|option| image(player, &option)).collect::<Options>()
        })
    }
}

pub(super) fn simplify(options: [Options; 2]) -> Game {
    limits::poll();
    let stops = match Player::each(|player| best_stop(player, &options[player as usize])) {
        [Some(left), Some(right)] if left >= right => [left, right],
        [left, right] => return simplest_number(left, right).into(),
    };
    let [left, right] = options;
    let mut options = [undominated(Player::Left, left), undominated(Player::Right, right)];
    if options.iter().flatten().all(Game::is_atom) {
        options.iter_mut().for_each(|side| side.sort_unstable_by(Game::total_cmp));
        if let Some(atom) = Atom::with_options([&options[0], &options[1]]) {
            return Game::from_atom(atom);
        }
    }
    // Comparison needs only options and stops, so a node outside the store can stand for the game.
    let whole = Game::of_node(0, Arc::new(Node::new(Shape::form(options.clone()), 0, stops)));
    let [left, right] = options;
    Game::from_canonical([bypass(Player::Left, left, &whole), bypass(Player::Right, right, &whole)])
}

/// The simplicity theorem: the simplest number between two adorned stops.
pub(crate) fn simplest_number(left: Option<Stop>, right: Option<Stop>) -> Dyadic {
    let (low, high) =
        (left.as_ref().map(|stop| &stop.number), right.as_ref().map(|stop| &stop.number));
    let inside = (low.is_none() || low != high).then(|| Dyadic::simplest_between(low, high));
    let ends = [left.filter(|stop| !stop.above), right.filter(|stop| stop.above)];
    let candidates = ends.into_iter().flatten().map(|stop| stop.number).chain(inside);
    candidates.min_by_key(|x| (x.exponent(), x.abs())).unwrap_or_default()
}

pub(super) fn undominated(player: Player, options: Options) -> Options {
    let mut best = Options::new();
    for option in options {
        limits::poll();
        if !best.iter().any(|other| prefers(player, other, &option)) {
            best.retain(|other| !prefers(player, &option, other));
            best.push(option);
        }
    }
    best
}

/// Replaces each reversible option of `whole`, and keeps the list free of dominated ones.
fn bypass(player: Player, mut pending: Options, whole: &Game) -> Options {
    let mut kept = Options::new();
    while let Some(option) = pending.pop() {
        let Some(reply) = reversing_move(player, &option, whole) else {
            kept.push(option);
            continue;
        };
        for replacement in reply.expanded_options(player) {
            limits::poll();
            if !kept.iter().chain(&pending).any(|other| prefers(player, other, &replacement)) {
                kept.retain(|other| !prefers(player, &replacement, other));
                pending.retain(|other| !prefers(player, &replacement, other));
                pending.push(replacement);
            }
        }
    }
    kept
}

/// The opponent's answer to `option` that leaves `player` no better off than in `whole`.
pub(super) fn reversing_move(player: Player, option: &Game, whole: &Game) -> Option<Game> {
    option.expanded_options(player.opponent()).find(|reply| prefers(player, whole, reply))
}
