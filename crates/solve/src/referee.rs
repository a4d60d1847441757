//! Whether a line has ended, and how. It asks what `Game::outcome` asks, in the same order, without allocating.

use std::cmp::Ordering;
use std::collections::HashSet;

use oddchess_rules::unstable::mechanics::end::{DRAW, LOSS, Verdict};
use oddchess_rules::unstable::{self, ArmySet, Bits, Board, Past, Repeated, Rules, SeatSet, State, repetition};
use oddchess_rules::{Cell, Move, Outcome, Phase, Reason, Seat, Variant};

use crate::goal::{End, Goal, Party};
use crate::history::History;
use crate::path::Path;

/// Why a game has ended, and with whose score, unless all who still play share a draw.
type Ruling = (Reason, Option<Verdict>);

pub struct Referee {
    pub seat: Seat,
    pub history: History,
    variant: Variant,
    team: SeatSet,
    /// The armies that a helpmate or a selfmate must mate.
    victims: ArmySet,
    seeks_own_mate: bool,
    /// The sets of men that have been found able to win.
    live_material: HashSet<u64>,
}

impl Referee {
    pub fn new<B: Bits>(variant: &Variant, path: &Path<B>, goal: Goal) -> Self {
        let (rules, state) = (&path.tables.rules, &path.present().state);
        let seat = rules.armies_from(state.turn).find_map(|army| state.commander(army)).unwrap_or(Seat::new(0));
        Self {
            seat,
            history: History::new(path),
            variant: variant.clone(),
            team: rules.seat_ids().filter(|&other| rules.team(other) == rules.team(seat)).collect(),
            victims: state.friends(rules, state.turn),
            seeks_own_mate: goal.seeks_own_mate(),
            live_material: HashSet::new(),
        }
    }

    #[inline]
    pub fn party(&self, state: &State) -> Party {
        match state.commander(state.turn) {
            _ if state.phase.is_chance() => Party::Chance,
            Some(seat) if self.team.has(seat) => Party::Own,
            _ => Party::Others,
        }
    }

    /// The end of a game that was over before the search.
    pub fn end_of(&self, rules: &Rules, outcome: &Outcome) -> End {
        let is_mate = outcome.reason == Reason::Checkmate;
        End { standing: self.standing(rules, |seat| outcome.scores[seat.index()]), is_mate, is_mated: is_mate }
    }

    /// The end of a line of a search.
    #[inline(never)]
    pub fn end<B: Bits>(&mut self, path: &Path<B>, goal: Goal) -> Option<End> {
        if let Some(end) = self.end_on_board(path) {
            return Some(end);
        }
        let (tables, board) = (path.tables, path.present());
        // Men who cannot win meet no other goal in any case, and asking is slow.
        let minds_material = goal.is_met(End::DRAW) || tables.rules.mechanics.end.checkmate == DRAW;
        if !is_counted(&board.state) {
            return None;
        } else if minds_material && self.is_dead(path) {
            return Some(End::DRAW);
        }
        let drawn = |reason| (reason, tables.on_points(board, reason));
        let idle = || tables.is_idle(board, path.visits()).then(|| drawn(Reason::MoveCount));
        let repeated = || match self.history.ignores_cycles {
            true => self.history.is_spent(path.repetition_key()).then_some(Repeated::Drawn),
            false => repetition::judge(tables, &board.state, path.visits(), path, 0),
        };
        let ruling = |repeated| match repeated {
            Repeated::Drawn => drawn(Reason::Repetition),
            Repeated::Decided(verdict) => (verdict.reason, Some(verdict)),
        };
        let adjudicated = adjudication(path);
        let ruling = (tables.rules.mechanics.end.chasing.as_ref().and_then(|_| idle()))
            .or(adjudicated.filter(|(reason, _)| *reason == Reason::Shuffling))
            .or_else(|| repeated().map(ruling))
            .or_else(idle)
            .or(adjudicated)?;
        Some(self.judged(path, ruling))
    }

    /// The end of a position however it was reached: with no repetition, and no move count.
    pub fn timeless_end<B: Bits>(&mut self, path: &Path<B>) -> Option<End> {
        match self.end_on_board(path) {
            None if is_counted(&path.present().state) && self.is_dead(path) => Some(End::DRAW),
            None if is_counted(&path.present().state) => adjudication(path).map(|ruling| self.judged(path, ruling)),
            end => end,
        }
    }

    #[inline]
    fn end_on_board<B: Bits>(&self, path: &Path<B>) -> Option<End> {
        if !path.has_moves() {
            let verdict = path.tables.verdict_without_moves(path.present(), path);
            return Some(self.judged(path, (verdict.reason, Some(verdict))));
        }
        if path.tables.rules.is_duel() { None } else { self.departure(path) }
    }

    /// The end for a team that leaves a game which goes on.
    fn departure<B: Bits>(&self, path: &Path<B>) -> Option<End> {
        let (tables, board, state) = (path.tables, path.present(), &path.present().state);
        let goes_out_mated = || {
            let leavers = unstable::position(&self.variant, board).eliminations(Move::PASS);
            leavers.contains(&(state.turn, Reason::Checkmate))
        };
        let is_mated = self.seeks_own_mate
            && tables.rules.traits.eliminates
            && self.victims.has(state.turn)
            && tables.in_check(board, state.turn)
            && goes_out_mated();
        // Its points can still give it the first place.
        let has_lost = !state.playing().meets(self.team) && !tables.rules.traits.is_scored;
        (is_mated || has_lost).then_some(End { standing: Ordering::Less, is_mate: is_mated, is_mated })
    }

    fn judged<B: Bits>(&self, path: &Path<B>, (reason, verdict): Ruling) -> End {
        let (tables, rules, board) = (path.tables, &path.tables.rules, path.present());
        let playing = board.state.playing();
        let share = |seat| if playing.has(seat) { DRAW } else { LOSS };
        let score = |seat| verdict.map_or_else(|| share(seat), |verdict| verdict.score_of(rules, &board.state, seat));
        let is_open = reason == Reason::Elimination || playing.iter().all(|seat| score(seat) == DRAW);
        let ranked = |seat| tables.placing(board, reason, seat).filter(|_| is_open).unwrap_or_else(|| score(seat));
        let mated = verdict.filter(|_| reason == Reason::Checkmate).map(|verdict| verdict.army);
        End {
            standing: self.standing(rules, ranked),
            is_mate: mated.is_some(),
            is_mated: mated.is_some_and(|army| self.victims.has(army)),
        }
    }

    fn standing(&self, rules: &Rules, score: impl Fn(Seat) -> f64) -> Ordering {
        let best = |is_own| rules.seat_ids().filter(|&it| self.team.has(it) == is_own).map(&score).fold(LOSS, f64::max);
        best(true).total_cmp(&best(false))
    }

    /// It asks only after a capture or the like. What it misses so is played on, and is still won by nobody.
    fn is_dead<B: Bits>(&mut self, path: &Path<B>) -> bool {
        let (tables, rules, board) = (path.tables, &path.tables.rules, path.present());
        if board.state.quiet_plies > 0 || !rules.mechanics.end.insufficient_material || !tables.shortcuts.material {
            return false;
        }
        let shaded = |(cell, man)| Board::<B>::man_hash(Cell::new(rules.geometry.shade(cell).into()), man);
        let material = board.men().map(shaded).fold(0, u64::wrapping_add);
        if self.live_material.contains(&material) {
            return false;
        }
        let position = unstable::position(&self.variant, board);
        let is_live = rules.seat_ids().any(|seat| position.can_win(seat));
        if is_live {
            self.live_material.insert(material);
        }
        !is_live
    }
}

/// Whether repetition and the counts apply.
#[inline]
pub fn is_counted(state: &State) -> bool {
    matches!(state.phase, Phase::Main | Phase::Roll)
}

#[inline]
fn adjudication<B: Bits>(path: &Path<B>) -> Option<Ruling> {
    let tables = path.tables;
    let verdict = tables.rules.mechanics.end.adjudicates().then(|| tables.adjudicate(path.present(), path))??;
    Some((verdict.reason, Some(verdict)))
}
