//! Game trees without repeated options, which is all of a position that misère play can tell.

use rustc_hash::FxHashMap;

use crate::game::Player;
use crate::limits;
use crate::misere::ImpartialValue;
use crate::search::Position;

/// Equal trees have one number.
pub(super) type Tree = usize;

pub(super) struct Trees<P> {
    options: Vec<[Vec<Tree>; 2]>,
    /// Who wins in misère play when each player starts, and whether the tree is impartial.
    facts: Vec<([Player; 2], bool)>,
    numbers: FxHashMap<[Vec<Tree>; 2], Tree>,
    of: FxHashMap<P, Tree>,
    sums: FxHashMap<[Tree; 2], Tree>,
    values: FxHashMap<Tree, ImpartialValue>,
}

impl<P: Position> Trees<P> {
    pub(super) fn new() -> Self {
        let (options, facts, numbers, of, sums, values) = Default::default();
        Self { options, facts, numbers, of, sums, values }
    }

    fn with_options(&mut self, mut options: [Vec<Tree>; 2]) -> Tree {
        limits::poll();
        options.iter_mut().for_each(|side| (side.sort_unstable(), side.dedup()).1);
        *self.numbers.entry(options.clone()).or_insert_with(|| {
            let winner = |first: Player| {
                let own = &options[first as usize];
                let wins = own.is_empty()
                    || own
                        .iter()
                        .any(|&option| self.facts[option].0[first.opponent() as usize] == first);
                if wins { first } else { first.opponent() }
            };
            let is_impartial =
                options[0] == options[1] && options[0].iter().all(|&option| self.facts[option].1);
            self.facts.push((Player::each(winner), is_impartial));
            self.options.push(options);
            self.options.len() - 1
        })
    }

    /// The position must have no cycle.
    pub(super) fn of(&mut self, position: &P) -> Tree {
        self.of.get(position).copied().unwrap_or_else(|| {
            let options = Player::each(|player| {
                limits::deep(|| position.options(player).map(|option| self.of(&option)).collect())
            });
            let tree = self.with_options(options);
            self.of.insert(position.clone(), tree);
            tree
        })
    }

    pub(super) fn zero(&mut self) -> Tree {
        self.with_options([Vec::new(), Vec::new()])
    }

    pub(super) fn sum(&mut self, g: Tree, h: Tree) -> Tree {
        self.sums.get(&[g, h]).copied().unwrap_or_else(|| {
            let options = [0, 1].map(|side| {
                let in_g = self.options[g][side].iter().map(|&option| (option, h));
                let pairs = Vec::from_iter(
                    in_g.chain(self.options[h][side].iter().map(|&option| (g, option))),
                );
                limits::deep(|| pairs.into_iter().map(|(g, h)| self.sum(g, h)).collect())
            });
            let tree = self.with_options(options);
            self.sums.insert([g, h], tree);
            tree
        })
    }

    /// The tree must be impartial.
    pub(super) fn misere_value(&mut self, tree: Tree) -> ImpartialValue {
        self.values.get(&tree).cloned().unwrap_or_else(|| {
            let options = self.options[tree][0].clone().into_iter();
            let options = limits::deep(|| Vec::from_iter(options.map(|g| self.misere_value(g))));
            self.values.entry(tree).or_insert(ImpartialValue::new(options)).clone()
        })
    }

    pub(super) fn misere_winner(&self, tree: Tree, first: Player) -> Player {
        self.facts[tree].0[first as usize]
    }

    pub(super) fn is_impartial(&self, tree: Tree) -> bool {
        self.facts[tree].1
    }
}
