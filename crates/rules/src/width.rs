//! The choice of a width of cell set, made once for each variant.

use std::sync::Arc;

use crate::geometry::{Bits, CellSet};
use crate::model::Rules;
use crate::movegen::{Board, Tables};

#[derive(Clone)]
pub struct Sized<B: Bits> {
    pub tables: Arc<Tables<B>>,
    pub board: Board<B>,
}

/// A position with its tables, in the narrowest width that holds its board.
#[derive(Clone)]
#[expect(clippy::large_enum_variant, reason = "a box would cost an allocation for every copy of a position")]
pub enum AnyWidth {
    Narrow(Sized<u64>),
    Medium(Sized<u128>),
    Wide(Sized<CellSet>),
}

/// Evaluates an expression with the tables and the board, whatever their width.
macro_rules! in_width {
    ($any:expr, |$tables:pat_param, $board:pat_param| $body:expr) => {{
        use $crate::width::{AnyWidth, Sized};
        match $any {
            AnyWidth::Narrow(Sized { tables: $tables, board: $board }) => $body,
            AnyWidth::Medium(Sized { tables: $tables, board: $board }) => $body,
            AnyWidth::Wide(Sized { tables: $tables, board: $board }) => $body,
        }
    }};
}
pub(crate) use in_width;

impl AnyWidth {
    /// Compiles the rules, and sets up their start position.
    pub fn start_of(rules: Rules) -> Self {
        fn sized<B: Bits>(rules: Rules) -> Sized<B> {
            Sized { board: rules.start.resized(), tables: Arc::new(Tables::new(rules)) }
        }
        match rules.geometry.cell_count() {
            count if count <= u64::CAPACITY => Self::Narrow(sized(rules)),
            count if count <= u128::CAPACITY => Self::Medium(sized(rules)),
            _ => Self::Wide(sized(rules)),
        }
    }

    pub fn rules(&self) -> &Rules {
        in_width!(self, |tables, _| &tables.rules)
    }

    pub fn wide_board(&self) -> Board<CellSet> {
        in_width!(self, |_, board| board.resized())
    }

    /// Another position of the same game.
    pub fn with_board<B: Bits>(&self, other: &Board<B>) -> Self {
        let mut copy = self.clone();
        in_width!(&mut copy, |_, board| *board = other.resized());
        copy
    }
}
