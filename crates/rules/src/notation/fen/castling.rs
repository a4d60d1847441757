//! The castling field: X-FEN where its letters suffice, and otherwise the partners' cells.

use super::{read_cells, write_cells};
use crate::geometry::{Bits, Cell, CellSet};
use crate::mechanics::castling::Castling;
use crate::model::{Army, Man, Rules};
use crate::movegen::Board;
use crate::notation::{FenError, quoted};

const FIELD: &str = "castling field";

/// A king and the man who has the right with him: himself, if he leaps alone.
type Right = (Cell, Cell);

/// The rights that an army could have where its men stand, in the order of their partners' cells. Of several
/// kings, a `named` one is taken, or else the first.
fn possible(castling: &Castling, board: &Board<CellSet>, army: Army, named: CellSet) -> Vec<Right> {
    let partners = board.army(army) & board.kinds(castling.partners);
    let rights_of = |king| {
        let holders = castling.rows(army, king).iter().map(|row| row.partner.map_or(king, |(from, _)| from));
        let present: CellSet = holders.filter(|&cell| cell == king || partners.has(cell)).collect();
        present.cells().map(|holder| (king, holder)).collect::<Vec<_>>()
    };
    let kings = board.men_like(Man::new(army, castling.king));
    (kings & named).cells().chain(kings.cells()).map(rights_of).find(|rights| !rights.is_empty()).unwrap_or_default()
}

/// `k` and `q` mean the outermost partner on each side; any other letter is a partner's file.
fn by_letter(rules: &Rules, rights: &[Right], letter: char) -> Option<Right> {
    match letter {
        'k' => rights.last().filter(|(king, holder)| holder >= king),
        'q' => rights.first().filter(|(king, holder)| holder < king),
        _ => rights.iter().find(|&&(_, holder)| rules.geometry.file(holder) == letter),
    }
    .copied()
}

fn grant(board: &mut Board<CellSet>, (king, holder): Right) {
    board.castlers |= CellSet::single(king) | CellSet::single(holder);
}

pub fn grant_all(rules: &Rules, board: &mut Board<CellSet>) {
    board.castlers = CellSet::EMPTY;
    let Some(castling) = &rules.mechanics.castling else { return };
    for army in rules.army_ids() {
        let rights = possible(castling, board, army, CellSet::EMPTY);
        let is_outermost = |&&(king, holder): &&Right| {
            rights.iter().all(|&(_, other)| !rules.geometry.between(king, other).has(holder))
        };
        rights.iter().filter(is_outermost).for_each(|&right| grant(board, right));
    }
}

/// A right that has no matching king or partner is dropped.
pub fn read(rules: &Rules, board: &mut Board<CellSet>, field: &str) -> Result<(), FenError> {
    let castling = rules.mechanics.castling.as_ref();
    let lists_cells = field == "-" || field.contains(char::is_numeric) || !rules.is_duel();
    let cells: CellSet = read_cells(rules, FIELD, if lists_cells { field } else { "-" })?.into_iter().collect();
    let rights: Vec<_> =
        rules.army_ids().map(|army| castling.map(|c| possible(c, board, army, cells)).unwrap_or_default()).collect();
    if lists_cells {
        rights.iter().flatten().filter(|&&(_, holder)| cells.has(holder)).for_each(|&right| grant(board, right));
        return Ok(());
    }
    for written in field.chars() {
        let letter = written.to_ascii_lowercase();
        if !"kq".contains(letter) && !rules.geometry.files().contains(&letter) {
            return Err(FenError::new(FIELD, format!("`{}` is neither K, Q nor a file", quoted(&written.to_string()))));
        }
        by_letter(rules, &rights[usize::from(written == letter)], letter)
            .into_iter()
            .for_each(|right| grant(board, right));
    }
    Ok(())
}

pub fn write(rules: &Rules, board: &Board<CellSet>) -> String {
    let Some(castling) = rules.mechanics.castling.as_ref().filter(|_| board.castlers.any()) else {
        return "-".to_owned();
    };
    let (mut letters, mut holders) = (Some(String::new()).filter(|_| rules.is_duel()), CellSet::EMPTY);
    for army in rules.army_ids() {
        let rights = possible(castling, board, army, board.castlers);
        if rights != possible(castling, board, army, CellSet::EMPTY) {
            (letters, holders) = (None, holders | board.castlers & board.army(army));
        }
        for &right in rights.iter().rev().filter(|(_, holder)| board.castlers.has(*holder)) {
            holders.insert(right.1);
            let letter = ['k', 'q', rules.geometry.file(right.1)]
                .into_iter()
                .find(|&l| by_letter(rules, &rights, l) == Some(right));
            let letter = letter.map(|letter| if army.index() == 0 { letter.to_ascii_uppercase() } else { letter });
            letters = letters.zip(letter).map(|(letters, letter)| format!("{letters}{letter}"));
        }
    }
    letters.filter(|letters| !letters.is_empty()).unwrap_or_else(|| write_cells(rules, holders))
}
