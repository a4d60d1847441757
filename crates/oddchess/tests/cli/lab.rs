//! `lab`, `rate` and `odds`, as a user runs them.

use std::fs;

use crate::folder::{Folder, Run};

#[test]
fn a_clubs_own_figures_choose_its_odds() {
    let home = Folder::new();
    let rows = "Ada;Ben;1-0;rook\nAda;Ben;0-1;rook\n".repeat(20);
    home.write("club.csv", format!("White;Black;Result;Odds\n{rows}"));
    let rated = home.json("rate club.csv --fix Ada=1900 --fix Ben=1600");
    assert!((rated["odds"]["rook"]["value"].as_f64().unwrap() - 300.0).abs() < 0.01);
    assert_eq!(rated["players"]["Ada"]["low"], 1900.0);
    home.write("club.json", rated.to_string());
    assert_eq!(home.json("odds 1500 1820 --figures club.json")["odds"], "rook");
    assert_eq!(home.json("odds 1500 1820")["odds"], "knight");

    let Run { status, out: table, err: messages } = home.run("rate club.csv");
    assert!(status == 0 && table.contains("unknown") && messages.contains("cannot be told apart"), "{messages}");
}

#[test]
fn merged_shards_of_a_comparison_equal_the_single_run() {
    let (home, study) = (Folder::new(), "lab losalamos minishogi --games 6 --nodes 100");
    let single = home.json(&format!("{study} --out single"));
    assert_eq!(single["studies"][1]["games"], 6);
    home.json(&format!("{study} --out a --shard 1/2"));
    let Run { status, err: messages, .. } = home.run("lab merge a");
    assert!(status == 1 && messages.contains("only 3 of 6 games"), "{messages}");
    assert_eq!(home.json("lab merge a --partial")["studies"][1]["games"], 3);
    home.json(&format!("{study} --out b --shard 2/2"));
    assert_eq!(home.json("lab merge a b --out both"), single);
    let page = |folder: &str| home.read(&format!("{folder}/report.html"));
    assert!(page("both") == page("single"));
}

#[test]
fn mistakes_are_bad_usage_or_bad_input() {
    let home = Folder::new();
    for (line, status) in [
        ("lab", 2),
        ("lab chess --games 0", 2),
        ("lab chess --shard 0/4", 2),
        ("lab chess --parts luck", 2),
        ("train chess --units 100", 2),
        ("match chess random random --threads 1025", 2),
        ("odds 1500 nan", 2),
        ("rate club.csv --fix Ada", 2),
        ("lab chess --minutes 0", 2),
        ("lab chess --learn 1 --shard 1/2", 2),
        ("lab chess --strengths 500,2000", 1),
        ("lab chess --minutes 1 --shard 1/2", 1),
        ("lab chess --odds elephant", 1),
        ("lab chess-wars --odds knight", 1),
        ("lab merge .", 1),
        ("rate missing.csv", 1),
    ] {
        assert_eq!(home.run(line).status, status, "{line}");
    }
    assert_eq!(fs::read_dir(home.path("")).unwrap().count(), 0);
}

#[test]
fn a_study_that_the_clock_ends_is_complete_and_plays_on() {
    let (home, study) = (Folder::new(), "lab losalamos --nodes 10 --minutes 0.01 --out timed");
    let [first, second] = [(); 2].map(|()| home.json(study));
    assert!(first["games"] == first["games_planned"] && first["games"].as_u64() <= second["games"].as_u64());
    assert_eq!(home.json("lab merge timed"), second);
}

#[test]
fn a_study_keeps_the_player_that_it_learnt() {
    let (home, study) = (Folder::new(), "lab losalamos --games 4 --nodes 50 --learn 0.02 --out learnt");
    let first = home.json(study);
    assert_eq!(first["evaluation"] != "rules", home.path("learnt/player.net").exists());
    assert!(home.path("learnt/player.net.games").is_dir());
    assert_eq!(home.json(study), first);
}

#[test]
fn a_sheets_ratings_are_held_unless_they_are_overruled() {
    let home = Folder::new();
    let rows = "Ada,Ben,1-0,rook,1900,1500\nAda,ben,0-1,rook,1900,1600\n".repeat(20);
    home.write("club.csv", format!("White,Black,Result,Odds,White_Rating,Black_Rating\n{rows}"));
    let worth = |options: &str| home.json(&format!("rate club.csv{options}"))["odds"]["rook"]["value"].as_f64();
    assert_eq!(
        ["", " --fix ada=2000", " --ignore-roster"].map(|it| worth(it).map(f64::round)),
        [Some(300.0), Some(400.0), None]
    );
    for rating in ["1.850", "\"1,850\"", "strong", "NaN"] {
        home.write("bad.csv", format!("white,black,result,white_rating\nAda,Ben,1-0,{rating}\n"));
        let Run { status, err, .. } = home.run("rate bad.csv");
        assert!(status == 0 && err.contains("line 2") && err.contains("is no rating"), "{err}");
    }
}
