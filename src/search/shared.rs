//! One copy of each search, for the games that do not need their own.
//!
//! A search is compiled anew for each type of position, which takes a few seconds. A game whose
//! moves cost far more than an allocation loses little if it is searched as one of the types here.

use std::any::Any;
#[cfg(feature = "serde")]
use std::any::TypeId;
use std::ops::RangeInclusive;

use super::erased::AnyPosition;
use super::impartial::NimberHooks;
use super::{Impartial, Misere, Position, Representative};
use crate::game::{Game, Player};
use crate::number::{Dyadic, Nimber};
use crate::runtime::Evaluation;

/// A position of any game, with the hooks that the searches for values and outcomes call.
#[derive(Clone, PartialEq, Eq, Hash)]
pub(super) struct Shared(AnyPosition);

/// The same for the search for nimbers.
#[derive(Clone, PartialEq, Eq, Hash)]
pub(super) struct SharedImpartial(AnyPosition);

/// The same for misère play.
#[derive(Clone, PartialEq, Eq, Hash)]
pub(super) struct SharedMisere(AnyPosition);

impl Shared {
    pub(super) fn of(position: &impl Position) -> Self {
        Self(AnyPosition::new(position.clone()))
    }
}

impl Position for Shared {
    fn options(&self, player: Player) -> impl Iterator<Item = Self> {
        self.0.0.options(player).map(Self)
    }

    fn options_up_to(&self, player: Player, most: usize) -> usize {
        self.0.0.options_up_to(player, most)
    }

    fn components(&self) -> impl Iterator<Item = Self> {
        self.0.0.components().into_iter().map(Self)
    }

    fn representative(&self) -> Representative<Self> {
        let (position, negated) = self.0.0.representative();
        Representative::new(Self(position), negated)
    }

    fn known_value(&self) -> Option<Game> {
        self.0.0.known_value()
    }

    fn known_winner(&self, first: Player) -> Option<Player> {
        self.0.0.known_winner(first)
    }

    fn winner_beside(&self, rest: &Game, first: Player) -> Option<Player> {
        self.0.0.winner_beside(rest, first)
    }

    fn bounds(&self) -> Option<RangeInclusive<Dyadic>> {
        self.0.0.bounds()
    }

    fn estimate(&self) -> f64 {
        self.0.0.estimate()
    }

    fn evaluation(&self) -> Evaluation {
        self.0.0.evaluation()
    }

    fn allocated_bytes(&self) -> usize {
        self.0.0.allocated_bytes()
    }
}

impl SharedImpartial {
    pub(super) fn of(position: &impl Impartial) -> Self {
        Self(AnyPosition::new(position.clone()))
    }

    fn hooks(&self) -> &dyn NimberHooks {
        self.0.0.nimber_hooks().expect("the game is impartial")
    }
}

impl Impartial for SharedImpartial {
    fn moves(&self) -> impl Iterator<Item = Self> {
        self.0.0.options(Player::Left).map(Self)
    }

    fn parts(&self) -> impl Iterator<Item = Self> {
        self.0.0.components().into_iter().map(Self)
    }

    fn normal_form(&self) -> Self {
        Self(self.0.0.representative().0)
    }

    fn known_nimber(&self) -> Option<Nimber> {
        self.hooks().known_nimber()
    }

    fn known_win(&self) -> Option<bool> {
        self.0.0.known_winner(Player::Left).map(|winner| winner == Player::Left)
    }

    fn wins_beside(&self, heap: u64) -> Option<bool> {
        self.hooks().wins_beside(heap)
    }

    fn difficulty(&self) -> u64 {
        self.hooks().difficulty()
    }

    fn nimber_evaluation(&self) -> Evaluation {
        self.hooks().nimber_evaluation()
    }

    fn owned_bytes(&self) -> usize {
        self.0.0.allocated_bytes()
    }
}

/// The misère search copies positions often, so any that own memory lose little by sharing it.
pub(super) const fn shares_misere<P: Position>() -> bool {
    P::SHARES_SEARCHES || std::mem::needs_drop::<P>()
}

impl SharedMisere {
    pub(super) fn of(position: &impl Position) -> Self {
        Self(AnyPosition::new(position.clone()))
    }
}

impl Position for SharedMisere {
    fn options(&self, player: Player) -> impl Iterator<Item = Self> {
        self.0.0.options(player).map(Self)
    }

    fn options_up_to(&self, player: Player, most: usize) -> usize {
        self.0.0.options_up_to(player, most)
    }

    fn misere_components(&self) -> impl Iterator<Item = Self> {
        self.0.0.misere_components().into_iter().map(Self)
    }

    fn misere(&self) -> Misere {
        self.0.0.misere()
    }

    fn allocated_bytes(&self) -> usize {
        self.0.0.allocated_bytes()
    }
}

/// The position that a key of a table holds, as its own type.
pub(crate) fn unwrapped(key: &dyn Any) -> &dyn Any {
    let shared = (key.downcast_ref().map(|Shared(position)| position))
        .or(key.downcast_ref().map(|SharedImpartial(position)| position))
        .or(key.downcast_ref().map(|SharedMisere(position)| position));
    shared.map_or(key, |position| position.0.as_any())
}

/// Whether keys of this type stand for the game's positions in some table.
#[cfg(feature = "serde")]
pub(crate) fn is_key<P: Position>(key: TypeId) -> bool {
    let normal = [TypeId::of::<Shared>(), TypeId::of::<SharedImpartial>()];
    key == TypeId::of::<P>()
        || P::SHARES_SEARCHES && normal.contains(&key)
        || shares_misere::<P>() && key == TypeId::of::<SharedMisere>()
}

/// A position as a key of such a type.
#[cfg(feature = "serde")]
pub(crate) fn key<P: Position>(position: P, wanted: TypeId) -> Box<dyn Any> {
    fn wrapped(position: AnyPosition, wanted: TypeId) -> Box<dyn Any> {
        if wanted == TypeId::of::<Shared>() {
            Box::new(Shared(position))
        } else if wanted == TypeId::of::<SharedImpartial>() {
            Box::new(SharedImpartial(position))
        } else {
            Box::new(SharedMisere(position))
        }
    }
    match wanted == TypeId::of::<P>() {
        true => Box::new(position),
        false => wrapped(AnyPosition::new(position), wanted),
    }
}
