//! A folder that release 0.1.0 wrote, with `oddchess lab losalamos --games 14 --nodes 100 --odds knight --parts
//! balance,skill,values`. It must open for ever, so it is never made anew.

use std::fs;
use std::ops::ControlFlow;
use std::path::Path;

use oddchess_arena::Shard;
use oddchess_study::{Folder, Part, Study, StudyError};
use serde_json::Value;
use tempfile::{TempDir, tempdir};

use crate::studies::{settings, variant};

const SAMPLE: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/data/study-format-1");
const JOURNAL: &str = "journal.jsonl";

fn text(folder: impl AsRef<Path>, name: &str) -> String {
    fs::read_to_string(folder.as_ref().join(name)).expect("it is there").replace("\r\n", "\n")
}

/// A copy of the whole folder, with a change to its journal.
fn copy(change: impl Fn(&str) -> String) -> TempDir {
    let home = tempdir().expect("there is room");
    for name in ["games.pgn", "report.json", "report.html"] {
        fs::write(home.path().join(name), text(SAMPLE, name)).expect("there is room");
    }
    fs::write(home.path().join(JOURNAL), change(&text(SAMPLE, JOURNAL))).expect("there is room");
    home
}

fn merge(home: &TempDir) -> Result<Folder, StudyError> {
    Folder::merge(&[home.path().into()], home.path())
}

/// Later releases may add keys and reword sentences, but every figure stays.
fn assert_keeps(old: &Value, new: &Value, path: &str) {
    match old {
        Value::Object(old) => old.iter().for_each(|(key, old)| {
            assert_keeps(old, new.get(key).unwrap_or_else(|| panic!("{path}/{key} is gone")), &format!("{path}/{key}"));
        }),
        Value::Array(old) => old.iter().enumerate().for_each(|(index, old)| assert_keeps(old, &new[index], path)),
        Value::Number(_) => {
            let gap = old.as_f64().zip(new.as_f64()).map(|(old, new)| (old - new).abs() / old.abs().max(1.0));
            assert!(gap.is_some_and(|gap| gap < 1e-3), "{path} was {old}, and is {new}");
        }
        Value::String(_) => assert!(new.is_string(), "{path} was {old}, and is {new}"),
        _ => assert_eq!(old, new, "{path}"),
    }
}

#[test]
fn it_gives_the_same_games_and_figures_even_after_windows_has_saved_it() {
    for home in [copy(str::to_owned), copy(|text| format!("\u{feff}{}\r\n", text.replace('\n', "\r\n")))] {
        fs::remove_file(home.path().join("games.pgn")).unwrap();
        let report = merge(&home).unwrap().publish().unwrap();
        assert_keeps(&serde_json::from_str(&text(SAMPLE, "report.json")).unwrap(), &serde_json::json!(report), "");
        assert!(report.is_complete() && text(&home, "games.pgn") == text(SAMPLE, "games.pgn"));
    }
}

#[test]
fn what_its_games_lack_is_left_out_and_its_games_can_still_be_stepped_through() {
    let report = merge(&copy(str::to_owned)).unwrap().publish().unwrap();
    let (found, page) = (serde_json::json!(report), report.html());
    for key in ["side_captures", "cell_moves", "cell_captures"] {
        assert_eq!(found[key], serde_json::json!({}), "{key}");
    }
    assert!(!page.contains("Where the play happens") && !page.contains("Captures in a game, by side"));
    // Its first game for balance ends with White's mate.
    assert!(found["wins_by_ending"]["White"]["checkmate"]["value"].as_f64() > Some(0.0));
    assert!(page.contains("The shortest win for White") && page.contains("type=radio"));
}

/// The sample's study, as today's engine plays it.
fn todays_study() -> Study {
    let header: Value = serde_json::from_str(text(SAMPLE, JOURNAL).lines().next().expect("a header")).expect("JSON");
    let mut settings = settings(14, &[Part::Balance, Part::Skill, Part::Values]);
    (settings.nodes, settings.odds) = (100, vec!["knight".into()]);
    Study::new(variant(header["rules"].as_str().expect("rules")), settings, None, &Default::default()).expect("a study")
}

fn first_games(journal: &str) -> String {
    journal.split_inclusive('\n').take(6).collect()
}

#[test]
fn another_release_goes_on_with_a_study_if_its_engine_plays_alike() {
    let home = tempdir().unwrap();
    let mut folder = Folder::open(home.path(), todays_study()).unwrap();
    folder.play(Shard::WHOLE, 1, |_| ControlFlow::Continue(())).unwrap();
    let (whole, version) = (text(&home, JOURNAL), format!("\"engine\":\"{}\"", env!("CARGO_PKG_VERSION")));
    assert!(whole.contains(&version));
    fs::write(home.path().join(JOURNAL), first_games(&whole).replace(&version, "\"engine\":\"0.0.1\"")).unwrap();
    let mut folder = Folder::open(home.path(), todays_study()).unwrap();
    assert_eq!(folder.progress().played, 5);
    assert_eq!(folder.play(Shard::WHOLE, 1, |_| ControlFlow::Continue(())).unwrap().played, 14);
}

#[test]
fn the_unfinished_study_of_another_engine_is_not_resumed_but_still_reports() {
    let home = copy(|text| first_games(text).replacen("\"line\":[", "\"line\":[\"a3\",", 1));
    let refusal = Folder::open(home.path(), todays_study()).unwrap_err();
    assert!(matches!(refusal, StudyError::Unlike { .. }), "{refusal}");
    assert!(merge(&home).unwrap().publish().unwrap().verdict().contains("5 games of the 14 planned"));
}

#[test]
fn a_damaged_endless_or_later_journal_is_refused_with_its_line() {
    for (from, to, cause) in [
        ("{\"format\":1", "{\"format\":2", "line 1: it has format 2, and this version of oddchess reads format 1"),
        ("{\"format\":1", "[", "line 1: this is not the journal of a study"),
        ("\"games\":14", "\"games\":10000001", "line 1: the number of games must be from 1 to 10000000"),
        ("\"scores\":[", "\"scores\":[0,", "line 2: this game is damaged"),
        ("{\"key\"", "\0\0", "line 2: this game is damaged"),
        ("{\"key\"", &" ".repeat(8 << 20), "line 2: it is longer than the limit of 8388608 bytes"),
    ] {
        let error = merge(&copy(|text| text.replacen(from, to, 1))).unwrap_err().to_string();
        assert!(error.contains(cause), "{error}");
    }
}

#[test]
fn a_journal_of_a_later_layout_is_refused_as_such() {
    let error = merge(&copy(|text| text.replacen("{\"format\":1", "{\"format\":1,\"layout\":99", 1))).unwrap_err();
    assert!(error.to_string().contains("line 1: it has layout 99"), "{error}");
}
