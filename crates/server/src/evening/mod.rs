//! Club evenings: the lab's round robin, with the secrets, the games and the watchers that a server adds to it.

mod change;
mod shown;
mod watchers;

use oddchess_club::evening::{ClubError, Counters, Entrant, Evening, Format};
use oddchess_rules::Seat;
use oddchess_table::stakes::{Count, Stakes};
use serde::{Deserialize, Serialize};

pub use change::change;
pub use watchers::Evenings;

use crate::fields::{checked_clock, checked_name, filled};
use crate::shelf::Rules;
use crate::wire::{ErrorCode, EveningStakes, Failure, NewEntrant, NewEvening};
use crate::{advice, limits, random};

const USUAL_TITLE: &str = "Club evening";

/// An evening as the database has it. It is stored as JSON, so a change here needs a migration.
#[derive(Deserialize, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Event {
    pub title: String,
    pub evening: Evening,
    /// The organiser's. It is also the creator's secret of each of the evening's games.
    pub secret: String,
    /// Each player's, which holds his seat in all his games.
    player_secrets: Vec<String>,
    /// As the organiser wrote it.
    clock: Option<String>,
    /// The built-in name or saved id that the rules came from.
    origin: Option<String>,
    /// What is shown of the rules, so that looking at an evening compiles none.
    game_title: String,
    seats: [String; 2],
    has_figures: bool,
}

/// What some secrets entitle their holder to.
struct Rights {
    is_organiser: bool,
    /// That of the first secret that is a player's.
    player: Option<usize>,
}

impl Event {
    pub fn new(request: &NewEvening, rules: &Rules) -> Result<Self, Failure> {
        limits::at_most(Evening::MOST_PLAYERS, "the players of an evening", request.players.len())?;
        let (variant, clock, mut format) = (&rules.variant, filled(&request.clock), Format::default());
        clock.map(checked_clock).transpose()?;
        format.is_double = request.is_double.unwrap_or(false);
        format.suggests_odds = request.suggests_odds.unwrap_or(true);
        format.stakes = request.stakes.as_ref().map(counters).transpose()?;
        let numbered = |(number, player): (usize, &NewEntrant)| {
            entrant(player).map_err(|fault| fault.code.because(format!("player {number}: {}", fault.message)))
        };
        let players = (1..).zip(&request.players).map(numbered).collect::<Result<_, _>>()?;
        Ok(Self {
            evening: Evening::new(variant, players, format)?,
            title: checked_name(filled(&request.title).unwrap_or(USUAL_TITLE))?,
            secret: random::secret()?,
            player_secrets: request.players.iter().map(|_| random::secret()).collect::<Result<_, _>>()?,
            clock: clock.map(str::to_owned),
            origin: rules.origin.clone(),
            game_title: variant.about().title.clone(),
            seats: [0, 1].map(|seat| variant.seat_title(Seat::new(seat))),
            has_figures: advice::has_figures(variant),
        })
    }

    fn rights(&self, secrets: &[String]) -> Result<Rights, Failure> {
        limits::at_most(limits::EVENING_SECRETS, "the secrets of a request", secrets.len())?;
        let owner = |guess: &String| self.player_secrets.iter().position(|it| random::is_same_secret(it, guess));
        Ok(Rights {
            is_organiser: secrets.iter().any(|guess| random::is_same_secret(&self.secret, guess)),
            player: secrets.iter().find_map(owner),
        })
    }
}

fn entrant(player: &NewEntrant) -> Result<Entrant, Failure> {
    Ok(Entrant::new(&checked_name(&player.name)?, player.rating))
}

fn counters(stakes: &EveningStakes) -> Result<Counters, Failure> {
    Ok(Counters {
        name: checked_name(filled(&stakes.counter).unwrap_or(Stakes::COUNTER))?,
        start: stakes.count.unwrap_or(Count::MAX),
        draws_cost: stakes.draws_cost.unwrap_or(false),
    })
}

impl From<ClubError> for Failure {
    fn from(error: ClubError) -> Self {
        match error {
            ClubError::TooMany => ErrorCode::TooLarge.because(error),
            ClubError::HasGame | ClubError::NotDue | ClubError::Begun => Self::conflict(error),
            _ => Self::bad(error),
        }
    }
}
