//! The arguments of `go`.

use std::time::Duration;

use oddchess_engine::{Clock, Limits};
use oddchess_rules::Position;

#[derive(Default)]
pub struct Go {
    pub limits: Limits,
    pub is_pondering: bool,
    pub is_infinite: bool,
    pub perft: Option<u64>,
    /// What could not be understood.
    pub complaints: Vec<String>,
}

const KEYS_WITH_NUMBERS: [&str; 10] =
    ["wtime", "btime", "winc", "binc", "movestogo", "depth", "nodes", "mate", "movetime", "perft"];

impl Go {
    pub fn parse(text: &str, position: &Position) -> Self {
        let (mut go, mut words, mut numbers) = (Self::default(), text.split_whitespace().peekable(), Vec::new());
        while let Some(word) = words.next() {
            match word {
                "ponder" => go.is_pondering = true,
                "infinite" => go.is_infinite = true,
                "searchmoves" => {
                    let mut next_move = || position.parse_move(words.peek()?).ok().filter(|_| words.next().is_some());
                    go.limits.moves = std::iter::from_fn(&mut next_move).collect();
                }
                key if KEYS_WITH_NUMBERS.contains(&key) => match words.next().and_then(|text| text.parse::<i64>().ok())
                {
                    // A clock that has run out is sent as a negative time.
                    Some(number) => numbers.push((key, number.max(0).unsigned_abs())),
                    None => go.complaints.push(format!("`{key}` needs a whole number")),
                },
                _ => go.complaints.push(format!("`{word}` is no argument of go")),
            }
        }
        let number = |key| numbers.iter().rev().find(|(known, _)| *known == key).map(|&(_, number)| number);
        let count = |key| number(key).map(|number| u32::try_from(number).unwrap_or(u32::MAX));
        let time = |key| number(key).map(Duration::from_millis);
        // White's clock is that of the first seat, whichever army it moves, and with four seats of the third too.
        let is_white = position.seat_to_move().is_none_or(|seat| seat.index() % 2 == 0);
        let [remaining, increment] = if is_white { ["wtime", "winc"] } else { ["btime", "binc"] }.map(time);
        go.limits.clock = remaining.map(|remaining| {
            let mut clock = Clock::new(remaining, increment.unwrap_or_default());
            clock.moves_to_go = count("movestogo").filter(|&moves| moves > 0);
            clock
        });
        let round = position.variant().armies().len() as u32;
        let to_mate = count("mate").map(|moves| moves.saturating_mul(round).saturating_sub(1));
        (go.limits.depth, go.limits.exhaustive) = (count("depth").or(to_mate), to_mate.is_some());
        (go.limits.nodes, go.limits.time) = (number("nodes"), time("movetime"));
        go.perft = number("perft");
        go
    }

    /// Whether only `stop` is sure to end the search.
    pub fn is_endless(&self) -> bool {
        let Limits { nodes, depth, time, clock, .. } = &self.limits;
        self.is_infinite || nodes.is_none() && depth.is_none() && time.is_none() && clock.is_none()
    }
}
