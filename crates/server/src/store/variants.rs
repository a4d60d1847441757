//! Variants saved in the workshop.

use rusqlite::OptionalExtension;

use super::Store;
use crate::wire::Failure;

pub struct Saved {
    pub source: String,
    pub flattened: String,
}

impl Store {
    pub fn variant(&self, id: &str) -> Result<Option<Saved>, Failure> {
        self.read(|database| {
            let mut query = database.prepare_cached("SELECT source, flattened FROM variants WHERE id = ?")?;
            query.query_row([id], |row| Ok(Saved { source: row.get(0)?, flattened: row.get(1)? })).optional()
        })
    }

    pub async fn add_variant(&self, id: String, saved: Saved) -> Result<(), Failure> {
        let insert = move |database: &rusqlite::Connection| {
            super::require_room_for_new(database)?;
            let row = (&id, super::now(), &saved.source, &saved.flattened);
            database.execute("INSERT INTO variants VALUES (?, ?, ?, ?)", row).map(drop)
        };
        self.writer.write(insert).await
    }
}
