//! The `[hands]` table.

use super::Game;
use super::cells::Cells;
use super::draft::{Draft, Table, one_or_list};
use super::kinds::{Form, Kind, choices};
use crate::report::Report;
use crate::slots::Slot;

const ROOK: Slot = Slot(3);

impl Game<'_> {
    pub(super) fn write_hands(&self, draft: &mut Draft, report: &mut Report) {
        let (settings, mut hands) = (self.settings, Table::default());
        let Some(place) = settings.on("pieceDrops") else { return self.refuse_idle_hands(report) };
        hands.set("captures", settings.flag("capturesToHand"), Some(place));
        if settings.flag("capturesToHand") {
            hands.switch("keep_promotion", true, settings.on("dropLoop"));
            self.check_captures(report);
        }
        let region =
            [0, 1].map(|side| self.needed_region("dropRegion", side, report).unwrap_or_else(|| self.board.all()));
        if region.iter().any(|cells| *cells != self.board.all()) {
            hands.set("zone", self.board.zone(&region), settings.on("dropRegion"));
        }
        for kind in self.kinds.iter().filter(|kind| !kind.form.is_promoted) {
            let open = [0, 1].map(|side| self.drop_cells(kind, side));
            if (0..2).any(|side| !region[side].is_subset(&open[side])) {
                hands.set(&format!("zones.{}", kind.name), self.board.zone(&open), Some(place));
            }
        }
        if let Some(place) = settings.on("mustDrop") {
            if let Some(kind) = settings.on("mustDropType").filter(|_| settings.slots("mustDropType", 0) != [Slot::ANY])
            {
                report.lacks(kind, "a duty to drop one kind first");
            } else if settings.flag("mustCapture") {
                report.lacks(place, "a duty to drop beside a duty to capture");
            }
            hands.set("forced", true, Some(place));
        }
        if let Some(place) = settings.on("dropNoDoubled") {
            let kinds: Vec<_> = self.of_slot(settings.slots("dropNoDoubled", 0)[0]).collect();
            match kinds[..] {
                [] => {}
                [kind] => {
                    hands.set(&format!("per_file.{}", kind.name), settings.count("dropNoDoubledCount"), Some(place))
                }
                _ => drop(report.lacks(place, "counting several kinds together on a file")),
            }
        }
        match settings.on("enclosingDrop") {
            Some(place) if settings.text("enclosingDrop") == "top" && self.board.holes.is_empty() => {
                hands.set("stacked", true, Some(place));
            }
            Some(place) => drop(report.lacks(place, "enclosing drops, other than `top` on a board without walls")),
            None => {}
        }
        hands.switch("checks", false, self.on_check("dropChecks", false, report));
        if let Some(place) =
            settings.on("shogiPawnDropMateIllegal").filter(|_| self.has(Slot::SHOGI_PAWN) && self.has(Slot::KING))
        {
            hands.set("never_mate", one_or_list(self.names(&[Slot::SHOGI_PAWN])), Some(place));
        }
        hands.switch("restarts_count", true, settings.on("nMoveRule"));
        draft.table("hands", hands);
    }

    /// Where a side may drop a kind, within its region for all drops.
    fn drop_cells(&self, kind: &Kind, side: usize) -> Cells {
        let (settings, slot) = (self.settings, kind.form.slot);
        let promoting = self.region("promotionRegion", side).unwrap_or_default();
        let open = self.board.cells_where(|cell| {
            let is_home = self.board.relative(side, cell.1) == 1;
            match slot {
                Slot::PAWN if is_home && !settings.flag("firstRankPawnDrops") => false,
                Slot::PAWN => settings.flag("promotionZonePawnDrops") || !promoting.contains(&cell),
                ROOK => is_home || !settings.flag("sittuyinRookDrop"),
                _ => true,
            }
        });
        &open - &self.dead_cells(kind, side)
    }

    /// Refuses games in which a captured man would come into hand as something else than in Fairy-Stockfish.
    fn check_captures(&self, report: &mut Report) {
        let settings = self.settings;
        let Some(place) = settings.on("capturesToHand") else { return };
        if settings.flag("blastOnCapture") {
            report.lacks(place, "exploded men that go into hand");
        }
        if let Some(place) = settings.on("dropLoop") {
            if self.kinds.iter().any(|kind| kind.form.is_promoted) {
                report.lacks(place, "promoted forms that go into hand as another piece");
            }
            return;
        }
        let promotes = |kind: &&Kind| (0..2).any(|side| !choices(settings, kind.form.slot, side).is_empty());
        let pawns: Vec<_> = self.kinds.iter().filter(promotes).map(|kind| kind.form).collect();
        let mut chosen = pawns.iter().flat_map(|pawn| (0..2).flat_map(|side| choices(settings, pawn.slot, side)));
        if let Some(twice) = chosen.find(|form| Form::promoted(settings, form.slot).is_some()) {
            let place = settings.place("promotedPieceType", twice.slot.0).unwrap_or(place);
            report.lacks(place, "taking a pawn that has promoted twice into hand");
        }
        let main_pawn = |side| settings.slots("promotionPawnTypes", side).last().copied().map(Form::plain);
        if !pawns.is_empty() && (0..2).any(|side| pawns != Vec::from_iter(main_pawn(side))) {
            let place = settings.place("promotionPawnTypes", 1).unwrap_or(place);
            report.lacks(place, "several kinds of pawn in a game where captured men go into hand");
        }
    }

    /// Without drops, men in hand matter only to a count of the men that are left.
    fn refuse_idle_hands(&self, report: &mut Report) {
        let settings = self.settings;
        let holding = settings.on("capturesToHand").or((!self.start.held.is_empty()).then_some(&self.start.place));
        let Some(place) = holding else { return };
        if settings.flag("extinctionValue") {
            report.lacks(place, "counting men in hand in a game without drops");
        } else if !place.is_inherited {
            report.warn(place, "men in hand are of no use without `pieceDrops = true`");
        }
    }
}
