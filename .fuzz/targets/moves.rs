//! A game's name on one line, and then any words as moves in SAN or coordinates.
#![no_main]

use oddchess_rules::Game;

libfuzzer_sys::fuzz_target!(|text: &str| {
    let Some((variant, moves)) = oddchess_fuzz::game_and_rest(text) else { return };
    let mut game = Game::new(variant.start());
    for word in moves.split([' ', '\n']) {
        match game.position().parse_move(word) {
            Ok(mv) => {
                oddchess_fuzz::examine_move(game.position(), mv);
                game.play(mv).expect("a move that is read is legal");
            }
            Err(error) => assert!(!error.to_string().is_empty()),
        }
    }
    oddchess_fuzz::examine_position(game.position());
});
