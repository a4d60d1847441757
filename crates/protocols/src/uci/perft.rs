//! `go perft`, counted in small pieces so that `stop` is heard.

use std::io;

use oddchess_rules::{Game, Move, Position};

use super::Uci;

const DEEPEST: u8 = 64;
/// A count this deep ends too soon to need interrupting.
const PIECE: u8 = 3;

impl Uci<'_> {
    pub(super) fn perft(&mut self, game: &Game, depth: u64) -> io::Result<()> {
        let Some(depth) = u8::try_from(depth).ok().filter(|&depth| depth <= DEEPEST) else {
            return self.complain(format_args!("perft is limited to {DEEPEST} plies"));
        };
        let mut total = u64::from(depth == 0);
        for mv in game.position().legal_moves().into_iter().filter(|_| depth > 0) {
            let Some(paths) = self.paths_after(game.position(), mv, depth - 1) else {
                return self.console.say("info string perft stopped");
            };
            self.console.say(format_args!("{}: {paths}", self.text(game.position(), mv)))?;
            total += paths;
        }
        self.console.say("")?;
        self.console.say(format_args!("Nodes searched: {total}"))
    }

    /// `None` once the count has been stopped.
    fn paths_after(&mut self, position: &Position, mv: Move, depth: u8) -> Option<u64> {
        let mut child = position.clone();
        child.play(mv).ok()?;
        if depth <= PIECE {
            return Some(child.perft(depth));
        }
        // A `stop` behind another `go` is meant for that one.
        if self.console.lines_ahead().take_while(|line| !line.starts_with("go")).any(|line| line == "stop") {
            return None;
        }
        child.legal_moves().into_iter().map(|mv| self.paths_after(&child, mv, depth - 1)).sum()
    }
}
