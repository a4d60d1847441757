//! The net with which the computer plays each game.

use std::collections::{HashMap, HashSet};
use std::sync::{Mutex, PoisonError};
use std::time::{Duration, Instant, SystemTime};

use oddchess_engine::Net;
use oddchess_engine::unstable::file::start_of;
use oddchess_nets::{FindError, Nets};
use oddchess_rules::Variant;

/// A file that is overwritten in place leaves its folder's time as it was, and is noticed after so long.
const TRUST: Duration = Duration::from_secs(60);
const MOST_KEPT: usize = 64;

pub struct Evaluations {
    nets: Nets,
    /// By the fingerprint of the rules and by the start, since each start can have a net of its own.
    found: Mutex<HashMap<(u64, String), Found>>,
    /// What the log has been told, so that it is not told again after every look.
    logged: Mutex<HashSet<String>>,
}

struct Found {
    net: Option<Net>,
    at: Instant,
    folder_changed: Option<SystemTime>,
}

impl Evaluations {
    pub fn new(nets: Nets) -> Self {
        Self { nets, found: Mutex::default(), logged: Mutex::default() }
    }

    /// It is looked for again when the folder of nets changes, so a newly trained one needs no restart. This may block.
    pub fn net(&self, variant: &Variant) -> Option<Net> {
        let key = (variant.fingerprint(), start_of(variant));
        let kept = || self.found.lock().unwrap_or_else(PoisonError::into_inner);
        let folder_changed = oddchess_nets::folder().and_then(|folder| folder.metadata().ok()?.modified().ok());
        let is_fresh = |found: &&Found| found.folder_changed == folder_changed && found.at.elapsed() < TRUST;
        if let Some(found) = kept().get(&key).filter(is_fresh) {
            return found.net.clone();
        }
        let (net, mut kept) = (self.look_for(variant), kept());
        if kept.len() >= MOST_KEPT {
            kept.clear();
        }
        kept.insert(key, Found { net: net.clone(), at: Instant::now(), folder_changed });
        net
    }

    /// One that is refused leaves none, since games must go on.
    fn look_for(&self, variant: &Variant) -> Option<Net> {
        match self.nets.find(variant) {
            Ok(Some(net)) => {
                self.log_once(format!("the computer plays with {}", oddchess_nets::describe(Some(&net))));
                Some(net)
            }
            // A net that was given by name is for one game, and the server has many.
            Ok(None) | Err(FindError::Unfit { .. }) => None,
            Err(error) => {
                self.log_once(format!("{error}; the computer plays that game by the rules alone"));
                None
            }
        }
    }

    fn log_once(&self, news: String) {
        if self.logged.lock().unwrap_or_else(PoisonError::into_inner).insert(news.clone()) {
            crate::log(&news);
        }
    }
}
