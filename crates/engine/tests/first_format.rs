//! A net of format 1 corrects the evaluation of release 0.1.0, and must judge positions as it did there.

#![cfg(test)]

use oddchess_engine::{Engine, Limits, Net, Options, Score};
use oddchess_rules::{Game, Variant};

/// The file of a net with 64 units and arbitrary weights.
fn file(variant: &Variant, inputs: u32, armies: u32) -> Vec<u8> {
    let mut bytes = [&b"oddchess net"[..], &1_u32.to_le_bytes(), &variant.fingerprint().to_le_bytes()].concat();
    bytes.extend([0, 0, inputs, 64, armies].into_iter().flat_map(u32::to_le_bytes));
    let mut state = 1_u32;
    for _ in 0..64 + inputs * 65 + armies * 65 + 34 {
        state = state.wrapping_mul(1_103_515_245).wrapping_add(12_345);
        bytes.extend((((state >> 16) % 121) as i16 - 60).to_le_bytes());
    }
    bytes.extend(crc32fast::hash(&bytes).to_le_bytes());
    bytes
}

#[test]
fn a_net_of_format_1_gives_the_scores_that_it_gave() {
    let cases: Vec<_> = include_str!("data/format-1.txt").lines().skip(1).collect();
    assert!(cases.len() > 20);
    assert_scores(&cases, 2);
}

#[test]
fn so_does_one_for_four_armies() {
    let cases: Vec<_> = include_str!("data/format-1-four-armies.txt").lines().skip(1).collect();
    assert!(cases.len() > 5);
    assert_scores(&cases, 4);
}

fn assert_scores(cases: &[&str], armies: u32) {
    for case in cases {
        let [name, inputs, fen, mv, score] = case.split(';').collect::<Vec<_>>()[..] else { panic!("{case}") };
        let variant = Variant::built_in(name).unwrap();
        let (bytes, game) =
            (file(&variant, inputs.parse().unwrap(), armies), Game::new(variant.position(fen).unwrap()));
        let (net, mut limits) = (Net::from_bytes(&bytes).unwrap(), Limits::depth(1));
        assert!(net.to_bytes() == bytes && net.check(&variant).is_ok(), "{name}");
        (limits.moves, limits.exhaustive) = (vec![game.position().parse_move(mv).unwrap()], true);
        let found = Engine::new(Options::default().with_hash_megabytes(1).with_net(Some(net))).search(&game, &limits);
        assert_eq!(found.score, Score::Centipawns(score.parse().unwrap()), "{case}");
    }
}
