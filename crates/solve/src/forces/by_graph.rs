//! A force under any rules, by the graph of all its positions.

use oddchess_engine::Control;
use oddchess_rules::Variant;
use oddchess_rules::unstable::Bits;

use super::setting::{Piece, Setting};
use super::{Census, MOST_BYTES};
use crate::budget::Budget;
use crate::goal::Goal;
use crate::graph::{Explorer, Wins};
use crate::path::Path;
use crate::referee::Referee;

/// A move of the graph counts as so many nodes, since it takes longer than a tablebase's; under a game's own rules, far
/// longer.
const WEIGHT: u64 = 2;
const RULED_WEIGHT: u64 = 6;
/// A force is not begun unless the nodes last for so many moves from each placement.
const USUAL_MOVES: u64 = 15;

pub fn census<B: Bits>(
    variant: &Variant,
    setting: &Setting<B>,
    men: &[Piece<B>],
    nodes: &mut u64,
    control: &Control,
) -> Option<Census> {
    let (tables, weight) = (setting.tables, if setting.tables.program.is_some() { RULED_WEIGHT } else { WEIGHT });
    let first = Path::new(tables, &setting.sample(men)?);
    let mut referee = Referee::new(variant, &first, Goal::Win);
    if setting.size(men) * USUAL_MOVES * weight > *nodes
        || tables.rules.heeds_move_number
        || referee.history.always_matters
    {
        return None;
    }
    let (mut explorer, mut budget) = (Explorer::new(first, MOST_BYTES), Budget::new(Some(*nodes / weight), control));
    let explored = |board| explorer.add_root(Path::new(tables, &board), &mut referee, &mut budget).ok()?;
    let roots: Option<Vec<_>> = setting.placements(men).map(explored).collect();
    *nodes -= budget.spent * weight;
    let (roots, wins) = (roots?, Wins::new(&explorer.graph, Goal::Win, None));
    let distances = || roots.iter().filter_map(|&root| wins.distance_from(root, 0));
    Some(Census {
        positions: roots.len() as u64,
        won: distances().count() as u64,
        longest: distances().max().unwrap_or(0),
        can_win: wins.any(),
    })
}
