//! The prospect of recovering a piece in one's own stronghold, or of striking from a hostile one.

use oddchess_rules::unstable::mechanics::promotion;
use oddchess_rules::unstable::mechanics::stronghold::Stronghold;
use oddchess_rules::unstable::{Bits, Board, Rules};
use oddchess_rules::{Army, Man};

use super::by_man::ByMan;
use super::survey::Survey;
use super::weights::Weights;
use super::worth::Worth;
use crate::value::Value;

/// In 64ths, the share of the prize for a man who is one move away, two moves, and so on.
const SHARES: [Value; 8] = [20, 12, 8, 6, 4, 3, 2, 1];
/// So many of those count as near.
const NEAR: usize = 3;

/// The way of one kind of man to one army's stronghold.
struct Approach<B> {
    man: Man,
    owner: Army,
    /// The nearest first, each with its share in hundredths of a 64th.
    rings: Vec<(B, Value)>,
}

pub struct Strongholds<B> {
    rule: Stronghold,
    /// By army.
    approaches: Vec<Vec<Approach<B>>>,
}

impl<B: Bits> Strongholds<B> {
    pub fn new(rules: &Rules, surveys: &ByMan<Survey<B>>, weights: &Weights) -> Option<Self> {
        let rule = rules.mechanics.stronghold.clone()?;
        let approach = |man: Man, owner| {
            let share = |ring: usize| {
                let percent =
                    if ring < NEAR { weights.stronghold_near_percent } else { weights.stronghold_far_percent };
                SHARES[ring] * percent * if owner == man.army() { weights.recovery_percent } else { 100 } / 100
            };
            let rings = surveys[man].rings(rule.zone.of(owner)).into_iter().zip((0..SHARES.len()).map(share));
            Approach { man, owner, rings: rings.collect() }
        };
        let approaches = |army| {
            let men = rule.users.iter().map(|kind| Man::new(army, kind));
            men.flat_map(|man| rules.army_ids().map(move |owner| approach(man, owner))).collect()
        };
        Some(Self { approaches: rules.army_ids().map(approaches).collect(), rule })
    }

    /// The cells from which a man enters a stronghold in one move.
    pub fn thresholds(&self, man: Man) -> B {
        let own = self.approaches[man.army().index()].iter().filter(|approach| approach.man == man);
        own.filter_map(|approach| approach.rings.first()).fold(B::EMPTY, |cells, &(ring, _)| cells | ring)
    }

    /// By army, the value of its best man, who is the one that a strike would take.
    #[inline]
    pub fn targets(rules: &Rules, worth: &Worth, board: &Board<B>) -> [Value; Army::LIMIT] {
        std::array::from_fn(|army| {
            let present = rules.kind_ids().filter(|&kind| board.men_like(Man::new(Army::new(army), kind)).any());
            present.map(|kind| worth.of(kind)).fold(0, Value::max)
        })
    }

    /// What an army's best piece to recover is worth.
    pub fn best_lost(&self, rules: &Rules, worth: &Worth, board: &Board<B>, army: Army) -> Value {
        let lost = self.rule.recover.iter().filter(|&kind| promotion::is_lost(rules, board, Man::new(army, kind)));
        lost.map(|kind| worth.of(kind)).fold(0, Value::max)
    }

    #[inline(always)]
    pub fn prospects(&self, rules: &Rules, worth: &Worth, board: &Board<B>, army: Army, targets: &[Value]) -> Value {
        let (foes, mut sum) = (board.state.foes(rules, army), 0);
        for &Approach { man, owner, ref rings } in &self.approaches[army.index()] {
            if owner != army && !(self.rule.strike && foes.has(owner)) {
                continue;
            }
            let zone: B = self.rule.zone.of(owner);
            let shut_out = zone.cells().next().map_or(B::EMPTY, |cell| rules.mechanics.shut_out_of(board, cell));
            let men = board.men_like(man) & !shut_out;
            let Some(&(_, share)) = rings.iter().find(|&&(ring, _)| (ring & men).any()) else { continue };
            let prize = match owner == army {
                true => self.best_lost(rules, worth, board, army) - worth.of(man.kind()),
                false => targets[owner.index()],
            };
            let is_taken = (zone & board.occupied()).any();
            sum += prize.max(0) * share / (100 * if is_taken { 128 } else { 64 });
        }
        sum / 2
    }
}
