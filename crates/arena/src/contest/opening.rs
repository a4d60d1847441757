//! The opening that the games of one round share.

use oddchess_engine::{Limits, Score};
use oddchess_rules::Move;
use oddchess_table::{Setup, SetupError, Table};
use rand::SeedableRng;
use rand::seq::IndexedRandom;
use rand_chacha::ChaCha8Rng;

/// An opening is drawn again, up to this often, if a quick search finds one side this many centipawns ahead.
const DRAWS: usize = 20;
const LOPSIDED: i32 = 150;
const JUDGING_NODES: u64 = 2000;

/// So many random moves, or the most even such line that was drawn.
pub fn draw(setup: &Setup, plies: usize) -> Result<Vec<Move>, SetupError> {
    let (mut random, mut judge) = (ChaCha8Rng::seed_from_u64(setup.seed), crate::engine_for(JUDGING_NODES, 0, None));
    let mut best = (i32::MAX, Vec::new());
    for _ in (0..DRAWS).take_while(|_| plies > 0) {
        let (mut table, mut moves) = (Table::new(setup.clone())?, Vec::new());
        while let Some(&mv) = table.game().position().legal_moves().choose(&mut random) {
            if moves.len() == plies || table.play(mv).is_err() {
                break;
            }
            moves.push(mv);
        }
        if let (None, Score::Centipawns(lead)) =
            (table.outcome(), judge.search(table.game(), &Limits::nodes(JUDGING_NODES)).score)
        {
            best = best.min((lead.abs(), moves));
        }
        if best.0 < LOPSIDED {
            break;
        }
    }
    Ok(best.1)
}
