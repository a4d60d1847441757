//! Counts how often each kind of man and each special rule is used.

use oddchess_rules::unstable::{self, Played, Usage};
use oddchess_rules::{Man, Move, Position, Variant};

use super::Detail;

/// The order in which runs of format 1 have stored these counts. Any others follow.
const STORED_ORDER: [&str; 15] = [
    "castling",
    "long step",
    "en passant",
    "promotion",
    "drop",
    "forced capture",
    "foul",
    "capture of one's own man",
    "explosion that takes a bystander",
    "borrowed move",
    "portal",
    "entry to a closed zone",
    "recovery of a piece",
    "strike",
    "conquest",
];

/// The rules of a variant that show in a move.
pub fn special_rules(variant: &Variant) -> impl Iterator<Item = Usage<'_>> {
    let mut usages = Usage::all(unstable::rules(variant));
    usages.sort_by_key(|usage| STORED_ORDER.iter().position(|&name| name == usage.name).unwrap_or(usize::MAX));
    usages.into_iter()
}

pub fn blank(variant: &Variant) -> Detail {
    let (by_kind, uses) = (vec![0; variant.kinds().len()], vec![0; special_rules(variant).count()]);
    Detail { moves: by_kind.clone(), captures: by_kind, uses, ..Detail::default() }
}

pub fn count(detail: &mut Detail, before: &Position, mv: Move, after: &Position) {
    let played = Played::new(before, mv, after);
    if let Some(kind) = played.man.map(Man::kind).or(mv.dropped()) {
        detail.moves[kind.index()] += 1;
        detail.captures[kind.index()] += played.captives.len() as u32;
    }
    for (rule, uses) in special_rules(before.variant()).zip(&mut detail.uses) {
        *uses += u32::from(rule.is_in(&played));
    }
}
