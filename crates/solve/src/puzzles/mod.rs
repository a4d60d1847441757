//! Puzzles: the computer plays itself and points to likely positions, and the solver proves them.

mod grade;
mod proof;
mod self_play;

use std::collections::HashSet;

use oddchess_engine::Control;
use oddchess_rules::unstable::mechanics::end::DRAW;
use oddchess_rules::unstable::{self, Giving};
use oddchess_rules::{Move, Position, Variant};
use rand::{Rng, SeedableRng};
use rand_chacha::ChaCha8Rng;

use crate::{Limits, SolveError};

/// The nodes for the proofs of one game, for each ply that a solution may have.
const NODES_FOR_A_PLY: u64 = 150_000;
/// A win in one ply is offered only after so many games have given nothing longer.
const GAMES_BEFORE_EASY_ONES: u32 = 8;

/// What sort of puzzles are wanted.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct PuzzleSettings {
    /// Decides the games.
    pub seed: u64,
    /// The most plies that a solution may have (default 5, a mate in three).
    pub plies: u32,
    /// Whether a win by any ending will do, and not only a checkmate.
    pub any_win: bool,
    /// The search ends after so many games in a row without a puzzle (default 300).
    pub patience: u32,
}

impl Default for PuzzleSettings {
    fn default() -> Self {
        Self { seed: 0, plies: 5, any_win: false, patience: 300 }
    }
}

/// A position in which the seat to move wins by force.
///
/// Wherever its team is to move in the solution, the last time included, [`solve`](crate::solve) finds one key move: no
/// other wins as soon. That holds for each of those positions by itself, as its FEN gives it. The defence is a longest.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Puzzle {
    /// Where it begins. There are at least two legal moves.
    pub position: Position,
    /// The moves of all sides, and any rolls, to the end of the game.
    pub solution: Vec<Move>,
    /// How many of them are not made by chance.
    pub plies: u32,
    /// The positions that a fresh engine without a net searches before it sees the win, or 100,000 if it needs more.
    pub nodes: u64,
}

impl Puzzle {
    /// From 1 to 5: the nodes are under 100, under 1,000, under 10,000, under 100,000, or more.
    pub fn grade(&self) -> u32 {
        self.nodes.max(1).ilog10().max(1)
    }
}

/// The puzzles of a game, at most one from each game of self-play. The same settings give the same series.
///
/// ```
/// use oddchess_solve::{PuzzleSettings, Puzzles};
///
/// let variant = oddchess_rules::Variant::built_in("losalamos")?;
/// let puzzle = Puzzles::new(&variant, PuzzleSettings::default(), &Default::default())?.next().unwrap();
/// assert!(puzzle.position.line(&puzzle.solution, oddchess_rules::Position::san).concat().ends_with('#'));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Debug)]
pub struct Puzzles {
    variant: Variant,
    settings: PuzzleSettings,
    control: Control,
    random: ChaCha8Rng,
    games: u64,
    /// The keys of the positions in the puzzles so far. No puzzle begins within another, or runs into another's start.
    used: HashSet<u64>,
    starts: HashSet<u64>,
    /// Wins in one ply that have been held back.
    easy: Vec<(Position, Vec<Move>)>,
    /// The games since the last puzzle that was not one of those.
    lean_games: u32,
}

impl Puzzles {
    /// Refuses a game in which nothing can be proved, or which has no mates if they are wanted. The series ends when
    /// `control` is stopped.
    pub fn new(variant: &Variant, settings: PuzzleSettings, control: &Control) -> Result<Self, SolveError> {
        Limits::plies(settings.plies).check(variant)?;
        let rules = unstable::rules(variant);
        let mates_win = rules.mechanics.end.checkmate != DRAW && !rules.traits.eliminates;
        if !(settings.any_win || mates_win && rules.has_royals() && rules.traits.giving != Giving::Never) {
            return Err(SolveError::NoMates(variant.about().title.clone()));
        }
        let (random, (used, starts, easy)) = (ChaCha8Rng::seed_from_u64(settings.seed), Default::default());
        let (variant, control) = (variant.clone(), control.clone());
        Ok(Self { variant, settings, control, random, games: 0, used, starts, easy, lean_games: 0 })
    }

    /// How many games it has played.
    pub fn games(&self) -> u64 {
        self.games
    }

    /// Plays a game, and returns its longest puzzle.
    fn play(&mut self) -> Option<(Position, Vec<Move>)> {
        self.games += 1;
        let suspects = self_play::suspects(&self.variant, self.random.random(), self.settings.plies, &self.control);
        let mut nodes = NODES_FOR_A_PLY * u64::from(self.settings.plies);
        // The latest are the quickest to prove. Of equally long ones, the earliest is taken.
        let proved = suspects.iter().rev().filter_map(|it| proof::prove(it, &self.settings, &mut nodes, &self.control));
        proved.filter(|(position, line)| self.is_new(position, line)).max_by_key(|(_, line)| plies(line))
    }

    fn is_new(&self, position: &Position, line: &[Move]) -> bool {
        !self.used.contains(&position.key()) && !proof::along(position, line).any(|it| self.starts.contains(&it.key()))
    }

    fn offer(&mut self, (position, solution): (Position, Vec<Move>)) -> Option<Puzzle> {
        self.starts.insert(position.key());
        self.used.extend(proof::along(&position, &solution).map(|it| it.key()));
        let nodes = grade::nodes(&position, solution[0], &self.control);
        // A stop may have cut any of the work short, and the series must not depend on when it comes.
        (!self.control.is_stopped()).then(|| Puzzle { plies: plies(&solution), position, solution, nodes })
    }
}

fn plies(line: &[Move]) -> u32 {
    line.iter().filter(|mv| !mv.is_chance()).count() as u32
}

impl Iterator for Puzzles {
    type Item = Puzzle;

    fn next(&mut self) -> Option<Puzzle> {
        for _ in 0..self.settings.patience {
            if self.control.is_stopped() {
                break;
            }
            match self.play() {
                Some(found) if plies(&found.1) > 1 || self.settings.plies < 3 => {
                    self.lean_games = 0;
                    return self.offer(found);
                }
                easy => self.easy.extend(easy),
            }
            self.lean_games += 1;
            while let Some(easy) = self.easy.pop_if(|_| self.lean_games >= GAMES_BEFORE_EASY_ONES) {
                if self.is_new(&easy.0, &easy.1) {
                    return self.offer(easy);
                }
            }
        }
        None
    }
}
