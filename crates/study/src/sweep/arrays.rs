//! The start arrays of a shuffled game, each as a game that is not shuffled.

use std::collections::BTreeSet;

use oddchess_rules::Variant;
use oddchess_rules::unstable::mechanics::castling::Style;
use oddchess_rules::unstable::mechanics::shuffle::Draws;
use oddchess_rules::unstable::{self, Bits};
use rand::SeedableRng;
use rand::seq::SliceRandom;
use rand_chacha::ChaCha8Rng;
use toml_edit::Value;

use super::SweepError;
use super::field::Field;
use super::original::{Setting, cause};
use crate::games::array;

/// Adds every array, or as many as are allowed, drawn by lot. Returns how many the game has.
pub fn enter(field: &mut Field) -> Result<f64, SweepError> {
    let (original, variant) = (field.original, &field.original.variant);
    let (rules, title) = (unstable::rules(variant), &variant.about().title);
    let shuffle = rules.mechanics.shuffle.as_ref().ok_or_else(|| SweepError::NotShuffled(title.clone()))?;
    let (orders, armies) = (shuffle.array_count(), variant.armies().len() as u32);
    let free = if shuffle.draws == Draws::Same { 1 } else { armies };
    let taken = |army| if shuffle.draws == Draws::Different { f64::from(army) } else { 0.0 };
    let count: f64 = (0..free).map(|army| orders as f64 - taken(army)).product();
    let mut chosen = BTreeSet::new();
    if count <= field.most as f64 {
        let digits = |number: u64| (0..free).map(|army| number / orders.pow(army) % orders).collect::<Vec<_>>();
        chosen.extend((0..orders.pow(free)).map(digits));
    }
    let mut seed = field.settings.seed << 32;
    while count > field.most as f64 && chosen.len() < field.most {
        chosen.insert(shuffle.draw(rules, seed)[..free as usize].to_vec());
        seed = seed.wrapping_add(1);
    }
    let has_ways = original.flattened.get("castling").is_some_and(|castling| castling.get("ways").is_some());
    // If the time runs out in the first heat, those that it reaches are not all alike.
    let mut chosen = Vec::from_iter(chosen);
    chosen.shuffle(&mut ChaCha8Rng::seed_from_u64(field.settings.seed));
    for numbers in chosen {
        let Ok(start) = variant.start_by_numbers(&numbers) else { continue };
        let numbers = numbers.iter().map(u64::to_string).collect::<Vec<_>>().join(",");
        let name = format!("array {numbers} ({})", array(&start));
        let mut settings = vec![(vec!["start"], start.fen().into()), (vec!["shuffle"], false.into())];
        settings.extend(ways(variant).into_iter().filter(|_| !has_ways));
        let text = original.edited(&name, &format!("array {numbers}"), settings)?;
        let loaded = original.load(&text).map_err(|error| cause(&error));
        field.admit(name, text, loaded)?;
    }
    Ok(count)
}

/// Castling spelt out, since it would otherwise follow from the new start and end on other cells.
fn ways(variant: &Variant) -> Vec<Setting<'_>> {
    let (rules, name) = (unstable::rules(variant), |cell| variant.geometry().name(cell));
    let Some(castling) = rules.mechanics.castling.as_ref().filter(|it| it.style != Style::Leap) else { return vec![] };
    let of_army = |army| {
        let king = castling.king_of(&rules.start, army);
        let ways = king.iter().flat_map(|&king| castling.all_rows(army, king)).filter_map(|row| {
            let (from, to) = row.partner.filter(|&(from, _)| rules.start.castlers.has(from))?;
            Some(format!("{}{} {}{}", name(row.king_from), name(row.king_to), name(from), name(to)))
        });
        (vec!["castling", "ways", variant.army(army).name.as_str()], ways.collect::<Value>())
    };
    variant.army_ids().map(of_army).collect()
}
