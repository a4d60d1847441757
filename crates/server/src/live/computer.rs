//! The computer's part in a live game.

use std::pin::Pin;
use std::sync::Arc;
use std::time::Duration;

use oddchess_arena::seated;
use oddchess_engine::{Control, Engine, Limits, Options};
use oddchess_rules::{Seat, Variant};
use oddchess_table::Table;
use tokio::sync::oneshot;
use tokio::time::{Instant, sleep, sleep_until};

use super::pair;
use crate::app::App;
use crate::game::{Action, Duty, Play};
use crate::limits;
use crate::pool::{Pool, Searches};
use crate::slots::Slots;
use crate::wire::{Failure, StakesChoice};

/// A reply that comes sooner is missed by the eye.
const SHORTEST_TURN: Duration = Duration::from_millis(350);
/// In usual rules, a search below full strength is done well within this.
const SMALL_SEARCH: Duration = Duration::from_millis(100);
const MOST_THREADS: usize = 256;
pub(super) const DRAW_NODES: u64 = 100_000;

/// Its queues. None waits for another, and the earlier ones have the higher priority.
pub struct Computer {
    /// Searches below full strength, and answers to offers.
    small: Searches,
    timed: Searches,
    untimed: Searches,
}

impl Computer {
    pub fn new(name: &'static str, cores: usize, niceness: i32) -> Self {
        let queue = |steps: [i32; 2], longest| {
            let places = Slots::new(MOST_THREADS, MOST_THREADS);
            Searches::new(Pool::new(name, places, steps.map(|step| niceness + step)), cores, longest)
        };
        Self {
            small: queue([0, 4], SMALL_SEARCH),
            timed: queue([2, 2], limits::SEARCH_TIME),
            untimed: queue([4, 4], limits::SEARCH_TIME),
        }
    }

    pub(super) fn queue(&self, duty: Duty, is_timed: bool) -> &Searches {
        match duty {
            Duty::Move { level } | Duty::MoveOn { level, .. } if level == *Options::LEVELS.end() => {
                if is_timed {
                    &self.timed
                } else {
                    &self.untimed
                }
            }
            _ => &self.small,
        }
    }
}

/// The computer at a duty. Dropping it stops the search.
pub struct Thought {
    pub about: Subject,
    /// None once the search for a move has begun. Until then the computer's clock stands.
    start: Option<oneshot::Receiver<()>>,
    answer: Pin<Box<dyn Future<Output = Result<Action, Failure>> + Send>>,
}

/// The duty, with the ply and the position's key, so that any change to them is seen.
pub type Subject = (Duty, usize, u64);

pub enum Progress {
    Begun,
    Done(Result<Action, Failure>),
}

impl Thought {
    pub fn subjects(play: &Play) -> Vec<Subject> {
        let subject = |duty| (duty, play.ply_count(), play.table().game().position().key());
        play.pair().map_or_else(|| Vec::from_iter(play.computers_duty().map(subject)), |it| pair::subjects(play, it))
    }

    pub fn new(app: Arc<App>, play: Arc<Play>, about: Subject, delay: Duration) -> Self {
        let (begin, start) = oneshot::channel();
        let answer = async move {
            sleep(delay).await;
            match play.pair() {
                Some(_) => pair::decide(app, play, about.0, begin).await,
                None => decide(app, play, about.0, begin).await,
            }
        };
        Self { about, start: Some(start), answer: Box::pin(answer) }
    }

    pub fn has_begun(&self) -> bool {
        self.start.is_none()
    }

    /// Dropping this future loses nothing.
    pub async fn progress(&mut self) -> Progress {
        let Some(start) = self.start.as_mut().filter(|start| !start.is_terminated()) else {
            return Progress::Done((&mut self.answer).await);
        };
        tokio::select! {
            biased;
            answer = &mut self.answer => Progress::Done(answer),
            Ok(()) = start => {
                self.start = None;
                Progress::Begun
            }
        }
    }
}

async fn decide(app: Arc<App>, play: Arc<Play>, duty: Duty, begin: oneshot::Sender<()>) -> Result<Action, Failure> {
    let (asked, table) = (Instant::now(), play.table());
    let clock = table.turn().and_then(|turn| table.clock(turn.seat));
    let pause = shortest_turn(clock.map(|clock| clock.until_flag()));
    let is_awaiting = |seat: Seat| table.game().position().is_playing(seat) && play.terms().has_person(seat.index());
    let is_awaited = duty == Duty::Choose || table.variant().seat_ids().any(is_awaiting);
    let queue = if is_awaited { &app.pools.computer } else { &app.pools.exhibitions }.queue(duty, clock.is_some());
    let (rules, shared) = (table.variant().fingerprint(), Arc::clone(&app));
    let action = queue.run(rules, move |control| match duty {
        Duty::Move { level } | Duty::MoveOn { level, .. } => {
            let engine = engine(&shared, play.table().variant(), play.table().setup().seed, level);
            let _ = begin.send(());
            choose_move(engine, play.table(), control)
        }
        Duty::AnswerDraw(seat) => {
            Ok(Action::Draw { seat: seat.index(), agree: takes_draw(&shared, play.table(), seat, control) })
        }
        Duty::Choose => Ok(Action::Choose(StakesChoice::Loses)),
    });
    let action = action.await?;
    sleep_until(asked + pause).await;
    Ok(action)
}

pub(super) fn shortest_turn(time: Option<Duration>) -> Duration {
    time.map_or(SHORTEST_TURN, |time| SHORTEST_TURN.min(time / 100))
}

/// Each search has an engine of its own, so a game needs no memory between moves, and a restart changes no move.
pub(super) fn engine(app: &App, variant: &Variant, seed: u64, level: u8) -> Engine {
    let mut options = Options::default().with_level(level).with_seed(seed);
    if level < *Options::LEVELS.end() {
        options.hash_megabytes = 2;
    } else {
        options.net = app.evaluations.net(variant);
    }
    Engine::new(options)
}

fn choose_move(mut engine: Engine, table: &Table, control: &Control) -> Result<Action, Failure> {
    let mut limits = seated::limits(table);
    limits.nodes = limits.clock.is_none().then_some(seated::UNTIMED_NODES);
    limits.time = Some(limits::SEARCH_TIME);
    if table.variant().hides() {
        return super::blind::turn(engine, table, &limits, control);
    }
    let best = engine.search_with(table.game(), &limits, control, |_| {}).best;
    let best = best.ok_or_else(|| Failure::internal("the computer has found no move"))?;
    Ok(Action::Move(table.game().position().coordinates(best)))
}

fn takes_draw(app: &App, table: &Table, seat: Seat, control: &Control) -> bool {
    let mut limits = Limits::nodes(DRAW_NODES);
    limits.time = Some(limits::SEARCH_TIME);
    let judge = || {
        engine(app, table.variant(), table.setup().seed, *Options::LEVELS.end())
            .search_with(table.game(), &limits, control, |_| {})
            .score
    };
    seated::takes_draw(table, seat, judge)
}
