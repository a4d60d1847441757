//! Several variants side by side, each set against the first.

use serde::Serialize;

use super::best::{Standing, standings};
use super::changes::{self, Change};
use super::{Report, Section, Unit, verdict};
use crate::StudyError;
use oddchess_stats::Estimate;
use oddchess_table::unstable::words::listed;

/// The reports of variants that were studied alike. It serialises as the JSON that the manual describes.
#[derive(Clone, Debug, Serialize)]
pub struct Comparison {
    format: u32,
    verdict: Vec<String>,
    rule_changes: Vec<Change>,
    standings: Vec<Standing>,
    differences: Vec<Difference>,
    studies: Vec<Report>,
}

#[derive(Clone, Debug, Serialize)]
struct Difference {
    /// The index of the study, from which the first one's figure is subtracted.
    study: usize,
    variant: String,
    measure: String,
    difference: Estimate,
    beyond_noise: bool,
}

struct Measure {
    name: String,
    unit: Unit,
    estimate: Estimate,
    /// Those that it rests on.
    games: usize,
}

fn measures(report: &Report) -> Vec<Measure> {
    let (balance, values) = (&report.balance, &report.values);
    // A score says something else among four players than between two.
    let score = if report.seats.len() == 2 { String::new() } else { format!(" among {}", report.seats.len()) };
    let mut all = Vec::new();
    let mut add = |part, name: &str, unit, estimate: Option<Estimate>| {
        let (name, games) = (name.to_owned(), report.games_for(part));
        all.extend(estimate.filter(|it| !it.value.is_nan()).map(|estimate| Measure { name, unit, estimate, games }));
    };
    add("balance", &format!("{}'s score{score}", report.seats[0]), Unit::Share, balance.scores.first().copied());
    add("balance", "Draws", Unit::Share, Some(balance.draw_rate));
    add("balance", "Plies in a game", Unit::Tenths, Some(balance.plies));
    add("balance", "Legal moves in a position", Unit::Tenths, Some(balance.branching));
    add("skill", "Elo from a doubled search", Unit::Whole, report.doubling_elo);
    let unit = values.value_unit.as_deref().unwrap_or_default();
    let pieces = values.by_name(&values.piece_values).0.into_iter().filter(|it| values.have_scale() && it.0 != unit);
    for (name, value) in pieces {
        add("values", &format!("Value of the {name} in {unit}s"), Unit::Tenths, Some(value));
    }
    for (name, worth) in &report.odds.odds.0 {
        add("odds", &format!("Elo for the odds {name}"), Unit::Whole, Some(*worth));
    }
    all
}

impl Comparison {
    /// Compares each report with the first. All must have the same strength and the same kind of evaluation.
    pub fn new(mut studies: Vec<Report>) -> Result<Self, StudyError> {
        let refusal =
            || StudyError::Settings("only studies with the same nodes and kind of evaluation can be compared".into());
        let first = studies.first().ok_or_else(refusal)?;
        if studies.iter().any(|other| (other.nodes, other.has_net()) != (first.nodes, first.has_net())) {
            return Err(refusal());
        }
        let (base, format) = (measures(first), first.format);
        // Two drafts of one game often have one title.
        for index in (1..studies.len()).rev() {
            if studies[..index].iter().any(|earlier| earlier.title == studies[index].title) {
                studies[index].title += &format!(" ({})", index + 1);
            }
        }
        let mut differences = Vec::new();
        for (study, report) in studies.iter().enumerate().skip(1) {
            for Measure { name, estimate, .. } in measures(report) {
                let Some(other) = base.iter().find(|it| it.name == name) else { continue };
                let difference = estimate.minus(other.estimate);
                let beyond_noise = difference.low > 0.0 || difference.high < 0.0;
                differences.push(Difference {
                    study,
                    variant: report.variant.clone(),
                    measure: name,
                    difference,
                    beyond_noise,
                });
            }
        }
        let changed = |study: usize| changes::between(&studies[0].exhibit, &studies[study].exhibit, study);
        let (rule_changes, standings) = ((1..studies.len()).flat_map(changed).collect(), standings(&studies));
        let mut comparison = Self { format, verdict: Vec::new(), rule_changes, standings, differences, studies };
        comparison.verdict = comparison.judge();
        Ok(comparison)
    }

    fn judge(&self) -> Vec<String> {
        let (first, mut paragraphs) = (&self.studies[0], Vec::new());
        for (study, report) in self.studies.iter().enumerate().skip(1) {
            let clear = self.differences.iter().filter(|it| it.study == study && it.beyond_noise);
            let in_words = |it: &Difference| {
                format!("{} ({})", it.measure, if it.difference.low > 0.0 { "higher" } else { "lower" })
            };
            paragraphs.push(match listed(clear.map(in_words)) {
                clear if clear.is_empty() => {
                    format!("{} differs from {} by no more than noise.", report.title, first.title)
                }
                clear => format!("{} differs from {} beyond noise in: {clear}.", report.title, first.title),
            });
        }
        paragraphs.extend(self.standings.iter().map(|standing| standing.verdict.clone()));
        paragraphs.push(format!(
            "Of {} comparisons, one in twenty would pass as beyond noise by luck alone. All games were played {}",
            self.differences.len(),
            verdict::strength(first)
        ));
        paragraphs
    }

    /// The findings in plain words: a paragraph for each variant after the first, one on which is best by each
    /// measure, and one on how they were measured.
    pub fn verdict(&self) -> &[String] {
        &self.verdict
    }

    /// How the rules of the variant with this index differ from the first's: a paragraph for each heading of its page.
    pub fn rule_changes(&self, study: usize) -> Vec<String> {
        self.changes_of(study).map(Change::in_words).collect()
    }

    pub(crate) fn changes_of(&self, study: usize) -> impl Iterator<Item = &Change> {
        self.rule_changes.iter().filter(move |change| change.study == study)
    }

    /// The reports, in order.
    pub fn reports(&self) -> &[Report] {
        &self.studies
    }

    /// One for each measure, with a figure for each variant that has it.
    pub fn sections(&self) -> Vec<Section> {
        let mut sections = Vec::<Section>::new();
        for (study, report) in self.studies.iter().enumerate() {
            for Measure { name, unit, estimate, games } in measures(report) {
                let label = format!("{} ({games} games)", report.title);
                let mut own = Section::new(&name, unit, [(label, estimate)]).around(estimate.value);
                let is_clear = |it: &Difference| it.study == study && it.measure == name && it.beyond_noise;
                own.figures[0].stands_out = self.differences.iter().any(is_clear);
                match sections.iter_mut().find(|section| section.title == name) {
                    Some(section) => section.figures.append(&mut own.figures),
                    None => sections.push(own),
                }
            }
        }
        sections
    }

    /// One page with plots, which has no script and needs no other file.
    pub fn html(&self) -> String {
        crate::page::of_comparison(self)
    }
}
