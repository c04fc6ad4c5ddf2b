//! Answers as JSON, for programs. The form is in docs/calculator.md.

use std::any::Any;

use serde_json::{Value as Json, json};

use super::{Value, Views};
use crate::number::rational;
use crate::{LoopyOutcome, Outcome, Player, Position, Sum, Thermograph, limits};

/// What an answer in words says.
pub trait Meaning: Any + Send + Sync {
    /// An object with a field `type`.
    fn data(&self) -> Json;
}

impl Meaning for Json {
    fn data(&self) -> Json {
        self.clone()
    }
}

impl Meaning for Outcome {
    fn data(&self) -> Json {
        json!({ "type": "outcome", "outcome": self.to_string() })
    }
}

impl Meaning for LoopyOutcome {
    fn data(&self) -> Json {
        json!({ "type": "outcome", "outcome": self.to_string() })
    }
}

impl Meaning for Thermograph {
    fn data(&self) -> Json {
        let [left, right] = Player::each(|player| {
            Vec::from_iter(self.points(player).iter().map(|(x, t)| [x, t].map(rational::to_text)))
        });
        let [mast, temperature] = [self.mast(), self.temperature()].map(|x| rational::to_text(&x));
        json!({
            "type": "thermograph", "mast": mast, "temperature": temperature,
            "left": left, "right": right,
        })
    }
}

fn term(term: &Sum) -> Json {
    match term.as_value() {
        Some(game) => json!({ "game": game }),
        None => json!({ "position": Views::stored(term), "negated": term.is_negated() }),
    }
}

impl Value {
    /// Appends the JSON. A long list is never held as a tree.
    pub fn write_data(&self, out: &mut String) {
        limits::poll();
        let data = match self {
            Self::List(items) => {
                out.push_str(r#"{"type":"list","items":["#);
                for (index, item) in items.iter().enumerate() {
                    limits::reserve(3 * out.len());
                    out.push_str(if index > 0 { "," } else { "" });
                    limits::deep(|| item.write_data(out));
                }
                return out.push_str("]}");
            }
            Self::Game(game) => json!({ "type": "game", "game": game }),
            Self::Number(x) => json!({ "type": "number", "number": rational::to_text(x) }),
            Self::Loopy(value) => json!({ "type": "loopy", "loopy": **value }),
            Self::Misere(value) => json!({ "type": "misere", "misere": value }),
            Self::Truth(truth) => json!({ "type": "truth", "truth": truth }),
            Self::Text(text) => match &text.meaning {
                Some(meaning) => meaning.data(),
                None => json!({ "type": "text", "text": text.words }),
            },
            Self::Position(sum) => {
                let terms = Vec::from_iter(sum.terms().map(|one| term(&one)));
                match self.is_loopy() {
                    true => json!({ "type": "sum", "terms": terms, "loopy": self.to_loopy().ok() }),
                    false => json!({ "type": "sum", "terms": terms, "game": sum.value() }),
                }
            }
            Self::Object(object) => json!({ "type": "position", "position": object.stored() }),
        };
        out.push_str(&data.to_string());
    }
}
