//! The task of one game. It stores each action, and only then lets anybody see it.

use std::pin::Pin;
use std::sync::Arc;
use std::time::Duration;

use tokio::sync::mpsc;
use tokio::time::{Instant, sleep, sleep_until};

use super::audience::{Audience, Guest, Rights};
use super::{Notice, commands, computer, rooms};
use crate::app::App;
use crate::game::{Action, Duty, Entry, Play, Presence};
use crate::limits;
use crate::store::{self, Addition};
use crate::web::Usage;
use crate::wire::{ClientMessage, ErrorCode, Failure, ServerMessage};

/// How long an empty room is kept, in case a page is only being reloaded.
const LINGERING: Duration = Duration::from_secs(5);
/// How long the computer waits to try again when its action could not be found or stored.
const RETRY: Duration = Duration::from_secs(2);

pub struct Room {
    app: Arc<App>,
    play: Play,
    audience: Audience,
    /// Since when the mover's clock has run without that being logged. None while no clock runs.
    running_since: Option<Instant>,
    /// Clocks stand after a restart until a player is back, and after a failed write until one succeeds.
    are_clocks_held: bool,
    thought: Option<Thought>,
    has_computer_failed: bool,
}

struct Thought {
    /// The duty, with the ply and the position's key, so that any change to them is seen.
    about: (Duty, usize, u64),
    answer: Pin<Box<dyn Future<Output = Result<Action, Failure>> + Send>>,
}

impl Room {
    /// `running_since` is that of a clock which ran while the room was closed.
    pub fn new(app: Arc<App>, play: Play, running_since: Option<Instant>) -> Self {
        let (audience, are_clocks_held) = (Audience::default(), running_since.is_none());
        Self { app, play, audience, running_since, are_clocks_held, thought: None, has_computer_failed: false }
    }

    pub async fn run(mut self, mut inbox: mpsc::Receiver<Notice>) {
        let mut closing_time = Instant::now() + LINGERING;
        loop {
            self.think();
            let (flag, is_empty) = (self.flag_time(), self.audience.is_empty());
            let thought = self.thought.as_mut().map(|thought| &mut thought.answer);
            tokio::select! {
                Some(notice) = inbox.recv() => self.heed(notice).await,
                answer = awaited(thought) => {
                    self.thought = None;
                    self.has_computer_failed = match answer {
                        Ok(action) => !self.call_flag().await && self.commit(action, None).await.is_err(),
                        Err(_) => true,
                    };
                }
                () = awaited(flag.map(sleep_until)) => {
                    self.call_flag().await;
                }
                () = awaited(is_empty.then(|| sleep_until(closing_time))) => {
                    if self.close(&inbox) {
                        return;
                    }
                    closing_time = Instant::now() + LINGERING;
                }
            }
            if !is_empty {
                closing_time = Instant::now() + LINGERING;
            }
        }
    }

    /// A clock runs on without a room. The computer needs one, and on a crowded server waits until somebody comes.
    fn close(&self, inbox: &mpsc::Receiver<Notice>) -> bool {
        let clock = self.running_since.zip(self.flag_time()).filter(|_| self.thought.is_none());
        (self.thought.is_none() || self.app.rooms.is_crowded())
            && rooms::close_if_unused(&self.app, self.play.id(), inbox, clock)
    }

    async fn heed(&mut self, notice: Notice) {
        self.call_flag().await;
        match notice {
            Notice::Enter(guest) => self.admit(guest).await,
            Notice::Command(number, message) => {
                let id = message.id;
                let reply = match self.obey(number, message).await {
                    Ok(()) => ServerMessage::Ack { id },
                    Err(error) => ServerMessage::Refused { id, error },
                };
                self.audience.tell(number, &reply);
            }
            Notice::Leave(number) => {
                self.audience.dismiss(number);
                self.show(&self.presence());
            }
            Notice::Look(reply) => drop(reply.send((self.play.clone(), self.presence()))),
        }
    }

    async fn admit(&mut self, guest: Guest) {
        let rights = Rights::of(self.play.terms(), &guest.secrets);
        if let Err(failure) = self.audience.require_space(&rights) {
            return guest.turn_away(failure);
        }
        if !rights.players.is_empty() || rights.is_creator {
            self.are_clocks_held = false;
            self.running_since = self.running_since.or(self.play.until_flag().map(|_| Instant::now()));
        }
        for &player in &rights.players {
            if !self.play.terms().players[player].has_joined
                && let Err(failure) = self.commit(Action::Join { player }, None).await
            {
                return guest.turn_away(failure);
            }
        }
        let mut presence = self.presence();
        presence.online.extend(&rights.players);
        presence.spectators += usize::from(rights.players.is_empty());
        self.show(&presence);
        self.audience.admit(guest, rights, &self.play, &presence);
    }

    async fn obey(&mut self, number: u64, message: ClientMessage) -> Result<(), Failure> {
        let (visitor, rights) =
            self.audience.find(number).ok_or_else(|| Failure::conflict("you have left the game"))?;
        let Some(action) = commands::action(&self.play, &rights, message.command)? else { return Ok(()) };
        if self.play.actions() >= limits::ACTIONS && !action.is_progress() {
            return Err(
                ErrorCode::TooLarge.because(format!("after {} actions a game takes only moves", limits::ACTIONS))
            );
        }
        if let Action::Rematch { agree: true, .. } = action {
            let entry = Entry { made: store::now(), elapsed: 0, action: action.clone() };
            if self.play.clone().after(&entry)?.is_rematch_agreed() {
                self.app.gate.rates.allow(&visitor, Usage::Creation)?;
                let next = self.play.successor()?;
                self.commit(Action::Next(next.id().to_owned()), Some(&next)).await?;
                super::wake(&self.app, &next);
                return Ok(());
            }
        }
        self.commit(action, None).await
    }

    /// Carries out an action and stores it, with any game that it starts. If either fails, the game stays as it was.
    async fn commit(&mut self, action: Action, started: Option<&Play>) -> Result<(), Failure> {
        let millis = |time: Duration| u32::try_from(time.as_millis()).unwrap_or(u32::MAX);
        let (mut elapsed, left) = (self.presence().elapsed.map_or(0, millis), self.play.until_flag().map_or(0, millis));
        if !matches!(action, Action::Flag) {
            // It arrived in time, whatever has passed since.
            elapsed = elapsed.min(left.saturating_sub(1));
        }
        let entry = Entry { made: store::now(), elapsed, action };
        let after = self.play.clone().after(&entry)?;
        let additions = started.map(Addition::start).into_iter().chain([Addition::action(&after, &entry)]);
        let stored = self.app.store.add(additions.collect::<Result<_, _>>()?).await;
        let (plies, events) = (self.play.plies().len(), self.play.events().len());
        if stored.is_ok() {
            let has_ended = self.play.table().outcome().is_none() && after.table().outcome().is_some();
            if let Some(evening) = after.terms().evening.as_ref().filter(|_| has_ended) {
                self.app.evenings.announce(evening);
            }
            self.play = after;
        }
        self.are_clocks_held = stored.is_err() || (self.are_clocks_held && self.audience.online().is_empty());
        self.running_since = self.play.until_flag().filter(|_| !self.are_clocks_held).map(|_| Instant::now());
        let presence = self.presence();
        self.audience.update(&self.play, &presence, plies, events);
        stored
    }

    fn flag_time(&self) -> Option<Instant> {
        Some(self.running_since? + self.play.until_flag()?)
    }

    /// Whether the mover's time is up.
    async fn call_flag(&mut self) -> bool {
        let is_up = self.flag_time().is_some_and(|time| time <= Instant::now());
        if is_up {
            // If it cannot be stored the clocks stand, and the log has the cause.
            let _ = self.commit(Action::Flag, None).await;
        }
        is_up
    }

    /// Sets the computer to its present duty, if it is not at it already.
    fn think(&mut self) {
        let (table, duty) = (self.play.table(), self.play.computers_duty());
        let about = duty.map(|duty| (duty, self.play.plies().len(), table.game().position().key()));
        if about != self.thought.as_ref().map(|thought| thought.about) {
            let has_failed = self.has_computer_failed;
            self.thought = about.map(|about| {
                let decision = computer::decide(Arc::clone(&self.app), table.clone(), about.0);
                let answer = async move {
                    sleep(if has_failed { RETRY } else { Duration::ZERO }).await;
                    decision.await
                };
                Thought { about, answer: Box::pin(answer) }
            });
        }
    }

    fn presence(&self) -> Presence {
        let elapsed = self.running_since.map(|since| since.elapsed());
        Presence { online: self.audience.online(), spectators: self.audience.spectators(), elapsed }
    }

    fn show(&mut self, presence: &Presence) {
        self.audience.update(&self.play, presence, self.play.plies().len(), self.play.events().len());
    }
}

/// With nothing to wait for, it waits for ever.
async fn awaited<F: Future>(future: Option<F>) -> F::Output {
    match future {
        Some(future) => future.await,
        None => std::future::pending().await,
    }
}
