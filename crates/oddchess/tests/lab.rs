//! `lab`, `rate` and `odds`, as a user runs them.

use std::fs;
use std::path::Path;

use assert_cmd::Command;
use serde_json::Value;
use tempfile::tempdir;

/// The exit status, the results and the messages.
fn run(folder: &Path, line: &str) -> (i32, String, String) {
    let mut command = Command::new(env!("CARGO_BIN_EXE_oddchess"));
    let output = command.current_dir(folder).args(line.split(' ')).output().expect("it starts");
    let text = |bytes| String::from_utf8(bytes).expect("it writes text");
    (output.status.code().expect("it exits"), text(output.stdout), text(output.stderr))
}

fn json_of(folder: &Path, line: &str) -> Value {
    let (status, results, messages) = run(folder, &format!("{line} --json"));
    assert_eq!(status, 0, "{messages}");
    serde_json::from_str(&results).expect("it writes JSON")
}

#[test]
fn a_clubs_own_figures_choose_its_odds() {
    let home = tempdir().unwrap();
    let rows = "Ada;Ben;1-0;rook\nAda;Ben;0-1;rook\n".repeat(20);
    fs::write(home.path().join("club.csv"), format!("White;Black;Result;Odds\n{rows}")).unwrap();
    let rated = json_of(home.path(), "rate club.csv --fix Ada=1900 --fix Ben=1600");
    assert!((rated["odds"]["rook"]["value"].as_f64().unwrap() - 300.0).abs() < 0.01);
    assert_eq!(rated["players"]["Ada"]["low"], 1900.0);
    fs::write(home.path().join("club.json"), rated.to_string()).unwrap();
    assert_eq!(json_of(home.path(), "odds 1500 1820 --figures club.json")["odds"], "rook");
    assert_eq!(json_of(home.path(), "odds 1500 1820")["odds"], "knight");

    let (status, table, messages) = run(home.path(), "rate club.csv");
    assert!(status == 0 && table.contains("unknown") && messages.contains("cannot be told apart"), "{messages}");
}

#[test]
fn merged_shards_of_a_comparison_equal_the_single_run() {
    let (home, study) = (tempdir().unwrap(), "lab losalamos minishogi --games 6 --nodes 100");
    let single = json_of(home.path(), &format!("{study} --out single"));
    assert_eq!(single["studies"][1]["games"], 6);
    json_of(home.path(), &format!("{study} --out a --shard 1/2"));
    let (status, _, messages) = run(home.path(), "lab merge a");
    assert!(status == 1 && messages.contains("only 3 of 6 games"), "{messages}");
    assert_eq!(json_of(home.path(), "lab merge a --partial")["studies"][1]["games"], 3);
    json_of(home.path(), &format!("{study} --out b --shard 2/2"));
    assert_eq!(json_of(home.path(), "lab merge a b --out both"), single);
    let page = |folder: &str| fs::read_to_string(home.path().join(folder).join("report.html")).unwrap();
    assert!(page("both") == page("single"));
}

#[test]
fn mistakes_are_bad_usage_or_bad_input() {
    let home = tempdir().unwrap();
    for (line, status) in [
        ("lab", 2),
        ("lab chess --games 0", 2),
        ("lab chess --shard 0/4", 2),
        ("lab chess --parts luck", 2),
        ("train chess --units 100", 2),
        ("match chess random random --threads 1025", 2),
        ("odds 1500 nan", 2),
        ("rate club.csv --fix Ada", 2),
        ("lab chess --odds elephant", 1),
        ("lab chess-wars --odds knight", 1),
        ("lab merge .", 1),
        ("rate missing.csv", 1),
    ] {
        assert_eq!(run(home.path(), line).0, status, "{line}");
    }
    assert_eq!(fs::read_dir(home.path()).unwrap().count(), 0);
}
