//! The players that need no other program.

use oddchess_engine::{Clock, Control, Engine, Options};
use oddchess_rules::{Game, Move};
use rand::SeedableRng;
use rand::seq::IndexedRandom;
use rand_chacha::ChaCha8Rng;

use super::{Fault, Player, Question};
use crate::Pace;

fn no_move() -> Fault {
    Fault::BadMove("none was chosen".into())
}

pub struct Computer {
    engine: Engine,
    control: Control,
}

impl Computer {
    pub fn new(options: &Options, control: &Control) -> Self {
        Self { engine: Engine::new(options.clone()), control: control.clone() }
    }
}

impl Player for Computer {
    fn begin(&mut self, _: &Game, _: Pace, seed: u64) -> Result<(), Fault> {
        self.engine.set_options(self.engine.options().clone().with_seed(seed));
        self.engine.clear();
        Ok(())
    }

    fn choose(&mut self, question: &Question) -> Result<Move, Fault> {
        let mut limits = question.pace.limits();
        limits.clock = question.clocks[0].map(|(remaining, increment)| Clock::new(remaining, increment));
        self.engine.search_with(question.game, &limits, &self.control, |_| {}).best.ok_or_else(no_move)
    }
}

#[derive(Default)]
pub struct Random {
    seed: u64,
}

impl Player for Random {
    fn begin(&mut self, _: &Game, _: Pace, seed: u64) -> Result<(), Fault> {
        self.seed = seed;
        Ok(())
    }

    fn choose(&mut self, question: &Question) -> Result<Move, Fault> {
        let mut random = ChaCha8Rng::seed_from_u64(self.seed);
        random.set_stream(question.game.moves().len() as u64);
        question.game.position().legal_moves().choose(&mut random).copied().ok_or_else(no_move)
    }
}
