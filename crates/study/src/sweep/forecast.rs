//! Cheap guesses at how fair a start is, which choose the versions that get games. A guess is each side's log-odds.

use oddchess_arena::engine_for;
use oddchess_engine::{Control, Limits, Net, Score};
use oddchess_rules::{Game, Position};
use oddchess_stats::{Estimate, Fit, Model, Row, expected};

use super::form::{Form, merit_in_balance};

/// Until games say otherwise, a lead of so many centipawns is taken for one unit of log-odds.
const SCALE: f64 = 200.0;
/// That belief counts as so many games.
const BELIEF: f64 = 8.0;
/// No guess goes beyond these log-odds.
const SURE: f64 = 6.0;
/// A version's own games count as much as the search once they are so many.
const TRUST: f64 = 32.0;

pub type Guess = Vec<f64>;

/// The first side's lead by a search. Among more than two sides that says too little, and is 0.
pub fn lead(start: &Position, nodes: u64, net: Option<Net>, control: &Control) -> f64 {
    let (teams, nodes) = (start.variant().teams(), (4 * nodes).clamp(1_000, 20_000));
    let Some(mover) = start.commander(start.turn()).filter(|_| teams.len() == 2) else { return 0.0 };
    let game = Game::new(start.clone());
    let lead = match engine_for(nodes, 0, net).search_with(&game, &Limits::nodes(nodes), control, |_| {}).score {
        Score::Centipawns(lead) => (f64::from(lead) / SCALE).clamp(-SURE, SURE),
        Score::Win { .. } => SURE,
        Score::Loss { .. } => -SURE,
    };
    if teams[0].contains(&mover) { lead } else { -lead }
}

/// As if one more game had been drawn, so that it is finite.
pub fn measured(form: &Form) -> Guess {
    let games = form.games as f64;
    form.sides.iter().map(|score| ((games * score.value + 0.5) / (games * (1.0 - score.value) + 0.5)).ln()).collect()
}

/// For each version, between its own games and the line that all the games draw through the searches' leads. Where the
/// search knows nothing of the game that line is flat, and does no harm.
pub fn blended(versions: &[(f64, Option<&Form>)], sides: usize) -> Vec<Guess> {
    let line = |side: usize| {
        let sign = if side == 0 { 1.0 } else { -1.0 };
        let row = |terms, games: f64, score: f64| Row { games, points: games * score, ..Row::new(terms, 0.0) };
        let played = versions.iter().filter_map(|&(lead, form)| {
            Some(row(vec![(0, sign * lead), (1, 1.0)], form?.games as f64, form?.sides[side].value))
        });
        let beliefs = [row(vec![(0, 1.0)], BELIEF, expected(1.0)), row(vec![(1, 1.0)], 1.0, 0.5)];
        let fit = Fit::new(Model { size: 2, rows: played.chain(beliefs).collect() });
        (sign * fit.value(&[(0, 1.0)]).unwrap_or(1.0), fit.value(&[(1, 1.0)]).unwrap_or(0.0))
    };
    let lines: Vec<_> = (0..sides).map(line).collect();
    let guess = |&(lead, form): &(f64, Option<&Form>)| {
        let (own, games) = form.map_or((vec![0.0; sides], 0.0), |form| (measured(form), form.games as f64));
        let trust = games / (games + TRUST);
        lines
            .iter()
            .zip(own)
            .map(|((slope, level), own)| trust * own + (1.0 - trust) * (slope * lead + level))
            .collect()
    };
    versions.iter().map(guess).collect()
}

/// What a version would have if the guess were right.
pub fn merit(guess: &[f64], draw_rate: f64, changes: usize) -> f64 {
    let scores: Vec<_> = guess.iter().map(|&lead| Estimate::around(expected(lead), 0.0)).collect();
    merit_in_balance(&scores, draw_rate, changes)
}
