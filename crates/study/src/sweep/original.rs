//! The inventor's file, and the versions that are made by editing its text.

use oddchess_rules::unstable::{printable, without_looks};
use oddchess_rules::{Problem, Source, Variant, VariantError};
use toml_edit::{DocumentMut, Value};

use super::{SweepError, edit};

/// Finds a file that another extends, as in [`Variant::from_source`]. Its name must hold from any folder.
pub type Opener = dyn Fn(&Source, &str) -> Result<Source, String> + Send + Sync;

/// A key's path, and its new value.
pub type Setting<'a> = (Vec<&'a str>, Value);

/// A game, with the text that its versions are edits of.
pub struct Original {
    pub(super) variant: Variant,
    pub(super) flattened: DocumentMut,
    name: String,
    document: DocumentMut,
    open: Box<Opener>,
}

/// A file that loads. Its compiled rules are not kept, since a thousand of those would fill the memory.
#[derive(Clone, Debug)]
pub struct Version {
    pub name: String,
    pub text: String,
    /// By how many small changes it differs from a game that is to be balanced.
    pub size: usize,
    pub fingerprint: u64,
    /// Of all its rules and its start.
    pub checksum: u32,
    pub seats: Vec<String>,
    /// A seat of each team.
    pub sides: Vec<usize>,
}

impl Original {
    /// A game that was read from this file.
    pub fn from_file(variant: Variant, file: &Source, open: Box<Opener>) -> Result<Self, SweepError> {
        let parsed = |text: &str| text.parse::<DocumentMut>().map_err(|error| SweepError::Text(error.to_string()));
        let (document, flattened) = (parsed(file.text())?, parsed(&variant.to_toml())?);
        Ok(Self { variant, flattened, name: file.name().to_owned(), document, open })
    }

    /// A game whose `text` extends no other file. With none, versions extend it if it is built in, and else copy it.
    pub fn new(variant: Variant, text: Option<&str>) -> Result<Self, SweepError> {
        let text = match text {
            Some(text) => text.to_owned(),
            None if variant.is_built_in() => format!("extends = {}\n", Value::from(&variant.about().name)),
            None => variant.to_toml(),
        };
        let open = Box::new(|_: &Source, _: &str| Err("only built-in games can be extended here".to_owned()));
        Self::from_file(variant, &Source::new("version.toml", &text), open)
    }

    /// The file with some keys set, a word added to its title, and a first line that says what is new.
    pub(super) fn edited(&self, name: &str, word: &str, settings: Vec<Setting>) -> Result<String, SweepError> {
        let (mut document, suffix) = (self.document.clone(), format!(" ({word})"));
        let title = format!("{}{suffix}", self.variant.about().title.trim_end_matches(&suffix));
        for (path, value) in [(vec!["title"], title.into())].into_iter().chain(settings) {
            let refusal = |cause| SweepError::Axis { key: path.join("."), cause };
            edit::set(&mut document, &self.flattened, &path, value).map_err(refusal)?;
        }
        // The version is written to another folder, from which a relative path would lead nowhere.
        let parent =
            document.get("extends").and_then(|it| it.as_str()).filter(|it| it.to_lowercase().ends_with(".toml"));
        if let Some(Ok(parent)) = parent.map(|path| (self.open)(&Source::new(&self.name, ""), path)) {
            edit::set(&mut document, &self.flattened, &["extends"], parent.name().into()).map_err(SweepError::Text)?;
        }
        Ok(format!("# The lab's version: {}\n{document}", printable(name)))
    }

    pub(super) fn load(&self, text: &str) -> Result<Variant, VariantError> {
        Variant::from_source(Source::new(&self.name, text), &self.open)
    }
}

impl Version {
    pub fn new(name: String, text: String, variant: &Variant) -> Self {
        Self {
            name,
            text,
            size: 0,
            fingerprint: variant.fingerprint(),
            checksum: crc32fast::hash(without_looks(&variant.to_toml()).as_bytes()),
            seats: crate::names::seats(variant),
            sides: variant.teams().iter().map(|team| team[0].index()).collect(),
        }
    }
}

/// The first mistake in a line. Its place is left out, since nobody has seen the edited text.
pub fn cause(error: &VariantError) -> String {
    match error {
        VariantError::Invalid(problems) if let Some(first) = problems.first() => in_a_line(first),
        _ => error.to_string(),
    }
}

pub fn in_a_line(problem: &Problem) -> String {
    problem.help.as_ref().map_or_else(|| problem.cause.clone(), |help| format!("{}; {help}", problem.cause))
}
