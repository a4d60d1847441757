//! What a sweep has found. Its claims rest on the winner's fresh games alone.

use std::path::PathBuf;

use oddchess_stats::Estimate;
use oddchess_table::unstable::words::excerpt;
use serde::Serialize;

use super::warnings::DRAWISH;
use super::{Judgement, Report, Section, Unit};
use crate::strengths::{fair_score, tilt};
use crate::sweep::{FAIR, Form, Refusal};

/// Fresh games show that a game is fair only if their interval reaches no farther than this from a fair share.
const WIDEST: f64 = 2.0 * FAIR;
/// The versions that get a line in each plot.
const PLOTTED: usize = 12;

/// Versions of a game in order, and the study of the best. It serialises as the JSON that the manual describes.
#[derive(Clone, Debug, Serialize)]
pub struct Ranking {
    #[serde(flatten)]
    findings: Findings,
    outcome: Outcome,
    verdict: Vec<String>,
    pub(crate) file: Option<PathBuf>,
}

#[derive(Clone, Debug, Serialize)]
pub struct Findings {
    pub format: u32,
    pub aim: &'static str,
    pub title: String,
    pub nodes: u64,
    pub seed: u64,
    pub race_games: u64,
    pub winner: Option<Winner>,
    pub versions: Vec<Placing>,
    pub refused: Vec<Refusal>,
    pub confirmation: Option<Report>,
    /// How many arrays the game has.
    #[serde(skip)]
    pub arrays: Option<f64>,
    /// The versions that the time left no game for.
    #[serde(skip)]
    pub unplayed: usize,
    /// In balancing, the place of the game as it is.
    #[serde(skip)]
    pub unchanged: Option<usize>,
    /// A seat of each of the winner's teams.
    #[serde(skip)]
    pub sides: Vec<usize>,
}

/// A version, with its figures from the last round that it played in.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct Placing {
    /// What was changed.
    pub name: String,
    /// What the versions of a round are ranked by: at most 1.
    pub merit: f64,
    /// From 1.
    pub round: usize,
    /// The positions that its players looked at for a move.
    pub nodes: u64,
    /// Their names.
    pub seats: Vec<String>,
    /// Its figures.
    #[serde(flatten)]
    pub form: Form,
}

/// The best version.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct Winner {
    /// What was changed.
    pub name: String,
    /// Its title as a game.
    pub title: String,
    /// Its variant file.
    pub text: String,
    #[serde(skip)]
    pub(crate) broken_examples: usize,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "kebab-case")]
enum Outcome {
    Unconfirmed,
    Ranked,
    FairAlready,
    Balanced,
    Unclear,
    NotBalanced,
}

/// Between two seats the first one's score, and among more the best.
fn telling<'a>(seats: &'a [String], scores: &[Estimate]) -> Option<(&'a String, Estimate)> {
    let mut all = seats.iter().zip(scores.iter().copied());
    if seats.len() == 2 { all.next() } else { all.rev().max_by(|a, b| a.1.value.total_cmp(&b.1.value)) }
}

fn in_words(seats: &[String], scores: &[Estimate]) -> String {
    telling(seats, scores)
        .map(|(seat, score)| format!("{seat} scores {}", Unit::Share.in_full(score)))
        .unwrap_or_default()
}

impl Findings {
    fn fresh(&self) -> Option<&Report> {
        let tells = |report: &&Report| report.judgement() != Some(Judgement::TooFewGames) && report.balance.games > 0;
        self.confirmation.as_ref().filter(tells)
    }

    fn outcome(&self) -> Outcome {
        let Some(report) = self.fresh() else { return Outcome::Unconfirmed };
        let tilt = tilt(&self.sides.iter().map(|&seat| report.balance.scores[seat]).collect::<Vec<_>>());
        match self.unchanged {
            None => Outcome::Ranked,
            _ if report.judgement() == Some(Judgement::ForcedWin) => Outcome::NotBalanced,
            Some(0) if report.judgement() == Some(Judgement::ProvedDraw) => Outcome::FairAlready,
            Some(0) if tilt.value <= FAIR && tilt.high <= WIDEST => Outcome::FairAlready,
            _ if tilt.value <= FAIR && tilt.high <= WIDEST => Outcome::Balanced,
            _ if tilt.low > FAIR => Outcome::NotBalanced,
            _ => Outcome::Unclear,
        }
    }

    fn judgement(&self, outcome: Outcome) -> String {
        let Some(best) = self.versions.first() else { return "No game was finished, so nothing is known.".to_owned() };
        let (title, name, count) = (&self.title, &best.name, self.versions.len());
        let fresh = self.fresh().map_or(String::new(), |report @ Report { seats, balance, nodes, .. }| {
            let (score, draws) = (in_words(seats, &balance.scores), Unit::Share.write(balance.draw_rate.value));
            let doubt = match report.judgement() {
                Some(Judgement::ForcedWin) => " But one side can force a win.",
                Some(Judgement::ProvedDraw) => " With best play it is a draw, as an exact search has proved.",
                _ if balance.draw_rate.low > DRAWISH => " But hardly anybody wins.",
                _ if !report.is_stable() => " But players of other strengths get other results, as shown below.",
                _ => "",
            };
            format!("In {} fresh games at {nodes} nodes {score}, with {draws} draws.{doubt}", balance.games)
        });
        let is_unchanged = self.unchanged == Some(0);
        let claim = match outcome {
            Outcome::Unconfirmed => {
                format!("There are too few fresh games, so nothing is confirmed. The leader so far: {name}.")
            }
            Outcome::Ranked if count == 1 => format!("Only one version of {title} was played: {name}."),
            Outcome::Ranked => format!("Of {count} versions of {title}, this did best: {name}."),
            Outcome::FairAlready => format!("{title} is fair already, and needs no change."),
            Outcome::Balanced => format!("{title} becomes fair if {name}."),
            Outcome::Unclear if is_unchanged => {
                format!("No change is proposed for {title}, but more games are needed to tell whether it is fair.")
            }
            Outcome::Unclear => {
                format!("{title} seems fairest if {name}, but more games are needed to tell whether that is fair.")
            }
            Outcome::NotBalanced if count == 1 => {
                format!(
                    "{title} is not fair, and no change was tried: it seemed fair at first, or its rules allow none."
                )
            }
            Outcome::NotBalanced if is_unchanged => format!("No small change that was tried makes {title} any fairer."),
            Outcome::NotBalanced => {
                format!("No small change that was tried makes {title} fair. It comes nearest if {name}.")
            }
        };
        let before =
            self.unchanged.filter(|_| !is_unchanged).map(|place| &self.versions[place]).map(|it| {
                format!("With no change {}, in {} games.", in_words(&it.seats, &it.form.scores), it.form.games)
            });
        [claim, fresh, before.unwrap_or_default()].join(" ").split_whitespace().collect::<Vec<_>>().join(" ")
    }

    fn cautions(&self) -> Vec<String> {
        let (count, mut cautions) = (self.versions.len(), Vec::new());
        if let Some(arrays) = self.arrays.filter(|&arrays| arrays > (count + self.refused.len()) as f64) {
            cautions.push(format!("The game has {arrays:.0} arrays, of which {count} were tried."));
        } else if self.unplayed > 0 {
            cautions.push(format!("There was no time to play {} of the versions.", self.unplayed));
        }
        match self.refused.len() {
            0 => {}
            1 => cautions.push("One version does not load.".to_owned()),
            refused => cautions.push(format!("{refused} versions do not load.")),
        }
        if self.winner.as_ref().is_some_and(|winner| winner.broken_examples > 0) {
            cautions.push("Some of the file's examples do not hold in this version.".to_owned());
        }
        if count > 1 {
            cautions.push(format!(
                "The race of {} games dropped the worse versions round by round. Luck flatters its leaders, \
                 and another may be as good as the winner, so only the fresh games are to be believed.",
                self.race_games
            ));
        }
        cautions
    }
}

impl Ranking {
    pub(crate) fn new(findings: Findings) -> Self {
        let outcome = findings.outcome();
        let mut verdict = vec![findings.judgement(outcome), findings.cautions().join(" ")];
        verdict.retain(|paragraph| !paragraph.is_empty());
        Self { findings, outcome, verdict, file: None }
    }

    /// The title of the game that the versions are made from.
    pub fn title(&self) -> &str {
        &self.findings.title
    }

    /// The findings in plain words, by paragraph.
    pub fn verdict(&self) -> &[String] {
        &self.verdict
    }

    /// The versions that played: the winner, and then by how far they came.
    pub fn placings(&self) -> &[Placing] {
        &self.findings.versions
    }

    /// The versions that do not load.
    pub fn refused(&self) -> &[Refusal] {
        &self.findings.refused
    }

    /// The best version, unless that is a game to be balanced as it is.
    pub fn winner(&self) -> Option<&Winner> {
        self.findings.winner.as_ref()
    }

    /// Where the winner's file was written.
    pub fn file(&self) -> Option<&std::path::Path> {
        self.file.as_deref()
    }

    /// The study of the best version's fresh games, unless the sweep was stopped before it.
    pub fn confirmation(&self) -> Option<&Report> {
        self.findings.confirmation.as_ref()
    }

    /// The figures of the leaders in the race, each section with one for every leader.
    pub fn sections(&self) -> Vec<Section> {
        let leaders = &self.placings()[..self.placings().len().min(PLOTTED)];
        let Some(best) = leaders.first().filter(|_| leaders.len() > 1) else { return Vec::new() };
        let section = |title: &str, unit, figure: &dyn Fn(&Placing) -> Option<Estimate>| {
            let figure = |(it, place): (&Placing, usize)| {
                (format!("{place}. {}", excerpt(&it.name)), figure(it).unwrap_or(Estimate::UNKNOWN))
            };
            Section::new(title, unit, leaders.iter().zip(1..).map(figure))
        };
        let is_duel = leaders.iter().all(|it| it.seats.len() == 2);
        let score = if is_duel { format!("{}'s score", best.seats[0]) } else { "Best seat's score".to_owned() };
        let fair = fair_score(&best.form.scores);
        let mut sections = vec![
            section(&score, Unit::Share, &|it| Some(telling(&it.seats, &it.form.scores)?.1)).around(fair),
            section("Draws", Unit::Share, &|it| Some(it.form.draw_rate)),
        ];
        if best.form.doubling_elo.is_some() {
            sections.push(section("Elo from a doubled search", Unit::Whole, &|it| it.form.doubling_elo).around(0.0));
        }
        let merit = match self.findings.unchanged {
            None => "Fairness counts 60%, decisiveness 20% and skill 20%.",
            Some(_) => "Fairness, less a little for each change and for draws.",
        };
        let note = format!("{merit} Versions that were dropped early have fewer games, and perhaps weaker players.");
        sections.push(section("Merit", Unit::Hundredths, &|it| Some(Estimate::around(it.merit, 0.0))).noting(note));
        sections
    }

    /// One page with plots, which has no script and needs no other file.
    pub fn html(&self) -> String {
        crate::page::of_ranking(self)
    }
}
