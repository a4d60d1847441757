//! Lines, goals that must be held, stacked drops, and what restarts the move count.
#![allow(clippy::unwrap_used, reason = "a test fails by panicking")]

use oddchess_rules::{Game, Variant};

const STONES: &str = "board = { files = 4, ranks = 4 }\nstart = \"4/4/4/4[SSSSSSssssss] w\"\n\
    pieces.stone = { letter = \"S\", moves = \"\" }\nhands.captures = false\n";
const ROOKS: &str = "board = { files = 4, ranks = 4 }\npieces.rook = {}\nend.goal.zone = \"far-edge\"\n";

fn play(file: &str, moves: &str) -> Game {
    let mut game = Game::new(Variant::from_toml("test.toml", file).unwrap().start());
    for text in moves.split_whitespace() {
        game.play_text(text).unwrap();
    }
    game
}

fn whites_score(file: &str, moves: &str) -> Option<f64> {
    play(file, moves).outcome().map(|outcome| outcome.scores[0])
}

#[test]
fn a_line_ends_the_game() {
    let score = |rule: &str, cells: &str| {
        whites_score(&format!("{STONES}end.line = {{ {rule} }}"), &format!(" {cells}").replace(' ', " S@"))
    };
    let (slanting, gapped, block) = ("a1 a2 b2 a3 c3", "a1 a2 b1 a3 d1", "a1 d4 b1 d3 a2 a4 b2");
    assert_eq!(score("count = 3", slanting), Some(1.0));
    assert_eq!(score("count = 3, result = \"loss\"", slanting), Some(0.0));
    assert_eq!(score("count = 3, along = \"W\"", slanting), None);
    assert_eq!(score("count = 3", gapped), None);
    assert_eq!(score("count = 3, gaps = true", gapped), Some(1.0));
    assert_eq!(score("count = 3", block), None);
    assert_eq!(score("count = 3, block = 2", block), Some(1.0));
}

#[test]
fn stacked_men_rest_on_others() {
    let game = play(&format!("{STONES}hands.stacked = true"), "S@b1 S@b2");
    let position = game.position();
    let mut moves: Vec<_> = position.legal_moves().into_iter().map(|mv| position.coordinates(mv)).collect();
    moves.sort();
    assert_eq!(moves, ["S@a1", "S@b3", "S@c1", "S@d1"]);
}

#[test]
fn a_held_goal_gives_the_opponent_a_move() {
    let held = format!("{ROOKS}start = \"3r/4/4/R3\"\nend.goal.held = true\n");
    assert_eq!(whites_score(&held, "a1a4"), None);
    assert_eq!(whites_score(&held, "a1a4 d4c4"), Some(1.0));
    let safe = format!("{held}end.goal.safe = true");
    assert_eq!(whites_score(&safe, "a1a4"), None);
    assert_eq!(whites_score(&safe, "a1a4 d4c4"), Some(1.0));
    assert_eq!(whites_score(&safe, "a1b1 d4d3 b1b4"), Some(1.0));
}

#[test]
fn safety_can_be_judged_after_any_move() {
    let file = format!("{ROOKS}start = \"3r/4/4/RR2\"\nend.goal.safe = true\nend.goal.any_turn = true");
    assert_eq!(whites_score(&file, "a1a4 d4c4"), None);
    assert_eq!(whites_score(&file, "a1a4 d4d3"), Some(1.0));
    assert_eq!(whites_score(&file, "a1a4 d4c4 b1b4"), Some(1.0));
}

#[test]
fn a_blocked_goal_needs_one_man() {
    let file = format!("{ROOKS}start = \"1rrr/4/4/R3\"\nend.goal.count = 4\n");
    assert_eq!(whites_score(&file, "a1a4"), None);
    assert_eq!(whites_score(&format!("{file}end.goal.blocked = true"), "a1a4"), Some(1.0));
}

#[test]
fn drops_promotions_and_irreversible_moves_can_restart_the_count() {
    let file = "board = { files = 4, ranks = 4 }\nstart = \"3r/4/4/S3[R] w - - 7 1\"\nhands.restarts_count = true\n\
        pieces.rook.promotion = { to = \"stone\", restarts_count = true }\n\
        pieces.stone = { letter = \"S\", moves = \"W fF\", restarts_count = \"irreversible\" }";
    let count = |moves| play(file, moves).position().fen().split(' ').nth(4).unwrap().to_owned();
    assert_eq!(["a1a2", "a1b2", "R@b1", "a1a2 d4d3", "a1a2 d4d1s"].map(count), ["8", "0", "0", "9", "0"]);
    let without_hands = file.replace("[R]", "").replace("hands.restarts_count = true", "");
    assert!(play(&without_hands, "a1a2 d4d1s").position().fen().ends_with(" 0 2"));
}
