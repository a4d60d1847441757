//! Restarts, full disks and old databases.

use std::fs;
use std::time::Duration;

use oddchess_rules::Variant;
use rand::SeedableRng;
use rand::seq::IndexedRandom;
use rand_chacha::ChaCha8Rng;
use serde_json::{Value, json};
use tempfile::TempDir;

use crate::client::{column, list, text};
use crate::process::{PATIENCE, Server, command};

const DATABASE: &str = "oddchess.sqlite";
const VERSION_1: &[u8] = include_bytes!("data/version-1.sqlite");

fn refusal(data: &TempDir, port: &str) -> String {
    let output = command(data.path()).args(["--port", port]).output().unwrap();
    assert_eq!(output.status.code(), Some(1));
    String::from_utf8(output.stderr).unwrap()
}

#[test]
fn after_a_kill_the_game_goes_on_and_the_downtime_is_on_no_clock() {
    let mut server = Server::start();
    let (game, mut white, mut black) = server.duel("chess", json!({"clock": "60+5"}));
    white.play("e4");
    black.play("e5");
    let clocks = [3_605_000.0, black.state["seats"][1]["clock"]["left"].as_f64().unwrap()];
    server.kill();
    std::thread::sleep(Duration::from_millis(300));
    server.restart();
    let spectator = server.enter(&game["id"], json!([]));
    for (seat, left) in list(&spectator.state["seats"]).iter().zip(clocks) {
        assert_eq!((&seat["clock"]["left"], &seat["clock"]["isRunning"]), (&json!(left), &json!(false)));
    }
    let mut white = server.creator(&game);
    assert_eq!(white.state["seats"][0]["clock"]["isRunning"], true);
    white.play("Nf3");
    assert_eq!(server.friend(&game, 0).sans(), "e4 e5 Nf3");
}

#[test]
fn after_a_kill_the_computer_moves_with_nobody_connected() {
    let mut server = Server::start();
    let route = format!("/games/{}", text(&server.game("chess", &["computer", "computer"], json!({}))["id"]));
    server.restart();
    let ply = || server.get(&route).ok()["state"]["ply"].take();
    let (first, pause) = (ply(), Duration::from_millis(200));
    let has_moved = (0..PATIENCE.div_duration_f64(pause) as u32).any(|_| {
        std::thread::sleep(pause);
        ply() != first
    });
    assert!(has_moved);
}

#[test]
fn a_game_of_every_variant_is_the_same_after_a_kill() {
    let (mut server, mut random) = (Server::start(), ChaCha8Rng::seed_from_u64(0));
    let story =
        |plies: &[Value], events: &[Value], state: &Value| json!([plies, events, state["view"], state["mover"]]);
    let mut stories = Vec::new();
    for listing in Variant::listings() {
        let seats = vec!["here"; Variant::built_in(listing.name).unwrap().seats().len()];
        let game = server.game(listing.name, &seats, json!({"seed": 1}));
        let mut all = server.creator(&game);
        while let Some(mv) = all.legal.choose(&mut random).filter(|_| all.plies.len() < 30) {
            all.ask(json!({"type": "move", "ply": all.plies.len(), "text": mv["text"]})).unwrap();
        }
        stories.push((listing.name, game, story(&all.plies, &all.events, &all.state)));
    }
    server.restart();
    for (name, game, before) in stories {
        let all = server.creator(&game);
        assert_eq!(story(&all.plies, &all.events, &all.state), before, "{name}");
    }
}

/// A limit on the size of the server's files fails its writes as a full disk does, and needs no privilege.
#[cfg(target_os = "linux")]
#[test]
fn a_full_disk_refuses_the_move_and_loses_nothing() {
    use rustix::process::{Pid, Resource, Rlimit, getrlimit, prlimit};
    let limit_files = |server: &Server, current| {
        let limit = Rlimit { current, ..getrlimit(Resource::Fsize) };
        prlimit(Some(Pid::from_child(&server.child)), Resource::Fsize, limit).unwrap();
    };
    let mut server = Server::start();
    let (game, mut white, mut black) = server.duel("chess", json!({"clock": "60"}));
    white.play("e4");
    // Room for part of a page, so that the write is torn.
    limit_files(&server, Some(fs::metadata(server.data.path().join(format!("{DATABASE}-wal"))).unwrap().len() + 100));
    assert!(black.try_move("e5").unwrap_err().starts_with("storage"));
    assert_eq!((white.sans().as_str(), &white.state["seats"][1]["clock"]["isRunning"]), ("e4", &json!(false)));
    server.post("/variants", json!({"text": "extends = \"chess\""})).refused(507, "storage");
    assert_eq!(server.get(&format!("/games/{}", text(&game["id"]))).ok()["state"]["ply"], 1);

    limit_files(&server, getrlimit(Resource::Fsize).current);
    black.play("c5");
    assert_eq!(black.state["seats"][0]["clock"]["isRunning"], true);
    server.restart();
    assert_eq!(server.creator(&game).sans(), "e4 c5");
}

#[cfg(target_os = "linux")]
#[test]
fn an_interrupt_ends_the_server_and_leaves_one_private_file() {
    use std::os::unix::fs::PermissionsExt;

    use rustix::process::{Pid, Signal, kill_process};
    let mut server = Server::start();
    let (game, mut white, _black) = server.duel("chess", json!({}));
    white.play("e4");
    kill_process(Pid::from_child(&server.child), Signal::INT).unwrap();
    assert!(server.child.wait().unwrap().success());
    let (database, copy) = (server.data.path().join(DATABASE), TempDir::new().unwrap());
    assert_eq!(fs::metadata(&database).unwrap().permissions().mode() & 0o777, 0o600);
    fs::copy(database, copy.path().join(DATABASE)).unwrap();
    assert_eq!(Server::with(copy, &[]).creator(&game).sans(), "e4");
}

/// `data/README.md` says what the sample holds.
#[test]
fn a_database_of_version_1_still_opens() {
    let data = TempDir::new().unwrap();
    fs::write(data.path().join(DATABASE), VERSION_1).unwrap();
    let mut server = Server::with(data, &[]);
    let sample: Value = serde_json::from_str(include_str!("data/version-1.json")).unwrap();
    let mut first = server.creator(&sample);
    assert_eq!(first.sans(), "e4 e5 Nf3 Nc6 Bb5 a6 Bxc6 dxc6");
    assert_eq!(column(list(&first.state["players"]), "name"), ["Ann", "Bob"]);
    let mut second = server.enter(&first.state["next"], json!([sample["invitations"][0]["secret"]]));
    assert_eq!(column(list(&second.state["players"]), "count"), [5, 9]);
    second.play("d4");
    assert_eq!(server.get(&format!("/variants/{}", text(&sample["variant"]))).ok()["title"], "Riders");

    // The migration leaves the old game whole, and makes room for what is new.
    let evening = server.evening(json!({"rules": {"variant": sample["variant"]}}));
    server.restart();
    assert_eq!(server.shown(&evening)["gameTitle"], "Riders");
    assert_eq!(server.enter(&first.state["next"], json!([])).sans(), "d4");
}

#[test]
fn a_database_of_version_2_still_opens() {
    let data = TempDir::new().unwrap();
    fs::write(data.path().join(DATABASE), include_bytes!("data/version-2.sqlite")).unwrap();
    let server = Server::with(data, &[]);
    let sample: Value = serde_json::from_str(include_str!("data/version-2.json")).unwrap();
    let shown = server.shown(&sample);
    assert_eq!(column(list(&shown["players"]), "hasLeft"), [false, false, false, true]);
    assert_eq!(shown["pairings"][0]["odds"], json!({"name": "draw", "giver": 2}));
    let scores = || json!(column(&list(&server.shown(&sample)["pairings"])[..3], "score"));
    assert_eq!(scores(), json!([1.0, 0.0, null]));
    let mut ann = server.enter(&shown["pairings"][2]["game"], json!([sample["ann"]]));
    ann.ask(json!({"type": "resign", "seat": 0})).unwrap();
    assert_eq!(scores(), json!([1.0, 0.0, 0.0]));
}

#[test]
fn a_newer_or_damaged_database_is_refused_and_left_alone() {
    const USER_VERSION_LOW_BYTE: usize = 63;
    let mut newer = VERSION_1.to_vec();
    newer[USER_VERSION_LOW_BYTE] = 99;
    for (bytes, cause) in [(newer, "schema version 99"), (vec![b'?'; 4096], "not a database")] {
        let data = TempDir::new().unwrap();
        fs::write(data.path().join(DATABASE), &bytes).unwrap();
        let said = refusal(&data, "0");
        assert!(said.contains(cause), "{said}");
        assert!(fs::read(data.path().join(DATABASE)).unwrap() == bytes);
    }
}

#[test]
fn a_port_or_a_folder_in_use_is_named() {
    let server = Server::start();
    assert!(refusal(&server.data, "0").contains("another server is using"));
    let port = server.url.rsplit(':').next().unwrap();
    assert!(refusal(&TempDir::new().unwrap(), port).contains(&format!("port {port} is in use")));
}
