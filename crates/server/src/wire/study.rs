//! Testing a game by self-play.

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
    /// When the report comes at the latest: up to 180, which is the default.
    pub seconds: Option<u32>,
    /// For how many seconds the computer learns the game first, before `seconds` begin: up to 300.
    pub learn: Option<u32>,
    /// Races versions of the game, with a `KEY=A,B,C` for each key of its file that is varied. They may make up to 64.
    pub vary: Option<Vec<String>>,
    /// Races the start arrays of a shuffled game, or 64 of them that are drawn by lot.
    pub arrays: Option<bool>,
    /// Looks for a small change of the start that makes the game fair.
    pub balance: Option<bool>,
}

/// What the server sends on it: progress a few times a second, and then one of the others. Learning and races go by
/// stages, each with a few words and a count of its own.
#[derive(Clone, Debug, Serialize, TS)]
#[serde(tag = "type", rename_all = "camelCase")]
pub enum StudyMessage {
    Progress {
        played: u32,
        planned: u32,
        #[serde(skip_serializing_if = "Option::is_none")]
        #[ts(optional)]
        stage: Option<String>,
    },
    Report {
        report: StudyReport,
    },
    Closed {
        error: Failure,
    },
}

#[derive(Clone, Debug, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct StudyReport {
    /// Of the rules.
    pub title: String,
    pub verdict: String,
    pub warnings: Vec<String>,
    pub is_complete: bool,
    /// Whether it was cut short by `seconds`, and not by `stop`.
    pub is_out_of_time: bool,
    /// The winner of a race, unless that is the game as it is.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    pub best: Option<BestVersion>,
    /// The whole report with its plots, as a page that has no script and needs no other file.
    pub html: String,
}

#[derive(Clone, Debug, Serialize, TS)]
pub struct BestVersion {
    /// What is new in it, in a few words.
    pub change: String,
    pub title: String,
    /// Its variant file.
    pub text: String,
}
