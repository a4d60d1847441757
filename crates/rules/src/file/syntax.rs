//! TOML's own errors, worded for someone who is no programmer.

use super::{Problem, Source};

const CURLY_QUOTES: &str = "“”‘’„‚«»″′";
const NO_BREAK_SPACES: &str = "\u{a0}\u{202f}\u{2007}";

pub fn problem(source: &Source, error: &toml::de::Error) -> Problem {
    let mut problem = Problem::error(source, error.span().unwrap_or(0..0), error.message());
    let text = source.text();
    let line_start = text[..problem.bytes.start].rfind('\n').map_or(0, |index| index + 1);
    let line = text[line_start..].lines().next().unwrap_or_default();
    let written = &text[problem.bytes.clone()];
    let flag = match written.to_ascii_lowercase().as_str() {
        "true" | "yes" | "on" => Some("true"),
        "false" | "no" | "off" => Some("false"),
        _ => None,
    };
    if problem.cause.contains("recurs") {
        problem.cause = "lists and tables are nested too deeply here".to_owned();
    } else if let Some((index, odd)) = stray_typography(line) {
        let (cause, help) = match NO_BREAK_SPACES.contains(odd) {
            true => ("a no-break space is not a space in TOML".to_owned(), "type an ordinary space"),
            false => (format!("curly quotes ({odd}) are not quotes in TOML"), "use straight quotes: \""),
        };
        problem = Problem::error(source, line_start + index..line_start + index + odd.len_utf8(), cause);
        problem.advise(help);
    } else if let Some(flag) = flag.filter(|_| line.contains('=') && !problem.cause.contains("duplicate")) {
        let fault = if written.eq_ignore_ascii_case(flag) { "must be in lower case" } else { "is not a value in TOML" };
        problem.cause = format!("`{written}` {fault}");
        problem.advise(format!("did you mean `{flag}`?"));
    } else if problem.cause.contains("duplicate key") {
        problem.cause = format!("`{written}` is written twice");
        problem.advise("a file gives each key and each [table] once; join the two, or remove one");
    } else if line.trim_start().starts_with(';') || line.trim_start().starts_with("//") {
        problem.advise("a comment starts with #");
    } else if line.trim_start().starts_with("```") {
        problem.cause = "a Markdown fence is not part of a TOML file".to_owned();
        problem.advise("remove this line");
    } else if line.trim_start().starts_with('[') && written.starts_with(':') {
        problem.advise("this looks like a Fairy-Stockfish file; name it FILE.ini, and load it as FILE.ini:SECTION");
    } else if line.contains('\\') && line.trim_start().starts_with("extends") {
        problem.advise("a backslash is special in \"double\" quotes; write the path with / or in 'single' quotes");
    } else if problem.cause.contains("must be quoted") {
        problem.cause = "text must be in quotes".to_owned();
        problem.advise("write it \"like this\"");
    }
    problem
}

/// A word processor's quote or space that stands where TOML's should. In closed quotes or a comment it is only text.
fn stray_typography(line: &str) -> Option<(usize, char)> {
    let mut letters = line.char_indices();
    while let Some((index, letter)) = letters.next() {
        match letter {
            '#' => return None,
            '"' | '\'' if line[index + 1..].contains(letter) => drop(letters.find(|&(_, next)| next == letter)),
            // Text that is never closed may have been closed with a curly quote.
            '"' | '\'' => {
                return line.trim_end().char_indices().next_back().filter(|&(_, last)| CURLY_QUOTES.contains(last));
            }
            _ if CURLY_QUOTES.contains(letter) || NO_BREAK_SPACES.contains(letter) => return Some((index, letter)),
            _ => {}
        }
    }
    None
}
