//! Club evenings, and the scores of the games that were opened for them.

use rusqlite::{Connection, OptionalExtension};

use super::games::json;
use super::{Addition, Store};
use crate::evening::Event;
use crate::wire::{ErrorCode, Failure};

impl Store {
    /// An evening, with the scores of its finished games, and its revision.
    pub fn evening(&self, id: &str) -> Result<(Event, u32), Failure> {
        let found = self.read(|database| {
            // Both queries see the same moment.
            let database = database.unchecked_transaction()?;
            let mut query = database.prepare_cached("SELECT state, revision FROM evenings WHERE id = ?")?;
            let found = query.query_row([id], |row| Ok((json::<Event>(row, 0)?, row.get(1)?))).optional()?;
            let Some((mut event, revision)) = found else { return Ok(None) };
            let mut query =
                database.prepare_cached("SELECT game, score FROM evening_games WHERE evening = ? AND score NOTNULL")?;
            for finished in query.query_map([id], |row| Ok((row.get::<_, String>(0)?, row.get(1)?)))? {
                let (game, score) = finished?;
                event.evening.finish_game(&game, score);
            }
            Ok(Some((event, revision)))
        })?;
        found.ok_or_else(|| ErrorCode::NotFound.because("there is no such evening"))
    }

    pub fn evening_rules(&self, id: &str) -> Result<String, Failure> {
        self.read(|database| database.query_row("SELECT rules FROM evenings WHERE id = ?", [id], |row| row.get(0)))
    }

    pub async fn add_evening(&self, id: String, event: &Event, rules: String) -> Result<(), Failure> {
        let state = serde_json::to_string(event).map_err(Failure::internal)?;
        let insert = move |database: &Connection| {
            super::require_room_for_new(database)?;
            database
                .execute("INSERT INTO evenings VALUES (?, ?, 0, ?, ?)", (&id, super::now(), &state, &rules))
                .map(drop)
        };
        self.writer.write(insert).await
    }

    /// Stores its new state, together with the start of any game that was opened.
    pub async fn change_evening(&self, id: String, event: &Event, opened: Option<Addition>) -> Result<(), Failure> {
        let state = serde_json::to_string(event).map_err(Failure::internal)?;
        let update = move |database: &Connection| {
            if let Some(start) = &opened {
                start.insert(database)?;
                database
                    .execute("INSERT INTO evening_games VALUES (?, ?, ?)", (&start.game, &id, start.evening_score))?;
            }
            database
                .execute("UPDATE evenings SET state = ?, revision = revision + 1 WHERE id = ?", (&state, &id))
                .map(drop)
        };
        self.writer.write(update).await
    }
}

/// Notes the end of a game, if it is one that an evening waits for.
pub(super) fn finish(database: &Connection, game: &str, score: f64) -> rusqlite::Result<()> {
    const WAITING: &str = "SELECT evening FROM evening_games WHERE game = ? AND score ISNULL";
    database.execute(&format!("UPDATE evenings SET revision = revision + 1 WHERE id = ({WAITING})"), [game])?;
    database.execute("UPDATE evening_games SET score = ? WHERE game = ?", (score, game)).map(drop)
}
