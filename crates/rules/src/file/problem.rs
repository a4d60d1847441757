//! Mistakes in variant files, and how they are shown.

use std::fmt;
use std::ops::Range;
use std::sync::Arc;

use annotate_snippets::{AnnotationKind, Level, Renderer, Snippet};

/// How serious a [`Problem`] is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Severity {
    /// The variant cannot be played.
    Error,
    /// It can be played, but is probably not what its inventor meant.
    Warning,
}

/// The text of a file, under the name by which messages refer to it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Source {
    name: Arc<str>,
    text: Arc<str>,
}

impl Source {
    /// A source with this name and text. A byte order mark is dropped.
    pub fn new(name: &str, text: &str) -> Self {
        Self { name: name.into(), text: text.trim_start_matches('\u{feff}').into() }
    }

    /// The file's name or path.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// The file's text.
    pub fn text(&self) -> &str {
        &self.text
    }
}

/// A mistake or a doubt at some place in a file. It is displayed with that place underlined.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Problem {
    /// How serious it is.
    pub severity: Severity,
    /// What is wrong.
    pub cause: String,
    /// What might mend it.
    pub help: Option<String>,
    /// How it comes to matter, if it lies in a built-in game that the file extends.
    pub note: Option<String>,
    /// The file that it is in.
    pub source: Source,
    /// The bytes of the file's text that it is about.
    pub bytes: Range<usize>,
}

impl Problem {
    /// An error about some bytes of a file.
    #[doc(hidden)]
    pub fn error(source: &Source, bytes: Range<usize>, cause: impl Into<String>) -> Self {
        let start = source.text.floor_char_boundary(bytes.start);
        let bytes = start..source.text.ceil_char_boundary(bytes.end.max(start));
        Self { severity: Severity::Error, cause: cause.into(), help: None, note: None, source: source.clone(), bytes }
    }

    /// Adds "did you mean", if one of the names is close to what was written.
    #[doc(hidden)]
    pub fn suggest<'a>(&mut self, written: &str, names: impl IntoIterator<Item = &'a str>) -> &mut Self {
        if let Some(name) = closest(written, names) {
            self.help = Some(format!("did you mean `{name}`?"));
        }
        self
    }

    /// Adds advice, unless there is some already.
    #[doc(hidden)]
    pub fn advise(&mut self, help: impl Into<String>) -> &mut Self {
        self.help.get_or_insert_with(|| help.into());
        self
    }

    /// The line on which it starts, from 1.
    pub fn line(&self) -> usize {
        self.before().matches('\n').count() + 1
    }

    /// The column in which it starts, in characters from 1.
    pub fn column(&self) -> usize {
        self.before().chars().rev().take_while(|&letter| letter != '\n').count() + 1
    }

    fn before(&self) -> &str {
        self.source.text.get(..self.bytes.start).unwrap_or_default()
    }

    /// The message with the text underlined, in a terminal's colours or without.
    pub fn render(&self, colour: bool) -> String {
        let level = if self.severity == Severity::Error { Level::ERROR } else { Level::WARNING };
        let bytes = if self.source.text.get(self.bytes.clone()).is_some() { self.bytes.clone() } else { 0..0 };
        // The renderer disarms ASCII's control characters, but not Latin-1's. Their stand-in has as many bytes.
        let text = self.source.text().replace(|letter: char| letter.is_control() && !letter.is_ascii(), "¿");
        let snippet =
            Snippet::source(text).path(printable(self.source.name())).annotation(AnnotationKind::Primary.span(bytes));
        let mut group = level.primary_title(printable(&self.cause)).element(snippet);
        if let Some(help) = &self.help {
            group = group.element(Level::HELP.message(printable(help)));
        }
        if let Some(note) = &self.note {
            group = group.element(Level::NOTE.message(printable(note)));
        }
        if colour { Renderer::styled() } else { Renderer::plain() }.render(&[group])
    }
}

impl fmt::Display for Problem {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.render(false))
    }
}

/// Why a variant could not be loaded.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum VariantError {
    /// No built-in game has this name.
    #[error("there is no built-in game called `{}`{}", printable(.name), did_you_mean(.closest.as_deref()))]
    Unknown {
        /// The name that was asked for.
        name: String,
        /// The built-in name that is most like it, if any is.
        closest: Option<String>,
    },
    /// The file has mistakes: all that could be found, in order.
    #[error("{}", .0.iter().map(Problem::to_string).collect::<Vec<_>>().join("\n\n"))]
    Invalid(Vec<Problem>),
}

fn did_you_mean(name: Option<&str>) -> String {
    name.map(|name| format!("; did you mean `{name}`?")).unwrap_or_default()
}

/// Users' text with control characters made harmless to a terminal.
pub fn printable(text: &str) -> String {
    text.chars().map(|letter| if letter.is_control() { '\u{fffd}' } else { letter }).collect()
}

/// The name that `written` is most likely a misspelling of.
pub(crate) fn closest<'a>(written: &str, names: impl IntoIterator<Item = &'a str>) -> Option<&'a str> {
    let written: String = written.to_lowercase().chars().take(64).collect();
    let distances = names.into_iter().map(|name| (strsim::damerau_levenshtein(&written, &name.to_lowercase()), name));
    let (distance, name) = distances.min_by_key(|&(distance, _)| distance)?;
    (distance <= name.len().max(written.len()).div_ceil(3) && distance < name.len()).then_some(name)
}
