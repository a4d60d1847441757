//! Plays one game on two boards, with simulated clocks. A seat of the study is a team.

use std::time::Duration;

use oddchess_engine::Control;
use oddchess_rules::{Outcome, Reason};
use oddchess_table::pair::{Board, Pair, PairSetup, Place};
use oddchess_table::{Member, TimeControl};
use rand::{Rng, SeedableRng};
use rand_chacha::ChaCha8Rng;

use super::opening::Opener;
use super::play::{Terms, array, longest_game, note};
use super::{Course, Entry, Summary, UNFINISHED, usage};
use crate::StudyError;
use crate::plan::Task;
use oddchess_arena::engine_for;
use oddchess_arena::paired::{self, Timeline};

/// The clocks decide only the order of the moves, and who can outwait whom.
const TIME: Duration = Duration::from_secs(180);

impl Terms {
    /// As [`Self::play`]. Openings are those of board A, and all other figures count both boards.
    pub fn play_pair(mut self, mut summary: Summary, control: &Control) -> Result<Option<Entry>, StudyError> {
        let (variant, key) = (self.setup.variant.clone(), self.key);
        self.setup.teams = self.strengths.iter().map(|it| Member::computer(it.to_string()).into()).collect();
        self.setup.clocks.fill(Some(TimeControl::new(TIME)));
        let mut pair = Pair::new(PairSetup::doubling(&self.setup)?)?;
        let mut random = ChaCha8Rng::seed_from_u64(self.seed);
        let nodes = Place::ALL.map(|place| self.strengths[place.team()].nodes);
        let mut engines = nodes.map(|nodes| engine_for(nodes, random.random(), self.net.clone()));
        let mut openers =
            [0, 1].map(|board| Opener::new(&variant, self.nodes, self.setup.seed ^ board, self.net.clone()));
        let (mut timeline, mut detail) = (Timeline::new(self.setup.seed), usage::blank(&variant));
        detail.course = (key.task == Task::Balance).then(|| Course::blank(&variant));
        while pair.made().len() < longest_game(&variant) {
            Board::BOTH.into_iter().for_each(|board| timeline.plan(&pair, board, paired::would_move(&pair, board)));
            let Some((board, place)) = timeline.advance(&mut pair).and_then(|it| Some((it, pair.turn(it)?))) else {
                break;
            };
            let (game, mut limits) = (pair.game(board), paired::limits(&pair, board));
            (limits.clock, limits.nodes) = (None, Some(nodes[place.index()]));
            let opening = openers[board.index()].choose_after(pair.plies(board), game, control);
            let search = || engines[place.index()].search_with(game, &limits, control, |_| {}).best;
            let (before, choice) = (game.position().clone(), opening.map(|choice| choice.mv).or_else(search));
            if control.is_stopped() {
                return Ok(None);
            }
            let Some(mv) = choice.filter(|&mv| pair.play(board, mv).is_ok()) else { break };
            if board == Board::A && pair.plies(board) == 1 {
                detail.beginning = if self.is_shuffled { array(&before) } else { before.san(mv) };
            }
            let sound = opening.filter(|_| board == Board::A).map(|choice| choice.sound);
            note(&mut detail, &before, mv, pair.game(board).position(), sound);
            if let Some(course) = &mut detail.course {
                if board == Board::A {
                    course.open_with(&before, mv);
                }
                course.count(place.team(), &before, mv);
            }
        }
        detail.ending = pair.verdict().map_or(UNFINISHED.to_owned(), |verdict| verdict.outcome.reason.to_string());
        // This is refused if the game is over.
        drop(pair.adjudicate(Outcome::new(vec![0.5; 2], Reason::Adjudication), None));
        summary.scores = pair.verdict().map(|verdict| verdict.outcome.scores.clone()).unwrap_or_default();
        summary.detail = (key.task == Task::Balance).then(|| Box::new(detail));
        Ok(Some(Entry { key, summary, pgn: pair.record().to_string() }))
    }
}
