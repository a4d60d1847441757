//! Whether a seat still has the men to win. It follows from the rules, not from a list of endings.

use super::mating::{self, Ending};
use crate::geometry::{Bits, Cell};
use crate::mechanics::check::Giving;
use crate::mechanics::end::{Extinction, LOSS, WIN};
use crate::model::{Army, Man, Seat};
use crate::movegen::{Board, Phase, Tables};
use crate::notation::fen;

/// A kind that a man is or can become, with the cells that he can ever reach as that kind.
#[derive(Clone, Copy)]
pub(super) struct Form<B> {
    pub man: Man,
    pub domain: B,
}

/// For each of an army's men, his present form and then those that he can promote to.
pub(super) type Force<B> = Vec<Vec<Form<B>>>;

/// With more men than this on a side, some win is taken to be possible without looking.
const MOST_EXAMINED: u32 = 10;

impl<B: Bits> Tables<B> {
    pub(super) fn nobody_can_win(&self, board: &Board<B>) -> bool {
        // The stronger side first, since its win is the quicker to find.
        let mut armies: Vec<_> = self.rules.army_ids().collect();
        armies.sort_by_key(|&army| std::cmp::Reverse(board.army(army).count()));
        !armies.into_iter().any(|army| self.can_win(board, self.rules.army(army).owner))
    }

    pub(crate) fn can_win(&self, board: &Board<B>, seat: Seat) -> bool {
        let (rules, mechanics) = (&self.rules, &self.rules.mechanics);
        if !board.state.playing().has(seat) {
            return false;
        }
        let (own, other) = (Army::new(seat.index()), Army::new(seat.index() ^ 1));
        let gains_men =
            mechanics.hands.as_ref().is_some_and(|hands| hands.takes_captures || fen::holds_men(rules, board));
        let is_open = !rules.is_duel() || board.state.phase != Phase::Main || mechanics.stronghold.is_some();
        if is_open || gains_men || mechanics.end.line.is_some() || board.army(own).count() > MOST_EXAMINED {
            return true;
        }
        let forces = [0, 1].map(|army| self.force(board, Army::new(army)));
        // A rule wins for this seat if it is a win for its own army, or a loss for the other.
        let subject =
            |score: f64| [(WIN, own), (LOSS, other)].into_iter().find(|&(wins, _)| wins == score).map(|pair| pair.1);
        let end = &mechanics.end;
        let may_check = mechanics.check.as_ref().is_none_or(|check| check.giving != Giving::Never);
        let is_helper = |form: &Form<B>| !rules.royal.has(form.man.kind());
        let reaches_goal = end.goal.as_ref().zip(end.goal.as_ref().and_then(|goal| subject(goal.score))).is_some_and(
            |(goal, army)| {
                let arrives = |form: &Form<B>| {
                    goal.kinds[army.index()].has(form.man.kind()) && (form.domain & goal.zone.of(army)).any()
                };
                forces[army.index()].iter().filter(|forms| forms.iter().any(arrives)).count()
                    >= goal.fewest_men() as usize
            },
        );
        let checks = end.checks.as_ref().and_then(|checks| subject(checks.score));
        let mut reductions = [&end.extinction, &end.bare].into_iter().flatten();
        reaches_goal
            || checks.is_some_and(|army| forces[army.index()].iter().flatten().any(is_helper))
            || reductions
                .any(|rule| subject(rule.score).is_some_and(|army| self.can_be_reduced(board, rule, army, &forces)))
            || subject(end.checkmate)
                .is_some_and(|army| may_check && mating::is_possible(self, board, Ending::Mate, army, &forces))
            || subject(end.stalemate).is_some_and(|army| self.can_be_stalemated(board, army, &forces))
    }

    fn can_be_reduced(&self, board: &Board<B>, rule: &Extinction, army: Army, forces: &[Force<B>; 2]) -> bool {
        let rules = &self.rules;
        let (victims, hunters) = (&forces[army.index()], &forces[army.index() ^ 1]);
        let has_helper = |force: &Force<B>| force.iter().flatten().any(|form| !rules.royal.has(form.man.kind()));
        if rules.mechanics.blast.is_some() {
            return has_helper(hunters) && has_helper(victims) || rules.royal.iter().next().is_none();
        }
        let hunted = self.hunting_ground(hunters);
        let is_mortal = |forms: &Vec<Form<B>>| {
            let can_fall = |form: &Form<B>| {
                !rules.royal.with(rules.uncapturable).has(form.man.kind()) && (form.domain & hunted).any()
            };
            forms.len() > 1 || forms.iter().any(can_fall) || crate::mechanics::capture::takes_own_men(rules)
        };
        !rule.last_is_royal
            && rule.groups.iter().any(|&group| {
                let lasting =
                    victims.iter().filter(|forms| group.has(forms[0].man.kind()) && !is_mortal(forms)).count();
                let rivals = hunters.iter().filter(|forms| forms.iter().any(|form| group.has(form.man.kind()))).count();
                let can_fall = rule.men(rules, board, army, group) > rule.count;
                can_fall && lasting <= rule.count as usize && rivals >= rule.opponent_count as usize
            })
    }

    fn can_be_stalemated(&self, board: &Board<B>, army: Army, forces: &[Force<B>; 2]) -> bool {
        if self.royals(board, army).any() {
            return mating::is_possible(self, board, Ending::Stalemate, army, forces);
        }
        // A man whom no enemy can ever meet, such as a bishop on the other shade, always has a move.
        let hunted = self.hunting_ground(&forces[army.index() ^ 1]);
        let is_free = |forms: &Vec<Form<B>>| match forms[..] {
            [form] => {
                (form.domain & hunted).is_empty()
                    && form.domain.cells().all(|cell| self.quiet_reach(form.man, cell).any())
            }
            _ => false,
        };
        !forces[army.index()].iter().any(is_free)
    }

    /// The cells on which an army's men can ever stand or capture.
    fn hunting_ground(&self, force: &Force<B>) -> B {
        force.iter().flatten().fold(B::EMPTY, |cells, form| cells | form.domain)
    }

    fn force(&self, board: &Board<B>, army: Army) -> Force<B> {
        let forms = |(cell, man): (Cell, Man)| {
            let mut forms = vec![Form { man, domain: self.domain(man, cell) }];
            let mut next = 0;
            while let Some(form) = forms.get(next) {
                let promotion = self.rules.kind(form.man.kind()).promotion.as_ref();
                for man in
                    promotion.iter().flat_map(|promotion| &promotion.choices[army.index()]).map(|&k| Man::new(army, k))
                {
                    if forms.iter().all(|form| form.man != man) {
                        forms.push(Form { man, domain: self.cells & self.mover(man).allowed });
                    }
                }
                next += 1;
            }
            forms
        };
        board.men().filter(|(_, man)| man.army() == army).map(forms).collect()
    }

    /// At least the cells that a man can ever get to.
    fn domain(&self, man: Man, from: Cell) -> B {
        let (mover, rules) = (self.mover(man), &self.rules);
        let can_castle = rules.mechanics.castling.as_ref().is_some_and(|castling| castling.king == man.kind());
        let is_irregular = mover.first.is_some() || mover.borrowed.is_some() || rules.mechanics.portals.is_some();
        if is_irregular || can_castle || rules.kind(man.kind()).gaits.iter().any(|gait| gait.hops()) {
            return self.cells & mover.allowed | B::single(from);
        }
        let (mut domain, mut frontier) = (B::single(from), B::single(from));
        while frontier.any() {
            let reach = |cell| mover.usual.targets(cell, B::EMPTY, B::FULL, B::FULL);
            frontier = frontier.cells().fold(B::EMPTY, |cells, cell| cells | reach(cell)) & mover.allowed & !domain;
            domain |= frontier;
        }
        domain
    }

    /// Where a man can go from a cell on an empty board.
    pub(super) fn quiet_reach(&self, man: Man, from: Cell) -> B {
        self.mover(man).usual.quiet.from(from, B::EMPTY) & self.mover(man).allowed
    }
}
