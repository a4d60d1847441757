//! Figures as people read them, in a terminal or on a page.

use oddchess_stats::Estimate;

/// How a number is written.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Unit {
    Share,
    Whole,
    Tenths,
    Hundredths,
}

impl Unit {
    pub fn write(self, number: f64) -> String {
        // Adding zero turns -0 into 0.
        let rounded = |by: f64| (number * by).round() / by + 0.0;
        match self {
            Self::Share => format!("{:.1}%", 100.0 * rounded(1000.0)),
            Self::Whole => format!("{:.0}", rounded(1.0)),
            Self::Tenths => format!("{:.1}", rounded(10.0)),
            Self::Hundredths => format!("{:.2}", rounded(100.0)),
        }
    }

    /// Such as `53.0% (50.1% to 55.9%)`, for a sentence.
    pub fn in_full(self, estimate: Estimate) -> String {
        let Figure { value, interval, .. } = Figure::new(String::new(), estimate, self);
        if estimate.value.is_finite() { format!("{value} ({interval})") } else { interval }
    }
}

/// A line of a table.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Figure {
    /// What was measured.
    pub label: String,
    /// Its value as text.
    pub value: String,
    /// Its 95% interval as text.
    pub interval: String,
    /// Both as numbers.
    pub estimate: Estimate,
    /// In a comparison, whether it differs from the first figure by more than noise.
    pub stands_out: bool,
}

impl Figure {
    pub(super) fn new(label: String, estimate: Estimate, unit: Unit) -> Self {
        let value = if estimate.value.is_finite() { unit.write(estimate.value) } else { "-".to_owned() };
        Self { label, value, interval: estimate.interval(|end| unit.write(end)), estimate, stands_out: false }
    }
}

/// Figures of one sort.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Section {
    /// Its heading.
    pub title: String,
    /// How to read it.
    pub note: String,
    /// Its lines.
    pub figures: Vec<Figure>,
    /// Whether a summary can leave it out.
    pub is_detail: bool,
    pub(crate) unit: Unit,
    /// Where the plot has a line. With none, it has bars from zero.
    pub(crate) level: Option<f64>,
}

impl Section {
    pub(super) fn new(title: &str, unit: Unit, figures: impl IntoIterator<Item = (String, Estimate)>) -> Self {
        let figures = figures.into_iter().map(|(label, estimate)| Figure::new(label, estimate, unit)).collect();
        Self { title: title.to_owned(), note: String::new(), figures, is_detail: false, unit, level: None }
    }

    pub(super) fn noting(self, note: impl Into<String>) -> Self {
        Self { note: note.into(), ..self }
    }

    /// Ends the note with the games that the figures come from.
    pub(super) fn resting_on(self, games: usize, which: &str) -> Self {
        let note = format!("{} From {games} game{} {which}.", self.note, if games == 1 { "" } else { "s" });
        self.noting(note.trim_start())
    }

    pub(super) fn around(self, level: f64) -> Self {
        Self { level: Some(level), ..self }
    }

    pub(super) fn detail(self) -> Self {
        Self { is_detail: true, ..self }
    }
}
