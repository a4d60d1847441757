//! The rounds of a training.

mod recording;
mod stages;

use std::ops::ControlFlow;
use std::path::{Path, PathBuf};
use std::time::Instant;

use oddchess_arena::files::FileError;
use oddchess_engine::{Net, unstable};
use oddchess_rules::Variant;

use crate::fit::Fitter;
use crate::games::{self, Archive};
use crate::library::Library;
use crate::progress::Reporter;
use crate::schedule::Schedule;
use crate::{Event, Settings, Summary, TrainError};

/// A net's file, and the folder of games beside it.
pub struct Training {
    variant: Variant,
    path: PathBuf,
    settings: Settings,
    archive: Archive,
    best: Option<Net>,
    /// A best net that did not come from these games. Fits begin from it, or what it knows would be lost.
    origin: Option<Net>,
}

impl Training {
    /// Prepares to train the net at `path`. Its games are kept in [`Self::folder`].
    pub fn open(variant: Variant, path: &Path, settings: Settings) -> Result<Self, TrainError> {
        settings.check()?;
        let sides = variant.teams().len();
        if sides != 2 {
            return Err(TrainError::Sides(sides));
        } else if variant.hides() {
            return Err(TrainError::Hidden);
        }
        let own = path.exists().then(|| oddchess_nets::read(path)).transpose()?;
        let in_the_way = |cause| TrainError::InTheWay { path: path.to_owned(), cause };
        own.iter().try_for_each(|net| net.check(&variant)).map_err(in_the_way)?;
        let best = own.map_or_else(|| settings.from.find(&variant), |net| Ok(Some(net)))?;
        let writer = settings.shard.map_or("main".to_owned(), |shard| format!("shard-{shard}").replace('/', "-of-"));
        let archive = Archive::open(&Self::folder(path), &variant, &writer)?;
        let origin = if settings.shard.is_some() { None } else { archive.origin(best.as_ref(), path.exists())? };
        Ok(Self { variant, path: path.to_owned(), settings, archive, best, origin })
    }

    /// The folder for the games of the net at `path`.
    pub fn folder(path: &Path) -> PathBuf {
        path.with_added_extension("games")
    }

    /// The net that a new one has to beat. With none, that is the rule-derived evaluation.
    pub fn best(&self) -> Option<&Net> {
        self.best.as_ref()
    }

    /// Trains until the time is up or `listener` breaks off. Each game and each better net is saved at once.
    pub fn run(&mut self, mut listener: impl FnMut(&Event) -> ControlFlow<()>) -> Result<Summary, TrainError> {
        let mut reporter = Reporter { started: Instant::now(), summary: Summary::default(), listener: &mut listener };
        if self.settings.shard.is_some() {
            self.play_share(&mut reporter)?;
        } else {
            let mut library = Library::new(self.settings.window);
            library.catch_up(&self.variant, self.archive.files()?, &mut reporter)?;
            let mut schedule = reporter.start_clock(self.settings.time);
            self.improve(&mut library, &mut schedule, &mut reporter)?;
            reporter.summary.gain = self.measure(&schedule, &mut reporter)?;
        }
        Ok(Summary { net: self.best.clone(), ..reporter.summary })
    }

    /// A shard only plays, and looks after its own files only.
    fn play_share(&self, reporter: &mut Reporter) -> Result<(), TrainError> {
        // Games of other rules must not be mixed with these, whoever wrote them.
        self.archive.files()?.iter().try_for_each(|path| games::read(&self.variant, path, |_| false))?;
        let mut library = Library::<()>::new(self.settings.window);
        library.catch_up(&self.variant, self.archive.own_files()?, reporter)?;
        let end = reporter.start_clock(self.settings.time).end;
        while Instant::now() < end && !reporter.summary.is_interrupted {
            library.take(self.self_play(reporter, |_, _| Instant::now() < end)?)?;
        }
        Ok(())
    }

    fn improve(
        &mut self,
        library: &mut Library,
        schedule: &mut Schedule,
        reporter: &mut Reporter,
    ) -> Result<(), TrainError> {
        let mut fitter = Fitter::new(&self.variant, self.origin.as_ref().and_then(unstable::layers), &self.settings)?;
        for number in 1..=self.settings.rounds.unwrap_or(u32::MAX) {
            let (since, known) = (Instant::now(), library.positions());
            let quota = Schedule::quota(known, self.settings.window);
            // Games that were waiting when the run began are fitted first.
            if number > 1 || known < quota {
                self.play(library, reporter, |added| schedule.may_play_on(since, added >= quota))?;
                library.catch_up(&self.variant, self.archive.files()?, reporter)?;
            }
            let (fitting, positions) = (Instant::now(), library.positions());
            let Some(candidate) = self.fit(library, &mut fitter, schedule, reporter)? else { break };
            let testing = Instant::now();
            let tally = self.test(library, &candidate, schedule, reporter)?;
            if reporter.summary.is_interrupted {
                break;
            }
            schedule.note_round(testing - fitting, testing.elapsed());
            let is_kept = self.has_won(&tally);
            if is_kept {
                oddchess_table::unstable::save(&self.path, candidate.to_bytes()).map_err(FileError::at(&self.path))?;
                self.best = Some(candidate);
            }
            (reporter.summary.rounds, reporter.summary.kept) = (number, reporter.summary.kept + u32::from(is_kept));
            if !reporter.tell(&Event::Round { number, positions, tally, is_kept }) || !schedule.has_time_for_a_round() {
                break;
            }
        }
        Ok(())
    }
}
