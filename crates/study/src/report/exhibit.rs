//! What a report shows of the game besides figures: its start, its rules and some games.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use oddchess_rules::{Position, RulesPage};
use serde::{Serialize, Serializer};
use serde_json::json;

use super::sides::Side;
use super::{Report, games_of};
use crate::Study;
use crate::games::{Samples, Shelf, Summaries, Summary, UNFINISHED, winners};
use crate::plan::{Key, Task};
use oddchess_table::unstable::words::listed;

#[derive(Clone, Debug, Serialize)]
pub struct Exhibit {
    #[serde(serialize_with = "as_fen")]
    pub start: Position,
    #[serde(serialize_with = "as_words")]
    pub rules: RulesPage,
    pub sample_games: Vec<Sample>,
    /// Whether the games began from various arrays, or at odds.
    #[serde(skip)]
    pub has_other_starts: bool,
}

#[derive(Clone, Debug, Serialize)]
pub struct Sample {
    /// `typical`, `shortest win` or `draw`.
    pub role: &'static str,
    pub title: String,
    /// In words.
    pub result: String,
    /// As in its PGN.
    pub round: String,
    pub plies: u32,
    pub pgn: String,
}

impl Sample {
    pub fn length(&self) -> String {
        oddchess_table::unstable::words::plies(self.plies)
    }
}

fn as_fen<S: Serializer>(start: &Position, serializer: S) -> Result<S::Ok, S::Error> {
    serializer.serialize_str(&start.fen())
}

fn as_words<S: Serializer>(page: &RulesPage, serializer: S) -> Result<S::Ok, S::Error> {
    serializer.collect_seq(page.sections.iter().map(|it| json!({"heading": it.heading, "statements": it.statements})))
}

impl Exhibit {
    pub fn of(study: &Study) -> Self {
        Self {
            start: study.start.clone(),
            rules: study.variant.rules_page(),
            sample_games: Vec::new(),
            has_other_starts: study.is_shuffled() || !study.settings().odds.is_empty(),
        }
    }
}

impl Report {
    /// Adds sample games, from among those that have summaries. None is shown twice.
    pub(crate) fn showing(mut self, samples: &Samples, summaries: &Summaries) -> Self {
        let (sides, mut chosen) = (Side::all(self.exhibit.start.variant()), Vec::<(Key, Sample)>::new());
        let wins = sides.iter().map(|side| {
            let shelves = side.seats.iter().map(|&seat| Shelf::ShortestWin(seat)).collect();
            ("shortest win", format!("The shortest win for {}", side.name), shelves)
        });
        let others = [("typical", "A typical game", Shelf::First), ("draw", "A draw", Shelf::FirstDraws)];
        for (role, title, shelves) in wins.chain(others.map(|(role, title, it)| (role, title.to_owned(), vec![it]))) {
            let offered = shelves.iter().flat_map(|&shelf| samples.on(shelf));
            let offered = offered.filter_map(|(key, pgn)| Some((key, pgn, summaries.get(&key)?)));
            let offered = offered.filter(|game| chosen.iter().all(|other| other.0 != game.0));
            let norm = Norm::of(summaries, role == "draw");
            let best = match role {
                "shortest win" => offered.min_by_key(|game| (plies(game.2), game.0)),
                _ => offered.min_by_key(|game| (norm.strangeness(game.2), game.0)),
            };
            let Some((key, pgn, summary)) = best else { continue };
            let (round, result) = (format!("{}.{}", key.job + 1, key.game + 1), result(&sides, summary));
            chosen.push((key, Sample { role, title, result, round, plies: plies(summary), pgn: pgn.to_owned() }));
        }
        chosen.sort_by_key(|(_, sample)| sample.role != "typical");
        self.exhibit.sample_games = chosen.into_iter().map(|(_, sample)| sample).collect();
        self
    }

    pub(crate) fn exhibit(&self) -> &Exhibit {
        &self.exhibit
    }
}

fn plies(game: &Summary) -> u32 {
    game.detail.as_ref().map_or(0, |detail| detail.plies)
}

fn ending(game: &Summary) -> &str {
    game.detail.as_ref().map_or("", |detail| &detail.ending)
}

fn result(sides: &[Side], game: &Summary) -> String {
    match listed(sides.iter().filter(|side| side.has_won(&game.scores)).map(|side| side.name.clone())) {
        _ if ending(game) == UNFINISHED => "Called off with no end".to_owned(),
        names if names.is_empty() => format!("Drawn by {}", ending(game)),
        names => format!("Won by {names}: {}", ending(game)),
    }
}

/// What is usual among the games for balance, or among their draws.
struct Norm<'a> {
    endings: BTreeMap<&'a str, usize>,
    median_plies: u32,
}

impl<'a> Norm<'a> {
    fn of(summaries: &'a Summaries, only_draws: bool) -> Self {
        let (mut endings, mut lengths) = (BTreeMap::new(), Vec::new());
        for (_, game) in games_of(summaries, Task::Balance) {
            if !only_draws || winners(&game.scores).next().is_none() {
                *endings.entry(ending(game)).or_default() += 1;
                lengths.push(plies(game));
            }
        }
        lengths.sort_unstable();
        Self { endings, median_plies: lengths.get(lengths.len() / 2).copied().unwrap_or(0) }
    }

    /// It is least for the commonest ending, and then for the median length.
    fn strangeness(&self, game: &Summary) -> (Reverse<Option<usize>>, u32) {
        (Reverse(self.endings.get(ending(game)).copied()), plies(game).abs_diff(self.median_plies))
    }
}
