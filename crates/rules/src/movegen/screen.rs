//! A quick test that spares most moves from being played when pins cannot decide what is legal.

use super::{Board, Move, MoveKind, Tables};
use crate::geometry::{Bits, Cell};
use crate::mechanics::check;
use crate::model::{ArmySet, Kind, Man};

/// One move empties at most this many cells, explosions and en passant aside.
const MOST_VACATED: u32 = 2;

pub struct Screen<B> {
    /// A move that touches one of these cells might change what attacks a royal man.
    sensitive: B,
    /// By kind, the cells from which a man might give a forbidden check.
    checking: [B; Kind::LIMIT],
}

impl<B: Bits> Screen<B> {
    #[inline]
    pub fn new(tables: &Tables<B>, board: &Board<B>) -> Self {
        let (rules, state) = (&tables.rules, &board.state);
        let mut screen = Self { sensitive: B::EMPTY, checking: [B::EMPTY; Kind::LIMIT] };
        if !tables.shortcuts.screen {
            screen.sensitive = B::FULL;
            return screen;
        }
        let foes = state.foes(rules, state.turn);
        for royal in state.same_command(rules, state.turn).iter().flat_map(|army| tables.royals(board, army).cells()) {
            screen.watch(tables, board, royal, foes);
            screen.sensitive.insert(royal);
        }
        if check::is_restricted(rules, state) {
            for royal in foes.iter().flat_map(|foe| tables.royals(board, foe).cells()) {
                screen.watch(tables, board, royal, state.friends(rules, state.turn));
                for kind in rules.kind_ids() {
                    let man = Man::new(state.turn, kind);
                    screen.checking[kind.index()] |=
                        tables.straight_aim.origins(man, royal) | tables.odd_aim.origins(man, royal);
                }
            }
        }
        if rules.mechanics.blast.is_some() {
            screen.sensitive |= board.occupied() & !board.army(state.turn);
        }
        screen
    }

    /// Marks the cells that decide whether these armies attack a royal man: all cells if they do already.
    #[inline]
    fn watch(&mut self, tables: &Tables<B>, board: &Board<B>, royal: Cell, by: ArmySet) {
        let occupied = board.occupied();
        for sniper in tables.aiming(&tables.straight_aim, board, royal, by).cells() {
            let line = tables.between(royal, sniper);
            let blockers = line & occupied;
            if blockers.is_empty() {
                self.sensitive = B::FULL;
            } else if blockers.count() <= MOST_VACATED {
                self.sensitive |= blockers;
            }
        }
        if !tables.odd_aim.is_used() {
            return;
        }
        for (from, man) in
            tables.aiming(&tables.odd_aim, board, royal, by).cells().filter_map(|c| Some((c, board.man_at(c)?)))
        {
            let (mover, reach) = (tables.mover(man), tables.mover(man).usual.capture());
            let is_settled = !mover.varies && !reach.from(from, occupied).has(royal);
            self.sensitive |= if is_settled { reach.cells_that_matter(from, royal) } else { B::FULL };
        }
    }

    /// Whether a candidate is certainly legal.
    #[inline(always)]
    pub fn clears(&self, board: &Board<B>, mv: Move) -> bool {
        let touched = B::single(mv.origin()) | B::single(mv.target()) | B::single(mv.third());
        let (kind, end) = match mv.kind() {
            MoveKind::Step if mv.detail() == 0 => (board.man_at(mv.origin()).map(Man::kind), mv.target()),
            MoveKind::Portal => (board.man_at(mv.origin()).map(Man::kind), mv.third()),
            _ => return false,
        };
        (touched & self.sensitive).is_empty() && kind.is_some_and(|kind| !self.checking[kind.index()].has(end))
    }
}
