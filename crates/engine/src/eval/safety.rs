//! The safety of royal men.

use oddchess_rules::unstable::{Bits, Board, Rules, Tables};
use oddchess_rules::{Army, Cell, Man};

use super::activity::Activity;
use super::checks::{checking_cells, snipers};
use super::layout::{Layout, set_of};
use super::tapered::Tapered;
use super::weights::Weights;
use super::{Evaluator, aims};
use crate::value::Value;

/// By the number of pawns in front of the royal man, how open he is to an attack.
const EXPOSURE: [Value; 4] = [3, 1, 0, 0];

pub struct Safety<B> {
    /// By cell: itself and those that touch it, and those within three steps.
    courts: Vec<B>,
    precincts: Vec<B>,
    /// By army and cell, the two rows in front.
    shields: Vec<Vec<B>>,
    /// Those of the weights that hold in this game.
    alarm: Value,
    intruder: Value,
    bodyguard: Value,
}

/// The checks that hang over a royal man, each as a count of cells.
struct Checks {
    safe: Value,
    other: Value,
    dropped: Value,
}

impl<B: Bits> Safety<B> {
    pub fn new(rules: &Rules, layout: &Layout, weights: &Weights) -> Self {
        let (cells, traits) = (rules.geometry.cells(), &rules.traits);
        let shield = |army, cell| {
            let is_ahead = |&other: &Cell| layout.progress(army, other) > layout.progress(army, cell);
            let near: B = set_of(layout.around::<B>(cell, 1.5).cells().filter(is_ahead));
            near.cells().fold(near, |shield, first| {
                let is_beyond = |&other: &Cell| layout.progress(army, other) > layout.progress(army, first);
                shield | set_of(layout.around::<B>(first, 1.1).cells().filter(is_beyond))
            })
        };
        let alarms = [
            traits.has_hands.then_some(weights.alarm_for_hands),
            traits.destroys_bystanders.then_some(weights.alarm_for_blast),
            traits.counts_checks.then_some(weights.alarm_for_checks),
        ];
        Self {
            courts: cells.clone().map(|cell| layout.around::<B>(cell, 1.8) | B::single(cell)).collect(),
            precincts: cells.clone().map(|cell| layout.around(cell, 3.2)).collect(),
            shields: rules.army_ids().map(|army| cells.clone().map(|cell| shield(army, cell)).collect()).collect(),
            alarm: alarms.into_iter().flatten().max().unwrap_or(weights.alarm),
            intruder: if traits.keeps_captives { weights.intruder_with_hands } else { weights.intruder },
            bodyguard: weights.bodyguard_with_hands * Value::from(traits.keeps_captives)
                + weights.bodyguard_with_blast * Value::from(traits.destroys_bystanders),
        }
    }

    #[inline]
    pub fn court(&self, royals: B) -> B {
        if royals.is_empty() { B::EMPTY } else { self.courts[royals.lowest().index()] }
    }

    /// How many pawns stand in front of a royal man, up to three.
    #[inline]
    pub fn shelter(&self, army: Army, royal: Cell, pawns: B) -> usize {
        (self.shields[army.index()][royal.index()] & pawns).count().min(3) as usize
    }
}

impl<B: Bits> Evaluator<B> {
    #[inline(always)]
    pub(super) fn royal_safety(
        &self,
        tables: &Tables<B>,
        board: &Board<B>,
        army: Army,
        pawns: B,
        activity: &Activity<B>,
    ) -> Tapered {
        let (rules, weights, safety, own) = (&tables.rules, &self.weights, &self.safety, army.index());
        let Some(royal) = activity.royals[own].cells().next() else { return Tapered::ZERO };
        let (foes, court, count) =
            (board.state.foes(rules, army), activity.courts[own], |cells: B| cells.count() as Value);
        let (mut hostile, mut stormed, mut intruders, mut pinned) = (B::EMPTY, B::EMPTY, B::EMPTY, B::EMPTY);
        for foe in foes.iter() {
            stormed |= activity.double_threats[foe.index()] | hostile & activity.threats[foe.index()];
            hostile |= activity.threats[foe.index()];
            intruders |= self.pieces(board, foe) & safety.precincts[royal.index()];
            snipers(tables, board, foe, royal).filter(|(_, men)| !men.several()).for_each(|(_, men)| pinned |= men);
        }
        let reserves = match rules.traits.has_hands {
            true => foes
                .iter()
                .flat_map(|foe| rules.kind_ids().map(move |kind| Man::new(foe, kind)))
                .filter(|&man| board.in_hand(man) > 0)
                .count() as Value,
            false => 0,
        };
        let checks = self.checks_on(tables, board, army, royal, stormed, activity);
        let (shelter, escapes) = (safety.shelter(army, royal, pawns), court & !hostile & !board.army(army));
        let sixteenths = weights.danger_pressure * activity.pressure[own]
            + weights.danger_reserve * reserves
            + weights.danger_gap * count(court & hostile & !activity.threats[own]).min(4)
            + weights.danger_exposure * EXPOSURE[shelter]
            + weights.danger_safe_check * checks.safe
            + weights.danger_other_check * checks.other
            + weights.danger_dropped_check * checks.dropped
            + weights.danger_stormed * count(court & stormed).min(3)
            + weights.danger_flight * count(escapes).min(4);
        let siege = 16 * (activity.besiegers[own] + reserves).min(3) + weights.danger_unbesieged;
        let danger = (sixteenths.clamp(0, 2000).pow(2) * siege / (6 << 12)).min(weights.danger_limit);
        let shelter = [weights.shelter_none, weights.shelter_one, weights.shelter_two, weights.shelter_three][shelter];
        let mut score = Tapered::new((shelter - danger) * safety.alarm / 8, -danger * weights.danger_late / 64)
            + Tapered::new(weights.flight_early, weights.flight_late) * count(escapes).min(4)
            + Tapered::new(weights.pinned_early, weights.pinned_late) * count(pinned & self.pieces(board, army))
            + Tapered::new(safety.intruder * count(intruders), 0)
            + Tapered::both(safety.bodyguard * (count(court & board.army(army)) - 1));
        if self.can_end_suddenly {
            if let Some((left, _)) = aims::checks_left(rules, board, Army::new(own ^ 1)) {
                score += Tapered::both(
                    -weights.check_in_reach * (2 * checks.safe + checks.other).min(5) / Value::from(left.max(1)),
                );
            }
            score += Tapered::both(self.open_way(board, royal, escapes));
        }
        score
    }

    /// The `stormed` cells are those that two hostile men attack.
    #[inline(always)]
    fn checks_on(
        &self,
        tables: &Tables<B>,
        board: &Board<B>,
        army: Army,
        royal: Cell,
        stormed: B,
        activity: &Activity<B>,
    ) -> Checks {
        let (own, foe) = (army.index(), Army::new(army.index() ^ 1));
        let (unguarded, court, by_moves) = (!activity.threats[own], activity.courts[own], activity.checks[own]);
        let safe = by_moves & unguarded & (!court | stormed);
        let mut dropped = B::EMPTY;
        if tables.rules.traits.has_hands && tables.rules.is_duel() {
            let open = !board.occupied() & unguarded & (!court | activity.threats[foe.index()]);
            let held = tables.rules.traits.droppable.iter().map(|kind| Man::new(foe, kind));
            for man in held.filter(|&man| board.in_hand(man) > 0) {
                dropped |= checking_cells(tables, man, royal, open, board.occupied());
            }
        }
        let [safe, other, dropped] = [safe, by_moves & !safe, dropped].map(|cells| cells.count().min(3) as Value);
        Checks { safe, other, dropped }
    }

    /// A share of what a royal man gains by a safe step towards his goal.
    #[inline]
    fn open_way(&self, board: &Board<B>, royal: Cell, escapes: B) -> Value {
        let Some(profile) = board.man_at(royal).map(|man| &self.profiles[man]) else { return 0 };
        let step = profile.course.as_ref().and_then(|course| (course.nearer(royal) & escapes).cells().next());
        step.map_or(0, |to| {
            (profile.placement[to].late - profile.placement[royal].late).max(0) * self.weights.goal_open / 100
        })
    }
}
