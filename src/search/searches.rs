//! Which search answers each question about a game: its own, a [shared](super::shared) one, or one
//! that is compiled for it. The choices are constants, so that the others are never compiled.

use std::marker::PhantomData;

use super::shared::{Shared, SharedImpartial, SharedMisere, shares_misere};
use super::{Impartial, Position, evaluator, impartial_search, misere, outcome};
use crate::game::{Game, Player};
use crate::number::Nimber;
use crate::runtime::sharing_tables;

pub(super) struct Searches<P>(PhantomData<P>);

impl<P: Position> Searches<P> {
    pub(super) const VALUE: fn(&P) -> Game = match P::SHARES_SEARCHES {
        true => |position| evaluator::value(&Shared::of(position)),
        false => evaluator::value,
    };

    pub(super) const SMALL_VALUE: fn(&P) -> Option<Game> =
        match (P::HAS_OWN_SEARCH, P::SHARES_SEARCHES) {
            (true, _) => P::known_value,
            (false, true) => |position| evaluator::small_value(&Shared::of(position)),
            (false, false) => evaluator::small_value,
        };

    /// Who wins beside a value.
    pub(super) const WINNER: fn(&P, &Game, Player) -> Player =
        match (P::HAS_OWN_SEARCH, P::SHARES_SEARCHES) {
            (true, _) => |position, rest, first| {
                sharing_tables(|| outcome::without_search(position, rest, first))
                    .expect("the game has a search of its own")
            },
            (false, true) => {
                |position, rest, first| outcome::winner(&Shared::of(position), rest, first)
            }
            (false, false) => outcome::winner,
        };

    pub(super) const RANKS: fn(&P, Player) -> Option<Vec<u128>> =
        match (P::HAS_OWN_SEARCH, P::SHARES_SEARCHES) {
            (true, _) => |_, _| None,
            (false, true) => |position, player| outcome::ranks(&Shared::of(position), player),
            (false, false) => outcome::ranks,
        };

    pub(super) const MISERE_WINNER: fn(&P, Player) -> Player = match shares_misere::<P>() {
        true => |position, first| misere::winner(&SharedMisere::of(position), first),
        false => misere::winner,
    };
}

impl<P: Impartial> Searches<P> {
    pub(super) const NIMBER: fn(&P) -> Nimber = match P::SHARES_SEARCH {
        true => |position| impartial_search::nimber(&SharedImpartial::of(position)),
        false => impartial_search::nimber,
    };

    pub(super) const HAS_NIMBER: fn(&P, &Nimber) -> bool = match P::SHARES_SEARCH {
        true => {
            |position, nimber| impartial_search::has_nimber(&SharedImpartial::of(position), nimber)
        }
        false => impartial_search::has_nimber,
    };

    pub(super) const SMALL_NIMBER: fn(&P) -> Option<Nimber> = match P::SHARES_SEARCH {
        true => |position| impartial_search::small_nimber(&SharedImpartial::of(position)),
        false => impartial_search::small_nimber,
    };
}
