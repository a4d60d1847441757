//! The net with which the computer plays each game.

use std::collections::HashSet;
use std::sync::{Mutex, PoisonError};

use oddchess_engine::Net;
use oddchess_nets::{FindError, Nets};
use oddchess_rules::Variant;

pub struct Evaluations {
    nets: Nets,
    /// What the log has been told, so that it is not told again with every move.
    logged: Mutex<HashSet<String>>,
}

impl Evaluations {
    pub fn new(nets: Nets) -> Self {
        Self { nets, logged: Mutex::default() }
    }

    /// It is looked for each time, so a newly trained net needs no restart. One that is refused leaves none, since games
    /// must go on. This may read files.
    pub fn net(&self, variant: &Variant) -> Option<Net> {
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
