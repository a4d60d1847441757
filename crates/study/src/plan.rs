//! How a study's games are shared out among its parts, and cut into jobs.

use serde::{Deserialize, Serialize};

use super::games::varied_kinds;
use super::{Part, Study};
use oddchess_arena::Shard;

/// The games in one walk along the ladder.
const WALK: u64 = 20;

/// What a job is for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Task {
    Balance,
    Skill,
    Values,
    /// Measures the rungs of the ladder against each other.
    Ladder,
    /// Walks the ladder at the odds with this index.
    Odds(u8),
}

/// A game's place in a study. The games of one job share an opening, or depend on each other's results.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Key {
    pub task: Task,
    pub job: u32,
    pub game: u8,
}

/// One task's part of the study.
struct Share {
    task: Task,
    games: u64,
    games_in_job: u64,
}

pub struct Plan(Vec<Share>);

impl Study {
    pub(super) fn has_values(&self) -> bool {
        self.variant.seats().len() == 2 && !self.variant.has_two_boards() && varied_kinds(&self.start).len() >= 2
    }

    pub(super) fn plan(&self) -> Plan {
        let (settings, sides) = (self.settings(), self.variant.teams().len() as u64);
        let (has, at_odds) = (|part| settings.parts.contains(&part), !settings.odds.is_empty());
        let tasks = [
            (has(Part::Balance), Task::Balance, if at_odds { 2 } else { 9 }, 1),
            (has(Part::Values) && self.has_values(), Task::Values, 9, 1),
            (at_odds, Task::Ladder, 12, 1),
            (has(Part::Skill), Task::Skill, 2, sides),
        ];
        let walks = (0..settings.odds.len()).map(|index| (true, Task::Odds(index as u8), 6, WALK));
        let tasks: Vec<_> = tasks.into_iter().chain(walks).filter(|task| task.0).collect();
        let (mut games_left, mut weight_left) = (settings.games, tasks.iter().map(|task| task.2).sum::<u64>());
        // From the last, so that what rounding leaves goes to tasks of single games.
        let share = |(_, task, weight, games_in_job): (bool, Task, u64, u64)| {
            let fair = games_left * weight / weight_left;
            let games = match task {
                Task::Skill if weight == weight_left => fair.next_multiple_of(sides),
                Task::Skill => fair - fair % sides,
                _ => fair,
            };
            (games_left, weight_left) = (games_left.saturating_sub(games), weight_left - weight);
            Share { task, games, games_in_job }
        };
        Plan(tasks.into_iter().rev().map(share).collect())
    }
}

impl Plan {
    pub fn games(&self) -> u64 {
        self.0.iter().map(|share| share.games).sum()
    }

    pub fn has(&self, key: Key) -> bool {
        let (job, game) = (u64::from(key.job), u64::from(key.game));
        self.0.iter().any(|it| it.task == key.task && game < it.games_in_job && job * it.games_in_job + game < it.games)
    }

    /// The games of a job, which is named by its first.
    pub fn games_of(&self, first: Key) -> impl Iterator<Item = Key> {
        (0..u8::MAX).map(move |game| Key { game, ..first }).take_while(|&key| self.has(key))
    }

    /// A shard's jobs. The tasks are interleaved, so that a study that is cut short has some of each.
    pub fn jobs(&self, shard: Shard) -> Vec<Key> {
        let numbered = self.0.iter().flat_map(|share| {
            let count = share.games.div_ceil(share.games_in_job);
            (0..count).map(move |job| ((job << 32) / count, Key { task: share.task, job: job as u32, game: 0 }))
        });
        let mut jobs: Vec<_> = numbered.skip(shard.number as usize - 1).step_by(shard.count as usize).collect();
        jobs.sort_unstable();
        jobs.into_iter().map(|(_, first)| first).collect()
    }
}
