//! Who plays in a match, and how long he may think.

mod pace;
mod settings;

use oddchess_engine::{Net, Options};
use oddchess_nets::{FindError, Nets};
use oddchess_protocols::Protocol;
use oddchess_rules::Variant;

pub use pace::Pace;
pub use settings::SettingError;

#[derive(Clone, Debug)]
pub(crate) struct Program {
    pub protocol: Protocol,
    pub path: String,
    pub arguments: Vec<String>,
    pub options: Vec<(String, String)>,
    /// Its name for the game, if that is not ours.
    pub variant: Option<String>,
}

#[derive(Clone, Debug)]
pub(crate) enum Brain {
    Random,
    Own {
        options: Options,
        /// Where its net is yet to be looked for, as `net=` says.
        net: Option<String>,
    },
    Outside(Program),
}

/// A player in a match. It is read from settings with commas between them, which [`Self::HELP`] lists.
#[derive(Clone, Debug)]
pub struct Contestant {
    /// What records and reports call it.
    pub name: String,
    /// Its own limits. With none, it has those of the match.
    pub pace: Pace,
    pub(crate) brain: Brain,
}

impl Contestant {
    /// The computer player at full strength, with a small hash table.
    pub fn computer(net: Option<Net>) -> Self {
        let options = Options::default().with_hash_megabytes(2).with_net(net);
        Self { name: "oddchess".to_owned(), pace: Pace::default(), brain: Brain::Own { options, net: None } }
    }

    /// If it is the computer player and not the reference one: its net, or that it has none.
    pub fn evaluation(&self) -> Option<Option<&Net>> {
        match &self.brain {
            Brain::Own { options, .. } if !options.reference => Some(options.net_in_use()),
            _ => None,
        }
    }

    /// Done once, so that a net which is trained meanwhile does not take over in the middle of a match.
    pub(crate) fn find_net(&mut self, variant: &Variant) -> Result<(), FindError> {
        if let Brain::Own { options, net } = &mut self.brain
            && let Some(choice) = net.take().filter(|_| !options.reference)
        {
            options.net = choice.parse::<Nets>()?.find(variant)?;
        }
        Ok(())
    }

    /// Whether it needs no limits: it does not think, or its level has limits of its own.
    pub(crate) fn limits_itself(&self) -> bool {
        match &self.brain {
            Brain::Random => true,
            Brain::Own { options, .. } => options.level < *Options::LEVELS.end(),
            Brain::Outside(_) => false,
        }
    }
}
