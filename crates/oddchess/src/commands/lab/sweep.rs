//! `lab` on many versions of one game.

use std::io::{self, IsTerminal, Write};
use std::path::Path;

use anyhow::{Context, Result, bail, ensure};
use indicatif::{ProgressBar, ProgressStyle};
use oddchess_nets::Nets;
use oddchess_study::sweep::{Aim, Axis, MOST_VERSIONS, Step, Sweep, SweepError, Terms};
use oddchess_study::{Part, Ranking};

use super::{HOME, summary};
use crate::columns::{self, wrapped};
use crate::{load, long_run, report};

/// A terminal shows so many versions that do not load, and the report has all.
const REFUSALS_SHOWN: usize = 8;

#[derive(clap::Args)]
#[group(id = "sweep", multiple = false, conflicts_with_all = ["odds", "shard", "two_boards"])]
pub struct Arguments {
    /// Race versions in which a key of the variant file has each of these values, and write the best. Repeatable
    #[arg(long, value_name = "KEY=A,B,C")]
    vary: Vec<Axis>,
    /// Race the start arrays of a shuffled game, and write the best
    #[arg(long, conflicts_with_all = ["shuffle", "lineups"])]
    arrays: bool,
    /// Look for a small change that makes the game fair (a man more or less, who begins), and write it
    #[arg(long, conflicts_with_all = ["shuffle", "lineups"])]
    balance: bool,
}

impl Arguments {
    pub fn aim(&self) -> Option<Aim> {
        let vary = (!self.vary.is_empty()).then(|| Aim::Vary(self.vary.clone()));
        vary.or(self.arrays.then_some(Aim::Arrays)).or(self.balance.then_some(Aim::Balance))
    }
}

pub fn run(lab: &super::Arguments, aim: Aim) -> Result<()> {
    let [name] = &lab.variants[..] else {
        bail!("versions are made from one game, and {} are named", lab.variants.len())
    };
    let (mut settings, control) = (lab.settings(), long_run::control());
    if lab.parts.is_empty() && matches!(aim, Aim::Balance) {
        settings.parts = vec![Part::Balance];
    }
    let mut sweep = Sweep::new(load::original(name)?, aim, settings, MOST_VERSIONS, &control)?;
    let choice: Nets = lab.net.parse()?;
    let mut net = sweep.find_nets(|variant| choice.find(variant))?;
    let terms = Terms { threads: long_run::threads(lab.threads), time: lab.minutes, control: &control };
    let usual = |label: String| Path::new(HOME).join(label + if lab.learn.is_some() { "-learnt" } else { "" });
    let home = lab.out.clone().map_or_else(|| sweep.label(&terms).map(usual), Ok)?;
    let has_begun = Sweep::has_begun_in(&home);
    if let Some(time) = lab.learn {
        sweep.check_learning()?;
        net = lab.learn(sweep.variant(), has_begun.then_some(net), &home, name, time)?;
        sweep.find_nets(|_| anyhow::Ok(net.clone()))?;
    }
    // A training has said so already.
    if lab.learn.is_none() || has_begun {
        report::note(&format!("{name}: evaluating with {}", oddchess_nets::describe(net.as_ref())));
    }

    let is_open_ended = lab.settings().is_open_ended;
    let style =
        ProgressStyle::with_template(if is_open_ended { "{msg}: {pos}" } else { "{msg} {wide_bar} {pos}/{len}" })?;
    let (bar, mut last) = (ProgressBar::new(0).with_style(style), None);
    let ranking = sweep.run_in(&home, &terms, |Step { stage, played, planned, .. }| {
        if last.replace(stage) != Some(stage) {
            bar.set_message(stage.to_string());
            if !io::stderr().is_terminal() {
                report::note(&stage.to_string());
            }
        }
        bar.update(|state| (state.set_len(planned), state.set_pos(played)).0);
    });
    bar.finish_and_clear();
    ensure!(!control.is_stopped(), "interrupted; the same command goes on from there");
    let ranking = ranking.map_err(|error| match error {
        SweepError::Unlike(_) => anyhow::anyhow!("{error}; choose another folder with --out"),
        error => error.into(),
    })?;
    let mut out = anstream::stdout().lock();
    if lab.json { writeln!(out, "{}", serde_json::json!(ranking)) } else { write(&mut out, &ranking) }
        .context("cannot write the ranking")?;
    ranking.file().into_iter().for_each(|file| report::note(&format!("The best version is {}", file.display())));
    report::note(&format!("The report with plots is {}", home.join("report.html").display()));
    Ok(())
}

fn write(out: &mut impl Write, ranking: &Ranking) -> io::Result<()> {
    ranking.verdict().iter().try_for_each(|paragraph| writeln!(out, "{}\n", wrapped(paragraph)))?;
    for refusal in ranking.refused().iter().take(REFUSALS_SHOWN) {
        writeln!(out, "{}\n", wrapped(&format!("{} does not load: {}", refusal.name, refusal.cause)))?;
    }
    let sections = ranking.sections();
    if let Some(first) = sections.first() {
        let titles = sections.iter().map(|section| section.title.replace("Elo from a doubled search", "Skill in Elo"));
        let head = ["Place".to_owned()].into_iter().chain(titles).chain(["Games", "Nodes"].map(str::to_owned));
        let rows = ranking.placings().iter().take(first.figures.len()).enumerate().map(|(place, placing)| {
            let figures = sections.iter().map(|section| section.figures[place].value.clone());
            let counts = [placing.form.games, placing.nodes].map(|count| count.to_string());
            [format!("{:>5}", place + 1)].into_iter().chain(figures).chain(counts).collect()
        });
        // The names come last, since they may be of any length.
        let mut table = Vec::new();
        columns::write(&mut table, &[head.collect()].into_iter().chain(rows).collect::<Vec<_>>())?;
        let names = ["Version in the race"].into_iter().chain(ranking.placings().iter().map(|it| it.name.as_str()));
        for (figures, name) in String::from_utf8_lossy(&table).lines().zip(names) {
            writeln!(out, "{figures}   {}", oddchess_rules::unstable::printable(name))?;
        }
        match ranking.placings().len() - first.figures.len() {
            0 => writeln!(out)?,
            more => writeln!(out, "and {more} more\n")?,
        }
    }
    ranking.confirmation().map_or(Ok(()), |report| summary::write_report(out, report))
}
