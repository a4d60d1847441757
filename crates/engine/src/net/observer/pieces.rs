//! What the pieces reach and threaten.

use oddchess_rules::unstable::Bits;
use oddchess_rules::{Army, Man};

use super::{Scene, Topic};
use crate::eval::checking_cells;

/// Beyond so many cells, three count as one.
const EXACT_MOBILITY: usize = 12;

impl<B: Bits> Scene<'_, B> {
    /// Also finds what the army attacks.
    #[inline(always)]
    pub(super) fn pieces(&mut self, army: Army) {
        let (tables, board, evaluator, structure, own) =
            (self.tables, self.board, self.evaluator, self.structure, army.index());
        let (occupied, quarry, courts) = (board.occupied(), self.quarry(army), self.of_foes(army, &self.courts));
        let open = !board.army(army) & !self.of_foes(army, &structure.threats);
        let (mut guarded, mut twice, mut by_royal) = (self.guarded[own], B::EMPTY, B::EMPTY);
        for mover in tables.movers(army) {
            let (man, kind, men) = (mover.man, mover.man.kind(), board.men_like(mover.man));
            if men.is_empty() {
                continue;
            } else if evaluator.worth.is_pawn(man) && mover.borrowed.is_none() {
                self.reaches.push((man, structure.threats[own]));
                continue;
            }
            let mut reached = B::EMPTY;
            for cell in men.cells() {
                let reach = match mover.borrowed {
                    Some(_) => tables.captures_from(board, cell, occupied, B::EMPTY),
                    None => mover.usual.capture().from(cell, occupied) & mover.allowed,
                };
                reached |= reach;
                if let Some(royal) = quarry {
                    self.note(army, Topic::Distance, [kind], self.gap(royal, cell));
                }
                if self.royals[own] == Some(cell) {
                    by_royal = reach;
                    continue;
                }
                (twice, guarded) = (twice | guarded & reach, guarded | reach);
                let moves = match std::ptr::eq(mover.usual.capture(), &mover.usual.quiet) {
                    true => reach,
                    false => reach & occupied | mover.usual.quiet.from(cell, occupied) & mover.allowed & !occupied,
                };
                let mobility = (moves & open).count() as usize;
                self.note(
                    army,
                    Topic::Mobility,
                    [kind],
                    mobility.min(EXACT_MOBILITY) + mobility.saturating_sub(EXACT_MOBILITY) / 3,
                );
                if (reach & courts).any() {
                    self.note(army, Topic::Siege, [kind], (reach & courts).count() as usize - 1);
                }
                if evaluator.profiles[man].road_riding.has(cell)
                    && let Some(post) =
                        evaluator.pawns.post(army, cell).filter(|post| (post.road & structure.pawns[own]).is_empty())
                {
                    self.note(
                        army,
                        Topic::OpenRoad,
                        [kind],
                        usize::from((post.road & self.of_foes(army, &structure.pawns)).is_empty()),
                    );
                }
            }
            if men.several() {
                self.note(army, Topic::Several, [kind], 0);
            }
            self.reaches.push((man, reached));
        }
        (self.guarded[own], self.twice[own], self.attacked[own]) =
            (guarded, twice | guarded & by_royal, guarded | by_royal);
        self.note(army, Topic::Space, [], (guarded & evaluator.far_halves[own]).count() as usize / 2);
        let loose = board.army(army) & !structure.pawns[own] & !self.attacked[own];
        for cell in loose.cells() {
            if let Some(man) = board.man_at(cell).filter(|_| self.royals[own] != Some(cell)) {
                self.note(army, Topic::Loose, [man.kind()], 0);
            }
        }
    }

    /// The army's pieces whom an explosion could destroy.
    #[inline(always)]
    pub(super) fn doomed(&mut self, army: Army) {
        let (board, safety) = (self.board, &self.evaluator.safety);
        let targets = board.army(army) & self.of_foes(army, &self.guarded);
        let area = targets.cells().fold(B::EMPTY, |area, cell| area | safety.court(B::single(cell)));
        for man in (area & board.army(army) & !self.structure.pawns[army.index()])
            .cells()
            .filter_map(|cell| board.man_at(cell))
        {
            self.note(army, Topic::Doomed, [man.kind()], 0);
        }
    }

    /// What the men of one kind, who attack some cells, could do next.
    #[inline(always)]
    pub(super) fn threats(&mut self, (man, reach): (Man, B)) {
        let (tables, board, army, kind) = (self.tables, self.board, man.army(), man.kind());
        let (hostile, is_pawn) = (self.hostile[army.index()], self.evaluator.worth.is_pawn(man));
        for cell in (reach & board.armies(self.foes[army.index()])).cells() {
            if let Some(victim) = board.man_at(cell) {
                self.note(army, Topic::Threat, [kind, victim.kind()], usize::from(hostile.has(cell)));
            }
        }
        if tables.rules.traits.forces_captures && !is_pawn {
            self.note(army, Topic::Offers, [kind], (reach & hostile & !board.occupied()).count() as usize);
        }
        let Some(royal) = self.quarry(army) else { return };
        let ends =
            if is_pawn { self.structure.steps[army.index()] & !board.occupied() } else { reach & !board.army(army) };
        if tables.rules.traits.destroys_bystanders {
            let fuses = self.of_foes(army, &self.courts) & board.occupied() & !board.army(army);
            if fuses
                .cells()
                .any(|fuse| checking_cells(tables, man, fuse, ends & !board.occupied(), board.occupied()).any())
            {
                self.note(army, Topic::Check, [kind], 3);
            }
        }
        let checks = checking_cells(tables, man, royal, ends, board.occupied());
        if checks.any() {
            let safe = checks & !self.of_foes(army, &self.guarded) & (!hostile | self.twice[army.index()]);
            self.note(army, Topic::Check, [kind], usize::from(safe.any()) + usize::from(safe.several()));
        }
    }
}
