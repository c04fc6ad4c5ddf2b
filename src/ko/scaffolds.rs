//! Solving for the scaffolds and walls of every position that matters.
//!
//! A move is worth its gain, less the tax, less the opponent's wall of the option. After the
//! capture of a ko the opponent, who may not take back, has instead the better of
//!
//! - the other moves there, and
//! - playing elsewhere. A komaster must then move here, so her scaffold counts. With no komaster
//!   the ban is just lifted, so the capturer's wall counts.
//!
//! A capture against a komaster is like any other move. Cycles make these equations circular, so
//! every line has a lower and an upper bound, which start at infinity and close in round by round.
//! Each step is monotone. So where the bounds meet, every solution of the equations agrees.

use super::KoGame;
use super::lines::{Bounds, Lines};
use crate::game::Player;
use crate::limits::{self, Charge};

#[derive(Clone, Copy)]
struct Vertex {
    scaffolds: [Bounds; 2],
    walls: [Bounds; 2],
    /// The last round that came here.
    round: u32,
}

pub(super) struct Scaffolds<'a> {
    game: &'a KoGame,
    master: Option<Player>,
    pub(super) lines: Lines,
    vertices: Vec<Vertex>,
    /// What each move is worth to its maker.
    worths: Vec<Bounds>,
    round: u32,
    has_changed: bool,
    /// The positions visited in all rounds.
    pub(super) visits: usize,
    _charge: Charge,
}

impl<'a> Scaffolds<'a> {
    pub(super) fn new(game: &'a KoGame, master: Option<Player>) -> Self {
        let _charge = Charge::reserve(
            game.len() * size_of::<Vertex>() + game.edge_count() * size_of::<Bounds>(),
        );
        let unknown = [Bounds::UNKNOWN; 2];
        Self {
            game,
            master,
            lines: Lines::new(),
            vertices: vec![Vertex { scaffolds: unknown, walls: unknown, round: 0 }; game.len()],
            worths: vec![Bounds::UNKNOWN; game.edge_count()],
            round: 0,
            has_changed: false,
            visits: 0,
            _charge,
        }
    }

    /// At the start of the game, as are the scaffolds and the moves.
    pub(super) fn walls(&self) -> [Bounds; 2] {
        self.vertices[0].walls
    }

    pub(super) fn scaffolds(&self) -> [Bounds; 2] {
        self.vertices[0].scaffolds
    }

    pub(super) fn moves(&self, player: Player) -> &[Bounds] {
        &self.worths[self.game.edges(0, player)]
    }

    /// Makes one more round, and says whether it narrowed any bounds.
    pub(super) fn narrow(&mut self) -> bool {
        self.round += 1;
        self.has_changed = false;
        self.visit(0);
        self.has_changed
    }

    fn visit(&mut self, vertex: usize) {
        if std::mem::replace(&mut self.vertices[vertex].round, self.round) == self.round {
            return;
        }
        limits::poll();
        self.visits += 1;
        let scaffolds = limits::deep(|| Player::each(|player| self.scaffold(vertex, player)));
        if scaffolds != self.vertices[vertex].scaffolds {
            self.has_changed = true;
            let walls = self.lines.walls(scaffolds);
            self.vertices[vertex] = Vertex { scaffolds, walls, round: self.round };
        }
    }

    /// Looks again at each of a player's moves that may yet matter.
    fn scaffold(&mut self, vertex: usize, player: Player) -> Bounds {
        let (game, side) = (self.game, player as usize);
        let Vertex { scaffolds, walls, .. } = self.vertices[vertex];
        let has_ko = |player| game.edges(vertex, player).any(|edge| game.is_ko(edge));
        // A move that stays behind the wall cannot shift it. But at the start it may colour the
        // wall, and in a ko the best move may be banned or the scaffold be used as it is.
        let enough = match vertex {
            _ if has_ko(player) || has_ko(player.opponent()) => Bounds::UNKNOWN,
            0 => scaffolds[side],
            _ => walls[side],
        };
        let mut scaffold = Bounds::NO_MOVE;
        for edge in game.edges(vertex, player) {
            let known = self.worths[edge];
            if !known.is_exact() && !self.lines.is_dominated(known, enough) {
                self.worths[edge] = self.worth(vertex, player, edge);
                self.has_changed |= self.worths[edge] != known;
            }
            scaffold = self.lines.max(scaffold, self.worths[edge]);
        }
        scaffold
    }

    fn worth(&mut self, from: usize, player: Player, edge: usize) -> Bounds {
        let (to, opponent) = (self.game.target(edge), player.opponent());
        let reply = if self.game.is_ko(edge) && self.master != Some(opponent) {
            self.visit(to);
            self.reply_under_ban(to, opponent, from)
        } else {
            if !self.vertices[to].walls[opponent as usize].is_exact() {
                self.visit(to);
            }
            self.vertices[to].walls[opponent as usize]
        };
        self.lines.after_tax(reply, self.game.gain(edge))
    }

    fn reply_under_ban(&mut self, vertex: usize, player: Player, banned: usize) -> Bounds {
        let Vertex { scaffolds, walls, .. } = self.vertices[vertex];
        let after_a_pass = if self.master.is_some() { scaffolds } else { walls };
        let mut reply = self.lines.negative(after_a_pass[player.opponent() as usize]);
        for edge in self.game.edges(vertex, player) {
            if self.game.target(edge) != banned {
                reply = self.lines.max(reply, self.worths[edge]);
            }
        }
        reply
    }
}
