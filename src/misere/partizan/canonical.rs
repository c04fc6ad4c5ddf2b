//! Canonical form among all games, and sums.
//!
//! As in normal play, dominated options are removed and reversible ones bypassed, and what is left
//! is unique (Siegel). Only the order differs.

use std::ops::Add;

use super::PartizanValue;
use super::order::Order;
use crate::game::Player;
use crate::limits;
use crate::misere::results::Results;
use crate::misere::store;
use crate::number::forward_operator;

/// The comparisons and sums found so far, which later forms share.
#[derive(Default)]
pub(crate) struct Simplifier {
    order: Order,
    sums: Results<(PartizanValue, PartizanValue), PartizanValue>,
}

impl PartizanValue {
    /// The value of the game {`left` | `right`}.
    pub fn new(
        left: impl IntoIterator<Item = Self>,
        right: impl IntoIterator<Item = Self>,
    ) -> Self {
        Simplifier::default().simplify([left.into_iter().collect(), right.into_iter().collect()])
    }
}

impl Simplifier {
    pub(crate) fn simplify(&mut self, [left, right]: [Vec<PartizanValue>; 2]) -> PartizanValue {
        let sides = [self.undominated(Player::Left, left), self.undominated(Player::Right, right)];
        let whole = PartizanValue::form(sides);
        PartizanValue::form(Player::each(|player| self.bypass(player, &whole)))
    }

    fn undominated(
        &mut self,
        player: Player,
        mut options: Vec<PartizanValue>,
    ) -> Vec<PartizanValue> {
        store::sort(&mut options);
        let mut best = Vec::new();
        for option in options {
            if !best.iter().any(|other| self.order.prefers(player, other, &option)) {
                best.retain(|other| !self.order.prefers(player, &option, other));
                best.push(option);
            }
        }
        best
    }

    /// The options of `whole`, with each reversible one replaced.
    fn bypass(&mut self, player: Player, whole: &PartizanValue) -> Vec<PartizanValue> {
        let mut pending: Vec<&PartizanValue> = whole.options(player).iter().collect();
        let (mut kept, mut seen) = (Vec::new(), Results::default());
        while let Some(option) = pending.pop() {
            if seen.get(&option).is_none() {
                seen.keep(option, ());
                match self.order.reversing_move(player, option, whole) {
                    Some(reply) => pending.extend(reply.options(player)),
                    None => kept.push(option.clone()),
                }
            }
        }
        self.undominated(player, kept)
    }

    pub(crate) fn add(&mut self, g: &PartizanValue, h: &PartizanValue) -> PartizanValue {
        let (g, h) = if g.0 <= h.0 { (g, h) } else { (h, g) };
        if g.is_zero() {
            return h.clone();
        }
        let pair = (g.clone(), h.clone());
        self.sums.get(&pair).unwrap_or_else(|| {
            let sides = Player::each(|player| {
                let in_g = g.options(player).iter().map(|option| (option, h));
                let in_h = h.options(player).iter().map(|option| (g, option));
                in_g.chain(in_h).map(|(g, h)| limits::deep(|| self.add(g, h))).collect()
            });
            let sum = self.simplify(sides);
            self.sums.keep(pair, sum)
        })
    }
}

impl Add for &PartizanValue {
    type Output = PartizanValue;

    fn add(self, other: Self) -> PartizanValue {
        Simplifier::default().add(self, other)
    }
}

forward_operator!(PartizanValue, Add::add, AddAssign::add_assign);

impl std::iter::Sum for PartizanValue {
    fn sum<I: Iterator<Item = Self>>(terms: I) -> Self {
        let mut simplifier = Simplifier::default();
        terms.fold(Self::zero(), |sum, term| simplifier.add(&sum, &term))
    }
}
