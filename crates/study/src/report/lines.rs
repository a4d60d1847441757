//! The main opening lines. They are chosen by how often they were played and never by their scores, whose intervals
//! therefore hold.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use oddchess_stats::{self as stats, Estimate};
use serde::Serialize;

use super::balance::Games;

/// A line with fewer games is left out.
const FEWEST_GAMES: usize = 3;
const FIRST_MOVES: usize = 4;
/// The further lines that the first moves share.
const BRANCHES: usize = 8;

#[derive(Clone, Debug, Serialize)]
pub struct Line {
    pub moves: Vec<String>,
    pub games: usize,
    /// That of the seat that moves first.
    pub score: Estimate,
}

/// A game's first moves, and its score.
type Opening<'a> = (Vec<&'a str>, f64);

/// Games that have their first so many moves in common.
struct Branch<'a> {
    games: Vec<&'a Opening<'a>>,
    plies: usize,
}

impl Branch<'_> {
    /// One for each next move, the commonest first.
    fn forks(&self) -> Vec<Self> {
        let mut by_move = BTreeMap::<_, Vec<_>>::new();
        for &game in &self.games {
            game.0.get(self.plies).into_iter().for_each(|next| by_move.entry(next).or_default().push(game));
        }
        let common = by_move.into_values().filter(|games| games.len() >= FEWEST_GAMES);
        let mut forks: Vec<_> = common.map(|games| Self { games, plies: self.plies + 1 }).collect();
        forks.sort_by_key(|fork| Reverse(fork.games.len()));
        forks
    }

    /// It goes on for as long as at least so large a share of its games make the same move.
    fn followed(self, share: f64) -> Self {
        let main =
            self.forks().into_iter().next().filter(|it| it.games.len() as f64 >= share * self.games.len() as f64);
        main.map_or(self, |main| main.followed(share))
    }

    fn line(&self) -> Line {
        let moves = self.games.iter().take(1).flat_map(|game| &game.0[..self.plies]).map(|&it| it.to_owned()).collect();
        let score = stats::share(&Vec::from_iter(self.games.iter().map(|game| (game.1, 1.0))));
        Line { moves, games: self.games.len(), score }
    }
}

/// The commonest first moves, each followed by its commonest continuations. The games must have one start.
pub fn main_lines(games: &Games, seat: usize) -> Vec<Line> {
    let lines = games.0.iter().filter_map(|game| Some((&game.detail.course.as_ref()?.line, game.scores[seat])));
    of_openings(&Vec::from_iter(lines.map(|(line, score)| (line.split_whitespace().collect(), score))))
}

fn of_openings(openings: &[Opening]) -> Vec<Line> {
    let firsts = Branch { games: openings.iter().collect(), plies: 0 }.forks();
    let (mut lines, each) = (Vec::new(), BRANCHES / firsts.len().clamp(1, FIRST_MOVES));
    for first in firsts.into_iter().take(FIRST_MOVES).map(|first| first.followed(1.0)) {
        lines.push(first.line());
        lines.extend(first.forks().into_iter().take(each).map(|fork| fork.followed(0.5).line()));
    }
    lines
}
