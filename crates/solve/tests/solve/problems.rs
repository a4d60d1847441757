//! Positions whose results are published, or follow from the rules at a glance.

use oddchess_engine::Control;
use oddchess_rules::{Game, Position, Variant};
use oddchess_solve::{Aim, Limits, Obstacle, Proved, Solution, SolveError, solve};

pub const TIC_TAC_TOE: &str = "
    title = 'Tic-tac-toe'
    start = '3/3/3[PPPPPpppp]'
    board = { files = 3, ranks = 3 }
    pieces.stone = { letter = 'P', moves = '' }
    hands.captures = false
    end.line.count = 3";

fn game(variant: &str, fen: &str, moves: &str) -> Game {
    let variant = Variant::built_in(variant).or_else(|_| Variant::from_toml("test.toml", variant)).unwrap();
    let mut game = Game::new(if fen.is_empty() { variant.start() } else { variant.position(fen).unwrap() });
    for text in moves.split_whitespace() {
        game.play_text(text).unwrap();
    }
    game
}

fn solved(game: &Game, limits: &Limits) -> Solution {
    solve(game, limits, &Control::default()).unwrap()
}

/// Such as "win 3 Ra6".
fn answer(game: &Game, limits: &Limits) -> String {
    let solution = solved(game, limits);
    let mut moves = game.position().san_of_each(&solution.moves);
    moves.sort();
    let words = [solution.result.to_string()].into_iter().chain(solution.plies.map(|plies| plies.to_string()));
    words.chain(moves).collect::<Vec<_>>().join(" ")
}

#[test]
fn published_mates_have_their_keys() {
    for (fen, plies, expected) in [
        // Morphy's problem, and the ends of his game at the opera and of Réti against Tartakower, 1910.
        ("kbK5/pp6/1P6/8/8/8/8/R7 w", 3, "win 3 Ra6"),
        ("4kb1r/p2n1ppp/4q3/4p1B1/4P3/1Q6/PPP2PPP/2KR4 w k", 5, "win 3 Qb8+"),
        ("rnb1kb1r/pp3ppp/2p5/4q3/4n3/3Q4/PPPB1PPP/2KR1BNR w kq", 5, "win 5 Qd8+"),
        ("rnbQkb1r/pp3ppp/2p5/4q3/4n3/8/PPPB1PPP/2KR1BNR b kq", 6, "loss 4 Kxd8"),
        ("kbK5/pp6/1P6/8/8/8/8/R7 w", 2, "unknown"),
    ] {
        assert_eq!(answer(&game("chess", fen, ""), &Limits::plies(plies)), expected, "{fen}");
    }
}

#[test]
fn the_fools_mate_is_a_helpmate_in_eight_ways() {
    let (start, mut limits) = (game("chess", "", ""), Limits::plies(4).with_aim(Aim::Helpmate));
    limits.lines = 100;
    assert_eq!(answer(&start, &limits), "win 4 f3 f4 g4");
    let lines = solved(&start, &limits).lines;
    assert_eq!(lines.len(), 8);
    assert!(lines.iter().all(|line| start.position().line(line, Position::san)[3] == "Qh4#"));
}

#[test]
fn a_selfmate_has_its_key() {
    // Pauly, 1912.
    let problem = game("chess", "KB3N2/P1P1p1P1/5P1k/4P2p/7P/8/6B1/7b w", "");
    assert_eq!(answer(&problem, &Limits::plies(4).with_aim(Aim::Selfmate)), "win 4 c8=N");
}

#[test]
fn tic_tac_toe_is_a_draw() {
    let limits = Limits::nodes(100_000);
    let start = solved(&game(TIC_TAC_TOE, "", ""), &limits);
    assert_eq!((start.result, start.moves.len(), start.obstacle), (Proved::Draw, 9, None));
    assert_eq!(answer(&game(TIC_TAC_TOE, "", ""), &Limits::plies(9)).split(' ').count(), 10);
    assert_eq!(answer(&game(TIC_TAC_TOE, "", ""), &Limits::plies(7)), "unknown");
    // Only the centre answers a corner.
    assert_eq!(answer(&game(TIC_TAC_TOE, "", "P@a1"), &limits), "draw @b2");
}

#[test]
fn endless_play_is_a_draw() {
    let endless =
        "extends = 'losalamos'\nend = { repetition = false, quiet_plies = false, insufficient_material = false }";
    let solution = solved(&game(endless, "k5/6/6/6/6/K5 w", ""), &Limits::nodes(100_000));
    assert_eq!((solution.result, solution.moves.len(), solution.obstacle), (Proved::Draw, 3, None));
}

#[test]
fn the_move_count_and_earlier_positions_count() {
    let ladder = |clock: u32, moves| {
        answer(&game("chess", &format!("7k/8/R7/1R6/8/8/8/K7 w - - {clock} 1"), moves), &Limits::plies(3))
    };
    assert_eq!(ladder(97, ""), "win 3 Ra7 Rb7");
    assert!(ladder(98, "").starts_with("draw "));
    // Rb7 would now bring about the same position for the third time.
    assert_eq!(ladder(0, "Rb7 Kg8 Rb5 Kh8 Rb7 Kg8 Rb4 Kh8"), "win 3 Ra7");
}

#[test]
fn other_sorts_of_game() {
    for (variant, fen, plies, expected) in [
        ("stalemate-win", "k7/2K5/8/1P6/8/8/8/8 w", 1, "win 1 b6"),
        ("kingofthehill", "7k/8/8/8/8/8/1K6/8 w", 3, "win 3 Kc3"),
        ("antichess", "8/8/8/8/8/8/1r6/R7 w", 2, "win 2 Ra2 Rb1"),
        ("marseillais", "6k1/5ppp/8/8/8/8/P7/1K4R1 w - - 0 9", 2, "win 2 Rc1 Rd1 Re1"),
        ("dice", "6k1/5ppp/8/8/8/8/8/R3K3 w - - 0 1 dice=2,4", 1, "win 1 Ra8#"),
        ("dice", "6k1/5ppp/8/8/8/8/8/R3K3 w - - 0 1", 1, "unknown"),
    ] {
        assert_eq!(answer(&game(variant, fen, ""), &Limits::plies(plies)), expected, "{variant}");
    }
}

#[test]
fn every_built_in_game_is_searched_or_refused() {
    for listing in Variant::listings() {
        let start = game(listing.name, "", "");
        match solve(&start, &Limits::nodes(300), &Control::default()) {
            Ok(solution) => assert_eq!(solution.obstacle, Some(Obstacle::Nodes), "{}", listing.name),
            Err(SolveError::Hidden(_)) => assert!(start.variant().hides()),
            Err(error) => assert!(start.variant().has_two_boards(), "{error}"),
        }
    }
}

#[test]
fn a_bound_gives_the_same_answer_each_time_and_a_stop_ends_at_once() {
    let (start, limits, control) = (game("chess", "", ""), Limits::nodes(20_000), Control::default());
    let solution = solved(&start, &limits);
    assert_eq!(solution, solved(&start, &limits));
    assert!(solution.result == Proved::Unknown && solution.nodes <= 20_000 && solution.depth >= 3, "{solution:?}");
    control.stop();
    assert_eq!(solve(&start, &Limits::default(), &control).unwrap().obstacle, Some(Obstacle::Stopped));
    assert_eq!(solve(&start, &Limits::plies(201), &control), Err(SolveError::TooManyPlies));
}
