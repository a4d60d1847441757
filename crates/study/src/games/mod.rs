//! The terms of each game of a study, which follow from its place alone.

mod course;
mod handicap;
mod imbalance;
pub mod ladder;
mod opening;
mod pair;
mod play;
mod samples;
mod summary;
mod usage;

use oddchess_engine::Control;
use oddchess_table::Setup;
use rand::{RngCore, SeedableRng};
use rand_chacha::ChaCha8Rng;

pub use course::Course;
pub use handicap::Handicap;
pub use imbalance::{unit_kind, varied_kinds};
pub use play::{array, longest_game};
pub use samples::{Samples, Shelf, winners};
pub use summary::{Detail, Entry, Summaries, Summary, UNFINISHED, games_of};
pub use usage::special_rules;

use super::plan::{Key, Task};
use super::{Study, StudyError};
use imbalance::Imbalances;
use ladder::Strength;
use play::Terms;

/// In a shuffled game so many games share an array, which shows how much the array decides.
pub const GAMES_OF_ARRAY: u32 = 8;

/// The independent uses of a job's random numbers.
#[derive(Clone, Copy)]
enum Draw {
    Array,
    Opening,
    Play,
}

pub struct Director<'a> {
    study: &'a Study,
    imbalances: std::sync::OnceLock<Imbalances>,
}

impl<'a> Director<'a> {
    pub fn new(study: &'a Study) -> Self {
        Self { study, imbalances: Default::default() }
    }

    /// Plays a game, given the earlier ones of its job. `None` if it was stopped.
    pub fn play(&self, key: Key, earlier: &[Summary], control: &Control) -> Result<Option<Entry>, StudyError> {
        let (study, settings) = (self.study, self.study.settings());
        let (variant, rungs) = (&study.variant, ladder::rungs(settings.nodes));
        let shared = match key.task {
            Task::Balance | Task::Strength(_) => Key { job: key.job / GAMES_OF_ARRAY, ..key },
            Task::Skill => Key { game: 0, ..key },
            _ => key,
        };
        let opening_seed = self.seed(if key.task == Task::Skill { shared } else { key }, Draw::Opening);
        let mut start = settings.start(variant, self.seed(shared, Draw::Array))?;
        let odds = match key.task {
            Task::Balance | Task::Strength(_) => settings.odds.first(),
            Task::Odds(index) => settings.odds.get(usize::from(index)),
            _ => None,
        };
        let handicap = odds.map(|odds| Handicap::new(&start, odds)).transpose()?;
        let nodes = match key.task {
            Task::Strength(index) => settings.other_strengths()[usize::from(index)],
            _ => settings.nodes,
        };
        let (mut strengths, mut summary) = (vec![Strength::full(nodes); variant.seats().len()], Summary::default());
        match (key.task, &handicap) {
            (Task::Skill, _) => {
                for seat in &variant.teams()[usize::from(key.game)] {
                    strengths[seat.index()] = Strength::full(2 * settings.nodes);
                }
            }
            (Task::Values, _) => {
                start =
                    self.imbalances.get_or_init(|| Imbalances::new(&study.start)).draw(&start, key.job, opening_seed);
            }
            (Task::Ladder, _) => summary.rungs = ladder::pairing(key.job, rungs.len()).to_vec(),
            (Task::Odds(_), Some(handicap)) => {
                summary.rungs = ladder::walk(earlier, handicap.giver, rungs.len()).to_vec()
            }
            _ => {}
        }
        strengths.iter_mut().zip(&summary.rungs).for_each(|(strength, &rung)| *strength = rungs[rung]);

        let mut setup = Setup::new(variant.clone());
        (setup.start, setup.seed) = (Some(start), opening_seed);
        setup.odds = handicap.map(|handicap| handicap.odds).unwrap_or_default();
        setup.tags.set("Event", event(key.task));
        setup.tags.set("Round", format!("{}.{}", key.job + 1, key.game + 1));
        let terms = Terms {
            key,
            setup,
            strengths,
            seed: self.seed(key, Draw::Play),
            nodes,
            net: study.net.clone(),
            is_shuffled: study.is_shuffled(),
        };
        if variant.has_two_boards() { terms.play_pair(summary, control) } else { terms.play(summary, control) }
    }

    fn seed(&self, key: Key, draw: Draw) -> u64 {
        // All odds share a number, so that the games at each do not depend on which others are measured.
        let task = match key.task {
            Task::Balance => 0,
            Task::Skill => 1,
            Task::Values => 2,
            Task::Ladder => 3,
            Task::Odds(_) => 4,
            Task::Strength(index) => 5 + u64::from(index),
        };
        let mut random = ChaCha8Rng::seed_from_u64(self.study.settings().seed);
        random.set_stream(task << 48 | (draw as u64) << 40 | u64::from(key.game) << 32 | u64::from(key.job));
        // Seeds are written into records, where short ones read better.
        random.next_u64() >> 16
    }
}

fn event(task: Task) -> &'static str {
    match task {
        Task::Balance => "Study: balance",
        Task::Skill => "Study: skill",
        Task::Values => "Study: piece values",
        Task::Ladder => "Study: ladder",
        Task::Odds(_) => "Study: odds",
        Task::Strength(_) => "Study: balance at another strength",
    }
}
