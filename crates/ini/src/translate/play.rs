//! The tables on turns, capture, check and explosions.

use super::Game;
use super::draft::{Draft, Table, one_or_list, quoted};
use crate::report::{Place, Report};
use crate::slots::Slot;

impl Game<'_> {
    pub(super) fn write_play(&self, draft: &mut Draft, report: &mut Report) {
        let settings = self.settings;
        let [mut turns, mut capture, mut check, mut blast] = std::array::from_fn(|_| Table::default());
        if let Some(place) = settings.on("passOnStalemate") {
            let is_shared = settings.value("passOnStalemate", 0) == settings.value("passOnStalemate", 1);
            if !is_shared {
                report.lacks(place, "passing by one side only");
            } else if settings.count("nFoldRule") == 0 || settings.text("nFoldValue") != "draw" {
                report.lacks(place, "a draw by two passes, other than by repetition");
            }
            turns.set("pass_when_stuck", true, Some(place));
        }
        capture.switch("forced", true, settings.on("mustCapture"));
        if let Some(place) = self.on_check("checking", false, report) {
            check.set("giving", quoted("never"), Some(place));
        }
        check.switch("facing", false, self.on_check("flyingGeneral", true, report));
        if let Some(place) = settings.on("blastOnCapture") {
            if self.has(Slot::KING) {
                report
                    .refuse(place, format!("{} cannot be combined with `king`", place.subject()))
                    .advise("make the king a `commoner`, with `extinctionPieceTypes` and `extinctionPseudoRoyal`");
            }
            blast.set("reach", quoted("K"), Some(place));
            for (key, slots) in [("spares", &[Slot::PAWN][..]), ("immune", settings.slots("blastImmuneTypes", 0))] {
                if slots.iter().any(|&slot| self.has(slot)) {
                    blast.set(key, one_or_list(self.names(slots)), Some(place));
                }
            }
            if let Some(immune) = settings.on("blastImmuneTypes").filter(|_| settings.flag("extinctionPseudoRoyal")) {
                report.lacks(immune, "immune men beside pseudo-royal ones");
            }
        }
        for (header, table) in [("turns", turns), ("capture", capture), ("check", check), ("blast", blast)] {
            draft.table_if_any(header, table);
        }
    }

    /// Where a rule about checks is in force. Fairy-Stockfish applies those to a true king only.
    pub(super) fn on_check(&self, name: &'static str, when: bool, report: &mut Report) -> Option<&Place> {
        let place = self.settings.place(name, 0).filter(|_| self.settings.flag(name) == when)?;
        if !self.has(Slot::KING) {
            if !place.is_inherited {
                report.warn(&place.of_key(), format!("{} has no effect in a game without a `king`", place.subject()));
            }
            return None;
        }
        if self.settings.flag("extinctionPseudoRoyal") && name != "flyingGeneral" {
            report.lacks(place, "checks that count for a king but not for pseudo-royal men");
        }
        Some(place)
    }
}
