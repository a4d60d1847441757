//! Balance and draws from strength to strength.

use oddchess_stats::Estimate;
use serde::Serialize;

use super::{Section, Unit};
use crate::Study;
use crate::games::{Summaries, games_of};
use crate::strengths::{Results, Strength};

/// Nearly every game is drawn more often by stronger players, so draws disagree only if surely by this much.
const LEAP_IN_DRAWS: f64 = 0.2;

#[derive(Clone, Debug, Serialize)]
pub struct Rung {
    pub nodes: u64,
    #[serde(flatten)]
    pub results: Results,
}

#[derive(Clone, Debug, Serialize)]
pub struct Trend {
    /// The weakest first. Those with no games are left out.
    pub by_strength: Vec<Rung>,
    pub stable: bool,
    /// The games of all strengths as one sample.
    pub all_strengths: Results,
}

impl Trend {
    pub fn measure(study: &Study, summaries: &Summaries) -> Self {
        let games = |strength: Strength| games_of(summaries, strength.task).map(|(&key, it)| (key, &it.scores[..]));
        let rung = |strength: Strength| Rung { nodes: strength.nodes, results: study.results(games(strength)) };
        let by_strength = study.strengths().into_iter().map(rung).filter(|rung| rung.results.games > 0).collect();
        let all_strengths = study.results(study.strengths().into_iter().flat_map(games));
        let trend = Self { by_strength, stable: true, all_strengths };
        Self { stable: trend.unsteady_seat().is_none() && !trend.draws_leap(), ..trend }
    }

    /// The seat whose scores at two strengths lie furthest apart, if their intervals do not overlap.
    pub fn unsteady_seat(&self) -> Option<usize> {
        // With two seats, one score tells the other.
        let seats = Some(self.all_strengths.scores.len()).filter(|&seats| seats > 2).unwrap_or(1);
        let gaps = (0..seats).map(|seat| (seat, self.widest_gap(|results| results.scores[seat])));
        gaps.filter(|gap| gap.1 > 0.0).max_by(|a, b| a.1.total_cmp(&b.1)).map(|gap| gap.0)
    }

    pub fn draws_leap(&self) -> bool {
        self.widest_gap(|results| results.draw_rate) > LEAP_IN_DRAWS
    }

    /// How far one strength's interval lies beyond another's. It is negative if all overlap.
    pub fn widest_gap(&self, measure: impl Fn(&Results) -> Estimate) -> f64 {
        let estimates = || self.by_strength.iter().map(|rung| measure(&rung.results));
        estimates().map(|it| it.low).fold(0.0, f64::max) - estimates().map(|it| it.high).fold(1.0, f64::min)
    }

    /// The seats whose scores are worth showing.
    pub fn shown_seats<'a>(&self, seats: &'a [String]) -> &'a [String] {
        if seats.len() == 2 { &seats[..1] } else { seats }
    }

    pub fn sections(&self, seats: &[String]) -> Vec<Section> {
        let rungs = || self.by_strength.iter().filter(|_| self.by_strength.len() > 1);
        let section = |title: &str, measure: &dyn Fn(&Results) -> Estimate| {
            let label = |rung: &Rung| format!("{} nodes, {} games", rung.nodes, rung.results.games);
            Section::new(title, Unit::Share, rungs().map(|rung| (label(rung), measure(&rung.results))))
        };
        let scores = self.shown_seats(seats).iter().enumerate().map(|(seat, name)| {
            section(&format!("{name}'s score, by strength"), &|it| it.scores[seat])
                .around(self.all_strengths.fair_score())
        });
        scores.chain([section("Draws, by strength", &|it| it.draw_rate)]).collect()
    }
}
