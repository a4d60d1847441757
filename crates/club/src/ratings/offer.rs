//! The named odds that a game has room for.

use oddchess_rules::{Position, Seat};
use oddchess_table::{NamedOdds, Odds};
use serde::{Deserialize, Serialize};

/// Named odds that can be given from some start.
#[derive(Clone, Debug, PartialEq, Eq, Deserialize, Serialize)]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct Offer {
    /// As in `knight`.
    pub name: String,
    /// The seats that can give them, the usual one first. Odds that include the move belong to one seat.
    pub givers: Vec<usize>,
    /// Whether a draw counts as a loss for the giver.
    pub draw_loses: bool,
}

impl Offer {
    /// All that can be given from this position. A game for more than two has none.
    pub fn all(start: &Position) -> Vec<Self> {
        NamedOdds::all().iter().filter_map(|named| Self::new(start, named)).collect()
    }

    fn new(start: &Position, named: &NamedOdds) -> Option<Self> {
        let variant = start.variant();
        let given_by = |seat: usize| {
            let text = format!("{}:{}", variant.seats().get(seat)?.name, named.name);
            Odds::parse(variant, &text).ok().filter(|odds| odds.apply(start).is_ok())
        };
        let seats = if named.usual_giver() == Seat::new(0) { 0..2 } else { 1..2 };
        let givers: Vec<_> = seats.filter(|&seat| given_by(seat).is_some()).collect();
        let draw_loses = given_by(*givers.first()?)?.draw_giver().is_some();
        Some(Self { name: named.name.clone(), givers, draw_loses })
    }
}
