//! What is kept of a game.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::Course;
use crate::Study;
use crate::plan::{Key, Task};

/// The ending of a game that was called off as a draw.
pub const UNFINISHED: &str = "no end";

pub type Summaries = BTreeMap<Key, Summary>;

pub fn games_of(summaries: &Summaries, task: Task) -> impl Iterator<Item = (&Key, &Summary)> {
    summaries.range(Key { task, job: 0, game: 0 }..=Key { task, job: u32::MAX, game: u8::MAX })
}

/// A line of a journal.
#[derive(Debug, Serialize, Deserialize)]
pub struct Entry {
    pub key: Key,
    pub summary: Summary,
    pub pgn: String,
}

/// All that a report needs of a game. It has only its first moves, so it stays small however long the game was.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Summary {
    /// By seat.
    pub scores: Vec<f64>,
    /// By seat, in games on the ladder.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub rungs: Vec<usize>,
    /// In games for piece values, for some quiet positions: by kind, how many more men the first seat had.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub surpluses: Vec<Vec<i32>>,
    /// In games for balance.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub detail: Option<Box<Detail>>,
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Detail {
    pub ending: String,
    /// The moves that players chose, and the legal moves that they chose from.
    pub plies: u32,
    pub choices: u32,
    /// The same in the opening, for the moves that were nearly as good as the best.
    pub opening_plies: u32,
    pub sound_choices: u32,
    /// A checksum of the position after the opening.
    pub opening: u32,
    /// The first move, or in a shuffled game the array.
    pub beginning: String,
    /// By kind.
    pub moves: Vec<u32>,
    pub captures: Vec<u32>,
    /// By the header's special rules.
    pub uses: Vec<u32>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub course: Option<Course>,
}

impl Entry {
    /// Whether it has the shape that reports rely on.
    pub fn fits(&self, study: &Study) -> bool {
        let Summary { scores, rungs, surpluses, detail } = &self.summary;
        let (kinds, rules) = (study.variant.kinds().len(), study.header.special_rules.len());
        let is_whole = |it: &Detail| {
            [it.moves.len(), it.captures.len(), it.uses.len()] == [kinds, kinds, rules]
                && it.course.as_ref().is_none_or(|course| course.fits(&study.variant))
        };
        let has_its_own = match self.key.task {
            Task::Balance => detail.as_deref().is_some_and(is_whole),
            Task::Skill | Task::Strength(_) => true,
            Task::Values => surpluses.iter().all(|surplus| surplus.len() == kinds),
            Task::Ladder | Task::Odds(_) => {
                let count = super::ladder::rungs(study.settings().nodes).len();
                (rungs.len(), scores.len()) == (2, 2) && rungs.iter().all(|&rung| rung < count)
            }
        };
        has_its_own && scores.len() == study.variant.seats().len() && scores.iter().all(|it| (0.0..=1.0).contains(it))
    }
}
