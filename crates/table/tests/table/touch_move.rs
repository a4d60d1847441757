use oddchess_table::{Refusal, Table, Touches};

use crate::*;

/// White may castle on both sides, and capture on d5 and f5 with the pawn, or on d5 and b5 with the knight.
const OPEN: &str = "4k3/7p/8/1p1p1p2/4P3/2N5/P6P/R3K2R w KQ - 0 1";
/// The bishop guards g1, so White can castle only long.
const SHORT_BARRED: &str = "4k3/8/8/2b5/8/8/3PP3/R3K2R w KQ - 0 1";
/// White's king has no move, but his rook on h1 has.
const KING_STUCK: &str = "4k3/8/8/8/8/8/3PPP2/3BKB1R w K - 0 1";
const START: &str = "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1";

/// The moves left after touches (`e1`), touches at once (`e1+h1`), releases (`e1>g1`) and `adjust`.
fn allowed(fen: &str, actions: &str) -> String {
    let position = setup_at("chess", fen).position().unwrap();
    let cell = |name: &str| position.variant().geometry().cell(name).unwrap();
    let mut touches = Touches::new(position.clone());
    for action in actions.split(' ') {
        match action.split_once('>') {
            Some((from, to)) => touches.release(cell(from), cell(to)),
            None if action == "adjust" => touches.adjust(),
            None => touches.touch(&action.split('+').map(cell).collect::<Vec<_>>()),
        }
    }
    let obligation = touches.obligation();
    if obligation.reason.is_none() {
        assert_eq!(obligation.moves, position.legal_moves());
        return "free".to_owned();
    }
    let mut moves: Vec<_> = obligation.moves.iter().map(|&mv| position.san(mv)).collect();
    moves.sort();
    moves.join(" ")
}

#[test]
fn of_own_men_the_first_that_can_move_must() {
    assert_eq!(allowed(START, "c1 g1 e2"), "Nf3 Nh3");
}

#[test]
fn of_enemy_men_the_first_that_can_be_captured_must_be() {
    assert_eq!(allowed(OPEN, "h7 d5 f5"), "Nxd5 exd5");
    assert_eq!(allowed("4k3/8/8/3pP3/8/8/8/4K3 w - d6 0 2", "d5"), "exd6");
}

#[test]
fn men_of_both_sides_capture_or_else_the_first_touched_counts() {
    assert_eq!(allowed(OPEN, "e4 d5"), "exd5");
    assert_eq!(allowed(OPEN, "d5 c3"), "Nxd5");
    assert_eq!(allowed(OPEN, "a2 d5"), "a3 a4");
    assert_eq!(allowed(OPEN, "f5 c3"), "exf5");
    assert_eq!(allowed(OPEN, "h7 a2"), "a3 a4");
}

#[test]
fn king_then_rook_castles_or_else_moves_the_king_or_else_is_free() {
    assert_eq!(allowed(OPEN, "e1 h1"), "O-O");
    assert_eq!(allowed(OPEN, "a1+e1"), "O-O-O");
    assert_eq!(allowed(SHORT_BARRED, "e1 h1"), "Kd1 Kf1 O-O-O");
    assert_eq!(allowed(KING_STUCK, "e1 h1"), "free");
}

#[test]
fn rook_then_king_moves_the_rook_or_else_the_king() {
    assert_eq!(allowed(OPEN, "h1 e1"), "Rf1 Rg1");
    assert_eq!(allowed("4k3/8/8/8/8/8/3PP2P/R3K1NR w KQ - 0 1", "h1 e1"), "Kd1 Kf1 Kf2 O-O-O");
}

#[test]
fn a_rook_touched_first_does_not_castle_even_if_it_has_no_other_move() {
    let position = setup_at("chess960", "4k3/8/8/8/8/8/5PP1/5KRN w G - 0 1").position().unwrap();
    let mut touches = Touches::new(position.clone());
    ["g1", "f1"].into_iter().for_each(|name| touches.touch(&[position.variant().geometry().cell(name).unwrap()]));
    let moves: Vec<_> = touches.obligation().moves.iter().map(|&mv| position.san(mv)).collect();
    assert!(position.parse_move("O-O").is_ok());
    assert_eq!(moves, ["Ke1", "Ke2"]);
}

#[test]
fn a_king_released_on_his_castling_cell_completes_it_if_he_can() {
    assert_eq!(allowed(OPEN, "e1>g1"), "O-O");
    assert_eq!(allowed(SHORT_BARRED, "e1>g1"), "Kd1 Kf1 O-O-O");
    assert_eq!(allowed(KING_STUCK, "e1>g1"), "free");
}

#[test]
fn men_who_can_neither_move_nor_be_captured_bind_to_nothing() {
    assert_eq!(allowed(START, "a1 d1 e7 e4"), "free");
}

#[test]
fn adjusting_binds_to_nothing_and_frees_from_nothing() {
    assert_eq!(allowed(START, "adjust g1 e2>e4"), "free");
    assert_eq!(allowed(START, "g1 adjust e2"), "Nf3 Nh3");
}

#[test]
fn the_table_enforces_a_touch_for_one_move() {
    let mut setup = setup("chess");
    let knight = setup.variant.geometry().cell("g1").unwrap();
    assert_eq!(Table::new(setup.clone()).unwrap().touch(&[knight]), Err(Refusal::NoTouchMove));
    setup.touch_move = true;
    let mut table = reloaded(&Table::new(setup).unwrap());
    table.touch(&[knight]).unwrap();
    let refusal = table.play(table.game().position().parse_move("e4").unwrap()).unwrap_err();
    assert_eq!(refusal.to_string(), "touch-move: the knight on g1 was touched, and must move");
    play(&mut table, "Nf3 e5 e4");
}
