//! Pawn structure: passed, doubled, isolated and guarded pawns, defined by where pawns can go and not by files.

use oddchess_rules::unstable::{Bits, Board, Rules};
use oddchess_rules::{Army, Cell, Man};

use super::by_man::ByMan;
use super::layout::{Layout, power, set_of};
use super::profile::Profile;
use super::survey::{Survey, ring_of};
use super::tapered::Tapered;
use super::weights::{Weights, hundredths, thousandths};
use super::worth::Worth;
use crate::hashing::with_cells;

const CACHE_SIZE: usize = 1 << 12;

/// What holds for a pawn of one army on one cell.
#[derive(Clone, Default)]
pub struct Post<B> {
    pub threats: B,
    /// The cells ahead that he can walk to.
    pub road: B,
    /// Whether that is a single line, on which another pawn is in his way.
    pub is_narrow: bool,
    /// Where an enemy pawn could stop him.
    gauntlet: B,
    /// Where a friendly pawn could guard him or be guarded by him, now or later.
    neighbours: B,
    /// The cells that touch his and are as far forward.
    beside: B,
    /// Where one move takes him on an empty board.
    pub steps: B,
    /// How many moves beyond the first he needs to promote.
    pub further: Option<u8>,
    pub passed: Tapered,
    connected: Tapered,
}

/// What follows from the pawns alone.
#[derive(Clone, Default)]
pub struct Structure<B> {
    pub pawns: [B; Army::LIMIT],
    pub threats: [B; Army::LIMIT],
    pub steps: [B; Army::LIMIT],
    pub passed: B,
    pub doubled: B,
    pub isolated: B,
    pub abreast: B,
    /// Their values and placement are included.
    pub scores: [Tapered; Army::LIMIT],
}

pub struct PawnCache<B>(Vec<Structure<B>>);

impl<B: Bits> PawnCache<B> {
    pub fn new() -> Self {
        Self(vec![Structure::default(); CACHE_SIZE])
    }
}

pub struct Pawns<B> {
    /// By army and cell; empty for an army without pawns.
    posts: Vec<Vec<Post<B>>>,
    weights: Weights,
}

impl<B: Bits> Pawns<B> {
    pub fn new(rules: &Rules, layout: &Layout, worth: &Worth, surveys: &ByMan<Survey<B>>, weights: &Weights) -> Self {
        let pawn = |army: Army| worth.pawns[army.index()].map(|kind| Man::new(army, kind));
        let posts = |man: Man| {
            let enemy = pawn(rules.next(man.army())).map(|enemy| &surveys[enemy]);
            let (mut posts, gain) = (posts(rules, layout, man, &surveys[man], enemy), worth.promotion_gain(rules, man));
            for (cell, post) in rules.geometry.cells().zip(&mut posts) {
                let decay = |further: u8| f64::from(gain) * power(hundredths(weights.passed_decay), further.into());
                let (prospect, progress) =
                    (post.further.map_or(0.0, decay), power(layout.progress(man.army(), cell), 2));
                post.passed = Tapered::rounded(
                    thousandths(weights.passed_early) * prospect,
                    thousandths(weights.passed_late) * prospect,
                );
                post.connected = Tapered::rounded(
                    f64::from(weights.connected_early) * progress,
                    f64::from(weights.connected_late) * progress,
                );
            }
            posts
        };
        Self {
            posts: rules.army_ids().map(|army| pawn(army).map(posts).unwrap_or_default()).collect(),
            weights: *weights,
        }
    }

    #[inline]
    pub fn post(&self, army: Army, cell: Cell) -> Option<&Post<B>> {
        self.posts[army.index()].get(cell.index())
    }

    #[inline(always)]
    pub fn structure<'a>(
        &self,
        worth: &Worth,
        profiles: &ByMan<Profile<B>>,
        board: &Board<B>,
        cache: &'a mut PawnCache<B>,
    ) -> &'a Structure<B> {
        let (mut pawns, mut hash) = ([B::EMPTY; Army::LIMIT], 0_u64);
        for (index, kind) in worth.pawns.iter().enumerate().take(self.posts.len()) {
            pawns[index] = kind.map_or(B::EMPTY, |kind| board.men_like(Man::new(Army::new(index), kind)));
            hash = with_cells(hash, pawns[index]);
        }
        let entry = &mut cache.0[(hash >> (u64::BITS - CACHE_SIZE.ilog2())) as usize];
        if entry.pawns != pawns {
            *entry = self.examine(worth, profiles, pawns);
        }
        entry
    }

    fn examine(&self, worth: &Worth, profiles: &ByMan<Profile<B>>, pawns: [B; Army::LIMIT]) -> Structure<B> {
        let (mut structure, weights) = (Structure { pawns, ..Structure::default() }, &self.weights);
        for (army, posts) in self.posts.iter().enumerate() {
            let Some(kind) = worth.pawns[army] else { continue };
            let placement = &profiles[Man::new(Army::new(army), kind)].placement;
            let (own, score) = (pawns[army], &mut structure.scores[army]);
            for (cell, post) in own.cells().map(|cell| (cell, &posts[cell.index()])) {
                *score += placement[cell] + Tapered::both(worth.of(kind));
                structure.threats[army] |= post.threats;
                structure.steps[army] |= post.steps;
                if post.is_narrow && (post.road & own).any() {
                    structure.doubled.insert(cell);
                } else if self.posts.len() == 2 && (post.gauntlet & pawns[army ^ 1]).is_empty() {
                    structure.passed.insert(cell);
                    *score += post.passed;
                }
                if post.is_narrow && (post.neighbours & own).is_empty() {
                    structure.isolated.insert(cell);
                }
                if (post.beside & own).any() {
                    structure.abreast.insert(cell);
                }
            }
            for (men, early, late) in [
                (structure.doubled, weights.doubled_early, weights.doubled_late),
                (structure.isolated, weights.isolated_early, weights.isolated_late),
                (structure.threats[army], weights.guarded_early, weights.guarded_late),
                (structure.abreast, weights.abreast_early, weights.abreast_late),
            ] {
                *score += Tapered::new(early, late) * (own & men).count() as i32;
            }
            *score += (own & (structure.threats[army] | structure.abreast))
                .cells()
                .map(|cell| posts[cell.index()].connected)
                .sum();
        }
        structure
    }
}

/// They have no scores yet.
fn posts<B: Bits>(
    rules: &Rules,
    layout: &Layout,
    man: Man,
    own: &Survey<B>,
    enemy: Option<&Survey<B>>,
) -> Vec<Post<B>> {
    let (army, cells) = (man.army(), rules.geometry.cells());
    let mut posts = vec![Post::<B>::default(); rules.geometry.cell_count()];
    // The cells that he threatens from anywhere on his road.
    let mut sweeps = own.threats.clone();
    let mut furthest_first: Vec<_> = cells.clone().collect();
    furthest_first.sort_by_cached_key(|&cell| -rules.advance(army, cell));
    for cell in furthest_first {
        let ahead: B =
            set_of(own.steps[cell.index()].cells().filter(|&to| rules.advance(army, to) > rules.advance(army, cell)));
        let road = ahead.cells().fold(ahead, |road, to| road | posts[to.index()].road);
        sweeps[cell.index()] = ahead.cells().fold(sweeps[cell.index()], |sweep, to| sweep | sweeps[to.index()]);
        let is_line = ahead.cells().any(|to| posts[to.index()].road | B::single(to) == road);
        posts[cell.index()].road = road;
        posts[cell.index()].is_narrow = is_line && own.steps[cell.index()] == ahead;
    }
    let rings = rules.promotion(man.kind()).map(|promotion| own.rings(promotion.zone.of(army))).unwrap_or_default();
    for (cell, post) in cells.clone().zip(&mut posts) {
        let walk = post.road | B::single(cell);
        let meeting = |sets: &[B]| set_of::<B>(cells.clone().filter(|other| (sets[other.index()] & walk).any()));
        let is_level = |&other: &Cell| rules.advance(army, other) == rules.advance(army, cell);
        post.threats = own.threats[cell.index()];
        post.gauntlet = post.road | enemy.map_or(B::EMPTY, |enemy| meeting(&enemy.threats));
        post.neighbours = meeting(&sweeps);
        post.beside = set_of(layout.around::<B>(cell, 1.1).cells().filter(is_level));
        post.steps = own.steps[cell.index()];
        post.further = ring_of(&rings, cell).map(|further| further as u8);
    }
    posts
}
