//! Testing a game by self-play, and training the computer on it.

use serde_json::{Value, json};

use crate::client::{Client, eventually, text};
use crate::process::Server;

/// White's king steps onto the goal.
const BROKEN: &str = "title = \"Dash <b>\"\nextends = \"chess\"\nstart = \"4k3/p7/8/8/8/8/P7/4K3\"\n\
    end.goal = { zone = \"e2\", pieces = \"king\" }";

fn start(server: &Server, study: Value) -> Client {
    let mut client = server.socket("/study");
    client.send(&json!({"type": "start", "study": study}));
    client
}

fn long_study(server: &Server) -> Client {
    start(server, json!({"rules": {"variant": "chess"}, "games": 1200}))
}

fn last_word(client: &mut Client) -> Value {
    std::iter::repeat_with(|| client.next()).find(|message| message["type"] != "progress").unwrap()
}

#[test]
fn a_study_of_a_draft_finds_that_it_is_broken() {
    let server = Server::start();
    let report = &last_word(&mut start(&server, json!({"rules": {"text": BROKEN}, "games": 8})))["report"];
    assert!(text(&report["verdict"]).contains("White can force a win"), "{report}");
    assert!(text(&report["warnings"][0]).contains("Ke2") && report["isComplete"] == true);
    assert!(text(&report["html"]).contains("Dash &lt;b&gt;") && !text(&report["html"]).contains("Dash <b>"));
}

#[test]
fn a_study_that_is_stopped_reports_on_the_games_so_far() {
    let server = Server::start();
    let mut client = long_study(&server);
    while client.next()["played"] == 0 {}
    let (_, mut white, _black) = server.duel("chess", json!({}));
    white.play("e4");
    client.send(&json!({"type": "stop"}));
    let report = &last_word(&mut client)["report"];
    assert_eq!([&report["isComplete"], &report["isOutOfTime"]], [false, false]);
    assert!(text(&report["verdict"]).contains("of the 1200 planned"));
}

#[test]
fn two_studies_run_at_once_and_one_whose_visitor_leaves_makes_room() {
    let server = Server::start();
    let mut running = vec![long_study(&server), long_study(&server)];
    running.iter_mut().for_each(|client| assert_eq!(client.next()["planned"], 1200));
    assert_eq!(long_study(&server).next()["error"]["code"], "busy");
    running.pop();
    eventually(|| long_study(&server).next()["type"] == "progress");
    assert_eq!(running[0].next()["type"], "progress");
}

#[test]
fn a_study_whose_time_is_up_reports_so() {
    let server = Server::start();
    let report =
        &last_word(&mut start(&server, json!({"rules": {"variant": "chess"}, "games": 1200, "seconds": 1})))["report"];
    assert_eq!([&report["isComplete"], &report["isOutOfTime"]], [false, true]);
}

#[test]
fn an_address_runs_one_study_at_a_time() {
    let server = Server::public();
    let mut first = long_study(&server);
    assert_eq!(first.next()["type"], "progress");
    assert!(text(&long_study(&server).next()["error"]["message"]).contains("one test at a time"));
}

/// White's king is a step from a goal, and so is Black's.
const RACE: &str = "# Mine\nextends = 'losalamos'\nstart = '3k2/6/6/6/6/K5'\nend.insufficient_material = false\n\
    end.quiet_plies = 4\nend.goal = { zone = 'a2 d5', pieces = 'king' }";

#[test]
fn versions_of_a_draft_are_raced_and_the_best_comes_as_a_file() {
    let server = Server::start();
    let study = json!({"rules": {"text": RACE}, "games": 12, "vary": ["end.goal.zone = a2, none, z9"]});
    let report = &last_word(&mut start(&server, study))["report"];
    assert!(report["best"]["change"] == "end.goal.zone=none" && report["isComplete"] == true, "{report}");
    assert!(text(&report["best"]["text"]).contains("# Mine") && text(&report["html"]).contains("z9 does not load"));
    server.post("/variants", json!({"text": report["best"]["text"]})).ok();

    let report =
        &last_word(&mut start(&server, json!({"rules": {"text": RACE}, "games": 40, "balance": true})))["report"];
    assert!(text(&report["verdict"]).contains("No small change"), "whoever begins wins: {report}");
}

#[test]
fn a_race_and_the_learning_before_it_can_be_stopped() {
    let server = Server::start();
    for (study, stage) in [
        (json!({"rules": {"variant": "chess960"}, "arrays": true}), "Round 1, with 64 versions"),
        (json!({"rules": {"text": "extends = 'losalamos'\ncapture.forced = true"}, "learn": 300}), "Learning the game"),
    ] {
        let mut client = start(&server, study);
        assert_eq!(client.next()["stage"], stage);
        client.send(&json!({"type": "stop"}));
        let report = &last_word(&mut client)["report"];
        assert_eq!([&report["isComplete"], &report["isOutOfTime"]], [false, false]);
    }
}

#[test]
fn a_race_that_cannot_be_is_refused() {
    let server = Server::start();
    let many = format!("end.quiet_plies={}", (1..=65).map(|it| it.to_string()).collect::<Vec<_>>().join(","));
    for (mut study, code, words) in [
        (json!({"vary": [many]}), "tooLarge", "at most 64"),
        (json!({"vary": ["end.stalemat=draw,loss"]}), "badRequest", "did you mean"),
        (json!({"vary": ["extends=a.toml,b.toml"]}), "badRequest", "only built-in games"),
        (json!({"vary": ["end.stalemate=draw,loss"], "learn": 1}), "badRequest", "nothing but their starts"),
        (json!({"arrays": true, "balance": true}), "badRequest", "only one of"),
        (json!({"arrays": true}), "badRequest", "only one start"),
        (json!({"learn": 301}), "tooLarge", "300"),
    ] {
        study["rules"] = json!({"variant": "chess"});
        let error = &last_word(&mut start(&server, study))["error"];
        assert!(error["code"] == code && text(&error["message"]).contains(words), "{error}");
    }
}

#[test]
fn a_study_that_cannot_be_is_refused() {
    let server = Server::start();
    let refusal = |study| start(&server, study).next()["error"]["code"].take();
    assert_eq!(refusal(json!({"rules": {"variant": "chess"}, "games": 1201})), "tooLarge");
    assert_eq!(refusal(json!({"rules": {"variant": "chess"}, "seconds": 181})), "tooLarge");
    assert_eq!(refusal(json!({"rules": {"variant": "chess"}, "games": 0})), "badRequest");
    assert_eq!(refusal(json!({"rules": {"variant": "chess"}, "nodes": 9})), "badRequest");
    assert_eq!(refusal(json!({"rules": {"text": "extends = 3"}})), "invalidRules");
}

fn train(server: &Server, training: Value) -> Client {
    let mut client = server.socket("/training");
    client.send(&json!({"type": "start", "training": training}));
    client
}

#[test]
fn a_saved_game_is_trained_and_its_net_outlasts_a_restart() {
    let mut server = Server::start();
    let text = "extends = 'losalamos'\ncapture.forced = true\nend.bare = { result = 'win' }";
    let id = server.post("/variants", json!({"text": text})).ok()["id"].take();
    let evaluation = |server: &Server| {
        server.post("/analyse", json!({"rules": {"variant": id}, "moves": [], "millis": 10})).ok()["evaluation"].take()
    };
    assert_eq!(evaluation(&server), "rules");
    let mut client = train(&server, json!({"variant": id}));
    assert_eq!(client.next()["planned"], 300);
    let has_net = || {
        std::fs::read_dir(server.data.path().join("trained"))
            .into_iter()
            .flatten()
            .flatten()
            .any(|it| it.path().extension() == Some("net".as_ref()))
    };
    while !has_net() {
        assert_eq!(client.next()["type"], "progress");
    }
    client.send(&json!({"type": "stop"}));
    assert_eq!(last_word(&mut client)["report"]["isImproved"], true);
    assert_eq!(std::fs::read_dir(server.data.path().join("trained")).unwrap().count(), 1, "its games are deleted");
    let trained = evaluation(&server);
    server.restart();
    assert!(trained != "rules" && evaluation(&server) == trained);
}

#[test]
fn a_training_that_cannot_be_is_refused() {
    let server = Server::start();
    let refusal = |training| last_word(&mut train(&server, training))["error"]["code"].take();
    assert_eq!(refusal(json!({"variant": "losalamos", "seconds": 301})), "tooLarge");
    assert_eq!(refusal(json!({"variant": "nothing"})), "notFound");
    assert_eq!(refusal(json!({"variant": "chess"})), "conflict");
    assert_eq!(refusal(json!({"variant": "chess-wars"})), "badRequest");
}
