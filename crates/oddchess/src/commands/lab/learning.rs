//! Lets the player learn a game before it is studied.

use std::fs;
use std::path::{Path, PathBuf};
use std::time::Duration;

use anyhow::{Context, Result, ensure};
use oddchess_engine::Net;
use oddchess_rules::Variant;
use oddchess_study::{Folder, Study};
use oddchess_train::{Settings, Training};

use super::Arguments;
use crate::commands::train;
use crate::{long_run, report};

/// In the study's folder.
const NET: &str = "player.net";

impl Arguments {
    /// The studies with the nets that are trained in their folders. If one game is left with no net, none has one.
    pub(super) fn after_learning(
        &self,
        studies: impl Iterator<Item = (Study, PathBuf)>,
        time: Duration,
    ) -> Result<Vec<Study>> {
        let learn = |((study, folder), name): ((Study, PathBuf), &String)| {
            let begun = Folder::exists(&folder).then(|| study.net().cloned());
            let net = self.learn(study.variant(), begun, &folder, name, time)?;
            Ok((study, net))
        };
        let learnt = studies.zip(&self.variants).map(learn).collect::<Result<Vec<_>>>()?;
        let all_have_one = learnt.iter().all(|(_, net)| net.is_some());
        if !all_have_one {
            report::note("warning: in that time no net beat the rules alone, so none is used");
        }
        let study = |(study, net): (Study, Option<Net>)| {
            Study::new(study.variant().clone(), self.settings(), net.filter(|_| all_have_one), &Default::default())
        };
        Ok(learnt.into_iter().map(study).collect::<Result<_, _>>()?)
    }

    /// A study that has `begun` keeps the net that it began with, which is the given one if it learnt no better.
    pub(super) fn learn(
        &self,
        variant: &Variant,
        begun: Option<Option<Net>>,
        folder: &Path,
        name: &str,
        time: Duration,
    ) -> Result<Option<Net>> {
        let path = folder.join(NET);
        if let Some(net) = begun {
            ensure!(
                Training::folder(&path).exists() || path.exists(),
                "{} holds a study that began without --learn",
                folder.display()
            );
            return Ok(if path.exists() { Some(oddchess_nets::read(&path)?) } else { net });
        }
        let mut settings = Settings::default();
        (settings.time, settings.threads) = (time, long_run::threads(self.threads));
        (settings.seed, settings.from) = (self.seed, self.net.parse()?);
        fs::create_dir_all(folder).with_context(|| format!("cannot make {}", folder.display()))?;
        let mut training =
            Training::open(variant.clone(), &path, settings).with_context(|| format!("cannot learn {name}"))?;
        report::note(&format!("{name}: learning the game"));
        let summary = train::watch(&mut training, time, false)?;
        ensure!(!summary.is_interrupted, "interrupted; the same command learns on from there");
        report::note(&format!("{name}: evaluating with {}", oddchess_nets::describe(summary.net.as_ref())));
        Ok(summary.net)
    }
}
