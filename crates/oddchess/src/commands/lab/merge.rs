use std::path::{Path, PathBuf};

use anyhow::{Result, ensure};
use oddchess_study::{Folder, Progress};

use super::summary;

/// Write the report of a stored study, after joining its shards if it has any
#[derive(clap::Args)]
pub struct Arguments {
    /// The folders that the shards wrote to, which may all be one
    #[arg(value_name = "DIR", required = true)]
    folders: Vec<PathBuf>,
    /// The folder for all games and the report [default: the first]
    #[arg(long, value_name = "DIR")]
    out: Option<PathBuf>,
    /// Report on the games that are there, even if some are missing
    #[arg(long)]
    partial: bool,
    /// Print the report as JSON
    #[arg(long)]
    json: bool,
}

/// The folder of one variant in a comparison.
pub fn member(home: &Path, index: usize) -> PathBuf {
    home.join(format!("variant-{}", index + 1))
}

impl Arguments {
    pub fn run(self) -> Result<()> {
        let home = self.out.as_ref().unwrap_or(&self.folders[0]);
        let members = |index| self.folders.iter().map(|folder| member(folder, index)).collect::<Vec<_>>();
        let count = (0..).take_while(|&index| members(index).iter().any(|folder| folder.is_dir())).count();
        let merged = if count == 0 || Folder::exists(&self.folders[0]) {
            vec![Folder::merge(&self.folders, home)?]
        } else {
            (0..count).map(|index| Folder::merge(&members(index), &member(home, index))).collect::<Result<_, _>>()?
        };
        for Progress { played, planned, .. } in merged.iter().map(Folder::progress) {
            ensure!(
                self.partial || played == planned,
                "only {played} of {planned} games are there: a shard is missing or unfinished (--partial reports on them anyway)"
            );
        }
        summary::publish(&merged, home, self.json)
    }
}
