//! What a person types: moves, commands and answers.

use std::io;
use std::path::Path;

use anyhow::{Context, Result, anyhow, bail, ensure};
use oddchess_arena::seated;
use oddchess_rules::{Cell, MoveError, Position, Seat};
use oddchess_table::pgn::plain_move;
use oddchess_table::stakes::Choice;
use oddchess_table::{Clock, Turn};

use super::book::{self, Book};
use super::console::say;
use super::narration;
use super::session::{Flow, Session};
use crate::report;

const HELP: &str = "\
A move is written in SAN (Nf3, exd5, O-O, e8=Q) or in coordinates (g1f3).
  moves [CELL] list the legal moves, or those from one cell
  rules [NAME] explain the game, or one piece
  hint         ask the computer for a move
  undo         take back your last move, and the replies to it
  draw         offer a draw
  resign       give up the game
  board        draw the board again, with its FEN
  pgn          print the record so far
  save [FILE]  save the record, now and after every later move
  quit         leave";

const TOUCH_HELP: &str = "\
Touch-move. An illegal move in coordinates touches its man too.
  touch CELL...    touch these men in turn; e1+h1 touches two at once
  release FROM TO  let go of a man on a cell
  adjust           say \"I adjust\": later touches on this move are free";

const LAST_WORDS: &str = "Type `save FILE` to keep the game, `pgn` to see it, `undo` to play on, or Enter to leave.";
const LAST_WORDS_WITHOUT_UNDO: &str = "Type `save FILE` to keep the game, `pgn` to see it, or Enter to leave.";

impl Session {
    pub fn humans_turn(&mut self, turn: Turn) -> Result<Flow> {
        if self.turn_screen_to(turn)? == Flow::Quit {
            return Ok(Flow::Quit);
        }
        if std::mem::take(&mut self.is_stale) {
            narration::situation(self.table(), turn.seat)?;
        }
        if !self.is_in_time(turn) {
            return Ok(Flow::GoOn);
        }
        let (prompt, time) = (self.table().title(turn), self.table().clock(turn.seat).map(Clock::until_flag));
        let line = self.console.ask_within(&prompt, time)?;
        match (self.is_in_time(turn), line) {
            (_, None) => Ok(Flow::Quit),
            (false, _) => Ok(Flow::GoOn),
            (true, Some(line)) => forgiving(self.obey(turn, &line)),
        }
    }

    fn obey(&mut self, turn: Turn, line: &str) -> Result<Flow> {
        let (command, argument) = split(line);
        let is_secret = self.table().keeps_secrets();
        match (command.as_str(), argument) {
            ("", _) => {}
            ("quit" | "exit", "") => return Ok(Flow::Quit),
            ("help" | "?", _) if self.table().setup().touch_move => say(format!("{HELP}\n{TOUCH_HELP}"))?,
            ("help" | "?", _) => say(HELP)?,
            ("moves", cell) if is_secret => say(self.tries(cell)?)?,
            ("hint", "") if is_secret => say(self.blind_hint()?)?,
            ("pgn", "") if is_secret => bail!("the record has the hidden moves, so it is shown when the game is over"),
            ("moves", "") => say(self.allowed_moves())?,
            ("moves", cell) => say(self.moves_from(cell)?)?,
            ("rules", piece) => self.explain(piece)?,
            ("hint", "") => say(self.hint()?)?,
            ("undo", "") => self.undo()?,
            ("draw", "") => return self.offer_draw(turn.seat),
            ("resign", "") => {
                self.series.table_mut().resign(turn.seat)?;
                self.is_stale = true;
            }
            ("board", "") => {
                narration::situation(self.table(), turn.seat)?;
                say(format!("FEN: {}", self.table().game().position().view(Some(turn.seat)).fen()))?;
            }
            ("pgn", "") => say(self.records().trim_end())?,
            ("save", _) => {
                self.save_as(argument)?;
                self.book.iter().try_for_each(|book| say(format!("Saved in {}.", book.path().display())))?;
            }
            ("touch" | "release" | "adjust", _) => self.touch(&command, argument)?,
            _ => self.make_move(turn, line)?,
        }
        Ok(Flow::GoOn)
    }

    /// A last chance to keep a game that is being saved nowhere.
    pub fn last_word(&mut self) -> Result<Flow> {
        let last_words = if self.table().variant().hides() { LAST_WORDS_WITHOUT_UNDO } else { LAST_WORDS };
        say(last_words)?;
        while self.book.is_none() && self.table().outcome().is_some() {
            let line = self.console.ask("")?.unwrap_or_default();
            let done = match split(&line) {
                (command, path) if command == "save" => self.save_as(path),
                (command, _) if command == "undo" => self.undo(),
                (command, _) if command == "pgn" => say(self.records().trim_end()),
                (command, _) if ["", "quit", "exit"].contains(&command.as_str()) => return Ok(Flow::Quit),
                _ => say(last_words),
            };
            forgiving(done.map(|()| Flow::GoOn))?;
        }
        Ok(if self.table().outcome().is_some() { Flow::Quit } else { Flow::GoOn })
    }

    pub fn ask_choice(&mut self, winner: Turn) -> Result<Option<Choice>> {
        loop {
            say(format!("{} decides: the loser `loses` or `gains`?", self.table().title(winner)))?;
            match self.console.ask("")?.map(|answer| answer.to_lowercase()).as_deref() {
                Some("loses" | "lose" | "l") => return Ok(Some(Choice::Loses)),
                Some("gains" | "gain" | "g") => return Ok(Some(Choice::Gains)),
                Some("quit") | None => return Ok(None),
                Some(_) => {}
            }
        }
    }

    fn make_move(&mut self, turn: Turn, line: &str) -> Result<()> {
        let text = plain_move(crate::place::without_move_number(line).trim());
        if self.table().keeps_secrets() {
            return self.try_move(turn, &text);
        }
        let table = self.series.table_mut();
        match table.game().position().parse_move(&text) {
            Ok(mv) => table.play(mv)?,
            Err(error @ MoveError::Unreadable { .. }) => bail!("{error}. `help` lists the commands"),
            Err(MoveError::Ambiguous { text, candidates, .. })
                if let Some(ways) = placings(table.game().position(), &candidates) =>
            {
                bail!("{text} needs a cell too:\n{ways}")
            }
            Err(error) => {
                let (start, board) = (text.get(1..).unwrap_or_default(), table.variant().geometry());
                let origin =
                    start.find(char::is_alphabetic).and_then(|end| board.cell(text[..=end].trim_end_matches('-')));
                let is_bound = origin.is_some_and(|cell| table.touch(&[cell]).is_ok());
                let duty = table.obligation().filter(|_| is_bound).and_then(|duty| duty.reason.as_ref());
                return Err(duty.map_or_else(|| anyhow!("{error}"), |duty| anyhow!("{error}; {duty}")));
            }
        }
        self.is_stale = true;
        Ok(())
    }

    fn undo(&mut self) -> Result<()> {
        ensure!(!self.table().variant().hides(), "no move can be taken back here, since it has shown what was hidden");
        let mut table = self.table().clone();
        let mut undone = std::iter::from_fn(|| table.undo());
        let turn = undone.find(|&turn| !self.is_computer(turn)).context("there is no move to take back")?;
        *self.series.table_mut() = table;
        self.restart_turn();
        say(format!("{} takes back the last move.", self.table().title(turn)))?;
        crate::stakes::standing(self.table()).into_iter().try_for_each(say)
    }

    /// Everybody is at this table, so each answers at once.
    fn offer_draw(&mut self, offerer: Seat) -> Result<Flow> {
        self.series.table_mut().offer_draw(offerer)?;
        narration::events(self.series.table_mut())?;
        let position = self.table().game().position().clone();
        for seat in position.variant().seat_ids().filter(|&seat| seat != offerer && position.is_playing(seat)) {
            let speaker = self.table().next_of(seat);
            let accepts = if self.is_computer(speaker) {
                seated::takes_draw(self.table(), seat, || self.computer.advice(self.table()).score)
            } else if self.turn_screen_to(speaker)? == Flow::Quit {
                return Ok(Flow::Quit);
            } else {
                say(format!("{}, do you accept? `yes` or `no`", self.table().title(speaker)))?;
                let Some(answer) = self.console.ask("")? else { return Ok(Flow::Quit) };
                matches!(answer.to_lowercase().as_str(), "yes" | "y" | "accept" | "draw")
            };
            if !accepts {
                self.series.table_mut().decline_draw(seat);
                break;
            }
            self.series.table_mut().offer_draw(seat)?;
        }
        Ok(Flow::GoOn)
    }

    fn save_as(&mut self, argument: &str) -> Result<()> {
        let path = Path::new(argument.trim_matches(['"', '\'']));
        match &self.book {
            None if argument.is_empty() => bail!("name the file, as in `save game.pgn`"),
            Some(book) if argument.is_empty() || book::is_same_file(book.path(), path) => self.save()?,
            _ => {
                let mut book = Book::appending(path)?;
                ensure!(
                    !book.is_stream() || !self.table().keeps_secrets(),
                    "a game with hidden men is saved only to a file"
                );
                book.save(&self.records())?;
                self.book = Some(book).filter(|book| !book.is_stream()).or(self.book.take());
            }
        }
        Ok(())
    }

    fn touch(&mut self, command: &str, argument: &str) -> Result<()> {
        let groups = argument.split_whitespace().map(|group| group.split('+').map(|name| self.cell(name)).collect());
        let groups: Vec<Vec<Cell>> = groups.collect::<Result<_>>()?;
        let table = self.series.table_mut();
        match (command, &groups.concat()[..]) {
            ("adjust", _) => table.adjust()?,
            ("release", &[from, to]) => table.release(from, to)?,
            ("touch", [_, ..]) => groups.iter().try_for_each(|cells| table.touch(cells))?,
            _ => bail!("name the cells, as in `touch g1` or `release e1 g1`"),
        }
        say(if table.obligation().is_some() { self.allowed_moves() } else { "You may make any legal move.".to_owned() })
    }
}

fn split(line: &str) -> (String, &str) {
    let (command, argument) = line.split_once(char::is_whitespace).unwrap_or((line, ""));
    (command.to_lowercase(), argument.trim())
}

/// A refused order ends nothing. A closed output does.
fn forgiving(done: Result<Flow>) -> Result<Flow> {
    done.or_else(|error| match error.downcast_ref::<io::Error>() {
        Some(cause) if cause.kind() == io::ErrorKind::BrokenPipe => Err(error),
        _ => {
            report::note(&format!("{error:#}"));
            Ok(Flow::GoOn)
        }
    })
}

/// These moves as a short list, if each ends by placing a neutral man.
fn placings(position: &Position, moves: &[String]) -> Option<String> {
    let read = |text: &String| position.parse_move(text).ok().filter(|mv| mv.parts().any(|part| part.wall().is_some()));
    Some(crate::draw::moves_in_full(position, &moves.iter().map(read).collect::<Option<Vec<_>>>()?))
}
