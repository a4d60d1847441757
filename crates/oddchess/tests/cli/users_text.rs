//! Users' text cannot steer the terminal that shows it.

use crate::folder::{Folder, Run};

/// It would retitle the window, clear the screen in two ways, and turn the rest of the line round.
const STEERING: &str = "\u{1b}]0;x\u{7}\u{1b}[2J\u{9b}2J\u{202e}";

fn assert_harmless(folder: &Folder, line: &str, input: &str, shown: &str) {
    // As on a terminal, where nothing is stripped for want of colour.
    let mut command = folder.command(line);
    command.env("CLICOLOR_FORCE", "1");
    let Run { out, err, .. } = Run::of(command, input);
    let text = out + &err;
    let colours = text.split('\u{1b}').skip(1).map(|rest| rest.strip_prefix('[').unwrap_or("?"));
    let mut endings = colours.map(|rest| rest.chars().find(|&sign| !sign.is_ascii_digit() && sign != ';'));
    assert!(endings.all(|ending| ending == Some('m')), "`{line}` wrote {text:?}");
    assert!(!text.contains(['\u{7}', '\u{9b}', '\u{202e}']), "`{line}` wrote {text:?}");
    assert!(text.contains(shown), "`{line}` does not show {shown}: {text:?}");
}

#[test]
fn a_variants_words_are_harmless() {
    let folder = Folder::new();
    let escaped: String = STEERING.chars().map(|sign| format!("\\u{:04x}", u32::from(sign))).collect();
    let about = ["title", "description", "inventor"].map(|key| format!("{key} = \"Odd{escaped}\"\n")).concat();
    folder.write("odd.toml", format!("{about}extends = \"losalamos\"\n"));
    for line in [
        "check odd.toml",
        "rules odd.toml",
        "play odd.toml",
        "lab odd.toml --games 20 --nodes 50 --parts balance --threads 1",
        "train odd.toml --minutes 0.002 --shard 1/2 --threads 1",
    ] {
        assert_harmless(&folder, line, "", "Odd");
    }
    for table in ["pieces", "zones", "armies"] {
        folder.write("odd.toml", format!("extends = \"chess\"\n[{table}]\n\"odd{escaped}\" = \"d4\" # {STEERING}\n"));
        assert_harmless(&folder, "rules odd.toml", "", "odd");
    }
    folder.write("odd.ini", format!("[odd{STEERING}:chess]\nkey{STEERING} = 1\n"));
    assert_harmless(&folder, "import odd.ini", "", "odd");
    assert_harmless(&folder, "uci odd.ini", "uci\nquit\n", "uciok");
}

#[test]
fn names_and_moves_are_harmless() {
    let folder = Folder::new();
    let games = format!("[White \"Ada{STEERING}\"]\n[Black \"Ben\"]\n\n1. e4 {{{STEERING}}} 1-0\n\n");
    folder.write("odd.pgn", &games);
    folder.write("bad.pgn", format!("[Variant \"Odd{STEERING}\"]\n\n*\n\n1. e4 Odd{STEERING} *\n"));
    folder.write("odd.csv", format!("white,black,result,odds\nAda{STEERING},Ben,1-0,rook{STEERING}\n"));
    assert_harmless(&folder, "replay odd.pgn --stakes per-game", "", "Ada");
    assert_harmless(&folder, "replay bad.pgn", "", "Odd");
    assert_harmless(&folder, "play --resume odd.pgn", "pgn\n", "Ada");
    assert_harmless(&folder, "rate odd.pgn odd.csv", "", "Ada");
    assert_harmless(&folder, &format!("play chess --players human:Ada{},human", "\u{1b}[2J"), STEERING, "Ada");
    assert_harmless(&folder, &format!("show chess --moves Odd{STEERING}"), "", "Odd");
    assert_harmless(&folder, &format!("show chess --fen Odd{STEERING}"), "", "FEN");
    assert_harmless(&folder, &format!("check Odd{STEERING}.toml"), "", "Odd");
    assert_harmless(&folder, "uci", &format!("Odd{STEERING}\nposition startpos moves Odd{STEERING}\nquit\n"), "Odd");
    assert_harmless(&folder, "xboard", &format!("Odd{STEERING}\nusermove Odd{STEERING}\nquit\n"), "Odd");
}
