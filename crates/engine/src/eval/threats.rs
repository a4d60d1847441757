//! Men who stand to be captured, where quiescence cannot see it.

use oddchess_rules::unstable::{ArmySet, Bits, Board, Tables};
use oddchess_rules::{Army, Phase};

use super::Evaluator;
use super::activity::Activity;
use super::pawns::Structure;
use super::tapered::Tapered;
use super::weights::Weights;
use crate::value::Value;

/// What the capture of a royal man is taken to cost, where that is possible.
const CONQUEST: Value = 4000;
/// A check that cannot be answered before the checking side moves again.
const CHECK_OUT_OF_TURN: Value = 300;

/// An army's men who are attacked by lesser ones, or attacked and not guarded.
struct Prey<B> {
    of_pawns: B,
    of_minors: B,
    loose_pieces: B,
    loose_pawns: B,
}

impl<B: Bits> Prey<B> {
    #[inline(always)]
    fn cost(&self, weights: &Weights) -> Tapered {
        let cost = |men: B, early, late| Tapered::new(early, late) * men.count() as Value;
        cost(self.of_pawns, weights.harried_by_pawn_early, weights.harried_by_pawn_late)
            + cost(self.of_minors, weights.harried_by_minor_early, weights.harried_by_minor_late)
            + cost(self.loose_pieces, weights.loose_early, weights.loose_late)
            + cost(self.loose_pawns, weights.loose_pawn_early, weights.loose_pawn_late)
    }
}

#[inline(always)]
fn union<B: Bits>(by_army: &[B; Army::LIMIT], armies: ArmySet) -> B {
    armies.iter().fold(B::EMPTY, |cells, army| cells | by_army[army.index()])
}

impl<B: Bits> Evaluator<B> {
    /// What threats cost an army.
    #[inline(always)]
    pub(super) fn peril(
        &self,
        tables: &Tables<B>,
        board: &Board<B>,
        army: Army,
        structure: &Structure<B>,
        activity: &Activity<B>,
    ) -> Tapered {
        let (rules, state) = (&tables.rules, &board.state);
        if !rules.is_duel() {
            return self.peril_among_many(tables, board, army, structure, activity);
        } else if matches!(state.phase, Phase::Opening { .. }) {
            // Captures may have to wait, and either army may be the first to make one.
            return Tapered::both(-self.worst_loss(tables, board, army, state.foes(rules, army), activity) / 3);
        }
        let (own, foe) = (army.index(), army.index() ^ 1);
        let attacked = board.army(army) & activity.threats[foe] & !board.kinds(rules.uncapturable);
        if attacked.is_empty() {
            return Tapered::ZERO;
        }
        let (pieces, loose) = (self.pieces(board, army), attacked & !activity.threats[own] & !activity.courts[own]);
        let prey = Prey {
            of_pawns: attacked & pieces & structure.threats[foe],
            of_minors: attacked & activity.majors[own] & activity.minor_threats[foe],
            loose_pieces: loose & pieces,
            loose_pawns: loose & structure.pawns[own],
        };
        let blasts = rules.traits.destroys_bystanders;
        prey.cost(&self.weights)
            + Tapered::both(if blasts { self.explosions(board, army, attacked, activity) } else { 0 })
    }

    #[inline(always)]
    fn peril_among_many(
        &self,
        tables: &Tables<B>,
        board: &Board<B>,
        army: Army,
        structure: &Structure<B>,
        activity: &Activity<B>,
    ) -> Tapered {
        let (rules, state, weights, own) = (&tables.rules, &board.state, &self.weights, army.index());
        let foes = state.foes(rules, army);
        let attacked = board.army(army) & union(&activity.threats, foes) & !board.kinds(rules.uncapturable);
        let loose = attacked & !union(&activity.threats, state.friends(rules, army)) & !activity.courts[own];
        let (pieces, checked) = (self.pieces(board, army), attacked & activity.royals[own]);
        let prey = Prey {
            of_pawns: attacked & pieces & union(&structure.threats, foes),
            of_minors: attacked & activity.majors[own] & union(&activity.minor_threats, foes),
            loose_pieces: loose & pieces,
            loose_pawns: loose & structure.pawns[own],
        };
        let is_forked = (prey.of_pawns | prey.of_minors | prey.loose_pieces | checked).several();
        // The army to move has its captures searched. The others that move before this one cannot be dodged.
        let sooner = std::iter::successors(Some(state.turn), |&other| Some(rules.next(other)));
        let sooner: ArmySet = sooner.take_while(|&other| other != army).skip(1).filter(|&it| foes.has(it)).collect();
        prey.cost(weights)
            + Tapered::both(
                weights.fork * Value::from(is_forked) + weights.standing_check * Value::from(checked.any())
                    - self.worst_loss(tables, board, army, sooner, activity) * weights.undodged_percent / 100,
            )
    }

    /// What an army has to fear where a capture destroys the men around it.
    #[inline(never)]
    fn explosions(&self, board: &Board<B>, army: Army, attacked: B, activity: &Activity<B>) -> Value {
        let [own, foe] = [army, Army::new(army.index() ^ 1)].map(|army| self.pieces(board, army));
        let toll = |cell| {
            let area = self.safety.court(B::single(cell));
            (area & own).count() as Value - (area & foe).count() as Value
        };
        let fuses = attacked & activity.courts[army.index()] & !activity.courts[army.index() ^ 1];
        self.weights.blast_victim * attacked.cells().map(toll).fold(0, Value::max)
            + self.weights.fuse * Value::from(fuses.any())
    }

    /// The most that one capture by some armies costs this one, after its recapture.
    fn worst_loss(
        &self,
        tables: &Tables<B>,
        board: &Board<B>,
        army: Army,
        by: ArmySet,
        activity: &Activity<B>,
    ) -> Value {
        let rules = &tables.rules;
        let hostile = union(&activity.threats, by) | union(&activity.courts, by);
        let guarded = activity.threats[army.index()] | activity.courts[army.index()];
        let loss = |cell| {
            let attackers = tables.attackers(board, cell, by, board.occupied()).cells();
            let cheapest = attackers.filter_map(|from| Some(self.worth.at_stake(board.man_at(from)?.kind()))).min()?;
            Some(match board.man_at(cell)?.kind() {
                kind if rules.royal.has(kind) && rules.royals_are_capturable(&board.state) => CONQUEST,
                kind if rules.royal.has(kind) => CHECK_OUT_OF_TURN,
                kind => self.worth.of(kind) - if guarded.has(cell) { cheapest } else { 0 },
            })
        };
        (board.army(army) & hostile & !board.kinds(rules.uncapturable)).cells().filter_map(loss).fold(0, Value::max)
    }
}
