//! Places in the user's file, and the problems found at them.

use std::ops::Range;

use oddchess_rules::{Problem, Severity, Source};

const MOST_PROBLEMS: usize = 50;

/// Where a setting was written. One from a standard parent points at that parent's name in the user's file.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Place {
    /// The key as it was written, if there is one.
    pub key: String,
    pub key_bytes: Range<usize>,
    pub value: Range<usize>,
    pub is_inherited: bool,
    parent: Option<String>,
}

impl Place {
    pub fn at(bytes: Range<usize>) -> Self {
        Self { key_bytes: bytes.clone(), value: bytes, ..Self::default() }
    }

    pub fn inherited(bytes: Range<usize>, parent: Option<&str>) -> Self {
        Self { is_inherited: true, parent: parent.map(str::to_owned), ..Self::at(bytes) }
    }

    /// Some bytes of the value, where the value can be seen.
    pub fn within(&self, part: Range<usize>) -> Self {
        let value = self.value.start + part.start..self.value.start + part.end;
        if self.is_inherited { self.clone() } else { Self { value, ..self.clone() } }
    }

    pub fn of_key(&self) -> Self {
        Self { value: self.key_bytes.clone(), ..self.clone() }
    }

    /// The key in quotes, with where it comes from if the user did not write it.
    pub fn subject(&self) -> String {
        match &self.parent {
            Some(parent) => format!("`{}` (inherited from `{parent}`)", self.key),
            None if self.is_inherited => format!("the default `{}`", self.key),
            None => format!("`{}`", self.key),
        }
    }
}

pub struct Report {
    source: Source,
    header: Range<usize>,
    errors: Vec<Problem>,
    warnings: Vec<Problem>,
}

impl Report {
    pub fn new(source: &Source, header: Range<usize>) -> Self {
        Self { source: source.clone(), header, errors: Vec::new(), warnings: Vec::new() }
    }

    /// The name of the section that is being imported.
    pub fn header(&self) -> Place {
        Place::at(self.header.clone())
    }

    pub fn add(&mut self, problem: Problem) -> &mut Problem {
        let list = if problem.severity == Severity::Error { &mut self.errors } else { &mut self.warnings };
        list.truncate(MOST_PROBLEMS - 1);
        list.push_mut(problem)
    }

    pub fn refuse(&mut self, place: &Place, cause: impl Into<String>) -> &mut Problem {
        self.add(Problem::error(&self.source, place.value.clone(), cause))
    }

    /// Refuses a setting that oddchess has no rule for. `what` is the rule in words.
    pub fn lacks(&mut self, place: &Place, what: &str) -> &mut Problem {
        self.refuse(&place.of_key(), format!("{} is not supported: oddchess has no rule for {what}", place.subject()))
    }

    pub fn warn(&mut self, place: &Place, cause: impl Into<String>) -> &mut Problem {
        let mut problem = Problem::error(&self.source, place.value.clone(), cause);
        problem.severity = Severity::Warning;
        self.add(problem)
    }

    /// Whether as many errors are known as will be shown.
    pub fn is_full(&self) -> bool {
        self.errors.len() >= MOST_PROBLEMS
    }

    pub fn has_errors(&self) -> bool {
        !self.errors.is_empty()
    }

    /// The errors if there are any, and otherwise the warnings: in order of place, each once.
    pub fn finish(self) -> Vec<Problem> {
        let mut problems = if self.has_errors() { self.errors } else { self.warnings };
        problems.sort_by(|a, b| (a.bytes.start, &a.cause).cmp(&(b.bytes.start, &b.cause)));
        problems.dedup();
        problems
    }
}
