mod text;

pub use text::{numbered, plies};

use std::io::Write;
use std::time::Duration;

use anyhow::Result;
use clap::ValueEnum;
use oddchess_arena::Contestant;
use oddchess_rules::{Game, Move, Position};
use oddchess_solve::{Aim, Limits, Obstacle, Solution};
use serde_json::{Value, json};

use super::show::outcome_as_json;
use crate::place::Place;
use crate::{draw, long_run, report};

const DEFAULT_TIME: Duration = Duration::from_secs(20);
/// Without `--lines`, people are shown so many lines of a solution of at most so many plies, and one of a longer.
const USUAL_LINES: usize = 60;
const LONGEST_PROBLEM: u32 = 9;

/// Prove a win, a draw or a loss, or solve a problem (for 20 seconds, unless a limit is given)
#[derive(clap::Args)]
pub struct Arguments {
    #[command(flatten)]
    place: Place,
    /// The game must end within this many moves of either side: 3 for a mate in two. Without it, the whole game
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u32).range(0..=i64::from(Limits::MOST_PLIES)))]
    plies: Option<u32>,
    /// What to prove for the side to move
    #[arg(long, value_enum, default_value_t = Stipulation::Result)]
    aim: Stipulation,
    /// Give up after this many positions. The result then repeats exactly
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u64).range(1..))]
    nodes: Option<u64>,
    /// Give up after this much time
    #[arg(long, value_name = "SECONDS", value_parser = Contestant::parse_time)]
    time: Option<Duration>,
    /// Use about this much memory at most
    #[arg(long, value_name = "MB", default_value_t = 1024, value_parser = clap::value_parser!(u32).range(1..=65_536))]
    memory: u32,
    /// Show up to this many lines of the solution
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u32).range(1..=10_000))]
    lines: Option<u32>,
    /// Print JSON, with the moves in coordinates
    #[arg(long)]
    json: bool,
}

#[derive(Clone, Copy, PartialEq, ValueEnum)]
enum Stipulation {
    /// Whether it wins, draws or loses
    Result,
    /// Only a win, by any ending
    Win,
    /// Only a win by checkmate
    Mate,
    /// It is mated, with the help of both sides
    Helpmate,
    /// It forces the other side to mate it
    Selfmate,
}

impl Stipulation {
    fn aim(self) -> Aim {
        match self {
            Self::Result => Aim::Result,
            Self::Win => Aim::Win,
            Self::Mate => Aim::Mate,
            Self::Helpmate => Aim::Helpmate,
            Self::Selfmate => Aim::Selfmate,
        }
    }
}

impl Arguments {
    pub fn run(self) -> Result<()> {
        let (game, limits, mut out) = (self.place.game()?, self.limits(), anstream::stdout().lock());
        limits.check(game.variant())?;
        let time = self.time.or((self.plies.is_none() && self.nodes.is_none()).then_some(DEFAULT_TIME));
        let control = long_run::control_for(time);
        if !self.json {
            if let Some(outcome) = game.outcome() {
                return Ok(writeln!(
                    out,
                    "The game is over. {}.",
                    report::printable(&outcome.describe(game.variant()))
                )?);
            }
            writeln!(out, "{}", draw::whose_turn(game.position()))?;
        }
        let mut solution = oddchess_solve::solve(&game, &limits, &control)?;
        if self.json {
            return Ok(writeln!(out, "{}", self.as_json(&game, &solution))?);
        }
        if self.lines.is_none() && solution.plies.is_some_and(|plies| plies > LONGEST_PROBLEM) {
            solution.lines.truncate(1);
        }
        Ok(write!(out, "{}", report::printable(&text::of(game.position(), &limits, &solution)))?)
    }

    fn limits(&self) -> Limits {
        let mut limits = Limits::default().with_aim(self.aim.aim());
        (limits.plies, limits.nodes, limits.megabytes) = (self.plies, self.nodes, self.memory as usize);
        limits.lines = self.lines.map_or(if self.json { 1 } else { USUAL_LINES }, |lines| lines as usize);
        limits
    }

    fn as_json(&self, game: &Game, solution: &Solution) -> Value {
        let position = game.position();
        let line = |moves: &[Move]| position.line(moves, Position::coordinates);
        let obstacle = |obstacle| match obstacle {
            Obstacle::Plies => "plies",
            Obstacle::Nodes => "nodes",
            Obstacle::Chance => "chance",
            _ if long_run::is_interrupted() => "interruption",
            _ => "time",
        };
        json!({
            "result": solution.result.to_string(),
            "plies": solution.plies,
            "moves": solution.moves.iter().map(|&mv| position.coordinates(mv)).collect::<Value>(),
            "line": line(solution.line()),
            "lines": solution.lines.iter().map(|moves| line(moves)).collect::<Value>(),
            "seat": solution.seat.index(),
            "obstacle": solution.obstacle.map(obstacle),
            "depth": solution.depth,
            "nodes": solution.nodes,
            "outcome": game.outcome().as_ref().map(outcome_as_json),
        })
    }
}
