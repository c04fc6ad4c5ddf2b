//! The colours of a thermograph with kos, which say who can afford to move.

use num_rational::BigRational;

use super::Color;
use crate::game::{Band, Player, Thermograph};

const BOTH: Color = Color(0x8e, 0x2f, 0xb0);

/// A mast is blue where only Left can move without loss, red where only Right can, purple where
/// both can, and black where neither can. This is its colour just above the temperature `t`.
pub(super) fn mast_colour(bands: &[Band], t: &BigRational) -> Color {
    match bands.iter().rfind(|band| band.from <= *t).map(|band| band.can_move) {
        Some([true, true]) => BOTH,
        Some([true, false]) => Color::LEFT,
        Some([false, true]) => Color::RIGHT,
        _ => Color::INK,
    }
}

/// A line by its corners as (value, temperature), and its colour.
pub(super) type Segment = (Vec<(BigRational, BigRational)>, Color);

/// The walls from the first to the last of these temperatures, between which neither bends or
/// changes colour. Where the two run together they are a mast.
pub(super) fn segments(
    graph: &Thermograph,
    bands: &[Band],
    temperatures: &[&BigRational],
) -> Vec<Segment> {
    let mut all = Vec::new();
    for ends in temperatures.windows(2) {
        let wall =
            |player| ends.iter().map(|&t| (graph.wall(player, t.clone()), t.clone())).collect();
        let [left, right]: [Vec<_>; 2] = Player::each(wall);
        if left == right {
            all.push((left, mast_colour(bands, ends[0])));
        } else {
            all.extend([(left, Color::LEFT), (right, Color::RIGHT)]);
        }
    }
    all
}
