//! Shows how far a study has come: by a bar in a terminal, and else by a line now and then.

use std::io::{self, IsTerminal};

use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};
use oddchess_study::Progress;

use crate::report;

/// Where no number of games is planned, a line tells of each so many.
const GAMES_IN_LINE: u64 = 500;

pub struct Meter {
    name: String,
    bar: ProgressBar,
    is_open_ended: bool,
    played: Option<u64>,
}

impl Meter {
    pub fn new(name: &str, is_open_ended: bool) -> Self {
        let template = if is_open_ended {
            "{msg} {pos} games in {elapsed}"
        } else {
            "{msg} {wide_bar} {pos}/{len} games, {eta} left"
        };
        let style = ProgressStyle::with_template(template).unwrap_or_else(|_| ProgressStyle::default_bar());
        let bar = ProgressBar::new(0).with_style(style).with_message(report::printable(name));
        Self { name: name.to_owned(), bar: bar.with_finish(ProgressFinish::AndClear), is_open_ended, played: None }
    }

    pub fn show(&mut self, Progress { played, planned, .. }: Progress) {
        let (before, name) = (self.played.replace(played), &self.name);
        let line = |played: u64| if self.is_open_ended { played / GAMES_IN_LINE } else { 10 * played / planned.max(1) };
        let games =
            || if self.is_open_ended { format!("{played} games") } else { format!("{played} of {planned} games") };
        self.bar.update(|state| (state.set_len(planned), state.set_pos(played)).0);
        if before.is_none() && played > 0 {
            self.bar.suspend(|| report::note(&format!("{name}: resuming, with {} played", games())));
            self.bar.reset_eta();
        } else if !io::stderr().is_terminal() && before.is_some_and(|before| line(before) < line(played)) {
            report::note(&format!("{name}: {}", games()));
        }
    }
}
