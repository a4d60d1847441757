//! Winning by giving a number of checks.

use super::{RESULT, Verdict, WIN, latest_first, read_result, result_in_words};
use crate::file::shape::{Key, Shape, key};
use crate::file::{Node, Reader};
use crate::geometry::Bits;
use crate::model::{Army, Rules};
use crate::movegen::{Board, State, Tables};
use crate::referee::Reason;
use crate::words;

const KEYS: &[Key] = &[
    key("count", Shape::Count(1, 99), "How many. FEN shows those left, as `3+3`."),
    key("result", RESULT, "For the army that gives them (default: win)."),
];

pub const KEY: Key = key("checks", Shape::Either(&[Shape::Table(KEYS), Shape::Off]), "An end by counting checks.");

#[derive(Clone)]
pub struct Checks {
    pub count: u8,
    pub score: f64,
}

impl Checks {
    pub(super) fn read(reader: &mut Reader, node: &Node) -> Option<Self> {
        reader.require_duel(node);
        Some(Self { count: reader.required(node, "count")?.as_count()? as u8, score: read_result(node, "result", WIN) })
    }

    /// Counts the check that an army's move has just given, if it gave one.
    pub fn count<B: Bits>(&self, tables: &Tables<B>, board: &mut Board<B>, army: Army) {
        let checks = u8::from(tables.gives_check(board, army));
        board.state.checks_left[army.index()] = board.state.checks_left[army.index()].saturating_sub(checks);
    }

    #[inline]
    pub(super) fn verdict(&self, rules: &Rules, state: &State) -> Option<Verdict> {
        let army = latest_first(rules, state).find(|army| state.checks_left[army.index()] == 0)?;
        Some(Verdict::new(rules, state, Reason::Checks, army, self.score))
    }

    pub(super) fn describe(&self) -> String {
        format!("An army that has given {} {}.", words::counted(self.count, "check"), result_in_words(self.score))
    }
}
