//! What a report shows of the game, held against the games' own records.

use std::fs;
use std::ops::ControlFlow;

use oddchess_arena::Shard;
use oddchess_study::{Comparison, Folder, Part, Report, Study};
use oddchess_table::Replayer;
use oddchess_table::pgn::{Reader, Record};
use serde_json::{Value, json};

use crate::studies::{ENDLESS, SMALL, settings, variant};

fn study(text: &str, games: u64) -> Study {
    let mut settings = settings(games, &[Part::Balance]);
    (settings.nodes, settings.strengths) = (100, Some(Vec::new()));
    Study::new(variant(text), settings, None, &Default::default()).expect("the settings are sound")
}

fn run(text: &str, games: u64) -> Report {
    study(text, games).run(3, |_| ControlFlow::Continue(())).expect("it plays")
}

fn records(pgn: &str) -> Vec<Record> {
    Reader::new(pgn.as_bytes()).map(|record| record.expect("it is PGN")).collect()
}

fn moves(record: &Record) -> Vec<&str> {
    record.main.plies.iter().map(|ply| ply.text()).collect()
}

fn whites_score(record: &Record) -> f64 {
    record.scores.as_ref().expect("it has ended")[0]
}

fn assert_is(estimate: &Value, part: f64, whole: usize) {
    let [low, value, high] = ["low", "value", "high"].map(|key| estimate[key].as_f64().expect("it is a number"));
    assert!((value - part / whole as f64).abs() < 1e-9 && low <= value && value < high, "{part}/{whole}: {estimate}");
}

fn list(value: &Value) -> &[Value] {
    value.as_array().expect("it is a list")
}

#[test]
fn the_figures_and_samples_are_those_of_the_records_in_memory_and_on_disk() {
    let home = tempfile::tempdir().unwrap();
    let mut folder = Folder::open(home.path(), study(SMALL, 60)).unwrap();
    folder.play(Shard::WHOLE, 1, |_| ControlFlow::Continue(())).unwrap();
    let (report, in_memory) = (folder.publish().unwrap(), run(SMALL, 60));
    assert!(json!(report) == json!(in_memory) && report.html() == in_memory.html());

    let (found, games) = (json!(report), records(&fs::read_to_string(home.path().join("games.pgn")).unwrap()));
    let count = |holds: &dyn Fn(usize, &str) -> bool| {
        games.iter().flat_map(|game| moves(game).into_iter().enumerate()).filter(|it| holds(it.0, it.1)).count()
    };
    let ends_on_c3 = |mv: &str| mv.trim_end_matches(['+', '#']).ends_with("c3");
    assert_is(&found["cell_moves"]["c3"], count(&|_, mv| ends_on_c3(mv)) as f64, count(&|_, _| true));
    let captures = count(&|_, mv| mv.contains('x'));
    assert_is(&found["cell_captures"]["c3"], count(&|_, mv| mv.contains('x') && ends_on_c3(mv)) as f64, captures);

    let samples = list(&found["sample_games"]);
    for (seat, side, score) in [(0, "White", 1.0), (1, "Black", 0.0)] {
        assert_is(&found["side_captures"][side], count(&|ply, mv| ply % 2 == seat && mv.contains('x')) as f64, 60);
        let wins = Vec::from_iter(games.iter().filter(|game| whites_score(game) == score).map(|it| moves(it).len()));
        assert_is(&found["wins_by_ending"][side]["checkmate"], wins.len() as f64, 60);
        let sample = samples.iter().find(|it| it["title"] == format!("The shortest win for {side}")).unwrap();
        let sample = &records(sample["pgn"].as_str().unwrap())[0];
        assert_eq!((whites_score(sample), Some(&moves(sample).len())), (score, wins.iter().min()));
    }
    let draw = samples.iter().find(|it| it["role"] == "draw").unwrap();
    assert_eq!((whites_score(&records(draw["pgn"].as_str().unwrap())[0]), samples.len()), (0.5, 4));

    assert!(list(&found["opening_lines"]).iter().any(|line| list(&line["moves"]).len() > 1));
    for line in list(&found["opening_lines"]) {
        let start = Vec::from_iter(list(&line["moves"]).iter().filter_map(Value::as_str));
        let scores = Vec::from_iter(games.iter().filter(|game| moves(game).starts_with(&start)).map(whites_score));
        assert_eq!(line["games"], scores.len());
        assert!(
            (line["score"]["value"].as_f64().unwrap() * scores.len() as f64 - scores.iter().sum::<f64>()).abs() < 1e-9
        );
    }
}

/// The number that some classes spell, with one of these letters for each digit.
fn spelt(classes: &str, letters: [char; 3]) -> usize {
    let digit = |letter| classes.split(' ').find_map(|class| class.strip_prefix(letter)?.parse::<usize>().ok());
    letters.into_iter().fold(0, |number, letter| 10 * number + digit(letter).unwrap_or(0))
}

#[test]
fn each_step_of_a_sample_game_shows_its_men_its_last_move_and_its_check() {
    let report = run(SMALL, 1);
    let game = Replayer::new().replay(&records(json!(report)["sample_games"][0]["pgn"].as_str().unwrap())[0]).unwrap();
    let page = report.html();
    let groups = page.split_once("<g class=\"spans\">").unwrap().1.split_once("</svg>").unwrap().0;
    assert_eq!(page.matches("type=radio").count(), game.moves().len() + 1);
    for step in 0..=game.moves().len() {
        let groups = groups.split("<g class=\"").filter_map(|group| group.split_once('"'));
        let shown = groups.filter(|it| (spelt(it.0, ['f', 'g', 'h'])..spelt(it.0, ['u', 'v', 'w'])).contains(&step));
        let (shown, position) = (String::from_iter(shown.map(|it| it.1)), game.position_after(step).unwrap());
        let extras = if step == 0 { 0 } else { 2 + usize::from(position.is_check()) };
        assert_eq!(shown.matches("<use").count(), position.men().len() + extras, "step {step}");
        for (cell, _) in position.men() {
            let (file, rank) = (cell.index() % 5, cell.index() / 5);
            assert!(shown.contains(&format!("x=\"{}\" y=\"{}\"", 50 + 100 * file, 450 - 100 * rank)), "step {step}");
        }
    }
}

#[test]
fn the_middle_of_a_long_game_is_left_out_and_no_captures_give_no_map() {
    let page = run(ENDLESS, 1).html();
    assert_eq!(page.matches("type=radio").count(), 400);
    assert!(page.contains("The 601 moves in its middle are left out"));
    assert!(page.contains("Where moves end") && !page.contains("Where pieces are captured"));
}

#[test]
fn every_sort_of_game_has_its_sample_on_the_page() {
    for name in ["bughouse", "minishogi", "random-switch", "chaturaji", "chess960", "alice", "marseillais"] {
        let page = run(name, 1).html();
        assert_eq!(page.matches("<section class=\"stepper\">").count(), 1, "{name}");
        assert!(page.contains("Where moves end") && !page.contains("NaN"), "{name}");
    }
}

#[test]
fn the_files_own_words_stay_text_and_the_page_suits_the_workshops_policy() {
    let words = "description = '<img>'\ninventor = '<img>'\nrulings = ['<img>']\ntitle = '\"><img>'";
    let mut settings = settings(6, &[Part::Balance]);
    settings.nodes = 40;
    let study = Study::new(variant(&format!("{words}\n{SMALL}")), settings, None, &Default::default()).unwrap();
    let report = study.run(1, |_| ControlFlow::Continue(())).unwrap();
    for page in [report.html(), Comparison::new(vec![report.clone(), report]).unwrap().html()] {
        assert!(page.contains("<li>&lt;img&gt;</li>") && !page.contains("<img") && !page.contains("style=\""));
        let style = page.split_once("<style>").unwrap().1;
        assert!(style[style.find('<').unwrap()..].starts_with("</style>") && !style.contains("<style"));
    }
}

#[test]
fn a_comparison_names_the_rules_that_differ_and_claims_no_more_than_it_knows() {
    // Black has a bare king, so nearly all games are White's.
    let other = SMALL.replace("rn1kr/ppppp/", "3k1/5/") + "end.stalemate = 'loss'\nend.insufficient_material = false";
    let [even, lopsided] =
        [("Even", SMALL), ("Uneven", &other)].map(|it| run(&format!("title = '{}'\n{}", it.0, it.1), 60));
    let comparison = Comparison::new(vec![even.clone(), lopsided]).unwrap();
    let changes = comparison.rule_changes(1);
    assert!(changes[0].starts_with("Start. Now: Black starts without pawn a4, "), "{changes:#?}");
    let (gained, lost) = changes[1].split_once("No longer:").unwrap();
    assert!(gained.starts_with("End.") && gained.contains("not in check loses") && lost.contains("not in check draws"));
    assert_eq!(changes.len(), 2);

    let standings = &json!(comparison)["standings"];
    assert_eq!((&standings[1]["measure"], &standings[1]["best"]), (&json!("decisiveness"), &json!(1)), "{standings:#}");
    assert_eq!((&standings[0]["measure"], &standings[0]["best"]), (&json!("fairness"), &json!(0)), "{standings:#}");

    let twins = Comparison::new(vec![even.clone(), even]).unwrap();
    assert!(twins.rule_changes(1).is_empty() && twins.verdict().iter().any(|it| it.starts_with("None is the fairest")));
    assert!(list(&json!(twins)["standings"]).iter().all(|it| it["best"].is_null() && it["behind"] == json!([])));
}
