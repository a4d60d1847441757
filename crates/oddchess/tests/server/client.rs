//! A client on a game's socket, which keeps up with the game as the app does.

use std::io::Write;
use std::net::TcpStream;
use std::time::{Duration, Instant};

use serde_json::{Value, json};
use tempfile::TempDir;
use tungstenite::{Message, WebSocket};

use crate::process::{PATIENCE, Reply, Server, command};

pub const DATABASE: &str = "oddchess.sqlite";

pub struct Client {
    pub socket: WebSocket<TcpStream>,
    pub welcome: Value,
    pub state: Value,
    pub legal: Vec<Value>,
    pub plies: Vec<Value>,
    pub events: Vec<Value>,
    /// Everything that the server has sent.
    pub heard: String,
}

pub fn list(value: &Value) -> &Vec<Value> {
    value.as_array().unwrap_or_else(|| panic!("{value} is no list"))
}

pub fn text(value: &Value) -> &str {
    value.as_str().unwrap_or_else(|| panic!("{value} is no text"))
}

/// One field of each object.
pub fn column<'a>(rows: &'a [Value], field: &str) -> Vec<&'a Value> {
    rows.iter().map(|row| &row[field]).collect()
}

/// Waits for what the server does in its own time.
#[track_caller]
pub fn eventually(mut holds: impl FnMut() -> bool) {
    let end = Instant::now() + PATIENCE / 2;
    while !holds() {
        assert!(Instant::now() < end, "it never came to pass");
        std::thread::sleep(Duration::from_millis(200));
    }
}

/// What a server says that will not start.
pub fn refusal_to_start(data: &TempDir, port: &str) -> String {
    let output = command(data.path()).args(["--port", port]).output().unwrap();
    assert_eq!(output.status.code(), Some(1));
    String::from_utf8(output.stderr).unwrap()
}

impl Reply {
    /// The message of a refusal with this code.
    #[track_caller]
    pub fn refused(self, status: u16, code: &str) -> String {
        let error = &self.json()["error"];
        assert_eq!((self.status, error["code"].as_str()), (status, Some(code)), "{:.300}", self.text);
        text(&error["message"]).to_owned()
    }
}

impl Server {
    /// Its host and port.
    pub fn address(&self) -> &str {
        self.url.trim_start_matches("http://")
    }

    /// A game with one member of each of these types, and with some further terms.
    pub fn game(&self, variant: &str, types: &[&str], more: Value) -> Value {
        let seat = |r#type| json!({"members": [{"type": r#type, "level": 1}], "clock": more.get("clock")});
        let mut terms = json!({"rules": {"variant": variant}, "seats": types.iter().map(seat).collect::<Vec<_>>()});
        more.as_object().unwrap().iter().filter(|(key, _)| *key != "clock").for_each(|(k, v)| terms[k] = v.clone());
        self.post("/games", terms).ok()
    }

    /// The creator, who has the first seat, and a friend.
    pub fn duel(&self, variant: &str, more: Value) -> (Value, Client, Client) {
        let game = self.game(variant, &["here", "friend"], more);
        let (creator, friend) = (self.creator(&game), self.friend(&game, 0));
        (game, creator, friend)
    }

    pub fn creator(&self, game: &Value) -> Client {
        self.enter(&game["id"], json!([game["secret"]]))
    }

    pub fn friend(&self, game: &Value, invitation: usize) -> Client {
        self.enter(&game["id"], json!([game["invitations"][invitation]["secret"]]))
    }

    pub fn enter(&self, id: &Value, secrets: Value) -> Client {
        let mut client = self.connect(text(id));
        client.send(&json!({"type": "hello", "secrets": secrets}));
        client.welcome = client.next();
        client
    }

    /// Sends a POST whose body is said to have so many bytes, and does not wait for the answer.
    pub fn begin_post(&self, route: &str, body: &str, bytes: usize) -> TcpStream {
        let mut stream = TcpStream::connect(self.address()).unwrap();
        let head = format!("host: {}\r\ncontent-type: application/json\r\ncontent-length: {bytes}", self.address());
        stream.write_all(format!("POST /api/v1{route} HTTP/1.1\r\n{head}\r\n\r\n{body}").as_bytes()).unwrap();
        stream
    }

    pub fn connect(&self, id: &str) -> Client {
        self.socket(&format!("/games/{id}/socket"))
    }

    pub fn socket(&self, route: &str) -> Client {
        let address = self.address();
        let stream = TcpStream::connect(address).unwrap();
        stream.set_read_timeout(Some(PATIENCE)).unwrap();
        let (socket, _) = tungstenite::client(format!("ws://{address}/api/v1{route}"), stream).unwrap();
        let (welcome, state, legal, plies, events, heard) = Default::default();
        Client { socket, welcome, state, legal, plies, events, heard }
    }
}

impl Client {
    pub fn send(&mut self, message: &Value) {
        self.socket.send(Message::text(message.to_string())).unwrap();
    }

    pub fn next(&mut self) -> Value {
        let Message::Text(json) = self.socket.read().unwrap() else { return self.next() };
        let message: Value = serde_json::from_str(&json).unwrap();
        self.heard += &json;
        let news = match text(&message["type"]) {
            "welcome" => &message["game"],
            "update" => &message,
            _ => return message,
        };
        self.plies.truncate(news["kept"].as_u64().unwrap_or(0) as usize);
        self.plies.extend_from_slice(list(&news["plies"]));
        self.events.extend_from_slice(list(&news["events"]));
        (self.state, self.legal) = (news["state"].clone(), list(&message["legal"]).clone());
        message
    }

    pub fn until(&mut self, holds: impl Fn(&Value) -> bool) {
        while !holds(&self.state) {
            self.next();
        }
    }

    /// Sends a command, and gives the code and message of any refusal.
    pub fn ask(&mut self, mut command: Value) -> Result<(), String> {
        command["id"] = 7.into();
        self.send(&command);
        loop {
            let reply = self.next();
            match (text(&reply["type"]), &reply["error"]) {
                ("ack", _) if reply["id"] == 7 => return Ok(()),
                ("refused", error) => return Err(format!("{}: {}", text(&error["code"]), text(&error["message"]))),
                _ => {}
            }
        }
    }

    /// Reads all that has been sent so far.
    pub fn sync(&mut self) -> &Value {
        self.ask(json!({"type": "ping"})).unwrap();
        &self.state
    }

    pub fn try_move(&mut self, text: &str) -> Result<(), String> {
        let ply = self.sync()["ply"].clone();
        self.ask(json!({"type": "move", "ply": ply, "text": text}))
    }

    #[track_caller]
    pub fn play(&mut self, moves: &str) {
        for text in moves.split_whitespace() {
            self.try_move(text).unwrap();
        }
    }

    pub fn sans(&mut self) -> String {
        self.sync();
        self.plies.iter().map(|ply| text(&ply["san"])).collect::<Vec<_>>().join(" ")
    }

    pub fn event(&self, r#type: &str) -> &Value {
        let found = self.events.iter().rfind(|event| event["type"] == r#type);
        found.unwrap_or_else(|| panic!("no {type} among {:?}", self.events))
    }
}
