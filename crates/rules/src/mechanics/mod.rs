//! General rules that a variant file can switch on. Each has a module with its keys, its checks, its effect and its
//! sentences for the rules page.

pub mod blast;
pub mod blockade;
pub mod capture;
pub mod castling;
pub mod check;
pub mod closed;
pub mod conquest;
pub mod en_passant;
pub mod end;
pub mod fouls;
pub mod hands;
pub mod head_start;
pub mod opening;
pub mod portals;
pub mod promotion;
pub mod relay;
pub mod resignation;
pub mod shuffle;
pub mod stronghold;
pub mod turns;

use crate::file::shape::Key;
use crate::file::{Node, Reader};
use crate::geometry::{Bits, CellSet};
use crate::model::{Man, Rules};

/// The short cuts that stay sound under a variant's rules.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Shortcuts {
    /// Pins and check masks decide which moves are legal.
    pub pins: bool,
    /// A move that keeps away from the lines to the royal men needs no test.
    pub screen: bool,
    /// No move takes a royal man off the board while check counts.
    pub royals_endure: bool,
    /// Having the move is rarely a burden, so passing gives a bound on a position's worth.
    pub null_move: bool,
    /// A player may always decline to capture.
    pub stand_pat: bool,
    /// Captures on one cell trade the men there and nothing else.
    pub exchanges: bool,
}

/// A rule with a table of its own in the variant file.
pub trait Mechanic: Sized {
    const KEY: Key;

    /// Reads and checks its table. Mechanics that come earlier in the list are already in `reader.rules`.
    fn read(reader: &mut Reader, node: &Node) -> Option<Self>;

    /// Its sentences for the rules page.
    fn describe(&self, rules: &Rules) -> Vec<String>;

    /// Switches off the short cuts that it makes unsound.
    fn restrict(&self, _shortcuts: &mut Shortcuts) {}

    /// The cells on which a man arrives with choices or on conditions.
    fn eventful_cells(&self, _man: Man) -> CellSet {
        CellSet::EMPTY
    }

    /// Whether it can narrow the list of moves, or add to an empty one.
    fn acts_on_move_lists(&self) -> bool {
        false
    }

    /// Whether it does anything when an ordinary step is played in the main phase.
    fn adds_effects(&self) -> bool {
        false
    }
}

/// Refuses a mechanic that writes a cell of its own into a move, beside those that would spoil it: a foul's victim
/// takes the same place in the move, and an explosion may destroy the man before he can act.
fn require_third_cell(reader: &mut Reader, node: &Node) {
    reader.refuse_with(node, capture::has_fouls(&reader.rules), "`fouls`");
    reader.refuse_with(node, reader.rules.mechanics.blast.is_some(), "`blast`");
}

macro_rules! mechanics {
    ($($module:ident::$type:ident,)*) => {
        #[derive(Clone, Default)]
        pub struct Mechanics {
            $(pub $module: Option<$module::$type>,)*
            pub end: end::Endings,
        }

        pub const KEYS: &[Key] = &[$($module::$type::KEY,)* end::KEY];

        impl Mechanics {
            pub(crate) fn read(reader: &mut Reader) {
                let document = reader.document;
                $(reader.rules.mechanics.$module =
                    document.get($module::$type::KEY.name).and_then(|node| $module::$type::read(reader, node));)*
                reader.rules.mechanics.end = end::Endings::read(reader);
            }

            /// The sentences for all mechanics but the endings.
            pub(crate) fn describe(&self, rules: &Rules) -> Vec<String> {
                [$(self.$module.as_ref().map(|mechanic| mechanic.describe(rules)),)*].into_iter().flatten().flatten().collect()
            }

            fn restrict(&self, shortcuts: &mut Shortcuts) {
                $(self.$module.iter().for_each(|mechanic| Mechanic::restrict(mechanic, shortcuts));)*
            }

            fn arrival_cells(&self, man: Man) -> CellSet {
                CellSet::EMPTY $(| self.$module.as_ref().map_or(CellSet::EMPTY, |mechanic| mechanic.eventful_cells(man)))*
            }

            pub(crate) fn adds_effects(&self) -> bool {
                self.end.checks.is_some() $(|| self.$module.as_ref().is_some_and(Mechanic::adds_effects))*
            }

            pub(crate) fn acts_on_move_lists(&self) -> bool {
                self.end.can_be_sudden() $(|| self.$module.as_ref().is_some_and(Mechanic::acts_on_move_lists))*
            }
        }
    };
}

mechanics! {
    turns::Turns,
    capture::Capture,
    check::Check,
    castling::Castling,
    shuffle::Shuffle,
    opening::Opening,
    hands::Hands,
    blast::Blast,
    relay::Relay,
    closed::Closed,
    stronghold::Stronghold,
    portals::Portals,
    conquest::Conquest,
}

impl Mechanics {
    pub(crate) fn shortcuts(&self, rules: &Rules) -> Shortcuts {
        let mut shortcuts = Shortcuts {
            pins: true,
            screen: true,
            royals_endure: true,
            null_move: true,
            stand_pat: true,
            exchanges: true,
        };
        self.restrict(&mut shortcuts);
        self.end.restrict(rules, &mut shortcuts);
        shortcuts.pins &=
            !promotion::changes_royalty(rules) && !self.hands.as_ref().is_some_and(|h| h.may_hold(rules.royal));
        shortcuts.null_move &= rules.is_duel();
        shortcuts
    }

    /// The cells that a man leaves, and those that he reaches, with choices or on conditions.
    pub(crate) fn eventful_cells(&self, rules: &Rules, man: Man) -> [CellSet; 2] {
        let promotion = rules.kind(man.kind()).promotion.as_ref();
        let [from, to] = promotion.map_or([CellSet::EMPTY; 2], |promotion| promotion.eventful_cells(man.army()));
        [from, to | self.arrival_cells(man)]
    }
}
