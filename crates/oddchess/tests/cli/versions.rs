//! `lab --vary`, `--arrays` and `--balance`.

use std::fs;

use serde_json::Value;

use crate::folder::{Folder, Run};

const SMALL: &str = "extends = 'losalamos'\nboard = { files = 4, ranks = 5 }\nstart = 'rkn1/pppp/4/PPPP/RKN1'\n";

fn names(ranking: &Value) -> Vec<&str> {
    ranking["versions"].as_array().unwrap().iter().map(|version| version["name"].as_str().unwrap()).collect()
}

fn first_score(figures: &Value) -> f64 {
    figures["scores"][0]["value"].as_f64().unwrap()
}

#[test]
fn the_version_that_is_not_broken_wins_and_is_written_with_its_comments() {
    let home = Folder::new();
    home.write("small.toml", SMALL);
    let text =
        "# My game\nextends = 'small.toml'\n\n[end]\n# Reach it!\ngoal = { zone = 'none', pieces = 'king' } # or not\n";
    home.write("mine.toml", text);
    // White's knight reaches the first of these goals at once.
    let line = "lab mine.toml --vary end.goal.zone={white='b3'},z9,none --vary end.goal.pieces=[knight] \
        --games 48 --nodes 50 --parts balance --out run";
    let ranking = home.json(line);
    assert_eq!(names(&ranking)[0], "end.goal.zone=none, end.goal.pieces=[knight]");
    assert_eq!(first_score(&ranking["versions"][1]), 1.0, "Nb3 wins");
    assert!(ranking["refused"][0]["cause"].as_str().unwrap().contains("z9"), "{ranking}");
    assert_eq!(ranking["confirmation"], home.json("lab run/best.toml --games 48 --nodes 50 --parts balance"));
    let best = home.read("run/best.toml");
    assert!(["# My game", "# Reach it!", "# or not"].iter().all(|comment| best.contains(comment)), "{best}");
    assert!(home.read("mine.toml") == text && !home.read("run/report.html").contains("<script"));

    home.write("run/best.toml", "# edited");
    assert!(home.run(line).err.contains("best-2.toml") && home.read("run/best.toml") == "# edited");
    let Run { status, err, .. } = home.run(&format!("{line} --seed 1"));
    assert!(status == 1 && err.contains("choose another folder"), "{err}");
}

#[test]
fn a_lopsided_game_is_balanced_alike_on_any_threads_and_after_a_crash() {
    let home = Folder::new();
    home.write("odds.toml", SMALL.replace("RKN1", "1KN1"));
    let line = "lab odds.toml --balance --games 120 --nodes 50";
    let ranking = home.json(&format!("{line} --threads 1 --out a"));
    let unchanged = &ranking["versions"][names(&ranking).iter().position(|&name| name == "no change").unwrap()];
    assert!(
        first_score(unchanged) < 0.25 && (0.35..0.65).contains(&first_score(&ranking["confirmation"])),
        "{ranking}"
    );
    assert_ne!(home.json("show a/best.toml")["fen"], home.json("show odds.toml")["fen"]);

    let journal = home.read("a/race.jsonl");
    fs::create_dir(home.path("b")).unwrap();
    home.write("b/race.jsonl", &journal[..journal.len() / 2]);
    home.json(&format!("{line} --threads 3 --out b"));
    assert!(
        ["best.toml", "report.html"].iter().all(|it| home.read(&format!("a/{it}")) == home.read(&format!("b/{it}")))
    );
    assert_eq!(home.read("b/race.jsonl").lines().count(), journal.lines().count());
}

#[test]
fn a_game_that_is_fair_or_past_help_is_said_to_be_so() {
    let home = Folder::new();
    // Nobody can win with a lone king, and nobody can stop one who is a step from his goal but by moving first.
    let kings =
        "extends = 'losalamos'\nstart = '3k2/6/6/6/6/K5'\nend.insufficient_material = false\nend.quiet_plies = 4\n";
    home.write("fair.toml", kings);
    home.write("dash.toml", format!("{kings}end.goal = {{ zone = {{ white = 'a2' }}, pieces = 'king' }}"));
    let fair = home.json("lab fair.toml --balance --games 100 --nodes 20");
    assert!(fair["outcome"] == "fair-already" && fair["file"].is_null(), "{fair}");
    let said = home.run("lab dash.toml --balance --games 40 --nodes 20").ok();
    assert!(said.contains("No small change"), "{said}");
}

#[test]
fn every_array_is_tried_and_castles_as_in_the_shuffled_game() {
    let home = Folder::new();
    let rules = "extends = 'chess'\nboard = { files = 5, ranks = 5 }\nstart = 'r1k1r/ppppp/5/PPPPP/R1K1R'\n\
        pieces.pawn.long_step = false\nend.quiet_plies = 6\nshuffle.king_between = true\n\
        castling = { style = 'shuffled', short = 1, long = 1 }";
    home.write("tiny.toml", rules.replace("r1k1r", "rnknr").replace("R1K1R", "RNKNR"));
    let ranking = home.json("lab tiny.toml --arrays --games 8 --nodes 20 --parts balance --out run");
    // Two knights have ten ways to stand on five cells, and the rest follows.
    assert_eq!(names(&ranking).len(), 10, "{ranking}");
    let number = names(&ranking)[0].split(' ').nth(1).unwrap();
    assert_eq!(home.run("perft run/best.toml 6").ok(), home.run(&format!("perft tiny.toml 6 --array {number}")).ok());
}

#[test]
fn minutes_end_a_race_of_any_size_and_a_later_run_keeps_its_winner() {
    let home = Folder::new();
    home.write("small.toml", SMALL);
    let line = "lab small.toml --vary end.quiet_plies=2,4,6 --minutes 0.02 --nodes 10 --out run";
    let (first, later) = (home.json(line), home.json(line));
    assert_eq!([&first["versions"], &first["winner"]], [&later["versions"], &later["winner"]]);
}

#[test]
fn mistakes_are_named_and_leave_no_folder() {
    let home = Folder::new();
    let many =
        format!("--vary title={0} --vary inventor={0}", (0..32).map(|n| format!("a{n}")).collect::<Vec<_>>().join(","));
    for (options, status, words) in [
        ("--vary end.stalemat=draw,loss", 1, "did you mean `stalemate`?"),
        ("--vary pieces.nkight.moves=N,NN", 1, "did you mean `knight`?"),
        ("--vary end.stalemate=lose,won", 1, "none of the versions loads"),
        ("--vary end.stalemate=draw", 1, "only one version"),
        ("--vary end=1,2 --vary end.stalemate=draw,loss", 1, "varied already"),
        ("--vary rulings.9.x=1,2", 1, "no table with the name or number `9`"),
        (&many, 1, "at most 1000"),
        ("--vary end.stalemate", 2, "KEY=A,B,C"),
        ("--vary a=[1,2", 2, "not TOML"),
        ("--vary a=1,,2", 2, "missing"),
        ("--vary end.stalemate=draw,loss --learn 1", 1, "nothing but their starts"),
        ("--arrays", 1, "only one start array"),
        ("--balance --parts skill", 1, "balance must be measured"),
        ("--balance shogi", 1, "from one game"),
        ("--balance --arrays", 2, "cannot be used with"),
        ("--balance --odds pawn", 2, "cannot be used with"),
        ("--arrays --shard 1/2", 2, "cannot be used with"),
    ] {
        let run = home.run(&format!("lab chess {options}"));
        assert!(run.status == status && run.err.contains(words), "{options}: {}", run.err);
    }
    assert_eq!(fs::read_dir(home.path("")).unwrap().count(), 0);
}

#[test]
fn a_proved_draw_needs_no_balancing_and_a_few_games_confirm_nothing() {
    let home = Folder::new();
    let noughts = "start = '3/3/3[PPPPPpppp]'\nboard = { files = 3, ranks = 3 }\nhands.captures = false\n\
                   pieces.stone = { letter = 'P', moves = '' }\nend.line.count = 3";
    home.write("noughts.toml", noughts);
    let drawn = home.json("lab noughts.toml --balance --games 40 --nodes 20");
    assert!(drawn["outcome"] == "fair-already" && drawn["file"].is_null(), "{drawn}");
    let few = home.json("lab losalamos --vary end.stalemate=draw,loss --games 2 --nodes 10 --parts balance");
    assert_eq!(few["outcome"], "unconfirmed");
}
