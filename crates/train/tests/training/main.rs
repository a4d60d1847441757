//! Whole runs: what is kept, resumption, shards and refusals.

#![cfg(test)]

mod stored;

use std::fs;
use std::ops::ControlFlow::{Break, Continue};
use std::path::{Path, PathBuf};

use oddchess_arena::files::FileError;
use oddchess_nets::Nets;
use oddchess_rules::Variant;
use oddchess_train::{Event, Settings, Stage, Summary, TrainError, Training};

/// Its games are short, and its rule-derived evaluation is poor.
fn small_game(more: &str) -> Variant {
    let text = format!("extends = \"losalamos\"\ncapture.forced = true\nend.bare = {{ result = \"win\" }}\n{more}");
    Variant::from_toml("small.toml", &text).unwrap()
}

/// On one thread and far from any limit on time, a run repeats exactly.
fn settings(rounds: u32) -> Settings {
    let mut settings = Settings::default();
    (settings.rounds, settings.nodes, settings.units, settings.window) = (Some(rounds), 1, 64, 40_000);
    settings.from = Nets::None;
    settings
}

/// Plays until there are so many games.
fn interrupted(path: &Path, settings: Settings, most: u64) -> Summary {
    let goes_on = |event: &Event| {
        if matches!(event, Event::Progress { games, .. } if *games >= most) { Break(()) } else { Continue(()) }
    };
    Training::open(small_game(""), path, settings).unwrap().run(goes_on).unwrap()
}

fn files_of_games(path: &Path) -> Vec<PathBuf> {
    let paths = fs::read_dir(Training::folder(path)).unwrap().map(|entry| entry.unwrap().path());
    paths.filter(|path| path.extension().unwrap() == "jsonl").collect()
}

fn games(path: &Path) -> Vec<serde_json::Value> {
    let text: String = files_of_games(path).iter().map(|path| fs::read_to_string(path).unwrap()).collect();
    text.lines().filter(|line| line.contains("moves")).filter_map(|line| serde_json::from_str(line).ok()).collect()
}

#[test]
fn a_net_is_saved_only_when_it_wins_and_old_games_are_deleted() {
    let folder = tempfile::tempdir().unwrap();
    let (path, mut saved, mut rounds) = (folder.path().join("small.net"), None, Vec::new());
    let summary = Training::open(small_game(""), &path, settings(3)).unwrap().run(|event| match event {
        Event::Round { tally, is_kept, .. } => {
            let before = std::mem::replace(&mut saved, fs::read(&path).ok());
            assert_eq!((tally.wins > tally.losses, before != saved), (*is_kept, *is_kept));
            rounds.push(tally.score());
            Continue(())
        }
        Event::Progress { stage: Stage::Measuring, .. } => Break(()),
        _ => Continue(()),
    });
    assert!(rounds.len() == 3 && rounds[0].low > 0.5, "{rounds:?}");
    let summary = summary.unwrap();
    assert_eq!(summary.net.unwrap().to_bytes(), saved.unwrap());
    let kept = games(&path);
    assert!((kept.len() as u64) < summary.games);
    assert!(kept.iter().map(|game| game["scores"].as_array().unwrap().len()).sum::<usize>() <= 40_000);

    let refusal = Training::open(small_game("end.stalemate = \"win\""), &path, settings(1)).err().unwrap();
    assert!(matches!(refusal, TrainError::InTheWay { .. }), "{refusal}");
}

#[test]
fn a_run_goes_on_from_its_own_games_and_those_of_shards() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("small.net");
    let first = interrupted(&path, settings(1), 20);
    assert!(first.is_interrupted);
    // As a crash leaves it.
    let file = &files_of_games(&path)[0];
    fs::write(file, fs::read_to_string(file).unwrap() + "{\"start\":\"rnq").unwrap();
    let mut played = first.games + interrupted(&path, settings(1), 20).games;
    for shard in ["1/2", "2/2"] {
        let mut settings = settings(1);
        settings.shard = Some(shard.parse().unwrap());
        played += interrupted(&path, settings, 20).games;
    }
    let all = games(&path);
    assert!(played >= 80 && all.len() as u64 == played);
    // No run repeats another's games. Those with a very short opening may be alike by chance.
    let varied: Vec<_> = all.iter().filter(|game| game["scores"][3].is_null()).map(|game| &game["moves"]).collect();
    assert!(varied.len() > 40 && varied.iter().collect::<std::collections::HashSet<_>>().len() == varied.len());

    // These games are enough for so small a window, so the fit comes before any new one.
    let (mut settings, mut stages) = (settings(1), Vec::new());
    settings.window = 3_000;
    let mut training = Training::open(small_game(""), &path, settings).unwrap();
    let watch = |event: &Event| {
        let Event::Progress { stage, .. } = event else { return Break(()) };
        stages.push(*stage);
        if *stage == Stage::Reading { Continue(()) } else { Break(()) }
    };
    training.run(watch).unwrap();
    assert!(stages.len() == all.len() + 1 && stages[all.len()] != Stage::Playing, "{stages:?}");
}

#[test]
fn a_run_begins_from_the_net_that_it_is_given_until_it_has_one_of_its_own() {
    let folder = tempfile::tempdir().unwrap();
    let (path, variant) = (folder.path().join("new.net"), Variant::built_in("knightmate").unwrap());
    for from in [Nets::Shipped, Nets::None] {
        let (mut settings, net) = (settings(1), from.find(&variant).unwrap());
        settings.from = from;
        assert_eq!(Training::open(variant.clone(), &path, settings).unwrap().best(), net.as_ref());
        assert_eq!(oddchess_nets::read(&Training::folder(&path).join("origin.net")).ok(), net);
    }
}

#[test]
fn a_game_that_ends_at_once_is_not_played_for_the_whole_time() {
    let folder = tempfile::tempdir().unwrap();
    let variant = small_game("end.goal = { zone = \"*3\", pieces = \"all\" }");
    let outcome = Training::open(variant, &folder.path().join("new.net"), settings(1)).unwrap().run(|_| Continue(()));
    assert!(matches!(outcome, Err(TrainError::NothingToLearn)), "{outcome:?}");
}

#[test]
fn games_of_other_rules_a_second_run_and_four_sides_are_refused() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("small.net");
    let played = interrupted(&path, settings(1), 2).games;
    let mut other = Training::open(small_game("end.stalemate = \"win\""), &path, settings(1)).unwrap();
    assert!(matches!(Training::open(small_game(""), &path, settings(1)), Err(TrainError::File(FileError::Busy(_)))));
    assert!(
        other.run(|_| Continue(())).unwrap_err().to_string().contains("line 1: its games were played by other rules")
    );
    assert_eq!(games(&path).len() as u64, played);
    let four = Training::open(Variant::built_in("chess-wars").unwrap(), &path, settings(1));
    assert!(matches!(four, Err(TrainError::Sides(4))));
}
