//! What the lab prints.

use std::io::{self, Write};
use std::path::Path;

use anstyle::{AnsiColor, Style};
use anyhow::{Context, Result};
use oddchess_arena::Shard;
use oddchess_study::{Comparison, Figure, Folder, Report, Section};
use serde_json::json;

use crate::columns::{self, wrapped};
use crate::report;

pub fn of_shard(shard: Shard, games: u64, home: &Path, as_json: bool) -> Result<()> {
    let mut out = anstream::stdout().lock();
    if as_json {
        writeln!(out, "{}", json!({"shard": shard.to_string(), "games": games}))?;
    } else {
        writeln!(out, "Shard {shard} has played its {games} games.")?;
    }
    report::note(&format!("When all shards are done: oddchess lab merge {}", home.display()));
    Ok(())
}

/// Writes the reports of some studies, and prints a summary.
pub fn publish(folders: &[Folder], home: &Path, as_json: bool) -> Result<()> {
    let (reports, mut out) =
        (folders.iter().map(Folder::publish).collect::<Result<Vec<_>, _>>()?, anstream::stdout().lock());
    if let [report] = &reports[..] {
        if as_json { writeln!(out, "{}", json!(report)) } else { write_report(&mut out, report) }?;
    } else {
        let comparison = Comparison::new(reports)?;
        for (name, text) in [("report.html", comparison.html()), ("report.json", format!("{:#}\n", json!(comparison)))]
        {
            let path = home.join(name);
            oddchess_table::unstable::save(&path, text).with_context(|| format!("cannot write {}", path.display()))?;
        }
        if as_json { writeln!(out, "{}", json!(comparison)) } else { write_comparison(&mut out, &comparison) }?;
    }
    report::note(&format!("The report with plots is {}", home.join("report.html").display()));
    Ok(())
}

pub fn write_report(out: &mut impl Write, report: &Report) -> io::Result<()> {
    writeln!(out, "{}\n", wrapped(report.verdict()))?;
    write_warnings(out, report, "")?;
    report
        .sections()
        .iter()
        .filter(|section| !section.is_detail)
        .try_for_each(|section| write_section(out, section))?;
    report.sights().iter().chain(report.not_measured()).try_for_each(|note| writeln!(out, "{}\n", wrapped(note)))
}

fn write_comparison(out: &mut impl Write, comparison: &Comparison) -> io::Result<()> {
    comparison.verdict().iter().try_for_each(|paragraph| writeln!(out, "{}\n", wrapped(paragraph)))?;
    comparison
        .reports()
        .iter()
        .try_for_each(|report| write_warnings(out, report, &format!(" for {}", report.title())))?;
    for (study, report) in comparison.reports().iter().enumerate() {
        write_changes(out, report, &comparison.rule_changes(study))?;
    }
    comparison.sections().iter().try_for_each(|section| write_section(out, section))
}

/// The page has them all.
fn write_changes(out: &mut impl Write, report: &Report, changes: &[String]) -> io::Result<()> {
    const MOST: usize = 6;
    if changes.is_empty() {
        return Ok(());
    }
    let bold = Style::new().bold();
    writeln!(out, "{bold}{}{bold:#}", wrapped(&format!("How the rules of {} differ", report.title())))?;
    let rest = (changes.len() > MOST).then(|| format!("The page has {} more.", changes.len() - MOST));
    changes.iter().take(MOST).chain(&rest).try_for_each(|change| writeln!(out, "{}", wrapped(change)))?;
    writeln!(out)
}

fn write_warnings(out: &mut impl Write, report: &Report, whose: &str) -> io::Result<()> {
    let yellow = AnsiColor::Yellow.on_default();
    let write = |warning| writeln!(out, "{yellow}{}{yellow:#}\n", wrapped(&format!("Warning{whose}: {warning}")));
    report.warnings().iter().try_for_each(write)
}

fn write_section(out: &mut impl Write, section: &Section) -> io::Result<()> {
    let row = |figure: &Figure| {
        let cells =
            [format!("  {:<28}", figure.label), format!("{:>6}", figure.value), format!("{:>16}", figure.interval)];
        cells.into_iter().chain(figure.stands_out.then(|| "beyond noise".to_owned())).collect()
    };
    let (bold, faint) = (Style::new().bold(), Style::new().dimmed());
    writeln!(out, "{bold}{}{bold:#}", wrapped(&section.title))?;
    columns::write(out, &section.figures.iter().map(row).collect::<Vec<_>>())?;
    if !section.note.is_empty() {
        writeln!(out, "{faint}{}{faint:#}", wrapped(&section.note))?;
    }
    writeln!(out)
}
