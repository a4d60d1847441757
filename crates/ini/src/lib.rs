//! Fairy-Stockfish's `variants.ini` files as oddchess variants. A section is translated into the text of a variant
//! file, which is then loaded like any other. What cannot be played exactly is refused. The crate does no I/O.
//!
//! ```
//! use oddchess_ini::IniFile;
//! use oddchess_rules::Source;
//!
//! let file = IniFile::parse(&Source::new("mine.ini", "[greedy:chess]\nmustCapture = true"))?;
//! let game = file.import("greedy")?;
//! assert!(game.toml.contains("forced = true"));
//! assert_eq!(game.variant.start().legal_moves().len(), 20);
//! # Ok::<(), oddchess_ini::IniError>(())
//! ```

mod betza;
mod keys;
mod report;
mod settings;
mod slots;
mod syntax;
mod translate;
mod value;

use std::sync::LazyLock;

use oddchess_rules::{Problem, Source, Variant};

use report::{Place, Report};
use settings::Settings;
use syntax::Section;

/// The size of the largest file that is read, in bytes.
pub const LARGEST_FILE: usize = 1024 * 1024;
const LONGEST_CHAIN: usize = 64;
/// The parent of a section that names none.
const BLANK: &str = "(blank)";

static PARENTS: LazyLock<Vec<Section>> =
    LazyLock::new(|| syntax::sections(&Source::new("parents.ini", include_str!("../parents.ini"))));

/// A `variants.ini` file, split into its sections. Each is judged only when it is imported.
#[derive(Clone, Debug)]
pub struct IniFile {
    source: Source,
    sections: Vec<Section>,
}

/// A section as an oddchess game.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Import {
    /// The game.
    pub variant: Variant,
    /// Its variant file, which depends on no other.
    pub toml: String,
    /// What is probably not as its inventor meant, or not as Fairy-Stockfish plays it.
    pub warnings: Vec<Problem>,
}

/// Why a file or a section could not be loaded.
#[derive(Clone, Debug, thiserror::Error)]
#[non_exhaustive]
pub enum IniError {
    /// The file is larger than [`LARGEST_FILE`].
    #[error("an .ini file is limited to {LARGEST_FILE} bytes")]
    TooLarge,
    /// The file has no section at all.
    #[error("there is no game in it; each begins with a line such as `[mygame:chess]`")]
    Empty,
    /// The file has no section of this name.
    #[error("there is no section `{}`; {}", .name.escape_debug(), .help.escape_debug())]
    NoSection {
        /// The name that was asked for.
        name: String,
        /// The closest name, or some of those that there are.
        help: String,
    },
    /// The section has mistakes, or rules that oddchess lacks: all that could be found, in order.
    #[error("{}", .0.iter().map(Problem::to_string).collect::<Vec<_>>().join("\n\n"))]
    Refused(Vec<Problem>),
}

impl IniFile {
    /// Splits a file into sections.
    pub fn parse(source: &Source) -> Result<Self, IniError> {
        if source.text().len() > LARGEST_FILE {
            return Err(IniError::TooLarge);
        }
        let source = Source::new(source.name(), &source.text().replace("\r\n", "\n").replace('\r', "\n"));
        let sections = syntax::sections(&source);
        if sections.is_empty() { Err(IniError::Empty) } else { Ok(Self { source, sections }) }
    }

    /// The names of its sections, in order and each once.
    pub fn names(&self) -> Vec<&str> {
        let mut seen = std::collections::HashSet::new();
        self.sections.iter().map(|section| section.name.text.as_str()).filter(|name| seen.insert(*name)).collect()
    }

    /// Translates and loads one section. Letter case matters only between names that differ in nothing else.
    pub fn import(&self, name: &str) -> Result<Import, IniError> {
        let index = self.find(name)?;
        let section = &self.sections[index];
        let mut report = Report::new(&self.source, section.name.bytes.clone());
        self.check_name(index, &mut report);
        let settings = self.settings(index, &mut report).filter(|_| !report.has_errors());
        let loaded = settings.and_then(|settings| translate::load(section, &settings, &mut report));
        match loaded {
            Some((variant, toml)) => Ok(Import { variant, toml, warnings: report.finish() }),
            None => Err(IniError::Refused(report.finish())),
        }
    }

    fn find(&self, name: &str) -> Result<usize, IniError> {
        let names = || self.sections.iter().map(|section| section.name.text.as_str());
        let found = names().position(|known| known == name);
        found.or_else(|| names().position(|known| known.eq_ignore_ascii_case(name))).ok_or_else(|| {
            let more = if self.sections.len() > 8 { " and more" } else { "" };
            let some = || format!("it has {}{more}", names().take(8).collect::<Vec<_>>().join(", "));
            let closest = Problem::error(&self.source, 0..0, "").suggest(name, names()).help.take();
            IniError::NoSection { name: name.to_owned(), help: closest.unwrap_or_else(some) }
        })
    }

    fn check_name(&self, index: usize, report: &mut Report) {
        let name = &self.sections[index].name;
        if let Some(twin) = self.sections[index + 1..].iter().find(|other| other.name.text == name.text) {
            report.warn(
                &Place::at(twin.name.bytes.clone()),
                format!("`{}` is defined again; the first counts", name.text),
            );
        }
        if standard_parent(&name.text).is_some() {
            let cause = format!("Fairy-Stockfish has its own `{}`, and would ignore this section", name.text);
            report.warn(&Place::at(name.bytes.clone()), cause);
        }
    }

    /// Applies a section's ancestors and then the section itself.
    fn settings(&self, mut index: usize, report: &mut Report) -> Option<Settings> {
        let mut own = vec![&self.sections[index]];
        while let Some(parent) = &self.sections[index].parent
            && let Some(earlier) = self.sections[..index].iter().position(|other| other.name.text == parent.text)
        {
            if own.len() == LONGEST_CHAIN {
                report.refuse(&report.header(), format!("inheritance is limited to {LONGEST_CHAIN} sections"));
                return None;
            }
            index = earlier;
            own.push(&self.sections[index]);
        }
        let eldest = &self.sections[index];
        let (name, anchor) = match &eldest.parent {
            Some(parent) => (parent.text.as_str(), Place::inherited(parent.bytes.clone(), Some(&parent.text))),
            None => (BLANK, Place::inherited(eldest.name.bytes.clone(), None)),
        };
        let Some(parent) = standard_parent(name) else {
            let names = || self.sections[..index].iter().chain(PARENTS.iter()).map(|other| other.name.text.as_str());
            let problem = report.refuse(&Place::at(anchor.value), format!("there is no game `{name}` to inherit from"));
            if self.sections[index + 1..].iter().any(|later| later.name.text == name) {
                problem.advise("a parent must come earlier in the file");
            } else {
                problem.suggest(name, names());
            }
            return None;
        };
        let standard = std::iter::successors(Some(parent), |child| standard_parent(&child.parent.as_ref()?.text));
        let mut settings = Settings::default();
        for section in standard.collect::<Vec<_>>().into_iter().rev() {
            settings.apply(section, Some(&anchor), report);
        }
        own.into_iter().rev().for_each(|section| settings.apply(section, None, report));
        Some(settings)
    }
}

fn standard_parent(name: &str) -> Option<&'static Section> {
    PARENTS.iter().find(|section| section.name.text == name)
}
