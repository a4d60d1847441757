//! How the commands make, find and refuse nets.

use std::fs;
use std::path::Path;

use oddchess_engine::{Net, unstable};
use oddchess_nets::Nets;
use oddchess_rules::Variant;

use crate::folder::{Folder, Run};

const SHIPPED: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../nets/shipped");

fn assert_says(home: &Folder, arguments: &str, input: &str, (status, words): (i32, &str)) {
    let Run { status: found, out, err } = home.feed(arguments, input);
    let text = out + &err;
    assert!(found == status && text.contains(words), "{arguments} ended with {found} and lacks `{words}`:\n{text}");
}

#[test]
fn every_command_finds_the_shipped_net_and_says_so() {
    let home = Folder::new();
    let odds = "extends = \"chess\"\nstart = \"rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/R1BQKBNR\"";
    home.write("odds.toml", odds);
    for (arguments, input) in [
        ("analyse chess --depth 1", ""),
        ("analyse odds.toml --depth 1", ""),
        ("play knightmate", "quit\n"),
        ("lab chess knightmate --games 2 --nodes 1 --parts balance", ""),
        ("match reverse nodes=1 random --games 2", ""),
        ("uci", "setoption name UCI_Variant value de-vasa\ngo depth 1\n"),
        ("xboard", "accepted debug\nnew\nsd 1\ngo\n"),
    ] {
        assert_says(&home, arguments, input, (0, "the shipped net "));
    }
    for (arguments, input) in [
        ("analyse shatranj --depth 1", ""),
        ("analyse chess --depth 1 --net none", ""),
        ("lab chess torpedo --games 2 --nodes 1 --parts balance", ""),
        ("match chess nodes=1,net=none random --games 2", ""),
        ("uci", "setoption name EvalFile value none\ngo depth 1\n"),
        ("xboard", "accepted debug\noption EvalFile=none\nnew\nsd 1\ngo\n"),
    ] {
        let Run { out, err, .. } = home.feed(arguments, input);
        let text = out + &err;
        assert!(text.contains("the rules alone") && !text.contains("shipped"), "{arguments}:\n{text}");
    }
}

#[test]
fn a_damaged_net_and_one_for_other_rules_are_refused() {
    let home = Folder::new();
    let (home, mut bytes) = (&home, fs::read(Path::new(SHIPPED).join("chess.net")).unwrap());
    home.write("sound", &bytes);
    assert_says(home, "analyse torpedo --net sound", "", (1, "trained on other rules (those of Chess"));
    bytes[5000] ^= 1;
    home.write("mine.net", &bytes);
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
    assert_eq!(fs::read(home.path("mine.net")).unwrap(), bytes);
}

#[test]
fn a_net_that_has_been_trained_is_found_and_inherited_until_the_aim_changes() {
    let home = Folder::new();
    let (home, rules) = (&home, "extends = \"losalamos\"\ncapture.forced = true\nend.bare = { result = \"win\" }\n");
    home.write("small.toml", rules);
    let text = home.run("train small.toml --rounds 1 --nodes 1 --window 40000 --threads 1 --minutes 1").ok();
    assert!(text.contains("Nets kept: 1") && text.contains(" Elo (") && !text.contains("--net"), "{text}");
    assert_says(home, "analyse small.toml --depth 1", "", (0, "Evaluation: the net "));
    home.write("small.toml", format!("{rules}end.stalemate = \"win\""));
    assert_says(home, "analyse small.toml --depth 1", "", (0, ", inherited from small"));
    home.write("small.toml", rules.replace("win", "loss"));
    assert_says(home, "analyse small.toml --depth 1", "", (0, "Evaluation: the rules alone"));
}

#[test]
fn a_net_from_another_start_does_not_displace_the_plain_games() {
    let (home, chess) = (Folder::new(), Variant::built_in("chess").unwrap());
    let text = "title = \"Chess\"\nextends = \"chess\"\nstart = \"rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/R1BQKBNR\"";
    let (home, at_odds) = (&home, Variant::from_toml("odds.toml", text).unwrap());
    home.write("odds.toml", text);
    assert_ne!(oddchess_nets::usual_path(&chess), oddchess_nets::usual_path(&at_odds));
    let shipped = Nets::Shipped.find(&chess).unwrap().unwrap();
    let store = |variant: &Variant, name: &str| {
        let net = unstable::net(variant, unstable::layers(&shipped).unwrap().clone(), name.to_owned()).unwrap();
        home.write(name, net.to_bytes());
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

#[test]
fn a_small_change_is_played_and_trained_from_its_parents_net() {
    let home = Folder::new();
    for arguments in ["analyse torpedo --depth 1", "train torpedo --shard 1/1 --minutes 0.001 --threads 1"] {
        assert_says(&home, arguments, "", (0, "inherited from Chess"));
    }
    let study = "lab torpedo --parts balance --games 6 --nodes 16 --strengths 16 --json";
    assert_says(&home, study, "", (0, "a net trained on this game or a similar one"));
}

#[test]
fn margins_and_weights_are_listed_set_and_fitted() {
    let home = Folder::new();
    let table = |arguments: &str| serde_json::from_str::<serde_json::Value>(&home.run(arguments).ok()).unwrap();
    let (listed, play) = (table("tunables"), |player| {
        table(&format!("match chess {player} net=none --nodes 300 --games 4 --also atomic --json"))
    });
    let usual = listed["margins"]["futility_margin"]["value"].as_i64().unwrap();
    let mixed = play(format!("net=none,tune.futility_margin={usual}"));
    assert_eq!((mixed["parts"][1]["variant"].as_str(), mixed["games"].as_u64()), (Some("atomic"), Some(4)));
    assert_says(&home, "match chess tune.futility_margin=1 random", "", (2, "expected a whole number from 30 to 200"));
    assert_says(&home, "match chess tune.luck=1 random", "", (2, "no margin or weight has this name"));
    assert_says(&home, "match chess random random --also chess-wars", "", (1, "the same number of sides"));

    home.run("train losalamos --out a.net --shard 1/1 --minutes 0.05 --nodes 1 --threads 1").ok();
    let fitted = table("tunables --steps 1 --fit losalamos=a.net.games");
    assert!(fitted["margins"] == listed["margins"] && fitted["weights"] != listed["weights"]);
    assert_eq!(fitted["weights"]["alarm_for_blast"], listed["weights"]["alarm_for_blast"], "nothing explodes there");
    assert_eq!(fitted["many_weights"], listed["many_weights"]);
}

#[test]
fn more_than_two_armies_have_weights_of_their_own() {
    let home = Folder::new();
    let table = |arguments: &str| serde_json::from_str::<serde_json::Value>(&home.run(arguments).ok()).unwrap();
    assert_says(&home, "match chess tune.many.futility_margin=90 random", "", (2, "no margin or weight has this name"));

    home.run("train four-player --out a.net --shard 1/1 --minutes 0.05 --nodes 1 --threads 1").ok();
    let (listed, fitted) = (table("tunables"), table("tunables --steps 1 --fit four-player=a.net.games"));
    assert!(fitted["weights"] == listed["weights"] && fitted["many_weights"] != listed["many_weights"]);
}
