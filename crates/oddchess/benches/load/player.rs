//! One table of the load: all its players, on one thread.

use std::net::TcpStream;
use std::time::{Duration, Instant};

use rand::SeedableRng;
use rand::seq::IndexedRandom;
use rand_chacha::ChaCha8Rng;
use serde_json::{Value, json};
use tungstenite::protocol::WebSocketConfig;
use tungstenite::{Message, WebSocket};

use crate::process::{PATIENCE, Server};

pub struct Schedule {
    pub first: Instant,
    /// Moves that are due later are not timed, but are made until the server is killed.
    pub end: Instant,
}

#[derive(Default)]
pub struct Played {
    pub times: Vec<Duration>,
    pub records: Vec<Record>,
}

/// The acknowledged moves of a game, each with its ply.
pub struct Record {
    id: String,
    pub moves: Vec<(usize, Value)>,
}

impl Record {
    pub fn lost(&self, server: &Server) -> usize {
        let stored = server.get(&format!("/games/{}", self.id)).json();
        self.moves.iter().filter(|(ply, text)| stored["plies"][ply]["text"] != *text).count()
    }
}

pub struct Game<'a> {
    variant: &'a str,
    random: ChaCha8Rng,
    record: Record,
    seats: Vec<Seat>,
}

struct Seat {
    socket: WebSocket<TcpStream>,
    ply: usize,
    legal: Vec<Value>,
}

impl<'a> Game<'a> {
    pub fn start(server: &Server, variant: &'a str, seed: u32) -> Self {
        let seats = oddchess_rules::Variant::built_in(variant).unwrap().seats().len();
        let seats = vec![json!({"members": [{"type": "friend"}], "clock": "30+5"}); seats];
        let game = server.post("/games", json!({"rules": {"variant": variant}, "seats": seats, "seed": seed})).ok();
        let id = game["id"].as_str().unwrap().to_owned();
        let seats =
            game["invitations"].as_array().unwrap().iter().map(|to| Seat::take(server, &id, &to["secret"])).collect();
        Self {
            variant,
            random: ChaCha8Rng::seed_from_u64(seed.into()),
            record: Record { id, moves: Vec::new() },
            seats,
        }
    }

    /// Plays until the server is gone. A game that ends is replaced by a new one.
    pub fn play(mut self, server: &Server, schedule: &Schedule) -> Played {
        let mut played = Played::default();
        for due in (0..).map(|second| schedule.first + Duration::from_secs(second)) {
            std::thread::sleep(due.saturating_duration_since(Instant::now()));
            if self.make_move().is_none() {
                break;
            }
            played.times.extend((due < schedule.end).then(|| due.elapsed()));
            if self.seats.iter().all(|seat| seat.legal.is_empty()) && Instant::now() < schedule.end {
                let next = Self::start(server, self.variant, rand::RngCore::next_u32(&mut self.random));
                played.records.push(std::mem::replace(&mut self, next).record);
            }
        }
        played.records.push(self.record);
        played
    }

    fn make_move(&mut self) -> Option<()> {
        let mover = self.seats.iter_mut().find(|seat| !seat.legal.is_empty())?;
        let (ply, text) = (mover.ply, mover.legal.choose(&mut self.random)?["text"].clone());
        mover.send(&json!({"type": "move", "ply": ply, "text": text}))?;
        while mover.read()? != "ack" {}
        self.record.moves.push((ply, text));
        for seat in &mut self.seats {
            while seat.ply == ply {
                seat.read()?;
            }
        }
        Some(())
    }
}

impl Seat {
    fn take(server: &Server, id: &str, secret: &Value) -> Self {
        let address = server.url.trim_start_matches("http://");
        let stream = TcpStream::connect(address).expect("a socket; `ulimit -n` must allow one for each seat");
        stream.set_nodelay(true).and_then(|()| stream.set_read_timeout(Some(PATIENCE))).unwrap();
        let (url, config) = (format!("ws://{address}/api/v1/games/{id}/socket"), WebSocketConfig::default());
        let (socket, _) =
            tungstenite::client::client_with_config(url, stream, Some(config.read_buffer_size(8192))).unwrap();
        let mut seat = Self { socket, ply: 0, legal: Vec::new() };
        seat.send(&json!({"type": "hello", "secrets": [secret]}));
        assert_eq!(seat.read().unwrap(), "welcome");
        seat
    }

    fn send(&mut self, message: &Value) -> Option<()> {
        self.socket.send(Message::text(message.to_string())).ok()
    }

    /// Takes in a message, and gives its type.
    fn read(&mut self) -> Option<Value> {
        let Message::Text(text) = self.socket.read().ok()? else { return self.read() };
        let mut message: Value = serde_json::from_str(&text).unwrap();
        assert!(message["error"].is_null(), "{text}");
        if let Some(Value::Array(legal)) = message.get_mut("legal").map(Value::take) {
            let state = message.get("state").unwrap_or(&message["game"]["state"]);
            (self.ply, self.legal) = (state["ply"].as_u64()? as usize, legal);
        }
        Some(message["type"].take())
    }
}
