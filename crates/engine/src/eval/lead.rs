//! Adds the terms up to one side's lead.

use oddchess_rules::unstable::{Bits, Board, Rules, State, Tables};
use oddchess_rules::{Army, Man, Phase, Seat};

use super::activity::Activity;
use super::strongholds::Strongholds;
use super::tapered::{FULL, Tapered};
use super::terms::{Notes, Part};
use super::{Evaluator, PawnCache, aims, points, territory};
use crate::hints;
use crate::sides::Sides;
use crate::value::Value;

/// Beyond this an evaluation grows slowly, so that even four armies together stay far below a win.
pub const HUGE: Value = 12_000;

/// A number for each army.
type Scores = [Value; Army::LIMIT];

impl<B: Bits> Evaluator<B> {
    /// The static evaluation, for the engine's side.
    pub fn evaluate(&self, tables: &Tables<B>, board: &Board<B>, sides: &Sides, cache: &mut PawnCache<B>) -> Value {
        self.faded(&tables.rules, &board.state, self.unfaded(tables, board, sides, cache))
    }

    /// The same without the move count, which is not in a position's key.
    #[inline(never)]
    pub fn unfaded(&self, tables: &Tables<B>, board: &Board<B>, sides: &Sides, cache: &mut PawnCache<B>) -> Value {
        let (rules, draw) = (&tables.rules, self.value_of_a_draw());
        if self.counts_only_material {
            return bounded(self.balance(rules, &board.state, sides, &self.material(rules, board)));
        }
        hints::with_bit_instructions(
            #[inline(always)]
            || draw + self.lead_over(draw, tables, board, sides, cache, &mut ()),
        )
    }

    /// A lead fades as the move-count rule draws near, which makes progress worth something.
    #[inline]
    pub fn faded(&self, rules: &Rules, state: &State, value: Value) -> Value {
        match rules.mechanics.end.quiet_plies.map(Value::from).filter(|_| !self.counts_only_material) {
            Some(limit) => {
                value - (value - self.value_of_a_draw()) * Value::from(state.quiet_plies).min(limit) / (3 * limit)
            }
            None => value,
        }
    }

    /// How much better than a draw, which is worth `draw`, the engine's side stands.
    #[inline(always)]
    pub(super) fn lead_over(
        &self,
        draw: Value,
        tables: &Tables<B>,
        board: &Board<B>,
        sides: &Sides,
        cache: &mut PawnCache<B>,
        notes: &mut impl Notes,
    ) -> Value {
        let (rules, state) = (&tables.rules, &board.state);
        let mut scores = if self.is_about_shedding {
            self.material(rules, board)
        } else if self.is_about_territory {
            let mut scores = Scores::default();
            scores[..2].copy_from_slice(&territory::scores(tables, board));
            scores
        } else {
            self.strengths(tables, board, sides, cache, notes)
        };
        let mut lead = if state.phase == Phase::Main { self.tempo * sides.sign(state) } else { 0 };
        for army in rules.army_ids() {
            if self.can_end_suddenly {
                let nearness = aims::nearness(rules, board, army, &self.weights);
                notes.note(army, Part::Aims, Tapered::both(nearness));
                scores[army.index()] += nearness;
            }
            if self.is_about_shedding {
                let leeway = self.leeway(tables, board, army);
                notes.note(army, Part::Leeway, Tapered::both(leeway));
                lead += if sides.commands(state, army) { leeway } else { -leeway };
            }
        }
        if rules.traits.is_scored {
            lead += points::lead(tables, board, sides);
        }
        lead = bounded(lead + self.balance(rules, state, sides, &scores)) - draw;
        if self.tends_to_deadlock { self.despite_deadlock(tables, board, lead) } else { lead }
    }

    fn material(&self, rules: &Rules, board: &Board<B>) -> Scores {
        let count = |man| board.men_like(man).count() as Value + Value::from(board.in_hand(man));
        let mut scores = Scores::default();
        for army in rules.army_ids() {
            scores[army.index()] = rules.kind_ids().map(|kind| self.worth.of(kind) * count(Man::new(army, kind))).sum();
        }
        for_owners(rules, scores)
    }

    /// What each army is worth to the seat that its result will go to.
    #[inline(always)]
    fn strengths(
        &self,
        tables: &Tables<B>,
        board: &Board<B>,
        sides: &Sides,
        cache: &mut PawnCache<B>,
        notes: &mut impl Notes,
    ) -> Scores {
        let (rules, structure) = (&tables.rules, self.structure(board, cache));
        let mut activity = Activity::default();
        for army in rules.army_ids() {
            activity.royals[army.index()] = tables.royals(board, army);
            activity.courts[army.index()] = self.safety.court(activity.royals[army.index()]);
        }
        let mut deployed = [Tapered::ZERO; Army::LIMIT];
        for army in rules.army_ids() {
            deployed[army.index()] = self.deploy(tables, board, army, structure, &mut activity, notes);
        }
        let force: Value = activity.force.iter().sum();
        let fullness =
            if rules.traits.has_hands { FULL } else { (FULL * force / self.full_force.max(1)).clamp(0, FULL) };
        notes.note_fullness(fullness);
        let mut scores = Scores::default();
        for (index, army) in rules.army_ids().enumerate() {
            let peril = self.peril(tables, board, army, structure, &activity);
            let safety = self.royal_safety(tables, board, army, structure.pawns[index], &activity);
            notes.note(army, Part::Peril, peril);
            notes.note(army, Part::Safety, safety);
            notes.note(army, Part::Pressure, Tapered::both(-8 * activity.pressure[index]));
            let mut score = deployed[index] + peril + safety;
            if rules.is_duel() {
                let escort = self.escort(board, army, structure, &activity);
                notes.note(army, Part::Escort, escort);
                score += escort + Tapered::both(self.hunt(army, &activity));
            } else if sides.rivals == 1 && !rules.traits.has_hands {
                score = score - self.team_discount(structure.pawns[index], activity.force[index]);
            }
            scores[index] = score.at(fullness);
        }
        if let Some(strongholds) = &self.strongholds {
            let targets = Strongholds::targets(rules, &self.worth, board);
            for army in rules.army_ids() {
                scores[army.index()] += strongholds.prospects(rules, &self.worth, board, army, &targets);
            }
        }
        if rules.is_duel() {
            let (leader, lead) = (usize::from(scores[1] > scores[0]), (scores[0] - scores[1]).abs());
            scores[leader] -= lead - lead * self.winning_chances(tables, Army::new(leader), structure, &activity) / 16;
        }
        for_owners(rules, scores)
    }

    /// Between two teams an attack is worth much material. With a third, a sacrifice would only serve the onlooker.
    /// Games with hands have no discount, which would make every drop look like a loss.
    #[inline(always)]
    fn team_discount(&self, pawns: B, force: Value) -> Tapered {
        let weights = &self.weights;
        Tapered::new(weights.team_pawn_early, weights.team_pawn_late) * pawns.count() as Value
            + Tapered::new(
                force * weights.team_piece_early_percent / 100,
                force * weights.team_piece_late_percent / 100,
            )
    }

    /// The engine's armies against the others. Several rivals also wear each other down, so each counts for less.
    #[inline]
    fn balance(&self, rules: &Rules, state: &State, sides: &Sides, scores: &Scores) -> Value {
        let (mut own, mut others) = (0, 0);
        for army in rules.army_ids().filter(|&army| state.commander(army).is_some()) {
            *(if sides.includes(self.beneficiary(rules, state, army)) { &mut own } else { &mut others }) +=
                scores[army.index()];
        }
        match sides.rivals {
            1 => own - others,
            // Equal armies come out level.
            rivals => own - (2 * others - (rivals - 1) * self.full_army) / (rivals + 1),
        }
    }

    /// The seat that an army's result will go to.
    #[inline(always)]
    pub(super) fn beneficiary(&self, rules: &Rules, state: &State, army: Army) -> Option<Seat> {
        if self.follows_command { state.commander(army) } else { Some(rules.army(army).owner) }
    }
}

/// Where losing men wins, their strength counts against their owner.
#[inline(always)]
fn for_owners(rules: &Rules, strengths: Scores) -> Scores {
    if rules.mechanics.end.rewards_losses() { strengths.map(|strength| -strength) } else { strengths }
}

#[inline]
fn bounded(lead: Value) -> Value {
    let within = lead.clamp(-HUGE, HUGE);
    within + ((lead - within) / 8).clamp(-HUGE, HUGE)
}
