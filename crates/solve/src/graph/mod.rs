//! Every position that can be reached, with the moves between them. Repetition and the move count are left out, so a
//! position is one node however it is reached; `retrograde` brings the count back, and `cycles` says when that is
//! enough.

mod cycles;
mod parents;
mod retrograde;

pub use retrograde::Wins;

use std::collections::HashMap;
use std::hash::{BuildHasherDefault, Hasher};

use oddchess_rules::unstable::{Bits, Board, MoveList, Past};
use oddchess_rules::{Army, Move};

use crate::budget::{Budget, Halt};
use crate::goal::{End, Party};
use crate::path::Path;
use crate::referee::{self, Referee};

/// What a node and an edge take, with their shares of the index, of a retrograde analysis and of spare capacity.
const NODE_BYTES: usize = 112;
const EDGE_BYTES: usize = 10;
const MOST_NODES: usize = 1 << 29;

#[derive(Clone, Copy)]
struct Node {
    /// The move by which it was first reached. A board is too large to keep, so it is played again from the root.
    arrival: Move,
    parent: u32,
    ply: u32,
    /// Where its edges end.
    edges_end: u32,
    party: Party,
    turn: Army,
    in_check: bool,
    is_counted: bool,
    end: Option<End>,
}

/// The node that a move leads to, and in the lowest two bits what a move count of 1 becomes by it.
#[derive(Clone, Copy)]
struct Edge(u32);

impl Edge {
    fn target(self) -> usize {
        (self.0 >> 2) as usize
    }

    /// What the move adds to the count, unless it restarts it.
    fn step(self) -> Option<u32> {
        (self.0 & 3).checked_sub(1)
    }
}

/// Keys are hashes already.
#[derive(Default)]
struct Unhashed(u64);

impl Hasher for Unhashed {
    fn finish(&self) -> u64 {
        self.0
    }

    fn write(&mut self, bytes: &[u8]) {
        self.0 = bytes.iter().fold(self.0, |hash, &byte| hash << 8 | u64::from(byte));
    }

    fn write_u64(&mut self, key: u64) {
        self.0 = key;
    }
}

#[derive(Default)]
pub struct Graph {
    nodes: Vec<Node>,
    edges: Vec<Edge>,
    numbers: HashMap<u64, u32, BuildHasherDefault<Unhashed>>,
    /// Whether a move leads to a position that the game before the root has all but repeated. It is a draw here.
    meets_spent: bool,
}

impl Graph {
    fn edges(&self, node: usize) -> &[Edge] {
        let start = node.checked_sub(1).map_or(0, |previous| self.nodes[previous].edges_end);
        &self.edges[start as usize..self.nodes[node].edges_end as usize]
    }

    fn number<B: Bits>(&self, path: &Path<B>) -> Option<usize> {
        self.numbers.get(&path.key()).map(|&number| number as usize)
    }

    pub fn has_chance(&self) -> bool {
        self.nodes.iter().any(|node| node.party == Party::Chance && node.end.is_none())
    }
}

/// Makes a graph, breadth first.
pub struct Explorer<'a, B: Bits> {
    pub graph: Graph,
    path: Path<'a, B>,
    /// The node at each ply of the path.
    trail: Vec<u32>,
    /// The first node whose moves are not yet known.
    next: usize,
    bytes: usize,
}

impl<'a, B: Bits> Explorer<'a, B> {
    pub fn new(root: Path<'a, B>, bytes: usize) -> Self {
        let mut explorer = Self { graph: Graph::default(), path: root, trail: vec![0], next: 0, bytes };
        explorer.reach(Move::PASS);
        explorer
    }

    /// Finishes the graph, and extends it from another root. Returns that node's number, unless the memory is full.
    pub fn add_root(
        &mut self,
        root: Path<'a, B>,
        referee: &mut Referee,
        budget: &mut Budget,
    ) -> Result<Option<usize>, Halt> {
        if !self.explore(referee, budget)? {
            return Ok(None);
        }
        self.path = root;
        let number = self.reach(Move::PASS);
        self.trail = vec![number];
        Ok(self.explore(referee, budget)?.then_some(number as usize))
    }

    /// Goes on until every node has its moves, or else the memory is full. It says which.
    pub fn explore(&mut self, referee: &mut Referee, budget: &mut Budget) -> Result<bool, Halt> {
        let mut moves = MoveList::new();
        while self.next < self.graph.nodes.len() {
            if self.is_full() {
                return Ok(false);
            }
            let replayed = self.go_to(self.next as u32);
            self.path.list(&mut moves);
            let mut end = referee.timeless_end(&self.path);
            if end.is_none() && referee.history.is_spent(self.path.repetition_key()) {
                (end, self.graph.meets_spent) = (Some(End::DRAW), true);
            }
            if end.is_some() {
                moves.clear();
            }
            budget.spend((replayed + moves.len()) as u64)?;
            self.path.set_quiet_plies(1);
            for &mv in &moves {
                self.path.enter(mv);
                let edge = Edge(self.reach(mv) << 2 | u32::from(self.path.present().state.quiet_plies.min(2)));
                self.graph.edges.push(edge);
                self.path.leave();
            }
            let (state, node) = (&self.path.present().state, &mut self.graph.nodes[self.next]);
            (node.party, node.turn, node.is_counted) = (referee.party(state), state.turn, referee::is_counted(state));
            node.in_check = self.path.visits().last().is_some_and(|visit| visit.in_check);
            (node.edges_end, node.end) = (self.graph.edges.len() as u32, end);
            self.next += 1;
        }
        Ok(true)
    }

    fn is_full(&self) -> bool {
        let (nodes, edges) = (self.graph.nodes.len(), self.graph.edges.len());
        nodes.max(edges / 4) > MOST_NODES
            || nodes * NODE_BYTES + edges * EDGE_BYTES + 2 * self.trail.len() * size_of::<Board<B>>() > self.bytes
    }

    /// The number of the path's present position, which is added if it is new.
    fn reach(&mut self, arrival: Move) -> u32 {
        let Graph { nodes, numbers, .. } = &mut self.graph;
        *numbers.entry(self.path.key()).or_insert_with(|| {
            nodes.push(Node {
                arrival,
                parent: self.next as u32,
                ply: self.path.ply() as u32,
                edges_end: 0,
                party: Party::Own,
                turn: Army::new(0),
                in_check: false,
                is_counted: false,
                end: None,
            });
            nodes.len() as u32 - 1
        })
    }

    /// Leads the path to a node, and returns how many moves that took.
    fn go_to(&mut self, target: u32) -> usize {
        let (nodes, mut fork) = (&self.graph.nodes, target);
        let node = |number: u32| nodes[number as usize];
        self.trail.resize(node(target).ply as usize + 1, u32::MAX);
        while self.trail[node(fork).ply as usize] != fork {
            self.trail[node(fork).ply as usize] = fork;
            fork = node(fork).parent;
        }
        while self.path.ply() > node(fork).ply as usize {
            self.path.leave();
        }
        let way = &self.trail[self.path.ply() + 1..];
        way.iter().for_each(|&number| self.path.enter(node(number).arrival));
        way.len()
    }
}
