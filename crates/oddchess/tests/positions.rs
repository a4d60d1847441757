//! `variants`, `show` and `perft`, as a user runs them.

use assert_cmd::cargo::cargo_bin_cmd;
use serde_json::{Value, json};

/// The exit status, standard output and standard error.
fn run(arguments: &[&str], environment: &[(&str, &str)]) -> (i32, String, String) {
    let mut command = cargo_bin_cmd!();
    command.env_remove("NO_COLOR").env_remove("CLICOLOR_FORCE").envs(environment.iter().copied());
    let output = command.args(arguments).output().expect("the binary runs");
    let text = |bytes| String::from_utf8(bytes).expect("output is UTF-8");
    (output.status.code().expect("no signal"), text(output.stdout), text(output.stderr))
}

fn json_of(arguments: &[&str]) -> Value {
    serde_json::from_str(&run(arguments, &[]).1).expect("output is JSON")
}

#[test]
fn variants_lists_names_that_show_accepts_in_any_spelling() {
    let list = json_of(&["variants", "--json"]);
    assert!(list.as_array().unwrap().contains(&json!({"name": "reverse", "title": "Reverse Chess"})));
    assert_eq!(json_of(&["show", "Chess Wars", "--json"]), json_of(&["show", "chess-wars", "--json"]));
}

#[test]
fn show_gives_the_position_its_moves_and_its_outcome() {
    let fen = "rnb1kbnr/pppp1ppp/8/4p3/6Pq/5P2/PPPPP2P/RNBQKBNR w KQkq - 1 3";
    let expected = json!({"fen": fen, "legal": [], "outcome": {"scores": [0, 1], "reason": "checkmate"}});
    assert_eq!(json_of(&["show", "chess", "--moves", "1. f3 e5 2.g2g4 Qh4#", "--json"]), expected);
    assert!(json_of(&["show", "chess960", "--array", "0", "--json"])["fen"].as_str().unwrap().starts_with("bbqnnrkr/"));
}

#[test]
fn boards_are_plain_when_piped_and_coloured_on_request() {
    let plain = run(&["show", "losalamos"], &[]).1;
    assert!(plain.starts_with("6  r  n  q  k  n  r\n5  p  p  p  p  p  p\n4  .  .  .  .  .  .\n"), "{plain}");
    assert!(!plain.contains('\u{1b}'));
    assert!(run(&["show", "losalamos"], &[("CLICOLOR_FORCE", "1")]).1.contains('\u{1b}'));
    assert_eq!(run(&["show", "losalamos"], &[("CLICOLOR_FORCE", "1"), ("NO_COLOR", "1")]).1, plain);
}

#[test]
fn perft_ends_with_the_total_alone() {
    let divided = run(&["perft", "chess", "3", "--divide"], &[]).1;
    assert_eq!(
        (divided.lines().count(), divided.lines().next(), divided.lines().last()),
        (21, Some("a2a3: 380"), Some("8902"))
    );
    assert_eq!(run(&["perft", "chess", "0"], &[]).1, "1\n");
}

#[test]
fn bad_input_exits_with_1_and_bad_usage_with_2() {
    for (arguments, status, message) in [
        (&["show", "knihgtmate"][..], 1, "did you mean `knightmate`?"),
        (&["show", "missing.toml"], 1, "cannot read missing.toml"),
        (&["show", "chess", "--fen", "8/8 w"], 1, "bad FEN: board field: the board has 8 ranks, not 2"),
        (
            &["show", "reverse-strict", "--moves", "e4 d5 Nf3"],
            1,
            "move 3 of --moves: Nf3 is illegal: a capture is due: exd5",
        ),
        (&["show", "chess", "--array", "3"], 1, "Chess has only one start position"),
        (&["perft", "chess", "many"], 2, "invalid value 'many'"),
    ] {
        let (code, output, errors) = run(arguments, &[]);
        assert_eq!((code, output.as_str()), (status, ""), "{arguments:?}");
        assert!(errors.contains(message), "{errors}");
    }
}
