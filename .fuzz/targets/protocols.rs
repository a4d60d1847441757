//! Any bytes as commands to the engine. The first line chooses between UCI and XBoard.
#![no_main]

use std::io::Cursor;

use oddchess_protocols::{Files, serve};
use oddchess_rules::Variant;

/// The built-in games, compiled only once.
struct Compiled;

impl Files for Compiled {
    fn list(&self, _: &str) -> Result<Vec<(String, String)>, String> {
        Err("no files".into())
    }

    fn load(&self, name: &str) -> Result<Variant, String> {
        oddchess_fuzz::games().iter().find(|game| game.about().name == name).cloned().ok_or("no such game".into())
    }
}

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let lines = bytes.split(|&byte| byte == b'\n').filter(|line| is_bounded(&String::from_utf8_lossy(line)));
    // `quit` ends any search that is still under way.
    let script = lines.chain([&b"quit\n"[..]]).collect::<Vec<_>>().join(&b'\n');
    let mut replies = Vec::new();
    serve(None, Cursor::new(script), &mut replies, &Compiled, &[]).expect("nothing fails");
    let replies = String::from_utf8(replies).expect("the replies are text");
    assert!(!replies.contains(|letter: char| letter.is_control() && letter != '\n'), "{replies:?}");
});

/// False for the commands that rightly take long or much memory, or that open a file.
fn is_bounded(line: &str) -> bool {
    let line = line.to_lowercase();
    let has = |words: &[&str]| words.iter().any(|word| line.contains(word));
    let mut numbers = line.split(|letter: char| !letter.is_ascii_digit());
    let is_small = numbers.all(|number| matches!(number, "" | "0" | "1" | "2"));
    !has(&["evalfile"]) && (is_small || !has(&["perft", "hash", "threads", "memory", "cores"]))
}
