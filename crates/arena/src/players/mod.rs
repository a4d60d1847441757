//! What chooses a contestant's moves.

mod own;
mod process;
mod uci;
mod xboard;

use std::time::Duration;

use oddchess_engine::{Clock, Control, Limits};
use oddchess_protocols::Protocol;
use oddchess_rules::{Game, Knowledge, Move, Variant};

use crate::Pace;
use crate::contestant::Brain;
use oddchess_table::unstable::words::excerpt;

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
    /// It says more about itself than the limit, in bytes.
    #[error("has sent more than the limit of {0} bytes about itself")]
    Talkative(usize),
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

impl Fault {
    fn bad_move(cause: impl ToString) -> Self {
        Self::BadMove(excerpt(&cause.to_string()))
    }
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

impl Question<'_> {
    pub fn limits(&self) -> Limits {
        let mut limits = self.pace.limits();
        limits.clock = self.clocks[0].map(|(remaining, increment)| Clock::new(remaining, increment));
        limits
    }
}

pub trait Player {
    fn begin(&mut self, game: &Game, pace: Pace, seed: u64) -> Result<(), Fault>;

    /// A legal move, or his resignation.
    fn choose(&mut self, question: &Question) -> Result<Move, Fault>;

    /// Where men are hidden, one of his open tries.
    fn guess(&mut self, _: &Knowledge, _: &Limits) -> Result<Move, Fault> {
        Err(cannot_be_blind())
    }
}

fn cannot_be_blind() -> Fault {
    Fault::Unsupported("hidden men, since its protocol would show it the whole game".to_owned())
}

/// `patience` is how long a program may take to answer anything but a request for a move. Once `control` is
/// stopped, nothing is waited for.
pub fn start(
    brain: &Brain,
    variant: &Variant,
    patience: Duration,
    control: &Control,
) -> Result<Box<dyn Player>, Fault> {
    Ok(match brain {
        Brain::Random => Box::new(own::Random::default()),
        Brain::Own { options, .. } => Box::new(own::Computer::new(options, control)),
        Brain::Outside(_) if variant.hides() => return Err(cannot_be_blind()),
        Brain::Outside(program) => {
            let process = process::Process::start(program, patience, control)?;
            match program.protocol {
                Protocol::Uci => Box::new(uci::Uci::new(process, program, variant)?),
                Protocol::XBoard => Box::new(xboard::XBoard::new(process, program, variant)?),
            }
        }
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
