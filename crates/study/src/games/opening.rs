//! Variety without blunders: the first moves are drawn from those that a search finds nearly as good as the best.

use oddchess_engine::{Analysis, Control, Engine, Limits, Line, Net, Options, Score};
use oddchess_rules::{Game, Move, MoveKind, Variant};
use oddchess_table::Table;
use rand::SeedableRng;
use rand::seq::IndexedRandom;
use rand_chacha::ChaCha8Rng;

/// The moves of each army that are drawn.
const ROUNDS: usize = 3;
/// A sound move is within this many centipawns of the best.
const SOUND: i32 = 40;
/// The margin in the first round, which is wide so that nearly every first move is tried.
const PLAYABLE: i32 = 100;

pub struct Opener {
    judge: Engine,
    limits: Limits,
    armies: usize,
    random: ChaCha8Rng,
}

#[derive(Clone, Copy)]
pub struct Choice {
    pub mv: Move,
    /// How many moves were sound.
    pub sound: u32,
}

impl Opener {
    pub fn new(variant: &Variant, nodes: u64, seed: u64, net: Option<Net>) -> Self {
        let options = Options::default().with_seed(seed).with_net(net).with_hash_megabytes(1).with_lines(usize::MAX);
        let mut random = ChaCha8Rng::seed_from_u64(seed);
        // The table draws its coin from the same seed, on a stream with a small number.
        random.set_stream(u64::MAX);
        Self { judge: Engine::new(options), limits: Limits::nodes(2 * nodes), armies: variant.armies().len(), random }
    }

    /// `None` once the opening is over.
    pub fn choose(&mut self, table: &Table, control: &Control) -> Option<Choice> {
        let plies = table.game().moves().iter().filter(|mv| mv.kind() != MoveKind::Roll).count();
        self.draw(plies, |judge, limits| oddchess_arena::seated::search(judge, table, limits, control))
    }

    /// The same for a game that need not go back to the first of so many plies.
    pub fn choose_after(&mut self, plies: usize, game: &Game, control: &Control) -> Option<Choice> {
        self.draw(plies, |judge, limits| judge.search_with(game, limits, control, |_| {}))
    }

    fn draw(&mut self, plies: usize, search: impl FnOnce(&mut Engine, &Limits) -> Analysis) -> Option<Choice> {
        let round = Some(plies / self.armies).filter(|&round| round < ROUNDS)?;
        let lines = search(&mut self.judge, &self.limits).lines;
        let best = lines.iter().map(merit).max()?;
        let within = |margin| lines.iter().filter(move |line| merit(line) >= best - margin);
        let candidates: Vec<_> = within(if round == 0 { PLAYABLE } else { SOUND }).collect();
        Some(Choice { mv: *candidates.choose(&mut self.random)?.moves.first()?, sound: within(SOUND).count() as u32 })
    }
}

fn merit(line: &Line) -> i32 {
    const DECISIVE: i32 = 1_000_000;
    match line.score {
        Score::Centipawns(lead) => lead,
        Score::Win { plies } => DECISIVE - 1_000 * plies as i32,
        Score::Loss { .. } => -DECISIVE,
    }
}
