//! Moves and names of games, as XBoard writes them.

use oddchess_rules::{Move, MoveError, MoveKind, Position, Variant};

const PASS: &str = "@@@@";
const KNOWN: &str = include_str!("known.txt");

/// A legal move.
pub fn write(position: &Position, mv: Move) -> String {
    match mv.kind() {
        MoveKind::Pass => PASS.to_owned(),
        MoveKind::Castle if position.variant().array_count().is_some() => position.san(mv).replace(['+', '#'], ""),
        _ => renumbered(position.variant(), &position.coordinates(mv), -1),
    }
}

/// A move in coordinates or SAN.
pub fn read(position: &Position, text: &str) -> Result<Move, MoveError> {
    // A man who could promote and does not is marked with `=`.
    position.parse_move(&if text == PASS {
        "0000".into()
    } else {
        renumbered(position.variant(), text.trim_end_matches('='), 1)
    })
}

/// On a board of exactly ten ranks, XBoard counts them from 0.
fn renumbered(variant: &Variant, text: &str, by: i64) -> String {
    if variant.geometry().rank_count() != 10 || text.starts_with("0-0") {
        return text.to_owned();
    }
    let pieces = text.as_bytes().chunk_by(|a, b| a.is_ascii_digit() == b.is_ascii_digit()).map(String::from_utf8_lossy);
    pieces
        .map(|piece| piece.parse::<u8>().map_or_else(|_| piece.to_string(), |rank| (i64::from(rank) + by).to_string()))
        .collect()
}

/// XBoard's name for one of our built-in games, if it knows the rules.
pub fn known_name(name: &str) -> Option<&'static str> {
    let mut rows = KNOWN.lines().filter(|row| row.split(' ').next() == Some(name));
    rows.next()?.split(' ').next_back()
}

/// Our name for a game that XBoard calls otherwise.
pub(crate) fn our_name(theirs: &'static str) -> &'static str {
    KNOWN.lines().find_map(|row| row.strip_suffix(theirs)?.strip_suffix(' ')).unwrap_or(theirs)
}

/// Further names under which built-in games are offered, each with ours.
pub(crate) fn stand_ins() -> impl Iterator<Item = (&'static str, &'static str)> {
    include_str!("stand_ins.txt").lines().filter(|row| !row.starts_with('#')).filter_map(|row| row.split_once(' '))
}

/// The built-in game that is played under such a name.
pub(crate) fn stand_in(theirs: &str) -> Option<&'static str> {
    stand_ins().find(|&(known, _)| known == theirs).map(|(_, ours)| ours)
}
