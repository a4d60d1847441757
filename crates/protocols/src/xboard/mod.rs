//! The Chess Engine Communication Protocol.

mod betza;
pub mod notation;
mod report;
mod setup;
mod timing;

use std::io;

use oddchess_engine::{Analysis, Limits};
use oddchess_rules::{Army, Game, Variant};

use crate::catalogue::Catalogue;
use crate::console::{Console, Event};
use crate::{default_game, split_command};
use timing::Timing;

/// Commands that ask nothing of an engine which keeps no book and does not talk.
const IGNORED: [&str; 12] =
    ["xboard", "accepted", "rejected", "random", "otim", "computer", "name", "rating", "ics", "draw", "hint", "."];

pub struct XBoard<'a> {
    console: Console<'a>,
    catalogue: Catalogue<'a>,
    default: Result<Variant, String>,
    /// Each of these two, or why there is none.
    variant: Result<Variant, String>,
    game: Result<Game, String>,
    /// The army that the engine moves by itself.
    own: Option<Army>,
    timing: Timing,
    is_posting: bool,
    may_comment: bool,
    is_analysing: bool,
    /// Whether it may think on the opponent's time, and whether the present search does so.
    may_ponder: bool,
    is_pondering: bool,
    /// These are answered once the engine has moved.
    pings: Vec<String>,
}

impl<'a> XBoard<'a> {
    pub fn new(console: Console<'a>, catalogue: Catalogue<'a>) -> Self {
        let default = catalogue.find(default_game());
        let (variant, game) = (default.clone(), default.clone().map(|variant| Game::new(variant.start())));
        let (own, timing, pings) = (Some(Army::new(1)), Timing::default(), Vec::new());
        Self {
            console,
            catalogue,
            default,
            variant,
            game,
            own,
            timing,
            is_posting: false,
            may_comment: false,
            is_analysing: false,
            may_ponder: false,
            is_pondering: false,
            pings,
        }
    }

    pub fn run(mut self, mut event: Event) -> io::Result<()> {
        let mut is_closed = false;
        loop {
            match event {
                Event::Line(line) if line == "quit" => return Ok(()),
                Event::Line(line) => self.obey(&line)?,
                Event::Progress(_) | Event::Finished(_) if self.is_pondering => {}
                Event::Progress(analysis) => self.report(&analysis)?,
                Event::Finished(analysis) => self.play(&analysis)?,
                Event::Closed => is_closed = true,
            }
            if !self.console.is_searching() || self.is_analysing || self.is_pondering {
                std::mem::take(&mut self.pings)
                    .iter()
                    .try_for_each(|ping| self.console.say(format_args!("pong {ping}")))?;
                if is_closed {
                    return Ok(());
                }
            }
            event = self.console.next();
        }
    }

    fn obey(&mut self, line: &str) -> io::Result<()> {
        let (command, rest) = split_command(line);
        let options = &mut self.console.options;
        let mut understood = Some(());
        match (command, rest.split_once('=')) {
            ("protover", _) => self.introduce()?,
            ("accepted", _) if rest == "debug" => self.may_comment = true,
            ("ping", _) => self.pings.push(rest.to_owned()),
            ("post" | "nopost", _) => self.is_posting = command == "post",
            ("level" | "st" | "sd" | "time", _) => understood = self.timing.set(command, rest),
            ("memory", _) => understood = rest.parse().ok().map(|megabytes| options.hash_megabytes = megabytes),
            ("cores", _) => understood = rest.parse().ok().map(|threads| options.threads = threads),
            ("option", Some(("Skill Level", level))) => {
                understood = level.parse().ok().map(|level| options.level = level)
            }
            ("option", Some(("MultiPV", lines))) => understood = lines.parse().ok().map(|lines| options.lines = lines),
            ("option", Some(("EvalFile", choice))) => {
                let refusal = self.console.choose_nets(choice).err();
                refusal.map_or(Ok(()), |error| self.console.say(format_args!("tellusererror {error}")))?;
            }
            ("option", _) => understood = None,
            ("hard" | "easy", _) => {
                self.may_ponder = command == "hard";
                if self.is_pondering {
                    self.think()?;
                }
            }
            ("?", _) if !self.is_analysing && !self.is_pondering => {
                self.console.halt().map_or(Ok(()), |analysis| self.play(&analysis))?
            }
            _ if IGNORED.contains(&command) || command == "?" => {}
            _ => self.change_game(line)?,
        }
        understood.map_or_else(|| self.console.say(format_args!("Error (bad arguments): {line}")), Ok)
    }

    /// The commands after which the engine thinks again from the start.
    fn change_game(&mut self, line: &str) -> io::Result<()> {
        let (command, rest) = split_command(line);
        let turn = self.game.as_ref().ok().map(|game| game.position().turn());
        match command {
            "new" => {
                self.console.clear();
                self.timing.begin_game();
                self.own = Some(Army::new(1));
                self.begin(self.default.clone());
            }
            "variant" => self.choose_variant(rest)?,
            "setboard" => {
                self.game = self
                    .variant
                    .clone()
                    .and_then(|it| it.position(rest).map(Game::new).map_err(|error| error.to_string()));
                if let Err(cause) = &self.game {
                    self.console.say(format_args!("tellusererror Illegal position: {cause}"))?;
                }
            }
            "force" | "result" => self.own = None,
            "go" => {
                self.own = turn;
                match &self.game {
                    Ok(_) => self.claim()?,
                    Err(cause) => self.console.say(format_args!("Error (no position): go: {cause}"))?,
                }
            }
            "playother" => self.own = turn.map(|army| Army::new(army.index() ^ 1)),
            "analyze" | "exit" => (self.is_analysing, self.own) = (command == "analyze", None),
            "undo" | "remove" => {
                let plies = if command == "undo" { 1 } else { 2 };
                match self.game.as_mut().ok().filter(|game| game.moves().len() >= plies) {
                    Some(game) => game.truncate(game.moves().len() - plies),
                    None => return self.console.say(format_args!("Error (no move to take back): {line}")),
                }
            }
            "usermove" => return self.take_move(rest),
            _ if rest.is_empty()
                && (command.contains(|letter: char| letter.is_ascii_digit()) || command.starts_with("O-O")) =>
            {
                return self.take_move(command);
            }
            _ => return self.console.say(format_args!("Error (unknown command): {line}")),
        }
        self.think()
    }

    fn begin(&mut self, variant: Result<Variant, String>) {
        self.game = variant.clone().map(|variant| Game::new(variant.start()));
        self.variant = variant;
    }

    fn choose_variant(&mut self, name: &str) -> io::Result<()> {
        let fit = |variant: Variant| setup::obstacle(&variant).map_or(Ok(variant), |cause| Err(cause.to_owned()));
        self.begin(self.catalogue.find(name).and_then(fit));
        let replies = match &self.variant {
            Ok(variant) if variant.is_built_in() && notation::known_name(&variant.about().name).is_some() => Vec::new(),
            Ok(variant) => setup::commands(variant, &variant.start().fen()),
            Err(cause) => {
                vec![format!("Error (unsupported variant): variant {name}"), format!("tellusererror {cause}")]
            }
        };
        replies.iter().try_for_each(|reply| self.console.say(reply))
    }

    fn take_move(&mut self, text: &str) -> io::Result<()> {
        let played = self.game.as_mut().map_err(|cause| cause.clone()).and_then(|game| {
            let is_null = text == "@@@@" || text == "--";
            let played = if is_null {
                game.play_null()
            } else {
                notation::read(game.position(), text).and_then(|mv| game.play(mv))
            };
            played.map_err(|error| error.to_string())
        });
        if let Err(cause) = played {
            return self.console.say(format_args!("Illegal move ({}): {text}", cause.replace(['(', ')', ':'], "")));
        } else if self.own.is_some() {
            self.claim()?;
        }
        self.think()
    }

    fn think(&mut self) -> io::Result<()> {
        self.console.halt();
        self.is_pondering = false;
        if self.is_analysing || self.game.as_ref().is_ok_and(|game| self.own == Some(game.position().turn())) {
            self.find_net()?;
        }
        match self.game.clone() {
            Ok(game) if self.is_analysing => self.console.start(game, Limits::default(), false),
            Ok(game) if self.own == Some(game.position().turn()) && game.outcome().is_none() => {
                let limits = self.timing.limits(game.moves().len() as u32 / 2);
                self.console.start(game, limits, false)
            }
            // Thinking for the opponent fills the hash table for whichever move he makes.
            Ok(game)
                if self.may_ponder && self.own.is_some() && !game.moves().is_empty() && game.outcome().is_none() =>
            {
                self.is_pondering = true;
                self.console.start(game, Limits::default(), false)
            }
            _ => Ok(()),
        }
    }

    fn play(&mut self, analysis: &Analysis) -> io::Result<()> {
        self.report(analysis)?;
        let (Ok(game), Some(mv), false) = (&mut self.game, analysis.best, self.is_analysing) else { return Ok(()) };
        let text = notation::write(game.position(), mv);
        game.play(mv).map_err(io::Error::other)?;
        self.console.say(format_args!("move {text}"))?;
        self.claim()?;
        self.think()
    }
}
