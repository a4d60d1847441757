//! Scores inside the search.

/// Hundredths of a pawn, or near [`WIN`] a result and its distance.
pub type Value = i32;

/// No line is followed further than this.
pub const MAX_PLY: usize = 128;

pub const INFINITE: Value = 32_000;
/// A win at the root. Each ply on the way to a win takes one off.
pub const WIN: Value = 31_000;
/// Every estimate lies below this, and every win above it.
pub const DECISIVE: Value = 30_000;
pub const DRAW: Value = 0;

#[inline]
pub fn is_decisive(value: Value) -> bool {
    value.abs() >= DECISIVE
}

#[inline]
pub fn win_at(ply: usize) -> Value {
    WIN - ply as Value
}

/// What a game's score from 0 to 1 is worth. Three quarters count as a lead of two and a half pawns.
pub fn of_result(score: f64, ply: usize) -> Value {
    match score {
        1.0.. => win_at(ply),
        ..=0.0 => -win_at(ply),
        _ => ((score - 0.5) * 1000.0) as Value,
    }
}

/// What a place by points is worth. The steps are those of an estimate in which a point counts as a pawn.
pub fn of_placing(score: f64, ply: usize) -> Value {
    if score == 1.0 || score == 0.0 { of_result(score, ply) } else { ((score - 0.75) * 6000.0) as Value }
}

/// Moves a result so many plies further away. Estimates stay as they are.
#[inline]
pub fn delayed(value: Value, plies: Value) -> Value {
    if is_decisive(value) { value - value.signum() * plies } else { value }
}
