//! The players that need no other program.

use oddchess_engine::{Control, Engine, Limits, Options};
use oddchess_rules::{Game, Knowledge, Move};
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
        self.engine.search_with(question.game, &question.limits(), &self.control, |_| {}).best.ok_or_else(no_move)
    }

    fn guess(&mut self, knowledge: &Knowledge, limits: &Limits) -> Result<Move, Fault> {
        self.engine.search_blind_with(knowledge, limits, &self.control).best.ok_or_else(no_move)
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

    fn guess(&mut self, knowledge: &Knowledge, _: &Limits) -> Result<Move, Fault> {
        let mut random = ChaCha8Rng::seed_from_u64(self.seed);
        random.set_stream((knowledge.sightings().len() as u64) << 32 | knowledge.latest().refused().len() as u64);
        knowledge.open_tries().choose(&mut random).copied().ok_or_else(no_move)
    }
}
