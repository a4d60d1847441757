//! `solve` and `puzzles`.

use serde_json::{Value, json};

use crate::folder::Folder;

const MORPHY: &str = "chess --fen \"kbK5/pp6/1P6/8/8/8/8/R7 w\"";

#[test]
fn a_mate_is_proved_with_its_key_and_its_variations() {
    let folder = Folder::new();
    for limit in ["--plies 3", "--plies 7", ""] {
        let found = folder.json(&format!("solve {MORPHY} {limit}"));
        assert_eq!(json!([found["result"], found["plies"], found["moves"]]), json!(["win", 3, ["a1a6"]]));
    }
    let found = folder.json(&format!("solve {MORPHY} --plies 2"));
    assert_eq!(json!([found["result"], found["moves"], found["obstacle"]]), json!(["unknown", [], "plies"]));
    let text = folder.run(&format!("solve {MORPHY}")).ok();
    assert!(["White wins in 3 plies.", "Key move: Ra6", "bxa6 2. b7#"].iter().all(|it| text.contains(it)), "{text}");
    let text = folder.run("solve chess --aim helpmate --plies 4").ok();
    assert!(text.contains("Helpmate in 4 plies.") && text.matches("Qh4#").count() == 8, "{text}");
}

#[test]
fn an_imported_tic_tac_toe_is_a_draw() {
    let folder = Folder::new();
    let keys = "maxRank = 3\nmaxFile = 3\nimmobile = p\npieceDrops = true\nconnectN = 3\ncastling = false";
    folder.write("games.ini", format!("[noughts]\n{keys}\nstartFen = 3/3/3[PPPPPpppp] w - - 0 1\n"));
    let found = folder.json("solve games.ini:noughts");
    assert_eq!((&found["result"], found["moves"].as_array().unwrap().len()), (&json!("draw"), 9));
}

#[test]
fn what_cannot_be_proved_is_said() {
    let folder = Folder::new();
    assert_eq!(folder.json("solve chess --nodes 1000")["obstacle"], "nodes");
    assert_eq!(folder.json("solve chess --time 0.01")["obstacle"], "time");
    assert!(folder.run("solve chess --moves \"f3 e5 g4 Qh4\"").ok().contains("Black wins by checkmate"));
    for (line, status, words) in [
        ("solve dark", 1, "hides men"),
        ("solve bughouse", 1, "two boards"),
        ("solve chess --plies 201", 2, "0..=200"),
        ("puzzles kriegspiel", 1, "hides men"),
        ("puzzles antichess", 1, "--any-win"),
    ] {
        let run = folder.run(line);
        assert!(run.status == status && run.out.is_empty() && run.err.contains(words), "{line}: {}", run.err);
    }
    let run = folder.run("puzzles losalamos --count 100000 --time 0.01 --json");
    assert!(run.status == 0 && run.err.contains("of the 100000") && run.err.contains("--time"), "{}", run.err);
}

#[test]
fn solve_finds_one_move_at_each_step_of_a_puzzle() {
    let folder = Folder::new();
    let lines = folder.run("puzzles losalamos --count 2 --plies 3 --seed 4 --json").ok();
    assert_eq!(lines.lines().count(), 2);
    for puzzle in lines.lines().map(|line| serde_json::from_str::<Value>(line).unwrap()) {
        let moves: Vec<_> = puzzle["solution"].as_array().unwrap().iter().map(|mv| mv.as_str().unwrap()).collect();
        let after =
            |plies: usize| format!("losalamos --fen {} --moves \"{}\"", puzzle["fen"], moves[..plies].join(" "));
        for ply in (0..moves.len()).step_by(2) {
            assert_eq!(folder.json(&format!("solve {} --plies 3", after(ply)))["moves"], json!([moves[ply]]));
        }
        assert_eq!(folder.json(&format!("show {}", after(moves.len())))["outcome"]["reason"], "checkmate");
    }
}
