//! What games that nobody watches have in common.

use oddchess_engine::{Engine, Net, Options};
use oddchess_rules::Reason;
use oddchess_table::Table;

/// An engine for searches of so many nodes. A small hash table is quick to make, and stays in the processor's cache.
pub fn engine_for(nodes: u64, seed: u64, net: Option<Net>) -> Engine {
    let megabytes = (nodes / 10_000).clamp(1, 64) as usize;
    Engine::new(Options::default().with_seed(seed).with_net(net).with_hash_megabytes(megabytes))
}

/// Ends a game that will not end: those still playing draw, unless points decide. The table refuses this if the game is over.
pub fn call_off(table: &mut Table) {
    drop(table.adjudicate(table.game().position().drawn(Reason::Adjudication)));
}
