//! The studies that are running, and their bounds.

use std::net::IpAddr;
use std::ops::ControlFlow;
use std::sync::{Arc, Mutex, PoisonError, Weak};
use std::time::Instant;

use oddchess_engine::{Control, Net};
use oddchess_lab::study::{Progress, Settings, Study};
use oddchess_rules::Variant;

use crate::limits;
use crate::web::Visitor;
use crate::wire::{ErrorCode, Failure, StudyReport, StudyRequest};

const USUAL_GAMES: u32 = 300;
const MOST_THREADS: usize = 4;

/// The client of each study. An entry counts for as long as its [`Place`] lives.
#[derive(Default)]
pub struct Studies(Mutex<Vec<Weak<Option<IpAddr>>>>);

/// The right to run one study.
pub struct Place {
    _client: Arc<Option<IpAddr>>,
}

impl Studies {
    pub fn admit(&self, visitor: &Visitor) -> Result<Place, Failure> {
        let mut running = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        running.retain(|place| place.strong_count() > 0);
        if visitor.client.is_some() && running.iter().filter_map(Weak::upgrade).any(|client| *client == visitor.client)
        {
            return Err(ErrorCode::Busy.because("one address may run one test at a time"));
        } else if running.len() >= limits::STUDIES {
            return Err(ErrorCode::Busy.because("the server is running all the tests that it can; try again soon"));
        }
        let client = Arc::new(visitor.client);
        running.push(Arc::downgrade(&client));
        Ok(Place { _client: client })
    }
}

pub fn settings(request: &StudyRequest) -> Result<Settings, Failure> {
    let (games, mut settings) = (request.games.unwrap_or(USUAL_GAMES), Settings::default());
    limits::at_most(limits::STUDY_GAMES, "the games of a test", games as usize)?;
    (settings.games, settings.seed) = (games.into(), request.seed.unwrap_or(0).into());
    Ok(settings)
}

impl Place {
    /// Plays until the study is complete, its time is up or a control is stopped. Its threads are as nice as the caller.
    pub fn run(
        self,
        variant: Variant,
        net: Option<Net>,
        settings: Settings,
        controls: [&Control; 2],
        tell: impl Fn(Progress),
    ) -> Result<StudyReport, Failure> {
        let cores = std::thread::available_parallelism().map_or(1, usize::from);
        let (end, is_stopped) = (Instant::now() + limits::STUDY_TIME, || controls.iter().any(|it| it.is_stopped()));
        let heed = |progress| {
            tell(progress);
            if is_stopped() || Instant::now() >= end { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
        };
        let study = Study::new(variant, settings, net, controls[0]).map_err(Failure::bad)?;
        let report = study.run((cores / limits::STUDIES).clamp(1, MOST_THREADS), heed).map_err(Failure::bad)?;
        Ok(StudyReport {
            title: report.title().to_owned(),
            verdict: report.verdict().to_owned(),
            warnings: report.warnings().to_vec(),
            is_complete: report.is_complete(),
            is_out_of_time: !report.is_complete() && !is_stopped(),
            html: report.html(),
        })
    }
}
