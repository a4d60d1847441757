//! Minimax as a textbook has it, on the public API: every move is played, and the referee judges every position.

use std::cmp::Ordering;
use std::collections::HashMap;

use oddchess_rules::{Army, Game, Move, Reason, Seat, unstable};
use oddchess_solve::Aim;

const LONGEST_GAME: usize = 70;

/// The fewest plies in which each of these can be forced.
#[derive(Clone, Copy, Debug, Default)]
pub struct Distances {
    pub aim: Option<u32>,
    pub loss: Option<u32>,
    pub at_least_draw: Option<u32>,
    pub at_most_draw: Option<u32>,
}

pub struct BruteForce {
    game: Game,
    aim: Aim,
    team: Vec<Seat>,
    first: Army,
    nodes_left: u32,
    /// Only for a game in which a FEN says all, and which cannot go round in circles.
    pub memory: Option<HashMap<String, Distances>>,
}

pub struct Tried {
    pub whole: Distances,
    /// After each first move, unless chance makes it.
    pub moves: Vec<(Move, Distances)>,
}

impl BruteForce {
    pub fn new(game: &Game, aim: Aim, nodes: u32) -> Self {
        let first = game.position().turn();
        let seat = game.position().commander(first).unwrap();
        let team = game.variant().teams().into_iter().find(|team| team.contains(&seat)).unwrap();
        Self { game: game.clone(), aim, team, first, nodes_left: nodes, memory: None }
    }

    pub fn after(&mut self, line: &[Move]) -> &mut Self {
        for &mv in line {
            assert_eq!(self.game.outcome(), None);
            self.game.play(mv).unwrap();
        }
        self
    }

    /// `None` if the nodes do not last, or a game gets too long.
    pub fn search(&mut self, plies: u32) -> Option<Tried> {
        self.nodes_left = self.nodes_left.checked_sub(1).filter(|_| self.game.moves().len() < LONGEST_GAME)?;
        let position = self.game.position();
        let is_chance = position.phase().is_chance();
        if let Some(whole) = self.ending().or((plies == 0 && !is_chance).then(Distances::default)) {
            return Some(Tried { whole, moves: Vec::new() });
        }
        let mover = position.commander(position.turn());
        let is_own = !is_chance && mover.is_some_and(|seat| self.team.contains(&seat));
        let (is_others, cost) = (!is_chance && !is_own, u32::from(!is_chance));
        let mut moves = Vec::new();
        for mv in position.legal_moves().into_iter().chain(position.may_declare().then_some(Move::DECLARE)) {
            let before = self.game.clone();
            self.game.play(mv).unwrap();
            moves.push((mv, self.recalled(plies - cost)?));
            self.game = before;
        }
        let fold = |is_choice: bool, part: fn(&Distances) -> Option<u32>| {
            let each = moves.iter().map(|(_, it)| part(it));
            let best =
                if is_choice { each.flatten().min() } else { each.collect::<Option<Vec<_>>>()?.into_iter().max() };
            best.map(|plies| plies + cost)
        };
        let whole = Distances {
            aim: fold(is_own || is_others && self.aim == Aim::Helpmate, |it| it.aim),
            loss: fold(is_others, |it| it.loss),
            at_least_draw: fold(is_own, |it| it.at_least_draw),
            at_most_draw: fold(is_others, |it| it.at_most_draw),
        };
        Some(Tried { whole, moves: if is_chance { Vec::new() } else { moves } })
    }

    fn recalled(&mut self, plies: u32) -> Option<Distances> {
        let Some(memory) = &self.memory else { return Some(self.search(plies)?.whole) };
        let fen = self.game.position().fen();
        let fen = fen.split(' ').take(5).collect::<Vec<_>>().join(" ");
        if let Some(&known) = memory.get(&fen) {
            return Some(known);
        }
        let found = self.search(plies)?.whole;
        self.memory.as_mut()?.insert(fen, found);
        Some(found)
    }

    fn ending(&self) -> Option<Distances> {
        let is_out = !self.team.iter().any(|&seat| self.game.position().is_playing(seat));
        let Some(outcome) = self.game.outcome() else {
            let has_lost = is_out && !unstable::rules(self.game.variant()).traits.is_scored;
            return has_lost.then_some(Distances { loss: Some(0), at_most_draw: Some(0), ..Distances::default() });
        };
        let best = |is_own| {
            let seats = self.game.variant().seat_ids().filter(|seat| self.team.contains(seat) == is_own);
            seats.map(|seat| outcome.scores[seat.index()]).fold(0.0, f64::max)
        };
        let (standing, is_mate) = (best(true).total_cmp(&best(false)), outcome.reason == Reason::Checkmate);
        let is_achieved = match self.aim {
            Aim::Helpmate | Aim::Selfmate => is_mate && self.game.position().turn() == self.first,
            Aim::Mate => is_mate && standing == Ordering::Greater,
            _ => standing == Ordering::Greater,
        };
        let at_once = |holds: bool| holds.then_some(0);
        Some(Distances {
            aim: at_once(is_achieved),
            loss: at_once(standing.is_lt()),
            at_least_draw: at_once(standing.is_ge()),
            at_most_draw: at_once(standing.is_le()),
        })
    }
}
