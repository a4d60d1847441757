use std::io::Write;

use anyhow::Result;

use crate::place::Place;

/// Count the move paths of some length, on one thread and with no hash table
#[derive(clap::Args)]
pub struct Arguments {
    #[command(flatten)]
    place: Place,
    /// The length of the paths, in plies
    #[arg(value_parser = clap::value_parser!(u8).range(..=64))]
    depth: u8,
    /// First print the count after each move
    #[arg(long)]
    divide: bool,
}

impl Arguments {
    pub fn run(self) -> Result<()> {
        let (game, mut out) = (self.place.game()?, anstream::stdout().lock());
        let position = game.position();
        if !self.divide || self.depth == 0 {
            return Ok(writeln!(out, "{}", position.perft(self.depth))?);
        }
        let mut moves: Vec<_> = position.legal_moves().into_iter().map(|mv| (position.coordinates(mv), mv)).collect();
        moves.sort();
        let mut total = 0;
        for (text, mv) in moves {
            let mut child = position.clone();
            child.play(mv)?;
            let paths = child.perft(self.depth - 1);
            writeln!(out, "{text}: {paths}")?;
            total += paths;
        }
        Ok(writeln!(out, "{total}")?)
    }
}
