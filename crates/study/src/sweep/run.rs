//! A sweep from its race to its files.

use std::ops::ControlFlow;
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};
use std::{fs, io};

use oddchess_arena::Shard;
use oddchess_arena::files::FileError;
use oddchess_engine::Control;
use oddchess_table::unstable::save;

use super::course::Course;
use super::ledger::{FILE, Ledger};
use super::original::Version;
use super::{Aim, FORMAT, Race, Stage, Step, Sweep, SweepError, balance};
use crate::report::{Findings, Placing, Ranking, Winner};
use crate::{Folder, Progress, Report, Study};

/// The race's share of a limited time.
const RACE_TIME: f64 = 0.65;
/// The winner's study, within a sweep's folder.
const CONFIRMATION: &str = "winner";

/// What a sweep may use.
#[derive(Clone, Debug)]
pub struct Terms<'a> {
    /// How many games are played at once, which changes nothing but the time.
    pub threads: usize,
    /// When it ends at the latest. The games then depend on the machine's speed.
    pub time: Option<Duration>,
    /// Stops it.
    pub control: &'a Control,
}

impl Sweep {
    /// A short name, fit for a folder, that differs with the rules, the versions, the settings and the engine.
    pub fn label(&self, terms: &Terms) -> Result<String, SweepError> {
        let first = self.versions.first().ok_or(SweepError::Stopped)?;
        let study = Study::new(self.load(first)?, self.settings.clone(), self.net(first), terms.control)?;
        let versions: Vec<_> = self.versions.iter().map(|version| (&version.name, version.checksum)).collect();
        let nets: Vec<_> = self.nets.values().map(|net| net.checksum()).collect();
        let all = serde_json::json!([study.label(), versions, nets, terms.time]).to_string();
        let name = crate::names::slug(&self.variant().about().name);
        let label = format!("{name}-{}-{:08x}", self.aim.name(), crc32fast::hash(all.as_bytes()));
        if terms.control.is_stopped() { Err(SweepError::Stopped) } else { Ok(label) }
    }

    /// Whether a folder has the journal of a race.
    pub fn has_begun_in(folder: &Path) -> bool {
        folder.join(FILE).exists()
    }

    /// Touches no file. `tell` is called after each game and at least ten times a second. If it is stopped, the ranking
    /// covers the finished games.
    pub fn run(&self, terms: &Terms, mut tell: impl FnMut(Step)) -> Result<Ranking, SweepError> {
        self.play(None, terms, &mut tell)
    }

    /// The same in a folder, which is made or resumed. Unless it is stopped, it writes the winner's file and study,
    /// `report.html` and `report.json`.
    pub fn run_in(&self, folder: &Path, terms: &Terms, mut tell: impl FnMut(Step)) -> Result<Ranking, SweepError> {
        let mut ranking = self.play(Some(folder), terms, &mut tell)?;
        if !terms.control.is_stopped() {
            ranking.file = ranking.winner().map(|winner| write_new(folder, &winner.text)).transpose()?;
            let json = format!("{:#}\n", serde_json::json!(ranking));
            for (path, text) in [(folder.join("report.html"), ranking.html()), (folder.join("report.json"), json)] {
                save(&path, text).map_err(FileError::at(&path))?;
            }
        }
        Ok(ranking)
    }

    fn play(&self, folder: Option<&Path>, terms: &Terms, tell: &mut dyn FnMut(Step)) -> Result<Ranking, SweepError> {
        let (&Terms { threads, time, control }, begun) = (terms, Instant::now());
        let (ledger, results) = folder.map(|folder| Ledger::open(folder, self.label(terms)?)).transpose()?.unzip();
        let (versions, results) = (self.versions.clone(), results.unwrap_or_default());
        let end = time.map(|time| begun + time.mul_f64(RACE_TIME));
        let course =
            Course { sweep: self, versions, results, proofs: Default::default(), ledger, threads, end, control, tell };
        let (mut race, games, count) =
            (Race::new(course, self.settings.nodes), self.settings.games, self.versions.len());
        let winner = match self.aim {
            Aim::Balance => balance::run(&mut race, games * 3 / 2)?,
            // A few versions need no more than a third of a study each.
            _ => race.halve((0..count).collect(), (games * count as u64 / 3).min(2 * games), |_, _| {})?,
        };

        let mut order: Vec<_> = race.standings.keys().copied().collect();
        race.rank(&mut order);
        order.sort_by_key(|&version| Some(version) != winner);
        let placing = |version: &usize| {
            let (Version { name, seats, .. }, standing) =
                (race.track.versions[*version].clone(), &race.standings[version]);
            let (merit, round, nodes, form) = (standing.merit, standing.heat, standing.nodes, standing.form.clone());
            Placing { name, merit, round, nodes, seats, form }
        };
        let placings = order.iter().map(placing).collect();
        let Course { versions, results, tell, ledger: _lock, .. } = race.track;
        let (best, is_balance) = (winner.map(|winner| &versions[winner]), matches!(self.aim, Aim::Balance));
        let end = time.map(|time| begun + time);
        let confirmation = best.map(|best| self.confirm(best, folder, terms, end, tell)).transpose()?.flatten();
        let offer = |version: &Version| {
            let (variant, Version { name, text, .. }) = (self.load(version)?, version.clone());
            let broken_examples = oddchess_rules::unstable::examples_while(&variant, || !control.is_stopped()).failed;
            Ok::<_, SweepError>(Winner { name, title: variant.about().title.clone(), text, broken_examples })
        };
        let is_unchanged = is_balance && winner == Some(balance::UNCHANGED);
        Ok(Ranking::new(Findings {
            format: FORMAT,
            aim: self.aim.name(),
            title: self.variant().about().title.clone(),
            nodes: self.settings.nodes,
            seed: self.settings.seed,
            race_games: results.count(),
            winner: best.filter(|_| !is_unchanged).map(offer).transpose()?,
            versions: placings,
            refused: self.refused.clone(),
            confirmation,
            arrays: self.arrays,
            unplayed: if is_balance { 0 } else { count - order.len() },
            unchanged: order.iter().position(|&version| is_balance && version == balance::UNCHANGED),
            sides: best.map(|best| best.sides.clone()).unwrap_or_default(),
        }))
    }

    /// An ordinary study. `None` if it was stopped before that began.
    fn confirm(
        &self,
        version: &Version,
        folder: Option<&Path>,
        &Terms { threads, control, .. }: &Terms,
        end: Option<Instant>,
        tell: &mut dyn FnMut(Step),
    ) -> Result<Option<Report>, SweepError> {
        let study = Study::new(self.load(version)?, self.settings.clone(), self.net(version), control)?;
        let heed = |Progress { played, planned, .. }| {
            tell(Step { stage: Stage::Confirming, played, planned });
            let is_over = control.is_stopped() || end.is_some_and(|end| Instant::now() >= end);
            if is_over { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
        };
        match folder {
            _ if control.is_stopped() => Ok(None),
            Some(folder) => {
                let mut folder = Folder::open(&folder.join(CONFIRMATION), study)?;
                folder.play(Shard::WHOLE, threads, heed)?;
                Ok(Some(folder.publish()?))
            }
            None => Ok(Some(study.run(threads, heed)?)),
        }
    }
}

impl Aim {
    fn name(&self) -> &'static str {
        match self {
            Self::Vary(_) => "vary",
            Self::Arrays => "arrays",
            Self::Balance => "balance",
        }
    }
}

/// As `best.toml`, or under a number if that has other text, which may be the inventor's own work.
fn write_new(folder: &Path, text: &str) -> Result<PathBuf, FileError> {
    let mut path = folder.join("best.toml");
    for number in 2.. {
        match fs::read(&path) {
            Ok(old) if old == text.as_bytes() => break,
            Ok(_) => path = folder.join(format!("best-{number}.toml")),
            Err(error) if error.kind() == io::ErrorKind::NotFound => {
                return save(&path, text).map_err(FileError::at(&path)).map(|()| path);
            }
            Err(error) => return Err(FileError::at(&path)(error)),
        }
    }
    Ok(path)
}
