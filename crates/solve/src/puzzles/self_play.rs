//! Quick games between unequal players, who err enough to be mated with men still on the board.

use oddchess_engine::{Control, Engine, Limits, Options, Score};
use oddchess_rules::{Game, Position, Variant};
use rand::seq::IndexedRandom;
use rand::{Rng, SeedableRng};
use rand_chacha::ChaCha8Rng;

const LEVELS: std::ops::RangeInclusive<u8> = 2..=5;
const NODES: u64 = 400;
/// The first moves of each army are drawn by lot.
const RANDOM_MOVES: usize = 2;
const MOST_MOVES: usize = 150;
const MOST_SUSPECTS: usize = 10;

/// Plays a game, and returns in their order the positions that may hold a win within so many plies: where a player saw
/// one, and the winner's last.
pub fn suspects(variant: &Variant, seed: u64, plies: u32, control: &Control) -> Vec<Position> {
    let mut random = ChaCha8Rng::seed_from_u64(seed);
    // Chance draws from the same seed, on streams with small numbers.
    random.set_stream(u64::MAX);
    let options = Options::default().with_seed(seed).with_hash_megabytes(1);
    let player = |_| Engine::new(options.clone().with_level(random.random_range(LEVELS)));
    let mut players: Vec<_> = variant.seat_ids().map(player).collect();
    let (mut game, armies, mut choices) = (Game::new(variant.start_by_seed(seed)), variant.armies().len(), Vec::new());
    while game.outcome().is_none() && choices.len() < MOST_MOVES * armies && !control.is_stopped() {
        let (position, moves) = (game.position(), game.position().legal_moves());
        let mv = match position.seat_to_move() {
            None => position.by_lot(seed, game.moves().len() as u64).or(moves.first().copied()),
            Some(seat) => {
                let analysis = players[seat.index()].search_with(&game, &Limits::nodes(NODES), control, |_| {});
                let sees_win = matches!(analysis.score, Score::Win { plies: seen } if seen <= plies + 2);
                choices.push((game.moves().len(), seat, sees_win));
                if choices.len() <= RANDOM_MOVES * armies { moves.choose(&mut random).copied() } else { analysis.best }
            }
        };
        if mv.is_none_or(|mv| game.play(mv).is_err()) {
            break;
        }
    }
    let scores = game.outcome().map(|outcome| outcome.scores).unwrap_or_default();
    let ending = choices.len().saturating_sub(plies as usize + 2);
    let suspects = choices.into_iter().enumerate().filter(|&(index, (_, seat, sees_win))| {
        sees_win || index >= ending && scores.get(seat.index()).is_some_and(|&score| score > 0.5)
    });
    suspects.filter_map(|(_, (ply, ..))| game.position_after(ply)).take(MOST_SUSPECTS).collect()
}
