//! The computer as a player and as an adviser.

use std::time::Duration;

use anyhow::Result;
use oddchess_arena::seated;
use oddchess_engine::{Analysis, Control, Engine, Limits, Options};
use oddchess_nets::Nets;
use oddchess_rules::{Game, Move};
use oddchess_table::{Setup, Table};

/// The tag that keeps the level for a resumed game.
pub const LEVEL_TAG: &str = "ComputerLevel";

const USUAL_LEVEL: u8 = 6;
const ADVICE_NODES: u64 = 200_000;

#[derive(clap::Args)]
#[command(next_help_heading = "The computer")]
pub struct Strength {
    /// From 1, which loses to a beginner, to 10, which is full strength [default: 6]
    #[arg(long, value_name = "1-10", value_parser = clap::value_parser!(u8).range(1..=10))]
    level: Option<u8>,
    /// The most positions that it looks at for a move [default: 1000000, unless it has --time or a clock]
    #[arg(long, value_name = "N")]
    nodes: Option<u64>,
    /// The most time that it takes for a move
    #[arg(long, value_name = "SECONDS", value_parser = seconds)]
    time: Option<Duration>,
    #[arg(long, value_name = "NET", default_value = "auto", help = oddchess_nets::unstable::HELP)]
    net: String,
}

fn seconds(text: &str) -> Result<Duration, String> {
    let period = text.parse().ok().and_then(|seconds| Duration::try_from_secs_f64(seconds).ok());
    period.filter(|period| period.as_secs() <= 86_400).ok_or_else(|| "give 0 to 86400 seconds".to_owned())
}

pub struct Computer {
    engine: Engine,
    strength: Strength,
}

impl Computer {
    pub fn new(strength: Strength, setup: &Setup) -> Result<Self> {
        let level = strength.level.or_else(|| setup.tags.get(LEVEL_TAG)?.parse().ok()).unwrap_or(USUAL_LEVEL);
        let options = Options::default().with_level(level).with_seed(setup.seed);
        Ok(Self {
            engine: Engine::new(options.with_net(strength.net.parse::<Nets>()?.find(&setup.variant)?)),
            strength,
        })
    }

    /// Its level and its evaluation.
    pub fn describe(&self) -> String {
        let options = self.engine.options();
        let player = format!("level {} with {}", self.level(), oddchess_nets::describe(options.net_in_use()));
        match options.net.as_ref().filter(|_| options.net_in_use().is_none()) {
            Some(net) => format!("{player}; level 10 and hints use {}", oddchess_nets::describe(Some(net))),
            None => player,
        }
    }

    pub fn level(&self) -> u8 {
        self.engine.options().level
    }

    /// Takes the game's seed, so that the games of a match differ.
    pub fn begin(&mut self, setup: &Setup) {
        self.engine = Engine::new(self.engine.options().clone().with_seed(setup.seed));
    }

    pub fn choose(&mut self, table: &Table) -> Option<Move> {
        let limits = self.within_strength(seated::limits(table));
        seated::search(&mut self.engine, table, &limits, &Control::default()).best
    }

    pub fn search(&mut self, game: &Game, limits: Limits) -> Option<Move> {
        self.engine.search(game, &self.within_strength(limits)).best
    }

    fn within_strength(&self, mut limits: Limits) -> Limits {
        limits.time = self.strength.time;
        let is_untimed = limits.time.is_none() && limits.clock.is_none();
        limits.nodes = self.strength.nodes.or(is_untimed.then_some(seated::UNTIMED_NODES));
        limits
    }

    /// A look at full strength, by an engine of its own so that asking changes no later move.
    pub fn advice(&self, table: &Table) -> Analysis {
        seated::search(&mut self.adviser(table.setup().seed), table, &Limits::nodes(ADVICE_NODES), &Control::default())
    }

    pub fn look_at(&self, game: &Game, seed: u64) -> Analysis {
        self.adviser(seed).search(game, &Limits::nodes(ADVICE_NODES))
    }

    fn adviser(&self, seed: u64) -> Engine {
        Engine::new(Options::default().with_seed(seed).with_net(self.engine.options().net.clone()))
    }
}
