//! Retrograde analysis: from the ends that meet a goal, back to every position from which they can be forced.
//!
//! A position can be won with a low move count and drawn with a high one. So each node has an *allowance*: the count
//! must be below it. Round `n` finds the allowances for a win within `n` plies, and a node keeps each that it has had.

use oddchess_rules::unstable::Bits;

use super::parents::Parents;
use super::{Edge, Graph};
use crate::goal::{Goal, Party};
use crate::path::Path;

const UNLIMITED: u32 = u32::MAX;
const NONE: u32 = u32::MAX;

struct Label {
    plies: u32,
    allowance: u32,
    /// The node's label before this one, which is quicker and allows less.
    previous: u32,
}

/// Where in a graph a goal can be forced, and how soon.
pub struct Wins<'a> {
    graph: &'a Graph,
    allowances: Vec<u32>,
    /// Each node's latest label.
    latest: Vec<u32>,
    labels: Vec<Label>,
}

impl<'a> Wins<'a> {
    /// The game is drawn when its count reaches `quiet_limit`.
    pub fn new(graph: &'a Graph, goal: Goal, quiet_limit: Option<u32>) -> Self {
        let count = graph.nodes.len();
        let mut wins = Self { graph, allowances: vec![0; count], latest: vec![NONE; count], labels: Vec::new() };
        let is_met = |&node: &u32| graph.nodes[node as usize].end.is_some_and(|end| goal.is_met(end));
        let mut changed: Vec<_> = (0..count as u32).filter(is_met).collect();
        if changed.is_empty() {
            return wins;
        }
        changed.iter().for_each(|&node| wins.label(node, 0, UNLIMITED));
        let (parents, has_chance, mut is_listed) = (Parents::new(graph), graph.has_chance(), vec![false; count]);
        let mut improve = |wins: &mut Self, changed: &[u32], by_chance: bool, plies| {
            let mut due: Vec<_> = (changed.iter().flat_map(|&node| parents.of(node)).copied())
                .filter(|&node| !std::mem::replace(&mut is_listed[node as usize], true))
                .collect();
            due.iter().for_each(|&node| is_listed[node as usize] = false);
            due.retain(|&node| (graph.nodes[node as usize].party == Party::Chance) == by_chance);
            // All are worked out before any is changed, since they may be each other's children.
            let better = |node| Some((node, wins.better_allowance(node as usize, goal, quiet_limit)?));
            let better: Vec<_> = due.into_iter().filter_map(better).collect();
            better.iter().for_each(|&(node, allowance)| wins.label(node, plies, allowance));
            better.into_iter().map(|(node, _)| node).collect::<Vec<_>>()
        };
        let mut plies = 0;
        while !changed.is_empty() {
            // Chance takes no ply, so it follows within the round.
            let mut followed = 0;
            while has_chance && followed < changed.len() {
                let more = improve(&mut wins, &changed[followed..], true, plies);
                followed = changed.len();
                changed.extend(more);
            }
            plies += 1;
            changed = improve(&mut wins, &changed, false, plies);
        }
        wins
    }

    fn label(&mut self, node: u32, plies: u32, allowance: u32) {
        let previous = std::mem::replace(&mut self.latest[node as usize], self.labels.len() as u32);
        self.labels.push(Label { plies, allowance, previous });
        self.allowances[node as usize] = allowance;
    }

    fn better_allowance(&self, number: usize, goal: Goal, quiet_limit: Option<u32>) -> Option<u32> {
        let (node, old) = (&self.graph.nodes[number], self.allowances[number]);
        let ceiling = quiet_limit.filter(|_| node.is_counted).unwrap_or(UNLIMITED);
        let before = |edge: &Edge| match (self.allowances[edge.target()], edge.step()) {
            (allowance @ (0 | UNLIMITED), _) => allowance,
            (_, None) => UNLIMITED,
            (allowance, Some(step)) => allowance - step,
        };
        let mut each = self.graph.edges(number).iter().map(before);
        let allowance = match () {
            () if old == ceiling => return None,
            () if goal.is_helped_by(node.party) => each.max()?,
            () => each.try_fold(UNLIMITED, |least, allowance| (allowance > old).then_some(least.min(allowance)))?,
        };
        (allowance > old).then_some(allowance.min(ceiling))
    }

    /// The plies that the goal takes from a path's present position, if it can be forced there.
    pub fn distance<B: Bits>(&self, path: &Path<B>) -> Option<u32> {
        self.distance_from(self.graph.number(path)?, path.present().state.quiet_plies.into())
    }

    /// The same from a node, with some move count.
    pub fn distance_from(&self, node: usize, count: u32) -> Option<u32> {
        let label = |index: u32| self.labels.get(index as usize);
        let labels = std::iter::successors(label(self.latest[node]), |it| label(it.previous));
        labels.take_while(|label| count < label.allowance).last().map(|label| label.plies)
    }

    /// Whether any end meets the goal.
    pub fn any(&self) -> bool {
        !self.labels.is_empty()
    }
}
