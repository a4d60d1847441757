//! What a person can type on his turn.

use std::path::Path;
use std::time::{Duration, Instant};

use anyhow::Result;
use oddchess_arena::paired;
use oddchess_table::pair::Place;
use oddchess_table::pgn::plain_move;

use super::{Book, Flow, Session, say};

const HELP: &str = "\
Type a move in SAN or coordinates: Nf3, e2e4, P@e5. Or:
  wait        Let the other board go on for a moment
  moves       List the legal moves
  hint        Ask the computer for a move
  board       Draw the boards again
  draw        Offer a draw for your team, or accept one
  resign      Give up for your team
  save FILE   Save the record there from now on
  quit        Stop";

impl Session {
    /// Asks until the person has moved, waits or leaves.
    pub(super) fn ask(&mut self, place: Place) -> Result<Flow> {
        let (board, asked) = (place.board(), Instant::now());
        self.draw(place)?;
        while self.pair.verdict().is_none() {
            let time = self.pair.time_of(place).map(|time| time.saturating_sub(asked.elapsed()));
            let Some(line) = self.console.ask_within(&self.title(place), time)? else { return Ok(Flow::Quit) };
            let (word, rest) = line.split_once(' ').unwrap_or((&line, ""));
            let position = self.pair.game(board).position();
            match word.to_lowercase().as_str() {
                "" => {}
                "help" | "?" => HELP.lines().try_for_each(say)?,
                "quit" | "exit" => return Ok(Flow::Quit),
                "board" => self.draw(place)?,
                "moves" => say(textwrap::fill(&position.san_of_each(&position.legal_moves()).join(" "), 79))?,
                "hint" => {
                    let best = self.computer.look_at(self.pair.game(board), self.pair.setup().seed).best;
                    best.into_iter().try_for_each(|mv| say(format!("Try {}.", position.san(mv))))?;
                }
                "resign" => self.pair.resign(place)?,
                "draw" => self.offer_draw(place)?,
                "save" => self.save_to(rest.trim())?,
                "wait" => {
                    self.timeline.plan(&self.pair, board, true);
                    break;
                }
                _ => match position.parse_move(&plain_move(&line)) {
                    Ok(mv) => {
                        self.typed[board.index()] = Some(mv);
                        match time {
                            Some(_) => {
                                self.timeline.set(board, Duration::from_millis(asked.elapsed().as_millis() as u64))
                            }
                            None => self.timeline.plan(&self.pair, board, true),
                        }
                        break;
                    }
                    Err(error) => say(format!("{error}."))?,
                },
            }
        }
        Ok(Flow::GoOn)
    }

    /// A team with a person in it answers on his turn, and one of computers at once.
    fn offer_draw(&mut self, place: Place) -> Result<()> {
        self.pair.offer_draw(place)?;
        let (other, seed) = (place.opponent(), self.pair.setup().seed);
        if self.pair.verdict().is_some() {
            Ok(())
        } else if [other, other.partner()].iter().any(|&place| !self.pair.member(place).is_computer) {
            say(format!("{} offers a draw. The other team accepts with `draw`.", self.title(place)))
        } else if paired::takes_draw(&self.pair, other, |game| self.computer.look_at(game, seed).score) {
            Ok(self.pair.offer_draw(other)?)
        } else {
            self.pair.decline_draw(other);
            say(format!("{} declines the draw.", self.title(other)))
        }
    }

    fn save_to(&mut self, path: &str) -> Result<()> {
        if path.is_empty() {
            return say("Name a file, as in `save game.bpgn`.");
        }
        let is_open = self.book.as_ref().is_some_and(|book| book.path() == Path::new(path));
        let opened = if is_open { Ok(()) } else { Book::appending(Path::new(path)).map(|book| self.book = Some(book)) };
        match opened.and_then(|()| self.save()) {
            Ok(()) => say(format!("Saved to {path}.")),
            Err(error) => say(format!("{error:#}.")),
        }
    }
}
