//! Small forces, beside the published tables of chess and beside the solver itself.

use oddchess_rules::Variant;
use oddchess_solve::{Force, Power, small_forces};

fn forces(variant: &Variant, nodes: u64) -> Vec<(String, Force)> {
    let letters = |force: &Force| force.kinds.iter().map(|&kind| variant.kind(kind).letter).collect();
    small_forces(variant, nodes, &Default::default()).into_iter().map(|force| (letters(&force), force)).collect()
}

#[test]
fn chess_is_as_its_endgame_tables_say() {
    let found = forces(&Variant::built_in("chess").unwrap(), 25_000_000);
    let outline = |(name, force): &(String, Force)| {
        let census = force.census.unwrap();
        format!("{name} {:?} {}", census.power(), census.longest.div_ceil(2))
    };
    // The longest mates, in moves.
    let expected = "Q Forced 10, R Forced 16, B Never 0, N Never 0, P Sometimes 28, \
                    BB Forced 19, BN Forced 33, NN ByBlunder 1";
    assert_eq!(found.iter().map(outline).collect::<Vec<_>>().join(", "), expected);
    // Clarke's count of the pawn's ending has 62,480 wins in 81,664 positions, with the pawn on one wing.
    let pawn = found[4].1.census.unwrap();
    assert_eq!((pawn.won, pawn.positions), (2 * 62_480, 2 * 81_664));
}

/// A rule that never applies sends every force to the graph, which plays each move by the rules.
#[test]
fn the_tables_agree_with_the_graph() {
    for (start, a, b, end) in [
        ("kab1/4/P3/KAB1", "N", "B", "stalemate = 'draw'"),
        ("kab1/4/P3/KAB1", "nD mR", "mW cpR", "stalemate = 'loss'"),
        ("kb2/4/1P2/AAB1", "F", "fR bW", "stalemate = 'draw'"),
    ] {
        let text = format!(
            "title = 'Small'\nstart = '{start}'\nboard = {{ files = 4, ranks = 4 }}\nend.{end}\n\
             pieces.king = {{ letter = 'K', moves = 'K', royal = true }}\n\
             pieces.first = {{ letter = 'A', moves = '{a}' }}\npieces.second = {{ letter = 'B', moves = '{b}' }}\n\
             pieces.pawn.letter = 'P'\npieces.pawn.moves = 'fmW fcF'\n\
             pieces.pawn.promotion = {{ zone = 'far-edge', to = ['first', 'second'] }}"
        );
        let [plain, other] = [text.clone(), text + "\nend.line.count = 4\nend.line.pieces = 'king'"]
            .map(|text| forces(&Variant::from_toml("small.toml", &text).unwrap(), 50_000_000));
        assert!(plain.len() >= 4 && plain.iter().all(|(_, force)| force.census.is_some()), "{plain:?}");
        assert_eq!(plain, other, "{a} and {b}");
    }
}

/// Both wins need the rule that generals may not face each other.
#[test]
fn in_xiangqi_a_horse_wins_and_a_cannon_needs_an_advisor() {
    let found = forces(&Variant::built_in("xiangqi").unwrap(), 3_000_000);
    let power = |name| found.iter().find(|it| it.0 == name).unwrap().1.census.unwrap().power();
    assert_eq!(["N", "C", "AC"].map(power), [Power::Forced, Power::Never, Power::Forced]);
}

#[test]
fn what_is_too_large_is_not_guessed() {
    let found = forces(&Variant::built_in("chess").unwrap(), 400_000);
    let power = |name| found.iter().find(|it| it.0 == name).unwrap().1.census.map(|census| census.power());
    assert_eq!((power("R"), power("BN")), (Some(Power::Forced), None));
}

#[test]
fn some_games_have_no_such_endings() {
    for name in ["antichess", "four-player", "dark", "dice", "reverse", "shatranj"] {
        assert_eq!(forces(&Variant::built_in(name).unwrap(), 1_000), [], "{name}");
    }
}
