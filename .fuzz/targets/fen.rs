//! A game's name on one line, and any text as a FEN on the next.
#![no_main]

libfuzzer_sys::fuzz_target!(|text: &str| {
    let Some((variant, fen)) = oddchess_fuzz::game_and_rest(text) else { return };
    match variant.position(fen) {
        Ok(position) => drop(oddchess_fuzz::wander(position, 4)),
        Err(error) => assert!(!error.to_string().is_empty()),
    }
});
