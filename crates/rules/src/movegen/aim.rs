//! Reverse tables: for each cell, where a man would have to stand to attack it.

use super::Board;
use super::mover::forbidden_targets;
use crate::geometry::{Bits, Cell};
use crate::mechanics::relay;
use crate::model::{Army, Kind, Man, Rules};

/// Kinds are handled in groups of this size, which compile to straight code.
const GROUP: usize = 6;

/// Which attacks an [`Aim`] holds.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Attack {
    /// It works exactly when the cells between the two men are empty, so it can pin.
    Straight,
    /// Any other: hops, bends, leaps over a cell, and moves that a man has only at times.
    Odd,
    EnPassant,
}

pub struct Aim<B> {
    /// By army, cell and kind.
    origins: Vec<[B; GROUP]>,
    groups: usize,
    cell_count: usize,
}

impl<B: Bits> Aim<B> {
    /// The tables for each [`Attack`], in order.
    pub(super) fn all(rules: &Rules, between: impl Fn(Cell, Cell) -> B) -> [Self; 3] {
        let (groups, cell_count) = (rules.kinds.len().div_ceil(GROUP), rules.geometry.cell_count());
        let mut aims = [(); 3].map(|()| Self { origins: Vec::new(), groups, cell_count });
        for man in rules.army_ids().flat_map(|army| rules.kind_ids().map(move |kind| Man::new(army, kind))) {
            let (info, terrain) = (rules.kind(man.kind()), rules.terrain(man));
            let borrowed = relay::borrowed_gaits(rules, man.kind());
            let own = info.gaits.iter().map(|gait| (gait, gait.first_move_only || gait.hops()));
            for (gait, is_odd) in own.chain(borrowed.iter().map(|gait| (gait, true))) {
                for from in rules.geometry.cells() {
                    let open = info.confined.of::<B>(man.army()) & !B::narrow(forbidden_targets(rules, man, from));
                    gait.walk(&terrain, from, |to, via| {
                        let is_straight = !is_odd && B::narrow(via) == between(from, to);
                        let attack = if is_straight { Attack::Straight } else { Attack::Odd };
                        if gait.uses.captures && open.has(to) || gait.uses.only_threatens {
                            aims[attack as usize].insert(rules, man, from, to);
                        }
                        if gait.uses.captures_en_passant && open.has(to) {
                            aims[Attack::EnPassant as usize].insert(rules, man, from, to);
                        }
                    });
                }
            }
        }
        aims
    }

    fn insert(&mut self, rules: &Rules, man: Man, from: Cell, to: Cell) {
        if self.origins.is_empty() {
            self.origins = vec![[B::EMPTY; GROUP]; rules.armies.len() * self.cell_count * self.groups];
        }
        let (row, kind) = (self.row(man.army(), to), man.kind().index());
        self.origins[row + kind / GROUP][kind % GROUP].insert(from);
    }

    #[inline(always)]
    fn row(&self, army: Army, cell: Cell) -> usize {
        (army.index() * self.cell_count + cell.index()) * self.groups
    }

    #[inline(always)]
    pub fn is_used(&self) -> bool {
        !self.origins.is_empty()
    }

    /// The cells from which such a man would aim at a cell.
    #[inline]
    pub fn origins(&self, man: Man, cell: Cell) -> B {
        let kind = man.kind().index();
        self.origins.get(self.row(man.army(), cell) + kind / GROUP).map_or(B::EMPTY, |group| group[kind % GROUP])
    }

    /// The men of an army who aim at a cell, whatever stands in their way.
    #[inline(always)]
    pub fn men(&self, board: &Board<B>, army: Army, cell: Cell) -> B {
        let row = self.row(army, cell);
        let Some(first) = self.origins.get(row) else { return B::EMPTY };
        let among =
            |men, origins: &[B; GROUP], kinds: &[B]| origins.iter().zip(kinds).fold(men, |men, (&a, &b)| men | a & b);
        let mut men = among(B::EMPTY, first, &board.kind_sets()[..GROUP]);
        for group in 1..self.groups {
            men = among(men, &self.origins[row + group], &board.kind_sets()[(group * GROUP).min(Kind::LIMIT)..]);
        }
        men & board.army(army)
    }
}
