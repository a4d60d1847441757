//! What a study has found. It is computed from the games' summaries alone, so it does not depend on their order.

mod balance;
mod beginnings;
mod best;
mod changes;
mod comparison;
mod exhibit;
mod forces;
mod judgement;
mod lines;
mod odds;
mod play;
mod ranking;
mod section;
mod sections;
mod sides;
mod strength;
mod trend;
mod usage;
mod verdict;
mod warnings;

use serde::{Serialize, Serializer};

pub use changes::Change;
pub use comparison::Comparison;
pub use exhibit::{Exhibit, Sample};
pub use judgement::Judgement;
pub use play::busiest;
pub use ranking::{Findings, Placing, Ranking, Winner};
pub use section::{Figure, Section, Unit};
pub use trend::Trend;

use super::Study;
use super::games::{Summaries, games_of};
use super::header::FORMAT;
use super::plan::Task;
use balance::Balance;
use forces::Forces;
use oddchess_stats::Estimate;
use odds::OddsFigures;
use strength::Values;

/// The findings of a study. It serialises as the JSON that the manual describes.
#[derive(Clone, Debug, Serialize)]
pub struct Report {
    format: u32,
    variant: String,
    title: String,
    verdict: String,
    judgement: Option<Judgement>,
    /// Whether an exact search stands behind the judgement.
    proved: bool,
    warnings: Vec<String>,
    not_measured: Vec<String>,
    evaluation: String,
    nodes: u64,
    seed: u64,
    games: u64,
    games_planned: u64,
    games_by_part: Named<usize>,
    pub(crate) seats: Vec<String>,
    /// On two boards each seat is a team of two.
    #[serde(skip)]
    players: usize,
    /// The odds at which the games for balance were played.
    balance_at_odds: Option<String>,
    #[serde(flatten)]
    balance: Balance,
    #[serde(flatten)]
    pub(crate) trend: Trend,
    doubling_elo: Option<Estimate>,
    #[serde(flatten)]
    values: Values,
    #[serde(flatten)]
    forces: Forces,
    #[serde(flatten)]
    odds: OddsFigures,
    #[serde(flatten)]
    exhibit: Exhibit,
}

/// A list that is written as an object, in its own order.
#[derive(Clone, Debug)]
pub(crate) struct Named<T = Estimate>(pub Vec<(String, T)>);

impl<T> Default for Named<T> {
    fn default() -> Self {
        Self(Vec::new())
    }
}

impl<T> FromIterator<(String, T)> for Named<T> {
    fn from_iter<I: IntoIterator<Item = (String, T)>>(items: I) -> Self {
        Self(items.into_iter().collect())
    }
}

impl<T: Serialize> Serialize for Named<T> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_map(self.0.iter().map(|(name, value)| (name, value)))
    }
}

impl Report {
    fn has_net(&self) -> bool {
        self.evaluation != oddchess_nets::name(None)
    }

    pub(super) fn new(study: &Study, summaries: &Summaries) -> Self {
        let (variant, settings) = (&study.variant, study.settings());
        let count = |task| games_of(summaries, task).count();
        let parts =
            [("balance", Task::Balance), ("skill", Task::Skill), ("values", Task::Values), ("ladder", Task::Ladder)];
        let at_odds = summaries.keys().filter(|key| matches!(key.task, Task::Odds(_))).count();
        let at_others = summaries.keys().filter(|key| matches!(key.task, Task::Strength(_))).count();
        let by_part = parts
            .map(|(name, task)| (name, count(task)))
            .into_iter()
            .chain([("odds", at_odds), ("strengths", at_others)]);
        let mut report = Self {
            format: FORMAT,
            variant: study.header.name.clone(),
            title: variant.about().title.clone(),
            verdict: String::new(),
            judgement: None,
            proved: false,
            warnings: Vec::new(),
            not_measured: Vec::new(),
            evaluation: study.header.evaluation.clone(),
            nodes: settings.nodes,
            seed: settings.seed,
            games: summaries.len() as u64,
            games_planned: study.games_due(summaries),
            games_by_part: by_part.filter(|part| part.1 > 0).map(|(name, games)| (name.to_owned(), games)).collect(),
            seats: crate::names::seats(variant),
            players: variant.seats().len() * (1 + usize::from(variant.has_two_boards())),
            balance_at_odds: settings.odds.first().cloned(),
            balance: Balance::measure(study, summaries),
            trend: Trend::measure(study, summaries),
            doubling_elo: strength::doubling(study, summaries),
            values: Values::fit(study, summaries),
            forces: Forces::default(),
            odds: OddsFigures::fit(study, summaries),
            exhibit: Exhibit::of(study),
        };
        report.forces = Forces::examine(study, report.games, report.is_complete());
        report.judgement = Judgement::of(&report, study);
        report.proved = report.judgement.is_some() && study.header.proof.is_some();
        report.warnings = warnings::list(&report, study);
        report.not_measured = warnings::not_measured(&report, study);
        report.not_measured.extend(report.forces.not_measured());
        report.verdict = verdict::write(&report, study);
        report
    }

    /// The title of the variant.
    pub fn title(&self) -> &str {
        &self.title
    }

    /// The findings in a paragraph of plain words, with the strength at which they were measured.
    pub fn verdict(&self) -> &str {
        &self.verdict
    }

    /// The verdict on the game's balance, as a word. A study with no games for balance, or one at odds, has none.
    pub fn judgement(&self) -> Option<Judgement> {
        self.judgement
    }

    /// False if the games at two strengths disagree beyond noise.
    pub fn is_stable(&self) -> bool {
        self.trend.stable
    }

    /// What seems to be wrong with the game, in sentences.
    pub fn warnings(&self) -> &[String] {
        &self.warnings
    }

    /// The questions that do not apply to the game or that its games leave open, in sentences.
    pub fn not_measured(&self) -> &[String] {
        &self.not_measured
    }

    /// Whether every game of the study has been played.
    pub fn is_complete(&self) -> bool {
        self.games == self.games_planned
    }

    /// One page with plots, which has no script and needs no other file.
    pub fn html(&self) -> String {
        super::page::of_report(self)
    }
}
