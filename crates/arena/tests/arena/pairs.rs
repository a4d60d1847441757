//! The computer on two boards.

#![cfg(test)]

use std::time::Duration;

use oddchess_arena::engine_for;
use oddchess_arena::paired::{self, Timeline};
use oddchess_rules::Variant;
use oddchess_table::pair::Board::{A, B};
use oddchess_table::pair::{Board, Pair, PairSetup};
use rand::SeedableRng;
use rand::seq::IndexedRandom;
use rand_chacha::ChaCha8Rng;

const NODES: u64 = 1000;

fn timed(name: &str) -> PairSetup {
    let mut setup = PairSetup::new(Variant::built_in(name).unwrap());
    setup.clocks = [Some("3".parse().unwrap()); 4];
    setup
}

/// The score of two computers against two players who move at random. They change colours with the seed.
fn score_against_random(name: &str, seed: u64) -> f64 {
    let (mut pair, team) = (Pair::new(timed(name)).unwrap(), seed as usize % 2);
    let (mut timeline, mut random) = (Timeline::new(seed), ChaCha8Rng::seed_from_u64(seed));
    let mut engines = [0, 1].map(|_| engine_for(NODES, seed, None));
    loop {
        let is_computer = Board::BOTH.map(|board| pair.turn(board).is_some_and(|place| place.team() == team));
        for board in Board::BOTH {
            let moves =
                if is_computer[board.index()] { paired::would_move(&pair, board) } else { !pair.is_waiting(board) };
            timeline.plan(&pair, board, moves);
        }
        let Some(board) = timeline.advance(&mut pair) else { return pair.verdict().unwrap().outcome.scores[team] };
        let (game, mut limits) = (pair.game(board), paired::limits(&pair, board));
        (limits.clock, limits.nodes) = (None, Some(NODES));
        let mv = match is_computer[board.index()] {
            true => engines[board.index()].search(game, &limits).best,
            false => game.position().legal_moves().choose(&mut random).copied(),
        };
        pair.play(board, mv.unwrap()).unwrap();
    }
}

/// `ODDCHESS_SOAK` multiplies the games.
#[test]
fn two_computers_beat_two_random_players() {
    let games = 4 * std::env::var("ODDCHESS_SOAK").map_or(1, |factor| factor.parse().unwrap());
    for name in ["bughouse", "shogi", "capahouse"] {
        let score: f64 = (0..games).map(|seed| score_against_random(name, seed)).sum();
        println!("{name}: {score} of {games}");
        assert!(score >= 0.9 * games as f64, "{name}: {score} of {games}");
    }
}

/// Black A waits for a piece to drop on the back rank.
fn with_a_waiter(other: &str) -> Pair {
    let mut setup = timed("bughouse");
    setup.starts = [Some("6k1/5ppp/8/8/8/8/8/R3K3[] w".into()), Some(other.into())];
    let mut pair = Pair::new(setup).unwrap();
    pair.play_text(A, "Ra8").unwrap();
    pair
}

#[test]
fn it_takes_the_man_that_its_partner_needs_before_a_better_one() {
    // The promoted queen is worth more here, but would arrive as a pawn.
    let pair = with_a_waiter("4k3/8/8/3n1q~2/4P3/8/8/K7[] w");
    let moves = paired::limits(&pair, B).moves;
    assert_eq!(pair.game(B).position().san_of_each(&moves), ["exd5"]);
    assert!(paired::would_move(&pair, B) && !paired::would_move(&pair, A));
}

#[test]
fn it_sits_only_while_it_can_outwait_a_mated_opponent() {
    let mut pair = with_a_waiter("4k3/8/8/3n4/4P3/8/8/K7[] w");
    assert!(paired::would_move(&pair, B));
    let mut level = pair.clone();
    level.play_text(B, "Ka2").unwrap();
    assert!(paired::would_move(&level, B), "with equal times both flags would fall");
    pair.pass_time(Duration::from_secs(1));
    pair.play_text(B, "Ka2").unwrap();
    assert!(!paired::would_move(&pair, B));
}
