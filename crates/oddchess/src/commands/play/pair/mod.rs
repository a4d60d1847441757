//! A game on two boards. There is one keyboard, so time is simulated: a person is charged what he takes to answer, and
//! his move is made once the other board has played on for as long.

mod orders;

use std::io::Write;

use anyhow::{Context, Result};
use oddchess_arena::paired::{self, Timeline};
use oddchess_rules::Move;
use oddchess_table::Setup;
use oddchess_table::pair::{Board, Pair, Place};
use oddchess_table::pgn::result_text;

use super::book::Book;
use super::computer::{Computer, LEVEL_TAG, Strength};
use super::console::{Console, say};
use super::narration;
use super::session::{Flow, exit_on_interruption};
use crate::{draw, report};

struct Session {
    pair: Pair,
    timeline: Timeline,
    /// By board, the move that a person has typed and that is not yet due.
    typed: [Option<Move>; 2],
    computer: Computer,
    console: Console,
    book: Option<Book>,
    /// The record as it was last saved.
    saved: String,
}

/// A resumed game's own file, which `is_saved`, is left alone until the game changes.
pub fn run(pair: Pair, strength: Strength, book: Option<Book>, is_saved: bool) -> Result<()> {
    let (mut one, seed) = (Setup::new(pair.variant().clone()), pair.setup().seed);
    (one.seed, one.tags) = (seed, pair.setup().tags.clone());
    let (computer, console, timeline) = (Computer::new(strength, &one)?, Console::new(), Timeline::new(seed));
    let mut session = Session { pair, timeline, typed: [None; 2], computer, console, book, saved: String::new() };
    if is_saved {
        session.saved = session.record();
    }
    exit_on_interruption();
    session.save_changes()?;
    let played = session.introduce().and_then(|()| session.play());
    let saved =
        if session.book.as_ref().is_some_and(Book::is_stream) { session.save() } else { session.save_changes() };
    if saved.is_err() && say(session.record()).is_ok() {
        report::note("The record is printed above, since it could not be saved.");
    }
    saved?;
    if let Some(book) = session.book.filter(|book| !book.is_stream() && session.pair.verdict().is_none()) {
        narration::how_to_resume(book.path());
    }
    played
}

impl Session {
    fn introduce(&self) -> Result<()> {
        let (pair, seed) = (&self.pair, self.pair.setup().seed);
        let level = if self.has(true) { format!(", {}", self.computer.describe()) } else { String::new() };
        say(format!("{} (seed {seed}{level})", pair.variant().about().title))?;
        let team = |place: Place| format!("{} and {}", self.title(place), self.title(place.partner()));
        say(format!("{} against {}.", team(Place::ALL[0]), team(Place::ALL[1])))?;
        if self.has(false) && pair.verdict().is_none() {
            say("Type a move, or `help`.")?;
        }
        Ok(())
    }

    fn play(&mut self) -> Result<()> {
        while self.pair.verdict().is_none() {
            for board in Board::BOTH {
                if self.prepare(board)? == Flow::Quit {
                    return Ok(());
                }
            }
            if let Some(board) = self.timeline.advance(&mut self.pair) {
                self.make_move(board)?;
                // A file that cannot be written is reported at the end, and must not stop the game.
                self.save_changes().ok();
            }
        }
        self.draw(Place::ALL[0])?;
        let scores = self.pair.verdict().map(|verdict| &verdict.outcome.scores[..]);
        say(format!("{}: {}.", result_text(scores), self.pair.verdict_in_words().unwrap_or_default()))
    }

    /// Sets the player to move on a board thinking, if he can move and has not begun.
    fn prepare(&mut self, board: Board) -> Result<Flow> {
        match self.pair.turn(board) {
            Some(place) if self.pair.member(place).is_computer => {
                self.timeline.plan(&self.pair, board, paired::would_move(&self.pair, board));
            }
            Some(place) if !self.timeline.is_thinking(board) && !self.pair.is_waiting(board) => return self.ask(place),
            _ => {}
        }
        Ok(Flow::GoOn)
    }

    fn make_move(&mut self, board: Board) -> Result<()> {
        let Some(place) = self.pair.turn(board) else { return Ok(()) };
        let mv = match self.typed[board.index()].take() {
            Some(mv) => mv,
            None if !self.pair.member(place).is_computer => return Ok(()),
            None => {
                let limits = paired::limits(&self.pair, board);
                self.computer.search(self.pair.game(board), limits).context("the computer found no move")?
            }
        };
        // A man who has come meanwhile may have to be dropped.
        if let Err(refusal) = self.pair.play(board, mv) {
            return say(format!("{}.", draw::capitalised(&refusal.to_string())));
        }
        if let Some(made) = self.pair.made().last().filter(|made| made.mv == mv) {
            let letter = if place.army().index() == 0 { board.to_string() } else { board.to_string().to_lowercase() };
            say(format!("{} plays {}{letter}. {}", self.title(place), made.number, made.san))?;
        }
        match self.pair.turn(board).filter(|_| self.pair.is_waiting(board)) {
            Some(waiter) => say(format!("{} has no move, and waits for a man.", self.title(waiter))),
            None => Ok(()),
        }
    }

    fn draw(&self, own: Place) -> Result<()> {
        Ok(write!(anstream::stdout(), "{}", draw::pair(&self.pair, own))?)
    }

    /// A player with his place, as in "Ann (White A)".
    fn title(&self, place: Place) -> String {
        let (name, title) = (&self.pair.member(place).name, self.pair.title(place));
        if *name == title { title } else { format!("{name} ({title})") }
    }

    fn has(&self, is_computer: bool) -> bool {
        Place::ALL.into_iter().any(|place| self.pair.member(place).is_computer == is_computer)
    }

    fn record(&self) -> String {
        let mut record = self.pair.record();
        if self.has(true) {
            record.tags.set(LEVEL_TAG, self.computer.level().to_string());
        }
        record.to_string()
    }

    fn save_changes(&mut self) -> Result<()> {
        let is_due = self.book.as_ref().is_some_and(|book| !book.is_stream()) && self.record() != self.saved;
        if is_due { self.save() } else { Ok(()) }
    }

    fn save(&mut self) -> Result<()> {
        let record = self.record();
        self.book.iter_mut().try_for_each(|book| book.save(&record))?;
        self.saved = record;
        Ok(())
    }
}
