//! Which of several games is best by each measure. Only what is beyond noise is claimed.

use oddchess_stats::{Estimate, Z};
use oddchess_table::unstable::words::listed;
use serde::Serialize;

use super::judgement::FEWEST_GAMES;
use super::{Judgement, Report, Unit};
use crate::strengths::{LOPSIDED, Results, tilt};

struct Measure {
    name: &'static str,
    /// Such as "the fairest", "fairer", and what the figure is.
    best: &'static str,
    better: &'static str,
    figure: &'static str,
    unit: Unit,
    is_more_better: bool,
    /// The part of a study that the figure rests on.
    part: &'static str,
    of: fn(&Report) -> Option<Estimate>,
    /// Why the figure of one strength would mislead, if it would.
    doubt: fn(&Report) -> Option<&'static str>,
}

const MEASURES: [Measure; 3] = [
    Measure {
        name: "fairness",
        best: "the fairest",
        better: "fairer",
        figure: "the largest gap between a seat's score and a fair share",
        unit: Unit::Share,
        is_more_better: false,
        part: "balance",
        of: unfairness,
        doubt: |report| match report.judgement {
            Some(Judgement::ForcedWin) if unfairness(report)?.low <= LOPSIDED => Some("its games hide a forced win"),
            Some(Judgement::ProvedDraw) if unfairness(report)?.low > 0.0 => Some("it is a draw with best play"),
            _ if report.trend.unsteady_seat().is_some() => Some("its balance depends on strength"),
            _ => has_too_few(report),
        },
    },
    Measure {
        name: "decisiveness",
        best: "the most decisive",
        better: "more decisive",
        figure: "the share of draws",
        unit: Unit::Share,
        is_more_better: false,
        part: "balance",
        of: |report| Some(results(report)?.draw_rate),
        doubt: |report| report.trend.draws_leap().then_some("its draws depend on strength").or(has_too_few(report)),
    },
    Measure {
        name: "skill",
        best: "the most rewarding of skill",
        better: "more rewarding of skill",
        figure: "the gain in Elo from a doubled search",
        unit: Unit::Whole,
        is_more_better: true,
        part: "skill",
        of: |report| report.doubling_elo,
        doubt: |_| None,
    },
];

/// Those at the study's own strength. Games at odds tell nothing of the game itself.
fn results(report: &Report) -> Option<&Results> {
    let rung = report.trend.by_strength.iter().find(|rung| rung.nodes == report.nodes)?;
    report.balance_at_odds.is_none().then_some(&rung.results)
}

fn has_too_few(report: &Report) -> Option<&'static str> {
    (report.trend.all_strengths.games < FEWEST_GAMES).then_some("it has too few games")
}

fn unfairness(report: &Report) -> Option<Estimate> {
    Some(tilt(&results(report)?.scores))
}

#[derive(Clone, Debug, Serialize)]
pub struct Standing {
    measure: &'static str,
    /// By study.
    figures: Vec<Option<Estimate>>,
    /// The study that beats every other beyond noise.
    best: Option<usize>,
    /// The studies that another beats beyond noise: the one with the best figure, of those that are ranked.
    behind: Vec<usize>,
    pub verdict: String,
}

/// One for each measure that at least two of the studies have.
pub fn standings(studies: &[Report]) -> Vec<Standing> {
    MEASURES.iter().filter_map(|measure| rank(measure, studies)).collect()
}

fn rank(measure: &Measure, studies: &[Report]) -> Option<Standing> {
    let figures: Vec<_> = studies.iter().map(|it| (measure.of)(it).filter(|it| it.value.is_finite())).collect();
    let known: Vec<_> = figures.iter().enumerate().filter_map(|(study, figure)| Some((study, (*figure)?))).collect();
    let (doubt, title) = (|study: usize| (measure.doubt)(&studies[study]), |study: usize| &studies[study].title);
    let trusted = Vec::from_iter(known.iter().copied().filter(|it| doubt(it.0).is_none()));
    let merit =
        |figure: Estimate| if measure.is_more_better { figure } else { Estimate::around(0.0, 0.0).minus(figure) };
    let leader = trusted.iter().rev().max_by(|a, b| merit(a.1).value.total_cmp(&merit(b.1).value));
    let is_behind = |other| leader.is_some_and(|leader| is_sure(merit(leader.1).minus(merit(other)), trusted.len()));
    let behind = Vec::from_iter(trusted.iter().filter(|other| is_behind(other.1)).map(|other| other.0));
    let leader = leader.map(|leader| leader.0).filter(|_| !behind.is_empty());
    let best = leader.filter(|_| behind.len() + 1 == studies.len());

    let none = format!("None is {} beyond noise", measure.best);
    let claim = match (leader, listed(behind.iter().map(|&study| title(study).clone()))) {
        (Some(leader), _) if best.is_some() => format!("{} is {}, beyond noise.", title(leader), measure.best),
        (Some(leader), others) => format!("{none}, but {} is {} than {others}.", title(leader), measure.better),
        (None, _) if trusted.len() < 2 => format!("None can be called {}.", measure.best),
        (None, _) => format!("{none}."),
    };
    let each = known.iter().map(|&(study, it)| {
        let games = studies[study].games_for(measure.part);
        format!("{} in {games} games of {}", measure.unit.in_full(it), title(study))
    });
    let doubts = known.iter().filter_map(|it| Some(format!(" {} is not ranked, since {}.", title(it.0), doubt(it.0)?)));
    let verdict = format!("{claim} By {}: {}.{}", measure.figure, listed(each), String::from_iter(doubts));
    (known.len() >= 2).then_some(Standing { measure: measure.name, figures, best, behind, verdict })
}

/// Whether a lead is beyond noise. The leader is the luckiest of several, so the margin grows with the pairs that they
/// make, by a little more than Bonferroni's rule asks.
fn is_sure(lead: Estimate, studies: usize) -> bool {
    let pairs = (studies * (studies - 1) / 2) as f64;
    lead.value > (lead.value - lead.low) * (1.0 + 2.0 * pairs.ln() / (Z * Z)).sqrt()
}
