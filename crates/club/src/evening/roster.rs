//! Who plays: entries, corrections, latecomers and those who leave.

use serde::{Deserialize, Serialize};

use super::{ClubError, Evening};
use crate::ratings::{name_key, tidy_name};

/// One of an evening's players.
#[derive(Clone, Debug, PartialEq, Eq, Deserialize, Serialize)]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct Entrant {
    /// No other player has the same, however it is spelled.
    pub name: String,
    /// No odds are suggested for a player who has none.
    pub rating: Option<u32>,
    /// His results stand, and his other pairings are off.
    pub has_left: bool,
}

impl Entrant {
    /// The highest rating.
    pub const BEST_RATING: u32 = 4000;

    /// A player who is present.
    pub fn new(name: &str, rating: Option<u32>) -> Self {
        Self { name: tidy_name(name), rating, has_left: false }
    }
}

impl Evening {
    /// Adds a latecomer, and changes nobody's pairings. He takes the byes and the places of those who have left, or
    /// else plays in further rounds.
    pub fn enter(&mut self, player: Entrant) -> Result<(), ClubError> {
        self.list(player)?;
        self.pair_the_rest();
        Ok(())
    }

    /// Corrects a player, or lets him leave or come back. Suggested odds follow his rating in games not yet begun.
    pub fn amend(&mut self, index: usize, player: Entrant) -> Result<(), ClubError> {
        self.players.get(index).ok_or(ClubError::Unknown("player"))?;
        self.check(index, &player)?;
        self.players[index] = player;
        self.pair_the_rest();
        Ok(())
    }

    pub(super) fn list(&mut self, player: Entrant) -> Result<(), ClubError> {
        if self.players.len() >= Self::MOST_PLAYERS {
            return Err(ClubError::TooMany);
        }
        self.check(self.players.len(), &player)?;
        self.players.push(player);
        Ok(())
    }

    pub(super) fn present(&self) -> Vec<usize> {
        (0..self.players.len()).filter(|&player| !self.players[player].has_left).collect()
    }

    /// Names are compared as the ratings compare them, so that the results can always be rated.
    fn check(&self, index: usize, player: &Entrant) -> Result<(), ClubError> {
        let key = name_key(&player.name);
        let mut others = self.players.iter().enumerate().filter(|&(other, _)| other != index);
        if ["", "?"].contains(&key.as_str()) {
            Err(ClubError::Nameless)
        } else if others.any(|(_, other)| name_key(&other.name) == key) {
            Err(ClubError::Namesakes(player.name.clone()))
        } else if player.rating > Some(Entrant::BEST_RATING) {
            Err(ClubError::Rating(player.name.clone()))
        } else {
            Ok(())
        }
    }
}
