//! Correction history: by how much the static evaluation has been off in positions with the same pawns, with either
//! army's pieces on the same cells, and after the same two moves.

use oddchess_rules::Army;
use oddchess_rules::unstable::Bits;

use super::Worker;
use super::history::nudge;
use crate::hashing::{mixed, with_cells};
use crate::value::Value;

const LIMIT: i32 = 1024;
const SIZE: usize = 1 << 14;

/// A position's place in each table.
pub type Places = [u16; 4];

pub struct Corrections(Vec<[i16; SIZE]>);

impl Corrections {
    pub fn new() -> Self {
        Self(vec![[0; SIZE]; 4])
    }

    /// Moves them towards an error that a search of some depth has found.
    #[inline]
    pub fn learn(&mut self, places: Places, error: Value, depth: i32) {
        let bonus = (error * depth / 8).clamp(-LIMIT / 4, LIMIT / 4);
        for (table, place) in self.0.iter_mut().zip(places) {
            nudge(&mut table[usize::from(place) % SIZE], bonus, LIMIT);
        }
    }
}

impl<B: Bits> Worker<'_, B> {
    #[inline]
    pub(super) fn correction_places(&self, ply: usize) -> Places {
        let (frame, evaluator) = (&self.path[ply], self.shared.evaluator);
        let (board, turn) = (&frame.board, frame.board.state.turn);
        let pawns = |army: Army| {
            evaluator.worth.pawns[army.index()].map_or(B::EMPTY, |kind| board.kind(kind) & board.army(army))
        };
        let (next, seed) =
            (self.shared.tables.rules.next(turn), mixed(0, 2 * turn.index() as u64 + u64::from(frame.sign > 0)));
        let pieces = |army| with_cells(seed, board.army(army) & !pawns(army));
        let piece_to = |ply: usize| self.path[ply].arrival.map_or(u64::MAX, |it| it.key.piece_to.into());
        let moves = mixed(mixed(seed, piece_to(ply)), piece_to(ply.saturating_sub(1)));
        [with_cells(with_cells(seed, pawns(turn)), pawns(next)), pieces(turn), pieces(next), moves]
            .map(|hash| (hash >> 50) as u16)
    }

    #[inline]
    pub(super) fn correction(&self, places: Places) -> Value {
        let margins = &self.shared.margins;
        let weights =
            [margins.pawn_correction, margins.piece_correction, margins.piece_correction, margins.move_correction];
        let entries =
            self.memory.corrections.0.iter().zip(places).map(|(table, place)| table[usize::from(place) % SIZE]);
        entries.zip(weights).map(|(entry, weight)| i32::from(entry) * weight).sum::<Value>() / LIMIT
    }
}
