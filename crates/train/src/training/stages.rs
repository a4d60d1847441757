//! The stages of a round, and the closing match.

use std::ops::ControlFlow;
use std::time::{Duration, Instant};

use oddchess_arena::{Contest, Contestant, Tally};
use oddchess_engine::{Control, Net, unstable};

use super::Training;
use crate::fit::Fitter;
use crate::library::{Intake, Library};
use crate::progress::Reporter;
use crate::schedule::Schedule;
use crate::{Stage, TrainError, primer};

/// The openings of a test, each played from both sides. Its games are learned from like any others.
const TEST_OPENINGS: u64 = 200;
/// Fewer decide nothing, however short the time.
const FEWEST_OPENINGS: u64 = 10;
/// After so many games without one position to learn from, there will be none.
const BARREN_GAMES: u64 = 2_000;
/// The time for a move in the closing match, and its most games.
const MEASURING_TIME: Duration = Duration::from_millis(2);
const MEASURING_GAMES: u64 = 2_000;

impl Training {
    /// The best net plays itself. `goes_on` gets the number of new positions.
    pub(super) fn play(
        &self,
        library: &mut Library,
        reporter: &mut Reporter,
        goes_on: impl Fn(usize) -> bool,
    ) -> Result<(), TrainError> {
        let (mut added, mut games) = (0, 0);
        let is_barren = |games, positions| positions == 0 && games >= BARREN_GAMES;
        while goes_on(added) && !reporter.summary.is_interrupted {
            let intake = self.self_play(reporter, |intake: &Intake, new| {
                games += new.len() as u64;
                goes_on(added + intake.positions()) && !is_barren(games, added + intake.positions())
            })?;
            added += intake.positions();
            library.take(intake)?;
            if is_barren(games, added) {
                return Err(TrainError::NothingToLearn);
            }
        }
        Ok(())
    }

    /// `None` if it was broken off, or there is nothing to learn from.
    pub(super) fn fit(
        &self,
        library: &Library,
        fitter: &mut Fitter,
        schedule: &Schedule,
        reporter: &mut Reporter,
    ) -> Result<Option<Net>, TrainError> {
        let (positions, time) = (library.positions(), schedule.fitting_time());
        if positions == 0 || reporter.summary.is_interrupted {
            return Ok(None);
        }
        if fitter.is_blank {
            let primer = primer::samples(&self.variant, &self.archive.files()?, self.origin.as_ref())?;
            fitter.prime(&primer, time / 2, || reporter.tick(Stage::Fitting));
            if reporter.summary.is_interrupted {
                return Ok(None);
            }
        }
        let layers = fitter.fit(&library.window(), time, || reporter.tick(Stage::Fitting));
        let origin = self.origin.as_ref().map(|net| match net.inherited_from() {
            Some(parent) => format!(", beginning from the net of {parent}"),
            None => format!(", beginning from {net}"),
        });
        let (nodes, origin) = (self.settings.nodes, origin.unwrap_or_default());
        let history = format!("fitted to {positions} positions of self-play at {nodes} nodes a move{origin}");
        Ok(layers.map(|layers| unstable::net(&self.variant, layers, history)).transpose()?)
    }

    /// A test that was cut short must leave no doubt, if a net is to be replaced.
    pub(super) fn has_won(&self, tally: &Tally) -> bool {
        let is_enough = tally.rounds >= if self.best.is_some() { TEST_OPENINGS } else { FEWEST_OPENINGS };
        (if is_enough { tally.score().value } else { tally.score().low }) > 0.5
    }

    /// A candidate's results against the best so far, at equal nodes.
    pub(super) fn test(
        &self,
        library: &mut Library,
        candidate: &Net,
        schedule: &Schedule,
        reporter: &mut Reporter,
    ) -> Result<Tally, TrainError> {
        let (nets, mut tally, since) = ([Some(candidate.clone()), self.best.clone()], Tally::new(2), Instant::now());
        let intake = self.record(&nets, self.settings.threads.max(1), (reporter, Stage::Testing), |_, games| {
            if let [first, second] = games {
                let scores = [first.result, 1.0 - second.result].map(f64::from);
                scores.into_iter().for_each(|score| tally.count(score));
                tally.add_round(scores.iter().sum::<f64>() / 2.0);
            }
            let has_time = since.elapsed() < schedule.testing_time();
            tally.rounds < if has_time { TEST_OPENINGS } else { FEWEST_OPENINGS } && !schedule.is_overdue()
        })?;
        library.take(intake)?;
        Ok(tally)
    }

    /// The tests flatter the nets that pass them, and charge nothing for a net's time. This match does neither.
    pub(super) fn measure(&self, schedule: &Schedule, reporter: &mut Reporter) -> Result<Option<Tally>, TrainError> {
        if self.best.is_none() || reporter.summary.is_interrupted {
            return Ok(None);
        }
        let mut players = [self.best.clone(), None].map(Contestant::computer);
        players.iter_mut().for_each(|player| player.pace.time = Some(MEASURING_TIME));
        let (mut contest, end) = (Contest::new(self.variant.clone(), players)?, schedule.end_of_measuring());
        (contest.games, contest.threads, contest.seed) = (MEASURING_GAMES, self.settings.threads, self.settings.seed);
        let tally = contest.run(&Control::default(), |game, tally| {
            let has_enough = game.number % 2 == 0 && tally.rounds >= FEWEST_OPENINGS && Instant::now() >= end;
            if reporter.tick(Stage::Measuring) && !has_enough {
                ControlFlow::Continue(())
            } else {
                ControlFlow::Break(())
            }
        })?;
        Ok(Some(tally).filter(|_| !reporter.summary.is_interrupted))
    }
}
