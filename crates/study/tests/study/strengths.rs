//! Balance at several strengths, and the verdict that follows.

use std::fs;
use std::ops::ControlFlow;
use std::path::Path;

use oddchess_arena::Shard;
use oddchess_study::{Folder, Judgement, Part, Report, Settings, Study};
use serde_json::{Value, json};
use tempfile::tempdir;

use crate::studies::{SMALL, settings, variant};

const NOUGHTS_AND_CROSSES: &str = "start = '3/3/3[PPPPPpppp]'\nboard = { files = 3, ranks = 3 }\nhands.captures = false\n\
                                   pieces.stone = { letter = 'P', moves = '' }\nend.line.count = 3";

fn play(path: &Path, settings: Settings, shard: &str) -> Folder {
    let study = Study::new(variant(SMALL), settings, None, &Default::default()).expect("the settings are sound");
    let mut folder = Folder::open(path, study).expect("there is room");
    folder.play(shard.parse().expect("a shard"), 2, |_| ControlFlow::Continue(())).expect("it plays");
    folder
}

/// The reports of one study whose games are given other results: White's, by the place of the strength and the job.
fn with_results<const N: usize>(results: [fn(usize, u64) -> f64; N]) -> [Report; N] {
    let home = tempdir().expect("there is room");
    play(home.path(), settings(116, &[Part::Balance]), "1/1");
    let journal = fs::read_to_string(home.path().join("journal.jsonl")).expect("it is there");
    results.map(|result| {
        let rewrite = |line: &str| {
            let mut line: Value = serde_json::from_str(line).expect("JSON");
            let tasks = [json!({"strength": 0}), json!("balance"), json!({"strength": 1})];
            if let Some(place) = tasks.iter().position(|task| line["key"]["task"] == *task) {
                let score = result(place, line["key"]["job"].as_u64().expect("a job"));
                line["summary"]["scores"] = json!([score, 1.0 - score]);
            }
            format!("{line}\n")
        };
        fs::write(home.path().join("journal.jsonl"), journal.lines().map(rewrite).collect::<String>()).expect("room");
        Folder::merge(&[home.path().into()], home.path()).and_then(|it| it.publish()).expect("it reports")
    })
}

#[test]
fn the_verdict_rests_on_all_strengths_and_says_first_where_they_disagree() {
    let [even, lopsided, turning, drawing] = with_results([
        |_, job| [0.0, 0.5, 0.5, 1.0][job as usize % 4],
        |_, job| f64::from(job % 10 > 0),
        |place, job| f64::from(job % 10 < [9, 9, 1][place]),
        |place, job| if place == 2 { 0.5 } else { (job % 2) as f64 },
    ]);
    let is_called_lopsided = |report: &Report| report.warnings().iter().any(|it| it.contains("lopsided"));
    assert_eq!((even.judgement(), even.is_stable()), (Some(Judgement::Fair), true), "{}", even.verdict());
    assert_eq!((lopsided.judgement(), lopsided.is_stable()), (Some(Judgement::Lopsided), true));
    assert!(is_called_lopsided(&lopsided) && !is_called_lopsided(&turning));
    assert_eq!(turning.judgement(), Some(Judgement::DependsOnStrength));
    for report in [turning, drawing] {
        let first = report.verdict().split(':').next().unwrap();
        assert!(first.ends_with("depends on strength") && json!(report)["stable"] == false, "{}", report.verdict());
    }
}

#[test]
fn with_too_few_games_there_is_no_verdict() {
    let home = tempdir().unwrap();
    let report = play(home.path(), settings(20, &[Part::Balance, Part::Skill]), "1/1").publish().unwrap();
    assert_eq!(report.judgement(), Some(Judgement::TooFewGames));
    assert!(report.verdict().starts_with("There is no verdict") && !report.verdict().contains("Skill"));
    assert!(report.sections().iter().all(|it| it.note.contains(" game") || it.figures[0].label.contains(" game")));
}

#[test]
fn shards_that_never_see_each_other_steer_their_games_as_a_single_run_does() {
    let (homes, steered) = ([(); 3].map(|()| tempdir().unwrap()), || settings(130, &[Part::Balance]));
    let single = json!(play(homes[0].path(), steered(), "1/1").publish().unwrap());
    let rungs = single["by_strength"].as_array().unwrap();
    assert_eq!(rungs.iter().map(|it| it["nodes"].as_u64().unwrap()).collect::<Vec<_>>(), [50, 200, 800]);
    assert_eq!(rungs.iter().map(|it| it["games"].as_u64().unwrap()).sum::<u64>(), 130);
    assert_eq!((&rungs[1]["scores"], &rungs[1]["draw_rate"]), (&single["scores"], &single["draw_rate"]));

    for (home, shard) in homes[1..].iter().zip(["1/2", "2/2"]) {
        let mut folder = play(home.path(), steered(), shard);
        let progress = folder.play(shard.parse::<Shard>().unwrap(), 1, |_| ControlFlow::Continue(())).unwrap();
        assert_eq!((progress.played, progress.planned), (65, 65));
    }
    let merged = Folder::merge(&[homes[1].path().into(), homes[2].path().into()], homes[1].path()).unwrap();
    assert_eq!(json!(merged.publish().unwrap()), single);
    let games = |index: usize| fs::read(homes[index].path().join("games.pgn")).unwrap();
    assert!(games(0) == games(1));
}

#[test]
fn a_proof_outweighs_the_games() {
    let study = Study::new(variant(NOUGHTS_AND_CROSSES), settings(100, &[Part::Balance]), None, &Default::default());
    let report = study.unwrap().run(2, |_| ControlFlow::Continue(())).unwrap();
    assert!(report.judgement() == Some(Judgement::ProvedDraw) && json!(report)["proved"] == true);
    assert!(report.verdict().contains("is a draw with best play") && !json!(report).to_string().contains("lopsided"));
}
