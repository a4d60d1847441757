//! The results of a match over several games, game by game.

use std::io::{self, Write};

use oddchess_arena::{Contest, Played, Tally};
use serde_json::{Value, json};

use crate::report;

pub struct Parts {
    tallies: Vec<(String, Tally)>,
    evaluations: Vec<Value>,
    /// The first player's shares in the round under way.
    shares: f64,
}

impl Parts {
    pub fn new(mix: &[Contest]) -> Self {
        let part =
            |contest: &Contest| (contest.variant.about().name.clone(), Tally::new(contest.variant.teams().len()));
        Self {
            tallies: mix.iter().map(part).collect(),
            evaluations: mix.iter().map(super::summary::evaluations).collect(),
            shares: 0.0,
        }
    }

    /// The games must come in order.
    pub fn count(&mut self, game: &Played) {
        let (sides, parts) = (self.tallies[0].1.sides as u64, self.tallies.len());
        let tally = &mut self.tallies[((game.number - 1) / sides) as usize % parts].1;
        tally.count(game.score);
        self.shares = game.share + if (game.number - 1).is_multiple_of(sides) { 0.0 } else { self.shares };
        if game.number.is_multiple_of(sides) {
            tally.add_round(self.shares / sides as f64);
        }
    }

    /// A match in one game has none.
    fn listed(&self) -> impl Iterator<Item = &(String, Tally)> {
        self.tallies.iter().filter(|_| self.tallies.len() > 1)
    }

    pub fn write(&self, out: &mut impl Write) -> io::Result<()> {
        self.listed().try_for_each(|(name, tally @ Tally { wins, draws, losses, .. })| {
            let (name, elo) = (report::printable(name), tally.elo());
            writeln!(
                out,
                "  {name}: +{wins} ={draws} -{losses}, Elo {:+.0} ({:+.0} to {:+.0})",
                elo.value, elo.low, elo.high
            )
        })
    }

    pub fn as_json(&self) -> Value {
        let part = |((name, it), evaluations): (&(String, Tally), _)| {
            json!({"variant": name, "evaluations": evaluations,
                "wins": it.wins, "draws": it.draws, "losses": it.losses, "score": it.score(), "elo": it.elo()})
        };
        self.listed().zip(&self.evaluations).map(part).collect()
    }
}
