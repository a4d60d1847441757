//! `oddchess import`, and `FILE.ini:SECTION` as a variant.

use std::fs;
use std::path::Path;

use assert_cmd::cargo::cargo_bin_cmd;

const GAMES: &str = "[greedy:chess]\nmustCapture = true\n[ducky:duck]\n[../up:gardner]\n";

/// The exit status, standard output and standard error.
fn run(folder: &Path, arguments: &[&str]) -> (i32, String, String) {
    let output = cargo_bin_cmd!("oddchess").current_dir(folder).args(arguments).output().expect("oddchess runs");
    let text = |bytes| String::from_utf8(bytes).expect("UTF-8");
    (output.status.code().expect("an exit status"), text(output.stdout), text(output.stderr))
}

#[test]
fn a_section_is_a_variant_in_any_encoding() {
    let folder = tempfile::tempdir().unwrap();
    let wide = format!("\u{feff}{GAMES}").encode_utf16().flat_map(u16::to_le_bytes).collect::<Vec<_>>();
    fs::write(folder.path().join("games.INI"), wide).unwrap();
    let (status, out, _) =
        run(folder.path(), &["show", "games.INI:greedy", "--json", "--every-ply", "--moves", "e4 d5"]);
    assert_eq!((status, out.lines().count()), (0, 3));
    assert!(out.lines().last().unwrap().contains(r#""legal":["e4d5"]"#));
    let (status, _, errors) = run(folder.path(), &["show", "games.INI"]);
    assert!(status == 1 && errors.contains("games.INI:greedy"), "{errors}");
}

#[test]
fn import_writes_what_it_can_and_keeps_edits() {
    let folder = tempfile::tempdir().unwrap();
    let (folder, import) = (folder.path(), ["import", "games.ini:greedy", "--out", "out"]);
    fs::write(folder.join("games.ini"), GAMES).unwrap();
    let (status, out, errors) = run(folder, &["import", "games.ini", "--out", "out"]);
    assert_eq!((status, out.replace('\\', "/").as_str()), (1, "out/greedy.toml\nout/up.toml\n"));
    assert!(errors.contains("games.ini:3:8") && errors.contains("`wallingRule`"), "{errors}");
    assert_eq!(run(folder, &["perft", "out/greedy.toml", "1", "--moves", "e4 d5"]).1.trim(), "1");
    assert_eq!(run(folder, &import).0, 0);

    let path = folder.join("out/greedy.toml");
    fs::write(&path, "# edited").unwrap();
    let (status, _, errors) = run(folder, &import);
    assert!(status == 1 && errors.contains("--force"), "{errors}");
    assert_eq!(fs::read_to_string(&path).unwrap(), "# edited");
    assert_eq!(run(folder, &[&import[..], &["--force"]].concat()).0, 0);
    assert!(fs::read_to_string(&path).unwrap().contains("forced = true"));
}

#[test]
fn check_points_its_warnings_at_the_ini_file() {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("one.ini"), "[quick:chess]\ncustomPiece1 = z:Z\ncastling = true\ncastling = false\n")
        .unwrap();
    let (status, out, errors) = run(folder.path(), &["check", "one.ini"]);
    assert!(status == 0 && out.contains("with 2 warnings"), "{out}{errors}");
    assert!(errors.contains("one.ini:2:") && errors.contains("one.ini:3:") && !errors.contains(".toml"), "{errors}");
}
