//! Comparison, by the test of Siegel and of Larsson, Nowakowski and Santos.
//!
//! G ≥ H when each Hᴸ has some Gᴸ ≥ Hᴸ or some Hᴸᴿ ≤ G, and G is Left-strong if Left cannot move
//! in H; and likewise for Right. The universe decides only what is strong.

use std::cmp::Ordering;

use super::{PartizanValue, Universe};
use crate::game::Player;
use crate::limits;
use crate::misere::results::Results;

/// The comparisons made so far in one universe.
#[derive(Default)]
pub(super) struct Order {
    universe: Universe,
    at_least: Results<[PartizanValue; 2], bool>,
    /// By the game, the player who cannot move in the murder, its length, and who starts.
    murders: Results<(PartizanValue, Player, u32, Player), bool>,
}

impl Order {
    pub(super) fn within(universe: Universe) -> Self {
        Self { universe, ..Self::default() }
    }

    pub(super) fn compare(&mut self, g: &PartizanValue, h: &PartizanValue) -> Option<Ordering> {
        match Player::each(|player| self.prefers(player, g, h)) {
            [true, true] => Some(Ordering::Equal),
            [true, false] => Some(Ordering::Greater),
            [false, true] => Some(Ordering::Less),
            [false, false] => None,
        }
    }

    /// Whether G is at least as good for `player` as H is.
    pub(super) fn prefers(&mut self, player: Player, g: &PartizanValue, h: &PartizanValue) -> bool {
        limits::poll();
        let is_worse =
            |first| h.outcome().winner(first) == player && g.outcome().winner(first) != player;
        if g == h || Player::BOTH.into_iter().any(is_worse) {
            return g == h;
        }
        let pair = player.arrange(g.clone(), h.clone());
        self.at_least.get(&pair).unwrap_or_else(|| {
            let holds = limits::deep(|| {
                self.matches(player, g, h) && self.matches(player.opponent(), h, g)
            });
            self.at_least.keep(pair, holds)
        })
    }

    /// Whether G has something as good as each way that `player` has of starting in H.
    fn matches(&mut self, player: Player, g: &PartizanValue, h: &PartizanValue) -> bool {
        if h.options(player).is_empty() {
            return self.is_strong(player, g);
        }
        h.options(player).iter().all(|option| {
            g.options(player).iter().any(|own| self.prefers(player, own, option))
                || self.reversing_move(player, option, g).is_some()
        })
    }

    /// The opponent's answer to `option` that leaves `player` no better off than in `whole`.
    pub(super) fn reversing_move<'a>(
        &mut self,
        player: Player,
        option: &'a PartizanValue,
        whole: &PartizanValue,
    ) -> Option<&'a PartizanValue> {
        option.options(player.opponent()).iter().find(|reply| self.prefers(player, whole, reply))
    }

    /// Whether `player`, going first, wins G beside every game of the universe that gives them no
    /// move.
    fn is_strong(&mut self, player: Player, g: &PartizanValue) -> bool {
        match self.universe {
            Universe::All => g.options(player).is_empty(),
            Universe::Dicot => g.outcome().winner(player) == player,
            Universe::DeadEnding => {
                (0..=g.birthday()).all(|length| self.survives(player, g, length, player))
            }
        }
    }

    /// Whether `player` wins G beside the *perfect murder* of this length, when `first` starts.
    ///
    /// It is the worst of the dead ends: the opponent alone can move in it, to 0 or to the next
    /// shorter one.
    fn survives(&mut self, player: Player, g: &PartizanValue, length: u32, first: Player) -> bool {
        if length == 0 {
            return g.outcome().winner(first) == player;
        }
        let key = (g.clone(), player, length, first);
        self.murders.get(&key).unwrap_or_else(|| {
            let options = g.options(first);
            let mut after =
                |g, length| limits::deep(|| self.survives(player, g, length, first.opponent()));
            let survives = if first == player {
                options.is_empty() || options.iter().any(|option| after(option, length))
            } else {
                after(g, 0)
                    && after(g, length - 1)
                    && options.iter().all(|option| after(option, length))
            };
            self.murders.keep(key, survives)
        })
    }
}

impl PartialOrd for PartizanValue {
    /// The order among all games; `None` is confused.
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Order::default().compare(self, other)
    }
}
