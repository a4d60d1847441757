//! Many versions of one game, which race until one is left. The race flatters its winner, so an ordinary study of
//! fresh games then gives the figures that count.

mod arrays;
mod axis;
mod balance;
mod changes;
mod course;
mod edit;
mod error;
mod field;
mod forecast;
mod form;
mod ledger;
mod original;
mod race;
mod run;

use std::collections::BTreeMap;
use std::fmt;

use oddchess_engine::{Control, Net};
use oddchess_rules::Variant;

pub use axis::Axis;
pub use error::SweepError;
pub use field::Refusal;

pub use form::{Form, Purpose};
pub use original::{Opener, Original};
pub use race::{Heat, Race, Track};
pub use run::Terms;

use crate::{Part, Settings, Study};
use field::Field;
use original::{Version, cause};

/// The version of a race's journal and of a ranking's JSON. It also stands for the way in which a race is run.
pub(crate) const FORMAT: u32 = 1;
/// The most versions of one sweep.
pub const MOST_VERSIONS: usize = 1000;
/// A game is fair if no side's score is farther than this from its share.
pub(crate) const FAIR: f64 = 0.05;
/// Tells the race's random numbers from those of the fresh games, which have the user's own seed.
const RACE_SEED: u64 = 0x9e37_79b9_7f4a_7c15;

/// Which versions are tried.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub enum Aim {
    /// Every way to give each of some keys one of its values.
    Vary(Vec<Axis>),
    /// The start arrays of a shuffled game.
    Arrays,
    /// Small changes of the start, for fairness alone.
    Balance,
}

/// How far a sweep has come.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Step {
    /// What it is doing.
    pub stage: Stage,
    /// The stage's finished games, or in screening its searches.
    pub played: u64,
    /// All that the stage has.
    pub planned: u64,
}

/// What a sweep is doing. It is displayed as a few words.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Stage {
    /// Searching changed starts.
    Screening,
    /// Racing.
    Heat {
        /// From 1.
        number: usize,
        /// How many are in it.
        versions: usize,
    },
    /// Studying the winner.
    Confirming,
}

impl fmt::Display for Stage {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Screening => f.write_str("Looking at small changes"),
            Self::Heat { number, versions: 1 } => write!(f, "Round {number}, with one version"),
            Self::Heat { number, versions } => write!(f, "Round {number}, with {versions} versions"),
            Self::Confirming => f.write_str("Fresh games of the winner"),
        }
    }
}

/// A game's versions, and how they are to be tried.
pub struct Sweep {
    original: Original,
    aim: Aim,
    /// Those of the winner's study. The race gets up to twice its games.
    settings: Settings,
    versions: Vec<Version>,
    refused: Vec<Refusal>,
    /// How many arrays the game has, if they are what is tried.
    arrays: Option<f64>,
    /// By the fingerprint of the rules.
    nets: BTreeMap<u64, Net>,
}

impl Sweep {
    /// Makes and loads the versions, which play by the rules alone. Keys may give at `most` so many, and of more arrays
    /// so many are drawn by lot.
    pub fn new(
        original: Original,
        aim: Aim,
        settings: Settings,
        most: usize,
        control: &Control,
    ) -> Result<Self, SweepError> {
        settings.check()?;
        if !settings.odds.is_empty() || !settings.parts.contains(&Part::Balance) {
            return Err(SweepError::Settings("versions are tried without odds, and their balance must be measured"));
        } else if !matches!(aim, Aim::Vary(_)) && (settings.shuffles || !settings.lineups.is_empty()) {
            return Err(SweepError::Settings("starts are tried as the file has them, with no shuffle or line-ups"));
        }
        let (most, mut arrays) = (most.min(MOST_VERSIONS), None);
        let mut field =
            Field { original: &original, settings: &settings, control, most, versions: vec![], refused: vec![] };
        match &aim {
            Aim::Vary(axes) => axis::enter(&mut field, axes)?,
            Aim::Arrays => arrays = Some(arrays::enter(&mut field)?),
            Aim::Balance => {
                let variant = &original.variant;
                field.admit("no change".to_owned(), variant.to_toml(), Ok(variant.clone()))?;
            }
        }
        let Field { versions, refused, .. } = field;
        match refused.first() {
            Some(Refusal { name, cause }) if versions.is_empty() => {
                Err(SweepError::NoneLoads { name: name.clone(), cause: cause.clone() })
            }
            _ => Ok(Self { original, aim, settings, versions, refused, arrays, nets: BTreeMap::new() }),
        }
    }

    /// The game that the versions are made from.
    pub fn variant(&self) -> &Variant {
        &self.original.variant
    }

    /// Refuses if a net that is trained on the game would not serve all its versions.
    pub fn check_learning(&self) -> Result<(), SweepError> {
        let cause = "the player can learn the game first only if the versions differ in nothing but their starts";
        let is_alike = self.versions.iter().all(|version| version.fingerprint == self.variant().fingerprint());
        is_alike.then_some(()).ok_or(SweepError::Settings(cause))
    }

    /// Gives each version the net that is found for its rules, if all have their own or all inherit one. Otherwise all
    /// play by the rules alone. Returns the first version's.
    pub fn find_nets<E>(&mut self, find: impl Fn(&Variant) -> Result<Option<Net>, E>) -> Result<Option<Net>, E> {
        let mut nets = BTreeMap::<u64, Net>::new();
        for version in &self.versions {
            if nets.contains_key(&version.fingerprint) {
                continue;
            }
            let is_alike = version.fingerprint == self.variant().fingerprint();
            let variant = if is_alike { Some(self.variant().clone()) } else { self.load(version).ok() };
            let is_inherited = |net: &Net| net.inherited_from().is_some();
            let fits = |net: &Net| nets.values().next().is_none_or(|first| is_inherited(first) == is_inherited(net));
            let Some(net) = variant.map_or(Ok(None), |variant| find(&variant))?.filter(fits) else {
                nets.clear();
                break;
            };
            nets.insert(version.fingerprint, net);
        }
        self.nets = nets;
        Ok(self.versions.first().and_then(|version| self.net(version)))
    }

    fn net(&self, version: &Version) -> Option<Net> {
        self.nets.get(&version.fingerprint).cloned()
    }

    fn load(&self, version: &Version) -> Result<Variant, SweepError> {
        self.original.load(&version.text).map_err(|error| SweepError::Text(cause(&error)))
    }

    /// Only its games are wanted, so its search of the start is skipped.
    fn study_for_race(&self, version: &Version, nodes: u64) -> Result<Study, SweepError> {
        let (mut settings, skipped) = (self.settings.clone(), Control::default());
        (settings.nodes, settings.seed) = (nodes, settings.seed ^ RACE_SEED);
        skipped.stop();
        Ok(Study::new(self.load(version)?, settings, self.net(version), &skipped)?)
    }
}
