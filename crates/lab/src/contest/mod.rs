//! A match: its terms, and the threads that play it.

mod arena;
mod opening;
mod played;

use std::collections::BTreeMap;
use std::ops::ControlFlow;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::sync::mpsc;
use std::thread;
use std::time::Duration;

use oddchess_rules::{Game, Position, Variant};
use oddchess_table::{Setup, SetupError};

pub use played::{Forfeit, Played};

use crate::{Contestant, Fault, Pace, Sprt, Tally, players};
use arena::Arena;

/// A match between two contestants. It is played in rounds that share an opening, in which the first contestant takes
/// each side once and the second takes all the others.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Contest {
    /// The rules.
    pub variant: Variant,
    /// The results are the first one's.
    pub contestants: [Contestant; 2],
    /// The most games to play (default 100). It is rounded up to whole rounds.
    pub games: u64,
    /// The limits of a contestant who has none of his own (default: 0.1 seconds a move).
    pub pace: Option<Pace>,
    /// The positions that the rounds start from, in turn. With none, it is the variant's start.
    pub starts: Vec<Position>,
    /// How many random moves open each round (default 4).
    pub opening_plies: usize,
    /// Decides the openings, arrays, tosses and whatever the players do at random.
    pub seed: u64,
    /// How many games are played at once (default 1).
    pub concurrency: usize,
    /// How long a program may be silent beyond its time before it counts as hung (default 30 seconds).
    pub patience: Duration,
    /// Ends the match once it has decided.
    pub sprt: Option<Sprt>,
}

/// Why a match cannot be played.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum ContestError {
    /// A contestant fails before the first game.
    #[error("{name} {fault}")]
    Unfit {
        /// His name.
        name: String,
        /// What went wrong.
        fault: Fault,
    },
    /// The terms give no game.
    #[error(transparent)]
    Setup(#[from] SetupError),
    /// The system refuses a thread.
    #[error("cannot play that many games at once: {0}")]
    Threads(#[from] std::io::Error),
}

impl Contest {
    /// A match with the default terms.
    pub fn new(variant: Variant, contestants: [Contestant; 2]) -> Self {
        let (starts, patience) = (Vec::new(), Duration::from_secs(30));
        Self {
            variant,
            contestants,
            games: 100,
            pace: None,
            starts,
            opening_plies: 4,
            seed: 0,
            concurrency: 1,
            patience,
            sprt: None,
        }
    }

    /// Plays the match. `report` sees each game in order, with the results so far, and can end the match.
    /// With no limits on time and one thread for each player, the games do not depend on how many are played at once.
    pub fn run(&self, mut report: impl FnMut(&Played, &Tally) -> ControlFlow<()>) -> Result<Tally, ContestError> {
        self.audition()?;
        let mut tally = Tally::new(self.sides().len());
        let (rounds, next) = (self.games.div_ceil(tally.sides as u64), &AtomicU64::new(0));
        thread::scope(|scope| {
            // Leaving this block closes the channel, which is what stops the threads.
            let (sender, finished) = mpsc::channel();
            for sender in std::iter::repeat_n(sender, self.concurrency.max(1)) {
                thread::Builder::new().spawn_scoped(scope, move || {
                    let mut arena = Arena::new(self);
                    let mut mine =
                        std::iter::repeat_with(|| next.fetch_add(1, Relaxed)).take_while(|&round| round < rounds);
                    mine.all(|round| sender.send((round, arena.play_round(round))).is_ok())
                })?;
            }
            let mut early = BTreeMap::new();
            for (round, games) in finished {
                early.insert(round, games?);
                while let Some(games) = early.remove(&(tally.rounds.len() as u64)) {
                    if self.count(&games, &mut tally, &mut report).is_break() {
                        return Ok(tally);
                    }
                }
            }
            Ok(tally)
        })
    }

    fn count(
        &self,
        round: &[Played],
        tally: &mut Tally,
        report: &mut impl FnMut(&Played, &Tally) -> ControlFlow<()>,
    ) -> ControlFlow<()> {
        tally.rounds.push(round.iter().map(|game| game.share).sum::<f64>() / round.len() as f64);
        for game in round {
            tally.count(game.score);
            game.forfeits.iter().for_each(|forfeit| tally.forfeits[forfeit.contestant] += 1);
            report(game, tally)?;
        }
        self.sprt.and_then(|sprt| sprt.decision(tally)).map_or(ControlFlow::Continue(()), |_| ControlFlow::Break(()))
    }

    /// A mistyped path, or a game that a program lacks, is an error and not a hundred lost games.
    fn audition(&self) -> Result<(), ContestError> {
        let game = Game::new(self.setup(0).position().map_err(SetupError::from)?);
        for (index, contestant) in self.contestants.iter().enumerate() {
            let player = players::start(&contestant.brain, &self.variant, self.patience);
            let begun = player.and_then(|mut player| player.begin(&game, self.pace(index), 0));
            begun.map_err(|fault| ContestError::Unfit { name: contestant.name.clone(), fault })?;
        }
        Ok(())
    }

    fn sides(&self) -> Vec<u8> {
        let mut teams: Vec<_> = self.variant.seats().iter().map(|seat| seat.team).collect();
        teams.sort_unstable();
        teams.dedup();
        teams
    }

    fn pace(&self, index: usize) -> Pace {
        let contestant = &self.contestants[index];
        let usual =
            Pace { time: Some(Duration::from_millis(100)).filter(|_| !contestant.limits_itself()), ..Pace::default() };
        Some(contestant.pace).filter(|&own| own != Pace::default()).or(self.pace).unwrap_or(usual)
    }

    fn setup(&self, round: u64) -> Setup {
        let mut setup = Setup::new(self.variant.clone());
        // Matches with neighbouring seeds must not share their rounds.
        setup.seed = self.seed.wrapping_mul(1_000_003).wrapping_add(round);
        setup.start = self.starts.get(round as usize % self.starts.len().max(1)).cloned();
        setup.tags.set("Event", "Engine match");
        setup
    }
}
