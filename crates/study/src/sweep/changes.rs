//! The small changes that can be made to a start.

use std::sync::Arc;

use oddchess_rules::unstable::{self, Bits, Board, Mark, Tables, Visitor, capitalised};
use oddchess_rules::{Army, Cell, Man, Position};

use crate::games::varied_kinds;

/// An army may gain a man on so many cells.
const FREE_CELLS: usize = 8;

/// With no cell, the man is in hand.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Change {
    Less(Man, Option<Cell>),
    More(Man, Option<Cell>),
    /// Another player begins.
    Move,
}

impl Change {
    /// All that might be made. The rules may yet refuse some.
    pub fn all(start: &Position) -> Vec<Self> {
        let (variant, men) = (start.variant(), start.men());
        let plain = variant.kind_ids().filter(|&kind| !variant.kind(kind).is_royal && !variant.kind(kind).is_neutral);
        let mut changes = vec![Self::Move];
        for army in variant.army_ids() {
            let all = plain.clone().map(|kind| variant.man(army, kind));
            let mut own: Vec<_> = all.clone().filter(|&man| men.iter().any(|it| it.1 == man)).collect();
            changes.extend(men.iter().filter(|it| own.contains(&it.1)).map(|&(cell, man)| Self::Less(man, Some(cell))));
            changes.extend(all.filter(|&man| start.in_hand(man) > 0).map(|man| Self::Less(man, None)));
            // A man without whom the game is over is a king in all but name.
            own.retain(|&man| match men.iter().filter(|it| it.1 == man).collect::<Vec<_>>()[..] {
                [&(cell, _)] => start.without_men(&[cell]).is_ok_and(|start| start.outcome().is_none()),
                _ => true,
            });
            // An army keeps its character, unless it has nothing but a king.
            if own.is_empty() {
                own = varied_kinds(start).into_iter().map(|kind| variant.man(army, kind)).collect();
            }
            let places = free_cells(start, army).into_iter().map(Some).chain(variant.has_hands().then_some(None));
            changes.extend(places.flat_map(|place| own.iter().map(move |&man| Self::More(man, place))));
        }
        changes
    }

    /// Changes of one sort differ only in their cells.
    pub fn sort(self) -> Self {
        match self {
            Self::Less(man, _) => Self::Less(man, None),
            Self::More(man, _) => Self::More(man, None),
            Self::Move => Self::Move,
        }
    }

    /// Whether the two can be made together, and neither undoes the other.
    pub fn goes_with(self, other: Self) -> bool {
        match (self, other) {
            (Self::Less(one, _), Self::More(two, _)) | (Self::More(one, _), Self::Less(two, _)) => one != two,
            _ => self != other,
        }
    }

    /// `None` if the rules refuse it.
    pub fn apply(self, start: &Position) -> Option<Position> {
        let changed = match self {
            Self::Move => start.with_move_conceded().ok()?,
            Self::Less(_, Some(cell)) => start.without_men(&[cell]).ok()?,
            Self::More(_, Some(cell)) if start.man_at(cell).is_some() => return None,
            // By way of FEN, whose reader refuses what is impossible.
            _ => start.variant().position(&unstable::visit(start, Editor(self, start))?.fen()).ok()?,
        };
        (changed.fen() != start.fen() && changed.outcome().is_none() && !changed.is_check()).then_some(changed)
    }

    /// `after` is the start with all changes made.
    pub fn in_words(self, after: &Position) -> String {
        let variant = after.variant();
        let (Self::Less(man, cell) | Self::More(man, cell)) = self else {
            return format!("{} begins", capitalised(&variant.army(after.turn()).name));
        };
        let (army, kind) = (capitalised(&variant.army(man.army()).name), &variant.kind(man.kind()).name);
        let place = cell.map_or_else(|| "in hand".to_owned(), |cell| format!("on {}", variant.geometry().name(cell)));
        let how = if matches!(self, Self::Less(..)) { "no" } else { "an extra" };
        match self {
            Self::Less(_, None) => format!("{army} has one {kind} less {place}"),
            _ => format!("{army} has {how} {kind} {place}"),
        }
    }
}

/// Puts a man on the board, or changes a hand.
struct Editor<'a>(Change, &'a Position);

impl Visitor for Editor<'_> {
    type Output = Option<Position>;

    fn visit<B: Bits>(self, _: &Arc<Tables<B>>, board: &Board<B>) -> Option<Position> {
        let (Self(change, start), mut board) = (self, board.clone());
        let held = |man| u8::try_from(start.in_hand(man)).ok();
        match change {
            Change::More(man, Some(cell)) => {
                board.put(cell, man);
                if unstable::rules(start.variant()).kinds_kept_unmoved().has(man.kind()) {
                    board.mark(cell, Mark::UNMOVED);
                }
            }
            Change::More(man, None) => board.set_in_hand(man, held(man)?.checked_add(1)?),
            Change::Less(man, None) => board.set_in_hand(man, held(man)?.checked_sub(1)?),
            _ => return None,
        }
        Some(unstable::position(start.variant(), &board))
    }
}

/// The empty cells that are nearest to an army and farthest from the others: first the gaps in its ranks.
fn free_cells(start: &Position, army: Army) -> Vec<Cell> {
    let (geometry, men) = (start.variant().geometry(), start.men());
    let distances = |cell, is_own: bool| {
        let (x, y) = geometry.centre(cell);
        let men = men.iter().filter(move |(_, man)| !man.is_neutral() && (man.army() == army) == is_own);
        men.map(move |&(other, _)| geometry.centre(other)).map(move |(u, v)| f64::from(x - u).hypot(f64::from(y - v)))
    };
    let nearest = |cell, is_own| distances(cell, is_own).fold(f64::INFINITY, f64::min);
    let empty =
        geometry.cells().filter(|&cell| start.man_at(cell).is_none() && nearest(cell, true) < nearest(cell, false));
    let exposure = |cell| (2.0 * nearest(cell, true) - nearest(cell, false), distances(cell, true).sum::<f64>());
    let mut cells: Vec<_> = empty.map(|cell| (exposure(cell), cell)).collect();
    cells.sort_by(|(a, _), (b, _)| a.0.total_cmp(&b.0).then(a.1.total_cmp(&b.1)));
    cells.into_iter().take(FREE_CELLS).map(|(_, cell)| cell).collect()
}
