//! How the commands make, find and refuse nets.

#![cfg(test)]

use std::fs;
use std::path::Path;

use assert_cmd::cargo::cargo_bin_cmd;
use oddchess_engine::{Net, unstable};
use oddchess_nets::Nets;
use oddchess_rules::Variant;

const SHIPPED: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../nets/shipped");

/// The exit status, and all that was printed. `home` is also the user's folder of nets.
fn run(home: &Path, arguments: &str, input: &str) -> (i32, String) {
    let mut command = cargo_bin_cmd!("oddchess");
    command.args(arguments.split(' ')).current_dir(home).env("ODDCHESS_NETS", home).write_stdin(input);
    let output = command.output().unwrap();
    (output.status.code().unwrap(), String::from_utf8([output.stdout, output.stderr].concat()).unwrap())
}

fn assert_says(home: &Path, arguments: &str, input: &str, (status, words): (i32, &str)) {
    let (found, text) = run(home, arguments, input);
    assert!(found == status && text.contains(words), "{arguments} ended with {found} and lacks `{words}`:\n{text}");
}

#[test]
fn every_command_finds_the_shipped_net_and_says_so() {
    let home = tempfile::tempdir().unwrap();
    let odds = "extends = \"chess\"\nstart = \"rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/R1BQKBNR\"";
    fs::write(home.path().join("odds.toml"), odds).unwrap();
    for (arguments, input) in [
        ("analyse chess --depth 1", ""),
        ("analyse odds.toml --depth 1", ""),
        ("play knightmate", "quit\n"),
        ("lab chess knightmate --games 2 --nodes 1 --parts balance", ""),
        ("match reverse nodes=1 random --games 2", ""),
        ("uci", "setoption name UCI_Variant value de-vasa\ngo depth 1\n"),
        ("xboard", "accepted debug\nnew\nsd 1\ngo\n"),
    ] {
        assert_says(home.path(), arguments, input, (0, "the shipped net "));
    }
    for (arguments, input) in [
        ("analyse torpedo --depth 1", ""),
        ("analyse chess --depth 1 --net none", ""),
        ("lab chess torpedo --games 2 --nodes 1 --parts balance", ""),
        ("match chess nodes=1,net=none random --games 2", ""),
        ("uci", "setoption name EvalFile value none\ngo depth 1\n"),
        ("xboard", "accepted debug\noption EvalFile=none\nnew\nsd 1\ngo\n"),
    ] {
        let (_, text) = run(home.path(), arguments, input);
        assert!(text.contains("the rules alone") && !text.contains("shipped"), "{arguments}:\n{text}");
    }
}

#[test]
fn a_damaged_net_and_one_for_other_rules_are_refused() {
    let home = tempfile::tempdir().unwrap();
    let (home, mut bytes) = (home.path(), fs::read(Path::new(SHIPPED).join("chess.net")).unwrap());
    fs::write(home.join("sound"), &bytes).unwrap();
    assert_says(home, "analyse torpedo --net sound", "", (1, "trained on other rules (those of Chess"));
    bytes[5000] ^= 1;
    fs::write(home.join("mine.net"), &bytes).unwrap();
    let damaged = "mine.net: it is damaged: its checksum is wrong";
    for arguments in
        ["analyse chess", "play chess", "lab chess", "match chess oddchess random", "train chess --out mine.net"]
    {
        assert_says(home, arguments, "", (1, damaged));
    }
    assert_says(home, "analyse torpedo --net mine.net", "", (1, damaged));
    assert_says(home, "match torpedo net=mine.net random", "", (1, damaged));
    assert_says(home, "uci", "go depth 1\n", (0, damaged));
    assert_says(home, "analyse knightmate --depth 1", "", (0, "the shipped net"));
    assert_eq!(fs::read(home.join("mine.net")).unwrap(), bytes);
}

#[test]
fn a_net_that_has_been_trained_is_found_until_the_rules_change() {
    let home = tempfile::tempdir().unwrap();
    let (home, rules) =
        (home.path(), "extends = \"losalamos\"\ncapture.forced = true\nend.bare = { result = \"win\" }\n");
    fs::write(home.join("small.toml"), rules).unwrap();
    let mut train = cargo_bin_cmd!("oddchess");
    let arguments = "train small.toml --rounds 1 --nodes 1 --window 40000 --threads 1 --minutes 1";
    train.args(arguments.split(' ')).current_dir(home).env("ODDCHESS_NETS", home);
    let text = String::from_utf8(train.assert().success().get_output().stdout.clone()).unwrap();
    assert!(text.contains("Nets kept: 1") && text.contains(" Elo (") && !text.contains("--net"), "{text}");
    assert_says(home, "analyse small.toml --depth 1", "", (0, "Evaluation: the net "));
    fs::write(home.join("small.toml"), format!("{rules}end.stalemate = \"win\"")).unwrap();
    assert_says(home, "analyse small.toml --depth 1", "", (0, "Evaluation: the rules alone"));
}

#[test]
fn a_net_from_another_start_does_not_displace_the_plain_games() {
    let (home, chess) = (tempfile::tempdir().unwrap(), Variant::built_in("chess").unwrap());
    let text = "title = \"Chess\"\nextends = \"chess\"\nstart = \"rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/R1BQKBNR\"";
    let (home, at_odds) = (home.path(), Variant::from_toml("odds.toml", text).unwrap());
    fs::write(home.join("odds.toml"), text).unwrap();
    assert_ne!(oddchess_nets::usual_path(&chess), oddchess_nets::usual_path(&at_odds));
    let shipped = Nets::Shipped.find(&chess).unwrap().unwrap();
    let store = |variant: &Variant, name: &str| {
        let net = unstable::net(variant, unstable::weights(&shipped).clone(), name.to_owned()).unwrap();
        fs::write(home.join(name), net.to_bytes()).unwrap();
        net
    };
    let assert_uses =
        |game: &str, net: &Net| assert_says(home, &format!("analyse {game} --depth 1"), "", (0, &net.to_string()));

    assert_uses("odds.toml", &store(&at_odds, "odds.net"));
    assert_uses("chess", &shipped);
    let (plain, newest) = (store(&chess, "plain.net"), store(&at_odds, "renewed.net"));
    assert_uses("chess", &plain);
    assert_uses("odds.toml", &newest);
}
