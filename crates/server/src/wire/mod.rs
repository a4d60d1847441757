//! What travels between the server and its clients, as JSON. `web/src/api/types.ts` is generated from these types.
//!
//! A cell, army, seat or kind is its index in the [`Board`]'s list, and a player his index in the game's.

mod analysis;
mod board;
mod catalogue;
mod failure;
mod game;
mod socket;
mod terms;
mod view;
mod workshop;

pub use analysis::*;
pub use board::*;
pub use catalogue::*;
pub use failure::*;
pub use game::*;
pub use socket::*;
pub use terms::*;
use ts_rs::{Config, TS};
pub use view::*;
pub use workshop::*;

const HEADER: &str = "\
// Generated from crates/server/src/wire by `REFRESH_DOCS=1 cargo test --test types`. See docs/api.md.
// A cell, army, seat or kind is its index in the Board's list, and a player his index in GameState.players.
";

macro_rules! declarations {
    ($($name:ty),* $(,)?) => { [$(declaration::<$name>()),*] };
}

fn declaration<T: TS>() -> String {
    let text = format!("\n{}export {}", T::docs().unwrap_or_default(), T::decl(&Config::new()));
    text.lines().map(|line| format!("{}\n", line.trim_end())).collect()
}

/// The TypeScript declarations of all the types.
pub fn typescript() -> String {
    #[rustfmt::skip]
    let declarations = declarations![
        ErrorBody, Failure, ErrorCode, RulesRef,
        Board, Grid, Cell, Label, Zone, Army, Colour, Seat, Kind,
        View, Man, Held, Turn, Outcome, Counter, Move, MoveType, Leg, Ply,
        PositionRequest, PositionReply, SetupRequest,
        Catalogue, Card, Preset, NamedOdds, StakeScheme, RulesRequest, RulesPage, Section, Diagram, Mark, Sign,
        Source, SourceText, CheckRequest, Check, Problem, Severity, Conversion, ConvertedSection, FileKey, SavedVariant,
        NewGame, NewSeat, NewMember, PlayerType, NewStakes, CreatedGame, Invitation,
        Game, GameState, Status, Player, SeatState, Clock, Takeback, MatchState, Event, EventType, CountChange,
        SummariesRequest, Summary,
        ClientMessage, Command, StakesChoice, ServerMessage, Welcome, Update,
        AnalysisRequest, Analysis, EngineLine, Score, EvaluationRequest, Evaluation,
        ImportRequest, Import, ImportedGame, Variation, AnnotatedPly, ExportRequest, ExportedPly,
    ];
    HEADER.to_owned() + &declarations.concat()
}
