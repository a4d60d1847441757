//! Counts of men in a game of two seats.

use oddchess_rules::{Army, Man, Position, Seat, Variant};

/// The seat that owns an army.
pub fn owner(variant: &Variant, army: Army) -> Seat {
    variant.army(army).owner
}

/// By kind, how many more men the first seat owns than the second, on the board and in hand.
pub fn surplus(position: &Position) -> Vec<i32> {
    let variant = position.variant();
    let sign = |man: Man| match owner(variant, man.army()).index() {
        _ if man.is_neutral() => 0,
        0 => 1,
        _ => -1,
    };
    let in_hand = |kind| {
        let men = variant.army_ids().map(|army| Man::new(army, kind));
        men.map(|man| sign(man) * position.in_hand(man) as i32).sum()
    };
    let mut surplus: Vec<i32> = variant.kind_ids().map(in_hand).collect();
    position.men().into_iter().for_each(|(_, man)| surplus[man.kind().index()] += sign(man));
    surplus
}
