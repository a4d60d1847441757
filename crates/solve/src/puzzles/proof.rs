//! Whether a position is a puzzle.

use std::collections::HashMap;

use oddchess_engine::Control;
use oddchess_rules::{Game, Move, Position, Reason};

use super::{PuzzleSettings, plies};
use crate::{Aim, Limits, Proved, Solution, solve};

/// So many lines of defence are tried for one that leaves no choice of wins.
const LINES: usize = 24;

/// The position as its FEN gives it, and its solution. The nodes that it takes come off `nodes`.
pub fn prove(
    suspect: &Position,
    settings: &PuzzleSettings,
    nodes: &mut u64,
    control: &Control,
) -> Option<(Position, Vec<Move>)> {
    let position = suspect.variant().position(&suspect.fen()).ok().filter(|it| it.legal_moves().len() > 1)?;
    let mut unique = |position: &Position, aim, plies, lines| {
        let limits = Limits { aim, plies: Some(plies), nodes: Some(*nodes), megabytes: 16, lines };
        let is_unique = |it: &Solution| it.result == Proved::Win && it.obstacle.is_none() && it.moves.len() == 1;
        solve(&Game::new(position.clone()), &limits, control).ok().inspect(|it| *nodes -= it.nodes).filter(is_unique)
    };
    let solution = unique(&position, Aim::Win, settings.plies, LINES)?;
    let (length, variant) = (solution.plies?, position.variant());
    // No defence may lose in another way.
    if !settings.any_win {
        unique(&position, Aim::Mate, length, 0)?;
    }
    let is_own = |step: &Position| {
        step.seat_to_move().is_some_and(|seat| variant.seat(seat).team == variant.seat(solution.seat).team)
    };
    let mut known = HashMap::new();
    let mut is_sound = |line: &Vec<Move>| {
        let mut game = Game::new(position.clone());
        let end = line.iter().try_for_each(|&mv| game.play(mv)).ok().and_then(|()| game.outcome());
        let mut steps = along(&position, line).enumerate().skip(1).filter(|(_, step)| is_own(step));
        plies(line) == length
            && end.is_some_and(|outcome| settings.any_win || outcome.reason == Reason::Checkmate)
            && steps.all(|(index, step)| {
                let left = plies(&line[index..]);
                let key = || unique(&step, Aim::Win, left, 0).filter(|it| it.plies == Some(left)).map(|it| it.moves[0]);
                *known.entry((step.fen(), left)).or_insert_with(key) == Some(line[index])
            })
    };
    let line = solution.lines.iter().find(|line| is_sound(line))?.clone();
    Some((position, line))
}

/// The positions in which a line's moves are made.
pub fn along(start: &Position, line: &[Move]) -> impl Iterator<Item = Position> {
    line.iter().scan(start.clone(), |position, &mv| {
        let before = position.clone();
        position.play(mv).ok().map(|()| before)
    })
}
