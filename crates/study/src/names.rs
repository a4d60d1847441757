//! What a study calls things.

use oddchess_rules::Variant;

/// On two boards a seat stands for a team, which is named after its player on the first.
pub fn team(variant: &Variant, players: String) -> String {
    if variant.has_two_boards() { players + " A's team" } else { players }
}

pub fn seats(variant: &Variant) -> Vec<String> {
    variant.seat_ids().map(|seat| team(variant, variant.seat_title(seat))).collect()
}

/// What of a game's name is fit for a folder's.
pub fn slug(name: &str) -> String {
    let letters = name.chars().take(40).map(|letter| if letter.is_ascii_alphanumeric() { letter } else { '-' });
    letters.collect::<String>().trim_matches('-').to_owned()
}
