//! Moving all men of a kind at once, which suits numerous short steppers such as pawns.

use super::Sink;
use super::reach::{Pattern, Reach};
use crate::geometry::{Bits, Geometry};

/// Beyond this, as on boards whose rows differ in length, going man by man is faster.
const MOST_SHIFTS: usize = 8;

/// All the moves that add the same amount to a cell's number.
struct Shift<B> {
    origins: B,
    by: i16,
    /// The same for the one cell on the way that must be empty; 0 if there is none.
    via: i16,
}

pub struct Shifts<B> {
    quiet: Vec<Shift<B>>,
    captures: Vec<Shift<B>>,
    /// The cells from which every move is among the shifts.
    pub covered: B,
}

impl<B: Bits> Shifts<B> {
    /// Leaves out the cells in `eventful_from` and those that lead to `eventful_to`: their moves come with choices.
    pub fn new(pattern: &Pattern<B>, geometry: &Geometry, eventful_from: B, eventful_to: B) -> Option<Self> {
        let leads_to_event = |reach: &Reach<B>, from| (reach.from(from, B::EMPTY) & eventful_to).any();
        let is_plain = |&from: &_| !leads_to_event(&pattern.quiet, from) && !leads_to_event(pattern.capture(), from);
        let covered = B::narrow(geometry.cells().filter(is_plain).collect()) & !eventful_from;
        let (quiet, captures) = (Self::group(&pattern.quiet, covered)?, Self::group(pattern.capture(), covered)?);
        (quiet.len() + captures.len() <= MOST_SHIFTS).then_some(Self { quiet, captures, covered })
    }

    fn group(reach: &Reach<B>, origins: B) -> Option<Vec<Shift<B>>> {
        let mut shifts: Vec<Shift<B>> = Vec::new();
        for from in origins.cells() {
            let mut reached = B::EMPTY;
            for single in reach.single_moves(from)? {
                if single.via.several() || reached.has(single.to) || shifts.len() > MOST_SHIFTS {
                    return None;
                }
                reached.insert(single.to);
                let distance = |cell: crate::geometry::Cell| cell.index() as i16 - from.index() as i16;
                let (by, via) = (distance(single.to), single.via.cells().next().map_or(0, distance));
                match shifts.iter_mut().find(|shift| (shift.by, shift.via) == (by, via)) {
                    Some(shift) => shift.origins.insert(from),
                    None => shifts.push(Shift { origins: B::single(from), by, via }),
                }
            }
        }
        Some(shifts)
    }

    #[inline(always)]
    pub fn emit(&self, men: B, occupied: B, vacant: B, prey: B, sink: &mut impl Sink<B>) {
        for (shifts, open) in [(&self.quiet, vacant), (&self.captures, prey)] {
            for shift in shifts {
                let mut movers = men & shift.origins;
                if shift.via != 0 {
                    movers &= !occupied.shifted(-shift.via);
                }
                sink.shifted(shift.by, movers.shifted(shift.by) & open);
            }
        }
    }
}
