//! How hard a puzzle is for the engine.

use oddchess_engine::{Control, Engine, Limits, Options, Score};
use oddchess_rules::{Game, Move, Position};

const MOST_NODES: u64 = 100_000;

/// The nodes up to the first iteration that sees a win by the key move.
pub fn nodes(position: &Position, key: Move, control: &Control) -> u64 {
    let (mut engine, game) = (Engine::new(Options::default().with_hash_megabytes(4)), Game::new(position.clone()));
    let (enough, mut needed) = (Control::default(), MOST_NODES);
    engine.search_with(&game, &Limits::nodes(MOST_NODES), &enough, |so_far| {
        if so_far.best == Some(key) && matches!(so_far.score, Score::Win { .. }) {
            needed = needed.min(so_far.nodes);
        }
        if needed < MOST_NODES || control.is_stopped() {
            enough.stop();
        }
    });
    needed
}
