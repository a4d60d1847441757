//! Answers a question by two methods, which take turns: an ever deeper search, and the graph of the whole game.

use std::cmp::Ordering;
use std::sync::Arc;

use oddchess_engine::Control;
use oddchess_rules::unstable::{self, Bits, Board, Tables, Visitor};
use oddchess_rules::{Game, Move};

use crate::budget::{Budget, Halt};
use crate::goal::{End, Goal, Party};
use crate::graph::{Explorer, Graph, Wins};
use crate::lines::Proof;
use crate::path::Path;
use crate::referee::Referee;
use crate::tree::Tree;
use crate::{Aim, Limits, Obstacle, Proved, Solution, SolveError};

/// The nodes of the search's first turn. Each turn is twice as long as the last.
const FIRST_SLICE: u64 = 50;
/// The graph's turns are so many times as long. It is of use only when it is whole, and memory soon ends it.
const GRAPH_SHARE: u64 = 2;

/// Proves what it can of a game's present position, for the seat to move. The moves so far count towards repetition.
pub fn solve(game: &Game, limits: &Limits, control: &Control) -> Result<Solution, SolveError> {
    limits.check(game.variant())?;
    Ok(unstable::visit(game.position(), Question { game, limits, control }))
}

struct Question<'a> {
    game: &'a Game,
    limits: &'a Limits,
    control: &'a Control,
}

impl Visitor for Question<'_> {
    type Output = Solution;

    fn visit<B: Bits>(self, tables: &Arc<Tables<B>>, board: &Board<B>) -> Solution {
        let Self { game, limits, control } = self;
        let (goal, path) = (Goal::of(limits.aim), Path::of_game(tables, board, game));
        let referee = Referee::new(game.variant(), &path, goal);
        let solution = Solution::unknown(referee.seat);
        if let Some(outcome) = game.outcome() {
            let result = result_of(referee.end_of(&tables.rules, &outcome), limits.aim);
            return Solution { result, plies: matches!(result, Proved::Win | Proved::Loss).then_some(0), ..solution };
        }
        let has_graph = limits.plies.is_none() && !referee.history.always_matters;
        let bytes = limits.megabytes.saturating_mul(1 << 20);
        let graph_bytes = if has_graph { bytes / 4 * 3 } else { 0 };
        let explorer = has_graph.then(|| Explorer::new(Path::new(tables, board), graph_bytes));
        let tree = Tree::new(path, referee, Budget::new(limits.nodes, control), bytes - graph_bytes);
        let mut solver = Solver { tree, explorer, limits, goal, depth: 0, solution };
        let obstacle = solver.run().err();
        solver.solution.moves.sort_by_cached_key(|&mv| game.position().coordinates(mv));
        Solution { obstacle, nodes: solver.tree.budget.spent, ..solver.solution }
    }
}

fn result_of(end: End, aim: Aim) -> Proved {
    match end.standing {
        _ if Goal::of(aim).is_met(end) => Proved::Win,
        _ if aim != Aim::Result => Proved::Impossible,
        Ordering::Less => Proved::Loss,
        _ => Proved::Draw,
    }
}

struct Solver<'a, B: Bits> {
    tree: Tree<'a, B>,
    /// Until the graph is whole, or too large.
    explorer: Option<Explorer<'a, B>>,
    limits: &'a Limits,
    goal: Goal,
    /// The plies that the search is at.
    depth: u32,
    /// The best that is known so far.
    solution: Solution,
}

impl<B: Bits> Solver<'_, B> {
    fn run(&mut self) -> Result<(), Obstacle> {
        let mut slice = FIRST_SLICE;
        loop {
            self.tree.budget.pause_after(if self.explorer.is_some() { slice } else { u64::MAX });
            match self.deepen() {
                Ok(()) => return Ok(()),
                Err(Halt::End(Obstacle::Plies)) if self.explorer.is_some() => {}
                Err(Halt::End(obstacle)) => return Err(obstacle),
                Err(Halt::Pause) => {}
            }
            self.tree.budget.pause_after(slice.saturating_mul(GRAPH_SHARE));
            match self.explore() {
                Ok(true) => return Ok(()),
                Err(Halt::End(obstacle)) => return Err(obstacle),
                Ok(false) | Err(Halt::Pause) => slice = slice.saturating_mul(2),
            }
        }
    }

    /// The goals that decide the question, each with the result that it proves.
    fn goals(&self) -> impl Iterator<Item = (Goal, Proved)> + use<B> {
        [(self.goal, Proved::Win)].into_iter().chain(self.wants_result().then_some((Goal::Loss, Proved::Loss)))
    }

    fn wants_result(&self) -> bool {
        self.limits.aim == Aim::Result
    }

    fn deepen(&mut self) -> Result<(), Halt> {
        while self.depth <= self.limits.plies.unwrap_or(Limits::MOST_PLIES) {
            let plies = self.depth;
            self.tree.referee.history.deepen(plies);
            for (goal, result) in self.goals() {
                if self.tree.proves(goal, plies)? {
                    return self.conclude(result, &Proof { goal, wins: None }, plies);
                }
            }
            self.solution.depth = plies;
            if self.wants_result() && self.draws_within(plies)? {
                return Ok(());
            }
            self.depth += 1;
        }
        Err(Halt::End(Obstacle::Plies))
    }

    fn conclude(&mut self, result: Proved, proof: &Proof, plies: u32) -> Result<(), Halt> {
        self.tree.budget.never_pause();
        self.solution = Solution { result, plies: Some(plies), depth: 0, ..Solution::unknown(self.solution.seat) };
        proof.explain(&mut self.tree, plies, self.limits.lines, &mut self.solution)
    }

    fn first_moves(&self) -> Vec<Move> {
        if self.tree.party() == Party::Chance { Vec::new() } else { self.tree.path.moves() }
    }

    /// Notes a draw if either side can force at least that, and says whether each move is then known to draw or lose.
    fn draws_within(&mut self, plies: u32) -> Result<bool, Halt> {
        if !self.tree.proves(Goal::AtMostDraw, plies)? || !self.tree.proves(Goal::AtLeastDraw, plies)? {
            return Ok(false);
        }
        self.solution.result = Proved::Draw;
        let mut is_complete = true;
        for mv in self.first_moves() {
            let mut proves = |goal| self.tree.after(mv, |tree| tree.proves(goal, plies - 1));
            if !proves(Goal::AtLeastDraw)? {
                is_complete = is_complete && proves(Goal::Loss)?;
            } else if !self.solution.moves.contains(&mv) {
                self.solution.moves.push(mv);
            }
        }
        Ok(is_complete)
    }

    /// Whether the graph is whole and gives a complete answer.
    fn explore(&mut self) -> Result<bool, Halt> {
        let Some(explorer) = &mut self.explorer else { return Ok(false) };
        let is_whole = explorer.explore(&mut self.tree.referee, &mut self.tree.budget)?;
        self.explorer.take().filter(|_| is_whole).map_or(Ok(false), |explorer| self.read(&explorer.graph))
    }

    fn read(&mut self, graph: &Graph) -> Result<bool, Halt> {
        let (history, has_chance) = (&self.tree.referee.history, graph.has_chance());
        let (is_exact, quiet_limit) = (graph.is_exact(&self.tree.path, history, self.goal), history.quiet_limit);
        let mut losses = None;
        for (goal, result) in self.goals() {
            let wins = Wins::new(graph, goal, quiet_limit);
            if let Some(plies) = wins.distance(&self.tree.path) {
                if !self.outruns_repetition(graph, plies) {
                    return Ok(false);
                }
                return self.conclude(result, &Proof { goal, wins: Some(&wins) }, plies).map(|()| is_exact);
            }
            losses = Some(wins);
        }
        let Some(mut losses) = losses.filter(|_| is_exact) else { return Ok(false) };
        if !self.wants_result() {
            self.solution.result = Proved::Impossible;
            return Ok(true);
        } else if has_chance {
            losses = Wins::new(graph, Goal::LuckyLoss, quiet_limit);
            let gains = Wins::new(graph, Goal::LuckyWin, quiet_limit);
            match losses.distance(&self.tree.path).or(gains.distance(&self.tree.path)) {
                Some(plies) if self.outruns_repetition(graph, plies) => return Err(Halt::End(Obstacle::Chance)),
                Some(_) => return Ok(false),
                None => {}
            }
        }
        Ok(self.note_draw(graph, &losses))
    }

    /// Says whether every move that is not listed surely loses.
    fn note_draw(&mut self, graph: &Graph, losses: &Wins) -> bool {
        let (mut moves, mut longest) = (Vec::new(), None);
        for mv in self.first_moves() {
            match self.tree.after(mv, |tree| losses.distance(&tree.path)) {
                Some(plies) => longest = longest.max(Some(plies + 1)),
                None => moves.push(mv),
            }
        }
        (self.solution.result, self.solution.moves) = (Proved::Draw, moves);
        longest.is_none_or(|plies| self.outruns_repetition(graph, plies))
    }

    fn outruns_repetition(&self, graph: &Graph, plies: u32) -> bool {
        graph.outruns_repetition(&self.tree.path, &self.tree.referee.history, plies)
    }
}
