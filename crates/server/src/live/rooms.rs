//! The list of rooms: opening one, closing it, and minding the clock of a game that nobody attends.

use std::collections::HashMap;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use tokio::sync::mpsc;
use tokio::task::AbortHandle;
use tokio::time::{Instant, sleep, sleep_until};

use super::room::Room;
use super::{Door, Notice};
use crate::app::App;
use crate::game::Play;
use crate::limits;
use crate::wire::{ErrorCode, Failure};

const INBOX_LENGTH: usize = 32;
/// How long a flag that is due waits for a free room.
const RETRY: Duration = Duration::from_secs(10);

#[derive(Default)]
pub struct Rooms(Mutex<List>);

#[derive(Default)]
struct List {
    doors: HashMap<String, Door>,
    /// Games whose rooms are closed while a clock runs.
    unattended: HashMap<String, Unattended>,
}

struct Unattended {
    running_since: Instant,
    /// It opens the room when the flag is due.
    alarm: AbortHandle,
}

impl Rooms {
    fn list(&self) -> MutexGuard<'_, List> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// Refuses if no further room could be opened.
    pub fn require_space(&self) -> Result<(), Failure> {
        self.list().require_space()
    }

    /// Whether the rooms that are left are kept for people.
    pub(super) fn is_crowded(&self) -> bool {
        self.list().doors.len() >= limits::OPEN_GAMES / 2
    }

    pub(super) fn open_door(&self, id: &str) -> Option<Door> {
        self.list().doors.get(id).cloned()
    }

    /// How long the mover's clock has run since the last action, in a game whose room is closed.
    pub(super) fn unattended_time(&self, id: &str) -> Option<Duration> {
        self.list().unattended.get(id).map(|game| game.running_since.elapsed())
    }
}

impl List {
    fn require_space(&mut self) -> Result<(), Failure> {
        if self.doors.len() >= limits::OPEN_GAMES {
            self.doors.retain(|_, door| !door.is_closed());
        }
        let refusal =
            || ErrorCode::Busy.because(format!("the server has {} games open, its limit", limits::OPEN_GAMES));
        (self.doors.len() < limits::OPEN_GAMES).then_some(()).ok_or_else(refusal)
    }
}

/// The door of a game's room, which is opened if need be. If there is no such game, those who enter are told so.
pub fn door(app: &Arc<App>, id: &str) -> Result<Door, Failure> {
    let mut list = app.rooms.list();
    if let Some(door) = list.doors.get(id).filter(|door| !door.is_closed()) {
        return Ok(door.clone());
    }
    list.require_space()?;
    let running_since = list.unattended.remove(id).map(|game| {
        game.alarm.abort();
        game.running_since
    });
    let (door, inbox) = mpsc::channel(INBOX_LENGTH);
    list.doors.insert(id.to_owned(), door.clone());
    tokio::spawn(open(Arc::clone(app), id.to_owned(), running_since, inbox));
    Ok(door)
}

async fn open(app: Arc<App>, id: String, running_since: Option<Instant>, mut inbox: mpsc::Receiver<Notice>) {
    // Not in a pool, whose queue others can fill: a player must always be able to come back.
    let (loader, game) = (Arc::clone(&app), id.clone());
    let loaded = tokio::task::spawn_blocking(move || Play::load(&loader, &game)).await;
    match loaded.unwrap_or_else(|error| Err(Failure::internal(error))) {
        Ok(play) => Room::new(app, play, running_since).run(inbox).await,
        Err(failure) => {
            app.rooms.list().doors.remove(&id);
            while let Some(notice) = inbox.recv().await {
                if let Notice::Enter(guest) = notice {
                    guest.turn_away(failure.clone());
                }
            }
        }
    }
}

/// `clock` says since when a clock runs, and when its flag falls.
/// Nobody can get a door while this looks, so no game ever has two rooms.
pub(super) fn close_if_unused(
    app: &Arc<App>,
    id: &str,
    inbox: &mpsc::Receiver<Notice>,
    clock: Option<(Instant, Instant)>,
) -> bool {
    let mut list = app.rooms.list();
    let is_closed = inbox.sender_strong_count() == 1 && inbox.is_empty() && list.doors.remove(id).is_some();
    if let Some((running_since, flag)) = clock.filter(|_| is_closed) {
        let alarm = tokio::spawn(open_at(flag, Arc::clone(app), id.to_owned())).abort_handle();
        list.unattended.insert(id.to_owned(), Unattended { running_since, alarm });
    }
    is_closed
}

async fn open_at(time: Instant, app: Arc<App>, id: String) {
    sleep_until(time).await;
    while door(&app, &id).is_err() {
        sleep(RETRY).await;
    }
}
