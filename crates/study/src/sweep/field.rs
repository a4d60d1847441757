//! The versions that enter a race, as they are gathered.

use oddchess_engine::Control;
use oddchess_rules::Variant;
use serde::Serialize;

use super::SweepError;
use super::original::{Original, Version};
use crate::Settings;

/// A version that is no game.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct Refusal {
    /// What was changed.
    pub name: String,
    /// Why it does not load.
    pub cause: String,
}

pub struct Field<'a> {
    pub original: &'a Original,
    pub settings: &'a Settings,
    pub control: &'a Control,
    pub most: usize,
    pub versions: Vec<Version>,
    pub refused: Vec<Refusal>,
}

impl Field<'_> {
    pub fn admit(&mut self, name: String, text: String, loaded: Result<Variant, String>) -> Result<(), SweepError> {
        let starts = |variant: Variant| match self.settings.start(&variant, 0) {
            Ok(start) if start.outcome().is_some() => Err("the game is over at its start".to_owned()),
            Ok(_) => Ok(variant),
            Err(error) => Err(error.to_string()),
        };
        match loaded.and_then(starts) {
            Ok(variant) => self.versions.push(Version::new(name, text, &variant)),
            Err(cause) => self.refused.push(Refusal { name, cause }),
        }
        if self.control.is_stopped() { Err(SweepError::Stopped) } else { Ok(()) }
    }
}
