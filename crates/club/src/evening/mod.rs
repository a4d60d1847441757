//! A club's evening: a round robin at odds, with its results, standings and stakes.
//!
//! ```
//! use oddchess_club::evening::{Entrant, Evening, Format};
//! use oddchess_rules::Variant;
//!
//! let roster = vec![Entrant::new("Ada", Some(2000)), Entrant::new("Ben", Some(1650))];
//! let mut evening = Evening::new(&Variant::built_in("chess")?, roster, Format::default())?;
//! evening.set_result(0, Some(0.5))?;
//! assert!(evening.results().to_csv().ends_with("\nAda,Ben,1/2-1/2,knight,white,2000,1650\n"));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod error;
mod pairing;
mod roster;
mod schedule;
mod standings;

use oddchess_rules::Variant;
use serde::{Deserialize, Serialize};

pub use error::ClubError;
pub use pairing::{Handicap, Pairing};
pub use roster::Entrant;
pub use standings::{Counters, Standing};

use crate::ratings::{Meeting, Offer, Results};

/// What the organiser decides before an evening.
#[derive(Clone, Debug, PartialEq, Eq, Deserialize, Serialize)]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct Format {
    /// Whether every two players meet twice, once with each colour (default: no).
    pub is_double: bool,
    /// Whether games get the odds that the ratings suggest (default), or are level unless odds are chosen.
    pub suggests_odds: bool,
    /// What is at stake in each game (default: nothing).
    pub stakes: Option<Counters>,
}

impl Default for Format {
    fn default() -> Self {
        Self { is_double: false, suggests_odds: true, stakes: None }
    }
}

/// The whole state of an evening. Players and pairings are named by their indexes, and a refused change leaves it as
/// it was. Servers store its JSON, so a change to that needs a migration.
#[derive(Clone, Debug, PartialEq, Deserialize, Serialize)]
pub struct Evening {
    format: Format,
    offers: Vec<Offer>,
    players: Vec<Entrant>,
    pairings: Vec<Pairing>,
}

impl Evening {
    /// The most players, counting those who have left.
    pub const MOST_PLAYERS: usize = 32;

    /// Pairs the players for a game of two seats.
    pub fn new(variant: &Variant, players: Vec<Entrant>, format: Format) -> Result<Self, ClubError> {
        if variant.seats().len() != 2 || variant.has_two_boards() {
            return Err(ClubError::NotForTwo);
        }
        format.stakes.as_ref().map(Counters::check).transpose()?;
        let offers = Offer::all(&variant.start_by_seed(0));
        let mut evening = Self { format, offers, players: Vec::new(), pairings: Vec::new() };
        players.into_iter().try_for_each(|player| evening.list(player))?;
        evening.pair_afresh()?;
        Ok(evening)
    }

    /// What was decided beforehand.
    pub fn format(&self) -> &Format {
        &self.format
    }

    /// The odds that its game has room for.
    pub fn offers(&self) -> &[Offer] {
        &self.offers
    }

    /// In the order in which they entered.
    pub fn players(&self) -> &[Entrant] {
        &self.players
    }

    /// In the order of the rounds, except that a latecomer's come last.
    pub fn pairings(&self) -> &[Pairing] {
        &self.pairings
    }

    /// The games that have a result, round by round, to be rated.
    pub fn results(&self) -> Results {
        let meeting = |pairing: &Pairing| {
            let [white, black] = pairing.players.map(|player| &self.players[player].name);
            let mut meeting = Meeting::new(white, black, self.score(pairing)?);
            meeting.odds = pairing.odds.as_ref().map(|odds| odds.name.clone());
            meeting.black_gives = pairing.giver_seat() == Some(1);
            meeting.ratings = pairing.players.map(|player| self.players[player].rating.map(f64::from));
            Some(meeting)
        };
        let mut pairings: Vec<_> = self.pairings.iter().collect();
        pairings.sort_by_key(|pairing| pairing.round);
        Results { games: pairings.into_iter().filter_map(meeting).collect() }
    }
}
