use oddchess_rules::Problem;

use crate::file::{LARGEST_FILE, MOST_SECTIONS};

/// Why a file or a section could not be loaded.
#[derive(Clone, Debug, thiserror::Error)]
#[non_exhaustive]
pub enum IniError {
    /// The file has more than a mebibyte, or more than 2,000 sections.
    #[error("an .ini file is limited to {LARGEST_FILE} bytes and {MOST_SECTIONS} sections")]
    TooLarge,
    /// The file has no section at all.
    #[error("there is no game in it; each begins with a line such as `[mygame:chess]`")]
    Empty,
    /// The file has no section of this name.
    #[error("there is no section `{}`; {}", .name.escape_debug(), .help.escape_debug())]
    #[non_exhaustive]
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
