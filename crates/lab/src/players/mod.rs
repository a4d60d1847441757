//! What chooses a contestant's moves.

mod own;
mod process;
mod uci;
mod xboard;

use std::time::Duration;

use oddchess_protocols::Protocol;
use oddchess_rules::{Game, Move, Variant};

use crate::Pace;
use crate::contestant::Brain;

/// Why a player cannot go on with a game.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Fault {
    /// Its program cannot be started, for this reason.
    #[error("cannot be started: {0}")]
    NoStart(String),
    /// Its program has ended.
    #[error("has crashed or quit")]
    Crashed,
    /// It has not answered in time.
    #[error("does not answer")]
    Silent,
    /// Its clock has run out.
    #[error("has run out of time")]
    Flag,
    /// It lacks this game, option or ability.
    #[error("does not support {0}")]
    Unsupported(String),
    /// The rules refuse its move, for this reason.
    #[error("has made a bad move: {0}")]
    BadMove(String),
    /// It refuses a legal move, in these words.
    #[error("has refused a legal move: {0}")]
    Refused(String),
}

/// A request for a move.
pub struct Question<'a> {
    pub game: &'a Game,
    pub pace: Pace,
    /// The time left and the increment: the player's own, and then an opponent's.
    pub clocks: [Option<(Duration, Duration)>; 2],
    /// How long to wait for the answer.
    pub patience: Duration,
}

pub trait Player {
    fn begin(&mut self, game: &Game, pace: Pace, seed: u64) -> Result<(), Fault>;

    /// A legal move, or his resignation.
    fn choose(&mut self, question: &Question) -> Result<Move, Fault>;
}

/// `patience` is how long a program may take to answer anything but a request for a move.
pub fn start(brain: &Brain, variant: &Variant, patience: Duration) -> Result<Box<dyn Player>, Fault> {
    Ok(match brain {
        Brain::Random => Box::new(own::Random::default()),
        Brain::Own(options, nets) => {
            let net = nets.find(variant).map_err(|error| Fault::NoStart(error.to_string()))?;
            Box::new(oddchess_engine::Engine::new(options.clone().with_net(net)))
        }
        Brain::Outside(program) => match program.protocol {
            Protocol::Uci => Box::new(uci::Uci::start(program, variant, patience)?),
            Protocol::XBoard => Box::new(xboard::XBoard::start(program, variant, patience)?),
        },
    })
}

/// The name among a program's that means our game. A program that is asked for another plays chess without a word.
fn name_of_game(offered: &[String], wanted: Option<&str>, variant: &Variant) -> Result<String, Fault> {
    let ours = wanted.unwrap_or(&variant.about().name);
    let is_alias = |name: &&String| {
        wanted.is_none()
            && variant.is_built_in()
            && Variant::built_in(name).is_ok_and(|other| other.about().name == ours)
    };
    let found = offered.iter().find(|name| name.eq_ignore_ascii_case(ours)).or_else(|| offered.iter().find(is_alias));
    found.cloned().ok_or_else(|| Fault::Unsupported(format!("the game `{ours}`")))
}
