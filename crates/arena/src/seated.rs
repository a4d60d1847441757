//! How the computer behaves at a [`Table`], in a terminal or a browser alike.

use oddchess_engine::{Analysis, Clock, Control, Engine, Limits, Score};
use oddchess_rules::Seat;
use oddchess_table::Table;

/// Nodes a move in a game without clocks. A limit on nodes, unlike one on time, lets a seed repeat a game.
pub const UNTIMED_NODES: u64 = 1_000_000;

/// It takes a draw when it is this many centipawns behind, or from this move on when it is not ahead.
const BEHIND: i32 = 75;
const LATE_MOVE: u32 = 30;

/// What the table sets for the search of the seat to move: its clock, if it has one, and any draw odds.
pub fn limits(table: &Table) -> Limits {
    let mut limits = Limits::default();
    let clock = table.turn().and_then(|turn| table.clock(turn.seat));
    limits.clock = clock.map(|it| Clock::new(it.until_flag(), it.control().increment + it.control().delay));
    limits.draw_giver = table.setup().odds.draw_giver();
    limits
}

/// The search of the seat to move. Where men are hidden the engine gets only that seat's knowledge, and the move is a
/// try for [`Table::attempt`]: after a refusal, search again. An engine that is kept need not follow the game anew.
pub fn search(engine: &mut Engine, table: &Table, limits: &Limits, control: &Control) -> Analysis {
    if table.variant().hides() {
        engine.search_blind_with(&table.knowledge(table.game().position().seat_to_move()), limits, control)
    } else {
        engine.search_with(table.game(), limits, control, |_| {})
    }
}

/// Whether the computer in `seat` takes the draw that is on offer. `judge` gives the score of the seat to move.
/// Where men are hidden it is not called, and the seat goes by its own knowledge.
pub fn takes_draw(table: &Table, seat: Seat, judge: impl FnOnce() -> Score) -> bool {
    if let Some(giver) = table.setup().odds.draw_giver() {
        return giver != seat;
    }
    let (position, team) = (table.game().position(), |seat: Seat| table.variant().seat(seat).team);
    if table.variant().seat_ids().any(|other| table.offers_draw(other) && team(other) == team(seat)) {
        return true;
    }
    let is_blind = table.variant().hides();
    let guess = || Engine::default().search_blind(&table.knowledge(Some(seat)), &Limits::depth(1)).score;
    let movers_lead = lead(if is_blind { guess() } else { judge() });
    let is_own = is_blind || position.seat_to_move().map(team) == Some(team(seat));
    let lead = if is_own { movers_lead } else { -movers_lead };
    lead <= draw_margin(position.move_number())
}

pub(crate) fn lead(score: Score) -> i32 {
    match score {
        Score::Centipawns(lead) => lead,
        Score::Win { .. } => i32::MAX,
        Score::Loss { .. } => -i32::MAX,
    }
}

/// The greatest lead at which it takes a draw.
pub(crate) fn draw_margin(move_number: u32) -> i32 {
    if move_number >= LATE_MOVE { 0 } else { -BEHIND }
}
