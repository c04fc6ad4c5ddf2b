//! The working of a simplification.

use serde_json::{Value as Json, json};

use super::{Calculator, Evaluator, Failure, Subject};
use crate::notation::syntax::{Term, TermId};
use crate::workbench::report::Format;
use crate::workbench::value::Value;
use crate::{Game, Notation, Play, Player, Position, Simplification, Step, Stopped};

/// A form with more options than this is not written out again after every step.
const MAX_REPEATED: usize = 12;
/// The most text that a working may take.
const MAX_BYTES: usize = 16 << 20;

/// The working of one form.
pub struct Working {
    /// For a position: whose move, its name and the value that it leaves.
    moves: Vec<(Player, String, String)>,
    form: String,
    /// Each step, and the form after it if that is short.
    steps: Vec<(Json, Option<String>)>,
    canonical: String,
    value: String,
}

struct Writer {
    format: Format,
    bytes: usize,
}

impl Calculator {
    /// The working of each inner form that needs any, innermost first, and then of the whole.
    pub fn explain(&mut self, subject: &Subject, format: Format) -> Result<Vec<Working>, Failure> {
        self.evaluate_subject(subject, &mut |value, evaluator| {
            let mut writer = Writer { format, bytes: 0 };
            match evaluator {
                Some(evaluator) => writer.workings(value, evaluator),
                None => Ok(vec![writer.of_moves(value)?]),
            }
        })
    }
}

impl Writer {
    fn workings(
        &mut self,
        value: &Value,
        evaluator: &mut Evaluator,
    ) -> Result<Vec<Working>, String> {
        let expression = evaluator.expression;
        let mut whole = expression.root().unwrap_or_default();
        let terms = 0..whole;
        while let Term::Assign(_, inner) | Term::Where(inner, _) = expression[whole] {
            whole = inner;
        }
        let mut workings = Vec::new();
        for id in terms.filter(|&id| id != whole) {
            let form = written_form(id, evaluator);
            let form = form.filter(|form| form.clone().next().is_some());
            workings.extend(form.map(|form| self.working(form)));
        }
        workings.push(match written_form(whole, evaluator) {
            Some(form) => self.working(form),
            None => self.of_moves(value)?,
        });
        Ok(workings)
    }

    /// The working of the form whose options are the values that the moves leave.
    fn of_moves(&mut self, value: &Value) -> Result<Working, String> {
        let sum = value.to_sum()?;
        let mut moves = Vec::new();
        let [left, right] = Player::each(|player| {
            Vec::from_iter(sum.legal_moves(player).map(|chosen| {
                let value = chosen.result().value();
                moves.push((player, chosen.to_string(), self.game(&value)));
                value
            }))
        });
        moves.retain(|_| sum.as_value().is_none());
        Ok(Working { moves, ..self.working(Simplification::new(left, right)) })
    }

    fn working(&mut self, mut form: Simplification) -> Working {
        let (start, mut steps) = (self.form(&form), Vec::new());
        while let Some(step) = form.next() {
            let size: usize = Player::BOTH.iter().map(|&player| form.options(player).len()).sum();
            steps.push((self.step(&step), (size <= MAX_REPEATED).then(|| self.form(&form))));
        }
        let (canonical, value) = (self.form(&form), self.game(form.value()));
        Working { moves: Vec::new(), form: start, steps, canonical, value }
    }

    fn step(&mut self, step: &Step) -> Json {
        let text = step.describe(|game| self.format.game(game));
        self.count(8 * text.len());
        match step {
            Step::Dominated { player, option, by, .. } => json!({
                "kind": "dominated", "player": player.to_string(), "option": self.game(option),
                "by": self.game(by), "text": text,
            }),
            Step::Reversible { player, option, through, replacements, .. } => json!({
                "kind": "reversible", "player": player.to_string(), "option": self.game(option),
                "through": self.game(through), "replacements": self.games(replacements),
                "text": text,
            }),
        }
    }

    fn form(&mut self, form: &Simplification) -> String {
        let [left, right] = Player::each(|player| self.games(form.options(player)).join(", "));
        match self.format.notation {
            Notation::Latex => format!(r"\{{{left} \mid {right}\}}"),
            _ => format!("{{{left} | {right}}}"),
        }
    }

    fn games(&mut self, games: &[Game]) -> Vec<String> {
        games.iter().map(|game| self.game(game)).collect()
    }

    fn game(&mut self, game: &Game) -> String {
        let text = self.format.game(game);
        self.count(size_of::<String>() + text.len());
        text
    }

    fn count(&mut self, bytes: usize) {
        self.bytes += bytes;
        if self.bytes > MAX_BYTES {
            Stopped::Refused("the working is too long to show: the limit is 16 MiB".into()).raise();
        }
    }
}

/// The form that a term spells out, if it is one.
fn written_form(id: TermId, evaluator: &mut Evaluator) -> Option<Simplification> {
    let expression = evaluator.expression;
    let mut games = |ids: &[TermId]| -> Option<Vec<Game>> {
        evaluator.options(ids).ok()?.iter().map(|option| option.1.to_game().ok()).collect()
    };
    match &expression[id] {
        Term::Form([left, right]) => Some(Simplification::new(games(left)?, games(right)?)),
        Term::Switch(options) => {
            games(options).map(|left| Simplification::new(left.clone(), left.iter().map(|g| -g)))
        }
        _ => None,
    }
}

impl Working {
    pub fn to_text(&self) -> String {
        let mut lines = Vec::from_iter(
            self.moves
                .iter()
                .map(|(player, name, value)| format!("{player} {name} leaves {value}")),
        );
        lines.push(format!("G = {}", self.form));
        for (step, form) in &self.steps {
            lines.push(format!("  {}", step["text"].as_str().unwrap_or_default()));
            lines.extend(form.iter().map(|form| format!("G = {form}")));
        }
        if self.steps.last().is_some_and(|(_, form)| form.is_none()) {
            lines.push(format!("G = {}", self.canonical));
        }
        lines.push(format!("  no option is dominated or reversible, so G = {}", self.value));
        lines.join("\n")
    }

    pub fn to_json(&self) -> Json {
        let moves = self.moves.iter().map(|(player, name, value)| {
            json!({ "player": player.to_string(), "move": name, "value": value })
        });
        json!({
            "moves": Vec::from_iter(moves),
            "form": self.form,
            "steps": Vec::from_iter(self.steps.iter().map(|step| &step.0)),
            "canonical": self.canonical,
            "value": self.value,
        })
    }
}
