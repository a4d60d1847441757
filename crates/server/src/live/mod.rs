//! Games in memory. Each has a task, its room, which alone changes it.

mod audience;
mod commands;
mod computer;
mod room;

use std::collections::HashMap;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

pub use audience::{Guest, encoded, invitations};
use room::Room;
use tokio::sync::{mpsc, oneshot};

use crate::app::App;
use crate::game::{Play, Presence};
use crate::limits;
use crate::wire::{ClientMessage, ErrorCode, Failure};

const INBOX_LENGTH: usize = 32;

/// What a room is told. A guest's number is his socket's.
pub enum Notice {
    Enter(Guest),
    Command(u64, ClientMessage),
    Leave(u64),
    Look(oneshot::Sender<(Play, Presence)>),
}

/// A room stays open while anybody but the list of rooms holds its door.
pub type Door = mpsc::Sender<Notice>;

#[derive(Default)]
pub struct Rooms(Mutex<HashMap<String, Door>>);

impl Rooms {
    fn doors(&self) -> MutexGuard<'_, HashMap<String, Door>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// Refuses if no further room could be opened.
    pub fn require_space(&self) -> Result<(), Failure> {
        require_space(&mut self.doors())
    }

    /// Nobody can get a door while this looks, so no game ever has two rooms.
    fn close_if_unused(&self, id: &str, inbox: &mpsc::Receiver<Notice>) -> bool {
        let mut doors = self.doors();
        inbox.sender_strong_count() == 1 && inbox.is_empty() && doors.remove(id).is_some()
    }
}

fn require_space(doors: &mut HashMap<String, Door>) -> Result<(), Failure> {
    if doors.len() >= limits::OPEN_GAMES {
        doors.retain(|_, door| !door.is_closed());
    }
    let refusal = || ErrorCode::Busy.because(format!("the server has {} games open, its limit", limits::OPEN_GAMES));
    (doors.len() < limits::OPEN_GAMES).then_some(()).ok_or_else(refusal)
}

/// The door of a game's room, which is opened if need be. If there is no such game, those who enter are told so.
pub fn door(app: &Arc<App>, id: &str) -> Result<Door, Failure> {
    let mut doors = app.rooms.doors();
    if let Some(door) = doors.get(id).filter(|door| !door.is_closed()) {
        return Ok(door.clone());
    }
    require_space(&mut doors)?;
    let (door, inbox) = mpsc::channel(INBOX_LENGTH);
    doors.insert(id.to_owned(), door.clone());
    tokio::spawn(open(Arc::clone(app), id.to_owned(), inbox));
    Ok(door)
}

async fn open(app: Arc<App>, id: String, mut inbox: mpsc::Receiver<Notice>) {
    // Not in a pool, whose queue others can fill: a player must always be able to come back.
    let (loader, game) = (Arc::clone(&app), id.clone());
    let loaded = tokio::task::spawn_blocking(move || Play::load(&loader, &game)).await;
    match loaded.unwrap_or_else(|error| Err(Failure::internal(error))) {
        Ok(play) => Room::new(app, play).run(inbox).await,
        Err(failure) => {
            app.rooms.doors().remove(&id);
            while let Some(notice) = inbox.recv().await {
                if let Notice::Enter(guest) = notice {
                    guest.turn_away(failure.clone());
                }
            }
        }
    }
}

/// Shows a game to `read`, which may block, without opening a room for it.
pub async fn look<T: Send + 'static>(
    app: &Arc<App>,
    id: String,
    read: impl FnOnce(&Play, &Presence) -> Result<T, Failure> + Send + 'static,
) -> Result<T, Failure> {
    let (door, (reply, answer)) = (app.rooms.doors().get(&id).cloned(), oneshot::channel());
    let live = match door {
        Some(door) if door.send(Notice::Look(reply)).await.is_ok() => answer.await.ok(),
        _ => None,
    };
    app.work(move |app| match live {
        Some((play, presence)) => read(&play, &presence),
        None => read(&Play::load(app, &id)?, &Presence::default()),
    })
    .await
}

/// Opens a new game's room if the computer is to begin. At the limit, it begins when somebody comes.
pub fn wake(app: &Arc<App>, play: &Play) {
    if play.computers_duty().is_some() {
        let _ = door(app, play.id());
    }
}

/// Opens the games in which the computer was to act when the server stopped.
pub async fn wake_computers(app: Arc<App>) {
    for id in app.work(|app| app.store.awaiting_computer()).await.unwrap_or_default() {
        // Beyond the limit, a game goes on when somebody comes to it.
        let _ = door(&app, &id);
    }
}
