//! A graph's edges, turned round.

use super::Graph;

pub struct Parents {
    starts: Vec<u32>,
    nodes: Vec<u32>,
}

impl Parents {
    pub fn new(graph: &Graph) -> Self {
        let mut starts = vec![0; graph.nodes.len() + 1];
        graph.edges.iter().for_each(|edge| starts[edge.target()] += 1);
        (1..starts.len()).for_each(|node| starts[node] += starts[node - 1]);
        let mut nodes = vec![0; graph.edges.len()];
        for parent in 0..graph.nodes.len() {
            for edge in graph.edges(parent) {
                starts[edge.target()] -= 1;
                nodes[starts[edge.target()] as usize] = parent as u32;
            }
        }
        Self { starts, nodes }
    }

    pub fn of(&self, node: u32) -> &[u32] {
        &self.nodes[self.starts[node as usize] as usize..self.starts[node as usize + 1] as usize]
    }
}
