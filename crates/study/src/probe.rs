//! A long search of the start. It finds forced wins, and tells apart two engines that play differently.

use oddchess_engine::{Control, Engine, Limits, Net, Options, Score};
use oddchess_rules::{Game, Knowledge, Position};
use serde::{Deserialize, Serialize};

use super::Settings;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Probe {
    score: String,
    line: Vec<String>,
    nodes: u64,
    pub forced_win: Option<ForcedWin>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct ForcedWin {
    pub seat: usize,
    pub plies: u32,
}

impl Probe {
    pub fn new(start: &Position, settings: &Settings, net: Option<&Net>, control: &Control) -> Self {
        let (variant, nodes) = (start.variant(), (100 * settings.nodes).clamp(10_000, 1_000_000));
        let knowledge = Knowledge::of(&Game::new(start.clone()), start.seat_to_move(), &[]);
        let mut engine = Engine::new(Options::default().with_net(net.cloned()));
        let analysis = engine.search_blind_with(&knowledge, &Limits::nodes(nodes), control);
        let forced_win = start.seat_to_move().and_then(|mover| match analysis.score {
            Score::Win { plies } => Some(ForcedWin { seat: mover.index(), plies }),
            Score::Loss { plies } if variant.seats().len() == 2 => Some(ForcedWin { seat: mover.index() ^ 1, plies }),
            _ => None,
        });
        let line = start.line(&analysis.pv, Position::san);
        Self { score: analysis.score.to_string(), line, nodes: analysis.nodes, forced_win }
    }

    pub fn line(&self) -> String {
        self.line.join(" ")
    }
}
