//! Any text as a piece's moves, on each kind of grid.
#![no_main]

use oddchess_rules::Variant;

libfuzzer_sys::fuzz_target!(|moves: &str| {
    // The length picks the grid, which a trailing space can change.
    let grid = ["square", "hex-level", "hex-upright"][moves.len() % 3];
    let text = format!(
        "board = {{ grid = '{grid}', files = 6, ranks = 6 }}
        start = {{ white = 'Ka1 Xc3', black = 'Kf6 Xd5' }}
        pieces.king = {{ letter = 'K', moves = 'W' }}
        pieces.odd = {{ letter = 'X', moves = '{}' }}",
        moves.replace('\'', " ")
    );
    match Variant::from_toml("fuzz.toml", &text) {
        Ok(variant) => {
            std::hint::black_box((variant.warnings(0), variant.rules_page()));
            oddchess_fuzz::wander(variant.start(), 4);
        }
        Err(error) => assert!(!error.to_string().is_empty()),
    }
});
