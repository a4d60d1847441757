//! Which small forces can beat a bare royal man. Each force is solved for every placement of its men, with repetition
//! and the move count left out.

mod by_graph;
mod plain;
mod setting;
mod tablebase;

use std::sync::Arc;

use oddchess_engine::Control;
use oddchess_rules::unstable::{self, Bits, Board, Tables, Visitor};
use oddchess_rules::{Army, Kind, Variant};

use setting::Setting;

/// No force gets more memory.
const MOST_BYTES: usize = 256 << 20;
/// A force that wins from this share of its positions loses the others only to a fork or a stalemate, as a rule.
const NEARLY_ALL: f64 = 0.9;

/// One or two men, beside their army's royal man if it has one, against the other army's bare royal man.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Force {
    /// Whose they are.
    pub army: Army,
    /// What they are. Two of a kind that keeps to some cells stand as two do at the start, such as on different shades.
    pub kinds: Vec<Kind>,
    /// What they can do, unless that would have taken too many nodes or too much memory to find out.
    pub census: Option<Census>,
}

/// Exact figures on all legal positions with a force, and with its army to move.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Census {
    /// How many there are.
    pub positions: u64,
    /// From how many a win can be forced, by any ending.
    pub won: u64,
    /// The plies that the longest of those wins takes.
    pub longest: u32,
    /// Whether a win can come about at all, if the defender helps.
    pub can_win: bool,
}

/// A [`Census`] in a word.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Power {
    /// There is no winning position.
    Never,
    /// A win comes only straight after a mistake.
    ByBlunder,
    /// It can be forced from fewer than nine positions in ten.
    Sometimes,
    /// It can be forced from at least so many.
    Forced,
}

impl Census {
    /// The share of the positions that are won.
    pub fn share(&self) -> f64 {
        self.won as f64 / self.positions.max(1) as f64
    }

    /// What the figures come to.
    pub fn power(&self) -> Power {
        match () {
            () if !self.can_win => Power::Never,
            () if self.share() >= NEARLY_ALL => Power::Forced,
            () if self.longest <= 1 => Power::ByBlunder,
            () => Power::Sometimes,
        }
    }
}

/// Examines each kind that an army starts with, and then each pair of those that neither promote nor win by force
/// alone. The second army is left out if it has the same kinds. Chess needs under 25 million `nodes` in all.
///
/// There are no forces unless two players each move one army, see all, roll no dice, and one has a single royal man.
///
/// ```
/// use oddchess_solve::{Power, small_forces};
///
/// let chess = oddchess_rules::Variant::built_in("chess")?;
/// let forces = small_forces(&chess, 200_000, &Default::default());
/// assert_eq!(chess.kind(forces[0].kinds[0]).name, "queen");
/// assert_eq!(forces[0].census.map(|census| (census.power(), census.longest)), Some((Power::Forced, 19)));
/// # Ok::<(), oddchess_rules::VariantError>(())
/// ```
pub fn small_forces(variant: &Variant, nodes: u64, control: &Control) -> Vec<Force> {
    unstable::visit(&variant.start(), Survey { variant, nodes, control })
}

struct Survey<'a> {
    variant: &'a Variant,
    /// Those that are left.
    nodes: u64,
    control: &'a Control,
}

impl Visitor for Survey<'_> {
    type Output = Vec<Force>;

    fn visit<B: Bits>(mut self, tables: &Arc<Tables<B>>, start: &Board<B>) -> Vec<Force> {
        let mut settings: Vec<_> = tables.rules.army_ids().filter_map(|it| Setting::new(tables, start, it)).collect();
        settings.dedup_by(|second, first| second.has_men_of(first));
        let mut forces = Vec::new();
        for setting in &settings {
            forces.extend(setting.kinds.iter().filter_map(|&kind| self.examine(setting, vec![kind])));
        }
        for setting in &settings {
            let is_weak = |force: &&Force| force.census.is_some_and(|census| census.power() < Power::Forced);
            let weak =
                forces.iter().filter(|force| force.army == setting.army && force.kinds.len() == 1).filter(is_weak);
            let weak: Vec<_> = weak.map(|it| it.kinds[0]).filter(|&it| tables.rules.promotion(it).is_none()).collect();
            let pairs = (0..weak.len()).flat_map(|first| (first..weak.len()).map(move |second| (first, second)));
            forces.extend(pairs.filter_map(|(first, second)| self.examine(setting, vec![weak[first], weak[second]])));
        }
        forces
    }
}

impl Survey<'_> {
    /// `None` if the game is over wherever the men stand, as it is where a bare king has lost.
    fn examine<B: Bits>(&mut self, setting: &Setting<B>, kinds: Vec<Kind>) -> Option<Force> {
        let men = setting.men(&kinds);
        setting.sample(&men)?;
        let census = match plain::Moves::new(setting, &men) {
            Some(moves) => tablebase::census(setting, &men, &moves, &mut self.nodes, self.control),
            None => by_graph::census(self.variant, setting, &men, &mut self.nodes, self.control),
        };
        Some(Force { army: setting.army, kinds, census })
    }
}
