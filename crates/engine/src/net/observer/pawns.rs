//! The structure of the pawns.

use oddchess_rules::Army;
use oddchess_rules::unstable::Bits;

use super::{Scene, Topic};

impl<B: Bits> Scene<'_, B> {
    #[inline(always)]
    pub(super) fn pawns(&mut self, army: Army) {
        let (board, evaluator, structure, own) = (self.board, self.evaluator, self.structure, army.index());
        let (pawns, hostile) = (structure.pawns[own], self.hostile[army.index()]);
        let steps = structure.steps[own] & !board.occupied();
        self.note_count(army, Topic::Doubled, pawns & structure.doubled);
        self.note_count(army, Topic::Isolated, pawns & structure.isolated);
        self.note_count(army, Topic::Guarded, pawns & structure.threats[own]);
        self.note_count(army, Topic::Abreast, pawns & structure.abreast);
        self.note_count(army, Topic::PawnSteps, steps);
        if self.tables.rules.traits.forces_captures {
            self.note_count(army, Topic::PawnOffers, steps & hostile);
        }
        let connected = (structure.threats[own] | structure.abreast) & evaluator.far_halves[own];
        for cell in (pawns & (structure.passed | connected)).cells() {
            let Some(post) = evaluator.pawns.post(army, cell) else { continue };
            let further = post.further.map_or(5, usize::from).min(5);
            if connected.has(cell) {
                self.note(army, Topic::Connected, [], further);
            }
            if structure.passed.has(cell) {
                let is_free = (post.road & (hostile | board.occupied())).is_empty();
                let is_open = (post.steps & !board.occupied()).any();
                self.note(
                    army,
                    Topic::Passed,
                    [],
                    3 * further + usize::from(is_open) + usize::from(is_open && is_free),
                );
                let next = post.steps.cells().next().unwrap_or(cell);
                for (topic, royal) in [(Topic::Escorted, self.royals[own]), (Topic::Pursued, self.quarry(army))] {
                    if let Some(royal) = royal {
                        self.note(army, topic, [], 6 * further.min(3) + self.gap(royal, next).min(5));
                    }
                }
            }
        }
    }
}
