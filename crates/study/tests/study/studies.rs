//! Small studies of games whose nature is known.

use std::ops::ControlFlow;

use oddchess_rules::Variant;
use oddchess_study::{Comparison, Part, Report, Settings, Study};
use serde_json::{Value, json};

/// A quick game: five files, five ranks, and three kinds of men besides the king.
pub const SMALL: &str = r#"
    extends = "chess"
    start = "rn1kr/ppppp/5/PPPPP/RN1KR"
    board = { files = 5, ranks = 5 }
    castling = false
    pieces = { bishop = false, queen = false, pawn = { long_step = false, promotion.to = ["rook"] } }
"#;

/// Two kings, and no rule that calls it a draw.
pub const ENDLESS: &str = "extends = 'chess'\nstart = 'k7/8/8/8/8/8/8/7K'\ncastling = false\n\
                   end = { repetition = false, quiet_plies = false, insufficient_material = false }";

pub fn variant(text: &str) -> Variant {
    Variant::built_in(text).or_else(|_| Variant::from_toml("test.toml", text)).expect("the rules are sound")
}

pub fn settings(games: u64, parts: &[Part]) -> Settings {
    let mut settings = Settings::default();
    (settings.games, settings.nodes, settings.parts) = (games, 200, parts.to_vec());
    settings
}

fn run(text: &str, settings: Settings) -> Report {
    let study = Study::new(variant(text), settings, None, &Default::default()).expect("the settings are sound");
    study.run(2, |_| ControlFlow::Continue(())).expect("it plays")
}

fn number(json: &Value, path: &str) -> f64 {
    json.pointer(path).and_then(Value::as_f64).unwrap_or_else(|| panic!("no {path} in {json:#}"))
}

fn warns(report: &Report, words: &str) -> bool {
    report.warnings().iter().any(|warning| warning.contains(words))
}

/// A knight that reaches the fifth rank wins, which White's does in two moves.
const RACE: &str = "title = '<b>Race</b>'\nextends = 'chess'\nend.goal = { zone = 'rank5', pieces = 'knight' }";

#[test]
fn a_game_that_is_broken_on_purpose_is_flagged() {
    let report = run(RACE, settings(100, &[Part::Balance]));
    assert!(
        report.verdict().contains("is broken") && report.verdict().contains("200 positions"),
        "{}",
        report.verdict()
    );
    for words in ["White has a forced win within 3 plies", "White wins early", "lopsided", "queen", "castling"] {
        assert!(warns(&report, words), "{words}: {:#?}", report.warnings());
    }
    let html = report.html();
    assert!(html.contains("&lt;b&gt;Race") && !html.contains("<b>Race") && !html.contains("<script"));
}

#[test]
fn a_title_stays_text_in_a_report_and_a_comparison() {
    let mut settings = settings(30, &[Part::Balance, Part::Values]);
    settings.odds = vec!["rook".into()];
    let report = run(&format!("title = '\"><script>&'\n{SMALL}"), settings);
    let pages = [report.html(), Comparison::new(vec![report.clone(), report]).unwrap().html()];
    assert!(pages.iter().all(|page| page.contains("&quot;&gt;&lt;script&gt;&amp;") && !page.contains("<script")));
}

#[test]
fn a_game_that_cannot_end_is_flagged() {
    let report = run(ENDLESS, settings(2, &[Part::Balance, Part::Values]));
    assert!(warns(&report, "Games do not end") && report.not_measured()[0].starts_with("Piece values"));
    assert_eq!(number(&json!(report), "/plies/value"), 1000.0);
}

#[test]
fn a_rook_is_worth_more_than_a_knight_and_a_knight_more_than_a_pawn() {
    let found = json!(run(SMALL, settings(900, &[Part::Values])));
    let [knight, rook] = ["N", "R"].map(|kind| number(&found, &format!("/piece_values/{kind}/value")));
    assert!(1.0 < number(&found, "/piece_values/N/low") && knight < rook && rook < 10.0, "{found:#}");
}

#[test]
fn greater_odds_are_worth_more_and_are_played_near_even() {
    let mut settings = settings(600, &[]);
    settings.odds = vec!["pawn".into(), "rook-and-knight".into()];
    let found = json!(run(SMALL, settings));
    assert!(number(&found, "/odds/pawn/value") < number(&found, "/odds/rook-and-knight/low"), "{found:#}");
    assert!((0.35..0.65).contains(&number(&found, "/odds_scores/rook-and-knight/value")), "{found:#}");
    assert!(number(&found, "/ladder/200 nodes, 100% at random/low") > 400.0, "{found:#}");
}

#[test]
fn every_sort_of_game_is_studied_and_its_own_rules_are_counted() {
    for (name, rule) in [
        ("minishogi", "drop"),
        ("reverse", "forced capture"),
        ("random-switch", "long step"),
        ("knight-relay", "borrowed move"),
        ("de-vasa", "long step"),
        ("chess-wars", "conquest"),
    ] {
        let report = run(name, settings(3, &[Part::Balance, Part::Values]));
        assert!(report.is_complete() && number(&json!(report), &format!("/rule_uses/{rule}/value")) > 0.0, "{name}");
        assert!(!report.html().contains("NaN") && !report.verdict().contains("NaN"), "{name}");
    }
}

#[test]
fn a_comparison_tells_a_real_difference_from_none() {
    let reports = [SMALL, SMALL, RACE].map(|text| run(text, settings(20, &[Part::Balance])));
    let found = json!(Comparison::new(reports.to_vec()).unwrap());
    let clear = found["differences"].as_array().unwrap().iter().filter(|it| it["beyond_noise"] == true);
    let clear: Vec<_> = clear.map(|it| (it["study"].as_u64().unwrap(), it["measure"].as_str().unwrap())).collect();
    assert!(clear.contains(&(2, "Plies in a game")) && clear.iter().all(|it| it.0 == 2), "{clear:?}");
}

#[test]
fn a_cancelled_study_reports_what_it_has() {
    let study = Study::new(
        variant(SMALL),
        settings(100_000, &[Part::Balance, Part::Skill, Part::Values]),
        None,
        &Default::default(),
    )
    .unwrap();
    for wanted in [0, 5] {
        let stop = |played| if played >= wanted { ControlFlow::Break(()) } else { ControlFlow::Continue(()) };
        let report = study.run(2, |progress| stop(progress.played)).unwrap();
        assert!(!report.is_complete() && number(&json!(report), "/games") >= wanted as f64);
        assert!(report.html().contains("of the 100000 planned"));
    }
}

#[test]
fn a_study_of_two_boards_scores_the_teams_and_refuses_odds() {
    let (mut settings, variant) = (Settings::default(), Variant::built_in("bughouse").unwrap());
    (settings.games, settings.nodes) = (3, 100);
    let study = Study::new(variant.clone(), settings.clone(), None, &Default::default()).unwrap();
    let report = serde_json::json!(study.run(1, |_| ControlFlow::Continue(())).unwrap());
    assert_eq!(report["seats"], serde_json::json!(["White A's team", "Black A's team"]));
    let total: f64 = report["scores"].as_array().unwrap().iter().map(|score| score["value"].as_f64().unwrap()).sum();
    assert!((total - 1.0).abs() < 1e-9, "{report}");
    settings.odds = vec!["knight".into()];
    let refusal = Study::new(variant, settings, None, &Default::default()).unwrap_err();
    assert_eq!(refusal.to_string(), "a game on two boards has no odds");
}

#[test]
fn small_forces_come_with_the_piece_values() {
    let report = |parts| {
        let study = Study::new(variant("extends = 'chess'"), settings(2, parts), None, &Default::default()).unwrap();
        study.run(1, |_| std::ops::ControlFlow::Continue(())).unwrap()
    };
    let with_values = report(&[Part::Balance, Part::Values]);
    let forces = serde_json::json!(with_values)["small_forces"].take();
    let find = |name: &str| forces.as_array().unwrap().iter().find(|force| force["name"] == name).unwrap();
    // A rook mates in at most 16 moves.
    assert_eq!(*find("rook"), serde_json::json!({"name": "rook", "wins": "by force", "share": 1.0, "longest": 31}));
    assert!(find("knight")["wins"] == "never" && find("bishop and knight")["wins"] == "not examined");
    assert!(with_values.html().contains("in 31 plies"));
    assert!(with_values.not_measured().iter().any(|note| note.contains("bishop and knight")));
    assert_eq!(serde_json::json!(report(&[Part::Balance]))["small_forces"], serde_json::json!([]));
}
