//! Mistakes in variant files, and how they are shown.

use std::fmt;
use std::ops::Range;

use annotate_snippets::{AnnotationKind, Level, Renderer, Snippet};

use super::Source;
use super::spelling::closest;

/// How serious a [`Problem`] is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Severity {
    /// The variant cannot be played.
    Error,
    /// It can be played, but is probably not what its inventor meant.
    Warning,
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
        let start = source.text().floor_char_boundary(bytes.start);
        let bytes = start..source.text().ceil_char_boundary(bytes.end.max(start));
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
        self.source.line_of(self.bytes.start)
    }

    /// The column in which it starts, in characters from 1.
    pub fn column(&self) -> usize {
        let before = self.source.text().get(..self.bytes.start).unwrap_or_default();
        before.chars().rev().take_while(|&letter| letter != '\n').count() + 1
    }

    /// The message with the text underlined, in a terminal's colours or without.
    pub fn render(&self, colour: bool) -> String {
        let level = if self.severity == Severity::Error { Level::ERROR } else { Level::WARNING };
        let bytes = if self.source.text().get(self.bytes.clone()).is_some() { self.bytes.clone() } else { 0..0 };
        // The line before is not shown, unless the place is the very end of the file.
        let first = (self.source.line_of(bytes.start) - 1).max(1);
        let shown = self.source.bytes_of_lines(first, self.source.line_of(bytes.end));
        let mark = AnnotationKind::Primary.span(bytes.start - shown.start..bytes.end - shown.start);
        // The renderer disarms ASCII's control characters, but not Latin-1's. Their stand-in has as many bytes.
        let text = self.source.text()[shown].replace(|letter: char| letter.is_control() && !letter.is_ascii(), "¿");
        let snippet = Snippet::source(text).line_start(first).path(printable(self.source.name())).annotation(mark);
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
    #[non_exhaustive]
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

/// Whether a character steers a terminal, or turns round the text after it.
pub fn is_steering(letter: char) -> bool {
    letter.is_control() || matches!(letter, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
}

/// Users' text, made harmless to show.
pub fn printable(text: &str) -> String {
    text.replace(is_steering, "\u{fffd}")
}
