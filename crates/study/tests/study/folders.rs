//! Threads, shards and interruptions change nothing.

use std::fs;
use std::ops::ControlFlow;
use std::path::Path;

use oddchess_arena::Shard;
use oddchess_study::{Folder, Part, Study, StudyError};
use oddchess_table::{Replayer, pgn::Reader};
use tempfile::{TempDir, tempdir};

use crate::studies::{SMALL, settings, variant};

const GAMES: u64 = 124;

/// It has jobs of every sort, and its walk on the ladder has more than one.
fn study(rules: &str, seed: u64) -> Study {
    let mut settings = settings(GAMES, &[Part::Balance, Part::Skill, Part::Values]);
    (settings.odds, settings.seed) = (vec!["rook".into()], seed);
    Study::new(variant(rules), settings, None, &Default::default()).expect("the settings are sound")
}

fn play(path: &Path, study: Study, shard: Shard, threads: usize, most: u64) -> Result<Folder, StudyError> {
    let mut folder = Folder::open(path, study)?;
    folder.play(
        shard,
        threads,
        |it| if it.played < most { ControlFlow::Continue(()) } else { ControlFlow::Break(()) },
    )?;
    Ok(folder)
}

fn published(path: &Path, folder: &Folder) -> [String; 3] {
    assert!(folder.publish().expect("it is written").is_complete());
    ["games.pgn", "report.json", "report.html"].map(|name| fs::read_to_string(path.join(name)).expect("it is there"))
}

#[test]
fn threads_shards_and_interruptions_give_the_same_files() {
    let [single, resumed, first, others] = [(); 4].map(|()| tempdir().unwrap());
    let whole = |at: &TempDir, threads, most| play(at.path(), study(SMALL, 1), Shard::WHOLE, threads, most).unwrap();
    let expected = published(single.path(), &whole(&single, 1, GAMES));
    let replay = |record| Replayer::new().replay(&record).unwrap();
    let games: Vec<_> = Reader::new(expected[0].as_bytes()).map(Result::unwrap).map(replay).collect();
    assert_eq!(games.iter().filter(|game| game.outcome().is_some()).count() as u64, GAMES);

    // The first stop falls within a walk on the ladder, and then a crash tears the last line.
    let before = whole(&resumed, 1, 15).progress().played;
    let journal = resumed.path().join("journal.jsonl");
    let text = fs::read(&journal).unwrap();
    fs::write(&journal, &text[..text.len() - 30]).unwrap();
    assert_eq!(Folder::open(resumed.path(), study(SMALL, 1)).unwrap().progress().played, before - 1);
    assert!(published(resumed.path(), &whole(&resumed, 3, GAMES)) == expected);
    assert_eq!(fs::read_to_string(&journal).unwrap().lines().count() as u64, GAMES + 1);

    for (at, shard) in [(&others, "3/3"), (&first, "1/3"), (&others, "2/3")] {
        play(at.path(), study(SMALL, 1), shard.parse().unwrap(), 2, GAMES).unwrap();
    }
    let merged = Folder::merge(&[first.path().into(), others.path().into()], first.path()).unwrap();
    assert!(published(first.path(), &merged) == expected);
}

#[test]
fn other_rules_or_settings_are_refused_and_nothing_is_changed() {
    let home = tempdir().unwrap();
    play(home.path(), study(SMALL, 1), Shard::WHOLE, 1, 2).unwrap();
    let before = fs::read(home.path().join("journal.jsonl")).unwrap();
    let stalemate_wins = format!("{SMALL}end.stalemate = 'loss'");
    for (other, cause) in [(study(SMALL, 2), "setting `seed`"), (study(&stalemate_wins, 1), "rules are different")] {
        assert!(Folder::open(home.path(), other.clone()).unwrap_err().to_string().contains(cause));
        let away = tempdir().unwrap();
        play(away.path(), other, Shard::WHOLE, 1, 5).unwrap();
        let error = Folder::merge(&[home.path().into(), away.path().into()], home.path()).unwrap_err();
        assert!(error.to_string().contains(cause), "{error}");
    }
    assert!(fs::read(home.path().join("journal.jsonl")).unwrap() == before);
}

#[test]
fn a_study_from_before_its_game_gained_an_ending_goes_on_by_the_old_rules() {
    let (folder, makruk) = (tempdir().unwrap(), variant("makruk"));
    let tables: Vec<_> = makruk.to_toml().split("\n\n").map(str::to_owned).collect();
    let old: Vec<_> = tables.into_iter().filter(|table| !table.contains("[end.counting")).collect();
    let study = |rules: &str| {
        let mut settings = settings(2, &[Part::Balance]);
        settings.nodes = 10;
        Study::new(variant(rules), settings, None, &Default::default()).unwrap()
    };
    play(folder.path(), study(&old.join("\n\n")), "1/2".parse().unwrap(), 1, 2).unwrap();
    let resumed = play(folder.path(), study("makruk"), Shard::WHOLE, 1, 2).unwrap();
    assert!(!published(folder.path(), &resumed)[0].contains("end.counting"));

    let own_count = "title = 'Makruk'\nextends = 'makruk'\nend.counting.board.moves = 10";
    assert!(matches!(Folder::open(folder.path(), study(own_count)), Err(StudyError::Unlike { .. })));
}
