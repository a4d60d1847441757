//! Every built-in game against move counts from other programs.

use oddchess_rules::{Game, Variant};

#[test]
fn counts_agree() {
    for line in include_str!("data/perft.txt").lines().filter(|line| !line.starts_with('#')) {
        let [name, fen, moves, counts] = line.split('|').map(str::trim).collect::<Vec<_>>()[..] else {
            panic!("{line}")
        };
        let variant = Variant::built_in(name).unwrap();
        let mut game = Game::new(if fen.is_empty() { variant.start() } else { variant.position(fen).unwrap() });
        moves.split_whitespace().for_each(|text| _ = game.play_text(text).unwrap());
        for (depth, count) in (1..).zip(counts.split(' ')) {
            assert_eq!(game.position().perft(depth).to_string(), count, "depth {depth} of {line}");
        }
    }
}
