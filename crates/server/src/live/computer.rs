//! The computer's part in a live game.

use std::sync::Arc;
use std::time::Duration;

use oddchess_engine::{Clock, Control, Engine, Limits, Options, Score};
use oddchess_rules::Seat;
use oddchess_table::Table;
use tokio::time::{Instant, sleep_until};

use crate::app::App;
use crate::game::{Action, Duty};
use crate::limits;
use crate::wire::{Failure, StakesChoice};

/// A reply that comes sooner is missed by the eye.
const SHORTEST_TURN: Duration = Duration::from_millis(350);
/// A limit on nodes, unlike one on time, lets a seed repeat a game.
const UNTIMED_NODES: u64 = 1_000_000;
const DRAW_NODES: u64 = 100_000;
/// It takes a draw when it is this many centipawns behind, or from this move on when it is not ahead.
const BEHIND: i32 = 75;
const LATE_MOVE: u32 = 30;

/// Dropping the future stops the search.
pub async fn decide(app: Arc<App>, table: Table, duty: Duty) -> Result<Action, Failure> {
    let began = Instant::now();
    let clock = table.turn().and_then(|turn| table.clock(turn.seat));
    let pause = clock.map_or(SHORTEST_TURN, |clock| SHORTEST_TURN.min(clock.until_flag() / 100));
    let action = app.pools.computer.run(move |control| match duty {
        Duty::Move { level } => choose_move(&table, level, began.elapsed(), control),
        Duty::AnswerDraw(seat) => Ok(Action::Draw { seat: seat.index(), agree: takes_draw(&table, seat, control) }),
        Duty::Choose => Ok(Action::Choose(StakesChoice::Loses)),
    });
    let action = action.await?;
    sleep_until(began + pause).await;
    Ok(action)
}

/// Each search has an engine of its own, so a game needs no memory between moves, and a restart changes no move.
fn engine(table: &Table, level: u8) -> Engine {
    let mut options = Options::default().with_level(level).with_seed(table.setup().seed);
    if level < *Options::LEVELS.end() {
        options.hash_megabytes = 2;
    }
    Engine::new(options)
}

fn choose_move(table: &Table, level: u8, queued: Duration, control: &Control) -> Result<Action, Failure> {
    let mut limits = Limits::default();
    limits.clock = table.turn().and_then(|turn| table.clock(turn.seat)).map(|clock| {
        Clock::new(clock.until_flag().saturating_sub(queued), clock.control().increment + clock.control().delay)
    });
    limits.nodes = limits.clock.is_none().then_some(UNTIMED_NODES);
    limits.time = Some(limits::SEARCH_TIME);
    let best = engine(table, level).search_with(table.game(), &limits, control, |_| {}).best;
    let best = best.ok_or_else(|| Failure::internal("the computer has found no move"))?;
    Ok(Action::Move(table.game().position().coordinates(best)))
}

fn takes_draw(table: &Table, seat: Seat, control: &Control) -> bool {
    if let Some(giver) = table.setup().odds.draw_giver() {
        return giver != seat;
    }
    let (position, team) = (table.game().position(), |seat: Seat| table.variant().seats()[seat.index()].team);
    if oddchess_table::seats(table.variant()).any(|other| table.offers_draw(other) && team(other) == team(seat)) {
        return true;
    }
    let mut limits = Limits::nodes(DRAW_NODES);
    limits.time = Some(limits::SEARCH_TIME);
    let movers_lead =
        match engine(table, *Options::LEVELS.end()).search_with(table.game(), &limits, control, |_| {}).score {
            Score::Centipawns(lead) => lead,
            Score::Win { .. } => i32::MAX,
            Score::Loss { .. } => -i32::MAX,
        };
    let lead = if position.seat_to_move().map(team) == Some(team(seat)) { movers_lead } else { -movers_lead };
    lead <= if position.move_number() >= LATE_MOVE { 0 } else { -BEHIND }
}
