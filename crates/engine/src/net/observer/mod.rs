//! Finds the [facts](super::facts) that hold in a position.

mod pawns;
mod pieces;
mod royals;

use std::collections::BTreeSet;

use oddchess_rules::unstable::{ArmySet, Bits, Board, Rules, Tables};
use oddchess_rules::{Army, Cell, Kind, Man, Seat};

use super::facts::{Facts, Topic};
use crate::eval::{Evaluator, PawnCache, Structure};
use crate::hints;

/// Within this distance of a royal man, it matters just where another stands.
const NEAR: f64 = 2.9;
/// Far more than a full board of the largest size has. Any further facts would displace the first.
const MOST_FACTS: usize = 4096;

pub struct Observer<B> {
    chart: Chart<B>,
    found: Box<[u16; MOST_FACTS]>,
    /// Each kind that is on the board, with the cells that its men attack.
    reaches: Vec<(Man, B)>,
}

/// What does not depend on the position.
struct Chart<B> {
    numbers: Facts,
    cells: usize,
    /// By two cells.
    distances: Vec<u8>,
    /// By army, a royal man's cell and another: which way and how far that is. Left and right count alike.
    bearings: Vec<u8>,
    surroundings: Vec<B>,
}

pub struct Observation<'a> {
    pub facts: &'a [u16],
    /// 0 if the first seat's side is to move, and 1 otherwise.
    pub view: usize,
    /// The men on the board, each piece counting three times.
    pub crowd: u32,
}

/// One position while it is looked at. Its sets are by army.
struct Scene<'a, B: Bits> {
    chart: &'a Chart<B>,
    found: &'a mut [u16; MOST_FACTS],
    count: usize,
    reaches: &'a mut Vec<(Man, B)>,
    evaluator: &'a Evaluator<B>,
    tables: &'a Tables<B>,
    board: &'a Board<B>,
    structure: &'a Structure<B>,
    royals: [Option<Cell>; Army::LIMIT],
    courts: [B; Army::LIMIT],
    /// What its men attack apart from the royal one, what two of them attack, and what any attacks.
    guarded: [B; Army::LIMIT],
    twice: [B; Army::LIMIT],
    attacked: [B; Army::LIMIT],
    /// What its foes attack.
    hostile: [B; Army::LIMIT],
    foes: [ArmySet; Army::LIMIT],
}

impl<B: Bits> Observer<B> {
    pub fn new(rules: &Rules, evaluator: &Evaluator<B>) -> Self {
        let (layout, cells) = (&evaluator.layout, rules.geometry.cells());
        let surroundings: Vec<B> = cells.clone().map(|cell| layout.around(cell, NEAR)).collect();
        let bearing = |army, from, to| {
            let square = (4.0 * layout.distance(from, to) * layout.distance(from, to)).round() as i32;
            (square, rules.advance(army, to) - rules.advance(army, from))
        };
        let pairs = cells.clone().flat_map(|from| surroundings[from.index()].cells().map(move |to| (from, to)));
        let (count, mut bearings) = (surroundings.len(), Vec::new());
        for army in rules.army_ids() {
            let ways: Vec<_> = pairs.clone().map(|(from, to)| (from, to, bearing(army, from, to))).collect();
            let known = Vec::from_iter(BTreeSet::from_iter(ways.iter().map(|way| way.2)));
            let mut table = vec![0; count * count];
            for (from, to, way) in ways {
                table[from.index() * count + to.index()] = known.partition_point(|&it| it < way).min(255) as u8;
            }
            bearings.extend(table);
        }
        let distances =
            cells.clone().flat_map(|from| cells.clone().map(move |to| layout.distance(from, to).round() as u8));
        let (numbers, distances) = (Facts::new(rules), distances.collect());
        let chart = Chart { numbers, cells: count, distances, bearings, surroundings };
        Self { chart, found: Box::new([0; MOST_FACTS]), reaches: Vec::new() }
    }

    #[inline(never)]
    pub fn observe(
        &mut self,
        evaluator: &Evaluator<B>,
        tables: &Tables<B>,
        board: &Board<B>,
        cache: &mut PawnCache<B>,
    ) -> Observation<'_> {
        let (rules, state) = (&tables.rules, &board.state);

        self.reaches.clear();
        let (count, crowd) = hints::with_bit_instructions(
            #[inline(always)]
            || {
                let (structure, none) = (evaluator.structure(board, cache), [B::EMPTY; Army::LIMIT]);
                let (guarded, royals) = (structure.threats, [None; Army::LIMIT]);
                Scene {
                    chart: &self.chart,
                    found: &mut self.found,
                    count: 0,
                    reaches: &mut self.reaches,
                    evaluator,
                    tables,
                    board,
                    structure,
                    royals,
                    courts: none,
                    guarded,
                    twice: none,
                    attacked: none,
                    hostile: none,
                    foes: Default::default(),
                }
                .survey()
            },
        );
        let is_first_side =
            state.commander(state.turn).is_some_and(|seat| rules.team(seat) == rules.team(Seat::new(0)));
        Observation { facts: &self.found[..count.min(MOST_FACTS)], view: usize::from(!is_first_side), crowd }
    }
}

impl<B: Bits> Scene<'_, B> {
    /// Returns the number of facts, and the crowd.
    #[inline(always)]
    fn survey(&mut self) -> (usize, u32) {
        let (armies, mut pawns) = (self.tables.rules.army_ids(), B::EMPTY);
        for army in armies.clone() {
            let royals = self.tables.royals(self.board, army);
            self.foes[army.index()] = self.board.state.foes(&self.tables.rules, army);
            self.royals[army.index()] = royals.cells().next();
            self.courts[army.index()] = self.evaluator.safety.court(royals);
            pawns |= self.structure.pawns[army.index()];
        }
        for army in armies.clone() {
            self.pieces(army);
        }
        for army in armies.clone() {
            self.hostile[army.index()] = self.of_foes(army, &self.attacked);
        }
        for index in 0..self.reaches.len() {
            self.threats(self.reaches[index]);
        }
        for army in armies {
            self.pawns(army);
            self.royal(army);
            if self.tables.rules.traits.destroys_bystanders {
                self.doomed(army);
            }
        }
        (self.count, 3 * self.board.occupied().count() - 2 * pawns.count())
    }

    #[inline(always)]
    fn note<const KINDS: usize>(&mut self, army: Army, topic: Topic, kinds: [Kind; KINDS], level: usize) {
        self.found[self.count % MOST_FACTS] = self.chart.numbers.number(army, topic, kinds, level);
        self.count += 1;
    }

    #[inline(always)]
    fn note_count(&mut self, army: Army, topic: Topic, cells: B) {
        self.note(army, topic, [], cells.count() as usize);
    }

    /// The union of a set over an army's foes.
    #[inline(always)]
    fn of_foes(&self, army: Army, sets: &[B; Army::LIMIT]) -> B {
        self.foes[army.index()].iter().fold(B::EMPTY, |cells, foe| cells | sets[foe.index()])
    }

    /// The royal man of the army that moves next, who is a foe in any game of two sides.
    #[inline(always)]
    fn quarry(&self, army: Army) -> Option<Cell> {
        self.royals[self.tables.rules.next(army).index()]
    }

    /// From 0 for cells that touch.
    #[inline(always)]
    fn gap(&self, from: Cell, to: Cell) -> usize {
        self.chart.distances[from.index() * self.chart.cells + to.index()].saturating_sub(1).into()
    }
}
