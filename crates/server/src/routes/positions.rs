//! Positions that belong to no game.

use axum::Json;
use axum::extract::State;
use oddchess_rules::unstable::{self, Board, CellSet, Mark};
use oddchess_rules::{Army, Game, Kind, Man, Move, Phase, Position, Variant};
use oddchess_table::pgn::plain_move;
use oddchess_table::{OddsError, Table};

use super::exchange::{Answer, Body, Shared};
use crate::game::checked_odds;
use crate::wire::{ErrorCode, Failure, OddsAdvice, OddsRequest, Ply, PositionReply, PositionRequest, SetupRequest};
use crate::{advice, limits, present};

pub async fn position(State(app): Shared, Body(request): Body<PositionRequest>) -> Answer<PositionReply> {
    app.work(move |app| {
        let variant = app.rules(&request.rules)?.variant;
        let start = match (&request.fen, request.seed) {
            (None, Some(seed)) => variant.start_by_seed(seed.into()),
            (fen, _) => start(&variant, fen.as_deref())?,
        };
        let start = checked_odds(&variant, request.odds.as_deref())?.apply(&start).map_err(Failure::bad)?;
        let (game, plies) = replay(start, request.moves.as_deref().unwrap_or_default())?;
        Ok(Json(present::position(&game, plies, request.board.unwrap_or(false))))
    })
    .await
}

pub async fn odds(State(app): Shared, Body(request): Body<OddsRequest>) -> Answer<OddsAdvice> {
    app.work(move |app| {
        let (variant, (one, other)) = (app.rules(&request.rules)?.variant, request.ratings);
        if variant.seats().len() != 2 {
            return Err(Failure::bad(OddsError::NotTwoPlayers));
        }
        Ok(Json(advice::advice(&start(&variant, request.fen.as_deref())?, one - other)))
    })
    .await
}

pub fn start(variant: &Variant, fen: Option<&str>) -> Result<Position, Failure> {
    Ok(fen.map_or_else(|| Ok(variant.start()), |fen| variant.position(fen))?)
}

pub fn replay(start: Position, moves: &[String]) -> Result<(Game, Vec<Ply>), Failure> {
    limits::at_most(Table::LONGEST_GAME + 1, "the plies of a line", moves.len())?;
    let mut game = Game::new(start);
    let plies = moves.iter().map(|text| advance(&mut game, text)).collect::<Result<_, _>>()?;
    Ok((game, plies))
}

/// Makes a move, which may be a null move as records have them.
pub fn advance(game: &mut Game, text: &str) -> Result<Ply, Failure> {
    let before = game.position().clone();
    let mv = match text.trim() {
        "--" | "Z0" | "0000" | "@@@@" => game.play_null().map(|()| Move::PASS),
        text => game.play_text(&plain_move(text)),
    };
    Ok(present::ply(&before, mv?))
}

pub async fn setup(State(app): Shared, Body(request): Body<SetupRequest>) -> Answer<PositionReply> {
    app.work(move |app| {
        let position = set_up(&app.rules(&request.rules)?.variant, &request)?;
        Ok(Json(present::position(&Game::new(position), Vec::new(), false)))
    })
    .await
}

/// Goes by way of FEN, whose reader knows what a position implies and which are impossible.
fn set_up(variant: &Variant, request: &SetupRequest) -> Result<Position, Failure> {
    let start = variant.start();
    let (start_fen, placement) = (start.fen(), placement(variant, request)?);
    let rights = start_fen.split(' ').nth(2).filter(|_| request.castling != Some(false)).unwrap_or("-");
    let turn = variant.armies().get(request.turn).ok_or_else(|| Failure::bad("there is no such army"))?.letter;
    let at = |number: u32| variant.position(&format!("{placement} {turn} {rights} - 0 {number}"));
    // Unless it is the start, it is taken to come after any opening that the game has.
    let is_start = start_fen.split(' ').next() == Some(&placement);
    let is_meant = |position: &Position| is_start || position.phase() == Phase::Main;
    let mut candidates = (1..=u8::MAX.into()).map(at);
    let found = candidates.find(|result| result.as_ref().is_ok_and(is_meant)).unwrap_or_else(|| at(1));
    found.map_err(|error| ErrorCode::InvalidPosition.because(error.cause))
}

fn placement(variant: &Variant, request: &SetupRequest) -> Result<String, Failure> {
    let man = |army, kind| {
        let exists = army < variant.armies().len() && kind < variant.kinds().len();
        exists.then(|| Man::new(Army::new(army), Kind::new(kind))).ok_or_else(|| Failure::bad("there is no such man"))
    };
    let mut board = Board::<CellSet>::empty();
    for placed in &request.men {
        let cell = variant.geometry().cells().nth(placed.cell).filter(|&cell| board.man_at(cell).is_none());
        let cell = cell.ok_or_else(|| Failure::bad(format!("cell {} is taken, or is off the board", placed.cell)))?;
        board.put(cell, man(placed.army, placed.kind)?);
        if placed.promoted == Some(true) {
            board.mark(cell, Mark::PROMOTED);
        }
    }
    for held in request.hands.iter().flatten() {
        let count = u8::try_from(held.count).map_err(|_| Failure::bad("a hand holds at most 255 men of a kind"))?;
        board.set_in_hand(man(held.army, held.kind)?, count);
    }
    let fen = unstable::position(variant, &board).fen();
    Ok(fen.split(' ').next().unwrap_or_default().to_owned())
}
