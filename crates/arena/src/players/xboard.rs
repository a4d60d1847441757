//! A program that speaks XBoard's protocol.

use std::collections::HashMap;
use std::time::Duration;

use oddchess_protocols::{xboard_names as names, xboard_notation as notation};
use oddchess_rules::{Game, Move, Variant};

use super::process::Process;
use super::{Fault, Player, Question, name_of_game};
use crate::Pace;
use crate::contestant::Program;
use oddchess_table::unstable::words::excerpt;

/// The protocol gives a program this long to list its features, unless it asks for more.
const HANDSHAKE: Duration = Duration::from_secs(2);
/// The protocol's name for the game that `new` sets up.
const DEFAULT_GAME: &str = "normal";

pub struct XBoard {
    process: Process,
    features: HashMap<String, String>,
    /// Its name for the game, unless that is the one which `new` sets up.
    variant: Option<String>,
    /// How many of the game's moves it knows.
    known: usize,
    pings: u64,
}

/// The `name=value` and `name="value"` pairs of a `feature` line.
fn features(mut text: &str) -> Vec<(&str, &str)> {
    let mut pairs = Vec::new();
    while let Some((name, rest)) = text.split_once('=') {
        let (end, rest) = rest.strip_prefix('"').map_or((' ', rest), |rest| ('"', rest));
        let (value, rest) = rest.split_once(end).unwrap_or((rest, ""));
        pairs.push((name.trim(), value));
        text = rest;
    }
    pairs
}

/// oddchess offers only the games that XBoard can show, but plays others, and says so if it cannot.
fn plays_unoffered(process: &Process, name: &str) -> Result<bool, Fault> {
    process.send(format_args!("variant {name}\nping 0"));
    process.wait(process.patience, |line| (line == "pong 0" || line.starts_with("Error")).then(|| line == "pong 0"))
}

impl XBoard {
    pub fn new(process: Process, program: &Program, variant: &Variant) -> Result<Self, Fault> {
        let (patience, mut known) = (process.patience, HashMap::new());
        process.send("xboard\nprotover 2");
        let mut read_until_done = |time, values: &[&str]| {
            process.introduction(time, |line| {
                for (name, value) in features(line.strip_prefix("feature ")?) {
                    process.send(format_args!(
                        "{} {name}",
                        if (name, value) == ("san", "1") { "rejected" } else { "accepted" }
                    ));
                    known.insert(name.to_owned(), value.to_owned());
                }
                known.get("done").filter(|done| values.contains(&done.as_str())).map(|done| done == "1")
            })
        };
        match read_until_done(HANDSHAKE.min(patience), &["0", "1"]) {
            Ok(false) => drop(read_until_done(patience, &["1"])?),
            Ok(true) | Err(Fault::Silent) => {}
            Err(fault) => return Err(fault),
        }
        program.options.iter().for_each(|(name, value)| process.send(format_args!("option {name}={value}")));
        let offered: Vec<_> =
            known.get("variants").map_or(DEFAULT_GAME, String::as_str).split(',').map(str::to_owned).collect();
        let usual =
            names::known(variant).map_or_else(|| names::unmistakable(&variant.about().name), |it| it.name.into());
        let usual = Some(usual.as_str()).filter(|name| offered.iter().any(|it| it == name));
        let is_oddchess = known.get("myname").is_some_and(|name| name.starts_with("oddchess"));
        let name = name_of_game(&offered, program.variant.as_deref().or(usual), variant).or_else(|fault| {
            let name = program.variant.as_ref().unwrap_or(&variant.about().name);
            if is_oddchess && plays_unoffered(&process, name)? { Ok(name.clone()) } else { Err(fault) }
        })?;
        Ok(Self {
            process,
            features: known,
            variant: Some(name).filter(|name| name != DEFAULT_GAME),
            known: 0,
            pings: 0,
        })
    }

    fn has(&self, feature: &str) -> bool {
        self.features.get(feature).is_some_and(|value| value == "1")
    }
}

impl Player for XBoard {
    fn begin(&mut self, game: &Game, pace: Pace, _: u64) -> Result<(), Fault> {
        let (process, start) = (&self.process, game.start().fen());
        if pace.nodes.is_some() {
            return Err(Fault::Unsupported("a limit on nodes, which XBoard's protocol lacks".into()));
        }
        if game.start().has_shuffled_rights() {
            return Err(Fault::Unsupported("castling from a shuffled start, which XBoard's protocol lacks".into()));
        }
        process.send("new");
        self.variant.iter().for_each(|name| process.send(format_args!("variant {name}")));
        process.send("force\neasy");
        match start != game.variant().start().fen() || game.variant().array_count().is_some() {
            true if self.has("setboard") => {
                process.send(format_args!("setboard {}", notation::write_fen(game.start())))
            }
            true => return Err(Fault::Unsupported("set-up positions".into())),
            false => {}
        }
        if let Some(clock) = pace.clock {
            let (seconds, increment) = (clock.base.as_secs().max(1), clock.increment.as_secs_f64());
            process.send(format_args!("level 0 {}:{:02} {increment}", seconds / 60, seconds % 60));
        }
        pace.time.iter().for_each(|time| process.send(format_args!("st {}", time.as_secs_f64())));
        pace.depth.iter().for_each(|depth| process.send(format_args!("sd {depth}")));
        (self.known, self.pings) = (0, self.pings + 1);
        if self.has("ping") {
            process.confirm(format_args!("ping {}", self.pings), &format!("pong {}", self.pings))
        } else {
            Ok(())
        }
    }

    fn choose(&mut self, question: &Question) -> Result<Move, Fault> {
        let (game, process, position) = (question.game, &self.process, question.game.position());
        let prefix = if self.has("usermove") { "usermove " } else { "" };
        for (before, mv) in game.history().skip(self.known) {
            process.send(format_args!("{prefix}{}", notation::write(&before, mv)));
        }
        self.known = game.moves().len() + 1;
        if let Some(own) = question.clocks[0] {
            let [own, other] = [own, question.clocks[1].unwrap_or(own)].map(|(left, _)| left.as_millis() / 10);
            process.send(format_args!("time {own}\notim {other}"));
        }
        process.send("go");
        // A claim that the game is over counts for nothing: the referee decides that.
        let answer = process.wait(question.patience, |line| match line.split_once(' ').unwrap_or((line, "")) {
            ("move", text) => Some(notation::read(position, text.trim()).map_err(Fault::bad_move)),
            ("Illegal", _) => Some(Err(Fault::Refused(excerpt(line).escape_debug().to_string()))),
            ("resign", "") => position.seat_to_move().map(|seat| Ok(Move::resign(seat))),
            ("1-0" | "0-1", comment) if comment.contains("resign") => {
                position.seat_to_move().map(|seat| Ok(Move::resign(seat)))
            }
            _ => None,
        });
        process.send("force");
        answer?
    }
}
