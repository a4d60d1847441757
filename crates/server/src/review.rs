//! How much a move that was played has cost its player.

use oddchess_engine::{Analysis, Control, Limits, Score};
use oddchess_rules::{Game, Move, Position};

use crate::present::analysis::{Analyst, estimate, lines};
use crate::wire::{Fault, Judgement};

/// The least loss of winning chances, on their scale from -1 to 1, that makes each fault. These are lichess's figures.
const FAULTS: [(f32, Fault); 3] = [(BLUNDER, Fault::Blunder), (0.2, Fault::Mistake), (0.1, Fault::Inaccuracy)];
pub const BLUNDER: f32 = 0.3;
/// Among more than two sides, it makes those about one, two and three pawns.
const MELEE_SCALE: f32 = 1000.0;

/// The winning chances of the seat to move, from -1 to 1.
pub fn chances(position: &Position, score: Score) -> f32 {
    let (shown, seats) = (estimate(position, score), position.variant().seats());
    let is_own = position.seat_to_move().is_none_or(|seat| seats[seat.index()].team == seats[shown.seat].team);
    if is_own { shown.advantage } else { -shown.advantage }
}

/// How much worse one score is than the best, for the seat to move.
pub fn loss(position: &Position, best: Score, other: Score) -> f32 {
    let teams = position.variant().teams();
    let is_duel = teams.iter().filter(|team| team.iter().any(|&seat| position.is_playing(seat))).count() <= 2;
    let fall = match (best, other) {
        _ if is_duel => chances(position, best) - chances(position, other),
        // Among more, all scores rise as the board empties, and would soon all pass for wins. Only the gap tells.
        (Score::Centipawns(best), Score::Centipawns(other)) => ((best - other) as f32 / MELEE_SCALE).tanh(),
        _ => certainty(best) - certainty(other),
    };
    fall.max(0.0)
}

/// Whether a move misses a win on the spot, or allows one. That is worth a mark even where it changes no chances.
fn overlooks_the_end(best: Score, played: Score) -> bool {
    certainty(best) > certainty(played) && (best == Score::Win { plies: 1 } || played == Score::Loss { plies: 2 })
}

fn certainty(score: Score) -> f32 {
    match score {
        Score::Win { .. } => 1.0,
        Score::Centipawns(_) => 0.0,
        Score::Loss { .. } => -1.0,
    }
}

/// The limits for a search of only these moves whose score can be compared with that of `found`.
pub fn as_deep_as(found: &Analysis, limits: &Limits, moves: Vec<Move>) -> Limits {
    let mut limits = limits.clone();
    (limits.depth, limits.moves) = (Some(found.depth.max(1)), moves);
    limits
}

/// Compares a move with the best that a search within `limits` has `found`. Both are scored in the position before it,
/// so it does not matter who moves next, or how the dice then fall. Chance and resignations are not judged.
pub fn judge(
    analyst: &mut Analyst,
    (game, played): (&Game, Move),
    (found, limits): (&Analysis, &Limits),
    is_blind: bool,
    control: &Control,
) -> Option<Judgement> {
    let position = game.position();
    let seat = position.seat_to_move().filter(|_| played.resigner().is_none() && position.is_legal(played))?;
    let own = match found.best? == played {
        true => found.clone(),
        false => analyst.search(game, &[], &as_deep_as(found, limits, vec![played]), control, |_| {}),
    };
    let loss = loss(position, found.score, own.score);
    let fault = FAULTS.iter().find(|&&(least, _)| loss >= least).map(|&(_, fault)| fault);
    let line = |analysis| lines(game, analysis, is_blind).into_iter().next();
    Some(Judgement {
        seat: seat.index(),
        loss,
        fault: fault.or(overlooks_the_end(found.score, own.score).then_some(Fault::Inaccuracy)),
        best: line(found)?,
        played: line(&own).filter(|_| own.best == Some(played))?,
    })
}
