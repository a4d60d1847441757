//! Ever weaker players, and the games that measure them and walk along them.

use std::fmt;

use super::Summary;

/// With fewer nodes than this a search hardly gets weaker, since it always finishes its first ply.
const FEWEST_NODES: u64 = 250;
/// The lowest rungs make so many moves in a hundred at random.
const LAPSES: [u32; 8] = [3, 7, 12, 19, 29, 44, 66, 100];

#[derive(Clone, Copy)]
pub struct Strength {
    pub nodes: u64,
    /// The percentage of moves that are made at random.
    pub lapses: u32,
}

impl Strength {
    pub fn full(nodes: u64) -> Self {
        Self { nodes, lapses: 0 }
    }
}

impl fmt::Display for Strength {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} nodes", self.nodes)?;
        if self.lapses > 0 { write!(f, ", {}% at random", self.lapses) } else { Ok(()) }
    }
}

/// From full strength down to random play.
pub fn rungs(nodes: u64) -> Vec<Strength> {
    let halved: Vec<_> =
        std::iter::successors(Some(nodes), |nodes| Some(nodes / 2).filter(|&half| half >= FEWEST_NODES)).collect();
    let careless = LAPSES.map(|lapses| Strength { nodes: halved[halved.len() - 1], lapses });
    halved.into_iter().map(Strength::full).chain(careless).collect()
}

/// Each seat's rung in a game that measures the ladder. Rungs meet the next and the next but one, with either colour.
/// The upper ones meet more often, since an error there moves every rung below, and few odds reach the lowest.
pub fn pairing(job: u32, rungs: usize) -> [usize; 2] {
    let pairs = 2 * rungs - 3;
    let cycle: Vec<_> = [pairs, pairs / 3, pairs / 2, pairs / 3].into_iter().flat_map(|count| 0..count).collect();
    let pair = cycle[job as usize / 2 % cycle.len()];
    let (upper, lower) = (pair / 2, pair / 2 + 1 + pair % 2);
    if job.is_multiple_of(2) { [upper, lower] } else { [lower, upper] }
}

/// Each seat's rung in the next game at odds. The receiver goes down after a win and up after a loss, by two rungs until
/// he first turns, so that most games are played where the score is even. Where odds help the giver, it is he who
/// goes down.
pub fn walk(earlier: &[Summary], giver: usize, rungs: usize) -> [usize; 2] {
    let (mut gap, mut stride, mut heading, lowest) = (0, 2, 0, rungs as i32 - 1);
    for game in earlier {
        let step = game.scores[giver ^ 1].total_cmp(&game.scores[giver]) as i32;
        if step * heading < 0 {
            stride = 1;
        }
        heading = if step == 0 { heading } else { step };
        gap = (gap + step * stride).clamp(-lowest, lowest);
    }
    [0, 1].map(|seat| if seat == giver { -gap } else { gap }.max(0) as usize)
}
