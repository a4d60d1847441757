//! Odds as a study names them.

use oddchess_rules::{Position, Seat};
use oddchess_table::{Odds, OddsError};

use oddchess_table::unstable::men;

pub struct Handicap {
    pub odds: Odds,
    /// The index of the seat that gives them.
    pub giver: usize,
}

impl Handicap {
    /// Besides all that a table takes, the text may name a kind, of which the first seat then gives one man.
    pub fn new(start: &Position, text: &str) -> Result<Self, OddsError> {
        let variant = start.variant();
        let odds = match Odds::parse(variant, text) {
            Ok(odds) if odds.is_empty() => Err(OddsError::Unknown(text.to_owned())),
            Err(unknown @ OddsError::Unknown(_)) => Odds::parse(variant, &cell_of(start, text).ok_or(unknown)?),
            parsed => parsed,
        }?;
        let count = |position: &Position| men::surplus(position).iter().sum::<i32>();
        let giver = match (odds.named().first(), count(&odds.apply(start)?) - count(start)) {
            (Some((giver, _)), _) => giver.index(),
            (None, 0) => start.seat_to_move().map_or(0, |mover| mover.index() ^ 1),
            (None, gain) => usize::from(gain > 0),
        };
        Ok(Self { odds, giver })
    }
}

/// The man nearest the a-file, or the pawn that stands where the f-pawn does among eight.
fn cell_of(start: &Position, name: &str) -> Option<String> {
    let (variant, geometry) = (start.variant(), start.variant().geometry());
    let kind = variant.kind_named(&name.trim().to_lowercase())?;
    let mut men = start.men();
    men.retain(|(_, man)| man.kind() == kind && !man.is_neutral() && men::owner(variant, man.army()) == Seat::new(0));
    men.sort_by_key(|&(cell, man)| (man.army(), geometry.file(cell)));
    let place = if variant.kind(kind).is_pawn() { men.len() * 5 / 8 } else { 0 };
    Some(geometry.name(men.get(place)?.0))
}
