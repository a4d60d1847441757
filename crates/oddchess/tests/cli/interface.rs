//! The commands and options that have been released, and their man pages and completions.

use crate::folder::{Folder, commands};

/// A line for each command, with its options. A released one is never removed.
const RELEASED: &str = include_str!("data/released-options.txt");

fn options(help: &str) -> Vec<&str> {
    let rows = help.lines().map(str::trim_start).filter(|row| row.starts_with("--"));
    rows.filter_map(|row| row.split([' ', '.']).next()).collect()
}

#[test]
fn every_released_option_is_still_offered() {
    let folder = Folder::new();
    for line in RELEASED.lines().filter(|line| cfg!(feature = "server") || !line.starts_with("serve")) {
        let (command, released) = line.split_once(':').unwrap();
        let help = folder.run(&format!("{command} -h")).ok();
        for option in released.split_whitespace() {
            assert!(options(&help).contains(&option), "`{command}` has lost {option}");
        }
    }
}

#[test]
fn every_option_is_in_its_man_page_and_is_completed() {
    let folder = Folder::new();
    folder.run("man --out pages").ok();
    let scripts = ["bash", "zsh", "fish"].map(|shell| folder.run(&format!("completions {shell}")).ok());
    assert_eq!(folder.run("man").ok(), folder.read("pages/oddchess.1"));
    for command in commands().iter().filter(|&command| command != "help") {
        let page = folder.read(&format!("pages/oddchess-{command}.1")).replace("\\-", "-");
        for option in options(&folder.run(&format!("{command} -h")).ok()) {
            assert!(page.contains(option), "the page of `{command}` lacks {option}");
            assert!(scripts.iter().all(|script| script.contains(&option[2..])), "{option} is not completed");
        }
    }
    assert!(scripts[0].contains("knight-relay"));
}
