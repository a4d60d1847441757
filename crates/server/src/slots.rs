//! Counts what clients hold open, such as connections or studies.

use std::collections::HashMap;
use std::net::IpAddr;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

/// `None` is a client who has no limit of his own.
type Client = Option<IpAddr>;

pub struct Slots {
    most: usize,
    most_each: usize,
    taken: Arc<Mutex<Taken>>,
}

#[derive(Default)]
struct Taken {
    total: usize,
    by_client: HashMap<Client, usize>,
}

/// It is free again once it is dropped.
pub struct Slot {
    client: Client,
    taken: Arc<Mutex<Taken>>,
}

/// Whose limit is reached.
pub enum Full {
    Client,
    Server,
}

fn lock(taken: &Mutex<Taken>) -> MutexGuard<'_, Taken> {
    taken.lock().unwrap_or_else(PoisonError::into_inner)
}

impl Slots {
    pub fn new(most: usize, most_each: usize) -> Self {
        Self { most, most_each, taken: Arc::default() }
    }

    pub fn take(&self, client: Client) -> Result<Slot, Full> {
        let mut taken = lock(&self.taken);
        if client.is_some() && taken.by_client.get(&client).is_some_and(|&held| held >= self.most_each) {
            return Err(Full::Client);
        } else if taken.total >= self.most {
            return Err(Full::Server);
        }
        taken.total += 1;
        *taken.by_client.entry(client).or_default() += 1;
        Ok(Slot { client, taken: Arc::clone(&self.taken) })
    }
}

impl Drop for Slot {
    fn drop(&mut self) {
        let mut taken = lock(&self.taken);
        taken.total -= 1;
        if let Some(held) = taken.by_client.remove(&self.client).filter(|&held| held > 1) {
            taken.by_client.insert(self.client, held - 1);
        }
    }
}
