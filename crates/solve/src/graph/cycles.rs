//! When a graph, which knows nothing of repetition, tells the truth about the game.

use oddchess_rules::unstable::mechanics::end::DRAW;
use oddchess_rules::unstable::{Bits, Rules};

use super::parents::Parents;
use super::{Graph, Node};
use crate::goal::Goal;
use crate::history::History;
use crate::path::Path;

impl Graph {
    /// Whether every end by repetition or by the move count that can come about fails to meet the goal, as the graph
    /// takes it to. Otherwise the graph may miss a win, or the quickest.
    pub fn is_exact<B: Bits>(&self, root: &Path<B>, history: &History, goal: Goal) -> bool {
        let (rules, count) = (&root.tables.rules, root.present().state.quiet_plies.into());
        let end = &rules.mechanics.end;
        // That rule also lets the count run for longer.
        if end.chasing.is_some() {
            return false;
        } else if goal.needs_mate() {
            return true;
        }
        let highest_count = || self.highest_count(count, |_| true);
        // With other counts, one position is several nodes, and recurs without a cycle.
        let shows_cycles = !self.meets_spent && !history.counts_passes && end.counting.is_none();
        let repetition_is_idle = end.repetition.as_ref().is_none_or(|rule| match () {
            () if rule.score != DRAW || !history.draws_are_level => shows_cycles && highest_count().is_some(),
            () if rule.perpetual_check_loses => shows_cycles && !self.has_cycle_of_checks(rules),
            () => true,
        });
        let is_out_of_reach = |limit| highest_count().is_some_and(|count| count < limit);
        repetition_is_idle && (history.draws_are_level || history.quiet_limit.is_none_or(is_out_of_reach))
    }

    /// Whether a win that the graph finds in so many plies is sure to end before any position has occurred too often.
    /// It meets one again only if the counts are more in its favour than they were.
    pub fn outruns_repetition<B: Bits>(&self, root: &Path<B>, history: &History, plies: u32) -> bool {
        let Some(repeats) = history.repeats else { return true };
        let has_tally = root.tables.rules.mechanics.end.counting.is_some();
        let count_grows = || !history.counts_passes && !has_tally && !self.restarts_on_cycle();
        (!history.counts_passes || history.most_earlier + 2 < repeats)
            && (!has_tally || root.tables.shortcuts.repetition_window)
            && (history.has_time_for(plies) || count_grows())
    }

    /// Whether a position can recur after a move that restarts the count. It is Kosaraju's search for components.
    fn restarts_on_cycle(&self) -> bool {
        let (mut is_seen, mut finished) = (vec![false; self.nodes.len()], Vec::new());
        let mut stack = vec![(0, self.edges(0).iter())];
        is_seen[0] = true;
        while let Some((node, edges)) = stack.last_mut() {
            if let Some(edge) = edges.find(|edge| !std::mem::replace(&mut is_seen[edge.target()], true)) {
                stack.push((edge.target() as u32, self.edges(edge.target()).iter()));
            } else {
                finished.push(*node);
                stack.pop();
            }
        }
        let (parents, mut components) = (Parents::new(self), vec![None; self.nodes.len()]);
        for &leader in finished.iter().rev() {
            let mut open = vec![leader];
            while let Some(node) = open.pop() {
                if components[node as usize].is_none() {
                    components[node as usize] = Some(leader);
                    open.extend(parents.of(node));
                }
            }
        }
        let restarts = |node| self.edges(node).iter().filter(|edge| edge.step().is_none());
        (0..self.nodes.len()).any(|node| restarts(node).any(|edge| components[edge.target()] == components[node]))
    }

    fn has_cycle_of_checks(&self, rules: &Rules) -> bool {
        rules.army_ids().any(|army| self.highest_count(0, |node| node.turn != army || node.in_check).is_none())
    }

    /// The highest that the move count can get among some of the nodes, unless they have a cycle.
    fn highest_count(&self, at_root: u32, is_kept: impl Fn(&Node) -> bool) -> Option<u32> {
        let kept = || (0..self.nodes.len()).filter(|&node| is_kept(&self.nodes[node]));
        let edges = |node| self.edges(node).iter().filter(|edge| is_kept(&self.nodes[edge.target()]));
        let (mut waiting, mut counts) = (vec![0_u32; self.nodes.len()], vec![0; self.nodes.len()]);
        counts[0] = at_root;
        kept().flat_map(edges).for_each(|edge| waiting[edge.target()] += 1);
        let mut ready: Vec<_> = kept().filter(|&node| waiting[node] == 0).collect();
        while let Some(node) = ready.pop() {
            for edge in edges(node) {
                let target = edge.target();
                counts[target] = counts[target].max(edge.step().map_or(0, |step| counts[node] + step));
                waiting[target] -= 1;
                ready.extend((waiting[target] == 0).then_some(target));
            }
        }
        counts.into_iter().max().filter(|_| waiting.iter().all(|&edges| edges == 0))
    }
}
