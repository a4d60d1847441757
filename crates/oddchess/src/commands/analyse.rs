use std::io::{self, Write};
use std::ops::RangeInclusive;
use std::time::Duration;

use anyhow::Result;
use clap::builder::RangedU64ValueParser;
use oddchess_arena::Contestant;
use oddchess_engine::{Analysis, Engine, Limits, Line, Net, Options, Score};
use oddchess_nets::Nets;
use oddchess_rules::{Game, Knowledge, Move, Phase, Position};
use serde_json::{Value, json};

use super::show::outcome_as_json;
use crate::place::Place;
use crate::{draw, hidden, long_run};

const DEFAULT_TIME: Duration = Duration::from_secs(1);

/// Search a position for the best move (for one second, unless a limit is given; Ctrl-C stops early)
#[derive(clap::Args)]
#[command(alias = "analyze")]
pub struct Arguments {
    #[command(flatten)]
    place: Place,
    /// Stop after this many positions. On one thread the result then repeats exactly
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u64).range(1..))]
    nodes: Option<u64>,
    /// Stop after this much time
    #[arg(long, value_name = "SECONDS", value_parser = Contestant::parse_time)]
    time: Option<Duration>,
    /// Stop after looking this far ahead
    #[arg(long, value_name = "PLIES", value_parser = clap::value_parser!(u32).range(1..=120))]
    depth: Option<u32>,
    /// Show this many of the best moves
    #[arg(long, value_name = "N", default_value_t = 1, value_parser = within(Options::LINES))]
    lines: usize,
    /// Choose as the computer does at this level
    #[arg(long, value_name = "1-10", default_value_t = 10, value_parser = clap::value_parser!(u8).range(1..=10))]
    level: u8,
    /// Search on this many threads
    #[arg(long, value_name = "N", default_value_t = 1, value_parser = within(Options::THREADS))]
    threads: usize,
    /// The size of the hash table
    #[arg(long, value_name = "MB", default_value_t = 16, value_parser = within(Options::HASH_MEGABYTES))]
    hash: usize,
    #[arg(long, value_name = "NET", default_value = "auto", help = oddchess_nets::unstable::HELP)]
    net: String,
    /// Where men are hidden, search the true position, and not only what the player to move knows
    #[arg(long)]
    whole_truth: bool,
    /// Where men are hidden, take it that the players were shown all of the --fen position
    #[arg(long, requires = "fen", conflicts_with = "whole_truth")]
    known_start: bool,
    /// Print JSON, with the moves in coordinates
    #[arg(long)]
    json: bool,
}

fn within(range: RangeInclusive<usize>) -> RangedU64ValueParser<usize> {
    RangedU64ValueParser::new().range(*range.start() as u64..=*range.end() as u64)
}

impl Arguments {
    pub fn run(self) -> Result<()> {
        let (game, mut out) = (self.place.game()?, anstream::stdout().lock());
        let net = self.net.parse::<Nets>()?.find(game.variant())?;
        let mut engine = Engine::new(self.options().with_net(net.clone()));
        let control = long_run::control();
        if game.variant().hides() && !self.whole_truth && !game.position().legal_moves().is_empty() {
            let knowledge = self.knowledge(&game);
            let analysis = engine.search_blind_with(&knowledge, &self.limits(), &control);
            return Ok(self.write_blind(&mut out, &game, &knowledge, &analysis)?);
        }
        if self.json {
            let analysis = engine.search_with(&game, &self.limits(), &control, |_| ());
            let coordinates = |moves: &[Move]| game.position().line(moves, Position::coordinates);
            return Ok(writeln!(out, "{}", as_json(&game, &analysis, net.as_ref(), coordinates))?);
        }
        let position = game.position();
        if let Some(outcome) = game.outcome() {
            writeln!(out, "{}.", outcome.describe(game.variant()))?;
        }
        if position.legal_moves().is_empty() {
            return Ok(());
        }
        writeln!(out, "{}", draw::whose_turn(position))?;
        if position.seat_to_move().is_none() && position.phase() != Phase::Roll {
            return Ok(writeln!(out, "No player chooses this move.")?);
        }
        writeln!(out, "Evaluation: {}", oddchess_nets::describe(net.as_ref()))?;
        write_headings(&mut out)?;
        let mut written = Ok(());
        let analysis = engine.search_with(&game, &self.limits(), &control, |analysis| {
            if let Err(error) = write_rows(&mut out, analysis, |moves| position.line(moves, Position::san)) {
                written = Err(error);
                control.stop();
            }
        });
        written?;
        if let Some(best) = analysis.best {
            writeln!(out, "Best: {} ({}, for the player who moves)", position.san(best), analysis.score)?;
        } else if analysis.depth > 0 {
            writeln!(
                out,
                "Over all rolls: {} for the player who is to move, at depth {}",
                analysis.score, analysis.depth
            )?;
        }
        Ok(())
    }

    fn knowledge(&self, game: &Game) -> Knowledge {
        let knowledge = Knowledge::of(game, game.position().seat_to_move(), &[]);
        if self.place.start.fen.is_some() && !self.known_start { knowledge.without_start() } else { knowledge }
    }

    fn write_blind(
        &self,
        out: &mut impl Write,
        game: &Game,
        knowledge: &Knowledge,
        analysis: &Analysis,
    ) -> io::Result<()> {
        let view = knowledge.view();
        if self.json {
            return writeln!(out, "{}", as_json(game, analysis, None, |moves| hidden::coordinates(view, moves)));
        }
        game.outcome().iter().try_for_each(|outcome| writeln!(out, "{}.", outcome.describe(game.variant())))?;
        let Some(best) = analysis.best else { return writeln!(out, "No player chooses this move.") };
        writeln!(
            out,
            "{} The search has only what that player knows; --whole-truth gives it all.",
            hidden::whose_turn(view)
        )?;
        write_headings(out)?;
        write_rows(out, analysis, |moves| view.san_of_each(moves))?;
        writeln!(out, "Best: {} ({}, for the player who moves)", view.san(best), analysis.score)
    }

    fn options(&self) -> Options {
        let mut options = Options::default().with_level(self.level).with_seed(self.place.start.seed.unwrap_or(0));
        (options.lines, options.threads, options.hash_megabytes) = (self.lines, self.threads, self.hash);
        options
    }

    fn limits(&self) -> Limits {
        let mut limits = Limits::default();
        (limits.nodes, limits.depth, limits.time) = (self.nodes, self.depth, self.time);
        if limits == Limits::default() { Limits::time(DEFAULT_TIME) } else { limits }
    }
}

fn write_headings(out: &mut impl Write) -> io::Result<()> {
    writeln!(out, "{:>5} {:>11} {:>8}  {:<17}  Line", "Depth", "Nodes", "Seconds", "Score")
}

fn write_rows(out: &mut impl Write, analysis: &Analysis, san: impl Fn(&[Move]) -> Vec<String>) -> io::Result<()> {
    let (depth, nodes, seconds) = (analysis.depth, analysis.nodes, analysis.elapsed.as_secs_f64());
    analysis.lines.iter().try_for_each(|line| {
        let moves = san(&line.moves).join(" ");
        writeln!(out, "{depth:>5} {nodes:>11} {seconds:>8.2}  {:<17}  {moves}", line.score)
    })
}

fn as_json(game: &Game, analysis: &Analysis, net: Option<&Net>, coordinates: impl Fn(&[Move]) -> Vec<String>) -> Value {
    let line = |line: &Line| json!({"score": score_as_json(line.score), "pv": coordinates(&line.moves)});
    json!({
        "best": analysis.best.and_then(|mv| coordinates(&[mv]).pop()),
        "score": score_as_json(analysis.score),
        "pv": coordinates(&analysis.pv),
        "nodes": analysis.nodes,
        "depth": analysis.depth,
        "evaluation": oddchess_nets::name(net),
        "lines": analysis.lines.iter().map(line).collect::<Value>(),
        "outcome": game.outcome().as_ref().map(outcome_as_json),
    })
}

fn score_as_json(score: Score) -> Value {
    match score {
        Score::Centipawns(centipawns) => json!({"centipawns": centipawns}),
        Score::Win { plies } => json!({"wins_in_plies": plies}),
        Score::Loss { plies } => json!({"loses_in_plies": plies}),
    }
}
