//! Puzzles, checked by minimax.

use std::collections::HashSet;

use oddchess_rules::{Game, Reason, Variant};
use oddchess_solve::{Aim, Puzzle, PuzzleSettings, Puzzles, SolveError};

use crate::brute_force::BruteForce;
use crate::problems::TIC_TAC_TOE;

fn series(variant: &Variant, plies: u32, any_win: bool, seed: u64) -> Result<Puzzles, SolveError> {
    let mut settings = PuzzleSettings::default();
    (settings.plies, settings.any_win, settings.seed, settings.patience) = (plies, any_win, seed, 40);
    Puzzles::new(variant, settings, &Default::default())
}

/// Returns how the game ends.
fn check(puzzle: &Puzzle) -> Reason {
    let (mut game, mut left) = (Game::new(puzzle.position.clone()), puzzle.plies);
    let seat = puzzle.position.seat_to_move().unwrap();
    for &mv in &puzzle.solution {
        if game.position().seat_to_move() == Some(seat) {
            let tried = BruteForce::new(&Game::new(game.position().clone()), Aim::Win, u32::MAX).search(left).unwrap();
            let wins: Vec<_> = tried.moves.iter().filter_map(|(mv, after)| Some((*mv, after.aim? + 1))).collect();
            assert_eq!(wins, [(mv, left)], "{puzzle:?}");
        }
        game.play(mv).unwrap();
        left -= u32::from(!mv.is_chance());
    }
    let outcome = game.outcome().unwrap();
    assert_eq!((outcome.scores[seat.index()], left), (1.0, 0));
    outcome.reason
}

#[test]
fn each_step_of_a_mate_has_one_winning_move() {
    let variant = Variant::built_in("losalamos").unwrap();
    let [first, again, other] = [0, 0, 1].map(|seed| Vec::from_iter(series(&variant, 3, false, seed).unwrap().take(3)));
    assert!(first.len() == 3 && first == again && first != other);
    for puzzle in first.iter().chain(&other) {
        assert_eq!(check(puzzle), Reason::Checkmate);
        assert!((1..=5).contains(&puzzle.grade()));
    }
    assert!(first.iter().any(|puzzle| puzzle.plies == 3));
}

#[test]
fn other_wins_are_found_on_request_and_none_twice() {
    let variant = Variant::from_toml("noughts.toml", TIC_TAC_TOE).unwrap();
    assert!(matches!(series(&variant, 5, false, 0), Err(SolveError::NoMates(_))));
    let puzzles: Vec<_> = series(&variant, 5, true, 0).unwrap().take(30).collect();
    assert!(puzzles.iter().all(|puzzle| check(puzzle) == Reason::Line));
    assert_eq!(puzzles.iter().map(|puzzle| puzzle.position.key()).collect::<HashSet<_>>().len(), 30);
}

#[test]
fn the_search_ends_in_a_game_that_nobody_wins() {
    let variant =
        Variant::from_toml("long.toml", &TIC_TAC_TOE.replace("line.count = 3", "stalemate = 'draw'")).unwrap();
    let mut puzzles = series(&variant, 5, true, 0).unwrap();
    assert_eq!((puzzles.next(), puzzles.games()), (None, 40));
}
