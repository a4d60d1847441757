//! Pawn structure: passed, doubled, isolated and guarded pawns, defined by where pawns can go and not by files.

use oddchess_rules::unstable::{Bits, Board, Rules};
use oddchess_rules::{Army, Cell, Man};

use super::by_man::ByMan;
use super::layout::{power, set_of};
use super::profile::Profile;
use super::survey::{Survey, ring_of};
use super::tapered::Tapered;
use super::worth::Worth;

const DOUBLED: Tapered = Tapered::new(-10, -20);
const ISOLATED: Tapered = Tapered::new(-10, -12);
const GUARDED: Tapered = Tapered::new(8, 7);
const CACHE_SIZE: usize = 1 << 10;

/// What holds for a pawn of one army on one cell.
#[derive(Clone, Default)]
pub struct Post<B> {
    threats: B,
    /// The cells ahead that he can walk to.
    pub road: B,
    /// Whether that is a single line, on which another pawn is in his way.
    pub is_narrow: bool,
    /// Where an enemy pawn could stop him.
    gauntlet: B,
    /// Where a friendly pawn could guard him or be guarded by him, now or later.
    neighbours: B,
    pub passed: Tapered,
}

/// What follows from the pawns alone.
#[derive(Clone, Default)]
pub struct Structure<B> {
    pub pawns: [B; Army::LIMIT],
    pub threats: [B; Army::LIMIT],
    pub passed: B,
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
}

impl<B: Bits> Pawns<B> {
    pub fn new(rules: &Rules, worth: &Worth, surveys: &ByMan<Survey<B>>) -> Self {
        let pawn = |army: Army| worth.pawns[army.index()].map(|kind| Man::new(army, kind));
        let posts = |man: Man| {
            let enemy = pawn(rules.next(man.army())).map(|enemy| &surveys[enemy]);
            posts(rules, man, worth.promotion_gain(rules, man), &surveys[man], enemy)
        };
        Self { posts: rules.army_ids().map(|army| pawn(army).map(posts).unwrap_or_default()).collect() }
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
            for word in pawns[index].widen().words().into_iter().take(B::CAPACITY / 64) {
                hash = (hash.rotate_left(29) ^ word).wrapping_mul(0x9e37_79b9_7f4a_7c15);
            }
        }
        let entry = &mut cache.0[(hash >> (u64::BITS - CACHE_SIZE.ilog2())) as usize];
        if entry.pawns != pawns {
            *entry = self.examine(worth, profiles, pawns);
        }
        entry
    }

    fn examine(&self, worth: &Worth, profiles: &ByMan<Profile<B>>, pawns: [B; Army::LIMIT]) -> Structure<B> {
        let mut structure = Structure { pawns, ..Structure::default() };
        for (army, posts) in self.posts.iter().enumerate() {
            let Some(kind) = worth.pawns[army] else { continue };
            let placement = &profiles[Man::new(Army::new(army), kind)].placement;
            let (own, score) = (pawns[army], &mut structure.scores[army]);
            for (cell, post) in own.cells().map(|cell| (cell, &posts[cell.index()])) {
                *score += placement[cell] + Tapered::both(worth.of(kind));
                structure.threats[army] |= post.threats;
                if post.is_narrow && (post.road & own).any() {
                    *score += DOUBLED;
                } else if self.posts.len() == 2 && (post.gauntlet & pawns[army ^ 1]).is_empty() {
                    structure.passed.insert(cell);
                    *score += post.passed;
                }
                if post.is_narrow && (post.neighbours & own).is_empty() {
                    *score += ISOLATED;
                }
            }
            *score += GUARDED * (own & structure.threats[army]).count() as i32;
        }
        structure
    }
}

fn posts<B: Bits>(rules: &Rules, man: Man, gain: i32, own: &Survey<B>, enemy: Option<&Survey<B>>) -> Vec<Post<B>> {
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
        let prospect = ring_of(&rings, cell).map_or(0.0, |further| f64::from(gain) * power(0.58, further));
        post.threats = own.threats[cell.index()];
        post.gauntlet = post.road | enemy.map_or(B::EMPTY, |enemy| meeting(&enemy.threats));
        post.neighbours = meeting(&sweeps);
        post.passed = Tapered::rounded(0.07 * prospect, 0.13 * prospect);
    }
    posts
}
