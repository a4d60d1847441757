//! Tests of variants by self-play, and their bounds.

use std::ops::ControlFlow;
use std::time::{Duration, Instant};

use oddchess_engine::Control;
use oddchess_rules::Variant;
use oddchess_study::sweep::{Aim, Original, Sweep, SweepError, Terms};
use oddchess_study::{Part, Progress, Ranking, Report, Settings, Study};

use crate::app::App;
use crate::limits;
use crate::slots::{Full, Slot, Slots};
use crate::web::Visitor;
use crate::wire::{BestVersion, ErrorCode, Failure, RulesRef, StudyMessage, StudyReport, StudyRequest};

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

/// A request that is within the bounds.
pub struct Test {
    variant: Variant,
    /// The file that versions are edits of, if there is one, and which are wanted.
    versions: Option<(Option<String>, Aim)>,
    settings: Settings,
    time: Duration,
    learning: Duration,
}

impl Test {
    /// It may block.
    pub fn new(app: &App, request: &StudyRequest) -> Result<Self, Failure> {
        let (games, mut settings) = (request.games.unwrap_or(USUAL_GAMES), Settings::default());
        let (seconds, learning) = (request.seconds.unwrap_or(limits::STUDY_SECONDS), request.learn.unwrap_or(0));
        limits::at_most(limits::STUDY_GAMES, "the games of a test", games as usize)?;
        limits::at_most(limits::STUDY_SECONDS as usize, "the seconds of a test", seconds as usize)?;
        limits::at_most(limits::TRAINING_SECONDS as usize, "the seconds of a training", learning as usize)?;
        (settings.games, settings.seed) = (games.into(), request.seed.unwrap_or(0).into());
        let aim = aim(request)?;
        if matches!(aim, Some(Aim::Balance)) {
            settings.parts = vec![Part::Balance];
        }
        let variant = app.rules(&request.rules)?.variant;
        let text = || match &request.rules {
            RulesRef::Text(text) => Ok(Some(text.replace("\r\n", "\n"))),
            RulesRef::Variant(id) if !variant.is_built_in() => app.store.variant(id).map(|it| it.map(|it| it.source)),
            _ => Ok(None),
        };
        let versions = aim.map(|aim| text().map(|text| (text, aim))).transpose()?;
        let [time, learning] = [seconds, learning].map(|seconds| Duration::from_secs(seconds.into()));
        Ok(Self { variant, versions, settings, time, learning })
    }

    /// How long it may hold its place.
    pub fn longest(&self) -> Duration {
        self.time + if self.learning.is_zero() { Duration::ZERO } else { self.learning + limits::TRAINING_GRACE }
    }

    /// Plays until it is complete, its time is up or the control is stopped. Its threads are as nice as the caller.
    pub fn run(self, app: &App, control: &Control, tell: &dyn Fn(StudyMessage)) -> Result<StudyReport, Failure> {
        let tell = |stage: Option<String>, played: u64, planned: u64| {
            tell(StudyMessage::Progress { played: played as u32, planned: planned as u32, stage });
        };
        let sweep = self.versions.clone().map(|(text, aim)| {
            let original = Original::new(self.variant.clone(), text.as_deref())?;
            let sweep = Sweep::new(original, aim, self.settings.clone(), limits::STUDY_VERSIONS, control)?;
            if self.learning.is_zero() { Ok(sweep) } else { sweep.check_learning().map(|()| sweep) }
        });
        let sweep = sweep.transpose().map_err(refusal)?;
        let learn = |from| {
            let planned = self.learning.as_secs();
            let tell =
                |elapsed: Duration, _| tell(Some("Learning the game".into()), elapsed.as_secs().min(planned), planned);
            tell(Duration::ZERO, 0);
            app.evaluations.trainings.run(self.variant.clone(), from, self.learning, control, tell)
        };
        let learnt =
            (!self.learning.is_zero()).then(|| app.evaluations.origin_for_training(&self.variant).and_then(learn));
        let end = Instant::now() + self.time;
        let mut report = if let Some(mut sweep) = sweep {
            sweep.find_nets(|variant| Ok::<_, Failure>(app.evaluations.net(variant)))?;
            let terms = Terms { threads: threads(), time: Some(self.time), control };
            let ranking = sweep.run(&terms, |step| tell(Some(step.stage.to_string()), step.played, step.planned));
            of_ranking(&ranking.map_err(refusal)?)
        } else {
            let heed = |Progress { played, planned, .. }| {
                tell(None, played, planned);
                if control.is_stopped() || Instant::now() >= end {
                    ControlFlow::Break(())
                } else {
                    ControlFlow::Continue(())
                }
            };
            let net = app.evaluations.net(&self.variant);
            let study = Study::new(self.variant, self.settings, net, control).map_err(Failure::bad)?;
            of_study(&study.run(threads(), heed).map_err(Failure::bad)?)
        };
        let unlearnt = learnt.and_then(Result::err);
        report
            .warnings
            .extend(unlearnt.map(|it| format!("The computer did not learn the game first: {}.", it.message)));
        report.is_out_of_time = !report.is_complete && Instant::now() >= end;
        Ok(report)
    }
}

fn aim(request: &StudyRequest) -> Result<Option<Aim>, Failure> {
    let keys = request.vary.as_deref().unwrap_or_default();
    limits::at_most(limits::VARIED_BYTES, "the bytes of the keys and values", keys.iter().map(String::len).sum())?;
    match (keys, request.arrays == Some(true), request.balance == Some(true)) {
        ([], false, false) => Ok(None),
        ([], true, false) => Ok(Some(Aim::Arrays)),
        ([], false, true) => Ok(Some(Aim::Balance)),
        (_, false, false) => {
            keys.iter().map(|key| key.parse()).collect::<Result<_, _>>().map(Aim::Vary).map(Some).map_err(refusal)
        }
        _ => Err(Failure::bad("a test takes only one of `vary`, `arrays` and `balance`")),
    }
}

fn refusal(error: SweepError) -> Failure {
    if matches!(error, SweepError::TooMany(_)) { ErrorCode::TooLarge.because(error) } else { Failure::bad(error) }
}

fn of_study(report: &Report) -> StudyReport {
    StudyReport {
        title: report.title().to_owned(),
        verdict: report.verdict().to_owned(),
        warnings: report.warnings().to_vec(),
        is_complete: report.is_complete(),
        is_out_of_time: false,
        best: None,
        html: report.html(),
    }
}

fn of_ranking(ranking: &Ranking) -> StudyReport {
    let (fresh, winner) = (ranking.confirmation(), ranking.winner().cloned());
    StudyReport {
        title: ranking.title().to_owned(),
        verdict: ranking.verdict().join(" "),
        warnings: fresh.map(|report| report.warnings().to_vec()).unwrap_or_default(),
        is_complete: fresh.is_some_and(Report::is_complete),
        is_out_of_time: false,
        best: winner.map(|winner| BestVersion { change: winner.name, title: winner.title, text: winner.text }),
        html: ranking.html(),
    }
}
