//! Plays one game. Nothing is carried over from another, and only a game that will not end is adjudicated.

use oddchess_engine::{Control, Net};
use oddchess_rules::{Move, Position, Variant};
use oddchess_table::{Member, Setup, Table};
use rand::seq::IndexedRandom;
use rand::{Rng, SeedableRng};
use rand_chacha::ChaCha8Rng;

use super::ladder::Strength;
use super::opening::Opener;
use super::{Course, Detail, Entry, Summary, UNFINISHED, imbalance, usage};
use crate::StudyError;
use crate::plan::{Key, Task};
use oddchess_arena::{call_off, engine_for};

/// The plies after which a game is called off.
pub fn longest_game(variant: &Variant) -> usize {
    500 * variant.armies().len()
}

pub struct Terms {
    pub key: Key,
    /// Its seed also decides the opening.
    pub setup: Setup,
    /// By seat.
    pub strengths: Vec<Strength>,
    /// Decides the players' choices after the opening.
    pub seed: u64,
    /// The study's own strength.
    pub nodes: u64,
    pub net: Option<Net>,
    pub is_shuffled: bool,
}

impl Terms {
    /// Completes a summary that has the terms. `None` if the game was stopped.
    pub fn play(mut self, mut summary: Summary, control: &Control) -> Result<Option<Entry>, StudyError> {
        let (variant, key) = (self.setup.variant.clone(), self.key);
        self.setup.teams =
            self.strengths.iter().map(|strength| Member::computer(strength.to_string()).into()).collect();
        let mut random = ChaCha8Rng::seed_from_u64(self.seed);
        let mut engines: Vec<_> =
            self.strengths.iter().map(|it| engine_for(it.nodes, random.random(), self.net.clone())).collect();
        // Imbalances are variety enough.
        let mut opener =
            (key.task != Task::Values).then(|| Opener::new(&variant, self.nodes, self.setup.seed, self.net));
        let (mut table, mut detail) = (Table::new(self.setup)?, usage::blank(&variant));
        detail.course = (key.task == Task::Balance).then(|| Course::blank(&variant));
        while let Some(turn) = table.turn().filter(|_| table.game().moves().len() < longest_game(&variant)) {
            let (game, strength) = (table.game(), self.strengths[turn.seat.index()]);
            let (before, opening) =
                (game.position().clone(), opener.as_mut().and_then(|it| it.choose(&table, control)));
            let choice = match opening {
                Some(choice) => Some(choice.mv),
                None if random.random_ratio(strength.lapses, 100) => before.legal_moves().choose(&mut random).copied(),
                None => {
                    let mut limits = oddchess_arena::seated::limits(&table);
                    limits.nodes = Some(strength.nodes);
                    oddchess_arena::seated::search(&mut engines[turn.seat.index()], &table, &limits, control).best
                }
            };
            if control.is_stopped() {
                return Ok(None);
            }
            let legal = if variant.hides() { choice.and_then(|tried| before.attempt(tried)) } else { choice };
            if legal.is_none() && choice.is_some_and(|tried| table.attempt(tried).is_ok()) {
                continue;
            }
            let Some(mv) = legal.filter(|&mv| table.play(mv).is_ok()) else { break };
            table.take_events();
            if key.task == Task::Balance {
                if detail.plies == 0 {
                    detail.beginning = if self.is_shuffled { array(&before) } else { before.san(mv) };
                }
                note(&mut detail, &before, mv, table.game().position(), opening.map(|choice| choice.sound));
            }
            if let Some(course) = &mut detail.course {
                course.open_with(&before, mv);
                course.count(turn.seat.index(), &before, mv);
            }
        }
        detail.ending = table.outcome().map_or(UNFINISHED.to_owned(), |outcome| outcome.reason.to_string());
        call_off(&mut table);
        summary.scores = table.outcome().map(|outcome| outcome.scores.clone()).unwrap_or_default();
        if key.task == Task::Values {
            summary.surpluses = imbalance::samples(table.game());
        }
        summary.detail = (key.task == Task::Balance).then(|| Box::new(detail));
        Ok(Some(Entry { key, summary, pgn: table.record().to_string() }))
    }
}

pub fn note(detail: &mut Detail, before: &Position, mv: Move, after: &Position, sound_choices: Option<u32>) {
    if let Some(count) = sound_choices {
        detail.opening_plies += 1;
        detail.sound_choices += count;
        detail.opening = crc32fast::hash(after.fen().as_bytes());
    }
    detail.plies += 1;
    detail.choices += before.legal_moves().len() as u32;
    usage::count(detail, before, mv, after);
}

/// Each army's men but its pawns, in the order of their cells.
pub fn array(start: &Position) -> String {
    let (variant, men) = (start.variant(), start.men());
    let of_army = |army| {
        let kinds = men
            .iter()
            .filter(|(_, man)| !man.is_neutral() && man.army().index() == army)
            .map(|(_, man)| man.kind().index());
        kinds.map(|kind| &variant.kinds()[kind]).filter(|kind| !kind.is_pawn()).map(|kind| kind.symbol()).collect()
    };
    let mut arrays: Vec<String> = (0..variant.armies().len()).map(of_army).collect();
    arrays.dedup();
    arrays.join(" ")
}
