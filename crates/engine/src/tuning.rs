//! The numbers that were chosen and not derived: the search's margins and the evaluation's weights. Each can be set by
//! its name, so that a match can try it and a tuner can move it.

use std::ops::RangeInclusive;

use oddchess_rules::unstable::Rules;

use crate::eval::Weights;
use crate::search::Margins;

/// Declares a struct of whole numbers, each with its default and the range in which it is safe.
macro_rules! tunables {
    ($(#[$doc:meta])* $table:ident { $($(#[$about:meta])* $name:ident = $default:literal in $range:expr,)* }) => {
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub struct $table {
            $($(#[$about])* pub $name: i32,)*
        }

        impl $table {
            pub const DEFAULT: Self = Self { $($name: $default,)* };

            pub fn entries(&mut self) -> Vec<$crate::tuning::Tunable<'_>> {
                vec![$($crate::tuning::Tunable { name: stringify!($name), value: &mut self.$name, range: $range },)*]
            }
        }
    };
}
pub(crate) use tunables;

/// One number of a table.
pub struct Tunable<'a> {
    /// The name of its field.
    pub name: &'static str,
    /// The field.
    pub value: &'a mut i32,
    /// What it may be set to.
    pub range: RangeInclusive<i32>,
}

/// All tables.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Tuning {
    /// The search's.
    pub margins: Margins,
    /// The rule-derived evaluation's, in a duel.
    pub weights: Weights,
    /// The same among more than two armies. Their names begin with [`Self::MANY`].
    pub many_weights: Weights,
}

/// Why a number cannot be set.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum TuningError {
    /// The name is unknown.
    #[error("no margin or weight has this name; `oddchess tunables` lists them")]
    Unknown,
    /// The value is no number in this range.
    #[error("expected a whole number from {} to {}", .0.start(), .0.end())]
    OutOfRange(RangeInclusive<i32>),
}

impl Tuning {
    /// What tells the name of a weight for more than two armies.
    pub const MANY: &str = "many.";

    /// Those that hold in a game.
    pub fn weights_for(&self, rules: &Rules) -> Weights {
        if rules.is_duel() { self.weights } else { self.many_weights }
    }

    /// Sets a number from its text.
    pub fn set(&mut self, name: &str, text: &str) -> Result<(), TuningError> {
        let (name, weights, margins) = match name.strip_prefix(Self::MANY) {
            Some(name) => (name, &mut self.many_weights, Vec::new()),
            None => (name, &mut self.weights, self.margins.entries()),
        };
        let mut entries = margins.into_iter().chain(weights.entries());
        let Tunable { value, range, .. } = entries.find(|entry| entry.name == name).ok_or(TuningError::Unknown)?;
        *value = text.parse().ok().filter(|number| range.contains(number)).ok_or(TuningError::OutOfRange(range))?;
        Ok(())
    }
}

impl Default for Tuning {
    fn default() -> Self {
        Self { margins: Margins::DEFAULT, weights: Weights::DEFAULT, many_weights: Weights::MANY }
    }
}
