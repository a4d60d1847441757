//! The `[end.goal]` table, from the `flag` options.

use super::Game;
use super::draft::{Table, by_army, one_or_list};
use crate::report::Report;
use crate::slots::Slot;

impl Game<'_> {
    pub(super) fn goal(&self, report: &mut Report) -> Table {
        let (settings, mut table) = (self.settings, Table::default());
        let Some(place) = settings.on("flagRegion") else { return table };
        let zone = [0, 1].map(|side| self.needed_region("flagRegion", side, report).unwrap_or_default());
        table.set("zone", self.board.zone(&zone), Some(place));
        // `-` leaves Fairy-Stockfish with the same value as `*`.
        let slots = [0, 1].map(|side| settings.slots("flagPiece", side).first().copied().unwrap_or(Slot::ANY));
        if slots != [Slot::ANY; 2] {
            let names = slots.map(|slot| one_or_list(self.names(&[slot])));
            table.set("pieces", by_army(names), settings.place("flagPiece", 0));
        }
        if let Some(piece) = (0..2).find(|&side| !zone[side].is_empty() && !self.has(slots[side])) {
            let place = settings.place("flagPiece", piece).unwrap_or(place);
            report.warn(place, format!("{} names `{}`, which nobody has", place.subject(), slots[piece].key()));
        }
        if settings.count("flagPieceCount") > 1 {
            table.set("count", settings.count("flagPieceCount"), settings.place("flagPieceCount", 0));
            table.switch("blocked", true, settings.on("flagPieceBlockedWin"));
        }
        let (reply, safe) = (settings.on("flagMove"), settings.on("flagPieceSafe"));
        match (slots.map(|slot| slot == Slot::KING), reply) {
            ([true, true], Some(place)) if settings.flag("checking") => {
                report.lacks(place, "a race of kings in which a check takes away the last move");
            }
            // A king is always safe at the end of his own move.
            ([true, true], _) => table.switch("reply", true, reply),
            ([false, false], _) | (_, None) => {
                table.switch("safe", true, safe);
                table.switch("held", true, reply);
                table.switch("any_turn", true, safe.filter(|_| reply.is_none()));
            }
            (_, Some(place)) => drop(report.lacks(place, "a race between a king and another piece")),
        }
        table
    }
}
