//! Tests of variants by self-play, and their bounds.

use std::ops::ControlFlow;
use std::time::Duration;

use oddchess_engine::{Control, Net};
use oddchess_rules::Variant;
use oddchess_study::{Progress, Settings, Study};

use crate::limits;
use crate::slots::{Full, Slot, Slots};
use crate::web::Visitor;
use crate::wire::{ErrorCode, Failure, StudyReport, StudyRequest};

const USUAL_GAMES: u32 = 300;
const MOST_THREADS: usize = 4;

pub struct Studies(Slots);

impl Default for Studies {
    fn default() -> Self {
        Self(Slots::new(limits::STUDIES, 1))
    }
}

impl Studies {
    pub fn admit(&self, visitor: &Visitor) -> Result<Slot, Failure> {
        self.0.take(visitor.client).map_err(|full| {
            ErrorCode::Busy.because(match full {
                Full::Client => "one address may run one test at a time, and a training counts as one",
                Full::Server => "the server is running all the tests that it can; try again soon",
            })
        })
    }
}

/// Of one test or training.
pub fn threads() -> usize {
    (std::thread::available_parallelism().map_or(1, usize::from) / limits::STUDIES).clamp(1, MOST_THREADS)
}

/// What is to be played, and for how long at most.
pub fn settings(request: &StudyRequest) -> Result<(Settings, Duration), Failure> {
    let (games, mut settings) = (request.games.unwrap_or(USUAL_GAMES), Settings::default());
    let seconds = request.seconds.unwrap_or(limits::STUDY_SECONDS);
    limits::at_most(limits::STUDY_GAMES, "the games of a test", games as usize)?;
    limits::at_most(limits::STUDY_SECONDS as usize, "the seconds of a test", seconds as usize)?;
    (settings.games, settings.seed) = (games.into(), request.seed.unwrap_or(0).into());
    Ok((settings, Duration::from_secs(seconds.into())))
}

/// Plays until the study is complete or the control is stopped. Its threads are as nice as the caller.
pub fn run(
    variant: Variant,
    net: Option<Net>,
    settings: Settings,
    control: &Control,
    tell: impl Fn(Progress),
) -> Result<StudyReport, Failure> {
    let heed = |progress| {
        tell(progress);
        if control.is_stopped() { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
    };
    let study = Study::new(variant, settings, net, control).map_err(Failure::bad)?;
    let report = study.run(threads(), heed).map_err(Failure::bad)?;
    Ok(StudyReport {
        title: report.title().to_owned(),
        verdict: report.verdict().to_owned(),
        warnings: report.warnings().to_vec(),
        is_complete: report.is_complete(),
        is_out_of_time: false,
        html: report.html(),
    })
}
