mod summary;

use std::io::{self, IsTerminal, Write};
use std::ops::ControlFlow;
use std::path::PathBuf;
use std::time::Duration;

use anyhow::{Context, Result, bail};
use clap::value_parser;
use indicatif::{ProgressBar, ProgressStyle};
use oddchess_arena::Shard;
use oddchess_engine::Net;
use oddchess_nets::Nets;

use oddchess_train::{Event, Settings, Stage, Summary, Training};

use crate::{load, long_run, report};

/// Teach the computer a game by self-play. The other commands then find its net by themselves
#[derive(clap::Args)]
pub struct Arguments {
    #[arg(help = load::HELP)]
    variant: String,
    /// How long to train. The same command later trains further
    #[arg(long, value_name = "N", default_value = "20", value_parser = long_run::minutes)]
    minutes: Duration,
    /// The net's file. Its games are kept beside it, in FILE.games [default: one in your folder of nets]
    #[arg(long, value_name = "FILE")]
    out: Option<PathBuf>,
    /// The net to improve on while that file has none: a file, `auto`, `shipped`, or `none` to begin from the rules
    #[arg(long, value_name = "NET", default_value = "auto")]
    net: String,
    /// Only play games, as share I of N, for a run without --shard to learn from
    #[arg(long, value_name = "I/N")]
    shard: Option<Shard>,
    /// Play this many games at once [default: one for each core]
    #[arg(long, value_name = "N", value_parser = value_parser!(u16).range(1..=1024))]
    threads: Option<u16>,
    /// Stop after fitting and testing this many nets
    #[arg(long, value_name = "N", conflicts_with = "shard", value_parser = value_parser!(u32).range(1..))]
    rounds: Option<u32>,
    /// The positions that the computer looks at for a move, after which it only finishes the depth that it is at
    #[arg(long, value_name = "N", default_value_t = Settings::default().nodes, value_parser = value_parser!(u64).range(Settings::NODES))]
    nodes: u64,
    /// The hidden units of a net that begins from the rules: 64, 128, 256, 512 or 1024
    #[arg(long, value_name = "N", default_value_t = Settings::default().units, value_parser = units)]
    units: usize,
    /// Keep the latest games up to this many moves. Each takes about 10 bytes of disk and 100 of memory
    #[arg(long, value_name = "MOVES", default_value_t = Settings::default().window, value_parser = value_parser!(u64).range(Settings::WINDOW))]
    window: u64,
    /// Decides the openings
    #[arg(long, value_name = "N", default_value_t = 0)]
    seed: u64,
    /// Print the result as JSON
    #[arg(long)]
    json: bool,
}

fn units(text: &str) -> Result<usize, String> {
    let units = text.parse().ok().filter(|units| Settings::UNITS.contains(units));
    units.ok_or_else(|| format!("expected one of {:?}", Settings::UNITS))
}

impl Arguments {
    pub fn run(self) -> Result<()> {
        let variant = load::variant(&self.variant)?;
        let path = self.out.clone().or_else(|| oddchess_nets::usual_path(&variant));
        let path = path.context("there is no home folder; name the net's file with --out")?;
        let mut training = Training::open(variant.clone(), &path, self.settings()?)
            .with_context(|| format!("cannot train {}", self.variant))?;
        report::note(&format!(
            "{}: beginning from {}",
            variant.about().title,
            oddchess_nets::describe(training.best())
        ));
        let is_own = |net: &Net| net.inherited_from().is_none();
        let began_afresh = !training.best().is_some_and(is_own);
        let summary = watch(&mut training, self.minutes, self.shard.is_some())?;
        if summary.is_interrupted {
            bail!("interrupted; the games and the best net are saved, and the same command goes on from there");
        }
        let is_found = Nets::Auto.find(&variant).is_ok_and(|found| found == summary.net);
        if is_found && began_afresh && summary.kept > 0 && Nets::Shipped.find(&variant)?.as_ref().is_some_and(is_own) {
            report::note(
                "warning: in this game the net now takes the place of the shipped one, which it has not played",
            );
        }
        let mut out = anstream::stdout().lock();
        if self.json {
            return Ok(writeln!(out, "{}", summary::as_json(&variant, &summary, &path))?);
        }
        Ok(writeln!(out, "{}", report::printable(&summary::in_words(&summary, self.shard, &path, is_found)))?)
    }

    fn settings(&self) -> Result<Settings> {
        let mut settings = Settings::default();
        (settings.time, settings.rounds, settings.threads) =
            (self.minutes, self.rounds, long_run::threads(self.threads));
        (settings.nodes, settings.units, settings.window) = (self.nodes, self.units, self.window);
        (settings.seed, settings.from, settings.shard) = (self.seed, self.net.parse()?, self.shard);
        Ok(settings)
    }
}

/// Runs a training with a progress bar.
pub fn watch(training: &mut Training, time: Duration, is_shard: bool) -> Result<Summary> {
    let style = ProgressStyle::with_template("{msg:32} {wide_bar} {elapsed_precise}")?;
    let (bar, mut minutes_told) = (ProgressBar::new(time.as_secs()).with_style(style), 0);
    long_run::catch_interruptions();
    let summary = training.run(|event| {
        match event {
            Event::Progress { stage, elapsed, games, .. } => {
                bar.set_position(elapsed.as_secs());
                bar.set_message(format!("{games} games; {}", doing(*stage)));
                // A shard has no rounds to tell of.
                if is_shard && !io::stderr().is_terminal() && elapsed.as_secs() / 60 > minutes_told {
                    minutes_told += 1;
                    report::note(&format!("{games} games"));
                }
            }
            Event::Round { number, positions, tally, is_kept, .. } => {
                let (lead, fate) = (summary::lead(tally), if *is_kept { "kept" } else { "not kept" });
                let line = format!("Round {number}, {positions} positions: {lead} against the best so far; {fate}");
                bar.suspend(|| report::note(&line));
            }
            _ => {}
        }
        if long_run::is_interrupted() { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
    });
    bar.finish_and_clear();
    Ok(summary?)
}

fn doing(stage: Stage) -> &'static str {
    match stage {
        Stage::Reading => "reading",
        Stage::Fitting => "fitting",
        Stage::Testing => "testing",
        Stage::Measuring => "measuring",
        _ => "playing",
    }
}
