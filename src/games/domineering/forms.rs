//! One thread's copy of the values that a search meets, laid out for playing sums of them.

use rustc_hash::FxHashMap;
use smallvec::SmallVec;

use super::walls::Walls;
use crate::game::{Game, Player, Thermographs};
use crate::limits;
use crate::runtime::hash_of;

/// The index of a body. Its negative is the index with the last bit changed, and 0 is the number 0.
pub(super) type FormId = u32;

/// A value from the side of the player to move: a body plus a number, in the units of the shift.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(super) struct Value {
    pub(super) form: FormId,
    pub(super) shift: i32,
}

/// The same body from the opponent's side.
#[inline]
pub(super) fn negative(form: FormId) -> FormId {
    form ^ u32::from(form != 0)
}

struct Form {
    /// The body is this game for an even index and its negative for an odd one.
    game: Game,
    /// The owner's options, the most promising first.
    options: Box<[Value]>,
}

/// The most forms in a sum that is played out.
pub(super) const MAX_TERMS: usize = 8;
/// Forms that are not numbers, in descending order and then zeros.
pub(super) type Terms = [FormId; MAX_TERMS];

const PLAYED_SLOTS: usize = 1 << 14;

pub(super) struct Forms {
    forms: Vec<Form>,
    walls: Vec<Walls>,
    ids: FxHashMap<u64, FormId>,
    sums: FxHashMap<[FormId; 2], Value>,
    thermographs: Thermographs,
    /// Lossy: sums that were played out, and whether the player to move won.
    played: Vec<(Terms, i32, bool)>,
}

impl Default for Forms {
    fn default() -> Self {
        Self {
            forms: [(); 2].map(|()| Form { game: Game::zero(), options: Box::default() }).into(),
            walls: vec![Walls::ZERO; 2],
            ids: FxHashMap::from_iter([(0, 0)]),
            sums: FxHashMap::default(),
            thermographs: Thermographs::default(),
            played: Vec::new(),
        }
    }
}

impl Forms {
    pub(super) fn bytes(&self) -> usize {
        self.forms.capacity() * 128
            + (self.ids.capacity() + self.sums.capacity()) * 20
            + size_of_val(&self.played[..])
    }

    /// A game as `player` sees it. Every stop in it must fit a shift and the walls.
    pub(super) fn import(&mut self, game: &Game, player: Player) -> Value {
        let known = self.ids.get(&game.body_id()).copied();
        let form = known.unwrap_or_else(|| limits::deep(|| self.import_body(game.body())));
        let form = if player == Player::Left { form } else { negative(form) };
        Value { form, shift: player.signed(game.shift() as i32) }
    }

    fn import_body(&mut self, body: Game) -> FormId {
        let forms = Player::each(|player| {
            let mut options: Box<[Value]> =
                body.expanded_options(player).map(|option| self.import(&option, player)).collect();
            options.sort_by_key(|&option| -self.walls(option).margin_replying());
            Form { game: body.clone(), options }
        });
        let walls = Walls::of(&body, &mut self.thermographs);
        let id = self.forms.len() as FormId;
        self.forms.extend(forms);
        self.walls.extend(walls);
        self.ids.insert(body.body_id(), id);
        id
    }

    /// Names a form in the same way on every thread, for as long as some thread holds it.
    #[inline]
    pub(super) fn global_id(&self, form: FormId) -> u64 {
        self.forms[form as usize].game.body_id() * 2 + u64::from(form & 1)
    }

    /// Each form's [`global_id`](Self::global_id), with a body and the player who sees it so.
    pub(super) fn names(&self) -> impl Iterator<Item = (u64, (Game, Player))> {
        let name = |(form, id): (&Form, FormId)| {
            (self.global_id(id), (form.game.clone(), Player::BOTH[id as usize & 1]))
        };
        self.forms.iter().zip(0..).map(name)
    }

    fn game(&self, form: FormId) -> Game {
        Player::BOTH[form as usize & 1].signed(self.forms[form as usize].game.clone())
    }

    #[inline]
    pub(super) fn walls(&self, value: Value) -> Walls {
        self.walls[value.form as usize].shifted(value.shift)
    }

    /// The walls of the sum, for the player to move and for the opponent.
    #[inline]
    pub(super) fn walls_of_sum(&self, forms: &[FormId], shift: i32) -> [Walls; 2] {
        let start = [Walls::ZERO.shifted(shift), Walls::ZERO.shifted(-shift)];
        forms.iter().filter(|&&form| form != 0).fold(start, |[own, other], &form| {
            [own + self.walls[form as usize], other + self.walls[form as usize ^ 1]]
        })
    }

    #[inline]
    pub(super) fn options(&self, form: FormId) -> &[Value] {
        &self.forms[form as usize].options
    }

    pub(super) fn sum(&mut self, a: FormId, b: FormId) -> Value {
        if a == 0 || b == 0 {
            return Value { form: a | b, shift: 0 };
        }
        let key = [a.max(b), a.min(b)];
        self.sums.get(&key).copied().unwrap_or_else(|| {
            let sum = self.import(&(self.game(a) + self.game(b)), Player::Left);
            self.sums.insert(key, sum);
            sum
        })
    }

    /// Whether the player to move wins `a` + `b` + `shift`.
    pub(super) fn wins_pair(&self, [a, b]: [FormId; 2], shift: i32) -> bool {
        !self.game(negative(b)).is_as_good_for(Player::Left, &self.game(a).shifted(shift.into()))
    }

    /// Whether the player to move wins the sum, unless finding out takes more than `budget` steps.
    ///
    /// By the number translation theorem nobody need move in the number while a form is left.
    pub(super) fn wins(&mut self, mut terms: Terms, shift: i32, budget: &mut u32) -> Option<bool> {
        let [own, other] = self.walls_of_sum(&terms, shift);
        if own.margin_starting() >= 0 || other.margin_replying() >= 0 {
            return Some(own.margin_starting() >= 0);
        }
        terms.sort_unstable_by(|a, b| b.cmp(a));
        if terms[0] == 0 {
            return Some(shift > 0);
        }
        self.played.resize(PLAYED_SLOTS, Default::default());
        let slot = hash_of(&(terms, shift)) as usize % PLAYED_SLOTS;
        if (self.played[slot].0, self.played[slot].1) == (terms, shift) {
            return Some(self.played[slot].2);
        }
        *budget = budget.checked_sub(1)?;
        limits::poll();
        let mut moves = SmallVec::<[(i16, usize, Value); 24]>::new();
        for (index, &form) in terms
            .iter()
            .enumerate()
            .filter(|&(i, &form)| form != 0 && (i == 0 || form != terms[i - 1]))
        {
            let before = self.walls[form as usize].mast();
            moves.extend(self.options(form).iter().map(|&option| {
                let after = self.walls(option);
                (2 * before - after.mast() - after.margin_replying(), index, option)
            }));
        }
        moves.sort_unstable_by_key(|&(loss, ..)| loss);
        let mut wins = false;
        for (_, index, option) in moves {
            let mut next = terms;
            next[index] = option.form;
            wins = !self.wins(next.map(negative), -shift - option.shift, budget)?;
            if wins {
                break;
            }
        }
        self.played[slot] = (terms, shift, wins);
        Some(wins)
    }
}
