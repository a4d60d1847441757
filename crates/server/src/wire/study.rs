//! Testing a game by self-play, and suggesting odds.

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::{Failure, RulesRef};

/// What a client sends on a study's socket. After `stop` the report covers the games that are finished.
#[derive(Clone, Debug, Deserialize, TS)]
#[serde(tag = "type", rename_all = "camelCase", deny_unknown_fields)]
pub enum StudyCommand {
    Start { study: StudyRequest },
    Stop,
}

#[derive(Clone, Debug, Deserialize, TS)]
#[serde(deny_unknown_fields)]
#[ts(optional_fields)]
pub struct StudyRequest {
    pub rules: RulesRef,
    /// Up to 1,200, by default 300.
    pub games: Option<u32>,
    /// The same seed gives the same games. By default 0.
    pub seed: Option<u32>,
}

/// What the server sends on it: progress a few times a second, and then one of the others.
#[derive(Clone, Debug, Serialize, TS)]
#[serde(tag = "type", rename_all = "camelCase")]
pub enum StudyMessage {
    Progress { played: u32, planned: u32 },
    Report { report: StudyReport },
    Closed { error: Failure },
}

#[derive(Clone, Debug, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct StudyReport {
    /// Of the rules.
    pub title: String,
    pub verdict: String,
    pub warnings: Vec<String>,
    pub is_complete: bool,
    /// Whether it was cut short by the server's limit, and not by `stop`.
    pub is_out_of_time: bool,
    /// The whole report with its plots, as a page that has no script and needs no other file.
    pub html: String,
}

#[derive(Clone, Debug, Deserialize, TS)]
#[serde(deny_unknown_fields)]
#[ts(optional_fields)]
pub struct OddsRequest {
    pub rules: RulesRef,
    /// By default the game's start.
    pub fen: Option<String>,
    /// Two, in either order.
    pub ratings: (f64, f64),
}

#[derive(Clone, Debug, Serialize, TS)]
pub struct OddsAdvice {
    /// A level game, and the odds that have a figure and can be given. The most even comes first.
    pub suggestions: Vec<Suggestion>,
    pub figures: FiguresSource,
}

#[derive(Clone, Debug, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct Suggestion {
    /// The name of what the stronger player gives, if anything.
    pub odds: Option<String>,
    /// The seats from which he can give it, the usual one first.
    pub givers: Vec<usize>,
    /// In rating points.
    pub worth: f64,
    /// The stronger player's, from 0 to 1.
    pub expected_score: f64,
}

/// Where the worth of odds is taken from.
#[derive(Clone, Debug, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct FiguresSource {
    pub source: String,
    /// The title of the game that the figures were made for.
    pub game: String,
    /// If not, they are no more than a guess.
    pub is_for_this_game: bool,
}
