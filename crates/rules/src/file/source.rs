//! The text of a file, and where its lines start.

use std::ops::Range;
use std::sync::Arc;

/// The text of a file, under the name by which messages refer to it. Copies are cheap.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Source {
    name: Arc<str>,
    text: Arc<str>,
    /// Kept so that a message costs no more in a long file than in a short one.
    line_starts: Arc<[usize]>,
}

impl Source {
    /// A source with this name and text. A byte order mark is dropped.
    pub fn new(name: &str, text: &str) -> Self {
        let text = text.trim_start_matches('\u{feff}');
        let line_starts = [0].into_iter().chain(text.match_indices('\n').map(|(at, _)| at + 1)).collect();
        Self { name: name.into(), text: text.into(), line_starts }
    }

    /// The file's name or path.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// The file's text.
    pub fn text(&self) -> &str {
        &self.text
    }

    /// The line that a byte is on, from 1.
    pub(super) fn line_of(&self, byte: usize) -> usize {
        self.line_starts.partition_point(|&start| start <= byte)
    }

    /// The bytes of the lines from `first` to `last`, which count from 1.
    pub(super) fn bytes_of_lines(&self, first: usize, last: usize) -> Range<usize> {
        self.line_starts[first - 1]..self.line_starts.get(last).copied().unwrap_or(self.text.len())
    }
}
