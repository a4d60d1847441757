//! The computer's part in a live game.

use std::sync::Arc;
use std::time::Duration;

use oddchess_engine::{Control, Engine, Limits, Options};
use oddchess_lab::seated;
use oddchess_rules::Seat;
use oddchess_table::Table;
use tokio::time::{Instant, sleep_until};

use crate::app::App;
use crate::game::{Action, Duty};
use crate::limits;
use crate::wire::{Failure, StakesChoice};

/// A reply that comes sooner is missed by the eye.
const SHORTEST_TURN: Duration = Duration::from_millis(350);
const DRAW_NODES: u64 = 100_000;

/// Dropping the future stops the search.
pub async fn decide(app: Arc<App>, table: Table, duty: Duty) -> Result<Action, Failure> {
    let began = Instant::now();
    let clock = table.turn().and_then(|turn| table.clock(turn.seat));
    let pause = clock.map_or(SHORTEST_TURN, |clock| SHORTEST_TURN.min(clock.until_flag() / 100));
    let has_person = |seat: Seat| table.setup().teams[seat.index()].members().iter().any(|member| !member.is_computer);
    let is_awaited =
        table.variant().seat_ids().any(|seat| table.game().position().is_playing(seat) && has_person(seat));
    let pool = if is_awaited || duty == Duty::Choose { &app.pools.computer } else { &app.pools.exhibitions };
    let shared = Arc::clone(&app);
    let action = pool.run(move |control| match duty {
        Duty::Move { level } => choose_move(&shared, &table, level, began.elapsed(), control),
        Duty::AnswerDraw(seat) => {
            Ok(Action::Draw { seat: seat.index(), agree: takes_draw(&shared, &table, seat, control) })
        }
        Duty::Choose => Ok(Action::Choose(StakesChoice::Loses)),
    });
    let action = action.await?;
    sleep_until(began + pause).await;
    Ok(action)
}

/// Each search has an engine of its own, so a game needs no memory between moves, and a restart changes no move.
fn engine(app: &App, table: &Table, level: u8) -> Engine {
    let mut options = Options::default().with_level(level).with_seed(table.setup().seed);
    if level < *Options::LEVELS.end() {
        options.hash_megabytes = 2;
    }
    Engine::new(options.with_net(app.evaluations.net(table.variant())))
}

fn choose_move(app: &App, table: &Table, level: u8, queued: Duration, control: &Control) -> Result<Action, Failure> {
    let mut limits = seated::limits(table);
    limits.clock.iter_mut().for_each(|clock| clock.remaining = clock.remaining.saturating_sub(queued));
    limits.nodes = limits.clock.is_none().then_some(seated::UNTIMED_NODES);
    limits.time = Some(limits::SEARCH_TIME);
    let best = engine(app, table, level).search_with(table.game(), &limits, control, |_| {}).best;
    let best = best.ok_or_else(|| Failure::internal("the computer has found no move"))?;
    Ok(Action::Move(table.game().position().coordinates(best)))
}

fn takes_draw(app: &App, table: &Table, seat: Seat, control: &Control) -> bool {
    let mut limits = Limits::nodes(DRAW_NODES);
    limits.time = Some(limits::SEARCH_TIME);
    let judge = || engine(app, table, *Options::LEVELS.end()).search_with(table.game(), &limits, control, |_| {}).score;
    seated::takes_draw(table, seat, judge)
}
