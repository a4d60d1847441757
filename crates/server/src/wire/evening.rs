//! A club evening. Its players and pairings are named by their indexes in its lists.

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::{Failure, FiguresSource, RulesRef};

#[derive(Clone, Debug, Deserialize, TS)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
#[ts(optional_fields)]
pub struct NewEvening {
    /// A game for two.
    pub rules: RulesRef,
    pub players: Vec<NewEntrant>,
    pub title: Option<String>,
    /// For both sides of every game, as in `NewSeat`.
    pub clock: Option<String>,
    /// Whether every two players meet twice.
    pub is_double: Option<bool>,
    /// By default true. If false, games are level until the organiser chooses odds.
    pub suggests_odds: Option<bool>,
    pub stakes: Option<EveningStakes>,
}

#[derive(Clone, Debug, Deserialize, TS)]
#[serde(deny_unknown_fields)]
#[ts(optional_fields)]
pub struct NewEntrant {
    pub name: String,
    /// From 0 to 4,000. No odds are suggested for a player who has none.
    pub rating: Option<u32>,
}

/// A lost game costs one counter. An `Evening` has all the fields.
#[derive(Clone, Debug, Deserialize, Serialize, TS)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
#[ts(optional_fields)]
pub struct EveningStakes {
    /// Each player's at the start, from 1 to 10. By default 10.
    pub count: Option<u8>,
    /// What they are called. By default `tokens`.
    pub counter: Option<String>,
    pub draws_cost: Option<bool>,
}

#[derive(Clone, Debug, Serialize, TS)]
pub struct CreatedEvening {
    pub id: String,
    /// The organiser's.
    pub secret: String,
}

/// An evening as anybody may see it. It holds no secret.
#[derive(Clone, Debug, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct Evening {
    pub id: String,
    /// Of two copies, the one with the higher is the newer.
    pub revision: u32,
    pub title: String,
    /// The built-in name or saved id that its rules came from.
    pub variant: Option<String>,
    pub game_title: String,
    /// The names of the game's two seats.
    pub seats: Vec<String>,
    pub clock: Option<String>,
    pub stakes: Option<EveningStakes>,
    /// The names of the odds that can be given.
    pub odds: Vec<String>,
    pub figures: FiguresSource,
    pub players: Vec<Entrant>,
    pub pairings: Vec<Pairing>,
    /// The leader first.
    pub standings: Vec<Standing>,
    /// The public link: `/club/ID` on the server's public address.
    pub url: String,
    pub is_local_only: bool,
}

#[derive(Clone, Debug, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct Entrant {
    pub name: String,
    pub rating: Option<u32>,
    pub has_left: bool,
}

#[derive(Clone, Debug, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct Pairing {
    /// From 1. Whoever has no pairing in a round has a bye.
    pub round: u32,
    /// By seat.
    pub players: (usize, usize),
    pub odds: Option<Handicap>,
    /// The first seat's, if both players are rated and the odds have a figure.
    pub expected_score: Option<f64>,
    /// The first seat's, as it counts with the odds. The second has the rest of 1.
    pub score: Option<f64>,
    /// Whether the score was typed in, which overrules that of a game.
    pub is_typed: bool,
    /// Whether a player left before it began.
    pub is_off: bool,
    /// The id of the game that was opened for it.
    pub game: Option<String>,
}

/// Named odds, and the player who gives them.
#[derive(Clone, Debug, Deserialize, Serialize, TS)]
#[serde(deny_unknown_fields)]
pub struct Handicap {
    pub name: String,
    pub giver: usize,
}

#[derive(Clone, Debug, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct Standing {
    pub place: usize,
    pub player: usize,
    pub points: f64,
    /// Sonneborn-Berger.
    pub tie_break: f64,
    pub wins: usize,
    pub draws: usize,
    pub losses: usize,
    /// With stakes, what he has left.
    pub counters: Option<u8>,
}

#[derive(Clone, Debug, Deserialize, TS)]
#[serde(deny_unknown_fields)]
pub struct AccessRequest {
    pub secrets: Vec<String>,
}

/// What some secrets give.
#[derive(Clone, Debug, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct Access {
    /// Those that count: the organiser's, and the first that is a player's. They also hold in the evening's games.
    pub secrets: Vec<String>,
    pub player: Option<usize>,
    /// For the organiser only, his own link and each player's: `/club/ID#SECRET`.
    pub organiser_url: Option<String>,
    pub player_urls: Vec<String>,
}

#[derive(Clone, Debug, Deserialize, TS)]
#[serde(deny_unknown_fields)]
pub struct ChangeRequest {
    pub secrets: Vec<String>,
    pub change: EveningChange,
}

/// docs/api.md says what each does.
#[derive(Clone, Debug, Deserialize, TS)]
#[serde(tag = "type", rename_all = "camelCase", rename_all_fields = "camelCase", deny_unknown_fields)]
pub enum EveningChange {
    Enter {
        entrant: NewEntrant,
    },
    Amend {
        player: usize,
        entrant: NewEntrant,
        has_left: bool,
    },
    PairAfresh,
    Odds {
        pairing: usize,
        #[ts(optional)]
        odds: Option<Handicap>,
    },
    Result {
        pairing: usize,
        #[ts(optional)]
        score: Option<f64>,
    },
    Open {
        pairing: usize,
        #[ts(optional)]
        at_one_screen: Option<bool>,
    },
    Discard {
        pairing: usize,
    },
}

/// What the server sends on an evening's socket.
#[derive(Clone, Debug, Serialize, TS)]
#[serde(tag = "type", rename_all = "camelCase")]
pub enum EveningMessage {
    Evening { evening: Box<Evening> },
    Closed { error: Failure },
}
