//! Which small forces can beat a bare king. It follows from the rules and the settings, and from no game.

use oddchess_solve::{Census, Force, Power, small_forces};
use oddchess_stats::Estimate;
use serde::Serialize;

use super::{Figure, Section, Unit};
use crate::{Part, Study};

/// The solver may visit so many nodes for each game and each of a move's nodes, within these bounds.
const EFFORT: u64 = 100;
const FEWEST_NODES: u64 = 1_000_000;
const MOST_NODES: u64 = 50_000_000;
/// So many of the forces that were not examined are named.
const MOST_NAMED: usize = 6;

#[derive(Clone, Debug, Default, Serialize)]
pub struct Forces {
    small_forces: Vec<Finding>,
    /// Whether a larger study would have had more nodes for them.
    #[serde(skip)]
    is_stinted: bool,
}

#[derive(Clone, Debug, Serialize)]
struct Finding {
    name: String,
    wins: &'static str,
    share: Option<f64>,
    longest: Option<u32>,
}

impl Finding {
    fn new(study: &Study, force: &Force, names_army: bool) -> Self {
        let variant = &study.variant;
        let kinds: Vec<_> = force.kinds.iter().map(|&kind| variant.kind(kind).name.as_str()).collect();
        let owner = if names_army { format!("{}: ", variant.army(force.army).shown_as) } else { String::new() };
        let wins = match force.census.as_ref().map(Census::power) {
            Some(Power::Forced) => "by force",
            Some(Power::Sometimes) => "sometimes",
            Some(Power::ByBlunder) => "by a blunder",
            Some(Power::Never) => "never",
            None => "not examined",
        };
        let longest = force.census.filter(|census| census.power() > Power::ByBlunder).map(|census| census.longest);
        Self { name: owner + &kinds.join(" and "), wins, share: force.census.as_ref().map(Census::share), longest }
    }

    fn figure(&self) -> Option<Figure> {
        let share = self.share?;
        let figure = Figure::new(self.name.clone(), Estimate { value: share, low: share, high: share }, Unit::Share);
        let interval = self.longest.map_or(self.wins.to_owned(), |plies| format!("in {plies} plies"));
        Some(Figure { interval, ..figure })
    }
}

impl Forces {
    /// They go with the values of the pieces. A study that was broken off is not kept waiting for them.
    pub fn examine(study: &Study, games: u64, is_complete: bool) -> Self {
        let settings = study.settings();
        if !is_complete || !settings.parts.contains(&Part::Values) {
            return Self::default();
        }
        let nodes = (games * settings.nodes).saturating_mul(EFFORT).clamp(FEWEST_NODES, MOST_NODES);
        let forces = small_forces(&study.variant, nodes, &study.control);
        let names_armies = forces.iter().any(|force| force.army.index() > 0);
        let small_forces = forces.iter().map(|force| Finding::new(study, force, names_armies)).collect();
        Self { small_forces, is_stinted: nodes < MOST_NODES }
    }

    pub fn sections(&self) -> Vec<Section> {
        let mut section = Section::new("Small forces against a bare king", Unit::Share, []).noting(
            "Exact figures, from no games: the share of all positions in which these pieces, with their king and the \
             move, can force a win, and the longest that it takes. Repetition and move limits are left out.",
        );
        section.figures = self.small_forces.iter().filter_map(Finding::figure).collect();
        vec![section]
    }

    pub fn not_measured(&self) -> Option<String> {
        let unknown = self.small_forces.iter().filter(|it| it.share.is_none()).map(|it| it.name.clone());
        let mut unknown: Vec<_> = unknown.collect();
        if unknown.len() > MOST_NAMED {
            let more = unknown.drain(MOST_NAMED - 1..).count();
            unknown.push(format!("{more} more"));
        }
        let names = Some(unknown.join("; ")).filter(|names| !names.is_empty())?;
        let cause = if self.is_stinted { "for so small a study" } else { "to go through" };
        Some(format!("Against a bare king, these forces have too many positions {cause}: {names}."))
    }
}
