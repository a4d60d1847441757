//! The static evaluation. Every table in it is derived from the rules and the board when a variant is first searched.

mod activity;
mod aims;
mod by_man;
mod endgame;
mod layout;
mod learned;
mod moves;
mod pawns;
mod placement;
mod profile;
mod safety;
mod shedding;
mod strongholds;
mod survey;
mod tapered;
mod terms;
mod threats;
mod worth;

use oddchess_rules::unstable::mechanics::end::DRAW;
use oddchess_rules::unstable::{Bits, Board, KindSet, Rules, State, Tables};
use oddchess_rules::{Army, Man, Phase, Seat};

pub use moves::{Errand, moving_man};
pub use pawns::PawnCache;
pub use shedding::is_about_shedding;
pub use tapered::FULL;
pub use terms::Terms;

use crate::hints;
use crate::sides::Sides;
use crate::value::Value;
use activity::Activity;
use by_man::ByMan;
use layout::Layout;
use pawns::Pawns;
use profile::Profile;
use safety::Safety;
use strongholds::Strongholds;
use survey::Survey;
use tapered::Tapered;
use terms::{Notes, Part};
use worth::Worth;

const TEMPO: Value = 12;
/// Beyond this an estimate grows slowly, so that even four armies together stay far below a win.
const HUGE: Value = 12_000;

/// A number for each army.
type Scores = [Value; Army::LIMIT];

pub struct Evaluator<B: Bits> {
    pub worth: Worth,
    pub can_end_suddenly: bool,
    pub is_stalemate_decisive: bool,
    counts_only_material: bool,
    is_about_shedding: bool,
    tends_to_deadlock: bool,
    values_placement: bool,
    /// An army counts for whoever commands it, and not for its owner.
    follows_command: bool,
    royal: KindSet,
    /// The value of all pieces at the start, and of one army's men.
    full_force: Value,
    full_army: Value,
    layout: Layout,
    profiles: ByMan<Profile<B>>,
    pawns: Pawns<B>,
    safety: Safety<B>,
    strongholds: Option<Strongholds<B>>,
    /// By army: see [`Profile::ripe_cells`].
    ripe: Vec<Vec<(Man, B)>>,
}

impl<B: Bits> Evaluator<B> {
    pub fn new(tables: &Tables<B>, counts_only_material: bool) -> Self {
        let rules = &tables.rules;
        let layout = Layout::new(rules);
        let surveys = ByMan::new(rules, |man| Survey::new(tables, &layout, man));
        let worth = Worth::new(rules, &surveys);
        let (pawns, strongholds) = (Pawns::new(rules, &worth, &surveys), Strongholds::new(rules, &surveys));
        let profiles = ByMan::new(rules, |man| Profile::new(rules, &layout, &worth, &pawns, &surveys[man], man));
        let ripe = |army| {
            let men = rules.kind_ids().map(|kind| Man::new(army, kind));
            let cells = men.map(|man| (man, profiles[man].ripe_cells(rules, &surveys[man], strongholds.as_ref(), man)));
            cells.filter(|(_, cells)| cells.any() && !is_about_shedding(rules)).collect()
        };
        let at_start = || rules.start.men().map(|(_, man)| man);
        Self {
            can_end_suddenly: rules.mechanics.end.can_be_sudden(),
            is_stalemate_decisive: rules.mechanics.end.stalemate != DRAW,
            counts_only_material,
            is_about_shedding: is_about_shedding(rules),
            tends_to_deadlock: shedding::tends_to_deadlock(rules),
            values_placement: !counts_only_material && !is_about_shedding(rules),
            follows_command: rules.mechanics.conquest.is_some(),
            royal: rules.royal,
            full_force: at_start().filter(|&man| !worth.is_pawn(man)).map(|man| worth.of(man.kind())).sum(),
            full_army: at_start().map(|man| worth.of(man.kind())).sum::<Value>() / rules.armies.len() as Value,
            ripe: rules.army_ids().map(ripe).collect(),
            safety: Safety::new(rules, &layout),
            worth,
            layout,
            profiles,
            pawns,
            strongholds,
        }
    }

    /// The estimate for the engine's side.
    #[inline]
    pub fn evaluate(&self, tables: &Tables<B>, board: &Board<B>, sides: &Sides, cache: &mut PawnCache<B>) -> Value {
        let (rules, draw) = (&tables.rules, self.value_of_a_draw());
        if self.counts_only_material {
            return bounded(self.balance(rules, &board.state, sides, &self.material(rules, board)));
        }
        hints::with_bit_instructions(
            #[inline(always)]
            || draw + faded(rules, &board.state, self.lead_over(draw, tables, board, sides, cache, &mut ())),
        )
    }

    /// How much better than a draw, which is worth `draw`, the engine's side stands.
    #[inline(always)]
    fn lead_over(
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
        } else {
            self.strengths(tables, board, cache, notes)
        };
        let mut lead = if state.phase == Phase::Main { TEMPO * sides.sign(state) } else { 0 };
        for army in rules.army_ids() {
            if self.can_end_suddenly {
                let nearness = aims::nearness(rules, board, army);
                notes.note(army, Part::Aims, Tapered::both(nearness));
                scores[army.index()] += nearness;
            }
            if self.is_about_shedding {
                let leeway = self.leeway(tables, board, army);
                notes.note(army, Part::Leeway, Tapered::both(leeway));
                lead += if sides.commands(state, army) { leeway } else { -leeway };
            }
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
        cache: &mut PawnCache<B>,
        notes: &mut impl Notes,
    ) -> Scores {
        let (rules, structure) = (&tables.rules, self.pawns.structure(&self.worth, &self.profiles, board, cache));
        let (mut activity, mut royals) = (Activity::default(), [B::EMPTY; Army::LIMIT]);
        for army in rules.army_ids() {
            royals[army.index()] = tables.royals(board, army);
            activity.courts[army.index()] = self.safety.court(royals[army.index()]);
        }
        let mut deployed = [Tapered::ZERO; Army::LIMIT];
        for army in rules.army_ids() {
            deployed[army.index()] = self.deploy(tables, board, army, structure, &mut activity, notes);
        }
        let force: Value = activity.force.iter().sum();
        let fullness =
            if rules.mechanics.hands.is_some() { FULL } else { (FULL * force / self.full_force.max(1)).clamp(0, FULL) };
        notes.note_fullness(fullness);
        let mut scores = Scores::default();
        for (index, army) in rules.army_ids().enumerate() {
            let peril = self.peril(tables, board, army, structure, &activity);
            let safety = self.safety.score(rules, board, army, royals[index], structure.pawns[index], &activity);
            notes.note(army, Part::Peril, peril);
            notes.note(army, Part::Safety, safety);
            notes.note(army, Part::Pressure, Tapered::both(-8 * activity.pressure[index]));
            let mut score = deployed[index] + peril + safety;
            if rules.is_duel() {
                let escort = self.escort(board, army, structure, &royals);
                notes.note(army, Part::Escort, escort);
                score += escort + Tapered::both(self.hunt(army, &royals, &activity));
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
    fn beneficiary(&self, rules: &Rules, state: &State, army: Army) -> Option<Seat> {
        if self.follows_command { state.commander(army) } else { Some(rules.army(army).owner) }
    }

    /// An army's men other than pawns and royal ones.
    #[inline]
    pub fn pieces(&self, board: &Board<B>, army: Army) -> B {
        let pawns = self.worth.pawns[army.index()].map_or(B::EMPTY, |kind| board.kind(kind));
        board.army(army) & !pawns & !board.kinds(self.royal)
    }

    /// Whether the army to move has any.
    #[inline]
    pub fn has_pieces(&self, board: &Board<B>) -> bool {
        self.pieces(board, board.state.turn).any()
    }
}

/// Where losing men wins, their strength counts against their owner.
#[inline(always)]
fn for_owners(rules: &Rules, strengths: Scores) -> Scores {
    if rules.mechanics.end.rewards_losses() { strengths.map(|strength| -strength) } else { strengths }
}

/// A lead fades as the move-count rule draws near, which makes progress worth something.
#[inline(always)]
fn faded(rules: &Rules, state: &State, lead: Value) -> Value {
    match rules.mechanics.end.quiet_plies.map(Value::from) {
        Some(limit) => lead - lead * Value::from(state.quiet_plies).min(limit) / (3 * limit),
        None => lead,
    }
}

#[inline]
fn bounded(lead: Value) -> Value {
    let within = lead.clamp(-HUGE, HUGE);
    within + ((lead - within) / 8).clamp(-HUGE, HUGE)
}
