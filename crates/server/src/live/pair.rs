//! Moves on two boards: those that clients send, and the computer's.

use std::sync::Arc;

use oddchess_arena::{paired, seated};
use oddchess_engine::{Control, Limits, Options};
use oddchess_rules::{Game, Seat};
use oddchess_table::Refusal;
use oddchess_table::pair::{Board, Pair, Place};
use oddchess_table::pgn::plain_move;
use tokio::sync::oneshot;
use tokio::time::{Instant, sleep_until};

use super::audience::Rights;
use super::commands::unsigned;
use super::computer::{DRAW_NODES, Subject, engine, shortest_turn};
use crate::app::App;
use crate::game::{Action, Duty, Play};
use crate::limits;
use crate::wire::Failure;

/// None if the move is sent again because its acknowledgement was lost.
pub fn action(
    play: &Play,
    pair: &Pair,
    rights: &Rights,
    board: Option<usize>,
    ply: usize,
    text: &str,
) -> Result<Option<Action>, Failure> {
    let board = board.and_then(|board| Board::BOTH.get(board).copied());
    let board = board.ok_or_else(|| Failure::bad("a move on two boards needs a `board`, 0 or 1"))?;
    if play.ply_on(board, ply).is_some_and(|made| made.text == text || unsigned(&made.san) == unsigned(text)) {
        return Ok(None);
    }
    let (mover, position) = (pair.turn(board).ok_or(Refusal::Over)?, pair.game(board).position());
    if play.is_waiting() {
        Err(Failure::conflict("both boards begin when all the players are here"))
    } else if ply != pair.plies(board) {
        Err(Failure::conflict("the position has changed in the meantime"))
    } else if !play.turns_of(&rights.players)[board.index()] {
        Err(Refusal::OutOfTurn(pair.member(mover).name.clone()).into())
    } else {
        let text = position.coordinates(position.parse_move(&plain_move(text.trim()))?);
        Ok(Some(Action::MoveOn { board: board.index(), text }))
    }
}

/// A search goes on when a man comes: more in hand takes no move away, unless he must be dropped, and then the move is
/// refused and sought again. It starts anew only when the partner begins or ceases to wait.
pub fn subjects(play: &Play, pair: &Pair) -> Vec<Subject> {
    let subject = |duty| match duty {
        Duty::MoveOn { board, .. } => (duty, pair.plies(board), paired::is_needed(pair, board).into()),
        _ => (duty, 0, 0),
    };
    play.duties_on_pair().into_iter().map(subject).collect()
}

pub async fn decide(app: Arc<App>, play: Arc<Play>, duty: Duty, begin: oneshot::Sender<()>) -> Result<Action, Failure> {
    let (asked, pair) = (Instant::now(), play.pair().cloned().ok_or_else(|| Failure::internal("no pair"))?);
    let board = if let Duty::MoveOn { board, .. } = duty { Some(board) } else { None };
    let time = board.and_then(|board| pair.time_of(pair.turn(board)?));
    let pause = board.and_then(|board| play.pace(board)).unwrap_or_default().max(shortest_turn(time));
    let queue =
        if play.runs_alone() { &app.pools.exhibitions } else { &app.pools.computer }.queue(duty, time.is_some());
    let (rules, seed, shared) = (pair.variant().fingerprint(), play.terms().seed, Arc::clone(&app));
    drop(play);
    let action = queue.run(rules, move |control| {
        let search = |level, game: &Game, mut limits: Limits, control: &Control| {
            limits.time = Some(limits::SEARCH_TIME);
            // With one seed, two boards of computers would mirror each other.
            let seed = seed.wrapping_add(board.map_or(0, Board::index) as u64);
            engine(&shared, pair.variant(), seed, level).search_with(game, &limits, control, |_| {})
        };
        match duty {
            Duty::MoveOn { board, level } => {
                let (game, mut limits) = (pair.game(board), paired::limits(&pair, board));
                limits.nodes = limits.clock.is_none().then_some(seated::UNTIMED_NODES);
                let _ = begin.send(());
                let best = search(level, game, limits, control).best;
                let best = best.ok_or_else(|| Failure::internal("the computer has found no move"))?;
                Ok(Action::MoveOn { board: board.index(), text: game.position().coordinates(best) })
            }
            Duty::AnswerDraw(seat) => {
                let judge =
                    |game: &Game| search(*Options::LEVELS.end(), game, Limits::nodes(DRAW_NODES), control).score;
                Ok(Action::Draw { seat: seat.index(), agree: paired::takes_draw(&pair, place_of(seat), judge) })
            }
            _ => Err(Failure::internal("the computer has a duty of one board on two")),
        }
    });
    let action = action.await?;
    sleep_until(asked + pause).await;
    Ok(action)
}

fn place_of(seat: Seat) -> Place {
    Place::ALL[seat.index() % Place::ALL.len()]
}
