//! What surrounds a royal man, and what he has to fear.

use oddchess_rules::unstable::Bits;
use oddchess_rules::{Army, Cell, Man};

use super::{Scene, Topic};
use crate::eval::{checking_cells, snipers};

impl<B: Bits> Scene<'_, B> {
    #[inline(always)]
    pub(super) fn royal(&mut self, army: Army) {
        let (tables, board, evaluator, own) = (self.tables, self.board, self.evaluator, army.index());
        let Some((royal, man)) = self.royals[own].and_then(|cell| Some((cell, board.man_at(cell)?))) else { return };
        let (court, hostile, mover) = (self.courts[own], self.hostile[army.index()], tables.mover(man));
        let escapes = mover.usual.quiet.from(royal, board.occupied()) & mover.allowed & !board.army(army) & !hostile;
        self.note(army, Topic::Mobility, [man.kind()], escapes.count() as usize);
        self.note(army, Topic::Shelter, [], evaluator.safety.shelter(army, royal, self.structure.pawns[own]));
        if (court & hostile).any() {
            self.note_count(army, Topic::Gaps, court & hostile & !self.guarded[own]);
            self.note_count(army, Topic::Stormed, court & self.of_foes(army, &self.twice));
            self.note_count(army, Topic::Fuses, court & hostile & board.army(army));
        }
        if let Some(course) = &evaluator.profiles[man].course {
            self.note_count(army, Topic::OpenWays, course.nearer(royal) & escapes);
        }
        let first = (own * self.chart.cells + royal.index()) * self.chart.cells;
        for cell in (self.chart.surroundings[royal.index()] & board.occupied()).cells() {
            if let Some(other) = board.man_at(cell) {
                let topic =
                    if other.belongs_to(army) || other.is_neutral() { Topic::FriendNear } else { Topic::FoeNear };
                self.note(army, topic, [other.kind()], self.chart.bearings[first + cell.index()].into());
            }
        }
        for foe in self.foes[army.index()].iter() {
            self.menaces(foe, army, royal);
        }
    }

    /// The men of one foe who aim at him from afar, or could be dropped with check.
    #[inline(always)]
    fn menaces(&mut self, foe: Army, army: Army, royal: Cell) {
        let (tables, board, own) = (self.tables, self.board, army.index());
        for (cell, screen) in snipers(tables, board, foe, royal) {
            let level = match screen.count() {
                1 if (screen & board.army(army)).is_empty() => 0,
                1 => 1 + usize::from((screen & self.structure.pawns[own]).is_empty()),
                2 => 3,
                _ => continue,
            };
            if let Some(sniper) = board.man_at(cell) {
                self.note(foe, Topic::Sniper, [sniper.kind()], level);
            }
        }
        // A hopper or a lame leaper has no pin, so only the number of men between counts.
        for cell in tables.odd_aim.men(board, foe, royal).cells() {
            if let Some(sniper) = board.man_at(cell) {
                self.note(
                    foe,
                    Topic::Sniper,
                    [sniper.kind()],
                    (tables.between(royal, cell) & board.occupied()).count() as usize,
                );
            }
        }
        let open = !board.occupied() & !self.guarded[own] & (!self.attacked[own] | self.attacked[foe.index()]);
        for man in tables.rules.traits.droppable.iter().map(|kind| Man::new(foe, kind)) {
            if board.in_hand(man) > 0 && checking_cells(tables, man, royal, open, board.occupied()).any() {
                self.note(foe, Topic::Check, [man.kind()], 3);
            }
        }
    }
}
