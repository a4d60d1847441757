//! Finds the net for a game: a user's own, or one that comes with oddchess.
//!
//! ```
//! use oddchess_engine::{Engine, Options};
//! use oddchess_nets::Nets;
//! use oddchess_rules::Variant;
//!
//! let net = Nets::Shipped.find(&Variant::built_in("knightmate")?)?;
//! assert!(net.is_some());
//! let engine = Engine::new(Options::default().with_net(net));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod folder;

use std::io;
use std::path::{Path, PathBuf};
use std::str::FromStr;

use oddchess_engine::{Net, NetError};
use oddchess_rules::Variant;

pub use folder::{data_folder, folder, read, usual_path};

static SHIPPED: &[&[u8]] = include!(concat!(env!("OUT_DIR"), "/shipped.rs"));

/// Where a game's net is looked for. It is written `auto`, `shipped`, `none` or as the path of a file.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Nets {
    /// The newest in the user's [`folder`], or else the shipped one.
    #[default]
    Auto,
    /// Only among those that come with oddchess.
    Shipped,
    /// Nowhere: the evaluation is derived from the rules alone.
    None,
    /// This one, which must be for the game.
    Given(Net),
}

/// Why the net for a game cannot be used.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum FindError {
    /// Its file cannot be read.
    #[error("cannot read the net {}: {cause}", path.display())]
    Unreadable {
        /// Which.
        path: PathBuf,
        /// Why.
        cause: io::Error,
    },
    /// Its file holds no sound net.
    #[error("cannot use the net {}: {cause}", path.display())]
    Unsound {
        /// Which.
        path: PathBuf,
        /// Why.
        cause: NetError,
    },
    /// It does not fit the game.
    #[error("cannot use the net for {title}: {cause}")]
    Unfit {
        /// The game's title.
        title: String,
        /// Why.
        cause: NetError,
    },
}

impl Nets {
    /// The choices, for people.
    pub const HELP: &str = "The net that corrects the evaluation: a file, `none`, `shipped`, or `auto` for the newest \
        that you have trained on the game and else the shipped one";

    /// The net for a game, if there is one.
    pub fn find(&self, variant: &Variant) -> Result<Option<Net>, FindError> {
        let unfit = |cause| FindError::Unfit { title: variant.about().title.clone(), cause };
        let net = match self {
            Self::Auto => match folder().map(|folder| folder::newest(&folder, variant)).transpose()?.flatten() {
                None => return Self::Shipped.find(variant),
                own => own,
            },
            Self::Shipped => {
                let wanted = Ok(variant.fingerprint());
                let file = SHIPPED.iter().find(|bytes| Net::fingerprint_in(bytes) == wanted);
                file.map(|bytes| Net::from_bytes(bytes)).transpose().map_err(unfit)?
            }
            Self::None => None,
            Self::Given(net) => Some(net.clone()),
        };
        net.iter().try_for_each(|net| net.check(variant)).map_err(unfit)?;
        Ok(net)
    }
}

impl From<Option<Net>> for Nets {
    fn from(net: Option<Net>) -> Self {
        net.map_or(Self::None, Self::Given)
    }
}

impl FromStr for Nets {
    type Err = FindError;

    fn from_str(text: &str) -> Result<Self, FindError> {
        Ok(match text.trim().to_lowercase().as_str() {
            "auto" => Self::Auto,
            "shipped" => Self::Shipped,
            "none" => Self::None,
            _ => Self::Given(read(Path::new(text))?),
        })
    }
}

/// An evaluation in words: `the rules alone`, `the shipped net 1a2b3c4d` or `the net 1a2b3c4d`.
pub fn describe(net: Option<&Net>) -> String {
    let is_shipped = |net: &Net| SHIPPED.iter().any(|bytes| bytes.ends_with(&net.checksum().to_le_bytes()));
    match net {
        None => "the rules alone".to_owned(),
        Some(net) if is_shipped(net) => format!("the shipped {net}"),
        Some(net) => format!("the {net}"),
    }
}

/// An evaluation as JSON and stored studies name it: `rules` or `net 1a2b3c4d`.
pub fn name(net: Option<&Net>) -> String {
    net.map_or_else(|| "rules".to_owned(), Net::to_string)
}
