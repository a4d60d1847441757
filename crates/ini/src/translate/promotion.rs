//! A piece's `promotion` and `limit`. Fairy-Stockfish has two kinds of promotion: pawns choose a piece, and any piece
//! can turn into its promoted form.

use super::Game;
use super::cells::Cells;
use super::draft::{Table, by_army, one_or_list};
use super::kinds::{Form, Kind, choices, chooses};
use crate::report::Report;
use crate::slots::Slot;
use crate::value::Value;

/// How one side's men of a kind promote.
#[derive(Default)]
struct Rule {
    zone: Cells,
    to: Vec<Form>,
    /// Where the man may arrive as he is.
    optional: Cells,
}

impl Game<'_> {
    pub(super) fn add_promotion(&self, kind: &Kind, piece: &mut Table, report: &mut Report) {
        self.add_limit(kind, piece, report);
        let (settings, slot) = (self.settings, kind.form.slot);
        let form_place = settings.place("promotedPieceType", slot.0);
        let form = Form::promoted(settings, slot);
        if let Some(place) = form_place.filter(|_| form.is_some() && (kind.form.is_promoted || slot == Slot::KING)) {
            report.lacks(place, if slot == Slot::KING { "promoting a `king`" } else { "promoting a man twice" });
            return;
        }
        let rules = [0, 1].map(|side| self.rule(kind, form, side, report));
        if kind.sides.iter().all(|&side| rules[side].zone.is_empty()) {
            return;
        }
        let place = form_place.or(settings.place("promotionPieceTypes", 0));
        let zone = rules.each_ref().map(|rule| rule.zone.clone());
        piece.set("promotion.zone", self.board.zone(&zone), settings.place("promotionRegion", 0));
        let names = |rule: &Rule| one_or_list(rule.to.iter().map(|&form| self.name(form)).collect());
        piece.set("promotion.to", by_army(rules.each_ref().map(names)), place);
        let on_leaving = form.is_some() && slot != Slot::PAWN;
        let reached = |rule: &Rule| if on_leaving { self.board.all() } else { rule.zone.clone() };
        if rules.iter().all(|rule| reached(rule).is_subset(&rule.optional)) {
            piece.set("promotion.optional", true, place);
        } else if rules.iter().any(|rule| !reached(rule).is_disjoint(&rule.optional)) {
            piece.set(
                "promotion.optional",
                self.board.zone(&rules.each_ref().map(|rule| &reached(rule) & &rule.optional)),
                place,
            );
        }
        piece.switch("promotion.on_leaving", true, place.filter(|_| on_leaving));
        piece.switch("promotion.restarts_count", true, place.filter(|_| self.promotion_needs_restart(kind)));
    }

    fn rule(&self, kind: &Kind, form: Option<Form>, side: usize, report: &mut Report) -> Rule {
        let (settings, slot) = (self.settings, kind.form.slot);
        let exists = |form: &Form| self.kinds.iter().any(|kind| kind.form == *form);
        let to: Vec<_> = choices(settings, slot, side).into_iter().chain(form).filter(exists).collect();
        let (is_present, as_pawn) = (kind.sides.contains(&side), chooses(settings, slot, side));
        if let Some(place) = settings.place("promotedPieceType", slot.0)
            && form.is_some()
            && as_pawn
            && slot != Slot::PAWN
        {
            report.lacks(place, "a piece that has a promoted form and is among the `promotionPawnTypes` too");
        }
        let is_forced = settings.flag(if as_pawn { "mandatoryPawnPromotion" } else { "mandatoryPiecePromotion" });
        let region = match to.is_empty() || !is_present {
            true => self.region("promotionRegion", side),
            false => self.needed_region("promotionRegion", side, report),
        };
        // A pawn that must promote and has nothing to become cannot enter the zone, though he attacks it.
        let zone = region.filter(|_| !to.is_empty() || as_pawn && is_forced).unwrap_or_default();
        let is_oversight = to.is_empty() && is_present && !zone.is_empty();
        if let Some(place) =
            settings.place("promotionPieceTypes", side).filter(|place| is_oversight && place.is_inherited)
        {
            let cause = format!("the {} has nothing to promote to, so it cannot enter its promotion region", kind.name);
            report.warn(place, cause).advise("set `promotionPieceTypes`");
        }
        let dead = self.dead_cells(kind, side);
        let moves_at_all = !kind.moves.usual.is_empty();
        if to.is_empty() {
            return Rule { zone: if moves_at_all { &zone | &dead } else { Cells::new() }, ..Rule::default() };
        }
        if let Some(place) = settings.on("immobilityIllegal").filter(|_| is_present && !dead.is_subset(&zone)) {
            report.lacks(place, &format!("keeping the {} from cells outside its promotion zone", kind.name));
        }
        Rule { zone, to, optional: if is_forced { Cells::new() } else { &self.board.all() - &dead } }
    }

    /// Whether the move count needs telling that a promotion restarts it.
    fn promotion_needs_restart(&self, kind: &Kind) -> bool {
        let always_does = kind.form.slot == Slot::PAWN
            && (0..2).all(|side| self.settings.slots("nMoveRuleTypes", side).contains(&Slot::PAWN));
        self.settings.count("nMoveRule") > 0 && !always_does
    }

    fn add_limit(&self, kind: &Kind, piece: &mut Table, report: &mut Report) {
        let (settings, slot) = (self.settings, kind.form.slot);
        let limit = settings.value("promotionLimit", slot.0).zip(settings.place("promotionLimit", slot.0));
        let Some((&Value::Count(limit @ 1..), place)) = limit else { return };
        if self.of_slot(slot).count() > 1 {
            report.lacks(place, "one limit on a piece and the promoted forms that move like it");
        } else if kind.form.is_promoted && kind.form.base != Slot::PAWN && settings.flag("mandatoryPiecePromotion") {
            report.lacks(place, "a compulsory promotion that lapses at a limit");
        }
        // Fairy-Stockfish does not limit a pawn's promoted form.
        if !kind.form.is_promoted || kind.form.base != Slot::PAWN {
            piece.set("limit", limit, Some(place));
        }
    }
}
