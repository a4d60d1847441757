//! A sample game, replayed from its PGN.

use oddchess_rules::{Move, Position, Variant};
use oddchess_table::Replayer;
use oddchess_table::pair::{Board, Pair};
use oddchess_table::pgn::Reader;

/// The start, or a move and what it has led to.
pub struct Step {
    /// Such as `12.`, where the number changes.
    pub number: Option<String>,
    pub text: String,
    /// One board or two, each with its last move.
    pub boards: Vec<(Position, Option<Move>)>,
}

/// `None` if it is no game of this variant, which may be so in a journal that was edited.
pub fn of(pgn: &str, variant: &Variant) -> Option<Vec<Step>> {
    let (record, mut replayer) = (Reader::new(pgn.as_bytes()).next()?.ok()?, Replayer::assuming(variant.clone()));
    let steps = if record.has_two_boards() {
        of_pair(&replayer.resume_pair(&record).ok()?)?
    } else {
        let game = replayer.replay(&record).ok()?;
        let mut steps = vec![start(vec![(game.start().clone(), None)])];
        let (mut last_number, mut last_move) = (None, None);
        for (index, (before, mv)) in game.history().enumerate() {
            let number = before.move_number();
            // A roll follows a move at once, and must not hide what that did.
            last_move = if mv.is_chance() { last_move } else { Some(mv) };
            steps.push(Step {
                number: (last_number.replace(number) != Some(number)).then(|| format!("{number}.")),
                text: before.san(mv),
                boards: vec![(game.position_after(index + 1)?, last_move)],
            });
        }
        steps
    };
    let shape = |it: &Variant| (it.geometry().cells().count(), it.armies().len(), it.kinds().len());
    (shape(steps.first()?.boards.first()?.0.variant()) == shape(variant)).then_some(steps)
}

fn start(boards: Vec<(Position, Option<Move>)>) -> Step {
    Step { number: None, text: "Start".to_owned(), boards }
}

fn of_pair(played: &Pair) -> Option<Vec<Step>> {
    let (mut pair, mut last) = (Pair::new(played.setup().clone()).ok()?, [None; 2]);
    let boards = |pair: &Pair, last: [_; 2]| Board::BOTH.map(|it| (pair.game(it).position().clone(), last[it.index()]));
    let mut steps = vec![start(boards(&pair, last).into())];
    for made in played.made() {
        let board = made.place.board();
        pair.play(board, made.mv).ok()?;
        last[board.index()] = Some(made.mv);
        // As in BPGN, a capital is White's move.
        let letter = [['A', 'a'], ['B', 'b']][board.index()][made.place.army().index()];
        let number = Some(format!("{}{letter}.", made.number));
        steps.push(Step { number, text: made.san.clone(), boards: boards(&pair, last).into() });
    }
    Some(steps)
}
