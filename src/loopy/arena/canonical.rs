//! Canonical stoppers: bypass reversible options, delete dominated ones, and fuse equal vertices.
//!
//! Equal stoppers then have the same graph (Siegel, "New results in loopy games").

use std::hash::BuildHasher;

use rustc_hash::{FxBuildHasher, FxHashSet};

use super::stops::unknown;
use super::{Arena, Id, Ids, Kind, Options, Section, Vertex};
use crate::game::{Game, Player};
use crate::limits;
use crate::loopy::graph::components;

impl Arena {
    /// The options, sorted, less the settled stoppers that another of those dominates.
    pub(super) fn without_worse_exits(
        &mut self,
        player: Player,
        options: impl Iterator<Item = Id>,
    ) -> Ids {
        let (mut exits, mut others) = (Ids::new(), Ids::new());
        for option in options {
            if option.as_draft().is_none() && self.is_stopper(option) {
                self.keep_undominated(player, &mut exits, option);
            } else {
                others.push(option);
            }
        }
        exits.extend_from_slice(&others);
        exits.sort_unstable();
        exits.dedup();
        exits
    }

    fn keep_undominated(&mut self, player: Player, best: &mut Ids, option: Id) {
        limits::poll();
        if !best.iter().any(|&other| self.prefers(player, other, option)) {
            best.retain(|&mut other| !self.prefers(player, option, other));
            best.push(option);
        }
    }

    /// The game with these sorted options, if it is short or is here already.
    pub(super) fn with_options(&mut self, options: &Options) -> Option<Id> {
        if options.iter().flatten().any(|option| option.as_draft().is_some()) {
            return None;
        }
        if let Some(&id) = self.stoppers.get(options) {
            return Some(id);
        }
        let games = |list: &Ids| -> Option<Vec<Game>> {
            list.iter().map(|&option| self.game(option).cloned()).collect()
        };
        let game = Game::new(games(&options[0])?, games(&options[1])?);
        Some(self.short(game))
    }

    pub(super) fn push_stopper(&mut self, options: Options, stops: [Section; 2]) -> Id {
        let id = self.push(Vertex { kind: Kind::Stopper, options: options.clone(), stops });
        self.stoppers.insert(options, id);
        id
    }

    /// The canonical form of each draft. All are stoppers, and some are `known`.
    pub(super) fn canonical_forms(&mut self, mut known: Vec<Option<Id>>) -> Vec<Id> {
        // No step changes any value, so every comparison can be of the drafts as they came.
        let mut simplest = vec![Options::default(); known.len()];
        for draft in unknown(&known) {
            simplest[draft] = Player::each(|p| self.simplest_options(Id::draft(draft), p));
        }
        let inner = |draft: usize| simplest[draft].iter().flatten().filter_map(|id| id.as_draft());
        for component in components(known.len(), inner) {
            let first = component[0];
            if inner(first).any(|option| known[option].is_none()) {
                self.fuse_cycles(&component, &simplest, &mut known);
            } else if known[first].is_none() {
                let options = settled(&simplest[first], &known);
                let id = self.with_options(&options);
                let stops = self.drafts[first].stops.clone();
                known[first] = Some(id.unwrap_or_else(|| self.push_stopper(options, stops)));
            }
        }
        known.into_iter().flatten().collect()
    }

    fn simplest_options(&mut self, whole: Id, player: Player) -> Ids {
        let (mut pending, mut best) = (self.options(whole, player), Ids::new());
        let mut bypassed = FxHashSet::default();
        while let Some(option) = pending.pop() {
            let replies = self.options(option, player.opponent());
            match replies.into_iter().find(|&reply| self.prefers(player, whole, reply)) {
                Some(reply) if bypassed.insert(reply) => {
                    pending.extend(self.options(reply, player))
                }
                Some(_) => {}
                None => self.keep_undominated(player, &mut best, option),
            }
        }
        best
    }

    /// Settles drafts that still lie on cycles together, fusing each with any vertex that it equals.
    fn fuse_cycles(&mut self, component: &[usize], simplest: &[Options], known: &mut [Option<Id>]) {
        let mut new: Vec<(usize, u64)> = Vec::new();
        for &draft in component {
            let hash = self.shallow_hash(&simplest[draft], known);
            let twins = new.iter().filter(|twin| twin.1 == hash).map(|twin| Id::draft(twin.0));
            let older = self.on_cycles.get(&hash).into_iter().flatten().copied();
            let candidates: Ids = older.chain(twins).collect();
            let is_equal = |&other: &Id| {
                Player::BOTH.into_iter().all(|player| self.prefers(player, Id::draft(draft), other))
            };
            known[draft] = match candidates.into_iter().find(is_equal) {
                Some(equal) => equal.as_draft().map_or(Some(equal), |twin| known[twin]),
                None => {
                    new.push((draft, hash));
                    let (options, stops) = (Options::default(), self.drafts[draft].stops.clone());
                    Some(self.push(Vertex { kind: Kind::Stopper, options, stops }))
                }
            };
        }
        for (id, (draft, hash)) in new.into_iter().filter_map(|new| Some((known[new.0]?, new))) {
            let options = settled(&simplest[draft], known);
            self.vertices[id.0 as usize].options = options.clone();
            self.stoppers.insert(options, id);
            self.on_cycles.entry(hash).or_default().push(id);
        }
    }

    /// A hash of the short options and the stops of the others, in any order.
    fn shallow_hash(&self, options: &Options, known: &[Option<Id>]) -> u64 {
        let of_option = |&id: &Id| match self.game(id) {
            Some(game) => FxBuildHasher.hash_one(game),
            None => FxBuildHasher.hash_one(self.stops(id)),
        };
        let of_list = |list: Ids| list.iter().map(of_option).fold(0, u64::wrapping_add);
        FxBuildHasher.hash_one(settled(options, known).map(of_list))
    }
}

/// The options, sorted, with each known draft replaced by its value.
pub(super) fn settled(options: &Options, known: &[Option<Id>]) -> Options {
    options.each_ref().map(|list| {
        let value = |&id: &Id| id.as_draft().and_then(|draft| known[draft]).unwrap_or(id);
        let mut list: Ids = list.iter().map(value).collect();
        list.sort_unstable();
        list
    })
}
