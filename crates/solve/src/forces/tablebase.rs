//! Retrograde analysis of a plain ending. An entry is one placement of the force, and holds sets of cells for the bare
//! man, so one operation serves a whole board of positions. Captures and promotions lead to further tables.

use oddchess_engine::Control;
use oddchess_rules::unstable::Bits;
use oddchess_rules::unstable::mechanics::end::DRAW;
use oddchess_rules::{Cell, Man};

use super::plain::Moves;
use super::setting::{Piece, Setting};
use super::{Census, MOST_BYTES};
use crate::budget::Budget;

/// A force is not begun unless the nodes last for so many rounds.
const USUAL_ROUNDS: u64 = 20;

struct Table<B> {
    men: Vec<Piece<B>>,
    /// The number of its first entry. The others follow, with the men's cells as digits, the first man's lowest.
    start: usize,
    /// For each man, where the table without him starts, unless he is royal.
    without: Vec<Option<usize>>,
    /// For each man and each kind, where the table starts in which he has become that.
    promoted: Vec<Vec<usize>>,
}

struct Tablebase<'a, B: Bits> {
    setting: &'a Setting<'a, B>,
    moves: &'a Moves<B>,
    cells: usize,
    /// With the force to move: the legal cells that are not yet known to lose.
    holding: Vec<B>,
    /// With the bare man to move: the legal cells that may yet turn out to lose, and those that do.
    open: Vec<B>,
    lost: Vec<B>,
    /// The cells that he could go to without losing, when he last looked.
    refuges: Vec<B>,
}

pub fn census<B: Bits>(
    setting: &Setting<B>,
    men: &[Piece<B>],
    moves: &Moves<B>,
    nodes: &mut u64,
    control: &Control,
) -> Option<Census> {
    let (tables, size) = lay_out(setting, men, moves);
    if size as u64 * USUAL_ROUNDS > *nodes || 4 * size * size_of::<B>() > MOST_BYTES {
        return None;
    }
    let [holding, open, lost, refuges] = [(); 4].map(|()| vec![B::EMPTY; size]);
    let mut base = Tablebase { setting, moves, cells: moves.leaps.len(), holding, open, lost, refuges };
    let mut budget = Budget::new(Some(*nodes), control);
    let census = base.solve(&tables, &mut budget);
    *nodes -= budget.spent;
    census
}

/// The force's own table and all that it leads to, with the number of their entries.
fn lay_out<B: Bits>(setting: &Setting<B>, men: &[Piece<B>], moves: &Moves<B>) -> (Vec<Table<B>>, usize) {
    let (rules, mut tables, mut size) = (&setting.tables.rules, Vec::new(), 0);
    let mut start_of = |tables: &mut Vec<Table<B>>, men: Vec<Piece<B>>| {
        tables.iter().find(|table| table.men == men).map(|table| table.start).unwrap_or_else(|| {
            let start = size;
            size += moves.leaps.len().pow(men.len() as u32);
            tables.push(Table { men, start, without: Vec::new(), promoted: Vec::new() });
            start
        })
    };
    start_of(&mut tables, men.to_vec());
    let mut next = 0;
    while let Some(men) = tables.get(next).map(|table| table.men.clone()) {
        for (index, kind) in men.iter().map(|piece| piece.man.kind()).enumerate() {
            let with = |middle: &[Piece<B>]| [&men[..index], middle, &men[index + 1..]].concat();
            let without = (!rules.royal.has(kind)).then(|| start_of(&mut tables, with(&[])));
            let mut promoted = vec![0; rules.kinds.len()];
            for new in moves.steps[kind.index()].iter().flatten().filter_map(|step| step.promotion) {
                let piece = Piece { man: Man::new(setting.army, new), domain: setting.tables.cells };
                promoted[new.index()] = start_of(&mut tables, with(&[piece]));
            }
            tables[next].without.push(without);
            tables[next].promoted.push(promoted);
        }
        next += 1;
    }
    (tables, size)
}

/// Calls `visit` for each placement of a table's men on different cells, with its number and the cells as a set too.
fn each_placement<B: Bits>(table: &Table<B>, count: usize, mut visit: impl FnMut(usize, &[Cell], B)) {
    let mut cells = vec![Cell::new(0); table.men.len()];
    for number in 0..count.pow(cells.len() as u32) {
        let occupied = cells.iter().fold(B::EMPTY, |set, &cell| set | B::single(cell));
        let is_at_home = table.men.iter().zip(&cells).all(|(piece, &cell)| piece.domain.has(cell));
        if is_at_home && occupied.count() as usize == cells.len() {
            visit(number, &cells, occupied);
        }
        for cell in &mut cells {
            *cell = Cell::new(if cell.index() + 1 == count { 0 } else { cell.index() + 1 });
            if cell.index() > 0 {
                break;
            }
        }
    }
}

impl<B: Bits> Tablebase<'_, B> {
    fn solve(&mut self, tables: &[Table<B>], budget: &mut Budget) -> Option<Census> {
        let (count, mut census) = (self.cells, Census::default());
        tables.iter().for_each(|it| each_placement(it, count, |number, cells, set| self.admit(it, number, cells, set)));
        each_placement(&tables[0], count, |number, _, _| census.positions += u64::from(self.holding[number].count()));
        for plies in (1..).step_by(2) {
            budget.spend(self.lost.len() as u64).ok()?;
            for table in tables {
                each_placement(table, count, |number, cells, _| self.defend(table, number, cells, plies == 1));
            }
            let mut gains = vec![0; tables.len()];
            for (table, gain) in tables.iter().zip(&mut gains) {
                each_placement(table, count, |number, cells, set| *gain += self.attack(table, number, cells, set));
            }
            if gains.iter().all(|&gain| gain == 0) {
                break;
            } else if gains[0] > 0 {
                (census.won, census.longest) = (census.won + gains[0], plies);
            }
            census.can_win = true;
        }
        Some(census)
    }

    /// Finds the bare man's legal cells.
    fn admit(&mut self, table: &Table<B>, number: usize, cells: &[Cell], occupied: B) {
        let Setting { tables, bare, .. } = self.setting;
        let free = bare.domain & !occupied;
        let (mut holding, mut open) = (free, free);
        for (piece, &cell) in table.men.iter().zip(cells) {
            let mover = tables.mover(piece.man);
            holding &= !(mover.usual.capture().from(cell, occupied) & mover.allowed);
            if tables.rules.royal.has(piece.man.kind()) {
                open &= !self.moves.origins[cell.index()];
            }
        }
        (self.holding[table.start + number], self.open[table.start + number]) = (holding, open);
    }

    /// Finds the cells from which all the bare man's moves now lose. The first time, he has none from them.
    fn defend(&mut self, table: &Table<B>, number: usize, cells: &[Cell], is_first: bool) {
        let entry = table.start + number;
        let (mut refuges, mut place) = (self.holding[entry], 1);
        for (&without, &cell) in table.without.iter().zip(cells) {
            if let Some(start) = without {
                let rest = number % place + number / (place * self.cells) * place;
                refuges |= self.holding[start + rest] & B::single(cell);
            }
            place *= self.cells;
        }
        let gone = std::mem::replace(&mut self.refuges[entry], refuges) & !refuges;
        let near = gone.cells().fold(B::EMPTY, |set, cell| set | self.moves.origins[cell.index()]);
        let stalemate_saves = is_first && self.setting.tables.rules.mechanics.end.stalemate == DRAW;
        for cell in (self.open[entry] & if is_first { B::FULL } else { near }).cells() {
            if (self.moves.leaps[cell.index()] & refuges).is_empty() {
                self.open[entry].erase(cell);
                if !(stalemate_saves && self.holding[entry].has(cell)) {
                    self.lost[entry].insert(cell);
                }
            }
        }
    }

    /// Finds the bare man's cells against which the force now has a winning move, and counts them.
    fn attack(&mut self, table: &Table<B>, number: usize, cells: &[Cell], occupied: B) -> u64 {
        let (entry, mut won, mut place) = (table.start + number, B::EMPTY, 1);
        if self.holding[entry].is_empty() {
            return 0;
        }
        for (index, &from) in cells.iter().enumerate() {
            let rest = number - from.index() * place;
            for step in &self.moves.steps[table.men[index].man.kind().index()][from.index()] {
                let start = step.promotion.map_or(table.start, |kind| table.promoted[index][kind.index()]);
                let after = self.lost[start + rest + step.to.index() * place] & !step.way;
                won |= if (step.way & occupied).is_empty() { after } else { B::EMPTY };
            }
            place *= self.cells;
        }
        won &= self.holding[entry];
        self.holding[entry] &= !won;
        won.count().into()
    }
}
