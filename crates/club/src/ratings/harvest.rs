//! What one file has yielded so far, within the limits.

use super::{Meeting, ReadError};

/// In all files together, with those that one of them leaves out.
pub const MOST_GAMES: usize = 1_000_000;
/// Further games that are left out are only counted.
const MOST_REMARKS: usize = 20;

pub struct Harvest {
    pub games: Vec<Meeting>,
    remarks: Vec<String>,
    /// On games that are taken all the same.
    doubts: Vec<String>,
    left_out: usize,
    earlier_games: usize,
}

impl Harvest {
    pub fn after(earlier_games: usize) -> Self {
        Self { games: Vec::new(), remarks: Vec::new(), doubts: Vec::new(), left_out: 0, earlier_games }
    }

    /// Takes a game, or a remark on why it is left out.
    pub fn add(&mut self, game: Result<Meeting, String>) -> Result<(), ReadError> {
        if self.earlier_games + self.games.len() + self.left_out >= MOST_GAMES {
            return Err(ReadError::TooManyGames);
        }
        match game {
            Ok(game) => self.games.push(game),
            Err(remark) => {
                self.left_out += 1;
                self.remarks.extend(Some(remark).filter(|_| self.left_out <= MOST_REMARKS));
            }
        }
        Ok(())
    }

    pub fn doubt(&mut self, remark: String) {
        self.doubts.extend(Some(remark).filter(|_| self.doubts.len() < MOST_REMARKS));
    }

    pub fn remarks(&self) -> impl Iterator<Item = String> {
        let more = self.left_out - self.remarks.len();
        self.doubts
            .iter()
            .chain(&self.remarks)
            .cloned()
            .chain((more > 0).then(|| format!("and {more} more are left out")))
    }
}
