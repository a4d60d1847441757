//! What the games for balance show of the play itself: by side, by cell and by opening.

use oddchess_stats::Estimate;
use serde::Serialize;

use super::balance::{Game, Games};
use super::beginnings::judged_seat;
use super::lines::{Line, main_lines};
use super::sides::BySide;
use super::{Named, Report, Section, Unit};
use crate::Study;
use crate::games::Course;

/// The cells that a summary names.
const BUSIEST: usize = 3;

#[derive(Clone, Debug, Default, Serialize)]
pub struct Play {
    /// The games that have their course, on which all rests but the endings.
    pub games_traced: usize,
    #[serde(flatten)]
    pub by_side: BySide,
    /// Shares of the moves and of the captures, in the order of the cells.
    pub cell_moves: Named,
    pub cell_captures: Named,
    pub opening_lines: Vec<Line>,
}

impl Play {
    pub fn measure(study: &Study, games: &Games) -> Self {
        let traced = games.0.iter().filter(|game| game.detail.course.is_some());
        let traced = Games(traced.map(|game| Game { ..*game }).collect());
        Self {
            games_traced: traced.0.len(),
            by_side: BySide::measure(&study.variant, games, &traced),
            cell_moves: by_cell(study, &traced, |course| &course.arrivals),
            cell_captures: by_cell(study, &traced, |course| &course.losses),
            opening_lines: if study.is_shuffled() { Vec::new() } else { main_lines(&traced, judged_seat(study)) },
        }
    }
}

/// Each cell's share of some counts. There are none if nothing was counted.
fn by_cell(study: &Study, games: &Games, counts: fn(&Course) -> &[u16]) -> Named {
    let counted = games.0.iter().filter_map(|game| Some((game.cluster, counts(game.detail.course.as_ref()?))));
    let total = |counts: &[u16]| counts.iter().copied().map(f64::from).sum::<f64>();
    let counted: Vec<_> =
        counted.map(|(cluster, counts)| (cluster, counts, total(counts))).filter(|game| game.2 > 0.0).collect();
    let share = |cell: usize| {
        let add = |games: &[(u32, &[u16], f64)]| {
            games.iter().fold((0.0, 0.0), |sum, game| (sum.0 + f64::from(game.1[cell]), sum.1 + game.2))
        };
        oddchess_stats::mean(&Vec::from_iter(counted.chunk_by(|a, b| a.0 == b.0).map(add))).map(|it| it.min(1.0))
    };
    let geometry = study.variant.geometry();
    geometry.cells().filter(|_| !counted.is_empty()).map(|cell| (geometry.name(cell), share(cell.index()))).collect()
}

/// The cells with the largest shares.
pub fn busiest(cells: &[(String, Estimate)]) -> Vec<(String, Estimate)> {
    let mut cells = Vec::from_iter(cells.iter().filter(|cell| cell.1.value > 0.0).cloned());
    cells.sort_by(|a, b| b.1.value.total_cmp(&a.1.value));
    cells.truncate(BUSIEST);
    cells
}

impl Report {
    pub(super) fn of_sides(&self) -> Vec<Section> {
        let sides = &self.balance.play.by_side;
        let results = sides.wins_by_ending.0.iter().map(|(side, endings)| (side.as_str(), endings));
        let results = results.chain([("Draw", &sides.draws_by_ending)]).flat_map(|(result, endings)| {
            endings.0.iter().map(move |(ending, share)| (format!("{result}: {ending}"), *share))
        });
        let captures = Section::new("Captures in a game, by side", Unit::Tenths, sides.side_captures.0.iter().cloned());
        vec![
            self.of_balance(Section::new("Who wins, and how", Unit::Share, results)),
            self.of_traced(
                captures.noting("The pieces of other armies that its moves take off the board, by any rule."),
            ),
        ]
    }

    fn of_traced(&self, section: Section) -> Section {
        section.resting_on(self.balance.play.games_traced, &self.equal_players())
    }

    /// The end of a sentence about the games for balance.
    pub(crate) fn equal_players(&self) -> String {
        format!("between equal players at {} nodes", self.nodes)
    }

    pub(super) fn of_lines(&self) -> Vec<Section> {
        let (play, seat) = (&self.balance.play, self.balance.beginnings.seat);
        let Some(score) = self.balance.scores.get(seat) else { return Vec::new() };
        let line = |line: &Line| (format!("{} ({} games)", line.moves.join(" "), line.games), line.score);
        let note = format!(
            "{}'s score in the commonest lines. The first three moves of each army are drawn from the sound ones, so \
             a line is common where there is little choice.",
            self.seats[seat]
        );
        let lines = Section::new("Main opening lines", Unit::Share, play.opening_lines.iter().map(line));
        vec![self.of_traced(lines.around(score.value).noting(note))]
    }

    /// What the page draws, in a few sentences: where the play happens, and which games are worth a look.
    pub fn sights(&self) -> Vec<String> {
        let play = &self.balance.play;
        let places =
            [("moves end", &play.cell_moves), ("captures are made", &play.cell_captures)].map(|(what, cells)| {
                let (cell, share) = busiest(&cells.0).into_iter().next()?;
                Some(format!("More {what} on {cell} than anywhere else: {}.", Unit::Share.in_full(share)))
            });
        let places = Vec::from_iter(places.into_iter().flatten()).join(" ");
        let places = (!places.is_empty())
            .then(|| format!("{places} From {} games {}.", play.games_traced, self.equal_players()));
        let games = self.exhibit.sample_games.iter();
        let games = Vec::from_iter(games.map(|it| format!("{}: {} ({}).", it.title, it.round, it.length())));
        let games = (!games.is_empty())
            .then(|| format!("Sample games, by their rounds among the games for balance. {}", games.join(" ")));
        places.into_iter().chain(games).collect()
    }

    pub(crate) fn play(&self) -> &Play {
        &self.balance.play
    }
}
