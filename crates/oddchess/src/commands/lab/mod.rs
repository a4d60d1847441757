mod merge;
mod summary;

use std::io::{self, IsTerminal};
use std::ops::ControlFlow;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail};
use clap::value_parser;
use indicatif::{ProgressBar, ProgressStyle};
use oddchess_arena::Shard;
use oddchess_engine::Net;
use oddchess_nets::Nets;
use oddchess_study::{Folder, Part, Progress, Settings, Study, StudyError};

use crate::{load, long_run, report};

/// Where studies go that are given no folder.
const HOME: &str = "studies";

/// Find out by self-play whether a game is any good, what its pieces are worth, or what odds are
#[derive(clap::Args)]
#[command(args_conflicts_with_subcommands = true, subcommand_negates_reqs = true, disable_help_subcommand = true)]
pub struct Arguments {
    #[command(subcommand)]
    command: Option<Command>,
    #[arg(value_name = "VARIANT", required = true, help = format!("{}. Several are compared with the first", load::HELP))]
    variants: Vec<String>,
    /// The games for each variant, in all parts together
    #[arg(long, value_name = "N", default_value_t = Settings::default().games, value_parser = value_parser!(u64).range(Settings::GAMES))]
    games: u64,
    /// The positions that the computer looks at for a move
    #[arg(long, value_name = "N", default_value_t = Settings::default().nodes, value_parser = value_parser!(u64).range(Settings::NODES))]
    nodes: u64,
    /// What to measure, among balance, skill and values [default: all, or with --odds only balance]
    #[arg(long, value_name = "LIST", value_delimiter = ',')]
    parts: Vec<Part>,
    /// Measure these odds in Elo: named odds, a kind of man, or cells to empty. It can be repeated
    #[arg(long, value_name = "NAME")]
    odds: Vec<String>,
    #[command(flatten)]
    choice: crate::place::Choice,
    /// Play a game with hands on two boards, as bughouse is played
    #[arg(long)]
    two_boards: bool,
    #[arg(long, value_name = "NET", default_value = "auto", help = oddchess_nets::unstable::HELP)]
    net: String,
    /// Decides the games
    #[arg(long, value_name = "N", default_value_t = 0)]
    seed: u64,
    /// The folder for the games and the report. A run in it is resumed [default: one in ./studies]
    #[arg(long, value_name = "DIR")]
    out: Option<PathBuf>,
    /// Play only share I of N, counted from 1, and leave the report to `oddchess lab merge`
    #[arg(long, value_name = "I/N")]
    shard: Option<Shard>,
    /// Play this many games at once [default: one for each core]
    #[arg(long, value_name = "N", value_parser = value_parser!(u16).range(1..=1024))]
    threads: Option<u16>,
    /// Print the report as JSON
    #[arg(long)]
    json: bool,
}

#[derive(clap::Subcommand)]
enum Command {
    Merge(merge::Arguments),
}

impl Arguments {
    pub fn run(self) -> Result<()> {
        if let Some(Command::Merge(arguments)) = self.command {
            return arguments.run();
        }
        let studies = self.studies()?;
        let labels: Vec<_> = studies.iter().map(Study::label).collect();
        let home = self.out.clone().unwrap_or_else(|| Path::new(HOME).join(default_name(&labels)));
        let open = |(index, study)| {
            let path = if labels.len() == 1 { home.clone() } else { merge::member(&home, index) };
            Folder::open(&path, study).map_err(|error| match error {
                StudyError::Unlike { .. } => anyhow::anyhow!("{error}; choose another folder with --out, or get its report with `oddchess lab merge --partial {}`", home.display()),
                error => error.into(),
            })
        };
        let mut folders = studies.into_iter().enumerate().map(open).collect::<Result<Vec<_>>>()?;
        long_run::catch_interruptions();
        let mut played = 0;
        for (folder, name) in folders.iter_mut().zip(&self.variants) {
            played += self.play(folder, name)?;
        }
        match self.shard {
            Some(shard) => summary::of_shard(shard, played, &home, self.json),
            None => summary::publish(&folders, &home, self.json),
        }
    }

    /// Games are compared with the same kind of evaluation, so each has its net only if all have one of their own, or
    /// all inherit one.
    fn studies(&self) -> Result<Vec<Study>> {
        let load = |name: &String| {
            let variant = load::variant(name)?;
            Ok(if self.two_boards { oddchess_table::pair::on_two_boards(&variant)? } else { variant })
        };
        let variants = self.variants.iter().map(load).collect::<Result<Vec<_>>>()?;
        let choice: Nets = self.net.parse()?;
        let mut nets = variants.iter().map(|variant| choice.find(variant)).collect::<Result<Vec<_>, _>>()?;
        let kind = |net: &Option<Net>| net.as_ref().map(|net| net.inherited_from().is_some());
        if nets.iter().any(|net| kind(net) != kind(&nets[0])) {
            report::note("Not all of these games have a net of their own, so none is used.");
            nets.fill(None);
        }
        let study = |((variant, net), name): ((_, Option<_>), _)| {
            report::note(&format!("{name}: evaluating with {}", oddchess_nets::describe(net.as_ref())));
            Study::new(variant, self.settings(), net, &Default::default())
                .with_context(|| format!("cannot study {name}"))
        };
        variants.into_iter().zip(nets).zip(&self.variants).map(study).collect()
    }

    fn settings(&self) -> Settings {
        let mut settings = Settings::default();
        (settings.games, settings.nodes, settings.seed) = (self.games, self.nodes, self.seed);
        settings.odds = self.odds.iter().map(|odds| odds.trim().to_lowercase()).collect();
        (settings.lineups, settings.shuffles) = (self.choice.lineups.clone(), self.choice.shuffle);
        if !self.parts.is_empty() {
            settings.parts.clone_from(&self.parts);
        } else if !self.odds.is_empty() {
            settings.parts = vec![Part::Balance];
        }
        settings
    }

    /// Returns the number of games in the shard.
    fn play(&self, folder: &mut Folder, name: &str) -> Result<u64> {
        let threads = long_run::threads(self.threads);
        let style = ProgressStyle::with_template("{msg} {wide_bar} {pos}/{len} games, {eta} left")?;
        let (bar, mut last) = (ProgressBar::new(0).with_style(style).with_message(report::printable(name)), None);
        let show = |Progress { played, planned, .. }| {
            let (before, tenth) = (last.replace(played), |played: u64| 10 * played / planned.max(1));
            bar.update(|state| (state.set_len(planned), state.set_pos(played)).0);
            if before.is_none() && played > 0 {
                bar.suspend(|| report::note(&format!("{name}: resuming, with {played} of {planned} games played")));
                bar.reset_eta();
            } else if !io::stderr().is_terminal() && before.is_some_and(|before| tenth(before) < tenth(played)) {
                report::note(&format!("{name}: {played} of {planned} games"));
            }
            if long_run::is_interrupted() { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
        };
        let progress = folder.play(self.shard.unwrap_or(Shard::WHOLE), threads, show);
        bar.finish_and_clear();
        let Progress { played, planned, .. } = progress?;
        if played < planned {
            bail!("interrupted after {played} of {planned} games of {name}; the same command goes on from there");
        }
        Ok(played)
    }
}

/// It differs with the rules and settings of every study, so an edited variant gets a new folder.
fn default_name(labels: &[String]) -> String {
    let checksums = labels.iter().filter_map(|label| u32::from_str_radix(label.rsplit('-').next()?, 16).ok());
    match labels {
        [label] => label.clone(),
        _ => format!("comparison-{:08x}", checksums.fold(0_u32, |all, one| all.wrapping_mul(31).wrapping_add(one))),
    }
}
