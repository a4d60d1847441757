//! A net and a file of games that release 0.1.0 wrote for `small.toml`. They must open for ever, so they are never made
//! anew.

use std::fs;
use std::ops::ControlFlow::{Break, Continue};

use oddchess_arena::{Contest, Contestant};
use oddchess_engine::Net;
use oddchess_rules::Variant;
use oddchess_train::{Event, Stage, TrainError, Training};

use crate::settings;

const NET: &[u8] = include_bytes!("../data/format-1/small.net");
const GAMES: &str = include_str!("../data/format-1/games.jsonl");

fn small_game() -> Variant {
    Variant::from_toml("small.toml", include_str!("../data/format-1/small.toml")).unwrap()
}

/// If this fails after a change to the evaluation or to a net's inputs, that change spoils users' nets.
#[test]
fn the_net_opens_whole_and_still_beats_the_rules_alone() {
    let net = Net::from_bytes(NET).unwrap();
    assert!(net.to_bytes() == NET && net.knows_start_of(&small_game()) && net.history().starts_with("fitted to"));
    let mut players = [Some(net), None].map(Contestant::computer);
    players.iter_mut().for_each(|player| player.pace.nodes = Some(1));
    let mut contest = Contest::new(small_game(), players).unwrap();
    contest.games = 200;
    let score = contest.run(&Default::default(), |_, _| Continue(())).unwrap().score();
    assert!(score.low > 0.5, "{score:?}");
}

/// Resumes the training with this file of games, and counts the games that it reads.
fn resume(games: &str) -> Result<usize, TrainError> {
    let (folder, mut read) = (tempfile::tempdir().unwrap(), 0);
    let path = folder.path().join("small.net");
    fs::write(&path, NET).unwrap();
    fs::create_dir(Training::folder(&path)).unwrap();
    fs::write(Training::folder(&path).join("main.00001.0-00000000.jsonl"), games).unwrap();
    Training::open(small_game(), &path, settings(1))?.run(|event| {
        let Event::Progress { stage: Stage::Reading, .. } = event else { return Break(()) };
        read += 1;
        Continue(())
    })?;
    Ok(read)
}

#[test]
fn every_game_is_read_even_after_windows_has_saved_the_file() {
    for text in [GAMES.to_owned(), format!("\u{feff}{}\r\n", GAMES.replace('\n', "\r\n"))] {
        assert_eq!(resume(&text).unwrap(), 10);
    }
}

#[test]
fn a_damaged_endless_or_later_file_is_refused_with_its_line() {
    for (from, to, cause) in [
        ("{\"format\":1", "{\"format\":2", "line 1: it has format 2, and this version of oddchess reads format 1"),
        ("\"scores\":[", "\"scores\":[0,", "line 2: its scores do not fit its moves"),
        ("{\"start\"", &" ".repeat(1 << 20), "line 2: it is longer than the limit of 1048576 bytes"),
    ] {
        let error = resume(&GAMES.replacen(from, to, 1)).unwrap_err().to_string();
        assert!(error.contains(cause), "{error}");
    }
}
