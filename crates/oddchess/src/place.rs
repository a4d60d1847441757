//! The arguments that name a position: a variant, a start and moves from it.

use anyhow::{Context, Result};
use oddchess_rules::{Game, Position, Variant};

use crate::load;

#[derive(clap::Args)]
pub struct Place {
    #[arg(help = load::HELP)]
    pub variant: String,
    #[command(flatten)]
    pub start: Start,
    /// Moves to play first, in SAN or coordinates, with spaces between them
    #[arg(long, value_name = "M M ...", allow_hyphen_values = true)]
    pub moves: Option<String>,
}

#[derive(clap::Args)]
pub struct Start {
    /// Start from this position
    #[arg(long, conflicts_with = "array")]
    pub fen: Option<String>,
    /// In a shuffled game, the number of the start array: one for all armies, or one for each
    #[arg(long, value_name = "N[,N]", value_delimiter = ',')]
    pub array: Vec<u64>,
    /// Decides whatever is random, such as a shuffled game's array
    #[arg(long, value_name = "N")]
    pub seed: Option<u64>,
}

impl Start {
    /// With no argument and no `default_seed`, it is the start that the variant's file gives.
    pub fn position(&self, variant: &Variant, default_seed: Option<u64>) -> Result<Position> {
        match (&self.fen, self.seed.or(default_seed)) {
            (Some(fen), _) => variant.position(fen).context("bad FEN"),
            _ if !self.array.is_empty() => variant.start_by_numbers(&self.array).context("bad --array"),
            (_, Some(seed)) => Ok(variant.start_by_seed(seed)),
            _ => Ok(variant.start()),
        }
    }
}

impl Place {
    pub fn game(&self) -> Result<Game> {
        self.replay(|_| Ok(()))
    }

    /// Plays the moves, and calls `visit` at the start and after each.
    pub fn replay(&self, mut visit: impl FnMut(&Game) -> Result<()>) -> Result<Game> {
        let mut game = Game::new(self.start.position(&load::variant(&self.variant)?, None)?);
        visit(&game)?;
        let words = self.moves.iter().flat_map(|moves| moves.split_whitespace());
        for (index, text) in words.map(without_move_number).filter(|text| !text.is_empty()).enumerate() {
            game.play_text(text).with_context(|| format!("move {} of --moves", index + 1))?;
            visit(&game)?;
        }
        Ok(game)
    }
}

/// People paste moves with their numbers: `1.e4`, `1... e5`.
pub fn without_move_number(word: &str) -> &str {
    let rest = word.trim_start_matches(|letter: char| letter.is_ascii_digit());
    if rest.starts_with('.') { rest.trim_start_matches('.') } else { word }
}
