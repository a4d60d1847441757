//! Values of one variant, given to another.

use std::collections::HashSet;

use oddchess_rules::{Army, Cell, Kind, Man, Move, Seat, Variant};

fn built_in(name: &str) -> Variant {
    Variant::built_in(name).unwrap()
}

#[test]
fn a_position_answers_for_any_move_cell_seat_or_man() {
    let lenders = [
        built_in("chess-wars").start(),
        built_in("shogi").position("4k4/9/4P4/9/9/9/9/9/4K4[RBGSNLP] w").unwrap(),
        built_in("italian").position("r3k2r/1P6/8/3pP3/8/8/8/R3K2R w KQkq - 0 9").unwrap(),
        built_in("chess").position("4k3/1P6/8/3pP3/8/8/8/R3K2R w KQ d6").unwrap(),
        built_in("reverse").position("4k3/7p/8/3p4/4P3/8/8/4K1N1 w").unwrap(),
    ];
    let mut moves: Vec<_> = lenders.iter().flat_map(|position| position.legal_moves()).collect();
    moves.extend([Move::PASS, Move::resign(Seat::new(3))]);
    for name in ["minishogi", "losalamos", "chess", "chess960", "glinski", "four-player"] {
        let position = built_in(name).start();
        for &mv in &moves {
            assert!(!position.san(mv).is_empty() && !position.coordinates(mv).is_empty());
            assert!(position.captives(mv).len() <= 1 && position.casualties(mv).is_empty());
            position.castling_partner(mv);
            let mut after = position.clone();
            assert_eq!(after.play(mv).is_ok(), position.is_legal(mv));
            assert_eq!(after == position, !position.is_legal(mv));
        }
        let (cell, man) = (Cell::new(255), Man::new(Army::new(3), Kind::new(31)));
        assert_eq!((position.man_at(cell), position.in_hand(man)), (None, 0));
        assert!(position.without_men(&[cell]).is_err());
        let has_four = name == "four-player";
        assert_eq!([position.is_playing(Seat::new(3)), position.can_win(Seat::new(3))], [has_four; 2]);
    }
}

#[test]
fn a_cell_beyond_the_board_is_not_taken_for_one_on_it() {
    let error = built_in("chess").start().without_men(&[Cell::new(64)]).unwrap_err();
    assert_eq!(error.to_string(), "there is no man on that cell");
}

#[test]
fn a_move_of_an_earlier_position_is_refused_in_words() {
    let mut position = built_in("chess").start();
    let mv = position.parse_move("e4").unwrap();
    position.play(mv).unwrap();
    assert_eq!(position.play(mv).unwrap_err().to_string(), "e2e4 is illegal: there is no man on e2");
}

#[test]
fn positions_are_equal_only_under_equal_rules() {
    let starts = ["chess", "chess", "atomic"].map(|name| built_in(name).start());
    assert_eq!(starts[0].fen(), starts[2].fen());
    assert_eq!(starts.iter().map(|start| start == &starts[0]).collect::<Vec<_>>(), [true, true, false]);
    assert_eq!(HashSet::from(starts).len(), 2);
}

#[test]
fn teams_are_listed_by_their_first_seats() {
    let teams = |name| -> Vec<Vec<_>> {
        built_in(name).teams().iter().map(|team| team.iter().map(|seat| seat.index()).collect()).collect()
    };
    assert_eq!(teams("four-player"), [[0, 2], [1, 3]]);
    assert_eq!(teams("chess-wars"), [[0], [1], [2], [3]]);
    assert_eq!(teams("chess-wars-2"), [[0], [1]]);
}
