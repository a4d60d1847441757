//! Which quiet moves have proved good: by themselves, and after the two moves before them.

use oddchess_rules::unstable::{Bits, Board, Rules};
use oddchess_rules::{Army, Move};

use crate::eval::Errand;

/// A move as the histories know it: which man went where.
#[derive(Clone, Copy)]
pub struct Gesture(u16);

const LIMIT: i32 = 8192;
/// Pairs of gestures share this many counters, since a large game has too many pairs for one each.
const PAIRS: usize = 1 << 19;

pub struct History {
    kinds: usize,
    cells: usize,
    /// By army, origin and end.
    routes: Vec<i16>,
    pairs: Vec<i16>,
}

impl History {
    pub fn new(rules: &Rules) -> Self {
        let (kinds, cells) = (rules.kinds.len(), rules.geometry.cell_count());
        Self { kinds, cells, routes: vec![0; rules.armies.len() * cells * cells], pairs: vec![0; PAIRS] }
    }

    #[inline]
    pub fn gesture(&self, errand: Errand) -> Gesture {
        let man = errand.man.map_or(0, |man| man.army().index() * self.kinds + man.kind().index());
        Gesture((man * self.cells + errand.end.index()) as u16)
    }

    #[inline]
    fn route(&self, army: Army, errand: Errand) -> usize {
        (army.index() * self.cells + errand.origin.index()) * self.cells + errand.end.index()
    }

    #[inline]
    fn pair(earlier: Gesture, later: Gesture) -> usize {
        (usize::from(earlier.0) * 773 + usize::from(later.0)) % PAIRS
    }

    /// Within three times [`LIMIT`] either way.
    #[inline]
    pub fn merit<B: Bits>(&self, board: &Board<B>, recent: [Option<Gesture>; 2], errand: Errand) -> i32 {
        let gesture = self.gesture(errand);
        let after = |earlier: Option<Gesture>| earlier.map_or(0, |it| i32::from(self.pairs[Self::pair(it, gesture)]));
        i32::from(self.routes[self.route(board.state.turn, errand)]) + after(recent[0]) + after(recent[1])
    }

    /// Credits the move that refuted a position, and debits those that were tried in vain before it.
    pub fn learn<B: Bits>(
        &mut self,
        board: &Board<B>,
        recent: [Option<Gesture>; 2],
        depth: i32,
        good: Move,
        bad: &[Move],
    ) {
        let bonus = (160 * depth - 80).min(1400);
        for (mv, bonus) in bad.iter().map(|&mv| (mv, -bonus)).chain([(good, bonus)]) {
            let errand = Errand::of(board, mv);
            let (gesture, route) = (self.gesture(errand), self.route(board.state.turn, errand));
            nudge(&mut self.routes[route], bonus);
            for earlier in recent.into_iter().flatten() {
                nudge(&mut self.pairs[Self::pair(earlier, gesture)], bonus);
            }
        }
    }
}

/// The nearer a counter is to its limit, the less it moves towards it.
#[inline]
fn nudge(counter: &mut i16, bonus: i32) {
    *counter += (bonus - i32::from(*counter) * bonus.abs() / LIMIT) as i16;
}
