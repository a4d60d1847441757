//! Lines: `[name:parent]`, `key = value` and comments.

use std::ops::Range;

use oddchess_rules::{Problem, Severity, Source};

/// Some text of the file, and where it stands.
#[derive(Clone, Debug)]
pub struct Word {
    pub text: String,
    pub bytes: Range<usize>,
}

#[derive(Clone, Debug)]
pub struct Entry {
    pub key: Word,
    pub value: Word,
}

#[derive(Clone, Debug)]
pub struct Section {
    pub name: Word,
    pub parent: Option<Word>,
    /// The comment lines right above its header.
    pub notes: Vec<String>,
    pub entries: Vec<Entry>,
    /// Its lines that could not be read.
    pub problems: Vec<Problem>,
}

/// In bytes, without its comment.
const LONGEST_LINE: usize = 4096;
/// The format has about 330 keys.
const MOST_ENTRIES: usize = 1000;
const COMMENT_SIGNS: [char; 2] = ['#', ';'];

pub fn sections(source: &Source) -> Vec<Section> {
    let (mut sections, mut notes, mut stray) = (Vec::<Section>::new(), Vec::new(), None);
    // Files that were joined together have a byte order mark in the middle.
    for line in source.text().lines().map(|line| line.trim_start_matches('\u{feff}').trim()) {
        let content = line.split(COMMENT_SIGNS).next().unwrap_or(line).trim_end();
        if content.is_empty() && !line.is_empty() {
            notes.push(line.trim_start_matches(COMMENT_SIGNS).trim().to_owned());
            continue;
        }
        let notes = std::mem::take(&mut notes);
        match (sections.last_mut(), content.split_once('=')) {
            _ if content.is_empty() => {}
            _ if content.starts_with('[') => sections.push(header(source, content, notes)),
            (Some(section), _) if section.entries.len() + section.problems.len() >= MOST_ENTRIES => {
                if section.entries.len() + section.problems.len() == MOST_ENTRIES {
                    let cause = format!("a section is limited to {MOST_ENTRIES} lines, comments apart");
                    section.problems.push(mistake(source, content, &cause));
                }
            }
            (Some(section), _) if content.len() > LONGEST_LINE => {
                section.problems.push(mistake(source, content, &too_long()));
            }
            (Some(section), Some((key, value))) => {
                section.entries.push(Entry { key: word(source, key), value: word(source, value) });
            }
            (Some(section), None) => {
                let mut problem = mistake(source, content, "this line is not `key = value`");
                problem.advise("a comment begins with `#`");
                section.problems.push(problem);
            }
            (None, Some(_)) => stray = stray.or(Some(content)),
            (None, None) => {}
        }
    }
    if let Some((first, line)) = sections.first_mut().zip(stray) {
        let mut problem = mistake(source, line, "this line comes before any section, so it has no effect");
        problem.severity = Severity::Warning;
        first.problems.push(problem);
    }
    sections
}

fn header(source: &Source, line: &str, notes: Vec<String>) -> Section {
    let (inside, rest) = line[1..].split_once(']').map_or((&line[1..], None), |(inside, rest)| (inside, Some(rest)));
    let (name, parent) = inside.split_once(':').map_or((inside, None), |(name, parent)| (name, Some(parent)));
    let problem = match rest {
        None => Some(mistake(source, line, "the `]` is missing")),
        Some(rest) if !rest.is_empty() => Some(mistake(source, rest, "only a comment may follow a section's header")),
        _ if line.len() > LONGEST_LINE => Some(mistake(source, line, &too_long())),
        _ if name.trim().is_empty() => Some(mistake(source, line, "a section needs a name, as in `[mygame:chess]`")),
        _ => None,
    };
    Section {
        name: word(source, name),
        parent: parent.map(|parent| word(source, parent)).filter(|parent| !parent.text.is_empty()),
        notes,
        entries: Vec::new(),
        problems: problem.into_iter().collect(),
    }
}

/// The bytes of `whole` that `part`, a slice of it, takes up.
pub fn bytes_of(whole: &str, part: &str) -> Range<usize> {
    let start = part.as_ptr().addr() - whole.as_ptr().addr();
    start..start + part.len()
}

fn word(source: &Source, part: &str) -> Word {
    Word { text: part.trim().to_owned(), bytes: bytes_of(source.text(), part.trim()) }
}

fn too_long() -> String {
    format!("a line is limited to {LONGEST_LINE} bytes")
}

fn mistake(source: &Source, part: &str, cause: &str) -> Problem {
    Problem::error(source, word(source, part).bytes, cause)
}
