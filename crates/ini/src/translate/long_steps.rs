//! Double and triple steps, `i` moves, and capture en passant.

use oddchess_rules::unstable::gait::{Gait, Path};

use super::Game;
use super::cells::{Cell, Cells};
use super::draft::Table;
use super::kinds::{Kind, choices};
use crate::betza::{self, joined};
use crate::report::Report;
use crate::slots::Slot;

impl Game<'_> {
    fn takes_en_passant(&self, kind: &Kind, side: usize) -> bool {
        let slot = kind.form.slot;
        let has_pure_capture = kind.moves.usual.iter().any(|term| term.contains('c') && !term.contains('m'));
        let is_listed = slot != Slot::KING && self.settings.slots("enPassantTypes", side).contains(&slot);
        slot == Slot::PAWN || is_listed && has_pure_capture
    }

    pub(super) fn captures_en_passant(&self, kind: &Kind, report: &mut Report) -> bool {
        self.agreed(kind, "enPassantTypes", report, |side| self.takes_en_passant(kind, side))
    }

    pub(super) fn add_long_steps(&self, kind: &Kind, piece: &mut Table, extras: &mut Vec<String>, report: &mut Report) {
        let is_pawn = kind.form.slot == Slot::PAWN;
        let doubles = if is_pawn { vec!["fmnD".to_owned()] } else { kind.moves.initial.clone() };
        if self.settings.flag("doubleStep") && !doubles.is_empty() {
            self.warn_of_lost_region(kind, report);
            let [exposed, safe] = self.origins(kind, &doubles, "doubleStepRegion", report);
            let is_used = |cells: &[Cells; 2]| cells.iter().any(|cells| !cells.is_empty());
            if is_used(&exposed) && is_pawn {
                piece.set("long_step.from", self.board.zone(&exposed), self.settings.place("doubleStepRegion", 0));
            } else if is_used(&exposed) {
                extras.push(self.extra(&joined(doubles.clone()), &exposed, true));
            }
            extras.extend(is_used(&safe).then(|| self.extra(&joined(doubles), &safe, false)));
        }
        if is_pawn && self.settings.flag("tripleStepRegion") {
            let origins = self.origins(kind, &["fmnH".to_owned()], "tripleStepRegion", report);
            for (cells, exposes) in origins.iter().zip([true, false]) {
                extras.extend(cells.iter().any(|cells| !cells.is_empty()).then(|| self.extra("fmnH", cells, exposes)));
            }
        }
    }

    /// For each side, the cells from which some long steps can be answered en passant, and those from which not.
    fn origins(&self, kind: &Kind, terms: &[String], region: &'static str, report: &mut Report) -> [[Cells; 2]; 2] {
        let (gaits, [mut exposed, mut safe]) = (betza::gaits(terms), <[[Cells; 2]; 2]>::default());
        for side in 0..2 {
            let has_capturers = self.kinds.iter().any(|other| self.takes_en_passant(other, 1 - side));
            let open = self.region("enPassantRegion", 1 - side).unwrap_or_else(|| self.board.all());
            let open = if has_capturers { open } else { Cells::new() };
            let promoting = self.forced_promotions(kind, side);
            for from in self.region(region, side).unwrap_or_default() {
                let mut answers = Vec::new();
                for (gait, skipped, to) in gaits.iter().filter_map(|gait| self.long_step(side, from, gait)) {
                    answers.extend(skipped.iter().map(|cell| open.contains(cell) && !promoting.contains(&to)));
                    let is_leap = gait.path == Path::Ride && gait.range == 1;
                    if is_leap && skipped.iter().any(|cell| open.contains(cell)) && kind.sides.contains(&side) {
                        report
                            .lacks(&kind.place, "capturing a leaper en passant")
                            .advise("make its `i` move lame with `n`");
                    }
                }
                if answers.contains(&true) && answers.contains(&false) {
                    let place = self.settings.place("enPassantRegion", 1 - side).unwrap_or(&kind.place);
                    report.lacks(place, "capture en passant on only some of the cells that a man can skip");
                }
                let is_exposed = answers.first().copied().unwrap_or(!open.is_empty());
                if is_exposed { &mut exposed[side] } else { &mut safe[side] }.insert(from);
            }
        }
        [exposed, safe]
    }

    /// The cells that the shortest long move of a gait skips on a straight line, and where it ends.
    fn long_step<'g>(&self, side: usize, from: Cell, gait: &'g Gait) -> Option<(&'g Gait, Vec<Cell>, Cell)> {
        let (unit, length) = gait.step.reduced();
        let length = if length == 1 && gait.range > 1 { 2 } else { length };
        let cell = |times| self.board.offset(side, from, (unit.x * times, unit.y * times));
        Some((gait, (1..length).filter_map(cell).collect(), cell(length)?))
    }

    /// Where a man always promotes. Fairy-Stockfish lets nobody capture him en passant then.
    fn forced_promotions(&self, kind: &Kind, side: usize) -> Cells {
        let promotes = !choices(self.settings, kind.form.slot, side).is_empty();
        let is_forced = promotes && self.settings.flag("mandatoryPawnPromotion");
        self.region("promotionRegion", side).filter(|_| is_forced).unwrap_or_default()
    }

    fn warn_of_lost_region(&self, kind: &Kind, report: &mut Report) {
        for &side in &kind.sides {
            let is_set = self.settings.terms("doubleStepRegion", side).is_some_and(|terms| !terms.is_empty());
            let is_lost = is_set && self.region("doubleStepRegion", side).is_some_and(|cells| cells.is_empty());
            if let Some(place) = self.settings.place("doubleStepRegion", side).filter(|_| is_lost) {
                report.warn(place, format!("{} lies off the board, so that side has no double step", place.subject()));
            }
        }
    }
}
