//! The static evaluation. Every table in it is derived from the rules and the board when a variant is first searched.

mod activity;
mod aims;
mod by_man;
mod checks;
mod effects;
mod endgame;
mod first_weights;
mod goal;
mod layout;
mod lead;
mod learned;
mod many_weights;
mod moves;
mod pawns;
mod placement;
mod points;
mod profile;
mod safety;
mod shedding;
mod strongholds;
mod survey;
mod tapered;
mod terms;
mod territory;
mod threats;
mod weights;
mod worth;

use oddchess_rules::unstable::{Bits, Board, KindSet, Rules, Tables};
use oddchess_rules::{Army, Man};

pub use aims::checks_left;
pub use checks::{checking_cells, snipers};
pub use effects::WORTH_FOLLOWING;
pub use layout::Layout;
pub use moves::Errand;
pub use pawns::{PawnCache, Structure};
pub use shedding::is_about_shedding;
pub use tapered::FULL;
pub use terms::Terms;
pub use territory::is_about_territory;
pub use weights::Weights;

use crate::value::Value;
use crate::{Net, Options};
use by_man::ByMan;
use pawns::Pawns;
use placement::Placer;
use profile::Profile;
use safety::Safety;
use strongholds::Strongholds;
use survey::Survey;
use worth::Worth;

pub struct Evaluator<B: Bits> {
    pub worth: Worth,
    weights: Weights,
    tempo: Value,
    pub can_end_suddenly: bool,
    pub is_stalemate_decisive: bool,
    counts_only_material: bool,
    is_about_shedding: bool,
    is_about_territory: bool,
    tends_to_deadlock: bool,
    values_placement: bool,
    /// An army that is down to its royal men has lost the fight, and is only to be mated.
    mops_up: bool,
    /// An army counts for whoever commands it, and not for its owner.
    follows_command: bool,
    royal: KindSet,
    /// The value of all pieces at the start, and of one army's men.
    full_force: Value,
    full_army: Value,
    pub layout: Layout,
    /// By army, the half of the board that is not its own.
    pub far_halves: [B; Army::LIMIT],
    pub profiles: ByMan<Profile<B>>,
    pub pawns: Pawns<B>,
    pub safety: Safety<B>,
    strongholds: Option<Strongholds<B>>,
    /// By army: see [`Profile::ripe_cells`].
    ripe: Vec<Vec<(Man, B)>>,
}

impl<B: Bits> Evaluator<B> {
    /// The one that some options call for. A net of format 1 and the reference player keep the first weights. So do
    /// the lower levels among more than two armies, where they would else be far stronger than players expect.
    pub fn of(tables: &Tables<B>, options: &Options, net: Option<&Net>) -> Self {
        let is_held_back = !tables.rules.is_duel() && options.level < *Options::LEVELS.end();
        let is_frozen = options.reference || is_held_back || net.is_some_and(|net| net.layers().is_none());
        let weights = if is_frozen { Weights::first(&tables.rules) } else { options.tuning.weights_for(&tables.rules) };
        Self::new(tables, &weights, options.reference)
    }

    pub fn new(tables: &Tables<B>, weights: &Weights, counts_only_material: bool) -> Self {
        let rules = &tables.rules;
        let layout = Layout::new(rules);
        let surveys = ByMan::new(rules, |man| Survey::new(tables, &layout, man));
        let worth = Worth::new(rules, &surveys, weights);
        let (pawns, strongholds) =
            (Pawns::new(rules, &layout, &worth, &surveys, weights), Strongholds::new(rules, &surveys, weights));
        let placer = |man| Placer { rules, layout: &layout, worth: &worth, weights, survey: &surveys[man], man };
        let profiles = ByMan::new(rules, |man| Profile::new(&placer(man), &pawns));
        let far_half = |army| match army < rules.armies.len() {
            true => layout::set_of(rules.geometry.cells().filter(|&cell| layout.progress(Army::new(army), cell) > 0.5)),
            false => B::EMPTY,
        };
        let ripe = |army| {
            let men = rules.kind_ids().map(|kind| Man::new(army, kind));
            let cells = men.map(|man| (man, profiles[man].ripe_cells(rules, &surveys[man], strongholds.as_ref(), man)));
            cells.filter(|(_, cells)| cells.any() && !is_about_shedding(rules)).collect()
        };
        let at_start = || rules.start.men().map(|(_, man)| man);
        Self {
            weights: *weights,
            tempo: weights.tempo + if is_sharp(rules) { weights.tempo_when_sharp } else { 0 },
            far_halves: std::array::from_fn(far_half),
            can_end_suddenly: rules.mechanics.end.can_be_sudden(),
            is_stalemate_decisive: rules.mechanics.end.is_stalemate_decisive(),
            counts_only_material,
            is_about_shedding: is_about_shedding(rules),
            is_about_territory: is_about_territory(tables),
            tends_to_deadlock: shedding::tends_to_deadlock(rules),
            values_placement: !counts_only_material && !is_about_shedding(rules),
            mops_up: rules.is_duel()
                && !rules.traits.has_hands
                && !is_about_shedding(rules)
                && rules.army_ids().all(|army| (rules.start.army(army) & !rules.start.kinds(rules.royal)).any()),
            follows_command: rules.traits.changes_command,
            royal: rules.royal,
            full_force: at_start().filter(|&man| !worth.is_pawn(man)).map(|man| worth.of(man.kind())).sum(),
            full_army: at_start().map(|man| worth.of(man.kind())).sum::<Value>() / rules.armies.len() as Value,
            ripe: rules.army_ids().map(ripe).collect(),
            safety: Safety::new(rules, &layout, weights),
            worth,
            layout,
            profiles,
            pawns,
            strongholds,
        }
    }

    /// By how much a move that changes nothing lowers its maker's evaluation.
    #[inline]
    pub fn worth_of_both_tempi(&self) -> Value {
        2 * self.tempo
    }

    /// Where the pawns of an army's foes could capture.
    #[inline]
    pub fn hostile_pawn_threats(&self, rules: &Rules, board: &Board<B>, army: Army) -> B {
        let of = |foe: Army| {
            let pawns = self.worth.pawns[foe.index()].map_or(B::EMPTY, |kind| board.kind(kind) & board.army(foe));
            pawns.cells().filter_map(|cell| self.pawns.post(foe, cell)).fold(B::EMPTY, |all, post| all | post.threats)
        };
        board.state.foes(rules, army).iter().fold(B::EMPTY, |all, foe| all | of(foe))
    }

    /// What follows from a position's pawns.
    #[inline(always)]
    pub fn structure<'a>(&self, board: &Board<B>, cache: &'a mut PawnCache<B>) -> &'a Structure<B> {
        self.pawns.structure(&self.worth, &self.profiles, board, cache)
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

/// Whether one move often decides the game: men drop in, explode, or need only give check.
pub fn is_sharp(rules: &Rules) -> bool {
    rules.traits.keeps_captives || rules.traits.destroys_bystanders || rules.traits.counts_checks
}
