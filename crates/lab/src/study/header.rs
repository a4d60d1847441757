//! What makes a study the one that it is. It is the first line of every journal.

use oddchess_engine::{Control, Net};
use oddchess_rules::Variant;
use serde::{Deserialize, Serialize};

use super::Settings;
use super::games::special_rules;
use super::probe::Probe;

/// The version of journals and of a report's JSON. It also stands for the way in which jobs are laid out and played.
pub const FORMAT: u32 = 1;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Header {
    pub format: u32,
    pub name: String,
    pub settings: Settings,
    pub evaluation: String,
    pub engine: String,
    pub probe: Probe,
    /// The rules whose use a game counts, in the order of its counts.
    pub special_rules: Vec<String>,
    /// The variant file, depending on no other.
    pub rules: String,
}

impl Header {
    pub fn new(variant: &Variant, mut settings: Settings, net: Option<&Net>, control: &Control) -> Self {
        settings.parts.sort_unstable();
        settings.parts.dedup();
        Self {
            format: FORMAT,
            name: variant.about().name.clone(),
            evaluation: oddchess_nets::name(net),
            engine: env!("CARGO_PKG_VERSION").to_owned(),
            probe: Probe::new(variant, &settings, net, control),
            special_rules: special_rules(variant).map(|rule| rule.name.to_owned()).collect(),
            rules: variant.to_toml(),
            settings,
        }
    }

    pub fn fingerprint(&self) -> u32 {
        checksum(&serde_json::to_string(self).unwrap_or_default())
    }

    /// How another header differs from this one, if it does.
    pub fn difference(&self, other: &Self) -> Option<String> {
        let (ours, theirs) = (serde_json::json!(self.settings), serde_json::json!(other.settings));
        let mut settings = ours.as_object().into_iter().flatten();
        if self.rules != other.rules {
            Some("its rules are different".to_owned())
        } else if let Some((name, value)) = settings.find(|&(name, value)| theirs[name] != *value) {
            Some(format!("its setting `{name}` is {}, not {value}", theirs[name]))
        } else if self.evaluation != other.evaluation {
            Some(format!("its evaluation is `{}`, not `{}`", other.evaluation, self.evaluation))
        } else {
            ((&self.engine, &self.probe, &self.special_rules) != (&other.engine, &other.probe, &other.special_rules))
                .then(|| "it was played by another version of the engine".to_owned())
        }
    }
}

/// FNV-1a. The standard library's hash may change between releases, and this one is stored.
pub fn checksum(text: &str) -> u32 {
    text.bytes().fold(0x811c_9dc5, |hash, byte| (hash ^ u32::from(byte)).wrapping_mul(0x0100_0193))
}
