//! Any bytes as PGN: each game is read, replayed, resumed, written and read again.
#![no_main]

use std::cell::RefCell;
use std::hint::black_box;

use oddchess_rules::Game;
use oddchess_table::Replayer;
use oddchess_table::pgn::{Reader, Record};

thread_local! {
    /// Kept from run to run, or compiling variants would take all the time.
    static REPLAYER: RefCell<Replayer> = RefCell::default();
}

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    for record in Reader::new(bytes) {
        match record {
            Ok(record) => REPLAYER.with_borrow_mut(|replayer| replay(replayer, &record)),
            Err(error) => assert!(!error.to_string().is_empty()),
        }
    }
});

fn replay(replayer: &mut Replayer, record: &Record) {
    let game = match replayer.replay(record) {
        Ok(game) => game,
        Err(error) => return drop(black_box((error.to_string(), record.to_string()))),
    };
    black_box(Replayer::doubts(record, &game));
    reads_back(replayer, record, &game);
    if let Ok(table) = replayer.resume(record) {
        reads_back(replayer, &table.record(), table.game());
    }
}

fn reads_back(replayer: &mut Replayer, record: &Record, game: &Game) {
    let text = record.to_string();
    let read: Result<Vec<_>, _> = Reader::new(text.as_bytes()).collect();
    let read = read.unwrap_or_else(|error| panic!("{error} in:\n{text}"));
    let [again] = &read[..] else { panic!("not one game in:\n{text}") };
    let replayed = replayer.replay(again).unwrap_or_else(|error| panic!("{error} in:\n{text}"));
    assert_eq!((replayed.moves(), replayed.position().fen()), (game.moves(), game.position().fen()), "in:\n{text}");
    assert_eq!(again.scores.is_some(), record.scores.is_some(), "in:\n{text}");
}
