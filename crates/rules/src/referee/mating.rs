//! Tries to compose a mate or a stalemate from given men, with the help of the side that suffers it.

use super::material::{Force, Form};
use crate::geometry::{Bits, Cell};
use crate::mechanics::turns;
use crate::model::Army;
use crate::movegen::{Board, Phase, Tables};

/// After this many placements the search gives up, and takes the ending to be possible.
const BUDGET: u32 = 50_000;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Ending {
    Mate,
    Stalemate,
}

pub(super) fn is_possible<B: Bits>(
    tables: &Tables<B>,
    board: &Board<B>,
    ending: Ending,
    victim: Army,
    forces: &[Force<B>; 2],
) -> bool {
    let (rules, attackers) = (&tables.rules, &forces[victim.index() ^ 1]);
    let royals = tables.royals(board, victim);
    let is_helper = |form: &Form<B>| !rules.royal.has(form.man.kind());
    // Hops and lent moves need further men in just the right places, which the search does not try.
    let needs_others = |form: &Form<B>| {
        let has_lender =
            |relay: &crate::mechanics::relay::Relay| attackers.iter().flatten().any(|f| f.man.kind() == relay.lender);
        let borrows =
            tables.mover(form.man).borrowed.is_some() && rules.mechanics.relay.as_ref().is_some_and(has_lender);
        borrows || rules.kind(form.man.kind()).gaits.iter().any(|gait| gait.hops())
    };
    if royals.several() || rules.mechanics.end.last_royals().is_some() || attackers.iter().flatten().any(needs_others) {
        return ending == Ending::Stalemate || attackers.iter().flatten().any(is_helper);
    }
    let mut defenders: Vec<_> = forces[victim.index()].iter().collect();
    let Some(index) = defenders.iter().position(|forms| !is_helper(&forms[0])) else { return false };
    let king = defenders.remove(index);

    let mut empty = Board::empty();
    (empty.state.turn, empty.state.commanders) = (victim, turns::commanders(rules, Phase::Main));
    let men = attackers.iter().chain(defenders).map(Vec::as_slice).collect();
    let mut search = Search { tables, ending, board: empty, men, budget: BUDGET };
    king.iter().any(|form| {
        let mut cells: Vec<_> = form.domain.cells().collect();
        cells.sort_by_cached_key(|&cell| tables.quiet_reach(form.man, cell).count());
        cells.into_iter().any(|cell| {
            let checked = if ending == Ending::Mate { B::single(cell) } else { B::EMPTY };
            search.with(form, cell, |search| search.cover(cell, tables.quiet_reach(form.man, cell) | checked))
        })
    })
}

struct Search<'a, B: Bits> {
    tables: &'a Tables<B>,
    ending: Ending,
    board: Board<B>,
    /// Those not yet placed. Men who are never placed count as captured.
    men: Vec<&'a [Form<B>]>,
    budget: u32,
}

impl<B: Bits> Search<'_, B> {
    fn with(&mut self, form: &Form<B>, cell: Cell, go_on: impl FnOnce(&mut Self) -> bool) -> bool {
        self.board.put(cell, form.man);
        let found = go_on(self);
        self.board.remove(cell);
        found
    }

    /// Places men until each of the `open` cells is attacked, or blocked by one of the king's own.
    fn cover(&mut self, king: Cell, open: B) -> bool {
        let Some(budget) = self.budget.checked_sub(1) else { return true };
        self.budget = budget;
        if open.is_empty() {
            return self.is_final();
        }
        let wanted = if open.has(king) { king } else { open.lowest() };
        (0..self.men.len()).any(|index| {
            let forms = self.men.remove(index);
            let found = forms.iter().any(|form| self.place(form, king, wanted, open));
            self.men.insert(index, forms);
            found
        })
    }

    fn place(&mut self, form: &Form<B>, king: Cell, wanted: Cell, open: B) -> bool {
        let (tables, free) = (self.tables, form.domain & !self.board.occupied());
        if form.man.army() == self.board.state.turn {
            return free.has(wanted) && self.with(form, wanted, |search| search.cover(king, open ^ B::single(wanted)));
        }
        let origins = |cell| tables.straight_aim.origins(form.man, cell) | tables.odd_aim.origins(form.man, cell);
        let may_check = self.ending == Ending::Mate && !tables.rules.royal.has(form.man.kind());
        let cells = origins(wanted) & free & if may_check { B::FULL } else { !origins(king) };
        cells.cells().any(|from| {
            let rest = B::narrow(open.cells().filter(|&cell| !origins(cell).has(from)).collect());
            self.with(form, from, |search| search.cover(king, rest))
        })
    }

    /// The generator has the last word, since the cover ignores blocked lines and defences.
    fn is_final(&self) -> bool {
        let (tables, board, victim) = (self.tables, &self.board, self.board.state.turn);
        tables.in_check(board, victim) == (self.ending == Ending::Mate)
            && !tables.in_check(board, tables.rules.next(victim))
            && !tables.has_reply(board)
    }
}
