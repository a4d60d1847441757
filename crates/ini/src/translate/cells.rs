//! Sets of cells, and how a variant file writes them briefly.

use std::collections::BTreeSet;

use super::draft::{by_army, quoted};
use crate::value::Term;

/// File and rank, from 1.
pub type Cell = (u32, u32);
pub type Cells = BTreeSet<Cell>;

pub fn name((file, rank): Cell) -> String {
    format!("{}{rank}", char::from(b'a' - 1 + file as u8))
}

pub struct Board {
    pub files: u32,
    pub ranks: u32,
    pub holes: Cells,
}

impl Board {
    pub fn cells_where(&self, wanted: impl Fn(Cell) -> bool) -> Cells {
        let all = (1..=self.files).flat_map(|file| (1..=self.ranks).map(move |rank| (file, rank)));
        all.filter(|cell| !self.holes.contains(cell) && wanted(*cell)).collect()
    }

    pub fn all(&self) -> Cells {
        self.cells_where(|_| true)
    }

    pub fn region(&self, terms: &[Term]) -> Cells {
        let holds =
            |term: &Term, (file, rank)| term.file.is_none_or(|f| f == file) && term.rank.is_none_or(|r| r == rank);
        self.cells_where(|cell| terms.iter().any(|term| holds(term, cell)))
    }

    /// A rank as a side counts it.
    pub fn relative(&self, side: usize, rank: u32) -> u32 {
        if side == 0 { rank } else { (self.ranks + 1).saturating_sub(rank) }
    }

    /// Where a step leads, as a side sees it.
    pub fn offset(&self, side: usize, (file, rank): Cell, (x, y): (i32, i32)) -> Option<Cell> {
        let sense = if side == 0 { 1 } else { -1 };
        let cell = (file.checked_add_signed(x * sense)?, rank.checked_add_signed(y * sense)?);
        ((1..=self.files).contains(&cell.0) && (1..=self.ranks).contains(&cell.1) && !self.holes.contains(&cell))
            .then_some(cell)
    }

    /// A zone's value: one text if that serves both armies, and otherwise a table.
    pub fn zone(&self, sides: &[Cells; 2]) -> String {
        let turned: Cells = sides[1].iter().map(|&(file, rank)| (file, self.relative(1, rank))).collect();
        let words = |cells: &Cells, is_relative| {
            let [plain, rest] = [cells, &(&self.all() - cells)].map(|cells| self.words(cells, is_relative));
            quoted(&match (plain, rest) {
                (plain, _) if plain.is_empty() => "none".to_owned(),
                (_, rest) if rest.is_empty() => "all".to_owned(),
                (plain, rest) if rest.len() + 11 < plain.len() => format!("all except {rest}"),
                (plain, _) => plain,
            })
        };
        let is_whole_ranks = self.cells_where(|(_, rank)| sides[0].iter().any(|cell| cell.1 == rank)) == sides[0];
        if sides[0] != sides[1] && sides[0] == turned && is_whole_ranks && self.holes.is_empty() {
            return words(&sides[0], true);
        }
        by_army([words(&sides[0], false), words(&sides[1], false)])
    }

    /// Whole ranks, and then blocks for the rest.
    pub fn words(&self, cells: &Cells, is_relative: bool) -> String {
        let is_whole = |&rank: &u32| {
            let row = self.cells_where(|cell| cell.1 == rank);
            !row.is_empty() && row.is_subset(cells)
        };
        let whole: Vec<_> = (1..=self.ranks).filter(is_whole).collect();
        let run = |ranks: &[u32]| match (ranks[0], ranks[ranks.len() - 1], is_relative) {
            (first, last, true) if first == last => format!("rank{first}"),
            (first, last, true) => format!("rank{first}-{last}"),
            (first, last, false) if first == last => format!("*{first}"),
            (first, last, false) => format!("*{first}-*{last}"),
        };
        let mut words: Vec<_> = whole.chunk_by(|a, b| a + 1 == *b).map(run).collect();
        let mut rest: Cells = cells.iter().filter(|cell| !whole.contains(&cell.1)).copied().collect();
        while let Some(&(left, bottom)) = rest.first() {
            let top = (bottom..).take_while(|&rank| rest.contains(&(left, rank))).last().unwrap_or(bottom);
            let is_filled = |&file: &u32| (bottom..=top).all(|rank| rest.contains(&(file, rank)));
            let right = (left..).take_while(is_filled).last().unwrap_or(left);
            rest.retain(|(file, rank)| !(left..=right).contains(file) || !(bottom..=top).contains(rank));
            let [first, last] = [(left, bottom), (right, top)].map(name);
            words.push(if first == last { first } else { format!("{first}-{last}") });
        }
        words.join(" ")
    }
}
