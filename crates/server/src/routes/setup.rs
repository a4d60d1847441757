//! Positions that are set up man by man.

use axum::Json;
use axum::extract::State;
use oddchess_rules::unstable::{self, Board, CellSet, Mark};
use oddchess_rules::{Army, Game, Kind, Man, Phase, Position, Variant};

use super::exchange::{Answer, Body, Shared};
use crate::present;
use crate::wire::{ErrorCode, Failure, PositionReply, SetupRequest};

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
